#include "races/work_order.h"

#include <deque>
#include <utility>

#include "races/host_accesses.h"

namespace device {
namespace {

std::map<u64, std::deque<UnfinishedWork>> unfinished_by_stream;
std::deque<std::array<u8, page_size>> page_copies;  // Reused by each batch.

Epoch reading(const Clock &clock, u64 stream) {
  const auto found = clock.find(stream);
  return found == clock.end() ? 0 : found->second;
}

const UnfinishedWork *first_after(const std::deque<UnfinishedWork> &works, Epoch epoch) {
  const auto found = std::ranges::upper_bound(works, epoch, {}, &UnfinishedWork::last);
  return found == works.end() ? nullptr : &*found;
}

const UnfinishedWork *unfinished_at(Epoch epoch, const Clock &clock) {
  for (const auto &[stream, works] : unfinished_by_stream) {
    const UnfinishedWork *work =
        epoch > reading(clock, stream) ? first_after(works, epoch - 1) : nullptr;
    if (work && work->first <= epoch) return work;
  }
  return nullptr;
}

}  // namespace

void join(Clock &clock, const Clock &other) {
  for (const auto [stream, epoch] : other) clock[stream] = std::max(clock[stream], epoch);
  // Streams come and go, and those that the host has waited for tell nothing.
  std::erase_if(clock,
                [](const auto &entry) { return !unfinished_by_stream.contains(entry.first); });
}

std::string UnfinishedWork::describe(const Stamp &stamp) const {
  std::string place = site_location(stamp.site);
  if (place.empty()) place = host_location(calls);
  return place.empty() ? name : name + " at " + place;
}

RunningWork::RunningWork(u64 stream, Clock &clock, std::string name, const HostCalls &calls)
    : clock_(clock),
      record_{stream, std::move(name), calls, next_epoch()},
      settled_(record_.first) {
  for (const auto &[other, works] : unfinished_by_stream) {
    if (const UnfinishedWork *work = first_after(works, reading(clock, other)))
      settled_ = std::min(settled_, work->first);
  }
  running_work = this;
}

RunningWork::~RunningWork() {
  running_work = nullptr;
  clock_[record_.stream] = record_.last = latest_epoch;
  record_.host_pages = guard_pages(std::move(host_pages_));
  unfinished_by_stream[record_.stream].push_back(std::move(record_));
}

const UnfinishedWork *RunningWork::concurrent_at(Epoch epoch) const {
  return epoch < settled_ ? nullptr : unfinished_at(epoch, clock_);
}

ShadowPage &RunningWork::open_page(u64 address) {
  struct OpenPage {
    u64 number;
    Epoch work;
    ShadowPage *page;
  };
  thread_local OpenPage recent_pages[1024];
  const u64 number = address / page_size;
  OpenPage &recent = recent_pages[number % std::size(recent_pages)];
  if (recent.number == number && recent.work == record_.first) return *recent.page;
  const std::lock_guard lock(pages_mutex_);
  ShadowPage &page = shadow_page(address);
  recent = {number, record_.first, &page};
  if (page.is_visible_to_host && std::exchange(page.last_work, record_.first) != record_.first) {
    lift_guard(page);
    host_pages_.push_back(&page);
  }
  return page;
}

void RunningWork::prepare_page(u64 address, bool writes) {
  ShadowPage &page = open_page(address);
  if (!writes || page.copy.load(std::memory_order_acquire)) return;
  const std::lock_guard lock(pages_mutex_);
  if (page.copy) return;
  if (page_copies.size() == copied_pages_.size()) page_copies.emplace_back();
  u8 *copy = page_copies[copied_pages_.size()].data();
  std::memcpy(copy, pointer_to(page.address), page_size);
  page.copy = copy;
  copied_pages_.push_back(&page);
}

void RunningWork::drop_copies() {
  for (ShadowPage *page : std::exchange(copied_pages_, {})) page->copy = nullptr;
}

void host_waits_for(const Clock &clock) {
  for (auto &[stream, works] : unfinished_by_stream) {
    for (; !works.empty() && works.front().last <= reading(clock, stream); works.pop_front())
      release_pages_of(works.front());
  }
  std::erase_if(unfinished_by_stream, [](const auto &entry) { return entry.second.empty(); });
}

void host_waits_for_epoch(Epoch epoch) {
  if (const UnfinishedWork *work = unfinished_for_host(epoch))
    host_waits_for({{work->stream, work->last}});
}

const UnfinishedWork *unfinished_for_host(Epoch epoch) { return unfinished_at(epoch, {}); }

bool has_host_waited_for(const Clock &clock) {
  return std::ranges::none_of(unfinished_by_stream, [&](const auto &entry) {
    return entry.second.front().last <= reading(clock, entry.first);
  });
}

Clock all_work() {
  Clock clock;
  for (const auto &[stream, works] : unfinished_by_stream) clock[stream] = works.back().last;
  return clock;
}

u64 new_stream_number() {
  static u64 count = 0;
  return ++count;
}

u64 stream_for_copy(const Clock &clock) {
  static std::vector<u64> chains;
  for (const u64 chain : chains) {
    const auto works = unfinished_by_stream.find(chain);
    if (works == unfinished_by_stream.end() || works->second.back().last <= reading(clock, chain))
      return chain;
  }
  return chains.emplace_back(new_stream_number());
}

}  // namespace device
