// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's warp matrix functions. A fragment's elements lie in the lanes where Ampere has them, since
// some kernels count on that although NVIDIA does not promise it. A file that does not count on it
// defines HIPIFY_NATIVE_FRAGMENTS first, and its 16x16x16 products then use AMD's faster layout.
#ifndef HIPIFY_SUPPORT_WMMA_H
#define HIPIFY_SUPPORT_WMMA_H

#include "matrix_product.h"

#ifdef __HIPCC__

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;

enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {

namespace precision {
struct u4;
struct s4;
struct b1;
}  // namespace precision

enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };

}  // namespace experimental

namespace detail {

using namespace hipify::matrix;

template <class Number, class Element, class Stored = Element> struct Traits {
  using Format = Number;
  using element_type = Element;
  using storage_element_type = Stored;
  static constexpr int per_stored = Format::count * sizeof(Stored) / sizeof(typename Format::Word);
};

template <class T> struct Operand;
template <> struct Operand<__half> : Traits<Half, __half> {};
template <> struct Operand<__hip_bfloat16> : Traits<BFloat, __hip_bfloat16> {};
template <> struct Operand<precision::tf32> : Traits<TensorFloat, float> {};
template <> struct Operand<double> : Traits<Double, double> {};
template <> struct Operand<signed char> : Traits<Integer<8, true>, signed char> {};
template <> struct Operand<unsigned char> : Traits<Integer<8, false>, unsigned char> {};
template <> struct Operand<experimental::precision::s4> : Traits<Integer<4, true>, int> {};
template <> struct Operand<experimental::precision::u4> : Traits<Integer<4, false>, unsigned> {};
template <> struct Operand<experimental::precision::b1> : Traits<Bit<true>, unsigned> {};

// Formats of less than a byte pack several elements into each stored one.
template <class T> __device__ inline T repeated(const void *, T value) { return value; }
__device__ inline int repeated(experimental::precision::s4 *, int value) {
  return (value & 15) * 0x11111111u;
}
__device__ inline unsigned repeated(experimental::precision::u4 *, unsigned value) {
  return (value & 15) * 0x11111111u;
}
__device__ inline unsigned repeated(experimental::precision::b1 *, unsigned value) {
  return -(value & 1);
}

// The longer side of the result is "wide": its lines come in the pairs of eights that mma.sync
// takes.
template <int M, int N> struct Shape {
  static constexpr bool is_transposed = M < N;
  static constexpr int halves = M * N > 64 ? 2 : 1;
  static constexpr int narrow_tiles = (is_transposed ? M : N) / 8;
  static constexpr int tiles = M * N / 64 / halves;

  __device__ static size_t offset(int element, unsigned stride, layout_t layout) {
    const int tile = element / (2 * halves);
    const size_t wide =
        8 * (tile / narrow_tiles * halves + element / 2 % halves) + hipify::lane_id() / 4;
    const size_t narrow = 8 * (tile % narrow_tiles) + hipify::lane_id() % 4 * 2 + element % 2;
    return is_transposed == (layout == mem_col_major) ? wide * stride + narrow
                                                      : narrow * stride + wide;
  }
};

}  // namespace detail

template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment : detail::Operand<T> {
  using Base = detail::Operand<T>;
  using Word = typename Base::Format::Word;

  static constexpr bool is_a = std::is_same<Use, matrix_a>::value;
  static constexpr int halves =
      is_a != detail::Shape<M, N>::is_transposed ? detail::Shape<M, N>::halves : 1;
  static constexpr int depth = K / 4 / Base::Format::count;
  static constexpr int words = (is_a ? M : N) / 8 * depth;
  // A fragment of halves repeats its elements until it has 16.
  static constexpr int num_elements =
      std::is_same<T, __half>::value ? 16 : words * Base::Format::count;
  static constexpr int num_storage_elements = num_elements / Base::per_stored;

  alignas(Word) typename Base::storage_element_type x[num_storage_elements];

  __device__ detail::Registers<Word, halves * depth> tile(int index) const {
    detail::Registers<Word, halves * depth> registers;
    __builtin_memcpy(&registers, reinterpret_cast<const char *>(x) + index * sizeof registers,
                     sizeof registers);
    return registers;
  }
};

template <int M, int N, int K, class T> struct fragment<accumulator, M, N, K, T, void> {
  using element_type = T;
  using storage_element_type = T;
  static constexpr int num_elements = M * N / 32, num_storage_elements = num_elements;

  T x[num_elements];
};

