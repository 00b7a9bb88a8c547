// Requests that kernels make of the host: printf, assert's message, and memory for malloc.
#pragma once

#include <string>

#include "core/types.h"

namespace device {

// The queue that ROCm's device library expects as a hidden kernel argument. The runtime has one
// too, but answers from a thread, so runs would not repeat.
u64 hostcall_buffer();

// Answers the waiting requests, and says whether there were any.
bool serve_hostcalls(int device);

// The last line that a kernel wrote to stderr, which only a failed assert does.
std::string last_error_output();

}  // namespace device
