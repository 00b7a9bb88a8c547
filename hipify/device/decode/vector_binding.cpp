// The vector ALU, with its modifiers and its packed, mixed and dual forms.
#include "decode/binding.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

constexpr int no_lane = -1;

VectorOperation find_operation(const std::string &name) {
  if (name.starts_with("v_cmp")) {
    const u64 condition = name.find('_', 2) + 1, type = name.rfind('_') + 1;
    return {"v_cmp", comparison(name.substr(condition, type - 1 - condition), name.substr(type))};
  }
  for (const auto table : {integer_operations(), float_operations(), conversions()}) {
    if (const VectorOperation *found = find_named(table, name)) return *found;
  }
  return {};
}

int shuffle_source(const Assembly &assembly, int lane) {
  const int row = lane & ~15, column = lane & 15;
  for (const auto &[name, text] : assembly.modifiers) {
    const int by = assembly.number(name);
    if (name == "quad_perm") return (lane & ~3) + assembly.list(name).at(lane & 3);
    if (name == "dpp8") return (lane & ~7) + assembly.list(name).at(lane & 7);
    if (name == "row_shl") return column + by < 16 ? lane + by : no_lane;
    if (name == "row_shr") return column >= by ? lane - by : no_lane;
    if (name == "row_ror") return row + ((column - by) & 15);
    if (name == "row_share" || name == "row_newbcast") return row + by;
    if (name == "row_xmask") return lane ^ by;
    if (name == "row_mirror") return lane ^ 15;
    if (name == "row_half_mirror") return lane ^ 7;
    if (name == "row_bcast") return lane <= by ? no_lane : by == 15 ? row - 1 : 31;
    if (name == "wave_shl") return lane < 63 ? lane + 1 : no_lane;
    if (name == "wave_shr") return lane > 0 ? lane - 1 : no_lane;
    if (name == "wave_rol") return (lane + 1) & 63;
    if (name == "wave_ror") return (lane - 1) & 63;
  }
  throw Unknown{};
}

LaneShuffle shuffle_of(const Assembly &assembly) {
  if (!assembly.has("row_mask") && !assembly.has("dpp8")) return {};
  u32 *sources = new u32[max_lanes];
  LaneShuffle shuffle = {.sources = sources,
                         .missing_is_zero = assembly.has("bound_ctrl") || assembly.has("dpp8"),
                         .reads_inactive = assembly.number("fi") != 0};
  const u32 rows = assembly.number("row_mask", 15), banks = assembly.number("bank_mask", 15);
  for (int lane = 0; lane < max_lanes; ++lane) {
    const int source = shuffle_source(assembly, lane);
    sources[lane] = source == no_lane ? lane : source;
    shuffle.lanes_with_source |= u64{source != no_lane} << lane;
    shuffle.written_lanes |= u64{bit(rows, lane / 16) && bit(banks, lane / 4 % 4)} << lane;
  }
  return shuffle;
}

Part part_named(const std::string &name) {
  if (name.starts_with("BYTE_")) return Part(name.back() - '0');
  return name == "WORD_0" ? Part::low_half : name == "WORD_1" ? Part::high_half : Part::whole;
}

Part half_part(bool high) { return high ? Part::high_half : Part::low_half; }
Part half_to_read(bool high) { return high ? Part::high_half : Part::whole; }

// Returns how many operands are destinations.
u32 bind_destinations(const Assembly &assembly, Instruction &instruction) {
  VectorForm &form = instruction.vector;
  form.writes_exec = assembly.names("cmpx");
  u32 count = 0;
  if (form.result != Type::none)
    instruction.destination = destination_from(assembly.operands.at(count++));
  // A scalar comparison sets SCC, and on RDNA v_cmpx sets exec alone.
  if (assembly.names("s") || (form.writes_exec && target().is_rdna()))
    form.mask_destination = unused_register;
  else if (form.writes_mask)
    form.mask_destination = destination_from(assembly.operands.at(count++));
  return count;
}

