// Compiled C++ against the same C++ on the host. Built with -fwrapv and -ffp-contract=off.
#include <algorithm>

#include "compare.h"

template <class T> __host__ __device__ T divisor(T value) {
  return value == 0 || value == T(-1) ? 7 : value;
}

template <class T> void any_integer() {
  constexpr int bits = 8 * sizeof(T);
  SAME_ON_BOTH_ALUS(T, T(a + b - c));
  SAME_ON_BOTH_ALUS(T, T(a * b + c));
  SAME_ON_BOTH_ALUS(T, T(a / divisor(b) ^ c % divisor(a)));
  SAME_ON_BOTH_ALUS(T, T(a / 7 + b % 1000));
  SAME_ON_BOTH_ALUS(T, T(a << (b & (bits - 1)) ^ c >> (a & (bits - 1))));
  SAME_ON_BOTH_ALUS(T, T(((a & ~b) | (b ^ c)) + (~(a | c) ^ (b | ~c)) - ~(a & b)));
  SAME_ON_BOTH_ALUS(T, T(std::min(a, b) -
                         std::max(b, c) * std::max(std::min(a, c), std::min(std::max(a, c), b))));
  SAME_ON_BOTH_ALUS(T, (a < b) + 2 * (a <= c) + 4 * (b > c) + 8 * (b >= a) + 16 * (a == c) +
                           32 * (b != c) + 64 * (a < 1000));
  SAME(T, T(__builtin_elementwise_add_sat(a, b) ^ __builtin_elementwise_sub_sat(b, c)));
  SAME(T, float(a) + double(b));
}

SCENARIO(integers) {
  any_integer<i16>();
  any_integer<u16>();
  any_integer<i32>();
  any_integer<u32>();
  any_integer<i64>();
  any_integer<u64>();
  SAME_ON_BOTH_ALUS(i8, i8(a * b + (c >> 2)));
  SAME_ON_BOTH_ALUS(u8, u8(a / divisor(b) + (c >> 2)));
  SAME_ON_BOTH_ALUS(i32, i64{a} * b + c);
  SAME_ON_BOTH_ALUS(u32, u64{a} * b + c);
  SAME_ON_BOTH_ALUS(u64, u64((static_cast<unsigned __int128>(a) * b + c) >> 64));
  SAME_ON_BOTH_ALUS(i32, (a << 8 >> 8) * (b << 8 >> 8) + (c < 0 ? -c : c));
  SAME_ON_BOTH_ALUS(u32, (a & 0xffffff) * (b & 0xffffff) + (c >> 5 & 0x7ff));
}

SCENARIO(bits) {
  SAME_ON_BOTH_ALUS(
      u32, __builtin_popcount(a) + 64 * (b ? __builtin_clz(b) : 32) + 4096 * __builtin_ffs(c));
  SAME_ON_BOTH_ALUS(u64, __builtin_popcountll(a) + 128 * (b ? __builtin_clzll(b) : 64) +
                             16384 * __builtin_ffsll(c));
  SAME_ON_BOTH_ALUS(
      u32, __builtin_bitreverse32(a) + __builtin_bswap32(b) + __builtin_rotateleft32(c, a));
  SAME_ON_BOTH_ALUS(
      u64, __builtin_bitreverse64(a) + __builtin_bswap64(b) + __builtin_rotateright64(c, a));
  SAME_ON_BOTH_ALUS(u32, (a >> (b & 31) & ((1u << (c & 31)) - 1)) + (a << 16 | b >> 16));
  SAME_ON_BOTH_ALUS(i32, (a << 5 >> 20) + i8(b >> 8) * i16(c));
  SAME_ON_BOTH_ALUS(i64, (a << 40 >> 40) + i8(b) + i16(c));
}

