// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* The eigenvalue solvers of cuSOLVER's 64-bit interface, on hipSOLVER's typed ones. Sizes must fit
   an int, and no host workspace is needed. */
#ifndef HIPIFY_SUPPORT_SOLVER_EIGENVALUES_H
#define HIPIFY_SUPPORT_SOLVER_EIGENVALUES_H

#include "solver_types.h"

static inline hipsolverStatus_t hipifySolverDnXsyevd_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipblasFillMode_t fill, int64_t n, hipDataType typeA, const void *A, int64_t lda,
    hipDataType typeW, const void *W, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  hipsolverStatus_t status;
  int length = 0;

  (void)params;
  if (!deviceBytes || !hostBytes) return HIPSOLVER_STATUS_INVALID_VALUE;
  if (!hipifySolverTypesAgree(typeA, typeW, compute) || n > INT_MAX || lda > INT_MAX)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real)                                         \
  HERMITIAN##evd_bufferSize(handle, job, fill, (int)n, (const T *)A, (int)lda, (const Real *)W, \
                            &length)
  status = HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
  *deviceBytes = (size_t)length * hipifySolverElementSize(typeA);
  *hostBytes = 0;
  return status;
}

static inline hipsolverStatus_t hipifySolverDnXsyevd(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipblasFillMode_t fill, int64_t n, hipDataType typeA, void *A, int64_t lda, hipDataType typeW,
    void *W, hipDataType compute, void *work, size_t workBytes, void *hostWork, size_t hostBytes,
    int *info) {
  (void)params;
  (void)hostWork;
  (void)hostBytes;
  if (!hipifySolverTypesAgree(typeA, typeW, compute) || n > INT_MAX || lda > INT_MAX)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real)                             \
  HERMITIAN##evd(handle, job, fill, (int)n, (T *)A, (int)lda, (Real *)W, (T *)work, \
                 hipifySolverWorkLength(workBytes, typeA), info)
  return HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
}

static inline hipsolverStatus_t hipifySolverDnXsyevBatched_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipblasFillMode_t fill, int64_t n, hipDataType typeA, const void *A, int64_t lda,
    hipDataType typeW, const void *W, hipDataType compute, size_t *deviceBytes, size_t *hostBytes,
    int64_t count) {
  if (count < 0) return HIPSOLVER_STATUS_INVALID_VALUE;
  return hipifySolverDnXsyevd_bufferSize(handle, params, job, fill, n, typeA, A, lda, typeW, W,
                                         compute, deviceBytes, hostBytes);
}

/* One matrix after the other. */
static inline hipsolverStatus_t hipifySolverDnXsyevBatched(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipblasFillMode_t fill, int64_t n, hipDataType typeA, void *A, int64_t lda, hipDataType typeW,
    void *W, hipDataType compute, void *work, size_t workBytes, void *hostWork, size_t hostBytes,
    int *infos, int64_t count) {
  const size_t matrixBytes = (size_t)(lda * n) * hipifySolverElementSize(typeA);
  const size_t valueBytes = (size_t)n * hipifySolverElementSize(typeW);
  hipsolverStatus_t status = count < 0 ? HIPSOLVER_STATUS_INVALID_VALUE : HIPSOLVER_STATUS_SUCCESS;
  size_t i;

  for (i = 0; status == HIPSOLVER_STATUS_SUCCESS && i < (size_t)count; ++i)
    status = hipifySolverDnXsyevd(handle, params, job, fill, n, typeA, (char *)A + i * matrixBytes,
                                  lda, typeW, (char *)W + i * valueBytes, compute, work, workBytes,
                                  hostWork, hostBytes, infos + i);
  return status;
}

/* The bounds are read only for a range of values. */
#define HIPIFY_SOLVER_BOUND(Real, bound) \
  (range == HIPSOLVER_EIG_RANGE_V ? *(const Real *)(bound) : 0)

static inline hipsolverStatus_t hipifySolverDnXsyevdx_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipsolverEigRange_t range, hipblasFillMode_t fill, int64_t n, hipDataType typeA, const void *A,
    int64_t lda, void *lowest, void *highest, int64_t first, int64_t last, int64_t *found,
    hipDataType typeW, const void *W, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  hipsolverStatus_t status;
  int length = 0, count = 0;

  (void)params, (void)found;
  if (!deviceBytes || !hostBytes) return HIPSOLVER_STATUS_INVALID_VALUE;
  if (!hipifySolverTypesAgree(typeA, typeW, compute) || n > INT_MAX || lda > INT_MAX)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real)                                            \
  HERMITIAN##evdx_bufferSize(                                                                      \
      handle, job, range, fill, (int)n, (const T *)A, (int)lda, HIPIFY_SOLVER_BOUND(Real, lowest), \
      HIPIFY_SOLVER_BOUND(Real, highest), (int)first, (int)last, &count, (const Real *)W, &length)
  status = HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
  *deviceBytes = (size_t)length * hipifySolverElementSize(typeA);
  *hostBytes = 0;
  return status;
}

static inline hipsolverStatus_t hipifySolverDnXsyevdx(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipsolverEigRange_t range, hipblasFillMode_t fill, int64_t n, hipDataType typeA, void *A,
    int64_t lda, void *lowest, void *highest, int64_t first, int64_t last, int64_t *found,
    hipDataType typeW, void *W, hipDataType compute, void *work, size_t workBytes, void *hostWork,
    size_t hostBytes, int *info) {
  hipsolverStatus_t status;
  int count = 0;

  (void)params, (void)hostWork, (void)hostBytes;
  if (!found) return HIPSOLVER_STATUS_INVALID_VALUE;
  if (!hipifySolverTypesAgree(typeA, typeW, compute) || n > INT_MAX || lda > INT_MAX)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real)                                  \
  HERMITIAN##evdx(handle, job, range, fill, (int)n, (T *)A, (int)lda,                    \
                  HIPIFY_SOLVER_BOUND(Real, lowest), HIPIFY_SOLVER_BOUND(Real, highest), \
                  (int)first, (int)last, &count, (Real *)W, (T *)work,                   \
                  hipifySolverWorkLength(workBytes, typeA), info)
  status = HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
  *found = count;
  return status;
}

#undef HIPIFY_SOLVER_BOUND

#endif
