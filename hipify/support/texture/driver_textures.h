// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The driver API's names for the arrays and textures of arrays.h. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_DRIVER_TEXTURES_H
#define HIPIFY_SUPPORT_DRIVER_TEXTURES_H

#include "array_copies.h"
#include "contexts.h"
#include "texture_objects.h"

static inline hipChannelFormatDesc hipifyChannelsOf(hipArray_Format format, unsigned count) {
  const int is_float = format >= HIP_AD_FORMAT_HALF,
            is_signed = format >= HIP_AD_FORMAT_SIGNED_INT8;
  const int bits =
      is_float
          ? (int)format
          : 8 << (format - (is_signed ? HIP_AD_FORMAT_SIGNED_INT8 : HIP_AD_FORMAT_UNSIGNED_INT8));
  const hipChannelFormatDesc channels = {bits, count > 1 ? bits : 0, count > 2 ? bits : 0,
                                         count > 3 ? bits : 0,
                                         is_float    ? hipChannelFormatKindFloat
                                         : is_signed ? hipChannelFormatKindSigned
                                                     : hipChannelFormatKindUnsigned};
  return channels;
}

static inline hipError_t hipifyArray3DCreate(hipArray_t *result,
                                             const HIP_ARRAY3D_DESCRIPTOR *shape) {
  const hipChannelFormatDesc format = hipifyChannelsOf(shape->Format, shape->NumChannels);
  const hipError_t status = hipifyMalloc3DArray(
      result, &format, make_hipExtent(shape->Width, shape->Height, shape->Depth), shape->Flags);
  return status == hipSuccess ? hipifyGiveToContext(status, (void **)&hipifyTexelsOf(*result)->data)
                              : status;
}

static inline hipError_t hipifyArrayCreate(hipArray_t *result, const HIP_ARRAY_DESCRIPTOR *shape) {
  const HIP_ARRAY3D_DESCRIPTOR whole = {shape->Width,  shape->Height,      0,
                                        shape->Format, shape->NumChannels, 0};
  return hipifyArray3DCreate(result, &whole);
}

static inline hipError_t hipifyMipmappedArrayCreate(hipMipmappedArray_t *result,
                                                    const HIP_ARRAY3D_DESCRIPTOR *shape,
                                                    unsigned levels) {
  const hipChannelFormatDesc format = hipifyChannelsOf(shape->Format, shape->NumChannels);
  return hipifyMallocMipmappedArray(result, &format,
                                    make_hipExtent(shape->Width, shape->Height, shape->Depth),
                                    levels, shape->Flags);
}

static inline hipError_t hipifyArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR *shape,
                                                    hipArray_t handle) {
  const hipifyTexels *array = hipifyTexelsOf(handle);
  if (!array) return hipArray3DGetDescriptor(shape, handle);
  const hipChannelFormatDesc format = array->format;
  const int first = format.f == hipChannelFormatKindSigned ? HIP_AD_FORMAT_SIGNED_INT8
                                                           : HIP_AD_FORMAT_UNSIGNED_INT8;
  const HIP_ARRAY3D_DESCRIPTOR found = {
      array->extent.width,
      array->extent.height,
      array->extent.depth,
      (hipArray_Format)(format.f == hipChannelFormatKindFloat ? format.x : first + format.x / 16),
      (unsigned)(8 * hipifyTexelSize(format) / format.x),
      array->flags};
  *shape = found;
  return hipSuccess;
}

static inline hipError_t hipifyArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR *shape, hipArray_t array) {
  HIP_ARRAY3D_DESCRIPTOR whole;
  const hipError_t status = hipifyArray3DGetDescriptor(&whole, array);
  if (status != hipSuccess) return status;
  const HIP_ARRAY_DESCRIPTOR found = {whole.Width, whole.Height, whole.Format, whole.NumChannels};
  *shape = found;
  return hipSuccess;
}

