// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* The GemmEx family. hipBLAS refuses the pedantic and the fast compute types, which change only
   how cuBLAS may round, and has one algorithm. */
#ifndef HIPIFY_SUPPORT_BLAS_GEMM_H
#define HIPIFY_SUPPORT_BLAS_GEMM_H

#include "blas.h"

#ifdef __cplusplus
/* C++ callers may give a data type as the compute type, as before cuBLAS 11. */
struct hipifyBlasComputeType_t {
  hipifyBlasComputeType_t(hipblasComputeType_t type) : value(type) {}
  hipifyBlasComputeType_t(hipDataType type)
      : value(type == HIP_R_16F                        ? HIPBLAS_COMPUTE_16F
              : type == HIP_R_32I                      ? HIPBLAS_COMPUTE_32I
              : type == HIP_R_64F || type == HIP_C_64F ? HIPBLAS_COMPUTE_64F
                                                       : HIPBLAS_COMPUTE_32F) {}
  operator hipblasComputeType_t() const { return value; }

  hipblasComputeType_t value;
};
#else
typedef hipblasComputeType_t hipifyBlasComputeType_t;
#endif

static inline hipblasComputeType_t hipifyBlasPlainComputeType(hipblasComputeType_t type) {
  switch (type) {
    case HIPBLAS_COMPUTE_16F_PEDANTIC: return HIPBLAS_COMPUTE_16F;
    case HIPBLAS_COMPUTE_32F_PEDANTIC:
    case HIPBLAS_COMPUTE_32F_FAST_16F:
    case HIPBLAS_COMPUTE_32F_FAST_16BF:
    case HIPBLAS_COMPUTE_32F_FAST_TF32: return HIPBLAS_COMPUTE_32F;
    case HIPBLAS_COMPUTE_64F_PEDANTIC: return HIPBLAS_COMPUTE_64F;
    case HIPBLAS_COMPUTE_32I_PEDANTIC: return HIPBLAS_COMPUTE_32I;
    default: return type;
  }
}

/* Size is int, or int64_t for the calls whose names end in _64. */
#define HIPIFY_BLAS_GEMM_EX(SUFFIX, Size)                                                          \
  static inline hipblasStatus_t hipifyBlasGemmEx##SUFFIX(                                          \
      hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, Size m, Size n,      \
      Size k, const void *alpha, const void *A, hipDataType typeA, Size lda, const void *B,        \
      hipDataType typeB, Size ldb, const void *beta, void *C, hipDataType typeC, Size ldc,         \
      hipifyBlasComputeType_t compute, hipblasGemmAlgo_t algo) {                                   \
    (void)algo;                                                                                    \
    return hipblasGemmEx##SUFFIX(handle, opA, opB, m, n, k, alpha, A, typeA, lda, B, typeB, ldb,   \
                                 beta, C, typeC, ldc, hipifyBlasPlainComputeType(compute),         \
                                 HIPBLAS_GEMM_DEFAULT);                                            \
  }                                                                                                \
  static inline hipblasStatus_t hipifyBlasGemmBatchedEx##SUFFIX(                                   \
      hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, Size m, Size n,      \
      Size k, const void *alpha, const void *const A[], hipDataType typeA, Size lda,               \
      const void *const B[], hipDataType typeB, Size ldb, const void *beta, void *const C[],       \
      hipDataType typeC, Size ldc, Size count, hipifyBlasComputeType_t compute,                    \
      hipblasGemmAlgo_t algo) {                                                                    \
    (void)algo;                                                                                    \
    return hipblasGemmBatchedEx##SUFFIX(handle, opA, opB, m, n, k, alpha, (const void **)A, typeA, \
                                        lda, (const void **)B, typeB, ldb, beta, (void **)C,       \
                                        typeC, ldc, count, hipifyBlasPlainComputeType(compute),    \
                                        HIPBLAS_GEMM_DEFAULT);                                     \
  }                                                                                                \
  static inline hipblasStatus_t hipifyBlasGemmStridedBatchedEx##SUFFIX(                            \
      hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, Size m, Size n,      \
      Size k, const void *alpha, const void *A, hipDataType typeA, Size lda, long long strideA,    \
      const void *B, hipDataType typeB, Size ldb, long long strideB, const void *beta, void *C,    \
      hipDataType typeC, Size ldc, long long strideC, Size count, hipifyBlasComputeType_t compute, \
      hipblasGemmAlgo_t algo) {                                                                    \
    (void)algo;                                                                                    \
    return hipblasGemmStridedBatchedEx##SUFFIX(                                                    \
        handle, opA, opB, m, n, k, alpha, A, typeA, lda, strideA, B, typeB, ldb, strideB, beta, C, \
        typeC, ldc, strideC, count, hipifyBlasPlainComputeType(compute), HIPBLAS_GEMM_DEFAULT);    \
  }

HIPIFY_BLAS_GEMM_EX(, int)
HIPIFY_BLAS_GEMM_EX(_64, int64_t)

#endif
