#include "races/thread_order.h"

namespace device {

void ThreadOrder::begin_epoch(GroupHistory &history) {
  history.epochs.push_back(next_epoch());
  history.has_released = false;
  group_of_epoch_.push_back(history.number);
}

void ThreadOrder::start(GroupHistory &history) {
  history.number = groups_.size();
  groups_.push_back({history.id, history.size});
  barrier(history);
}

void ThreadOrder::fence(const GroupHistory &history) {
  groups_[history.number].last_fence = latest_epoch;
}

void ThreadOrder::barrier(GroupHistory &history) {
  history.epochs.clear();
  history.is_behind = false;
  begin_epoch(history);
  std::ranges::fill(history.acquired, std::ranges::max(history.acquired));
}

void ThreadOrder::grid_barrier() { since_grid_barrier_ = latest_epoch + 1; }

Epoch ThreadOrder::epoch_for(GroupHistory &history, bool releases) {
  // A release must be later than all that came before it, in any workgroup.
  if (releases ? history.epochs.back() != latest_epoch : history.has_released) begin_epoch(history);
  history.has_released = releases;
  return history.epochs.back();
}

bool ThreadOrder::comes_before(const Stamp &earlier, bool needs_fence, u32 thread,
                               const GroupHistory &history) const {
  const bool is_acquired = earlier.epoch <= history.acquired[history.wave_of(thread)];
  if (!is_in_launch(earlier.epoch))
    return is_acquired || !running_work->concurrent_at(earlier.epoch);
  if (earlier.epoch < since_grid_barrier_ || !are_threads_checked(*history.kernel)) return true;
  const u32 group = group_of_epoch_[earlier.epoch - first_];
  if (group != history.number)
    return is_acquired && (!needs_fence || groups_[group].last_fence >= earlier.epoch);
  return is_acquired || earlier.epoch < history.epochs.front() ||
         history.are_in_one_wave(earlier.thread, thread);
}

std::string ThreadOrder::describe_thread_of(const Stamp &stamp) const {
  const GroupRecord &group = groups_[group_of_epoch_[stamp.epoch - first_]];
  return describe_thread(group.id, group.size, stamp.thread);
}

}  // namespace device
