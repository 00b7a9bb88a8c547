// Runs vector ALU operations: fetches the sources, applies modifiers and masks the result.
#include <algorithm>
#include <cfenv>

#include "isa/floats.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

struct alignas(64) Rows {
  u32 lanes[2 * wave_size];
};

template <class T, class Change> void change_lanes(u32 *rows, Change) {
  compute_lanes<Change, T>(rows, rows, nullptr, nullptr);
}

template <class Change> void change_floats(Type type, u32 *rows, Change change) {
  if (type == Type::f16) change_lanes<f16>(rows, change);
  if (type == Type::f32) change_lanes<float>(rows, change);
  if (type == Type::f64) change_lanes<double>(rows, change);
}

void flush_denormals(u32 *row) {
  change_lanes<float>(row, [](float value) { return flushed(value); });
}

[[gnu::always_inline]] inline const u32 *fetch(const Wave &wave, const Operand &operand,
                                               Rows &spare) {
  if (operand.kind == Operand::Kind::vector) return wave.vector[operand.index];
  if (operand.kind == Operand::Kind::constant) {
    return operand.type == Type::lane_mask ? reinterpret_cast<const u32 *>(&operand.value)
                                           : operand.rows;
  }
  const u32 *scalar = &wave.scalar[operand.index];
  if (operand.type == Type::lane_mask) return scalar;
  std::fill_n(spare.lanes, wave_size, u32{scalar[0]});
  if (is_wide(operand.type)) std::fill_n(spare.lanes + wave_size, wave_size, u32{scalar[1]});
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
  if (is_wide(type)) std::memcpy(spare.lanes + wave_size, rows + wave_size, sizeof(Row));
  return spare.lanes;
}

const u32 *modify(const u32 *source, Type type, const Modifiers &modifiers, Rows &spare) {
  if (modifiers == Modifiers{} || type == Type::none || type == Type::lane_mask) return source;
  u32 *rows = make_writable(source, type, spare);
  if (modifiers.part != Part::whole) {
    const auto [offset, width] = bits_of(modifiers.part);
    const u32 kept = modifiers.sign_extends ? ~0u : (1u << width) - 1;
    for (int lane = 0; lane < wave_size; ++lane)
      rows[lane] = sign_extend(rows[lane] >> offset, width) & kept;
  }
  if (modifiers.widens_half) change_lanes<f16>(rows, [](f16 value) { return float(value); });
  if (modifiers.absolute || modifiers.negates) {
    const u32 sign = type == Type::f16 || type == Type::b16 ? 1u << 15 : 1u << 31;
    const u32 cleared = modifiers.absolute ? sign : 0;
    const u32 flipped = modifiers.negates ? sign : 0;
    u32 *top = is_wide(type) ? rows + wave_size : rows;
    for (int lane = 0; lane < wave_size; ++lane) top[lane] = (top[lane] & ~cleared) ^ flipped;
  }
  return rows;
}

// Returns the lanes that still write their result.
u64 shuffle_lanes(const LaneShuffle &shuffle, const u32 *source, u64 exec, u32 *shuffled) {
  u64 missing = 0;
  for (int lane = 0; lane < wave_size; ++lane) {
    const int from = shuffle.sources[lane];
    const bool present = from >= 0 && bit(exec, from);
    shuffled[lane] = present ? source[from] : 0;
    missing |= u64{!present} << lane;
  }
  return exec & shuffle.written_lanes & (shuffle.missing_is_zero ? all_lanes : ~missing);
}

void modify_result(const VectorForm &form, u32 *rows) {
  if (form.output_scale == 1)
    change_floats(form.result, rows, [](auto x) -> decltype(x) { return x * 2; });
  if (form.output_scale == 2)
    change_floats(form.result, rows, [](auto x) -> decltype(x) { return x * 4; });
  if (form.output_scale == 3)
    change_floats(form.result, rows, [](auto x) -> decltype(x) { return x / 2; });
  if (form.clamps) {
    change_floats(form.result, rows,
                  [](auto x) -> decltype(x) { return x > 0 ? (x < 1 ? x : 1) : 0; });
  }
}

void place_part(const VectorForm &form, const u32 *old, u32 *row) {
  const auto [offset, width] = bits_of(form.part);
  const u32 part = ((1u << width) - 1) << offset;
  const u32 written = form.rest == Rest::sign_extended ? ~0u : part;
  const u32 kept = form.rest == Rest::kept ? ~part : 0;
  for (int lane = 0; lane < wave_size; ++lane) {
    row[lane] = (u32(sign_extend(row[lane], width)) << offset & written) | (old[lane] & kept);
  }
}

