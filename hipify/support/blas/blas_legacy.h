// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* The first cuBLAS interface, cublas.h: one hidden handle, scalars by value, letters for modes. */
#ifndef HIPIFY_SUPPORT_BLAS_LEGACY_H
#define HIPIFY_SUPPORT_BLAS_LEGACY_H

#include <string.h>
#include "blas_library.h"

/* Weak, so that all of a program's files share them. */
extern hipblasHandle_t hipifyBlasHiddenHandle;
extern hipblasStatus_t hipifyBlasLastError;
__attribute__((weak, visibility("default"))) hipblasHandle_t hipifyBlasHiddenHandle;
__attribute__((weak, visibility("default"))) hipblasStatus_t hipifyBlasLastError;

static inline hipblasStatus_t hipifyBlasInit(void) {
  return hipifyBlasHiddenHandle ? HIPBLAS_STATUS_SUCCESS : hipblasCreate(&hipifyBlasHiddenHandle);
}

static inline hipblasStatus_t hipifyBlasShutdown(void) {
  hipblasHandle_t handle = hipifyBlasHiddenHandle;
  hipifyBlasHiddenHandle = NULL;
  return handle ? hipblasDestroy(handle) : HIPBLAS_STATUS_SUCCESS;
}

/* Programs often leave cublasInit out. A failure leaves null, which hipBLAS refuses. */
static inline hipblasHandle_t hipifyBlasHandle(void) {
  (void)hipifyBlasInit();
  return hipifyBlasHiddenHandle;
}

static inline hipblasStatus_t hipifyBlasGetError(void) {
  hipblasStatus_t error = hipifyBlasLastError;
  hipifyBlasLastError = HIPBLAS_STATUS_SUCCESS;
  return error;
}

static inline void hipifyBlasRecord(hipblasStatus_t status) {
  if (status != HIPBLAS_STATUS_SUCCESS) hipifyBlasLastError = status;
}

static inline hipblasStatus_t hipifyBlasSetKernelStream(hipStream_t stream) {
  return hipblasSetStream(hipifyBlasHandle(), stream);
}

