#include "races/host_accesses.h"

#include <sys/mman.h>

namespace device {
namespace {

using Guard = ShadowPage::Guard;

// Changes the protection of neighbouring pages in one call.
class Protector {
 public:
  ~Protector() { flush(); }

  void set(ShadowPage &page, Guard guard) {
    if (page.guard == guard) return;
    if (page.address != end_ || guard != guard_) {
      flush();
      start_ = page.address;
    }
    end_ = page.address + page_size;
    page.guard = guard_ = guard;
  }

 private:
  void flush() {
    constexpr int protections[] = {PROT_READ | PROT_WRITE, PROT_READ, PROT_NONE};
    if (start_ < end_) mprotect(pointer_to(start_), end_ - start_, protections[int(guard_)]);
  }

  u64 start_ = 0, end_ = 0;
  Guard guard_ = Guard::none;
};

void check_against(const Stamp &stamp, u64 address, const char *verb, const char *other_verb) {
  const UnfinishedWork *work = unfinished_for_host(stamp.epoch);
  if (!work || !bit(stamp.bytes, address % 4)) return;
  stop({.kind = "race",
        .message =
            format("race: the host %s memory that %s may still be %s, and has not waited for it",
                   verb, work->describe(stamp).c_str(), other_verb),
        .location = host_location(host_calls())});
}

}  // namespace

std::vector<std::pair<u64, u64>> guard_pages(std::vector<ShadowPage *> pages) {
  std::ranges::sort(pages, {}, &ShadowPage::address);
  std::vector<std::pair<u64, u64>> runs;
  Protector protector;
  for (ShadowPage *page : pages) {
    protector.set(*page, page->has_unfinished_write ? Guard::against_all : Guard::against_writes);
    if (runs.empty() || runs.back().second != page->address) runs.emplace_back(page->address, 0);
    runs.back().second = page->address + page_size;
  }
  return runs;
}

void lift_guard(ShadowPage &page) { Protector().set(page, Guard::none); }

void release_pages_of(const UnfinishedWork &work) {
  Protector protector;
  for (const auto [start, end] : work.host_pages) {
    for (u64 address = start; address < end; address += page_size) {
      ShadowPage *page = find_shadow_page(address);
      if (!page || page->last_work != work.first) continue;
      page->has_unfinished_write = false;
      protector.set(*page, Guard::none);
    }
  }
}

// A fault does not say portably whether it was a write. If it comes again once reads are allowed,
// it was.
bool check_host_fault(u64 address) {
  ShadowPage *page = find_shadow_page(address);
  if (!page || !page->is_visible_to_host || !find_allocation(address)) return false;
  const Cell &cell = page->cell(address);
  // The host may poll a flag, and then read what the flag vouches for.
  if (cell.write.manner != Manner::plain) host_waits_for_epoch(cell.write.epoch);
  if (page->guard == Guard::against_all) {
    check_against(cell.write, address, "uses", "writing");
    Protector().set(*page, Guard::against_writes);
  } else if (page->guard == Guard::against_writes) {
    check_against(cell.write, address, "writes", "writing");
    check_against(cell.read, address, "writes", "reading");
    lift_guard(*page);
  }
  return true;
}

}  // namespace device
