// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Graph calls whose results CUDA 12 and 13 return in another shape.
#ifndef HIPIFY_SUPPORT_GRAPH_QUERIES_H
#define HIPIFY_SUPPORT_GRAPH_QUERIES_H

#include <hip/hip_runtime_api.h>
#include <string.h>

typedef struct hipifyGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;
} hipifyGraphExecUpdateResultInfo;

static inline hipError_t hipifyGraphExecUpdate(hipGraphExec_t exec, hipGraph_t graph,
                                               hipifyGraphExecUpdateResultInfo *info) {
  if (!info) return hipErrorInvalidValue;
  memset(info, 0, sizeof *info);
  return hipGraphExecUpdate(exec, graph, &info->errorNode, &info->result);
}

// Every edge of a HIP graph is an ordinary one, whose data is all zero.
static inline hipError_t hipifyFillEdgeData(hipError_t status, hipGraphEdgeData *edges,
                                            const size_t *count) {
  if (status == hipSuccess && edges) memset(edges, 0, *count * sizeof *edges);
  return status;
}

static inline hipError_t hipifyGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from,
                                             hipGraphNode_t *to, hipGraphEdgeData *edges,
                                             size_t *count) {
  return hipifyFillEdgeData(hipGraphGetEdges(graph, from, to, count), edges, count);
}

static inline hipError_t hipifyGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes,
                                                        hipGraphEdgeData *edges, size_t *count) {
  return hipifyFillEdgeData(hipGraphNodeGetDependencies(node, nodes, count), edges, count);
}

static inline hipError_t hipifyGraphNodeGetDependentNodes(hipGraphNode_t node,
                                                          hipGraphNode_t *nodes,
                                                          hipGraphEdgeData *edges, size_t *count) {
  return hipifyFillEdgeData(hipGraphNodeGetDependentNodes(node, nodes, count), edges, count);
}

static inline hipError_t hipifyStreamGetCaptureInfo(hipStream_t stream,
                                                    hipStreamCaptureStatus *capture,
                                                    unsigned long long *id, hipGraph_t *graph,
                                                    const hipGraphNode_t **dependencies,
                                                    const hipGraphEdgeData **edges, size_t *count) {
  // The caller does not free this array, so one block of zeros serves every call.
  static hipGraphEdgeData ordinaryEdges[4096];
  hipError_t status = hipStreamGetCaptureInfo_v2(stream, capture, id, graph, dependencies, count);
  if (status != hipSuccess || !edges) return status;
  *edges = ordinaryEdges;
  if (*capture != hipStreamCaptureStatusActive || !count) return hipSuccess;
  return *count <= sizeof ordinaryEdges / sizeof *ordinaryEdges ? hipSuccess : hipErrorNotSupported;
}

#endif
