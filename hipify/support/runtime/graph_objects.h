// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The C++ forms of graph calls, which take a device variable or a typed object.
#ifndef HIPIFY_SUPPORT_GRAPH_OBJECTS_H
#define HIPIFY_SUPPORT_GRAPH_OBJECTS_H

#include "symbols.h"

#ifdef __cplusplus
extern "C++" {

// As in CUDA, a `const void *` is already the address of the variable.
inline const void *hipifySymbol(const void *address) { return address; }

template <class Variable> const void *hipifySymbol(const Variable &variable) {
  return (const void *)&variable;
}

template <class Object>
hipError_t hipifyUserObjectCreate(hipUserObject_t *handle, Object *object, unsigned references,
                                  unsigned flags) {
  hipHostFn_t destroy = [](void *owned) { delete static_cast<Object *>(owned); };
  return hipUserObjectCreate(handle, object, destroy, references, flags);
}
}
#else
static inline const void *hipifySymbol(const void *address) { return address; }
#endif

// hipGraphExecUpdate refuses every graph that has one of HIP's own copies to a symbol, so these
// make plain copies.
static inline hipError_t hipifyGraphAddMemcpyNodeToSymbol(hipGraphNode_t *node, hipGraph_t graph,
                                                          const hipGraphNode_t *after, size_t count,
                                                          const void *symbol, const void *from,
                                                          size_t size, size_t offset,
                                                          hipMemcpyKind kind) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  if (status != hipSuccess) return status;
  return hipGraphAddMemcpyNode1D(node, graph, after, count, place, from, size, kind);
}

static inline hipError_t hipifyGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *node, hipGraph_t graph,
                                                            const hipGraphNode_t *after,
                                                            size_t count, void *to,
                                                            const void *symbol, size_t size,
                                                            size_t offset, hipMemcpyKind kind) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  if (status != hipSuccess) return status;
  return hipGraphAddMemcpyNode1D(node, graph, after, count, to, place, size, kind);
}

static inline hipError_t hipifyGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node,
                                                                const void *symbol,
                                                                const void *from, size_t size,
                                                                size_t offset, hipMemcpyKind kind) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  if (status != hipSuccess) return status;
  return hipGraphMemcpyNodeSetParams1D(node, place, from, size, kind);
}

static inline hipError_t hipifyGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void *to,
                                                                  const void *symbol, size_t size,
                                                                  size_t offset,
                                                                  hipMemcpyKind kind) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  if (status != hipSuccess) return status;
  return hipGraphMemcpyNodeSetParams1D(node, to, place, size, kind);
}

static inline hipError_t hipifyGraphExecMemcpyNodeSetParamsToSymbol(
    hipGraphExec_t exec, hipGraphNode_t node, const void *symbol, const void *from, size_t size,
    size_t offset, hipMemcpyKind kind) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  if (status != hipSuccess) return status;
  return hipGraphExecMemcpyNodeSetParams1D(exec, node, place, from, size, kind);
}

static inline hipError_t hipifyGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t exec,
                                                                      hipGraphNode_t node, void *to,
                                                                      const void *symbol,
                                                                      size_t size, size_t offset,
                                                                      hipMemcpyKind kind) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  if (status != hipSuccess) return status;
  return hipGraphExecMemcpyNodeSetParams1D(exec, node, to, place, size, kind);
}

#endif
