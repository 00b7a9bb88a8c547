#include <cuda_runtime.h>

#include <cstdio>

#include "lanes.h"
#ifdef __HIP_PLATFORM_AMD__
#include "hipify_support/warp_query.h"
#endif

__global__ void count(int *counter) {
#if __CUDA_ARCH__ >= 600 || defined(__HIP_DEVICE_COMPILE__)
  atomicAdd(counter, 1);
#endif
#if defined(__HIP_PLATFORM_AMD__) ? (defined(TWICE) || defined(__HIP_DEVICE_COMPILE__)) : (defined(TWICE) || __CUDA_ARCH__ >= 700)
  atomicAdd(counter, 1);
#endif
}

int main() {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
#ifdef __HIP_PLATFORM_AMD__
  int threads = hipifyWarpSize(properties.warpSize) * 2;
#else
  int threads = properties.warpSize * 2;
#endif
  int *counter, counted = 0;
  cudaMalloc(&counter, sizeof(int));
  cudaMemset(counter, 0, sizeof(int));
  count<<<BLOCKS, threads>>>(counter);
  cudaMemcpy(&counted, counter, sizeof(int), cudaMemcpyDeviceToHost);
  std::puts(counted == BLOCKS * 4 * lanes() ? "PASS" : "FAIL");
}
