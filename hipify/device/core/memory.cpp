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
u64 bytes_in_use[device_count] = {};

using Allocations = std::map<u64, Allocation>;
Allocations live_allocations;
Allocations freed_allocations;
std::vector<Allocations::node_type> spare_entries;

const Allocation *at_or_before(const Allocations &allocations, u64 address) {
  auto after = allocations.upper_bound(address);
  return after == allocations.begin() ? nullptr : &(--after)->second;
}

u64 size_with_gap(u64 size) { return round_up(size, page_size) + gap_size; }
bool uses_capacity(MemoryKind kind) { return kind == MemoryKind::device; }

u64 map_pages(u64 size, u64 alignment, u64 displacement) {
  const u64 base = round_up(arena_end, alignment);
  void *wanted = pointer_to(base + displacement);
  void *pages = mmap(wanted, size_with_gap(size), PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (pages == MAP_FAILED) return 0;
  if (pages != wanted) unsupported("a process that has taken the device's addresses");
  arena_end = base + size_with_gap(size);
  return base;
}

}  // namespace

u64 reserve_pages(u64 size, u64 alignment) { return map_pages(size, alignment, 0); }

void release_pages(u64 base, u64 size) { munmap(pointer_to(base), size_with_gap(size)); }

u64 allocate(u64 size, MemoryKind kind, unsigned flags, u64 alignment) {
  if (size > memory_capacity - (uses_capacity(kind) ? memory_in_use() : 0)) return 0;
  Allocation allocation = {0, size, kind, flags};
  allocation.base = map_pages(size, alignment, allocation.displacement());
  if (!allocation.base) return 0;
  if (kind == MemoryKind::device || kind == MemoryKind::managed) {
    void *bytes = pointer_to(allocation.base + allocation.displacement());
    if (size >= huge_page_size) madvise(bytes, size, MADV_HUGEPAGE);
    poison(bytes, size);
  }
  if (uses_capacity(kind)) bytes_in_use[current_device] += size;
  add_allocation(allocation);
  return allocation.base;
}

void deallocate(u64 base) {
  const Allocation allocation = live_allocations.at(base);
  if (uses_capacity(allocation.kind)) bytes_in_use[allocation.device] -= allocation.size;
  remove_allocation(base);
  release_pages(base + allocation.displacement(), allocation.size);
}

void deallocate_program_memory() {
  for (const auto &[base, allocation] : std::map(live_allocations)) {
    if (allocation.device != current_device) continue;
    if (allocation.kind == MemoryKind::device || allocation.kind == MemoryKind::pinned) {
      deallocate(base);
    } else if (allocation.kind == MemoryKind::registered) {
      remove_allocation(base);
    }
  }
}

u64 memory_in_use() { return bytes_in_use[current_device]; }

void add_allocation(const Allocation &allocation) {
  if (!spare_entries.empty()) {
    spare_entries.back().key() = allocation.base;
    auto result = live_allocations.insert(std::move(spare_entries.back()));
    if (result.inserted) spare_entries.pop_back();
    else spare_entries.back() = std::move(result.node);
  }
  live_allocations[allocation.base] = allocation;
}

void remove_allocation(u64 base) {
  if (freed_allocations.size() == remembered_frees)
    freed_allocations.erase(freed_allocations.begin());
  Allocation &allocation = spare_entries.emplace_back(live_allocations.extract(base)).mapped();
  if (on_removal) on_removal(allocation);
  freed_allocations[base] = allocation;
  allocation.size = 0;
}

u8 *bytes_at(u64 address) {
  const Allocation *allocation = find_allocation(address);
  return pointer_to<u8>(address + (allocation ? allocation->displacement() : 0));
}

void assign_to_pool(u64 base, int device) {
  Allocation &allocation = live_allocations.at(base);
  bytes_in_use[allocation.device] -= allocation.size;
  bytes_in_use[allocation.device = device] += allocation.size;
  allocation.is_open_to_peers = true;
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
