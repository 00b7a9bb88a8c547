#include "loader/debug_info.h"

#include <cxxabi.h>
#include <elf.h>
#include <execinfo.h>
#include <link.h>

#include <cstdlib>
#include <fstream>
#include <span>
#include <sstream>

#include "loader/comgr.h"

namespace device {
namespace {

constexpr std::string_view language_folders[] = {"include/hip/", "include/c++/", "/lib/clang/"};
constexpr std::string_view library_folders[] = {"include/rocprim/", "include/hipcub/",
                                                "include/thrust/", "include/rocwmma/"};
// These read shared memory that nothing wrote on purpose, to see whether it has the block's mark.
constexpr std::string_view marking_headers[] = {"/block_mark.h", "/named_barriers.h"};
constexpr std::string_view support_folders[] = {"hipify_support/", "hipify/support/"};

bool is_in(std::span<const std::string_view> folders, std::string_view path) {
  return std::ranges::any_of(
      folders, [&](std::string_view folder) { return path.find(folder) != path.npos; });
}

// Each "file:line". `frames` has a line "function at file:line:column" for each inlined call,
// innermost first.
std::vector<std::string_view> places_in(std::string_view frames) {
  constexpr std::string_view separator = " at ";
  std::vector<std::string_view> places;
  for (u64 start; (start = frames.find(separator)) != frames.npos;) {
    const bool is_stub = frames.substr(0, start).find("__device_stub__") != frames.npos;
    frames.remove_prefix(start + separator.size());
    const std::string_view line = frames.substr(0, frames.find('\n'));
    frames.remove_prefix(line.size());
    // The host's stub of a kernel has the kernel's line, and not that of the launch.
    if (!is_stub) places.push_back(line.substr(0, line.rfind(':')));
  }
  return places;
}

std::string best_frame(std::string_view frames) {
  std::vector<std::string_view> places = places_in(frames);
  std::erase_if(places, [](std::string_view place) { return place.ends_with(":0"); });
  for (const std::string_view place : places) {
    if (!is_in(language_folders, place) && !is_in(library_folders, place) &&
        !is_in(support_folders, place))
      return std::string(place);
  }
  return places.empty() ? "" : std::string(places.front());
}

std::string symbolize(const std::string &elf, u64 offset) {
  static std::map<const void *, amd_comgr_symbolizer_info_t> symbolizers;
  const auto [entry, is_new] = symbolizers.try_emplace(&elf);
  amd_comgr_data_t data;
  if (is_new && !COMGR(amd_comgr_create_data)(AMD_COMGR_DATA_KIND_EXECUTABLE, &data) &&
      !COMGR(amd_comgr_set_data)(data, elf.size(), elf.data())) {
    COMGR(amd_comgr_create_symbolizer_info)(data, append_text, &entry->second);
  }
  std::string frames;
  if (entry->second.handle) COMGR(amd_comgr_symbolize)(entry->second, offset, true, &frames);
  return frames + '\n';
}

std::string read_executable() {
  std::ostringstream bytes;
  bytes << std::ifstream("/proc/self/exe", std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace

std::string demangle(const std::string &name) {
  char *plain = name.starts_with("_Z")
                    ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)
                    : nullptr;
  const std::string result = plain ? plain : name;
  std::free(plain);
  return result;
}

std::string source_location(const CodeObject &code, const std::vector<u64> &addresses) {
  std::string frames;
  for (const u64 address : addresses) {
    const CodeObject *holder = code.holds(address) ? &code : code_holding(address);
    if (holder) frames += symbolize(holder->elf, address - holder->base);
  }
  return best_frame(frames);
}

std::string support_header(const CodeObject &code, u64 address) {
  const std::string frames = symbolize(code.elf, address - code.base);
  std::string_view outermost;
  for (const std::string_view place : places_in(frames)) {
    if (is_in(support_folders, place)) outermost = place.substr(0, place.rfind(':'));
  }
  return std::string(outermost.substr(outermost.rfind('/') + 1));
}

bool is_from_library_header(const CodeObject &code, u64 address) {
  const std::string frames = symbolize(code.elf, address - code.base);
  for (const std::string_view place : places_in(frames)) {
    if (!is_in(language_folders, place))
      return is_in(library_folders, place) || is_in(marking_headers, place);
  }
  return false;
}

std::string source_text(const CodeObject &code, u64 address) {
  const std::string frames = symbolize(code.elf, address - code.base);
  const std::string place = best_frame(frames.substr(0, frames.find('\n')));
  const u64 colon = place.rfind(':');
  if (colon == place.npos) return {};
  std::ifstream file(place.substr(0, colon));
  std::string text;
  for (int line = std::atoi(&place[colon + 1]); line > 0; --line) std::getline(file, text);
  return text;
}

HostCalls host_calls() {
  HostCalls calls = {};
  backtrace(calls.data(), calls.size());
  return calls;
}

std::string host_location(const HostCalls &calls) {
  static const std::string executable = read_executable();
  std::string frames;
  for (void *call : calls) {
    Dl_info symbol;
    link_map *owner;
    if (!dladdr1(call, &symbol, reinterpret_cast<void **>(&owner), RTLD_DL_LINKMAP)) continue;
    // The address after a call may already belong to the next line.
    if (!*owner->l_name) frames += symbolize(executable, address_of(call) - 1 - owner->l_addr);
  }
  return best_frame(frames);
}

}  // namespace device
