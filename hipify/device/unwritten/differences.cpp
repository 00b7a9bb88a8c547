#include "unwritten/differences.h"

#include <sys/mman.h>

#include "core/mode.h"
#include "loader/debug_info.h"

namespace device {
namespace {

// In the place of poison, whose halves a host may well write as short integers. Also a NaN.
constexpr u32 unwritten_managed_word = 0xfffa'7fd3;
constexpr u64 managed_block_size = 16;

// Only the pages that are touched take room.
u8 *all_differences() {
  static u8 *const start = [] {
    void *pages = mmap(nullptr, twin_count * device_displacement, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED) unsupported("--unwritten in a process whose address space is limited");
    madvise(pages, twin_count * device_displacement, MADV_DONTDUMP);
    return static_cast<u8 *>(pages);
  }();
  return start;
}

bool is_tracked(u64 address) { return check() == Check::unwritten && is_device_address(address); }

bool is_wholly_unwritten(u64 address, u64 size) {
  return !std::memchr(difference_at(0, address), 0, size);
}

}  // namespace

void fill_differences(int twin, u8 *differences, const u8 *contents, u64 size) {
  for (u64 index = 0; index < size; ++index)
    differences[index] = contents[index] ^ twin_fillings[twin];
}

u8 *difference_at(int twin, u64 address) {
  if (!is_device_address(address) && !is_in_device_memory(address)) return nullptr;
  return all_differences() + twin * device_displacement + address % device_displacement;
}

// A byte that the host wrote may equal the old one, so one changed word vouches for its block.
void notice_host_writes(u64 address, u64 size) {
  for (u64 block = address - address % managed_block_size; block < address + size;
       block += managed_block_size) {
    bool has_changed = false;
    for (u64 word = block; word < block + managed_block_size; word += 4) {
      has_changed |= peek<u32>(address_of(difference_at(0, word))) &&
                     peek<u32>(word) != unwritten_managed_word;
    }
    if (has_changed) mark_written(block, managed_block_size);
  }
}

// Such a gap is shorter than the alignment of its end. Only the widest accesses copy a structure
// that is aligned to more than they are.
bool is_in_padding(const u8 *difference, u64 offset, u32 bytes) {
  const u64 block_size = bytes < 16 ? 16 : largest_alignment;
  const u8 *block = difference - offset % block_size;
  u64 start = offset % block_size, end = start;
  while (start > 0 && block[start - 1]) --start;
  while (end < block_size && block[end]) ++end;
  return end - start < (end & -end);
}

void mark_unwritten(u64 address, u64 size) {
  if (!is_tracked(address)) return;
  on_removal = [](const Allocation &freed) { mark_written(freed.base, freed.size); };
  u8 *contents = bytes_at(address);
  if (address_of(contents) == address) {
    size -= size % 4;
    std::fill_n(pointer_to<u32>(address), size / 4, unwritten_managed_word);
  }
  for (int twin = 0; twin < twin_count; ++twin)
    fill_differences(twin, difference_at(twin, address), contents, size);
}

void mark_written(u64 address, u64 size) {
  if (!is_tracked(address)) return;
  for (int twin = 0; twin < twin_count; ++twin) {
    u8 *differences = difference_at(twin, address);
    const u64 head = std::min(size, -address % page_size),
              pages = (size - head) / page_size * page_size;
    std::memset(differences, 0, head);
    if (pages) madvise(differences + head, pages, MADV_DONTNEED);
    std::memset(differences + head + pages, 0, size - head - pages);
  }
}

void mark_copied(u64 to, u64 from, u64 size) {
  if (check() != Check::unwritten) return;
  const Allocation *source = find_allocation(from), *destination = find_allocation(to);
  if (!source || source->kind != MemoryKind::device) return mark_written(to, size);
  if (destination && destination->kind == MemoryKind::device) {
    for (int twin = 0; twin < twin_count; ++twin)
      std::memmove(difference_at(twin, to), difference_at(twin, from), size);
    return;
  }
  if (is_wholly_unwritten(from, size) && is_wholly_unwritten(source->base, source->size)) {
    const HostCalls calls = host_calls();
    if (std::ranges::none_of(calls, in_rocm_library)) {
      stop({.kind = "unwritten",
            .message =
                format("a copy reads an allocation of %lu bytes that nothing wrote", source->size),
            .location = host_location(calls)});
    }
  }
  mark_written(to, size);
}

}  // namespace device
