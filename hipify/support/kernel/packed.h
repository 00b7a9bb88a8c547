// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Intrinsics on the bytes or 16-bit halves of a word: SIMD video, dot products and DPX.
#ifndef HIPIFY_SUPPORT_PACKED_H
#define HIPIFY_SUPPORT_PACKED_H

#include "char_vectors.h"
#include "fallback.h"

#ifdef __HIPCC__

namespace hipify {
namespace packed {

// Element `index` of a word, widened.
template <class Element> __host__ __device__ inline int element(unsigned word, int index) {
  return static_cast<Element>(word >> (8 * sizeof(Element) * index));
}

template <class Element, class Operation>
__host__ __device__ inline unsigned map(unsigned a, unsigned b, Operation operation) {
  constexpr int bits = 8 * sizeof(Element);
  unsigned result = 0;
  for (int i = 0; i < 32 / bits; ++i) {
    const unsigned value = operation(element<Element>(a, i), element<Element>(b, i));
    result |= (value & ((1u << bits) - 1)) << (bits * i);
  }
  return result;
}

template <class Element> __host__ __device__ inline int saturate(int value) {
  constexpr int range = 1 << (8 * sizeof(Element));
  constexpr int lowest = Element(-1) < 0 ? -range / 2 : 0;
  return value < lowest ? lowest : value >= lowest + range ? lowest + range - 1 : value;
}

__host__ __device__ inline int distance(int a, int b) { return a < b ? b - a : a - b; }

template <class Element>
__host__ __device__ inline unsigned sum_of_distances(unsigned a, unsigned b) {
  unsigned sum = 0;
  for (unsigned i = 0; i < sizeof a / sizeof(Element); ++i) {
    sum += distance(element<Element>(a, i), element<Element>(b, i));
  }
  return sum;
}

// The elements of `a` times the leading bytes of `b`, plus `sum`.
template <class A, class B>
__host__ __device__ inline unsigned dot(unsigned a, unsigned b, unsigned sum) {
#ifdef __HIP_DEVICE_COMPILE__
  [[maybe_unused]] constexpr bool is_signed = A(-1) < 0;
  [[maybe_unused]] constexpr bool are_alike = sizeof(A) == 1 && is_signed == (B(-1) < 0);
#if __has_builtin(__builtin_amdgcn_udot4)
  if (are_alike && !is_signed) return __builtin_amdgcn_udot4(a, b, sum, false);
#endif
#if __has_builtin(__builtin_amdgcn_sdot4)
  if (are_alike && is_signed) return __builtin_amdgcn_sdot4(a, b, sum, false);
#elif __has_builtin(__builtin_amdgcn_sudot4)
  if (are_alike && is_signed) return __builtin_amdgcn_sudot4(true, a, true, b, sum, false);
#endif
#endif
  for (unsigned i = 0; i < sizeof a / sizeof(A); ++i) sum += element<A>(a, i) * element<B>(b, i);
  return sum;
}

template <class Vector> __host__ __device__ inline unsigned word(Vector vector) {
  static_assert(sizeof(Vector) == sizeof(unsigned), "a packed operand has 32 bits");
  unsigned result;
  __builtin_memcpy(&result, &vector, sizeof result);
  return result;
}

// The shapes of the DPX instructions: one 32-bit number, or two of 16 bits.
template <class T> struct Whole {
  using Word = T;
  __host__ __device__ static T sum(T a, T b) { return unsigned(a) + unsigned(b); }
  __host__ __device__ static T lesser(T a, T b) { return a < b ? a : b; }
  __host__ __device__ static T greater(T a, T b) { return a > b ? a : b; }
};

template <class T> struct Halves {
  using Word = unsigned;
  __host__ __device__ static Word sum(Word a, Word b) { return map<T>(a, b, Whole<int>::sum); }
  __host__ __device__ static Word lesser(Word a, Word b) {
    return map<T>(a, b, Whole<int>::lesser);
  }
  __host__ __device__ static Word greater(Word a, Word b) {
    return map<T>(a, b, Whole<int>::greater);
  }
};

using s32 = Whole<int>;
using u32 = Whole<unsigned>;
using s16x2 = Halves<short>;
using u16x2 = Halves<unsigned short>;

}  // namespace packed
}  // namespace hipify

#define HIPIFY_PACKED HIPIFY_FALLBACK __host__ __device__

