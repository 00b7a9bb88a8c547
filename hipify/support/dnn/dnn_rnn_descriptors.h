// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The descriptors of a recurrent network and of its sequences.
#ifndef HIPIFY_SUPPORT_DNN_RNN_DESCRIPTORS_H
#define HIPIFY_SUPPORT_DNN_RNN_DESCRIPTORS_H

#include "dnn_job.h"

struct hipifyDnnRNNStruct {
  hipifyDnnRNNAlgo_t algorithm;
  hipifyDnnRNNMode_t cell;
  hipifyDnnRNNBiasMode_t biases;
  hipifyDnnDirectionMode_t direction;
  hipifyDnnRNNInputMode_t input;
  hipifyDnnDataType_t type, precision;
  hipifyDnnMathType_t math;
  int inputSize, hiddenSize, outputSize, layers;  // A projection makes the output smaller.
  hipifyDnnDropoutDescriptor_t dropout;
  uint32_t flags;
  hipifyDnnRNNClipMode_t clip;
  miopenNanPropagation_t clipNan;
  double lowestCell, highestCell;
};

struct hipifyDnnRNNDataStruct {
  hipifyDnnDataType_t type;
  hipifyDnnRNNDataLayout_t layout;
  int steps, batch, width;
  int *lengths;
  hipifyScalar fill;
};

