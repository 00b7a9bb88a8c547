// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Half and bfloat16 for a host compiler, in place of ROCm's. Include it before those.
//
// GCC cannot compile ROCm's bfloat16. ROCm's half for GCC takes no integer, its pair is aligned to
// two bytes where kernels have four, and its __half22float2 returns the low element twice.
#ifndef HIPIFY_SUPPORT_HOST_HALVES_H
#define HIPIFY_SUPPORT_HOST_HALVES_H

#include "host_compiler.h"

#if defined(HIPIFY_HOST_COMPILER) && !defined(__cplusplus)
// CUDA's headers declare nothing in C.
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#elif defined(HIPIFY_HOST_COMPILER)
extern "C++" {
#include "host_floats.h"

#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H

struct __half_raw {
  unsigned short x;
};
struct __align__(4) __half2_raw {
  unsigned short x, y;
};

struct __half : hipify::host::Float16<__half_raw, 10> {
  using Float16::Float16;
};

struct __align__(4) __half2 {
  __half x, y;

  __half2() = default;
  constexpr __half2(const __half &low, const __half &high) : x(low), y(high) {}
  __half2(const __half2_raw &raw) : x(__half_raw{raw.x}), y(__half_raw{raw.y}) {}
  operator __half2_raw() const { return {__half_raw(x).x, __half_raw(y).x}; }
};

#ifndef HIP_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif

HIPIFY_HOST_FUNCTIONS(half, __half, __half2, __half_raw)
static inline __half __float2half_rn(float x) { return x; }
static inline __half2 make_half2(__half x, __half y) { return {x, y}; }

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define HIPRT_INF_FP16 __ushort_as_half(0x7c00)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fff)
#endif

#ifndef _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_

struct __hip_bfloat16_raw {
  unsigned short x;
};
struct __align__(4) __hip_bfloat162_raw {
  unsigned short x, y;
};

struct __hip_bfloat16 : hipify::host::Float16<__hip_bfloat16_raw, 7> {
  using Float16::Float16;
};

struct __align__(4) __hip_bfloat162 {
  __hip_bfloat16 x, y;

  __hip_bfloat162() = default;
  // ROCm's is not defaulted either, and that decides how a function is passed one.
  __hip_bfloat162(const __hip_bfloat162 &other) : x(other.x), y(other.y) {}
  __hip_bfloat162 &operator=(const __hip_bfloat162 &) = default;
  constexpr __hip_bfloat162(const __hip_bfloat16 &low, const __hip_bfloat16 &high)
      : x(low), y(high) {}
  __hip_bfloat162(const __hip_bfloat162_raw &raw)
      : x(__hip_bfloat16_raw{raw.x}), y(__hip_bfloat16_raw{raw.y}) {}
  operator __hip_bfloat162_raw() const {
    return {__hip_bfloat16_raw(x).x, __hip_bfloat16_raw(y).x};
  }
};

HIPIFY_HOST_FUNCTIONS(bfloat16, __hip_bfloat16, __hip_bfloat162, __hip_bfloat16_raw)

#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#endif
}
#endif

#endif
