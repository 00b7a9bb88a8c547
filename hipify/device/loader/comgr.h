// ROCm's code object manager, which has LLVM's disassembler and symbolizer.
#pragma once

#include <amd_comgr/amd_comgr.h>
#include <dlfcn.h>

#include <string>

#include "core/report.h"

// It brings all of LLVM with it, so a program that launches nothing never loads it.
#define COMGR(function) reinterpret_cast<decltype(&function)>(dlsym(comgr(), #function))

namespace device {

inline void *comgr() {
  static const std::string name = format("libamd_comgr.so.%d", AMD_COMGR_INTERFACE_VERSION_MAJOR);
  static void *library = dlopen(name.c_str(), RTLD_LAZY);
  if (!library) unsupported("a ROCm without " + name);
  return library;
}

inline void append_text(const char *text, void *destination) {
  *static_cast<std::string *>(destination) += text;
}

}  // namespace device
