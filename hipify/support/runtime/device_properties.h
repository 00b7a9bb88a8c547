// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What a GPU can do for converted code, in CUDA's terms. Sizes, counts and speeds are the
// hardware's own. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_DEVICE_PROPERTIES_H
#define HIPIFY_SUPPORT_DEVICE_PROPERTIES_H

#include <string.h>

#include "cuda_identity.h"

// Textures are read in software, so CUDA's limits hold with or without texture units.
static inline void hipifySetTextureLimits(hipDeviceProp_t *gpu) {
#define HIPIFY_LIMITS(field, ...)                   \
  do {                                              \
    const int limits[] = {__VA_ARGS__};             \
    memcpy(&gpu->field, limits, sizeof gpu->field); \
  } while (0)
  HIPIFY_LIMITS(maxTexture1D, 131072);
  HIPIFY_LIMITS(maxTexture1DMipmap, 32768);
  HIPIFY_LIMITS(maxTexture1DLinear, 1 << 28);
  HIPIFY_LIMITS(maxTexture1DLayered, 32768, 2048);
  HIPIFY_LIMITS(maxTexture2D, 131072, 65536);
  HIPIFY_LIMITS(maxTexture2DMipmap, 32768, 32768);
  HIPIFY_LIMITS(maxTexture2DLinear, 131072, 65000, 2097120);
  HIPIFY_LIMITS(maxTexture2DGather, 32768, 32768);
  HIPIFY_LIMITS(maxTexture2DLayered, 32768, 32768, 2048);
  HIPIFY_LIMITS(maxTexture3D, 16384, 16384, 16384);
  HIPIFY_LIMITS(maxTexture3DAlt, 8192, 8192, 32768);
  HIPIFY_LIMITS(maxTextureCubemap, 32768);
  HIPIFY_LIMITS(maxTextureCubemapLayered, 32768, 2046);
  HIPIFY_LIMITS(maxSurface1D, 32768);
  HIPIFY_LIMITS(maxSurface1DLayered, 32768, 2048);
  HIPIFY_LIMITS(maxSurface2D, 131072, 65536);
  HIPIFY_LIMITS(maxSurface2DLayered, 32768, 32768, 2048);
  HIPIFY_LIMITS(maxSurface3D, 16384, 16384, 16384);
  HIPIFY_LIMITS(maxSurfaceCubemap, 32768);
  HIPIFY_LIMITS(maxSurfaceCubemapLayered, 32768, 2046);
#undef HIPIFY_LIMITS
  // What every allocation and every row of a pitched one is aligned to, at the least.
  gpu->textureAlignment = gpu->surfaceAlignment = 256;
  gpu->texturePitchAlignment = 32;
}

static inline hipError_t hipifyGetDeviceProperties(hipDeviceProp_t *gpu, int device) {
  const hipError_t status = hipGetDeviceProperties(gpu, device);
  if (status != hipSuccess) return status;
  const int isInstinct = gpu->major == 9;
  gpu->singleToDoublePrecisionPerfRatio = isInstinct ? 2 : 32;
  gpu->major = hipifyComputeCapability / 10;
  gpu->minor = hipifyComputeCapability % 10;
  gpu->maxGridSize[1] = gpu->maxGridSize[2] = 65535;
  gpu->totalConstMem = 65536;
  // Where pages cannot migrate, managed memory stays on the host, and works all the same.
  gpu->unifiedAddressing = gpu->managedMemory = 1;
  // ROCm 6 multiplies this by the number of ray tracing units.
  gpu->sharedMemPerMultiprocessor = gpu->sharedMemPerBlock;
  // A window is accepted, as a hint without effect.
  gpu->accessPolicyMaxWindowSize = 128 << 20;
  hipifySetTextureLimits(gpu);
  return hipSuccess;
}

static inline hipError_t hipifyDeviceGetTexture1DLinearMaxWidth(size_t *width,
                                                                const hipChannelFormatDesc *format,
                                                                int device) {
  if (!width || !format) return hipErrorInvalidValue;
  hipDeviceProp_t gpu;
  const hipError_t status = hipifyGetDeviceProperties(&gpu, device);
  if (status == hipSuccess) *width = (size_t)gpu.maxTexture1DLinear;
  return status;
}

#endif
