// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The best block size, within the caller's limit and the kernel's launch bounds. HIP rounds the
// first up to whole wavefronts, and overlooks the second. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_OCCUPANCY_H
#define HIPIFY_SUPPORT_OCCUPANCY_H

#include <hip/hip_runtime_api.h>

static inline hipError_t hipifyLimitBlockSize(hipError_t status, int *blockSize, int limit) {
  if (status == hipSuccess && *blockSize > limit) *blockSize = limit;
  return status;
}

#ifdef __cplusplus
// The flags choose how NVIDIA's caches are counted.
extern "C++" template <class Kernel>
hipError_t hipifyOccupancyMaxPotentialBlockSize(int *gridSize, int *blockSize, Kernel kernel,
                                                size_t sharedBytes = 0, int limit = 0,
                                                unsigned /* flags */ = 0) {
  hipFuncAttributes attributes;
  hipError_t status = hipFuncGetAttributes(&attributes, (const void *)kernel);
  if (status != hipSuccess) return status;
  if (limit <= 0 || limit > attributes.maxThreadsPerBlock) limit = attributes.maxThreadsPerBlock;
  status = hipOccupancyMaxPotentialBlockSize(gridSize, blockSize, (const void *)kernel, sharedBytes,
                                             limit);
  return hipifyLimitBlockSize(status, blockSize, limit);
}
#endif

#endif
