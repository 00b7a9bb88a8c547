// Names and source lines for messages. Each function falls back on what is known without them.
#pragma once

#include <array>
#include <string>

#include "loader/code_object.h"

namespace device {

std::string demangle(const std::string &name);

// "file:line" for an instruction and the calls that led to it, innermost first. The program's own
// files are preferred to the toolchain's headers.
std::string source_location(const CodeObject &code, const std::vector<u64> &addresses);

// Whether an instruction comes from the headers of rocPRIM, hipCUB, rocThrust or rocWMMA.
bool is_from_library_header(const CodeObject &code, u64 address);

// The name of the support header that the program's line has called, or else nothing.
std::string support_header(const CodeObject &code, u64 address);

// The text of the innermost line, if its file can be read.
std::string source_text(const CodeObject &code, u64 address);

// The return addresses of the calling thread, and "file:line" for the program's innermost one.
using HostCalls = std::array<void *, 40>;
HostCalls host_calls();
std::string host_location(const HostCalls &calls);

}  // namespace device
