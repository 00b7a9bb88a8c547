#include "work/tasks.h"

#include <map>
#include <set>
#include <utility>

#include "races/kernel_accesses.h"

namespace device {
namespace {

constexpr u64 task_cycles = 100;

struct PendingTask : Task {
  HostCalls calls = {};
  Clock clock = {};
  std::vector<u64> producers = {};  // Of what it waits for.
  u64 successor = 0;                // In its sequence.
  int obstacles = 1;                // The first is that it is not due.
  bool is_due = false;
  u64 start_time = 0;
  std::unique_ptr<RunningLaunch> running = nullptr;
};

std::map<u64, PendingTask> pending_tasks;
std::set<u64> ready_tasks, paused_tasks;
u64 task_count = 0, undue_count = 0;

PendingTask *find_task(u64 serial) {
  const auto found = pending_tasks.find(serial);
  return found == pending_tasks.end() ? nullptr : &found->second;
}

void remove_obstacle(u64 serial) {
  if (--pending_tasks.at(serial).obstacles == 0) ready_tasks.insert(serial);
}

// The condition is met for good once it holds, since the runtime may soon reuse the signal.
void add_dependency(u64 serial, PendingTask &task, const Dependency &dependency) {
  Signal &signal = *dependency.signal;
  ++task.obstacles;
  task.producers.insert(task.producers.end(), signal.producers.begin(), signal.producers.end());
  signal.when_device_sees(dependency.condition, [serial, &task, &signal] {
    join(task.clock, signal.clock);
    remove_obstacle(serial);
  });
}

Progress perform(PendingTask &task) {
  if (task.action) task.action();
  if (!task.launch) return Progress::finished;
  std::optional<RaceFinder> finder;
  if (running_work && !observer) finder.emplace();
  task.running = std::make_unique<RunningLaunch>(*task.launch);
  return task.running->run();
}

Progress start(PendingTask &task) {
  cycles += task_cycles;
  task.start_time = nanoseconds();
  if (task.sequence) join(task.clock, task.sequence->clock);
  std::optional<RunningWork> work;
  if (seeks_races() && (task.action || task.launch)) {
    const u64 stream = task.sequence ? task.sequence->stream : stream_for_copy(task.clock);
    work.emplace(stream, task.clock, task.name, task.calls);
  }
  return perform(task);
}

void end(u64 serial) {
  const auto entry = pending_tasks.extract(serial);
  PendingTask &task = entry.mapped();
  if (task.sequence) task.sequence->clock = task.clock;
  if (task.on_end) task.on_end();
  if (task.tells_host) note_host_wait(task.clock);
  if (task.completion) task.completion->complete(task.start_time, task.clock);
  if (task.successor) remove_obstacle(task.successor);
}

}  // namespace

std::vector<Dependency> dependencies_on(std::span<const hsa_signal_t> signals) {
  std::vector<Dependency> dependencies;
  for (const hsa_signal_t signal : signals) {
    if (signal.handle) dependencies.push_back({Signal::from(signal)});
  }
  return dependencies;
}

u64 submit(Task submitted) {
  const u64 serial = ++task_count;
  PendingTask &task =
      pending_tasks.emplace(serial, PendingTask{std::move(submitted)}).first->second;
  ++undue_count;
  if (seeks_races() && (task.action || task.launch)) task.calls = host_calls();
  if (task.sequence) {
    const u64 previous = std::exchange(task.sequence->last_task, serial);
    if (PendingTask *predecessor = find_task(previous)) {
      predecessor->successor = serial;
      task.producers.push_back(previous);
      ++task.obstacles;
    }
  }
  for (const Dependency &dependency : task.dependencies) add_dependency(serial, task, dependency);
  if (task.completion) {
    task.completion->producers.push_back(serial);
    task.tells_host |= task.completion->has_callback;
  }
  if (pace != Pace::late || task.tells_host || has_paused_kernels()) make_due(serial);
  return serial;
}

bool make_due(u64 wanted) {
  for (std::vector<u64> left = {wanted}; !left.empty();) {
    const u64 serial = left.back();
    left.pop_back();
    PendingTask *task = find_task(serial);
    if (!task || std::exchange(task->is_due, true)) continue;
    --undue_count;
    remove_obstacle(serial);
    left.insert(left.end(), task->producers.begin(), task->producers.end());
  }
  return pending_tasks.contains(wanted);
}

void make_all_due(u32 devices) {
  for (const auto &[serial, task] : pending_tasks) {
    if (!task.is_due && bit(devices, task.device)) make_due(serial);
  }
}

int device_of_task(u64 serial) { return pending_tasks.at(serial).device; }

// The latest first, so that work overtakes whatever it should have waited for.
void run_due_tasks() {
  while (!ready_tasks.empty()) {
    const u64 serial = ready_tasks.extract(*ready_tasks.rbegin()).value();
    if (start(pending_tasks.at(serial)) == Progress::finished) {
      end(serial);
      continue;
    }
    paused_tasks.insert(serial);
    make_all_due();  // It may be waiting for any of them.
    kernel_paused.notify_one();
  }
}

bool has_undue_tasks() { return undue_count > 0; }
u64 submitted_task_count() { return task_count; }
bool has_paused_kernels() { return !paused_tasks.empty(); }

bool resume_paused_kernels() {
  bool is_alive = false;
  for (const u64 serial : std::set(paused_tasks)) {
    // Whatever it waits for orders it, in a way that the search for races cannot follow.
    note_host_wait(all_work());
    const Progress progress = pending_tasks.at(serial).running->run();
    is_alive |= progress != Progress::stuck;
    if (progress != Progress::finished) continue;
    paused_tasks.erase(serial);
    end(serial);
  }
  run_due_tasks();
  return is_alive;
}

Problem deadlock_of_paused_kernel() {
  return pending_tasks.at(*paused_tasks.begin()).running->deadlock();
}

void note_host_wait(const Clock &clock) {
  host_waits_for(clock);
  Signal::release_waited_for();
}

}  // namespace device
