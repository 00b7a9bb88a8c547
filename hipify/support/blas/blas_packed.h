// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Conversions between a packed triangle and a full matrix, with one copy for each column. */
#ifndef HIPIFY_SUPPORT_BLAS_PACKED_H
#define HIPIFY_SUPPORT_BLAS_PACKED_H

#include <hip/hip_runtime_api.h>

#include "blas.h"

static inline hipblasStatus_t hipifyBlasCopyTriangle(hipblasHandle_t handle, hipblasFillMode_t fill,
                                                     int n, char *packed, char *full, int leading,
                                                     size_t elementSize, int isPacking) {
  const int isUpper = fill == HIPBLAS_FILL_MODE_UPPER;
  hipStream_t stream;
  int column;
  const hipblasStatus_t status = hipblasGetStream(handle, &stream);
  if (status != HIPBLAS_STATUS_SUCCESS) return status;
  if (n < 0 || leading < n || (!isUpper && fill != HIPBLAS_FILL_MODE_LOWER))
    return HIPBLAS_STATUS_INVALID_VALUE;

  for (column = 0; column < n; ++column) {
    const size_t bytes = (size_t)(isUpper ? column + 1 : n - column) * elementSize;
    const size_t firstRow = (size_t)(isUpper ? 0 : column);
    char *inFull = full + ((size_t)column * (size_t)leading + firstRow) * elementSize;
    if (hipMemcpyAsync(isPacking ? packed : inFull, isPacking ? inFull : packed, bytes,
                       hipMemcpyDefault, stream) != hipSuccess)
      return HIPBLAS_STATUS_EXECUTION_FAILED;
    packed += bytes;
  }
  return HIPBLAS_STATUS_SUCCESS;
}

#define HIPIFY_BLAS_PACKED(P, T)                                                                   \
  static inline hipblasStatus_t hipifyBlas##P##tpttr(hipblasHandle_t handle,                       \
                                                     hipblasFillMode_t fill, int n,                \
                                                     const T *packed, T *full, int leading) {      \
    return hipifyBlasCopyTriangle(handle, fill, n, (char *)packed, (char *)full, leading,          \
                                  sizeof(T), 0);                                                   \
  }                                                                                                \
  static inline hipblasStatus_t hipifyBlas##P##trttp(hipblasHandle_t handle,                       \
                                                     hipblasFillMode_t fill, int n, const T *full, \
                                                     int leading, T *packed) {                     \
    return hipifyBlasCopyTriangle(handle, fill, n, (char *)packed, (char *)full, leading,          \
                                  sizeof(T), 1);                                                   \
  }

HIPIFY_BLAS_PACKED(S, float)
HIPIFY_BLAS_PACKED(D, double)
HIPIFY_BLAS_PACKED(C, hipComplex)
HIPIFY_BLAS_PACKED(Z, hipDoubleComplex)

#undef HIPIFY_BLAS_PACKED

#endif
