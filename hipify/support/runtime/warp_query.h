// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The warp size as the host sees it, when kernels keep CUDA's 32-lane warps. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_WARP_QUERY_H
#define HIPIFY_SUPPORT_WARP_QUERY_H

#include <hip/hip_runtime_api.h>

// A wavefront of 64 lanes runs as two warps.
static inline int hipifyWarpSize(int wavefrontSize) {
  return wavefrontSize > 32 ? 32 : wavefrontSize;
}

static inline hipError_t hipifyDeviceGetWarpSize(int *size, int device) {
  const hipError_t status = hipDeviceGetAttribute(size, hipDeviceAttributeWarpSize, device);
  if (status == hipSuccess) *size = hipifyWarpSize(*size);
  return status;
}

#endif
