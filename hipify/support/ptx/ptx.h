// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What all translated PTX needs: registers that hold bits, whatever their C++ type.
#ifndef HIPIFY_SUPPORT_PTX_H
#define HIPIFY_SUPPORT_PTX_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

#include <stdint.h>

#include <type_traits>

namespace hipify {
namespace ptx {

struct BFloat16 {
  unsigned short bits;
};

struct Bits32 {
  unsigned bits;
};

typedef _Float16 Half2 __attribute__((ext_vector_type(2)));

template <class T, unsigned Count> struct alignas(sizeof(T) * Count) Vector {
  T element[Count];
};

// The destination `_`.
struct Unused {};

template <class T>
using Byte = std::conditional_t<std::is_signed<T>::value, signed char, unsigned char>;
template <class T>
using Short = std::conditional_t<std::is_signed<T>::value, short, unsigned short>;

// The low bits of a register as a T. A signed integer fills a wider T with its sign.
template <class T, class Register> __device__ inline T read(Register source) {
  T value;
  const bool negative = std::is_integral<Register>::value && std::is_signed<Register>::value &&
                        reinterpret_cast<const signed char *>(&source)[sizeof source - 1] < 0;
  __builtin_memset(&value, negative ? 0xff : 0, sizeof value);
  __builtin_memcpy(&value, &source, sizeof value < sizeof source ? sizeof value : sizeof source);
  return value;
}

template <class T, class Register> __device__ inline void write(Register &&target, T value) {
  target = read<std::decay_t<Register>>(value);
}

template <class First, class Second, class T>
__device__ inline void write_both(First &&first, Second &&second, T value, bool predicate) {
  write(first, value);
  write(second, predicate);
}

template <class T, class Element, class... Parts> __device__ inline T pack(Parts... parts) {
  return read<T>(Vector<Element, sizeof...(Parts)>{{static_cast<Element>(parts)...}});
}

template <class Element, class... Parts>
__device__ inline Vector<Element, sizeof...(Parts)> list(Parts... parts) {
  return {{static_cast<Element>(parts)...}};
}

template <class Element, class T, class... Registers>
__device__ inline void unpack(T value, Registers &&...targets) {
  const auto parts = read<Vector<Element, sizeof...(Registers)>>(value);
  unsigned next = 0;
  const int in_order[] = {(write(targets, parts.element[next++]), 0)...};
  (void)in_order;
}

// Two numbers of which neither is less, equal or greater are unordered: one is NaN.
struct Comparison {
  bool less, equal, greater;

  __device__ bool eq() const { return equal; }
  __device__ bool ne() const { return less || greater; }
  __device__ bool lt() const { return less; }
  __device__ bool le() const { return less || equal; }
  __device__ bool gt() const { return greater; }
  __device__ bool ge() const { return greater || equal; }
  __device__ bool equ() const { return !ne(); }
  __device__ bool neu() const { return !eq(); }
  __device__ bool ltu() const { return !ge(); }
  __device__ bool leu() const { return !gt(); }
  __device__ bool gtu() const { return !le(); }
  __device__ bool geu() const { return !lt(); }
  __device__ bool num() const { return less || equal || greater; }
  __device__ bool nan() const { return !num(); }
};

template <class T> __device__ inline Comparison compare(T a, T b) { return {a<b, a == b, a> b}; }

template <class T> __device__ inline T select(T a, T b, bool first) { return first ? a : b; }

// The modifier .ftz
template <class T> __device__ inline T flush(T x) {
  return __builtin_fabsf(x) < __FLT_MIN__ ? __builtin_copysignf(0, x) : x;
}

// The modifier .sat
template <class T> __device__ inline T saturate(T x) { return x > 0 ? (x < 1 ? x : T(1)) : T(0); }

// The constant clock runs at 25 MHz on gfx900 to gfx90a, and at 100 MHz on later GPUs.
__device__ inline unsigned long long nanoseconds() {
#if defined(__gfx900__) || defined(__gfx906__) || defined(__gfx908__) || defined(__gfx90a__)
  return wall_clock64() * 40;
#else
  return wall_clock64() * 10;
#endif
}

}  // namespace ptx
}  // namespace hipify

#endif
#endif
