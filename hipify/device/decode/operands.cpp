// Registers and constants, from their text.
#include <unordered_map>

#include "decode/binding.h"

namespace device {
namespace {

constexpr struct {
  const char *name;
  u32 number;
} named_registers[] = {
    {"vcc", vcc_register},
    {"vcc_lo", vcc_register},
    {"vcc_hi", vcc_register + 1},
    {"exec", exec_register},
    {"exec_lo", exec_register},
    {"exec_hi", exec_register + 1},
    {"m0", m0_register},
    {"scc", scc_register},
    {"src_scc", scc_register},
    {"flat_scratch", unused_register},
    {"flat_scratch_lo", unused_register},
    {"flat_scratch_hi", unused_register},
};

constexpr struct {
  const char *name;
  u64 value;
} named_constants[] = {
    {"null", 0},
    {"off", 0},
    {"src_shared_base", u64{lds_aperture} << 32},
    {"src_private_base", u64{scratch_aperture} << 32},
};

constexpr struct {
  const char *name;
  Operand::Kind kind;
  u32 first;
} register_files[] = {
    {"v", Operand::Kind::vector, 0},
    {"a", Operand::Kind::vector, first_accumulator},
    {"s", Operand::Kind::scalar, 0},
    {"ttmp", Operand::Kind::scalar, first_trap_register},
};

bool unwrap(std::string &text, std::string_view before, std::string_view after = "") {
  if (!text.starts_with(before) || !text.ends_with(after)) return false;
  text = text.substr(before.size(), text.size() - before.size() - after.size());
  return true;
}

bool is_number(const std::string &text) { return std::isdigit(text[text.starts_with('-')]); }

u64 number_bits(const std::string &text, Type type) {
  if (text.find('.') != text.npos) {
    const double value = std::stod(text);
    if (is_wide(type)) return bit_cast<u64>(value);
    return type == Type::f16 ? bit_cast<u16>(f16(float(value))) : bit_cast<u32>(float(value));
  }
  const u64 value = std::strtoull(text.c_str(), nullptr, 0);
  // A literal has 32 bits, and is written in hexadecimal.
  if (!text.starts_with("0x") || value >> 32) return value;
  return type == Type::f64 ? value << 32 : type == Type::i64 ? u64(i64(i32(value))) : value;
}

Operand plain_operand(const std::string &text, Type type) {
  if (is_number(text)) return constant_operand(number_bits(text, type), type);
  if (const auto *named = find_named(named_constants, text))
    return constant_operand(named->value, type);
  if (const auto *named = find_named(named_registers, text))
    return {Operand::Kind::scalar, type, u16(named->number)};
  const u64 digits = text.find_first_of("0123456789");
  const auto *file = find_named(register_files, text.substr(0, std::min(digits, text.find('['))));
  require_known(file && digits != text.npos);
  return {file->kind, type, u16(file->first + std::stoi(text.substr(digits)))};
}

}  // namespace

Operand constant_operand(u64 value, Type type) {
  struct alignas(64) Rows {
    u32 lanes[2 * max_lanes];
  };
  static std::unordered_map<u64, Rows> constants;
  if (!is_wide(type) && type != Type::lane_mask) value = u32(value);
  const auto [entry, is_new] = constants.try_emplace(value);
  u32 *lanes = entry->second.lanes;
  if (is_new) std::fill_n(std::fill_n(lanes, max_lanes, u32(value)), max_lanes, u32(value >> 32));
  // A mask is read as two neighbouring words.
  return {
      .type = type, .value = value, .rows = lanes + (type == Type::lane_mask) * (max_lanes - 1)};
}

Operand operand_from(std::string text, Type type) {
  if (type == Type::none) return {};
  Modifiers modifiers;
  modifiers.negates = unwrap(text, "neg(", ")") || (!is_number(text) && unwrap(text, "-"));
  modifiers.absolute = unwrap(text, "|", "|") || unwrap(text, "abs(", ")");
  modifiers.sign_extends = unwrap(text, "sext(", ")");
  if (unwrap(text, "", ".h")) modifiers.part = Part::high_half;
  unwrap(text, "", ".l");
  unwrap(text, "lit(", ")");
  Operand operand = plain_operand(text, type);
  operand.modifiers = modifiers;
  return operand;
}

u16 destination_from(const std::string &text) {
  const Operand operand = operand_from(text, Type::b32);
  return operand.kind == Operand::Kind::constant ? unused_register : operand.index;
}

u32 register_count(const std::string &text) {
  const u64 colon = text.find(':');
  if (colon == text.npos) return 1;
  return std::stoi(text.substr(colon + 1)) - std::stoi(text.substr(text.find('[') + 1)) + 1;
}

}  // namespace device
