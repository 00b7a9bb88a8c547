// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Batched solves whose pivots or results for each matrix may be null, which hipBLAS refuses. */
#ifndef HIPIFY_SUPPORT_BLAS_SOLVE_H
#define HIPIFY_SUPPORT_BLAS_SOLVE_H

#include "blas.h"
#include "scratch.h"

/* The body of a solve with the parameters `handle` and `count`. If `array` is null, `standIn`
   takes its place, and may use `stream`. */
#define HIPIFY_BLAS_WITH_ARRAY(array, standIn, solve)  \
  hipStream_t stream;                                  \
  hipblasStatus_t status;                              \
  if (array || count <= 0) return solve;               \
  status = hipblasGetStream(handle, &stream);          \
  if (status != HIPBLAS_STATUS_SUCCESS) return status; \
  array = (int *)standIn;                              \
  if (!array) return HIPBLAS_STATUS_ALLOC_FAILED;      \
  status = solve;                                      \
  (void)hipFreeAsync((void *)array, stream);           \
  return status

#define HIPIFY_BLAS_SOLVES(P, T)                                                                 \
  static inline hipblasStatus_t hipifyBlas##P##getrsBatched(                                     \
      hipblasHandle_t handle, hipblasOperation_t op, int n, int sides, const T *const A[],       \
      int lda, const int *pivots, T *const B[], int ldb, int *info, int count) {                 \
    HIPIFY_BLAS_WITH_ARRAY(                                                                      \
        pivots, hipifyIdentityPivots(n > 0 ? n : 1, (size_t)count, sizeof(int), stream),         \
        hipblas##P##getrsBatched(handle, op, n, sides, (T *const *)A, lda, pivots, B, ldb, info, \
                                 count));                                                        \
  }                                                                                              \
  static inline hipblasStatus_t hipifyBlas##P##gelsBatched(                                      \
      hipblasHandle_t handle, hipblasOperation_t op, int m, int n, int sides, T *const A[],      \
      int lda, T *const C[], int ldc, int *info, int *results, int count) {                      \
    HIPIFY_BLAS_WITH_ARRAY(                                                                      \
        results, hipifyScratch((size_t)count * sizeof(int), stream),                             \
        hipblas##P##gelsBatched(handle, op, m, n, sides, A, lda, C, ldc, info, results, count)); \
  }

HIPIFY_BLAS_SOLVES(S, float)
HIPIFY_BLAS_SOLVES(D, double)
HIPIFY_BLAS_SOLVES(C, hipComplex)
HIPIFY_BLAS_SOLVES(Z, hipDoubleComplex)

#undef HIPIFY_BLAS_SOLVES
#undef HIPIFY_BLAS_WITH_ARRAY

#endif
