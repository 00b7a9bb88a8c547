// Driver contexts. In HIP a context is just a device.
#ifndef HIPIFY_SUPPORT_DRIVER_CONTEXT_H
#define HIPIFY_SUPPORT_DRIVER_CONTEXT_H

#include <hip/hip_runtime_api.h>

// HIP marks all of its context calls as deprecated.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// Only the empty form converts: what the fields point to is reported as having no equivalent.
typedef struct hipifyCtxCreateParams {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
} hipifyCtxCreateParams;

// hipCtxCreate alone leaves later calls on the previous device.
static inline hipError_t hipifyCtxCreate(hipCtx_t *context, unsigned flags, hipDevice_t device) {
  hipError_t status = hipCtxCreate(context, flags, device);
  return status == hipSuccess ? hipSetDevice(device) : status;
}

// The version of the context API, which CUDA has left at 3.2. hipCtxGetApiVersion always fails.
static inline hipError_t hipifyCtxGetApiVersion(hipCtx_t context, unsigned *version) {
  (void)context;
  if (!version) return hipErrorInvalidValue;
  *version = 3020;
  return hipSuccess;
}

static inline hipError_t hipifyCtxGetDevice(hipDevice_t *device, hipCtx_t context) {
  if (!context) return hipCtxGetDevice(device);
  hipError_t status = hipCtxPushCurrent(context);
  if (status != hipSuccess) return status;
  status = hipCtxGetDevice(device);
  hipError_t restored = hipCtxPopCurrent(&context);
  return status == hipSuccess ? restored : status;
}

static inline hipError_t hipifyCtxSynchronize(hipCtx_t context) {
  if (!context) return hipDeviceSynchronize();
  hipError_t status = hipCtxPushCurrent(context);
  if (status != hipSuccess) return status;
  status = hipDeviceSynchronize();
  hipError_t restored = hipCtxPopCurrent(&context);
  return status == hipSuccess ? restored : status;
}

#pragma GCC diagnostic pop

#endif
