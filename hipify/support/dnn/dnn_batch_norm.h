// Batch norm: training, inference and gradients, alone or fused with a sum and an activation.
#ifndef HIPIFY_SUPPORT_DNN_BATCH_NORM_H
#define HIPIFY_SUPPORT_DNN_BATCH_NORM_H

#include "dnn_activation.h"
#include "dnn_descriptors.h"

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

typedef enum { HIPIFY_DNN_INFERENCE, HIPIFY_DNN_TRAINING, HIPIFY_DNN_GRADIENT } hipifyDnnPass;

// At these sizes, MIOpen 3.4 picks NCHW kernels that sum four values at a time, and read into the
// next channel if the plane is not a multiple of four. Its NHWC kernels are right there.
static inline bool hipifyDnnSumsWronglyAsNchw(const hipifyDnnView *x, hipifyDnnPass pass) {
  const size_t batch = (size_t)x->dims[0], plane = hipifyDnnCountFrom(x, 2);
  const bool half = x->type == miopenHalf, fitsOneBlock = batch * plane < (size_t)32 << 20;
  if (plane % 4 == 0 || pass == HIPIFY_DNN_INFERENCE) return false;
  if (pass == HIPIFY_DNN_TRAINING) return plane >= 4096 && (half || (fitsOneBlock && batch <= 768));
  return (plane > 512 && fitsOneBlock) || (half && plane > 60 && plane < 200);
}

// What the three passes share. The data is staged in `order`.
typedef struct {
  miopenBatchNormMode_t mode;
  hipifyDnnOrder order;
  hipifyDnnView x, parameters;
  miopenTensorDescriptor_t dataDesc, parameterDesc;
} hipifyDnnBatchNorm;

static inline hipifyDnnBatchNorm hipifyDnnBeginBatchNorm(
    hipifyDnnCall *call, hipifyDnnBatchNormMode_t mode, miopenTensorDescriptor_t xDesc,
    const void *xData, miopenTensorDescriptor_t parameterDesc, double epsilon, hipifyDnnPass pass) {
  hipifyDnnBatchNorm norm;
  const hipifyDnnView x = hipifyDnnFloatTensor(call, xDesc, xData);
  const hipifyDnnView expected = hipifyDnnParameterShape(x, mode);
  const hipifyDnnView given = hipifyDnnShape(call, parameterDesc);
  hipifyDnnRequire(call, epsilon >= HIPIFY_DNN_BN_MIN_EPSILON, "epsilon is negative");
  hipifyDnnRequire(call, hipifyDnnSameShape(&given, &expected) && given.type == expected.type,
                   "the parameters' shape or type does not suit the data and the mode");
  norm.mode = mode == HIPIFY_DNN_BATCHNORM_PER_ACTIVATION ? miopenBNPerActivation : miopenBNSpatial;
  hipifyDnnRequire(call, hipifyDnnIsPacked(&given, hipifyDnnChannelsFirst()),
                   "the parameters are not packed NCHW");
  hipifyDnnView data = hipifyDnnAs4d(x);
  norm.order = hipifyDnnChannelsFirst();
  if (norm.mode == miopenBNSpatial && hipifyDnnSumsWronglyAsNchw(&x, pass)) {
    // As one row, the strides cannot be mistaken for NCHW even with a single channel.
    data = hipifyDnnReshaped(x, (size_t)x.dims[0], (size_t)x.dims[1], 1, hipifyDnnCountFrom(&x, 2));
    data = hipifyDnnPacked(data, hipifyDnnChannelsLast(4));
    norm.order = hipifyDnnChannelsLast(x.rank);
  }
  norm.x = hipifyDnnInput(call, x, norm.order);
  norm.parameters = hipifyDnnAs4d(expected);
  norm.dataDesc = hipifyDnnDescribe(call, data);
  norm.parameterDesc = hipifyDnnDescribe(call, norm.parameters);
  return norm;
}

// The steps that a fused call adds after normalising.
typedef struct {
  hipifyDnnBatchNormOps_t ops;
  hipifyDnnActivationDescriptor_t activation;
  miopenTensorDescriptor_t zDesc;
  const void *z;
} hipifyDnnFusion;

static inline hipifyDnnOutput hipifyDnnPrepareNormalised(hipifyDnnCall *call,
                                                         const hipifyDnnBatchNorm *norm,
                                                         const hipifyDnnFusion *fusion,
                                                         const void *alpha, const void *beta,
                                                         miopenTensorDescriptor_t yDesc, void *y) {
  return hipifyDnnPrepare(call, alpha, beta, hipifyDnnTensorLike(call, yDesc, y, norm->x),
                          norm->order, y == norm->x.data || y == fusion->z);
}

