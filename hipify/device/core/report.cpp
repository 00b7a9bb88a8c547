#include "core/report.h"

#include <unistd.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace device {
namespace {

constexpr int stopped_status = 86;

std::string json_object(const Problem &problem) {
  return "{\"kind\": " + json_string(problem.kind) +
         ", \"message\": " + json_string(problem.message) +
         ", \"kernel\": " + json_string(problem.kernel) +
         ", \"thread\": " + json_string(problem.thread) +
         ", \"location\": " + json_string(problem.location) + "}";
}

[[gnu::constructor]] void report_load() { report_totals(); }
[[gnu::destructor]] void report_exit() { report_totals(); }

}  // namespace

std::string json_string(const std::string &text) {
  std::string quoted = "\"";
  for (char letter : text) {
    const bool special = letter == '"' || letter == '\\' || u8(letter) < ' ';
    quoted += special ? format("\\u%04x", letter) : std::string(1, letter);
  }
  return quoted + '"';
}

void append_record(const std::string &members) {
  const char *path = std::getenv("HIPIFY_DEVICE_REPORT");
  if (std::FILE *file = path ? std::fopen(path, "a") : nullptr) {
    std::fprintf(file, "{\"version\": 1, \"process\": %d, %s}\n", getpid(), members.c_str());
    std::fclose(file);
  }
}

void report_totals() {
  append_record(format(
      "\"kernels\": %lu, \"launches\": %lu, \"instructions\": %lu, \"ran_unasked\": %s, \"stuck\": "
      "%s",
      totals.kernels, totals.launches, totals.instructions, totals.ran_unasked ? "true" : "false",
      totals.stuck ? json_object(*totals.stuck).c_str() : "null"));
}

void report_stuck(const std::optional<Problem> &deadlock) {
  if (!deadlock && !totals.stuck) return;
  totals.stuck = deadlock;
  report_totals();
}

void stop(const Problem &problem) {
  report_totals();
  append_record("\"problem\": " + json_object(problem));

  std::string line = problem.location.empty() ? "" : problem.location + ": ";
  line += "software device: " + problem.message;
  if (!problem.kernel.empty()) line += ", in kernel " + problem.kernel + ", " + problem.thread;
  std::fflush(nullptr);
  std::fprintf(stderr, "%s\n", line.c_str());
  _exit(stopped_status);  // Exit handlers would call back into a device that is mid-kernel.
}

void unsupported(const std::string &what) {
  stop({"unsupported", "unsupported by the device: " + what});
}

std::string format(const char *pattern, ...) {
  std::va_list arguments;
  va_start(arguments, pattern);
  char *buffer = nullptr;
  const int length = vasprintf(&buffer, pattern, arguments);
  va_end(arguments);
  if (length < 0) return {};
  std::string text(buffer, length);
  std::free(buffer);
  return text;
}

// Called by the generated stubs that stand for the rest of the real library's functions.
extern "C" [[noreturn]] void unsupported_function(const char *name) {
  const bool is_for_images = std::strstr(name, "_image_") || std::strstr(name, "_sampler_");
  unsupported(is_for_images ? "HIP's own arrays and textures" : name);
}

}  // namespace device
