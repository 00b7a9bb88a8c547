// Tells the user, and the file named by HIPIFY_DEVICE_REPORT, what the device did.
#pragma once

#include <optional>
#include <string>

#include "core/types.h"

namespace device {

struct Problem {
  const char *kind;  // "unsupported", "fault", "deadlock", "assert", "race" or "unwritten"
  std::string message;
  std::string kernel = {};
  std::string thread = {};
  std::string location = {};
};

struct Totals {
  u64 kernels = 0;  // Registered by the program; ROCm's libraries are not counted.
  u64 launches = 0;
  u64 instructions = 0;
  bool ran_unasked = false;  // Late work ran because the host had been silent for long.
  std::optional<Problem> stuck;
};
inline constinit Totals totals;

std::string json_string(const std::string &text);

// Adds a line to the file: a JSON object with these members.
void append_record(const std::string &members);

void report_totals();

// A deadlock that some thread may yet end, or none. It explains a run that never does end.
void report_stuck(const std::optional<Problem> &deadlock);

// Reports the problem and ends the process.
[[noreturn]] void stop(const Problem &problem);
[[noreturn]] void unsupported(const std::string &what);

[[gnu::format(printf, 1, 2)]] std::string format(const char *pattern, ...);

}  // namespace device
