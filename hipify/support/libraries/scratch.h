// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Device memory for an array that CUDA's call does without and ROCm's demands. It is allocated and
   freed in the order of the call's stream. */
#ifndef HIPIFY_SUPPORT_SCRATCH_H
#define HIPIFY_SUPPORT_SCRATCH_H

#include <hip/hip_runtime_api.h>
#include <stdint.h>
#include <stdlib.h>

/* Null if there is no memory for it. */
static inline void *hipifyScratch(size_t bytes, hipStream_t stream) {
  void *scratch = NULL;
  return hipMallocAsync(&scratch, bytes, stream) == hipSuccess ? scratch : NULL;
}

/* `count` lists of the pivots 1 to n, which swap no rows. Waits for the stream. */
static inline void *hipifyIdentityPivots(size_t n, size_t count, size_t pivotBytes,
                                         hipStream_t stream) {
  const size_t bytes = n * count * pivotBytes;
  void *host = malloc(bytes);
  void *device = host ? hipifyScratch(bytes, stream) : NULL;
  size_t i;

  for (i = 0; device && i < n * count; ++i) {
    if (pivotBytes == sizeof(int64_t)) ((int64_t *)host)[i] = (int64_t)(i % n + 1);
    else ((int32_t *)host)[i] = (int32_t)(i % n + 1);
  }
  if (device && hipMemcpyWithStream(device, host, bytes, hipMemcpyHostToDevice, stream)) {
    (void)hipFreeAsync(device, stream);
    device = NULL;
  }
  free(host);
  return device;
}

#endif
