// Every range of addresses that a kernel may touch.
#pragma once

#include <string>

#include "core/types.h"

namespace device {

enum class MemoryKind {
  device,
  managed,
  pinned,
  registered,  // The program's own memory, lent to the device.
  mapped,      // Virtual memory management: the program maps and unmaps it.
  graph,       // Comes and goes at one address, as its graph runs.
  internal,    // Code, global variables and the device's own buffers.
};

struct Allocation {
  u64 base;
  u64 size;
  MemoryKind kind;
  unsigned flags = 0;

  bool is_on_host() const { return kind == MemoryKind::pinned || kind == MemoryKind::registered; }

  bool holds(u64 address, u64 bytes) const {
    return address - base <= size && bytes <= size - (address - base);
  }
};

constexpr u64 page_size = 4096;

// Changes whenever a range stops being valid, so that cached bounds can be dropped.
inline u64 memory_generation = 1;

// Zeroed pages at an address that has never been used, or 0. No kernel may touch them yet.
u64 reserve_pages(u64 size, u64 alignment = page_size);
void release_pages(u64 base, u64 size);

// Returns 0 when the device is full. Device and managed memory come back poisoned.
u64 allocate(u64 size, MemoryKind kind, unsigned flags = 0, u64 alignment = page_size);
void deallocate(u64 base);
void deallocate_program_memory();
u64 memory_in_use();

// For ranges whose pages belong to the caller.
void add_allocation(const Allocation &allocation);
void remove_allocation(u64 base);

const Allocation *find_allocation(u64 address);
bool is_device_address(u64 address);  // True of freed memory and of the gaps, too.
std::string describe_address(u64 address, u64 bytes);

void poison(void *memory, u64 size);

}  // namespace device
