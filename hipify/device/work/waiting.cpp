#include "work/waiting.h"

#include "core/threads.h"
#include "work/handlers.h"
#include "work/tasks.h"

namespace device {
namespace {

using namespace std::chrono_literals;

constexpr auto resumption_period = 500us;
constexpr auto idle_period = 50ms;

int threads_waiting_for_work = 0;
u64 demand_count = 0;

// A kernel is stuck for good once no thread can free it. While some thread might, however long it
// takes, the deadlock is only a suspicion.
void attend_paused_kernels(Lock &lock) {
  std::optional<std::string> earlier_sleepers;
  for (; has_paused_kernels(); kernel_paused.wait_for(lock, resumption_period)) {
    const bool is_awaited = threads_waiting_for_work > 0 && !are_handlers_busy();
    const auto sleepers = is_awaited ? state_of_sleeping_threads() : std::nullopt;
    if (resume_paused_kernels() || !is_awaited || shares_memory) {
      earlier_sleepers.reset();
      report_stuck(std::nullopt);
    } else if (sleepers && sleepers == earlier_sleepers) {
      stop(deadlock_of_paused_kernel());
    } else {
      earlier_sleepers = sleepers;
      if (!totals.stuck) report_stuck(deadlock_of_paused_kernel());
    }
  }
}

void stop_being_late() {
  totals.ran_unasked = true;
  report_totals();
  pace = Pace::at_once;
  make_all_due();
  run_due_tasks();
}

void watch() {
  const std::chrono::seconds longest_silence = patience();
  Lock lock(device_mutex);
  for (auto idle_for = 0ms;;) {
    attend_paused_kernels(lock);
    const u64 activity = submitted_task_count() + demand_count;
    if (pace != Pace::late) {
      kernel_paused.wait(lock);
      continue;
    }
    kernel_paused.wait_for(lock, idle_period);
    const bool is_idle = activity == submitted_task_count() + demand_count;
    idle_for = has_undue_tasks() && is_idle ? idle_for + idle_period : 0ms;
    if (idle_for > longest_silence) stop_being_late();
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
  if (signal.is_held_back()) note_host_wait(signal.clock);
}

void wait_for(Lock &lock, Signal &signal, const Condition &condition,
              std::chrono::nanoseconds timeout, bool whole_device) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  const int is_for_work = !signal.producers.empty();
  for (bool is_in_time = true; is_in_time && !condition.holds(signal.value());) {
    demand(signal, whole_device);
    if (condition.holds(signal.value())) break;
    const PassiveThread passive;
    threads_waiting_for_work += is_for_work;
    is_in_time = signal.changed.wait_until(lock, deadline) == std::cv_status::no_timeout;
    threads_waiting_for_work -= is_for_work;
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
