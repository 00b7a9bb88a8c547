// The scalar ALU.
#include <algorithm>
#include <span>

#include "isa/bits.h"
#include "isa/decoder.h"

namespace device {
namespace {

struct ScalarOperation {
  u32 opcode;
  const char *name;
  Type result, a, b;
  ScalarFunction compute;
};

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

constexpr ScalarOperation sop2_operations[] = {
    {0, "s_add_u32", b32, b32, b32, SCALAR(set_if_carried(a + b, scc))},
    {1, "s_sub_u32", b32, b32, b32, SCALAR(set_if_carried(a - b, scc))},
    {2, "s_add_i32", b32, b32, b32, SCALAR(set_if_overflowed(i64(i32(a)) + i32(b), scc))},
    {3, "s_sub_i32", b32, b32, b32, SCALAR(set_if_overflowed(i64(i32(a)) - i32(b), scc))},
    {4, "s_addc_u32", b32, b32, b32, SCALAR(set_if_carried(a + b + scc, scc))},
    {5, "s_subb_u32", b32, b32, b32, SCALAR(set_if_carried(a - b - scc, scc))},
    {6, "s_min_i32", b32, b32, b32, SCALAR((scc = i32(a) < i32(b)) ? a : b)},
    {7, "s_min_u32", b32, b32, b32, SCALAR((scc = a < b) ? a : b)},
    {8, "s_max_i32", b32, b32, b32, SCALAR((scc = i32(a) > i32(b)) ? a : b)},
    {9, "s_max_u32", b32, b32, b32, SCALAR((scc = a > b) ? a : b)},
    {10, "s_cselect_b32", b32, b32, b32, SCALAR(scc ? a : b)},
    {11, "s_cselect_b64", b64, b64, b64, SCALAR(scc ? a : b)},
    {12, "s_and_b32", b32, b32, b32, LOGIC_32(a & b)},
    {13, "s_and_b64", b64, b64, b64, LOGIC_64(a & b)},
    {14, "s_or_b32", b32, b32, b32, LOGIC_32(a | b)},
    {15, "s_or_b64", b64, b64, b64, LOGIC_64(a | b)},
    {16, "s_xor_b32", b32, b32, b32, LOGIC_32(a ^ b)},
    {17, "s_xor_b64", b64, b64, b64, LOGIC_64(a ^ b)},
    {18, "s_andn2_b32", b32, b32, b32, LOGIC_32(a & ~b)},
    {19, "s_andn2_b64", b64, b64, b64, LOGIC_64(a & ~b)},
    {20, "s_orn2_b32", b32, b32, b32, LOGIC_32(a | ~b)},
    {21, "s_orn2_b64", b64, b64, b64, LOGIC_64(a | ~b)},
    {22, "s_nand_b32", b32, b32, b32, LOGIC_32(~(a & b))},
    {23, "s_nand_b64", b64, b64, b64, LOGIC_64(~(a & b))},
    {24, "s_nor_b32", b32, b32, b32, LOGIC_32(~(a | b))},
    {25, "s_nor_b64", b64, b64, b64, LOGIC_64(~(a | b))},
    {26, "s_xnor_b32", b32, b32, b32, LOGIC_32(~(a ^ b))},
    {27, "s_xnor_b64", b64, b64, b64, LOGIC_64(~(a ^ b))},
    {28, "s_lshl_b32", b32, b32, b32, LOGIC_32(a << (b & 31))},
    {29, "s_lshl_b64", b64, b64, b32, LOGIC_64(a << (b & 63))},
    {30, "s_lshr_b32", b32, b32, b32, LOGIC_32(a >> (b & 31))},
    {31, "s_lshr_b64", b64, b64, b32, LOGIC_64(a >> (b & 63))},
    {32, "s_ashr_i32", b32, b32, b32, LOGIC_32(i32(a) >> (b & 31))},
    {33, "s_ashr_i64", b64, s64, b32, LOGIC_64(i64(a) >> (b & 63))},
    {34, "s_bfm_b32", b32, b32, b32, SCALAR(low_bits<u32>(a & 31) << (b & 31))},
    {35, "s_bfm_b64", b64, b32, b32, SCALAR(low_bits<u64>(a & 63) << (b & 63))},
    {36, "s_mul_i32", b32, b32, b32, SCALAR(a * b)},
    {37, "s_bfe_u32", b32, b32, b32, LOGIC_32(scalar_bit_field<u32>(a, b))},
    {38, "s_bfe_i32", b32, b32, b32, LOGIC_32(scalar_bit_field<i32>(a, b))},
    {39, "s_bfe_u64", b64, b64, b32, LOGIC_64(scalar_bit_field<u64>(a, b))},
    {40, "s_bfe_i64", b64, s64, b32, LOGIC_64(scalar_bit_field<i64>(a, b))},
    {42, "s_absdiff_i32", b32, b32, b32, LOGIC_32(i32(a - b) < 0 ? b - a : a - b)},
    {44, "s_mul_hi_u32", b32, b32, b32, SCALAR(a * b >> 32)},
    {45, "s_mul_hi_i32", b32, b32, b32, SCALAR(i64(i32(a)) * i32(b) >> 32)},
    {46, "s_lshl1_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 1) + b, scc))},
    {47, "s_lshl2_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 2) + b, scc))},
    {48, "s_lshl3_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 3) + b, scc))},
    {49, "s_lshl4_add_u32", b32, b32, b32, SCALAR(set_if_carried((a << 4) + b, scc))},
    {50, "s_pack_ll_b32_b16", b32, b32, b32, SCALAR(pack_halves(a, b))},
    {51, "s_pack_lh_b32_b16", b32, b32, b32, SCALAR(pack_halves(a, b >> 16))},
    {52, "s_pack_hh_b32_b16", b32, b32, b32, SCALAR(pack_halves(a >> 16, b >> 16))},
};

// Here `b` is the destination's old value.
constexpr ScalarOperation sop1_operations[] = {
    {0, "s_mov_b32", b32, b32, none, SCALAR(a)},
    {1, "s_mov_b64", b64, b64, none, SCALAR(a)},
    {2, "s_cmov_b32", b32, b32, b32, SCALAR(scc ? a : b)},
    {3, "s_cmov_b64", b64, b64, b64, SCALAR(scc ? a : b)},
    {4, "s_not_b32", b32, b32, none, LOGIC_32(~a)},
    {5, "s_not_b64", b64, b64, none, LOGIC_64(~a)},
    {8, "s_brev_b32", b32, b32, none, SCALAR(__builtin_bitreverse32(a))},
    {9, "s_brev_b64", b64, b64, none, SCALAR(__builtin_bitreverse64(a))},
    {10, "s_bcnt0_i32_b32", b32, b32, none, LOGIC_32(32 - std::popcount(a))},
    {11, "s_bcnt0_i32_b64", b32, b64, none, LOGIC_32(64 - std::popcount(a))},
    {12, "s_bcnt1_i32_b32", b32, b32, none, LOGIC_32(std::popcount(a))},
    {13, "s_bcnt1_i32_b64", b32, b64, none, LOGIC_32(std::popcount(a))},
    {14, "s_ff0_i32_b32", b32, b32, none, SCALAR(lowest_one<u32>(~a))},
    {15, "s_ff0_i32_b64", b32, b64, none, SCALAR(lowest_one<u64>(~a))},
    {16, "s_ff1_i32_b32", b32, b32, none, SCALAR(lowest_one<u32>(a))},
    {17, "s_ff1_i32_b64", b32, b64, none, SCALAR(lowest_one<u64>(a))},
    {18, "s_flbit_i32_b32", b32, b32, none, SCALAR(leading_zeros<u32>(a))},
    {19, "s_flbit_i32_b64", b32, b64, none, SCALAR(leading_zeros<u64>(a))},
    {20, "s_flbit_i32", b32, b32, none, SCALAR(leading_zeros<u32>(i32(a) < 0 ? ~a : a))},
    {21, "s_flbit_i32_i64", b32, s64, none, SCALAR(leading_zeros<u64>(i64(a) < 0 ? ~a : a))},
    {22, "s_sext_i32_i8", b32, b32, none, SCALAR(i8(a))},
    {23, "s_sext_i32_i16", b32, b32, none, SCALAR(i16(a))},
    {24, "s_bitset0_b32", b32, b32, b32, SCALAR(b & ~(u64{1} << (a & 31)))},
    {25, "s_bitset0_b64", b64, b32, b64, SCALAR(b & ~(u64{1} << (a & 63)))},
    {26, "s_bitset1_b32", b32, b32, b32, SCALAR(b | u64{1} << (a & 31))},
    {27, "s_bitset1_b64", b64, b32, b64, SCALAR(b | u64{1} << (a & 63))},
    {48, "s_abs_i32", b32, b32, none, LOGIC_32(i32(a) < 0 ? -a : a)},
};

// Here `b` is EXEC, which takes the result.
constexpr ScalarOperation save_exec_operations[] = {
    {32, "s_and_saveexec_b64", b64, b64, b64, LOGIC_64(a & b)},
    {33, "s_or_saveexec_b64", b64, b64, b64, LOGIC_64(a | b)},
    {34, "s_xor_saveexec_b64", b64, b64, b64, LOGIC_64(a ^ b)},
    {35, "s_andn2_saveexec_b64", b64, b64, b64, LOGIC_64(a & ~b)},
    {36, "s_orn2_saveexec_b64", b64, b64, b64, LOGIC_64(a | ~b)},
    {37, "s_nand_saveexec_b64", b64, b64, b64, LOGIC_64(~(a & b))},
    {38, "s_nor_saveexec_b64", b64, b64, b64, LOGIC_64(~(a | b))},
    {39, "s_xnor_saveexec_b64", b64, b64, b64, LOGIC_64(~(a ^ b))},
    {51, "s_andn1_saveexec_b64", b64, b64, b64, LOGIC_64(~a & b)},
    {52, "s_orn1_saveexec_b64", b64, b64, b64, LOGIC_64(~a | b)},
};

constexpr ScalarOperation sopc_operations[] = {
    {0, "s_cmp_eq_i32", none, b32, b32, SCALAR(scc = a == b)},
    {1, "s_cmp_lg_i32", none, b32, b32, SCALAR(scc = a != b)},
    {2, "s_cmp_gt_i32", none, b32, b32, SCALAR(scc = i32(a) > i32(b))},
    {3, "s_cmp_ge_i32", none, b32, b32, SCALAR(scc = i32(a) >= i32(b))},
    {4, "s_cmp_lt_i32", none, b32, b32, SCALAR(scc = i32(a) < i32(b))},
    {5, "s_cmp_le_i32", none, b32, b32, SCALAR(scc = i32(a) <= i32(b))},
    {6, "s_cmp_eq_u32", none, b32, b32, SCALAR(scc = a == b)},
    {7, "s_cmp_lg_u32", none, b32, b32, SCALAR(scc = a != b)},
    {8, "s_cmp_gt_u32", none, b32, b32, SCALAR(scc = a > b)},
    {9, "s_cmp_ge_u32", none, b32, b32, SCALAR(scc = a >= b)},
    {10, "s_cmp_lt_u32", none, b32, b32, SCALAR(scc = a < b)},
    {11, "s_cmp_le_u32", none, b32, b32, SCALAR(scc = a <= b)},
    {12, "s_bitcmp0_b32", none, b32, b32, SCALAR(scc = !bit(a, b & 31))},
    {13, "s_bitcmp1_b32", none, b32, b32, SCALAR(scc = bit(a, b & 31))},
    {14, "s_bitcmp0_b64", none, b64, b32, SCALAR(scc = !bit(a, b & 63))},
    {15, "s_bitcmp1_b64", none, b64, b32, SCALAR(scc = bit(a, b & 63))},
    {18, "s_cmp_eq_u64", none, b64, b64, SCALAR(scc = a == b)},
    {19, "s_cmp_lg_u64", none, b64, b64, SCALAR(scc = a != b)},
};

// Here `a` is the destination's old value and `b` the immediate.
constexpr ScalarOperation sopk_operations[] = {
    {0, "s_movk_i32", b32, none, b32, SCALAR(b)},
    {1, "s_cmovk_i32", b32, b32, b32, SCALAR(scc ? b : a)},
    {14, "s_addk_i32", b32, b32, b32, SCALAR(set_if_overflowed(i64(i32(a)) + i32(b), scc))},
    {15, "s_mulk_i32", b32, b32, b32, SCALAR(a * b)},
};

template <Type result> const Instruction *run_scalar(Wave &wave, const Instruction &instruction) {
  const u64 value =
      instruction.scalar(read_scalar(wave, instruction.source[0]),
                         read_scalar(wave, instruction.source[1]), wave.scalar[scc_register]);
  if (result == b32) wave.scalar[instruction.destination] = value;
  if (result == b64) wave.set_pair(instruction.destination, value);
  return instruction.next;
}

const Instruction *save_exec(Wave &wave, const Instruction &instruction) {
  const u64 source = read_scalar(wave, instruction.source[0]);
  const u64 exec = wave.exec();
  wave.set_pair(instruction.destination, exec);
  wave.set_pair(exec_register, instruction.scalar(source, exec, wave.scalar[scc_register]));
  return instruction.next;
}

// s_movrels and s_movreld add M0 to the number of the source or of the destination.
template <bool indexes_source, int words>
const Instruction *move_relative(Wave &wave, const Instruction &instruction) {
  const u32 index = wave.scalar[m0_register];
  Operand source = instruction.source[0];
  if (indexes_source) source.index = (source.index + index) % 128;
  const u64 value = read_scalar(wave, source);
  std::memcpy(&wave.scalar[(instruction.destination + (indexes_source ? 0 : index)) % 128], &value,
              4 * words);
  return instruction.next;
}

const Instruction *start_indexing(Wave &wave, const Instruction &instruction) {
  u32 &m0 = wave.scalar[m0_register];
  m0 = (m0 & ~0xf0ffu) | u8(read_scalar(wave, instruction.source[0])) | instruction.immediate << 12;
  wave.mode |= mode_register_indexing;
  return instruction.next;
}

constexpr u32 mode_hardware_register = 1;
constexpr u32 id_hardware_register = 4;

// The immediate of s_getreg and s_setreg holds a register number, a bit offset and a width.
u32 selected_bits(u32 selector) {
  return low_bits<u64>(field(selector, 11, 5) + 1) << field(selector, 6, 5);
}

const Instruction *get_hardware_register(Wave &wave, const Instruction &instruction) {
  const u32 selector = instruction.immediate;
  const u32 compute_unit = wave.group->id[0] % compute_units;
  const u32 value = field(selector, 0, 6) == mode_hardware_register ? wave.mode : compute_unit << 8;
  wave.scalar[instruction.destination] = (value & selected_bits(selector)) >> field(selector, 6, 5);
  return instruction.next;
}

const Instruction *set_mode(Wave &wave, const Instruction &instruction) {
  const u32 selected = selected_bits(instruction.immediate);
  const u32 value = read_scalar(wave, instruction.source[0]) << field(instruction.immediate, 6, 5);
  wave.mode = (wave.mode & ~selected) | (value & selected);
  return instruction.next;
}

bool decode_scalar(std::span<const ScalarOperation> operations, u32 opcode, u32 a, u32 b,
                   Encoding &encoding, Instruction &instruction) {
  const auto found = std::ranges::find(operations, opcode, &ScalarOperation::opcode);
  if (found == operations.end()) return false;
  instruction.scalar = found->compute;
  instruction.source[0] = encoding.operand(a, found->a);
  instruction.source[1] = encoding.operand(b, found->b);
  instruction.run = found->result == b32   ? run_scalar<b32>
                    : found->result == b64 ? run_scalar<b64>
                                           : run_scalar<none>;
  return true;
}

}  // namespace

void decode_sop2(Encoding &encoding, Instruction &instruction) {
  const u32 word = encoding.first;
  instruction.destination = field(word, 16, 7);
  decode_scalar(sop2_operations, field(word, 23, 7), field(word, 0, 8), field(word, 8, 8), encoding,
                instruction);
}

void decode_sop1(Encoding &encoding, Instruction &instruction) {
  const u32 opcode = field(encoding.first, 8, 8);
  const u32 source = field(encoding.first, 0, 8);
  instruction.destination = field(encoding.first, 16, 7);
  if (opcode >= 28 && opcode <= 30) {
    decode_jump(opcode, encoding, instruction);
  } else if (opcode >= 42 && opcode <= 45) {
    constexpr Handler moves[] = {move_relative<true, 1>, move_relative<true, 2>,
                                 move_relative<false, 1>, move_relative<false, 2>};
    instruction.run = moves[opcode - 42];
    instruction.source[0] = encoding.operand(source, opcode % 2 ? b64 : b32);
  } else if (decode_scalar(save_exec_operations, opcode, source, exec_register, encoding,
                           instruction)) {
    instruction.run = save_exec;
  } else {
    decode_scalar(sop1_operations, opcode, source, instruction.destination, encoding, instruction);
  }
}

void decode_sopc(Encoding &encoding, Instruction &instruction) {
  const u32 word = encoding.first;
  const u32 opcode = field(word, 16, 7);
  if (opcode == 17) {  // s_set_gpr_idx_on
    instruction.source[0] = encoding.operand(field(word, 0, 8), b32);
    instruction.immediate = field(word, 8, 4);
    instruction.run = start_indexing;
  } else {
    decode_scalar(sopc_operations, opcode, field(word, 0, 8), field(word, 8, 8), encoding,
                  instruction);
  }
}

void decode_sopk(Encoding &encoding, Instruction &instruction) {
  const u32 opcode = field(encoding.first, 23, 5);
  const u32 target = instruction.destination = field(encoding.first, 16, 7);
  const u32 hardware_register = field(encoding.first, 0, 6);
  const bool is_unsigned = opcode >= 8 && opcode <= 13;
  instruction.immediate = is_unsigned ? i32(u16(encoding.first)) : i32(i16(encoding.first));
  if (opcode >= 2 && opcode <= 13) {  // s_cmpk_*, in the order of s_cmp_*
    decode_scalar(sopc_operations, opcode - 2, target, target, encoding, instruction);
  } else if (opcode == 17) {  // s_getreg_b32
    encoding.understood =
        hardware_register == mode_hardware_register || hardware_register == id_hardware_register;
    instruction.run = get_hardware_register;
  } else if (opcode == 18 || opcode == 20) {  // s_setreg_b32, s_setreg_imm32_b32
    encoding.understood = hardware_register == mode_hardware_register;
    instruction.source[0] = encoding.operand(opcode == 18 ? target : literal_operand, b32);
    instruction.run = set_mode;
  } else {
    decode_scalar(sopk_operations, opcode, target, target, encoding, instruction);
  }
  instruction.source[1] = constant_operand(instruction.immediate, b32);
}

}  // namespace device
