#include "loader/debug_info.h"

#include <amd_comgr/amd_comgr.h>
#include <cxxabi.h>
#include <dlfcn.h>

#include <cstdlib>

#include "core/machine.h"

// comgr brings all of LLVM with it, so it is loaded only when there is a problem to explain.
#define COMGR(function) reinterpret_cast<decltype(&function)>(dlsym(comgr(), #function))

namespace device {
namespace {

void *comgr() {
  static void *library =
      dlopen(format("libamd_comgr.so.%d", AMD_COMGR_INTERFACE_VERSION_MAJOR).c_str(), RTLD_LAZY);
  return library;
}

void append_text(const char *text, void *destination) {
  *static_cast<std::string *>(destination) += text;
}

bool is_toolchain_header(std::string_view path) {
  for (const char *folder :
       {"include/hip/", "include/c++/", "/lib/clang/", "include/rocprim/", "include/hipcub/",
        "include/thrust/", "hipify_support/", "hipify/support/"}) {
    if (path.find(folder) != path.npos) return true;
  }
  return false;
}

// `frames` has a line "function at file:line:column" for each inlined call, innermost first.
std::string best_frame(std::string_view frames) {
  constexpr std::string_view separator = " at ";
  std::string_view innermost;
  for (u64 start; (start = frames.find(separator)) != frames.npos;) {
    frames.remove_prefix(start + separator.size());
    const std::string_view line = frames.substr(0, frames.find('\n'));
    frames.remove_prefix(line.size());
    const std::string_view place = line.substr(0, line.rfind(':'));
    if (place.ends_with(":0")) continue;
    if (!is_toolchain_header(place)) return std::string(place);
    if (innermost.empty()) innermost = place;
  }
  return std::string(innermost);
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
  amd_comgr_data_t data;
  amd_comgr_symbolizer_info_t symbolizer;
  if (!comgr() || COMGR(amd_comgr_create_data)(AMD_COMGR_DATA_KIND_EXECUTABLE, &data) ||
      COMGR(amd_comgr_set_data)(data, code.elf.size(), code.elf.data()) ||
      COMGR(amd_comgr_create_symbolizer_info)(data, append_text, &symbolizer)) {
    return "";
  }
  std::string frames;
  for (const u64 address : addresses) {
    COMGR(amd_comgr_symbolize)(symbolizer, address - code.base, true, &frames);
    frames += '\n';
  }
  return best_frame(frames);
}

std::string disassemble(u64 address) {
  const auto read = [](u64 from, char *to, u64 size, void *) {
    std::memcpy(to, pointer_to(from), size);
    return size;
  };
  const std::string target = format("amdgcn-amd-amdhsa--%s", architecture);
  amd_comgr_disassembly_info_t disassembler;
  std::string text;
  u64 size;
  const bool failed = !comgr() ||
                      COMGR(amd_comgr_create_disassembly_info)(
                          target.c_str(), read, append_text, [](u64, void *) {}, &disassembler) ||
                      COMGR(amd_comgr_disassemble_instruction)(disassembler, address, &text, &size);
  if (failed) return format("0x%08x", peek<u32>(address));
  return text.substr(text.find_first_not_of(" \t"));
}

}  // namespace device
