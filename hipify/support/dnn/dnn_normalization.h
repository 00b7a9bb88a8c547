// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuDNN 8's Normalization calls, which are batch norm with the arguments in another order.
// Their modes and fused steps have the numbers of batch norm's, and the algorithm is only a hint.
#ifndef HIPIFY_SUPPORT_DNN_NORMALIZATION_H
#define HIPIFY_SUPPORT_DNN_NORMALIZATION_H

#include "dnn_batch_norm.h"

static inline hipifyDnnStatus_t hipifyDnnRefuseGroups(const char *function) {
  return hipifyDnnReport(HIPIFY_DNN_STATUS_NOT_SUPPORTED, function, "a group count other than 1");
}

static inline hipifyDnnStatus_t hipifyDnnDeriveNormTensorDescriptor(
    miopenTensorDescriptor_t parameterDesc, miopenTensorDescriptor_t statisticsDesc,
    miopenTensorDescriptor_t xDesc, hipifyDnnNormMode_t mode, int groups) {
  if (groups != 1) return hipifyDnnRefuseGroups(__func__);
  const hipifyDnnStatus_t status =
      hipifyDnnDeriveBNTensorDescriptor(parameterDesc, xDesc, (hipifyDnnBatchNormMode_t)mode);
  return status ? status : hipifyDnnStoreView(statisticsDesc, hipifyDnnViewOf(parameterDesc));
}

