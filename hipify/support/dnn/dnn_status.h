// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuDNN's statuses, with the numbers of cuDNN 9. MIOpen has a fifth as many, so sharing its enum
// would make different statuses compare equal.
#ifndef HIPIFY_SUPPORT_DNN_STATUS_H
#define HIPIFY_SUPPORT_DNN_STATUS_H

#define HIPIFY_DNN_STATUSES(X)                        \
  X(SUCCESS, 0)                                       \
  X(NOT_INITIALIZED, 1001)                            \
  X(SUBLIBRARY_VERSION_MISMATCH, 1002)                \
  X(SERIALIZATION_VERSION_MISMATCH, 1003)             \
  X(DEPRECATED, 1004)                                 \
  X(LICENSE_ERROR, 1005)                              \
  X(RUNTIME_IN_PROGRESS, 1006)                        \
  X(RUNTIME_FP_OVERFLOW, 1007)                        \
  X(SUBLIBRARY_LOADING_FAILED, 1008)                  \
  X(BAD_PARAM, 2000)                                  \
  X(INVALID_VALUE, 2001)                              \
  X(BAD_PARAM_NULL_POINTER, 2002)                     \
  X(BAD_PARAM_MISALIGNED_POINTER, 2003)               \
  X(BAD_PARAM_NOT_FINALIZED, 2004)                    \
  X(BAD_PARAM_OUT_OF_BOUND, 2005)                     \
  X(BAD_PARAM_SIZE_INSUFFICIENT, 2006)                \
  X(BAD_PARAM_STREAM_MISMATCH, 2007)                  \
  X(BAD_PARAM_SHAPE_MISMATCH, 2008)                   \
  X(BAD_PARAM_DUPLICATED_ENTRIES, 2009)               \
  X(BAD_PARAM_ATTRIBUTE_TYPE, 2010)                   \
  X(BAD_PARAM_CUDA_GRAPH_MISMATCH, 2011)              \
  X(BAD_PARAM_DESCRIPTOR_TYPE, 2012)                  \
  X(NOT_SUPPORTED, 3000)                              \
  X(NOT_SUPPORTED_GRAPH_PATTERN, 3001)                \
  X(NOT_SUPPORTED_SHAPE, 3002)                        \
  X(NOT_SUPPORTED_DATA_TYPE, 3003)                    \
  X(NOT_SUPPORTED_LAYOUT, 3004)                       \
  X(NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER, 3005)     \
  X(NOT_SUPPORTED_INCOMPATIBLE_CUDART, 3006)          \
  X(NOT_SUPPORTED_ARCH_MISMATCH, 3007)                \
  X(NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING, 3008) \
  X(NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE, 3009)       \
  X(NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT, 3010)   \
  X(NOT_SUPPORTED_PADDING, 3011)                      \
  X(NOT_SUPPORTED_BAD_LAUNCH_PARAM, 3012)             \
  X(NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API, 3013)        \
  X(NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE, 3014)        \
  X(INTERNAL_ERROR, 4000)                             \
  X(INTERNAL_ERROR_COMPILATION_FAILED, 4001)          \
  X(INTERNAL_ERROR_UNEXPECTED_VALUE, 4002)            \
  X(INTERNAL_ERROR_HOST_ALLOCATION_FAILED, 4003)      \
  X(INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED, 4004)    \
  X(INTERNAL_ERROR_BAD_LAUNCH_PARAM, 4005)            \
  X(INTERNAL_ERROR_TEXTURE_CREATION_FAILED, 4006)     \
  X(EXECUTION_FAILED, 5000)                           \
  X(EXECUTION_FAILED_CUDA_DRIVER, 5001)               \
  X(EXECUTION_FAILED_CUBLAS, 5002)                    \
  X(EXECUTION_FAILED_CUDART, 5003)                    \
  X(EXECUTION_FAILED_CURAND, 5004)

#define HIPIFY_DNN_ENUMERATOR(name, number) HIPIFY_DNN_STATUS_##name = number,
typedef enum {
  HIPIFY_DNN_STATUSES(HIPIFY_DNN_ENUMERATOR)
  // The names that cuDNN 7 and 8 used.
  HIPIFY_DNN_STATUS_ALLOC_FAILED = HIPIFY_DNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED,
  HIPIFY_DNN_STATUS_ARCH_MISMATCH = HIPIFY_DNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH,
  HIPIFY_DNN_STATUS_MAPPING_ERROR = HIPIFY_DNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED,
  HIPIFY_DNN_STATUS_RUNTIME_PREREQUISITE_MISSING =
      HIPIFY_DNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING,
  HIPIFY_DNN_STATUS_VERSION_MISMATCH = HIPIFY_DNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
} hipifyDnnStatus_t;
#undef HIPIFY_DNN_ENUMERATOR

#define HIPIFY_DNN_STATUS_CATEGORY(status) ((status) / 1000 * 1000)
#define HIPIFY_DNN_STATUS_SPECIFIC_ERROR(status) ((status) % 1000)
#define HIPIFY_DNN_STATUS_FULL_ERROR_CODE(category, specific) \
  ((hipifyDnnStatus_t)((int)(category) + (int)(specific)))

static inline const char *hipifyDnnGetErrorString(hipifyDnnStatus_t status) {
#define HIPIFY_DNN_SPELL(name, number) \
  if (status == number) return "CUDNN_STATUS_" #name;
  HIPIFY_DNN_STATUSES(HIPIFY_DNN_SPELL)
#undef HIPIFY_DNN_SPELL
  return "CUDNN_UNKNOWN_STATUS";
}

#endif
