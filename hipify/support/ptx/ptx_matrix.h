// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX's mma, ldmatrix, stmatrix and movmatrix.
#ifndef HIPIFY_SUPPORT_PTX_MATRIX_H
#define HIPIFY_SUPPORT_PTX_MATRIX_H

#include "matrix_product.h"
#include "ptx_memory.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

template <class T> struct FormatOf {
  using type = T;
};
template <> struct FormatOf<_Float16> : FormatOf<matrix::Half> {};
template <> struct FormatOf<BFloat16> : FormatOf<matrix::BFloat> {};
template <> struct FormatOf<Bits32> : FormatOf<matrix::TensorFloat> {};
template <> struct FormatOf<double> : FormatOf<matrix::Double> {};
template <> struct FormatOf<int8_t> : FormatOf<matrix::Integer<8, true>> {};
template <> struct FormatOf<uint8_t> : FormatOf<matrix::Integer<8, false>> {};

// The shape follows from the numbers of registers.
template <class D, class A, class B, class C, class Word, unsigned InA, unsigned Depth,
          unsigned InC>
__device__ inline auto mma(Vector<Word, InA> a, Vector<Word, Depth> b, Vector<Word, InC> c,
                           bool saturates = false) {
  constexpr int halves = InA / Depth;
  using Sum = std::conditional_t<sizeof(C) == 2, float, C>;
  using Product =
      matrix::Product<typename FormatOf<A>::type, typename FormatOf<B>::type, Sum, halves, Depth>;
  const auto sums =
      Product::of(read<matrix::Registers<Word, InA>>(a), read<matrix::Registers<Word, Depth>>(b));
  const auto addends = read<Vector<C, 2 * halves>>(c);
  Vector<D, 2 * halves> d;
#pragma unroll
  for (int index = 0; index < 2 * halves; ++index) {
    if (std::is_integral<D>::value)
      d.element[index] = matrix::add_integers(addends.element[index], sums.at[index], saturates);
    else d.element[index] = addends.element[index] + sums.at[index];
  }
  return d;
}

// Lane `8 * matrix + row` supplies the address of that row.
template <class T> __device__ inline auto *matrix_row(unsigned own_row, int matrix, unsigned row) {
  typedef T __attribute__((may_alias)) Shared;
  return (Shared *)__cvta_shared_to_generic(detail::read_lane(own_row, 8 * matrix + row));
}

template <unsigned Count>
__device__ inline Vector<unsigned, Count> ldmatrix(unsigned own_row, bool transposes = false) {
  const unsigned line = lane_id() / 4, pair = lane_id() % 4;
  Vector<unsigned, Count> words;
#pragma unroll
  for (unsigned matrix = 0; matrix < Count; ++matrix) {
    words.element[matrix] =
        transposes
            ? matrix_row<unsigned short>(own_row, matrix, 2 * pair)[line] |
                  unsigned(matrix_row<unsigned short>(own_row, matrix, 2 * pair + 1)[line]) << 16
            : matrix_row<unsigned>(own_row, matrix, line)[pair];
  }
  return words;
}

__device__ inline unsigned movmatrix(unsigned word) {
  const unsigned line = lane_id() / 4, source = lane_id() % 4 * 8 + line / 2, shift = line % 2 * 16;
  return (detail::read_lane(word, source) >> shift & 0xffff) |
         detail::read_lane(word, source + 4) >> shift << 16;
}

template <unsigned Count>
__device__ inline void stmatrix(unsigned own_row, Vector<unsigned, Count> words,
                                bool transposes = false) {
#pragma unroll
  for (unsigned matrix = 0; matrix < Count; ++matrix) {
    const unsigned word = transposes ? movmatrix(words.element[matrix]) : words.element[matrix];
    matrix_row<unsigned>(own_row, matrix, lane_id() / 4)[lane_id() % 4] = word;
  }
}

}  // namespace ptx
}  // namespace hipify

#endif
#endif
