// Runs vector ALU operations: fetches the sources, applies modifiers and masks the result.
#include <cfenv>

#include "isa/floats.h"
#include "isa/lane_group.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

struct alignas(64) Rows {
  u32 lanes[2 * max_lanes];
};

template <class T, class Change> void change_lanes(u32 *rows, u32 size, Change) {
  compute_lanes<Change, T>(rows, rows, nullptr, nullptr, size);
}

template <class Change> void change_floats(Type type, u32 *rows, u32 size, Change change) {
  if (type == Type::f16) change_lanes<f16>(rows, size, change);
  if (type == Type::f32) change_lanes<float>(rows, size, change);
  if (type == Type::f64) change_lanes<double>(rows, size, change);
}

void flush_denormals(u32 *row, u32 size) {
  change_lanes<float>(row, size, [](float value) { return flushed(value); });
}

[[gnu::always_inline]] inline void fill(u32 *row, u32 size, u32 value) {
  for_all_lanes(size, [&](int lane) { row[lane] = value; });
}

[[gnu::always_inline]] inline const u32 *fetch(const Wave &wave, const Operand &operand,
                                               Rows &spare) {
  if (operand.kind == Operand::Kind::vector) return wave.vector[operand.index];
  if (operand.kind == Operand::Kind::constant) return operand.rows;
  const u32 *scalar = &wave.scalar[operand.index];
  if (operand.type == Type::lane_mask) return scalar;
  fill(spare.lanes, wave.size, scalar[0]);
  if (is_wide(operand.type)) fill(spare.lanes + max_lanes, wave.size, scalar[1]);
  return spare.lanes;
}

struct BitRange {
  u32 offset, width;
};

BitRange bits_of(Part part) {
  if (part <= Part::byte_3) return {8 * u32(part), 8};
  return part == Part::whole ? BitRange{0, 32} : BitRange{part == Part::high_half ? 16u : 0u, 16};
}

u32 *make_writable(const u32 *rows, Type type, Rows &spare) {
  if (rows == spare.lanes) return spare.lanes;
  std::memcpy(spare.lanes, rows, sizeof(Row));
  if (is_wide(type)) std::memcpy(spare.lanes + max_lanes, rows + max_lanes, sizeof(Row));
  return spare.lanes;
}

const u32 *modify(const u32 *source, u32 size, Type type, const Modifiers &modifiers, Rows &spare) {
  if (modifiers == Modifiers{} || type == Type::none || type == Type::lane_mask) return source;
  u32 *rows = make_writable(source, type, spare);
  if (modifiers.part != Part::whole) {
    const BitRange part = bits_of(modifiers.part);
    const u32 kept = modifiers.sign_extends ? ~0u : (1u << part.width) - 1;
    for_all_lanes(size, [&](int lane) {
      rows[lane] = sign_extend(rows[lane] >> part.offset, part.width) & kept;
    });
  }
  if (modifiers.widens_half) change_lanes<f16>(rows, size, [](f16 value) { return float(value); });
  if (modifiers.absolute || modifiers.negates) {
    const u32 sign = type == Type::f16 || type == Type::b16 ? 1u << 15 : 1u << 31;
    const u32 cleared = modifiers.absolute ? sign : 0;
    const u32 flipped = modifiers.negates ? sign : 0;
    u32 *top = is_wide(type) ? rows + max_lanes : rows;
    for_all_lanes(size, [&](int lane) { top[lane] = (top[lane] & ~cleared) ^ flipped; });
  }
  return rows;
}

// Returns the lanes that still write their result.
u64 shuffle_lanes(const Wave &wave, const LaneShuffle &shuffle, const u32 *source, bool is_wide,
                  u32 *shuffled) {
  const u64 readable = shuffle.reads_inactive ? wave.all_lanes : wave.exec();
  u64 present = shuffle.lanes_with_source;
  if (readable != wave.all_lanes)
    for_each_lane(wave.exec(), [&](int lane) {
      present &= ~(u64{!bit(readable, shuffle.sources[lane])} << lane);
    });
  for (int start = 0; start < (1 + is_wide) * max_lanes; start += max_lanes) {
    gather_lanes(shuffled + start, source + start, shuffle.sources, wave.size);
    keep_lanes(shuffled + start, present, wave.size);
  }
  return wave.exec() & shuffle.written_lanes & (shuffle.missing_is_zero ? ~u64{0} : present);
}