static inline hipifyDnnStatus_t hipifyDnnCreateRNNDescriptor(hipifyDnnRNNDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnRNNStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyRNNDescriptor(hipifyDnnRNNDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetRNNDescriptor_v8(
    hipifyDnnRNNDescriptor_t desc, hipifyDnnRNNAlgo_t algorithm, hipifyDnnRNNMode_t cell,
    hipifyDnnRNNBiasMode_t biases, hipifyDnnDirectionMode_t direction,
    hipifyDnnRNNInputMode_t input, hipifyDnnDataType_t type, hipifyDnnDataType_t precision,
    hipifyDnnMathType_t math, int32_t inputSize, int32_t hiddenSize, int32_t projectedSize,
    int32_t layers, hipifyDnnDropoutDescriptor_t dropout, uint32_t flags) {
  const struct hipifyDnnRNNStruct network = {algorithm,
                                             cell,
                                             biases,
                                             direction,
                                             input,
                                             type,
                                             precision,
                                             math,
                                             inputSize,
                                             hiddenSize,
                                             projectedSize,
                                             layers,
                                             dropout,
                                             flags,
                                             HIPIFY_DNN_RNN_CLIP_NONE,
                                             MIOPEN_PROPAGATE_NAN,
                                             0,
                                             0};
  if (!desc || inputSize < 1 || layers < 1 || projectedSize < 1 || projectedSize > hiddenSize ||
      (unsigned)cell > HIPIFY_DNN_GRU || hipifyDnnValueType(type) < 0)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  if (projectedSize != hiddenSize && cell != HIPIFY_DNN_LSTM)
    return hipifyDnnReport(HIPIFY_DNN_STATUS_NOT_SUPPORTED, __func__,
                           "only an LSTM has a projection");
  *desc = network;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNDescriptor_v8(
    hipifyDnnRNNDescriptor_t desc, hipifyDnnRNNAlgo_t *algorithm, hipifyDnnRNNMode_t *cell,
    hipifyDnnRNNBiasMode_t *biases, hipifyDnnDirectionMode_t *direction,
    hipifyDnnRNNInputMode_t *input, hipifyDnnDataType_t *type, hipifyDnnDataType_t *precision,
    hipifyDnnMathType_t *math, int32_t *inputSize, int32_t *hiddenSize, int32_t *projectedSize,
    int32_t *layers, hipifyDnnDropoutDescriptor_t *dropout, uint32_t *flags) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(algorithm, desc->algorithm);
  HIPIFY_DNN_GIVE(cell, desc->cell);
  HIPIFY_DNN_GIVE(biases, desc->biases);
  HIPIFY_DNN_GIVE(direction, desc->direction);
  HIPIFY_DNN_GIVE(input, desc->input);
  HIPIFY_DNN_GIVE(type, desc->type);
  HIPIFY_DNN_GIVE(precision, desc->precision);
  HIPIFY_DNN_GIVE(math, desc->math);
  HIPIFY_DNN_GIVE(inputSize, desc->inputSize);
  HIPIFY_DNN_GIVE(hiddenSize, desc->hiddenSize);
  HIPIFY_DNN_GIVE(projectedSize, desc->outputSize);
  HIPIFY_DNN_GIVE(layers, desc->layers);
  HIPIFY_DNN_GIVE(dropout, desc->dropout);
  HIPIFY_DNN_GIVE(flags, desc->flags);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnRNNSetClip_v8(hipifyDnnRNNDescriptor_t desc,
                                                       hipifyDnnRNNClipMode_t mode,
                                                       miopenNanPropagation_t nan, double lowest,
                                                       double highest) {
  if (!desc || !(lowest <= highest)) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->clip = mode;
  desc->clipNan = nan;
  desc->lowestCell = lowest;
  desc->highestCell = highest;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnRNNSetClip_v9(hipifyDnnRNNDescriptor_t desc,
                                                       hipifyDnnRNNClipMode_t mode, double lowest,
                                                       double highest) {
  return hipifyDnnRNNSetClip_v8(desc, mode, MIOPEN_PROPAGATE_NAN, lowest, highest);
}

static inline hipifyDnnStatus_t hipifyDnnRNNGetClip_v8(hipifyDnnRNNDescriptor_t desc,
                                                       hipifyDnnRNNClipMode_t *mode,
                                                       miopenNanPropagation_t *nan, double *lowest,
                                                       double *highest) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(mode, desc->clip);
  HIPIFY_DNN_GIVE(nan, desc->clipNan);
  HIPIFY_DNN_GIVE(lowest, desc->lowestCell);
  HIPIFY_DNN_GIVE(highest, desc->highestCell);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnRNNGetClip_v9(hipifyDnnRNNDescriptor_t desc,
                                                       hipifyDnnRNNClipMode_t *mode, double *lowest,
                                                       double *highest) {
  return hipifyDnnRNNGetClip_v8(desc, mode, NULL, lowest, highest);
}

// Every algorithm runs the same kernels, which need no plan.
static inline hipifyDnnStatus_t hipifyDnnBuildRNNDynamic(miopenHandle_t handle,
                                                         hipifyDnnRNNDescriptor_t desc, int batch) {
  return handle && desc && batch > 0 ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

static inline hipifyDnnStatus_t hipifyDnnCreateRNNDataDescriptor(
    hipifyDnnRNNDataDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnRNNDataStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyRNNDataDescriptor(
    hipifyDnnRNNDataDescriptor_t desc) {
  if (desc) free(desc->lengths);
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t desc,
                                                              hipifyDnnDataType_t type,
                                                              hipifyDnnRNNDataLayout_t layout,
                                                              int steps, int batch, int width,
                                                              const int lengths[], void *fill) {
  const double zero[2] = {0, 0};
  const bool isPacked = layout == HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
  if (!desc || !lengths || steps < 1 || batch < 1 || width < 1 || hipifyDnnValueType(type) < 0)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  for (int i = 0; i < batch; ++i)
    if (lengths[i] < 0 || lengths[i] > (isPacked && i ? lengths[i - 1] : steps))
      return hipifyDnnReport(HIPIFY_DNN_STATUS_BAD_PARAM, __func__,
                             "a length is out of range, or packed lengths do not descend");
  int *copy = (int *)realloc(desc->lengths, (size_t)batch * sizeof *copy);
  if (!copy) return HIPIFY_DNN_STATUS_ALLOC_FAILED;
  const struct hipifyDnnRNNDataStruct data = {
      type,
      layout,
      steps,
      batch,
      width,
      (int *)memcpy(copy, lengths, (size_t)batch * sizeof *copy),
      hipifyScalarAt(fill ? (const void *)fill : zero, hipifyDnnValueType(type), 0)};
  *desc = data;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNDataDescriptor(
    hipifyDnnRNNDataDescriptor_t desc, hipifyDnnDataType_t *type, hipifyDnnRNNDataLayout_t *layout,
    int *steps, int *batch, int *width, int requested, int lengths[], void *fill) {
  if (!desc || !desc->lengths) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(type, desc->type);
  HIPIFY_DNN_GIVE(layout, desc->layout);
  HIPIFY_DNN_GIVE(steps, desc->steps);
  HIPIFY_DNN_GIVE(batch, desc->batch);
  HIPIFY_DNN_GIVE(width, desc->width);
  for (int i = 0; lengths && i < requested && i < desc->batch; ++i) lengths[i] = desc->lengths[i];
  if (fill) memcpy(fill, desc->fill.bytes, hipifyValueSize(desc->fill.onDevice.type));
  return HIPIFY_DNN_STATUS_SUCCESS;
}

#endif
