#include "races/work_order.h"

#include <deque>

#include "races/host_accesses.h"

namespace device {
namespace {

std::map<u64, std::deque<UnfinishedWork>> unfinished_by_stream;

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

void RunningWork::open_page(u64 address) {
  page_ = &shadow_page(address);
  if (!page_->is_visible_to_host || page_->last_work == record_.first) return;
  page_->last_work = record_.first;
  lift_guard(*page_);
  host_pages_.push_back(page_);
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
