// A number that work lowers when it ends, and that the host or other work waits on.
#pragma once

#include <hsa/amd_hsa_signal.h>
#include <hsa/hsa.h>

#include <condition_variable>
#include <functional>
#include <memory>
#include <vector>

#include "work/pace.h"

namespace device {

struct Condition {
  u32 comparison = HSA_SIGNAL_CONDITION_EQ;
  i64 operand = 0;
  i64 mask = -1;

  bool holds(i64 value) const;
};

class Signal : public std::enable_shared_from_this<Signal> {
 public:
  // Work that uses a signal keeps it alive after `destroy`.
  static hsa_signal_t create(i64 value);
  static void destroy(hsa_signal_t handle);
  // Null for the null handle.
  static std::shared_ptr<Signal> from(hsa_signal_t handle);

  explicit Signal(amd_signal_t &record) : record(record) {}
  ~Signal();

  i64 value() const { return record.value; }
  void store(i64 value);
  void add(i64 amount);

  // By work that began at `start` and ended at `clock`.
  void complete(u64 start, const Clock &clock);
  bool is_held_back() const { return held_back_ > 0; }
  // Drops each signal that was held back for work which the host has now waited for.
  static void release_waited_for();

  // Calls `action` once, perhaps before it returns. Nothing is held back from the device.
  void when_device_sees(const Condition &condition, std::function<void()> action);
  void when_host_sees(const Condition &condition, std::function<void()> action);

  amd_signal_t &record;  // In memory that kernels may touch.
  Clock clock;
  std::vector<u64> producers;     // The tasks that lower it, since it was last set.
  bool has_callback = false;      // The program's own code runs when that task ends.
  std::function<void()> on_ring;  // For a queue's doorbell.
  std::condition_variable_any changed;

 private:
  struct Watcher {
    Condition condition;
    bool is_host;
    std::function<void()> action;
  };

  void announce();

  i64 held_back_ = 0;
  std::vector<Watcher> watchers_;
};

}  // namespace device
