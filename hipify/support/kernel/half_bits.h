// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's __half2_raw, whose members are the bits of each half. In ROCm's they are further structs.
#ifndef HIPIFY_SUPPORT_HALF_BITS_H
#define HIPIFY_SUPPORT_HALF_BITS_H

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

namespace hipify {

struct alignas(4) half2_raw {
  unsigned short x, y;

  half2_raw() = default;
  __host__ __device__ constexpr half2_raw(unsigned short low, unsigned short high = 0)
      : x(low), y(high) {}
  __host__ __device__ half2_raw(const __half2 &pair) {
    __builtin_memcpy(static_cast<void *>(this), &pair, sizeof pair);
  }

  __host__ __device__ operator __half2() const {
    __half2 pair;
    __builtin_memcpy(static_cast<void *>(&pair), this, sizeof pair);
    return pair;
  }
};

}  // namespace hipify

#endif
