// Floating-point arithmetic as the GPU defines it, for one lane.
#pragma once

#include <cmath>
#include <limits>

#include "core/types.h"

namespace device {

template <class T>
using BitsOf =
    std::conditional_t<sizeof(T) == 8, u64, std::conditional_t<sizeof(T) == 4, u32, u16>>;

inline float flushed(float value) {
  const u32 bits = bit_cast<u32>(value);
  return bit_cast<float>(bits & 0x7f800000 ? bits : bits & 0x80000000);
}

// v_mad and v_mac round twice and have no denormals, whatever the mode says.
inline float multiply_add(float a, float b, float c) {
  return flushed(flushed(flushed(a) * flushed(b)) + flushed(c));
}

// Rounding to odd on the way makes the two roundings equal to one.
inline f16 round_to_half(double value) {
  const float nearest = value;
  const u32 toward_zero = bit_cast<u32>(nearest) - (std::fabs(nearest) > std::fabs(value));
  return f16(bit_cast<float>(toward_zero | (nearest != value)));
}

inline float from_half(u16 bits) { return bit_cast<f16>(bits); }
inline float from_bfloat(u16 bits) { return bit_cast<float>(u32{bits} << 16); }

inline u16 to_bfloat(float value) {
  const u32 bits = bit_cast<u32>(value);
  return value != value ? bits >> 16 | 0x40 : (bits + 0x7fff + bit(bits, 16)) >> 16;
}

// Floats of 8 bits with a fraction of 3 or 2: fp8 and bf8. In vector_conversion.cpp.
float from_small_float(u8 bits, int fraction_bits);

// These return the other operand for a NaN, and order -0 below +0.
template <class T> T float_min(T a, T b) {
  if (a == b) return bit_cast<T>(BitsOf<T>(bit_cast<BitsOf<T>>(a) | bit_cast<BitsOf<T>>(b)));
  return a < b || b != b ? a : b;
}

template <class T> T float_max(T a, T b) {
  if (a == b) return bit_cast<T>(BitsOf<T>(bit_cast<BitsOf<T>>(a) & bit_cast<BitsOf<T>>(b)));
  return a > b || b != b ? a : b;
}

// These return a NaN for a NaN.
template <class T> T minimum(T a, T b) { return a != a || b != b ? a + b : float_min(a, b); }
template <class T> T maximum(T a, T b) { return a != a || b != b ? a + b : float_max(a, b); }

}  // namespace device
