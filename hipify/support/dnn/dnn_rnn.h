// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Recurrent networks, on rocBLAS and kernels of our own. MIOpen's lack projection, clipping and
// single biases, order their weights differently, and leave junk in the padding.
#ifndef HIPIFY_SUPPORT_DNN_RNN_H
#define HIPIFY_SUPPORT_DNN_RNN_H

#include "dnn_dropout.h"
#include "dnn_rnn_run.h"

// The states that enter and leave every pass, or their gradients. Any may be null.
typedef struct {
  const void *hiddenIn, *cellIn;
  void *hiddenOut, *cellOut;
} hipifyDnnStates;

static inline hipifyMatrix hipifyDnnRunWeights(const hipifyDnnRun *run, int pass, int kind) {
  return hipifyDnnWeights(run->network, run->weights, pass, kind);
}

// One pass's share of the program's states. Without data, it reads as zeros.
static inline hipifyArray hipifyDnnStateOf(const hipifyDnnRun *run, const void *states, int pass,
                                           hipifyIndex width) {
  const hipifyValues all = hipifyValuesAt(states, hipifyDnnValueType(run->network->type));
  return hipifyRows(hipifySkipValues(all, pass * run->batch * width), run->batch, width);
}

static inline hipifyReal *hipifyDnnTakeState(hipifyDnnRun *run, const void *states, int pass,
                                             hipifyIndex width) {
  const hipifyArray given = hipifyDnnStateOf(run, states, pass, width);
  const hipifyArray state = hipifyScratchLike(&run->job, given, run->job.real);
  hipifyCopy(&run->job, state, given);
  return state.values.data;
}

static inline void hipifyDnnGiveState(hipifyDnnRun *run, void *states, int pass, hipifyIndex width,
                                      const hipifyReal *state) {
  if (states && state)
    hipifyCopy(&run->job, hipifyDnnStateOf(run, states, pass, width),
               hipifyArrayOf(hipifyDnnRowsAt(run, state, run->batch, width), 1));
}

static inline hipifyDnnStep hipifyDnnBeginPass(hipifyDnnRun *run, int pass, hipifyDnnStates states,
                                               hipifyMatrix output) {
  const hipifyDnnNetwork *network = run->network;
  const bool clips = network->clip == HIPIFY_DNN_RNN_CLIP_MINMAX;
  hipifyDnnStep s;
  memset(&s, 0, sizeof s);
  s.gates = hipifyDnnGates(network);
  s.isRelu = network->cell == HIPIFY_DNN_RNN_RELU;
  s.isProjected = network->outputSize < network->hiddenSize;
  s.dropsNan = clips && network->clipNan == MIOPEN_NOT_PROPAGATE_NAN;
  s.lowestCell = clips ? network->lowestCell : -__builtin_inf();
  s.highestCell = clips ? network->highestCell : __builtin_inf();
  s.batch = run->batch;
  s.hiddenSize = network->hiddenSize;
  s.outputSize = network->outputSize;
  s.outputStride = output.columns;
  s.lengths = run->lengths;
  hipifyDnnLayOutTape(run, pass, &s.tape);
  s.inputBias = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_INPUT_BIAS).values.data;
  s.recurrentBias = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_RECURRENT_BIAS).values.data;
  s.hidden = hipifyDnnTakeState(run, states.hiddenIn, pass, s.outputSize);
  if (s.gates == 4) s.cell = hipifyDnnTakeState(run, states.cellIn, pass, s.hiddenSize);
  s.output =
      hipifySkipValues(output.values, pass % hipifyDnnDirections(network) * s.outputSize).data;
  s.product = hipifyJobScratch(&run->job, run->job.real, s.batch * s.gates * s.hiddenSize).data;
  return s;
}

static inline void hipifyDnnEndPass(hipifyDnnRun *run, int pass, hipifyDnnStates states,
                                    const hipifyDnnStep *s) {
  hipifyDnnGiveState(run, states.hiddenOut, pass, s->outputSize, s->hidden);
  hipifyDnnGiveState(run, states.cellOut, pass, s->hiddenSize, s->cell);
}

static inline void hipifyDnnRunStep(hipifyDnnRun *run, const char *kernel, const hipifyDnnStep *s,
                                    hipifyIndex width) {
  hipifyRunEach(&run->job, hipifyDnnRnnKernels(), kernel, s, s->batch * width);
}

// Rows of `gates` equal parts, so that a skipped input broadcasts to every gate.
static inline hipifyArray hipifyDnnByGate(hipifyMatrix m, int gates) {
  const hipifyMatrix parts = {m.values, gates, m.columns / gates, m.columns / gates, 1, m.columns};
  return hipifyArrayOf(parts, m.rows);
}

