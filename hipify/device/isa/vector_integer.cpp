// Vector operations on integers and bits.
#include <algorithm>
#include <limits>

#include "isa/bits.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

using std::max;
using std::min;

template <class T> T saturated(i64 value) {
  return std::clamp<i64>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

template <class T> T median(T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }

u32 u24(u32 value) { return value & 0xffffff; }
i32 i24(u32 value) { return sign_extend(value, 24); }
u32 distance(u32 a, u32 b) { return max(a, b) - min(a, b); }

// A full adder's carry, taken at the top bit. Unlike a comparison, it vectorises well.
WithCarry<u32> add_with_carry(u32 a, u32 b, bool carry) {
  const u32 sum = a + b + carry;
  return {sum, i32((a & b) | ((a | b) & ~sum)) < 0};
}

WithCarry<u32> subtract_with_borrow(u32 a, u32 b, bool borrow) {
  const auto [difference, carry] = add_with_carry(a, ~b, !borrow);
  return {difference, !carry};
}

WithCarry<u64> wide_multiply_add(u32 a, u32 b, u64 c) {
  const u64 sum = u64{a} * b + c;
  return {sum, sum < c};
}

// The carry is bit 64 of the exact sum.
WithCarry<i64> wide_multiply_add(i32 a, i32 b, i64 c) {
  const i64 product = i64{a} * b;
  const i64 sum = u64(product) + u64(c);
  return {sum, ((product < 0) == (c < 0) ? c : sum) < 0};
}

template <int width> u32 sum_of_distances(u32 a, u32 b) {
  u32 sum = 0;
  for (int first = 0; first < 32; first += width)
    sum += distance(field(a, first, width), field(b, first, width));
  return sum;
}

template <class A, class B> u32 sum_of_products(u32 a, u32 b) {
  u32 sum = 0;
  for (int first = 0; first < 32; first += 8 * sizeof(A)) sum += u32(A(a >> first)) * B(b >> first);
  return sum;
}

u32 permute_bytes(u32 high, u32 low, u32 selectors) {
  const u64 bytes = u64{high} << 32 | low;
  u32 result = 0;
  for (int first = 0; first < 32; first += 8) {
    const u32 selector = field(selectors, first, 8);
    const u8 byte = selector < 8    ? bytes >> 8 * selector
                    : selector < 12 ? -bit(bytes, 16 * (selector - 8) + 15)
                                    : -(selector > 12);
    result |= u32{byte} << first;
  }
  return result;
}

u32 count_below(u32 mask, i32 lane) {
  return std::popcount(mask & u32(low_bits<u64>(std::clamp(lane, 0, 32))));
}

constexpr Result usual = Result::usual, halves = Result::keeps_half;

constexpr VectorOperation integer_table[] = {
    // Moves and bits.
    {"v_mov_b32", [](u32 a) { return a; }},
    {"v_mov_b64", [](u64 a) { return a; }},
    {"v_cndmask_b32", [](u32 a, u32 b, bool c) { return c ? b : a; }},
    {"v_lshrrev_b32", [](u32 a, u32 b) { return b >> (a & 31); }},
    {"v_ashrrev_i32", [](u32 a, i32 b) { return b >> (a & 31); }},
    {"v_lshlrev_b32", [](u32 a, u32 b) { return b << (a & 31); }},
    {"v_and_b32", [](u32 a, u32 b) { return a & b; }},
    {"v_or_b32", [](u32 a, u32 b) { return a | b; }},
    {"v_xor_b32", [](u32 a, u32 b) { return a ^ b; }},
    {"v_xnor_b32", [](u32 a, u32 b) { return ~(a ^ b); }},
    {"v_xor3_b32", [](u32 a, u32 b, u32 c) { return a ^ b ^ c; }},
    {"v_not_b32", [](u32 a) { return ~a; }},
    {"v_bfrev_b32", [](u32 a) { return __builtin_bitreverse32(a); }},
    {"v_ffbh_u32", [](u32 a) { return leading_zeros(a); }},
    {"v_ffbl_b32", [](u32 a) { return lowest_one(a); }},
    {"v_ffbh_i32", [](i32 a) { return leading_zeros<u32>(a < 0 ? ~a : a); }},
    {"v_bfe_u32", [](u32 a, u32 b, u32 c) { return bit_field(a, b & 31, c & 31); }},
    {"v_bfe_i32", [](i32 a, u32 b, u32 c) { return bit_field(a, b & 31, c & 31); }},
    {"v_bfi_b32", [](u32 a, u32 b, u32 c) { return (a & b) | (~a & c); }},
    {"v_alignbit_b32", [](u32 a, u32 b, u32 c) { return a << 1 << (~c & 31) | b >> (c & 31); }},
    {"v_alignbyte_b32", [](u32 a, u32 b, u32 c) { return u32((u64{a} << 32 | b) >> 8 * (c & 3)); }},
    {"v_perm_b32", [](u32 a, u32 b, u32 c) { return permute_bytes(a, b, c); }},
    {"v_lshl_or_b32", [](u32 a, u32 b, u32 c) { return a << (b & 31) | c; }},
    {"v_and_or_b32", [](u32 a, u32 b, u32 c) { return (a & b) | c; }},
    {"v_or3_b32", [](u32 a, u32 b, u32 c) { return a | b | c; }},
    {"v_bcnt_u32_b32", [](u32 a, u32 b) { return std::popcount(a) + b; }},
    {"v_mbcnt_lo_u32_b32",
     [](u32 a, u32 b, LaneNumber lane) { return count_below(a, lane.value) + b; }},
    {"v_mbcnt_hi_u32_b32",
     [](u32 a, u32 b, LaneNumber lane) { return count_below(a, lane.value - 32) + b; }},
    {"v_lshlrev_b64", [](u32 a, u64 b) { return b << (a & 63); }},
    {"v_lshrrev_b64", [](u32 a, u64 b) { return b >> (a & 63); }},
    {"v_ashrrev_i64", [](u32 a, i64 b) { return b >> (a & 63); }},
    {"v_bfm_b32", [](u32 a, u32 b) { return low_bits<u32>(a & 31) << (b & 31); }},

    // Addition.
    {"v_add_co_u32", [](u32 a, u32 b) { return add_with_carry(a, b, false); }},
    {"v_sub_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(a, b, false); }},
    {"v_subrev_co_u32", [](u32 a, u32 b) { return subtract_with_borrow(b, a, false); }},
    {"v_addc_co_u32", [](u32 a, u32 b, bool c) { return add_with_carry(a, b, c); }},
    {"v_subb_co_u32", [](u32 a, u32 b, bool c) { return subtract_with_borrow(a, b, c); }},
    {"v_subbrev_co_u32", [](u32 a, u32 b, bool c) { return subtract_with_borrow(b, a, c); }},
    {"v_add_u32", [](u32 a, u32 b) { return a + b; }, usual,
     [](u32 a, u32 b) { return a + min(b, ~a); }},
    {"v_sub_u32", [](u32 a, u32 b) { return a - b; }, usual,
     [](u32 a, u32 b) { return a - min(a, b); }},
    {"v_subrev_u32", [](u32 a, u32 b) { return b - a; }, usual,
     [](u32 a, u32 b) { return b - min(a, b); }},
    {"v_add_i32", [](u32 a, u32 b) { return a + b; }, usual,
     [](i32 a, i32 b) { return saturated<i32>(i64{a} + b); }},
    {"v_sub_i32", [](u32 a, u32 b) { return a - b; }, usual,
     [](i32 a, i32 b) { return saturated<i32>(i64{a} - b); }},
    {"v_xad_u32", [](u32 a, u32 b, u32 c) { return (a ^ b) + c; }},
    {"v_lshl_add_u32", [](u32 a, u32 b, u32 c) { return (a << (b & 31)) + c; }},
    {"v_lshl_add_u64", [](u64 a, u32 b, u64 c) { return (a << (b & 7)) + c; }},
    {"v_add_lshl_u32", [](u32 a, u32 b, u32 c) { return (a + b) << (c & 31); }},
    {"v_add3_u32", [](u32 a, u32 b, u32 c) { return a + b + c; }},
    {"v_sad_u8", [](u32 a, u32 b, u32 c) { return sum_of_distances<8>(a, b) + c; }},
    {"v_sad_u16", [](u32 a, u32 b, u32 c) { return sum_of_distances<16>(a, b) + c; }},
    {"v_sad_u32", [](u32 a, u32 b, u32 c) { return distance(a, b) + c; }},

    // Multiplication.
    {"v_mul_i32_i24", [](u32 a, u32 b) { return u32(i24(a)) * u32(i24(b)); }},
    {"v_mul_hi_i32_i24", [](u32 a, u32 b) { return i32(i64{i24(a)} * i24(b) >> 32); }},
    {"v_mul_u32_u24", [](u32 a, u32 b) { return u24(a) * u24(b); }},
    {"v_mul_hi_u32_u24", [](u32 a, u32 b) { return u32(u64{u24(a)} * u24(b) >> 32); }},
    {"v_mad_i32_i24", [](u32 a, u32 b, u32 c) { return u32(i24(a)) * u32(i24(b)) + c; }},
    {"v_mad_u32_u24", [](u32 a, u32 b, u32 c) { return u24(a) * u24(b) + c; }},
    {"v_mad_u64_u32", [](u32 a, u32 b, u64 c) { return wide_multiply_add(a, b, c); }},
    {"v_mad_i64_i32", [](i32 a, i32 b, i64 c) { return wide_multiply_add(a, b, c); }},
    {"v_mad_u32_u16", [](u16 a, u16 b, u32 c) { return u32{a} * b + c; }, halves},
    {"v_mad_i32_i16", [](i16 a, i16 b, u32 c) { return u32(a * b) + c; }, halves},
    {"v_mul_lo_u32", [](u32 a, u32 b) { return a * b; }},
    {"v_mul_hi_u32", [](u32 a, u32 b) { return u32(u64{a} * b >> 32); }},
    {"v_mul_hi_i32", [](i32 a, i32 b) { return i32(i64{a} * b >> 32); }},
    {"v_dot4_i32_i8", [](u32 a, u32 b, u32 c) { return sum_of_products<i8, i8>(a, b) + c; }},
    {"v_dot4_u32_u8", [](u32 a, u32 b, u32 c) { return sum_of_products<u8, u8>(a, b) + c; }},
    {"v_dot4_i32_i8_u8", [](u32 a, u32 b, u32 c) { return sum_of_products<i8, u8>(a, b) + c; }},
    {"v_dot4_i32_u8_i8", [](u32 a, u32 b, u32 c) { return sum_of_products<u8, i8>(a, b) + c; }},
    {"v_dot4c_i32_i8", [](u32 a, u32 b, u32 c) { return sum_of_products<i8, i8>(a, b) + c; },
     Result::accumulates},
    {"v_dot2_i32_i16", [](u32 a, u32 b, u32 c) { return sum_of_products<i16, i16>(a, b) + c; }},
    {"v_dot2_u32_u16", [](u32 a, u32 b, u32 c) { return sum_of_products<u16, u16>(a, b) + c; }},
    {"v_dot2c_i32_i16", [](u32 a, u32 b, u32 c) { return sum_of_products<i16, i16>(a, b) + c; },
     Result::accumulates},

    // Order.
    {"v_min_i32", [](i32 a, i32 b) { return min(a, b); }},
    {"v_max_i32", [](i32 a, i32 b) { return max(a, b); }},
    {"v_min_u32", [](u32 a, u32 b) { return min(a, b); }},
    {"v_max_u32", [](u32 a, u32 b) { return max(a, b); }},
    {"v_min3_i32", [](i32 a, i32 b, i32 c) { return min(min(a, b), c); }},
    {"v_min3_u32", [](u32 a, u32 b, u32 c) { return min(min(a, b), c); }},
    {"v_max3_i32", [](i32 a, i32 b, i32 c) { return max(max(a, b), c); }},
    {"v_max3_u32", [](u32 a, u32 b, u32 c) { return max(max(a, b), c); }},
    {"v_med3_i32", [](i32 a, i32 b, i32 c) { return median(a, b, c); }},
    {"v_med3_u32", [](u32 a, u32 b, u32 c) { return median(a, b, c); }},
    {"v_minmax_i32", [](i32 a, i32 b, i32 c) { return max(min(a, b), c); }},
    {"v_minmax_u32", [](u32 a, u32 b, u32 c) { return max(min(a, b), c); }},
    {"v_maxmin_i32", [](i32 a, i32 b, i32 c) { return min(max(a, b), c); }},
    {"v_maxmin_u32", [](u32 a, u32 b, u32 c) { return min(max(a, b), c); }},

    // Sixteen bits.
    {"v_mov_b16", [](u16 a) { return a; }},
    {"v_cndmask_b16", [](u16 a, u16 b, bool c) { return c ? b : a; }},
    {"v_not_b16", [](u16 a) { return u16(~a); }},
    {"v_and_b16", [](u16 a, u16 b) { return u16(a & b); }},
    {"v_or_b16", [](u16 a, u16 b) { return u16(a | b); }},
    {"v_xor_b16", [](u16 a, u16 b) { return u16(a ^ b); }},
    {"v_add_u16", [](u16 a, u16 b) { return u16(a + b); }, usual,
     [](u16 a, u16 b) { return saturated<u16>(a + b); }},
    {"v_sub_u16", [](u16 a, u16 b) { return u16(a - b); }, usual,
     [](u16 a, u16 b) { return saturated<u16>(a - b); }},
    {"v_subrev_u16", [](u16 a, u16 b) { return u16(b - a); }, usual,
     [](u16 a, u16 b) { return saturated<u16>(b - a); }},
    {"v_add_i16", [](i16 a, i16 b) { return i16(a + b); }, halves,
     [](i16 a, i16 b) { return saturated<i16>(a + b); }},
    {"v_sub_i16", [](i16 a, i16 b) { return i16(a - b); }, halves,
     [](i16 a, i16 b) { return saturated<i16>(a - b); }},
    {"v_mul_lo_u16", [](u16 a, u16 b) { return u16(u32{a} * b); }},
    {"v_lshlrev_b16", [](u16 a, u16 b) { return u16(b << (a & 15)); }},
    {"v_lshrrev_b16", [](u16 a, u16 b) { return u16(b >> (a & 15)); }},
    {"v_ashrrev_i16", [](u16 a, i16 b) { return i16(b >> (a & 15)); }},
    {"v_max_u16", [](u16 a, u16 b) { return max(a, b); }},
    {"v_max_i16", [](i16 a, i16 b) { return max(a, b); }},
    {"v_min_u16", [](u16 a, u16 b) { return min(a, b); }},
    {"v_min_i16", [](i16 a, i16 b) { return min(a, b); }},
    {"v_mad_legacy_u16", [](u16 a, u16 b, u16 c) { return u16(u32{a} * b + c); }},
    {"v_mad_legacy_i16", [](i16 a, i16 b, i16 c) { return i16(a * b + c); }},
    {"v_mad_u16", [](u16 a, u16 b, u16 c) { return u16(u32{a} * b + c); }, halves},
    {"v_mad_i16", [](i16 a, i16 b, i16 c) { return i16(a * b + c); }, halves},
    {"v_min3_i16", [](i16 a, i16 b, i16 c) { return min(min(a, b), c); }, halves},
    {"v_min3_u16", [](u16 a, u16 b, u16 c) { return min(min(a, b), c); }, halves},
    {"v_max3_i16", [](i16 a, i16 b, i16 c) { return max(max(a, b), c); }, halves},
    {"v_max3_u16", [](u16 a, u16 b, u16 c) { return max(max(a, b), c); }, halves},
    {"v_med3_i16", [](i16 a, i16 b, i16 c) { return median(a, b, c); }, halves},
    {"v_med3_u16", [](u16 a, u16 b, u16 c) { return median(a, b, c); }, halves},
    {"v_cvt_pk_u16_u32",
     [](u32 a, u32 b) { return pack_halves(saturated<u16>(a), saturated<u16>(b)); }},
    {"v_cvt_pk_i16_i32",
     [](i32 a, i32 b) { return pack_halves(saturated<i16>(a), saturated<i16>(b)); }},
};

}  // namespace

std::span<const VectorOperation> integer_operations() { return integer_table; }

}  // namespace device
