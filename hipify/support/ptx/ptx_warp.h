// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX's shuffle, which packs its clamp and its segment mask into one operand.
#ifndef HIPIFY_SUPPORT_PTX_WARP_H
#define HIPIFY_SUPPORT_PTX_WARP_H

#include "warp.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

__device__ inline detail::Source shfl_source(detail::Shuffle mode, int lane, int bounds) {
  return detail::shuffle_source(mode, lane, bounds >> 8 & 31, bounds & 31);
}

__device__ inline unsigned shfl(detail::Shuffle mode, HIPIFY_MAYBE_UNSET unsigned value, int lane,
                                int bounds, unsigned /* mask */ = 0) {
  return detail::read_lane(value, shfl_source(mode, lane, bounds).lane);
}

}  // namespace ptx
}  // namespace hipify

#endif
#endif
