// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* What the other sparse_*.h headers share. */
#ifndef HIPIFY_SUPPORT_SPARSE_COMMON_H
#define HIPIFY_SUPPORT_SPARSE_COMMON_H

#include <hipsparse/hipsparse.h>
#include <string.h>

#define HIPIFY_SPARSE_TRY(call)                                        \
  do {                                                                 \
    hipsparseStatus_t hipifyStatus = (call);                           \
    if (hipifyStatus != HIPSPARSE_STATUS_SUCCESS) return hipifyStatus; \
  } while (0)

static inline hipsparseStatus_t hipifySparseStatus(hipError_t error) {
  if (error == hipSuccess) return HIPSPARSE_STATUS_SUCCESS;
  return error == hipErrorOutOfMemory ? HIPSPARSE_STATUS_ALLOC_FAILED
                                      : HIPSPARSE_STATUS_EXECUTION_FAILED;
}

static inline size_t hipifySparseValueSize(hipDataType type) {
  switch (type) {
    case HIP_R_8I: return 1;
    case HIP_R_16F:
    case HIP_R_16BF: return 2;
    case HIP_R_64F:
    case HIP_C_32F: return 8;
    case HIP_C_64F: return 16;
    default: return 4;
  }
}

static inline size_t hipifySparseIndexSize(hipsparseIndexType_t type) {
  return type == HIPSPARSE_INDEX_64I ? 8 : 4;
}

/* Copies device memory to the host once the handle's earlier work is done. */
static inline hipsparseStatus_t hipifySparseRead(hipsparseHandle_t handle, void *host,
                                                 const void *device, size_t bytes) {
  hipStream_t stream;
  HIPIFY_SPARSE_TRY(hipsparseGetStream(handle, &stream));
  HIPIFY_SPARSE_TRY(
      hipifySparseStatus(hipMemcpyAsync(host, device, bytes, hipMemcpyDeviceToHost, stream)));
  return hipifySparseStatus(hipStreamSynchronize(stream));
}

/* An output need not hold numbers when beta is 0, but some rocSPARSE kernels multiply it by beta
   all the same, and 0 * NaN is NaN. Waits for the stream if beta is in device memory. */
static inline hipsparseStatus_t hipifySparseClearAtZeroBeta(hipsparseHandle_t handle,
                                                            const void *beta, hipDataType betaType,
                                                            void *output, size_t bytes) {
  float narrow[2] = {0, 0};
  double wide[2] = {0, 0};
  void *copy = betaType == HIP_R_64F || betaType == HIP_C_64F ? (void *)wide : (void *)narrow;
  hipsparsePointerMode_t mode;
  hipStream_t stream;

  if (!beta) return HIPSPARSE_STATUS_INVALID_VALUE;
  HIPIFY_SPARSE_TRY(hipsparseGetPointerMode(handle, &mode));
  if (mode == HIPSPARSE_POINTER_MODE_DEVICE)
    HIPIFY_SPARSE_TRY(hipifySparseRead(handle, copy, beta, hipifySparseValueSize(betaType)));
  else memcpy(copy, beta, hipifySparseValueSize(betaType));
  if (narrow[0] != 0 || narrow[1] != 0 || wide[0] != 0 || wide[1] != 0 || bytes == 0)
    return HIPSPARSE_STATUS_SUCCESS;
  HIPIFY_SPARSE_TRY(hipsparseGetStream(handle, &stream));
  return hipifySparseStatus(hipMemsetAsync(output, 0, bytes, stream));
}

#endif
