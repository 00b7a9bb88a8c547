// Requests that kernels make of the host: printf, assert's message, and memory for malloc.
#pragma once

#include <string>

#include "core/types.h"

namespace device {

// The address of the queue that ROCm's device library expects as a hidden kernel argument.
u64 hostcall_buffer();

// Answers the waiting requests, and says whether there were any.
bool serve_hostcalls();

// The last line that a kernel wrote to stderr, which only a failed assert does.
std::string last_error_output();

}  // namespace device
