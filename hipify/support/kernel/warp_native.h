// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Matches and reductions over the active lanes of a whole wavefront, for `--warp native`.
#ifndef HIPIFY_SUPPORT_WARP_NATIVE_H
#define HIPIFY_SUPPORT_WARP_NATIVE_H

#include "warp.h"

#ifdef __HIPCC__

namespace hipify {
namespace wavefront {

using Mask = unsigned long long;

__device__ inline int uniform(int predicate) {
  const Mask votes = __ballot64(predicate);
  const Mask active = __ballot64(1);
  return votes == 0 || votes == active;
}

template <class T> __device__ inline Mask match_any(T value) {
  Mask peers = 0;
  for (Mask waiting = __ballot64(1); waiting != 0;) {
    const T first = detail::read_hardware_lane(value, __builtin_ctzll(waiting));
    const bool same = detail::same_bits(value, first);
    const Mask group = __ballot64(same);
    if (same) peers = group;
    waiting &= ~group;
  }
  return peers;
}

template <class T> __device__ inline Mask match_all(T value, int *predicate) {
  const Mask active = __ballot64(1);
  const T first = detail::read_hardware_lane(value, __builtin_ctzll(active));
  *predicate = __ballot64(detail::same_bits(value, first)) == active;
  return *predicate ? active : 0;
}

// Reduces each 32-lane half, then joins the two results.
template <class T, class Operation> __device__ inline T reduce(T value, Operation operation) {
  const Mask active = __ballot64(1);
  const unsigned first = __builtin_ctzll(active), last = 63 - __builtin_clzll(active);
  const T partial = detail::reduce_members(activemask(), value, operation);
  const T lower = detail::read_hardware_lane(partial, first);
  const T upper = detail::read_hardware_lane(partial, last);
  return first / warp_size == last / warp_size ? lower : operation(lower, upper);
}

#define HIPIFY_REDUCTION(name, expression)                        \
  template <class T> __device__ inline T reduce_##name(T value) { \
    return reduce(value, [](T a, T b) { return expression; });    \
  }

HIPIFY_REDUCTION(add, T(unsigned(a) + unsigned(b)))
HIPIFY_REDUCTION(min, a < b ? a : b)
HIPIFY_REDUCTION(max, a > b ? a : b)
HIPIFY_REDUCTION(and, a &b)
HIPIFY_REDUCTION(or, a | b)
HIPIFY_REDUCTION(xor, a ^ b)
#undef HIPIFY_REDUCTION

}  // namespace wavefront
}  // namespace hipify

#endif
#endif
