// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Warp functions in the global namespace, for a program that adds overloads of its own to them.
// They cannot keep CUDA's names: ROCm 7 declares templates of those, which would take the calls.
#ifndef HIPIFY_SUPPORT_WARP_NAMES_H
#define HIPIFY_SUPPORT_WARP_NAMES_H

#include "warp.h"

#ifdef __HIPCC__

#include <type_traits>

namespace hipify {
namespace detail {
// A program that knows ROCm may give its overloads a mask of 64 bits.
template <class Mask> using IfWide = typename std::enable_if<sizeof(Mask) == 8>::type;
}  // namespace detail
}  // namespace hipify

#define HIPIFY_SHUFFLE(name, Lane)                                                               \
  template <class T>                                                                             \
  __device__ inline T hipify_##name(HIPIFY_MAYBE_UNSET T value, Lane lane,                       \
                                    int width = hipify::warp_size) {                             \
    return hipify::name(value, lane, width);                                                     \
  }                                                                                              \
  template <class T>                                                                             \
  __device__ inline T hipify_##name##_sync(unsigned mask, HIPIFY_MAYBE_UNSET T value, Lane lane, \
                                           int width = hipify::warp_size) {                      \
    return hipify::name##_sync(mask, value, lane, width);                                        \
  }                                                                                              \
  template <class Mask, class T, class = hipify::detail::IfWide<Mask>>                           \
  __device__ inline T hipify_##name##_sync(Mask, HIPIFY_MAYBE_UNSET T value, Lane lane,          \
                                           int width = hipify::warp_size) {                      \
    return hipify::name(value, lane, width);                                                     \
  }
#define HIPIFY_COLLECTIVE(name)                                                 \
  template <class T, class... Results>                                          \
  __device__ inline auto hipify_##name(unsigned mask, T value, Results *...out) \
      -> decltype(hipify::name(mask, value, out...)) {                          \
    return hipify::name(mask, value, out...);                                   \
  }

HIPIFY_SHUFFLE(shfl, int)
HIPIFY_SHUFFLE(shfl_up, unsigned)
HIPIFY_SHUFFLE(shfl_down, unsigned)
HIPIFY_SHUFFLE(shfl_xor, int)
HIPIFY_COLLECTIVE(all_sync)
HIPIFY_COLLECTIVE(any_sync)
HIPIFY_COLLECTIVE(ballot_sync)
HIPIFY_COLLECTIVE(match_all_sync)
HIPIFY_COLLECTIVE(match_any_sync)
HIPIFY_COLLECTIVE(reduce_add_sync)
HIPIFY_COLLECTIVE(reduce_and_sync)
HIPIFY_COLLECTIVE(reduce_max_sync)
HIPIFY_COLLECTIVE(reduce_min_sync)
HIPIFY_COLLECTIVE(reduce_or_sync)
HIPIFY_COLLECTIVE(reduce_xor_sync)

#undef HIPIFY_COLLECTIVE
#undef HIPIFY_SHUFFLE

#endif
#endif
