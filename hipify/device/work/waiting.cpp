#include "work/waiting.h"

#include <filesystem>

#include "core/threads.h"
#include "work/handlers.h"
#include "work/tasks.h"

namespace device {
namespace {

using namespace std::chrono_literals;

constexpr auto resumption_period = 500us;
constexpr auto idle_period = 50ms;
// For the program's other threads to start the kernel that a stuck one waits for.
constexpr auto deadlock_grace = 5s;

int waiting_threads = 0;
int threads_waiting_for_work = 0;
u64 demand_count = 0;

// If so, nothing but the device can change memory.
bool are_all_threads_waiting() {
  std::error_code error;
  const std::filesystem::directory_iterator threads("/proc/self/task", error);
  return !error &&
         std::distance(begin(threads), end(threads)) == own_thread_count + waiting_threads;
}

void attend_paused_kernels(Lock &lock) {
  for (auto stuck_for = 0us; has_paused_kernels();
       kernel_paused.wait_for(lock, resumption_period)) {
    const bool is_awaited = threads_waiting_for_work > 0 && !are_handlers_busy();
    const bool is_alone = is_awaited && are_all_threads_waiting();
    if (resume_paused_kernels() || !is_awaited || shares_memory) {
      stuck_for = 0us;
      continue;
    }
    if (!do_paused_kernels_poll_host_memory()) stuck_for += resumption_period;
    if (is_alone || stuck_for > deadlock_grace) report_deadlock();
  }
}

void stop_being_late() {
  totals.ran_unasked = true;
  report_totals();
  if (pace == Pace::late) pace = Pace::at_once;
  make_all_due();
  run_due_tasks();
  note_host_wait(all_work());
}

void watch() {
  const char *seconds = std::getenv("HIPIFY_DEVICE_LATE");
  const std::chrono::milliseconds patience = seconds ? std::atoi(seconds) * 1s : 10s;
  Lock lock(device_mutex);
  for (auto idle_for = 0ms;;) {
    attend_paused_kernels(lock);
    const u64 activity = submitted_task_count() + demand_count;
    if (pace == Pace::at_once) kernel_paused.wait(lock);
    else kernel_paused.wait_for(lock, idle_period);
    const bool is_late = has_undue_tasks() || Signal::is_any_held_back();
    const bool is_idle = activity == submitted_task_count() + demand_count;
    idle_for = is_late && is_idle ? idle_for + idle_period : 0ms;
    if (idle_for > patience) stop_being_late();
  }
}

}  // namespace

void demand(Signal &signal, bool whole_device) {
  for (const u64 producer : signal.producers) {
    if (!make_due(producer)) continue;
    ++demand_count;
    if (whole_device) make_all_due(1 << device_of_task(producer));
  }
  run_due_tasks();
  if (signal.is_held_back()) {
    ++demand_count;
    note_host_wait(signal.clock);
  }
}

void wait_for(Lock &lock, Signal &signal, const Condition &condition,
              std::chrono::nanoseconds timeout, bool whole_device) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  const int is_for_work = !signal.producers.empty();
  for (bool is_in_time = true; is_in_time && !condition.holds(signal.value());) {
    demand(signal, whole_device);
    if (condition.holds(signal.value())) break;
    ++waiting_threads;
    threads_waiting_for_work += is_for_work;
    is_in_time = signal.changed.wait_until(lock, deadline) == std::cv_status::no_timeout;
    threads_waiting_for_work -= is_for_work;
    --waiting_threads;
  }
  if (is_for_work) await_handlers(lock);
}

bool demand_latest_handler(Lock &lock, bool whole_device) {
  if (is_handler_thread()) return true;
  const std::shared_ptr<Signal> signal = latest_handled_signal();
  if (signal) demand(*signal, whole_device);
  const bool has_hope = are_handlers_busy();
  await_handlers(lock);
  return has_hope;
}

void advance(Lock &lock) {
  if (is_handler_thread()) return;  // It does so between handlers.
  run_due_tasks();
  await_handlers(lock);
}

void finish_all_work(Lock &lock) {
  make_all_due();
  run_due_tasks();
  note_host_wait(all_work());
  await_handlers(lock);
}

void start_watchdog() { start_thread(watch); }

}  // namespace device
