// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Comparisons of bfloat16 that ROCm 6.4 answers differently: on pairs it looks at the wrong
// element.
#ifndef HIPIFY_SUPPORT_BFLOAT16_COMPARISONS_H
#define HIPIFY_SUPPORT_BFLOAT16_COMPARISONS_H

#include "comparisons.h"

#ifdef __HIPCC__

#include <hip/hip_bf16.h>

HIPIFY_COMPARE_PAIRS(__hip_bfloat162, <)
HIPIFY_COMPARE_PAIRS(__hip_bfloat162, <=)
HIPIFY_COMPARE_PAIRS(__hip_bfloat162, >)
HIPIFY_COMPARE_PAIRS(__hip_bfloat162, >=)
HIPIFY_COMPARE_PAIRS(__hip_bfloat162, !=)

#endif
#endif
