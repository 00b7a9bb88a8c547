// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Grouped GEMM, as one batched GEMM for each group. The arrays of matrices are in device memory,
   and all other arrays on the host. */
#ifndef HIPIFY_SUPPORT_BLAS_GROUPED_H
#define HIPIFY_SUPPORT_BLAS_GROUPED_H

#include "blas_gemm.h"

static inline size_t hipifyBlasScalarSize(hipblasComputeType_t compute) {
  switch (hipifyBlasPlainComputeType(compute)) {
    case HIPBLAS_COMPUTE_16F: return 2;
    case HIPBLAS_COMPUTE_64F: return 8;
    default: return 4;
  }
}

/* Size is int, or int64_t for the calls whose names end in _64. */
#define HIPIFY_BLAS_GROUPED_EX(SUFFIX, Size)                                                       \
  static inline hipblasStatus_t hipifyBlasGemmGroupedBatchedEx##SUFFIX(                            \
      hipblasHandle_t handle, const hipblasOperation_t opA[], const hipblasOperation_t opB[],      \
      const Size m[], const Size n[], const Size k[], const void *alphas, const void *const A[],   \
      hipDataType typeA, const Size lda[], const void *const B[], hipDataType typeB,               \
      const Size ldb[], const void *betas, void *const C[], hipDataType typeC, const Size ldc[],   \
      Size groups, const Size counts[], hipblasComputeType_t compute) {                            \
    const size_t scalarSize = hipifyBlasScalarSize(compute);                                       \
    hipblasStatus_t status = groups < 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;   \
    size_t first = 0;                                                                              \
    Size i;                                                                                        \
    for (i = 0; i < groups && status == HIPBLAS_STATUS_SUCCESS; ++i) {                             \
      status = hipifyBlasGemmBatchedEx##SUFFIX(                                                    \
          handle, opA[i], opB[i], m[i], n[i], k[i], (const char *)alphas + (size_t)i * scalarSize, \
          A + first, typeA, lda[i], B + first, typeB, ldb[i],                                      \
          (const char *)betas + (size_t)i * scalarSize, C + first, typeC, ldc[i], counts[i],       \
          compute, HIPBLAS_GEMM_DEFAULT);                                                          \
      first += (size_t)counts[i];                                                                  \
    }                                                                                              \
    return status;                                                                                 \
  }

#define HIPIFY_BLAS_GROUPED(P, T, BITS, SUFFIX, Size)                                          \
  static inline hipblasStatus_t hipifyBlas##P##gemmGroupedBatched##SUFFIX(                     \
      hipblasHandle_t handle, const hipblasOperation_t opA[], const hipblasOperation_t opB[],  \
      const Size m[], const Size n[], const Size k[], const T alphas[], const T *const A[],    \
      const Size lda[], const T *const B[], const Size ldb[], const T betas[], T *const C[],   \
      const Size ldc[], Size groups, const Size counts[]) {                                    \
    return hipifyBlasGemmGroupedBatchedEx##SUFFIX(                                             \
        handle, opA, opB, m, n, k, alphas, (const void *const *)A, HIP_R_##BITS, lda,          \
        (const void *const *)B, HIP_R_##BITS, ldb, betas, (void *const *)C, HIP_R_##BITS, ldc, \
        groups, counts, HIPBLAS_COMPUTE_##BITS);                                               \
  }

HIPIFY_BLAS_GROUPED_EX(, int)
HIPIFY_BLAS_GROUPED_EX(_64, int64_t)
HIPIFY_BLAS_GROUPED(S, float, 32F, , int)
HIPIFY_BLAS_GROUPED(S, float, 32F, _64, int64_t)
HIPIFY_BLAS_GROUPED(D, double, 64F, , int)
HIPIFY_BLAS_GROUPED(D, double, 64F, _64, int64_t)

#undef HIPIFY_BLAS_GROUPED
#undef HIPIFY_BLAS_GROUPED_EX

#endif
