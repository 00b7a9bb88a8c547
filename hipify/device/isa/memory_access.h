// The handlers of the instructions that reach memory.
#pragma once

#include "isa/instruction.h"

namespace device {

// Its sources are a base and an offset.
const Instruction *scalar_load(Wave &, const Instruction &);

// The sources of these are a vector address, which may be absent, and a scalar base.
const Instruction *flat_access(Wave &, const Instruction &);
const Instruction *scratch_access(Wave &, const Instruction &);

// Its sources are a vector index and offset, the buffer's description, and a scalar offset.
const Instruction *buffer_access(Wave &, const Instruction &);

// Its source is an offset.
const Instruction *lds_access(Wave &, const Instruction &);
const Instruction *lds_pair_access(Wave &, const Instruction &);
// Stores a word for each lane in consecutive words, from the offset in M0.
const Instruction *lds_row_store(Wave &, const Instruction &);

}  // namespace device
