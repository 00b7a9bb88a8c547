// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Arithmetic and comparisons on half and bfloat16 that ROCm lacks, or answers differently.
//
// ROCm 6.4 differs on NaN in the saturating and `ne` forms, and on the upper element of
// bfloat16's __hgt2 and __hisnan2.
#ifndef HIPIFY_SUPPORT_HALF_MATH_H
#define HIPIFY_SUPPORT_HALF_MATH_H

#include "half_conversions.h"

#ifdef __HIPCC__

namespace hipify {
namespace detail {

struct HalfFormat {
  __host__ __device__ static __half narrow(float x) { return __float2half(x); }
  __host__ __device__ static __half nan() { return __ushort_as_half(0x7fff); }
};

struct BFloat16Format {
  __host__ __device__ static __hip_bfloat16 narrow(float x) { return __float2bfloat16(x); }
  __host__ __device__ static __hip_bfloat16 nan() { return __ushort_as_bfloat16(0x7fff); }
};

}  // namespace detail
}  // namespace hipify

// Every macro below takes the format first: its traits, its scalar type and its pair type.
#define HIPIFY_EACH_FORMAT(define, ...)                    \
  define(detail::HalfFormat, __half, __half2, __VA_ARGS__) \
      define(detail::BFloat16Format, __hip_bfloat16, __hip_bfloat162, __VA_ARGS__)

// The scalar, pair, both-true and mask forms of one comparison.
#define HIPIFY_COMPARISON(Format, Real, Pair, name, expression)                       \
  __host__ __device__ inline bool h##name(Real x, Real y) {                           \
    const float a = detail::widen(x), b = detail::widen(y);                           \
    return expression;                                                                \
  }                                                                                   \
  __host__ __device__ inline Pair h##name##2(Pair a, Pair b) {                        \
    return {Format::narrow(h##name(a.x, b.x)), Format::narrow(h##name(a.y, b.y))};    \
  }                                                                                   \
  __host__ __device__ inline bool hb##name##2(Pair a, Pair b) {                       \
    return h##name(a.x, b.x) && h##name(a.y, b.y);                                    \
  }                                                                                   \
  __host__ __device__ inline unsigned h##name##2_mask(Pair a, Pair b) {               \
    return (h##name(a.x, b.x) ? 0xffffu : 0) | (h##name(a.y, b.y) ? 0xffff0000u : 0); \
  }

// Float holds enough bits for one rounding through it to give the correctly rounded result.
#define HIPIFY_ARITHMETIC(Format, Real, Pair, name, symbol)          \
  __host__ __device__ inline Real h##name##_rn(Real a, Real b) {     \
    HIPIFY_EXACT                                                     \
    return Format::narrow(detail::widen(a) symbol detail::widen(b)); \
  }                                                                  \
  __host__ __device__ inline Real h##name##_sat(Real a, Real b) {    \
    return detail::saturate(h##name##_rn(a, b));                     \
  }                                                                  \
  HIPIFY_PAIRWISE(Pair, h##name##2_rn, h##name##_rn)                 \
  HIPIFY_PAIRWISE(Pair, h##name##2_sat, h##name##_sat)

#define HIPIFY_PAIRWISE(Pair, name, scalar)              \
  __host__ __device__ inline Pair name(Pair a, Pair b) { \
    return {scalar(a.x, b.x), scalar(a.y, b.y)};         \
  }

#define HIPIFY_CLAMPS(Format, Real, Pair, ...)                                                  \
  namespace detail {                                                                            \
  __host__ __device__ inline Real saturate(Real x) {                                            \
    const float wide = widen(x);                                                                \
    return Format::narrow(wide > 0 ? (wide < 1 ? wide : 1) : 0);                                \
  }                                                                                             \
  __host__ __device__ inline Real relu(Real x) { return widen(x) < 0 ? Format::narrow(0) : x; } \
  }

#define HIPIFY_CLAMPED_FMA(Format, Real, Pair, name, clamp)          \
  __device__ inline Real hfma_##name(Real a, Real b, Real c) {       \
    return detail::clamp(__hfma(a, b, c));                           \
  }                                                                  \
  __device__ inline Pair hfma2_##name(Pair a, Pair b, Pair c) {      \
    return {hfma_##name(a.x, b.x, c.x), hfma_##name(a.y, b.y, c.y)}; \
  }

#define HIPIFY_EXTREME(Format, Real, Pair, name)                                     \
  __host__ __device__ inline Real h##name(Real a, Real b) {                          \
    return Format::narrow(__builtin_f##name##f(detail::widen(a), detail::widen(b))); \
  }                                                                                  \
  __host__ __device__ inline Real h##name##_nan(Real a, Real b) {                    \
    return __hisnan(a) || __hisnan(b) ? Format::nan() : h##name(a, b);               \
  }                                                                                  \
  HIPIFY_PAIRWISE(Pair, h##name##2, h##name)                                         \
  HIPIFY_PAIRWISE(Pair, h##name##2_nan, h##name##_nan)

#define HIPIFY_OTHERS(Format, Real, Pair, ...)                                               \
  __host__ __device__ inline int hisinf(Real x) {                                            \
    const float wide = detail::widen(x);                                                     \
    return std::isinf(wide) ? (wide < 0 ? -1 : 1) : 0;                                       \
  }                                                                                          \
  __host__ __device__ inline Pair hisnan2(Pair a) { return hneu2(a, a); }                    \
  __device__ inline Real htanh(Real x) { return Format::narrow(tanhf(detail::widen(x))); }   \
  __device__ inline Pair h2tanh(Pair a) { return {hipify::htanh(a.x), hipify::htanh(a.y)}; } \
  __device__ inline Pair hcmadd(Pair a, Pair b, Pair c) {                                    \
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)),                                 \
            __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};                                        \
  }

namespace hipify {

HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, eq, a == b)
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, ne, a != b && a == a && b == b)
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, lt, a < b)
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, le, a <= b)
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, gt, a > b)
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, ge, a >= b)
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, equ, !(a < b || a > b))
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, neu, a != b)
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, ltu, !(a >= b))
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, leu, !(a > b))
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, gtu, !(a <= b))
HIPIFY_EACH_FORMAT(HIPIFY_COMPARISON, geu, !(a < b))
HIPIFY_EACH_FORMAT(HIPIFY_CLAMPS, )
HIPIFY_EACH_FORMAT(HIPIFY_ARITHMETIC, add, +)
HIPIFY_EACH_FORMAT(HIPIFY_ARITHMETIC, sub, -)
HIPIFY_EACH_FORMAT(HIPIFY_ARITHMETIC, mul, *)
HIPIFY_EACH_FORMAT(HIPIFY_CLAMPED_FMA, sat, saturate)
HIPIFY_EACH_FORMAT(HIPIFY_CLAMPED_FMA, relu, relu)
HIPIFY_EACH_FORMAT(HIPIFY_EXTREME, min)
HIPIFY_EACH_FORMAT(HIPIFY_EXTREME, max)
HIPIFY_EACH_FORMAT(HIPIFY_OTHERS, )

}  // namespace hipify

#undef HIPIFY_OTHERS
#undef HIPIFY_EXTREME
#undef HIPIFY_CLAMPED_FMA
#undef HIPIFY_CLAMPS
#undef HIPIFY_PAIRWISE
#undef HIPIFY_ARITHMETIC
#undef HIPIFY_COMPARISON
#undef HIPIFY_EACH_FORMAT

#endif
#endif
