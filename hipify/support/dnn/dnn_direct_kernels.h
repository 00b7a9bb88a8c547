// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Plain kernels for the types and cases that MIOpen lacks. All tensors are packed.
#ifndef HIPIFY_SUPPORT_DNN_DIRECT_KERNELS_H
#define HIPIFY_SUPPORT_DNN_DIRECT_KERNELS_H

#include "own_kernels.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyDnnDirectTypesText,
  // How a window moves over the three spatial axes of an NCDHW tensor.
  typedef struct {
    int input[3], output[3], taps[3], padding[3], stride[3], dilation[3];
  } hipifyDnnWindow;

  // A gradient writes the tensor of the same shape, and reads the gradient of y from y.
  typedef struct {
    hipifyValues x, w, y;
    hipifyDnnWindow window;
    int batch, groups, inputsPerGroup, outputsPerGroup;
  } hipifyDnnDirectConvolution;

  typedef struct {
    hipifyValues x, y, dy, dx;
    hipifyDnnWindow window;
    int isMaximum, keepsNans, countsPadding;
  } hipifyDnnDirectPooling;

  // Softmax and LRN work along lines of `length` elements, which lie `stride` apart.
  typedef struct {
    hipifyValues input, dy, result;
    hipifyIndex length, stride;
    int isLogarithmic, width;
    double alpha, beta, k;
  } hipifyDnnDirectLines;
);

