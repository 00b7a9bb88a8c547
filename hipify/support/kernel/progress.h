// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Lets threads that wait for each other make progress, although a wavefront's lanes run in step.
#ifndef HIPIFY_SUPPORT_PROGRESS_H
#define HIPIFY_SUPPORT_PROGRESS_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

namespace hipify {

// All paths through its scope meet at the end of it. In a loop, that keeps the compiler from moving
// a thread's last steps behind the loop, where they would wait for the threads that are still in
// it. It costs no instruction.
struct Rejoin {
  __host__ __device__ Rejoin() {}
  __host__ __device__ ~Rejoin() {
#ifdef __HIP_DEVICE_COMPILE__
    __builtin_amdgcn_wave_barrier();
#endif
  }
};

namespace detail {

// The lanes that have yet to take their turn, in groups of `Width`. A host thread has one turn.
template <unsigned Width> class Turns {
 public:
  struct Turn : Rejoin {
    bool is_others;
    __host__ __device__ Turn(bool is_own) : is_others(!is_own) {}
    __host__ __device__ explicit operator bool() const { return is_others; }
  };

  __host__ __device__ Turns() {
#ifdef __HIP_DEVICE_COMPILE__
    waiting_ = __ballot64(true);
    lane_ = __lane_id();
#endif
  }

  __host__ __device__ bool remain() const { return waiting_ != 0; }

  // Whether the caller belongs to the next group.
  __host__ __device__ bool next() {
    const unsigned first = __builtin_ctzll(waiting_) / Width * Width;
    const unsigned long long group = ((1ull << Width) - 1) << first;
    waiting_ &= ~group;
    return group >> lane_ & 1;
  }

 private:
  unsigned long long waiting_ = 1;
  unsigned lane_ = 0;
};

}  // namespace detail
}  // namespace hipify

// The statement that follows runs for one group of lanes at a time, from the lowest.
#define HIPIFY_TILE_BY_TILE(width)                                                   \
  for (hipify::detail::Turns<width> hipify_turns; hipify_turns.remain();)            \
    if (const hipify::detail::Turns<width>::Turn hipify_turn{hipify_turns.next()}) { \
    } else
#define HIPIFY_LANE_BY_LANE HIPIFY_TILE_BY_TILE(1)
#define HIPIFY_WARP_BY_WARP HIPIFY_TILE_BY_TILE(32)

#endif
#endif
