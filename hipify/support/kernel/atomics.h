// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Atomic functions that ROCm lacks: block scope, some at system scope, and further types.
#ifndef HIPIFY_SUPPORT_ATOMICS_H
#define HIPIFY_SUPPORT_ATOMICS_H

#include "any_memory.h"
#include "fallback.h"

#ifdef __HIPCC__

// Block scope is served at device scope, which includes it.
#define HIPIFY_AT_BLOCK_SCOPE(name)                                 \
  template <class T, class... Values>                               \
  __device__ inline auto name##_block(T *address, Values... values) \
      -> decltype(name(address, values...)) {                       \
    return name(address, values...);                                \
  }

HIPIFY_FALLBACK __device__ unsigned short atomicCAS(unsigned short *address,
                                                    unsigned short expected, unsigned short value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

HIPIFY_FALLBACK __device__ unsigned atomicInc_system(unsigned *address, unsigned limit) {
  return hipify::detail::fetch_inc<__HIP_MEMORY_SCOPE_SYSTEM>(address, limit, __ATOMIC_RELAXED);
}

HIPIFY_FALLBACK __device__ unsigned atomicDec_system(unsigned *address, unsigned limit) {
  return hipify::detail::fetch_dec<__HIP_MEMORY_SCOPE_SYSTEM>(address, limit, __ATOMIC_RELAXED);
}

// As in CUDA, each element of a vector is added atomically, and the whole is not.
#define HIPIFY_VECTOR_ADD(name)                                                                 \
  HIPIFY_FALLBACK __device__ float2 name(float2 *address, float2 value) {                       \
    return {name(&address->x, value.x), name(&address->y, value.y)};                            \
  }                                                                                             \
  HIPIFY_FALLBACK __device__ float4 name(float4 *address, float4 value) {                       \
    return {name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z), \
            name(&address->w, value.w)};                                                        \
  }

#define HIPIFY_SIGNED_64(name)                                                     \
  HIPIFY_FALLBACK __device__ long long name(long long *address, long long value) { \
    return name(reinterpret_cast<unsigned long long *>(address), value);           \
  }

HIPIFY_VECTOR_ADD(atomicAdd)
HIPIFY_VECTOR_ADD(atomicAdd_system)
HIPIFY_SIGNED_64(atomicAnd)
HIPIFY_SIGNED_64(atomicOr)
HIPIFY_SIGNED_64(atomicXor)
HIPIFY_SIGNED_64(atomicAnd_system)
HIPIFY_SIGNED_64(atomicOr_system)
HIPIFY_SIGNED_64(atomicXor_system)
HIPIFY_AT_BLOCK_SCOPE(atomicAdd)
HIPIFY_AT_BLOCK_SCOPE(atomicSub)
HIPIFY_AT_BLOCK_SCOPE(atomicExch)
HIPIFY_AT_BLOCK_SCOPE(atomicMin)
HIPIFY_AT_BLOCK_SCOPE(atomicMax)
HIPIFY_AT_BLOCK_SCOPE(atomicInc)
HIPIFY_AT_BLOCK_SCOPE(atomicDec)
HIPIFY_AT_BLOCK_SCOPE(atomicCAS)
HIPIFY_AT_BLOCK_SCOPE(atomicAnd)
HIPIFY_AT_BLOCK_SCOPE(atomicOr)
HIPIFY_AT_BLOCK_SCOPE(atomicXor)

#undef HIPIFY_SIGNED_64
#undef HIPIFY_VECTOR_ADD
#undef HIPIFY_AT_BLOCK_SCOPE

#endif
#endif