// The 2D and the 3D description share these members.
#define HIPIFY_EXPOSE_ARRAY(copy, side)                                                            \
  if (copy.side##MemoryType == hipMemoryTypeArray && hipifyTexelsOf(copy.side##Array))             \
  copy.side##MemoryType = hipMemoryTypeDevice, copy.side##Pitch = hipifyPitchOf(copy.side##Array), \
  copy.side##Device = hipifyTexelsOf(copy.side##Array)->data
#define HIPIFY_HOST_SOURCE(copy)                                 \
  (copy.srcMemoryType == hipMemoryTypeHost      ? copy.srcHost   \
   : copy.srcMemoryType == hipMemoryTypeUnified ? copy.srcDevice \
                                                : NULL)

static inline hipError_t hipifyMemcpyParam2DAsync(const hip_Memcpy2D *given, hipStream_t stream) {
  hip_Memcpy2D copy = *given;
  HIPIFY_EXPOSE_ARRAY(copy, src);
  HIPIFY_EXPOSE_ARRAY(copy, dst);
  return hipifyOnceRead(hipMemcpyParam2DAsync(&copy, stream), HIPIFY_HOST_SOURCE(copy), stream);
}

static inline hipError_t hipifyDrvMemcpy3DAsync(const HIP_MEMCPY3D *given, hipStream_t stream) {
  HIP_MEMCPY3D copy = *given;
  HIPIFY_EXPOSE_ARRAY(copy, src),
      copy.srcHeight = hipifyArrayMemory(hipifyTexelsOf(copy.srcArray)).ysize;
  HIPIFY_EXPOSE_ARRAY(copy, dst),
      copy.dstHeight = hipifyArrayMemory(hipifyTexelsOf(copy.dstArray)).ysize;
  return hipifyOnceRead(hipDrvMemcpy3DAsync(&copy, stream), HIPIFY_HOST_SOURCE(copy), stream);
}

#undef HIPIFY_EXPOSE_ARRAY
#undef HIPIFY_HOST_SOURCE

static inline hipError_t hipifyMemcpyParam2D(const hip_Memcpy2D *copy) {
  return hipifyOnceCopied(hipifyMemcpyParam2DAsync(copy, 0));
}
static inline hipError_t hipifyDrvMemcpy3D(const HIP_MEMCPY3D *copy) {
  return hipifyOnceCopied(hipifyDrvMemcpy3DAsync(copy, 0));
}

static inline hipError_t hipifyTexObjectCreate(hipTextureObject_t *result,
                                               const HIP_RESOURCE_DESC *given,
                                               const HIP_TEXTURE_DESC *settings,
                                               const HIP_RESOURCE_VIEW_DESC *view) {
  if (view) return hipErrorNotSupported;
  hipResourceDesc resource;
  memset(&resource, 0, sizeof resource);
  resource.resType = (hipResourceType)given->resType;
  resource.res.array.array =
      given->res.array.hArray;  // Every member of the union starts with its pointer.
  if (given->resType == HIP_RESOURCE_TYPE_LINEAR) {
    resource.res.linear.desc =
        hipifyChannelsOf(given->res.linear.format, given->res.linear.numChannels);
    resource.res.linear.sizeInBytes = given->res.linear.sizeInBytes;
  } else if (given->resType == HIP_RESOURCE_TYPE_PITCH2D) {
    resource.res.pitch2D.desc =
        hipifyChannelsOf(given->res.pitch2D.format, given->res.pitch2D.numChannels);
    resource.res.pitch2D.width = given->res.pitch2D.width;
    resource.res.pitch2D.height = given->res.pitch2D.height;
    resource.res.pitch2D.pitchInBytes = given->res.pitch2D.pitchInBytes;
  }
  hipTextureDesc sampling;
  memset(&sampling, 0, sizeof sampling);
  for (int axis = 0; axis < 3; ++axis)
    sampling.addressMode[axis] = (enum hipTextureAddressMode)settings->addressMode[axis];
  sampling.filterMode = (enum hipTextureFilterMode)settings->filterMode;
  sampling.readMode = settings->flags & HIP_TRSF_READ_AS_INTEGER ? hipReadModeElementType
                                                                 : hipReadModeNormalizedFloat;
  sampling.sRGB = !!(settings->flags & HIP_TRSF_SRGB);
  sampling.normalizedCoords = !!(settings->flags & HIP_TRSF_NORMALIZED_COORDINATES);
  sampling.mipmapFilterMode = (enum hipTextureFilterMode)settings->mipmapFilterMode;
  sampling.mipmapLevelBias = settings->mipmapLevelBias;
  sampling.minMipmapLevelClamp = settings->minMipmapLevelClamp;
  sampling.maxMipmapLevelClamp = settings->maxMipmapLevelClamp;
  memcpy(sampling.borderColor, settings->borderColor, sizeof sampling.borderColor);
  return hipifyCreateTextureObject(result, &resource, &sampling, NULL);
}

#endif
