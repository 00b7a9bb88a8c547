// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The kernels of recurrent networks, with cuDNN's cell equations and order of gates.
#ifndef HIPIFY_SUPPORT_DNN_RNN_KERNELS_H
#define HIPIFY_SUPPORT_DNN_RNN_KERNELS_H

#include "own_kernels.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyDnnRnnTypesText,
  // The program's sequences, beside ours: by step, then by sequence, and padded with zeros.
  typedef struct {
    hipifyValues theirs;
    hipifyReal *ours;
    const int *lengths, *firstRows;  // of each sequence; of each step, in a packed layout
    hipifyIndex batch, width, stepRows, sequenceRows;
    hipifyScalar fill;
  } hipifyDnnExchange;

  // What one pass keeps of every step, for the backward calls.
  typedef struct {
    hipifyReal *gates, *hiddenBefore, *cellBefore;
    hipifyReal *inner;        // an LSTM's cell, or the recurrent term of a GRU's new gate
    hipifyReal *unprojected;
    hipifyReal *inputGateGradients, *recurrentGateGradients, *outputGradients;
  } hipifyDnnTape;

  // In the backward direction, `hidden`, `cell` and `output` hold gradients.
  typedef struct {
    int gates, isRelu, isProjected, dropsNan;
    double lowestCell, highestCell;
    hipifyIndex step, batch, hiddenSize, outputSize, outputStride;
    const int *lengths;
    hipifyDnnTape tape;
    const hipifyReal *inputBias, *recurrentBias;
    hipifyReal *hidden, *cell, *output;
    hipifyReal *product;  // the result of the matrix product before this kernel
  } hipifyDnnStep;

  typedef struct {
    hipifyReal *factors;
    float probability;
    const unsigned long long *seed;
  } hipifyDnnDraw;
);

