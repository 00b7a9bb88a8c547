// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Atomics that also hold on managed and pinned memory, and on another GPU's.
#ifndef HIPIFY_SUPPORT_ANY_MEMORY_H
#define HIPIFY_SUPPORT_ANY_MEMORY_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

// Goes before a block. Newer compilers assume that an atomic is on the GPU's own memory, and then
// pick instructions that are lost on their way over PCIe.
#if __has_extension(clang_atomic_attributes)
#define HIPIFY_ON_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define HIPIFY_ON_ANY_MEMORY
#endif

namespace hipify {
namespace detail {

template <int Scope, class T, class Next>
__host__ __device__ inline T update_atomically(T *address, int order, Next next) {
  T seen = __hip_atomic_load(address, __ATOMIC_RELAXED, Scope);
  HIPIFY_ON_ANY_MEMORY {
    while (!__hip_atomic_compare_exchange_strong(address, &seen, T(next(seen)), order,
                                                 __ATOMIC_RELAXED, Scope)) {
    }
  }
  return seen;
}

// PCIe has no minimum, maximum or bitwise atomic, and clang before 22 uses them in spite of the
// attribute above. At device scope, MI300 and gfx12 emulate them in hardware.
template <int Scope> constexpr bool needs_own_loop() {
#if __clang_major__ >= 22 || !defined(__HIP_DEVICE_COMPILE__)
  return false;
#elif defined(__gfx942__) || defined(__gfx950__) || defined(__GFX12__)
  return Scope == __HIP_MEMORY_SCOPE_SYSTEM;
#else
  return Scope == __HIP_MEMORY_SCOPE_SYSTEM || Scope == __HIP_MEMORY_SCOPE_AGENT;
#endif
}

#define HIPIFY_FETCH(name, next)                                                             \
  template <int Scope, class T>                                                              \
  __host__ __device__ inline T fetch_##name(T *address, T value, int order) {                \
    if (needs_own_loop<Scope>())                                                             \
      return update_atomically<Scope>(address, order, [=](T old) { return next; });          \
    HIPIFY_ON_ANY_MEMORY { return __hip_atomic_fetch_##name(address, value, order, Scope); } \
  }

HIPIFY_FETCH(min, value < old || old != old ? value : old)
HIPIFY_FETCH(max, value > old || old != old ? value : old)
HIPIFY_FETCH(and, (old & value))
HIPIFY_FETCH(or, (old | value))
HIPIFY_FETCH(xor, (old ^ value))
#undef HIPIFY_FETCH

template <int Scope, class T, class Step>
__host__ __device__ inline T fetch_add(T *address, Step step, int order) {
  HIPIFY_ON_ANY_MEMORY { return __hip_atomic_fetch_add(address, step, order, Scope); }
}

// PCIe has addition, and no subtraction.
template <int Scope, class T, class Step>
__host__ __device__ inline T fetch_sub(T *address, Step step, int order) {
  return fetch_add<Scope>(address, Step(-step), order);
}

// PCIe has no wrapping increment or decrement, and their builtins ignore the attribute above.
template <int Scope>
__device__ inline unsigned fetch_inc(unsigned *address, unsigned limit, int order) {
  return update_atomically<Scope>(address, order,
                                  [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

template <int Scope>
__device__ inline unsigned fetch_dec(unsigned *address, unsigned limit, int order) {
  return update_atomically<Scope>(
      address, order, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

template <int Scope, class T>
__host__ __device__ inline T fetch_exchange(T *address, T value, int order) {
  HIPIFY_ON_ANY_MEMORY { return __hip_atomic_exchange(address, value, order, Scope); }
}

}  // namespace detail
}  // namespace hipify

#endif
#endif
