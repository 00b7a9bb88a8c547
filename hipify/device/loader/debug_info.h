// Names and source lines for messages. Each function falls back on what is known without them.
#pragma once

#include <string>

#include "loader/code_object.h"

namespace device {

std::string demangle(const std::string& name);

// "file:line" of the instruction, preferring the program's own files to inlined headers.
std::string source_location(const CodeObject& code, u64 address);

std::string disassemble(u64 address);

}  // namespace device
