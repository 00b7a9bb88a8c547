// threadIdx, blockIdx, blockDim and gridDim as whole vectors, and uint3 as dim3.
#ifndef HIPIFY_SUPPORT_BUILTIN_INDEX_H
#define HIPIFY_SUPPORT_BUILTIN_INDEX_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

namespace hipify {

// In CUDA uint3 and dim3 convert to each other. In HIP they do not.
struct Index : uint3 {
  using uint3::HIP_vector_type;

  __host__ __device__ operator dim3() const { return dim3(x, y, z); }
};

__host__ __device__ inline Index as_vector(dim3 index) { return Index(index.x, index.y, index.z); }
__host__ __device__ inline Index as_vector(uint3 index) { return Index(index.x, index.y, index.z); }

__host__ __device__ inline uint3 as_uint3(dim3 index) { return uint3(index.x, index.y, index.z); }

}  // namespace hipify

#endif
#endif
