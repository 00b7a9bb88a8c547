// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* The singular value solvers of cuSOLVER's 64-bit interface, on hipSOLVER's typed ones. Sizes must
   fit an int, and no host workspace is needed. */
#ifndef HIPIFY_SUPPORT_SOLVER_SINGULAR_VALUES_H
#define HIPIFY_SUPPORT_SOLVER_SINGULAR_VALUES_H

#include "own_job.h"
#include "solver_types.h"

static inline hipsolverStatus_t hipifySolverDnXgesvd_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU, signed char jobVT,
    int64_t m, int64_t n, hipDataType typeA, const void *A, int64_t lda, hipDataType typeS,
    const void *S, hipDataType typeU, const void *U, int64_t ldu, hipDataType typeVT,
    const void *VT, int64_t ldvt, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  hipsolverStatus_t status;
  int length = 0;

  (void)params, (void)jobU, (void)jobVT, (void)A, (void)lda, (void)S;
  (void)U, (void)ldu, (void)VT, (void)ldvt;
  if (!deviceBytes || !hostBytes) return HIPSOLVER_STATUS_INVALID_VALUE;
  if (!hipifySolverTypesAgree(typeA, typeS, compute) || typeU != typeA || typeVT != typeA ||
      m > INT_MAX || n > INT_MAX)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real) \
  GENERAL##gesvd_bufferSize(handle, (int)m, (int)n, &length)
  status = HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
  *deviceBytes = (size_t)length * hipifySolverElementSize(typeA);
  *hostBytes = 0;
  return status;
}

static inline hipsolverStatus_t hipifySolverDnXgesvd(
    hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU, signed char jobVT,
    int64_t m, int64_t n, hipDataType typeA, void *A, int64_t lda, hipDataType typeS, void *S,
    hipDataType typeU, void *U, int64_t ldu, hipDataType typeVT, void *VT, int64_t ldvt,
    hipDataType compute, void *work, size_t workBytes, void *hostWork, size_t hostBytes,
    int *info) {
  (void)params;
  (void)hostWork;
  (void)hostBytes;
  if (!hipifySolverTypesAgree(typeA, typeS, compute) || typeU != typeA || typeVT != typeA ||
      m > INT_MAX || n > INT_MAX || lda > INT_MAX || ldu > INT_MAX || ldvt > INT_MAX)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real)                                    \
  GENERAL##gesvd(handle, jobU, jobVT, (int)m, (int)n, (T *)A, (int)lda, (Real *)S, (T *)U, \
                 (int)ldu, (T *)VT, (int)ldvt, (T *)work,                                  \
                 hipifySolverWorkLength(workBytes, typeA), NULL, info)
  return HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
}

/* The polar and the randomised solver both run Jacobi's method, which also gives V and not its
   transpose. Its workspace comes from the stream's pool, so the program's is not used. */
static inline hipsolverStatus_t hipifySolverJacobiSvd(hipifyJob *job, hipsolverHandle_t handle,
                                                      hipsolverEigMode_t mode, int isThin,
                                                      int64_t m, int64_t n, hipDataType type,
                                                      void *A, int64_t lda, void *S, void *U,
                                                      int64_t ldu, void *V, int64_t ldv,
                                                      int *info) {
  hipsolverGesvdjInfo_t settings;
  hipsolverStatus_t status;
  int length = 0;
  void *work;

  if (m > INT_MAX || n > INT_MAX || lda > INT_MAX || ldu > INT_MAX || ldv > INT_MAX)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  status = hipsolverDnCreateGesvdjInfo(&settings);
  if (status != HIPSOLVER_STATUS_SUCCESS) return status;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real)                                         \
  GENERAL##gesvdj_bufferSize(handle, mode, isThin, (int)m, (int)n, (T *)A, (int)lda, (Real *)S, \
                             (T *)U, (int)ldu, (T *)V, (int)ldv, &length, settings)
  status = HIPIFY_SOLVER_FOR_TYPE(type, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
  work = hipifyJobScratch(job, (int)type, length).data;
#define HIPIFY_SOLVER_CALL(GENERAL, HERMITIAN, T, Real)                                      \
  GENERAL##gesvdj(handle, mode, isThin, (int)m, (int)n, (T *)A, (int)lda, (Real *)S, (T *)U, \
                  (int)ldu, (T *)V, (int)ldv, (T *)work, length, info, settings)
  if (status == HIPSOLVER_STATUS_SUCCESS && !job->error)
    status = HIPIFY_SOLVER_FOR_TYPE(type, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
  (void)hipsolverDnDestroyGesvdjInfo(settings);
  return status;
}

