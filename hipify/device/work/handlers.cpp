#include "work/handlers.h"

#include <pthread.h>
#include <unistd.h>

#include <chrono>
#include <deque>
#include <map>

#include "core/threads.h"
#include "work/tasks.h"

namespace device {
namespace {

using namespace std::chrono_literals;

// Of the handler's own CPU time. One that needs more may be spinning until the program goes on.
constexpr auto handler_allowance = 200ms;

struct DueHandler {
  std::shared_ptr<Signal> signal;
  Condition condition;
  std::function<bool(i64)> call;
};

std::map<u64, std::shared_ptr<Signal>> signals_of_waiting_handlers;
u64 handlers_added = 0;
std::deque<DueHandler> due_handlers;  // The first stays while it runs.
std::condition_variable_any handler_due, handlers_done;
thread_local bool runs_handlers = false;
thread_local u64 latest_handler = 0;
pid_t handler_thread;
clockid_t handler_clock;
u64 handlers_started = 0;
std::optional<std::chrono::nanoseconds> handler_start;

std::chrono::nanoseconds handler_cpu_time() {
  timespec time = {};
  clock_gettime(handler_clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void run_handlers() {
  runs_handlers = true;
  Lock lock(device_mutex);
  handler_thread = gettid();
  pthread_getcpuclockid(pthread_self(), &handler_clock);
  for (;;) {
    handler_due.wait(lock, [] { return !due_handlers.empty(); });
    const DueHandler handler = due_handlers.front();
    ++handlers_started;
    handler_start = handler_cpu_time();
    lock.unlock();
    const bool stays = handler.call(handler.signal->value());
    lock.lock();
    handler_start.reset();
    due_handlers.pop_front();
    if (stays) add_handler(*handler.signal, handler.condition, handler.call);
    run_due_tasks();
    if (due_handlers.empty()) handlers_done.notify_all();
  }
}

bool does_handler_wait(Lock &lock) {
  if (!handler_start) return false;
  if (handler_cpu_time() - *handler_start > handler_allowance) return true;
  const u64 handler = handlers_started;
  lock.unlock();  // It may be this lock that it waits for.
  const bool sleeps = is_asleep(handler_thread);
  lock.lock();
  return sleeps && handler_start && handler == handlers_started;
}

}  // namespace

void add_handler(Signal &signal, const Condition &condition, std::function<bool(i64)> handler) {
  static std::once_flag started;
  std::call_once(started, [] { start_thread(run_handlers); });
  const u64 number = latest_handler = ++handlers_added;
  signals_of_waiting_handlers[number] = signal.shared_from_this();
  signal.when_host_sees(condition, [number, condition, handler] {
    due_handlers.push_back(
        {signals_of_waiting_handlers.extract(number).mapped(), condition, handler});
    handler_due.notify_one();
  });
}

std::shared_ptr<Signal> latest_handled_signal() {
  const auto found = signals_of_waiting_handlers.find(latest_handler);
  return found == signals_of_waiting_handlers.end() ? nullptr : found->second;
}

bool is_handler_thread() { return runs_handlers; }
bool are_handlers_busy() { return !due_handlers.empty(); }

void await_handlers(Lock &lock) {
  while (!runs_handlers && are_handlers_busy() && !does_handler_wait(lock))
    handlers_done.wait_for(lock, 500us, [] { return !are_handlers_busy(); });
}

}  // namespace device
