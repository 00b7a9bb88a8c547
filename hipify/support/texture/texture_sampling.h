// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Addressing and filtering, as the CUDA programming guide defines them under "Texture Fetching".
#ifndef HIPIFY_SUPPORT_TEXTURE_SAMPLING_H
#define HIPIFY_SUPPORT_TEXTURE_SAMPLING_H

#include <hip/hip_runtime.h>

#include "texture_objects.h"

#ifdef __HIPCC__
#include <type_traits>

namespace hipify {
namespace sampling {

// Read-only, so a wavefront fetches a record once and keeps it in scalar registers.
typedef const hipifyTexture __attribute__((address_space(4))) Texture;
typedef const hipifyImage __attribute__((address_space(4))) Image;

__device__ inline bool is_ours(const void *handle) { return reinterpret_cast<size_t>(handle) & 1; }

__device__ inline Texture &record_of(const void *handle) {
  if (!is_ours(handle)) __builtin_trap();
  return *(Texture *)(reinterpret_cast<size_t>(handle) - 1);
}

template <class T> struct Channels {
  using Scalar = T;
  static constexpr int count = 1;
};

template <class T, unsigned Count> struct Channels<HIP_vector_type<T, Count>> {
  using Scalar = T;
  static constexpr int count = Count;
};

template <class T> struct Texel {
  typename Channels<T>::Scalar channel[Channels<T>::count];

  __device__ T value() const {
    T whole;
    __builtin_memcpy(static_cast<void *>(&whole), channel, sizeof channel);
    return whole;
  }
};

__device__ inline char *address_of(Image &image, size_t x_in_bytes, int y, int z) {
  return image.data + (size_t(z) * image.size[1] + y) * image.pitch + x_in_bytes;
}

template <class Stored, class Scalar>
__device__ inline Scalar from_integer(Texture &texture, const char *place, int channel) {
  const Stored stored = reinterpret_cast<const Stored *>(place)[channel];
  if (!std::is_floating_point<Scalar>::value ||
      texture.sampling.readMode != hipReadModeNormalizedFloat)
    return stored;
  constexpr float largest = (1 << (8 * sizeof(Stored) - std::is_signed<Stored>::value)) - 1;
  const float value = fmaxf(stored / largest, -1);
  if (!texture.sampling.sRGB || channel == 3 || largest != 255) return value;
  return value <= 0.04045f ? value / 12.92f : __powf((value + 0.055f) / 1.055f, 2.4f);
}

template <class Scalar>
__device__ inline Scalar read_channel(Texture &texture, const char *place, int channel) {
  const bool is_signed = texture.format.f == hipChannelFormatKindSigned;
  if (texture.format.x == 32) {
    using Word = std::conditional_t<std::is_floating_point<Scalar>::value, float, int>;
    return reinterpret_cast<const Word *>(place)[channel];
  }
  if (texture.format.x == 8)
    return is_signed ? from_integer<signed char, Scalar>(texture, place, channel)
                     : from_integer<unsigned char, Scalar>(texture, place, channel);
  if (texture.format.f == hipChannelFormatKindFloat && std::is_floating_point<Scalar>::value)
    return reinterpret_cast<const _Float16 *>(place)[channel];
  return is_signed ? from_integer<short, Scalar>(texture, place, channel)
                   : from_integer<unsigned short, Scalar>(texture, place, channel);
}

// A negative index stands for the border.
template <class T>
__device__ inline Texel<T> read_texel(Texture &texture, Image &image, int x, int y, int z) {
  using Scalar = typename Channels<T>::Scalar;
  const int bits = texture.format.x + texture.format.y + texture.format.z + texture.format.w;
  const char *place = address_of(image, size_t(x) * (bits / 8), y, z);
  Texel<T> texel;
#pragma unroll
  for (int channel = 0; channel < Channels<T>::count; ++channel) {
    if ((x | y | z) < 0) texel.channel[channel] = Scalar(texture.sampling.borderColor[channel]);
    else
      texel.channel[channel] = !channel || channel * texture.format.x < bits
                                   ? read_channel<Scalar>(texture, place, channel)
                                   : 0;
  }
  return texel;
}

// Wrapping and mirroring need normalised coordinates, and otherwise clamp.
__device__ inline int resolve(Texture &texture, int axis, int index, int size) {
  if (unsigned(index) < unsigned(size)) return index;
  const hipTextureAddressMode mode = texture.sampling.addressMode[axis];
  if (mode == hipAddressModeBorder) return -1;
  if (mode == hipAddressModeClamp || !texture.sampling.normalizedCoords)
    return index < 0 ? 0 : size - 1;
  const int period = mode == hipAddressModeWrap ? size : 2 * size;
  const int place = (index % period + period) % period;
  return place < size ? place : period - 1 - place;
}

// NVIDIA's hardware has weights of eight bits.
__device__ inline float weight_of(float fraction) { return __builtin_rintf(fraction * 256) / 256; }

// The two texels on either side of a coordinate, and the weight of the second.
struct Span {
  int index[2];
  float weight;
};

__device__ inline Span span_at(Texture &texture, int axis, float coordinate, int size,
                               bool blends) {
#pragma clang fp contract(off)
  const float place =
      (texture.sampling.normalizedCoords ? coordinate * size : coordinate) - (blends ? 0.5f : 0);
  const int below = fminf(fmaxf(floorf(place), -0x1p30f), 0x1p30f);
  const int first = resolve(texture, axis, below, size);
  return {{first, blends ? resolve(texture, axis, below + 1, size) : first},
          weight_of(place - floorf(place))};
}

// With fewer than three dimensions, `slice` counts layers and faces.
struct Place {
  float coordinate[3];
  int slice;
};

template <class T, int Dimensions>
__device__ inline Texel<T> sample_level(Texture &texture, int level, Place place) {
  Image &image = texture.levels[level];
  const bool blends = std::is_floating_point<typename Channels<T>::Scalar>::value &&
                      texture.sampling.filterMode == hipFilterModeLinear;
  const int slice = min(max(place.slice, 0), image.size[2] - 1);
  Span spans[3] = {{}, {}, {{slice, slice}}};
#pragma unroll
  for (int axis = 0; axis < Dimensions; ++axis)
    spans[axis] = span_at(texture, axis, place.coordinate[axis], image.size[axis], blends);
  if (!blends)
    return read_texel<T>(texture, image, spans[0].index[0], spans[1].index[0], spans[2].index[0]);
  Texel<T> sum = {};
#pragma nounroll
  for (int corner = 0; corner < 1 << Dimensions; ++corner) {
    float weight = 1;
    int index[3];
#pragma unroll
    for (int axis = 0; axis < 3; ++axis) {
      const bool is_second = corner >> axis & 1;
      index[axis] = is_second ? spans[axis].index[1] : spans[axis].index[0];
      weight *= is_second ? spans[axis].weight : 1 - spans[axis].weight;
    }
    if (weight == 0) continue;  // Or a NaN next door would spread.
    const Texel<T> texel = read_texel<T>(texture, image, index[0], index[1], index[2]);
#pragma unroll
    for (int channel = 0; channel < Channels<T>::count; ++channel)
      sum.channel[channel] += weight * texel.channel[channel];
  }
  return sum;
}

// Whether a texel of a plain texture with so many channels is a T as it lies in memory.
template <class T> __device__ inline bool is_stored_as(int channels) {
  return sizeof(typename Channels<T>::Scalar) == 4 && channels == Channels<T>::count;
}

template <class T> __device__ inline Texel<T> read_plain(Image &image, unsigned offset) {
  using Global = const char __attribute__((address_space(1)));
  return *reinterpret_cast<const Texel<T> *>((const char *)((Global *)image.data + offset));
}

// The same result as from sample_level.
template <class T, int Dimensions>
__device__ inline Texel<T> sample_clamped(Texture &texture, Place place) {
  Image &image = texture.levels[0];
  const unsigned pitch = image.pitch, strides[] = {sizeof(T), pitch, pitch * image.size[1]};
  const auto offset_of = [&](int axis, float index) {
    return unsigned(__builtin_amdgcn_fmed3f(index, 0, image.size[axis] - 1)) * strides[axis];
  };
  const unsigned slice = min(max(place.slice, 0), image.size[2] - 1);
  const unsigned start = Dimensions < 3 ? slice * strides[2] : 0;
  if (!std::is_floating_point<typename Channels<T>::Scalar>::value ||
      texture.sampling.filterMode != hipFilterModeLinear) {
    unsigned offset = start;
    for (int axis = 0; axis < Dimensions; ++axis)
      offset += offset_of(axis, place.coordinate[axis] * texture.plain.scale[axis]);
    return read_plain<T>(image, offset);
  }
  unsigned offsets[Dimensions][2];
  float weights[Dimensions][2];
  for (int axis = 0; axis < Dimensions; ++axis) {
#pragma clang fp contract(off)
    const float at = place.coordinate[axis] * texture.plain.scale[axis] - 0.5f, below = floorf(at);
    offsets[axis][0] = offset_of(axis, below);
    offsets[axis][1] = offset_of(axis, below + 1);
    weights[axis][1] = weight_of(at - below);
    weights[axis][0] = 1 - weights[axis][1];
  }
  Texel<T> sum = {};
#pragma unroll
  for (int corner = 0; corner < 1 << Dimensions; ++corner) {
    unsigned offset = start;
    float weight = 1;
    for (int axis = 0; axis < Dimensions; ++axis) {
      offset += offsets[axis][corner >> axis & 1];
      weight *= weights[axis][corner >> axis & 1];
    }
    const Texel<T> texel = read_plain<T>(image, offset);
    for (int channel = 0; channel < Channels<T>::count; ++channel)
      sum.channel[channel] += weight * (weight == 0 ? 0 : texel.channel[channel]);
  }
  return sum;
}

template <class T, int Dimensions> __device__ inline T sample(const void *handle, Place place) {
  Texture &texture = record_of(handle);
  if (is_stored_as<T>(texture.plain.clamped_channels))
    return sample_clamped<T, Dimensions>(texture, place).value();
  return sample_level<T, Dimensions>(texture, 0, place).value();
}

template <class T, int Dimensions>
__device__ inline T sample(const void *handle, Place place, float level) {
  Texture &texture = record_of(handle);
  level =
      fminf(fmaxf(level + texture.sampling.mipmapLevelBias, texture.sampling.minMipmapLevelClamp),
            texture.sampling.maxMipmapLevelClamp);
  level = fminf(fmaxf(level, 0), texture.level_count - 1);
  const bool blends = std::is_floating_point<typename Channels<T>::Scalar>::value &&
                      texture.sampling.mipmapFilterMode == hipFilterModeLinear;
  const int finer = blends ? level : level + 0.5f;
  Texel<T> texel = sample_level<T, Dimensions>(texture, finer, place);
  if (blends && level > finer) {
    const Texel<T> coarser = sample_level<T, Dimensions>(texture, finer + 1, place);
    for (int channel = 0; channel < Channels<T>::count; ++channel)
      texel.channel[channel] +=
          weight_of(level - finer) * (coarser.channel[channel] - texel.channel[channel]);
  }
  return texel.value();
}

// The level at which a pixel's longer side covers one texel.
__device__ inline float level_for(const void *handle, float4 along_x, float4 along_y) {
  Texture &texture = record_of(handle);
  const auto length = [&](float4 step) {
    const auto scale = [&](int axis) {
      return texture.sampling.normalizedCoords ? texture.levels[0].size[axis] : 1;
    };
    return norm3df(step.x * scale(0), step.y * scale(1), step.z * scale(2));
  };
  return log2f(fmaxf(length(along_x), length(along_y)));
}

__device__ inline Place on_cube(const void *handle, float x, float y, float z, int layer) {
  const int axis = fabsf(x) > fabsf(y) && fabsf(x) > fabsf(z) ? 0 : fabsf(y) > fabsf(z) ? 1 : 2;
  const float major = axis == 0 ? x : axis == 1 ? y : z, sign = major < 0 ? -1 : 1;
  const float s = axis == 0 ? -sign * z : axis == 1 ? x : sign * x, t = axis == 1 ? sign * z : -y;
  Texture &texture = record_of(handle);
  const float scale = texture.sampling.normalizedCoords ? 0.5f : 0.5f * texture.levels[0].size[0];
  return {{(s / fabsf(major) + 1) * scale, (t / fabsf(major) + 1) * scale},
          6 * layer + 2 * axis + (major < 0)};
}

}  // namespace sampling
}  // namespace hipify

#endif
#endif
