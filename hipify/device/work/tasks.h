// Everything that has been submitted and has not ended: packets in queues, and copies.
#pragma once

#include <optional>

#include "scheduler/launch.h"
#include "work/signal.h"

namespace device {

// A queue's tasks run one after the other.
struct Sequence {
  u64 stream = new_stream_number();
  Clock clock;
  u64 last_task = 0;
};

struct Dependency {
  std::shared_ptr<Signal> signal;
  Condition condition = {};
};

// Until each that is not null has dropped to zero.
std::vector<Dependency> dependencies_on(std::span<const hsa_signal_t> signals);

struct Task {
  int device;
  std::shared_ptr<Sequence> sequence = nullptr;  // A copy engine's tasks have none.
  std::vector<Dependency> dependencies = {};
  std::shared_ptr<Signal> completion = nullptr;

  // A barrier has none of these three.
  std::string name = {};
  std::optional<Launch> launch = {};
  std::function<void()> action = {};

  // The host can learn of its end without a wait, so it is never late.
  bool tells_host = false;
  std::function<void()> on_end = {};
};

// Returns its serial number. The task runs once it is due and run_due_tasks() is called.
u64 submit(Task task);

// With all that it depends on. Says whether the task has yet to end.
bool make_due(u64 serial);
void make_all_due(u32 devices = all_devices);
int device_of_task(u64 serial);
void run_due_tasks();

bool has_undue_tasks();
u64 submitted_task_count();

// A kernel that waits for the host or for another kernel is set aside.
bool has_paused_kernels();
inline std::condition_variable_any kernel_paused;
// Says whether any got further, or might yet by itself.
bool resume_paused_kernels();
Problem deadlock_of_paused_kernel();

// For the search for races.
void note_host_wait(const Clock &clock);

}  // namespace device
