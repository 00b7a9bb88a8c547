// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// One call of a recurrent network: its arguments in our layout, and the parts of the reserve space.
#ifndef HIPIFY_SUPPORT_DNN_RNN_RUN_H
#define HIPIFY_SUPPORT_DNN_RNN_RUN_H

#include "dnn_rnn_kernels.h"
#include "dnn_rnn_weights.h"
#include "own_products.h"

typedef struct {
  hipifyDnnCall *call;
  hipifyJob job;
  const hipifyDnnNetwork *network;
  hipifyIndex steps, batch, rows;
  bool isTraining;
  const int *lengths;  // on the device
  hipifyValues reserve, weights;
} hipifyDnnRun;

static inline hipifyDnnRun hipifyDnnPlanRun(const hipifyDnnNetwork *network,
                                            hipifyDnnRNNDataDescriptor_t x, bool isTraining) {
  const int real = hipifyRealFor(hipifyDnnValueType(network->type));
  const hipifyDnnRun run = {NULL,         hipifyBeginJob(NULL, real),
                            network,      x->steps,
                            x->batch,     (hipifyIndex)x->steps * x->batch,
                            isTraining,   NULL,
                            {NULL, real}, {NULL, real}};
  return run;
}

static inline hipifyMatrix hipifyDnnRowsAt(const hipifyDnnRun *run, const hipifyReal *data,
                                           hipifyIndex rows, hipifyIndex columns) {
  return hipifyRowMajor(hipifyValuesAt(data, run->job.real), rows, columns);
}

// The rows of one step, in an array that has every step.
static inline hipifyMatrix hipifyDnnStepOf(const hipifyDnnRun *run, const hipifyReal *data,
                                           hipifyIndex step, hipifyIndex columns) {
  const hipifyValues all = hipifyValuesAt(data, run->job.real);
  return hipifyRowMajor(hipifySkipValues(all, step * run->batch * columns), run->batch, columns);
}

// The reserve space has two arrays for each layer, then the tape of each pass. Inference keeps
// only the layer and the pass in hand.

static inline hipifyIndex hipifyDnnWidestLayer(const hipifyDnnNetwork *network) {
  const int first = hipifyDnnLayerWidth(network, 0), later = hipifyDnnLayerWidth(network, 1);
  return first > later ? first : later;
}

static inline hipifyMatrix hipifyDnnLayerArray(const hipifyDnnRun *run, int layer, int slot) {
  const hipifyIndex size = run->rows * hipifyDnnWidestLayer(run->network);
  return hipifyRowMajor(hipifySkipValues(run->reserve, slot * size), run->rows,
                        hipifyDnnLayerWidth(run->network, layer));
}

// The input of the layer after the last is the network's output.
static inline hipifyMatrix hipifyDnnLayerInput(const hipifyDnnRun *run, int layer) {
  return hipifyDnnLayerArray(run, layer, run->isTraining ? 2 * layer : layer % 2);
}

static inline hipifyMatrix hipifyDnnDropoutFactors(const hipifyDnnRun *run, int layer) {
  return hipifyDnnLayerArray(run, layer, 2 * layer + 1);
}

// Gives the offset of the tape's end, in elements.
static inline hipifyIndex hipifyDnnLayOutTape(const hipifyDnnRun *run, int pass,
                                              hipifyDnnTape *tape) {
  const hipifyDnnNetwork *network = run->network;
  const int gates = hipifyDnnGates(network), hidden = network->hiddenSize;
  const bool isProjected = network->outputSize < hidden;
  const struct {
    hipifyReal **array;
    int width;
  } parts[] = {{&tape->gates, gates * hidden},
               {&tape->hiddenBefore, network->outputSize},
               {&tape->cellBefore, gates == 4 ? hidden : 0},
               {&tape->inner, gates > 1 ? hidden : 0},
               {&tape->unprojected, isProjected ? hidden : 0},
               {&tape->inputGateGradients, run->isTraining ? gates * hidden : 0},
               {&tape->recurrentGateGradients, run->isTraining && gates == 3 ? gates * hidden : 0},
               {&tape->outputGradients, run->isTraining && isProjected ? network->outputSize : 0}};
  hipifyIndex columns =
      (run->isTraining ? 2 * network->layers + 1 : 2) * hipifyDnnWidestLayer(network);
  for (int p = run->isTraining ? 0 : pass; p <= pass; ++p)
    for (size_t i = 0; i < sizeof parts / sizeof *parts; columns += parts[i++].width)
      *parts[i].array = hipifySkipValues(run->reserve, columns * run->rows).data;
  // The two differ only in a GRU, whose reset gate scales the recurrent term.
  if (gates != 3) tape->recurrentGateGradients = tape->inputGateGradients;
  return columns * run->rows;
}

static inline hipifyIndex hipifyDnnReserveCount(const hipifyDnnRun *run) {
  hipifyDnnTape last;
  return hipifyDnnLayOutTape(run, hipifyDnnPasses(run->network) - 1, &last);
}

