// Vector operations on half, float and double.
//
// Approximate instructions (rcp, rsq, sqrt, exp, log, sin, cos) use the host's more exact result.
#include <algorithm>
#include <numbers>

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

template <class T> T float_median(T a, T b, T c) {
  if (a != a || b != b || c != c) return float_min(float_min(a, b), c);
  return float_max(float_min(a, b), float_min(float_max(a, b), c));
}

template <class T> T fraction(T value, T below_one = 1 - std::numeric_limits<T>::epsilon() / 2) {
  const T part = value - std::floor(value);
  return part > below_one ? below_one : part;
}

template <class T> T mantissa(T value) {
  int ignored;
  return std::frexp(value, &ignored);
}

template <class T> i32 exponent(T value) {
  int power;
  std::frexp(value, &power);
  return std::isfinite(value) ? power : 0;
}

double power_of_two(i32 power) { return bit_cast<double>(u64(1023 + power) << 52); }

// As ldexp, which is too slow to call for every lane.
float scaled(float value, i32 power) { return value * power_of_two(std::clamp(power, -300, 300)); }
double scaled(double value, i32 power) {
  return power > -1023 && power < 1024 ? value * power_of_two(power) : std::ldexp(value, power);
}

// v_sin and v_cos count their argument in turns.
double radians(double turns) { return 2 * std::numbers::pi * (turns - std::nearbyint(turns)); }
float sine(float turns) { return std::sin(radians(turns)); }
float cosine(float turns) { return std::cos(radians(turns)); }

float legacy_product(float a, float b) { return a == 0 || b == 0 ? 0 : a * b; }
f16 half_multiply_add(f16 a, f16 b, f16 c) {
  return f16(float(f16(float(a) * float(b))) + float(c));
}
f16 half_fma(f16 a, f16 b, f16 c) { return round_to_half(double(float(a)) * float(b) + float(c)); }

u16 half_toward_zero(float value) {
  const f16 nearest = f16(value);
  return bit_cast<u16>(nearest) - (std::fabs(float(nearest)) > std::fabs(value));
}

// 53 bits of 2/pi, from the place that matters when reducing `angle`.
double two_over_pi_segment(double angle, u32 segment) {
  static constexpr u64 bits[] = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
      0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
      0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
      0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab, 0xf0cfbc209af4361d};
  const int power = bit_cast<u64>(angle) >> 52 & 0x7ff;
  const int shift = 53 * (segment & 31) + (power > 1077 ? power - 1077 : 0);
  const u32 word = shift / 64;
  if (word + 1 >= std::size(bits)) return 0;
  const auto window = (static_cast<unsigned __int128>(bits[word]) << 64 | bits[word + 1])
                      << shift % 64;
  return std::ldexp(double(u64(window >> 75)), (power >= 1968 ? 128 : 0) - 53 - shift);
}

