#include <cuda_runtime.h>
#include <cufile.h>
#include <npp.h>

__global__ void child(cudaSurfaceObject_t surface) { surf2Dwrite(1, surface, 0, 0); }

__global__ void parent(int *lock) {
  child<<<1, 1>>>(0);
  asm("wgmma.fence.sync.aligned;");
  while (atomicCAS(lock, 0, 1)) {}
}

void blur() {
  nppiFilter_8u_C1R();
  nppiFilter_8u_C1R();
}
