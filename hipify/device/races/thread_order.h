// Which earlier accesses of a launch come before those of a wave, in every run.
//
// The lanes of a wave run in step. Barriers order the waves of a workgroup. A wave that reads a
// flag or a counter acquires all that came before the write that it sees, provided that other
// workgroups have passed a fence. That is more than the memory model promises, so a race can be
// missed, but none is invented.
#pragma once

#include "races/work_order.h"

namespace device {

// For races with each other. ROCm's libraries know more of the hardware than the search does.
inline bool are_threads_checked(const Kernel &kernel) {
  return check() == Check::races && !kernel.code->from_rocm_library;
}

struct GroupHistory {
  const Kernel *kernel;
  Size3 id, size;
  u32 number = 0;
  std::vector<Epoch> epochs = {};  // Since its last barrier, or its start.
  bool is_behind = false;          // It has passed a barrier that is not yet among those.
  bool has_released = false;       // An atomic write ends an epoch.
  Epoch acquired[max_workgroup_size / lane_block] = {};  // For each wave.

  bool are_in_one_wave(u32 thread, u32 other) const { return (thread ^ other) < kernel->wave_size; }
  u32 wave_of(u32 thread) const { return thread / kernel->wave_size; }
};

class ThreadOrder {
 public:
  void start(GroupHistory &history);
  void fence(const GroupHistory &history);
  void barrier(GroupHistory &history);
  void grid_barrier();

  // The epoch for the group's next access.
  Epoch epoch_for(GroupHistory &history, bool releases);

  bool is_in_launch(Epoch epoch) const { return epoch >= first_; }
  bool is_in_group(Epoch epoch, const GroupHistory &history) const {
    return is_in_launch(epoch) && group_of_epoch_[epoch - first_] == history.number;
  }

  bool comes_before(const Stamp &earlier, bool needs_fence, u32 thread,
                    const GroupHistory &history) const;
  std::string describe_thread_of(const Stamp &stamp) const;

 private:
  struct GroupRecord {
    Size3 id, size;
    Epoch last_fence = 0;
  };

  void begin_epoch(GroupHistory &history);

  const Epoch first_ = latest_epoch + 1;
  Epoch since_grid_barrier_ = first_;
  std::vector<u32> group_of_epoch_;
  std::vector<GroupRecord> groups_;
};

}  // namespace device
