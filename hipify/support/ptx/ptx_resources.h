// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The special registers that tell where a block runs, and how much shared memory it has.
#ifndef HIPIFY_SUPPORT_PTX_RESOURCES_H
#define HIPIFY_SUPPORT_PTX_RESOURCES_H

#include "shared_slice.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

using detail::dynamic_shared_bytes;
using detail::total_shared_bytes;

// The hardware's numbers have gaps, and programs index arrays of multiProcessorCount elements. So
// each compute unit takes the next free number when it first asks.
__device__ inline unsigned multiprocessor_id() {
  constexpr unsigned places = 4096, unasked = 0, being_taken = ~0u;
  // One more than each place's number.
  static __device__ unsigned numbers[places], taken;
  unsigned *const number = &numbers[__smid() % places];
  const unsigned lane = __lane_id();
  unsigned found;
  do {
    // One lane asks for all, since lanes that run in step cannot wait for each other.
    found = being_taken;
    if (lane == __builtin_amdgcn_readfirstlane(lane)) {
      found = atomicCAS(number, unasked, being_taken);
      if (found == unasked) atomicExch(number, found = atomicAdd(&taken, 1) + 1);
    }
    found = __builtin_amdgcn_readfirstlane(found);
  } while (found == being_taken);
  return found - 1;
}

}  // namespace ptx
}  // namespace hipify

#endif
#endif
