// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's texture functions, in software, for the objects of texture_objects.h.
#ifndef HIPIFY_SUPPORT_TEXTURE_FETCH_H
#define HIPIFY_SUPPORT_TEXTURE_FETCH_H

#include "texture_sampling.h"

#ifdef __HIPCC__

// An object for one of ROCm's own arrays, such as OpenGL's, takes ROCm's function.
#if __HIP_NO_IMAGE_SUPPORT
#define HIPIFY_IF_NOT_OURS(handle, ...)
#else
#define HIPIFY_IF_NOT_OURS(handle, ...) \
  if (!sampling::is_ours(handle)) return __VA_ARGS__
#endif

namespace hipify {

template <class T> __device__ inline T tex1Dfetch(hipTextureObject_t object, int x) {
  sampling::Texture &texture = sampling::record_of(object);
  if (unsigned(x) >= unsigned(texture.levels[0].size[0])) return sampling::Texel<T>{}.value();
  if (sampling::is_stored_as<T>(texture.plain.channels))
    return sampling::read_plain<T>(texture.levels[0], x * sizeof(T)).value();
  return sampling::read_texel<T>(texture, texture.levels[0], x, 0, 0).value();
}

template <class T> __device__ inline T tex1D(hipTextureObject_t object, float x) {
  return sampling::sample<T, 1>(object, {{x}});
}

template <class T> __device__ inline T tex2D(hipTextureObject_t object, float x, float y) {
  HIPIFY_IF_NOT_OURS(object, ::tex2D<T>(object, x, y));
  return sampling::sample<T, 2>(object, {{x, y}});
}

template <class T> __device__ inline T tex3D(hipTextureObject_t object, float x, float y, float z) {
  HIPIFY_IF_NOT_OURS(object, ::tex3D<T>(object, x, y, z));
  return sampling::sample<T, 3>(object, {{x, y, z}});
}

template <class T> __device__ inline T tex1DLayered(hipTextureObject_t object, float x, int layer) {
  return sampling::sample<T, 1>(object, {{x}, layer});
}

template <class T>
__device__ inline T tex2DLayered(hipTextureObject_t object, float x, float y, int layer) {
  return sampling::sample<T, 2>(object, {{x, y}, layer});
}

template <class T>
__device__ inline T texCubemapLayered(hipTextureObject_t object, float x, float y, float z,
                                      int layer) {
  return sampling::sample<T, 2>(object, sampling::on_cube(object, x, y, z, layer));
}

template <class T>
__device__ inline T texCubemap(hipTextureObject_t object, float x, float y, float z) {
  return hipify::texCubemapLayered<T>(object, x, y, z, 0);
}

template <class T> __device__ inline T tex1DLod(hipTextureObject_t object, float x, float level) {
  return sampling::sample<T, 1>(object, {{x}}, level);
}

template <class T>
__device__ inline T tex2DLod(hipTextureObject_t object, float x, float y, float level) {
  return sampling::sample<T, 2>(object, {{x, y}}, level);
}

template <class T>
__device__ inline T tex3DLod(hipTextureObject_t object, float x, float y, float z, float level) {
  return sampling::sample<T, 3>(object, {{x, y, z}}, level);
}

template <class T>
__device__ inline T tex1DLayeredLod(hipTextureObject_t object, float x, int layer, float level) {
  return sampling::sample<T, 1>(object, {{x}, layer}, level);
}

template <class T>
__device__ inline T tex2DLayeredLod(hipTextureObject_t object, float x, float y, int layer,
                                    float level) {
  return sampling::sample<T, 2>(object, {{x, y}, layer}, level);
}

template <class T>
__device__ inline T texCubemapLayeredLod(hipTextureObject_t object, float x, float y, float z,
                                         int layer, float level) {
  return sampling::sample<T, 2>(object, sampling::on_cube(object, x, y, z, layer), level);
}

template <class T>
__device__ inline T texCubemapLod(hipTextureObject_t object, float x, float y, float z,
                                  float level) {
  return hipify::texCubemapLayeredLod<T>(object, x, y, z, 0, level);
}

template <class T>
__device__ inline T tex1DLayeredGrad(hipTextureObject_t object, float x, int layer, float dx,
                                     float dy) {
  return hipify::tex1DLayeredLod<T>(object, x, layer,
                                    sampling::level_for(object, {dx, 0, 0, 0}, {dy, 0, 0, 0}));
}

template <class T>
__device__ inline T tex2DLayeredGrad(hipTextureObject_t object, float x, float y, int layer,
                                     float2 dx, float2 dy) {
  return hipify::tex2DLayeredLod<T>(
      object, x, y, layer, sampling::level_for(object, {dx.x, dx.y, 0, 0}, {dy.x, dy.y, 0, 0}));
}

template <class T>
__device__ inline T tex1DGrad(hipTextureObject_t object, float x, float dx, float dy) {
  return hipify::tex1DLayeredGrad<T>(object, x, 0, dx, dy);
}

template <class T>
__device__ inline T tex2DGrad(hipTextureObject_t object, float x, float y, float2 dx, float2 dy) {
  return hipify::tex2DLayeredGrad<T>(object, x, y, 0, dx, dy);
}

template <class T>
__device__ inline T tex3DGrad(hipTextureObject_t object, float x, float y, float z, float4 dx,
                              float4 dy) {
  return hipify::tex3DLod<T>(object, x, y, z, sampling::level_for(object, dx, dy));
}

// One channel of the four texels that filtering would blend, anticlockwise from (low x, high y).
template <class T>
__device__ inline T tex2Dgather(hipTextureObject_t object, float x, float y, int channel = 0) {
  sampling::Texture &texture = sampling::record_of(object);
  sampling::Image &image = texture.levels[0];
  const sampling::Span across = sampling::span_at(texture, 0, x, image.size[0], true);
  const sampling::Span down = sampling::span_at(texture, 1, y, image.size[1], true);
  const auto corner = [&](int right, int high) {
    return sampling::read_texel<T>(texture, image, across.index[right], down.index[high], 0)
        .channel[channel];
  };
  return T(corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0));
}

