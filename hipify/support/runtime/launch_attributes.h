// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Launches and streams with attributes. Only `cooperative` changes what a kernel may do. The rest
// are hints, or allow an overlap with the previous kernel that an ordinary launch does without.
#ifndef HIPIFY_SUPPORT_LAUNCH_ATTRIBUTES_H
#define HIPIFY_SUPPORT_LAUNCH_ATTRIBUTES_H

#include <string.h>

#include "grid_limit.h"

#define hipifyLaunchAttributeIgnore ((hipLaunchAttributeID)0)
#define hipifyLaunchAttributeProgrammaticStreamSerialization ((hipLaunchAttributeID)6)
#define hipifyLaunchAttributePreferredSharedMemoryCarveout ((hipLaunchAttributeID)14)

typedef union hipifyLaunchAttributeValue {
  char pad[64];
  hipAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  int syncPolicy;
  int programmaticStreamSerializationAllowed;
  int priority;
  unsigned sharedMemCarveout;
} hipifyLaunchAttributeValue;

typedef struct hipifyLaunchAttribute {
  hipLaunchAttributeID id;
  char pad[8 - sizeof(hipLaunchAttributeID)];
  union {
    hipifyLaunchAttributeValue val;    // The runtime's name.
    hipifyLaunchAttributeValue value;  // The driver's.
  };
} hipifyLaunchAttribute;

typedef struct hipifyLaunchConfig {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  hipStream_t stream;
  hipifyLaunchAttribute *attrs;
  unsigned numAttrs;
} hipifyLaunchConfig;

typedef struct hipifyDrvLaunchConfig {
  unsigned gridDimX, gridDimY, gridDimZ;
  unsigned blockDimX, blockDimY, blockDimZ;
  unsigned sharedMemBytes;
  hipStream_t hStream;
  hipifyLaunchAttribute *attrs;
  unsigned numAttrs;
} hipifyDrvLaunchConfig;

static inline int hipifyIsCooperative(const hipifyLaunchAttribute *attributes, unsigned count) {
  for (unsigned i = 0; i < count; ++i)
    if (attributes[i].id == hipLaunchAttributeCooperative && attributes[i].val.cooperative)
      return 1;
  return 0;
}

static inline hipError_t hipifyLaunchKernelExC(const hipifyLaunchConfig *config, const void *kernel,
                                               void **arguments) {
  if (!config) return hipErrorInvalidValue;
  if (hipifyIsCooperative(config->attrs, config->numAttrs))
    return hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                      (unsigned)config->dynamicSmemBytes, config->stream);
  return hipifyLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                            config->dynamicSmemBytes, config->stream);
}

static inline hipError_t hipifyDrvLaunchKernelEx(const hipifyDrvLaunchConfig *config,
                                                 hipFunction_t kernel, void **arguments,
                                                 void **extra) {
  if (!config) return hipErrorInvalidValue;
  if (!hipifyIsCooperative(config->attrs, config->numAttrs))
    return hipifyModuleLaunchKernel(kernel, config->gridDimX, config->gridDimY, config->gridDimZ,
                                    config->blockDimX, config->blockDimY, config->blockDimZ,
                                    config->sharedMemBytes, config->hStream, arguments, extra);
  if (extra) return hipErrorNotSupported;
  return hipModuleLaunchCooperativeKernel(
      kernel, config->gridDimX, config->gridDimY, config->gridDimZ, config->blockDimX,
      config->blockDimY, config->blockDimZ, config->sharedMemBytes, config->hStream, arguments);
}

static inline hipError_t hipifyStreamSetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                                  const hipifyLaunchAttributeValue *value) {
  (void)stream;
  return value && id != hipLaunchAttributeCooperative ? hipSuccess : hipErrorInvalidValue;
}

// Reports what is in force: the stream's priority, and no access policy window.
static inline hipError_t hipifyStreamGetAttribute(hipStream_t stream, hipLaunchAttributeID id,
                                                  hipifyLaunchAttributeValue *value) {
  if (!value) return hipErrorInvalidValue;
  memset(value, 0, sizeof *value);
  if (id == hipLaunchAttributePriority) return hipStreamGetPriority(stream, &value->priority);
  return id == hipLaunchAttributeAccessPolicyWindow ? hipSuccess : hipErrorInvalidValue;
}

#ifdef __cplusplus
extern "C++" template <class... Parameters, class... Arguments>
hipError_t hipifyLaunchKernelEx(const hipifyLaunchConfig *config, void (*kernel)(Parameters...),
                                Arguments &&...arguments) {
  // The lambda converts each argument to the type of its parameter.
  return [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., nullptr};
    return hipifyLaunchKernelExC(config, (const void *)kernel, addresses);
  }(static_cast<Arguments &&>(arguments)...);
}
#endif

#endif
