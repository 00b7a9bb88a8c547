// Names and source lines for messages. Each function falls back on what is known without them.
#pragma once

#include <string>

#include "loader/code_object.h"

namespace device {

std::string demangle(const std::string &name);

// "file:line" for an instruction and the calls that led to it, innermost first. The program's own
// files are preferred to the toolchain's headers.
std::string source_location(const CodeObject &code, const std::vector<u64> &addresses);

std::string disassemble(u64 address);

}  // namespace device
