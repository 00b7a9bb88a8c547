#include "races/shadow.h"

#include <sys/mman.h>

#include <mutex>
#include <new>
#include <optional>
#include <unordered_map>

#include "loader/debug_info.h"
#include "races/host_accesses.h"

namespace device {
namespace {

struct Site {
  const CodeObject *code;
  u64 address;
  std::optional<bool> is_atomic = {};
};

constexpr u32 most_sites = 1 << 16;
Site sites[most_sites];
u32 site_count = 1;

std::unordered_map<u64, ShadowPage *> pages;
std::vector<void *> spare_pages;

void forget_pages(const Allocation &allocation) {
  const u64 start = allocation.base + allocation.displacement;
  for (u64 address = start - start % page_size; address < start + allocation.size;
       address += page_size) {
    const auto entry = pages.extract(address);
    if (!entry) continue;
    lift_guard(*entry.mapped());
    spare_pages.push_back(entry.mapped());
  }
}

// From huge pages: faults on small ones cost as much as the search itself.
void *take_spare_page() {
  if (spare_pages.empty()) {
    void *block = operator new(huge_page_size, std::align_val_t{huge_page_size});
    madvise(block, huge_page_size, MADV_HUGEPAGE);
    for (u64 index = huge_page_size / sizeof(ShadowPage); index--;)
      spare_pages.push_back(static_cast<ShadowPage *>(block) + index);
  }
  void *page = spare_pages.back();
  spare_pages.pop_back();
  return page;
}

ShadowPage *new_page(u64 address) {
  on_removal = forget_pages;
  const u64 start = address - address % page_size;
  const Allocation *allocation = find_allocation(address);
  // Registered memory may share its first and last pages with anything else.
  const bool is_visible =
      allocation && allocation->is_visible_to_host() &&
      (allocation->kind != MemoryKind::registered || allocation->holds(start, page_size));
  return new (take_spare_page())
      ShadowPage{start, allocation && allocation->kind == MemoryKind::internal, is_visible};
}

}  // namespace

Epoch next_epoch() {
  if (++latest_epoch == 0)
    unsupported("a search for races among more than 4 billion blocks and barriers");
  return latest_epoch;
}

ShadowPage &shadow_page(u64 address) {
  ShadowPage *&page = pages[address - address % page_size];
  if (!page) page = new_page(address);
  return *page;
}

ShadowPage *find_shadow_page(u64 address) {
  const auto found = pages.find(address - address % page_size);
  return found == pages.end() ? nullptr : found->second;
}

u32 site_of(const CodeObject &code, const Instruction &instruction) {
  u32 &site = instruction.memory.site;
  if (const u32 known = __atomic_load_n(&site, __ATOMIC_ACQUIRE); known || code.from_rocm_library)
    return known;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (!site && site_count < most_sites) {
    sites[site_count] = {&code, instruction.address};
    __atomic_store_n(&site, site_count++, __ATOMIC_RELEASE);
  }
  return site;
}

std::string site_location(u32 site) {
  return site ? source_location(*sites[site].code, {sites[site].address}) : "";
}

bool is_atomic_in_source(u32 site) {
  if (!site) return false;
  auto &[code, address, is_atomic] = sites[site];
  if (!is_atomic) {
    const std::string text = source_text(*code, address);
    is_atomic = text.find("atomic_load") != text.npos || text.find("atomic_store") != text.npos;
  }
  return *is_atomic;
}

}  // namespace device
