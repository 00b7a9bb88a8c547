// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The calls that list and tune cuBLASLt's algorithms. Tiles and stages are NVIDIA's, so there is
// one algorithm here, which takes any setting, and stands for the best that the heuristic finds.
#ifndef HIPIFY_SUPPORT_BLAS_LT_ALGORITHMS_H
#define HIPIFY_SUPPORT_BLAS_LT_ALGORITHMS_H

#include "blas_lt_matmul.h"

enum hipifyBlasLtMatmulAlgoConfigAttributes_t {
  HIPIFY_BLASLT_ALGO_CONFIG_ID = 0,
  HIPIFY_BLASLT_ALGO_CONFIG_TILE_ID = 1,
  HIPIFY_BLASLT_ALGO_CONFIG_SPLITK_NUM = 2,
  HIPIFY_BLASLT_ALGO_CONFIG_REDUCTION_SCHEME = 3,
  HIPIFY_BLASLT_ALGO_CONFIG_CTA_SWIZZLING = 4,
  HIPIFY_BLASLT_ALGO_CONFIG_CUSTOM_OPTION = 5,
  HIPIFY_BLASLT_ALGO_CONFIG_STAGES_ID = 6,
  HIPIFY_BLASLT_ALGO_CONFIG_INNER_SHAPE_ID = 7,
  HIPIFY_BLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID = 8,
};

enum hipifyBlasLtMatmulAlgoCapAttributes_t {
  HIPIFY_BLASLT_ALGO_CAP_SPLITK_SUPPORT = 0,
  HIPIFY_BLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK = 1,
  HIPIFY_BLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT = 2,
  HIPIFY_BLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT = 3,
  HIPIFY_BLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT = 4,
  HIPIFY_BLASLT_ALGO_CAP_UPLO_SUPPORT = 5,
  HIPIFY_BLASLT_ALGO_CAP_TILE_IDS = 6,
  HIPIFY_BLASLT_ALGO_CAP_CUSTOM_OPTION_MAX = 7,
  HIPIFY_BLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER = 10,
  HIPIFY_BLASLT_ALGO_CAP_POINTER_MODE_MASK = 11,
  HIPIFY_BLASLT_ALGO_CAP_EPILOGUE_MASK = 12,
  HIPIFY_BLASLT_ALGO_CAP_STAGES_IDS = 13,
  HIPIFY_BLASLT_ALGO_CAP_LD_NEGATIVE = 14,
  HIPIFY_BLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS = 15,
  HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES = 16,
  HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES = 17,
  HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES = 18,
  HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES = 19,
  HIPIFY_BLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT = 21,
  HIPIFY_BLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT = 22,
  HIPIFY_BLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT = 23,
};

inline hipblasStatus_t hipifyBlasLtMatmulAlgoGetIds(hipblasLtHandle_t, hipblasComputeType_t,
                                                    hipDataType, hipDataType, hipDataType,
                                                    hipDataType, hipDataType, int wanted, int ids[],
                                                    int *found) {
  if (wanted < 1 || !ids || !found) return HIPBLAS_STATUS_INVALID_VALUE;
  ids[0] = 0;
  *found = 1;
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyBlasLtMatmulAlgoInit(hipblasLtHandle_t, hipblasComputeType_t,
                                                  hipDataType, hipDataType, hipDataType,
                                                  hipDataType, hipDataType, int,
                                                  hipblasLtMatmulAlgo_t *algorithm) {
  if (!algorithm) return HIPBLAS_STATUS_INVALID_VALUE;
  *algorithm = {};
  std::memcpy(algorithm->data, hipifyBlasLtAnyAlgorithm, sizeof hipifyBlasLtAnyAlgorithm);
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyBlasLtMatmulAlgoCheck(
    hipblasLtHandle_t handle, hipifyBlasLtMatmulDesc_t desc, hipifyBlasLtMatrixLayout_t a,
    hipifyBlasLtMatrixLayout_t b, hipifyBlasLtMatrixLayout_t c, hipifyBlasLtMatrixLayout_t d,
    const hipblasLtMatmulAlgo_t *algorithm, hipblasLtMatmulHeuristicResult_t *result) {
  if (!algorithm || !result) return HIPBLAS_STATUS_INVALID_VALUE;
  const hipblasLtMatmulAlgo_t checked = *algorithm;
  const hipblasStatus_t status = hipifyBlasLtBestAlgorithm(handle, desc, a, b, c, d, 0, result);
  result->algo = checked;
  result->workspaceSize = checked.max_workspace_bytes;
  return status;
}

inline hipblasStatus_t hipifyBlasLtMatmulAlgoConfigSetAttribute(
    hipblasLtMatmulAlgo_t *algorithm, hipifyBlasLtMatmulAlgoConfigAttributes_t, const void *value,
    size_t bytes) {
  return algorithm && value && bytes ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

template <class Value>
hipblasStatus_t hipifyBlasLtAnswer(Value answer, void *value, size_t room, size_t *written) {
  if (room && (!value || room < sizeof answer)) return HIPBLAS_STATUS_INVALID_VALUE;
  if (room) std::memcpy(value, &answer, sizeof answer);
  if (written) *written = sizeof answer;
  return HIPBLAS_STATUS_SUCCESS;
}

// Each setting has cuBLASLt's default.
inline hipblasStatus_t hipifyBlasLtMatmulAlgoConfigGetAttribute(
    const hipblasLtMatmulAlgo_t *, hipifyBlasLtMatmulAlgoConfigAttributes_t attribute, void *value,
    size_t room, size_t *written) {
  switch (attribute) {
    case HIPIFY_BLASLT_ALGO_CONFIG_SPLITK_NUM:
      return hipifyBlasLtAnswer(int32_t{1}, value, room, written);
    case HIPIFY_BLASLT_ALGO_CONFIG_INNER_SHAPE_ID:
    case HIPIFY_BLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID:
      return hipifyBlasLtAnswer(uint16_t{0}, value, room, written);
    default: return hipifyBlasLtAnswer(uint32_t{0}, value, room, written);
  }
}

inline hipblasStatus_t hipifyBlasLtMatmulAlgoCapGetAttribute(
    const hipblasLtMatmulAlgo_t *, hipifyBlasLtMatmulAlgoCapAttributes_t attribute, void *value,
    size_t room, size_t *written) {
  switch (attribute) {
    case HIPIFY_BLASLT_ALGO_CAP_TILE_IDS:
    case HIPIFY_BLASLT_ALGO_CAP_STAGES_IDS:
      if (written) *written = 0;
      return HIPBLAS_STATUS_SUCCESS;
    case HIPIFY_BLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT:
    case HIPIFY_BLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT:
    case HIPIFY_BLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT:
    case HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES:
    case HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES:
    case HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES:
    case HIPIFY_BLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES:
      return hipifyBlasLtAnswer(uint32_t{1}, value, room, written);
    case HIPIFY_BLASLT_ALGO_CAP_EPILOGUE_MASK:
      return hipifyBlasLtAnswer(~uint32_t{0}, value, room, written);
    case HIPIFY_BLASLT_ALGO_CAP_POINTER_MODE_MASK:
      return hipifyBlasLtAnswer(uint32_t{3}, value, room,
                                written);  // On the host, or on the device.
    case HIPIFY_BLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS:
      return hipifyBlasLtAnswer(uint64_t{0}, value, room, written);
    default: return hipifyBlasLtAnswer(uint32_t{0}, value, room, written);
  }
}

#endif
