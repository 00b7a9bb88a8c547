// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX's floating-point instructions that have no plain HIP function.
#ifndef HIPIFY_SUPPORT_PTX_REAL_H
#define HIPIFY_SUPPORT_PTX_REAL_H

#include "ptx.h"
#include "rounding.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

__device__ inline float min_nan(float a, float b) { return a != a || b != b ? a + b : fminf(a, b); }
__device__ inline float max_nan(float a, float b) { return a != a || b != b ? a + b : fmaxf(a, b); }

template <class T> __device__ inline T half_add(T a, T b) {
  HIPIFY_EXACT
  return a + b;
}

template <class T> __device__ inline T half_mul(T a, T b) {
  HIPIFY_EXACT
  return a * b;
}

template <class Function> __device__ inline _Float16 each(_Float16 x, Function function) {
  return function(x);
}

template <class Function> __device__ inline Half2 each(Half2 pair, Function function) {
  return {_Float16(function(pair.x)), _Float16(function(pair.y))};
}

__device__ inline float widen(_Float16 x) { return x; }
__device__ inline float widen(BFloat16 x) { return __uint_as_float(unsigned(x.bits) << 16); }
__device__ inline float widen(float x) { return x; }
__device__ inline double widen(double x) { return x; }

template <class T> __device__ inline T narrow(Round mode, double x) {
  return read<T>(rounded::narrow_bits<std::is_same<T, BFloat16>::value ? 7 : 10>(mode, x));
}

template <class Pair, class T>
__device__ inline Pair narrow_pair(Round mode, float high, float low) {
  return pack<Pair, T>(narrow<T>(mode, low), narrow<T>(mode, high));
}

// Ten bits of fraction, with ties away from zero.
__device__ inline Bits32 to_tf32(float x) {
  return {x != x ? 0x7fffe000u : (__float_as_uint(x) + 0x1000) & ~0x1fffu};
}

}  // namespace ptx
}  // namespace hipify

#endif
#endif
