// Lets the workgroups of a batch run on every core, while their use of global memory is checked
// in the order in which one core would run them. So the verdict is the same on any machine.
//
// The first unfinished workgroup leads, and is checked as it goes. The others keep journals.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>

#include "races/access_check.h"

namespace device {

enum class GroupEvent { start, fence, barrier };

void note_event(GroupEvent event, ThreadOrder &order, GroupHistory &history);

// What one workgroup has done that is yet to be checked.
class Journal {
 public:
  void add(GroupEvent event);
  void add(const WaveAccess &access);
  bool is_full() const;
  // Leaves it empty.
  void check(ThreadOrder &order);

  std::shared_ptr<GroupHistory> history;

 private:
  struct Entry {
    GroupEvent event;
    WaveAccess access;  // If it has an instruction. What it points to is in the lists below.
  };

  std::vector<Entry> entries_;
  std::vector<u64> addresses_;
  std::vector<u32> data_;
  std::vector<const Instruction *> calls_;
};

class Batch {
 public:
  void start(ThreadOrder &order);

  // Waits while too many journals are unchecked.
  Journal &enter(u64 place);
  bool is_led_by(u64 place) const { return leader_.load(std::memory_order_acquire) == place; }
  // Waits for the workgroups before it, and checks its journal.
  void lead(u64 place);
  // The leader also checks the journals of those that have left before it.
  void leave(u64 place);

 private:
  static constexpr u64 most_journals = 64;

  ThreadOrder *order_;
  std::atomic<u64> leader_;
  std::mutex mutex_;
  std::condition_variable leader_changed_;
  // By place, as a ring.
  Journal journals_[most_journals];
  bool has_left_[most_journals] = {};
};

}  // namespace device
