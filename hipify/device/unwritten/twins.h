// A wave that reads unwritten memory gets twins, which go on as if they had read other values.
// Wherever they differ from it, a value depends on that read, whatever instructions lie between.
#pragma once

#include "isa/instruction.h"
#include "unwritten/differences.h"

namespace device {

// The read that made a value differ.
struct UnwrittenRead {
  const Instruction *instruction;
  u64 address;  // The host's.
  u32 bytes;
  u32 thread;
  // It may only be copying a structure: the rest of it was written, or it reads a short gap.
  bool may_be_padding;
};

class Twins {
 public:
  // Their scratch memory holds differences, and not values.
  Twins(const Wave &real, const UnwrittenRead &read);

  // Runs in each twin an instruction that the real wave has run, which touches no memory and
  // has led to `next`. Says whether they still take the same path.
  bool follow(const Instruction &instruction, const Instruction *next);

  // For the registers from `first` on. Null if they are the same in every twin.
  const UnwrittenRead *cause_in_vectors(u32 first, u32 count, u64 lanes) const;
  const UnwrittenRead *cause_in_scalars(u32 first, u32 count) const;
  const UnwrittenRead *cause_in(const Operand &operand, u64 lanes) const;

  // Before any wave runs the instruction, since it may overwrite its sources.
  void pass_causes_on(const Instruction &instruction);
  void set_cause(Operand::Kind file, u32 first, u32 count, const UnwrittenRead &read);
  const UnwrittenRead &latest_cause() const { return latest_cause_; }

  Wave waves[twin_count];

 private:
  const Wave &real_;
  // Each is valid while its register differs. They only serve messages, and the excuse for padding.
  std::vector<UnwrittenRead> vector_causes_, scalar_causes_;
  UnwrittenRead latest_cause_;
};

// Of two causes, which may be null, the one that padding does not excuse.
inline const UnwrittenRead *graver(const UnwrittenRead *first, const UnwrittenRead *second) {
  return !first || (second && first->may_be_padding && !second->may_be_padding) ? second : first;
}

}  // namespace device
