// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A wait for other warps, for the barriers that AMD GPUs have to keep in memory.
#ifndef HIPIFY_SUPPORT_WAITING_H
#define HIPIFY_SUPPORT_WAITING_H

#include "warp.h"

#ifdef __HIPCC__

namespace hipify {
namespace detail {

// While one warp of a wavefront waits, the other stands still. If that is the one that must arrive,
// this traps after some seconds, where the GPU would hang.
template <class Condition> __device__ inline void wait_until(Condition is_over) {
  constexpr unsigned most_lonely_turns = 1u << 23;
  // Every arrival of this wavefront comes before its wait.
  __builtin_amdgcn_wave_barrier();
  const bool is_lonely =
      __builtin_amdgcn_wavefrontsize() > warp_size && !is_spread() && __ballot64(true) != ~0ull;
  for (unsigned turns = 0; !is_over(); turns += is_lonely) {
    if (turns == most_lonely_turns) __builtin_trap();
    if (turns > 1024) __builtin_amdgcn_s_sleep(32);
    else __builtin_amdgcn_s_sleep(1);
  }
}

}  // namespace detail
}  // namespace hipify

#endif
#endif
