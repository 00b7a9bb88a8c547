// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The texture references that CUDA 12 removed. Binding one makes an object, and tells the device.
#ifndef HIPIFY_SUPPORT_TEXTURE_REFERENCES_H
#define HIPIFY_SUPPORT_TEXTURE_REFERENCES_H

#include <hip/hip_runtime.h>

#include "texture_objects.h"

#ifdef __cplusplus

inline hipError_t hipifyUnbindTexture(const textureReference *reference) {
  hipTextureObject_t &object = const_cast<textureReference *>(reference)->textureObject;
  const hipError_t status = hipifyDestroyTextureObject(object);
  object = nullptr;
  return status;
}

inline hipError_t hipifyUnbindTexture(const textureReference &reference) {
  return hipifyUnbindTexture(&reference);
}

namespace hipify {

// A reference, which the program may give by name or by address. The same holds for a format.
template <class T> struct Given {
  const T *value;

  Given(const T &value) : value(&value) {}
  Given(const T *value = nullptr) : value(value) {}
};

inline hipError_t bind(const textureReference *reference, const hipResourceDesc &resource,
                       size_t *offset = nullptr) {
  hipTextureDesc sampling = {};
  memcpy(sampling.addressMode, reference->addressMode, sizeof sampling.addressMode);
  sampling.filterMode = reference->filterMode;
  sampling.readMode = reference->readMode;
  sampling.sRGB = reference->sRGB;
  sampling.normalizedCoords = reference->normalized;
  sampling.mipmapFilterMode = reference->mipmapFilterMode;
  sampling.mipmapLevelBias = reference->mipmapLevelBias;
  sampling.minMipmapLevelClamp = reference->minMipmapLevelClamp;
  sampling.maxMipmapLevelClamp = reference->maxMipmapLevelClamp;
  if (offset) *offset = 0;
  hipTextureObject_t *object = &const_cast<textureReference *>(reference)->textureObject;
  hipError_t status = hipifyUnbindTexture(reference);
  if (status == hipSuccess)
    status = hipifyCreateTextureObject(object, &resource, &sampling, nullptr);
  return status == hipSuccess
             ? hipMemcpyToSymbol(static_cast<const void *>(reference), reference, sizeof *reference)
             : status;
}

}  // namespace hipify

inline hipError_t hipifyBindTexture(size_t *offset, hipify::Given<textureReference> reference,
                                    const void *data, hipify::Given<hipChannelFormatDesc> format,
                                    size_t size = UINT32_MAX) {
  hipResourceDesc resource = {hipResourceTypeLinear, {}};
  resource.res.linear = {const_cast<void *>(data), *format.value, size};
  return hipify::bind(reference.value, resource, offset);
}

inline hipError_t hipifyBindTexture(size_t *offset, const textureReference &reference,
                                    const void *data, size_t size = UINT32_MAX) {
  return hipifyBindTexture(offset, &reference, data, reference.channelDesc, size);
}

inline hipError_t hipifyBindTexture2D(size_t *offset, hipify::Given<textureReference> reference,
                                      const void *data, hipify::Given<hipChannelFormatDesc> format,
                                      size_t width, size_t height, size_t pitch) {
  hipResourceDesc resource = {hipResourceTypePitch2D, {}};
  resource.res.pitch2D = {const_cast<void *>(data), *format.value, width, height, pitch};
  return hipify::bind(reference.value, resource, offset);
}

inline hipError_t hipifyBindTexture2D(size_t *offset, const textureReference &reference,
                                      const void *data, size_t width, size_t height, size_t pitch) {
  return hipifyBindTexture2D(offset, &reference, data, reference.channelDesc, width, height, pitch);
}

inline hipError_t hipifyBindTextureToArray(hipify::Given<textureReference> reference,
                                           hipArray_const_t array,
                                           hipify::Given<hipChannelFormatDesc> = {}) {
  hipResourceDesc resource = {hipResourceTypeArray, {}};
  resource.res.array.array = const_cast<hipArray_t>(array);
  return hipify::bind(reference.value, resource);
}

inline hipError_t hipifyBindTextureToMipmappedArray(hipify::Given<textureReference> reference,
                                                    hipMipmappedArray_const_t array,
                                                    hipify::Given<hipChannelFormatDesc> = {}) {
  hipResourceDesc resource = {hipResourceTypeMipmappedArray, {}};
  resource.res.mipmap.mipmap = const_cast<hipMipmappedArray_t>(array);
  return hipify::bind(reference.value, resource);
}

#endif

#endif
