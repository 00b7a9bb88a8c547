#include "races/journal.h"

#include <utility>

namespace device {
namespace {

constexpr u64 most_entries = 4096;

u32 data_rows(const Transfer &transfer) {
  return transfer.kind == Transfer::Kind::load ? 0 : divide_up(transfer.bytes, 4);
}

}  // namespace

void note_event(GroupEvent event, ThreadOrder &order, GroupHistory &history) {
  switch (event) {
    case GroupEvent::start: return order.start(history);
    case GroupEvent::fence: return order.fence(history);
    case GroupEvent::barrier: return order.barrier(history);
  }
}

void Journal::add(GroupEvent event) { entries_.push_back({.event = event}); }

void Journal::add(const WaveAccess &access) {
  entries_.push_back({.access = access});
  addresses_.insert(addresses_.end(), access.addresses,
                    access.addresses + std::bit_width(access.lanes));
  data_.insert(data_.end(), *access.data, *access.data + max_lanes * data_rows(access.transfer));
  calls_.insert(calls_.end(), access.calls.begin(), access.calls.end());
}

bool Journal::is_full() const { return entries_.size() >= most_entries; }

void Journal::check(ThreadOrder &order) {
  const u64 *addresses = addresses_.data();
  const Row *data = reinterpret_cast<const Row *>(data_.data());
  const Instruction *const *calls = calls_.data();
  for (auto &[event, access] : entries_) {
    if (!access.instruction) {
      note_event(event, order, *history);
      continue;
    }
    access.addresses = std::exchange(addresses, addresses + std::bit_width(access.lanes));
    access.data = std::exchange(data, data + data_rows(access.transfer));
    access.calls = {std::exchange(calls, calls + access.calls.size()), access.calls.size()};
    check_global_access(access, order, *history);
  }
  entries_.clear();
  addresses_.clear();
  data_.clear();
  calls_.clear();
}

void Batch::start(ThreadOrder &order) {
  order_ = &order;
  leader_ = 0;
}

Journal &Batch::enter(u64 place) {
  std::unique_lock lock(mutex_);
  leader_changed_.wait(lock, [&] { return place < leader_ + most_journals; });
  return journals_[place % most_journals];
}

void Batch::lead(u64 place) {
  if (!is_led_by(place)) {
    std::unique_lock lock(mutex_);
    leader_changed_.wait(lock, [&] { return is_led_by(place); });
  }
  journals_[place % most_journals].check(*order_);
}

void Batch::leave(u64 place) {
  std::unique_lock lock(mutex_);
  has_left_[place % most_journals] = true;
  if (!is_led_by(place)) return;
  while (std::exchange(has_left_[leader_ % most_journals], false)) {
    lock.unlock();
    journals_[leader_ % most_journals].check(*order_);
    lock.lock();
    ++leader_;
    leader_changed_.notify_all();
  }
}

}  // namespace device
