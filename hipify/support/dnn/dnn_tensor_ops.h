// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Set, scale, transform, add and the two-operand tensor operations.
#ifndef HIPIFY_SUPPORT_DNN_TENSOR_OPS_H
#define HIPIFY_SUPPORT_DNN_TENSOR_OPS_H

#include "dnn_staging.h"

struct hipifyDnnOpTensorStruct {
  hipifyDnnOpTensorOp_t op;
  hipifyDnnDataType_t computeType;
  miopenNanPropagation_t nan;
};

// The bits of the nearest half or bfloat16, with ties to even. C has neither type.
static inline uint16_t hipifyDnnNarrow(const void *single, miopenDataType_t type) {
  uint32_t bits;
  memcpy(&bits, single, sizeof bits);
  const uint32_t sign = bits >> 16 & 0x8000, magnitude = bits & 0x7fffffff;
  if (magnitude > 0x7f800000) return 0x7fff;  // NaN
  if (type == miopenBFloat16) return (uint16_t)((bits + 0x7fff + (bits >> 16 & 1)) >> 16);
  if (magnitude >= 0x47800000) return (uint16_t)(sign | 0x7c00);  // 2^16 or more: infinity
  if (magnitude < 0x33000000) return (uint16_t)sign;              // below 2^-25: zero
  const uint32_t exponent = magnitude >> 23, smallestNormal = 113;
  const bool normal = exponent >= smallestNormal;
  const uint32_t wide =
      normal ? magnitude - ((smallestNormal - 1) << 23) : (magnitude & 0x7fffff) | 0x800000;
  const uint32_t dropped = normal ? 13 : 13 + smallestNormal - exponent;
  return (uint16_t)(sign | (wide + (1u << (dropped - 1)) - 1 + (wide >> dropped & 1)) >> dropped);
}

// Sets every element of any layout to the bits at `value`.
static inline void hipifyDnnFill(hipifyDnnCall *call, hipifyDnnView view, const void *value) {
  hipifyDnnView same = view;
  hipifyDnnCollapse(&view, &same);
  if (view.rank > HIPIFY_DNN_KERNEL_RANK) {
    for (int i = 0; i < view.dims[0]; ++i) hipifyDnnFill(call, hipifyDnnSlice(view, i), value);
  } else if (hipifyDnnElementSize(view.type) == 8) {
    // MIOpen has no kernel for eight bytes, so the low and the high words are set in turn.
    view.type = miopenInt32;
    for (int i = 0; i < view.rank; ++i) view.strides[i] *= 2;
    hipifyDnnFill(call, view, value);
    view.data = (char *)view.data + 4;
    hipifyDnnFill(call, view, (const char *)value + 4);
  } else {
    const miopenTensorDescriptor_t desc = hipifyDnnDescribe(call, view);
    HIPIFY_DNN_MIOPEN(call, miopenSetTensor(call->handle, desc, view.data, value));
  }
}

// cuDNN reads a float for a 16-bit tensor, although its manual says otherwise.
static inline hipifyDnnStatus_t hipifyDnnSetTensor(miopenHandle_t handle,
                                                   miopenTensorDescriptor_t yDesc, void *yData,
                                                   const void *value) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView y = hipifyDnnTensor(&call, yDesc, yData);
  hipifyDnnRequire(&call, value != NULL, "the value is null");
  if (call.status) return hipifyDnnEnd(&call);
  const bool narrows = hipifyDnnElementSize(y.type) == 2;
  const uint16_t narrow = narrows ? hipifyDnnNarrow(value, y.type) : 0;
  hipifyDnnFill(&call, y, narrows ? &narrow : value);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnScaleTensor(miopenHandle_t handle,
                                                     miopenTensorDescriptor_t yDesc, void *yData,
                                                     const void *alpha) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView y = hipifyDnnTensor(&call, yDesc, yData);
  hipifyDnnBlend(&call, hipifyDnnScalar(&call, alpha, y.type), y, 0, y);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnTransformTensor(miopenHandle_t handle, const void *alpha,
                                                         miopenTensorDescriptor_t xDesc,
                                                         const void *xData, const void *beta,
                                                         miopenTensorDescriptor_t yDesc,
                                                         void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView x = hipifyDnnTensor(&call, xDesc, xData);
  const hipifyDnnView y = hipifyDnnTensor(&call, yDesc, yData);
  hipifyDnnRequire(&call, hipifyDnnSameShape(&x, &y), "the tensors differ in shape");
  hipifyDnnBlend(&call, hipifyDnnScalar(&call, alpha, y.type), x,
                 hipifyDnnScalar(&call, beta, y.type), y);
  return hipifyDnnEnd(&call);
}

