// Vector operations that change a number's type.
#include "isa/bits.h"
#include "isa/floats.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

template <class Integer, class Float> Integer to_integer(Float value) {
  using Limits = std::numeric_limits<Integer>;
  if (value != value) return 0;
  if (value <= Float(Limits::min())) return Limits::min();
  return value >= Float(Limits::max()) ? Limits::max() : Integer(value);
}

u16 half_toward_zero(float value) {
  const f16 nearest = f16(value);
  return bit_cast<u16>(nearest) - (std::fabs(float(nearest)) > std::fabs(value));
}

// MI300 has formats with no infinity and no negative zero. Later GPUs have the OCP's.
bool has_one_zero() { return target().family == Family::cdna3; }
int bias_of(int fraction_bits) { return (1 << (6 - fraction_bits)) - 1 + has_one_zero(); }

u8 to_small_float(float value, int fraction_bits) {
  const u32 too_large = has_one_zero() ? 0x80 : fraction_bits == 3 ? 0x7f : 0x7c;
  if (value != value) return has_one_zero() ? 0x80 : 0x7f;
  const int lowest = 1 - bias_of(fraction_bits);
  const float size = std::min(std::fabs(value), 0x1p20f);
  const int power = std::max(std::ilogb(size), lowest);
  const u32 steps = std::nearbyint(std::ldexp(size, fraction_bits - power));
  const u32 code = std::min(((power - lowest) << fraction_bits) + steps, too_large);
  return code | (std::signbit(value) && (code || !has_one_zero())) << 7;
}

template <int fraction_bits> u16 narrow_pair(float low, float high) {
  return to_small_float(low, fraction_bits) | to_small_float(high, fraction_bits) << 8;
}

template <int fraction_bits> u64 widen_pair(u16 pair) {
  const auto widen = [](u8 bits) {
    return u64{bit_cast<u32>(from_small_float(bits, fraction_bits))};
  };
  return widen(pair) | widen(pair >> 8) << 32;
}

template <class Byte> u16 shifted_pair(i32 low, i32 high, u32 shift) {
  using Limits = std::numeric_limits<Byte>;
  const auto narrow = [=](i32 value) {
    return u8(std::clamp<i32>(value >> shift % 32, Limits::min(), Limits::max()));
  };
  return narrow(low) | narrow(high) << 8;
}

constexpr VectorOperation conversion_table[] = {
    {"v_cvt_i32_f64", [](double a) { return to_integer<i32>(a); }},
    {"v_cvt_f64_i32", [](i32 a) { return double(a); }},
    {"v_cvt_f32_i32", [](i32 a) { return float(a); }},
    {"v_cvt_f32_u32", [](u32 a) { return float(a); }},
    {"v_cvt_u32_f32", [](float a) { return to_integer<u32>(a); }},
    {"v_cvt_i32_f32", [](float a) { return to_integer<i32>(a); }},
    {"v_cvt_f16_f32", [](float a) { return f16(a); }},
    {"v_cvt_f32_f16", [](f16 a) { return float(a); }},
    {"v_cvt_rpi_i32_f32", [](float a) { return to_integer<i32>(std::floor(a + 0.5)); }},
    {"v_cvt_flr_i32_f32", [](float a) { return to_integer<i32>(std::floor(a)); }},
    {"v_cvt_f32_f64", [](double a) { return float(a); }},
    {"v_cvt_f64_f32", [](float a) { return double(a); }},
    {"v_cvt_f32_ubyte0", [](u32 a) { return float(u8(a)); }},
    {"v_cvt_f32_ubyte1", [](u32 a) { return float(u8(a >> 8)); }},
    {"v_cvt_f32_ubyte2", [](u32 a) { return float(u8(a >> 16)); }},
    {"v_cvt_f32_ubyte3", [](u32 a) { return float(u8(a >> 24)); }},
    {"v_cvt_u32_f64", [](double a) { return to_integer<u32>(a); }},
    {"v_cvt_f64_u32", [](u32 a) { return double(a); }},
    {"v_cvt_f16_u16", [](u16 a) { return f16(float(a)); }},
    {"v_cvt_f16_i16", [](i16 a) { return f16(float(a)); }},
    {"v_cvt_u16_f16", [](f16 a) { return to_integer<u16>(float(a)); }},
    {"v_cvt_i16_f16", [](f16 a) { return to_integer<i16>(float(a)); }},
    {"v_cvt_pkrtz_f16_f32",
     [](float a, float b) { return pack_halves(half_toward_zero(a), half_toward_zero(b)); }},
    {"v_cvt_pk_f16_f32",
     [](float a, float b) { return pack_halves(bit_cast<u16>(f16(a)), bit_cast<u16>(f16(b))); }},
    {"v_cvt_pk_bf16_f32", [](float a, float b) { return pack_halves(to_bfloat(a), to_bfloat(b)); }},
    {"v_cvt_f32_bf16", [](u16 a) { return from_bfloat(a); }},
    {"v_ashr_pk_i8_i32", [](i32 a, i32 b, u32 c) { return shifted_pair<i8>(a, b, c); },
     Result::keeps_half},
    {"v_ashr_pk_u8_i32", [](i32 a, i32 b, u32 c) { return shifted_pair<u8>(a, b, c); },
     Result::keeps_half},
    {"v_cvt_i32_i16", [](i16 a) { return i32{a}; }},
    {"v_cvt_u32_u16", [](u16 a) { return u32{a}; }},
    {"v_cvt_hi_f32_f16", [](u32 a) { return from_half(a >> 16); }},
    {"v_cvt_pk_i16_f32",
     [](float a, float b) { return pack_halves(to_integer<i16>(a), to_integer<i16>(b)); }},
    {"v_cvt_pk_u16_f32",
     [](float a, float b) { return pack_halves(to_integer<u16>(a), to_integer<u16>(b)); }},
    {"v_cvt_f32_fp8", [](u32 a) { return from_small_float(a, 3); }},
    {"v_cvt_f32_bf8", [](u32 a) { return from_small_float(a, 2); }},
    {"v_cvt_pk_f32_fp8", [](u16 a) { return widen_pair<3>(a); }},
    {"v_cvt_pk_f32_bf8", [](u16 a) { return widen_pair<2>(a); }},
    {"v_cvt_pk_fp8_f32", [](float a, float b) { return narrow_pair<3>(a, b); }, Result::keeps_half},
    {"v_cvt_pk_bf8_f32", [](float a, float b) { return narrow_pair<2>(a, b); }, Result::keeps_half},
};

}  // namespace

float from_small_float(u8 bits, int fraction_bits) {
  const int code = bits & 0x7f, power = code >> fraction_bits;
  if (has_one_zero() ? bits == 0x80 : code > (fraction_bits == 3 ? 0x7e : 0x7c)) return NAN;
  const int steps = field(code, 0, fraction_bits) | (power > 0) << fraction_bits;
  const float size =
      !has_one_zero() && fraction_bits == 2 && code == 0x7c
          ? INFINITY
          : std::ldexp(float(steps), std::max(power, 1) - bias_of(fraction_bits) - fraction_bits);
  return bit(bits, 7) ? -size : size;
}

std::span<const VectorOperation> conversions() { return conversion_table; }

}  // namespace device
