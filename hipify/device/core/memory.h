// Every range of addresses that a kernel may touch.
#pragma once

#include <string>

#include "core/target.h"

namespace device {

enum class MemoryKind {
  device,
  managed,
  pinned,
  registered,  // The program's own memory, lent to the device.
  mapped,      // Virtual memory management: the program maps and unmaps it.
  graph,       // Comes and goes at one address, as its graph runs.
  module,      // Code and global variables.
  internal,    // The device's own buffers.
};

constexpr u64 device_displacement = u64{1} << 44;

inline thread_local int current_device = 0;
inline bool has_peer_access[device_count][device_count] = {};

struct Allocation {
  u64 base;
  u64 size;
  MemoryKind kind;
  unsigned flags = 0;
  int device = current_device;
  bool is_open_to_peers = false;

  // What to add to an address to reach its byte. Nothing lies at the address of device memory, so
  // host code that uses one faults.
  u64 displacement() const { return kind == MemoryKind::device ? device_displacement : 0; }

  bool is_on_host() const { return kind == MemoryKind::pinned || kind == MemoryKind::registered; }

  bool holds(u64 address, u64 bytes) const {
    return address - base <= size && bytes <= size - (address - base);
  }
};

constexpr u64 page_size = 4096;
constexpr u64 huge_page_size = 2 << 20;

// Zeroed pages at an address that has never been used, or 0. No kernel may touch them yet.
u64 reserve_pages(u64 size, u64 alignment = page_size);
void release_pages(u64 base, u64 size);

// Returns 0 when the device is full. Device and managed memory come back poisoned.
u64 allocate(u64 size, MemoryKind kind, unsigned flags = 0, u64 alignment = page_size);
void deallocate(u64 base);

// These two concern the current device.
void deallocate_program_memory();
u64 memory_in_use();

// For ranges whose pages belong to the caller.
void add_allocation(const Allocation &allocation);
void remove_allocation(u64 base);

inline void (*on_removal)(const Allocation &) = nullptr;

// The result may be kept for ever: once freed, it holds nothing, or stands for a later allocation.
const Allocation *find_allocation(u64 address);
u8 *bytes_at(u64 address);
// Moves it to the pool's device. Every device may use it, whatever access the pool was given.
void assign_to_pool(u64 base, int device);

bool is_device_address(u64 address);  // True of freed memory and of the gaps, too.
std::string describe_address(u64 address, u64 bytes);

void poison(void *memory, u64 size);

}  // namespace device