// c = alpha * a + beta * c, where a may broadcast.
static inline void hipifyDnnAccumulate(hipifyDnnCall *call, double alpha, hipifyDnnView a,
                                       double beta, hipifyDnnView c) {
  hipifyDnnRequire(call, a.rank <= c.rank && hipifyDnnBroadcasts(&a, &c),
                   "the added tensor does not broadcast to the output");
  hipifyDnnBlend(call, alpha, a, beta, c);
}

static inline hipifyDnnStatus_t hipifyDnnAddTensor(miopenHandle_t handle, const void *alpha,
                                                   miopenTensorDescriptor_t aDesc,
                                                   const void *aData, const void *beta,
                                                   miopenTensorDescriptor_t cDesc, void *cData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView a = hipifyDnnTensor(&call, aDesc, aData);
  const hipifyDnnView c = hipifyDnnTensor(&call, cDesc, cData);
  hipifyDnnAccumulate(&call, hipifyDnnScalar(&call, alpha, c.type), a,
                      hipifyDnnScalar(&call, beta, c.type), hipifyDnnWithRank(c, a.rank));
  return hipifyDnnEnd(&call);
}

static inline hipifyFunction hipifyDnnFunctionOf(hipifyDnnOpTensorDescriptor_t desc) {
  const bool keepsNans = desc->nan == MIOPEN_PROPAGATE_NAN;
  switch (desc->op) {
    case HIPIFY_DNN_OP_TENSOR_MUL: return HIPIFY_SCALED_PRODUCT;
    case HIPIFY_DNN_OP_TENSOR_MIN:
      return keepsNans ? HIPIFY_SCALED_MINIMUM_OR_NAN : HIPIFY_SCALED_MINIMUM;
    case HIPIFY_DNN_OP_TENSOR_MAX:
      return keepsNans ? HIPIFY_SCALED_MAXIMUM_OR_NAN : HIPIFY_SCALED_MAXIMUM;
    case HIPIFY_DNN_OP_TENSOR_SQRT: return HIPIFY_SCALED_ROOT;
    case HIPIFY_DNN_OP_TENSOR_NOT: return HIPIFY_SCALED_COMPLEMENT;
    default: return HIPIFY_SCALED_SUM;
  }
}

static inline hipifyDnnStatus_t hipifyDnnOpTensor(
    miopenHandle_t handle, hipifyDnnOpTensorDescriptor_t desc, const void *alpha1,
    miopenTensorDescriptor_t aDesc, const void *aData, const void *alpha2,
    miopenTensorDescriptor_t bDesc, const void *bData, const void *beta,
    miopenTensorDescriptor_t cDesc, void *cData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView a = hipifyDnnTensor(&call, aDesc, aData);
  const hipifyDnnView c = hipifyDnnWithRank(hipifyDnnTensor(&call, cDesc, cData), a.rank);
  hipifyDnnRequire(&call, desc != NULL, "the operation's descriptor is null");
  hipifyDnnRequire(&call, hipifyDnnSameShape(&a, &c), "A and C differ in shape");
  if (call.status) return hipifyDnnEnd(&call);

  const bool isUnary =
      desc->op == HIPIFY_DNN_OP_TENSOR_SQRT || desc->op == HIPIFY_DNN_OP_TENSOR_NOT;
  const hipifyDnnView b = isUnary ? a : hipifyDnnTensor(&call, bDesc, bData);
  const hipifyOperation operation = {
      hipifyDnnFunctionOf(desc),
      {hipifyDnnScalar(&call, alpha1, c.type), isUnary ? 0 : hipifyDnnScalar(&call, alpha2, c.type),
       hipifyDnnScalar(&call, beta, c.type)}};
  hipifyDnnRequire(&call, hipifyDnnBroadcasts(&b, &c), "B does not broadcast to C");
  hipifyDnnApply(&call, operation, a, b, hipifyDnnWithRank(c, b.rank));
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnCreateOpTensorDescriptor(
    hipifyDnnOpTensorDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnOpTensorStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyOpTensorDescriptor(
    hipifyDnnOpTensorDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t desc,
                                                               hipifyDnnOpTensorOp_t op,
                                                               hipifyDnnDataType_t computeType,
                                                               miopenNanPropagation_t nan) {
  if (!desc || (unsigned)op > HIPIFY_DNN_OP_TENSOR_NOT) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->op = op;
  desc->computeType = computeType;
  desc->nan = nan;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetOpTensorDescriptor(hipifyDnnOpTensorDescriptor_t desc,
                                                               hipifyDnnOpTensorOp_t *op,
                                                               hipifyDnnDataType_t *computeType,
                                                               miopenNanPropagation_t *nan) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(op, desc->op);
  HIPIFY_DNN_GIVE(computeType, desc->computeType);
  HIPIFY_DNN_GIVE(nan, desc->nan);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

#endif
