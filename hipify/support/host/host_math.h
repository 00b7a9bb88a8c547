// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// For host code, the mathematical functions that CUDA adds to C's. They work in long double, so the
// last bit may differ from NVIDIA's.
#ifndef HIPIFY_SUPPORT_HOST_MATH_H
#define HIPIFY_SUPPORT_HOST_MATH_H

#include <cmath>

namespace hipify {
namespace host_math {

constexpr long double pi = 3.14159265358979323846264338327950288L;

inline double rsqrt(double x) { return 1 / std::sqrt(x); }
inline double rcbrt(double x) { return 1 / std::cbrt(x); }
inline double normcdf(double x) { return std::erfc(-x / std::sqrt(2.0L)) / 2; }

// The argument is reduced exactly, so that whole and half numbers give 0 and 1.
inline double sinpi(double x) {
  double reduced = std::remainder(x, 2);
  if (std::fabs(reduced) > 0.5) reduced = std::copysign(1, reduced) - reduced;
  return reduced == 0 ? std::copysign(0, x) : std::sin(pi * reduced);
}

inline double cospi(double x) { return std::sin(pi * (0.5L - std::fabs(std::remainder(x, 2)))); }

inline double erfcx(double x) {
  const long double square = static_cast<long double>(x) * x;
  if (x < 100) return std::exp(square) * std::erfc(static_cast<long double>(x));
  // Here erfc underflows, and the asymptotic series converges at once.
  long double term = 1, sum = 1;
  for (int n = 1; n < 6; ++n) sum += term *= -(2 * n - 1) / (2 * square);
  return sum / (x * std::sqrt(pi));
}

// For 0 < y <= 1, by Newton's method on the logarithm. That is concave, so no step overshoots.
inline long double solve_erfc(long double y) {
  long double x = std::sqrt(-std::log(y));
  for (int step = 0; step < 10; ++step) {
    const long double value = std::erfc(x);
    x += std::log(value / y) * value * std::exp(x * x) * std::sqrt(pi) / 2;
  }
  return x;
}

inline double erfinv(double y) {
  if (std::fabs(y) >= 1) return std::fabs(y) == 1 ? y * INFINITY : NAN;
  if (std::fabs(y) > 0.5) return std::copysign(solve_erfc(1 - std::fabs(y)), y);
  long double x = y;
  for (int step = 0; step < 6; ++step) x -= (std::erf(x) - y) * std::exp(x * x) * std::sqrt(pi) / 2;
  return x;
}

inline double erfcinv(double y) { return y > 0 && y < 0.5 ? solve_erfc(y) : erfinv(1 - y); }

inline double normcdfinv(double y) { return -std::sqrt(2.0L) * erfcinv(2 * y); }

}  // namespace host_math
}  // namespace hipify

#endif
