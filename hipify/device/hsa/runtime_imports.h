// A few things that ROCm's runtime does with the C library are the device's business.
#pragma once

#include <string_view>

#include "core/types.h"

namespace device {

// The library that holds this code is the runtime.
void find_runtime(const void *code);
bool is_in_runtime(const void *code);

// For the runtime alone, whatever the order in which the program's libraries were loaded.
void replace_runtime_import(std::string_view name, u64 replacement);

}  // namespace device
