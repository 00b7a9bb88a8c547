// Decodes the vector ALU's encodings: VOP1, VOP2, VOPC, their SDWA and DPP forms, VOP3 and VOP3P.
#include <algorithm>

#include "isa/bits.h"
#include "isa/decoder.h"
#include "isa/floats.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

constexpr u32 sdwa_operand = 249;
constexpr u32 dpp_operand = 250;

using OperandNumbers = std::array<u32, 3>;

VectorOperation find_operation(u32 opcode) {
  if (opcode < vop2) return {opcode, "v_cmp", comparison(opcode)};
  for (const auto operations : {integer_operations(), float_operations()}) {
    const auto found = std::ranges::find(operations, opcode, &VectorOperation::opcode);
    if (found != operations.end()) return *found;
  }
  return {};
}

bool compares_into_exec(u32 opcode) { return opcode < vop2 && bit(opcode, opcode < 0x20 ? 0 : 4); }

// Call it once the modifiers are known.
void bind_operation(const VectorOperation &operation, OperandNumbers numbers, Encoding &encoding,
                    Instruction &instruction) {
  VectorForm &form = instruction.vector;
  const bool saturates = form.clamps && !is_float(operation.computation.result);
  const Computation &computation = saturates ? operation.saturating : operation.computation;
  if (!computation.compute) return;
  form.compute = computation.compute;
  form.result = computation.result;
  form.writes_mask = computation.writes_mask;
  form.writes_exec = compares_into_exec(operation.opcode);

  if (operation.operands == Operands::accumulator)
    numbers[2] = first_vector_operand + instruction.destination;
  if (operation.operands == Operands::literal_factor)
    numbers = {numbers[0], literal_operand, numbers[1]};
  if (operation.operands == Operands::literal_addend) numbers[2] = literal_operand;

  bool plain =
      !form.clamps && !form.output_scale && form.part == Part::whole && !form.shuffle.sources;
  for (int index = 0; index < 3; ++index) {
    Operand &source = instruction.source[index];
    const Modifiers modifiers = source.modifiers;
    const Type type = computation.sources[index];
    source = encoding.operand(numbers[index], modifiers.widens_half ? Type::f16 : type);
    source.type = type;
    source.modifiers = modifiers;
    plain &= modifiers == Modifiers{};
  }
  instruction.run = plain ? run_plain_vector : run_modified_vector;
}

bool bind_cross_lane(u32 opcode, const OperandNumbers &numbers, Encoding &encoding,
                     Instruction &instruction) {
  instruction.run = cross_lane_handler(opcode);
  if (!instruction.run) return false;
  for (int index = 0; index < 2; ++index)
    instruction.source[index] = encoding.operand(numbers[index], Type::b32);
  return true;
}

void decode_sdwa(u32 word, bool compares, OperandNumbers &numbers, Instruction &instruction) {
  numbers[0] = first_vector_operand + field(word, 0, 8);
  for (int index = 0; index < 2; ++index) {
    const u32 bits = field(word, 16 + 8 * index, 8);
    instruction.source[index].modifiers = {.part = Part(bits & 7),
                                           .sign_extends = bit(bits, 3),
                                           .absolute = bit(bits, 5),
                                           .negates = bit(bits, 4)};
    if (bit(bits, 7)) numbers[index] -= first_vector_operand;
  }
  VectorForm &form = instruction.vector;
  if (compares) {
    if (bit(word, 15)) form.mask_destination = field(word, 8, 7);
  } else {
    form.part = Part(field(word, 8, 3));
    form.rest = Rest(field(word, 11, 2));
    form.clamps = bit(word, 13);
    form.output_scale = field(word, 14, 2);
  }
}

void decode_dpp(Encoding &encoding, OperandNumbers &numbers, Instruction &instruction) {
  const u32 word = encoding.second();
  numbers[0] = first_vector_operand + field(word, 0, 8);
  for (int index = 0; index < 2; ++index) {
    instruction.source[index].modifiers = {.absolute = bit(word, 21 + 2 * index),
                                           .negates = bit(word, 20 + 2 * index)};
  }
  LaneShuffle &shuffle = instruction.vector.shuffle;
  shuffle.sources = shuffle_sources(field(word, 8, 9));
  shuffle.missing_is_zero = bit(word, 19);
  for (int lane = 0; lane < wave_size; ++lane) {
    const bool row_and_bank_enabled = bit(word, 28 + lane / 16) && bit(word, 24 + lane / 4 % 4);
    shuffle.written_lanes |= u64{row_and_bank_enabled} << lane;
  }
  if (!shuffle.sources) encoding.understood = false;
}

OperandNumbers vop3_operands(u32 word) {
  return {field(word, 0, 9), field(word, 9, 9), field(word, 18, 9)};
}
Part half_part(bool high) { return high ? Part::high_half : Part::low_half; }

struct PackedOperation {
  u32 opcode;
  const char *name;
  u32 half_opcode;
};

