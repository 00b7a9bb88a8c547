#pragma once

#include "loader/code_object.h"

namespace device {

int blocks_per_compute_unit(const Kernel &kernel, int threads, size_t dynamic_lds_size);

}  // namespace device
