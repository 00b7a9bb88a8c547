// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Conversions to integers that clamp to the range and turn NaN into zero, as NVIDIA's do.
// A kernel may call any constexpr function, so a host compiler needs nothing of HIP's here.
#ifndef HIPIFY_SUPPORT_SATURATING_H
#define HIPIFY_SUPPORT_SATURATING_H

#include <limits>
#include <type_traits>

struct __half;
struct __hip_bfloat16;

namespace hipify {

template <class Real> struct Saturating {
  Real value;

  template <class T, std::enable_if_t<std::is_arithmetic<T>::value, int> = 0>
  constexpr operator T() const {
    using Limits = std::numeric_limits<T>;
    if (!Limits::is_integer || std::is_same<T, bool>::value) return static_cast<T>(value);
    if (value != value) return 0;
    if (value <= static_cast<Real>(Limits::min())) return Limits::min();
    return value >= static_cast<Real>(Limits::max()) ? Limits::max() : static_cast<T>(value);
  }
};

// A template may also pass an integer, which stays as it is.
template <class T> constexpr auto saturating(const T &value) {
  if constexpr (std::is_floating_point<T>::value) return Saturating<T>{value};
  else if constexpr (std::is_same<T, __half>::value || std::is_same<T, __hip_bfloat16>::value)
    return Saturating<float>{static_cast<float>(value)};
  else return value;
}

// The operand of a template's cast to `T`, which may be any type.
template <class T, class Real> constexpr auto saturated(Real value) {
  if constexpr (std::is_integral<T>::value) return static_cast<T>(saturating(value));
  else return value;
}

}  // namespace hipify

#endif
