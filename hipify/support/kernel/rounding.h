// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Arithmetic and conversions with an explicit rounding mode.
//
// Each operation rounds to nearest, works out exactly on which side the true result lies, and
// steps one place if the mode asks for it. The hardware's rounding mode is never changed.
#ifndef HIPIFY_SUPPORT_ROUNDING_H
#define HIPIFY_SUPPORT_ROUNDING_H

#include "fallback.h"

#ifdef __HIPCC__

#include <cmath>
#include <limits>

// Opens a function whose steps must be neither fused nor reordered.
#define HIPIFY_EXACT _Pragma("clang fp contract(off) reassociate(off)")

namespace hipify {

// To nearest (ties to even), toward zero, up and down.
enum class Round { rn, rz, ru, rd };

namespace rounded {

// Whether the right result is the neighbour of the nearest one. `error` is true minus nearest.
template <class T>
__host__ __device__ inline bool takes_neighbour(Round mode, bool negative, T error) {
  if (mode == Round::rz) return negative ? error > 0 : error < 0;
  return (mode == Round::ru && error > 0) || (mode == Round::rd && error < 0);
}

template <class T> __device__ inline T adjust(Round mode, T nearest, T error) {
  if (!takes_neighbour(mode, std::signbit(nearest), error)) return nearest;
  const T infinity = std::numeric_limits<T>::infinity();
  return std::nextafter(nearest, error > 0 ? infinity : -infinity);
}

// a + b - sum, exactly, where sum is a + b rounded to nearest.
template <class T> __device__ inline T sum_error(T a, T b, T sum) {
  HIPIFY_EXACT
  return std::fabs(a) >= std::fabs(b) ? b - (sum - a) : a - (sum - b);
}

// A number with the sign of a * b + c - nearest. The operands are finite.
template <class T> __device__ inline T fma_error(T a, T b, T c, T nearest) {
  HIPIFY_EXACT
  if (a == 0 || b == 0) return 0;
  if (std::isinf(nearest)) return -nearest;

  // Scaling the product to about 1 keeps every term clear of underflow.
  constexpr int reach = 2 * std::numeric_limits<T>::digits + 4;
  int a_exponent, b_exponent, c_exponent;
  a = std::frexp(a, &a_exponent);
  b = std::frexp(b, &b_exponent);
  const T c_fraction = std::frexp(c, &c_exponent);
  const int scale = a_exponent + b_exponent, gap = c_exponent - scale;
  if (c != 0 && gap > reach) return a * b;

  // The terms become a sum of non-overlapping parts, whose largest part has the sum's sign.
  T parts[] = {std::fma(a, b, -(a * b)), a * b, std::ldexp(c_fraction, gap < -reach ? -reach : gap),
               -std::ldexp(nearest, -scale)};
  for (int added = 2; added < 4; ++added) {
    for (int i = 0; i < added; ++i) {
      const T sum = parts[added] + parts[i];
      parts[i] = sum_error(parts[added], parts[i], sum);
      parts[added] = sum;
    }
  }
  return parts[3] != 0 ? parts[3] : parts[2] != 0 ? parts[2] : parts[1] != 0 ? parts[1] : parts[0];
}

template <class T> __device__ inline T add(Round mode, T a, T b) {
  HIPIFY_EXACT
  const T nearest = a + b;
  if (!std::isfinite(a) || !std::isfinite(b)) return nearest;
  if (nearest == 0 && mode == Round::rd) return std::signbit(a) || std::signbit(b) ? T(-0.0) : 0;
  return adjust(mode, nearest, sum_error(a, b, nearest));
}

template <class T> __device__ inline T subtract(Round mode, T a, T b) { return add(mode, a, -b); }

template <class T> __device__ inline T multiply(Round mode, T a, T b) {
  HIPIFY_EXACT
  const T nearest = a * b;
  if (!std::isfinite(a) || !std::isfinite(b)) return nearest;
  int a_exponent, b_exponent;
  a = std::frexp(a, &a_exponent);
  b = std::frexp(b, &b_exponent);
  return adjust(mode, nearest, std::fma(a, b, -std::ldexp(nearest, -a_exponent - b_exponent)));
}

template <class T> __device__ inline T multiply_add(Round mode, T a, T b, T c) {
  HIPIFY_EXACT
  const T nearest = std::fma(a, b, c);
  if (!std::isfinite(a) || !std::isfinite(b) || !std::isfinite(c)) return nearest;
  const T error = fma_error(a, b, c, nearest);
  if (nearest == 0 && error == 0) return add(mode, a * b, c);
  return adjust(mode, nearest, error);
}

template <class T> __device__ inline T divide(Round mode, T a, T b) {
  HIPIFY_EXACT
  const T nearest = a / b;
  if (!std::isfinite(a) || !std::isfinite(b) || b == 0) return nearest;
  int a_exponent, b_exponent;
  a = std::frexp(a, &a_exponent);
  b = std::frexp(b, &b_exponent);
  const T remainder = std::fma(-std::ldexp(nearest, b_exponent - a_exponent), b, a);
  return adjust(mode, nearest, b < 0 ? -remainder : remainder);
}

template <class T> __device__ inline T reciprocal(Round mode, T x) { return divide(mode, T(1), x); }

template <class T> __device__ inline T square_root(Round mode, T x) {
  // Clang's float square root may be approximate; its double one is correctly rounded.
  const T nearest = __builtin_sqrt(x);
  if (!std::isfinite(nearest)) return nearest;
  int exponent;
  const T root = std::frexp(nearest, &exponent);
  return adjust(mode, nearest, std::fma(-root, root, std::ldexp(x, -2 * exponent)));
}

template <class T> __host__ __device__ inline T whole(Round mode, T x) {
  return mode == Round::rn   ? std::rint(x)
         : mode == Round::rz ? std::trunc(x)
         : mode == Round::ru ? std::ceil(x)
                             : std::floor(x);
}

// Saturates, as NVIDIA's conversions do. NaN gives 0, or only the top bit if either type has 64.
template <class Integer, class T> __host__ __device__ inline Integer to_integer(Round mode, T x) {
  using Limits = std::numeric_limits<Integer>;
  if (x != x) return sizeof(Integer) == 8 || sizeof(T) == 8 ? 1ull << (8 * sizeof(Integer) - 1) : 0;
  x = whole(mode, x);
  if (x <= T((Limits::min)())) return (Limits::min)();
  return x >= T((Limits::max)()) ? (Limits::max)() : static_cast<Integer>(x);
}

// `x` is a number of any type that double or a 64-bit integer holds exactly.
template <class T, class Source> __device__ inline T to_real(Round mode, Source x) {
  using Limits = std::numeric_limits<Source>;
  const T nearest = static_cast<T>(x);
  if (Limits::is_integer && nearest >= std::ldexp(T(1), Limits::digits)) {
    return adjust(mode, nearest, T(-1));
  }
  const Source back = static_cast<Source>(nearest);
  return adjust(mode, nearest, T((x > back) - (x < back)));
}

// The bits of a 16-bit float with this many fraction bits, rounded once from `x`.
template <int FractionBits>
__host__ __device__ inline unsigned short narrow_bits(Round mode, double x) {
  constexpr int bias = (1 << (14 - FractionBits)) - 1;
  constexpr int infinity = (2 * bias + 1) << FractionBits;
  if (x != x) return 0x7fff;
  const bool negative = std::signbit(x);
  const int sign = negative ? 0x8000 : 0;
  if (x == 0) return sign;
  if (std::isinf(x)) return sign | infinity;

  int exponent;
  std::frexp(x, &exponent);
  exponent = exponent - 1 > 1 - bias ? exponent - 1 : 1 - bias;
  const int significand = std::fabs(whole(mode, std::ldexp(x, FractionBits - exponent)));
  // The significand's leading one, and a carry out of it, land in the exponent field.
  const int magnitude = ((exponent + bias - 1) << FractionBits) + significand;
  if (magnitude < infinity) return sign | magnitude;
  return sign | (infinity - takes_neighbour(mode, negative, negative ? 1 : -1));
}

// Folds the bits that a double would drop into one, so that a later rounding still sees them.
template <class Integer> __host__ __device__ inline double sticky_double(Integer x) {
  const double nearest = static_cast<double>(x);
  if (std::fabs(nearest) < double(1ull << 53) || (x & 0xfff) == 0) return nearest;
  return static_cast<double>((x & ~Integer(0xfff)) | 0x800);
}

}  // namespace rounded

// ROCm's forms of these may be fused with their neighbours, which CUDA promises not to do.
__device__ inline float fadd_rn(float a, float b) {
  HIPIFY_EXACT
  return a + b;
}
__device__ inline float fsub_rn(float a, float b) {
  HIPIFY_EXACT
  return a - b;
}
__device__ inline float fmul_rn(float a, float b) {
  HIPIFY_EXACT
  return a * b;
}
__device__ inline double dadd_rn(double a, double b) {
  HIPIFY_EXACT
  return a + b;
}
__device__ inline double dsub_rn(double a, double b) {
  HIPIFY_EXACT
  return a - b;
}
__device__ inline double dmul_rn(double a, double b) {
  HIPIFY_EXACT
  return a * b;
}

// ROCm's forms of these are approximate.
__device__ inline float fsqrt_rn(float x) { return __builtin_sqrt(x); }
__device__ inline float frsqrt_rn(float x) { return 1 / __builtin_sqrt(x); }

#define HIPIFY_EACH_DIRECTION(define, ...) \
  define(rz, __VA_ARGS__) define(ru, __VA_ARGS__) define(rd, __VA_ARGS__)
#define HIPIFY_EACH_MODE(define, ...) \
  define(rn, __VA_ARGS__) HIPIFY_EACH_DIRECTION(define, __VA_ARGS__)

// ROCm's forms of these do not saturate.
#define HIPIFY_TO_INTEGER(mode, name, Integer, T)        \
  __device__ inline Integer name##_##mode(T x) {         \
    return rounded::to_integer<Integer>(Round::mode, x); \
  }

