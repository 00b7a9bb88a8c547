// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Allocations that HIP makes with other properties than CUDA. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_ALLOCATIONS_H
#define HIPIFY_SUPPORT_ALLOCATIONS_H

#include <hip/hip_runtime_api.h>

// In CUDA all pinned memory is mapped. Given other flags without that one, ROCm lets the GPU cache
// the memory, and a kernel that polls it never sees the host's writes.
static inline hipError_t hipifyHostAlloc(void **memory, size_t size, unsigned flags __dparm(0)) {
  return hipHostMalloc(memory, size, flags ? flags | hipHostMallocMapped : 0);
}

#ifdef __cplusplus
extern "C++" template <class T>
hipError_t hipifyHostAlloc(T **memory, size_t size, unsigned flags = 0) {
  return hipifyHostAlloc((void **)memory, size, flags);
}
#endif

// A volume is also height * depth rows. ROCm refuses to set more rows of its own than one slice
// has.
static inline hipError_t hipifyMalloc3D(hipPitchedPtr *volume, hipExtent extent) {
  size_t rows;
  if (!volume) return hipErrorInvalidValue;
  if (__builtin_mul_overflow(extent.height, extent.depth, &rows)) return hipErrorOutOfMemory;
  *volume = make_hipPitchedPtr(NULL, 0, extent.width, extent.height);
  return hipMallocPitch(&volume->ptr, &volume->pitch, extent.width, rows);
}

#endif