static inline void hipifyDnnForwardPass(hipifyDnnRun *run, int pass, hipifyDnnStates states) {
  hipifyJob *job = &run->job;
  const int directions = hipifyDnnDirections(run->network), layer = pass / directions;
  hipifyDnnStep s = hipifyDnnBeginPass(run, pass, states, hipifyDnnLayerInput(run, layer + 1));
  const hipifyMatrix input = hipifyDnnLayerInput(run, layer);
  const hipifyMatrix gates = hipifyDnnRowsAt(run, s.tape.gates, run->rows, s.gates * s.hiddenSize);
  const hipifyMatrix entry = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_INPUT_MATRIX);
  const hipifyMatrix recurrent = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_RECURRENT_MATRIX);
  const hipifyMatrix projection = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_PROJECTION_MATRIX);
  if (entry.columns) hipifyMultiply(job, 1, 1, input, hipifyTransposed(entry), 0, gates);
  else hipifyCopy(job, hipifyDnnByGate(gates, s.gates), hipifyDnnByGate(input, 1));
  for (hipifyIndex done = 0; done < run->steps; ++done) {
    s.step = pass % directions ? run->steps - 1 - done : done;
    hipifyMultiply(job, 1, 1, hipifyDnnRowsAt(run, s.hidden, s.batch, s.outputSize),
                   hipifyTransposed(recurrent), 0,
                   hipifyDnnRowsAt(run, s.product, s.batch, gates.columns));
    hipifyDnnRunStep(run, "advance", &s, s.hiddenSize);
    if (!s.isProjected) continue;
    hipifyMultiply(job, 1, 1, hipifyDnnStepOf(run, s.tape.unprojected, s.step, s.hiddenSize),
                   hipifyTransposed(projection), 0,
                   hipifyDnnRowsAt(run, s.product, s.batch, s.outputSize));
    hipifyDnnRunStep(run, "emitProjected", &s, s.outputSize);
  }
  hipifyDnnEndPass(run, pass, states, &s);
}

// Adds the gradient of the pass's input to `below`.
static inline void hipifyDnnBackwardPass(hipifyDnnRun *run, int pass, hipifyDnnStates states,
                                         hipifyMatrix above, hipifyMatrix below) {
  hipifyJob *job = &run->job;
  hipifyDnnStep s = hipifyDnnBeginPass(run, pass, states, above);
  const hipifyMatrix gates =
      hipifyDnnRowsAt(run, s.tape.inputGateGradients, run->rows, s.gates * s.hiddenSize);
  const hipifyMatrix entry = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_INPUT_MATRIX);
  const hipifyMatrix recurrent = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_RECURRENT_MATRIX);
  const hipifyMatrix projection = hipifyDnnRunWeights(run, pass, HIPIFY_DNN_PROJECTION_MATRIX);
  for (hipifyIndex done = 0; done < run->steps; ++done) {
    s.step = pass % hipifyDnnDirections(run->network) ? done : run->steps - 1 - done;
    if (s.isProjected) {
      hipifyDnnRunStep(run, "collectProjected", &s, s.outputSize);
      hipifyMultiply(job, 1, 1, hipifyDnnStepOf(run, s.tape.outputGradients, s.step, s.outputSize),
                     projection, 0, hipifyDnnRowsAt(run, s.product, s.batch, s.hiddenSize));
    }
    hipifyDnnRunStep(run, "retreat", &s, s.hiddenSize);
    hipifyMultiply(job, 1, 1,
                   hipifyDnnStepOf(run, s.tape.recurrentGateGradients, s.step, gates.columns),
                   recurrent, 1, hipifyDnnRowsAt(run, s.hidden, s.batch, s.outputSize));
  }
  hipifyDnnEndPass(run, pass, states, &s);
  if (entry.columns) hipifyMultiply(job, 1, 1, gates, entry, 1, below);
  else hipifyAddSums(job, hipifyDnnByGate(below, 1), hipifyDnnByGate(gates, s.gates));
}