static inline size_t hipifyDnnReserveBytes(const hipifyDnnRun *run) {
  return (size_t)hipifyDnnReserveCount(run) * hipifyValueSize(run->job.real);
}

static inline void hipifyDnnCheckSequences(hipifyDnnCall *call, const hipifyDnnNetwork *network,
                                           hipifyDnnRNNDataDescriptor_t x,
                                           hipifyDnnRNNDataDescriptor_t y) {
  hipifyDnnRequire(call, network && network->layers && x && x->lengths && y && y->lengths,
                   "a descriptor is null or has not been set");
  if (call->status) return;
  hipifyDnnRequire(call,
                   x->steps == y->steps && x->batch == y->batch &&
                       !memcmp(x->lengths, y->lengths, (size_t)x->batch * sizeof(int)),
                   "the input and the output differ in their lengths");
  hipifyDnnRequire(call,
                   x->width == network->inputSize && y->width == hipifyDnnLayerWidth(network, 1),
                   "the vectors do not have the network's sizes");
  hipifyDnnRequire(call, x->type == network->type && y->type == network->type,
                   "the sequences do not have the network's type");
  hipifyDnnRequire(call, network->input != HIPIFY_DNN_SKIP_INPUT || x->width == network->hiddenSize,
                   "a skipped input must have the hidden size");
}

// The weights or their gradients, as the program holds them.
static inline hipifyArray hipifyDnnWeightSpace(const hipifyDnnRun *run, const void *data,
                                               size_t bytes) {
  hipifyDnnRequire(run->call, data && bytes >= hipifyDnnWeightBytes(run->network),
                   "the weight space is null or too small");
  return hipifyRows(hipifyValuesAt(data, hipifyDnnValueType(run->network->type)), 1,
                    hipifyDnnWeightCount(run->network));
}

// The descriptors must have passed hipifyDnnCheckSequences. Check the call's status afterwards.
static inline hipifyDnnRun hipifyDnnBeginRun(hipifyDnnCall *call, const hipifyDnnNetwork *network,
                                             hipifyDnnRNNDataDescriptor_t x, bool isTraining,
                                             const void *weights, size_t weightBytes, void *reserve,
                                             size_t reserveBytes) {
  hipifyDnnRun run = hipifyDnnPlanRun(network, x, isTraining);
  run.call = call;
  run.job.stream = call->stream;
  const hipifyArray given = hipifyDnnWeightSpace(&run, weights, weightBytes);
  hipifyDnnRequire(call, !isTraining || (reserve && reserveBytes >= hipifyDnnReserveBytes(&run)),
                   "the reserve space is null or too small");
  if (call->status) return run;

  run.lengths = hipifyUpload(&run.job, x->lengths, x->batch);
  run.reserve = isTraining ? hipifyValuesAt(reserve, run.job.real)
                           : hipifyJobScratch(&run.job, run.job.real, hipifyDnnReserveCount(&run));
  run.weights = given.values;
  if (given.values.type != run.job.real) {
    const hipifyArray widened = hipifyScratchLike(&run.job, given, run.job.real);
    hipifyCopy(&run.job, widened, given);
    run.weights = widened.values;
  }
  return run;
}

static inline const int *hipifyDnnUploadFirstRows(hipifyDnnRun *run,
                                                  hipifyDnnRNNDataDescriptor_t desc) {
  int *firstRows = (int *)malloc((size_t)desc->steps * sizeof(int));
  HIPIFY_JOB_STEP(&run->job, firstRows ? hipSuccess : hipErrorOutOfMemory);
  if (!firstRows) return NULL;
  for (int step = 0, row = 0, active = desc->batch; step < desc->steps; ++step, row += active) {
    while (active && desc->lengths[active - 1] <= step) --active;
    firstRows[step] = row;
  }
  const int *device = hipifyUpload(&run->job, firstRows, desc->steps);
  free(firstRows);
  return device;
}

// `kernel` is "readSequences" or "writeSequences".
static inline void hipifyDnnExchangeSequences(hipifyDnnRun *run, const char *kernel,
                                              hipifyDnnRNNDataDescriptor_t desc, const void *theirs,
                                              hipifyMatrix ours) {
  const bool isBatchMajor = desc->layout == HIPIFY_DNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
  const bool isPacked = desc->layout == HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
  const hipifyDnnExchange exchange = {hipifyValuesAt(theirs, hipifyDnnValueType(desc->type)),
                                      ours.values.data,
                                      run->lengths,
                                      isPacked ? hipifyDnnUploadFirstRows(run, desc) : NULL,
                                      run->batch,
                                      desc->width,
                                      isBatchMajor ? 1 : run->batch,
                                      isBatchMajor ? run->steps : 1,
                                      desc->fill};
  hipifyRunEach(&run->job, hipifyDnnRnnKernels(), kernel, &exchange, run->rows * desc->width);
}

#endif
