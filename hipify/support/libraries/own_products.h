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

// A rocBLAS handle has a workspace, so streams do not share one.
typedef struct hipifyMultiplier {
  struct hipifyMultiplier *next;
  int device;
  hipStream_t stream;
  rocblas_handle handle;
  __typeof__(&rocblas_gemm_strided_batched_ex) multiply;
} hipifyMultiplier;

__attribute__((weak, visibility("default"))) pthread_mutex_t hipifyMultiplierLock =
    PTHREAD_MUTEX_INITIALIZER;
__attribute__((weak, visibility("default"))) hipifyMultiplier *hipifyMultipliers;

static inline hipifyMultiplier *hipifyMultiplierFor(hipStream_t stream) {
  hipifyMultiplier *found = hipifyMultipliers;
  int device;
  if (hipGetDevice(&device) != hipSuccess) return NULL;
  while (found && (found->device != device || found->stream != stream)) found = found->next;
  if (found) return found;

  void *blas = hipifyOpenLibrary("rocblas", ROCBLAS_VERSION_MAJOR);
  hipifyMultiplier made = {hipifyMultipliers, device, stream, NULL, NULL};
  if (!blas || HIPIFY_LOADED(blas, rocblas_create_handle)(&made.handle) ||
      HIPIFY_LOADED(blas, rocblas_set_stream)(made.handle, stream) ||
      !(found = (hipifyMultiplier *)malloc(sizeof made)))
    return NULL;
  made.multiply = HIPIFY_LOADED(blas, rocblas_gemm_strided_batched_ex);
  *found = made;
  return hipifyMultipliers = found;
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

static inline hipError_t hipifyCallBlas(hipStream_t stream, int batches, double alpha,
                                        hipifyMatrix a, hipifyMatrix b, double beta,
                                        hipifyMatrix c) {
  if (!hipifyIsColumnMajor(c))
    return hipifyCallBlas(stream, batches, alpha, hipifyTransposed(b), hipifyTransposed(a), beta,
                          hipifyTransposed(c));
  const float floats[] = {(float)alpha, (float)beta};
  const int isDouble = c.values.type == HIPIFY_DOUBLE, ldc = hipifyLeadingDimension(c);
  const rocblas_datatype factor = hipifyBlasTypeOf(a.values.type);
  const rocblas_datatype result = hipifyBlasTypeOf(c.values.type);
  rocblas_status status = rocblas_status_invalid_handle;
  pthread_mutex_lock(&hipifyMultiplierLock);
  const hipifyMultiplier *multiplier = hipifyMultiplierFor(stream);
  if (multiplier)
    status = multiplier->multiply(
        multiplier->handle, hipifyOperationOf(a), hipifyOperationOf(b), (int)c.rows, (int)c.columns,
        (int)a.columns, isDouble ? (const void *)&alpha : &floats[0], a.values.data, factor,
        hipifyLeadingDimension(a), a.batchStride, b.values.data, factor, hipifyLeadingDimension(b),
        b.batchStride, isDouble ? (const void *)&beta : &floats[1], c.values.data, result, ldc,
        c.batchStride, c.values.data, result, ldc, c.batchStride, batches, result,
        rocblas_gemm_algo_standard, 0, 0);
  pthread_mutex_unlock(&hipifyMultiplierLock);
  return status == rocblas_status_success ? hipSuccess : hipErrorLaunchFailure;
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
  HIPIFY_JOB_STEP(job, hipifyCallBlas(job->stream, batches, alpha, left, right, beta, result));
  if (result.values.data != c.values.data)
    hipifyCopy(job, hipifyArrayOf(c, batches), hipifyArrayOf(result, batches));
  hipifyReleaseScratch(job, mark);
}

#endif
