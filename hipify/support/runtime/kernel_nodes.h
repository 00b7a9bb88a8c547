// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A graph's kernels, with the limit of grid_limit.h. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_KERNEL_NODES_H
#define HIPIFY_SUPPORT_KERNEL_NODES_H

#include "grid_limit.h"

static inline hipKernelNodeParams hipifyCheckedNode(hipKernelNodeParams launch) {
  launch.gridDim.x = hipifyCheckedWidth(launch.gridDim.x, launch.blockDim.x);
  return launch;
}

static inline hipError_t hipifyGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph,
                                                  const hipGraphNode_t *dependencies, size_t count,
                                                  const hipKernelNodeParams *launch) {
  if (!launch) return hipErrorInvalidValue;
  const hipKernelNodeParams checked = hipifyCheckedNode(*launch);
  return hipGraphAddKernelNode(node, graph, dependencies, count, &checked);
}

static inline hipError_t hipifyGraphKernelNodeSetParams(hipGraphNode_t node,
                                                        const hipKernelNodeParams *launch) {
  if (!launch) return hipErrorInvalidValue;
  const hipKernelNodeParams checked = hipifyCheckedNode(*launch);
  return hipGraphKernelNodeSetParams(node, &checked);
}

static inline hipError_t hipifyGraphExecKernelNodeSetParams(hipGraphExec_t exec,
                                                            hipGraphNode_t node,
                                                            const hipKernelNodeParams *launch) {
  if (!launch) return hipErrorInvalidValue;
  const hipKernelNodeParams checked = hipifyCheckedNode(*launch);
  return hipGraphExecKernelNodeSetParams(exec, node, &checked);
}

#endif