static inline hipsolverStatus_t hipifySolverDnXgesvdp(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t mode, int isThin,
    int64_t m, int64_t n, hipDataType typeA, void *A, int64_t lda, hipDataType typeS, void *S,
    hipDataType typeU, void *U, int64_t ldu, hipDataType typeV, void *V, int64_t ldv,
    hipDataType compute, void *work, size_t workBytes, void *hostWork, size_t hostBytes, int *info,
    double *perturbation) {
  hipifyJob job = hipifyBeginJob(NULL, HIPIFY_FLOAT);
  hipsolverStatus_t status = hipsolverDnGetStream(handle, &job.stream);

  (void)params, (void)work, (void)workBytes, (void)hostWork, (void)hostBytes;
  if (status != HIPSOLVER_STATUS_SUCCESS) return status;
  if (!hipifySolverTypesAgree(typeA, typeS, compute) || typeU != typeA || typeV != typeA)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  if (perturbation) *perturbation = 0;
  status = hipifySolverJacobiSvd(&job, handle, mode, isThin, m, n, typeA, A, lda, S, U, ldu, V, ldv,
                                 info);
  return hipifyEndJob(&job) ? HIPSOLVER_STATUS_EXECUTION_FAILED : status;
}

/* The leading part of a whole decomposition, which is what the randomised one approximates. */
static inline hipsolverStatus_t hipifySolverDnXgesvdr(
    hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU, signed char jobV,
    int64_t m, int64_t n, int64_t rank, int64_t oversampling, int64_t iterations, hipDataType typeA,
    void *A, int64_t lda, hipDataType typeS, void *S, hipDataType typeU, void *U, int64_t ldu,
    hipDataType typeV, void *V, int64_t ldv, hipDataType compute, void *work, size_t workBytes,
    void *hostWork, size_t hostBytes, int *info) {
  const int64_t fullRank = m < n ? m : n;
  const int wantsVectors = jobU != 'N' || jobV != 'N';
  void *allS, *allU, *allV;
  hipifyJob job = hipifyBeginJob(NULL, HIPIFY_FLOAT);
  hipsolverStatus_t status = hipsolverDnGetStream(handle, &job.stream);

  (void)params, (void)oversampling, (void)iterations;
  (void)work, (void)workBytes, (void)hostWork, (void)hostBytes;
  if (status != HIPSOLVER_STATUS_SUCCESS) return status;
  if (rank < 0 || rank > fullRank) return HIPSOLVER_STATUS_INVALID_VALUE;
  if (!hipifySolverTypesAgree(typeA, typeS, compute) || typeU != typeA || typeV != typeA)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  allS = hipifyJobScratch(&job, (int)typeS, fullRank).data;
  allU = hipifyJobScratch(&job, (int)typeA, m * fullRank).data;
  allV = hipifyJobScratch(&job, (int)typeA, n * fullRank).data;
  status = hipifySolverJacobiSvd(
      &job, handle, wantsVectors ? HIPSOLVER_EIG_MODE_VECTOR : HIPSOLVER_EIG_MODE_NOVECTOR, 1, m, n,
      typeA, A, lda, allS, allU, m, allV, n, info);
  if (status == HIPSOLVER_STATUS_SUCCESS) {
    hipifyCopyColumns(&job, (int)typeS, rank, 1, S, rank, allS, rank);
    if (jobU != 'N') hipifyCopyColumns(&job, (int)typeA, m, rank, U, ldu, allU, m);
    if (jobV != 'N') hipifyCopyColumns(&job, (int)typeA, n, rank, V, ldv, allV, n);
  }
  return hipifyEndJob(&job) ? HIPSOLVER_STATUS_EXECUTION_FAILED : status;
}

static inline hipsolverStatus_t hipifySolverDnXgesvdp_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t mode, int isThin,
    int64_t m, int64_t n, hipDataType typeA, const void *A, int64_t lda, hipDataType typeS,
    const void *S, hipDataType typeU, const void *U, int64_t ldu, hipDataType typeV, const void *V,
    int64_t ldv, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  (void)handle, (void)params, (void)mode, (void)isThin, (void)m, (void)n, (void)typeA, (void)A;
  (void)lda, (void)typeS, (void)S, (void)typeU, (void)U, (void)ldu, (void)typeV, (void)V, (void)ldv;
  (void)compute;
  return hipifySolverNoWorkspace(deviceBytes, hostBytes);
}

static inline hipsolverStatus_t hipifySolverDnXgesvdr_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU, signed char jobV,
    int64_t m, int64_t n, int64_t rank, int64_t oversampling, int64_t iterations, hipDataType typeA,
    const void *A, int64_t lda, hipDataType typeS, const void *S, hipDataType typeU, const void *U,
    int64_t ldu, hipDataType typeV, const void *V, int64_t ldv, hipDataType compute,
    size_t *deviceBytes, size_t *hostBytes) {
  (void)jobU, (void)jobV, (void)rank, (void)oversampling, (void)iterations;
  return hipifySolverDnXgesvdp_bufferSize(handle, params, HIPSOLVER_EIG_MODE_VECTOR, 1, m, n, typeA,
                                          A, lda, typeS, S, typeU, U, ldu, typeV, V, ldv, compute,
                                          deviceBytes, hostBytes);
}

#endif
