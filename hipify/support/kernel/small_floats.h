// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's fp8, fp6 and fp4 types, with NVIDIA's bits on the host and on every GPU.
//
// ROCm has namesakes, but it keeps NVIDIA's fp8 formats from kernels for gfx942, gets tiny values
// wrong, ignores the rounding mode, and cannot include fp4 and fp6 together.
#ifndef HIPIFY_SUPPORT_SMALL_FLOATS_H
#define HIPIFY_SUPPORT_SMALL_FLOATS_H

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <limits>
#include <type_traits>
#include <utility>

#include "half_bits.h"
#include "small_formats.h"

namespace hipify {

using fp4_storage_t = unsigned char;
using fp4x2_storage_t = unsigned char;
using fp4x4_storage_t = unsigned short;
using fp6_storage_t = unsigned char;
using fp6x2_storage_t = unsigned short;
using fp6x4_storage_t = unsigned;
using fp8_storage_t = unsigned char;
using fp8x2_storage_t = unsigned short;
using fp8x4_storage_t = unsigned;

namespace detail {

// A NaN becomes the one that NVIDIA's conversions give.
__host__ __device__ inline __half small_as_half(float value) {
  __half_raw nan;
  nan.x = 0x7fff;
  return Fields<float>(value).is_nan() ? __half(nan) : __float2half(value);
}

// Exact, as no small format has more digits than a bfloat16.
__host__ __device__ inline __hip_bfloat16 small_as_bfloat16(float value) {
  return __ushort_as_bfloat16(__builtin_bit_cast(unsigned, value) >> 16);
}

template <class T> __host__ __device__ T small_as_number(float value) {
  using Limits = std::numeric_limits<T>;
  const Fields<float> real(value);
  if (std::is_same<T, bool>::value) return T(real.exponent > -real.bias || real.fraction != 0);
  if (!Limits::is_integer) return T(value);
  if (real.is_nan()) return sizeof(T) == 8 ? T(1ull << 63) : T(0);
  if (real.exponent >= Limits::digits) return real.is_negative ? Limits::min() : Limits::max();
  return real.is_negative && !Limits::is_signed ? T(0) : T(value);
}

__host__ __device__ inline float widen_scalar(float value) { return value; }
__host__ __device__ inline double widen_scalar(double value) { return value; }
__host__ __device__ inline float widen_scalar(__half value) { return __half2float(value); }
__host__ __device__ inline float widen_scalar(__hip_bfloat16 value) {
  return __bfloat162float(value);
}

// The dropped digits leave a trace, so that the next rounding is the only one.
template <class T, class = std::enable_if_t<std::is_integral<T>::value || std::is_enum<T>::value>>
__host__ __device__ double widen_scalar(T value) {
  const bool is_negative = value < T(0);
  const unsigned long long size = is_negative ? 0ull - value : 0ull + value;
  const double magnitude = size >> 53 ? (size | (size % 2048 ? 2048 : 0)) / 2048 * 2048 : size;
  return is_negative ? -magnitude : magnitude;
}

__host__ __device__ inline float2 widen_pair(float2 pair) { return pair; }
__host__ __device__ inline double2 widen_pair(double2 pair) { return pair; }
__host__ __device__ inline float2 widen_pair(__half2 pair) { return __half22float2(pair); }
__host__ __device__ inline float2 widen_pair(__hip_bfloat162 pair) {
  return __bfloat1622float2(pair);
}

template <class Format, class Real>
__host__ __device__ unsigned encode_pair(Format format, Real low, Real high) {
  return format.encode(low) | format.encode(high) << format.stride();
}

template <class Format, class Pair>
__host__ __device__ unsigned encode_pair(Format format, Pair pair) {
  const auto wide = widen_pair(pair);
  return encode_pair(format, wide.x, wide.y);
}

template <class Format> __host__ __device__ __half2 decode_halves(Format format, unsigned bits) {
  return __half2(small_as_half(format.decode(bits)),
                 small_as_half(format.decode(bits >> format.stride())));
}

template <class Format>
__host__ __device__ __hip_bfloat162 decode_bfloat16s(Format format, unsigned bits) {
  return __hip_bfloat162(small_as_bfloat16(format.decode(bits)),
                         small_as_bfloat16(format.decode(bits >> format.stride())));
}

// A format as a type.
template <class Kind, Kind kind> struct FixedFormat : SmallFormat {
  __host__ __device__ constexpr FixedFormat() : SmallFormat(kind) {}
};

template <class Format> struct SmallScalar {
  unsigned char __x;

  SmallScalar() = default;
  template <class T, class = decltype(widen_scalar(std::declval<T>()))>
  __host__ __device__ explicit SmallScalar(T value) : __x(Format().encode(widen_scalar(value))) {}

  __host__ __device__ explicit operator __half() const { return small_as_half(float(*this)); }
  __host__ __device__ explicit operator __hip_bfloat16() const {
    return small_as_bfloat16(float(*this));
  }
  template <class T, class = std::enable_if_t<std::is_arithmetic<T>::value>>
  __host__ __device__ explicit operator T() const {
    return small_as_number<T>(Format().decode(__x));
  }
};

template <class Format, class Storage> struct SmallPair {
  Storage __x;

  SmallPair() = default;
  template <class Pair, class = decltype(widen_pair(std::declval<Pair>()))>
  __host__ __device__ explicit SmallPair(Pair pair) : __x(encode_pair(Format(), pair)) {}

  __host__ __device__ explicit operator float2() const {
    const Format format;
    return make_float2(format.decode(__x), format.decode(__x >> format.stride()));
  }
  __host__ __device__ explicit operator __half2() const { return decode_halves(Format(), __x); }
  __host__ __device__ explicit operator __hip_bfloat162() const {
    return decode_bfloat16s(Format(), __x);
  }
};

template <class Format, class Storage> struct SmallQuad {
  Storage __x;

  SmallQuad() = default;
  template <class Pair>
  __host__ __device__ explicit SmallQuad(Pair low, Pair high)
      : __x(encode_pair(Format(), low) | encode_pair(Format(), high) << 2 * Format().stride()) {}
  __host__ __device__ explicit SmallQuad(float4 v)
      : SmallQuad(make_float2(v.x, v.y), make_float2(v.z, v.w)) {}
  __host__ __device__ explicit SmallQuad(double4 v)
      : SmallQuad(make_double2(v.x, v.y), make_double2(v.z, v.w)) {}

  __host__ __device__ explicit operator float4() const {
    const Format format;
    const int step = format.stride();
    return make_float4(format.decode(__x), format.decode(__x >> step),
                       format.decode(__x >> 2 * step), format.decode(__x >> 3 * step));
  }
};

}  // namespace detail

#define HIPIFY_SMALL_TYPES(fp, name, ...)                                 \
  using fp##_##name = detail::SmallScalar<__VA_ARGS__>;                   \
  using fp##x2_##name = detail::SmallPair<__VA_ARGS__, fp##x2_storage_t>; \
  using fp##x4_##name = detail::SmallQuad<__VA_ARGS__, fp##x4_storage_t>;

HIPIFY_SMALL_TYPES(fp4, e2m1, detail::FixedFormat<fp4_interpretation_t, E2M1>)
HIPIFY_SMALL_TYPES(fp6, e2m3, detail::FixedFormat<fp6_interpretation_t, E2M3>)
HIPIFY_SMALL_TYPES(fp6, e3m2, detail::FixedFormat<fp6_interpretation_t, E3M2>)
HIPIFY_SMALL_TYPES(fp8, e4m3, detail::FixedFormat<fp8_interpretation_t, E4M3>)
HIPIFY_SMALL_TYPES(fp8, e5m2, detail::FixedFormat<fp8_interpretation_t, E5M2>)
HIPIFY_SMALL_TYPES(fp8, e8m0, detail::ScaleFormat)

// `format` is made from the parameters that follow it.
#define HIPIFY_SMALL_FROM(name, Scalar, pair_name, Pair, target, fp, format, ...)              \
  __host__ __device__ inline fp##_storage_t cvt_##name##_to_##target(Scalar x, __VA_ARGS__) {  \
    return format.encode(detail::widen_scalar(x));                                             \
  }                                                                                            \
  __host__ __device__ inline fp##x2_storage_t cvt_##pair_name##_to_##target##x2(Pair x,        \
                                                                                __VA_ARGS__) { \
    return detail::encode_pair(format, x);                                                     \
  }

