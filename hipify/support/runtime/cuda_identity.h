// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The CUDA release and the GPU that converted code was selected for. The program's tests of
// CUDART_VERSION and __CUDA_ARCH__ were settled with these numbers. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_CUDA_IDENTITY_H
#define HIPIFY_SUPPORT_CUDA_IDENTITY_H

#include <hip/hip_runtime_api.h>

enum {
  hipifyCudaVersion = 13000,
  // The last before Hopper, whose own instructions no AMD GPU has.
  hipifyComputeCapability = 80,
};
#define HIPIFY_DRIVER_VERSION "580.65.06"

static inline hipError_t hipifyRuntimeGetVersion(int *version) {
  if (!version) return hipErrorInvalidValue;
  *version = hipifyCudaVersion;
  return hipSuccess;
}

static inline hipError_t hipifyDriverGetVersion(int *version) {
  return hipifyRuntimeGetVersion(version);
}

static inline hipError_t hipifyDeviceComputeCapability(int *major, int *minor, hipDevice_t device) {
  const hipError_t status = hipDeviceComputeCapability(major, minor, device);
  if (status != hipSuccess) return status;
  *major = hipifyComputeCapability / 10;
  *minor = hipifyComputeCapability % 10;
  return hipSuccess;
}

// Libraries learn from these two fields which __CUDA_ARCH__ a kernel was compiled with.
static inline hipError_t hipifyFuncGetAttributes(hipFuncAttributes *attributes,
                                                 const void *kernel) {
  const hipError_t status = hipFuncGetAttributes(attributes, kernel);
  if (status == hipSuccess)
    attributes->ptxVersion = attributes->binaryVersion = hipifyComputeCapability;
  return status;
}

static inline hipError_t hipifyFuncGetAttribute(int *value, hipFunction_attribute attribute,
                                                hipFunction_t kernel) {
  const hipError_t status = hipFuncGetAttribute(value, attribute, kernel);
  if (status == hipSuccess && (attribute == HIP_FUNC_ATTRIBUTE_PTX_VERSION ||
                               attribute == HIP_FUNC_ATTRIBUTE_BINARY_VERSION))
    *value = hipifyComputeCapability;
  return status;
}

#endif
