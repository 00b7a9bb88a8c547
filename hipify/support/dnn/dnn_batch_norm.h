// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Batch norm: training, inference and gradients, alone or fused with a sum and an activation.
#ifndef HIPIFY_SUPPORT_DNN_BATCH_NORM_H
#define HIPIFY_SUPPORT_DNN_BATCH_NORM_H

#include "dnn_activation.h"
#include "dnn_batch_norm_kernels.h"

static inline hipifyDnnView hipifyDnnParameterShape(hipifyDnnView x,
                                                    hipifyDnnBatchNormMode_t mode) {
  x.dims[0] = 1;
  for (int i = 2; i < x.rank && mode != HIPIFY_DNN_BATCHNORM_PER_ACTIVATION; ++i) x.dims[i] = 1;
  x.type = x.type == miopenDouble ? miopenDouble : miopenFloat;
  return hipifyDnnPacked(x, hipifyDnnChannelsFirst());
}

static inline hipifyDnnStatus_t hipifyDnnDeriveBNTensorDescriptor(miopenTensorDescriptor_t derived,
                                                                  miopenTensorDescriptor_t xDesc,
                                                                  hipifyDnnBatchNormMode_t mode) {
  const hipifyDnnView x = hipifyDnnViewOf(xDesc);
  if (!x.rank || (unsigned)mode > HIPIFY_DNN_BATCHNORM_SPATIAL_PERSISTENT)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  return hipifyDnnStoreView(derived, hipifyDnnParameterShape(x, mode));
}

// What the three passes share. The data is staged in `order`.
typedef struct {
  hipifyDnnOrder order;
  hipifyDnnView x, parameters;
  hipifyDnnNormArguments arguments;
} hipifyDnnBatchNorm;

static inline hipifyDnnBatchNorm hipifyDnnBeginBatchNorm(
    hipifyDnnCall *call, hipifyDnnBatchNormMode_t mode, miopenTensorDescriptor_t xDesc,
    const void *xData, miopenTensorDescriptor_t parameterDesc, double epsilon) {
  hipifyDnnBatchNorm norm;
  memset(&norm, 0, sizeof norm);
  const hipifyDnnView x = hipifyDnnRealTensor(call, xDesc, xData);
  const hipifyDnnView given = hipifyDnnShape(call, parameterDesc);
  norm.parameters = hipifyDnnParameterShape(x, mode);
  hipifyDnnRequire(call, epsilon >= HIPIFY_DNN_BN_MIN_EPSILON, "epsilon is negative");
  hipifyDnnRequire(
      call, hipifyDnnSameShape(&given, &norm.parameters) && given.type == norm.parameters.type,
      "the parameters' shape or type does not suit the data and the mode");
  hipifyDnnRequire(call, hipifyDnnIsPacked(&given, hipifyDnnChannelsFirst()),
                   "the parameters are not packed NCHW");
  if (hipifyDnnCount(&x) > INT32_MAX) hipifyDnnRefuse(call, "the tensor has 2^31 elements or more");

  const bool isSpatial = mode != HIPIFY_DNN_BATCHNORM_PER_ACTIVATION;
  const bool channelsLast = isSpatial && hipifyDnnIsChannelsLast(&x);
  norm.order = channelsLast ? hipifyDnnChannelsLast(x.rank) : hipifyDnnChannelsFirst();
  norm.x = hipifyDnnInput(call, x, norm.order);
  if (call->status) return norm;
  const unsigned channels = (unsigned)hipifyDnnCount(&norm.parameters);
  const unsigned samples = (unsigned)hipifyDnnCount(&x) / channels;
  // Enough threads to fill a GPU, if each still has some samples to sum.
  const unsigned slicesWanted = (1 << 17) / channels, slicesPossible = samples / 16;
  norm.arguments.x = hipifyDnnValues(norm.x);
  norm.arguments.channels = channels;
  norm.arguments.inner = isSpatial && !channelsLast ? (unsigned)hipifyDnnCountFrom(&x, 2) : 1;
  norm.arguments.samples = samples;
  norm.arguments.slices = 1 + (slicesWanted < slicesPossible ? slicesWanted : slicesPossible);
  norm.arguments.epsilon = epsilon;
  return norm;
}