void bind_result_modifiers(const Assembly &assembly, const VectorOperation &operation,
                           u32 source_count, VectorForm &form) {
  form.output_scale = assembly.has("div") ? 3 : assembly.number("mul") / 2;
  form.shuffle = shuffle_of(assembly);
  const bool is_short = form.result == Type::b16 || form.result == Type::f16;
  if (assembly.has("dst_sel")) {
    const std::string rest = assembly.text("dst_unused");
    form.part = part_named(assembly.text("dst_sel"));
    form.rest = rest == "UNUSED_PRESERVE" ? Rest::kept
                : rest == "UNUSED_SEXT"   ? Rest::sign_extended
                                          : Rest::zeroed;
  } else if (is_short && (operation.result == Result::keeps_half || target().is_rdna())) {
    const std::vector<int> selects = assembly.list("op_sel");
    form.part = half_part(assembly.operands[0].ends_with(".h") ||
                          (selects.size() > source_count && selects.back()));
    form.rest = Rest::kept;
  }
}

RowPlace place_of(const Operand &source) {
  if (source.kind == Operand::Kind::constant) return {0, address_of(source.rows)};
  const bool is_vector = source.kind == Operand::Kind::vector;
  return {~u64{0}, is_vector ? offsetof(Wave, vector) + source.index * sizeof(Row)
                             : offsetof(Wave, scalar) + source.index * sizeof(u32)};
}

void choose_handler(Instruction &instruction) {
  VectorForm &form = instruction.vector;
  bool is_plain =
      !form.clamps && !form.output_scale && form.part == Part::whole && !form.shuffle.sources;
  for (const Operand &source : instruction.source) is_plain &= source.modifiers == Modifiers{};
  const bool spreads = std::ranges::any_of(instruction.source, [](const Operand &source) {
    return source.kind == Operand::Kind::scalar && source.type != Type::lane_mask;
  });
  std::ranges::transform(instruction.source, form.rows, place_of);
  instruction.run = !is_plain ? run_modified_vector : spreads ? run_plain_vector : run_on_rows;
}

void bind_operation(const Assembly &assembly, const std::string &name, Instruction &instruction) {
  const VectorOperation operation = find_operation(name);
  VectorForm &form = instruction.vector;
  form.clamps = assembly.has("clamp") && operation.computation.result != Type::none;
  const bool saturates = form.clamps && !is_float(operation.computation.result);
  const Computation &computation = saturates ? operation.saturating : operation.computation;
  require_known(computation.compute);
  form.compute = computation.compute;
  form.result = computation.result;
  form.writes_mask = computation.writes_mask;
  const u32 first = bind_destinations(assembly, instruction);
  const u32 count = assembly.operands.size() - first;
  bind_result_modifiers(assembly, operation, count, form);
  for (u32 index = 0; index < 3; ++index) {
    const Type type = computation.sources[index];
    Operand &source = instruction.source[index];
    if (index >= count) {
      source = operand_from(type == Type::lane_mask ? "vcc" : assembly.operands[0], type);
      if (type == Type::f16) source.modifiers.part = half_to_read(form.part == Part::high_half);
      continue;
    }
    source = operand_from(assembly.operands[first + index], type);
    if (assembly.flag("op_sel", index)) source.modifiers.part = Part::high_half;
    if (const std::string key = format("src%u_sel", index); assembly.has(key))
      source.modifiers.part = part_named(assembly.text(key));
  }
  if (assembly.has("byte_sel"))
    instruction.source[0].modifiers.part = Part(assembly.number("byte_sel"));
  choose_handler(instruction);
}

// These take each source as a float or as a half.
void bind_mixed(Assembly assembly, Instruction &instruction) {
  const bool is_high = assembly.rename("mixhi", "mix"), is_low = assembly.rename("mixlo", "mix");
  bind_operation(assembly, assembly.name, instruction);
  for (u32 index = 0; index < 3; ++index) {
    const bool is_half = assembly.flag("op_sel_hi", index);
    Operand &source = instruction.source[index];
    source = operand_from(assembly.operands.at(index + 1), is_half ? Type::f16 : Type::f32);
    source.type = Type::f32;
    source.modifiers.widens_half = is_half;
    source.modifiers.part = is_half ? half_part(assembly.flag("op_sel", index)) : Part::whole;
  }
  instruction.vector.part = is_high || is_low ? half_part(is_high) : Part::whole;
  instruction.vector.rest = Rest::kept;
  choose_handler(instruction);
}

void bind_packed_halves(const Assembly &assembly, Instruction &instruction) {
  bind_operation(assembly, assembly.name, instruction);
  for (u32 index = 0; index < 3; ++index) {
    instruction.source[index].modifiers = {.part = half_to_read(assembly.flag("op_sel", index)),
                                           .negates = assembly.flag("neg_lo", index)};
    instruction.vector.high_modifiers[index] = {
        .part = half_to_read(assembly.flag("op_sel_hi", index, true)),
        .negates = assembly.flag("neg_hi", index)};
  }
  instruction.run = run_packed_vector;
}

