#include "races/thread_order.h"

namespace device {
namespace {

// Reused with the workgroups. What an earlier one left in `lds` is older than any barrier.
std::unordered_map<const Workgroup *, GroupHistory> histories;

}  // namespace

GroupHistory &ThreadOrder::history(const Workgroup &group) {
  if (&group != recent_group_) recent_history_ = &histories[recent_group_ = &group];
  return *recent_history_;
}

void ThreadOrder::begin_epoch(GroupHistory &history) {
  history.epoch = next_epoch();
  history.has_released = false;
  group_of_epoch_.push_back(history.number);
}

void ThreadOrder::start(const Workgroup &group) {
  GroupHistory &fresh = history(group);
  fresh.number = groups_.size();
  groups_.push_back({group.id, group.size});
  fresh.lds.resize(divide_up(group.lds.size(), 4));
  std::ranges::fill(fresh.acquired, 0);
  barrier(group);
}

void ThreadOrder::fence(const Workgroup &group) {
  groups_[history(group).number].last_fence = latest_epoch;
}

void ThreadOrder::barrier(const Workgroup &group) {
  GroupHistory &own = history(group);
  begin_epoch(own);
  own.since_barrier = own.epoch;
  std::ranges::fill(own.acquired, std::ranges::max(own.acquired));
}

void ThreadOrder::grid_barrier() { since_grid_barrier_ = latest_epoch + 1; }

Epoch ThreadOrder::epoch_for(GroupHistory &history, bool releases) {
  // A release must be later than all that came before it, in any workgroup.
  if (releases ? history.epoch != latest_epoch : history.has_released) begin_epoch(history);
  history.has_released = releases;
  return history.epoch;
}

bool ThreadOrder::comes_before(const Stamp &earlier, bool needs_fence, const Wave &wave,
                               const GroupHistory &history) const {
  const bool is_acquired = earlier.epoch <= history.acquired[wave.first_thread / wave.size];
  if (!is_in_launch(earlier.epoch))
    return is_acquired || !running_work->concurrent_at(earlier.epoch);
  if (earlier.epoch < since_grid_barrier_ || !are_threads_checked(*wave.group->kernel)) return true;
  const u32 group = group_of_epoch_[earlier.epoch - first_];
  if (group != history.number)
    return is_acquired && (!needs_fence || groups_[group].last_fence >= earlier.epoch);
  return is_acquired || earlier.epoch < history.since_barrier ||
         earlier.thread - wave.first_thread < wave.size;
}

std::string ThreadOrder::describe_thread_of(const Stamp &stamp) const {
  const GroupRecord &group = groups_[group_of_epoch_[stamp.epoch - first_]];
  return describe_thread(group.id, group.size, stamp.thread);
}

}  // namespace device
