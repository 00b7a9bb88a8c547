// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The driver API's kernel nodes, whose dimensions are six fields where HIP has two dim3.
#ifndef HIPIFY_SUPPORT_DRIVER_KERNEL_NODES_H
#define HIPIFY_SUPPORT_DRIVER_KERNEL_NODES_H

#include "kernel_nodes.h"

typedef struct hipifyDrvKernelNodeParams {
  hipFunction_t func;
  unsigned gridDimX, gridDimY, gridDimZ;
  unsigned blockDimX, blockDimY, blockDimZ;
  unsigned sharedMemBytes;
  void **kernelParams;
  void **extra;
  void *kern;    // Serves when func is null.
  hipCtx_t ctx;  // Unused: the function belongs to a device already.
} hipifyDrvKernelNodeParams;

static inline hipKernelNodeParams hipifyKernelNodeParams(const hipifyDrvKernelNodeParams *from) {
  dim3 grid = {from->gridDimX, from->gridDimY, from->gridDimZ};
  dim3 block = {from->blockDimX, from->blockDimY, from->blockDimZ};
  hipKernelNodeParams params;
  params.func = from->func ? (void *)from->func : from->kern;
  params.gridDim = grid;
  params.blockDim = block;
  params.sharedMemBytes = from->sharedMemBytes;
  params.kernelParams = from->kernelParams;
  params.extra = from->extra;
  return params;
}

static inline hipError_t hipifyDrvGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph,
                                                     const hipGraphNode_t *dependencies,
                                                     size_t count,
                                                     const hipifyDrvKernelNodeParams *from) {
  if (!from) return hipErrorInvalidValue;
  hipKernelNodeParams params = hipifyKernelNodeParams(from);
  return hipifyGraphAddKernelNode(node, graph, dependencies, count, &params);
}

static inline hipError_t hipifyDrvGraphKernelNodeSetParams(hipGraphNode_t node,
                                                           const hipifyDrvKernelNodeParams *from) {
  if (!from) return hipErrorInvalidValue;
  hipKernelNodeParams params = hipifyKernelNodeParams(from);
  return hipifyGraphKernelNodeSetParams(node, &params);
}

static inline hipError_t hipifyDrvGraphExecKernelNodeSetParams(
    hipGraphExec_t exec, hipGraphNode_t node, const hipifyDrvKernelNodeParams *from) {
  if (!from) return hipErrorInvalidValue;
  hipKernelNodeParams params = hipifyKernelNodeParams(from);
  return hipifyGraphExecKernelNodeSetParams(exec, node, &params);
}

static inline hipError_t hipifyDrvGraphKernelNodeGetParams(hipGraphNode_t node,
                                                           hipifyDrvKernelNodeParams *to) {
  if (!to) return hipErrorInvalidValue;
  hipKernelNodeParams params;
  hipError_t status = hipGraphKernelNodeGetParams(node, &params);
  if (status != hipSuccess) return status;
  hipifyDrvKernelNodeParams found = {(hipFunction_t)params.func,
                                     params.gridDim.x,
                                     params.gridDim.y,
                                     params.gridDim.z,
                                     params.blockDim.x,
                                     params.blockDim.y,
                                     params.blockDim.z,
                                     params.sharedMemBytes,
                                     params.kernelParams,
                                     params.extra,
                                     NULL,
                                     NULL};
  *to = found;
  return hipSuccess;
}

#endif