// Each of these defines NAME4 on bytes and NAME2 on halves. `Element` is the element's type.
#define HIPIFY_BINARY_ON(name, Type, expression)                                        \
  HIPIFY_PACKED unsigned name(unsigned x, unsigned y) {                                 \
    using Element = Type;                                                               \
    return hipify::packed::map<Element>(x, y, [](int a, int b) { return expression; }); \
  }
#define HIPIFY_BINARY(name, sign, expression)      \
  HIPIFY_BINARY_ON(name##4, sign char, expression) \
  HIPIFY_BINARY_ON(name##2, sign short, expression)
#define HIPIFY_FROM_ZERO(name, binary)                                   \
  HIPIFY_PACKED unsigned name##4(unsigned x) { return binary##4(0, x); } \
  HIPIFY_PACKED unsigned name##2(unsigned x) { return binary##2(0, x); }
#define HIPIFY_COMPARISON(name, sign, relation)            \
  HIPIFY_BINARY(__vcmp##name, sign, a relation b ? -1 : 0) \
  HIPIFY_BINARY(__vset##name, sign, a relation b ? 1 : 0)

HIPIFY_BINARY(__vadd, unsigned, a + b)
HIPIFY_BINARY(__vsub, unsigned, a - b)
HIPIFY_BINARY(__vaddss, signed, hipify::packed::saturate<Element>(a + b))
HIPIFY_BINARY(__vaddus, unsigned, hipify::packed::saturate<Element>(a + b))
HIPIFY_BINARY(__vsubss, signed, hipify::packed::saturate<Element>(a - b))
HIPIFY_BINARY(__vsubus, unsigned, hipify::packed::saturate<Element>(a - b))
HIPIFY_BINARY(__vavgs, signed, (a + b + (a + b >= 0)) >> 1)
HIPIFY_BINARY(__vavgu, unsigned, (a + b + 1) >> 1)
HIPIFY_BINARY(__vhaddu, unsigned, (a + b) >> 1)
HIPIFY_BINARY(__vabsdiffs, signed, hipify::packed::distance(a, b))
HIPIFY_BINARY(__vabsdiffu, unsigned, hipify::packed::distance(a, b))
HIPIFY_BINARY(__vmaxs, signed, a > b ? a : b)
HIPIFY_BINARY(__vmaxu, unsigned, a > b ? a : b)
HIPIFY_BINARY(__vmins, signed, a < b ? a : b)
HIPIFY_BINARY(__vminu, unsigned, a < b ? a : b)
HIPIFY_FROM_ZERO(__vneg, __vsub)
HIPIFY_FROM_ZERO(__vnegss, __vsubss)
HIPIFY_FROM_ZERO(__vabs, __vabsdiffs)
HIPIFY_COMPARISON(eq, unsigned, ==)
HIPIFY_COMPARISON(ne, unsigned, !=)
HIPIFY_COMPARISON(ges, signed, >=)
HIPIFY_COMPARISON(geu, unsigned, >=)
HIPIFY_COMPARISON(gts, signed, >)
HIPIFY_COMPARISON(gtu, unsigned, >)
HIPIFY_COMPARISON(les, signed, <=)
HIPIFY_COMPARISON(leu, unsigned, <=)
HIPIFY_COMPARISON(lts, signed, <)
HIPIFY_COMPARISON(ltu, unsigned, <)

HIPIFY_PACKED unsigned __vabsss4(unsigned x) { return __vmaxs4(x, __vnegss4(x)); }
HIPIFY_PACKED unsigned __vabsss2(unsigned x) { return __vmaxs2(x, __vnegss2(x)); }

#define HIPIFY_SUM_OF_DISTANCES(name, Element)              \
  HIPIFY_PACKED unsigned name(unsigned a, unsigned b) {     \
    return hipify::packed::sum_of_distances<Element>(a, b); \
  }

HIPIFY_SUM_OF_DISTANCES(__vsads4, signed char)
HIPIFY_SUM_OF_DISTANCES(__vsadu4, unsigned char)
HIPIFY_SUM_OF_DISTANCES(__vsads2, short)
HIPIFY_SUM_OF_DISTANCES(__vsadu2, unsigned short)

#define HIPIFY_DOT_ON(name, sign, Element, Vector, Bytes, shift)                            \
  HIPIFY_PACKED sign int name(sign int a, sign int b, sign int sum) {                       \
    return hipify::packed::dot<sign Element, sign char>(a, unsigned(b) >> shift, sum);      \
  }                                                                                         \
  HIPIFY_PACKED sign int name(Vector a, Bytes b, sign int sum) {                            \
    return name((sign int)hipify::packed::word(a), (sign int)hipify::packed::word(b), sum); \
  }
#define HIPIFY_DOT(name, Element, Vector, UnsignedVector, shift)    \
  HIPIFY_DOT_ON(name, signed, Element, Vector, hipify_char4, shift) \
  HIPIFY_DOT_ON(name, unsigned, Element, UnsignedVector, uchar4, shift)

HIPIFY_DOT(__dp4a, char, hipify_char4, uchar4, 0)
HIPIFY_DOT(__dp2a_lo, short, short2, ushort2, 0)
HIPIFY_DOT(__dp2a_hi, short, short2, ushort2, 16)

// DPX. `pick` is lesser or greater, and `_relu` raises negative results to zero.
#define HIPIFY_WORD(shape) hipify::packed::shape::Word
#define HIPIFY_TERNARY(name, shape, expression)                                \
  HIPIFY_PACKED HIPIFY_WORD(shape)                                             \
      name(HIPIFY_WORD(shape) a, HIPIFY_WORD(shape) b, HIPIFY_WORD(shape) c) { \
    using Shape = hipify::packed::shape;                                       \
    return expression;                                                         \
  }
#define HIPIFY_DPX(name, pick, shape)                                             \
  HIPIFY_TERNARY(__vi##name##3_##shape, shape, Shape::pick(Shape::pick(a, b), c)) \
  HIPIFY_TERNARY(__viadd##name##_##shape, shape, Shape::pick(Shape::sum(a, b), c))
#define HIPIFY_DPX_RELU(name, pick, shape)                                      \
  HIPIFY_TERNARY(__vi##name##3_##shape##_relu, shape,                           \
                 Shape::greater(__vi##name##3_##shape(a, b, c), 0))             \
  HIPIFY_TERNARY(__viadd##name##_##shape##_relu, shape,                         \
                 Shape::greater(__viadd##name##_##shape(a, b, c), 0))           \
  HIPIFY_PACKED HIPIFY_WORD(shape)                                              \
      __vi##name##_##shape##_relu(HIPIFY_WORD(shape) a, HIPIFY_WORD(shape) b) { \
    return __vi##name##3_##shape##_relu(a, b, b);                               \
  }
// These also say whether the first operand was picked.
#define HIPIFY_DPX_WHICH(name, pick, whole, halves)                                              \
  HIPIFY_PACKED HIPIFY_WORD(whole)                                                               \
      __vib##name##_##whole(HIPIFY_WORD(whole) a, HIPIFY_WORD(whole) b, bool *first) {           \
    *first = hipify::packed::whole::pick(a, b) == a;                                             \
    return *first ? a : b;                                                                       \
  }                                                                                              \
  HIPIFY_PACKED unsigned __vib##name##_##halves(unsigned a, unsigned b, bool *high, bool *low) { \
    const unsigned result = hipify::packed::halves::pick(a, b);                                  \
    *high = (result ^ a) >> 16 == 0;                                                             \
    *low = (result ^ a) << 16 == 0;                                                              \
    return result;                                                                               \
  }
#define HIPIFY_DPX_FAMILY(name, pick)      \
  HIPIFY_DPX(name, pick, s32)              \
  HIPIFY_DPX(name, pick, u32)              \
  HIPIFY_DPX(name, pick, s16x2)            \
  HIPIFY_DPX(name, pick, u16x2)            \
  HIPIFY_DPX_RELU(name, pick, s32)         \
  HIPIFY_DPX_RELU(name, pick, s16x2)       \
  HIPIFY_DPX_WHICH(name, pick, s32, s16x2) \
  HIPIFY_DPX_WHICH(name, pick, u32, u16x2)

HIPIFY_DPX_FAMILY(min, lesser)
HIPIFY_DPX_FAMILY(max, greater)

#undef HIPIFY_DPX_FAMILY
#undef HIPIFY_DPX_WHICH
#undef HIPIFY_DPX_RELU
#undef HIPIFY_DPX
#undef HIPIFY_TERNARY
#undef HIPIFY_WORD
#undef HIPIFY_DOT
#undef HIPIFY_DOT_ON
#undef HIPIFY_SUM_OF_DISTANCES
#undef HIPIFY_COMPARISON
#undef HIPIFY_FROM_ZERO
#undef HIPIFY_BINARY
#undef HIPIFY_BINARY_ON
#undef HIPIFY_PACKED

#endif
#endif
