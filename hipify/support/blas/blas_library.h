// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* cuBLAS's version numbers, and the tuning calls that hipBLAS refuses or lacks. */
#ifndef HIPIFY_SUPPORT_BLAS_LIBRARY_H
#define HIPIFY_SUPPORT_BLAS_LIBRARY_H

#include "blas.h"
#include "library_version.h"

static inline hipblasStatus_t hipifyBlasGetVersion(hipblasHandle_t handle, int *version) {
  (void)handle;
  return hipifyStoreVersion(HIPIFY_CUBLAS_VERSION, version) ? HIPBLAS_STATUS_SUCCESS
                                                            : HIPBLAS_STATUS_INVALID_VALUE;
}

static inline hipblasStatus_t hipifyBlasGetProperty(hipLibraryPropertyType part, int *value) {
  return hipifyStoreVersionPart(HIPIFY_CUBLAS_VERSION, 10000, part, value)
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_INVALID_VALUE;
}

/* cuBLAS's modes permit or forbid a loss of precision. hipBLAS refuses all of them but the
   default, which computes in the precision that was asked for. */
static inline hipblasStatus_t hipifyBlasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) {
  (void)mode;
  return hipblasSetMathMode(handle, HIPBLAS_DEFAULT_MATH);
}

/* rocBLAS grows a workspace of its own. It would fail if the program's were too small. */
static inline hipblasStatus_t hipifyBlasSetWorkspace(hipblasHandle_t handle, void *workspace,
                                                     size_t bytes) {
  (void)workspace;
  (void)bytes;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

#endif
