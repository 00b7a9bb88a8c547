// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Buffer size queries whose result is an int on one side and a size_t on the other. In C the
   mismatch would only be a warning, and would write the wrong number of bytes. */
#ifndef HIPIFY_SUPPORT_SPARSE_BUFFER_SIZES_H
#define HIPIFY_SUPPORT_SPARSE_BUFFER_SIZES_H

#include <limits.h>
#include "sparse_common.h"

/* The body of a query that has a parameter `int *size`. */
#define HIPIFY_SPARSE_SIZE_AS_INT(query, ...)                \
  size_t wide;                                               \
  if (!size) return HIPSPARSE_STATUS_INVALID_VALUE;          \
  HIPIFY_SPARSE_TRY(query(__VA_ARGS__, &wide));              \
  if (wide > INT_MAX) return HIPSPARSE_STATUS_NOT_SUPPORTED; \
  *size = (int)wide;                                         \
  return HIPSPARSE_STATUS_SUCCESS

/* The body of a query that has a parameter `size_t *size`. hipSPARSE gives these an int only. */
#define HIPIFY_SPARSE_SIZE_AS_SIZE_T(query, ...)         \
  int narrow;                                            \
  if (!size) return HIPSPARSE_STATUS_INVALID_VALUE;      \
  HIPIFY_SPARSE_TRY(query(__VA_ARGS__, &narrow));        \
  if (narrow < 0) return HIPSPARSE_STATUS_NOT_SUPPORTED; \
  *size = (size_t)narrow;                                \
  return HIPSPARSE_STATUS_SUCCESS

#define HIPIFY_SPARSE_SIZE_QUERIES(P, T)                                                           \
  static inline hipsparseStatus_t hipifySparse##P##csr2gebsr_bufferSize(                           \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n,                      \
      hipsparseMatDescr_t descr, const T *values, const int *offsets, const int *columns,          \
      int blockRows, int blockColumns, int *size) {                                                \
    HIPIFY_SPARSE_SIZE_AS_INT(hipsparse##P##csr2gebsr_bufferSize, handle, direction, m, n, descr,  \
                              values, offsets, columns, blockRows, blockColumns);                  \
  }                                                                                                \
  static inline hipsparseStatus_t hipifySparse##P##gebsr2gebsc_bufferSize(                         \
      hipsparseHandle_t handle, int mb, int nb, int nnzb, const T *values, const int *offsets,     \
      const int *columns, int blockRows, int blockColumns, int *size) {                            \
    HIPIFY_SPARSE_SIZE_AS_INT(hipsparse##P##gebsr2gebsc_bufferSize, handle, mb, nb, nnzb, values,  \
                              offsets, columns, blockRows, blockColumns);                          \
  }                                                                                                \
  static inline hipsparseStatus_t hipifySparse##P##gebsr2gebsr_bufferSizeExt(                      \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int mb, int nb, int nnzb,          \
      hipsparseMatDescr_t descr, const T *values, const int *offsets, const int *columns,          \
      int blockRowsA, int blockColumnsA, int blockRowsC, int blockColumnsC, size_t *size) {        \
    HIPIFY_SPARSE_SIZE_AS_SIZE_T(hipsparse##P##gebsr2gebsr_bufferSize, handle, direction, mb, nb,  \
                                 nnzb, descr, values, offsets, columns, blockRowsA, blockColumnsA, \
                                 blockRowsC, blockColumnsC);                                       \
  }                                                                                                \
  static inline hipsparseStatus_t hipifySparse##P##bsrsm2_bufferSizeExt(                           \
      hipsparseHandle_t handle, hipsparseDirection_t direction, hipsparseOperation_t opA,          \
      hipsparseOperation_t opB, int mb, int n, int nnzb, hipsparseMatDescr_t descr, T *values,     \
      const int *offsets, const int *columns, int blockSize, bsrsm2Info_t info, size_t *size) {    \
    HIPIFY_SPARSE_SIZE_AS_SIZE_T(hipsparse##P##bsrsm2_bufferSize, handle, direction, opA, opB, mb, \
                                 n, nnzb, descr, values, offsets, columns, blockSize, info);       \
  }                                                                                                \
  static inline hipsparseStatus_t hipifySparse##P##bsrilu02_bufferSizeExt(                         \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int mb, int nnzb,                  \
      hipsparseMatDescr_t descr, T *values, const int *offsets, const int *columns, int blockSize, \
      bsrilu02Info_t info, size_t *size) {                                                         \
    HIPIFY_SPARSE_SIZE_AS_SIZE_T(hipsparse##P##bsrilu02_bufferSize, handle, direction, mb, nnzb,   \
                                 descr, values, offsets, columns, blockSize, info);                \
  }                                                                                                \
  static inline hipsparseStatus_t hipifySparse##P##bsric02_bufferSizeExt(                          \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int mb, int nnzb,                  \
      hipsparseMatDescr_t descr, T *values, const int *offsets, const int *columns, int blockSize, \
      bsric02Info_t info, size_t *size) {                                                          \
    HIPIFY_SPARSE_SIZE_AS_SIZE_T(hipsparse##P##bsric02_bufferSize, handle, direction, mb, nnzb,    \
                                 descr, values, offsets, columns, blockSize, info);                \
  }

HIPIFY_SPARSE_SIZE_QUERIES(S, float)
HIPIFY_SPARSE_SIZE_QUERIES(D, double)
HIPIFY_SPARSE_SIZE_QUERIES(C, hipComplex)
HIPIFY_SPARSE_SIZE_QUERIES(Z, hipDoubleComplex)

#endif
