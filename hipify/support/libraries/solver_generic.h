/* The eigenvalue and singular value solvers of cuSOLVER's 64-bit interface, on hipSOLVER's typed
   ones. Sizes must fit an int, and no host workspace is needed. */
#ifndef HIPIFY_SUPPORT_SOLVER_GENERIC_H
#define HIPIFY_SUPPORT_SOLVER_GENERIC_H

#include <limits.h>
#include "solver.h"

/* The typed solvers have no mixed precision: their real results have the precision of A. */
static inline int hipifySolverTypesAgree(hipDataType matrix, hipDataType real,
                                         hipDataType compute) {
  int isSingle = matrix == HIP_R_32F || matrix == HIP_C_32F;
  int isDouble = matrix == HIP_R_64F || matrix == HIP_C_64F;
  return compute == matrix && (isSingle ? real == HIP_R_32F : isDouble && real == HIP_R_64F);
}

/* The typed solvers count their workspace in elements. */
static inline size_t hipifySolverElementSize(hipDataType type) {
  return type == HIP_R_32F ? 4 : type == HIP_C_64F ? 16 : 8;
}

static inline int hipifySolverWorkLength(size_t bytes, hipDataType type) {
  size_t length = bytes / hipifySolverElementSize(type);
  return length > INT_MAX ? INT_MAX : (int)length;
}

/* The value of CALL(eigenvalue solver, SVD solver, element type, real type) for `type`. */
#define HIPIFY_SOLVER_FOR_TYPE(type, CALL)                                               \
  ((type) == HIP_R_32F   ? CALL(hipsolverDnSsyevd, hipsolverDnSgesvd, float, float)      \
   : (type) == HIP_R_64F ? CALL(hipsolverDnDsyevd, hipsolverDnDgesvd, double, double)    \
   : (type) == HIP_C_32F ? CALL(hipsolverDnCheevd, hipsolverDnCgesvd, hipComplex, float) \
                         : CALL(hipsolverDnZheevd, hipsolverDnZgesvd, hipDoubleComplex, double))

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
#define HIPIFY_SOLVER_CALL(syevd, gesvd, T, Real) \
  syevd##_bufferSize(handle, job, fill, (int)n, (const T *)A, (int)lda, (const Real *)W, &length)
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
#define HIPIFY_SOLVER_CALL(syevd, gesvd, T, Real)                          \
  syevd(handle, job, fill, (int)n, (T *)A, (int)lda, (Real *)W, (T *)work, \
        hipifySolverWorkLength(workBytes, typeA), info)
  return HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
}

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
#define HIPIFY_SOLVER_CALL(syevd, gesvd, T, Real) \
  gesvd##_bufferSize(handle, (int)m, (int)n, &length)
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
#define HIPIFY_SOLVER_CALL(syevd, gesvd, T, Real)                                           \
  gesvd(handle, jobU, jobVT, (int)m, (int)n, (T *)A, (int)lda, (Real *)S, (T *)U, (int)ldu, \
        (T *)VT, (int)ldvt, (T *)work, hipifySolverWorkLength(workBytes, typeA), NULL, info)
  return HIPIFY_SOLVER_FOR_TYPE(typeA, HIPIFY_SOLVER_CALL);
#undef HIPIFY_SOLVER_CALL
}

#endif
