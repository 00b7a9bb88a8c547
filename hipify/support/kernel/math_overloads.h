// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Mathematical functions that CUDA also offers for float arguments, or in host code.
#ifndef HIPIFY_SUPPORT_MATH_OVERLOADS_H
#define HIPIFY_SUPPORT_MATH_OVERLOADS_H

#include "fallback.h"
#include "host_math.h"

#ifdef __HIPCC__

// Without the first a float would be widened. An integer would then suit two forms equally.
#define HIPIFY_OVERLOADS(name)                                                                \
  HIPIFY_FALLBACK __host__ __device__ float name(float x) { return name##f(x); }              \
  template <class T, class = decltype(T() % 1)> __host__ __device__ inline double name(T x) { \
    return name(static_cast<double>(x));                                                      \
  }

#define HIPIFY_ALSO_ON_HOST(name)                                                        \
  HIPIFY_FALLBACK __host__ double name(double x) { return hipify::host_math::name(x); }  \
  HIPIFY_FALLBACK __host__ float name##f(float x) { return hipify::host_math::name(x); } \
  HIPIFY_OVERLOADS(name)

HIPIFY_OVERLOADS(exp10)
HIPIFY_ALSO_ON_HOST(rsqrt)
HIPIFY_ALSO_ON_HOST(rcbrt)
HIPIFY_ALSO_ON_HOST(sinpi)
HIPIFY_ALSO_ON_HOST(cospi)
HIPIFY_ALSO_ON_HOST(erfinv)
HIPIFY_ALSO_ON_HOST(erfcinv)
HIPIFY_ALSO_ON_HOST(erfcx)
HIPIFY_ALSO_ON_HOST(normcdf)
HIPIFY_ALSO_ON_HOST(normcdfinv)

#undef HIPIFY_ALSO_ON_HOST
#undef HIPIFY_OVERLOADS

HIPIFY_FALLBACK __host__ void sincospi(double x, double *sine, double *cosine) {
  *sine = hipify::host_math::sinpi(x);
  *cosine = hipify::host_math::cospi(x);
}

HIPIFY_FALLBACK __host__ void sincospif(float x, float *sine, float *cosine) {
  *sine = hipify::host_math::sinpi(x);
  *cosine = hipify::host_math::cospi(x);
}

HIPIFY_FALLBACK __host__ __device__ void sincospi(float x, float *sine, float *cosine) {
  sincospif(x, sine, cosine);
}

HIPIFY_FALLBACK __host__ __device__ void sincos(float x, float *sine, float *cosine) {
  sincosf(x, sine, cosine);
}

#endif
#endif
