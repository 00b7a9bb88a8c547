// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The number formats of tensor cores. A register holds `count` elements, the first in its low bits.
#ifndef HIPIFY_SUPPORT_MATRIX_FORMATS_H
#define HIPIFY_SUPPORT_MATRIX_FORMATS_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

namespace hipify {
namespace matrix {

struct Half {
  using Word = unsigned;
  static constexpr int count = 2;
  __device__ static float element(Word word, int index) {
    return __builtin_bit_cast(_Float16, static_cast<unsigned short>(word >> 16 * index));
  }
};

struct BFloat {
  using Word = unsigned;
  static constexpr int count = 2;
  __device__ static float element(Word word, int index) {
    return __uint_as_float(word >> 16 * index << 16);
  }
};

struct TensorFloat {
  using Word = unsigned;
  static constexpr int count = 1;
  __device__ static float element(Word word, int) { return __uint_as_float(word & 0xffffe000); }
};

struct Double {
  using Word = double;
  static constexpr int count = 1;
  __device__ static double element(Word word, int) { return word; }
};

template <int Bits, bool IsSigned> struct Integer {
  using Word = unsigned;
  static constexpr int count = 32 / Bits;
  __device__ static int element(Word word, int index) {
    const unsigned top = word << (32 - Bits * (index + 1));
    return IsSigned ? int(top) >> (32 - Bits) : int(top >> (32 - Bits));
  }
};

struct E5M2 {
  using Word = unsigned;
  static constexpr int count = 4;
  __device__ static float element(Word word, int index) {
    return Half::element(word >> 8 * index << 8, 0);
  }
};

struct E4M3 {
  using Word = unsigned;
  static constexpr int count = 4;
  __device__ static float element(Word word, int index) {
    const unsigned sign = word >> 8 * index & 0x80, rest = word >> 8 * index & 0x7f;
    return rest == 0x7f ? __builtin_nanf("") : 256 * Half::element(sign << 8 | rest << 7, 0);
  }
};

// Single bits, of which a product counts those that differ, or those that are set in both.
template <bool CountsDifferences> struct Bit {
  using Word = unsigned;
  static constexpr int count = 32;
};

template <class A, class B> struct Dot {
  template <class Sum> __device__ static Sum add(Sum sum, typename A::Word a, typename B::Word b) {
#pragma unroll
    for (int index = 0; index < A::count; ++index)
      sum += A::element(a, index) * B::element(b, index);
    return sum;
  }
};

template <bool CountsDifferences> struct Dot<Bit<CountsDifferences>, Bit<CountsDifferences>> {
  __device__ static int add(int sum, unsigned a, unsigned b) {
    return sum + __builtin_popcount(CountsDifferences ? a ^ b : a & b);
  }
};

template <class T, int Count> struct Registers {
  T at[Count];
};

__device__ inline int add_integers(int a, int b, bool saturates) {
  return saturates ? __builtin_elementwise_add_sat(a, b) : int(unsigned(a) + unsigned(b));
}

}  // namespace matrix
}  // namespace hipify

#endif
#endif
