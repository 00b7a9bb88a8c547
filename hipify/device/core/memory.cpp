#include "core/memory.h"

#include <sys/mman.h>

#include <map>

#include "core/machine.h"
#include "core/report.h"

namespace device {
namespace {

// Addresses rise from a fixed start and are never reused: runs repeat, and stale pointers fault.
constexpr u64 arena_start = u64{0x2000} << 32;
constexpr u64 gap_size = 16 * page_size;
constexpr u64 huge_page_size = 2 << 20;
constexpr u64 remembered_frees = 4096;

// A NaN as half, bfloat16, float and double, and far out of range as an index or a pointer.
constexpr u8 poison_bytes[2] = {0xfa, 0xff};

u64 arena_end = arena_start;
u64 bytes_in_use = 0;
std::map<u64, Allocation> live_allocations;
std::map<u64, Allocation> freed_allocations;

const Allocation *at_or_before(const std::map<u64, Allocation> &allocations, u64 address) {
  auto after = allocations.upper_bound(address);
  return after == allocations.begin() ? nullptr : &(--after)->second;
}

u64 size_with_gap(u64 size) { return round_up(size, page_size) + gap_size; }
bool uses_capacity(MemoryKind kind) { return kind == MemoryKind::device; }

}  // namespace

u64 reserve_pages(u64 size, u64 alignment) {
  const u64 base = round_up(arena_end, alignment);
  void *pages = mmap(pointer_to(base), size_with_gap(size), PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) return 0;
  if (address_of(pages) != base) unsupported("a process that has taken the device's addresses");
  arena_end = base + size_with_gap(size);
  return base;
}

void release_pages(u64 base, u64 size) { munmap(pointer_to(base), size_with_gap(size)); }

u64 allocate(u64 size, MemoryKind kind, unsigned flags, u64 alignment) {
  if (size > memory_capacity - (uses_capacity(kind) ? bytes_in_use : 0)) return 0;
  const u64 base = reserve_pages(size, alignment);
  if (!base) return 0;
  if (kind == MemoryKind::device || kind == MemoryKind::managed) {
    if (size >= huge_page_size) madvise(pointer_to(base), size, MADV_HUGEPAGE);
    poison(pointer_to(base), size);
  }
  if (uses_capacity(kind)) bytes_in_use += size;
  add_allocation({base, size, kind, flags});
  return base;
}

void deallocate(u64 base) {
  const Allocation allocation = live_allocations.at(base);
  if (uses_capacity(allocation.kind)) bytes_in_use -= allocation.size;
  release_pages(base, allocation.size);
  remove_allocation(base);
}

void deallocate_program_memory() {
  for (const auto &[base, allocation] : std::map(live_allocations)) {
    if (allocation.kind == MemoryKind::device || allocation.kind == MemoryKind::pinned) {
      deallocate(base);
    } else if (allocation.kind == MemoryKind::registered) {
      remove_allocation(base);
    }
  }
}

u64 memory_in_use() { return bytes_in_use; }

void add_allocation(const Allocation &allocation) {
  live_allocations[allocation.base] = allocation;
}

void remove_allocation(u64 base) {
  if (freed_allocations.size() == remembered_frees)
    freed_allocations.erase(freed_allocations.begin());
  freed_allocations.insert(live_allocations.extract(base));
  ++memory_generation;
}

const Allocation *find_allocation(u64 address) {
  const Allocation *allocation = at_or_before(live_allocations, address);
  return allocation && allocation->holds(address, 1) ? allocation : nullptr;
}

bool is_device_address(u64 address) { return address >= arena_start && address < arena_end; }

std::string describe_address(u64 address, u64 bytes) {
  if (address < page_size) return "through a null pointer";
  const Allocation *freed = at_or_before(freed_allocations, address);
  if (freed && freed->holds(address, 1)) {
    return format("in an allocation of %lu bytes that was freed", freed->size);
  }
  const Allocation *near = at_or_before(live_allocations, address + gap_size / 2);
  if (const Allocation *holder = find_allocation(address)) near = holder;
  if (near && address + bytes < near->base + near->size + gap_size) {
    return format("at offset %ld of an allocation of %lu bytes", i64(address - near->base),
                  near->size);
  }
  return format("at 0x%lx, which is %s", address,
                is_device_address(address) ? "outside every allocation" : "not device memory");
}

void poison(void *memory, u64 size) {
  u8 *bytes = static_cast<u8 *>(memory);
  for (u64 pair = 0; pair < size / 2; ++pair) std::memcpy(bytes + 2 * pair, poison_bytes, 2);
  if (size % 2) bytes[size - 1] = poison_bytes[0];
}

}  // namespace device
