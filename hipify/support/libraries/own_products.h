// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Matrix products for the stand-ins, on rocBLAS.
#ifndef HIPIFY_SUPPORT_OWN_PRODUCTS_H
#define HIPIFY_SUPPORT_OWN_PRODUCTS_H

#include <hip/hip_runtime_api.h>
#include <limits.h>
#include <pthread.h>
#include <rocblas/rocblas.h>
#include <stdlib.h>

#include "loaded_library.h"
#include "own_arrays.h"

// One rocBLAS handle serves all streams of a device. It keeps no memory: each product borrows a
// workspace in the order of its stream.
typedef struct {
  rocblas_handle handle;
  __typeof__(&rocblas_set_stream) setStream;
  __typeof__(&rocblas_set_workspace) setWorkspace;
  __typeof__(&rocblas_start_device_memory_size_query) startQuery;
  __typeof__(&rocblas_stop_device_memory_size_query) stopQuery;
  __typeof__(&rocblas_gemm_strided_batched_ex) multiply;
} hipifyMultiplier;

__attribute__((weak, visibility("default"))) pthread_mutex_t hipifyMultiplierLock =
    PTHREAD_MUTEX_INITIALIZER;
__attribute__((
    weak, visibility("default"))) hipifyMultiplier hipifyDeviceMultipliers[HIPIFY_MOST_DEVICES];

// Null if rocBLAS cannot start. The caller holds the lock.
static inline const hipifyMultiplier *hipifyCurrentMultiplier(void) {
  int device;
  if (hipGetDevice(&device) != hipSuccess || device >= HIPIFY_MOST_DEVICES) return NULL;
  hipifyMultiplier *multiplier = &hipifyDeviceMultipliers[device];
  if (multiplier->handle) return multiplier;

  void *blas = hipifyOpenLibrary("rocblas", ROCBLAS_VERSION_MAJOR);
  if (!blas || HIPIFY_LOADED(blas, rocblas_create_handle)(&multiplier->handle)) return NULL;
  multiplier->setStream = HIPIFY_LOADED(blas, rocblas_set_stream);
  multiplier->setWorkspace = HIPIFY_LOADED(blas, rocblas_set_workspace);
  multiplier->startQuery = HIPIFY_LOADED(blas, rocblas_start_device_memory_size_query);
  multiplier->stopQuery = HIPIFY_LOADED(blas, rocblas_stop_device_memory_size_query);
  multiplier->multiply = HIPIFY_LOADED(blas, rocblas_gemm_strided_batched_ex);
  return multiplier;
}

typedef rocblas_status (*hipifyRocblasCall)(const hipifyMultiplier *, const void *arguments);

static inline void hipifyCallWithWorkspace(hipifyJob *job, const hipifyMultiplier *multiplier,
                                           hipifyRocblasCall call, const void *arguments,
                                           size_t bytes) {
  if (bytes == 0) {
    multiplier->startQuery(multiplier->handle);
    call(multiplier, arguments);
    multiplier->stopQuery(multiplier->handle, &bytes);
  }
  // Given no workspace at all, rocBLAS would allocate its own.
  if (bytes == 0) bytes = 256;
  void *workspace = hipifyJobScratch(job, HIPIFY_UINT8, (hipifyIndex)bytes).data;
  if (job->error) return;
  if (multiplier->setStream(multiplier->handle, job->stream) ||
      multiplier->setWorkspace(multiplier->handle, workspace, bytes) || call(multiplier, arguments))
    job->error = hipErrorLaunchFailure;
  // The program may destroy its stream, and rocBLAS asks about the old one when it gets another.
  multiplier->setStream(multiplier->handle, NULL);
}

// With a size of 0, the call is made twice: first to learn the size of its workspace.
static inline void hipifyCallRocblas(hipifyJob *job, hipifyRocblasCall call, const void *arguments,
                                     size_t workspaceBytes) {
  if (job->error) return;
  // rocBLAS sets itself up, and loads each kernel, at first use.
  const hipStreamCaptureMode mode = hipifyRelaxCapture();
  pthread_mutex_lock(&hipifyMultiplierLock);
  const hipifyMultiplier *multiplier = hipifyCurrentMultiplier();
  if (multiplier) hipifyCallWithWorkspace(job, multiplier, call, arguments, workspaceBytes);
  else job->error = hipErrorSharedObjectInitFailed;
  pthread_mutex_unlock(&hipifyMultiplierLock);
  hipifyRestoreCapture(mode);
}

static inline int hipifyIsColumnMajor(hipifyMatrix m) {
  return (m.rows == 1 || m.rowStride == 1) && (m.columns == 1 || m.columnStride >= m.rows) &&
         m.rows <= INT_MAX && m.columns <= INT_MAX && m.columnStride <= INT_MAX;
}