// Runs a kernel on each slice of each channel, and then one that joins each channel's slices.
static inline void hipifyDnnSumChannels(hipifyDnnCall *call, hipifyDnnBatchNorm *norm,
                                        const char *sliceKernel, const char *joinKernel) {
  hipifyDnnNormArguments *arguments = &norm->arguments;
  const hipifyDnnView slices =
      hipifyDnnReshaped(norm->parameters, arguments->channels, arguments->slices, 1, 1);
  arguments->partials = hipifyDnnScratch(call, 2 * hipifyDnnPackedBytes(&slices));
  hipifyDnnRunEach(call, hipifyDnnNormKernels(), sliceKernel, arguments, slices);
  hipifyDnnRunBlocks(call, hipifyDnnNormKernels(), joinKernel, arguments, hipifyDnnRealFor(norm->x),
                     arguments->channels, arguments->slices);
}

// Finds the statistics of the batch. They go to scratch memory if the program does not want them.
static inline void hipifyDnnMeasureBatch(hipifyDnnCall *call, hipifyDnnBatchNorm *norm, void *mean,
                                         void *inverseDeviation) {
  const size_t bytes = hipifyDnnPackedBytes(&norm->parameters);
  norm->arguments.mean = mean ? mean : hipifyDnnScratch(call, bytes);
  norm->arguments.inverseDeviation =
      inverseDeviation ? inverseDeviation : hipifyDnnScratch(call, bytes);
  hipifyDnnSumChannels(call, norm, "sliceMoments", "joinMoments");
}

// The steps that a fused call adds after normalising.
typedef struct {
  hipifyDnnBatchNormOps_t ops;
  hipifyDnnActivationDescriptor_t activation;
  miopenTensorDescriptor_t zDesc;
  const void *z;
} hipifyDnnFusion;

// The statistics are known.
static inline void hipifyDnnNormalise(hipifyDnnCall *call, hipifyDnnBatchNorm *norm,
                                      const hipifyDnnFusion *fusion, const void *alpha,
                                      const void *beta, miopenTensorDescriptor_t yDesc, void *yData,
                                      const void *scale, const void *bias) {
  hipifyDnnRequire(call, scale && bias, "the scale or the bias is null");
  const hipifyDnnOutput output =
      hipifyDnnPrepare(call, alpha, beta, hipifyDnnTensorLike(call, yDesc, yData, norm->x),
                       norm->order, yData == fusion->z);
  const hipifyDnnView y = output.result;
  norm->arguments.scale = scale;
  norm->arguments.bias = bias;
  norm->arguments.result = hipifyDnnValues(y);
  hipifyDnnRunEach(call, hipifyDnnNormKernels(), "normalise", &norm->arguments, y);
  if (fusion->ops == HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION)
    hipifyDnnBlend(call, 1, hipifyDnnTensorLike(call, fusion->zDesc, fusion->z, y), 1, y);
  if (fusion->ops != HIPIFY_DNN_BATCHNORM_OPS_BN) hipifyDnnActivate(call, fusion->activation, y, y);
  hipifyDnnCommit(call, &output);
}

static inline void hipifyDnnGiveStatistics(hipifyDnnCall *call, hipifyDnnBatchNorm *norm,
                                           const void *mean, const void *variance) {
  hipifyDnnRequire(call, mean && variance, "the mean or the variance is null");
  norm->arguments.mean = (void *)mean;
  norm->arguments.variance = variance;
}

