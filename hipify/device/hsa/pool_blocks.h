// The runtime's pools hand out a block again without telling HSA. The wrappers do tell, so a block
// has the size that was asked for, is poisoned afresh, and is out of bounds while the pool has it.
#pragma once

#include "work/tasks.h"

namespace device {

// In place of the fill that a wrapper has just submitted for the block.
void mark_pool_block(Task &task, u64 base);
void forget_pool_block(u64 base);

// For memory that is being mapped: a graph's allocation is smaller than its pages.
u64 size_asked_for(u64 base, u64 mapped_size);

}  // namespace device
