// The two steps of every vector memory instruction: check each lane's address, then move the data.
#pragma once

#include "isa/instruction.h"

namespace device {

struct alignas(64) Addresses {
  u64 lanes[max_lanes];
};

// Each turns one kind of device address into a checked host address, or stops the program.
void resolve_flat(Wave &wave, const Instruction &instruction, u32 bytes, u64 lanes,
                  Addresses &addresses);
void resolve_lds(Wave &wave, const Instruction &instruction, const u32 *offsets, u32 extra,
                 Addresses &addresses);
u64 resolve_scratch(Wave &wave, const Instruction &instruction, int lane, u32 offset);
u64 resolve_scalar_read(const Wave &wave, const Instruction &instruction, u64 address, u32 bytes);

// No observer sees this.
void load_rows(Row *rows, const Transfer &transfer, u64 lanes, const Addresses &addresses);
void move_data(Wave &wave, const Instruction &instruction, const Transfer &transfer,
               u32 destination, u64 lanes, const Addresses &addresses);

}  // namespace device
