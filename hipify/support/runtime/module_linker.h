// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The driver's linker on top of hipRTC's, which has its own result type. Link with -lhiprtc.
#ifndef HIPIFY_SUPPORT_MODULE_LINKER_H
#define HIPIFY_SUPPORT_MODULE_LINKER_H

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

static inline hipError_t hipifyLinkStatus(hiprtcResult result) {
  switch (result) {
    case HIPRTC_SUCCESS: return hipSuccess;
    case HIPRTC_ERROR_OUT_OF_MEMORY: return hipErrorOutOfMemory;
    case HIPRTC_ERROR_LINKING: return hipErrorInvalidImage;
    default: return hipErrorInvalidValue;
  }
}

static inline hipError_t hipifyLinkCreate(unsigned count, hipJitOption *options, void **values,
                                          hiprtcLinkState *state) {
  return hipifyLinkStatus(hiprtcLinkCreate(count, options, values, state));
}

static inline hipError_t hipifyLinkAddData(hiprtcLinkState state, hipJitInputType type, void *data,
                                           size_t size, const char *name, unsigned count,
                                           hipJitOption *options, void **values) {
  return hipifyLinkStatus(hiprtcLinkAddData(state, type, data, size, name, count, options, values));
}

static inline hipError_t hipifyLinkAddFile(hiprtcLinkState state, hipJitInputType type,
                                           const char *path, unsigned count, hipJitOption *options,
                                           void **values) {
  return hipifyLinkStatus(hiprtcLinkAddFile(state, type, path, count, options, values));
}

static inline hipError_t hipifyLinkComplete(hiprtcLinkState state, void **code, size_t *size) {
  size_t unwanted;
  return hipifyLinkStatus(hiprtcLinkComplete(state, code, size ? size : &unwanted));
}

static inline hipError_t hipifyLinkDestroy(hiprtcLinkState state) {
  return hipifyLinkStatus(hiprtcLinkDestroy(state));
}

#endif
