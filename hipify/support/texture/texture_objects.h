// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Texture and surface objects: a record in device memory, which texture_fetch.h reads. Valid as C
// and C++.
#ifndef HIPIFY_SUPPORT_TEXTURE_OBJECTS_H
#define HIPIFY_SUPPORT_TEXTURE_OBJECTS_H

#include "arrays.h"
#include "surface_handle.h"

typedef struct {
  char *data;
  size_t pitch;
  int size[3];  // The last counts layers and faces too.
} hipifyImage;

// What the commonest textures need, so that they take a short way: those with channels of 32 bits,
// and under 4 GiB.
typedef struct {
  int channels;          // Zero for any other texture.
  int clamped_channels;  // The same, but zero also unless every axis clamps.
  float scale[3];        // From a coordinate to texels.
} hipifyPlainTexture;

typedef struct {
  hipifyPlainTexture plain;
  hipChannelFormatDesc format;
  hipTextureDesc sampling;
  int level_count;
  hipifyImage levels[hipifyMostLevels];
  hipResourceDesc resource;
} hipifyTexture;

static inline void hipifyAddLevel(hipifyTexture *texture, hipChannelFormatDesc format, void *data,
                                  size_t pitch, hipExtent extent) {
  const hipifyImage image = {(char *)data,
                             pitch,
                             {(int)extent.width, (int)hipifyAtLeastOne(extent.height),
                              (int)hipifyAtLeastOne(extent.depth)}};
  texture->format = format;
  texture->levels[texture->level_count++] = image;
}

static inline void hipifyAddArrays(hipifyTexture *texture, const hipifyTexels *arrays,
                                   unsigned count) {
  for (const hipifyTexels *array = arrays; array < arrays + count; ++array)
    hipifyAddLevel(texture, array->format, array->data, hipifyArrayMemory(array).pitch,
                   array->extent);
}

// Adds nothing for an array of ROCm's.
static inline void hipifyAddResource(hipifyTexture *texture, const hipResourceDesc *resource) {
  texture->resource = *resource;
  if (resource->resType == hipResourceTypeLinear) {
    const size_t size = resource->res.linear.sizeInBytes;
    const size_t width = size / hipifyAtLeastOne(hipifyTexelSize(resource->res.linear.desc));
    hipifyAddLevel(texture, resource->res.linear.desc, resource->res.linear.devPtr, size,
                   make_hipExtent(width < INT32_MAX ? width : INT32_MAX, 0, 0));
  } else if (resource->resType == hipResourceTypePitch2D) {
    hipifyAddLevel(texture, resource->res.pitch2D.desc, resource->res.pitch2D.devPtr,
                   resource->res.pitch2D.pitchInBytes,
                   make_hipExtent(resource->res.pitch2D.width, resource->res.pitch2D.height, 0));
  } else if (resource->resType == hipResourceTypeArray) {
    const hipifyTexels *array = hipifyTexelsOf(resource->res.array.array);
    if (array) hipifyAddArrays(texture, array, 1);
  } else {
    const hipifyMipmaps *mipmaps =
        (const hipifyMipmaps *)hipifyObjectOf(resource->res.mipmap.mipmap);
    if (mipmaps) hipifyAddArrays(texture, mipmaps->levels, mipmaps->count);
  }
}

// CUDA's calls on texture objects are no stream work, and are allowed while streams are captured.
// So ours use a stream of their own, in the mode that lifts ROCm's ban on allocations.
static inline void hipifyExchangeCaptureMode(hipStreamCaptureMode *mode) {
  (void)hipThreadExchangeStreamCaptureMode(mode);
}

static inline hipError_t hipifyCopyRecord(void *to, const void *from, size_t size) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  hipStream_t stream;
  hipError_t status = hipStreamCreateWithFlags(&stream, hipStreamNonBlocking);
  if (status != hipSuccess) return status;
  hipifyExchangeCaptureMode(&mode);
  status = hipMemcpyAsync(to, from, size, hipMemcpyDefault, stream);
  if (status == hipSuccess) status = hipStreamSynchronize(stream);
  const hipError_t destroyed = hipStreamDestroy(stream);
  hipifyExchangeCaptureMode(&mode);
  return status == hipSuccess ? destroyed : status;
}

static inline hipError_t hipifyFreeRecord(void *record) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  hipifyExchangeCaptureMode(&mode);
  const hipError_t status = hipFree(record);
  hipifyExchangeCaptureMode(&mode);
  return status;
}

