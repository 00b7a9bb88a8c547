// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// clock() and clock64() with all of their bits.
#ifndef HIPIFY_SUPPORT_CLOCK_H
#define HIPIFY_SUPPORT_CLOCK_H

#include "fallback.h"

#ifdef __HIPCC__

// The cycle counter of gfx11 has 20 bits and wraps in half a millisecond, so a longer wait never
// ends. The constant clock of 100 MHz stands in for it, scaled to a nominal 2.4 GHz.
__device__ inline long long clock64() HIPIFY_CORRECTED {
#ifdef __GFX11__
  return wall_clock64() * 24;
#else
  return __clock64();
#endif
}

__device__ inline long long clock() HIPIFY_CORRECTED { return clock64(); }

#endif
#endif
