// CUDA's 4-bit and 6-bit floating-point formats.
//
// ROCm 7 has namesakes, but its two headers cannot be included together, and its conversions ignore
// the rounding mode and round a double twice.
#ifndef HIPIFY_SUPPORT_SMALL_FLOATS_H
#define HIPIFY_SUPPORT_SMALL_FLOATS_H

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>
#include <hip/hip_runtime.h>

#include <type_traits>

namespace hipify {

enum RoundMode { RoundNearest, RoundZero, RoundPosInf, RoundMinInf };
enum fp4_interpretation_t { E2M1 };
enum fp6_interpretation_t { E2M3, E3M2 };

using fp4_storage_t = unsigned char;
using fp4x2_storage_t = unsigned char;
using fp4x4_storage_t = unsigned short;
using fp6_storage_t = unsigned char;
using fp6x2_storage_t = unsigned short;
using fp6x4_storage_t = unsigned;

namespace detail {

// No format has an infinity or a NaN. Both become the largest value, and a NaN the positive one.
struct SmallFloat {
  int exponent_bits, mantissa_bits;

  __host__ __device__ constexpr SmallFloat(fp4_interpretation_t)
      : exponent_bits(2), mantissa_bits(1) {}
  __host__ __device__ constexpr SmallFloat(fp6_interpretation_t kind)
      : exponent_bits(kind == E2M3 ? 2 : 3), mantissa_bits(kind == E2M3 ? 3 : 2) {}

  __host__ __device__ constexpr unsigned sign() const {
    return 1u << (exponent_bits + mantissa_bits);
  }
  __host__ __device__ constexpr int lowest_exponent() const {
    return 2 - (1 << (exponent_bits - 1));
  }
  // How far apart the elements of a vector are stored.
  __host__ __device__ constexpr int stride() const { return mantissa_bits == 1 ? 4 : 8; }

  __host__ __device__ float decode(unsigned bits) const {
    const int field = (bits & (sign() - 1)) >> mantissa_bits;
    const unsigned steps = (bits & ((1u << mantissa_bits) - 1)) | (field > 0) << mantissa_bits;
    const int exponent = lowest_exponent() + (field > 0 ? field - 1 : 0);
    return __builtin_ldexpf(bits & sign() ? -float(steps) : float(steps), exponent - mantissa_bits);
  }

  template <class Real> __host__ __device__ unsigned encode(Real value, RoundMode mode) const {
    const unsigned largest = sign() - 1;
    if (value != value) return largest;
    const unsigned negative = __builtin_signbit(value) ? sign() : 0;
    Real steps = (negative ? -value : value) * (1 << (mantissa_bits - lowest_exponent()));
    unsigned code = 0;
    for (; steps >= 2 << mantissa_bits && code < largest; steps /= 2) code += 1 << mantissa_bits;
    if (code >= largest) return negative | largest;
    code += unsigned(steps);
    const Real rest = steps - unsigned(steps);
    code += mode == RoundNearest && (rest > Real(0.5) || (rest == Real(0.5) && code % 2));
    return negative | (code < largest ? code : largest);
  }

