// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX's conversions to and from pairs of fp8.
#ifndef HIPIFY_SUPPORT_PTX_FP8_H
#define HIPIFY_SUPPORT_PTX_FP8_H

#include "ptx.h"
#include "small_formats.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

template <fp8_interpretation_t Kind> struct Fp8Pair {
  unsigned char low, high;

  __device__ static Fp8Pair of(bool is_relu, float high, float low) {
    const auto encode = [=](float x) -> unsigned char {
      return detail::SmallFormat(Kind).encode(is_relu && x <= 0 ? 0 : x);
    };
    return {encode(low), encode(high)};
  }

  __device__ static Fp8Pair of(bool is_relu, Half2 pair) { return of(is_relu, pair.y, pair.x); }

  __device__ Half2 halves(bool is_relu) const {
    const auto decode = [=](unsigned bits) {
      const float x = detail::SmallFormat(Kind).decode(bits);
      return _Float16(is_relu && x <= 0 ? 0 : x);
    };
    return {decode(low), decode(high)};
  }
};

using E4M3Pair = Fp8Pair<E4M3>;
using E5M2Pair = Fp8Pair<E5M2>;

}  // namespace ptx
}  // namespace hipify

#endif
#endif
