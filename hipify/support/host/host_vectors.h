// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The vector types for a host compiler, in place of ROCm's. They have the layouts that kernels see
// and, like CUDA's, no operators. ROCm's lack their alignment in C, and in C++ they have operators
// that GCC finds ambiguous with a program's own.
#ifndef HIPIFY_SUPPORT_HOST_VECTORS_H
#define HIPIFY_SUPPORT_HOST_VECTORS_H

#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#define HIPIFY_HAS_HOST_VECTORS

// ROCm's other headers count on its vectors to include this.
#include <hip/amd_detail/host_defines.h>

#define HIPIFY_ALIGNED_AS(T, count) __attribute__((aligned(count * sizeof(T))))

#ifdef __cplusplus
#include <hip/hip_version.h>

#include <type_traits>

// rocRAND reads elements by number: through `data` up to ROCm 6, and then through `[]`.
#if HIP_VERSION_MAJOR < 7
#define HIPIFY_ELEMENTS(count, ...) \
  union {                           \
    struct {                        \
      T __VA_ARGS__;                \
    };                              \
    T data[count];                  \
  };
#else
#define HIPIFY_ELEMENTS(count, ...)                                                 \
  T __VA_ARGS__;                                                                    \
  T &operator[](unsigned long index) { return reinterpret_cast<T *>(this)[index]; } \
  const T &operator[](unsigned long index) const {                                  \
    return reinterpret_cast<const T *>(this)[index];                                \
  }
#endif

template <class T, unsigned Size> struct HIP_vector_base;
template <class T> struct HIP_vector_base<T, 1> {
  HIPIFY_ELEMENTS(1, x)
};
template <class T> struct HIPIFY_ALIGNED_AS(T, 2) HIP_vector_base<T, 2> {
  HIPIFY_ELEMENTS(2, x, y)
};
template <class T> struct HIP_vector_base<T, 3> {
  HIPIFY_ELEMENTS(3, x, y, z)
};
template <class T> struct HIPIFY_ALIGNED_AS(T, 4) HIP_vector_base<T, 4> {
  HIPIFY_ELEMENTS(4, x, y, z, w)
};

#undef HIPIFY_ELEMENTS

// The name is ROCm's, so that functions link. So is the base class: without one, a class that
// derives from a struct with a vector in it would not reuse that struct's padding, as kernels do.
template <class T, unsigned Size> struct HIP_vector_type : HIP_vector_base<T, Size> {
#if __cplusplus < 201703L
  HIP_vector_type() = default;
  template <class... Values, typename std::enable_if<(sizeof...(Values) > 1), int>::type = 0>
  constexpr HIP_vector_type(Values... values)
      : HIP_vector_base<T, Size>{static_cast<T>(values)...} {}
  explicit constexpr HIP_vector_type(T first) : HIP_vector_base<T, Size>{first} {}
#endif
};

#define HIPIFY_LIST(Vector) Vector
#define HIPIFY_VECTOR_TYPES(name, T)     \
  typedef HIP_vector_type<T, 1> name##1; \
  typedef HIP_vector_type<T, 2> name##2; \
  typedef HIP_vector_type<T, 3> name##3; \
  typedef HIP_vector_type<T, 4> name##4;
#else
#define HIPIFY_LIST(Vector)
#define HIPIFY_VECTOR_TYPES(name, T)                               \
  typedef struct name##1 { T x; }                                  \
  name##1;                                                         \
  typedef struct HIPIFY_ALIGNED_AS(T, 2) name##2 { T x, y; }       \
  name##2;                                                         \
  typedef struct name##3 { T x, y, z; }                            \
  name##3;                                                         \
  typedef struct HIPIFY_ALIGNED_AS(T, 4) name##4 { T x, y, z, w; } \
  name##4;
#endif

#define HIPIFY_MAKER(Vector, parameters, ...)         \
  static __inline__ Vector make_##Vector parameters { \
    Vector vector = HIPIFY_LIST(Vector){__VA_ARGS__}; \
    return vector;                                    \
  }

#define HIPIFY_VECTORS(name, T)                   \
  HIPIFY_VECTOR_TYPES(name, T)                    \
  HIPIFY_MAKER(name##1, (T x), x)                 \
  HIPIFY_MAKER(name##2, (T x, T y), x, y)         \
  HIPIFY_MAKER(name##3, (T x, T y, T z), x, y, z) \
  HIPIFY_MAKER(name##4, (T x, T y, T z, T w), x, y, z, w)

HIPIFY_VECTORS(char, char)
HIPIFY_VECTORS(uchar, unsigned char)
HIPIFY_VECTORS(short, short)
HIPIFY_VECTORS(ushort, unsigned short)
HIPIFY_VECTORS(int, int)
HIPIFY_VECTORS(uint, unsigned int)
HIPIFY_VECTORS(long, long)
HIPIFY_VECTORS(ulong, unsigned long)
HIPIFY_VECTORS(longlong, long long)
HIPIFY_VECTORS(ulonglong, unsigned long long)
HIPIFY_VECTORS(float, float)
HIPIFY_VECTORS(double, double)

#undef HIPIFY_VECTORS
#undef HIPIFY_LIST
#undef HIPIFY_MAKER
#undef HIPIFY_VECTOR_TYPES
#undef HIPIFY_ALIGNED_AS

#elif !defined(__cplusplus)
#error "Include this before ROCm's headers: in C, their vectors are not aligned as in kernels"
#endif

#endif
