#include "core/memory.h"

#include <sys/mman.h>

#include <map>
#include <vector>

#include "core/report.h"

namespace device {
namespace {

// Addresses rise from a fixed start and are never reused: runs repeat, and stale pointers fault.
constexpr u64 arena_start = u64{0x2000} << 32;
constexpr u64 gap_size = 16 * page_size;
constexpr u64 remembered_frees = 4096;

// A NaN as half, bfloat16, float and double, and far out of range as an index or a pointer.
constexpr u8 poison_bytes[2] = {0xfa, 0xff};

u64 arena_end = arena_start;

using Allocations = std::map<u64, Allocation>;
Allocations live_allocations;
Allocations freed_allocations;
std::vector<Allocations::node_type> spare_entries;

Allocation *at_or_before(Allocations &allocations, u64 address) {
  auto after = allocations.upper_bound(address);
  return after == allocations.begin() ? nullptr : &(--after)->second;
}

u64 size_with_gap(u64 size) { return round_up(size, page_size) + gap_size; }

void note_removal(const Allocation &allocation) {
  if (allocation.size == 0) return;
  if (freed_allocations.size() == remembered_frees)
    freed_allocations.erase(freed_allocations.begin());
  if (on_removal) on_removal(allocation);
  freed_allocations[allocation.base] = allocation;
}

}  // namespace

u64 reserve_addresses(u64 size, u64 alignment) {
  const u64 base = round_up(arena_end, alignment);
  arena_end = base + size_with_gap(size);
  return base;
}

u64 reserve_pages(u64 size, u64 alignment, u64 displacement) {
  void *wanted = pointer_to(round_up(arena_end, alignment) + displacement);
  void *pages = mmap(wanted, size_with_gap(size), PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) return 0;
  if (pages != wanted) unsupported("a process that has taken the device's addresses");
  return reserve_addresses(size, alignment);
}

void release_pages(u64 base, u64 size) { munmap(pointer_to(base), size_with_gap(size)); }

u64 allocate(u64 size, MemoryKind kind, int device, u64 alignment) {
  const bool is_on_device = kind == MemoryKind::device;
  if (size > memory_capacity - (is_on_device ? bytes_in_use[device] : 0)) return 0;
  Allocation allocation = {0, size, kind, device};
  allocation.base = reserve_pages(size, alignment, allocation.displacement);
  if (!allocation.base) return 0;
  if (is_on_device) {
    poison(pointer_to(allocation.base + allocation.displacement), size);
    bytes_in_use[device] += size;
  }
  add_allocation(allocation);
  return allocation.base;
}

void deallocate(u64 base) {
  const Allocation allocation = live_allocations.at(base);
  if (allocation.kind == MemoryKind::device) bytes_in_use[allocation.device] -= allocation.capacity;
  remove_allocation(base);
  release_pages(base + allocation.displacement, allocation.capacity);
}

void add_allocation(const Allocation &allocation) {
  if (!spare_entries.empty()) {
    spare_entries.back().key() = allocation.base;
    auto result = live_allocations.insert(std::move(spare_entries.back()));
    if (result.inserted) spare_entries.pop_back();
    else spare_entries.back() = std::move(result.node);
  }
  live_allocations[allocation.base] = allocation;
  freed_allocations.erase(allocation.base);
}

void remove_allocation(u64 base) {
  Allocation &allocation = spare_entries.emplace_back(live_allocations.extract(base)).mapped();
  note_removal(allocation);
  allocation.size = 0;
}

void resize_allocation(Allocation &allocation, u64 size) {
  note_removal(allocation);
  allocation.size = size;
  if (size) freed_allocations.erase(allocation.base);
}

u8 *bytes_at(u64 address) {
  const Allocation *allocation = find_allocation(address);
  return pointer_to<u8>(address + (allocation ? allocation->displacement : 0));
}

Allocation *find_block(u64 address, u64 bytes) {
  Allocation *block = at_or_before(live_allocations, address + bytes - 1);
  return block && address < block->base + block->capacity ? block : nullptr;
}

const Allocation *find_allocation(u64 address) {
  const Allocation *allocation = at_or_before(live_allocations, address);
  return allocation && allocation->holds(address, 1) ? allocation : nullptr;
}

bool is_mapped(u64 address, u64 size) {
  const u64 start = address - address % page_size;
  return msync(pointer_to(start), address + size - start, MS_ASYNC) == 0;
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
  if (size >= huge_page_size) madvise(memory, size, MADV_HUGEPAGE);
  u8 *bytes = static_cast<u8 *>(memory);
  for (u64 pair = 0; pair < size / 2; ++pair) std::memcpy(bytes + 2 * pair, poison_bytes, 2);
  if (size % 2) bytes[size - 1] = poison_bytes[0];
}

}  // namespace device
