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

template <float (*widen)(u16)> float dot(u32 a, u32 b, float c) {
  return double{widen(a)} * widen(b) + double{widen(a >> 16)} * widen(b >> 16) + c;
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
    {"v_add_f32", [](float a, float b) { return a + b; }},
    {"v_sub_f32", [](float a, float b) { return a - b; }},
    {"v_subrev_f32", [](float a, float b) { return b - a; }},
    {"v_mul_legacy_f32", [](float a, float b) { return legacy_product(a, b); }},
    {"v_mul_f32", [](float a, float b) { return a * b; }},
    {"v_min_f32", [](float a, float b) { return float_min(a, b); }},
    {"v_max_f32", [](float a, float b) { return float_max(a, b); }},
    {"v_mac_f32", [](float a, float b, float c) { return multiply_add(a, b, c); },
     Result::accumulates},
    {"v_fract_f32", [](float a) { return fraction(a); }},
    {"v_trunc_f32", [](float a) { return std::trunc(a); }},
    {"v_ceil_f32", [](float a) { return std::ceil(a); }},
    {"v_rndne_f32", [](float a) { return std::nearbyint(a); }},
    {"v_floor_f32", [](float a) { return std::floor(a); }},
    {"v_exp_f32", [](float a) { return flushed(std::exp2(a)); }},
    {"v_log_f32", [](float a) { return std::log2(flushed(a)); }},
    {"v_rcp_f32", [](float a) { return flushed(1 / flushed(a)); }},
    {"v_rcp_iflag_f32", [](float a) { return flushed(1 / flushed(a)); }},
    {"v_rsq_f32", [](float a) { return float(1 / std::sqrt(double{flushed(a)})); }},
    {"v_sqrt_f32", [](float a) { return std::sqrt(flushed(a)); }},
    {"v_sin_f32", [](float a) { return sine(a); }},
    {"v_cos_f32", [](float a) { return cosine(a); }},
    {"v_frexp_exp_i32_f32", [](float a) { return exponent(a); }},
    {"v_frexp_mant_f32", [](float a) { return mantissa(a); }},
    {"v_mad_legacy_f32", [](float a, float b, float c) { return legacy_product(a, b) + c; }},
    {"v_mad_f32", [](float a, float b, float c) { return multiply_add(a, b, c); }},
    {"v_fma_f32", [](float a, float b, float c) { return std::fma(a, b, c); }},
    {"v_min3_f32", [](float a, float b, float c) { return float_min(float_min(a, b), c); }},
    {"v_max3_f32", [](float a, float b, float c) { return float_max(float_max(a, b), c); }},
    {"v_med3_f32", [](float a, float b, float c) { return float_median(a, b, c); }},
    {"v_fmac_f32", [](float a, float b, float c) { return std::fma(a, b, c); },
     Result::accumulates},
    {"v_minmax_f32", [](float a, float b, float c) { return float_max(float_min(a, b), c); }},
    {"v_maxmin_f32", [](float a, float b, float c) { return float_min(float_max(a, b), c); }},
    {"v_minimum_f32", [](float a, float b) { return minimum(a, b); }},
    {"v_maximum_f32", [](float a, float b) { return maximum(a, b); }},
    {"v_minimum3_f32", [](float a, float b, float c) { return minimum(minimum(a, b), c); }},
    {"v_maximum3_f32", [](float a, float b, float c) { return maximum(maximum(a, b), c); }},
    {"v_minimum3_f16", [](f16 a, f16 b, f16 c) { return minimum(minimum(a, b), c); }},
    {"v_maximum3_f16", [](f16 a, f16 b, f16 c) { return maximum(maximum(a, b), c); }},
    {"v_ldexp_f32", [](float a, i32 b) { return scaled(a, b); }},

    // Double precision.
    {"v_trunc_f64", [](double a) { return std::trunc(a); }},
    {"v_ceil_f64", [](double a) { return std::ceil(a); }},
    {"v_rndne_f64", [](double a) { return std::nearbyint(a); }},
    {"v_floor_f64", [](double a) { return std::floor(a); }},
    {"v_rcp_f64", [](double a) { return 1 / a; }},
    {"v_rsq_f64", [](double a) { return 1 / std::sqrt(a); }},
    {"v_sqrt_f64", [](double a) { return std::sqrt(a); }},
    {"v_frexp_exp_i32_f64", [](double a) { return exponent(a); }},
    {"v_frexp_mant_f64", [](double a) { return mantissa(a); }},
    {"v_fract_f64", [](double a) { return fraction(a); }},
    {"v_fma_f64", [](double a, double b, double c) { return std::fma(a, b, c); }},
    {"v_fmac_f64", [](double a, double b, double c) { return std::fma(a, b, c); },
     Result::accumulates},
    {"v_add_f64", [](double a, double b) { return a + b; }},
    {"v_mul_f64", [](double a, double b) { return a * b; }},
    {"v_min_f64", [](double a, double b) { return float_min(a, b); }},
    {"v_max_f64", [](double a, double b) { return float_max(a, b); }},
    {"v_ldexp_f64", [](double a, i32 b) { return scaled(a, b); }},
    {"v_trig_preop_f64", [](double a, u32 b) { return two_over_pi_segment(a, b); }},

    // Division is a fixed sequence that ends in v_div_fixup(estimate, divisor, dividend) and gives
    // the correctly rounded quotient. The last step divides, so the others need not scale.
    {"v_div_scale_f32", [](float a, float, float) { return WithCarry<float>{a, false}; }},
    {"v_div_scale_f64", [](double a, double, double) { return WithCarry<double>{a, false}; }},
    {"v_div_fmas_f32", [](float a, float b, float c) { return std::fma(a, b, c); }},
    {"v_div_fmas_f64", [](double a, double b, double c) { return std::fma(a, b, c); }},
    {"v_div_fixup_f32", [](float, float b, float c) { return c / b; }},
    {"v_div_fixup_f64", [](double, double b, double c) { return c / b; }},
    {"v_div_fixup_legacy_f16", [](f16, f16 b, f16 c) -> f16 { return c / b; }},
    {"v_div_fixup_f16", [](f16, f16 b, f16 c) -> f16 { return c / b; }, Result::keeps_half},

    // Half precision.
    {"v_add_f16", [](f16 a, f16 b) -> f16 { return a + b; }},
    {"v_sub_f16", [](f16 a, f16 b) -> f16 { return a - b; }},
    {"v_subrev_f16", [](f16 a, f16 b) -> f16 { return b - a; }},
    {"v_mul_f16", [](f16 a, f16 b) -> f16 { return a * b; }},
    {"v_mac_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); },
     Result::accumulates},
    {"v_max_f16", [](f16 a, f16 b) { return f16(float_max<float>(a, b)); }},
    {"v_min_f16", [](f16 a, f16 b) { return f16(float_min<float>(a, b)); }},
    {"v_ldexp_f16", [](f16 a, i16 b) { return f16(scaled(float(a), b)); }},
    {"v_rcp_f16", [](f16 a) { return f16(1 / float(a)); }},
    {"v_sqrt_f16", [](f16 a) { return f16(std::sqrt(float(a))); }},
    {"v_rsq_f16", [](f16 a) { return f16(1 / std::sqrt(float(a))); }},
    {"v_log_f16", [](f16 a) { return f16(std::log2(float(a))); }},
    {"v_exp_f16", [](f16 a) { return f16(std::exp2(float(a))); }},
    {"v_frexp_mant_f16", [](f16 a) { return f16(mantissa<float>(a)); }},
    {"v_frexp_exp_i16_f16", [](f16 a) { return i16(exponent<float>(a)); }},
    {"v_floor_f16", [](f16 a) { return f16(std::floor(float(a))); }},
    {"v_ceil_f16", [](f16 a) { return f16(std::ceil(float(a))); }},
    {"v_trunc_f16", [](f16 a) { return f16(std::trunc(float(a))); }},
    {"v_rndne_f16", [](f16 a) { return f16(std::nearbyint(float(a))); }},
    {"v_fract_f16", [](f16 a) { return f16(fraction<float>(a, 1 - 0x1p-11f)); }},
    {"v_sin_f16", [](f16 a) { return f16(sine(a)); }},
    {"v_cos_f16", [](f16 a) { return f16(cosine(a)); }},
    {"v_mad_legacy_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); }},
    {"v_fma_legacy_f16", [](f16 a, f16 b, f16 c) { return half_fma(a, b, c); }},
    {"v_min3_f16",
     [](f16 a, f16 b, f16 c) { return f16(float_min<float>(float_min<float>(a, b), c)); },
     Result::keeps_half},
    {"v_max3_f16",
     [](f16 a, f16 b, f16 c) { return f16(float_max<float>(float_max<float>(a, b), c)); },
     Result::keeps_half},
    {"v_med3_f16", [](f16 a, f16 b, f16 c) { return f16(float_median<float>(a, b, c)); },
     Result::keeps_half},
    {"v_mad_f16", [](f16 a, f16 b, f16 c) { return half_multiply_add(a, b, c); },
     Result::keeps_half},
    {"v_fma_f16", [](f16 a, f16 b, f16 c) { return half_fma(a, b, c); }, Result::keeps_half},
    {"v_pack_b32_f16", [](f16 a, f16 b) { return pack_halves(bit_cast<u16>(a), bit_cast<u16>(b)); },
     Result::keeps_half},
    {"v_fmac_f16", [](f16 a, f16 b, f16 c) { return half_fma(a, b, c); }, Result::accumulates},
    {"v_minmax_f16",
     [](f16 a, f16 b, f16 c) { return f16(float_max<float>(float_min<float>(a, b), c)); }},
    {"v_maxmin_f16",
     [](f16 a, f16 b, f16 c) { return f16(float_min<float>(float_max<float>(a, b), c)); }},

    // Mixed precision. The decoder widens the sources of the first four.
    {"v_mad_mix_f32", [](float a, float b, float c) { return multiply_add(a, b, c); }},
    {"v_mad_mix_f16", [](float a, float b, float c) { return f16(multiply_add(a, b, c)); }},
    {"v_fma_mix_f32", [](float a, float b, float c) { return std::fma(a, b, c); }},
    {"v_fma_mix_f16",
     [](float a, float b, float c) { return round_to_half(std::fma(double{a}, b, c)); }},
    {"v_dot2_f32_f16", [](u32 a, u32 b, float c) { return dot<from_half>(a, b, c); }},
    {"v_dot2c_f32_f16", [](u32 a, u32 b, float c) { return dot<from_half>(a, b, c); },
     Result::accumulates},
    {"v_dot2c_f32_bf16", [](u32 a, u32 b, float c) { return dot<from_bfloat>(a, b, c); },
     Result::accumulates},
    {"v_dot2_f32_bf16", [](u32 a, u32 b, float c) { return dot<from_bfloat>(a, b, c); }},
};

}  // namespace

std::span<const VectorOperation> float_operations() { return float_table; }

}  // namespace device