HIPIFY_EACH_MODE(HIPIFY_TO_INTEGER, float2ll, long long, float)
HIPIFY_EACH_MODE(HIPIFY_TO_INTEGER, float2ull, unsigned long long, float)
HIPIFY_EACH_MODE(HIPIFY_TO_INTEGER, double2int, int, double)
HIPIFY_EACH_MODE(HIPIFY_TO_INTEGER, double2uint, unsigned, double)
HIPIFY_EACH_MODE(HIPIFY_TO_INTEGER, double2ll, long long, double)
HIPIFY_EACH_MODE(HIPIFY_TO_INTEGER, double2ull, unsigned long long, double)
#undef HIPIFY_TO_INTEGER

}  // namespace hipify

#define HIPIFY_UNARY(mode, name, operation, T)                 \
  HIPIFY_FALLBACK __device__ T name##_##mode(T x) {            \
    return hipify::rounded::operation(hipify::Round::mode, x); \
  }
#define HIPIFY_BINARY(mode, name, operation, T)                   \
  HIPIFY_FALLBACK __device__ T name##_##mode(T a, T b) {          \
    return hipify::rounded::operation(hipify::Round::mode, a, b); \
  }
#define HIPIFY_FMA(mode, name, T)                                       \
  HIPIFY_FALLBACK __device__ T name##_##mode(T a, T b, T c) {           \
    return hipify::rounded::multiply_add(hipify::Round::mode, a, b, c); \
  }

HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __fadd, add, float)
HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __fsub, subtract, float)
HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __fmul, multiply, float)
HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __fdiv, divide, float)
HIPIFY_EACH_DIRECTION(HIPIFY_UNARY, __frcp, reciprocal, float)
HIPIFY_EACH_DIRECTION(HIPIFY_UNARY, __fsqrt, square_root, float)
HIPIFY_EACH_DIRECTION(HIPIFY_FMA, __fmaf, float)
HIPIFY_EACH_MODE(HIPIFY_FMA, __fmaf_ieee, float)
HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __dadd, add, double)
HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __dsub, subtract, double)
HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __dmul, multiply, double)
HIPIFY_EACH_DIRECTION(HIPIFY_BINARY, __ddiv, divide, double)
HIPIFY_EACH_DIRECTION(HIPIFY_UNARY, __drcp, reciprocal, double)
HIPIFY_EACH_DIRECTION(HIPIFY_UNARY, __dsqrt, square_root, double)
HIPIFY_EACH_DIRECTION(HIPIFY_FMA, __fma, double)

#undef HIPIFY_FMA
#undef HIPIFY_BINARY
#undef HIPIFY_UNARY

#endif
#endif
