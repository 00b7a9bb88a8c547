// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's arrays, as plain device memory: MI300 has no texture units, and ROCm is wrong about layers
// and filtering elsewhere. An array that ROCm made, as for OpenGL, is left to ROCm. Valid as C and
// C++.
#ifndef HIPIFY_SUPPORT_ARRAYS_H
#define HIPIFY_SUPPORT_ARRAYS_H

#include <hip/hip_runtime_api.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { hipifyMostLevels = 17 };

typedef struct {
  char *data;
  hipExtent extent;  // As the program gave it, with 0 for a dimension that is absent.
  hipChannelFormatDesc format;
  unsigned flags;
} hipifyTexels;

typedef struct {
  unsigned count;
  hipifyTexels levels[hipifyMostLevels];
} hipifyMipmaps;

// Our handles have their lowest bit set.
static inline void *hipifyHandleOf(void *object) { return (void *)((uintptr_t)object | 1); }

static inline void *hipifyObjectOf(const void *handle) {
  return (uintptr_t)handle & 1 ? (void *)((uintptr_t)handle - 1) : NULL;
}

static inline hipifyTexels *hipifyTexelsOf(hipArray_const_t array) {
  return (hipifyTexels *)hipifyObjectOf(array);
}
static inline size_t hipifyAtLeastOne(size_t size) { return size ? size : 1; }
static inline size_t hipifyTexelSize(hipChannelFormatDesc format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

static inline hipPitchedPtr hipifyArrayMemory(const hipifyTexels *array) {
  const size_t pitch = array->extent.width * hipifyTexelSize(array->format);
  return make_hipPitchedPtr(array->data, pitch, pitch, hipifyAtLeastOne(array->extent.height));
}

static inline hipError_t hipifyFillInArray(hipifyTexels *array, const hipChannelFormatDesc *format,
                                           hipExtent extent, unsigned flags) {
  if (!format || !hipifyTexelSize(*format) || !extent.width) return hipErrorInvalidValue;
  array->extent = extent;
  array->format = *format;
  array->flags = flags;
  const hipPitchedPtr memory = hipifyArrayMemory(array);
  return hipMalloc((void **)&array->data,
                   memory.pitch * memory.ysize * hipifyAtLeastOne(extent.depth));
}

static inline hipError_t hipifyMalloc3DArray(hipArray_t *result, const hipChannelFormatDesc *format,
                                             hipExtent extent, unsigned flags __dparm(0)) {
  hipifyTexels *array = (hipifyTexels *)calloc(1, sizeof *array);
  const hipError_t status =
      array ? hipifyFillInArray(array, format, extent, flags) : hipErrorOutOfMemory;
  if (status == hipSuccess) *result = (hipArray_t)hipifyHandleOf(array);
  else free(array);
  return status;
}

static inline hipError_t hipifyMallocArray(hipArray_t *result, const hipChannelFormatDesc *format,
                                           size_t width, size_t height __dparm(0),
                                           unsigned flags __dparm(0)) {
  return hipifyMalloc3DArray(result, format, make_hipExtent(width, height, 0), flags);
}

static inline hipError_t hipifyFreeArray(hipArray_t handle) {
  hipifyTexels *array = hipifyTexelsOf(handle);
  if (!array) return handle ? hipFreeArray(handle) : hipSuccess;
  const hipError_t status = hipFree(array->data);
  free(array);
  return status;
}

static inline hipError_t hipifyArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent,
                                            unsigned *flags, hipArray_t handle) {
  const hipifyTexels *array = hipifyTexelsOf(handle);
  if (!array) return hipArrayGetInfo(format, extent, flags, handle);
  if (format) *format = array->format;
  if (extent) *extent = array->extent;
  if (flags) *flags = array->flags;
  return hipSuccess;
}

static inline hipError_t hipifyGetChannelDesc(hipChannelFormatDesc *format,
                                              hipArray_const_t array) {
  return hipifyArrayGetInfo(format, NULL, NULL, (hipArray_t)array);
}

static inline hipError_t hipifyFreeMipmappedArray(hipMipmappedArray_t handle) {
  hipifyMipmaps *mipmaps = (hipifyMipmaps *)hipifyObjectOf(handle);
  if (!mipmaps) return handle ? hipFreeMipmappedArray(handle) : hipSuccess;
  hipError_t status = hipSuccess;
  while (mipmaps->count && status == hipSuccess)
    status = hipFree(mipmaps->levels[--mipmaps->count].data);
  free(mipmaps);
  return status;
}

static inline hipError_t hipifyMallocMipmappedArray(hipMipmappedArray_t *result,
                                                    const hipChannelFormatDesc *format,
                                                    hipExtent extent, unsigned levels,
                                                    unsigned flags __dparm(0)) {
  hipifyMipmaps *mipmaps = (hipifyMipmaps *)calloc(1, sizeof *mipmaps);
  if (!mipmaps) return hipErrorOutOfMemory;
  *result = (hipMipmappedArray_t)hipifyHandleOf(mipmaps);
  const int depth_shrinks = !(flags & (hipArrayLayered | hipArrayCubemap));
  for (;;) {
    const hipError_t status =
        hipifyFillInArray(&mipmaps->levels[mipmaps->count], format, extent, flags);
    if (status != hipSuccess) return (void)hipifyFreeMipmappedArray(*result), status;
    const int is_smallest =
        extent.width < 2 && extent.height < 2 && (extent.depth < 2 || !depth_shrinks);
    if (++mipmaps->count >= levels || is_smallest || mipmaps->count == hipifyMostLevels)
      return hipSuccess;
    if (extent.width > 1) extent.width /= 2;
    if (extent.height > 1) extent.height /= 2;
    if (extent.depth > 1 && depth_shrinks) extent.depth /= 2;
  }
}

static inline hipError_t hipifyGetMipmappedArrayLevel(hipArray_t *result,
                                                      hipMipmappedArray_const_t handle,
                                                      unsigned level) {
  hipifyMipmaps *mipmaps = (hipifyMipmaps *)hipifyObjectOf(handle);
  if (!mipmaps) return hipGetMipmappedArrayLevel(result, handle, level);
  if (level >= mipmaps->count) return hipErrorInvalidValue;
  *result = (hipArray_t)hipifyHandleOf(&mipmaps->levels[level]);
  return hipSuccess;
}

#endif
