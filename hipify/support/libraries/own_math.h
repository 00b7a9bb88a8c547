// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Functions of libm for code that runs on either side. Kernels get them in the precision of the
// argument. The host looks them up at run time, since a C program need not link libm.
#ifndef HIPIFY_SUPPORT_OWN_MATH_H
#define HIPIFY_SUPPORT_OWN_MATH_H

#include "loaded_library.h"

#define HIPIFY_MATH_FUNCTIONS(DEFINE) \
  DEFINE(hipifyCos, cos)              \
  DEFINE(hipifyErfc, erfc)            \
  DEFINE(hipifyExp, exp)              \
  DEFINE(hipifyLog, log)              \
  DEFINE(hipifySin, sin)              \
  DEFINE(hipifySqrt, sqrt)

#define HIPIFY_MATH_IN_KERNELS(name, function) \
  "template <class Real> __device__ Real " #name "(Real x) { return " #function "(x); }\n"

#define HIPIFY_MATH_ON_HOST(name, function)                                                    \
  static inline double name(double x) {                                                        \
    typedef double (*Function)(double);                                                        \
    static __thread Function loaded;                                                           \
    if (!loaded) loaded = __extension__(Function) dlsym(hipifyOpenLibrary("m", 6), #function); \
    return loaded(x);                                                                          \
  }

static const char hipifyMathText[] = HIPIFY_MATH_FUNCTIONS(HIPIFY_MATH_IN_KERNELS);
HIPIFY_MATH_FUNCTIONS(HIPIFY_MATH_ON_HOST)
HIPIFY_MATH_ON_HOST(hipifyLogGamma, lgamma)

#endif
