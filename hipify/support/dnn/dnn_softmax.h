// Softmax and log-softmax, and their gradients.
#ifndef HIPIFY_SUPPORT_DNN_SOFTMAX_H
#define HIPIFY_SUPPORT_DNN_SOFTMAX_H

#include "dnn_staging.h"

static inline hipifyDnnOrder hipifyDnnSoftmaxOrder(const hipifyDnnView *view) {
  return hipifyDnnIsChannelsLast(view) ? hipifyDnnChannelsLast(view->rank)
                                       : hipifyDnnChannelsFirst();
}

// MIOpen's kernel reads any packed tensor as 4-D NCHW. Every mode, rank and layout is one such
// tensor whose second dimension holds the values that are normalised together.
static inline miopenTensorDescriptor_t hipifyDnnDescribeSoftmax(hipifyDnnCall *call,
                                                                miopenSoftmaxMode_t mode,
                                                                hipifyDnnView view) {
  const size_t n = (size_t)view.dims[0], c = (size_t)view.dims[1];
  const size_t pixels = hipifyDnnCountFrom(&view, 2);
  if (mode == MIOPEN_SOFTMAX_MODE_INSTANCE)
    return hipifyDnnDescribe(call, hipifyDnnReshaped(view, n, c * pixels, 1, 1));
  if (hipifyDnnIsChannelsLast(&view))
    return hipifyDnnDescribe(call, hipifyDnnReshaped(view, n * pixels, c, 1, 1));
  return hipifyDnnDescribe(call, hipifyDnnReshaped(view, n, c, pixels, 1));
}

static inline hipifyDnnStatus_t hipifyDnnSoftmaxForward(
    miopenHandle_t handle, miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode,
    const void *alpha, miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView y = hipifyDnnFloatTensor(&call, yDesc, yData);
  const hipifyDnnOrder order = hipifyDnnSoftmaxOrder(&y);
  const hipifyDnnView x = hipifyDnnInputLike(&call, xDesc, xData, y, order);
  const hipifyDnnOutput output = hipifyDnnPrepare(&call, alpha, beta, y, order, x.data == yData);
  const miopenTensorDescriptor_t desc = hipifyDnnDescribeSoftmax(&call, mode, x);
  HIPIFY_DNN_MIOPEN(
      &call, miopenSoftmaxForward_V2(handle, &hipifyDnnOne, desc, x.data, &hipifyDnnZero, desc,
                                     output.result.data, algorithm, MIOPEN_SOFTMAX_MODE_CHANNEL));
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnSoftmaxBackward(
    miopenHandle_t handle, miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode,
    const void *alpha, miopenTensorDescriptor_t yDesc, const void *yData,
    miopenTensorDescriptor_t dyDesc, const void *dyData, const void *beta,
    miopenTensorDescriptor_t dxDesc, void *dxData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView dx = hipifyDnnFloatTensor(&call, dxDesc, dxData);
  const hipifyDnnOrder order = hipifyDnnSoftmaxOrder(&dx);
  const hipifyDnnView y = hipifyDnnInputLike(&call, yDesc, yData, dx, order);
  const hipifyDnnView dy = hipifyDnnInputLike(&call, dyDesc, dyData, dx, order);
  const hipifyDnnOutput output =
      hipifyDnnPrepare(&call, alpha, beta, dx, order, y.data == dxData || dy.data == dxData);
  const miopenTensorDescriptor_t desc = hipifyDnnDescribeSoftmax(&call, mode, y);
  HIPIFY_DNN_MIOPEN(&call, miopenSoftmaxBackward_V2(
                               handle, &hipifyDnnOne, desc, y.data, desc, dy.data, &hipifyDnnZero,
                               desc, output.result.data, algorithm, MIOPEN_SOFTMAX_MODE_CHANNEL));
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
