// Activation functions and their gradients.
#ifndef HIPIFY_SUPPORT_DNN_ACTIVATION_H
#define HIPIFY_SUPPORT_DNN_ACTIVATION_H

#include "dnn_elementwise.h"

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

// MIOpen's function for every mode but swish, which it lacks.
static inline hipifyDnnCurve hipifyDnnActivationCurve(hipifyDnnActivationDescriptor_t desc) {
  switch (desc->mode) {
    case HIPIFY_DNN_ACTIVATION_SIGMOID: return hipifyDnnCurveOf(miopenActivationLOGISTIC, 1);
    case HIPIFY_DNN_ACTIVATION_RELU: return hipifyDnnCurveOf(miopenActivationRELU, 1);
    case HIPIFY_DNN_ACTIVATION_TANH: return hipifyDnnCurveOf(miopenActivationTANH, 1);
    case HIPIFY_DNN_ACTIVATION_CLIPPED_RELU:
      return hipifyDnnCurveOf(miopenActivationCLIPPEDRELU, desc->coefficient);
    case HIPIFY_DNN_ACTIVATION_ELU: return hipifyDnnCurveOf(miopenActivationELU, desc->coefficient);
    default: return hipifyDnnCurveOf(miopenActivationPASTHRU, 1);
  }
}

// MIOpen's ReLU is x * (x > 0), which turns minus infinity into NaN and has no NaN option. An ELU
// of factor 0 and a ReLU clipped at infinity are the same function, with and without NaN.
static inline hipifyDnnCurve hipifyDnnReluCurve(miopenNanPropagation_t nan) {
  return nan == MIOPEN_PROPAGATE_NAN
             ? hipifyDnnCurveOf(miopenActivationELU, 0)
             : hipifyDnnCurveOf(miopenActivationCLIPPEDRELU, __builtin_huge_val());
}

// sigmoid(beta * x), in scratch memory
static inline hipifyDnnView hipifyDnnSwishGate(hipifyDnnCall *call, double beta, hipifyDnnView x) {
  const hipifyDnnView gate = hipifyDnnScratchLike(call, x, hipifyDnnOrderOf(&x));
  hipifyDnnBlend(call, beta, x, 0, gate);
  hipifyDnnMap(call, hipifyDnnCurveOf(miopenActivationLOGISTIC, 1), gate, gate);
  return gate;
}

// y = f(x), for views packed in one order. They may be the same.
static inline void hipifyDnnActivate(hipifyDnnCall *call, hipifyDnnActivationDescriptor_t desc,
                                     hipifyDnnView x, hipifyDnnView y) {
  hipifyDnnRequire(call, desc != NULL, "the activation descriptor is null");
  if (call->status) return;
  if (desc->mode == HIPIFY_DNN_ACTIVATION_IDENTITY) {
    hipifyDnnBlend(call, 1, x, 0, y);
  } else if (desc->mode == HIPIFY_DNN_ACTIVATION_RELU) {
    hipifyDnnMap(call, hipifyDnnReluCurve(desc->nan), x, y);
  } else if (desc->mode == HIPIFY_DNN_ACTIVATION_SWISH) {
    const hipifyDnnView gate = hipifyDnnSwishGate(call, desc->swishBeta, x);
    hipifyDnnCombine(call, miopenTensorOpMul, 1, x, 1, gate, 0, y);
  } else if (desc->mode == HIPIFY_DNN_ACTIVATION_CLIPPED_RELU &&
             desc->nan == MIOPEN_PROPAGATE_NAN) {
    const hipifyDnnView nans = hipifyDnnNansOf(call, x);
    hipifyDnnMap(call, hipifyDnnActivationCurve(desc), x, y);
    hipifyDnnAddTo(call, nans, y);
  } else {
    hipifyDnnMap(call, hipifyDnnActivationCurve(desc), x, y);
  }
}

// dx = dy * f'(x), where y = f(x), for views packed in one order.
static inline void hipifyDnnActivateGradient(hipifyDnnCall *call,
                                             hipifyDnnActivationDescriptor_t desc, hipifyDnnView y,
                                             hipifyDnnView dy, hipifyDnnView x, hipifyDnnView dx) {
  hipifyDnnRequire(call, desc != NULL, "the activation descriptor is null");
  if (call->status) return;
  // cuDNN takes the slope of ELU from y alone, so programs need not keep x.
  if (desc->mode == HIPIFY_DNN_ACTIVATION_ELU) x = y;
  if (desc->mode != HIPIFY_DNN_ACTIVATION_SWISH) {
    hipifyDnnMapGradient(call, hipifyDnnActivationCurve(desc), y, dy, x, dx);
    return;
  }
  // With s = sigmoid(beta * x), the slope is s + beta * x * s * (1 - s).
  const hipifyDnnView gate = hipifyDnnSwishGate(call, desc->swishBeta, x);
  const hipifyDnnView slope = hipifyDnnScratchLike(call, x, hipifyDnnOrderOf(&x));
  hipifyDnnMapGradient(call, hipifyDnnCurveOf(miopenActivationLOGISTIC, 1), gate, x, x, slope);
  hipifyDnnCombine(call, miopenTensorOpAdd, (float)desc->swishBeta, slope, 1, gate, 0, slope);
  hipifyDnnCombine(call, miopenTensorOpMul, 1, dy, 1, slope, 0, dx);
}

static inline hipifyDnnStatus_t hipifyDnnActivationForward(
    miopenHandle_t handle, hipifyDnnActivationDescriptor_t desc, const void *alpha,
    miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView y = hipifyDnnFloatTensor(&call, yDesc, yData);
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
  const hipifyDnnView dx = hipifyDnnFloatTensor(&call, dxDesc, dxData);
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