constexpr VectorOperation float_table[] = {
    // Single precision.
    {vop2 + 1, "v_add_f32", [](float a, float b) { return a + b; }},
    {vop2 + 2, "v_sub_f32", [](float a, float b) { return a - b; }},
    {vop2 + 3, "v_subrev_f32", [](float a, float b) { return b - a; }},
    {vop2 + 4, "v_mul_legacy_f32", [](float a, float b) { return legacy_product(a, b); }},
    {vop2 + 5, "v_mul_f32", [](float a, float b) { return a * b; }},
    {vop2 + 10, "v_min_f32", [](float a, float b) { return float_min(a, b); }},
    {vop2 + 11, "v_max_f32", [](float a, float b) { return float_max(a, b); }},
    {vop2 + 22, "v_mac_f32", [](float a, float b, float c) { return multiply_add(a, b, c); },
     Operands::accumulator},
    {vop2 + 23, "v_madmk_f32", [](float a, float b, float c) { return multiply_add(a, b, c); },
     Operands::literal_factor},
    {vop2 + 24, "v_madak_f32", [](float a, float b, float c) { return multiply_add(a, b, c); },
     Operands::literal_addend},
    {vop1 + 27, "v_fract_f32", [](float a) { return fraction(a); }},
    {vop1 + 28, "v_trunc_f32", [](float a) { return std::trunc(a); }},
    {vop1 + 29, "v_ceil_f32", [](float a) { return std::ceil(a); }},
    {vop1 + 30, "v_rndne_f32", [](float a) { return std::nearbyint(a); }},
    {vop1 + 31, "v_floor_f32", [](float a) { return std::floor(a); }},
    {vop1 + 32, "v_exp_f32", [](float a) { return flushed(std::exp2(a)); }},
    {vop1 + 33, "v_log_f32", [](float a) { return std::log2(flushed(a)); }},
    {vop1 + 34, "v_rcp_f32", [](float a) { return flushed(1 / flushed(a)); }},
    {vop1 + 35, "v_rcp_iflag_f32", [](float a) { return flushed(1 / flushed(a)); }},
    {vop1 + 36, "v_rsq_f32", [](float a) { return float(1 / std::sqrt(double{flushed(a)})); }},
    {vop1 + 39, "v_sqrt_f32", [](float a) { return std::sqrt(flushed(a)); }},
    {vop1 + 41, "v_sin_f32", [](float a) { return sine(a); }},
    {vop1 + 42, "v_cos_f32", [](float a) { return cosine(a); }},
    {vop1 + 51, "v_frexp_exp_i32_f32", [](float a) { return exponent(a); }},
    {vop1 + 52, "v_frexp_mant_f32", [](float a) { return mantissa(a); }},
    {448, "v_mad_legacy_f32", [](float a, float b, float c) { return legacy_product(a, b) + c; }},
    {449, "v_mad_f32", [](float a, float b, float c) { return multiply_add(a, b, c); }},
    {459, "v_fma_f32", [](float a, float b, float c) { return std::fma(a, b, c); }},
    {464, "v_min3_f32", [](float a, float b, float c) { return float_min(float_min(a, b), c); }},
    {467, "v_max3_f32", [](float a, float b, float c) { return float_max(float_max(a, b), c); }},
    {470, "v_med3_f32", [](float a, float b, float c) { return float_median(a, b, c); }},
    {648, "v_ldexp_f32", [](float a, i32 b) { return scaled(a, b); }},

    // Double precision.
    {vop1 + 23, "v_trunc_f64", [](double a) { return std::trunc(a); }},
    {vop1 + 24, "v_ceil_f64", [](double a) { return std::ceil(a); }},
    {vop1 + 25, "v_rndne_f64", [](double a) { return std::nearbyint(a); }},
    {vop1 + 26, "v_floor_f64", [](double a) { return std::floor(a); }},
    {vop1 + 37, "v_rcp_f64", [](double a) { return 1 / a; }},
    {vop1 + 38, "v_rsq_f64", [](double a) { return 1 / std::sqrt(a); }},
    {vop1 + 40, "v_sqrt_f64", [](double a) { return std::sqrt(a); }},
    {vop1 + 48, "v_frexp_exp_i32_f64", [](double a) { return exponent(a); }},
    {vop1 + 49, "v_frexp_mant_f64", [](double a) { return mantissa(a); }},
    {vop1 + 50, "v_fract_f64", [](double a) { return fraction(a); }},
    {460, "v_fma_f64", [](double a, double b, double c) { return std::fma(a, b, c); }},
    {640, "v_add_f64", [](double a, double b) { return a + b; }},
    {641, "v_mul_f64", [](double a, double b) { return a * b; }},
    {642, "v_min_f64", [](double a, double b) { return float_min(a, b); }},
    {643, "v_max_f64", [](double a, double b) { return float_max(a, b); }},
    {644, "v_ldexp_f64", [](double a, i32 b) { return scaled(a, b); }},
    {658, "v_trig_preop_f64", [](double a, u32 b) { return two_over_pi_segment(a, b); }},

    // Division is a fixed sequence that ends in v_div_fixup(estimate, divisor, dividend) and gives
    // the correctly rounded quotient. The last step divides, so the others need not scale.
    {480, "v_div_scale_f32", [](float a, float, float) { return WithCarry<float>{a, false}; }},
    {481, "v_div_scale_f64", [](double a, double, double) { return WithCarry<double>{a, false}; }},
    {482, "v_div_fmas_f32", [](float a, float b, float c) { return std::fma(a, b, c); }},
    {483, "v_div_fmas_f64", [](double a, double b, double c) { return std::fma(a, b, c); }},
    {478, "v_div_fixup_f32", [](float, float b, float c) { return c / b; }},
    {479, "v_div_fixup_f64", [](double, double b, double c) { return c / b; }},
    {495, "v_div_fixup_legacy_f16", [](f16, f16 b, f16 c) -> f16 { return c / b; }},
    {519, "v_div_fixup_f16", [](f16, f16 b, f16 c) -> f16 { return c / b; },
     Operands::selected_halves},

    // Half precision.
    {vop2 + 31, "v_add_f16", [](f16 a, f16 b) -> f16 { return a + b; }},
    {vop2 + 32, "v_sub_f16", [](f16 a, f16 b) -> f16 { return a - b; }},
    {vop2 + 33, "v_subrev_f16", [](f16 a, f16 b) -> f16 { return b - a; }},
    {vop2 + 34, "v_mul_f16", [](f16 a, f16 b) -> f16 { return a * b; }},
    {vop2 + 35, "v_mac_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); },
     Operands::accumulator},
    {vop2 + 36, "v_madmk_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); },
     Operands::literal_factor},
    {vop2 + 37, "v_madak_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); },
     Operands::literal_addend},
    {vop2 + 45, "v_max_f16", [](f16 a, f16 b) { return f16(float_max<float>(a, b)); }},
    {vop2 + 46, "v_min_f16", [](f16 a, f16 b) { return f16(float_min<float>(a, b)); }},
    {vop2 + 51, "v_ldexp_f16", [](f16 a, i16 b) { return f16(scaled(float(a), b)); }},
    {vop1 + 61, "v_rcp_f16", [](f16 a) { return f16(1 / float(a)); }},
    {vop1 + 62, "v_sqrt_f16", [](f16 a) { return f16(std::sqrt(float(a))); }},
    {vop1 + 63, "v_rsq_f16", [](f16 a) { return f16(1 / std::sqrt(float(a))); }},
    {vop1 + 64, "v_log_f16", [](f16 a) { return f16(std::log2(float(a))); }},
    {vop1 + 65, "v_exp_f16", [](f16 a) { return f16(std::exp2(float(a))); }},
    {vop1 + 66, "v_frexp_mant_f16", [](f16 a) { return f16(mantissa<float>(a)); }},
    {vop1 + 67, "v_frexp_exp_i16_f16", [](f16 a) { return i16(exponent<float>(a)); }},
    {vop1 + 68, "v_floor_f16", [](f16 a) { return f16(std::floor(float(a))); }},
    {vop1 + 69, "v_ceil_f16", [](f16 a) { return f16(std::ceil(float(a))); }},
    {vop1 + 70, "v_trunc_f16", [](f16 a) { return f16(std::trunc(float(a))); }},
    {vop1 + 71, "v_rndne_f16", [](f16 a) { return f16(std::nearbyint(float(a))); }},
    {vop1 + 72, "v_fract_f16", [](f16 a) { return f16(fraction<float>(a, 1 - 0x1p-11f)); }},
    {vop1 + 73, "v_sin_f16", [](f16 a) { return f16(sine(a)); }},
    {vop1 + 74, "v_cos_f16", [](f16 a) { return f16(cosine(a)); }},
    {490, "v_mad_legacy_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); }},
    {494, "v_fma_legacy_f16", [](f16 a, f16 b, f16 c) { return half_fma(a, b, c); }},
    {500, "v_min3_f16",
     [](f16 a, f16 b, f16 c) { return f16(float_min<float>(float_min<float>(a, b), c)); },
     Operands::selected_halves},
    {503, "v_max3_f16",
     [](f16 a, f16 b, f16 c) { return f16(float_max<float>(float_max<float>(a, b), c)); },
     Operands::selected_halves},
    {506, "v_med3_f16", [](f16 a, f16 b, f16 c) { return f16(float_median<float>(a, b, c)); },
     Operands::selected_halves},
    {515, "v_mad_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); },
     Operands::selected_halves},
    {518, "v_fma_f16", [](f16 a, f16 b, f16 c) { return half_fma(a, b, c); },
     Operands::selected_halves},
    {672, "v_pack_b32_f16",
     [](f16 a, f16 b) { return pack_halves(bit_cast<u16>(a), bit_cast<u16>(b)); },
     Operands::selected_halves},

    // Conversions.
    {vop1 + 3, "v_cvt_i32_f64", [](double a) { return to_integer<i32>(a); }},
    {vop1 + 4, "v_cvt_f64_i32", [](i32 a) { return double(a); }},
    {vop1 + 5, "v_cvt_f32_i32", [](i32 a) { return float(a); }},
    {vop1 + 6, "v_cvt_f32_u32", [](u32 a) { return float(a); }},
    {vop1 + 7, "v_cvt_u32_f32", [](float a) { return to_integer<u32>(a); }},
    {vop1 + 8, "v_cvt_i32_f32", [](float a) { return to_integer<i32>(a); }},
    {vop1 + 10, "v_cvt_f16_f32", [](float a) { return f16(a); }},
    {vop1 + 11, "v_cvt_f32_f16", [](f16 a) { return float(a); }},
    {vop1 + 12, "v_cvt_rpi_i32_f32", [](float a) { return to_integer<i32>(std::floor(a + 0.5)); }},
    {vop1 + 13, "v_cvt_flr_i32_f32", [](float a) { return to_integer<i32>(std::floor(a)); }},
    {vop1 + 15, "v_cvt_f32_f64", [](double a) { return float(a); }},
    {vop1 + 16, "v_cvt_f64_f32", [](float a) { return double(a); }},
    {vop1 + 17, "v_cvt_f32_ubyte0", [](u32 a) { return float(u8(a)); }},
    {vop1 + 18, "v_cvt_f32_ubyte1", [](u32 a) { return float(u8(a >> 8)); }},
    {vop1 + 19, "v_cvt_f32_ubyte2", [](u32 a) { return float(u8(a >> 16)); }},
    {vop1 + 20, "v_cvt_f32_ubyte3", [](u32 a) { return float(u8(a >> 24)); }},
    {vop1 + 21, "v_cvt_u32_f64", [](double a) { return to_integer<u32>(a); }},
    {vop1 + 22, "v_cvt_f64_u32", [](u32 a) { return double(a); }},
    {vop1 + 57, "v_cvt_f16_u16", [](u16 a) { return f16(float(a)); }},
    {vop1 + 58, "v_cvt_f16_i16", [](i16 a) { return f16(float(a)); }},
    {vop1 + 59, "v_cvt_u16_f16", [](f16 a) { return to_integer<u16>(float(a)); }},
    {vop1 + 60, "v_cvt_i16_f16", [](f16 a) { return to_integer<i16>(float(a)); }},
    {662, "v_cvt_pkrtz_f16_f32",
     [](float a, float b) { return pack_halves(half_toward_zero(a), half_toward_zero(b)); }},
};

}  // namespace

std::span<const VectorOperation> float_operations() { return float_table; }

}  // namespace device
