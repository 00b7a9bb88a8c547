// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Overloads that keep 16x16x16 fragments of real numbers in AMD's layout. Only wmma.h includes
// this.
#ifndef HIPIFY_SUPPORT_WMMA_NATIVE_H
#define HIPIFY_SUPPORT_WMMA_NATIVE_H

#include "matrix_tiles.h"

#ifdef HIPIFY_HAS_TILES

namespace nvcuda {
namespace wmma {

// In NVIDIA's layout a lane holds half as many.
template <class Use, class Layout>
struct fragment<Use, 16, 16, 16, __hip_bfloat16, Layout> : detail::Operand<__hip_bfloat16> {
  static constexpr int num_elements = 8, num_storage_elements = 8;

  alignas(unsigned) __hip_bfloat16 x[16];
};

namespace detail {

// Integers keep NVIDIA's layout.
template <class T> using IfReal = std::enable_if_t<!std::is_integral<T>::value>;

template <class Use, class T, class Layout = void>
using Tile = fragment<Use, 16, 16, 16, T, Layout>;

template <int Words, class T, class Use, class Layout>
__device__ inline Native<unsigned, Words> words_of(const Tile<Use, T, Layout> &operand) {
  Native<unsigned, Words> words;
  __builtin_memcpy(&words, operand.x, sizeof words);
  return words;
}

__device__ inline size_t tile_offset(int element, unsigned stride, layout_t layout) {
  const size_t row = tile::row(element), column = tile::column();
  return layout == mem_row_major ? row * stride + column : column * stride + row;
}

}  // namespace detail

template <class Use, class T, class Layout, class = detail::IfReal<T>>
__device__ inline void load_matrix_sync(detail::Tile<Use, T, Layout> &loaded, const void *matrix,
                                        unsigned stride) {
  namespace tile = detail::tile;
  constexpr bool is_a = std::is_same<Use, matrix_a>::value;
  constexpr int terms = 2 * (is_a ? tile::a_words : tile::b_words);
  const tile::Run run = is_a ? tile::a_run() : tile::b_run();
  const T *elements = static_cast<const T *>(matrix);
  if (is_a == std::is_same<Layout, row_major>::value) {
    const void *source = __builtin_assume_aligned(elements + run.line * stride + run.start, 16);
    __builtin_memcpy(static_cast<void *>(loaded.x), source, terms * sizeof(T));
  } else {
#pragma unroll
    for (int term = 0; term < terms; ++term)
      loaded.x[term] = elements[(run.start + term) * stride + run.line];
  }
}

template <class T, class = detail::IfReal<T>>
__device__ inline void load_matrix_sync(detail::Tile<accumulator, T> &loaded, const T *matrix,
                                        unsigned stride, layout_t layout) {
#pragma unroll
  for (int index = 0; index < 8; ++index)
    loaded.x[index] = matrix[detail::tile_offset(index, stride, layout)];
}

template <class T, class = detail::IfReal<T>>
__device__ inline void store_matrix_sync(T *matrix, const detail::Tile<accumulator, T> &stored,
                                         unsigned stride, layout_t layout) {
#pragma unroll
  for (int index = 0; index < 8; ++index)
    matrix[detail::tile_offset(index, stride, layout)] = stored.x[index];
}

template <class D, class T, class LayoutA, class LayoutB, class C, class = detail::IfReal<T>>
__device__ inline void mma_sync(detail::Tile<accumulator, D> &d,
                                const detail::Tile<matrix_a, T, LayoutA> &a,
                                const detail::Tile<matrix_b, T, LayoutB> &b,
                                const detail::Tile<accumulator, C> &c, bool = false) {
  namespace tile = detail::tile;
  tile::Sums sums;
#pragma unroll
  for (int index = 0; index < 8; ++index) sums[index] = float(c.x[index]);
  sums = tile::multiply<typename detail::Operand<T>::Format>(
      detail::words_of<tile::a_words>(a), detail::words_of<tile::b_words>(b), sums);
#pragma unroll
  for (int index = 0; index < 8; ++index) d.x[index] = D(float(sums[index]));
}

}  // namespace wmma
}  // namespace nvcuda

#endif
#endif
