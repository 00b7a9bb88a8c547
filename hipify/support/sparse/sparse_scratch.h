// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Calls that hipSPARSE has only in a form that needs more memory. They allocate it, and wait for
   the device when they free it. */
#ifndef HIPIFY_SUPPORT_SPARSE_SCRATCH_H
#define HIPIFY_SUPPORT_SPARSE_SCRATCH_H

#include "sparse_common.h"

static inline hipsparseStatus_t hipifySparseFreeScratch(void *scratch, hipsparseStatus_t status) {
  hipsparseStatus_t freed = hipifySparseStatus(hipFree(scratch));
  return status == HIPSPARSE_STATUS_SUCCESS ? freed : status;
}

/* The pattern alone: converts float values that are then thrown away. */
static inline hipsparseStatus_t hipifySparseXgebsr2csr(
    hipsparseHandle_t handle, hipsparseDirection_t direction, int mb, int nb,
    hipsparseMatDescr_t descrA, const int *offsetsA, const int *columnsA, int blockRows,
    int blockColumns, hipsparseMatDescr_t descrC, int *offsetsC, int *columnsC) {
  int first = 0, last = 0;
  size_t entries;
  float *values;

  if (mb > 0) {
    HIPIFY_SPARSE_TRY(hipifySparseRead(handle, &first, offsetsA, sizeof first));
    HIPIFY_SPARSE_TRY(hipifySparseRead(handle, &last, offsetsA + mb, sizeof last));
  }
  entries = (size_t)(last - first) * (size_t)blockRows * (size_t)blockColumns;
  HIPIFY_SPARSE_TRY(hipifySparseStatus(hipMalloc((void **)&values, 2 * entries * sizeof *values)));
  return hipifySparseFreeScratch(
      values,
      hipsparseSgebsr2csr(handle, direction, mb, nb, descrA, values, offsetsA, columnsA, blockRows,
                          blockColumns, descrC, values + entries, offsetsC, columnsC));
}

/* The body of a call that runs `solver` with the buffer that it asks for. */
#define HIPIFY_SPARSE_WITH_BUFFER(solver, ...)                     \
  size_t size;                                                     \
  void *buffer;                                                    \
  HIPIFY_SPARSE_TRY(solver##_bufferSizeExt(__VA_ARGS__, &size));   \
  HIPIFY_SPARSE_TRY(hipifySparseStatus(hipMalloc(&buffer, size))); \
  return hipifySparseFreeScratch(buffer, solver(__VA_ARGS__, buffer))

/* The tridiagonal solvers of cuSPARSE 10. */
#define HIPIFY_SPARSE_TRIDIAGONAL_SOLVERS(P, T)                                                   \
  static inline hipsparseStatus_t hipifySparse##P##gtsv(hipsparseHandle_t handle, int m, int n,   \
                                                        const T *lower, const T *diagonal,        \
                                                        const T *upper, T *B, int ldb) {          \
    HIPIFY_SPARSE_WITH_BUFFER(hipsparse##P##gtsv2, handle, m, n, lower, diagonal, upper, B, ldb); \
  }                                                                                               \
  static inline hipsparseStatus_t hipifySparse##P##gtsv_nopivot(                                  \
      hipsparseHandle_t handle, int m, int n, const T *lower, const T *diagonal, const T *upper,  \
      T *B, int ldb) {                                                                            \
    HIPIFY_SPARSE_WITH_BUFFER(hipsparse##P##gtsv2_nopivot, handle, m, n, lower, diagonal, upper,  \
                              B, ldb);                                                            \
  }                                                                                               \
  static inline hipsparseStatus_t hipifySparse##P##gtsvStridedBatch(                              \
      hipsparseHandle_t handle, int m, const T *lower, const T *diagonal, const T *upper, T *x,   \
      int count, int stride) {                                                                    \
    HIPIFY_SPARSE_WITH_BUFFER(hipsparse##P##gtsv2StridedBatch, handle, m, lower, diagonal, upper, \
                              x, count, stride);                                                  \
  }

HIPIFY_SPARSE_TRIDIAGONAL_SOLVERS(S, float)
HIPIFY_SPARSE_TRIDIAGONAL_SOLVERS(D, double)
HIPIFY_SPARSE_TRIDIAGONAL_SOLVERS(C, hipComplex)
HIPIFY_SPARSE_TRIDIAGONAL_SOLVERS(Z, hipDoubleComplex)

#endif
