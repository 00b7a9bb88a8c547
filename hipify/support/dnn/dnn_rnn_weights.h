// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Where a recurrent network keeps its weights: the matrices of every pass, then the biases of every
// pass. A pass is one direction of one layer, which cuDNN calls a pseudo-layer.
#ifndef HIPIFY_SUPPORT_DNN_RNN_WEIGHTS_H
#define HIPIFY_SUPPORT_DNN_RNN_WEIGHTS_H

#include "dnn_rnn_descriptors.h"

typedef struct hipifyDnnRNNStruct hipifyDnnNetwork;

static inline int hipifyDnnGates(const hipifyDnnNetwork *network) {
  return network->cell == HIPIFY_DNN_LSTM ? 4 : network->cell == HIPIFY_DNN_GRU ? 3 : 1;
}

static inline int hipifyDnnDirections(const hipifyDnnNetwork *network) {
  return network->direction == HIPIFY_DNN_BIDIRECTIONAL ? 2 : 1;
}

static inline int hipifyDnnPasses(const hipifyDnnNetwork *network) {
  return network->layers * hipifyDnnDirections(network);
}

static inline int hipifyDnnLayerWidth(const hipifyDnnNetwork *network, int layer) {
  return layer ? hipifyDnnDirections(network) * network->outputSize : network->inputSize;
}

typedef enum {
  HIPIFY_DNN_INPUT_MATRIX,
  HIPIFY_DNN_RECURRENT_MATRIX,
  HIPIFY_DNN_PROJECTION_MATRIX,
  HIPIFY_DNN_INPUT_BIAS,
  HIPIFY_DNN_RECURRENT_BIAS,
  HIPIFY_DNN_WEIGHT_KINDS
} hipifyDnnWeightKind;

// The weights of one kind for all gates. One that the network lacks has no columns.
static inline hipifyMatrix hipifyDnnWeightShape(const hipifyDnnNetwork *network, int pass,
                                                int kind) {
  const int layer = pass / hipifyDnnDirections(network);
  const bool skipsInput = layer == 0 && network->input == HIPIFY_DNN_SKIP_INPUT;
  const bool hasBothBiases = network->biases == HIPIFY_DNN_RNN_DOUBLE_BIAS;
  const int columns[] = {skipsInput ? 0 : hipifyDnnLayerWidth(network, layer), network->outputSize,
                         network->outputSize < network->hiddenSize ? network->hiddenSize : 0,
                         hasBothBiases || network->biases == HIPIFY_DNN_RNN_SINGLE_INP_BIAS,
                         hasBothBiases || network->biases == HIPIFY_DNN_RNN_SINGLE_REC_BIAS};
  const int rows = kind == HIPIFY_DNN_PROJECTION_MATRIX
                       ? network->outputSize
                       : hipifyDnnGates(network) * network->hiddenSize;
  return hipifyRowMajor(hipifyValuesAt(NULL, hipifyDnnValueType(network->type)), rows,
                        columns[kind]);
}

// The number of elements that precede these weights.
static inline hipifyIndex hipifyDnnWeightOffset(const hipifyDnnNetwork *network, int pass,
                                                int kind) {
  const bool isBias = kind >= HIPIFY_DNN_INPUT_BIAS;
  hipifyIndex offset = 0;
  for (int p = 0; p < hipifyDnnPasses(network); ++p)
    for (int k = 0; k < HIPIFY_DNN_WEIGHT_KINDS; ++k) {
      const hipifyMatrix shape = hipifyDnnWeightShape(network, p, k);
      const bool isAlike = isBias == (k >= HIPIFY_DNN_INPUT_BIAS);
      if (isAlike ? p < pass || (p == pass && k < kind) : isBias)
        offset += shape.rows * shape.columns;
    }
  return offset;
}

static inline hipifyIndex hipifyDnnWeightCount(const hipifyDnnNetwork *network) {
  return hipifyDnnWeightOffset(network, hipifyDnnPasses(network), HIPIFY_DNN_INPUT_BIAS);
}

static inline size_t hipifyDnnWeightBytes(const hipifyDnnNetwork *network) {
  return (size_t)hipifyDnnWeightCount(network) * hipifyValueSize(hipifyDnnValueType(network->type));
}

// Weights that the network lacks have no data.
static inline hipifyMatrix hipifyDnnWeights(const hipifyDnnNetwork *network, hipifyValues space,
                                            int pass, int kind) {
  hipifyMatrix weights = hipifyDnnWeightShape(network, pass, kind);
  if (weights.columns)
    weights.values = hipifySkipValues(space, hipifyDnnWeightOffset(network, pass, kind));
  return weights;
}

// cuDNN numbers the input gates first, then the recurrent gates, then the projection.
static inline hipifyDnnView hipifyDnnGateWeights(hipifyDnnCall *call,
                                                 const hipifyDnnNetwork *network, const void *space,
                                                 int pass, int id, bool isBias) {
  const int gates = hipifyDnnGates(network), group = id / gates;
  hipifyDnnView view;
  memset(&view, 0, sizeof view);
  hipifyDnnRequire(call, pass >= 0 && pass < hipifyDnnPasses(network), "there is no such layer");
  hipifyDnnRequire(call, id >= 0 && id < 2 * gates + (network->cell == HIPIFY_DNN_LSTM),
                   "there is no such gate");
  if (call->status || (isBias && group == HIPIFY_DNN_PROJECTION_MATRIX)) return view;
  const int kind = isBias ? HIPIFY_DNN_INPUT_BIAS + group : group;
  const hipifyMatrix all = hipifyDnnWeightShape(network, pass, kind);
  if (!all.columns) return view;
  const int dims[] = {1, kind == HIPIFY_DNN_PROJECTION_MATRIX ? (int)all.rows : network->hiddenSize,
                      (int)all.columns};
  const hipifyIndex offset =
      hipifyDnnWeightOffset(network, pass, kind) + id % gates * dims[1] * all.columns;
  call->status =
      hipifyDnnMakeView(call->function, network->type, HIPIFY_DNN_TENSOR_NCHW, 3, dims, &view);
  // Programs pass a null space to learn the offset.
  view.data = (void *)((uintptr_t)space + (size_t)offset * hipifyValueSize(all.values.type));
  return view;
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNWeightSpaceSize(miopenHandle_t handle,
                                                               hipifyDnnRNNDescriptor_t desc,
                                                               size_t *bytes) {
  if (!handle || !desc || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = hipifyDnnWeightBytes(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline void hipifyDnnGiveWeights(hipifyDnnCall *call, hipifyDnnView view,
                                        miopenTensorDescriptor_t desc, void **address) {
  HIPIFY_DNN_GIVE(address, view.data);
  if (!desc || call->status) return;
  call->status = view.rank ? hipifyDnnStoreView(desc, view) : hipifyDnnStoreEmptyView(desc);
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNWeightParams(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, int32_t pass, size_t bytes,
    const void *space, int32_t id, miopenTensorDescriptor_t matrixDesc, void **matrix,
    miopenTensorDescriptor_t biasDesc, void **bias) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnRequire(&call, desc && bytes >= hipifyDnnWeightBytes(desc),
                   "the weight space is too small");
  if (call.status) return call.status;
  hipifyDnnGiveWeights(&call, hipifyDnnGateWeights(&call, desc, space, pass, id, false), matrixDesc,
                       matrix);
  hipifyDnnGiveWeights(&call, hipifyDnnGateWeights(&call, desc, space, pass, id, true), biasDesc,
                       bias);
  return hipifyDnnEnd(&call);
}

#endif
