#include "runtime/stream.h"

#include <algorithm>

#include "runtime/stream_order.h"

Stream &Stream::resolve(hipStream_t handle) {
  static Stream *legacy[device_count];
  static thread_local Stream *per_thread[device_count];
  const bool is_legacy = !handle || handle == hipStreamLegacy;
  if (!is_legacy && handle != hipStreamPerThread) return from(handle);
  Stream *&stream = (is_legacy ? legacy : per_thread)[current_device];
  if (!stream) stream = new Stream{.is_legacy = is_legacy};
  return *stream;
}

void device::submit(hipStream_t handle, Work work) {
  Stream &stream = Stream::resolve(handle);
  if (stream.capture)
    stream.frontier = {stream.capture->graph->add(std::move(work), stream.frontier)};
  else perform_in_stream(stream, work);
}

namespace {

constexpr int least_priority = 1, greatest_priority = -1;

hipError_t submit_call(hipStream_t stream, std::function<void()> function) {
  using Function = std::function<void()>;
  const auto owned = std::make_shared<Function>(std::move(function));
  const auto call = [](void *data) { (*static_cast<Function *>(data))(); };
  return api([&] { submit(stream, HostWork{{call, owned.get()}, owned}); });
}

}  // namespace

extern "C" {

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority) {
  return api([&] {
    require(stream && flags <= hipStreamNonBlocking);
    *stream = new Stream{.flags = flags,
                         .priority = std::clamp(priority, greatest_priority, least_priority)};
  });
}

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
hipError_t hipStreamCreate(hipStream_t *stream) {
  return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  return api([&] {
    if (Stream::from(stream).capture) std::erase(stream->capture->streams, stream);
    delete stream;
  });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
  return api([&] { deref(flags) = Stream::resolve(stream).flags; });
}
hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) {
  return api([&] { deref(priority) = Stream::resolve(stream).priority; });
}
hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t *ordinal) {
  return api([&] { deref(ordinal) = Stream::resolve(stream).device; });
}

int hipGetStreamDeviceId(hipStream_t stream) {
  int ordinal = -1;
  hipStreamGetDevice(stream, &ordinal);
  return ordinal;
}

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
  answer_if_asked(least, least_priority);
  answer_if_asked(greatest, greatest_priority);
  return hipSuccess;
}

hipError_t hipStreamSynchronize(hipStream_t handle) {
  return api([&] {
    Stream &stream = Stream::resolve(handle);
    require(!stream.capture, hipErrorStreamCaptureUnsupported);
    perform_in_stream(stream, EmptyWork{});
    host_waits_for(stream.clock);
  });
}

hipError_t hipStreamQuery(hipStream_t stream) { return hipStreamSynchronize(stream); }

hipError_t hipStreamWaitEvent(hipStream_t handle, hipEvent_t event, unsigned) {
  return api([&] {
    Stream &stream = Stream::resolve(handle);
    join_capture(stream, Event::from(event));
    if (!stream.capture) perform_in_stream(stream, WaitWork{event});
  });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data) {
  return function ? api([&] { submit(stream, HostWork{{function, data}}); })
                  : fail(hipErrorInvalidValue);
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data,
                                unsigned flags) {
  if (!callback || flags) return fail(hipErrorInvalidValue);
  return submit_call(stream, [=] { callback(stream, hipSuccess, data); });
}

hipError_t hipStreamWriteValue32(hipStream_t stream, void *to, uint32_t value, unsigned) {
  return submit_call(stream, [=] { poke(address_of(bytes_at(address_of(to))), value); });
}
hipError_t hipStreamWriteValue64(hipStream_t stream, void *to, uint64_t value, unsigned) {
  return submit_call(stream, [=] { poke(address_of(bytes_at(address_of(to))), value); });
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
  return api([&] {
    require(event);
    *event = new Event{.flags = flags};
  });
}

hipError_t hipEventCreate(hipEvent_t *event) {
  return hipEventCreateWithFlags(event, hipEventDefault);
}
hipError_t hipEventDestroy(hipEvent_t event) {
  return api([&] { delete &Event::from(event); });
}
hipError_t hipEventSynchronize(hipEvent_t event) {
  return api([&] { host_waits_for(Event::from(event).clock); });
}
hipError_t hipEventQuery(hipEvent_t event) { return hipEventSynchronize(event); }

hipError_t hipEventRecord(hipEvent_t handle, hipStream_t stream_handle) {
  return api([&] {
    Stream &stream = Stream::resolve(stream_handle);
    Event &event = Event::from(handle);
    event.capture = stream.capture;
    event.frontier = stream.frontier;
    if (!stream.capture) perform_in_stream(stream, RecordWork{handle});
  });
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  return flags ? api([&] { submit(stream, RecordWork{&Event::from(event)}); })
               : hipEventRecord(event, stream);
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t end) {
  return api([&] {
    for (const hipEvent_t event : {start, end}) {
      require(Event::from(event).time && !(event->flags & hipEventDisableTiming),
              hipErrorInvalidHandle);
    }
    deref(milliseconds) = double(i64(*end->time - *start->time)) / target().clock_khz;
  });
}

}  // extern "C"
