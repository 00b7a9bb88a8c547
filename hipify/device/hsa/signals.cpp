#include "hsa/api.h"
#include "work/handlers.h"
#include "work/waiting.h"

namespace {

// The runtime spins for a moment to see whether a dependency is over. That is no wait of the
// program's, which would go on to block.
constexpr u64 longest_glance_ns = 1'000'000;
constexpr u64 longest_wait_ns = u64{1} << 60;

void store(hsa_signal_t handle, i64 value) {
  Lock lock(device_mutex);
  const auto signal = Signal::from(handle);
  signal->store(value);
  if (signal->on_ring) signal->on_ring();
  advance(lock);
}

}  // namespace

hsa_status_t hsa_signal_create(hsa_signal_value_t value, u32, const hsa_agent_t *,
                               hsa_signal_t *signal) {
  const Lock lock(device_mutex);
  *signal = Signal::create(value);
  return success;
}

hsa_status_t hsa_amd_signal_create(hsa_signal_value_t value, u32, const hsa_agent_t *, u64,
                                   hsa_signal_t *signal) {
  return hsa_signal_create(value, 0, nullptr, signal);
}

hsa_status_t hsa_signal_destroy(hsa_signal_t signal) {
  const Lock lock(device_mutex);
  Signal::destroy(signal);
  return success;
}

hsa_status_t hsa_amd_signal_value_pointer(hsa_signal_t signal,
                                          volatile hsa_signal_value_t **pointer) {
  *pointer = &pointer_to<amd_signal_t>(signal.handle)->value;
  return success;
}

hsa_signal_value_t hsa_signal_load_relaxed(hsa_signal_t handle) {
  if (current_call == HipCall::repeated_query) {
    Lock lock(device_mutex);
    demand(*Signal::from(handle));
    await_handlers(lock);
  }
  return __atomic_load_n(&pointer_to<amd_signal_t>(handle.handle)->value, __ATOMIC_ACQUIRE);
}

void hsa_signal_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  store(signal, value);
}
void hsa_signal_store_screlease(hsa_signal_t signal, hsa_signal_value_t value) {
  store(signal, value);
}

void hsa_signal_silent_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  const Lock lock(device_mutex);
  Signal::from(signal)->store(value);
}

void hsa_signal_add_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  Lock lock(device_mutex);
  Signal::from(signal)->add(value);
  advance(lock);
}

void hsa_signal_subtract_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  hsa_signal_add_relaxed(signal, -value);
}

hsa_signal_value_t hsa_signal_wait_scacquire(hsa_signal_t handle, hsa_signal_condition_t comparison,
                                             hsa_signal_value_t operand, u64 timeout_ns,
                                             hsa_wait_state_t state) {
  if (state == HSA_WAIT_STATE_ACTIVE && timeout_ns <= longest_glance_ns)
    return hsa_signal_load_relaxed(handle);
  Lock lock(device_mutex);
  const auto signal = Signal::from(handle);
  const std::chrono::nanoseconds timeout(std::min(timeout_ns, longest_wait_ns));
  wait_for(lock, *signal, {u32(comparison), operand}, timeout,
           current_call == HipCall::wait_for_device);
  return signal->value();
}

hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t handle, hsa_signal_condition_t comparison,
                                          hsa_signal_value_t operand,
                                          hsa_amd_signal_handler handler, void *argument) {
  const Lock lock(device_mutex);
  const auto signal = Signal::from(handle);
  // For a callback, the runtime keeps the signal above zero until the handler has returned.
  signal->has_callback |= comparison == HSA_SIGNAL_CONDITION_LT && operand > 1;
  add_handler(*signal, {u32(comparison), operand},
              [=](i64 value) { return handler(value, argument); });
  return success;
}

hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t *, int) { return success; }
hsa_status_t hsa_amd_profiling_async_copy_enable(bool) { return success; }

hsa_status_t hsa_amd_profiling_get_dispatch_time(hsa_agent_t, hsa_signal_t signal,
                                                 hsa_amd_profiling_dispatch_time_t *time) {
  const amd_signal_t &record = *pointer_to<amd_signal_t>(signal.handle);
  *time = {record.start_ts, record.end_ts};
  return success;
}

hsa_status_t hsa_amd_profiling_get_async_copy_time(hsa_signal_t signal,
                                                   hsa_amd_profiling_async_copy_time_t *time) {
  const amd_signal_t &record = *pointer_to<amd_signal_t>(signal.handle);
  *time = {record.start_ts, record.end_ts};
  return success;
}
