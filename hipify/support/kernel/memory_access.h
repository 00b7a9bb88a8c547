// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Loads and stores with cache hints, and questions about address spaces.
#ifndef HIPIFY_SUPPORT_MEMORY_ACCESS_H
#define HIPIFY_SUPPORT_MEMORY_ACCESS_H

#include "fallback.h"
#include "shared_slice.h"
#include "this_file.h"

#ifdef __HIPCC__

namespace hipify {
namespace detail {

template <class T> struct Exactly {
  using Type = T;
};

// The widest unsigned type that an object's alignment allows.
template <unsigned Alignment> struct Chunk : Exactly<unsigned long long> {};
template <> struct Chunk<4> : Exactly<unsigned> {};
template <> struct Chunk<2> : Exactly<unsigned short> {};
template <> struct Chunk<1> : Exactly<unsigned char> {};

// NVIDIA's loads that pass the L1 cache see other blocks' writes, and programs poll with them.
template <int Scope, class T> __device__ inline T coherent_load(const T *address) {
  typedef typename Chunk<alignof(T)>::Type __attribute__((may_alias)) Piece;
  T value;
  for (unsigned i = 0; i < sizeof(T) / sizeof(Piece); ++i) {
    reinterpret_cast<Piece *>(&value)[i] = __hip_atomic_load(
        reinterpret_cast<const volatile Piece *>(address) + i, __ATOMIC_RELAXED, Scope);
  }
  return value;
}

template <int Scope, class T> __device__ inline void coherent_store(T *address, const T &value) {
  typedef typename Chunk<alignof(T)>::Type __attribute__((may_alias)) Piece;
  for (unsigned i = 0; i < sizeof(T) / sizeof(Piece); ++i) {
    __hip_atomic_store(reinterpret_cast<volatile Piece *>(address) + i,
                       reinterpret_cast<const Piece *>(&value)[i], __ATOMIC_RELAXED, Scope);
  }
}

using SharedByte = __attribute__((address_space(3))) char;

// The block's slice, if large_shared.h has given it one.
#ifdef __CLANG_RDC__
__device__ inline char *slice() { return own_slice(); }
#else
template <class File> __device__ constexpr char *slice_in(File) { return nullptr; }
template <class File = ThisFile> __device__ char *slice() { return slice_in(File()); }
#endif

__device__ inline bool is_in_slice(const void *pointer) {
  return slice() && size_t(static_cast<const char *>(pointer) - slice()) < slice_bytes;
}

}  // namespace detail

// These hints only affect speed.
template <class T> __device__ inline T ldca(const T *address) { return *address; }

template <class T> __device__ inline T ldcs(const T *address) { return *address; }

template <class T> __device__ inline T ldlu(const T *address) { return *address; }

template <class T>
__device__ inline void stwb(T *address, typename detail::Exactly<T>::Type value) {
  *address = value;
}

template <class T>
__device__ inline void stcs(T *address, typename detail::Exactly<T>::Type value) {
  *address = value;
}

// These decide who sees the value.
template <class T> __device__ inline T ldcg(const T *address) {
  return detail::coherent_load<__HIP_MEMORY_SCOPE_AGENT>(address);
}

template <class T> __device__ inline T ldcv(const T *address) {
  return detail::coherent_load<__HIP_MEMORY_SCOPE_SYSTEM>(address);
}

template <class T>
__device__ inline void stcg(T *address, typename detail::Exactly<T>::Type value) {
  detail::coherent_store<__HIP_MEMORY_SCOPE_AGENT>(address, value);
}

template <class T>
__device__ inline void stwt(T *address, typename detail::Exactly<T>::Type value) {
  detail::coherent_store<__HIP_MEMORY_SCOPE_SYSTEM>(address, value);
}

// The copy is done at once. Its last `zeros` bytes are cleared and not read.
__device__ inline void pipeline_memcpy_async(void *target, const void *source, size_t size,
                                             size_t zeros = 0) {
  __builtin_memcpy(target, source, size - zeros);
  __builtin_memset(static_cast<char *>(target) + size - zeros, 0, zeros);
}

}  // namespace hipify

// For the types that ROCm's overloads leave out.
template <class T> __device__ inline T __ldg(const T *address) { return *address; }

#ifdef __HIP_DEVICE_COMPILE__
HIPIFY_FALLBACK __device__ unsigned __isShared(const void *pointer) {
  return __builtin_amdgcn_is_shared(pointer) || hipify::detail::is_in_slice(pointer);
}

HIPIFY_FALLBACK __device__ unsigned __isLocal(const void *pointer) {
  return __builtin_amdgcn_is_private(pointer);
}
#else
template <class = void> __device__ unsigned __isShared(const void *pointer);
template <class = void> __device__ unsigned __isLocal(const void *pointer);
#endif

HIPIFY_FALLBACK __device__ unsigned __isGlobal(const void *pointer) {
  return !__isShared(pointer) && !__isLocal(pointer);
}

HIPIFY_FALLBACK __device__ size_t __cvta_generic_to_shared(const void *pointer) {
  using namespace hipify::detail;
  if (is_in_slice(pointer)) return slice_base + (static_cast<const char *>(pointer) - slice());
  return (size_t)(const SharedByte *)pointer;
}

HIPIFY_FALLBACK __device__ void *__cvta_shared_to_generic(size_t offset) {
  using namespace hipify::detail;
  if (slice() && offset >= slice_base) return slice() + (offset - slice_base);
  return (void *)(SharedByte *)offset;
}

HIPIFY_FALLBACK __device__ size_t __cvta_generic_to_global(const void *pointer) {
  return reinterpret_cast<size_t>(pointer);
}

HIPIFY_FALLBACK __device__ void *__cvta_global_to_generic(size_t address) {
  return reinterpret_cast<void *>(address);
}

#endif
#endif
