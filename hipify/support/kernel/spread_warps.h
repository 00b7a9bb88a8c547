// Gives each warp a wavefront of its own, in kernels whose warps wait for one another.
//
// Two warps in one 64-lane wavefront take turns at a branch, so neither can wait for the other. The
// launch doubles the block along z. The even warps then live in the first layer and the odd ones in
// the second, and the other threads end at once.
#ifndef HIPIFY_SUPPORT_SPREAD_WARPS_H
#define HIPIFY_SUPPORT_SPREAD_WARPS_H

#include <stdio.h>

#include "warp.h"

#ifdef __HIPCC__

namespace hipify {

namespace detail {
__device__ constexpr bool spreads_warps(ThisFile) { return true; }
}  // namespace detail

constexpr unsigned spread_bound(unsigned threads) { return threads <= 512 ? 2 * threads : threads; }

inline dim3 spread(dim3 block) {
  int device = 0, lanes = 0;
  if (hipGetDevice(&device) != hipSuccess ||
      hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, device) != hipSuccess ||
      lanes == warp_size)
    return block;
  const unsigned threads = block.x * block.y;
  if (block.z == 1 && threads % warp_size == 0 && threads <= 512) return dim3(block.x, block.y, 2);
  static const int said = fputs(
      "hipify: this block's warps share wavefronts, so it may hang if they wait for each other\n",
      stderr);
  (void)said;
  return block;
}

__device__ inline bool is_spare_warp() {
  return detail::is_spread() && warp_id() % 2 != threadIdx.z;
}

}  // namespace hipify

#endif
#endif
