#include "unwritten/twins.h"

#include "isa/matrix.h"

namespace device {
namespace {

using File = Operand::Kind;

const Instruction *successor(const Wave &wave, const Instruction *next) {
  return next ? next : wave.resume;
}

u32 registers_in(const std::vector<Slot> &slots, Element type) {
  return divide_up(std::ranges::max(slots, {}, &Slot::offset).offset + bits_in(type), 32);
}

}  // namespace

Twins::Twins(const Wave &real, const UnwrittenRead &read)
    : real_(real),
      vector_causes_(std::size(real.vector), read),
      scalar_causes_(std::size(real.scalar), read),
      latest_cause_(read) {
  for (Wave &twin : waves) {
    twin = real;
    twin.is_twin = true;
    std::ranges::fill(twin.scratch, 0);
  }
}

bool Twins::follow(const Instruction &instruction, const Instruction *next) {
  return std::ranges::all_of(waves, [&](Wave &twin) {
    const Instruction *own_next = instruction.run(twin, instruction);
    return successor(twin, own_next) == successor(real_, next) && twin.exec() == real_.exec();
  });
}

const UnwrittenRead *Twins::cause_in_vectors(u32 first, u32 count, u64 lanes) const {
  const UnwrittenRead *cause = nullptr;
  for (u32 index = first; index < first + count; ++index) {
    u32 differences = 0;
    for (const Wave &twin : waves)
      for_each_lane(lanes, [&](int lane) {
        differences |= twin.vector[index][lane] ^ real_.vector[index][lane];
      });
    if (differences) cause = graver(cause, &vector_causes_[index]);
  }
  return cause;
}

const UnwrittenRead *Twins::cause_in_scalars(u32 first, u32 count) const {
  const UnwrittenRead *cause = nullptr;
  for (u32 index = first; index < first + count; ++index) {
    for (const Wave &twin : waves) {
      if (twin.scalar[index] != real_.scalar[index]) cause = graver(cause, &scalar_causes_[index]);
    }
  }
  return cause;
}

const UnwrittenRead *Twins::cause_in(const Operand &operand, u64 lanes) const {
  const bool is_wide_mask = operand.type == Type::lane_mask && real_.size == max_lanes;
  const u32 count = is_wide(operand.type) || is_wide_mask ? 2 : 1;
  if (operand.kind == File::vector) return cause_in_vectors(operand.index, count, lanes);
  return operand.kind == File::scalar ? cause_in_scalars(operand.index, count) : nullptr;
}

void Twins::pass_causes_on(const Instruction &instruction) {
  const VectorForm &form = instruction.vector;
  const bool keeps_lanes = form.compute && !form.shuffle.sources;
  const UnwrittenRead *found = nullptr;
  for (const Operand &source : instruction.source)
    found = graver(found, cause_in(source, keeps_lanes ? real_.exec() : real_.all_lanes));
  if (!found) return;
  const UnwrittenRead cause = *found;
  if (const MatrixForm *matrix = instruction.matrix) {
    set_cause(File::vector, instruction.destination,
              registers_in(matrix->result, matrix->result_type), cause);
  } else if (instruction.scalar) {
    set_cause(File::scalar, instruction.destination, 2, cause);
  } else if (form.compute) {
    if (form.result != Type::none)
      set_cause(File::vector, instruction.destination, 1 + is_wide(form.result), cause);
    if (form.writes_mask) set_cause(File::scalar, form.mask_destination, 2, cause);
  } else {  // A move between lanes may end in either file.
    set_cause(File::vector, instruction.destination, 1, cause);
    set_cause(File::scalar, instruction.destination, 1, cause);
  }
}

void Twins::set_cause(File file, u32 first, u32 count, const UnwrittenRead &read) {
  std::vector<UnwrittenRead> &causes = file == File::vector ? vector_causes_ : scalar_causes_;
  for (u64 index = first; index < std::min<u64>(first + count, causes.size()); ++index)
    causes[index] = read;
  latest_cause_ = read;
}

}  // namespace device
