// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA 13 names a place in memory by a location where HIP takes a device number.
#ifndef HIPIFY_SUPPORT_MEMORY_LOCATION_H
#define HIPIFY_SUPPORT_MEMORY_LOCATION_H

#include <hip/hip_runtime_api.h>

#if HIP_VERSION >= 70100000
#define hipifyMemLocationTypeHost hipMemLocationTypeHost
#define hipifyMemLocationTypeHostNuma hipMemLocationTypeHostNuma
#define hipifyMemLocationTypeHostNumaCurrent hipMemLocationTypeHostNumaCurrent
#else
// Good for advice and prefetching. Pools and virtual memory refuse them.
#define hipifyMemLocationTypeHost ((hipMemLocationType)2)
#define hipifyMemLocationTypeHostNuma ((hipMemLocationType)3)
#define hipifyMemLocationTypeHostNumaCurrent ((hipMemLocationType)4)
#endif

// The choice of a NUMA node is only a hint, so every host location is "the CPU".
static inline int hipifyDeviceOf(hipMemLocation location) {
  if (location.type == hipMemLocationTypeInvalid) return hipInvalidDeviceId;
  return location.type == hipMemLocationTypeDevice ? location.id : hipCpuDeviceId;
}

#ifdef __cplusplus
// For an argument whose type was not known at conversion.
extern "C++" inline int hipifyDeviceOf(int device) { return device; }
#endif

#endif
