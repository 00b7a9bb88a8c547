// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What half and bfloat16 have in common for a host compiler, which may know neither format.
#ifndef HIPIFY_SUPPORT_HOST_FLOATS_H
#define HIPIFY_SUPPORT_HOST_FLOATS_H

#include <cstdint>
#include <cstring>
#include <type_traits>

namespace hipify {
namespace host {

// A float of 16 bits, of which `Fraction` follow the point. `Raw` holds them in its member `x`.
template <class Raw, int Fraction> class Float16 {
 public:
  Float16() = default;
  constexpr Float16(const Raw &raw) : __x(raw.x) {}
  template <class T, typename std::enable_if<std::is_arithmetic<T>::value, int>::type = 0>
  Float16(T value) : __x(narrowed(value)) {}

  constexpr operator Raw() const { return Raw{__x}; }

  operator float() const {
    const std::uint32_t magnitude = __x & 0x7fff;
    std::uint32_t bits = magnitude << (23 - Fraction);
    float value;
    if (magnitude >= infinite) {
      bits |= 0x7f800000;
    } else if (magnitude >> Fraction) {
      bits += (127 - bias) << 23;
    } else if (bias != 127) {
      value = magnitude / 16777216.f;  // A subnormal half is a normal float.
      std::memcpy(&bits, &value, sizeof bits);
    }
    bits |= std::uint32_t(__x & 0x8000) << 16;
    std::memcpy(&value, &bits, sizeof value);
    return value;
  }

 protected:
  unsigned short __x;

 private:
  static constexpr int bias = (1 << (14 - Fraction)) - 1;
  static constexpr unsigned infinite = 0x7fff >> Fraction << Fraction;

  // Rounds to nearest, with ties to even. It works on bits, so that -ffast-math changes nothing.
  static unsigned short narrowed(double value) {
    constexpr std::uint64_t one = 1;
    std::uint64_t bits;
    std::memcpy(&bits, &value, sizeof bits);
    const unsigned sign = bits >> 48 & 0x8000;
    const int exponent = int(bits >> 52 & 0x7ff) - 1023;
    const std::uint64_t fraction = bits & ((one << 52) - 1);
    if (exponent == 1024 && fraction) return 0x7fff;
    if (exponent > bias) return sign | infinite;

    const int steps_above_subnormal = exponent + bias - 1;
    const int dropped = 52 - Fraction - (steps_above_subnormal < 0 ? steps_above_subnormal : 0);
    if (dropped > 53) return sign;
    const std::uint64_t digits = one << 52 | fraction;
    const unsigned kept =
        (digits + (one << (dropped - 1)) - 1 + (digits >> dropped & 1)) >> dropped;
    return sign | (kept + (steps_above_subnormal > 0 ? steps_above_subnormal << Fraction : 0));
  }
};

template <class T, class Wanted>
using Exactly = typename std::enable_if<std::is_same<T, Wanted>::value, T>::type;

}  // namespace host
}  // namespace hipify

// The operators are templates, so that a program's own win, and `h * 2.f` is a product of floats.
#define HIPIFY_HOST_OPERATOR(Real, Pair, symbol, name, pair_name)                              \
  static inline Real name(Real a, Real b) { return float(a) symbol float(b); }                 \
  static inline Pair pair_name(Pair a, Pair b) { return {name(a.x, b.x), name(a.y, b.y)}; }    \
  template <class T> hipify::host::Exactly<T, Real> operator symbol(const T &a, const T &b) {  \
    return name(a, b);                                                                         \
  }                                                                                            \
  template <class T> hipify::host::Exactly<T, Pair> operator symbol(const T &a, const T &b) {  \
    return pair_name(a, b);                                                                    \
  }                                                                                            \
  template <class T, class Other>                                                              \
  hipify::host::Exactly<T, Real> &operator symbol## = (T & a, const Other &b) {                \
    return a = name(a, b);                                                                     \
  }                                                                                            \
  template <class T> hipify::host::Exactly<T, Pair> &operator symbol## = (T & a, const T &b) { \
    return a = pair_name(a, b);                                                                \
  }

#define HIPIFY_HOST_COMPARISON(Real, symbol, name) \
  static inline bool name(Real a, Real b) { return float(a) symbol float(b); }

// CUDA's functions for one format. `real` is the word for it in their names.
#define HIPIFY_HOST_FUNCTIONS(real, Real, Pair, Raw)                                            \
  static inline Real __float2##real(float x) { return x; }                                      \
  static inline float __##real##2float(Real x) { return x; }                                    \
  static inline Real __ushort_as_##real(unsigned short bits) { return Raw{bits}; }              \
  static inline Real __short_as_##real(short bits) { return __ushort_as_##real(bits); }         \
  static inline unsigned short __##real##_as_ushort(Real x) { return Raw(x).x; }                \
  static inline short __##real##_as_short(Real x) { return Raw(x).x; }                          \
  static inline Pair __halves2##real##2(Real x, Real y) { return {x, y}; }                      \
  static inline Pair __##real##2##real##2(Real x) { return {x, x}; }                            \
  static inline Pair __floats2##real##2_rn(float x, float y) { return {x, y}; }                 \
  static inline Pair __float2##real##2_rn(float x) { return {x, x}; }                           \
  static inline Pair __float22##real##2_rn(float2 pair) { return {pair.x, pair.y}; }            \
  static inline float2 __##real##22float2(Pair pair) { return make_float2(pair.x, pair.y); }    \
  static inline Real __low2##real(Pair pair) { return pair.x; }                                 \
  static inline Real __high2##real(Pair pair) { return pair.y; }                                \
  static inline float __low2float(Pair pair) { return pair.x; }                                 \
  static inline float __high2float(Pair pair) { return pair.y; }                                \
  static inline Real __hneg(Real x) { return __ushort_as_##real(Raw(x).x ^ 0x8000); }           \
  static inline Real __habs(Real x) { return __ushort_as_##real(Raw(x).x & 0x7fff); }           \
  static inline bool __hisnan(Real x) { return __builtin_isnan(float(x)); }                     \
  template <class T> hipify::host::Exactly<T, Real> operator-(const T &x) { return __hneg(x); } \
  HIPIFY_HOST_OPERATOR(Real, Pair, +, __hadd, __hadd2)                                          \
  HIPIFY_HOST_OPERATOR(Real, Pair, -, __hsub, __hsub2)                                          \
  HIPIFY_HOST_OPERATOR(Real, Pair, *, __hmul, __hmul2)                                          \
  HIPIFY_HOST_OPERATOR(Real, Pair, /, __hdiv, __h2div)                                          \
  HIPIFY_HOST_COMPARISON(Real, ==, __heq)                                                       \
  HIPIFY_HOST_COMPARISON(Real, <, __hlt)                                                        \
  HIPIFY_HOST_COMPARISON(Real, <=, __hle)                                                       \
  HIPIFY_HOST_COMPARISON(Real, >, __hgt)                                                        \
  HIPIFY_HOST_COMPARISON(Real, >=, __hge)

#endif