// `run->weights` receives the gradients.
static inline void hipifyDnnAddWeightGradients(hipifyDnnRun *run, int pass) {
  const hipifyDnnNetwork *network = run->network;
  hipifyDnnTape tape;
  hipifyDnnLayOutTape(run, pass, &tape);
  const hipifyReal *outputs[] = {tape.inputGateGradients, tape.recurrentGateGradients,
                                 tape.outputGradients, tape.inputGateGradients,
                                 tape.recurrentGateGradients};
  const hipifyReal *inputs[] = {
      hipifyDnnLayerInput(run, pass / hipifyDnnDirections(network)).values.data, tape.hiddenBefore,
      tape.unprojected};
  for (int kind = 0; kind < HIPIFY_DNN_WEIGHT_KINDS; ++kind) {
    const hipifyMatrix total = hipifyDnnRunWeights(run, pass, kind);
    const hipifyMatrix output =
        hipifyTransposed(hipifyDnnRowsAt(run, outputs[kind], run->rows, total.rows));
    if (!total.columns) continue;
    if (kind >= HIPIFY_DNN_INPUT_BIAS)
      hipifyAddSums(&run->job, hipifyArrayOf(total, 1), hipifyArrayOf(output, 1));
    else
      hipifyMultiply(&run->job, 1, 1, output,
                     hipifyDnnRowsAt(run, inputs[kind], run->rows, total.columns), 1, total);
  }
}

static inline bool hipifyDnnDropsInput(const hipifyDnnRun *run, int layer) {
  return layer && run->isTraining && run->network->dropout &&
         run->network->dropout->probability > 0;
}

static inline void hipifyDnnDrawFactors(hipifyDnnRun *run, int layer) {
  const hipifyDnnDropoutDescriptor_t dropout = run->network->dropout;
  const hipifyMatrix factors = hipifyDnnDropoutFactors(run, layer);
  hipifyDnnRequire(run->call, dropout->state != NULL, "the dropout descriptor has no state buffer");
  if (run->call->status) return;
  const hipifyDnnDraw draw = {factors.values.data, dropout->probability, dropout->state};
  hipifyRunEach(&run->job, hipifyDnnRnnKernels(), "draw", &draw, factors.rows * factors.columns);
  hipifyDnnAdvanceDropout(run->call, dropout);
}

static inline void hipifyDnnApplyFactors(hipifyDnnRun *run, int layer, hipifyMatrix values) {
  hipifyCombine(&run->job, HIPIFY_MULTIPLY, hipifyArrayOf(values, 1), hipifyArrayOf(values, 1),
                hipifyArrayOf(hipifyDnnDropoutFactors(run, layer), 1));
}

