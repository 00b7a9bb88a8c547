// Warp functions under their CUDA names, for a program that adds overloads of its own to them.
#ifndef HIPIFY_SUPPORT_WARP_NAMES_H
#define HIPIFY_SUPPORT_WARP_NAMES_H

#include "warp.h"

#ifdef __HIPCC__

#define HIPIFY_SHUFFLE(name, Lane)                                                   \
  template <class T>                                                                 \
  __device__ inline T __##name(unsigned mask, HIPIFY_MAYBE_UNSET T value, Lane lane, \
                               int width = hipify::warp_size) {                      \
    return hipify::name(mask, value, lane, width);                                   \
  }
#define HIPIFY_COLLECTIVE(name)                                                                    \
  template <class T>                                                                               \
  __device__ inline auto __##name(unsigned mask, T value) -> decltype(hipify::name(mask, value)) { \
    return hipify::name(mask, value);                                                              \
  }

HIPIFY_SHUFFLE(shfl_sync, int)
HIPIFY_SHUFFLE(shfl_up_sync, unsigned)
HIPIFY_SHUFFLE(shfl_down_sync, unsigned)
HIPIFY_SHUFFLE(shfl_xor_sync, int)
HIPIFY_COLLECTIVE(match_any_sync)
HIPIFY_COLLECTIVE(reduce_add_sync)
HIPIFY_COLLECTIVE(reduce_min_sync)
HIPIFY_COLLECTIVE(reduce_max_sync)

#undef HIPIFY_COLLECTIVE
#undef HIPIFY_SHUFFLE

#endif
#endif
