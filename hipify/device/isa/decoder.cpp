#include "isa/decoder.h"

#include <algorithm>
#include <unordered_map>

#include "loader/debug_info.h"

namespace device {
namespace {

constexpr double inline_floats[] = {0.5, -0.5, 1, -1, 2, -2, 4, -4, 0x1.45f306dc9c882p-3};

u64 float_bits(double value, Type type) {
  if (is_wide(type)) return bit_cast<u64>(value);
  return type == Type::f16 ? bit_cast<u16>(f16(float(value))) : bit_cast<u32>(float(value));
}

u64 literal_bits(u32 literal, Type type) {
  if (type == Type::f64) return u64{literal} << 32;
  return type == Type::i64 ? u64(i64(i32(literal))) : literal;
}

void decode_family(Encoding &encoding, Instruction &instruction) {
  const u32 word = encoding.first;
  if (!bit(word, 31)) return decode_short_vector(encoding, instruction);
  switch (word >> 23) {
    case 0x17d: return decode_sop1(encoding, instruction);
    case 0x17e: return decode_sopc(encoding, instruction);
    case 0x17f: return decode_sopp(encoding, instruction);
    case 0x1a7: return decode_vop3p(encoding, instruction);
  }
  if (word >> 28 == 0xb) return decode_sopk(encoding, instruction);
  if (word >> 30 == 2) return decode_sop2(encoding, instruction);
  switch (word >> 26) {
    case 0x30: return decode_smem(encoding, instruction);
    case 0x34: return decode_vop3(encoding, instruction);
    case 0x36: return decode_ds(encoding, instruction);
    case 0x37: return decode_flat(encoding, instruction);
    case 0x38: return decode_mubuf(encoding, instruction);
  }
}

const Instruction *decode_and_run(Wave &wave, const Instruction &placeholder) {
  auto &instruction = const_cast<Instruction &>(placeholder);  // Only instruction_at() makes them.
  const CodeObject &code = *wave.group->kernel->code;
  if (instruction.address - code.base >= code.size) {
    const std::string message =
        format("jump to 0x%lx, which is not device code", instruction.address);
    stop_wave("fault", message, wave, instruction, first_lane(wave.exec()));
  }
  Encoding encoding(instruction.address);
  instruction.run = nullptr;
  decode_family(encoding, instruction);
  if (!instruction.run || !encoding.understood) {
    stop_wave("unsupported",
              "unsupported by the device: instruction " + disassemble(instruction.address), wave,
              instruction, first_lane(wave.exec()));
  }
  instruction.next = instruction_at(instruction.address + encoding.size);
  return instruction.run(wave, instruction);
}

}  // namespace

Operand constant_operand(u64 value, Type type) {
  struct alignas(64) Rows {
    u32 lanes[2 * wave_size];
  };
  static std::unordered_map<u64, Rows> constants;
  if (!is_wide(type) && type != Type::lane_mask) value = u32(value);
  const auto [entry, is_new] = constants.try_emplace(value);
  u32 *lanes = entry->second.lanes;
  if (is_new) std::fill_n(std::fill_n(lanes, wave_size, u32(value)), wave_size, u32(value >> 32));
  return {.type = type, .value = value, .rows = lanes};
}

Operand Encoding::operand(u32 number, Type type) {
  if (type == Type::none) return {};
  if (number >= first_vector_operand)
    return {Operand::Kind::vector, type, u16(number - first_vector_operand)};
  if (number < 128 || number == scc_register) return {Operand::Kind::scalar, type, u16(number)};
  if (number <= 192) return constant_operand(number - 128, type);
  if (number <= 208) return constant_operand(192 - i64{number}, type);
  if (number == 235) return constant_operand(u64{lds_aperture} << 32, type);
  if (number == 237) return constant_operand(u64{scratch_aperture} << 32, type);
  if (number >= 240 && number <= 248)
    return constant_operand(float_bits(inline_floats[number - 240], type), type);
  if (number == literal_operand) return constant_operand(literal_bits(second(), type), type);
  understood = false;
  return {};
}

const Instruction *instruction_at(u64 address) {
  static std::unordered_map<u64, Instruction> instructions;
  const auto [entry, is_new] = instructions.try_emplace(address);
  if (is_new) {
    entry->second.run = decode_and_run;
    entry->second.address = address;
  }
  return &entry->second;
}

}  // namespace device
