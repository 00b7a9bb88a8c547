// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PyTorch's warp functions, on 32 lanes. Its own take a whole wavefront.
#ifndef HIPIFY_SUPPORT_TORCH_WARP_H
#define HIPIFY_SUPPORT_TORCH_WARP_H

#include "warp.h"

#ifdef __HIPCC__

namespace hipify {

#define HIPIFY_TORCH_SHUFFLE(name, shuffle)                                                        \
  template <class T> __device__ T name(T value, int lane, int width = warp_size, unsigned = ~0u) { \
    return shuffle(value, lane, width);                                                            \
  }

HIPIFY_TORCH_SHUFFLE(WARP_SHFL, shfl)
HIPIFY_TORCH_SHUFFLE(WARP_SHFL_UP, shfl_up)
HIPIFY_TORCH_SHUFFLE(WARP_SHFL_DOWN, shfl_down)
HIPIFY_TORCH_SHUFFLE(WARP_SHFL_XOR, shfl_xor)
#undef HIPIFY_TORCH_SHUFFLE

__device__ inline unsigned WARP_BALLOT(int predicate, unsigned mask = ~0u) {
  return ballot_sync(mask, predicate);
}

__device__ inline unsigned ACTIVE_MASK() { return activemask(); }

template <class T, class Operation> __device__ T WarpReduce(T value, const Operation &operation) {
  for (int offset = warp_size / 2; offset > 0; offset /= 2)
    value = operation.combine(value, shfl_down(value, offset));
  return value;
}

template <class T> __device__ T WarpReduceSum(T value) {
  for (int offset = warp_size / 2; offset > 0; offset /= 2) value += shfl_down(value, offset);
  return value;
}

// A NaN wins.
template <class T> __device__ T WarpReduceMax(T value) {
  for (int offset = warp_size / 2; offset > 0; offset /= 2) {
    const T other = shfl_down(value, offset);
    if (other > value || other != other) value = other;
  }
  return value;
}

}  // namespace hipify

#endif

#endif
