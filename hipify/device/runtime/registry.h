// From the host's names for kernels and variables to the device's.
#pragma once

#include "loader/code_object.h"
#include "runtime/api.h"

namespace device {

// Takes the address of a __global__ function, or a hipFunction_t.
const Kernel &find_kernel(const void *function);
Symbol find_variable(const void *symbol);

}  // namespace device
