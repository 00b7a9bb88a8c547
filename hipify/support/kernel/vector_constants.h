// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// An element of a vector in a constant expression. ROCm 6 keeps them in a union, which hides them.
#ifndef HIPIFY_SUPPORT_VECTOR_CONSTANTS_H
#define HIPIFY_SUPPORT_VECTOR_CONSTANTS_H

#include <hip/hip_runtime.h>

namespace hipify {

template <int Index, class T, unsigned Size>
__host__ __device__ constexpr T element(const HIP_vector_type<T, Size> &vector) {
#if HIP_VERSION_MAJOR < 7 && !defined(HIPIFY_HAS_HOST_VECTORS)
  if constexpr (Size == 3) return vector.data.d[Index];
  else return vector.data[Index];
#else
  if constexpr (Index == 0) return vector.x;
  else if constexpr (Index == 1) return vector.y;
  else if constexpr (Index == 2) return vector.z;
  else return vector.w;
#endif
}

// In a template, the type may be the program's own.
template <int Index, class Other> __host__ __device__ constexpr auto element(const Other &other) {
  if constexpr (Index == 0) return other.x;
  else if constexpr (Index == 1) return other.y;
  else if constexpr (Index == 2) return other.z;
  else return other.w;
}

}  // namespace hipify

#endif