void write_lanes(u32 *destination, const u32 *result, Type type, u64 lanes) {
  constexpr auto select = [](u32 old, u32 fresh, bool active) { return active ? fresh : old; };
  const u32 mask[2] = {u32(lanes), u32(lanes >> 32)};
  const int rows = type == Type::none ? 0 : is_wide(type) ? 2 : 1;
  for (int start = 0; start < rows * wave_size; start += wave_size) {
    compute_lanes<decltype(select), u32, u32, bool>(destination + start, destination + start,
                                                    result + start, mask);
  }
}

void write_mask(Wave &wave, const VectorForm &form, u64 mask) {
  wave.set_pair(form.mask_destination, mask);
  if (form.writes_exec) wave.set_pair(exec_register, mask);
}

bool in_usual_mode(const Wave &wave) {
  return (wave.mode & (mode_rounding | mode_f32_denormals | mode_register_indexing)) ==
         mode_f32_denormals;
}

// In indexing mode, M0 holds an offset and the operands to add it to: three sources, then the
// result.
u32 register_offset(const Wave &wave, int operand) {
  const u32 m0 = wave.scalar[m0_register];
  return wave.mode & mode_register_indexing && bit(m0, 12 + operand) ? u8(m0) : 0;
}

u64 compute_rounded(const Wave &wave, const VectorForm &form, u32 *result,
                    const u32 *const *sources) {
  constexpr int directions[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  const u32 rounding =
      is_float(form.result) ? field(wave.mode, form.result == Type::f32 ? 0 : 2, 2) : 0;
  if (rounding) std::fesetround(directions[rounding]);
  const u64 mask = form.compute(result, sources[0], sources[1], sources[2]);
  if (rounding) std::fesetround(FE_TONEAREST);
  return mask;
}

}  // namespace

const Instruction *run_plain_vector(Wave &wave, const Instruction &instruction) {
  if (!in_usual_mode(wave)) return run_modified_vector(wave, instruction);
  const VectorForm &form = instruction.vector;
  Rows spare[3], partial;
  const u32 *a = fetch(wave, instruction.source[0], spare[0]);
  const u32 *b = fetch(wave, instruction.source[1], spare[1]);
  const u32 *c = fetch(wave, instruction.source[2], spare[2]);
  const u64 exec = wave.exec();
  u32 *destination = wave.vector[instruction.destination];
  const u64 mask = form.compute(exec == all_lanes ? destination : partial.lanes, a, b, c);
  if (exec != all_lanes) write_lanes(destination, partial.lanes, form.result, exec);
  if (form.writes_mask) write_mask(wave, form, mask & exec);
  return instruction.next;
}

const Instruction *run_modified_vector(Wave &wave, const Instruction &instruction) {
  const VectorForm &form = instruction.vector;
  const bool flushes = !(wave.mode & mode_f32_denormals);
  u64 lanes = wave.exec();
  Rows spare[3], result;
  const u32 *sources[3];
  for (int index = 0; index < 3; ++index) {
    const Operand &operand = instruction.source[index];
    const u32 *rows = operand.kind == Operand::Kind::vector
                          ? wave.vector[u8(operand.index + register_offset(wave, index))]
                          : fetch(wave, operand, spare[index]);
    if (index == 0 && form.shuffle.sources) {
      lanes = shuffle_lanes(form.shuffle, rows, lanes, spare[0].lanes);
      rows = spare[0].lanes;
    }
    rows = modify(rows, operand.type, operand.modifiers, spare[index]);
    if (flushes && operand.type == Type::f32) {
      flush_denormals(make_writable(rows, operand.type, spare[index]));
      rows = spare[index].lanes;
    }
    sources[index] = rows;
  }

  const u64 mask = compute_rounded(wave, form, result.lanes, sources);
  u32 *destination = wave.vector[u8(instruction.destination + register_offset(wave, 3))];
  modify_result(form, result.lanes);
  if (flushes && form.result == Type::f32) flush_denormals(result.lanes);
  if (form.part != Part::whole) place_part(form, destination, result.lanes);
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
      sources[index] =
          modify(fetch(wave, operand, spare[index]), operand.type, modifiers, spare[index]);
    }
    compute_rounded(wave, form, halves[half].lanes, sources);
    modify_result(form, halves[half].lanes);
  }
  for (int lane = 0; lane < wave_size; ++lane) halves[0].lanes[lane] |= halves[1].lanes[lane] << 16;
  write_lanes(wave.vector[instruction.destination], halves[0].lanes, Type::b32, wave.exec());
  return instruction.next;
}

}  // namespace device
