// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* cuSOLVER's solvers with iterative refinement. hipSOLVER solves in full precision at once, which
   counts here as a refinement that converged in one step: A and B stay as they were. Workspace
   comes from the stream's pool. */
#ifndef HIPIFY_SUPPORT_SOLVER_REFINEMENT_H
#define HIPIFY_SUPPORT_SOLVER_REFINEMENT_H

#include "own_job.h"
#include "solver_types.h"

/* With a null `pivots`, the least squares solver. */
static inline hipsolverStatus_t hipifySolverSolveCopy(hipifyJob *job, hipsolverHandle_t handle,
                                                      hipDataType type, int m, int n, int sides,
                                                      const void *A, int lda, int *pivots,
                                                      const void *B, int ldb, void *X, int ldx,
                                                      int *iterations, int *info) {
  const int rows = m > n ? m : n;
  hipsolverStatus_t status;
  size_t bytes = 0;
  void *work, *a, *b;

  if (n < 0 || m < n || sides < 0 || lda < m || ldb < m || ldx < n || !iterations)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  a = hipifyJobScratch(job, (int)type, (hipifyIndex)rows * n).data;
  b = hipifyJobScratch(job, (int)type, (hipifyIndex)rows * sides).data;
  hipifyCopyColumns(job, (int)type, m, n, a, rows, A, lda);
  hipifyCopyColumns(job, (int)type, m, sides, b, rows, B, ldb);
#define HIPIFY_SOLVER_FOR_PAIR(CALL)                     \
  (type == HIP_R_32F   ? CALL(hipsolverDnSS, float)      \
   : type == HIP_R_64F ? CALL(hipsolverDnDD, double)     \
   : type == HIP_C_32F ? CALL(hipsolverDnCC, hipComplex) \
                       : CALL(hipsolverDnZZ, hipDoubleComplex))
#define HIPIFY_SOLVER_CALL(PREFIX, T)                                                             \
  (pivots ? PREFIX##gesv_bufferSize(handle, n, sides, (T *)a, rows, pivots, (T *)b, rows, (T *)X, \
                                    ldx, NULL, &bytes)                                            \
          : PREFIX##gels_bufferSize(handle, m, n, sides, (T *)a, rows, (T *)b, rows, (T *)X, ldx, \
                                    NULL, &bytes))
  status = HIPIFY_SOLVER_FOR_PAIR(HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
  work = hipifyJobScratch(job, HIPIFY_UINT8, (hipifyIndex)bytes).data;
#define HIPIFY_SOLVER_CALL(PREFIX, T)                                                             \
  (pivots ? PREFIX##gesv(handle, n, sides, (T *)a, rows, pivots, (T *)b, rows, (T *)X, ldx, work, \
                         bytes, iterations, info)                                                 \
          : PREFIX##gels(handle, m, n, sides, (T *)a, rows, (T *)b, rows, (T *)X, ldx, work,      \
                         bytes, iterations, info))
  if (status == HIPSOLVER_STATUS_SUCCESS && !job->error)
    status = HIPIFY_SOLVER_FOR_PAIR(HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
#undef HIPIFY_SOLVER_FOR_PAIR
  *iterations = 1;
  return status;
}

static inline hipsolverStatus_t hipifySolverRefine(hipsolverHandle_t handle, hipDataType type,
                                                   int isLeastSquares, int m, int n, int sides,
                                                   const void *A, int lda, int *pivots,
                                                   const void *B, int ldb, void *X, int ldx,
                                                   int *iterations, int *info) {
  hipifyJob job = hipifyBeginJob(NULL, HIPIFY_FLOAT);
  hipsolverStatus_t status = hipsolverDnGetStream(handle, &job.stream);

  if (status != HIPSOLVER_STATUS_SUCCESS) return status;
  if (!isLeastSquares && !pivots && n >= 0)
    pivots = (int *)hipifyJobScratch(&job, HIPIFY_INT32, n).data;
  status = hipifySolverSolveCopy(&job, handle, type, m, n, sides, A, lda, pivots, B, ldb, X, ldx,
                                 iterations, info);
  return hipifyEndJob(&job) ? HIPSOLVER_STATUS_EXECUTION_FAILED : status;
}

static inline hipsolverStatus_t hipifySolverRefinementBytes(size_t *bytes) {
  size_t hostBytes;
  return hipifySolverNoWorkspace(bytes, &hostBytes);
}

/* Each serves every lower precision. */
#define HIPIFY_SOLVER_REFINEMENTS(P, T, TYPE)                                                      \
  static inline hipsolverStatus_t hipifySolverDn##P##gesv(                                         \
      hipsolverHandle_t handle, int n, int sides, T *A, int lda, int *pivots, T *B, int ldb, T *X, \
      int ldx, void *work, size_t workBytes, int *iterations, int *info) {                         \
    (void)work, (void)workBytes;                                                                   \
    return hipifySolverRefine(handle, TYPE, 0, n, n, sides, A, lda, pivots, B, ldb, X, ldx,        \
                              iterations, info);                                                   \
  }                                                                                                \
  static inline hipsolverStatus_t hipifySolverDn##P##gels(                                         \
      hipsolverHandle_t handle, int m, int n, int sides, T *A, int lda, T *B, int ldb, T *X,       \
      int ldx, void *work, size_t workBytes, int *iterations, int *info) {                         \
    (void)work, (void)workBytes;                                                                   \
    return hipifySolverRefine(handle, TYPE, 1, m, n, sides, A, lda, NULL, B, ldb, X, ldx,          \
                              iterations, info);                                                   \
  }                                                                                                \
  static inline hipsolverStatus_t hipifySolverDn##P##gesv_bufferSize(                              \
      hipsolverHandle_t handle, int n, int sides, T *A, int lda, int *pivots, T *B, int ldb, T *X, \
      int ldx, void *work, size_t *bytes) {                                                        \
    (void)handle, (void)n, (void)sides, (void)A, (void)lda, (void)pivots, (void)B, (void)ldb;      \
    (void)X, (void)ldx, (void)work;                                                                \
    return hipifySolverRefinementBytes(bytes);                                                     \
  }                                                                                                \
  static inline hipsolverStatus_t hipifySolverDn##P##gels_bufferSize(                              \
      hipsolverHandle_t handle, int m, int n, int sides, T *A, int lda, T *B, int ldb, T *X,       \
      int ldx, void *work, size_t *bytes) {                                                        \
    (void)m;                                                                                       \
    return hipifySolverDn##P##gesv_bufferSize(handle, n, sides, A, lda, NULL, B, ldb, X, ldx,      \
                                              work, bytes);                                        \
  }

HIPIFY_SOLVER_REFINEMENTS(S, float, HIP_R_32F)
HIPIFY_SOLVER_REFINEMENTS(D, double, HIP_R_64F)
HIPIFY_SOLVER_REFINEMENTS(C, hipComplex, HIP_C_32F)
HIPIFY_SOLVER_REFINEMENTS(Z, hipDoubleComplex, HIP_C_64F)

#undef HIPIFY_SOLVER_REFINEMENTS

#endif
