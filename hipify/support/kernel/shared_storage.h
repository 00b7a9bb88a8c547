// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Room in shared memory for an object whose constructor does not run, as under nvcc.
#ifndef HIPIFY_SUPPORT_SHARED_STORAGE_H
#define HIPIFY_SUPPORT_SHARED_STORAGE_H

#include <hip/hip_runtime.h>

namespace hipify {

template <class T> struct alignas(T) SharedStorage {
  char bytes[sizeof(T)];

  __device__ T &object() { return *reinterpret_cast<T *>(bytes); }
};

}  // namespace hipify

#endif
