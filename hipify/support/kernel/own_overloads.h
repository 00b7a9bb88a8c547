// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Lets the program's own operators and functions win over those that only HIP defines.
#ifndef HIPIFY_SUPPORT_OWN_OVERLOADS_H
#define HIPIFY_SUPPORT_OWN_OVERLOADS_H

#include "fallback.h"

#include <type_traits>

// HIP's operators take a scalar of any type as it is, so for `z + 1` they would beat the program's
// operator+(float2, float). These pass every other kind of number on to the program's operator.
#define HIPIFY_OTHER_SCALAR(Scalar)                                                               \
  template <class Other,                                                                          \
            std::enable_if_t<std::is_scalar<Other>::value && !std::is_same<Other, Scalar>::value, \
                             int> = 0>                                                            \
  __host__ __device__ inline decltype(auto)

#define HIPIFY_ANY_SCALAR_RIGHT(symbol, Vector, Scalar)                             \
  HIPIFY_OTHER_SCALAR(Scalar) operator symbol(Vector a, Other b) HIPIFY_PREFERRED { \
    return a symbol static_cast<Scalar>(b);                                         \
  }

#define HIPIFY_ANY_SCALAR_LEFT(symbol, Scalar, Vector)                              \
  HIPIFY_OTHER_SCALAR(Scalar) operator symbol(Other a, Vector b) HIPIFY_PREFERRED { \
    return static_cast<Scalar>(a) symbol b;                                         \
  }

// HIP's operators are more specialised than the program's `template <class T> T operator+(T, T)`,
// and would beat it. This passes one type of vector on to that template.
#define HIPIFY_GENERIC_OPERATOR(symbol, Left, Vector)                                            \
  __host__ __device__ inline decltype(auto) operator symbol(Left a, Vector b) HIPIFY_CORRECTED { \
    return operator symbol<Vector>(a, b);                                                        \
  }

#endif
