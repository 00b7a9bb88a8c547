// Which earlier accesses of a launch come before those of a wave, in every run.
//
// The lanes of a wave run in step. Barriers order the waves of a workgroup. A wave that reads a
// flag or a counter acquires all that came before the write that it sees, provided that other
// workgroups have passed a fence. That is more than the memory model promises, so a race can be
// missed, but none is invented.
#pragma once

#include <unordered_map>

#include "races/work_order.h"

namespace device {

// For races with each other. ROCm's libraries know more of the hardware than the search does.
inline bool are_threads_checked(const Kernel &kernel) {
  return check() == Check::races && !kernel.code->from_rocm_library;
}

struct GroupHistory {
  u32 number;
  Epoch epoch;
  Epoch since_barrier;  // The first epoch after its last barrier, or its start.
  bool has_released;    // An atomic write ends an epoch.
  Epoch acquired[max_workgroup_size / lane_block];  // For each wave.
  std::vector<Cell> lds;
};

class ThreadOrder {
 public:
  GroupHistory &history(const Workgroup &group);

  void start(const Workgroup &group);
  void fence(const Workgroup &group);
  void barrier(const Workgroup &group);
  void grid_barrier();

  // The epoch for the group's next access.
  Epoch epoch_for(GroupHistory &history, bool releases);

  bool is_in_launch(Epoch epoch) const { return epoch >= first_; }
  bool is_in_group(Epoch epoch, const GroupHistory &history) const {
    return is_in_launch(epoch) && group_of_epoch_[epoch - first_] == history.number;
  }

  bool comes_before(const Stamp &earlier, bool needs_fence, const Wave &wave,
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
  const Workgroup *recent_group_ = nullptr;
  GroupHistory *recent_history_ = nullptr;
};

inline Epoch &acquired_by(const Wave &wave, GroupHistory &history) {
  return history.acquired[wave.first_thread / wave.size];
}

}  // namespace device
