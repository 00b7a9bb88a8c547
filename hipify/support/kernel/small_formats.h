// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The arithmetic of CUDA's floating-point formats of 8 bits and fewer.
//
// It works on bits, so the host and every GPU agree, and -ffast-math changes nothing.
#ifndef HIPIFY_SUPPORT_SMALL_FORMATS_H
#define HIPIFY_SUPPORT_SMALL_FORMATS_H

#include <hip/hip_runtime.h>

#include <type_traits>

namespace hipify {

enum RoundMode { RoundNearest, RoundZero, RoundPosInf, RoundMinInf };
enum saturation_t { NOSAT, SATFINITE };
enum fp4_interpretation_t { E2M1 };
enum fp6_interpretation_t { E2M3, E3M2 };
enum fp8_interpretation_t { E4M3, E5M2 };

namespace detail {

// The fields of a float or a double.
template <class Real> struct Fields {
  using Bits = std::conditional_t<sizeof(Real) == 8, unsigned long long, unsigned>;
  static constexpr int fraction_bits = sizeof(Real) == 8 ? 52 : 23;
  static constexpr int bias = sizeof(Real) == 8 ? 1023 : 127;
  static constexpr Bits unit = Bits(1) << fraction_bits;

  bool is_negative;
  int exponent;
  Bits fraction;

  __host__ __device__ explicit Fields(Real value) {
    const Bits bits = __builtin_bit_cast(Bits, value);
    is_negative = bits >> (8 * sizeof bits - 1);
    exponent = int(bits << 1 >> (fraction_bits + 1)) - bias;
    fraction = bits % unit;
  }

  __host__ __device__ bool is_nan() const { return exponent > bias && fraction != 0; }
};

__host__ __device__ inline float float_of_bits(unsigned bits) {
  return __builtin_bit_cast(float, bits);
}

constexpr unsigned float_nan = 0x7fffffff, float_infinity = 0x7f800000;

// A format with a sign, and how to round to it. Only those of 8 bits have a NaN, and only E5M2 has
// an infinity.
struct SmallFormat {
  int exponent_bits, mantissa_bits;
  bool rounds_to_nearest, saturates;

  __host__ __device__ constexpr SmallFormat(fp4_interpretation_t, RoundMode mode = RoundNearest)
      : SmallFormat(2, 1, mode, SATFINITE) {}
  __host__ __device__ constexpr SmallFormat(fp6_interpretation_t kind,
                                            RoundMode mode = RoundNearest)
      : SmallFormat(kind == E2M3 ? 2 : 3, kind == E2M3 ? 3 : 2, mode, SATFINITE) {}
  __host__ __device__ constexpr SmallFormat(fp8_interpretation_t kind,
                                            saturation_t saturation = SATFINITE)
      : SmallFormat(kind == E4M3 ? 4 : 5, kind == E4M3 ? 3 : 2, RoundNearest, saturation) {}

  // How far apart the elements of a vector are stored.
  __host__ __device__ constexpr int stride() const { return mantissa_bits == 1 ? 4 : 8; }

  __host__ __device__ float decode(unsigned bits) const {
    const unsigned code = bits % sign(), negative = bits & sign() ? 1u << 31 : 0;
    if (has_infinity() && code == overflow()) return float_of_bits(negative | float_infinity);
    if (code > largest()) return float_of_bits(float_nan);
    const int field = code >> mantissa_bits;
    const unsigned steps = code % (1u << mantissa_bits) | (field > 0) << mantissa_bits;
    const int exponent = lowest_exponent() + (field > 0 ? field - 1 : 0);
    const float magnitude = __builtin_ldexpf(float(steps), exponent - mantissa_bits);
    return float_of_bits(negative | __builtin_bit_cast(unsigned, magnitude));
  }

  template <class Real> __host__ __device__ unsigned encode(Real value) const {
    const Fields<Real> real(value);
    if (real.is_nan()) return encode_nan(real);
    const int above = real.exponent - lowest_exponent();
    const int wanted = real.fraction_bits - mantissa_bits - (above < 0 ? above : 0);
    const int dropped = wanted < real.fraction_bits + 2 ? wanted : real.fraction_bits + 2;
    auto digits = real.unit | real.fraction;
    if (rounds_to_nearest)
      digits += (decltype(digits)(1) << (dropped - 1)) - !(digits >> dropped & 1);
    const unsigned code = unsigned(digits >> dropped) + (above > 0 ? above << mantissa_bits : 0);
    const unsigned limit = saturates ? largest() : overflow();
    return (real.is_negative ? sign() : 0) | (code < limit ? code : limit);
  }

 private:
  __host__ __device__ constexpr SmallFormat(int exponent, int mantissa, RoundMode mode,
                                            saturation_t saturation)
      : exponent_bits(exponent),
        mantissa_bits(mantissa),
        rounds_to_nearest(mode == RoundNearest),
        saturates(saturation == SATFINITE) {}

  __host__ __device__ constexpr unsigned sign() const {
    return 1u << (exponent_bits + mantissa_bits);
  }
  __host__ __device__ constexpr int lowest_exponent() const {
    return 2 - (1 << (exponent_bits - 1));
  }
  __host__ __device__ constexpr bool has_nan() const { return sign() == 0x80; }
  __host__ __device__ constexpr bool has_infinity() const { return exponent_bits == 5; }
  __host__ __device__ constexpr unsigned overflow() const { return largest() + 1; }
  __host__ __device__ constexpr unsigned largest() const {
    return has_infinity() ? 0x7b : has_nan() ? 0x7e : sign() - 1;
  }

  // Only a double passes on its sign and a bit of its payload.
  template <class Real> __host__ __device__ unsigned encode_nan(Fields<Real> real) const {
    if (sizeof(Real) < 8 || !has_nan()) return sign() - 1;
    const unsigned last = has_infinity() ? real.fraction >> (real.fraction_bits - 2) & 1 : 1;
    return (real.is_negative ? sign() : 0) | 0x7e | last;
  }
};

// E8M0: the powers of two from 2^-127 to 2^127, and a NaN.
struct ScaleFormat {
  bool rounds_up, saturates;

  __host__ __device__ constexpr ScaleFormat(saturation_t saturation = SATFINITE,
                                            RoundMode mode = RoundPosInf)
      : rounds_up(mode == RoundPosInf), saturates(saturation == SATFINITE) {}

  __host__ __device__ constexpr int stride() const { return 8; }

  __host__ __device__ float decode(unsigned bits) const {
    const unsigned code = bits & 0xff, bfloat16_nan = 0x7fff0000;
    return float_of_bits(code == 0xff ? bfloat16_nan : code == 0 ? 1u << 22 : code << 23);
  }

  template <class Real> __host__ __device__ unsigned encode(Real value) const {
    const Fields<Real> real(value);
    if (real.is_nan()) return 0xff;
    // The smallest scale is a subnormal float.
    const bool is_subnormal = real.exponent == -real.bias;
    const bool has_rest = real.fraction > (is_subnormal ? real.unit / 2 : 0);
    const int code = real.exponent + 127 + (rounds_up && has_rest);
    const int limit = saturates ? 0xfe : 0xff;
    return code < 0 ? 0 : code < limit ? code : limit;
  }
};

}  // namespace detail
}  // namespace hipify

#endif
