// Every range of addresses that a kernel may touch.
#pragma once

#include <atomic>
#include <string>

#include "core/target.h"

namespace device {

enum class MemoryKind {
  device,
  managed,
  pinned,
  registered,  // The program's own memory, lent to the device.
  borrowed,    // Pageable memory, which the runtime pins for one copy.
  module,      // Code and global variables.
  internal,    // Buffers of the device and of the runtime.
};

// Nothing lies at the address of device memory, so host code that uses one faults.
constexpr u64 device_displacement = u64{1} << 44;

constexpr u32 all_devices = (1 << device_count) - 1;

struct Allocation {
  u64 base;
  u64 size;
  MemoryKind kind;
  int device = 0;
  // What to add to an address to reach its byte.
  u64 displacement = kind == MemoryKind::device ? device_displacement : 0;
  // A bit for each device whose kernels may touch it.
  u32 users = kind == MemoryKind::device ? 1u << device : all_devices;
  // More than `size` while a pool uses the block for something smaller, or for nothing.
  u64 capacity = size;

  bool is_visible_to_host() const {
    return kind == MemoryKind::pinned || kind == MemoryKind::registered ||
           kind == MemoryKind::managed;
  }

  bool holds(u64 address, u64 bytes) const {
    return address - base <= size && bytes <= size - (address - base);
  }
};

constexpr u64 page_size = 4096;
constexpr u64 huge_page_size = 2 << 20;

// Addresses that have never been used. There are no pages at them yet.
u64 reserve_addresses(u64 size, u64 alignment = page_size);
// Zeroed pages at such an address, or 0. No kernel may touch them yet.
u64 reserve_pages(u64 size, u64 alignment = page_size, u64 displacement = 0);
void release_pages(u64 base, u64 size);

// Returns 0 when the device is full. Device memory comes back poisoned.
u64 allocate(u64 size, MemoryKind kind, int device = 0, u64 alignment = page_size);
void deallocate(u64 base);
inline u64 bytes_in_use[device_count] = {};

// For ranges whose pages belong to the caller.
void add_allocation(const Allocation &allocation);
void remove_allocation(u64 base);

// Within its capacity. What it held before counts as freed.
void resize_allocation(Allocation &allocation, u64 size);

// Whether another process can write some of this one's device memory.
inline std::atomic<bool> shares_memory = false;

inline void (*on_removal)(const Allocation &) = nullptr;

// The result may be kept for ever: once freed, it holds nothing, or stands for a later allocation.
const Allocation *find_allocation(u64 address);
// One whose capacity overlaps the range.
Allocation *find_block(u64 address, u64 bytes = 1);
u8 *bytes_at(u64 address);

bool is_mapped(u64 address, u64 size);  // For the host.
bool is_device_address(u64 address);    // True of freed memory and of the gaps, too.
// Takes a host's address.
inline bool is_in_device_memory(u64 address) {
  return is_device_address(address - device_displacement);
}
std::string describe_address(u64 address, u64 bytes);

void poison(void *memory, u64 size);

}  // namespace device
