// Stream capture: work becomes graph nodes, and events carry dependencies between streams.
#include <algorithm>
#include <utility>

#include "runtime/stream.h"

namespace {

unsigned long long captures_begun = 0;
thread_local int captures_open = 0;
thread_local hipStreamCaptureMode capture_mode = hipStreamCaptureModeGlobal;

void enter_capture(Stream &stream, const std::shared_ptr<Capture> &capture) {
  stream.capture = capture;
  capture->streams.push_back(&stream);
}

void extend_frontier(Stream &stream, const Nodes &nodes) {
  for (const hipGraphNode_t node : nodes) {
    if (!std::ranges::count(stream.frontier, node)) stream.frontier.push_back(node);
  }
}

void begin_capture(hipStream_t handle, hipGraph_t graph, const Nodes &dependencies) {
  require(handle && handle != hipStreamLegacy, hipErrorStreamCaptureUnsupported);
  Stream &stream = Stream::resolve(handle);
  require(!stream.capture, hipErrorIllegalState);
  enter_capture(stream, std::make_shared<Capture>(
                            Capture{graph ? graph : new Graph, &stream, ++captures_begun}));
  stream.frontier = dependencies;
  ++captures_open;
}

// Whether the last work of every forked stream leads to the origin stream.
bool is_joined(const Capture &capture) {
  std::unordered_set<hipGraphNode_t> reached;
  for (Nodes waiting = capture.origin->frontier; !waiting.empty();) {
    const hipGraphNode_t node = waiting.back();
    waiting.pop_back();
    if (reached.insert(node).second)
      waiting.insert(waiting.end(), node->dependencies.begin(), node->dependencies.end());
  }
  for (const hipStream_t stream : capture.streams) {
    for (const hipGraphNode_t node : stream->frontier) {
      if (!reached.contains(node)) return false;
    }
  }
  return true;
}

}  // namespace

void device::join_capture(Stream &stream, const Event &event) {
  const std::shared_ptr<Capture> capture = event.capture.lock();
  if (!capture) return;
  if (!stream.capture) enter_capture(stream, capture);
  require(stream.capture == capture, hipErrorStreamCaptureMerge);
  extend_frontier(stream, event.frontier);
}

void device::require_no_capture() { require(captures_open <= 0, hipErrorStreamCaptureUnsupported); }

extern "C" {

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode) {
  return api([&] { begin_capture(stream, nullptr, {}); });
}

hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t *dependencies,
                                        const hipGraphEdgeData *, size_t count,
                                        hipStreamCaptureMode) {
  return api([&] { begin_capture(stream, &Graph::from(graph), node_list(dependencies, count)); });
}

hipError_t hipStreamEndCapture(hipStream_t handle, hipGraph_t *graph) {
  return api([&] {
    const Stream &origin = Stream::resolve(handle);
    const std::shared_ptr<Capture> capture = origin.capture;
    require(capture, hipErrorIllegalState);
    require(capture->origin == &origin, hipErrorStreamCaptureUnmatched);
    const bool joined = is_joined(*capture);
    for (const hipStream_t stream : capture->streams) {
      stream->capture = nullptr;
      stream->frontier.clear();
    }
    --captures_open;
    answer_if_asked(graph, joined ? capture->graph : nullptr);
    require(joined, hipErrorStreamCaptureUnjoined);
  });
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t handle, hipStreamCaptureStatus *status,
                                      unsigned long long *id, hipGraph_t *graph,
                                      const hipGraphNode_t **dependencies, size_t *count) {
  return api([&] {
    const Stream &stream = Stream::resolve(handle);
    deref(status) = stream.capture ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    if (!stream.capture) return;
    answer_if_asked(id, stream.capture->id);
    answer_if_asked(graph, stream.capture->graph);
    answer_if_asked(dependencies, stream.frontier.data());
    answer_if_asked(count, stream.frontier.size());
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t handle, hipGraphNode_t *dependencies,
                                              size_t count, unsigned flags) {
  return api([&] {
    Stream &stream = Stream::resolve(handle);
    require(stream.capture, hipErrorIllegalState);
    const Nodes nodes = node_list(dependencies, count);
    if (flags == hipStreamSetCaptureDependencies) stream.frontier.clear();
    extend_frontier(stream, nodes);
  });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
  return api([&] { std::swap(deref(mode), capture_mode); });
}

}  // extern "C"