  template <class Real>
  __host__ __device__ unsigned encode(Real low, Real high, RoundMode mode) const {
    return encode(low, mode) | encode(high, mode) << stride();
  }
};

__host__ __device__ inline float2 widen(__half2 pair) { return __half22float2(pair); }
__host__ __device__ inline float2 widen(__hip_bfloat162 pair) { return __bfloat1622float2(pair); }
__host__ __device__ inline float2 widen(float2 pair) { return pair; }
__host__ __device__ inline double2 widen(double2 pair) { return pair; }

template <class Pair>
__host__ __device__ unsigned encode_pair(SmallFloat format, Pair pair, RoundMode mode) {
  const auto wide = widen(pair);
  return format.encode(wide.x, wide.y, mode);
}

template <class Kind, Kind kind> struct SmallScalar {
  unsigned char __x;

  SmallScalar() = default;
  template <class T, class = decltype(float(std::declval<T>()))>
  __host__ __device__ explicit SmallScalar(T value)
      : __x(SmallFloat(kind).encode(
            std::conditional_t<std::is_same<T, double>::value, double, float>(value),
            RoundNearest)) {}

  __host__ __device__ explicit operator __half() const { return __float2half(float(*this)); }
  __host__ __device__ explicit operator __hip_bfloat16() const {
    return __float2bfloat16(float(*this));
  }
  // A negative value becomes 0 in an unsigned type.
  template <class T, class = std::enable_if_t<std::is_arithmetic<T>::value>>
  __host__ __device__ explicit operator T() const {
    const float value = SmallFloat(kind).decode(__x);
    return T(value < 0 && std::is_unsigned<T>::value && !std::is_same<T, bool>::value ? 0 : value);
  }
};

template <class Kind, Kind kind, class Storage> struct SmallPair {
  Storage __x;

  SmallPair() = default;
  template <class Pair, class = decltype(widen(std::declval<Pair>()))>
  __host__ __device__ explicit SmallPair(Pair pair) : __x(encode_pair(kind, pair, RoundNearest)) {}

  __host__ __device__ explicit operator float2() const {
    const SmallFloat format(kind);
    return make_float2(format.decode(__x), format.decode(__x >> format.stride()));
  }
  __host__ __device__ explicit operator __half2() const {
    return __float22half2_rn(operator float2());
  }
};

template <class Kind, Kind kind, class Storage> struct SmallQuad {
  Storage __x;

  SmallQuad() = default;
  template <class Pair>
  __host__ __device__ explicit SmallQuad(Pair low, Pair high)
      : __x(encode_pair(kind, low, RoundNearest) | encode_pair(kind, high, RoundNearest)
                                                       << 2 * SmallFloat(kind).stride()) {}
  __host__ __device__ explicit SmallQuad(float4 v)
      : SmallQuad(make_float2(v.x, v.y), make_float2(v.z, v.w)) {}
  __host__ __device__ explicit SmallQuad(double4 v)
      : SmallQuad(make_double2(v.x, v.y), make_double2(v.z, v.w)) {}

  __host__ __device__ explicit operator float4() const {
    const SmallFloat format(kind);
    const int step = format.stride();
    return make_float4(format.decode(__x), format.decode(__x >> step),
                       format.decode(__x >> 2 * step), format.decode(__x >> 3 * step));
  }
};

}  // namespace detail

#define HIPIFY_SMALL_TYPES(fp, name, kind)                                                \
  using fp##_##name = detail::SmallScalar<fp##_interpretation_t, kind>;                   \
  using fp##x2_##name = detail::SmallPair<fp##_interpretation_t, kind, fp##x2_storage_t>; \
  using fp##x4_##name = detail::SmallQuad<fp##_interpretation_t, kind, fp##x4_storage_t>;

#define HIPIFY_SMALL_FROM(fp, name, Scalar, wide, pair_name, Pair)           \
  __host__ __device__ inline fp##_storage_t cvt_##name##_to_##fp(            \
      Scalar x, fp##_interpretation_t kind, RoundMode mode) {                \
    return detail::SmallFloat(kind).encode(wide, mode);                      \
  }                                                                          \
  __host__ __device__ inline fp##x2_storage_t cvt_##pair_name##_to_##fp##x2( \
      Pair x, fp##_interpretation_t kind, RoundMode mode) {                  \
    return detail::encode_pair(kind, x, mode);                               \
  }

#define HIPIFY_SMALL_CONVERSIONS(fp)                                                            \
  HIPIFY_SMALL_FROM(fp, float, float, x, float2, float2)                                        \
  HIPIFY_SMALL_FROM(fp, double, double, x, double2, double2)                                    \
  HIPIFY_SMALL_FROM(fp, halfraw, __half, __half2float(x), halfraw2, __half2)                    \
  HIPIFY_SMALL_FROM(fp, bfloat16raw, __hip_bfloat16, __bfloat162float(x), bfloat16raw2,         \
                    __hip_bfloat162)                                                            \
  __host__ __device__ inline __half_raw cvt_##fp##_to_halfraw(fp##_storage_t x,                 \
                                                              fp##_interpretation_t kind) {     \
    return __float2half(detail::SmallFloat(kind).decode(x));                                    \
  }                                                                                             \
  __host__ __device__ inline __half2_raw cvt_##fp##x2_to_halfraw2(fp##x2_storage_t x,           \
                                                                  fp##_interpretation_t kind) { \
    const detail::SmallFloat format(kind);                                                      \
    return __floats2half2_rn(format.decode(x), format.decode(x >> format.stride()));            \
  }

HIPIFY_SMALL_TYPES(fp4, e2m1, E2M1)
HIPIFY_SMALL_TYPES(fp6, e2m3, E2M3)
HIPIFY_SMALL_TYPES(fp6, e3m2, E3M2)
HIPIFY_SMALL_CONVERSIONS(fp4)
HIPIFY_SMALL_CONVERSIONS(fp6)

#undef HIPIFY_SMALL_CONVERSIONS
#undef HIPIFY_SMALL_FROM
#undef HIPIFY_SMALL_TYPES

}  // namespace hipify

#endif
