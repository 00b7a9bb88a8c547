// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// atomicAdd for half, bfloat16 and their pairs.
#ifndef HIPIFY_SUPPORT_HALF_ATOMICS_H
#define HIPIFY_SUPPORT_HALF_ATOMICS_H

#include "fallback.h"

#ifdef __HIPCC__

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

// The loop compares bits, so it also ends when the sum is NaN. For 16 bits the compiler swaps
// the whole word, and without the barrier assumes that this cannot touch a variable of two bytes.
#define HIPIFY_ATOMIC_ADD(Type, Bits, add)                                                       \
  HIPIFY_FALLBACK __device__ Type atomicAdd(Type *address, Type value) {                         \
    Bits *bits = reinterpret_cast<Bits *>(address);                                              \
    Bits seen = __hip_atomic_load(bits, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT), next;       \
    Type old;                                                                                    \
    do {                                                                                         \
      __builtin_memcpy(static_cast<void *>(&old), &seen, sizeof old);                            \
      const Type sum = add(old, value);                                                          \
      __builtin_memcpy(&next, &sum, sizeof next);                                                \
    } while (!__hip_atomic_compare_exchange_strong(bits, &seen, next, __ATOMIC_RELAXED,          \
                                                   __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)); \
    if (sizeof old == 2) asm volatile("" ::: "memory");                                          \
    return old;                                                                                  \
  }

HIPIFY_ATOMIC_ADD(__half, unsigned short, __hadd)
HIPIFY_ATOMIC_ADD(__half2, unsigned, __hadd2)
HIPIFY_ATOMIC_ADD(__hip_bfloat16, unsigned short, __hadd)
HIPIFY_ATOMIC_ADD(__hip_bfloat162, unsigned, __hadd2)
#undef HIPIFY_ATOMIC_ADD

#endif
#endif