HIPIFY_KERNEL_TEXT(hipifyDnnRnnKernelsText,
  template <bool isOutput> __device__ void exchange(const hipifyDnnExchange &s, hipifyIndex i) {
    const hipifyIndex row = i / s.width, step = row / s.batch, sequence = row % s.batch;
    const hipifyIndex first = s.firstRows ? s.firstRows[step] : step * s.stepRows;
    const hipifyIndex place = (first + sequence * s.sequenceRows) * s.width + i % s.width;
    const bool isPadding = step >= s.lengths[sequence];
    if (!isOutput) s.ours[i] = isPadding ? 0 : load(s.theirs, place);
    else if (!isPadding) store(s.theirs, place, s.ours[i]);
    else if (!s.firstRows) store(s.theirs, place, load(valuesOf(s.fill), 0));
  }

  __device__ void readSequences(const hipifyDnnExchange &s, hipifyIndex i) { exchange<false>(s, i); }
  FOR_EACH(readSequences, hipifyDnnExchange)

  __device__ void writeSequences(const hipifyDnnExchange &s, hipifyIndex i) { exchange<true>(s, i); }
  FOR_EACH(writeSequences, hipifyDnnExchange)

  __device__ void draw(const hipifyDnnDraw &d, hipifyIndex i) {
    d.factors[i] = dropoutFactor(d.probability, *d.seed, i);
  }
  FOR_EACH(draw, hipifyDnnDraw)

  // One unit of one sequence at the current step. Past a sequence's end, its state stands still.
  struct Unit {
    hipifyIndex sequence, column, row, onTape;
    bool isActive;
    __device__ Unit(const hipifyDnnStep &s, hipifyIndex i, hipifyIndex width)
        : sequence(i / width), column(i % width), row(s.step * s.batch + sequence),
          onTape(row * width + column), isActive(s.step < s.lengths[sequence]) {}
  };

  __device__ void emit(const hipifyDnnStep &s, const Unit &u, hipifyIndex i, real hidden) {
    s.tape.hiddenBefore[u.onTape] = s.hidden[i];
    s.output[u.row * s.outputStride + u.column] = u.isActive ? hidden : 0;
    if (u.isActive) s.hidden[i] = hidden;
  }

  __device__ real clipped(const hipifyDnnStep &s, real cell) {
    if (cell != cell && !s.dropsNan) return cell;
    return fmin(fmax(cell, real(s.lowestCell)), real(s.highestCell));
  }

  __device__ void advance(const hipifyDnnStep &s, hipifyIndex i) {
    const hipifyIndex H = s.hiddenSize;
    const Unit u(s, i, H);
    real *gates = s.tape.gates + u.row * s.gates * H + u.column;
    const auto fromInput = [&](int g) {
      return gates[g * H] + (s.inputBias ? s.inputBias[g * H + u.column] : 0);
    };
    const auto fromState = [&](int g) {
      return s.product[(u.sequence * s.gates + g) * H + u.column] +
             (s.recurrentBias ? s.recurrentBias[g * H + u.column] : 0);
    };
    const auto sum = [&](int g) { return fromInput(g) + fromState(g); };
    real hidden;
    if (s.gates == 4) {
      const real input = gates[0] = sigmoid(sum(0)), forget = gates[H] = sigmoid(sum(1));
      const real fresh = gates[2 * H] = tanh(sum(2)), output = gates[3 * H] = sigmoid(sum(3));
      const real cell = clipped(s, forget * s.cell[i] + input * fresh);
      s.tape.cellBefore[u.onTape] = s.cell[i];
      s.tape.inner[u.onTape] = cell;
      if (u.isActive) s.cell[i] = cell;
      hidden = output * tanh(cell);
    } else if (s.gates == 3) {
      const real reset = gates[0] = sigmoid(sum(0)), update = gates[H] = sigmoid(sum(1));
      const real recurrent = s.tape.inner[u.onTape] = fromState(2);
      const real fresh = gates[2 * H] = tanh(fromInput(2) + reset * recurrent);
      hidden = (1 - update) * fresh + update * s.hidden[i];
    } else {
      hidden = gates[0] = !s.isRelu ? tanh(sum(0)) : sum(0) < 0 ? 0 : sum(0);
    }
    if (s.isProjected) s.tape.unprojected[u.onTape] = hidden;
    else emit(s, u, i, hidden);
  }
  FOR_EACH(advance, hipifyDnnStep)

  __device__ void emitProjected(const hipifyDnnStep &s, hipifyIndex i) {
    emit(s, Unit(s, i, s.outputSize), i, s.product[i]);
  }
  FOR_EACH(emitProjected, hipifyDnnStep)

  // The whole gradient of a step's output: from the layer above, and from the next step.
  __device__ real collect(const hipifyDnnStep &s, const Unit &u, hipifyIndex i) {
    if (!u.isActive) return 0;
    const real gradient = s.hidden[i] + s.output[u.row * s.outputStride + u.column];
    s.hidden[i] = 0;
    return gradient;
  }

  __device__ void collectProjected(const hipifyDnnStep &s, hipifyIndex i) {
    const Unit u(s, i, s.outputSize);
    s.tape.outputGradients[u.onTape] = collect(s, u, i);
  }
  FOR_EACH(collectProjected, hipifyDnnStep)

  __device__ void retreat(const hipifyDnnStep &s, hipifyIndex i) {
    const hipifyIndex H = s.hiddenSize;
    const Unit u(s, i, H);
    const hipifyIndex first = u.row * s.gates * H + u.column;
    const real *gates = s.tape.gates + first;
    const real dh = s.isProjected ? s.product[i] : collect(s, u, i);
    const auto give = [&](int g, real gradient, real recurrentShare = 1) {
      s.tape.inputGateGradients[first + g * H] = gradient;
      s.tape.recurrentGateGradients[first + g * H] = gradient * recurrentShare;
    };
    if (!u.isActive) {
      for (int g = 0; g < s.gates; ++g) give(g, 0);
    } else if (s.gates == 4) {
      const real input = gates[0], forget = gates[H], fresh = gates[2 * H], output = gates[3 * H];
      const real cell = s.tape.inner[u.onTape], squashed = tanh(cell);
      const bool isClipped = cell <= real(s.lowestCell) || cell >= real(s.highestCell);
      const real dc = isClipped ? 0 : s.cell[i] + dh * output * (1 - squashed * squashed);
      give(0, dc * fresh * input * (1 - input));
      give(1, dc * s.tape.cellBefore[u.onTape] * forget * (1 - forget));
      give(2, dc * input * (1 - fresh * fresh));
      give(3, dh * squashed * output * (1 - output));
      s.cell[i] = dc * forget;
    } else if (s.gates == 3) {
      const real reset = gates[0], update = gates[H], fresh = gates[2 * H];
      const real dFresh = dh * (1 - update) * (1 - fresh * fresh);
      give(0, dFresh * s.tape.inner[u.onTape] * reset * (1 - reset));
      give(1, dh * (s.tape.hiddenBefore[u.onTape] - fresh) * update * (1 - update));
      give(2, dFresh, reset);
      s.hidden[i] = dh * update;
    } else {
      give(0, s.isRelu ? (gates[0] > 0 ? dh : 0) : dh * (1 - gates[0] * gates[0]));
    }
  }
  FOR_EACH(retreat, hipifyDnnStep)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyDnnRnnKernels, hipifyDnnRnnTypesText, hipifyDnnRnnKernelsText)

#endif
