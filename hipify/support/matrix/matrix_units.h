// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The 16x8x16 product of halves or bfloat16s on AMD's matrix units, from and to NVIDIA's layout.
//
// A sum may take its terms in any order, so only rows and columns have to move between lanes.
// Defining HIPIFY_PORTABLE_MATRICES leaves the units unused.
#ifndef HIPIFY_SUPPORT_MATRIX_UNITS_H
#define HIPIFY_SUPPORT_MATRIX_UNITS_H

#include <initializer_list>
#include <type_traits>

#include "matrix_formats.h"
#include "warp.h"

#ifdef __HIPCC__

#ifndef HIPIFY_PORTABLE_MATRICES
#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
#define HIPIFY_HAS_MFMA
#elif defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
#define HIPIFY_HAS_WMMA
#elif defined(__GFX12__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12)
#define HIPIFY_HAS_GFX12_WMMA
#endif
#endif

namespace hipify {
namespace matrix {

template <class T, int Count> using Native = T __attribute__((ext_vector_type(Count)));

// By value. A conditional between two elements would become a slow variable index.
template <class T> __device__ inline T pick(bool first, T a, T b) { return first ? a : b; }

#if defined(HIPIFY_HAS_MFMA)

__device__ inline Native<float, 4> mfma(Half, Native<unsigned, 2> x, Native<unsigned, 2> y) {
  using Four = Native<_Float16, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16f16(__builtin_bit_cast(Four, x),
                                               __builtin_bit_cast(Four, y), {}, 0, 0, 0);
}

__device__ inline Native<float, 4> mfma(BFloat, Native<unsigned, 2> x, Native<unsigned, 2> y) {
  using Four = Native<short, 4>;
  return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(__builtin_bit_cast(Four, x),
                                                   __builtin_bit_cast(Four, y), {}, 0, 0, 0);
}

// On gfx90a the units flush subnormal halves and bfloat16s.
template <class Format, class... Words>
__device__ inline bool units_would_flush(Words... operands) {
#ifdef __gfx90a__
  using Eight = Native<unsigned short, 8>;
  constexpr unsigned short least_normal = std::is_same<Format, Half>::value ? 0x400 : 0x80;
  Eight least = 0xffff;
  // Zero wraps around, and so does not count.
  for (const Eight numbers : {__builtin_bit_cast(Eight, operands)...})
    least = __builtin_elementwise_min(least, (numbers & 0x7fff) - 1);
  return __ballot64(__builtin_reduce_min(least) < least_normal - 1);
#else
  return false;
#endif
}

template <class Format>
__device__ inline Native<float, 4> exact_mfma(Native<unsigned, 2> x, Native<unsigned, 2> y) {
  if (!units_would_flush<Format>(Native<unsigned, 4>{x[0], x[1], y[0], y[1]}))
    return mfma(Format(), x, y);
  Native<float, 4> sums = {};
#pragma unroll
  for (int term = 0; term < 4; ++term) {
    sums =
        __builtin_amdgcn_mfma_f32_16x16x4f32(Format::element(x[term / 2], term % 2),
                                             Format::element(y[term / 2], term % 2), sums, 0, 0, 0);
  }
  return sums;
}

// One instruction serves both warps of the wavefront: eight rows of each against the eight columns
// of each, of which half is wanted. It uses all 64 lanes, so both warps must be here.
template <class Format>
__device__ inline Registers<float, 4> multiply_on_units(Registers<unsigned, 4> a,
                                                        Registers<unsigned, 2> b) {
  using detail::read_hardware_lane;
  const unsigned lane = __lane_id(), line = lane % 16, quarter = lane / 16;
  // Ordered so that a lane ends with two neighbouring columns of each warp.
  const unsigned column = 8 * (line / 2 % 2) + line / 4 * 2 + line % 2;
  const auto gather = [=](unsigned low, unsigned high, unsigned from) {
    return Native<unsigned, 2>{read_hardware_lane(low, 4 * from + quarter),
                               read_hardware_lane(high, 4 * from + quarter)};
  };
  const Native<unsigned, 2> columns = gather(b.at[0], b.at[1], column);
  Registers<float, 4> sums;
#pragma unroll
  for (int lower = 0; lower < 2; ++lower) {
    const Native<float, 4> both =
        exact_mfma<Format>(columns, gather(a.at[lower], a.at[2 + lower], line));
#pragma unroll
    for (int odd = 0; odd < 2; ++odd)
      sums.at[2 * lower + odd] =
          read_hardware_lane(pick(line < 8, both[odd], both[2 + odd]), lane % 4 * 16 + lane / 4);
  }
  return sums;
}

#elif defined(HIPIFY_HAS_WMMA)

__device__ inline Native<float, 8> wmma(Half, Native<unsigned, 8> x, Native<unsigned, 8> y,
                                        Native<float, 8> sums = {}) {
  using Line = Native<_Float16, 16>;
  return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(__builtin_bit_cast(Line, x),
                                                    __builtin_bit_cast(Line, y), sums);
}

__device__ inline Native<float, 8> wmma(BFloat, Native<unsigned, 8> x, Native<unsigned, 8> y,
                                        Native<float, 8> sums = {}) {
  using Line = Native<short, 16>;
  return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(__builtin_bit_cast(Line, x),
                                                     __builtin_bit_cast(Line, y), sums);
}

// Each lane gathers a whole row and a whole column. A lane can offer only one register at a time,
// so the lower rows take their terms in another order, and meet a second copy of B in that order.
template <class Format>
__device__ inline Registers<float, 4> multiply_on_units(Registers<unsigned, 4> a,
                                                        Registers<unsigned, 2> b) {
  using detail::read_hardware_lane;
  const unsigned lane = __lane_id(), line = lane % 8, is_lower = lane / 8 % 2, is_odd = lane % 2;
  const unsigned column = line % 2 * 4 + line / 2;
  Native<unsigned, 8> rows, columns;
#pragma unroll
  for (unsigned word = 0; word < 8; ++word) {
    const unsigned high = word / 4, source = word % 4 ^ is_lower;
    const unsigned offered = pick(is_odd == word % 2, a.at[2 * high], a.at[2 * high + 1]);
    rows[word] = read_hardware_lane(offered, 4 * line + source);
    columns[word] = read_hardware_lane(b.at[high], 4 * column + source);
  }
  const Native<float, 8> both = wmma(Format(), columns, rows);
  Registers<float, 4> sums;
#pragma unroll
  for (int odd = 0; odd < 2; ++odd) {
    const unsigned holder = lane / 2 % 2 * 16 + lane / 4;
    const float first =
        read_hardware_lane(pick(is_lower, both[6 + odd], both[odd]), holder + 8 * is_odd);
    const float second =
        read_hardware_lane(pick(is_lower, both[4 + odd], both[2 + odd]), holder + 8 * !is_odd);
    sums.at[odd] = is_odd ? second : first;
    sums.at[2 + odd] = is_odd ? first : second;
  }
  return sums;
}

#endif

}  // namespace matrix
}  // namespace hipify

#endif
#endif
