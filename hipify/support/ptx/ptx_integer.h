// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX's integer instructions. Sums and products wrap, and shifts take any amount.
#ifndef HIPIFY_SUPPORT_PTX_INTEGER_H
#define HIPIFY_SUPPORT_PTX_INTEGER_H

#include "ptx.h"

#ifdef __HIPCC__

#include <limits>

namespace hipify {
namespace ptx {

using Bits = unsigned long long;

template <class T> constexpr unsigned width = 8 * sizeof(T);

template <class T> using Unsigned = std::make_unsigned_t<T>;

// Arithmetic

#define HIPIFY_BINARY(name, expression) \
  template <class T> __device__ inline T name(T a, T b) { return expression; }

HIPIFY_BINARY(add, Bits(a) + Bits(b))
HIPIFY_BINARY(sub, Bits(a) - Bits(b))
HIPIFY_BINARY(mul_lo, Bits(a) * Bits(b))
HIPIFY_BINARY(div, b != 0 ? a / b : T(-1))
HIPIFY_BINARY(rem, b != 0 ? a % b : T(-1))
HIPIFY_BINARY(lesser, a < b ? a : b)
HIPIFY_BINARY(greater, a > b ? a : b)
HIPIFY_BINARY(bit_and, a &b)
HIPIFY_BINARY(bit_or, a | b)
HIPIFY_BINARY(bit_xor, a ^ b)
#undef HIPIFY_BINARY

template <class T> __device__ inline auto mul_wide(T a, T b) {
  using Wide = std::conditional_t<std::is_signed<T>::value, long long, Bits>;
  return Wide(a) * Wide(b);
}

template <class T> __device__ inline T mul_hi(T a, T b) {
  if (sizeof(T) < 8) return mul_wide(a, b) >> width<T> % 64;
  return std::is_signed<T>::value ? __mul64hi(a, b) : __umul64hi(a, b);
}

template <class T> __device__ inline auto mul24(T a, T b) {
  return mul_wide<T>(T(unsigned(a) << 8) >> 8, T(unsigned(b) << 8) >> 8);
}

template <class T> __device__ inline T mul24_lo(T a, T b) { return mul24(a, b); }

template <class T> __device__ inline T mul24_hi(T a, T b) { return mul24(a, b) >> 16; }

template <class T> __device__ inline T sad(T a, T b, T sum) {
  return add(sum, sub(greater(a, b), lesser(a, b)));
}

template <class T, class Source> __device__ inline T clamp_to(Source x) {
  using Limits = std::numeric_limits<T>;
  if (x < 0) return greater<long long>(x, (Limits::min)());
  return lesser<Bits>(x, (Limits::max)());
}

__device__ inline int add_sat(int a, int b) { return clamp_to<int>(0ll + a + b); }
__device__ inline int sub_sat(int a, int b) { return clamp_to<int>(0ll + a - b); }

// Carry chains. As on NVIDIA's hardware, a subtraction adds the complement, so the flag is set
// when it does not borrow.

// The flag of a chain that runs through several asm statements. A thread has no global storage of
// its own, so the flag lives in shared memory.
__device__ inline bool &carry_flag() {
  __shared__ bool flags[1024];
  return flags[(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x];
}

template <class T> __device__ inline T add_cc(T a, T b, bool carry_in, bool &carry_out) {
  Unsigned<T> sum;
  const bool first = __builtin_add_overflow(Unsigned<T>(a), Unsigned<T>(b), &sum);
  const bool second = __builtin_add_overflow(sum, Unsigned<T>(carry_in), &sum);
  carry_out = first || second;
  return sum;
}

template <class T> __device__ inline T sub_cc(T a, T b, bool carry_in, bool &carry_out) {
  return add_cc<T>(a, ~b, carry_in, carry_out);
}

template <class T> __device__ inline T addc(T a, T b, bool carry) {
  return add<T>(add(a, b), carry);
}

template <class T> __device__ inline T subc(T a, T b, bool carry) { return addc<T>(a, ~b, carry); }

// Bits

template <class T> __device__ inline T shl(T x, unsigned places) {
  return places < width<T> ? Bits(x) << places : 0;
}

template <class T> __device__ inline T shr(T x, unsigned places) {
  return places < width<T> ? x >> places : x < 0 ? -1 : 0;
}

template <class T> __device__ inline unsigned clz(T x) {
  return x == 0 ? width<T> : __builtin_clzll(Unsigned<T>(x)) - (64 - width<T>);
}

// The highest bit that is not a copy of the sign, or all ones.
template <class T> __device__ inline unsigned bfind(T x) {
  return width<T> - 1 - clz<T>(x < 0 ? ~x : x);
}

template <class T> __device__ inline unsigned bfind_shift(T x) {
  return bfind(x) == ~0u ? ~0u : width<T> - 1 - bfind(x);
}

template <class T> __device__ inline T bit_mask(unsigned start, unsigned length) {
  return shl<T>(~shl<T>(~T(0), length), start);
}

template <class T> __device__ inline T bfe(T x, unsigned start, unsigned length) {
  start &= 0xff;
  length &= 0xff;
  if (length == 0) return 0;
  const T mask = bit_mask<T>(0, length), field = shr(x, start) & mask;
  const bool extend = std::is_signed<T>::value && (shr(x, start + length - 1) & 1);
  return extend ? field | ~mask : field;
}

template <class T> __device__ inline T bfi(T field, T into, unsigned start, unsigned length) {
  const T mask = bit_mask<T>(start & 0xff, length & 0xff);
  return (into & ~mask) | (shl(field, start & 0xff) & mask);
}

// Bit n of `table` is the result where the bits of a, b and c spell n.
__device__ inline unsigned lop3(unsigned a, unsigned b, unsigned c, unsigned table) {
  unsigned result = 0;
#pragma unroll
  for (int n = 0; n < 8; ++n) {
    if (table >> n & 1) result |= (n & 4 ? a : ~a) & (n & 2 ? b : ~b) & (n & 1 ? c : ~c);
  }
  return result;
}

// Each digit of `selector` picks a byte. With its top bit set, it spreads that byte's sign.
__device__ inline unsigned prmt(unsigned a, unsigned b, unsigned selector) {
  const Bits bytes = Bits(b) << 32 | a;
  unsigned result = 0;
#pragma unroll
  for (int i = 0; i < 4; ++i, selector >>= 4) {
    const signed char byte = bytes >> 8 * (selector & 7);
    result |= ((selector & 8 ? byte >> 7 : byte) & 0xffu) << 8 * i;
  }
  return result;
}

// A named mode is four selectors, of which the last two bits of the operand pick one.
#define HIPIFY_PERMUTE(mode, selectors)                                            \
  __device__ inline unsigned prmt_##mode(unsigned a, unsigned b, unsigned which) { \
    return prmt(a, b, selectors >> 16 * (which & 3));                              \
  }

HIPIFY_PERMUTE(f4e, 0x6543543243213210ull)
HIPIFY_PERMUTE(b4e, 0x0123701267015670ull)
HIPIFY_PERMUTE(rc8, 0x3333222211110000ull)
HIPIFY_PERMUTE(ecl, 0x3333322232113210ull)
HIPIFY_PERMUTE(ecr, 0x3210221011100000ull)
HIPIFY_PERMUTE(rc16, 0x3232101032321010ull)
#undef HIPIFY_PERMUTE

}  // namespace ptx
}  // namespace hipify

#endif
#endif
