#pragma once
#include <cuda_runtime.h>
#ifdef __HIP_PLATFORM_AMD__
#include "hipify_support/warp_query.h"
#endif

#if defined(__CUDACC__) || defined(__HIPCC__)
__host__
#endif
inline int lanes() {
  int found = 0;
#ifdef __HIP_PLATFORM_AMD__
  hipifyDeviceGetWarpSize(&found, 0);
#else
  cudaDeviceGetAttribute(&found, cudaDevAttrWarpSize, 0);
#endif
  return found;
}