void join(Instruction first, const Instruction &second, Instruction &instruction) {
  const auto reads_result = [&](const Operand &source) {
    return source.kind == Operand::Kind::vector && source.index == first.destination;
  };
  if (std::ranges::none_of(second.source, reads_result))
    return bind_sequence({first, second}, instruction);
  const char *half = first.vector.part == Part::high_half ? ".h" : "";
  const int bits = first.vector.part == Part::whole ? 32 : 16;
  Instruction move;
  bind_vector(Assembly(format("v_mov_b%d v%u%s, v%u%s", bits, first.destination, half,
                              spare_register, half)),
              move);
  first.destination = spare_register;
  bind_sequence({first, second, move}, instruction);
}

// An operation on a pair of words is one on each. v_pk_mov takes one word from each source.
void bind_packed_words(const Assembly &assembly, Instruction &instruction) {
  Assembly plain = assembly;
  std::erase_if(plain.modifiers, [](const auto &each) { return each.first != "clamp"; });
  Instruction halves[2];
  for (const bool high : {false, true}) {
    Instruction &half = halves[high];
    const bool moves = assembly.names("mov");
    if (moves && high) plain.operands[1] = plain.operands.at(2);
    bind_operation(plain, assembly.name, half);
    half.destination += high;
    for (u32 index = 0; index < 3; ++index) {
      Operand &source = half.source[index];
      const bool is_upper = moves  ? assembly.flag("op_sel", high)
                            : high ? assembly.flag("op_sel_hi", index, true)
                                   : assembly.flag("op_sel", index);
      if (is_upper && source.kind == Operand::Kind::constant)
        source = constant_operand(0, source.type);
      source.index += is_upper;
      source.modifiers.negates = assembly.flag(high ? "neg_hi" : "neg_lo", index);
    }
    choose_handler(half);
  }
  join(halves[0], halves[1], instruction);
}

}  // namespace

void bind_sequence(std::vector<Instruction> parts, Instruction &instruction) {
  auto &kept = *new std::vector(std::move(parts));
  for (u64 index = 1; index < kept.size(); ++index) kept[index - 1].next = &kept[index];
  instruction.parts = kept.data();
  instruction.run = run_in_parts;
}

void bind_together(Assembly first, Assembly second, Instruction &instruction) {
  Instruction parts[2];
  require_known(bind_vector(std::move(first), parts[0]) &&
                bind_vector(std::move(second), parts[1]));
  join(parts[0], parts[1], instruction);
}

bool bind_vector(Assembly assembly, Instruction &instruction) {
  if (assembly.rename("v_s_", "s_") || assembly.name.starts_with("s_")) {
    bind_operation(assembly, 'v' + assembly.name.substr(1), instruction);
    require_known(assembly.names("f32") || assembly.names("f16"));
    instruction.run = run_on_scalars;
  } else if (assembly.rename("v_swap_", "v_mov_")) {
    Assembly back = assembly;
    std::ranges::reverse(back.operands);
    bind_together(assembly, back, instruction);
  } else if (assembly.names("bitop3")) {
    // Its operands are those of any operation on three integers of that width.
    bind_operation(assembly, assembly.names("b16") ? "v_mad_u16" : "v_or3_b32", instruction);
    instruction.immediate = assembly.number("bitop3");
    instruction.run = run_truth_table;
  } else if (assembly.rename("v_pk_", "v_")) {
    (assembly.name.ends_with("32") ? bind_packed_words : bind_packed_halves)(assembly, instruction);
  } else if (assembly.name.find("_mix") != assembly.name.npos) {
    bind_mixed(assembly, instruction);
  } else {
    constexpr const char *by_signs[] = {"u32_u8", "i32_i8_u8", "i32_u8_i8", "i32_i8"};
    const u32 signs = assembly.flag("neg_lo", 0) + 2 * assembly.flag("neg_lo", 1);
    require_known(assembly.rename("i32_iu8", by_signs[signs]) ||
                  !(assembly.has("neg_lo") || assembly.has("neg_hi")));
    bind_operation(assembly, assembly.name, instruction);
  }
  return true;
}

}  // namespace device
