// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's surface functions, in software, for the objects of texture_objects.h.
#ifndef HIPIFY_SUPPORT_SURFACE_ACCESS_H
#define HIPIFY_SUPPORT_SURFACE_ACCESS_H

#include "texture_fetch.h"

#ifdef __HIPCC__

namespace hipify {
namespace sampling {

// `x` counts bytes. Null if the access is to be left out.
template <class T>
__device__ inline T *surface_element(hipifySurfaceObject_t surface, int x, int y, int z,
                                     hipSurfaceBoundaryMode mode) {
  Image &image = record_of(surface).levels[0];
  const int last_x = image.pitch - sizeof(T), last_y = image.size[1] - 1,
            last_z = image.size[2] - 1;
  if ((x | y | z) < 0 || x > last_x || y > last_y || z > last_z) {
    if (mode == hipBoundaryModeZero) return nullptr;
    if (mode == hipBoundaryModeTrap) __builtin_trap();
    x = min(max(x, 0), last_x), y = min(max(y, 0), last_y), z = min(max(z, 0), last_z);
  }
  return reinterpret_cast<T *>(address_of(image, x, y, z));
}

template <class T>
__device__ inline T read_surface(hipifySurfaceObject_t surface, int x, int y, int z,
                                 hipSurfaceBoundaryMode mode) {
  T data;
  HIPIFY_IF_NOT_OURS(
      surface, z ? __builtin_trap() : ::surf2Dread(&data, hipSurfaceObject_t(surface), x, y), data);
  const T *element = surface_element<T>(surface, x, y, z, mode);
  if (element) data = *element;
  else __builtin_memset(static_cast<void *>(&data), 0, sizeof data);
  return data;
}

template <class T>
__device__ inline void write_surface(T data, hipifySurfaceObject_t surface, int x, int y, int z,
                                     hipSurfaceBoundaryMode mode) {
  HIPIFY_IF_NOT_OURS(surface,
                     z ? __builtin_trap() : ::surf2Dwrite(data, hipSurfaceObject_t(surface), x, y));
  if (T *element = surface_element<T>(surface, x, y, z, mode)) *element = data;
}

}  // namespace sampling

#define HIPIFY_LIST(...) __VA_ARGS__
#define HIPIFY_SURFACE(shape, parameters, place)                                                 \
  template <class T>                                                                             \
  __device__ inline T surf##shape##read(hipifySurfaceObject_t surface, HIPIFY_LIST parameters,   \
                                        hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {     \
    return sampling::read_surface<T>(surface, HIPIFY_LIST place, mode);                          \
  }                                                                                              \
  template <class T>                                                                             \
  __device__ inline void surf##shape##read(T *data, hipifySurfaceObject_t surface,               \
                                           HIPIFY_LIST parameters,                               \
                                           hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {  \
    *data = sampling::read_surface<T>(surface, HIPIFY_LIST place, mode);                         \
  }                                                                                              \
  template <class T>                                                                             \
  __device__ inline void surf##shape##write(T data, hipifySurfaceObject_t surface,               \
                                            HIPIFY_LIST parameters,                              \
                                            hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) { \
    sampling::write_surface(data, surface, HIPIFY_LIST place, mode);                             \
  }

HIPIFY_SURFACE(1D, (int x), (x, 0, 0))
HIPIFY_SURFACE(2D, (int x, int y), (x, y, 0))
HIPIFY_SURFACE(3D, (int x, int y, int z), (x, y, z))
HIPIFY_SURFACE(1DLayered, (int x, int layer), (x, 0, layer))
HIPIFY_SURFACE(2DLayered, (int x, int y, int layer), (x, y, layer))
HIPIFY_SURFACE(Cubemap, (int x, int y, int face), (x, y, face))
HIPIFY_SURFACE(CubemapLayered, (int x, int y, int face), (x, y, face))
#undef HIPIFY_SURFACE
#undef HIPIFY_LIST

}  // namespace hipify

#endif
#endif
