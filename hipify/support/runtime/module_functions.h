// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Attributes and occupancy of a function that was loaded from a module.
#ifndef HIPIFY_SUPPORT_MODULE_FUNCTIONS_H
#define HIPIFY_SUPPORT_MODULE_FUNCTIONS_H

#include "occupancy.h"

// AMD GPUs need no opt-in to use all their shared memory, and it is not carved out of a cache.
// What remains is to refuse a size that the device cannot give, as CUDA does.
static inline hipError_t hipifyModuleFuncSetAttribute(hipFunction_t function,
                                                      hipFunction_attribute attribute, int value) {
  if (attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) return hipSuccess;
  if (attribute != HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) return hipErrorInvalidValue;
  int device = 0, available = 0, used = 0;
  hipError_t status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&available, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  if (status == hipSuccess)
    status = hipFuncGetAttribute(&used, HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function);
  if (status != hipSuccess) return status;
  return value >= 0 && value <= available - used ? hipSuccess : hipErrorInvalidValue;
}

typedef size_t (*hipifyOccupancyB2DSize)(int blockSize);

// HIP has no form in which shared memory depends on the block size, so try the sizes in turn.
static inline hipError_t hipifyModuleOccupancyMaxPotentialBlockSize(
    int *gridSize, int *blockSize, hipFunction_t function, hipifyOccupancyB2DSize sharedBytesFor,
    size_t sharedBytes, int limit) {
  if (!gridSize || !blockSize) return hipErrorInvalidValue;

  int device = 0, processors = 0, largest = 0;
  hipError_t status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, device);
  if (status == hipSuccess)
    status = hipFuncGetAttribute(&largest, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
  if (status != hipSuccess) return status;
  if (limit > 0 && limit < largest) largest = limit;
  if (!sharedBytesFor) {
    status = hipModuleOccupancyMaxPotentialBlockSize(gridSize, blockSize, function, sharedBytes,
                                                     largest);
    return hipifyLimitBlockSize(status, blockSize, largest);
  }

  const int step = 32;
  int mostThreads = 0;
  *gridSize = *blockSize = 0;
  for (int size = largest; status == hipSuccess && size > 0; size = (size - 1) / step * step) {
    int blocks = 0;
    status = hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, function, size,
                                                                sharedBytesFor(size));
    if (blocks * size > mostThreads) {
      mostThreads = blocks * size;
      *gridSize = blocks * processors;
      *blockSize = size;
    }
  }
  return status;
}

#endif
