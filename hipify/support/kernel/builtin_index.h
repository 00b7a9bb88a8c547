// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// threadIdx, blockIdx, blockDim and gridDim as whole vectors, and uint3 as dim3.
#ifndef HIPIFY_SUPPORT_BUILTIN_INDEX_H
#define HIPIFY_SUPPORT_BUILTIN_INDEX_H

#include <hip/hip_runtime.h>

namespace hipify {

// In CUDA uint3 and dim3 convert to each other. In HIP they do not.
struct Index : uint3 {
  __host__ __device__ explicit Index(uint3 index) : uint3(index) {}
  __host__ __device__ operator dim3() const { return dim3(x, y, z); }
};

__host__ __device__ inline uint3 as_uint3(dim3 index) { return {index.x, index.y, index.z}; }

__host__ __device__ inline Index as_vector(dim3 index) { return Index(as_uint3(index)); }
__host__ __device__ inline Index as_vector(uint3 index) { return Index(index); }

}  // namespace hipify

#endif
