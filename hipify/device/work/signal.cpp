#include "work/signal.h"

#include <unordered_map>
#include <utility>

#include "core/memory.h"

namespace device {
namespace {

constexpr u64 records_per_slab = 4096;

std::unordered_map<u64, std::shared_ptr<Signal>> signals;
std::vector<amd_signal_t *> spare_records;
std::vector<std::shared_ptr<Signal>> held_back_signals;  // In the order of their work.

amd_signal_t &take_record() {
  if (spare_records.empty()) {
    const u64 slab = allocate(records_per_slab * sizeof(amd_signal_t), MemoryKind::internal);
    for (u64 index = records_per_slab; index--;)
      spare_records.push_back(pointer_to<amd_signal_t>(slab) + index);
  }
  amd_signal_t *record = spare_records.back();
  spare_records.pop_back();
  return *record;
}

}  // namespace

bool Condition::holds(i64 value) const {
  switch (comparison) {
    case HSA_SIGNAL_CONDITION_EQ: return (value & mask) == operand;
    case HSA_SIGNAL_CONDITION_NE: return (value & mask) != operand;
    case HSA_SIGNAL_CONDITION_LT: return (value & mask) < operand;
    default: return (value & mask) >= operand;
  }
}

hsa_signal_t Signal::create(i64 value) {
  amd_signal_t &record = take_record();
  record.kind = AMD_SIGNAL_KIND_USER;
  record.value = value;
  record.start_ts = record.end_ts = 0;
  signals[address_of(&record)] = std::make_shared<Signal>(record);
  return {address_of(&record)};
}

void Signal::destroy(hsa_signal_t handle) { signals.erase(handle.handle); }

std::shared_ptr<Signal> Signal::from(hsa_signal_t handle) {
  if (!handle.handle) return nullptr;
  const auto found = signals.find(handle.handle);
  if (found == signals.end()) stop({"fault", "the runtime uses a signal that does not exist"});
  return found->second;
}

Signal::~Signal() { spare_records.push_back(&record); }

void Signal::store(i64 value) {
  record.value = value;
  held_back_ = 0;
  producers.clear();
  clock.clear();
  announce();
}

void Signal::add(i64 amount) {
  record.value = record.value + amount;
  announce();
}

void Signal::complete(u64 start, const Clock &end) {
  record.start_ts = start;
  record.end_ts = nanoseconds();
  join(clock, end);
  has_callback = false;
  if (has_host_waited_for(clock)) return add(-1);
  ++held_back_;
  held_back_signals.push_back(shared_from_this());
  announce();
}

void Signal::release_waited_for() {
  std::erase_if(held_back_signals, [](const std::shared_ptr<Signal> &signal) {
    if (signal->held_back_ && !has_host_waited_for(signal->clock)) return false;
    signal->add(-std::exchange(signal->held_back_, 0));
    return true;
  });
}

void Signal::when_device_sees(const Condition &condition, std::function<void()> action) {
  watchers_.push_back({condition, false, std::move(action)});
  announce();
}

void Signal::when_host_sees(const Condition &condition, std::function<void()> action) {
  watchers_.push_back({condition, true, std::move(action)});
  announce();
}

void Signal::announce() {
  for (Watcher &watcher : std::exchange(watchers_, {})) {
    if (watcher.condition.holds(watcher.is_host ? value() : value() - held_back_)) watcher.action();
    else watchers_.push_back(std::move(watcher));
  }
  changed.notify_all();
}

}  // namespace device
