// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What converted code includes in place of cudnn.h: MIOpen, the types, handles and versions.
// Handles and tensor descriptors are MIOpen's own, so they can be passed to any MIOpen call.
#ifndef HIPIFY_SUPPORT_DNN_H
#define HIPIFY_SUPPORT_DNN_H

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__
#endif

#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <stdint.h>

#ifndef __cplusplus
// miopen.h uses this struct without its tag, which only C++ allows.
typedef struct miopenTensorArgument_t miopenTensorArgument_t;
#endif
#include <miopen/miopen.h>

#include "dnn_types.h"

// The cuDNN release whose behaviour these headers follow.
#define HIPIFY_DNN_MAJOR 9
#define HIPIFY_DNN_MINOR 29
#define HIPIFY_DNN_PATCHLEVEL 0

static inline hipifyDnnStatus_t hipifyDnnStatus(miopenStatus_t status) {
  switch (status) {
    case miopenStatusSuccess: return HIPIFY_DNN_STATUS_SUCCESS;
    case miopenStatusNotInitialized: return HIPIFY_DNN_STATUS_NOT_INITIALIZED;
    case miopenStatusInvalidValue: return HIPIFY_DNN_STATUS_INVALID_VALUE;
    case miopenStatusBadParm: return HIPIFY_DNN_STATUS_BAD_PARAM;
    case miopenStatusAllocFailed: return HIPIFY_DNN_STATUS_ALLOC_FAILED;
    case miopenStatusVersionMismatch: return HIPIFY_DNN_STATUS_VERSION_MISMATCH;
    // MIOpen reports work that it cannot do in all three ways.
    case miopenStatusNotImplemented:
    case miopenStatusUnsupportedOp:
    case miopenStatusUnknownError: return HIPIFY_DNN_STATUS_NOT_SUPPORTED;
    default: return HIPIFY_DNN_STATUS_INTERNAL_ERROR;
  }
}

static inline size_t hipifyDnnGetVersion(void) {
  return HIPIFY_DNN_MAJOR * 10000 + HIPIFY_DNN_MINOR * 100 + HIPIFY_DNN_PATCHLEVEL;
}

static inline size_t hipifyDnnGetCudartVersion(void) { return 13000; }

static inline hipifyDnnStatus_t hipifyDnnGetProperty(hipLibraryPropertyType type, int *value) {
  if (!value) return HIPIFY_DNN_STATUS_BAD_PARAM;
  switch (type) {
    case HIP_LIBRARY_MAJOR_VERSION: *value = HIPIFY_DNN_MAJOR; break;
    case HIP_LIBRARY_MINOR_VERSION: *value = HIPIFY_DNN_MINOR; break;
    case HIP_LIBRARY_PATCH_LEVEL: *value = HIPIFY_DNN_PATCHLEVEL; break;
    default: return HIPIFY_DNN_STATUS_INVALID_VALUE;
  }
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// MIOpen is one library, so its parts cannot disagree about their version.
static inline hipifyDnnStatus_t hipifyDnnVersionCheck(void) { return HIPIFY_DNN_STATUS_SUCCESS; }

// Only cuDNN's persistent batch norm raises run-time errors, and the ordinary one runs instead.
static inline hipifyDnnStatus_t hipifyDnnQueryRuntimeError(miopenHandle_t handle,
                                                           hipifyDnnStatus_t *error,
                                                           hipifyDnnErrQueryMode_t mode,
                                                           hipifyDnnRuntimeTag_t *tag) {
  hipStream_t stream;
  (void)tag;
  if (!error || miopenGetStream(handle, &stream)) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *error = HIPIFY_DNN_STATUS_SUCCESS;
  if (mode == HIPIFY_DNN_ERRQUERY_BLOCKING && hipStreamSynchronize(stream) != hipSuccess)
    return HIPIFY_DNN_STATUS_INTERNAL_ERROR;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// Calls of the functions below become MIOpen calls. These serve code that takes their address.

static inline hipifyDnnStatus_t hipifyDnnCreate(miopenHandle_t *handle) {
  return hipifyDnnStatus(miopenCreate(handle));
}

static inline hipifyDnnStatus_t hipifyDnnDestroy(miopenHandle_t handle) {
  return hipifyDnnStatus(miopenDestroy(handle));
}

static inline hipifyDnnStatus_t hipifyDnnSetStream(miopenHandle_t handle, hipStream_t stream) {
  return hipifyDnnStatus(miopenSetStream(handle, stream));
}

static inline hipifyDnnStatus_t hipifyDnnGetStream(miopenHandle_t handle, hipStream_t *stream) {
  return hipifyDnnStatus(miopenGetStream(handle, stream));
}

static inline hipifyDnnStatus_t hipifyDnnCreateTensorDescriptor(miopenTensorDescriptor_t *desc) {
  return hipifyDnnStatus(miopenCreateTensorDescriptor(desc));
}

static inline hipifyDnnStatus_t hipifyDnnDestroyTensorDescriptor(miopenTensorDescriptor_t desc) {
  return hipifyDnnStatus(miopenDestroyTensorDescriptor(desc));
}

static inline hipifyDnnStatus_t hipifyDnnGetTensorSizeInBytes(miopenTensorDescriptor_t desc,
                                                              size_t *bytes) {
  return hipifyDnnStatus(miopenGetTensorNumBytes(desc, bytes));
}

static inline hipifyDnnStatus_t hipifyDnnDestroyLRNDescriptor(miopenLRNDescriptor_t desc) {
  return hipifyDnnStatus(miopenDestroyLRNDescriptor(desc));
}

#endif
