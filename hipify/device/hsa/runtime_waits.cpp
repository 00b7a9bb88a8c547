// ROCm's runtime sometimes waits for one of its own handlers, without a word to HSA: it yields in a
// loop, or sleeps on a condition variable. Late work would never run, so we take those two calls.
#include <sched.h>

#include <condition_variable>

#include "hsa/api.h"
#include "hsa/runtime_imports.h"
#include "work/waiting.h"

namespace {

int yield_to_device() {
  {
    Lock lock(device_mutex);
    if (!demand_latest_handler(lock, current_call == HipCall::wait_for_device))
      finish_all_work(lock);
  }
  return sched_yield();
}

void sleep_after_device(std::condition_variable &condition, std::unique_lock<std::mutex> &held) {
  {
    Lock lock(device_mutex);
    finish_all_work(lock);
  }
  condition.wait(held);
}

}  // namespace

void device::notice_waits_of_runtime() {
  replace_runtime_import("sched_yield", address_of(yield_to_device));
  replace_runtime_import("_ZNSt18condition_variable4waitERSt11unique_lockISt5mutexE",
                         address_of(sleep_after_device));
}
