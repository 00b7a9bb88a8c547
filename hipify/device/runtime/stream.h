// Streams and events. Work runs when it is submitted, which is an order that every stream allows.
#pragma once

#include <optional>

#include "races/work_order.h"
#include "runtime/graph.h"

namespace device {

inline u64 streams_made = 0;

struct Capture {
  hipGraph_t graph;
  hipStream_t origin;
  unsigned long long id;
  std::vector<hipStream_t> streams = {};
};

}  // namespace device

struct ihipStream_t : Handle<ihipStream_t> {
  unsigned flags = 0;
  int priority = 0;
  bool is_legacy = false;
  int device = current_device;
  u64 number = ++streams_made;
  Clock clock;
  std::shared_ptr<Capture> capture;
  Nodes frontier;  // What the next captured node depends on.

  // Understands the default streams, too.
  static ihipStream_t &resolve(hipStream_t handle);
};

struct ihipEvent_t : Handle<ihipEvent_t> {
  unsigned flags = 0;
  std::optional<u64> time;
  Clock clock;
  std::weak_ptr<Capture> capture;
  Nodes frontier;
};

namespace device {

using Stream = ihipStream_t;
using Event = ihipEvent_t;

// Does the work now, or adds it to the graph that the stream is capturing.
void submit(hipStream_t stream, Work work);

// In capture.cpp.
void join_capture(Stream &stream, const Event &event);
void require_no_capture();

}  // namespace device