template <class T> void any_float() {
  SAME(T, a + b - c);
  SAME(T, -a * std::fabs(b) + c);
  SAME(T, a / b);
  SAME(T, std::fma(a, -b, c));
  SAME(T, std::sqrt(a));
  SAME(T, std::floor(a) + std::ceil(b) * std::trunc(c));
  SAME(T, std::rint(a) - std::round(b));
  SAME(T, std::copysign(a, b));
  SAME(T, std::fmod(a, b));
  SAME(T, std::ldexp(a, std::fabs(b) < 300 ? int(b) : 0));
  SAME(T, std::logb(a));
  SAME(T, (a < b) + 2 * (a <= c) + 4 * !(b > c) + 8 * !(b >= a) + 16 * (a == c) + 32 * (b != c));
  SAME(T, std::isnan(a) + 2 * std::isinf(b) + 4 * __builtin_isnormal(c) + 8 * std::signbit(a) +
              16 * std::isfinite(c));
  SAME(T, std::fabs(a) < 2e9 ? i32(a) : a > 0 && a < 4e9 ? u32(a) : 0);
  SAME(T, std::fabs(a) < 9e18 ? i64(a) : 0);
  NEAR(T, 0.1, std::fmin(a, std::fmax(b, c)));
  NEAR(T, 0.1, std::fmin(std::fmax(a * b, T(0)), T(1)));
}

SCENARIO(floats) {
  any_float<float>();
  any_float<double>();
  SAME(double, float(a));
  SAME(float, f16(a));
}

template <class T> void math_library() {
  NEAR(T, 4, std::exp(a));
  NEAR(T, 4, std::log(a));
  NEAR(T, 4, std::sin(a));
  NEAR(T, 4, std::cos(a));
  NEAR(T, 4, std::pow(a, b));
  NEAR(T, 4, std::atan2(a, b));
  NEAR(T, 4, std::tanh(a));
  NEAR(T, 4, std::cbrt(a));
  NEAR(T, 4, std::erf(a));
  NEAR(T, 4, std::hypot(a, b));
}

SCENARIO(math_functions) {
  math_library<float>();
  math_library<double>();
}

template <class T> using Pair = T __attribute__((ext_vector_type(2)));

// Gives one of the two halves, which the compiler must first compute together.
template <class T> __host__ __device__ T either(Pair<T> pair, bool second) {
#ifdef __HIP_DEVICE_COMPILE__
  asm("" : "+v"(pair));
#endif
  return second ? pair.y : pair.x;
}

SCENARIO(halves) {
  SAME(f16, f16(f16(a + b) * -c));
  NEAR(f16, 1, f16(a / b));
  SAME(f16, __builtin_elementwise_fma(a, b, f16(1)));
  SAME(f16, (a < b) + 2 * (a >= c) + 4 * (b != c) + 8 * __builtin_isinf(a));
  SAME(f16, float(a) * float(b) + float(c));
  SAME(f16, __builtin_elementwise_floor(a));
  SAME(f16, either<f16>(Pair<f16>{a, b} * Pair<f16>{c, -a}, b > c));
  SAME(f16, either<f16>(Pair<f16>{a, b} - Pair<f16>{2, 2}, b > c));
  SAME(i16, either<i16>(Pair<i16>{a, b} * Pair<i16>{c, a} - Pair<i16>{3, 3}, b > c));
  SAME(i16, either<i16>(__builtin_elementwise_max(Pair<i16>{a, b}, Pair<i16>{c, a} >> 3), b > c));
  SAME(u16,
       either<u16>(__builtin_elementwise_add_sat(Pair<u16>{a, b}, Pair<u16>{c, a} << 2), b > c));
}

__host__ __device__ __noinline__ u32 fibonacci(u32 n) {
  return n < 2 ? n : fibonacci(n - 1) + 3 * fibonacci(n - 2);
}
__host__ __device__ __noinline__ u32 doubled(u32 value) { return 2 * value; }

template <class T, int size> __host__ __device__ u32 local_array(u32 a, u32 b, u32 c) {
  T values[size];
  for (int index = 0; index < size; ++index) values[index] = a * index + c;
  values[b % size] ^= c;
  return values[c % size] + values[a % size];
}

__host__ __device__ u32 collatz_steps(u32 value) {
  u32 steps = 0;
  for (u64 n = value % 1000 + 1; n != 1; ++steps) n = n % 2 ? 3 * n + 1 : n / 2;
  return steps;
}

SCENARIO(control_flow) {
  SAME_ON_BOTH_ALUS(u32, collatz_steps(a));
  SAME_ON_BOTH_ALUS(u32, (a & 1 ? fibonacci : doubled)(b % 9));
  SAME_ON_BOTH_ALUS(u32, local_array<u32, 16>(a, b, c));   // In registers, indexed.
  SAME_ON_BOTH_ALUS(u32, local_array<u32, 300>(a, b, c));  // In scratch memory.
  SAME(u32, local_array<i8, 301>(a, b, c));
  SAME(u32, local_array<u64, 150>(a, b, c));
}