static inline hipblasStatus_t hipifyBlasAlloc(int n, int elementSize, void **pointer) {
  if (n < 0 || elementSize <= 0) return HIPBLAS_STATUS_INVALID_VALUE;
  return hipMalloc(pointer, (size_t)n * (size_t)elementSize) == hipSuccess
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t hipifyBlasFree(void *pointer) {
  return hipFree(pointer) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

/* Each gives 0, which hipBLAS refuses, for a letter that it does not know. */
static inline hipblasOperation_t hipifyBlasOperation(char letter) {
  if (letter == 'N' || letter == 'n') return HIPBLAS_OP_N;
  if (letter == 'T' || letter == 't') return HIPBLAS_OP_T;
  return letter == 'C' || letter == 'c' ? HIPBLAS_OP_C : (hipblasOperation_t)0;
}

static inline hipblasFillMode_t hipifyBlasFill(char letter) {
  if (letter == 'U' || letter == 'u') return HIPBLAS_FILL_MODE_UPPER;
  return letter == 'L' || letter == 'l' ? HIPBLAS_FILL_MODE_LOWER : (hipblasFillMode_t)0;
}

static inline hipblasDiagType_t hipifyBlasDiagonal(char letter) {
  if (letter == 'U' || letter == 'u') return HIPBLAS_DIAG_UNIT;
  return letter == 'N' || letter == 'n' ? HIPBLAS_DIAG_NON_UNIT : (hipblasDiagType_t)0;
}

static inline hipblasSideMode_t hipifyBlasSide(char letter) {
  if (letter == 'L' || letter == 'l') return HIPBLAS_SIDE_LEFT;
  return letter == 'R' || letter == 'r' ? HIPBLAS_SIDE_RIGHT : (hipblasSideMode_t)0;
}

#define HIPIFY_BLAS_PROCEDURE(NAME, PARAMETERS, ...)                  \
  static inline void hipifyBlas##NAME PARAMETERS {                    \
    hipifyBlasRecord(hipblas##NAME(hipifyBlasHandle(), __VA_ARGS__)); \
  }

#define HIPIFY_BLAS_FUNCTION(Result, NAME, PARAMETERS, ...)                    \
  static inline Result hipifyBlas##NAME PARAMETERS {                           \
    Result result;                                                             \
    memset((void *)&result, 0, sizeof result);                                 \
    hipifyBlasRecord(hipblas##NAME(hipifyBlasHandle(), __VA_ARGS__, &result)); \
    return result;                                                             \
  }

/* In what follows T is the element type, Real its real part, and P the letter for T. */
#define HIPIFY_BLAS_GENERAL(P, T, Real)                                                            \
  HIPIFY_BLAS_PROCEDURE(P##scal, (int n, T alpha, T *x, int incx), n, &alpha, x, incx)             \
  HIPIFY_BLAS_PROCEDURE(P##axpy, (int n, T alpha, const T *x, int incx, T *y, int incy), n,        \
                        &alpha, x, incx, y, incy)                                                  \
  HIPIFY_BLAS_PROCEDURE(P##copy, (int n, const T *x, int incx, T *y, int incy), n, x, incx, y,     \
                        incy)                                                                      \
  HIPIFY_BLAS_PROCEDURE(P##swap, (int n, T *x, int incx, T *y, int incy), n, x, incx, y, incy)     \
  HIPIFY_BLAS_PROCEDURE(P##rot, (int n, T *x, int incx, T *y, int incy, Real c, T s), n, x, incx,  \
                        y, incy, &c, &s)                                                           \
  HIPIFY_BLAS_PROCEDURE(P##gemv,                                                                   \
                        (char trans, int m, int n, T alpha, const T *A, int lda, const T *x,       \
                         int incx, T beta, T *y, int incy),                                        \
                        hipifyBlasOperation(trans), m, n, &alpha, A, lda, x, incx, &beta, y, incy) \
  HIPIFY_BLAS_PROCEDURE(P##gbmv,                                                                   \
                        (char trans, int m, int n, int kl, int ku, T alpha, const T *A, int lda,   \
                         const T *x, int incx, T beta, T *y, int incy),                            \
                        hipifyBlasOperation(trans), m, n, kl, ku, &alpha, A, lda, x, incx, &beta,  \
                        y, incy)                                                                   \
  HIPIFY_BLAS_PROCEDURE(P##gemm,                                                                   \
                        (char transa, char transb, int m, int n, int k, T alpha, const T *A,       \
                         int lda, const T *B, int ldb, T beta, T *C, int ldc),                     \
                        hipifyBlasOperation(transa), hipifyBlasOperation(transb), m, n, k, &alpha, \
                        A, lda, B, ldb, &beta, C, ldc)                                             \
  HIPIFY_BLAS_PROCEDURE(P##symm,                                                                   \
                        (char side, char uplo, int m, int n, T alpha, const T *A, int lda,         \
                         const T *B, int ldb, T beta, T *C, int ldc),                              \
                        hipifyBlasSide(side), hipifyBlasFill(uplo), m, n, &alpha, A, lda, B, ldb,  \
                        &beta, C, ldc)                                                             \
  HIPIFY_BLAS_PROCEDURE(                                                                           \
      P##syrk,                                                                                     \
      (char uplo, char trans, int n, int k, T alpha, const T *A, int lda, T beta, T *C, int ldc),  \
      hipifyBlasFill(uplo), hipifyBlasOperation(trans), n, k, &alpha, A, lda, &beta, C, ldc)       \
  HIPIFY_BLAS_PROCEDURE(P##syr2k,                                                                  \
                        (char uplo, char trans, int n, int k, T alpha, const T *A, int lda,        \
                         const T *B, int ldb, T beta, T *C, int ldc),                              \
                        hipifyBlasFill(uplo), hipifyBlasOperation(trans), n, k, &alpha, A, lda, B, \
                        ldb, &beta, C, ldc)                                                        \
  HIPIFY_BLAS_PROCEDURE(P##trsm,                                                                   \
                        (char side, char uplo, char trans, char diag, int m, int n, T alpha,       \
                         const T *A, int lda, T *B, int ldb),                                      \
                        hipifyBlasSide(side), hipifyBlasFill(uplo), hipifyBlasOperation(trans),    \
                        hipifyBlasDiagonal(diag), m, n, &alpha, A, lda, B, ldb)                    \
  HIPIFY_BLAS_PROCEDURE(P##trmm,                                                                   \
                        (char side, char uplo, char trans, char diag, int m, int n, T alpha,       \
                         const T *A, int lda, T *B, int ldb),                                      \
                        hipifyBlasSide(side), hipifyBlasFill(uplo), hipifyBlasOperation(trans),    \
                        hipifyBlasDiagonal(diag), m, n, &alpha, A, lda, B, ldb, B, ldb)

#define HIPIFY_BLAS_TRIANGULAR(P, T, OP)                                                           \
  HIPIFY_BLAS_PROCEDURE(                                                                           \
      P##tr##OP, (char uplo, char trans, char diag, int n, const T *A, int lda, T *x, int incx),   \
      hipifyBlasFill(uplo), hipifyBlasOperation(trans), hipifyBlasDiagonal(diag), n, A, lda, x,    \
      incx)                                                                                        \
  HIPIFY_BLAS_PROCEDURE(                                                                           \
      P##tb##OP,                                                                                   \
      (char uplo, char trans, char diag, int n, int k, const T *A, int lda, T *x, int incx),       \
      hipifyBlasFill(uplo), hipifyBlasOperation(trans), hipifyBlasDiagonal(diag), n, k, A, lda, x, \
      incx)                                                                                        \
  HIPIFY_BLAS_PROCEDURE(                                                                           \
      P##tp##OP, (char uplo, char trans, char diag, int n, const T *A, T *x, int incx),            \
      hipifyBlasFill(uplo), hipifyBlasOperation(trans), hipifyBlasDiagonal(diag), n, A, x, incx)

#define HIPIFY_BLAS_SELF_ADJOINT(FULL, BAND, PACKED, T, Real)                                    \
  HIPIFY_BLAS_PROCEDURE(FULL##mv,                                                                \
                        (char uplo, int n, T alpha, const T *A, int lda, const T *x, int incx,   \
                         T beta, T *y, int incy),                                                \
                        hipifyBlasFill(uplo), n, &alpha, A, lda, x, incx, &beta, y, incy)        \
  HIPIFY_BLAS_PROCEDURE(BAND##mv,                                                                \
                        (char uplo, int n, int k, T alpha, const T *A, int lda, const T *x,      \
                         int incx, T beta, T *y, int incy),                                      \
                        hipifyBlasFill(uplo), n, k, &alpha, A, lda, x, incx, &beta, y, incy)     \
  HIPIFY_BLAS_PROCEDURE(                                                                         \
      PACKED##mv,                                                                                \
      (char uplo, int n, T alpha, const T *A, const T *x, int incx, T beta, T *y, int incy),     \
      hipifyBlasFill(uplo), n, &alpha, A, x, incx, &beta, y, incy)                               \
  HIPIFY_BLAS_PROCEDURE(FULL##r,                                                                 \
                        (char uplo, int n, Real alpha, const T *x, int incx, T *A, int lda),     \
                        hipifyBlasFill(uplo), n, &alpha, x, incx, A, lda)                        \
  HIPIFY_BLAS_PROCEDURE(PACKED##r, (char uplo, int n, Real alpha, const T *x, int incx, T *A),   \
                        hipifyBlasFill(uplo), n, &alpha, x, incx, A)                             \
  HIPIFY_BLAS_PROCEDURE(                                                                         \
      FULL##r2,                                                                                  \
      (char uplo, int n, T alpha, const T *x, int incx, const T *y, int incy, T *A, int lda),    \
      hipifyBlasFill(uplo), n, &alpha, x, incx, y, incy, A, lda)                                 \
  HIPIFY_BLAS_PROCEDURE(                                                                         \
      PACKED##r2, (char uplo, int n, T alpha, const T *x, int incx, const T *y, int incy, T *A), \
      hipifyBlasFill(uplo), n, &alpha, x, incx, y, incy, A)

#define HIPIFY_BLAS_REDUCTIONS(NORM, INDEX, T, Real)                                \
  HIPIFY_BLAS_FUNCTION(Real, NORM##nrm2, (int n, const T *x, int incx), n, x, incx) \
  HIPIFY_BLAS_FUNCTION(Real, NORM##asum, (int n, const T *x, int incx), n, x, incx) \
  HIPIFY_BLAS_FUNCTION(int, INDEX##amax, (int n, const T *x, int incx), n, x, incx) \
  HIPIFY_BLAS_FUNCTION(int, INDEX##amin, (int n, const T *x, int incx), n, x, incx)

#define HIPIFY_BLAS_VECTOR_PRODUCTS(P, T, KIND)                                                    \
  HIPIFY_BLAS_FUNCTION(T, P##dot##KIND, (int n, const T *x, int incx, const T *y, int incy), n, x, \
                       incx, y, incy)                                                              \
  HIPIFY_BLAS_PROCEDURE(                                                                           \
      P##ger##KIND,                                                                                \
      (int m, int n, T alpha, const T *x, int incx, const T *y, int incy, T *A, int lda), m, n,    \
      &alpha, x, incx, y, incy, A, lda)

#define HIPIFY_BLAS_REAL(P, INDEX, T)                                                              \
  HIPIFY_BLAS_GENERAL(P, T, T)                                                                     \
  HIPIFY_BLAS_TRIANGULAR(P, T, mv)                                                                 \
  HIPIFY_BLAS_TRIANGULAR(P, T, sv)                                                                 \
  HIPIFY_BLAS_SELF_ADJOINT(P##sy, P##sb, P##sp, T, T)                                              \
  HIPIFY_BLAS_REDUCTIONS(P, INDEX, T, T)                                                           \
  HIPIFY_BLAS_VECTOR_PRODUCTS(P, T, )                                                              \
  HIPIFY_BLAS_PROCEDURE(P##rotg, (T * a, T * b, T * c, T * s), a, b, c, s)                         \
  HIPIFY_BLAS_PROCEDURE(P##rotm, (int n, T *x, int incx, T *y, int incy, const T *param), n, x,    \
                        incx, y, incy, param)                                                      \
  HIPIFY_BLAS_PROCEDURE(P##rotmg, (T * d1, T * d2, T * x1, const T *y1, T *param), d1, d2, x1, y1, \
                        param)

#define HIPIFY_BLAS_COMPLEX(P, INDEX, NORM, MIXED, T, Real)                                        \
  HIPIFY_BLAS_GENERAL(P, T, Real)                                                                  \
  HIPIFY_BLAS_TRIANGULAR(P, T, mv)                                                                 \
  HIPIFY_BLAS_TRIANGULAR(P, T, sv)                                                                 \
  HIPIFY_BLAS_SELF_ADJOINT(P##he, P##hb, P##hp, T, Real)                                           \
  HIPIFY_BLAS_REDUCTIONS(NORM, INDEX, T, Real)                                                     \
  HIPIFY_BLAS_VECTOR_PRODUCTS(P, T, u)                                                             \
  HIPIFY_BLAS_VECTOR_PRODUCTS(P, T, c)                                                             \
  HIPIFY_BLAS_PROCEDURE(P##rotg, (T * a, T b, Real * c, T * s), a, &b, c, s)                       \
  HIPIFY_BLAS_PROCEDURE(MIXED##scal, (int n, Real alpha, T *x, int incx), n, &alpha, x, incx)      \
  HIPIFY_BLAS_PROCEDURE(MIXED##rot, (int n, T *x, int incx, T *y, int incy, Real c, Real s), n, x, \
                        incx, y, incy, &c, &s)                                                     \
  HIPIFY_BLAS_PROCEDURE(P##hemm,                                                                   \
                        (char side, char uplo, int m, int n, T alpha, const T *A, int lda,         \
                         const T *B, int ldb, T beta, T *C, int ldc),                              \
                        hipifyBlasSide(side), hipifyBlasFill(uplo), m, n, &alpha, A, lda, B, ldb,  \
                        &beta, C, ldc)                                                             \
  HIPIFY_BLAS_PROCEDURE(P##herk,                                                                   \
                        (char uplo, char trans, int n, int k, Real alpha, const T *A, int lda,     \
                         Real beta, T *C, int ldc),                                                \
                        hipifyBlasFill(uplo), hipifyBlasOperation(trans), n, k, &alpha, A, lda,    \
                        &beta, C, ldc)                                                             \
  HIPIFY_BLAS_PROCEDURE(P##her2k,                                                                  \
                        (char uplo, char trans, int n, int k, T alpha, const T *A, int lda,        \
                         const T *B, int ldb, Real beta, T *C, int ldc),                           \
                        hipifyBlasFill(uplo), hipifyBlasOperation(trans), n, k, &alpha, A, lda, B, \
                        ldb, &beta, C, ldc)

HIPIFY_BLAS_REAL(S, Is, float)
HIPIFY_BLAS_REAL(D, Id, double)
HIPIFY_BLAS_COMPLEX(C, Ic, Sc, Cs, hipComplex, float)
HIPIFY_BLAS_COMPLEX(Z, Iz, Dz, Zd, hipDoubleComplex, double)

#endif