static inline hipifyDnnStatus_t hipifyDnnNormalizationForwardInference(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t ops,
    hipifyDnnNormAlgo_t algorithm, const void *alpha, const void *beta,
    miopenTensorDescriptor_t xDesc, const void *x, miopenTensorDescriptor_t parameterDesc,
    const void *scale, const void *bias, miopenTensorDescriptor_t statisticsDesc, const void *mean,
    const void *variance, miopenTensorDescriptor_t zDesc, const void *z,
    hipifyDnnActivationDescriptor_t activation, miopenTensorDescriptor_t yDesc, void *y,
    double epsilon, int groups) {
  (void)algorithm, (void)statisticsDesc;
  if (groups != 1) return hipifyDnnRefuseGroups(__func__);
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnBatchNorm norm = hipifyDnnBeginBatchNorm(&call, (hipifyDnnBatchNormMode_t)mode, xDesc, x,
                                                    parameterDesc, epsilon);
  const hipifyDnnFusion fusion = {(hipifyDnnBatchNormOps_t)ops, activation, zDesc, z};
  hipifyDnnGiveStatistics(&call, &norm, mean, variance);
  hipifyDnnNormalise(&call, &norm, &fusion, alpha, beta, yDesc, y, scale, bias);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnNormalizationForwardTraining(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t ops,
    hipifyDnnNormAlgo_t algorithm, const void *alpha, const void *beta,
    miopenTensorDescriptor_t xDesc, const void *x, miopenTensorDescriptor_t parameterDesc,
    const void *scale, const void *bias, double averageFactor,
    miopenTensorDescriptor_t statisticsDesc, void *runningMean, void *runningVariance,
    double epsilon, void *savedMean, void *savedInverseDeviation,
    hipifyDnnActivationDescriptor_t activation, miopenTensorDescriptor_t zDesc, const void *z,
    miopenTensorDescriptor_t yDesc, void *y, void *workspace, size_t workspaceBytes, void *reserve,
    size_t reserveBytes, int groups) {
  (void)algorithm, (void)statisticsDesc;
  if (groups != 1) return hipifyDnnRefuseGroups(__func__);
  return hipifyDnnBatchNormalizationForwardTrainingEx(
      handle, (hipifyDnnBatchNormMode_t)mode, (hipifyDnnBatchNormOps_t)ops, alpha, beta, xDesc, x,
      zDesc, z, yDesc, y, parameterDesc, scale, bias, averageFactor, runningMean, runningVariance,
      epsilon, savedMean, savedInverseDeviation, activation, workspace, workspaceBytes, reserve,
      reserveBytes);
}

static inline hipifyDnnStatus_t hipifyDnnNormalizationBackward(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t ops,
    hipifyDnnNormAlgo_t algorithm, const void *dataAlpha, const void *dataBeta,
    const void *parameterAlpha, const void *parameterBeta, miopenTensorDescriptor_t xDesc,
    const void *x, miopenTensorDescriptor_t yDesc, const void *y, miopenTensorDescriptor_t dyDesc,
    const void *dy, miopenTensorDescriptor_t dzDesc, void *dz, miopenTensorDescriptor_t dxDesc,
    void *dx, miopenTensorDescriptor_t parameterDesc, const void *scale, const void *bias,
    void *dScale, void *dBias, double epsilon, miopenTensorDescriptor_t statisticsDesc,
    const void *savedMean, const void *savedInverseDeviation,
    hipifyDnnActivationDescriptor_t activation, void *workspace, size_t workspaceBytes,
    void *reserve, size_t reserveBytes, int groups) {
  (void)algorithm, (void)statisticsDesc;
  if (groups != 1) return hipifyDnnRefuseGroups(__func__);
  return hipifyDnnBatchNormalizationBackwardEx(
      handle, (hipifyDnnBatchNormMode_t)mode, (hipifyDnnBatchNormOps_t)ops, dataAlpha, dataBeta,
      parameterAlpha, parameterBeta, xDesc, x, yDesc, y, dyDesc, dy, dzDesc, dz, dxDesc, dx,
      parameterDesc, scale, bias, dScale, dBias, epsilon, savedMean, savedInverseDeviation,
      activation, workspace, workspaceBytes, reserve, reserveBytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetNormalizationForwardTrainingWorkspaceSize(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t ops,
    hipifyDnnNormAlgo_t algorithm, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t zDesc,
    miopenTensorDescriptor_t yDesc, miopenTensorDescriptor_t parameterDesc,
    hipifyDnnActivationDescriptor_t activation, miopenTensorDescriptor_t statisticsDesc,
    size_t *bytes, int groups) {
  (void)mode, (void)ops, (void)algorithm, (void)xDesc, (void)zDesc, (void)yDesc;
  (void)parameterDesc, (void)activation, (void)statisticsDesc;
  return groups != 1 ? hipifyDnnRefuseGroups(__func__) : hipifyDnnNeedsNoSpace(handle, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetNormalizationBackwardWorkspaceSize(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t ops,
    hipifyDnnNormAlgo_t algorithm, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t yDesc,
    miopenTensorDescriptor_t dyDesc, miopenTensorDescriptor_t dzDesc,
    miopenTensorDescriptor_t dxDesc, miopenTensorDescriptor_t parameterDesc,
    hipifyDnnActivationDescriptor_t activation, miopenTensorDescriptor_t statisticsDesc,
    size_t *bytes, int groups) {
  (void)mode, (void)ops, (void)algorithm, (void)xDesc, (void)yDesc, (void)dyDesc, (void)dzDesc;
  (void)dxDesc, (void)parameterDesc, (void)activation, (void)statisticsDesc;
  return groups != 1 ? hipifyDnnRefuseGroups(__func__) : hipifyDnnNeedsNoSpace(handle, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetNormalizationTrainingReserveSpaceSize(
    miopenHandle_t handle, hipifyDnnNormMode_t mode, hipifyDnnNormOps_t ops,
    hipifyDnnNormAlgo_t algorithm, hipifyDnnActivationDescriptor_t activation,
    miopenTensorDescriptor_t xDesc, size_t *bytes, int groups) {
  (void)mode, (void)ops, (void)algorithm, (void)activation, (void)xDesc;
  return groups != 1 ? hipifyDnnRefuseGroups(__func__) : hipifyDnnNeedsNoSpace(handle, bytes);
}

#endif