// For encodings that C++ cannot be made to produce. The destination starts as `c`.
#define ASSEMBLY(text, ...)                                        \
  compare<u32>(                                                    \
      text,                                                        \
      [] __device__(u32 a, u32 b, u32 c) {                         \
        u32 result = c;                                            \
        asm(text : "+v"(result) : "v"(a), "v"(b), "v"(c) : "vcc"); \
        return result;                                             \
      },                                                           \
      [](u32 a, u32 b, u32 c) -> u32 { return __VA_ARGS__; })

// What only gfx950 has, and what its compiler therefore spells otherwise.
SCENARIO(newest_instructions) {
#ifdef ON_GFX950
  ASSEMBLY("v_bitop3_b32 %0, %1, %2, %3 bitop3:0x9c", (a & ~c) ^ b);
  ASSEMBLY("v_bitop3_b16 %0, %1, %2, %3 bitop3:0x78 op_sel:[1,0,0,1]", u16(c) | ((a >> 16) ^ (b & c)) << 16);
  ASSEMBLY("v_ashr_pk_u8_i32 %0, %1, %2, 3", (c & 0xffff0000) | std::clamp(i32(a) >> 3, 0, 255) | std::clamp(i32(b) >> 3, 0, 255) << 8);
  SAME(float, float(__bf16(a)) - float(__bf16(b)));
  SAME(float, either<f16>(__builtin_convertvector(Pair<float>{a, b}, Pair<f16>), c > 0));
  compare<float>("minimum", [] __device__(float a, float b, float) { return __builtin_elementwise_minimum(a, b); },
      [](float a, float b, float) { return a != a || b != b ? NAN : std::min(a, b); }, 0.1);
#endif
  SAME(u16, u16((a & b) ^ ~c));
}

SCENARIO(modifiers) {
#ifdef ON_GFX9
  ASSEMBLY("v_add_u32_sdwa %0, %1, sext(%2) dst_sel:DWORD src0_sel:BYTE_2 src1_sel:WORD_1",
           u8(a >> 16) + i16(b >> 16));
  ASSEMBLY("v_add_u32_sdwa %0, %1, %2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE",
           (c & 0xffff00ff) | u8(a + b) << 8);
  ASSEMBLY("v_add_u32_sdwa %0, %1, %2 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", i8(a + b) * 256);
  ASSEMBLY("v_add_u32_sdwa %0, %1, 7 dst_sel:WORD_1 dst_unused:UNUSED_PAD", (a + 7) << 16);
  ASSEMBLY(
      "v_cmp_lt_u32_sdwa vcc, %1, %2 src0_sel:BYTE_0 src1_sel:BYTE_3\n v_cndmask_b32 %0, %1, %2, "
      "vcc",
      u8(a) < b >> 24 ? b : a);
  ASSEMBLY("v_cmp_lt_u32 vcc, %3, %1\n v_cndmask_b32 %0, -%1, |%2|, vcc",
           c < a ? b & 0x7fffffff : a ^ 0x80000000);
#else
  ASSEMBLY("v_cmp_lt_u32 vcc_lo, %3, %1\n v_cndmask_b32 %0, -%1, |%2|, vcc_lo",
           c < a ? b & 0x7fffffff : a ^ 0x80000000);
#endif
  ASSEMBLY("v_mad_u16 %0, %1, %2, %3 op_sel:[1,0,1,1]", u16(c) | ((a >> 16) * u16(b) + (c >> 16))
                                                                     << 16);
  ASSEMBLY("v_pk_sub_u16 %0, %1, %2 op_sel:[1,0] op_sel_hi:[0,1]",
           u16((a >> 16) - b) | (a - (b >> 16)) << 16);
  ASSEMBLY("v_perm_b32 %0, %1, %2, %3", [&] {
    u32 result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      const u8 bytes[] = {u8(b),
                          u8(b >> 8),
                          u8(b >> 16),
                          u8(b >> 24),
                          u8(a),
                          u8(a >> 8),
                          u8(a >> 16),
                          u8(a >> 24),
                          u8(i16(b) >> 15),
                          u8(i32(b) >> 31),
                          u8(i16(a) >> 15),
                          u8(i32(a) >> 31),
                          0,
                          0xff};
      result |= bytes[std::min<u8>(c >> shift, 13)] << shift;
    }
    return result;
  }());
}
