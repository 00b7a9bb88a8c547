// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* herkEx and syrkEx. cuBLAS takes complex floats or complex bytes for A, and complex floats for C.
   hipBLAS has no bytes, so those are widened first. */
#ifndef HIPIFY_SUPPORT_BLAS_RANK_UPDATES_H
#define HIPIFY_SUPPORT_BLAS_RANK_UPDATES_H

#include "blas.h"
#include "own_arrays.h"

/* The copy has the same leading dimension. */
static inline const hipComplex *hipifyBlasWidened(hipifyJob *job, const void *bytes, int64_t rows,
                                                  int64_t columns, int64_t leading) {
  const hipifyMatrix narrow = {
      hipifyValuesAt(bytes, HIPIFY_INT8), columns, 2 * rows, 2 * leading, 1, 0};
  hipifyMatrix wide = narrow;
  wide.values = hipifyJobScratch(job, HIPIFY_FLOAT, 2 * leading * columns);
  hipifyCopy(job, hipifyArrayOf(wide, 1), hipifyArrayOf(narrow, 1));
  return (const hipComplex *)wide.values.data;
}

#define HIPIFY_BLAS_RANK_UPDATE(NAME, Scalar, SUFFIX, Size)                                     \
  static inline hipblasStatus_t hipifyBlas##NAME##Ex##SUFFIX(                                   \
      hipblasHandle_t handle, hipblasFillMode_t fill, hipblasOperation_t op, Size n, Size k,    \
      const Scalar *alpha, const void *A, hipDataType typeA, Size lda, const Scalar *beta,      \
      void *C, hipDataType typeC, Size ldc) {                                                   \
    const Size rows = op == HIPBLAS_OP_N ? n : k, columns = op == HIPBLAS_OP_N ? k : n;         \
    hipifyJob job = hipifyBeginJob(NULL, HIPIFY_FLOAT);                                         \
    hipblasStatus_t status = hipblasGetStream(handle, &job.stream);                             \
    if (status != HIPBLAS_STATUS_SUCCESS) return status;                                        \
    if (n < 0 || k < 0 || lda < rows) return HIPBLAS_STATUS_INVALID_VALUE;                      \
    if (typeC != HIP_C_32F || (typeA != HIP_C_32F && typeA != HIP_C_8I))                        \
      return HIPBLAS_STATUS_NOT_SUPPORTED;                                                      \
    if (typeA == HIP_C_8I) A = hipifyBlasWidened(&job, A, rows, columns, lda);                  \
    if (!job.error)                                                                             \
      status = hipblas##NAME##SUFFIX(handle, fill, op, n, k, alpha, (const hipComplex *)A, lda, \
                                     beta, (hipComplex *)C, ldc);                               \
    return hipifyEndJob(&job) ? HIPBLAS_STATUS_EXECUTION_FAILED : status;                       \
  }

HIPIFY_BLAS_RANK_UPDATE(Cherk, float, , int)
HIPIFY_BLAS_RANK_UPDATE(Cherk, float, _64, int64_t)
HIPIFY_BLAS_RANK_UPDATE(Csyrk, hipComplex, , int)
HIPIFY_BLAS_RANK_UPDATE(Csyrk, hipComplex, _64, int64_t)

#undef HIPIFY_BLAS_RANK_UPDATE

#endif
