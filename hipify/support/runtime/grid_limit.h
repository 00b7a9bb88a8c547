// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A grid of CUDA's may be 2^31 - 1 blocks wide. An AMD GPU counts its threads in 32 bits, and ROCm
// runs the low bits of a larger count and reports success. Such a launch ends the program instead.
// Valid as C and C++.
#ifndef HIPIFY_SUPPORT_GRID_LIMIT_H
#define HIPIFY_SUPPORT_GRID_LIMIT_H

#include <hip/hip_runtime_api.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// The width to launch with. It is 0, which HIP refuses, for a launch that CUDA refuses too.
static inline unsigned hipifyCheckedWidth(unsigned blocks, unsigned threads) {
  if ((uint64_t)blocks * threads <= UINT32_MAX && blocks <= INT32_MAX) return blocks;
  if (blocks > INT32_MAX || threads > 1024) return 0;
  fprintf(stderr,
          "hipify: %u blocks of %u threads are more than an AMD GPU can launch along x. Launch "
          "fewer, and have each do several blocks' work.\n",
          blocks, threads);
  abort();
}

static inline hipError_t hipifyLaunchKernel(const void *kernel, dim3 grid, dim3 block,
                                            void **arguments, size_t sharedBytes __dparm(0),
                                            hipStream_t stream __dparm(0)) {
  grid.x = hipifyCheckedWidth(grid.x, block.x);
  return hipLaunchKernel(kernel, grid, block, arguments, sharedBytes, stream);
}

static inline hipError_t hipifyModuleLaunchKernel(hipFunction_t kernel, unsigned gridX,
                                                  unsigned gridY, unsigned gridZ, unsigned blockX,
                                                  unsigned blockY, unsigned blockZ,
                                                  unsigned sharedBytes, hipStream_t stream,
                                                  void **arguments, void **extra) {
  return hipModuleLaunchKernel(kernel, hipifyCheckedWidth(gridX, blockX), gridY, gridZ, blockX,
                               blockY, blockZ, sharedBytes, stream, arguments, extra);
}

#if defined(__HIPCC__) && !defined(__HIP_DEVICE_COMPILE__)
// What clang calls for each `<<< >>>`. The linker prefers this definition to ROCm's, and as a
// protected one it also serves a library that is loaded after ROCm.
__asm__(".protected __hipPushCallConfiguration");
extern "C" __attribute__((weak)) hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block,
                                                                       size_t sharedBytes,
                                                                       hipStream_t stream) {
  grid.x = hipifyCheckedWidth(grid.x, block.x);
  return hipConfigureCall(grid, block, sharedBytes, stream);
}
#endif

#endif