void modify_result(const VectorForm &form, u32 *rows, u32 size) {
  if (form.output_scale == 1)
    change_floats(form.result, rows, size, [](auto x) -> decltype(x) { return x * 2; });
  if (form.output_scale == 2)
    change_floats(form.result, rows, size, [](auto x) -> decltype(x) { return x * 4; });
  if (form.output_scale == 3)
    change_floats(form.result, rows, size, [](auto x) -> decltype(x) { return x / 2; });
  if (form.clamps) {
    change_floats(form.result, rows, size,
                  [](auto x) -> decltype(x) { return x > 0 ? (x < 1 ? x : 1) : 0; });
  }
}

void place_part(const VectorForm &form, const u32 *__restrict old, u32 *row, u32 size) {
  const BitRange place = bits_of(form.part);
  const u32 part = ((1u << place.width) - 1) << place.offset;
  const u32 written = form.rest == Rest::sign_extended ? ~0u : part;
  const u32 kept = form.rest == Rest::kept ? ~part : 0;
  for_all_lanes(size, [&](int lane) {
    const u32 placed = u32(sign_extend(row[lane], place.width)) << place.offset;
    row[lane] = (placed & written) | (old[lane] & kept);
  });
}

// Idle lanes at the end of a wave need no work.
u32 lanes_in_use(u64 lanes) { return lanes >> lane_block ? max_lanes : lane_block; }

void write_lanes(u32 *destination, const u32 *result, Type type, u64 lanes) {
  constexpr auto select = [](u32 old, u32 fresh, bool active) { return active ? fresh : old; };
  const u32 mask[2] = {u32(lanes), u32(lanes >> 32)};
  const int rows = type == Type::none ? 0 : is_wide(type) ? 2 : 1;
  for (int start = 0; start < rows * max_lanes; start += max_lanes) {
    compute_lanes<decltype(select), u32, u32, bool>(destination + start, destination + start,
                                                    result + start, mask, lanes_in_use(lanes));
  }
}

void write_mask(Wave &wave, const VectorForm &form, u64 mask) {
  wave.set_mask(form.mask_destination, mask);
  if (form.writes_exec) wave.set_mask(exec_register, mask);
}

bool in_usual_mode(const Wave &wave) {
  return (wave.mode & (mode_rounding | mode_f32_denormals | mode_register_indexing)) ==
         mode_f32_denormals;
}

// In indexing mode, M0 holds an offset and the operands to add it to: three sources, then the
// result.
u32 indexed(const Wave &wave, u32 number, int operand) {
  const u32 m0 = wave.scalar[m0_register];
  return wave.mode & mode_register_indexing && bit(m0, 12 + operand) ? u8(number + m0) : number;
}

u64 compute_rounded(const Wave &wave, const VectorForm &form, u32 *result,
                    const u32 *const *sources, u32 size) {
  constexpr int directions[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  const u32 rounding =
      is_float(form.result) ? field(wave.mode, form.result == Type::f32 ? 0 : 2, 2) : 0;
  if (rounding) std::fesetround(directions[rounding]);
  const u64 mask = form.compute(result, sources[0], sources[1], sources[2], size);
  if (rounding) std::fesetround(FE_TONEAREST);
  return mask;
}

}  // namespace

[[gnu::noinline]] const Instruction *run_plain_vector(Wave &wave, const Instruction &instruction) {
  if (!in_usual_mode(wave)) return run_modified_vector(wave, instruction);
  const VectorForm &form = instruction.vector;
  Rows spare[3], partial;
  const u32 *a = fetch(wave, instruction.source[0], spare[0]);
  const u32 *b = fetch(wave, instruction.source[1], spare[1]);
  const u32 *c = fetch(wave, instruction.source[2], spare[2]);
  const u64 exec = wave.exec();
  const bool is_full = exec == ~u64{0} || exec == ~u32{0};
  u32 *destination = wave.vector[instruction.destination];
  const u64 mask = form.compute(is_full ? destination : partial.lanes, a, b, c, lanes_in_use(exec));
  if (!is_full) write_lanes(destination, partial.lanes, form.result, exec);
  if (form.writes_mask) write_mask(wave, form, mask & exec);
  return instruction.next;
}

const Instruction *run_on_rows(Wave &wave, const Instruction &instruction) {
  if (wave.exec() != wave.all_lanes || !in_usual_mode(wave))
    return run_plain_vector(wave, instruction);
  const VectorForm &form = instruction.vector;
  const auto rows = [&](int index) { return form.rows[index].in(wave); };
  const u64 mask =
      form.compute(wave.vector[instruction.destination], rows(0), rows(1), rows(2), wave.size);
  if (form.writes_mask) write_mask(wave, form, mask);
  return instruction.next;
}

