#include "races/shadow.h"

#include <memory>
#include <optional>
#include <unordered_map>

#include "loader/debug_info.h"

namespace device {
namespace {

struct Site {
  const CodeObject *code;
  u64 address;
  std::optional<bool> is_atomic = {};
};

constexpr u32 most_sites = 1 << 16;
std::vector<Site> sites(1);

std::unordered_map<u64, std::unique_ptr<ShadowPage>> pages;
ShadowPage *recent_pages[1024];

void forget_pages(const Allocation &allocation) {
  if (allocation.kind != MemoryKind::device) return;  // The others may still be guarded.
  const u64 start = allocation.base + allocation.displacement();
  for (u64 address = start; address < start + allocation.size; address += page_size)
    pages.erase(address);
  std::ranges::fill(recent_pages, nullptr);
}

std::unique_ptr<ShadowPage> new_page(u64 address) {
  on_removal = forget_pages;
  const u64 start = address - address % page_size;
  const Allocation *allocation = find_allocation(address);
  // Registered memory may share its first and last pages with anything else.
  const bool is_visible =
      allocation && (allocation->kind == MemoryKind::registered
                         ? allocation->holds(start, page_size)
                         : allocation->is_on_host() || allocation->kind == MemoryKind::managed);
  return std::make_unique<ShadowPage>(start, allocation && allocation->kind == MemoryKind::internal,
                                      is_visible);
}

}  // namespace

Epoch next_epoch() {
  if (++latest_epoch == 0)
    unsupported("a search for races among more than 4 billion blocks and barriers");
  return latest_epoch;
}

ShadowPage &shadow_page(u64 address) {
  const u64 start = address - address % page_size;
  ShadowPage *&recent = recent_pages[address / page_size % std::size(recent_pages)];
  if (recent && recent->address == start) return *recent;
  std::unique_ptr<ShadowPage> &page = pages[start];
  if (!page) page = new_page(address);
  return *(recent = page.get());
}

ShadowPage *find_shadow_page(u64 address) {
  const auto found = pages.find(address - address % page_size);
  return found == pages.end() ? nullptr : found->second.get();
}

u32 site_of(const CodeObject &code, const Instruction &instruction) {
  u32 &site = instruction.memory.site;
  if (!site && !code.from_rocm_library && sites.size() < most_sites) {
    site = sites.size();
    sites.push_back({&code, instruction.address});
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
