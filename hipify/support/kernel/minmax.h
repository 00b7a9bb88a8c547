// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The overloads of min and max that nvcc declares in every file.
//
// In host code ROCm has only min(int, int), so min(0.5f, 2.5f) would give 0 and a size_t would
// lose its upper half. In device code it lacks the overloads that mix two types.
#ifndef HIPIFY_SUPPORT_MINMAX_H
#define HIPIFY_SUPPORT_MINMAX_H

#include "fallback.h"

#ifdef __HIPCC__

// Being preferred settles the tie with std::min after `using namespace std`.
#define HIPIFY_OVERLOAD(side, name, Result, A, B, expression) \
  HIPIFY_FALLBACK side Result(name)(A a, B b) HIPIFY_PREFERRED { return expression; }

#define HIPIFY_INTEGER_PAIR(side, lesser, greater, Result, A, B)             \
  HIPIFY_OVERLOAD(side, lesser, Result, A, B, (Result)a < (Result)b ? a : b) \
  HIPIFY_OVERLOAD(side, greater, Result, A, B, (Result)a > (Result)b ? a : b)

#define HIPIFY_REAL_PAIR(side, Result, A, B)                     \
  HIPIFY_OVERLOAD(side, min, Result, A, B, __builtin_fmin(a, b)) \
  HIPIFY_OVERLOAD(side, max, Result, A, B, __builtin_fmax(a, b))

#define HIPIFY_UNSIGNED_PAIRS(Type)                                                      \
  HIPIFY_INTEGER_PAIR(__host__, min, max, unsigned Type, unsigned Type, unsigned Type)   \
  HIPIFY_INTEGER_PAIR(__host__ __device__, min, max, unsigned Type, unsigned Type, Type) \
  HIPIFY_INTEGER_PAIR(__host__ __device__, min, max, unsigned Type, Type, unsigned Type)

HIPIFY_INTEGER_PAIR(__host__, min, max, long, long, long)
HIPIFY_INTEGER_PAIR(__host__, min, max, long long, long long, long long)
HIPIFY_UNSIGNED_PAIRS(int)
HIPIFY_UNSIGNED_PAIRS(long)
HIPIFY_UNSIGNED_PAIRS(long long)
HIPIFY_REAL_PAIR(__host__, float, float, float)
HIPIFY_REAL_PAIR(__host__, double, double, double)
HIPIFY_REAL_PAIR(__host__ __device__, double, float, double)
HIPIFY_REAL_PAIR(__host__ __device__, double, double, float)

HIPIFY_INTEGER_PAIR(__host__ __device__, umin, umax, unsigned, unsigned, unsigned)
HIPIFY_INTEGER_PAIR(__host__ __device__, llmin, llmax, long long, long long, long long)
HIPIFY_INTEGER_PAIR(__host__ __device__, ullmin, ullmax, unsigned long long, unsigned long long,
                    unsigned long long)

#undef HIPIFY_UNSIGNED_PAIRS
#undef HIPIFY_REAL_PAIR
#undef HIPIFY_INTEGER_PAIR
#undef HIPIFY_OVERLOAD

#endif
#endif
