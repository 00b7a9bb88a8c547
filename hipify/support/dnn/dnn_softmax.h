// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Softmax and log-softmax, and their gradients.
#ifndef HIPIFY_SUPPORT_DNN_SOFTMAX_H
#define HIPIFY_SUPPORT_DNN_SOFTMAX_H

#include "dnn_direct_kernels.h"
#include "dnn_staging.h"

static inline hipifyDnnOrder hipifyDnnSoftmaxOrder(const hipifyDnnView *view) {
  return hipifyDnnIsChannelsLast(view) ? hipifyDnnChannelsLast(view->rank)
                                       : hipifyDnnChannelsFirst();
}

// MIOpen's kernel reads any packed tensor as 4-D NCHW. Every mode, rank and layout is one such
// tensor whose second dimension holds the values that are normalised together.
static inline hipifyDnnView hipifyDnnSoftmaxShape(miopenSoftmaxMode_t mode, hipifyDnnView view) {
  const size_t n = (size_t)view.dims[0], c = (size_t)view.dims[1];
  const size_t pixels = hipifyDnnCountFrom(&view, 2);
  if (mode == MIOPEN_SOFTMAX_MODE_INSTANCE) return hipifyDnnReshaped(view, n, c * pixels, 1, 1);
  if (hipifyDnnIsChannelsLast(&view)) return hipifyDnnReshaped(view, n * pixels, c, 1, 1);
  return hipifyDnnReshaped(view, n, c, pixels, 1);
}

// Without `dy`, the input is x and the result is y. With it, they are y and the gradient of x.
static inline void hipifyDnnSoftmax(hipifyDnnCall *call, miopenSoftmaxAlgorithm_t algorithm,
                                    miopenSoftmaxMode_t mode, hipifyDnnView input, const void *dy,
                                    void *result) {
  const hipifyDnnView shape = hipifyDnnSoftmaxShape(mode, input);
  if (!hipifyDnnIsFloatOrHalf(input)) {
    const int type = hipifyDnnValues(input).type;
    const hipifyDnnDirectLines lines = {hipifyDnnValues(input),
                                        hipifyValuesAt(dy, type),
                                        hipifyValuesAt(result, type),
                                        shape.dims[1],
                                        shape.dims[2],
                                        algorithm == MIOPEN_SOFTMAX_LOG,
                                        0,
                                        0,
                                        0,
                                        0};
    hipifyDnnRunBlocks(call, hipifyDnnDirectKernels(), dy ? "softmaxGradient" : "softmax", &lines,
                       hipifyRealFor(type), (size_t)shape.dims[0] * (size_t)shape.dims[2],
                       (size_t)shape.dims[1]);
    return;
  }
  const miopenTensorDescriptor_t desc = hipifyDnnDescribe(call, shape);
  if (dy)
    HIPIFY_DNN_MIOPEN(call, miopenSoftmaxBackward_V2(call->handle, &hipifyDnnOne, desc, input.data,
                                                     desc, dy, &hipifyDnnZero, desc, result,
                                                     algorithm, MIOPEN_SOFTMAX_MODE_CHANNEL));
  else
    HIPIFY_DNN_MIOPEN(
        call, miopenSoftmaxForward_V2(call->handle, &hipifyDnnOne, desc, input.data, &hipifyDnnZero,
                                      desc, result, algorithm, MIOPEN_SOFTMAX_MODE_CHANNEL));
}

static inline hipifyDnnStatus_t hipifyDnnSoftmaxForward(
    miopenHandle_t handle, miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode,
    const void *alpha, miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView y = hipifyDnnRealTensor(&call, yDesc, yData);
  const hipifyDnnOrder order = hipifyDnnSoftmaxOrder(&y);
  const hipifyDnnView x = hipifyDnnInputLike(&call, xDesc, xData, y, order);
  const hipifyDnnOutput output = hipifyDnnPrepare(&call, alpha, beta, y, order, x.data == yData);
  hipifyDnnSoftmax(&call, algorithm, mode, x, NULL, output.result.data);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnSoftmaxBackward(
    miopenHandle_t handle, miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode,
    const void *alpha, miopenTensorDescriptor_t yDesc, const void *yData,
    miopenTensorDescriptor_t dyDesc, const void *dyData, const void *beta,
    miopenTensorDescriptor_t dxDesc, void *dxData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView dx = hipifyDnnRealTensor(&call, dxDesc, dxData);
  const hipifyDnnOrder order = hipifyDnnSoftmaxOrder(&dx);
  const hipifyDnnView y = hipifyDnnInputLike(&call, yDesc, yData, dx, order);
  const hipifyDnnView dy = hipifyDnnInputLike(&call, dyDesc, dyData, dx, order);
  const hipifyDnnOutput output =
      hipifyDnnPrepare(&call, alpha, beta, dx, order, y.data == dxData || dy.data == dxData);
  hipifyDnnSoftmax(&call, algorithm, mode, y, dy.data, output.result.data);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
