// Set, scale, transform, add and the two-operand tensor operations.
#ifndef HIPIFY_SUPPORT_DNN_TENSOR_OPS_H
#define HIPIFY_SUPPORT_DNN_TENSOR_OPS_H

#include "dnn_elementwise.h"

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

static inline bool hipifyDnnIsSignOrZero(float value) {
  return value == 0 || value == 1 || value == -1;
}

// c = op(alphaA * a, alphaB * b) + beta * c for any layouts and mix of float and half.
static inline void hipifyDnnCombineTensors(hipifyDnnCall *call, miopenTensorOp_t op, float alphaA,
                                           hipifyDnnView a, float alphaB, hipifyDnnView b,
                                           float beta, hipifyDnnView c) {
  // MIOpen rounds the scalars and each product to the tensors' type, where cuDNN keeps float.
  const bool halfIsExact = a.type == miopenHalf && b.type == miopenHalf && c.type == miopenHalf &&
                           hipifyDnnIsSignOrZero(alphaA) && hipifyDnnIsSignOrZero(alphaB);
  const miopenDataType_t type = halfIsExact ? miopenHalf : miopenFloat;
  const hipifyDnnOrder order = hipifyDnnOrderOf(&c);
  a = hipifyDnnInputAs(call, hipifyDnnWithRank(a, c.rank), order, type);
  b = hipifyDnnInputAs(call, hipifyDnnWithRank(b, c.rank), order, type);
  if (c.type == type && hipifyDnnIsPacked(&c, order) && (type == miopenFloat || beta == 0)) {
    hipifyDnnCombine(call, op, alphaA, a, alphaB, b, beta, c);
    return;
  }
  const hipifyDnnView result = hipifyDnnScratchLike(call, a, order);
  hipifyDnnCombine(call, op, alphaA, a, alphaB, b, 0, result);
  hipifyDnnBlend(call, 1, result, beta, c);
}

