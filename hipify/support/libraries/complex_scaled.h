// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Complex division and magnitude that scale their operands, as cuComplex's do. Valid as C and C++.
//
// HIP's square the operands first, which overflows above 1e19 and underflows below 1e-19 in float.
#ifndef HIPIFY_SUPPORT_COMPLEX_SCALED_H
#define HIPIFY_SUPPORT_COMPLEX_SCALED_H

#include <hip/hip_complex.h>
#include <math.h>

__host__ __device__ static inline float hipifyCabsf(hipFloatComplex z) { return hypotf(z.x, z.y); }
__host__ __device__ static inline double hipifyCabs(hipDoubleComplex z) { return hypot(z.x, z.y); }

__host__ __device__ static inline hipFloatComplex hipifyCdivf(hipFloatComplex p,
                                                              hipFloatComplex q) {
  const float scale = 1 / (fabsf(q.x) + fabsf(q.y));
  return hipCdivf(make_hipFloatComplex(p.x * scale, p.y * scale),
                  make_hipFloatComplex(q.x * scale, q.y * scale));
}

__host__ __device__ static inline hipDoubleComplex hipifyCdiv(hipDoubleComplex p,
                                                              hipDoubleComplex q) {
  const double scale = 1 / (fabs(q.x) + fabs(q.y));
  return hipCdiv(make_hipDoubleComplex(p.x * scale, p.y * scale),
                 make_hipDoubleComplex(q.x * scale, q.y * scale));
}

#endif
