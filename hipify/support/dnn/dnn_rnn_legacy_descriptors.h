// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The calls that described a recurrent network in cuDNN 7. The type and the size of its input were
// no part of the descriptor then.
#ifndef HIPIFY_SUPPORT_DNN_RNN_LEGACY_DESCRIPTORS_H
#define HIPIFY_SUPPORT_DNN_RNN_LEGACY_DESCRIPTORS_H

#include "dnn_rnn_run.h"

static inline hipifyDnnStatus_t hipifyDnnSetRNNDescriptor_v5(
    hipifyDnnRNNDescriptor_t desc, int hiddenSize, int layers, hipifyDnnDropoutDescriptor_t dropout,
    hipifyDnnRNNInputMode_t input, hipifyDnnDirectionMode_t direction, hipifyDnnRNNMode_t cell,
    hipifyDnnDataType_t precision) {
  return hipifyDnnSetRNNDescriptor_v8(desc, HIPIFY_DNN_RNN_ALGO_STANDARD, cell,
                                      HIPIFY_DNN_RNN_DOUBLE_BIAS, direction, input, precision,
                                      precision, HIPIFY_DNN_DEFAULT_MATH, hiddenSize, hiddenSize,
                                      hiddenSize, layers, dropout, 0);
}

static inline hipifyDnnStatus_t hipifyDnnSetRNNDescriptor_v6(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, hipifyDnnRNNDescriptor_t desc, int hiddenSize,
    int layers, hipifyDnnDropoutDescriptor_t dropout, hipifyDnnRNNInputMode_t input,
    hipifyDnnDirectionMode_t direction, hipifyDnnRNNMode_t cell, hipifyDnnRNNAlgo_t algorithm,
    hipifyDnnDataType_t precision) {
  const hipifyDnnStatus_t status = hipifyDnnSetRNNDescriptor_v5(desc, hiddenSize, layers, dropout,
                                                                input, direction, cell, precision);
  if (!status) desc->algorithm = algorithm;
  return status;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNDescriptor_v6(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, hipifyDnnRNNDescriptor_t desc, int *hiddenSize,
    int *layers, hipifyDnnDropoutDescriptor_t *dropout, hipifyDnnRNNInputMode_t *input,
    hipifyDnnDirectionMode_t *direction, hipifyDnnRNNMode_t *cell, hipifyDnnRNNAlgo_t *algorithm,
    hipifyDnnDataType_t *precision) {
  return hipifyDnnGetRNNDescriptor_v8(desc, algorithm, cell, NULL, direction, input, NULL,
                                      precision, NULL, NULL, hiddenSize, NULL, layers, dropout,
                                      NULL);
}

static inline hipifyDnnStatus_t hipifyDnnSetRNNMatrixMathType(hipifyDnnRNNDescriptor_t desc,
                                                              hipifyDnnMathType_t math) {
  if (desc) desc->math = math;
  return desc ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNMatrixMathType(hipifyDnnRNNDescriptor_t desc,
                                                              hipifyDnnMathType_t *math) {
  if (desc) HIPIFY_DNN_GIVE(math, desc->math);
  return desc ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnSetRNNBiasMode(hipifyDnnRNNDescriptor_t desc,
                                                        hipifyDnnRNNBiasMode_t biases) {
  if (desc) desc->biases = biases;
  return desc ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNBiasMode(hipifyDnnRNNDescriptor_t desc,
                                                        hipifyDnnRNNBiasMode_t *biases) {
  if (desc) HIPIFY_DNN_GIVE(biases, desc->biases);
  return desc ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnSetRNNPaddingMode(hipifyDnnRNNDescriptor_t desc,
                                                           hipifyDnnRNNPaddingMode_t flags) {
  if (desc) desc->flags = flags;
  return desc ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNPaddingMode(hipifyDnnRNNDescriptor_t desc,
                                                           hipifyDnnRNNPaddingMode_t *flags) {
  if (desc) HIPIFY_DNN_GIVE(flags, desc->flags);
  return desc ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnRNNSetClip(miopenHandle_t handle HIPIFY_DNN_UNUSED,
                                                    hipifyDnnRNNDescriptor_t desc,
                                                    hipifyDnnRNNClipMode_t mode,
                                                    miopenNanPropagation_t nan, double lowest,
                                                    double highest) {
  return hipifyDnnRNNSetClip_v8(desc, mode, nan, lowest, highest);
}

static inline hipifyDnnStatus_t hipifyDnnRNNGetClip(miopenHandle_t handle HIPIFY_DNN_UNUSED,
                                                    hipifyDnnRNNDescriptor_t desc,
                                                    hipifyDnnRNNClipMode_t *mode,
                                                    miopenNanPropagation_t *nan, double *lowest,
                                                    double *highest) {
  return hipifyDnnRNNGetClip_v8(desc, mode, nan, lowest, highest);
}

static inline hipifyDnnStatus_t hipifyDnnSetRNNProjectionLayers(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, hipifyDnnRNNDescriptor_t desc, int recurrentSize,
    int outputSize) {
  if (!desc || recurrentSize < 1 || recurrentSize > desc->hiddenSize || outputSize)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  if (recurrentSize != desc->hiddenSize && desc->cell != HIPIFY_DNN_LSTM)
    return hipifyDnnReport(HIPIFY_DNN_STATUS_NOT_SUPPORTED, __func__,
                           "only an LSTM has a projection");
  desc->outputSize = recurrentSize;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNProjectionLayers(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, hipifyDnnRNNDescriptor_t desc, int *recurrentSize,
    int *outputSize) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(recurrentSize, desc->outputSize);
  HIPIFY_DNN_GIVE(outputSize, 0);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// Every algorithm runs the same kernels, so a plan holds nothing.
struct hipifyDnnPersistentRNNPlan {
  char nothing;
};

static inline hipifyDnnStatus_t hipifyDnnCreatePersistentRNNPlan(
    hipifyDnnRNNDescriptor_t desc HIPIFY_DNN_UNUSED, int batch HIPIFY_DNN_UNUSED,
    hipifyDnnDataType_t type HIPIFY_DNN_UNUSED, hipifyDnnPersistentRNNPlan_t *plan) {
  return HIPIFY_DNN_NEW(plan, hipifyDnnPersistentRNNPlan);
}

static inline hipifyDnnStatus_t hipifyDnnSetPersistentRNNPlan(hipifyDnnRNNDescriptor_t desc,
                                                              hipifyDnnPersistentRNNPlan_t plan) {
  return desc && plan ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnDestroyPersistentRNNPlan(
    hipifyDnnPersistentRNNPlan_t plan) {
  free(plan);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// The whole network, given its input. With a null argument, one that every call refuses.
static inline hipifyDnnNetwork hipifyDnnNetworkFor(hipifyDnnRNNDescriptor_t desc,
                                                   hipifyDnnRNNDataDescriptor_t x) {
  hipifyDnnNetwork network;
  memset(&network, 0, sizeof network);
  if (!desc || !x || !x->width) return network;
  network = *desc;
  network.type = x->type;
  network.inputSize = x->width;
  return network;
}

// The type and the sizes of the first of `steps` tensors, without lengths.
static inline struct hipifyDnnRNNDataStruct hipifyDnnFirstStep(
    int steps, const miopenTensorDescriptor_t descs[]) {
  const hipifyDnnView first = hipifyDnnViewOf(descs && steps > 0 ? descs[0] : NULL);
  const struct hipifyDnnRNNDataStruct data = {hipifyDnnFromMiopenType(first.type),
                                              HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED,
                                              steps,
                                              first.dims[0],
                                              first.rank ? (int)hipifyDnnCountFrom(&first, 1) : 0,
                                              NULL,
                                              {{NULL, HIPIFY_FLOAT}, {0, 0}}};
  return data;
}

// One tensor for each step, as packed sequences. Free the lengths afterwards.
static inline struct hipifyDnnRNNDataStruct hipifyDnnPackedSteps(
    int steps, const miopenTensorDescriptor_t descs[]) {
  struct hipifyDnnRNNDataStruct data = hipifyDnnFirstStep(steps, descs);
  if (data.width) data.lengths = (int *)calloc((size_t)data.batch, sizeof(int));
  for (int step = 0, before = data.batch; data.lengths && step < steps; ++step) {
    const int active = hipifyDnnViewOf(descs[step]).dims[0];
    if (active > before) data.width = 0;  // Batches must not grow, and no network has this width.
    for (int i = 0; i < active && i < data.batch; ++i) ++data.lengths[i];
    before = active;
  }
  return data;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNWorkspaceSize(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, hipifyDnnRNNDescriptor_t desc HIPIFY_DNN_UNUSED,
    int steps HIPIFY_DNN_UNUSED, const miopenTensorDescriptor_t *xDescs HIPIFY_DNN_UNUSED,
    size_t *bytes) {
  return hipifyDnnGiveNominalWorkspace(bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNTrainingReserveSize(
    miopenHandle_t handle HIPIFY_DNN_UNUSED, hipifyDnnRNNDescriptor_t desc, int steps,
    const miopenTensorDescriptor_t *xDescs, size_t *bytes) {
  struct hipifyDnnRNNDataStruct x = hipifyDnnFirstStep(steps, xDescs);
  const hipifyDnnNetwork network = hipifyDnnNetworkFor(desc, &x);
  const hipifyDnnRun run = hipifyDnnPlanRun(&network, &x, true);
  if (!network.layers || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = hipifyDnnReserveBytes(&run);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNParamsSize(miopenHandle_t handle,
                                                          hipifyDnnRNNDescriptor_t desc,
                                                          miopenTensorDescriptor_t xDesc,
                                                          size_t *bytes, hipifyDnnDataType_t type) {
  struct hipifyDnnRNNDataStruct x = hipifyDnnFirstStep(1, &xDesc);
  hipifyDnnNetwork network = hipifyDnnNetworkFor(desc, &x);
  network.type = type;
  return hipifyDnnGetRNNWeightSpaceSize(handle, network.layers ? &network : NULL, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGiveGateFilter(
    hipifyDnnCall call, hipifyDnnRNNDescriptor_t desc, int pass, miopenTensorDescriptor_t xDesc,
    const void *w, int id, bool isBias, hipifyDnnFilterDescriptor_t filter, void **address) {
  struct hipifyDnnRNNDataStruct x = hipifyDnnFirstStep(1, &xDesc);
  const hipifyDnnNetwork network = hipifyDnnNetworkFor(desc, &x);
  hipifyDnnView view = hipifyDnnGateWeights(&call, &network, w, pass, id, isBias);
  HIPIFY_DNN_GIVE(address, view.data);
  view.data = NULL;
  if (filter) filter->view = view, filter->format = HIPIFY_DNN_TENSOR_NCHW;
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNLinLayerMatrixParams(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, int pass, miopenTensorDescriptor_t xDesc,
    hipifyDnnFilterDescriptor_t wDesc HIPIFY_DNN_UNUSED, const void *w, int id,
    hipifyDnnFilterDescriptor_t filter, void **address) {
  return hipifyDnnGiveGateFilter(hipifyDnnBegin(handle, __func__), desc, pass, xDesc, w, id, false,
                                 filter, address);
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNLinLayerBiasParams(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, int pass, miopenTensorDescriptor_t xDesc,
    hipifyDnnFilterDescriptor_t wDesc HIPIFY_DNN_UNUSED, const void *w, int id,
    hipifyDnnFilterDescriptor_t filter, void **address) {
  return hipifyDnnGiveGateFilter(hipifyDnnBegin(handle, __func__), desc, pass, xDesc, w, id, true,
                                 filter, address);
}

#endif
