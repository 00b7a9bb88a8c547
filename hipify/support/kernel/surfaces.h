// The forms of CUDA's surface functions that HIP lacks: those with a boundary mode, and reads that
// return the value. Whatever the mode, the hardware reads zero outside the surface and
// drops writes there.
#ifndef HIPIFY_SUPPORT_SURFACES_H
#define HIPIFY_SUPPORT_SURFACES_H

#include <hip/hip_runtime.h>

#if defined(__HIP__) && !__HIP_NO_IMAGE_SUPPORT

template <class T>
__device__ T surf1Dread(hipSurfaceObject_t surface, int x,
                        hipSurfaceBoundaryMode = hipBoundaryModeTrap) {
  T data;
  surf1Dread(&data, surface, x);
  return data;
}

template <class T>
__device__ void surf1Dwrite(T data, hipSurfaceObject_t surface, int x, hipSurfaceBoundaryMode) {
  surf1Dwrite(data, surface, x);
}

template <class T>
__device__ void surf2Dread(T *data, hipSurfaceObject_t surface, int x, int y,
                           hipSurfaceBoundaryMode) {
  surf2Dread(data, surface, x, y);
}

template <class T>
__device__ T surf2Dread(hipSurfaceObject_t surface, int x, int y,
                        hipSurfaceBoundaryMode = hipBoundaryModeTrap) {
  T data;
  surf2Dread(&data, surface, x, y);
  return data;
}

template <class T>
__device__ void surf2Dwrite(T data, hipSurfaceObject_t surface, int x, int y,
                            hipSurfaceBoundaryMode) {
  surf2Dwrite(data, surface, x, y);
}

template <class T>
__device__ void surf3Dread(T *data, hipSurfaceObject_t surface, int x, int y, int z,
                           hipSurfaceBoundaryMode) {
  surf3Dread(data, surface, x, y, z);
}

template <class T>
__device__ T surf3Dread(hipSurfaceObject_t surface, int x, int y, int z,
                        hipSurfaceBoundaryMode = hipBoundaryModeTrap) {
  T data;
  surf3Dread(&data, surface, x, y, z);
  return data;
}

template <class T>
__device__ void surf3Dwrite(T data, hipSurfaceObject_t surface, int x, int y, int z,
                            hipSurfaceBoundaryMode) {
  surf3Dwrite(data, surface, x, y, z);
}

#endif
#endif