// c = alpha * a + beta * c, where a may broadcast.
static inline void hipifyDnnAccumulate(hipifyDnnCall *call, double alpha, hipifyDnnView a,
                                       double beta, hipifyDnnView c) {
  hipifyDnnRequire(call, a.rank <= c.rank && hipifyDnnBroadcasts(&a, &c),
                   "the added tensor does not broadcast to the output");
  if (call->status) return;
  if (hipifyDnnSameShape(&a, &c)) {
    hipifyDnnBlend(call, alpha, a, beta, c);
    return;
  }
  if (c.type != miopenFloat && c.type != miopenHalf)
    hipifyDnnRefuse(call, "MIOpen broadcasts float and half tensors only");
  // The output is also MIOpen's first operand, and a NaN left in it would survive a factor of 0.
  if (beta == 0) hipifyDnnFill(call, c, &hipifyDnnZero);
  hipifyDnnCombineTensors(call, miopenTensorOpAdd, (float)beta, c, (float)alpha, a, 0, c);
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

// MIOpen's power function gives 0 below 1e-6. So small values are also taken at 2^120 times their
// size, and the larger of the two roots is the true one.
static inline hipifyDnnView hipifyDnnSquareRoot(hipifyDnnCall *call, float alpha, hipifyDnnView x,
                                                hipifyDnnOrder order) {
  const double shift = (double)(UINT64_C(1) << 60), smallLimit = 1e-5;
  const hipifyDnnCurve root = {miopenActivationPOWER, 0, 1, 0.5};
  const hipifyDnnCurve magnifiedRoot = {miopenActivationPOWER, 0, shift * shift, 0.5};
  const hipifyDnnView large = hipifyDnnScratchLike(call, x, order);
  const hipifyDnnView small = hipifyDnnScratchLike(call, x, order);
  hipifyDnnBlend(call, alpha, x, 0, large);
  hipifyDnnMap(call, hipifyDnnCurveOf(miopenActivationCLIPPEDRELU, smallLimit), large, small);
  hipifyDnnMap(call, magnifiedRoot, small, small);
  hipifyDnnMap(call, root, large, large);
  // Of two values that do not compare, MIOpen's maximum is the second, so a NaN survives.
  hipifyDnnCombine(call, miopenTensorOpMax, (float)(1 / shift), small, 1, large, 0, large);
  return large;
}

// 1 - alpha * x
static inline hipifyDnnView hipifyDnnComplement(hipifyDnnCall *call, float alpha, hipifyDnnView x,
                                                hipifyDnnOrder order) {
  const hipifyDnnView result = hipifyDnnScratchLike(call, x, order);
  hipifyDnnFill(call, result, &hipifyDnnOne);
  hipifyDnnBlend(call, -alpha, x, 1, result);
  return result;
}

static inline miopenTensorOp_t hipifyDnnToMiopenOp(hipifyDnnOpTensorOp_t op) {
  switch (op) {
    case HIPIFY_DNN_OP_TENSOR_MUL: return miopenTensorOpMul;
    case HIPIFY_DNN_OP_TENSOR_MIN: return miopenTensorOpMin;
    case HIPIFY_DNN_OP_TENSOR_MAX: return miopenTensorOpMax;
    default: return miopenTensorOpAdd;
  }
}

static inline void hipifyDnnApplyBinary(hipifyDnnCall *call, hipifyDnnOpTensorDescriptor_t desc,
                                        float alphaA, hipifyDnnView a, float alphaB,
                                        hipifyDnnView b, float beta, hipifyDnnView c) {
  const miopenTensorOp_t op = hipifyDnnToMiopenOp(desc->op);
  if (desc->nan != MIOPEN_PROPAGATE_NAN || op == miopenTensorOpAdd || op == miopenTensorOpMul) {
    hipifyDnnCombineTensors(call, op, alphaA, a, alphaB, b, beta, c);
    return;
  }
  // Of two values that do not compare, MIOpen selects the second, so only the NaNs of A are lost.
  const hipifyDnnView nans = hipifyDnnNansOf(call, a);
  hipifyDnnCombineTensors(call, op, alphaA, a, alphaB, b, beta, c);
  hipifyDnnBlend(call, 1, nans, 1, c);
}

static inline hipifyDnnStatus_t hipifyDnnOpTensor(
    miopenHandle_t handle, hipifyDnnOpTensorDescriptor_t desc, const void *alpha1,
    miopenTensorDescriptor_t aDesc, const void *aData, const void *alpha2,
    miopenTensorDescriptor_t bDesc, const void *bData, const void *beta,
    miopenTensorDescriptor_t cDesc, void *cData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView a = hipifyDnnFloatTensor(&call, aDesc, aData);
  const hipifyDnnView c = hipifyDnnWithRank(hipifyDnnFloatTensor(&call, cDesc, cData), a.rank);
  const float scaleA = (float)hipifyDnnScalar(&call, alpha1, c.type);
  const float scaleC = (float)hipifyDnnScalar(&call, beta, c.type);
  hipifyDnnRequire(&call, desc != NULL, "the operation's descriptor is null");
  hipifyDnnRequire(&call, hipifyDnnSameShape(&a, &c), "A and C differ in shape");
  if (call.status) return hipifyDnnEnd(&call);

  if (desc->op == HIPIFY_DNN_OP_TENSOR_SQRT || desc->op == HIPIFY_DNN_OP_TENSOR_NOT) {
    const hipifyDnnOrder order = hipifyDnnOrderOf(&a);
    const hipifyDnnView x = hipifyDnnInputAs(&call, a, order, miopenFloat);
    const hipifyDnnView result = desc->op == HIPIFY_DNN_OP_TENSOR_SQRT
                                     ? hipifyDnnSquareRoot(&call, scaleA, x, order)
                                     : hipifyDnnComplement(&call, scaleA, x, order);
    hipifyDnnBlend(&call, 1, result, scaleC, c);
  } else {
    const hipifyDnnView b = hipifyDnnFloatTensor(&call, bDesc, bData);
    const float scaleB = (float)hipifyDnnScalar(&call, alpha2, c.type);
    hipifyDnnRequire(&call, hipifyDnnBroadcasts(&b, &c), "B does not broadcast to C");
    hipifyDnnApplyBinary(&call, desc, scaleA, a, scaleB, b, scaleC, hipifyDnnWithRank(c, b.rank));
  }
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