template <class Use, int M, int N, int K, class T, class Layout>
__device__ inline void fill_fragment(
    fragment<Use, M, N, K, T, Layout> &filled,
    const typename fragment<Use, M, N, K, T, Layout>::element_type &value) {
#pragma unroll
  for (auto &element : filled.x) element = detail::repeated(static_cast<T *>(nullptr), value);
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ inline void load_matrix_sync(fragment<Use, M, N, K, T, Layout> &loaded,
                                        const void *matrix, unsigned stride) {
  using Fragment = fragment<Use, M, N, K, T, Layout>;
  using Stored = typename Fragment::storage_element_type;
  constexpr int per_word = Fragment::Format::count / Fragment::per_stored;
  constexpr bool lines_are_contiguous = Fragment::is_a == std::is_same<Layout, row_major>::value;
  const Stored *elements = static_cast<const Stored *>(__builtin_assume_aligned(matrix, 16));
  __builtin_assume(stride * sizeof(Stored) % 16 == 0);
  stride /= Fragment::per_stored;
#pragma unroll
  for (int index = 0; index < Fragment::num_storage_elements / per_word; ++index) {
    constexpr int halves = Fragment::halves, depth = Fragment::depth;
    const int word = index % Fragment::words;
    const unsigned line =
        8 * (word / (halves * depth) * halves + word % halves) + hipify::lane_id() / 4;
    const unsigned k = per_word * (word / halves % depth * 4 + hipify::lane_id() % 4);
    if (lines_are_contiguous) {
      const void *source =
          __builtin_assume_aligned(elements + line * stride + k, sizeof(Stored) * per_word);
      __builtin_memcpy(static_cast<void *>(loaded.x + index * per_word), source,
                       sizeof(Stored) * per_word);
    } else {
#pragma unroll
      for (int part = 0; part < per_word; ++part)
        loaded.x[index * per_word + part] = elements[(k + part) * stride + line];
    }
  }
}

template <int M, int N, int K, class T>
__device__ inline void load_matrix_sync(fragment<accumulator, M, N, K, T> &loaded, const T *matrix,
                                        unsigned stride, layout_t layout) {
#pragma unroll
  for (int index = 0; index < M * N / 32; ++index)
    loaded.x[index] = matrix[detail::Shape<M, N>::offset(index, stride, layout)];
}

template <int M, int N, int K, class T>
__device__ inline void store_matrix_sync(T *matrix, const fragment<accumulator, M, N, K, T> &stored,
                                         unsigned stride, layout_t layout) {
#pragma unroll
  for (int index = 0; index < M * N / 32; ++index)
    matrix[detail::Shape<M, N>::offset(index, stride, layout)] = stored.x[index];
}

namespace detail {

__device__ inline int accumulate(int c, int sum, bool saturates) {
  return add_integers(c, sum, saturates);
}
__device__ inline double accumulate(double c, double sum, bool) { return c + sum; }
__device__ inline float accumulate(float c, float sum, bool) { return c + sum; }

template <class A, class B>
__device__ inline const A &wide_one(std::false_type, const A &a, const B &) {
  return a;
}
template <class A, class B>
__device__ inline const B &wide_one(std::true_type, const A &, const B &b) {
  return b;
}

template <class Format, int M, int N, int K, class D, class A, class B, class C>
__device__ inline void multiply(fragment<accumulator, M, N, K, D> &d, const A &a, const B &b,
                                const fragment<accumulator, M, N, K, C> &c, bool saturates) {
  using Tiles = Shape<M, N>;
  using Sum = std::conditional_t<std::is_arithmetic<C>::value, C, float>;
  const std::integral_constant<bool, Tiles::is_transposed> is_transposed;
#pragma unroll
  for (int tile = 0; tile < Tiles::tiles; ++tile) {
    const auto sums = Product<Format, Format, Sum, Tiles::halves, A::depth>::of(
        wide_one(is_transposed, a, b).tile(tile / Tiles::narrow_tiles),
        wide_one(is_transposed, b, a).tile(tile % Tiles::narrow_tiles));
#pragma unroll
    for (int index = 0; index < 2 * Tiles::halves; ++index) {
      const int element = 2 * Tiles::halves * tile + index;
      d.x[element] = D(accumulate(Sum(c.x[element]), sums.at[index], saturates));
    }
  }
}

}  // namespace detail

template <int M, int N, int K, class D, class T, class LayoutA, class LayoutB, class C>
__device__ inline void mma_sync(fragment<accumulator, M, N, K, D> &d,
                                const fragment<matrix_a, M, N, K, T, LayoutA> &a,
                                const fragment<matrix_b, M, N, K, T, LayoutB> &b,
                                const fragment<accumulator, M, N, K, C> &c,
                                bool saturates = false) {
  detail::multiply<typename detail::Operand<T>::Format>(d, a, b, c, saturates);
}

template <class Sums, class A, class B>
__device__ inline void bmma_sync(
    Sums &d, const A &a, const B &b, const Sums &c,
    experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  if (operation == experimental::bmmaBitOpXOR)
    detail::multiply<detail::Bit<true>>(d, a, b, c, false);
  else detail::multiply<detail::Bit<false>>(d, a, b, c, false);
}

// To the nearest, with ties away from zero.
__device__ inline float __float_to_tf32(float value) {
  const unsigned bits = __float_as_uint(value);
  return __builtin_isfinite(value) ? __uint_as_float((bits + 0x1000) & 0xffffe000) : value;
}

}  // namespace wmma
}  // namespace nvcuda

#ifdef HIPIFY_NATIVE_FRAGMENTS
#include "wmma_native.h"
#endif

#endif
#endif
