// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuBLASLt's descriptors. Each holds hipBLASLt's, and a copy of the attributes, which hipBLASLt
// does not give back.
#ifndef HIPIFY_SUPPORT_BLAS_LT_ATTRIBUTES_H
#define HIPIFY_SUPPORT_BLAS_LT_ATTRIBUTES_H

#include <cstring>
#include <map>
#include <memory>
#include <string>

#include "blas_lt.h"

// For hints that change no result. Such an attribute can be set, to no effect.
#define HIPIFY_BLASLT_MATMUL_DESC_IGNORED HIPBLASLT_MATMUL_DESC_MAX
#define HIPIFY_BLASLT_MATMUL_PREF_IGNORED HIPBLASLT_MATMUL_PREF_MAX
// Attributes and epilogues that hipBLASLt lacks, or that mean something else there.
#define HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE hipblasLtMatmulDescAttributes_t(99)
#define HIPIFY_BLASLT_MATRIX_LAYOUT_BATCH_MODE hipblasLtMatrixLayoutAttribute_t(7)
#define HIPIFY_BLASLT_EPILOGUE_RELU_AUX hipblasLtEpilogue_t(130)
#define HIPIFY_BLASLT_EPILOGUE_RELU_AUX_BIAS hipblasLtEpilogue_t(134)
#define HIPIFY_BLASLT_EPILOGUE_DRELU hipblasLtEpilogue_t(136)
#define HIPIFY_BLASLT_EPILOGUE_DRELU_BGRAD hipblasLtEpilogue_t(152)

enum hipifyBlasLtBatchMode_t {
  HIPIFY_BLASLT_BATCH_MODE_STRIDED,
  HIPIFY_BLASLT_BATCH_MODE_POINTER_ARRAY
};

class hipifyBlasLtAttributes {
 public:
  // Of hipBLASLt's descriptor. One that the program owns is never destroyed, and may be copied.
  std::shared_ptr<void> owner;
  bool suitsHipblasLt = true;

  // Whether an attribute can go to hipBLASLt's descriptor, and reach no copy.
  bool isPassedOn() const { return suitsHipblasLt && owner.use_count() == 1; }

  template <class Value> void keep(int attribute, Value value) {
    keep(attribute, &value, sizeof value);
  }
  void keep(int attribute, const void *value, size_t bytes) {
    values[attribute].assign(static_cast<const char *>(value), bytes);
  }

  // Sizes may differ, as hipBLASLt and cuBLASLt do not agree on the width of every integer.
  template <class Value> Value valueOr(int attribute, Value otherwise) const {
    const auto found = values.find(attribute);
    if (found == values.end()) return otherwise;
    Value value{};
    found->second.copy(reinterpret_cast<char *>(&value), sizeof value);
    return value;
  }

  bool give(int attribute, void *value, size_t room, size_t *written) const {
    const auto found = values.find(attribute);
    if (found == values.end() || (room && (!value || room < found->second.size()))) return false;
    if (room) found->second.copy(static_cast<char *>(value), room);
    if (written) *written = found->second.size();
    return true;
  }

 private:
  std::map<int, std::string> values;
};

struct hipifyBlasLtMatmulDescOpaque_t : hipifyBlasLtAttributes {
  hipblasLtMatmulDesc_t inner = nullptr;
};
typedef hipifyBlasLtMatmulDescOpaque_t *hipifyBlasLtMatmulDesc_t;

struct hipifyBlasLtMatrixLayoutOpaque_t : hipifyBlasLtAttributes {
  hipblasLtMatrixLayout_t inner = nullptr;
};
typedef hipifyBlasLtMatrixLayoutOpaque_t *hipifyBlasLtMatrixLayout_t;

inline hipblasLtMatrixLayout_t hipifyBlasLtInner(hipifyBlasLtMatrixLayout_t layout) {
  return layout && layout->suitsHipblasLt ? layout->inner : nullptr;
}

