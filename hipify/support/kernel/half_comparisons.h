// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Comparisons of half that ROCm 6.4 answers differently: its `<=` and `>=` hold for NaN, and on
// pairs these and `!=` hold if one element satisfies them.
#ifndef HIPIFY_SUPPORT_HALF_COMPARISONS_H
#define HIPIFY_SUPPORT_HALF_COMPARISONS_H

#include "comparisons.h"

#if defined(__HIPCC__) && !defined(__HIP_NO_HALF_OPERATORS__)

#include <hip/hip_fp16.h>

HIPIFY_COMPARE(__half, __half2float, <=)
HIPIFY_COMPARE(__half, __half2float, >=)
HIPIFY_COMPARE_PAIRS(__half2, <=)
HIPIFY_COMPARE_PAIRS(__half2, >=)
HIPIFY_COMPARE_PAIRS(__half2, !=)

#endif
#endif
