// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Local response normalisation across channels, and its gradient.
#ifndef HIPIFY_SUPPORT_DNN_LRN_H
#define HIPIFY_SUPPORT_DNN_LRN_H

#include "dnn_direct_kernels.h"
#include "dnn_staging.h"

static inline hipifyDnnStatus_t hipifyDnnSetLRNDescriptor(miopenLRNDescriptor_t desc, unsigned n,
                                                          double alpha, double beta, double k) {
  if (n < HIPIFY_DNN_LRN_MIN_N || n > HIPIFY_DNN_LRN_MAX_N || k < HIPIFY_DNN_LRN_MIN_K ||
      beta < HIPIFY_DNN_LRN_MIN_BETA)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  return hipifyDnnStatus(miopenSetLRNDescriptor(desc, miopenLRNCrossChannel, n, alpha, beta, k));
}

// A new cuDNN descriptor is ready for use, with these defaults.
static inline hipifyDnnStatus_t hipifyDnnCreateLRNDescriptor(miopenLRNDescriptor_t *desc) {
  const hipifyDnnStatus_t status = hipifyDnnStatus(miopenCreateLRNDescriptor(desc));
  return status ? status : hipifyDnnSetLRNDescriptor(*desc, 5, 1e-4, 0.75, 2.0);
}

static inline hipifyDnnStatus_t hipifyDnnGetLRNDescriptor(miopenLRNDescriptor_t desc, unsigned *n,
                                                          double *alpha, double *beta, double *k) {
  miopenLRNMode_t mode;
  unsigned unwantedSize;
  double unwanted;
  return hipifyDnnStatus(miopenGetLRNDescriptor(desc, &mode, n ? n : &unwantedSize,
                                                alpha ? alpha : &unwanted, beta ? beta : &unwanted,
                                                k ? k : &unwanted));
}

// The result is y, or the gradient of x if there is a `dy`. All are packed NCHW.
static inline void hipifyDnnNormaliseResponse(hipifyDnnCall *call, miopenLRNDescriptor_t lrn,
                                              hipifyDnnView x, const void *dy, void *result) {
  if (!hipifyDnnIsFloatOrHalf(x)) {
    const int type = hipifyDnnValues(x).type;
    hipifyDnnDirectLines lines = {hipifyDnnValues(x),
                                  hipifyValuesAt(dy, type),
                                  hipifyValuesAt(result, type),
                                  x.dims[1],
                                  (hipifyIndex)hipifyDnnCountFrom(&x, 2),
                                  0,
                                  0,
                                  0,
                                  0,
                                  0};
    unsigned width = 0;
    hipifyDnnRequire(call,
                     !hipifyDnnGetLRNDescriptor(lrn, &width, &lines.alpha, &lines.beta, &lines.k),
                     "the LRN descriptor is null");
    lines.width = (int)width;
    hipifyDnnRunEach(call, hipifyDnnDirectKernels(), dy ? "responseGradient" : "normaliseResponse",
                     &lines, x);
    return;
  }
  // For the gradient, MIOpen needs the scales that a forward pass saves, so that pass is repeated.
  const miopenTensorDescriptor_t desc = hipifyDnnDescribe(call, hipifyDnnAs4d(x));
  void *y = dy ? hipifyDnnScratch(call, hipifyDnnPackedBytes(&x)) : result;
  size_t bytes = 0;
  if (dy) HIPIFY_DNN_MIOPEN(call, miopenLRNGetWorkSpaceSize(desc, &bytes));
  void *scales = hipifyDnnScratch(call, bytes);
  HIPIFY_DNN_MIOPEN(call, miopenLRNForward(call->handle, lrn, &hipifyDnnOne, desc, x.data,
                                           &hipifyDnnZero, desc, y, dy != NULL, scales));
  if (dy)
    HIPIFY_DNN_MIOPEN(call, miopenLRNBackward(call->handle, lrn, &hipifyDnnOne, desc, y, desc, dy,
                                              desc, x.data, &hipifyDnnZero, desc, result, scales));
}

static inline hipifyDnnStatus_t hipifyDnnLRNCrossChannelForward(
    miopenHandle_t handle, miopenLRNDescriptor_t lrn, hipifyDnnLRNMode_t mode, const void *alpha,
    miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnOrder order = hipifyDnnChannelsFirst();
  const hipifyDnnView y = hipifyDnnRealTensor(&call, yDesc, yData);
  hipifyDnnRequire(&call, mode == HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1, "the mode is unknown");
  const hipifyDnnView x = hipifyDnnInputLike(&call, xDesc, xData, y, order);
  const hipifyDnnOutput output = hipifyDnnPrepare(&call, alpha, beta, y, order, x.data == yData);
  hipifyDnnNormaliseResponse(&call, lrn, x, NULL, output.result.data);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnLRNCrossChannelBackward(
    miopenHandle_t handle, miopenLRNDescriptor_t lrn, hipifyDnnLRNMode_t mode, const void *alpha,
    miopenTensorDescriptor_t yDesc, const void *yData, miopenTensorDescriptor_t dyDesc,
    const void *dyData, miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t dxDesc, void *dxData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnOrder order = hipifyDnnChannelsFirst();
  const hipifyDnnView dx = hipifyDnnRealTensor(&call, dxDesc, dxData);
  hipifyDnnRequire(&call, mode == HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1, "the mode is unknown");
  const hipifyDnnView x = hipifyDnnInputLike(&call, xDesc, xData, dx, order);
  const hipifyDnnView dy = hipifyDnnInputLike(&call, dyDesc, dyData, dx, order);
  const hipifyDnnOutput output =
      hipifyDnnPrepare(&call, alpha, beta, dx, order, x.data == dxData || dy.data == dxData);
  (void)yDesc, (void)yData;
  hipifyDnnNormaliseResponse(&call, lrn, x, dy.data, output.result.data);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