static inline hipifyDnnStatus_t hipifyDnnBatchNormalizationForwardInference(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void *alpha, const void *beta,
    miopenTensorDescriptor_t xDesc, const void *x, miopenTensorDescriptor_t yDesc, void *y,
    miopenTensorDescriptor_t parameterDesc, const void *scale, const void *bias, const void *mean,
    const void *variance, double epsilon) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnBatchNorm norm = hipifyDnnBeginBatchNorm(&call, mode, xDesc, x, parameterDesc, epsilon);
  const hipifyDnnFusion fusion = {HIPIFY_DNN_BATCHNORM_OPS_BN, NULL, NULL, NULL};
  hipifyDnnGiveStatistics(&call, &norm, mean, variance);
  hipifyDnnNormalise(&call, &norm, &fusion, alpha, beta, yDesc, y, scale, bias);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnBatchNormalizationForwardTrainingEx(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t ops,
    const void *alpha, const void *beta, miopenTensorDescriptor_t xDesc, const void *x,
    miopenTensorDescriptor_t zDesc, const void *z, miopenTensorDescriptor_t yDesc, void *y,
    miopenTensorDescriptor_t parameterDesc, const void *scale, const void *bias,
    double averageFactor, void *runningMean, void *runningVariance, double epsilon, void *savedMean,
    void *savedInverseDeviation, hipifyDnnActivationDescriptor_t activation, void *workspace,
    size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnFusion fusion = {ops, activation, zDesc, z};
  hipifyDnnBatchNorm norm = hipifyDnnBeginBatchNorm(&call, mode, xDesc, x, parameterDesc, epsilon);
  (void)workspace, (void)workspaceBytes, (void)reserve, (void)reserveBytes;
  hipifyDnnRequire(&call, !runningMean == !runningVariance && !savedMean == !savedInverseDeviation,
                   "a mean and its variance must both be given, or both be null");
  norm.arguments.averageFactor = averageFactor;
  norm.arguments.runningMean = runningMean;
  norm.arguments.runningVariance = runningVariance;
  hipifyDnnMeasureBatch(&call, &norm, savedMean, savedInverseDeviation);
  hipifyDnnNormalise(&call, &norm, &fusion, alpha, beta, yDesc, y, scale, bias);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnBatchNormalizationForwardTraining(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void *alpha, const void *beta,
    miopenTensorDescriptor_t xDesc, const void *x, miopenTensorDescriptor_t yDesc, void *y,
    miopenTensorDescriptor_t parameterDesc, const void *scale, const void *bias,
    double averageFactor, void *runningMean, void *runningVariance, double epsilon, void *savedMean,
    void *savedInverseDeviation) {
  return hipifyDnnBatchNormalizationForwardTrainingEx(
      handle, mode, HIPIFY_DNN_BATCHNORM_OPS_BN, alpha, beta, xDesc, x, NULL, NULL, yDesc, y,
      parameterDesc, scale, bias, averageFactor, runningMean, runningVariance, epsilon, savedMean,
      savedInverseDeviation, NULL, NULL, 0, NULL, 0);
}

// The gradient before a fused activation. Only its output is known, which not all can work from.
static inline hipifyDnnView hipifyDnnUndoActivation(hipifyDnnCall *call,
                                                    hipifyDnnActivationDescriptor_t activation,
                                                    hipifyDnnView y, hipifyDnnView dy,
                                                    hipifyDnnOrder order) {
  if (activation && (activation->mode == HIPIFY_DNN_ACTIVATION_SWISH ||
                     activation->mode == HIPIFY_DNN_ACTIVATION_CLIPPED_RELU))
    hipifyDnnRefuse(call, "this activation's gradient cannot be fused with batch norm");
  const hipifyDnnView gradient = hipifyDnnScratchLike(call, dy, order);
  hipifyDnnActivateGradient(call, activation, y, dy, y, gradient);
  return gradient;
}

static inline hipifyDnnStatus_t hipifyDnnBatchNormalizationBackwardEx(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t ops,
    const void *dataAlpha, const void *dataBeta, const void *parameterAlpha,
    const void *parameterBeta, miopenTensorDescriptor_t xDesc, const void *x,
    miopenTensorDescriptor_t yDesc, const void *y, miopenTensorDescriptor_t dyDesc,
    const void *dyData, miopenTensorDescriptor_t dzDesc, void *dz, miopenTensorDescriptor_t dxDesc,
    void *dxData, miopenTensorDescriptor_t parameterDesc, const void *scale, const void *bias,
    void *dScaleData, void *dBiasData, double epsilon, const void *savedMean,
    const void *savedInverseDeviation, hipifyDnnActivationDescriptor_t activation, void *workspace,
    size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnBatchNorm norm = hipifyDnnBeginBatchNorm(&call, mode, xDesc, x, parameterDesc, epsilon);
  const hipifyDnnOrder order = norm.order, plain = hipifyDnnChannelsFirst();
  (void)bias, (void)workspace, (void)workspaceBytes, (void)reserve, (void)reserveBytes;
  hipifyDnnRequire(&call, !savedMean == !savedInverseDeviation,
                   "a mean and its variance must both be given, or both be null");
  hipifyDnnView dy = hipifyDnnInputLike(&call, dyDesc, dyData, norm.x, order);
  if (ops != HIPIFY_DNN_BATCHNORM_OPS_BN)
    dy = hipifyDnnUndoActivation(&call, activation,
                                 hipifyDnnInputLike(&call, yDesc, y, norm.x, order), dy, order);

  const hipifyDnnOutput dx =
      hipifyDnnPrepare(&call, dataAlpha, dataBeta, hipifyDnnTensorLike(&call, dxDesc, dxData, dy),
                       order, dxData == norm.x.data || dxData == dy.data);
  const hipifyDnnOutput dScale =
      hipifyDnnPrepare(&call, parameterAlpha, parameterBeta,
                       hipifyDnnAt(&call, norm.parameters, dScaleData), plain, false);
  const hipifyDnnOutput dBias =
      hipifyDnnPrepare(&call, parameterAlpha, parameterBeta,
                       hipifyDnnAt(&call, norm.parameters, dBiasData), plain, false);
  hipifyDnnRequire(&call, scale != NULL, "the scale is null");
  norm.arguments.mean = (void *)savedMean;
  norm.arguments.inverseDeviation = (void *)savedInverseDeviation;
  if (!savedMean) hipifyDnnMeasureBatch(&call, &norm, NULL, NULL);
  norm.arguments.scale = scale;
  norm.arguments.dy = hipifyDnnValues(dy);
  norm.arguments.result = hipifyDnnValues(dx.result);
  norm.arguments.dScale = dScale.result.data;
  norm.arguments.dBias = dBias.result.data;
  hipifyDnnSumChannels(&call, &norm, "sliceGradients", "joinGradients");
  hipifyDnnRunEach(&call, hipifyDnnNormKernels(), "dataGradient", &norm.arguments, dx.result);
  hipifyDnnCommit(&call, &dx);
  hipifyDnnCommit(&call, &dScale);
  hipifyDnnCommit(&call, &dBias);
  if (ops == HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION)
    hipifyDnnBlend(&call, 1, dy, 0, hipifyDnnTensorLike(&call, dzDesc, dz, dy));
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnBatchNormalizationBackward(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void *dataAlpha,
    const void *dataBeta, const void *parameterAlpha, const void *parameterBeta,
    miopenTensorDescriptor_t xDesc, const void *x, miopenTensorDescriptor_t dyDesc, const void *dy,
    miopenTensorDescriptor_t dxDesc, void *dx, miopenTensorDescriptor_t parameterDesc,
    const void *scale, void *dScale, void *dBias, double epsilon, const void *savedMean,
    const void *savedInverseDeviation) {
  return hipifyDnnBatchNormalizationBackwardEx(
      handle, mode, HIPIFY_DNN_BATCHNORM_OPS_BN, dataAlpha, dataBeta, parameterAlpha, parameterBeta,
      xDesc, x, NULL, NULL, dyDesc, dy, NULL, NULL, dxDesc, dx, parameterDesc, scale, NULL, dScale,
      dBias, epsilon, savedMean, savedInverseDeviation, NULL, NULL, 0, NULL, 0);
}

// The fused forms need neither workspace nor reserve space, whatever their arguments.
static inline hipifyDnnStatus_t hipifyDnnNeedsNoSpace(miopenHandle_t handle, size_t *bytes) {
  if (!handle || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = 0;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t ops,
    miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t zDesc, miopenTensorDescriptor_t yDesc,
    miopenTensorDescriptor_t parameterDesc, hipifyDnnActivationDescriptor_t activation,
    size_t *bytes) {
  (void)mode, (void)ops, (void)xDesc, (void)zDesc, (void)yDesc, (void)parameterDesc;
  (void)activation;
  return hipifyDnnNeedsNoSpace(handle, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetBatchNormalizationBackwardExWorkspaceSize(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t ops,
    miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t yDesc, miopenTensorDescriptor_t dyDesc,
    miopenTensorDescriptor_t dzDesc, miopenTensorDescriptor_t dxDesc,
    miopenTensorDescriptor_t parameterDesc, hipifyDnnActivationDescriptor_t activation,
    size_t *bytes) {
  (void)mode, (void)ops, (void)xDesc, (void)yDesc, (void)dyDesc, (void)dzDesc, (void)dxDesc;
  (void)parameterDesc, (void)activation;
  return hipifyDnnNeedsNoSpace(handle, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetBatchNormalizationTrainingExReserveSpaceSize(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, hipifyDnnBatchNormOps_t ops,
    hipifyDnnActivationDescriptor_t activation, miopenTensorDescriptor_t xDesc, size_t *bytes) {
  (void)mode, (void)ops, (void)activation, (void)xDesc;
  return hipifyDnnNeedsNoSpace(handle, bytes);
}

#endif
