// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Gives each warp a wavefront of its own, in kernels whose warps wait for one another.
//
// Two warps in one 64-lane wavefront take turns at a branch, so neither can wait for the other. The
// launch doubles the block along z. The even warps then live in the first layer and the odd ones in
// the second, and the other threads end at once.
#ifndef HIPIFY_SUPPORT_SPREAD_WARPS_H
#define HIPIFY_SUPPORT_SPREAD_WARPS_H

#include <stdio.h>

#include "block_mark.h"
#include "warp.h"

#ifdef __HIPCC__

namespace hipify {

#ifndef __CLANG_RDC__
namespace detail {
__device__ inline bool is_spread_in(ThisFile) { return has_spread_mark(); }
}  // namespace detail
#endif

constexpr unsigned spread_bound(unsigned threads) { return threads <= 512 ? 2 * threads : threads; }

inline dim3 spread(dim3 block) {
  int device = 0, lanes = 0;
  if (hipGetDevice(&device) != hipSuccess ||
      hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, device) != hipSuccess ||
      lanes == warp_size)
    return block;
  const unsigned threads = block.x * block.y;
  if (block.z == 1 && threads <= warp_size) return block;
  if (block.z == 1 && threads % warp_size == 0 && threads <= 512) return dim3(block.x, block.y, 2);
  if (block.z == 2) {  // The kernel would take the second layer for ours.
    fputs("hipify: a kernel whose warps wait for each other cannot have blockDim.z == 2\n", stderr);
    return dim3(0);
  }
  static const int said = fputs(
      "hipify: this block's warps share wavefronts, so it may hang if they wait for each other\n",
      stderr);
  (void)said;
  return block;
}

__device__ inline bool is_spare_warp() {
  if (!detail::may_be_spread()) return false;
  __hip_atomic_store(&detail::spread_mark(), detail::block_mark(), __ATOMIC_RELAXED,
                     __HIP_MEMORY_SCOPE_WORKGROUP);
  return (threadIdx.y * blockDim.x + threadIdx.x) / warp_size % 2 != threadIdx.z;
}

}  // namespace hipify

#endif
#endif