const Instruction *run_modified_vector(Wave &wave, const Instruction &instruction) {
  const VectorForm &form = instruction.vector;
  const bool flushes = !(wave.mode & mode_f32_denormals);
  u64 lanes = wave.exec();
  const u32 size = lanes_in_use(lanes);
  Rows spare[3], result;
  const u32 *sources[3];
  for (int index = 0; index < 3; ++index) {
    const Operand &operand = instruction.source[index];
    const u32 *rows = operand.kind == Operand::Kind::vector
                          ? wave.vector[indexed(wave, operand.index, index)]
                          : fetch(wave, operand, spare[index]);
    if (index == 0 && form.shuffle.sources) {
      lanes = shuffle_lanes(wave, form.shuffle, rows, is_wide(operand.type), spare[0].lanes);
      rows = spare[0].lanes;
    }
    rows = modify(rows, size, operand.type, operand.modifiers, spare[index]);
    if (flushes && operand.type == Type::f32) {
      flush_denormals(make_writable(rows, operand.type, spare[index]), size);
      rows = spare[index].lanes;
    }
    sources[index] = rows;
  }

  const u64 mask = compute_rounded(wave, form, result.lanes, sources, size);
  u32 *destination = wave.vector[indexed(wave, instruction.destination, 3)];
  modify_result(form, result.lanes, size);
  if (flushes && form.result == Type::f32) flush_denormals(result.lanes, size);
  if (form.part != Part::whole) place_part(form, destination, result.lanes, size);
  write_lanes(destination, result.lanes, form.result, lanes);
  if (form.writes_mask) write_mask(wave, form, mask & lanes);
  return instruction.next;
}

// A packed operation is its 16-bit counterpart, run once for each half.
const Instruction *run_packed_vector(Wave &wave, const Instruction &instruction) {
  const VectorForm &form = instruction.vector;
  Rows spare[3], halves[2];
  for (int half = 0; half < 2; ++half) {
    const u32 *sources[3];
    for (int index = 0; index < 3; ++index) {
      const Operand &operand = instruction.source[index];
      const Modifiers &modifiers = half ? form.high_modifiers[index] : operand.modifiers;
      const u32 *rows = fetch(wave, operand, spare[index]);
      sources[index] = modify(rows, wave.size, operand.type, modifiers, spare[index]);
    }
    compute_rounded(wave, form, halves[half].lanes, sources, wave.size);
    modify_result(form, halves[half].lanes, wave.size);
  }
  for_all_lanes(wave.size, [&](int lane) { halves[0].lanes[lane] |= halves[1].lanes[lane] << 16; });
  write_lanes(wave.vector[instruction.destination], halves[0].lanes, Type::b32, wave.exec());
  return instruction.next;
}

const Instruction *run_truth_table(Wave &wave, const Instruction &instruction) {
  Rows spare[3], result = {};
  const u32 *sources[3];
  for (int index = 0; index < 3; ++index) {
    const Operand &operand = instruction.source[index];
    const u32 *rows = fetch(wave, operand, spare[index]);
    sources[index] = modify(rows, wave.size, operand.type, operand.modifiers, spare[index]);
  }
  for (int row = 0; row < 8; ++row) {
    if (!bit(instruction.immediate, row)) continue;
    const u32 flips[] = {bit(row, 2) - 1u, bit(row, 1) - 1u, bit(row, 0) - 1u};
    for_all_lanes(wave.size, [&](int lane) {
      result.lanes[lane] |= (sources[0][lane] ^ flips[0]) & (sources[1][lane] ^ flips[1]) &
                            (sources[2][lane] ^ flips[2]);
    });
  }
  const VectorForm &form = instruction.vector;
  u32 *destination = wave.vector[instruction.destination];
  if (form.part != Part::whole) place_part(form, destination, result.lanes, wave.size);
  write_lanes(destination, result.lanes, form.result, wave.exec());
  return instruction.next;
}

const Instruction *run_in_parts(Wave &wave, const Instruction &instruction) {
  for (const Instruction *part = instruction.parts; part;) part = part->run(wave, *part);
  return instruction.next;
}

// The scalar ALU's floating-point operations are the vector ALU's, for one lane.
const Instruction *run_on_scalars(Wave &wave, const Instruction &instruction) {
  const VectorForm &form = instruction.vector;
  Rows spare[3], result;
  const u32 *sources[3];
  for (int index = 0; index < 3; ++index) {
    const Operand &operand = instruction.source[index];
    const u32 *rows = fetch(wave, operand, spare[index]);
    sources[index] = modify(rows, lane_block, operand.type, operand.modifiers, spare[index]);
  }
  const u64 mask = compute_rounded(wave, form, result.lanes, sources, lane_block);
  modify_result(form, result.lanes, lane_block);
  if (form.result == Type::none) wave.scalar[scc_register] = mask & 1;
  else wave.scalar[instruction.destination] = result.lanes[0];
  return instruction.next;
}

}  // namespace device