// Each function also takes a pointer for its result, or a texture reference for its object.
#define HIPIFY_OTHER_FORMS(name)                                                           \
  template <class T, class... Rest>                                                        \
  __device__ inline void name(T *result, hipTextureObject_t object, Rest... rest) {        \
    *result = hipify::name<T>(object, rest...);                                            \
  }                                                                                        \
  template <class T, int Shape, hipTextureReadMode Mode, class... Rest>                    \
  __device__ inline auto name(const texture<T, Shape, Mode> &reference, Rest... rest) {    \
    return hipify::name<typename sampling::ReadAs<T, Mode>::type>(reference.textureObject, \
                                                                  rest...);                \
  }

namespace sampling {

template <class T, hipTextureReadMode Mode> struct ReadAs {
  using Floats = std::conditional_t<Channels<T>::count == 1 && std::is_arithmetic<T>::value, float,
                                    HIP_vector_type<float, Channels<T>::count>>;
  using type = std::conditional_t<Mode == hipReadModeElementType, T, Floats>;
};

}  // namespace sampling

HIPIFY_OTHER_FORMS(tex1Dfetch)
HIPIFY_OTHER_FORMS(tex1D)
HIPIFY_OTHER_FORMS(tex2D)
HIPIFY_OTHER_FORMS(tex3D)
HIPIFY_OTHER_FORMS(tex1DLayered)
HIPIFY_OTHER_FORMS(tex2DLayered)
HIPIFY_OTHER_FORMS(texCubemap)
HIPIFY_OTHER_FORMS(texCubemapLayered)
HIPIFY_OTHER_FORMS(tex1DLod)
HIPIFY_OTHER_FORMS(tex2DLod)
HIPIFY_OTHER_FORMS(tex3DLod)
HIPIFY_OTHER_FORMS(tex1DLayeredLod)
HIPIFY_OTHER_FORMS(tex2DLayeredLod)
HIPIFY_OTHER_FORMS(texCubemapLod)
HIPIFY_OTHER_FORMS(texCubemapLayeredLod)
HIPIFY_OTHER_FORMS(tex1DGrad)
HIPIFY_OTHER_FORMS(tex2DGrad)
HIPIFY_OTHER_FORMS(tex3DGrad)
HIPIFY_OTHER_FORMS(tex1DLayeredGrad)
HIPIFY_OTHER_FORMS(tex2DLayeredGrad)
HIPIFY_OTHER_FORMS(tex2Dgather)
#undef HIPIFY_OTHER_FORMS

}  // namespace hipify

#endif
#endif
