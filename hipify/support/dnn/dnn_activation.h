// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Activation functions and their gradients.
#ifndef HIPIFY_SUPPORT_DNN_ACTIVATION_H
#define HIPIFY_SUPPORT_DNN_ACTIVATION_H

#include "dnn_staging.h"

struct hipifyDnnActivationStruct {
  hipifyDnnActivationMode_t mode;
  miopenNanPropagation_t nan;
  double coefficient, swishBeta;
};

static inline hipifyDnnStatus_t hipifyDnnCreateActivationDescriptor(
    hipifyDnnActivationDescriptor_t *desc) {
  const hipifyDnnStatus_t status = HIPIFY_DNN_NEW(desc, hipifyDnnActivationStruct);
  if (!status) (*desc)->swishBeta = 1;
  return status;
}

static inline hipifyDnnStatus_t hipifyDnnDestroyActivationDescriptor(
    hipifyDnnActivationDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetActivationDescriptor(
    hipifyDnnActivationDescriptor_t desc, hipifyDnnActivationMode_t mode,
    miopenNanPropagation_t nan, double coefficient) {
  if (!desc || (unsigned)mode > HIPIFY_DNN_ACTIVATION_SWISH) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->mode = mode;
  desc->nan = nan;
  desc->coefficient = coefficient;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetActivationDescriptor(
    hipifyDnnActivationDescriptor_t desc, hipifyDnnActivationMode_t *mode,
    miopenNanPropagation_t *nan, double *coefficient) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(mode, desc->mode);
  HIPIFY_DNN_GIVE(nan, desc->nan);
  HIPIFY_DNN_GIVE(coefficient, desc->coefficient);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetActivationDescriptorSwishBeta(
    hipifyDnnActivationDescriptor_t desc, double beta) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->swishBeta = beta;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetActivationDescriptorSwishBeta(
    hipifyDnnActivationDescriptor_t desc, double *beta) {
  if (!desc || !beta) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *beta = desc->swishBeta;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// MIOpen lacks swish, and its clipped ReLU passes over NaNs. Its ReLU turns minus infinity into
// NaN, and its ELU has another slope at 0.
static inline bool hipifyDnnMiopenActivates(hipifyDnnActivationDescriptor_t desc, hipifyDnnView x) {
  return hipifyDnnIsFloatOrHalf(x) &&
         (desc->mode == HIPIFY_DNN_ACTIVATION_SIGMOID || desc->mode == HIPIFY_DNN_ACTIVATION_TANH ||
          desc->mode == HIPIFY_DNN_ACTIVATION_RELU);
}

static inline miopenActivationDescriptor_t hipifyDnnNewActivation(
    hipifyDnnCall *call, hipifyDnnActivationDescriptor_t desc, bool isGradient) {
  miopenActivationDescriptor_t activation = NULL;
  miopenActivationMode_t mode = miopenActivationRELU;
  double alpha = 1;
  if (desc->mode == HIPIFY_DNN_ACTIVATION_SIGMOID) {
    mode = miopenActivationLOGISTIC;
  } else if (desc->mode == HIPIFY_DNN_ACTIVATION_TANH) {
    mode = miopenActivationTANH;
  } else if (!isGradient) {
    // An ELU of factor 0 and a ReLU clipped at infinity are ReLU, with and without NaNs.
    const bool keepsNans = desc->nan == MIOPEN_PROPAGATE_NAN;
    mode = keepsNans ? miopenActivationELU : miopenActivationCLIPPEDRELU;
    alpha = keepsNans ? 0 : __builtin_huge_val();
  }
  HIPIFY_DNN_MIOPEN(call, miopenCreateActivationDescriptor(&activation));
  HIPIFY_DNN_MIOPEN(call, miopenSetActivationDescriptor(activation, mode, alpha, 1, 1));
  return activation;
}

static inline hipifyOperation hipifyDnnActivationOperation(hipifyDnnActivationDescriptor_t desc,
                                                           bool isGradient) {
  hipifyOperation operation = {HIPIFY_COPY, {0, __builtin_huge_val(), 0}};
  switch (desc->mode) {
    case HIPIFY_DNN_ACTIVATION_SIGMOID:
      operation.function = isGradient ? HIPIFY_SIGMOID_GRADIENT_BY_RESULT : HIPIFY_SIGMOID;
      break;
    case HIPIFY_DNN_ACTIVATION_TANH:
      operation.function = isGradient ? HIPIFY_TANH_GRADIENT_BY_RESULT : HIPIFY_TANH;
      break;
    case HIPIFY_DNN_ACTIVATION_RELU:
    case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU:
      operation.function = desc->nan == MIOPEN_PROPAGATE_NAN ? HIPIFY_RELU : HIPIFY_CLAMP;
      if (isGradient) operation.function = HIPIFY_CLAMP_GRADIENT;
      if (desc->mode == HIPIFY_DNN_ACTIVATION_CLIPPED_RELU)
        operation.parameters[1] = desc->coefficient;
      break;
    case HIPIFY_DNN_ACTIVATION_ELU:
      operation.function = isGradient ? HIPIFY_ELU_GRADIENT_BY_RESULT : HIPIFY_ELU;
      operation.parameters[0] = desc->coefficient;
      break;
    case HIPIFY_DNN_ACTIVATION_SWISH:
      operation.function = isGradient ? HIPIFY_SWISH_GRADIENT : HIPIFY_SWISH;
      operation.parameters[0] = desc->swishBeta;
      break;
    default: break;
  }
  return operation;
}

// y = f(x), for views packed in one order. They may be the same.
static inline void hipifyDnnActivate(hipifyDnnCall *call, hipifyDnnActivationDescriptor_t desc,
                                     hipifyDnnView x, hipifyDnnView y) {
  hipifyDnnRequire(call, desc != NULL, "the activation descriptor is null");
  if (call->status) return;
  if (desc->mode == HIPIFY_DNN_ACTIVATION_IDENTITY) {
    hipifyDnnBlend(call, 1, x, 0, y);
  } else if (hipifyDnnMiopenActivates(desc, x)) {
    const miopenTensorDescriptor_t flat = hipifyDnnDescribe(call, hipifyDnnFlat(x));
    const miopenActivationDescriptor_t activation = hipifyDnnNewActivation(call, desc, false);
    HIPIFY_DNN_MIOPEN(call, miopenActivationForward(call->handle, activation, &hipifyDnnOne, flat,
                                                    x.data, &hipifyDnnZero, flat, y.data));
    if (activation) miopenDestroyActivationDescriptor(activation);
  } else {
    hipifyDnnApply(call, hipifyDnnActivationOperation(desc, false), x, x, y);
  }
}

// dx = dy * f'(x), where y = f(x), for views packed in one order.
static inline void hipifyDnnActivateGradient(hipifyDnnCall *call,
                                             hipifyDnnActivationDescriptor_t desc, hipifyDnnView y,
                                             hipifyDnnView dy, hipifyDnnView x, hipifyDnnView dx) {
  hipifyDnnRequire(call, desc != NULL, "the activation descriptor is null");
  if (call->status) return;
  if (hipifyDnnMiopenActivates(desc, x)) {
    const miopenTensorDescriptor_t flat = hipifyDnnDescribe(call, hipifyDnnFlat(x));
    const miopenActivationDescriptor_t activation = hipifyDnnNewActivation(call, desc, true);
    HIPIFY_DNN_MIOPEN(
        call, miopenActivationBackward(call->handle, activation, &hipifyDnnOne, flat, y.data, flat,
                                       dy.data, flat, x.data, &hipifyDnnZero, flat, dx.data));
    if (activation) miopenDestroyActivationDescriptor(activation);
    return;
  }
  // cuDNN takes these slopes from y alone, so programs need not keep x.
  const bool usesResult = desc->mode == HIPIFY_DNN_ACTIVATION_SIGMOID ||
                          desc->mode == HIPIFY_DNN_ACTIVATION_TANH ||
                          desc->mode == HIPIFY_DNN_ACTIVATION_ELU;
  hipifyDnnApply(call, hipifyDnnActivationOperation(desc, true), dy, usesResult ? y : x, dx);
}

static inline hipifyDnnStatus_t hipifyDnnActivationForward(
    miopenHandle_t handle, hipifyDnnActivationDescriptor_t desc, const void *alpha,
    miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView y = hipifyDnnTensor(&call, yDesc, yData);
  const hipifyDnnOrder order = hipifyDnnOrderOf(&y);
  const hipifyDnnView x = hipifyDnnInputLike(&call, xDesc, xData, y, order);
  const hipifyDnnOutput output = hipifyDnnPrepare(&call, alpha, beta, y, order, false);
  hipifyDnnActivate(&call, desc, x, output.result);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnActivationBackward(
    miopenHandle_t handle, hipifyDnnActivationDescriptor_t desc, const void *alpha,
    miopenTensorDescriptor_t yDesc, const void *yData, miopenTensorDescriptor_t dyDesc,
    const void *dyData, miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t dxDesc, void *dxData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView dx = hipifyDnnRealTensor(&call, dxDesc, dxData);
  const hipifyDnnOrder order = hipifyDnnOrderOf(&dx);
  const hipifyDnnView y = hipifyDnnInputLike(&call, yDesc, yData, dx, order);
  const hipifyDnnView dy = hipifyDnnInputLike(&call, dyDesc, dyData, dx, order);
  const hipifyDnnView x = hipifyDnnInputLike(&call, xDesc, xData, dx, order);
  const hipifyDnnOutput output = hipifyDnnPrepare(&call, alpha, beta, dx, order, false);
  hipifyDnnActivateGradient(&call, desc, y, dy, x, output.result);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