#define HIPIFY_SMALL_FROM_REALS(bfloat16_pair, ...)                \
  HIPIFY_SMALL_FROM(float, float, float2, float2, __VA_ARGS__)     \
  HIPIFY_SMALL_FROM(double, double, double2, double2, __VA_ARGS__) \
  HIPIFY_SMALL_FROM(bfloat16raw, __hip_bfloat16, bfloat16_pair, __hip_bfloat162, __VA_ARGS__)

#define HIPIFY_SMALL_CONVERSIONS(fp, ...)                                                        \
  HIPIFY_SMALL_FROM_REALS(bfloat16raw2, fp, fp, detail::SmallFormat(kind, mode), __VA_ARGS__)    \
  HIPIFY_SMALL_FROM(halfraw, __half, halfraw2, __half2, fp, fp, detail::SmallFormat(kind, mode), \
                    __VA_ARGS__)                                                                 \
  __host__ __device__ inline __half_raw cvt_##fp##_to_halfraw(fp##_storage_t x,                  \
                                                              fp##_interpretation_t kind) {      \
    return detail::small_as_half(detail::SmallFormat(kind).decode(x));                           \
  }                                                                                              \
  __host__ __device__ inline half2_raw cvt_##fp##x2_to_halfraw2(fp##x2_storage_t x,              \
                                                                fp##_interpretation_t kind) {    \
    return detail::decode_halves(detail::SmallFormat(kind), x);                                  \
  }

HIPIFY_SMALL_CONVERSIONS(fp4, fp4_interpretation_t kind, RoundMode mode)
HIPIFY_SMALL_CONVERSIONS(fp6, fp6_interpretation_t kind, RoundMode mode)
HIPIFY_SMALL_CONVERSIONS(fp8, saturation_t mode, fp8_interpretation_t kind)
HIPIFY_SMALL_FROM_REALS(bfloat162raw, e8m0, fp8, detail::ScaleFormat(saturation, mode),
                        saturation_t saturation, RoundMode mode)

__host__ __device__ inline __hip_bfloat16_raw cvt_e8m0_to_bf16raw(fp8_storage_t x) {
  return detail::small_as_bfloat16(detail::ScaleFormat().decode(x));
}

__host__ __device__ inline __hip_bfloat162_raw cvt_e8m0x2_to_bf162raw(fp8x2_storage_t x) {
  return detail::decode_bfloat16s(detail::ScaleFormat(), x);
}

#undef HIPIFY_SMALL_CONVERSIONS
#undef HIPIFY_SMALL_FROM_REALS
#undef HIPIFY_SMALL_FROM
#undef HIPIFY_SMALL_TYPES

}  // namespace hipify

#endif
