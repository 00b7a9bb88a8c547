// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Nothing clears shared memory, so a block tells its own words there from stale ones by a mark.
#ifndef HIPIFY_SUPPORT_BLOCK_MARK_H
#define HIPIFY_SUPPORT_BLOCK_MARK_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

namespace hipify {
namespace detail {

// Clang has no built-in for it.
__device__ unsigned long long dispatch_id() __asm("llvm.amdgcn.dispatch.id");

// Differs from block to block, from launch to launch and from queue to queue.
__device__ inline unsigned long long block_mark() {
  const unsigned long long block =
      (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned long long packet = (unsigned long long)__builtin_amdgcn_dispatch_ptr();
  return ((dispatch_id() << 32) + (packet << 20) + block + 1) * 0x9e3779b97f4a7c15;
}

__device__ inline unsigned long long &spread_mark() {
  __shared__ unsigned long long mark;
  return mark;
}

__device__ inline bool may_be_spread() {
  return __builtin_amdgcn_wavefrontsize() == 64 && blockDim.z == 2;
}

// Whether the block's second layer is that of spread_warps.h, and not the program's own.
__device__ inline bool has_spread_mark() {
  return may_be_spread() && __hip_atomic_load(&spread_mark(), __ATOMIC_RELAXED,
                                              __HIP_MEMORY_SCOPE_WORKGROUP) == block_mark();
}

}  // namespace detail
}  // namespace hipify

#endif
#endif
