// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// C++ promotes pow(float, int) to double. In kernels ROCm computes it in float, which can overflow.
#ifndef HIPIFY_SUPPORT_POWER_H
#define HIPIFY_SUPPORT_POWER_H

#include "fallback.h"

#ifdef __HIPCC__

#include <cmath>

__device__ inline double pow(float base, int exponent) HIPIFY_CORRECTED {
  return pow(static_cast<double>(base), exponent);
}

namespace std {
using ::pow;
}

#endif

#endif
