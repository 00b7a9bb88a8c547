// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* LAPACK routines that rocSOLVER has and hipSOLVER does not pass on. rocSOLVER's headers need not
   be installed, so the routines are declared here. Workspace comes from the stream's pool. */
#ifndef HIPIFY_SUPPORT_SOLVER_TRIANGLES_H
#define HIPIFY_SUPPORT_SOLVER_TRIANGLES_H

#include "own_products.h"
#include "solver_types.h"

/* hipBLAS and rocBLAS give the fill mode and the kind of diagonal the same numbers. */
typedef struct {
  void *routine;
  int fill, diagonal, n, lda, firstRow, lastRow, step;
  void *A;
  const int *pivots;
  int *info;
} hipifySolverArguments;

static inline rocblas_status hipifySolverInvert(const hipifyMultiplier *blas,
                                                const void *arguments) {
  typedef rocblas_status (*Routine)(rocblas_handle, int, int, int, void *, int, int *);
  const hipifySolverArguments *a = (const hipifySolverArguments *)arguments;
  return (__extension__(Routine) a->routine)(blas->handle, a->fill, a->diagonal, a->n, a->A, a->lda,
                                             a->info);
}

static inline rocblas_status hipifySolverSquare(const hipifyMultiplier *blas,
                                                const void *arguments) {
  typedef rocblas_status (*Routine)(rocblas_handle, int, int, void *, int);
  const hipifySolverArguments *a = (const hipifySolverArguments *)arguments;
  return (__extension__(Routine) a->routine)(blas->handle, a->fill, a->n, a->A, a->lda);
}

static inline rocblas_status hipifySolverSwapRows(const hipifyMultiplier *blas,
                                                  const void *arguments) {
  typedef rocblas_status (*Routine)(rocblas_handle, int, void *, int, int, int, const int *, int);
  const hipifySolverArguments *a = (const hipifySolverArguments *)arguments;
  return (__extension__(Routine) a->routine)(blas->handle, a->n, a->A, a->lda, a->firstRow,
                                             a->lastRow, a->pivots, a->step);
}

static inline hipsolverStatus_t hipifySolverRun(hipsolverHandle_t handle, hipDataType type,
                                                const char *name, hipifyRocblasCall call,
                                                hipifySolverArguments arguments) {
  const char prefix = type == HIP_R_32F   ? 's'
                      : type == HIP_R_64F ? 'd'
                      : type == HIP_C_32F ? 'c'
                                          : 'z';
  void *library = hipifyOpenLibrary("rocsolver", 0);
  char symbol[32];
  size_t workspaceBytes = 0;
  hipifyJob job = hipifyBeginJob(NULL, HIPIFY_FLOAT);
  const hipsolverStatus_t status = hipsolverDnGetStream(handle, &job.stream);

  if (status != HIPSOLVER_STATUS_SUCCESS) return status;
  if (arguments.n < 0 || arguments.lda < 1) return HIPSOLVER_STATUS_INVALID_VALUE;
  snprintf(symbol, sizeof symbol, "rocsolver_%c%s", prefix, name);
  arguments.routine = library ? dlsym(library, symbol) : NULL;
  if (!arguments.routine || (prefix == 'z' && type != HIP_C_64F))
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  if (arguments.info) job.error = hipMemsetAsync(arguments.info, 0, sizeof(int), job.stream);
  /* lauum ignores a query for its workspace, and runs. It needs one matrix. */
  if (call == hipifySolverSquare)
    workspaceBytes =
        (size_t)arguments.n * (size_t)arguments.n * hipifySolverElementSize(type) + 256;
  hipifyCallRocblas(&job, call, &arguments, workspaceBytes);
  return hipifyEndJob(&job) ? HIPSOLVER_STATUS_EXECUTION_FAILED : HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnXtrtri_bufferSize(
    hipsolverHandle_t handle, hipblasFillMode_t fill, hipblasDiagType_t diagonal, int64_t n,
    hipDataType type, void *A, int64_t lda, size_t *deviceBytes, size_t *hostBytes) {
  (void)handle, (void)fill, (void)diagonal, (void)n, (void)type, (void)A, (void)lda;
  return hipifySolverNoWorkspace(deviceBytes, hostBytes);
}

static inline hipsolverStatus_t hipifySolverDnXtrtri(hipsolverHandle_t handle,
                                                     hipblasFillMode_t fill,
                                                     hipblasDiagType_t diagonal, int64_t n,
                                                     hipDataType type, void *A, int64_t lda,
                                                     void *work, size_t workBytes, void *hostWork,
                                                     size_t hostBytes, int *info) {
  const hipifySolverArguments arguments = {NULL, (int)fill, (int)diagonal, (int)n, (int)lda, 0, 0,
                                           0,    A,         NULL,          info};
  (void)work, (void)workBytes, (void)hostWork, (void)hostBytes;
  if (n > INT_MAX || lda > INT_MAX) return HIPSOLVER_STATUS_NOT_SUPPORTED;
  return hipifySolverRun(handle, type, "trtri", hipifySolverInvert, arguments);
}

#define HIPIFY_SOLVER_TRIANGLES(P, T, TYPE)                                                        \
  static inline hipsolverStatus_t hipifySolverDn##P##lauum_bufferSize(                             \
      hipsolverHandle_t handle, hipblasFillMode_t fill, int n, T *A, int lda, int *length) {       \
    (void)handle, (void)fill, (void)n, (void)A, (void)lda;                                         \
    if (length) *length = 1;                                                                       \
    return length ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;                     \
  }                                                                                                \
  static inline hipsolverStatus_t hipifySolverDn##P##lauum(                                        \
      hipsolverHandle_t handle, hipblasFillMode_t fill, int n, T *A, int lda, T *work, int length, \
      int *info) {                                                                                 \
    const hipifySolverArguments arguments = {NULL, (int)fill, 0, n, lda, 0, 0, 0, A, NULL, info};  \
    (void)work, (void)length;                                                                      \
    return hipifySolverRun(handle, TYPE, "lauum", hipifySolverSquare, arguments);                  \
  }                                                                                                \
  static inline hipsolverStatus_t hipifySolverDn##P##laswp(hipsolverHandle_t handle, int n, T *A,  \
                                                           int lda, int firstRow, int lastRow,     \
                                                           const int *pivots, int step) {          \
    const hipifySolverArguments arguments = {NULL,    0,    0, n,      lda, firstRow,              \
                                             lastRow, step, A, pivots, NULL};                      \
    return hipifySolverRun(handle, TYPE, "laswp", hipifySolverSwapRows, arguments);                \
  }

HIPIFY_SOLVER_TRIANGLES(S, float, HIP_R_32F)
HIPIFY_SOLVER_TRIANGLES(D, double, HIP_R_64F)
HIPIFY_SOLVER_TRIANGLES(C, hipComplex, HIP_C_32F)
HIPIFY_SOLVER_TRIANGLES(Z, hipDoubleComplex, HIP_C_64F)

#undef HIPIFY_SOLVER_TRIANGLES

#endif