static inline int hipifySuitsBlas(hipifyMatrix m) {
  return hipifyIsColumnMajor(m) || hipifyIsColumnMajor(hipifyTransposed(m));
}

static inline rocblas_operation hipifyOperationOf(hipifyMatrix m) {
  return hipifyIsColumnMajor(m) ? rocblas_operation_none : rocblas_operation_transpose;
}

static inline int hipifyLeadingDimension(hipifyMatrix m) {
  if (!hipifyIsColumnMajor(m)) m = hipifyTransposed(m);
  return (int)(m.columns == 1 ? m.rows : m.columnStride);
}

static inline rocblas_datatype hipifyBlasTypeOf(int type) {
  switch (type) {
    case HIPIFY_HALF: return rocblas_datatype_f16_r;
    case HIPIFY_BFLOAT16: return rocblas_datatype_bf16_r;
    case HIPIFY_FLOAT: return rocblas_datatype_f32_r;
    case HIPIFY_DOUBLE: return rocblas_datatype_f64_r;
    default: return rocblas_datatype_invalid;
  }
}

// c = alpha * a * b + beta * c, with a column-major c.
typedef struct {
  int batches;
  double alpha, beta;
  hipifyMatrix a, b, c;
} hipifyProduct;

static inline rocblas_status hipifySubmitProduct(const hipifyMultiplier *multiplier,
                                                 const void *arguments) {
  const hipifyProduct *product = (const hipifyProduct *)arguments;
  const hipifyMatrix a = product->a, b = product->b, c = product->c;
  const float floats[] = {(float)product->alpha, (float)product->beta};
  const int isDouble = c.values.type == HIPIFY_DOUBLE, ldc = hipifyLeadingDimension(c);
  const void *alpha = isDouble ? (const void *)&product->alpha : &floats[0];
  const void *beta = isDouble ? (const void *)&product->beta : &floats[1];
  const rocblas_datatype factor = hipifyBlasTypeOf(a.values.type);
  const rocblas_datatype result = hipifyBlasTypeOf(c.values.type);
  return multiplier->multiply(multiplier->handle, hipifyOperationOf(a), hipifyOperationOf(b),
                              (int)c.rows, (int)c.columns, (int)a.columns, alpha, a.values.data,
                              factor, hipifyLeadingDimension(a), a.batchStride, b.values.data,
                              factor, hipifyLeadingDimension(b), b.batchStride, beta, c.values.data,
                              result, ldc, c.batchStride, c.values.data, result, ldc, c.batchStride,
                              product->batches, result, rocblas_gemm_algo_standard, 0, 0);
}

static inline void hipifyCallBlas(hipifyJob *job, hipifyProduct product) {
  if (!hipifyIsColumnMajor(product.c)) {
    const hipifyMatrix a = product.a;
    product.a = hipifyTransposed(product.b);
    product.b = hipifyTransposed(a);
    product.c = hipifyTransposed(product.c);
  }
  hipifyCallRocblas(job, hipifySubmitProduct, &product, 0);
}

// The matrix itself if rocBLAS can take it as `type`, or else a copy.
static inline hipifyMatrix hipifyForBlas(hipifyJob *job, hipifyMatrix m, int batches, int type,
                                         int isRead) {
  if (m.values.type == type && hipifySuitsBlas(m)) return m;
  if (isRead && !m.batchStride) batches = 1;
  hipifyMatrix copy =
      hipifyRowMajor(hipifyJobScratch(job, type, batches * m.rows * m.columns), m.rows, m.columns);
  if (batches > 1) copy.batchStride = m.rows * m.columns;
  if (isRead) hipifyCopy(job, hipifyArrayOf(copy, batches), hipifyArrayOf(m, batches));
  return copy;
}

// c = alpha * a * b + beta * c, for any types and strides.
static inline void hipifyMultiply(hipifyJob *job, int batches, double alpha, hipifyMatrix a,
                                  hipifyMatrix b, double beta, hipifyMatrix c) {
  const hipifyJobMemory *mark = job->memory;
  const int isNarrow = a.values.type == HIPIFY_HALF || a.values.type == HIPIFY_BFLOAT16;
  const int factor = isNarrow && a.values.type == b.values.type && job->real == HIPIFY_FLOAT
                         ? a.values.type
                         : job->real;
  const hipifyMatrix left = hipifyForBlas(job, a, batches, factor, 1);
  const hipifyMatrix right = hipifyForBlas(job, b, batches, factor, 1);
  const hipifyMatrix result = hipifyForBlas(job, c, batches, job->real, beta != 0);
  const hipifyProduct product = {batches, alpha, beta, left, right, result};
  hipifyCallBlas(job, product);
  if (result.values.data != c.values.data)
    hipifyCopy(job, hipifyArrayOf(c, batches), hipifyArrayOf(result, batches));
  hipifyReleaseScratch(job, mark);
}

#endif