HIPIFY_KERNEL_TEXT(hipifyDnnDirectKernelsText,
  __device__ int cellsOf(const int dims[3]) { return dims[0] * dims[1] * dims[2]; }

  // The input cell under a tap of an output cell's window, or -1 in the padding.
  __device__ int inputCell(const hipifyDnnWindow &w, int output, int tap) {
    int cell = 0;
    for (int axis = 2, stride = 1; axis >= 0; stride *= w.input[axis--]) {
      const int place = output % w.output[axis] * w.stride[axis] - w.padding[axis] +
                        tap % w.taps[axis] * w.dilation[axis];
      if (place < 0 || place >= w.input[axis]) return -1;
      cell += place * stride;
      output /= w.output[axis];
      tap /= w.taps[axis];
    }
    return cell;
  }

  // The output cell whose window has this tap over an input cell, or -1.
  __device__ int outputCell(const hipifyDnnWindow &w, int input, int tap) {
    int cell = 0;
    for (int axis = 2, stride = 1; axis >= 0; stride *= w.output[axis--]) {
      const int start = input % w.input[axis] + w.padding[axis] - tap % w.taps[axis] * w.dilation[axis];
      if (start < 0 || start % w.stride[axis] || start / w.stride[axis] >= w.output[axis]) return -1;
      cell += start / w.stride[axis] * stride;
      input /= w.input[axis];
      tap /= w.taps[axis];
    }
    return cell;
  }

  __device__ void convolve(const hipifyDnnDirectConvolution &c, hipifyIndex i) {
    const int taps = cellsOf(c.window.taps), inputs = cellsOf(c.window.input);
    const int outputs = cellsOf(c.window.output);
    const hipifyIndex plane = i / outputs, filter = plane % (c.groups * c.outputsPerGroup);
    const hipifyIndex firstInput = plane / c.outputsPerGroup * c.inputsPerGroup;
    real sum = 0;
    for (int tap = 0; tap < taps; ++tap) {
      const int cell = inputCell(c.window, i % outputs, tap);
      for (int channel = 0; cell >= 0 && channel < c.inputsPerGroup; ++channel)
        sum += load(c.x, (firstInput + channel) * inputs + cell) *
               load(c.w, (filter * c.inputsPerGroup + channel) * taps + tap);
    }
    store(c.y, i, sum);
  }
  FOR_EACH(convolve, hipifyDnnDirectConvolution)

  __device__ void convolveToData(const hipifyDnnDirectConvolution &c, hipifyIndex i) {
    const int taps = cellsOf(c.window.taps), inputs = cellsOf(c.window.input);
    const int outputs = cellsOf(c.window.output);
    const hipifyIndex plane = i / inputs, channel = plane % c.inputsPerGroup;
    const hipifyIndex firstOutput = plane / c.inputsPerGroup * c.outputsPerGroup;
    const hipifyIndex firstFilter = firstOutput % (c.groups * c.outputsPerGroup);
    real sum = 0;
    for (int tap = 0; tap < taps; ++tap) {
      const int cell = outputCell(c.window, i % inputs, tap);
      for (int filter = 0; cell >= 0 && filter < c.outputsPerGroup; ++filter)
        sum += load(c.y, (firstOutput + filter) * outputs + cell) *
               load(c.w, ((firstFilter + filter) * c.inputsPerGroup + channel) * taps + tap);
    }
    store(c.x, i, sum);
  }
  FOR_EACH(convolveToData, hipifyDnnDirectConvolution)

  __device__ void convolveToFilter(const hipifyDnnDirectConvolution &c, hipifyIndex i) {
    const int taps = cellsOf(c.window.taps), inputs = cellsOf(c.window.input);
    const int outputs = cellsOf(c.window.output);
    const hipifyIndex filter = i / taps / c.inputsPerGroup;
    const hipifyIndex channel = filter / c.outputsPerGroup * c.inputsPerGroup + i / taps % c.inputsPerGroup;
    real sum = 0;
    for (int j = threadIdx.x; j < c.batch * outputs; j += blockDim.x) {
      const hipifyIndex image = j / outputs;
      const int cell = inputCell(c.window, j % outputs, i % taps);
      if (cell >= 0)
        sum += load(c.x, (image * c.groups * c.inputsPerGroup + channel) * inputs + cell) *
               load(c.y, (image * c.groups * c.outputsPerGroup + filter) * outputs + j % outputs);
    }
    sum = sumAcrossBlock(sum);
    if (threadIdx.x == 0) store(c.w, i, sum);
  }
  BLOCK_FOR_EACH(convolveToFilter, hipifyDnnDirectConvolution)

  // The cell of the first maximum in a window, or -1 if there is no number in it.
  __device__ int largestCell(const hipifyDnnDirectPooling &p, hipifyIndex plane, int output) {
    int best = -1;
    real largest = 0;
    for (int tap = 0; tap < cellsOf(p.window.taps); ++tap) {
      const int cell = inputCell(p.window, output, tap);
      if (cell < 0) continue;
      const real x = load(p.x, plane * cellsOf(p.window.input) + cell);
      if (x != x && p.keepsNans) return cell;
      if (x == x && (best < 0 || x > largest)) {
        best = cell;
        largest = x;
      }
    }
    return best;
  }

  // A window may overhang the padding, and the cells out there never count.
  __device__ int averagedCells(const hipifyDnnDirectPooling &p, int output) {
    const hipifyDnnWindow &w = p.window;
    int cells = 1;
    for (int axis = 2; axis >= 0; output /= w.output[axis--]) {
      const int margin = p.countsPadding ? w.padding[axis] : 0;
      const int start = output % w.output[axis] * w.stride[axis] - w.padding[axis];
      cells *= max(min(start + w.taps[axis], w.input[axis] + margin) - max(start, -margin), 1);
    }
    return cells;
  }

  __device__ void pool(const hipifyDnnDirectPooling &p, hipifyIndex i) {
    const hipifyIndex plane = i / cellsOf(p.window.output), first = plane * cellsOf(p.window.input);
    const int output = i % cellsOf(p.window.output);
    if (p.isMaximum) {
      const int cell = largestCell(p, plane, output);
      return store(p.y, i, cell < 0 ? -infinity() : load(p.x, first + cell));
    }
    real sum = 0;
    for (int tap = 0; tap < cellsOf(p.window.taps); ++tap)
      if (const int cell = inputCell(p.window, output, tap); cell >= 0) sum += load(p.x, first + cell);
    store(p.y, i, sum / averagedCells(p, output));
  }
  FOR_EACH(pool, hipifyDnnDirectPooling)

  __device__ void poolGradient(const hipifyDnnDirectPooling &p, hipifyIndex i) {
    const hipifyIndex plane = i / cellsOf(p.window.input);
    const int input = i % cellsOf(p.window.input);
    real sum = 0;
    for (int tap = 0; tap < cellsOf(p.window.taps); ++tap) {
      const int output = outputCell(p.window, input, tap);
      if (output < 0) continue;
      const real dy = load(p.dy, plane * cellsOf(p.window.output) + output);
      if (!p.isMaximum) sum += dy / averagedCells(p, output);
      else if (largestCell(p, plane, output) == input) sum += dy;
    }
    store(p.dx, i, sum);
  }
  FOR_EACH(poolGradient, hipifyDnnDirectPooling)

  // Calls `visit` with the places of a line that fall to this thread.
  template <class Visit>
  __device__ void shareLine(const hipifyDnnDirectLines &l, hipifyIndex line, Visit visit) {
    const hipifyIndex first = line / l.stride * l.length * l.stride + line % l.stride;
    for (hipifyIndex j = threadIdx.x; j < l.length; j += blockDim.x) visit(first + j * l.stride);
  }

  __device__ void softmax(const hipifyDnnDirectLines &l, hipifyIndex line) {
    real largest = -infinity(), total = 0;
    shareLine(l, line, [&](hipifyIndex i) { largest = fmax(largest, load(l.input, i)); });
    largest = maxAcrossBlock(largest);
    shareLine(l, line, [&](hipifyIndex i) { total += exp(load(l.input, i) - largest); });
    total = sumAcrossBlock(total);
    shareLine(l, line, [&](hipifyIndex i) {
      const real x = load(l.input, i) - largest;
      store(l.result, i, l.isLogarithmic ? x - log(total) : exp(x) / total);
    });
  }
  BLOCK_FOR_EACH(softmax, hipifyDnnDirectLines)

  // The input is the softmax's result.
  __device__ void softmaxGradient(const hipifyDnnDirectLines &l, hipifyIndex line) {
    real total = 0;
    shareLine(l, line, [&](hipifyIndex i) {
      total += load(l.dy, i) * (l.isLogarithmic ? 1 : load(l.input, i));
    });
    total = sumAcrossBlock(total);
    shareLine(l, line, [&](hipifyIndex i) {
      const real y = load(l.input, i), dy = load(l.dy, i);
      store(l.result, i, l.isLogarithmic ? dy - exp(y) * total : y * (dy - total));
    });
  }
  BLOCK_FOR_EACH(softmaxGradient, hipifyDnnDirectLines)

  // Sums `term` over the places of a line from `behind` before place i to `ahead` after it.
  template <class Term>
  __device__ real sumAround(const hipifyDnnDirectLines &l, hipifyIndex i, int behind, int ahead,
                            Term term) {
    const hipifyIndex channel = i / l.stride % l.length;
    real sum = 0;
    for (int step = -behind; step <= ahead; ++step)
      if (channel + step >= 0 && channel + step < l.length) sum += term(i + step * l.stride);
    return sum;
  }

  __device__ real responseScale(const hipifyDnnDirectLines &l, hipifyIndex i) {
    const auto square = [&](hipifyIndex j) { return load(l.input, j) * load(l.input, j); };
    return l.k + l.alpha / l.width * sumAround(l, i, (l.width - 1) / 2, l.width / 2, square);
  }

  __device__ void normaliseResponse(const hipifyDnnDirectLines &l, hipifyIndex i) {
    store(l.result, i, load(l.input, i) * pow(responseScale(l, i), real(-l.beta)));
  }
  FOR_EACH(normaliseResponse, hipifyDnnDirectLines)

  __device__ void responseGradient(const hipifyDnnDirectLines &l, hipifyIndex i) {
    const real others = sumAround(l, i, l.width / 2, (l.width - 1) / 2, [&](hipifyIndex j) {
      return load(l.dy, j) * load(l.input, j) * pow(responseScale(l, j), real(-l.beta - 1));
    });
    store(l.result, i, load(l.dy, i) * pow(responseScale(l, i), real(-l.beta)) -
                       2 * l.alpha * l.beta / l.width * load(l.input, i) * others);
  }
  FOR_EACH(responseGradient, hipifyDnnDirectLines)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyDnnDirectKernels, hipifyDnnDirectTypesText, hipifyDnnDirectKernelsText)

#endif