static inline hipError_t hipifyNewRecord(hipTextureObject_t *result, const hipifyTexture *texture) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  void *record = NULL;
  hipifyExchangeCaptureMode(&mode);
  hipError_t status = hipMalloc(&record, sizeof *texture);
  hipifyExchangeCaptureMode(&mode);
  if (status == hipSuccess) status = hipifyCopyRecord(record, texture, sizeof *texture);
  if (status == hipSuccess) *result = (hipTextureObject_t)hipifyHandleOf(record);
  else (void)hipifyFreeRecord(record);
  return status;
}

static inline hipifyPlainTexture hipifyPlainTextureOf(const hipifyTexture *texture) {
  const hipifyImage *image = &texture->levels[0];
  const size_t texel = hipifyTexelSize(texture->format);
  const size_t bytes = (image->pitch + image->size[0] * texel) * image->size[1] * image->size[2];
  const int is_normalized = texture->sampling.normalizedCoords;
  hipifyPlainTexture plain;
  plain.channels = texture->format.x == 32 && bytes <= 0xffffffffu ? (int)(texel / 4) : 0;
  plain.clamped_channels = plain.channels;
  for (int axis = 0; axis < 3; ++axis) {
    const enum hipTextureAddressMode mode = texture->sampling.addressMode[axis];
    const int is_used = axis == 0 || image->size[axis] > 1 || mode == hipAddressModeBorder;
    if (is_used && (mode == hipAddressModeBorder || (is_normalized && mode != hipAddressModeClamp)))
      plain.clamped_channels = 0;
    // Each index must be exact as a float.
    if (image->size[axis] > 1 << 24) plain.clamped_channels = 0;
    plain.scale[axis] = is_normalized ? (float)image->size[axis] : 1;
  }
  return plain;
}

static inline hipError_t hipifyCreateTextureObject(hipTextureObject_t *result,
                                                   const hipResourceDesc *resource,
                                                   const hipTextureDesc *sampling,
                                                   const struct hipResourceViewDesc *view) {
  if (!result || !resource || !sampling) return hipErrorInvalidValue;
  hipifyTexture texture;
  memset(&texture, 0, sizeof texture);
  hipifyAddResource(&texture, resource);
  if (!texture.level_count) return hipCreateTextureObject(result, resource, sampling, view);
  if (view) return hipErrorNotSupported;
  if (!texture.levels[0].data || !hipifyTexelSize(texture.format)) return hipErrorInvalidValue;
  texture.sampling = *sampling;
  texture.plain = hipifyPlainTextureOf(&texture);
  return hipifyNewRecord(result, &texture);
}

static inline hipError_t hipifyDestroyTextureObject(hipTextureObject_t texture) {
  return hipifyObjectOf(texture) || !texture ? hipifyFreeRecord(hipifyObjectOf(texture))
                                             : hipDestroyTextureObject(texture);
}

static inline hipError_t hipifyGetTextureObjectResourceDesc(hipResourceDesc *resource,
                                                            hipTextureObject_t texture) {
  const hipifyTexture *record = (const hipifyTexture *)hipifyObjectOf(texture);
  if (!record) return hipGetTextureObjectResourceDesc(resource, texture);
  return hipifyCopyRecord(resource, &record->resource, sizeof *resource);
}

static inline hipError_t hipifyGetTextureObjectTextureDesc(hipTextureDesc *sampling,
                                                           hipTextureObject_t texture) {
  const hipifyTexture *record = (const hipifyTexture *)hipifyObjectOf(texture);
  if (!record) return hipGetTextureObjectTextureDesc(sampling, texture);
  return hipifyCopyRecord(sampling, &record->sampling, sizeof *sampling);
}

static inline hipError_t hipifyCreateSurfaceObject(hipifySurfaceObject_t *result,
                                                   const hipResourceDesc *resource) {
  if (!resource || resource->resType != hipResourceTypeArray) return hipErrorInvalidValue;
  if (!hipifyTexelsOf(resource->res.array.array))
    return hipCreateSurfaceObject((hipSurfaceObject_t *)result, resource);
  hipTextureDesc sampling;
  memset(&sampling, 0, sizeof sampling);
  return hipifyCreateTextureObject(result, resource, &sampling, NULL);
}

static inline hipError_t hipifyDestroySurfaceObject(hipifySurfaceObject_t surface) {
  return hipifyObjectOf(surface) || !surface ? hipifyFreeRecord(hipifyObjectOf(surface))
                                             : hipDestroySurfaceObject((hipSurfaceObject_t)surface);
}

static inline hipError_t hipifyGetSurfaceObjectResourceDesc(hipResourceDesc *resource,
                                                            hipifySurfaceObject_t surface) {
  return hipifyObjectOf(surface) ? hipifyGetTextureObjectResourceDesc(resource, surface)
                                 : hipErrorNotSupported;
}

#endif
