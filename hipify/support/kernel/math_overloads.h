// Mathematical functions that CUDA also offers for float arguments, or in host code.
#ifndef HIPIFY_SUPPORT_MATH_OVERLOADS_H
#define HIPIFY_SUPPORT_MATH_OVERLOADS_H

#include "fallback.h"

#ifdef __HIPCC__

#include <cmath>

// Without these a float argument would be widened, and a float pointer rejected.
#define HIPIFY_FOR_FLOAT(name) \
  HIPIFY_FALLBACK __device__ float name(float x) { return name##f(x); }
#define HIPIFY_PAIR_FOR_FLOAT(side, name) \
  HIPIFY_FALLBACK side void name(float x, float *sine, float *cosine) { name##f(x, sine, cosine); }

HIPIFY_FOR_FLOAT(exp10)
HIPIFY_FOR_FLOAT(rsqrt)
HIPIFY_FOR_FLOAT(rcbrt)
HIPIFY_FOR_FLOAT(sinpi)
HIPIFY_FOR_FLOAT(cospi)
HIPIFY_FOR_FLOAT(erfinv)
HIPIFY_FOR_FLOAT(erfcinv)
HIPIFY_FOR_FLOAT(erfcx)
HIPIFY_FOR_FLOAT(normcdf)
HIPIFY_FOR_FLOAT(normcdfinv)
HIPIFY_PAIR_FOR_FLOAT(__host__ __device__, sincos)
HIPIFY_PAIR_FOR_FLOAT(__device__, sincospi)

// An integer argument would otherwise suit the float and the double form equally.
#define HIPIFY_FOR_INTEGER(name)                                                     \
  template <class T, class = decltype(T() % 1)> __device__ inline double name(T x) { \
    return name(static_cast<double>(x));                                             \
  }

HIPIFY_FOR_INTEGER(exp10)
HIPIFY_FOR_INTEGER(rsqrt)
HIPIFY_FOR_INTEGER(rcbrt)
HIPIFY_FOR_INTEGER(sinpi)
HIPIFY_FOR_INTEGER(cospi)

#define HIPIFY_ON_HOST(name, expression)                                \
  HIPIFY_FALLBACK __host__ double name(double x) { return expression; } \
  HIPIFY_FALLBACK __host__ float name##f(float x) { return name(static_cast<double>(x)); }

HIPIFY_ON_HOST(rsqrt, 1 / std::sqrt(x))
HIPIFY_ON_HOST(rcbrt, 1 / std::cbrt(x))
HIPIFY_ON_HOST(normcdf, std::erfc(-x / std::sqrt(2.0)) / 2)

#undef HIPIFY_ON_HOST
#undef HIPIFY_FOR_INTEGER
#undef HIPIFY_PAIR_FOR_FLOAT
#undef HIPIFY_FOR_FLOAT

#endif
#endif
