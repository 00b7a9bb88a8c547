// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// One cuDNN call in progress. It keeps the first failure, after which every step does nothing, and
// it owns the descriptors and scratch memory made on the way. So an operation reads as a straight
// list of steps between hipifyDnnBegin and hipifyDnnEnd.
#ifndef HIPIFY_SUPPORT_DNN_CALL_H
#define HIPIFY_SUPPORT_DNN_CALL_H

#include "dnn_view.h"

typedef struct hipifyDnnResource {
  struct hipifyDnnResource *next;
  miopenTensorDescriptor_t descriptor;
  void *scratch;
} hipifyDnnResource;

typedef struct {
  const char *function;
  miopenHandle_t handle;
  hipStream_t stream;
  hipifyDnnStatus_t status;
  hipifyDnnResource *resources;
} hipifyDnnCall;

// Run a MIOpen or a HIP call, unless an earlier step has failed.
#define HIPIFY_DNN_MIOPEN(call, step) ((call)->status ? (void)0 : hipifyDnnCheckMiopen(call, step))
#define HIPIFY_DNN_HIP(call, step) ((call)->status ? (void)0 : hipifyDnnCheckHip(call, step))

static inline void hipifyDnnFail(hipifyDnnCall *call, hipifyDnnStatus_t status,
                                 const char *reason) {
  if (!call->status) call->status = hipifyDnnReport(status, call->function, reason);
}

static inline void hipifyDnnRefuse(hipifyDnnCall *call, const char *reason) {
  hipifyDnnFail(call, HIPIFY_DNN_STATUS_NOT_SUPPORTED, reason);
}

static inline void hipifyDnnRequire(hipifyDnnCall *call, bool holds, const char *otherwise) {
  if (!holds) hipifyDnnFail(call, HIPIFY_DNN_STATUS_BAD_PARAM, otherwise);
}

static inline void hipifyDnnCheckMiopen(hipifyDnnCall *call, miopenStatus_t status) {
  if (status) hipifyDnnFail(call, hipifyDnnStatus(status), miopenGetErrorString(status));
}

static inline void hipifyDnnCheckHip(hipifyDnnCall *call, hipError_t error) {
  if (error == hipErrorOutOfMemory)
    hipifyDnnFail(call, HIPIFY_DNN_STATUS_ALLOC_FAILED, "no device memory for scratch space");
  else if (error != hipSuccess)
    hipifyDnnFail(call, HIPIFY_DNN_STATUS_EXECUTION_FAILED, hipGetErrorString(error));
}

static inline hipifyDnnCall hipifyDnnBegin(miopenHandle_t handle, const char *function) {
  hipifyDnnCall call = {function, handle, NULL, HIPIFY_DNN_STATUS_SUCCESS, NULL};
  hipifyDnnRequire(&call, handle != NULL, "the handle is null");
  HIPIFY_DNN_MIOPEN(&call, miopenGetStream(handle, &call.stream));
  return call;
}

static inline hipifyDnnStatus_t hipifyDnnEnd(hipifyDnnCall *call) {
  while (call->resources) {
    hipifyDnnResource *resource = call->resources;
    call->resources = resource->next;
    if (resource->descriptor) miopenDestroyTensorDescriptor(resource->descriptor);
    if (resource->scratch) hipifyDnnCheckHip(call, hipFreeAsync(resource->scratch, call->stream));
    free(resource);
  }
  return call->status;
}

static inline hipifyDnnResource *hipifyDnnAddResource(hipifyDnnCall *call) {
  if (call->status) return NULL;
  hipifyDnnResource *resource = (hipifyDnnResource *)calloc(1, sizeof *resource);
  if (!resource) {
    hipifyDnnFail(call, HIPIFY_DNN_STATUS_ALLOC_FAILED, "no host memory");
    return NULL;
  }
  resource->next = call->resources;
  return call->resources = resource;
}

// Device memory until the end of the call. It is allocated and freed in stream order, so it needs
// no synchronisation and is safe with any mix of handles, streams and threads.
static inline void *hipifyDnnScratch(hipifyDnnCall *call, size_t bytes) {
  hipifyDnnResource *resource = bytes ? hipifyDnnAddResource(call) : NULL;
  if (!resource) return NULL;
  HIPIFY_DNN_HIP(call, hipMallocAsync(&resource->scratch, bytes, call->stream));
  return resource->scratch;
}