static inline void hipifyDnnCommitNormalised(hipifyDnnCall *call, const hipifyDnnBatchNorm *norm,
                                             const hipifyDnnFusion *fusion,
                                             const hipifyDnnOutput *output) {
  const hipifyDnnView y = output->result;
  if (fusion->ops == HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION)
    hipifyDnnAddTo(call, hipifyDnnInputLike(call, fusion->zDesc, fusion->z, y, norm->order), y);
  if (fusion->ops != HIPIFY_DNN_BATCHNORM_OPS_BN) hipifyDnnActivate(call, fusion->activation, y, y);
  hipifyDnnCommit(call, output);
}

static inline void hipifyDnnInferBatchNorm(hipifyDnnCall *call, const hipifyDnnBatchNorm *norm,
                                           const hipifyDnnFusion *fusion, const void *alpha,
                                           const void *beta, miopenTensorDescriptor_t yDesc,
                                           void *y, const void *scale, const void *bias,
                                           const void *mean, const void *variance, double epsilon) {
  float one = 1, zero = 0;
  // Given none, MIOpen would use the statistics of the batch.
  hipifyDnnRequire(call, mean && variance, "the mean or the variance is null");
  const hipifyDnnOutput output =
      hipifyDnnPrepareNormalised(call, norm, fusion, alpha, beta, yDesc, y);
  HIPIFY_DNN_MIOPEN(
      call, miopenBatchNormalizationForwardInference(
                call->handle, norm->mode, &one, &zero, norm->dataDesc, norm->x.data, norm->dataDesc,
                output.result.data, norm->parameterDesc, (void *)scale, (void *)bias, (void *)mean,
                (void *)variance, epsilon));
  hipifyDnnCommitNormalised(call, norm, fusion, &output);
}

static inline hipifyDnnStatus_t hipifyDnnBatchNormalizationForwardInference(
    miopenHandle_t handle, hipifyDnnBatchNormMode_t mode, const void *alpha, const void *beta,
    miopenTensorDescriptor_t xDesc, const void *x, miopenTensorDescriptor_t yDesc, void *y,
    miopenTensorDescriptor_t parameterDesc, const void *scale, const void *bias, const void *mean,
    const void *variance, double epsilon) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnBatchNorm norm =
      hipifyDnnBeginBatchNorm(&call, mode, xDesc, x, parameterDesc, epsilon, HIPIFY_DNN_INFERENCE);
  const hipifyDnnFusion fusion = {HIPIFY_DNN_BATCHNORM_OPS_BN, NULL, NULL, NULL};
  hipifyDnnInferBatchNorm(&call, &norm, &fusion, alpha, beta, yDesc, y, scale, bias, mean, variance,
                          epsilon);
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
  float one = 1, zero = 0;
  const hipifyDnnFusion fusion = {ops, activation, zDesc, z};
  const hipifyDnnBatchNorm norm =
      hipifyDnnBeginBatchNorm(&call, mode, xDesc, x, parameterDesc, epsilon, HIPIFY_DNN_TRAINING);
  (void)workspace, (void)workspaceBytes, (void)reserve, (void)reserveBytes;
  hipifyDnnRequire(&call, !runningMean == !runningVariance && !savedMean == !savedInverseDeviation,
                   "a mean and its variance must both be given, or both be null");
  const hipifyDnnOutput output =
      hipifyDnnPrepareNormalised(&call, &norm, &fusion, alpha, beta, yDesc, y);
  HIPIFY_DNN_MIOPEN(
      &call, miopenBatchNormalizationForwardTraining(
                 handle, norm.mode, &one, &zero, norm.dataDesc, norm.x.data, norm.dataDesc,
                 output.result.data, norm.parameterDesc, (void *)scale, (void *)bias, averageFactor,
                 runningMean, runningVariance, epsilon, savedMean, savedInverseDeviation));
  hipifyDnnCommitNormalised(&call, &norm, &fusion, &output);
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
  const hipifyDnnBatchNorm norm =
      hipifyDnnBeginBatchNorm(&call, mode, xDesc, x, parameterDesc, epsilon, HIPIFY_DNN_GRADIENT);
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
  HIPIFY_DNN_MIOPEN(
      &call, miopenBatchNormalizationBackward(
                 handle, norm.mode, &hipifyDnnOne, &hipifyDnnZero, &hipifyDnnOne, &hipifyDnnZero,
                 norm.dataDesc, norm.x.data, norm.dataDesc, dy.data, norm.dataDesc, dx.result.data,
                 norm.parameterDesc, scale, dScale.result.data, dBias.result.data, epsilon,
                 savedMean, savedInverseDeviation));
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
