// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A warp's 16x16x16 product of halves or bfloat16s, in the registers where AMD's matrix units have
// it, so that nothing moves between lanes. A lane holds eight rows of one column of the result, and
// a run of terms of one row of A and of one column of B.
#ifndef HIPIFY_SUPPORT_MATRIX_TILES_H
#define HIPIFY_SUPPORT_MATRIX_TILES_H

#include "matrix_units.h"

#if defined(HIPIFY_HAS_MFMA) || defined(HIPIFY_HAS_WMMA) || defined(HIPIFY_HAS_GFX12_WMMA)
#define HIPIFY_HAS_TILES

namespace hipify {
namespace matrix {
namespace tile {

using Sums = Native<float, 8>;

// The row of A or the column of B, and the first term of it that the lane holds.
struct Run {
  unsigned line, start;
};

__device__ inline unsigned column() { return lane_id() % 16; }

// The compiler runs a short branch that no lane takes, with all lanes masked, and the units need
// not heed that mask. It does jump over a branch that holds assembly.
__device__ inline void keep_branch() { asm volatile(""); }

#if defined(HIPIFY_HAS_MFMA)

// The large instructions spread a result over all 64 lanes, where half belong to another warp. The
// 4x4x4 one does not: it serves each 16 lanes by themselves, with four rows that four of them hold.
constexpr int a_words = 4, b_words = 8;

__device__ inline unsigned row(int element) { return lane_id() / 16 * 8 + element; }
__device__ inline Run a_run() { return {row(lane_id() % 8), lane_id() & 8}; }
__device__ inline Run b_run() { return {column(), 0}; }

template <int Holders>
__device__ inline Native<float, 4> mfma(Half, Native<unsigned, 2> a, Native<unsigned, 2> b,
                                        Native<float, 4> sums) {
  using Four = Native<_Float16, 4>;
  return __builtin_amdgcn_mfma_f32_4x4x4f16(__builtin_bit_cast(Four, a),
                                            __builtin_bit_cast(Four, b), sums, 2, Holders, 0);
}

template <int Holders>
__device__ inline Native<float, 4> mfma(BFloat, Native<unsigned, 2> a, Native<unsigned, 2> b,
                                        Native<float, 4> sums) {
  using Four = Native<short, 4>;
  return __builtin_amdgcn_mfma_f32_4x4x4bf16_1k(__builtin_bit_cast(Four, a),
                                                __builtin_bit_cast(Four, b), sums, 2, Holders, 0);
}

template <class Format, int Quad>
__device__ inline Native<float, 4> four_rows(Native<unsigned, 4> a, Native<unsigned, 8> b,
                                             Native<float, 4> sums) {
  sums = mfma<Quad>(Format(), a.lo, b.lo.lo, sums);
  sums = mfma<Quad>(Format(), a.hi, b.lo.hi, sums);
  sums = mfma<Quad + 2>(Format(), a.lo, b.hi.lo, sums);
  return mfma<Quad + 2>(Format(), a.hi, b.hi.hi, sums);
}

template <class Format>
__device__ __attribute__((noinline)) Sums multiply_by_shuffles(Native<unsigned, 4> a,
                                                               Native<unsigned, 8> b, Sums sums) {
#pragma unroll
  for (int word = 0; word < b_words; ++word) {
#pragma unroll
    for (int element = 0; element < 8; ++element) {
      const unsigned holder = (lane_id() & 16) + word / a_words * 8 + element;
      const unsigned from_row = detail::read_lane(unsigned(a[word % a_words]), holder);
      sums[element] = Dot<Format, Format>::add(float(sums[element]), from_row, b[word]);
    }
  }
  return sums;
}

template <class Format>
__device__ inline Sums multiply(Native<unsigned, 4> a, Native<unsigned, 8> b, Sums sums) {
  // The units also write the registers of lanes that are not here.
  const bool is_alone = __ballot64(true) != ~0ull;
  if (__builtin_expect(is_alone || units_would_flush<Format>(a, b.lo, b.hi), false))
    return multiply_by_shuffles<Format>(a, b, sums);
  sums.lo = four_rows<Format, 0>(a, b, sums.lo);
  sums.hi = four_rows<Format, 1>(a, b, sums.hi);
  return sums;
}

#elif defined(HIPIFY_HAS_WMMA)

constexpr int a_words = 8, b_words = 8;

__device__ inline unsigned row(int element) { return 2 * element + lane_id() / 16; }
__device__ inline Run a_run() { return {column(), 0}; }
__device__ inline Run b_run() { return a_run(); }

template <class Format>
__device__ inline Sums multiply(Native<unsigned, 8> a, Native<unsigned, 8> b, Sums sums) {
  keep_branch();
  return wmma(Format(), a, b, sums);
}

#else

constexpr int a_words = 4, b_words = 4;

__device__ inline unsigned row(int element) { return lane_id() / 16 * 8 + element; }
__device__ inline Run a_run() { return {column(), row(0)}; }
__device__ inline Run b_run() { return a_run(); }

__device__ inline Sums wmma(Half, Native<unsigned, 4> a, Native<unsigned, 4> b, Sums sums) {
  using Eight = Native<_Float16, 8>;
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(__builtin_bit_cast(Eight, a),
                                                          __builtin_bit_cast(Eight, b), sums);
}

__device__ inline Sums wmma(BFloat, Native<unsigned, 4> a, Native<unsigned, 4> b, Sums sums) {
  using Eight = Native<short, 8>;
  return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(__builtin_bit_cast(Eight, a),
                                                           __builtin_bit_cast(Eight, b), sums);
}

template <class Format>
__device__ inline Sums multiply(Native<unsigned, 4> a, Native<unsigned, 4> b, Sums sums) {
  keep_branch();
  return wmma(Format(), a, b, sums);
}

#endif

}  // namespace tile
}  // namespace matrix
}  // namespace hipify

#endif
#endif
