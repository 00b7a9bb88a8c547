// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's vectors of four 64-bit elements, which are aligned to 16 bytes where HIP's take 32.
// Valid as C and C++.
#ifndef HIPIFY_SUPPORT_WIDE_VECTORS_H
#define HIPIFY_SUPPORT_WIDE_VECTORS_H

#include <hip/hip_runtime.h>

#ifdef __cplusplus
#define HIPIFY_AS_HIP_VECTOR(name) \
  __host__ __device__ operator name() const { return make_##name(x, y, z, w); }
#define HIPIFY_FROM_HIP_VECTOR(name)                                    \
  __host__ __device__ inline hipify_##name hipify_make_##name(name v) { \
    return {v.x, v.y, v.z, v.w};                                        \
  }
#else
#define HIPIFY_AS_HIP_VECTOR(name)
#define HIPIFY_FROM_HIP_VECTOR(name)
#endif

#define HIPIFY_ALIGNED_VECTOR(T, own, hip, bytes)                                        \
  typedef struct __attribute__((aligned(bytes))) hipify_##own {                          \
    T x, y, z, w;                                                                        \
    HIPIFY_AS_HIP_VECTOR(hip)                                                            \
  } hipify_##own;                                                                        \
  __host__ __device__ static inline hipify_##own hipify_make_##own(T x, T y, T z, T w) { \
    const hipify_##own vector = {x, y, z, w};                                            \
    return vector;                                                                       \
  }

#define HIPIFY_WIDE_VECTOR(T, name)              \
  HIPIFY_ALIGNED_VECTOR(T, name, name, 16)       \
  HIPIFY_ALIGNED_VECTOR(T, name##_16a, name, 16) \
  HIPIFY_ALIGNED_VECTOR(T, name##_32a, name, 32) \
  HIPIFY_FROM_HIP_VECTOR(name)

HIPIFY_WIDE_VECTOR(long, long4)
HIPIFY_WIDE_VECTOR(unsigned long, ulong4)
HIPIFY_WIDE_VECTOR(long long, longlong4)
HIPIFY_WIDE_VECTOR(unsigned long long, ulonglong4)
HIPIFY_WIDE_VECTOR(double, double4)

#undef HIPIFY_WIDE_VECTOR
#undef HIPIFY_ALIGNED_VECTOR
#undef HIPIFY_FROM_HIP_VECTOR
#undef HIPIFY_AS_HIP_VECTOR

#endif
