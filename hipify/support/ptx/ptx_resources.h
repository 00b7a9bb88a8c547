// The special registers that tell where a block runs, and how much shared memory it has.
#ifndef HIPIFY_SUPPORT_PTX_RESOURCES_H
#define HIPIFY_SUPPORT_PTX_RESOURCES_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

#include <stdint.h>

namespace hipify {
namespace ptx {

__device__ inline unsigned total_shared_bytes() {
  constexpr int group_segment_size = 7;  // Its place among the words of HSA's dispatch packet.
  return ((const unsigned *)__builtin_amdgcn_dispatch_ptr())[group_segment_size];
}

// Dynamic shared memory follows the static part, so its address is that part's size.
__device__ inline unsigned dynamic_shared_bytes() {
  extern __shared__ char hipify_dynamic_shared[];
  const auto start = (__attribute__((address_space(3))) char *)hipify_dynamic_shared;
  return total_shared_bytes() - (unsigned)(uintptr_t)start;
}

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
