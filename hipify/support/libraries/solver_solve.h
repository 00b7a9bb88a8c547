// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Solves from an LU or a Cholesky factorisation, with cuSOLVER's arguments. */
#ifndef HIPIFY_SUPPORT_SOLVER_SOLVE_H
#define HIPIFY_SUPPORT_SOLVER_SOLVE_H

#include "scratch.h"
#include "solver.h"

/* The body of a solve with the parameters `handle`, `n` and `pivots`. A factorisation without
   pivoting has no pivots, and hipSOLVER insists on some. */
#define HIPIFY_SOLVER_WITH_PIVOTS(Pivot, solve)                                \
  hipStream_t stream;                                                          \
  hipsolverStatus_t status;                                                    \
  if (pivots || n <= 0) return solve;                                          \
  status = hipsolverDnGetStream(handle, &stream);                              \
  if (status != HIPSOLVER_STATUS_SUCCESS) return status;                       \
  pivots = (Pivot *)hipifyIdentityPivots((size_t)n, 1, sizeof(Pivot), stream); \
  if (!pivots) return HIPSOLVER_STATUS_ALLOC_FAILED;                           \
  status = solve;                                                              \
  (void)hipFreeAsync((void *)pivots, stream);                                  \
  return status

/* potrsBatched has one `info` in cuSOLVER, and one for each matrix in hipSOLVER. */
#define HIPIFY_SOLVER_SOLVES(P, T)                                                                 \
  static inline hipsolverStatus_t hipifySolverDn##P##getrs(                                        \
      hipsolverHandle_t handle, hipblasOperation_t op, int n, int sides, const T *A, int lda,      \
      const int *pivots, T *B, int ldb, int *info) {                                               \
    HIPIFY_SOLVER_WITH_PIVOTS(                                                                     \
        int, hipsolverDn##P##getrs(handle, op, n, sides, A, lda, pivots, B, ldb, info));           \
  }                                                                                                \
  static inline hipsolverStatus_t hipifySolverDn##P##potrsBatched(                                 \
      hipsolverHandle_t handle, hipblasFillMode_t fill, int n, int sides, T *A[], int lda, T *B[], \
      int ldb, int *info, int count) {                                                             \
    hipStream_t stream;                                                                            \
    int *infos;                                                                                    \
    hipsolverStatus_t status = hipsolverDnGetStream(handle, &stream);                              \
    if (status != HIPSOLVER_STATUS_SUCCESS) return status;                                         \
    if (!info || count < 0) return HIPSOLVER_STATUS_INVALID_VALUE;                                 \
    if (hipMemsetAsync(info, 0, sizeof *info, stream)) return HIPSOLVER_STATUS_INVALID_VALUE;      \
    infos = (int *)hipifyScratch(((size_t)count + 1) * sizeof *infos, stream);                     \
    if (!infos) return HIPSOLVER_STATUS_ALLOC_FAILED;                                              \
    status = hipsolverDn##P##potrsBatched(handle, fill, n, sides, A, lda, B, ldb, infos, count);   \
    (void)hipFreeAsync(infos, stream);                                                             \
    return status;                                                                                 \
  }

HIPIFY_SOLVER_SOLVES(S, float)
HIPIFY_SOLVER_SOLVES(D, double)
HIPIFY_SOLVER_SOLVES(C, hipComplex)
HIPIFY_SOLVER_SOLVES(Z, hipDoubleComplex)

static inline hipsolverStatus_t hipifySolverDnXgetrs(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipblasOperation_t op, int64_t n,
    int64_t sides, hipDataType typeA, const void *A, int64_t lda, const int64_t *pivots,
    hipDataType typeB, void *B, int64_t ldb, int *info) {
  HIPIFY_SOLVER_WITH_PIVOTS(int64_t, hipsolverDnXgetrs(handle, params, op, n, sides, typeA, A, lda,
                                                       pivots, typeB, B, ldb, info));
}

/* hipSOLVER has one algorithm, and refuses the choice. */
static inline hipsolverStatus_t hipifySolverDnSetAdvOptions(hipsolverDnParams_t params,
                                                            hipsolverDnFunction_t function,
                                                            hipsolverAlgMode_t algorithm) {
  (void)function, (void)algorithm;
  return params ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}

#undef HIPIFY_SOLVER_SOLVES
#undef HIPIFY_SOLVER_WITH_PIVOTS

#endif
