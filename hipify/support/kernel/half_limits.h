// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The limits of half and bfloat16, which libcu++ has. Without these, each would be zero.
#ifndef HIPIFY_SUPPORT_HALF_LIMITS_H
#define HIPIFY_SUPPORT_HALF_LIMITS_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include <limits>

namespace hipify {
namespace detail {

template <class Real, class Raw, int Digits> struct HalfLimits : std::numeric_limits<float> {
  static constexpr int digits = Digits;
  static constexpr int digits10 = (Digits - 1) * 301 / 1000;
  static constexpr int max_digits10 = Digits * 301 / 1000 + 2;
  static constexpr int max_exponent = 1 << (15 - Digits);
  static constexpr int min_exponent = 3 - max_exponent;
  static constexpr int max_exponent10 = max_exponent * 301 / 1000;
  static constexpr int min_exponent10 = (min_exponent - 1) * 301 / 1000;

  __host__ __device__ static Real min() { return from(unit); }
  __host__ __device__ static Real max() { return from(infinite - 1); }
  __host__ __device__ static Real lowest() { return from(0x8000 | (infinite - 1)); }
  __host__ __device__ static Real epsilon() { return from((max_exponent - Digits) * unit); }
  __host__ __device__ static Real round_error() { return from((max_exponent - 2) * unit); }
  __host__ __device__ static Real infinity() { return from(infinite); }
  __host__ __device__ static Real quiet_NaN() { return from(infinite | unit / 2); }
  __host__ __device__ static Real signaling_NaN() { return from(infinite | unit / 4); }
  __host__ __device__ static Real denorm_min() { return from(1); }

 private:
  // One step of the exponent.
  static constexpr unsigned unit = 1 << (Digits - 1);
  static constexpr unsigned infinite = 0x8000 - unit;

  __host__ __device__ static Real from(unsigned short bits) {
    Raw raw;
    raw.x = bits;
    return raw;
  }
};

}  // namespace detail
}  // namespace hipify

namespace std {
template <> struct numeric_limits<__half> : hipify::detail::HalfLimits<__half, __half_raw, 11> {};
template <>
struct numeric_limits<__hip_bfloat16>
    : hipify::detail::HalfLimits<__hip_bfloat16, __hip_bfloat16_raw, 8> {};
}  // namespace std

#endif

#endif
