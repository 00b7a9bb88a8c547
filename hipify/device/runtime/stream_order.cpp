#include "runtime/stream_order.h"

#include "runtime/allocation.h"

namespace {

// The legacy stream and the blocking streams of a device wait for each other.
struct DeviceClocks {
  Clock legacy, blocking, all;
} device_clocks[device_count];

std::string name_of(const Work &work) {
  if (const auto *kernel = std::get_if<KernelWork>(&work)) {
    const std::string name = demangle(kernel->launch.kernel->name);
    return "kernel " + name.substr(0, name.find('('));
  }
  if (std::holds_alternative<CopyWork>(work)) return "a copy";
  if (std::holds_alternative<FillWork>(work)) return "a fill";
  return std::holds_alternative<FreeWork>(work) ? "a free" : "a graph";
}

// The runtime cannot leave pageable memory to the GPU, so the call returns once it is written.
bool writes_pageable_memory(const Work &work) {
  const auto *copy = std::get_if<CopyWork>(&work);
  return copy && !find_allocation(address_of(copy->dstPtr.ptr));
}

}  // namespace

void device::perform_in_stream(Stream &stream, const Work &work) {
  if (!seeks_races()) return perform(work);
  DeviceClocks &clocks = device_clocks[stream.device];
  const bool is_blocking = !(stream.flags & hipStreamNonBlocking);
  if (is_blocking) join(stream.clock, stream.is_legacy ? clocks.blocking : clocks.legacy);
  if (const auto *wait = std::get_if<WaitWork>(&work)) {
    join(stream.clock, wait->event->clock);
  } else if (const auto *record = std::get_if<RecordWork>(&work)) {
    perform(work);
    record->event->clock = stream.clock;
  } else if (std::holds_alternative<HostWork>(work)) {
    host_waits_for(stream.clock);  // The function may tell the other host threads.
    perform(work);
  } else if (!std::holds_alternative<EmptyWork>(work)) {
    const RunningWork running(stream.number, stream.clock, name_of(work));
    perform(work);
  }
  if (stream.is_legacy) clocks.legacy = stream.clock;
  if (is_blocking) join(clocks.blocking, stream.clock);
  join(clocks.all, stream.clock);
  if (writes_pageable_memory(work)) host_waits_for(stream.clock);
}

void device::wait_for_device(int ordinal) { host_waits_for(device_clocks[ordinal].all); }
