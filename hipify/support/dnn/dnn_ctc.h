// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The CTC loss, on a kernel of our own. MIOpen's takes no probabilities and no labels on the
// device.
#ifndef HIPIFY_SUPPORT_DNN_CTC_H
#define HIPIFY_SUPPORT_DNN_CTC_H

#include "dnn_ctc_kernels.h"
#include "dnn_job.h"

struct hipifyDnnCTCLossStruct {
  hipifyDnnDataType_t type;
  hipifyDnnLossNormalizationMode_t normalization;
  hipifyDnnCTCGradMode_t impossible;
  int longestLabel;
};

enum { HIPIFY_DNN_USUAL_LONGEST_LABEL = 256 };

static inline hipifyDnnStatus_t hipifyDnnCreateCTCLossDescriptor(
    hipifyDnnCTCLossDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnCTCLossStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyCTCLossDescriptor(
    hipifyDnnCTCLossDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetCTCLossDescriptor_v9(
    hipifyDnnCTCLossDescriptor_t desc, hipifyDnnDataType_t type,
    hipifyDnnLossNormalizationMode_t normalization, hipifyDnnCTCGradMode_t impossible,
    int longestLabel) {
  const struct hipifyDnnCTCLossStruct loss = {type, normalization, impossible, longestLabel};
  if (!desc || longestLabel < 0) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *desc = loss;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// The two enums have the same numbers for the same behaviour.
static inline hipifyDnnStatus_t hipifyDnnSetCTCLossDescriptor_v8(
    hipifyDnnCTCLossDescriptor_t desc, hipifyDnnDataType_t type,
    hipifyDnnLossNormalizationMode_t normalization, miopenNanPropagation_t impossible,
    int longestLabel) {
  return hipifyDnnSetCTCLossDescriptor_v9(desc, type, normalization,
                                          (hipifyDnnCTCGradMode_t)impossible, longestLabel);
}

static inline hipifyDnnStatus_t hipifyDnnSetCTCLossDescriptorEx(
    hipifyDnnCTCLossDescriptor_t desc, hipifyDnnDataType_t type,
    hipifyDnnLossNormalizationMode_t normalization, miopenNanPropagation_t impossible) {
  return hipifyDnnSetCTCLossDescriptor_v8(desc, type, normalization, impossible,
                                          HIPIFY_DNN_USUAL_LONGEST_LABEL);
}

static inline hipifyDnnStatus_t hipifyDnnSetCTCLossDescriptor(hipifyDnnCTCLossDescriptor_t desc,
                                                              hipifyDnnDataType_t type) {
  return hipifyDnnSetCTCLossDescriptorEx(desc, type, HIPIFY_DNN_LOSS_NORMALIZATION_NONE,
                                         MIOPEN_NOT_PROPAGATE_NAN);
}

static inline hipifyDnnStatus_t hipifyDnnGetCTCLossDescriptor_v9(
    hipifyDnnCTCLossDescriptor_t desc, hipifyDnnDataType_t *type,
    hipifyDnnLossNormalizationMode_t *normalization, hipifyDnnCTCGradMode_t *impossible,
    int *longestLabel) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(type, desc->type);
  HIPIFY_DNN_GIVE(normalization, desc->normalization);
  HIPIFY_DNN_GIVE(impossible, desc->impossible);
  HIPIFY_DNN_GIVE(longestLabel, desc->longestLabel);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetCTCLossDescriptor_v8(
    hipifyDnnCTCLossDescriptor_t desc, hipifyDnnDataType_t *type,
    hipifyDnnLossNormalizationMode_t *normalization, miopenNanPropagation_t *impossible,
    int *longestLabel) {
  if (desc) HIPIFY_DNN_GIVE(impossible, (miopenNanPropagation_t)desc->impossible);
  return hipifyDnnGetCTCLossDescriptor_v9(desc, type, normalization, NULL, longestLabel);
}

static inline hipifyDnnStatus_t hipifyDnnGetCTCLossDescriptorEx(
    hipifyDnnCTCLossDescriptor_t desc, hipifyDnnDataType_t *type,
    hipifyDnnLossNormalizationMode_t *normalization, miopenNanPropagation_t *impossible) {
  return hipifyDnnGetCTCLossDescriptor_v8(desc, type, normalization, impossible, NULL);
}

static inline hipifyDnnStatus_t hipifyDnnGetCTCLossDescriptor(hipifyDnnCTCLossDescriptor_t desc,
                                                              hipifyDnnDataType_t *type) {
  return hipifyDnnGetCTCLossDescriptor_v9(desc, type, NULL, NULL, NULL);
}

static inline hipifyDnnStatus_t hipifyDnnGetCTCLossWorkspaceSize(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, miopenTensorDescriptor_t inputDesc HIPIFY_DNN_UNUSED,
    miopenTensorDescriptor_t gradientDesc HIPIFY_DNN_UNUSED, const int *labels HIPIFY_DNN_UNUSED,
    const int *labelLengths HIPIFY_DNN_UNUSED, const int *inputLengths HIPIFY_DNN_UNUSED,
    hipifyDnnCTCLossAlgo_t algorithm HIPIFY_DNN_UNUSED,
    hipifyDnnCTCLossDescriptor_t desc HIPIFY_DNN_UNUSED, size_t *bytes) {
  return hipifyDnnGiveNominalWorkspace(bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetCTCLossWorkspaceSize_v8(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, hipifyDnnCTCLossAlgo_t algorithm HIPIFY_DNN_UNUSED,
    hipifyDnnCTCLossDescriptor_t desc HIPIFY_DNN_UNUSED,
    miopenTensorDescriptor_t inputDesc HIPIFY_DNN_UNUSED,
    miopenTensorDescriptor_t gradientDesc HIPIFY_DNN_UNUSED, size_t *bytes) {
  return hipifyDnnGiveNominalWorkspace(bytes);
}

// The tensor's axes are steps, sequences and symbols.
static inline hipifyMatrix hipifyDnnBySequence(hipifyArray a) {
  const hipifyMatrix m = {a.values, a.dims[0], a.dims[2], a.strides[0], a.strides[2], a.strides[1]};
  return m;
}

// The lists and the longest label are left for the caller to set.
static inline hipifyDnnCtc hipifyDnnDescribeCtc(hipifyDnnCall *call,
                                                hipifyDnnCTCLossDescriptor_t desc,
                                                hipifyArray inputs, void *costs,
                                                miopenTensorDescriptor_t gradientDesc,
                                                void *gradients) {
  hipifyDnnCtc ctc;
  memset(&ctc, 0, sizeof ctc);
  hipifyDnnRequire(call, desc && costs, "the descriptor or the costs are null");
  if (call->status) return ctc;
  ctc.inputs = hipifyDnnBySequence(inputs);
  ctc.costs = hipifyValuesAt(costs, inputs.values.type);
  ctc.appliesSoftmax = desc->normalization == HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX;
  ctc.skipsImpossible = desc->impossible == HIPIFY_DNN_CTC_SKIP_OOB_GRADIENTS;
  if (!gradients) return ctc;
  const hipifyArray result = hipifyDnnArray(call, gradientDesc, gradients);
  hipifyDnnRequire(call, !memcmp(result.dims, inputs.dims, sizeof inputs.dims),
                   "the gradients do not have the shape of the input");
  ctc.gradients = hipifyDnnBySequence(result);
  return ctc;
}

static inline void hipifyDnnRunCtc(hipifyJob *job, hipifyDnnCtc ctc, hipifyIndex batch,
                                   int longestLabel) {
  // A label longer than its input cannot be spelled.
  ctc.mostStates = 2 * (longestLabel < ctc.inputs.rows ? longestLabel : ctc.inputs.rows) + 1;
  ctc.scratch =
      hipifyJobScratch(job, job->real, batch * (ctc.inputs.rows + 2) * (ctc.mostStates + 1)).data;
  hipifyRunBlocks(job, hipifyDnnCtcKernels(), "ctc", &ctc, batch, ctc.mostStates);
}

static inline hipifyDnnStatus_t hipifyDnnCTCLoss_v8(
    miopenHandle_t handle, hipifyDnnCTCLossAlgo_t algorithm HIPIFY_DNN_UNUSED,
    hipifyDnnCTCLossDescriptor_t desc, miopenTensorDescriptor_t inputDesc, const void *input,
    const int labels[], const int labelLengths[], const int inputLengths[], void *costs,
    miopenTensorDescriptor_t gradientDesc, void *gradients, size_t workspaceBytes HIPIFY_DNN_UNUSED,
    void *workspace HIPIFY_DNN_UNUSED) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyArray inputs = hipifyDnnArray(&call, inputDesc, input);
  hipifyDnnCtc ctc = hipifyDnnDescribeCtc(&call, desc, inputs, costs, gradientDesc, gradients);
  hipifyDnnRequire(&call, labelLengths && inputLengths, "the lengths are null");
  if (call.status) return call.status;
  hipifyJob job = hipifyBeginJob(call.stream, hipifyRealFor(inputs.values.type));
  ctc.labels = labels;
  ctc.labelLengths = labelLengths;
  ctc.inputLengths = inputLengths;
  hipifyDnnRunCtc(&job, ctc, inputs.dims[1], desc->longestLabel);
  return hipifyDnnEndJob(&call, &job);
}

static inline hipifyDnnStatus_t hipifyDnnCTCLoss(
    miopenHandle_t handle, miopenTensorDescriptor_t inputDesc, const void *input,
    const int labels[], const int labelLengths[], const int inputLengths[], void *costs,
    miopenTensorDescriptor_t gradientDesc, void *gradients,
    hipifyDnnCTCLossAlgo_t algorithm HIPIFY_DNN_UNUSED, hipifyDnnCTCLossDescriptor_t desc,
    void *workspace HIPIFY_DNN_UNUSED, size_t workspaceBytes HIPIFY_DNN_UNUSED) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyArray inputs = hipifyDnnArray(&call, inputDesc, input);
  const hipifyIndex batch = inputs.dims[1];
  hipifyDnnCtc ctc = hipifyDnnDescribeCtc(&call, desc, inputs, costs, gradientDesc, gradients);
  int longestLabel = 0;
  hipifyIndex labelCount = 0;
  hipifyDnnRequire(&call, labelLengths && inputLengths, "the lengths are null");
  for (hipifyIndex i = 0; !call.status && i < batch; labelCount += labelLengths[i++]) {
    hipifyDnnRequire(&call, labelLengths[i] >= 0 && inputLengths[i] <= inputs.dims[0],
                     "a length is out of range");
    if (labelLengths[i] > longestLabel) longestLabel = labelLengths[i];
  }
  hipifyDnnRequire(&call, labels || !labelCount, "the labels are null");
  if (call.status) return call.status;
  hipifyJob job = hipifyBeginJob(call.stream, hipifyRealFor(inputs.values.type));
  ctc.labels = hipifyUpload(&job, labels, labelCount);
  ctc.labelLengths = hipifyUpload(&job, labelLengths, batch);
  ctc.inputLengths = hipifyUpload(&job, inputLengths, batch);
  hipifyDnnRunCtc(&job, ctc, batch, longestLabel);
  return hipifyDnnEndJob(&call, &job);
}

#endif
