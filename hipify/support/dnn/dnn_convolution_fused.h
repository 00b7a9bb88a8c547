// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Convolution, bias and activation in one call. MIOpen's call of that name takes only ReLU and
// builds a fusion plan every time, so the steps run one after another.
#ifndef HIPIFY_SUPPORT_DNN_CONVOLUTION_FUSED_H
#define HIPIFY_SUPPORT_DNN_CONVOLUTION_FUSED_H

#include "dnn_activation.h"
#include "dnn_convolution.h"
#include "dnn_tensor_ops.h"

// y = activation(alpha1 * conv(x) + alpha2 * z + bias)
static inline hipifyDnnStatus_t hipifyDnnConvolutionBiasActivationForward(
    miopenHandle_t handle, const void *alpha1, miopenTensorDescriptor_t xDesc, const void *xData,
    hipifyDnnFilterDescriptor_t wDesc, const void *wData, hipifyDnnConvolutionDescriptor_t desc,
    hipifyDnnConvolutionFwdAlgo_t algorithm, void *workspace, size_t workspaceBytes,
    const void *alpha2, miopenTensorDescriptor_t zDesc, const void *zData,
    miopenTensorDescriptor_t biasDesc, const void *biasData,
    hipifyDnnActivationDescriptor_t activation, miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnProblem problem = hipifyDnnInLayoutFor(
      &call, hipifyDnnPose(&call, HIPIFY_DNN_FORWARD, xDesc, wDesc, desc, yDesc, alpha1),
      (int)algorithm);
  const hipifyDnnView y = hipifyDnnTensor(&call, yDesc, yData);
  const hipifyDnnView bias = hipifyDnnTensor(&call, biasDesc, biasData);
  const double scale = hipifyDnnScalar(&call, alpha1, y.type);
  const double zScale = hipifyDnnScalar(&call, alpha2, y.type);
  if (call.status) return hipifyDnnEnd(&call);

  void *x = hipifyDnnStageData(&call, &problem, problem.x, xData);
  void *w = hipifyDnnStageFilter(&call, &problem, wData);
  const hipifyDnnOutput output = hipifyDnnPrepareAs(&call, 1, 0, y, problem.order, problem.type,
                                                    yData == x || (zScale != 0 && yData == zData));
  const hipifyDnnView sum = output.result;
  hipifyDnnConvolve(&call, &problem, (int)algorithm, x, w, sum.data, workspace, workspaceBytes);
  hipifyDnnAccumulate(&call, 1, bias, scale, sum);
  if (zScale != 0)
    hipifyDnnBlend(&call, zScale, hipifyDnnTensorLike(&call, zDesc, zData, y), 1, sum);
  hipifyDnnActivate(&call, activation, sum, sum);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
