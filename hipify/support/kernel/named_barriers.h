// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The 16 barriers of a block, for some of its warps: PTX's `bar.sync a, b` and `bar.arrive a, b`.
#ifndef HIPIFY_SUPPORT_NAMED_BARRIERS_H
#define HIPIFY_SUPPORT_NAMED_BARRIERS_H

#include "block_mark.h"
#include "waiting.h"

#ifdef __HIPCC__

namespace hipify {
namespace detail {

// Nothing clears shared memory, so each word says which block it belongs to. From the low bits:
// 8 for the warps that have arrived, 16 for the generation, and 40 for the block.
struct NamedBarrier {
  static constexpr unsigned long long generation = 1 << 8, owner = 1 << 24;

  unsigned long long *word;

  __device__ explicit NamedBarrier(unsigned id) {
    __shared__ unsigned long long words[16];
    word = &words[id % 16];
  }

  __device__ unsigned long long read() const {
    return __hip_atomic_load(word, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP);
  }

  // Returns the word as the warp found it.
  __device__ unsigned long long arrive(unsigned threads) const {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    const unsigned leader = __builtin_ctz(activemask());
    unsigned long long found = 0;
    if (lane_id() == leader) {
      const unsigned long long mark = block_mark() / owner * owner;
      for (unsigned long long seen = read(), next;;) {
        found = seen / owner * owner == mark ? seen : mark;
        const bool is_last = (found % generation + 1) * warp_size >= threads;
        next = is_last ? mark + (found / generation + 1) * generation % owner : found + 1;
        if (__hip_atomic_compare_exchange_strong(word, &seen, next, __ATOMIC_ACQ_REL,
                                                 __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP))
          break;
      }
    }
    return read_lane(found, leader);
  }
};

}  // namespace detail

__device__ inline void barrier_arrive(unsigned id, unsigned threads) {
  detail::NamedBarrier(id).arrive(threads);
}

__device__ inline void barrier_sync(unsigned id, unsigned threads) {
  const detail::NamedBarrier barrier(id);
  const unsigned long long generation = barrier.arrive(threads) / barrier.generation;
  detail::wait_until([&] { return barrier.read() / barrier.generation != generation; });
}

}  // namespace hipify

#endif
#endif