// The program's workspace if it is large enough for MIOpen, or else scratch memory.
static inline void *hipifyDnnWorkspace(hipifyDnnCall *call, size_t needed, void *given,
                                       size_t givenBytes) {
  return needed && given && givenBytes >= needed ? given : hipifyDnnScratch(call, needed);
}

// A scratch tensor of the same shape and type, packed in `order`.
static inline hipifyDnnView hipifyDnnScratchLike(hipifyDnnCall *call, hipifyDnnView view,
                                                 hipifyDnnOrder order) {
  view.data = hipifyDnnScratch(call, hipifyDnnPackedBytes(&view));
  return hipifyDnnPacked(view, order);
}

static inline void hipifyDnnClear(hipifyDnnCall *call, hipifyDnnView packed) {
  HIPIFY_DNN_HIP(call, hipMemsetAsync(packed.data, 0, hipifyDnnPackedBytes(&packed), call->stream));
}

static inline bool hipifyDnnIsCapturing(hipifyDnnCall *call) {
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  if (call->stream) HIPIFY_DNN_HIP(call, hipStreamIsCapturing(call->stream, &capture));
  return capture != hipStreamCaptureStatusNone;
}

static inline miopenTensorDescriptor_t hipifyDnnBlankDescriptor(hipifyDnnCall *call) {
  hipifyDnnResource *resource = hipifyDnnAddResource(call);
  if (!resource) return NULL;
  HIPIFY_DNN_MIOPEN(call, miopenCreateTensorDescriptor(&resource->descriptor));
  return resource->descriptor;
}

// A MIOpen descriptor of a view, until the end of the call.
static inline miopenTensorDescriptor_t hipifyDnnDescribe(hipifyDnnCall *call, hipifyDnnView view) {
  const miopenTensorDescriptor_t desc = hipifyDnnBlankDescriptor(call);
  HIPIFY_DNN_MIOPEN(call,
                    miopenSetTensorDescriptor(desc, view.type, view.rank, view.dims, view.strides));
  return desc;
}

// The shape of a tensor argument, in at least four dimensions.
static inline hipifyDnnView hipifyDnnShape(hipifyDnnCall *call, miopenTensorDescriptor_t desc) {
  const hipifyDnnView view = hipifyDnnViewOf(desc);
  hipifyDnnRequire(call, view.rank > 0, "a tensor descriptor is null or has not been set");
  return hipifyDnnWithRank(view, 4);
}

static inline hipifyDnnView hipifyDnnAt(hipifyDnnCall *call, hipifyDnnView view, const void *data) {
  hipifyDnnRequire(call, data != NULL, "a tensor's data pointer is null");
  view.data = (void *)data;
  return view;
}

static inline hipifyDnnView hipifyDnnTensor(hipifyDnnCall *call, miopenTensorDescriptor_t desc,
                                            const void *data) {
  return hipifyDnnAt(call, hipifyDnnShape(call, desc), data);
}

// A tensor argument of a floating-point type.
static inline hipifyDnnView hipifyDnnRealTensor(hipifyDnnCall *call, miopenTensorDescriptor_t desc,
                                                const void *data) {
  const hipifyDnnView view = hipifyDnnTensor(call, desc, data);
  if (view.type == miopenInt8 || view.type == miopenInt32 || view.type == miopenInt64)
    hipifyDnnRefuse(call, "the tensor is not of a floating-point type");
  return view;
}

// Most of MIOpen's kernels take no other types.
static inline bool hipifyDnnIsFloatOrHalf(hipifyDnnView view) {
  return view.type == miopenFloat || view.type == miopenHalf;
}

// A tensor argument that must have the shape and type of `model`.
static inline hipifyDnnView hipifyDnnTensorLike(hipifyDnnCall *call, miopenTensorDescriptor_t desc,
                                                const void *data, hipifyDnnView model) {
  const hipifyDnnView view = hipifyDnnTensor(call, desc, data);
  hipifyDnnRequire(call, view.rank == model.rank && hipifyDnnSameShape(&view, &model),
                   "the tensors differ in shape");
  hipifyDnnRequire(call, view.type == model.type, "the tensors differ in type");
  return view;
}

// Reads an alpha or a beta, which is a double for double tensors and a float for all others.
static inline double hipifyDnnScalar(hipifyDnnCall *call, const void *scalar,
                                     miopenDataType_t type) {
  hipifyDnnRequire(call, scalar != NULL, "alpha or beta is null");
  if (call->status) return 0;
  if (type != miopenDouble) return *(const float *)scalar;
  double value;
  memcpy(&value, scalar, sizeof value);
  return value;
}

#endif
