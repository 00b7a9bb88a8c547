// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Questions about contexts, and the state of a primary one. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_DRIVER_CONTEXT_H
#define HIPIFY_SUPPORT_DRIVER_CONTEXT_H

#include "contexts.h"

// HIP marks all of its context calls as deprecated.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// The version of the context API, which CUDA has left at 3.2. hipCtxGetApiVersion always fails.
static inline hipError_t hipifyCtxGetApiVersion(hipCtx_t context, unsigned *version) {
  (void)context;
  if (!version) return hipErrorInvalidValue;
  *version = 3020;
  return hipSuccess;
}

static inline hipError_t hipifyCtxGetDevice(hipDevice_t *device, hipCtx_t context) {
  return context ? hipifyDeviceOfContext(device, context) : hipGetDevice(device);
}

static inline hipError_t hipifyCtxSynchronize(hipCtx_t context) {
  if (!context) return hipDeviceSynchronize();
  hipError_t status = hipifyCtxPushCurrent(context);
  if (status != hipSuccess) return status;
  status = hipDeviceSynchronize();
  hipError_t restored = hipifyCtxPopCurrent(NULL);
  return status == hipSuccess ? restored : status;
}

// HIP knows a stream's device. The current context is the answer if it is on that device.
static inline hipError_t hipifyStreamGetCtx(hipStream_t stream, hipCtx_t *context) {
  hipDevice_t device, current;
  hipError_t status = context ? hipStreamGetDevice(stream, &device) : hipErrorInvalidValue;
  if (status == hipSuccess) status = hipGetDevice(&current);
  if (status != hipSuccess) return status;
  if (device == current) return hipifyCtxGetCurrent(context);
  status = hipDevicePrimaryCtxRetain(context, device);
  return status == hipSuccess ? hipDevicePrimaryCtxRelease(device) : status;
}

// The hipCtx and hipDevicePrimaryCtx forms of the calls below do nothing, or always fail.

static inline hipError_t hipifyCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  hipDevice_t device;
  hipError_t status = peer ? hipifyCtxGetDevice(&device, peer) : hipErrorInvalidContext;
  return status == hipSuccess ? hipDeviceEnablePeerAccess(device, flags) : status;
}

static inline hipError_t hipifyCtxDisablePeerAccess(hipCtx_t peer) {
  hipDevice_t device;
  hipError_t status = peer ? hipifyCtxGetDevice(&device, peer) : hipErrorInvalidContext;
  return status == hipSuccess ? hipDeviceDisablePeerAccess(device) : status;
}

// The body of a function that makes a runtime call on `device`, and leaves the current one as it
// is.
#define HIPIFY_ON_DEVICE(call)                             \
  int current;                                             \
  hipError_t status = hipGetDevice(&current);              \
  if (status == hipSuccess) status = hipSetDevice(device); \
  if (status != hipSuccess) return status;                 \
  status = call;                                           \
  hipError_t restored = hipSetDevice(current);             \
  return status == hipSuccess ? restored : status

static inline hipError_t hipifyDevicePrimaryCtxReset(hipDevice_t device) {
  HIPIFY_ON_DEVICE(hipDeviceReset());
}

static inline hipError_t hipifyDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  HIPIFY_ON_DEVICE(hipSetDeviceFlags(flags));
}

static inline hipError_t hipifyDevicePrimaryCtxGetState(hipDevice_t device, unsigned *flags,
                                                        int *active) {
  hipError_t known = hipDevicePrimaryCtxGetState(device, flags, active);
  if (known != hipSuccess || !flags) return known;
  HIPIFY_ON_DEVICE(hipGetDeviceFlags(flags));
}

#undef HIPIFY_ON_DEVICE

#pragma GCC diagnostic pop

#endif