static inline hipifyDnnStatus_t hipifyDnnGetRNNTempSpaceSizes(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, hipifyDnnForwardMode_t mode,
    hipifyDnnRNNDataDescriptor_t xDesc, size_t *workspaceBytes, size_t *reserveBytes) {
  if (!handle || !desc || !xDesc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  const hipifyDnnRun run = hipifyDnnPlanRun(desc, xDesc, true);
  HIPIFY_DNN_GIVE(workspaceBytes, HIPIFY_DNN_NOMINAL_WORKSPACE);
  HIPIFY_DNN_GIVE(reserveBytes,
                  mode == HIPIFY_DNN_FWD_MODE_TRAINING ? hipifyDnnReserveBytes(&run) : 0);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnRNNForward(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, hipifyDnnForwardMode_t mode,
    const int32_t *deviceLengths HIPIFY_DNN_UNUSED, hipifyDnnRNNDataDescriptor_t xDesc,
    const void *x, hipifyDnnRNNDataDescriptor_t yDesc, void *y,
    miopenTensorDescriptor_t hDesc HIPIFY_DNN_UNUSED, const void *hx, void *hy,
    miopenTensorDescriptor_t cDesc HIPIFY_DNN_UNUSED, const void *cx, void *cy, size_t weightBytes,
    const void *weights, size_t workspaceBytes HIPIFY_DNN_UNUSED, void *workspace HIPIFY_DNN_UNUSED,
    size_t reserveBytes, void *reserve) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnStates states = {hx, cx, hy, cy};
  hipifyDnnCheckSequences(&call, desc, xDesc, yDesc);
  hipifyDnnRequire(&call, x && y, "the input or the output is null");
  if (call.status) return call.status;
  hipifyDnnRun run = hipifyDnnBeginRun(&call, desc, xDesc, mode == HIPIFY_DNN_FWD_MODE_TRAINING,
                                       weights, weightBytes, reserve, reserveBytes);
  if (call.status) return call.status;

  hipifyDnnExchangeSequences(&run, "readSequences", xDesc, x, hipifyDnnLayerInput(&run, 0));
  for (int layer = 0, pass = 0; layer < desc->layers; ++layer) {
    if (hipifyDnnDropsInput(&run, layer)) {
      hipifyDnnDrawFactors(&run, layer);
      hipifyDnnApplyFactors(&run, layer, hipifyDnnLayerInput(&run, layer));
    }
    for (int i = 0; i < hipifyDnnDirections(desc); ++i) hipifyDnnForwardPass(&run, pass++, states);
  }
  hipifyDnnExchangeSequences(&run, "writeSequences", yDesc, y,
                             hipifyDnnLayerInput(&run, desc->layers));
  return hipifyDnnEndJob(&call, &run.job);
}

// The reserve space has all that the forward call was given and gave.
static inline hipifyDnnStatus_t hipifyDnnRNNBackwardData_v8(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc,
    const int32_t *deviceLengths HIPIFY_DNN_UNUSED, hipifyDnnRNNDataDescriptor_t yDesc,
    const void *y HIPIFY_DNN_UNUSED, const void *dy, hipifyDnnRNNDataDescriptor_t xDesc, void *dx,
    miopenTensorDescriptor_t hDesc HIPIFY_DNN_UNUSED, const void *hx HIPIFY_DNN_UNUSED,
    const void *dhy, void *dhx, miopenTensorDescriptor_t cDesc HIPIFY_DNN_UNUSED,
    const void *cx HIPIFY_DNN_UNUSED, const void *dcy, void *dcx, size_t weightBytes,
    const void *weights, size_t workspaceBytes HIPIFY_DNN_UNUSED, void *workspace HIPIFY_DNN_UNUSED,
    size_t reserveBytes, void *reserve) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnStates states = {dhy, dcy, dhx, dcx};
  hipifyDnnCheckSequences(&call, desc, xDesc, yDesc);
  hipifyDnnRequire(&call, dx && dy, "a gradient is null");
  if (call.status) return call.status;
  hipifyDnnRun run =
      hipifyDnnBeginRun(&call, desc, xDesc, true, weights, weightBytes, reserve, reserveBytes);
  if (call.status) return call.status;

  const hipifyIndex size = run.rows * hipifyDnnWidestLayer(desc);
  const hipifyValues both = hipifyJobScratch(&run.job, run.job.real, 2 * size);
  hipifyMatrix above =
      hipifyRowMajor(hipifySkipValues(both, desc->layers % 2 * size), run.rows, yDesc->width);
  hipifyDnnExchangeSequences(&run, "readSequences", yDesc, dy, above);
  for (int layer = desc->layers - 1, pass = hipifyDnnPasses(desc); layer >= 0; --layer) {
    const hipifyMatrix below = hipifyRowMajor(hipifySkipValues(both, layer % 2 * size), run.rows,
                                              hipifyDnnLayerWidth(desc, layer));
    hipifyCopy(&run.job, hipifyArrayOf(below, 1), hipifyConstant(0));
    for (int i = 0; i < hipifyDnnDirections(desc); ++i)
      hipifyDnnBackwardPass(&run, --pass, states, above, below);
    if (hipifyDnnDropsInput(&run, layer)) hipifyDnnApplyFactors(&run, layer, below);
    above = below;
  }
  hipifyDnnExchangeSequences(&run, "writeSequences", xDesc, dx, above);
  return hipifyDnnEndJob(&call, &run.job);
}

static inline hipifyDnnStatus_t hipifyDnnRNNBackwardWeights_v8(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, hipifyDnnWgradMode_t mode,
    const int32_t *deviceLengths HIPIFY_DNN_UNUSED, hipifyDnnRNNDataDescriptor_t xDesc,
    const void *x HIPIFY_DNN_UNUSED, miopenTensorDescriptor_t hDesc HIPIFY_DNN_UNUSED,
    const void *hx HIPIFY_DNN_UNUSED, hipifyDnnRNNDataDescriptor_t yDesc,
    const void *y HIPIFY_DNN_UNUSED, size_t weightBytes, void *gradients,
    size_t workspaceBytes HIPIFY_DNN_UNUSED, void *workspace HIPIFY_DNN_UNUSED, size_t reserveBytes,
    void *reserve) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnCheckSequences(&call, desc, xDesc, yDesc);
  if (call.status) return call.status;
  hipifyDnnRun run =
      hipifyDnnBeginRun(&call, desc, xDesc, true, gradients, weightBytes, reserve, reserveBytes);
  if (call.status) return call.status;

  const hipifyArray totals = hipifyRows(run.weights, 1, hipifyDnnWeightCount(desc));
  if (mode == HIPIFY_DNN_WGRAD_MODE_SET) hipifyCopy(&run.job, totals, hipifyConstant(0));
  for (int pass = 0; pass < hipifyDnnPasses(desc); ++pass) hipifyDnnAddWeightGradients(&run, pass);
  if (run.weights.data != gradients)
    hipifyCopy(&run.job, hipifyDnnWeightSpace(&run, gradients, weightBytes), totals);
  return hipifyDnnEndJob(&call, &run.job);
}

#endif