inline hipblasStatus_t hipifyBlasLtMatmulDescInit(hipifyBlasLtMatmulDesc_t product,
                                                  hipblasComputeType_t computeType,
                                                  hipDataType scaleType) {
  if (!product) return HIPBLAS_STATUS_INVALID_VALUE;
  *product = {};
  product->keep(HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE, scaleType);
  product->suitsHipblasLt = !hipblasLtMatmulDescCreate(&product->inner, computeType, scaleType);
  if (product->inner) product->owner.reset(product->inner, hipblasLtMatmulDescDestroy);
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyBlasLtMatmulDescCreate(hipifyBlasLtMatmulDesc_t *product,
                                                    hipblasComputeType_t computeType,
                                                    hipDataType scaleType) {
  if (!product) return HIPBLAS_STATUS_INVALID_VALUE;
  *product = new hipifyBlasLtMatmulDescOpaque_t;
  return hipifyBlasLtMatmulDescInit(*product, computeType, scaleType);
}

inline hipblasStatus_t hipifyBlasLtMatmulDescDestroy(hipifyBlasLtMatmulDesc_t product) {
  delete product;
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyBlasLtMatmulDescSetAttribute(hipifyBlasLtMatmulDesc_t product,
                                                          hipblasLtMatmulDescAttributes_t attribute,
                                                          const void *value, size_t bytes) {
  if (!product || !value || !bytes) return HIPBLAS_STATUS_INVALID_VALUE;
  const int scaleType = product->valueOr(HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE, 0);
  product->keep(attribute, value, bytes);
  // hipBLASLt fixes the scale type when the descriptor is made.
  if (attribute == HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE)
    product->suitsHipblasLt &= scaleType == product->valueOr(attribute, 0);
  else if (attribute != HIPIFY_BLASLT_MATMUL_DESC_IGNORED)
    product->suitsHipblasLt = product->isPassedOn() && !hipblasLtMatmulDescSetAttribute(
                                                           product->inner, attribute, value, bytes);
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyBlasLtMatmulDescGetAttribute(hipifyBlasLtMatmulDesc_t product,
                                                          hipblasLtMatmulDescAttributes_t attribute,
                                                          void *value, size_t room,
                                                          size_t *written) {
  if (!product) return HIPBLAS_STATUS_INVALID_VALUE;
  if (product->give(attribute, value, room, written)) return HIPBLAS_STATUS_SUCCESS;
  return hipblasLtMatmulDescGetAttribute(product->inner, attribute, value, room, written);
}

inline hipblasStatus_t hipifyBlasLtMatrixLayoutInit(hipifyBlasLtMatrixLayout_t layout,
                                                    hipDataType type, uint64_t rows,
                                                    uint64_t columns, int64_t leading) {
  if (!layout) return HIPBLAS_STATUS_INVALID_VALUE;
  *layout = {};
  layout->keep(HIPBLASLT_MATRIX_LAYOUT_TYPE, type);
  layout->keep(HIPBLASLT_MATRIX_LAYOUT_ROWS, rows);
  layout->keep(HIPBLASLT_MATRIX_LAYOUT_COLS, columns);
  layout->keep(HIPBLASLT_MATRIX_LAYOUT_LD, leading);
  layout->keep(HIPBLASLT_MATRIX_LAYOUT_ORDER, HIPBLASLT_ORDER_COL);
  layout->keep(HIPIFY_BLASLT_MATRIX_LAYOUT_BATCH_MODE, HIPIFY_BLASLT_BATCH_MODE_STRIDED);
  const hipblasStatus_t status =
      hipblasLtMatrixLayoutCreate(&layout->inner, type, rows, columns, leading);
  if (layout->inner) layout->owner.reset(layout->inner, hipblasLtMatrixLayoutDestroy);
  return status;
}

inline hipblasStatus_t hipifyBlasLtMatrixLayoutCreate(hipifyBlasLtMatrixLayout_t *layout,
                                                      hipDataType type, uint64_t rows,
                                                      uint64_t columns, int64_t leading) {
  if (!layout) return HIPBLAS_STATUS_INVALID_VALUE;
  *layout = new hipifyBlasLtMatrixLayoutOpaque_t;
  return hipifyBlasLtMatrixLayoutInit(*layout, type, rows, columns, leading);
}

inline hipblasStatus_t hipifyBlasLtMatrixLayoutDestroy(hipifyBlasLtMatrixLayout_t layout) {
  delete layout;
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyBlasLtMatrixLayoutSetAttribute(
    hipifyBlasLtMatrixLayout_t layout, hipblasLtMatrixLayoutAttribute_t attribute,
    const void *value, size_t bytes) {
  if (!layout || !value || !bytes) return HIPBLAS_STATUS_INVALID_VALUE;
  if (attribute != HIPIFY_BLASLT_MATRIX_LAYOUT_BATCH_MODE) {
    layout->suitsHipblasLt = layout->isPassedOn();
    if (layout->suitsHipblasLt) {
      const hipblasStatus_t status =
          hipblasLtMatrixLayoutSetAttribute(layout->inner, attribute, value, bytes);
      if (status) return status;
    }
  }
  layout->keep(attribute, value, bytes);
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t hipifyBlasLtMatrixLayoutGetAttribute(
    hipifyBlasLtMatrixLayout_t layout, hipblasLtMatrixLayoutAttribute_t attribute, void *value,
    size_t room, size_t *written) {
  if (layout && layout->give(attribute, value, room, written)) return HIPBLAS_STATUS_SUCCESS;
  return hipblasLtMatrixLayoutGetAttribute(hipifyBlasLtInner(layout), attribute, value, room,
                                           written);
}

inline hipblasStatus_t hipifyBlasLtMatmulPreferenceSetAttribute(
    hipblasLtMatmulPreference_t preference, hipblasLtMatmulPreferenceAttributes_t attribute,
    const void *value, size_t bytes) {
  if (attribute == HIPIFY_BLASLT_MATMUL_PREF_IGNORED) return HIPBLAS_STATUS_SUCCESS;
  return hipblasLtMatmulPreferenceSetAttribute(preference, attribute, value, bytes);
}

inline hipblasStatus_t hipifyBlasLtMatrixTransform(
    hipblasLtHandle_t handle, hipblasLtMatrixTransformDesc_t transform, const void *alpha,
    const void *a, hipifyBlasLtMatrixLayout_t aLayout, const void *beta, const void *b,
    hipifyBlasLtMatrixLayout_t bLayout, void *c, hipifyBlasLtMatrixLayout_t cLayout,
    hipStream_t stream) {
  return hipblasLtMatrixTransform(handle, transform, alpha, a, hipifyBlasLtInner(aLayout), beta, b,
                                  hipifyBlasLtInner(bLayout), c, hipifyBlasLtInner(cLayout),
                                  stream);
}

#endif
