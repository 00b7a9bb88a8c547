#include "isa/scalar.h"

#include "isa/bits.h"

namespace device {
namespace {

template <class T> T set_if_nonzero(T value, u32 &scc) {
  scc = value != 0;
  return value;
}

u64 set_if_carried(u64 value, u32 &scc) {
  scc = value >> 32 != 0;
  return value;
}

u64 set_if_overflowed(i64 value, u32 &scc) {
  scc = value != i32(value);
  return value;
}

template <class T> T scalar_bit_field(T value, u32 control) {
  constexpr u32 size = 8 * sizeof(T);
  const u32 offset = control % size;
  const u32 width = field(control, 16, 7);
  return offset + width >= size ? value >> offset : bit_field(value, offset, width);
}

// Operands arrive zero-extended, and a 32-bit result is cut to size when it is written.
#define SCALAR(expression)                                                               \
  []([[maybe_unused]] u64 a, [[maybe_unused]] u64 b, [[maybe_unused]] u32 &scc) -> u64 { \
    return expression;                                                                   \
  }
#define LOGIC_32(expression) SCALAR(set_if_nonzero<u32>(expression, scc))
#define LOGIC_64(expression) SCALAR(set_if_nonzero<u64>(expression, scc))

constexpr Type none = Type::none, b32 = Type::b32, b64 = Type::b64, s64 = Type::i64;

constexpr ScalarOperation scalar_table[] = {
    {"s_add_u32", b32, b32, b32, SCALAR(set_if_carried(a + b, scc))},
    {"s_sub_u32", b32, b32, b32, SCALAR(set_if_carried(a - b, scc))},
    {"s_add_i32", b32, b32, b32, SCALAR(set_if_overflowed(i64(i32(a)) + i32(b), scc))},
    {"s_sub_i32", b32, b32, b32, SCALAR(set_if_overflowed(i64(i32(a)) - i32(b), scc))},
    {"s_addc_u32", b32, b32, b32, SCALAR(set_if_carried(a + b + scc, scc))},
    {"s_subb_u32", b32, b32, b32, SCALAR(set_if_carried(a - b - scc, scc))},
    {"s_min_i32", b32, b32, b32, SCALAR((scc = i32(a) < i32(b)) ? a : b)},
    {"s_min_u32", b32, b32, b32, SCALAR((scc = a < b) ? a : b)},
    {"s_max_i32", b32, b32, b32, SCALAR((scc = i32(a) > i32(b)) ? a : b)},
    {"s_max_u32", b32, b32, b32, SCALAR((scc = a > b) ? a : b)},
    {"s_cselect_b32", b32, b32, b32, SCALAR(scc ? a : b)},
    {"s_cselect_b64", b64, b64, b64, SCALAR(scc ? a : b)},
    {"s_and_b32", b32, b32, b32, LOGIC_32(a & b)},
    {"s_and_b64", b64, b64, b64, LOGIC_64(a & b)},
    {"s_or_b32", b32, b32, b32, LOGIC_32(a | b)},
    {"s_or_b64", b64, b64, b64, LOGIC_64(a | b)},
    {"s_xor_b32", b32, b32, b32, LOGIC_32(a ^ b)},
    {"s_xor_b64", b64, b64, b64, LOGIC_64(a ^ b)},
    {"s_andn2_b32", b32, b32, b32, LOGIC_32(a & ~b)},
    {"s_andn2_b64", b64, b64, b64, LOGIC_64(a & ~b)},
    {"s_orn2_b32", b32, b32, b32, LOGIC_32(a | ~b)},
    {"s_orn2_b64", b64, b64, b64, LOGIC_64(a | ~b)},
    {"s_nand_b32", b32, b32, b32, LOGIC_32(~(a & b))},
    {"s_nand_b64", b64, b64, b64, LOGIC_64(~(a & b))},
    {"s_nor_b32", b32, b32, b32, LOGIC_32(~(a | b))},
    {"s_nor_b64", b64, b64, b64, LOGIC_64(~(a | b))},
    {"s_xnor_b32", b32, b32, b32, LOGIC_32(~(a ^ b))},
    {"s_xnor_b64", b64, b64, b64, LOGIC_64(~(a ^ b))},
    {"s_lshl_b32", b32, b32, b32, LOGIC_32(a << (b & 31))},
    {"s_lshl_b64", b64, b64, b32, LOGIC_64(a << (b & 63))},
    {"s_lshr_b32", b32, b32, b32, LOGIC_32(a >> (b & 31))},
    {"s_lshr_b64", b64, b64, b32, LOGIC_64(a >> (b & 63))},
    {"s_ashr_i32", b32, b32, b32, LOGIC_32(i32(a) >> (b & 31))},
    {"s_ashr_i64", b64, s64, b32, LOGIC_64(i64(a) >> (b & 63))},
    {"s_bfm_b32", b32, b32, b32, SCALAR(low_bits<u32>(a & 31) << (b & 31))},
    {"s_bfm_b64", b64, b32, b32, SCALAR(low_bits<u64>(a & 63) << (b & 63))},
    {"s_mul_i32", b32, b32, b32, SCALAR(a * b)},
    {"s_bfe_u32", b32, b32, b32, LOGIC_32(scalar_bit_field<u32>(a, b))},
    {"s_bfe_i32", b32, b32, b32, LOGIC_32(scalar_bit_field<i32>(a, b))},
    {"s_bfe_u64", b64, b64, b32, LOGIC_64(scalar_bit_field<u64>(a, b))},
    {"s_bfe_i64", b64, s64, b32, LOGIC_64(scalar_bit_field<i64>(a, b))},
    {"s_absdiff_i32", b32, b32, b32, LOGIC_32(i32(a - b) < 0 ? b - a : a - b)},
    {"s_mul_hi_u32", b32, b32, b32, SCALAR(a * b >> 32)},
    {"s_mul_hi_i32", b32, b32, b32, SCALAR(i64(i32(a)) * i32(b) >> 32)},
    {"s_lshl1_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 1) + b, scc))},
    {"s_lshl2_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 2) + b, scc))},
    {"s_lshl3_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 3) + b, scc))},
    {"s_lshl4_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 4) + b, scc))},
    {"s_pack_ll_b32_b16", b32, b32, b32, SCALAR(pack_halves(a, b))},
    {"s_pack_lh_b32_b16", b32, b32, b32, SCALAR(pack_halves(a, b >> 16))},
    {"s_pack_hh_b32_b16", b32, b32, b32, SCALAR(pack_halves(a >> 16, b >> 16))},
    {"s_pack_hl_b32_b16", b32, b32, b32, SCALAR(pack_halves(a >> 16, b))},
    {"s_add_u64", b64, b64, b64, SCALAR(a + b)},
    {"s_sub_u64", b64, b64, b64, SCALAR(a - b)},
    {"s_mul_u64", b64, b64, b64, SCALAR(a * b)},
    {"s_andn1_b32", b32, b32, b32, LOGIC_32(~a & b)},
    {"s_andn1_b64", b64, b64, b64, LOGIC_64(~a & b)},
    {"s_orn1_b32", b32, b32, b32, LOGIC_32(~a | b)},
    {"s_orn1_b64", b64, b64, b64, LOGIC_64(~a | b)},

    // These have one source. Where there is a `b`, it is the destination's old value.
    {"s_mov_b32", b32, b32, none, SCALAR(a)},
    {"s_mov_b64", b64, b64, none, SCALAR(a)},
    {"s_cmov_b32", b32, b32, b32, SCALAR(scc ? a : b)},
    {"s_cmov_b64", b64, b64, b64, SCALAR(scc ? a : b)},
    {"s_not_b32", b32, b32, none, LOGIC_32(~a)},
    {"s_not_b64", b64, b64, none, LOGIC_64(~a)},
    {"s_brev_b32", b32, b32, none, SCALAR(__builtin_bitreverse32(a))},
    {"s_brev_b64", b64, b64, none, SCALAR(__builtin_bitreverse64(a))},
    {"s_bcnt0_i32_b32", b32, b32, none, LOGIC_32(32 - std::popcount(a))},
    {"s_bcnt0_i32_b64", b32, b64, none, LOGIC_32(64 - std::popcount(a))},
    {"s_bcnt1_i32_b32", b32, b32, none, LOGIC_32(std::popcount(a))},
    {"s_bcnt1_i32_b64", b32, b64, none, LOGIC_32(std::popcount(a))},
    {"s_ff0_i32_b32", b32, b32, none, SCALAR(lowest_one<u32>(~a))},
    {"s_ff0_i32_b64", b32, b64, none, SCALAR(lowest_one<u64>(~a))},
    {"s_ff1_i32_b32", b32, b32, none, SCALAR(lowest_one<u32>(a))},
    {"s_ff1_i32_b64", b32, b64, none, SCALAR(lowest_one<u64>(a))},
    {"s_flbit_i32_b32", b32, b32, none, SCALAR(leading_zeros<u32>(a))},
    {"s_flbit_i32_b64", b32, b64, none, SCALAR(leading_zeros<u64>(a))},
    {"s_flbit_i32", b32, b32, none, SCALAR(leading_zeros<u32>(i32(a) < 0 ? ~a : a))},
    {"s_flbit_i32_i64", b32, s64, none, SCALAR(leading_zeros<u64>(i64(a) < 0 ? ~a : a))},
    {"s_sext_i32_i8", b32, b32, none, SCALAR(i8(a))},
    {"s_sext_i32_i16", b32, b32, none, SCALAR(i16(a))},
    {"s_bitset0_b32", b32, b32, b32, SCALAR(b & ~(u64{1} << (a & 31)))},
    {"s_bitset0_b64", b64, b32, b64, SCALAR(b & ~(u64{1} << (a & 63)))},
    {"s_bitset1_b32", b32, b32, b32, SCALAR(b | u64{1} << (a & 31))},
    {"s_bitset1_b64", b64, b32, b64, SCALAR(b | u64{1} << (a & 63))},
    {"s_abs_i32", b32, b32, none, LOGIC_32(i32(a) < 0 ? -a : a)},

    {"s_cmp_eq_i32", none, b32, b32, SCALAR(scc = a == b)},
    {"s_cmp_lg_i32", none, b32, b32, SCALAR(scc = a != b)},
    {"s_cmp_gt_i32", none, b32, b32, SCALAR(scc = i32(a) > i32(b))},
    {"s_cmp_ge_i32", none, b32, b32, SCALAR(scc = i32(a) >= i32(b))},
    {"s_cmp_lt_i32", none, b32, b32, SCALAR(scc = i32(a) < i32(b))},
    {"s_cmp_le_i32", none, b32, b32, SCALAR(scc = i32(a) <= i32(b))},
    {"s_cmp_eq_u32", none, b32, b32, SCALAR(scc = a == b)},
    {"s_cmp_lg_u32", none, b32, b32, SCALAR(scc = a != b)},
    {"s_cmp_gt_u32", none, b32, b32, SCALAR(scc = a > b)},
    {"s_cmp_ge_u32", none, b32, b32, SCALAR(scc = a >= b)},
    {"s_cmp_lt_u32", none, b32, b32, SCALAR(scc = a < b)},
    {"s_cmp_le_u32", none, b32, b32, SCALAR(scc = a <= b)},
    {"s_bitcmp0_b32", none, b32, b32, SCALAR(scc = !bit(a, b & 31))},
    {"s_bitcmp1_b32", none, b32, b32, SCALAR(scc = bit(a, b & 31))},
    {"s_bitcmp0_b64", none, b64, b32, SCALAR(scc = !bit(a, b & 63))},
    {"s_bitcmp1_b64", none, b64, b32, SCALAR(scc = bit(a, b & 63))},
    {"s_cmp_eq_u64", none, b64, b64, SCALAR(scc = a == b)},
    {"s_cmp_lg_u64", none, b64, b64, SCALAR(scc = a != b)},
};

template <Type result> const Instruction *run_scalar(Wave &wave, const Instruction &instruction) {
  const u64 value =
      instruction.scalar(read_scalar(wave, instruction.source[0]),
                         read_scalar(wave, instruction.source[1]), wave.scalar[scc_register]);
  if (result == b32) wave.scalar[instruction.destination] = value;
  if (result == b64) wave.set_pair(instruction.destination, value);
  return instruction.next;
}

template <class T> const Instruction *save_exec(Wave &wave, const Instruction &instruction) {
  const u64 source = read_scalar(wave, instruction.source[0]);
  const T exec = wave.pair(exec_register);
  poke(address_of(&wave.scalar[instruction.destination]), exec);
  poke(address_of(&wave.scalar[exec_register]),
       T(instruction.scalar(source, exec, wave.scalar[scc_register])));
  return instruction.next;
}

}  // namespace

const ScalarOperation *find_scalar_operation(std::string_view name) {
  return find_named(scalar_table, name);
}

Handler scalar_handler(Type result) {
  return result == b32 ? run_scalar<b32> : result == b64 ? run_scalar<b64> : run_scalar<none>;
}

Handler save_exec_handler(Type result) { return result == b32 ? save_exec<u32> : save_exec<u64>; }

}  // namespace device
