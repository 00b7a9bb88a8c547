#pragma once

#include "core/memory.h"
#include "runtime/api.h"

namespace device {

// A size of zero gives a null pointer.
void *allocate_for_program(size_t size, MemoryKind kind, unsigned flags = 0);
void free_for_program(void *pointer);

const Allocation &allocation_holding(const void *pointer);

// Takes a freed allocation off its pool's books, if it came from a pool.
void leave_pool(const Allocation &allocation);

}  // namespace device
