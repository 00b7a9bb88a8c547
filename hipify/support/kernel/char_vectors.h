// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's vectors of bytes, whose elements are `signed char` where HIP's are `char`. Overloads and
// traits tell the two apart. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_CHAR_VECTORS_H
#define HIPIFY_SUPPORT_CHAR_VECTORS_H

#include <hip/hip_runtime.h>

#ifdef __cplusplus
#define HIPIFY_CHAR_TYPE(size, ...) typedef HIP_vector_type<signed char, size> hipify_char##size;
#define HIPIFY_CHAR_LIST(size) hipify_char##size
#else
#define HIPIFY_CHAR_TYPE(size, ...)                                                 \
  typedef struct __attribute__((aligned(size == 3 ? 1 : size))) hipify_char##size { \
    signed char __VA_ARGS__;                                                        \
  } hipify_char##size;
#define HIPIFY_CHAR_LIST(size)
#endif

#define HIPIFY_CHAR_VECTOR(size, parameters, ...)                                         \
  HIPIFY_CHAR_TYPE(size, __VA_ARGS__)                                                     \
  __host__ __device__ static inline hipify_char##size hipify_make_char##size parameters { \
    const hipify_char##size vector = HIPIFY_CHAR_LIST(size){__VA_ARGS__};                 \
    return vector;                                                                        \
  }

HIPIFY_CHAR_VECTOR(1, (signed char x), x)
HIPIFY_CHAR_VECTOR(2, (signed char x, signed char y), x, y)
HIPIFY_CHAR_VECTOR(3, (signed char x, signed char y, signed char z), x, y, z)
HIPIFY_CHAR_VECTOR(4, (signed char x, signed char y, signed char z, signed char w), x, y, z, w)

#ifdef __cplusplus
#define HIPIFY_CHAR_CHANNELS(size)                                                    \
  template <> inline hipChannelFormatDesc hipCreateChannelDesc<hipify_char##size>() { \
    return hipCreateChannelDesc<char##size>();                                        \
  }

extern "C++" {  // A header for C may include this within `extern "C"`.
HIPIFY_CHAR_CHANNELS(1)
HIPIFY_CHAR_CHANNELS(2)
HIPIFY_CHAR_CHANNELS(4)

#ifdef __HIPCC__
__device__ inline hipify_char2 __ldg(const hipify_char2 *address) { return *address; }
__device__ inline hipify_char4 __ldg(const hipify_char4 *address) { return *address; }
#endif
}
#undef HIPIFY_CHAR_CHANNELS
#endif

#undef HIPIFY_CHAR_VECTOR
#undef HIPIFY_CHAR_LIST
#undef HIPIFY_CHAR_TYPE

#endif