constexpr PackedOperation packed_operations[] = {
    {0, "v_pk_mad_i16", 517},           {1, "v_pk_mul_lo_u16", vop2 + 41},
    {2, "v_pk_add_i16", 670},           {3, "v_pk_sub_i16", 671},
    {4, "v_pk_lshlrev_b16", vop2 + 42}, {5, "v_pk_lshrrev_b16", vop2 + 43},
    {6, "v_pk_ashrrev_i16", vop2 + 44}, {7, "v_pk_max_i16", vop2 + 48},
    {8, "v_pk_min_i16", vop2 + 50},     {9, "v_pk_mad_u16", 516},
    {10, "v_pk_add_u16", vop2 + 38},    {11, "v_pk_sub_u16", vop2 + 39},
    {12, "v_pk_max_u16", vop2 + 47},    {13, "v_pk_min_u16", vop2 + 49},
    {14, "v_pk_fma_f16", 518},          {15, "v_pk_add_f16", vop2 + 31},
    {16, "v_pk_mul_f16", vop2 + 34},    {17, "v_pk_min_f16", vop2 + 46},
    {18, "v_pk_max_f16", vop2 + 45},
};

// v_mad_mix_f32, v_mad_mixlo_f16 and v_mad_mixhi_f16 take each source as a float or as a half.
void decode_mixed(u32 opcode, u32 halves, Encoding &encoding, Instruction &instruction) {
  constexpr Computation to_float = [](float a, float b, float c) { return multiply_add(a, b, c); };
  constexpr Computation to_half = [](float a, float b, float c) {
    return f16(multiply_add(a, b, c));
  };
  for (int index = 0; index < 3; ++index) {
    const bool is_half = bit(halves, index);
    instruction.source[index].modifiers = {
        .part = is_half ? half_part(bit(encoding.first, 11 + index)) : Part::whole,
        .widens_half = is_half,
        .absolute = bit(encoding.first, 8 + index),
        .negates = bit(encoding.second(), 29 + index)};
  }
  if (opcode != 32) {
    instruction.vector.part = half_part(opcode == 34);
    instruction.vector.rest = Rest::kept;
  }
  bind_operation({0x380 + opcode, "v_mad_mix", opcode == 32 ? to_float : to_half},
                 vop3_operands(encoding.second()), encoding, instruction);
}

}  // namespace

void decode_short_vector(Encoding &encoding, Instruction &instruction) {
  const u32 word = encoding.first;
  const u32 family = field(word, 25, 6);
  const bool compares = family == 0x3e;
  const u32 opcode = compares         ? field(word, 17, 8)
                     : family == 0x3f ? vop1 + field(word, 9, 8)
                                      : vop2 + family;
  OperandNumbers numbers = {field(word, 0, 9), first_vector_operand + field(word, 9, 8),
                            vcc_register};
  instruction.destination = compares ? 0 : field(word, 17, 8);
  if (opcode == vop1) {  // v_nop
    instruction.run = do_nothing;
    return;
  }
  if (bind_cross_lane(opcode, numbers, encoding, instruction)) return;
  if (numbers[0] == sdwa_operand) decode_sdwa(encoding.second(), compares, numbers, instruction);
  else if (numbers[0] == dpp_operand) decode_dpp(encoding, numbers, instruction);
  bind_operation(find_operation(opcode), numbers, encoding, instruction);
}

void decode_vop3(Encoding &encoding, Instruction &instruction) {
  const u32 first = encoding.first, second = encoding.second();
  const u32 opcode = field(first, 16, 10);
  instruction.destination = field(first, 0, 8);
  if (bind_cross_lane(opcode, vop3_operands(second), encoding, instruction)) return;

  const VectorOperation operation = find_operation(opcode);
  const bool compares = opcode < vop2;
  const bool carries = operation.computation.writes_mask && !compares;  // The VOP3B layout.
  const bool selects = operation.operands == Operands::selected_halves;
  VectorForm &form = instruction.vector;
  form.mask_destination = compares ? field(first, 0, 8) : field(first, 8, 7);
  form.clamps = bit(first, 15) && !compares;
  form.output_scale = field(second, 27, 2);
  for (int index = 0; index < 3; ++index) {
    instruction.source[index].modifiers = {
        .part = selects && bit(first, 11 + index) ? Part::high_half : Part::whole,
        .absolute = !carries && bit(first, 8 + index),
        .negates = bit(second, 29 + index)};
  }
  if (selects &&
      (operation.computation.result == Type::b16 || operation.computation.result == Type::f16)) {
    form.part = half_part(bit(first, 14));
    form.rest = Rest::kept;
  }
  if (!selects && !carries && field(first, 11, 4)) encoding.understood = false;
  bind_operation(operation, vop3_operands(second), encoding, instruction);
}

void decode_vop3p(Encoding &encoding, Instruction &instruction) {
  const u32 first = encoding.first, second = encoding.second();
  const u32 opcode = field(first, 16, 7);
  const u32 high_selects = field(second, 27, 2) | field(first, 14, 1) << 2;
  instruction.destination = field(first, 0, 8);
  instruction.vector.clamps = bit(first, 15);
  if (opcode >= 32 && opcode <= 34)
    return decode_mixed(opcode, high_selects, encoding, instruction);

  const auto *packed = std::ranges::find(packed_operations, opcode, &PackedOperation::opcode);
  if (packed == std::end(packed_operations)) return;
  const auto part = [](bool high) { return high ? Part::high_half : Part::whole; };
  for (int index = 0; index < 3; ++index) {
    instruction.source[index].modifiers = {.part = part(bit(first, 11 + index)),
                                           .negates = bit(second, 29 + index)};
    instruction.vector.high_modifiers[index] = {.part = part(bit(high_selects, index)),
                                                .negates = bit(first, 8 + index)};
  }
  bind_operation(find_operation(packed->half_opcode), vop3_operands(second), encoding, instruction);
  if (instruction.run) instruction.run = run_packed_vector;
}

}  // namespace device
