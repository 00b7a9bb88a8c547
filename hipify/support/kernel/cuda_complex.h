// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuda::std::complex is aligned as a pair, like float2, and std::complex only as one number.
#ifndef HIPIFY_SUPPORT_CUDA_COMPLEX_H
#define HIPIFY_SUPPORT_CUDA_COMPLEX_H

#include <hip/hip_runtime.h>

#include <complex>

namespace hipify {

template <class T> struct alignas(2 * sizeof(T)) complex : std::complex<T> {
  using Base = std::complex<T>;

  constexpr complex(const T &real = T(), const T &imag = T()) : Base(real, imag) {}
  constexpr complex(const Base &value) : Base(value) {}
  template <class U, std::enable_if_t<(sizeof(U) < sizeof(T)), int> = 0>
  constexpr complex(const std::complex<U> &narrower) : Base(narrower) {}
  template <class U, std::enable_if_t<(sizeof(U) > sizeof(T)), int> = 0>
  explicit constexpr complex(const std::complex<U> &wider) : Base(wider) {}

  // Each result has this type again, so that templates and `auto` see one type throughout.
#define HIPIFY_ASSIGNMENT(symbol)                                                  \
  template <class U>                                                               \
  __host__ __device__ auto operator symbol(const U &other)                         \
      ->decltype(std::declval<Base &>() symbol other, std::declval<complex &>()) { \
    static_cast<Base &>(*this) symbol other;                                       \
    return *this;                                                                  \
  }
  HIPIFY_ASSIGNMENT(=)
  HIPIFY_ASSIGNMENT(+=)
  HIPIFY_ASSIGNMENT(-=)
  HIPIFY_ASSIGNMENT(*=)
  HIPIFY_ASSIGNMENT(/=)
#undef HIPIFY_ASSIGNMENT

  friend constexpr complex operator+(const complex &a) { return a; }
  friend constexpr complex operator-(const complex &a) { return {-a.real(), -a.imag()}; }

  constexpr const Base &base() const { return *this; }
};

#ifdef __cpp_deduction_guides
template <class T> complex(T, T) -> complex<T>;
#endif

#define HIPIFY_ARITHMETIC(symbol)                                                            \
  template <class T>                                                                         \
  __host__ __device__ complex<T> operator symbol(const complex<T> &a, const complex<T> &b) { \
    return a.base() symbol b.base();                                                         \
  }                                                                                          \
  template <class T>                                                                         \
  __host__ __device__ complex<T> operator symbol(const complex<T> &a, const T &b) {          \
    return a.base() symbol b;                                                                \
  }                                                                                          \
  template <class T>                                                                         \
  __host__ __device__ complex<T> operator symbol(const T &a, const complex<T> &b) {          \
    return a symbol b.base();                                                                \
  }
HIPIFY_ARITHMETIC(+)
HIPIFY_ARITHMETIC(-)
HIPIFY_ARITHMETIC(*)
HIPIFY_ARITHMETIC(/)
#undef HIPIFY_ARITHMETIC

template <class T> __host__ __device__ complex<T> polar(const T &radius, const T &angle = T()) {
  return std::polar(radius, angle);
}

}  // namespace hipify

// Converted code calls these as `std::`.
namespace std {

#define HIPIFY_FUNCTION(name)                                                                   \
  template <class T> __host__ __device__ hipify::complex<T> name(const hipify::complex<T> &z) { \
    return name(z.base());                                                                      \
  }
// clang-format off
HIPIFY_FUNCTION(conj) HIPIFY_FUNCTION(proj) HIPIFY_FUNCTION(sqrt) HIPIFY_FUNCTION(exp)
HIPIFY_FUNCTION(log) HIPIFY_FUNCTION(log10) HIPIFY_FUNCTION(sin) HIPIFY_FUNCTION(cos)
HIPIFY_FUNCTION(tan) HIPIFY_FUNCTION(sinh) HIPIFY_FUNCTION(cosh) HIPIFY_FUNCTION(tanh)
HIPIFY_FUNCTION(asin) HIPIFY_FUNCTION(acos) HIPIFY_FUNCTION(atan) HIPIFY_FUNCTION(asinh)
HIPIFY_FUNCTION(acosh) HIPIFY_FUNCTION(atanh)
// clang-format on
#undef HIPIFY_FUNCTION

                    template <class T, class U>
                    __host__ __device__ auto pow(const hipify::complex<T> &z, const U &exponent) {
  const auto power = pow(z.base(), exponent);
  return hipify::complex<typename decltype(power)::value_type>(power);
}

}  // namespace std

#endif
