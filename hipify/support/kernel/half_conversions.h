// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Conversions to and from half and bfloat16, with CUDA's rounding and saturation.
//
// ROCm lacks most of those for bfloat16, and those for half ignore the mode in their name.
#ifndef HIPIFY_SUPPORT_HALF_CONVERSIONS_H
#define HIPIFY_SUPPORT_HALF_CONVERSIONS_H

#include "rounding.h"

#ifdef __HIPCC__

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace hipify {
namespace detail {

__host__ __device__ inline float widen(__half x) { return __half2float(x); }
__host__ __device__ inline float widen(__hip_bfloat16 x) { return __bfloat162float(x); }

__host__ __device__ inline __half to_half(Round mode, double x) {
  return __ushort_as_half(rounded::narrow_bits<10>(mode, x));
}

__host__ __device__ inline __hip_bfloat16 to_bfloat16(Round mode, double x) {
  return __ushort_as_bfloat16(rounded::narrow_bits<7>(mode, x));
}

}  // namespace detail

#define HIPIFY_BOTH_WAYS(mode, real, Real, name, Integer)               \
  __host__ __device__ inline Integer real##2##name##_##mode(Real x) {   \
    return rounded::to_integer<Integer>(Round::mode, detail::widen(x)); \
  }                                                                     \
  __host__ __device__ inline Real name##2##real##_##mode(Integer x) {   \
    return detail::to_##real(Round::mode, rounded::sticky_double(x));   \
  }
#define HIPIFY_FROM_FLOAT(mode, real, Real)                        \
  __host__ __device__ inline Real float2##real##_##mode(float x) { \
    return detail::to_##real(Round::mode, x);                      \
  }
#define HIPIFY_CONVERSIONS(real, Real)                                    \
  HIPIFY_EACH_MODE(HIPIFY_BOTH_WAYS, real, Real, short, short)            \
  HIPIFY_EACH_MODE(HIPIFY_BOTH_WAYS, real, Real, ushort, unsigned short)  \
  HIPIFY_EACH_MODE(HIPIFY_BOTH_WAYS, real, Real, int, int)                \
  HIPIFY_EACH_MODE(HIPIFY_BOTH_WAYS, real, Real, uint, unsigned)          \
  HIPIFY_EACH_MODE(HIPIFY_BOTH_WAYS, real, Real, ll, long long)           \
  HIPIFY_EACH_MODE(HIPIFY_BOTH_WAYS, real, Real, ull, unsigned long long) \
  HIPIFY_BOTH_WAYS(rz, real, Real, char, signed char)                     \
  HIPIFY_BOTH_WAYS(rz, real, Real, uchar, unsigned char)                  \
  HIPIFY_EACH_DIRECTION(HIPIFY_FROM_FLOAT, real, Real)                    \
  __host__ __device__ inline Real double2##real(double x) {               \
    return detail::to_##real(Round::rn, x);                               \
  }

HIPIFY_CONVERSIONS(half, __half)
HIPIFY_CONVERSIONS(bfloat16, __hip_bfloat16)

#undef HIPIFY_CONVERSIONS
#undef HIPIFY_FROM_FLOAT
#undef HIPIFY_BOTH_WAYS

}  // namespace hipify

HIPIFY_FALLBACK __host__ __device__ __hip_bfloat162 __floats2bfloat162_rn(float low, float high) {
  return {__float2bfloat16(low), __float2bfloat16(high)};
}

HIPIFY_FALLBACK __host__ __device__ __hip_bfloat162 __float2bfloat162_rn(float x) {
  return __floats2bfloat162_rn(x, x);
}

#endif
#endif
