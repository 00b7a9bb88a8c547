// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A warp's matrix product, in the register layout that PTX documents for mma.sync.
//
// Each four lanes hold one row of A and one column of B, in `Depth` registers each. Of the result
// they hold that row, two neighbouring columns each. With 16 rows, the registers of the upper and
// the lower eight alternate.
#ifndef HIPIFY_SUPPORT_MATRIX_PRODUCT_H
#define HIPIFY_SUPPORT_MATRIX_PRODUCT_H

#include "matrix_units.h"

#ifdef __HIPCC__

namespace hipify {
namespace matrix {

// Right on every GPU, and whatever the other warp of the wavefront is doing.
template <class A, class B, class Sum, int Halves, int Depth>
__device__ inline Registers<Sum, 2 * Halves> multiply_in_lanes(
    Registers<typename A::Word, Halves * Depth> a, Registers<typename B::Word, Depth> b) {
  const unsigned row = lane_id() / 4, first_column = lane_id() % 4 * 2;
  Registers<Sum, 2 * Halves> sums = {};
#pragma unroll
  for (int step = 0; step < 4 * Depth; ++step) {
#pragma unroll
    for (int index = 0; index < 2 * Halves; ++index) {
      const auto from_row =
          detail::read_lane(a.at[step / 4 * Halves + index / 2], 4 * row + step % 4);
      const auto from_column =
          detail::read_lane(b.at[step / 4], 4 * (first_column + index % 2) + step % 4);
      sums.at[index] = Dot<A, B>::add(sums.at[index], from_row, from_column);
    }
  }
  return sums;
}

template <class A, class B, class Sum, int Halves, int Depth> struct Product {
  __device__ static Registers<Sum, 2 * Halves> of(Registers<typename A::Word, Halves * Depth> a,
                                                  Registers<typename B::Word, Depth> b) {
    return multiply_in_lanes<A, B, Sum, Halves, Depth>(a, b);
  }
};

#if defined(HIPIFY_HAS_MFMA) || defined(HIPIFY_HAS_WMMA)

template <class Format> struct ProductOnUnits {
  __device__ static Registers<float, 4> of(Registers<unsigned, 4> a, Registers<unsigned, 2> b) {
#ifdef HIPIFY_HAS_MFMA
    if (__builtin_expect(__ballot64(true) != ~0ull, false)) return for_one_warp(a, b);
#endif
    return multiply_on_units<Format>(a, b);
  }

  __device__ static Registers<float, 4> of(Registers<unsigned, 2> a, Registers<unsigned, 1> b) {
    return of({{a.at[0], a.at[1], 0, 0}}, Registers<unsigned, 2>{{b.at[0], 0}});
  }

 private:
  __device__ __attribute__((noinline)) static Registers<float, 4> for_one_warp(
      Registers<unsigned, 4> a, Registers<unsigned, 2> b) {
    return multiply_in_lanes<Format, Format, float, 2, 2>(a, b);
  }
};

template <int Depth> struct Product<Half, Half, float, 2, Depth> : ProductOnUnits<Half> {};
template <int Depth> struct Product<BFloat, BFloat, float, 2, Depth> : ProductOnUnits<BFloat> {};

#endif

}  // namespace matrix
}  // namespace hipify

#endif
#endif
