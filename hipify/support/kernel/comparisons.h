// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Defines comparisons of 16-bit floats that take the place of ROCm's.
#ifndef HIPIFY_SUPPORT_COMPARISONS_H
#define HIPIFY_SUPPORT_COMPARISONS_H

#include "fallback.h"

#define HIPIFY_COMPARE(Real, widen, symbol)                                                        \
  __host__ __device__ inline bool operator symbol(const Real &a, const Real &b) HIPIFY_CORRECTED { \
    return widen(a) symbol widen(b);                                                               \
  }

// In CUDA both elements must satisfy the comparison, even for `!=`.
#define HIPIFY_COMPARE_PAIRS(Pair, symbol)                                                         \
  __host__ __device__ inline bool operator symbol(const Pair &a, const Pair &b) HIPIFY_CORRECTED { \
    return __low2float(a) symbol __low2float(b) && __high2float(a) symbol __high2float(b);         \
  }

#endif
