// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX's loads, stores and atomics.
#ifndef HIPIFY_SUPPORT_PTX_MEMORY_H
#define HIPIFY_SUPPORT_PTX_MEMORY_H

#include "any_memory.h"
#include "memory_access.h"
#include "ptx.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

template <class Register> __device__ inline char *address(Register base, long long offset = 0) {
  return (char *)base + offset;
}

// An address in the .shared space counts from the start of the block's shared memory.
template <class Register>
__device__ inline char *shared_address(Register base, long long offset = 0) {
  return static_cast<char *>(__cvta_shared_to_generic(read<unsigned>(base) + unsigned(offset)));
}

// Without the detour through a generic pointer.
template <class Register>
__device__ inline unsigned shared_offset(Register base, long long offset = 0) {
  return read<unsigned>(base) + unsigned(offset);
}

// PTX may access an object as any type, so these copy bytes.
template <class T> __device__ inline T load(const char *source) {
  T value;
  __builtin_memcpy(&value, __builtin_assume_aligned(source, sizeof(T)), sizeof(T));
  return value;
}

template <class T> __device__ inline void store(char *target, T value) {
  __builtin_memcpy(__builtin_assume_aligned(target, sizeof(T)), &value, sizeof(T));
}

template <int Scope> __device__ inline void fence() {
  if (Scope == __HIP_MEMORY_SCOPE_WORKGROUP) return __threadfence_block();
  if (Scope == __HIP_MEMORY_SCOPE_AGENT) return __threadfence();
  __threadfence_system();
}

template <class T, int Scope, int Order = __ATOMIC_RELAXED>
__device__ inline T load_coherent(const char *source) {
  const T value = detail::coherent_load<Scope>(reinterpret_cast<const T *>(source));
  if (Order != __ATOMIC_RELAXED) fence<Scope>();
  return value;
}

template <class T, int Scope, int Order = __ATOMIC_RELAXED>
__device__ inline void store_coherent(char *target, T value) {
  if (Order != __ATOMIC_RELAXED) fence<Scope>();
  detail::coherent_store<Scope>(reinterpret_cast<T *>(target), value);
}

#define HIPIFY_ATOMIC(name)                                                          \
  template <class T, int Scope, int Order>                                           \
  __device__ inline T atomic_##name(char *target, T value) {                         \
    return detail::fetch_##name<Scope>(reinterpret_cast<T *>(target), value, Order); \
  }

HIPIFY_ATOMIC(add)
HIPIFY_ATOMIC(min)
HIPIFY_ATOMIC(max)
HIPIFY_ATOMIC(and)
HIPIFY_ATOMIC(or)
HIPIFY_ATOMIC(xor)
HIPIFY_ATOMIC(exchange)
HIPIFY_ATOMIC(inc)
HIPIFY_ATOMIC(dec)
#undef HIPIFY_ATOMIC

template <class T, int Scope, int Order>
__device__ inline T atomic_cas(char *target, T expected, T value) {
  constexpr bool acquires = Order == __ATOMIC_ACQUIRE || Order == __ATOMIC_ACQ_REL;
  HIPIFY_ON_ANY_MEMORY {
    __hip_atomic_compare_exchange_strong(reinterpret_cast<T *>(target), &expected, value, Order,
                                         acquires ? __ATOMIC_ACQUIRE : __ATOMIC_RELAXED, Scope);
  }
  return expected;
}

// cp.async takes either the number of bytes to read, or a predicate that says to read none.
template <class Amount>
__device__ inline void copy_and_fill(char *target, const char *source, unsigned size,
                                     Amount amount) {
  const unsigned zeros = std::is_same<Amount, bool>::value ? size * amount : size - amount;
  pipeline_memcpy_async(target, source, size, zeros);
}

}  // namespace ptx
}  // namespace hipify

#endif
#endif
