// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX's video instructions. The compiler folds the selectors, which are given as PTX writes them.
#ifndef HIPIFY_SUPPORT_PTX_VIDEO_H
#define HIPIFY_SUPPORT_PTX_VIDEO_H

#include "ptx.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

// A register, and a selector such as "b2", "h10" or "".
struct Selected {
  unsigned bits;
  const char *selector;

  __device__ Selected(unsigned bits, const char *selector) : bits(bits), selector(selector) {}
};

enum class Video {
  none,
  add,
  sub,
  absdiff,
  min,
  max,
  avrg,
  shl_clamp,
  shl_wrap,
  shr_clamp,
  shr_wrap,
  eq,
  ne,
  lt,
  le,
  gt,
  ge
};

namespace video {

__device__ inline int width_of(const char *selector) {
  return *selector == 'b' ? 8 : *selector == 'h' ? 16 : 32;
}

template <class T>
__device__ inline long long field(unsigned long long bits, int width, int index) {
  const unsigned long long top = bits << (64 - width * (index + 1));
  return std::is_signed<T>::value ? static_cast<long long>(top) >> (64 - width)
                                  : top >> (64 - width);
}

template <class T> __device__ inline long long part(Selected source) {
  return field<T>(source.bits, width_of(source.selector),
                  *source.selector ? source.selector[1] - '0' : 0);
}

template <class T, class Wide> __device__ inline Wide saturated(Wide value, int width) {
  const Wide most = (1ll << (width - std::is_signed<T>::value)) - 1,
             least = std::is_signed<T>::value ? -most - 1 : 0;
  return value < least ? least : value > most ? most : value;
}

__device__ inline unsigned merged(unsigned rest, long long value, int width, int index) {
  const unsigned mask = ~0u >> (32 - width) << width * index;
  return (rest & ~mask) | (unsigned(value) << width * index & mask);
}

__device__ inline long long apply(Video operation, long long a, long long b) {
  switch (operation) {
    case Video::none: return a;
    case Video::add: return a + b;
    case Video::sub: return a - b;
    case Video::absdiff: return a < b ? b - a : a - b;
    case Video::min: return a < b ? a : b;
    case Video::max: return a > b ? a : b;
    case Video::avrg: return (a + b + (a + b >= 0)) >> 1;
    case Video::shl_clamp: return static_cast<unsigned long long>(a) << (b < 32 ? b : 32);
    case Video::shl_wrap: return static_cast<unsigned long long>(a) << (b & 31);
    case Video::shr_clamp: return a >> (b < 32 ? b : 32);
    case Video::shr_wrap: return a >> (b & 31);
    case Video::eq: return a == b;
    case Video::ne: return a != b;
    case Video::lt: return a < b;
    case Video::le: return a <= b;
    case Video::gt: return a > b;
    case Video::ge: return a >= b;
  }
}

__device__ inline bool lists(const char *selector, int index) {
  for (int place = 1; place <= 4 && selector[place]; ++place) {
    if (selector[place] - '0' == index) return true;
  }
  return false;
}

}  // namespace video

// `second` combines the result with `c`. Or else `target` says which part of `c` the result
// replaces.
template <class D, class A, class B>
__device__ __forceinline__ unsigned scalar_video(Video operation, bool saturates,
                                                 const char *target, Selected a, Selected b,
                                                 unsigned c = 0, Video second = Video::none) {
  const int width = video::width_of(target);
  long long value = video::apply(operation, video::part<A>(a), video::part<B>(b));
  if (saturates) value = video::saturated<D>(value, width);
  return *target ? video::merged(c, value, width, target[1] - '0')
                 : video::apply(second, value, D(c));
}

template <class A, class B>
__device__ __forceinline__ unsigned vmad(bool saturates, int plus, int shift, Selected a,
                                         Selected b, unsigned c) {
  using Result =
      std::conditional_t<std::is_signed<A>::value || std::is_signed<B>::value, int, unsigned>;
  const __int128 value =
      (__int128(video::part<A>(a)) * video::part<B>(b) + Result(c) + plus) >> shift;
  return saturates ? video::saturated<Result>(value, 32) : value;
}

// A selector picks each lane's value from both sources. `mask` lists the lanes that count.
template <int Lanes, class D, class A, class B>
__device__ __forceinline__ unsigned simd_video(Video operation, bool saturates, bool accumulates,
                                               const char *mask, Selected a, Selected b,
                                               unsigned c) {
  constexpr int width = 32 / Lanes;
  const unsigned long long both = a.bits | static_cast<unsigned long long>(b.bits) << 32;
#pragma unroll
  for (int lane = 0; lane < Lanes; ++lane) {
    if (*mask && !video::lists(mask, lane)) continue;
    const int from_a = *a.selector ? a.selector[Lanes - lane] - '0' : lane;
    const int from_b = *b.selector ? b.selector[Lanes - lane] - '0' : Lanes + lane;
    long long value = video::apply(operation, video::field<A>(both, width, from_a),
                                   video::field<B>(both, width, from_b));
    if (saturates) value = video::saturated<D>(value, width);
    c = accumulates ? c + value : video::merged(c, value, width, lane);
  }
  return c;
}

}  // namespace ptx
}  // namespace hipify

#endif
#endif
