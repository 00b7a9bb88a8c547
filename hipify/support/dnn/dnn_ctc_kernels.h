// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The kernel of the CTC loss: the forward-backward algorithm, in logarithms.
#ifndef HIPIFY_SUPPORT_DNN_CTC_KERNELS_H
#define HIPIFY_SUPPORT_DNN_CTC_KERNELS_H

#include "own_kernels.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyDnnCtcTypesText,
  typedef struct {
    hipifyMatrix inputs, gradients;  // a matrix of steps by symbols for each sequence
    hipifyValues costs;
    const int *labels, *labelLengths, *inputLengths;
    int appliesSoftmax, skipsImpossible;
    hipifyIndex mostStates;
    hipifyReal *scratch;  // for each sequence, `mostStates + 1` columns and `steps + 2` rows
  } hipifyDnnCtc;
);

HIPIFY_KERNEL_TEXT(hipifyDnnCtcKernelsText,
  __device__ real addLogarithms(real a, real b) {
    return a == -infinity() ? b : b == -infinity() ? a : fmax(a, b) + log1p(exp(-fabs(a - b)));
  }

  // The states of one sequence are its labels, with a blank before, between and after them.
  struct Alignment {
    const hipifyDnnCtc &c;
    hipifyIndex sequence;
    const int *labels;
    int steps, states;

    __device__ real *row(hipifyIndex step) const {
      return c.scratch + (sequence * (c.inputs.rows + 2) + step) * (c.mostStates + 1);
    }
    __device__ real &normaliser(int step) const { return row(step)[c.mostStates]; }
    __device__ int symbol(int state) const { return state % 2 ? labels[state / 2] : 0; }
    __device__ real input(int step, int symbol) const {
      return load(c.inputs.values, placeIn(c.inputs, sequence, step, symbol));
    }
    __device__ real logChance(int step, int symbol) const {
      return c.appliesSoftmax ? input(step, symbol) - normaliser(step) : log(input(step, symbol));
    }
    // The sum over the states that adjoin `state`, on the side of `direction`.
    __device__ real adjoining(const real *other, int state, int direction) const {
      const int next = state + direction, beyond = next + direction;
      real sum = other[state];
      if (next >= 0 && next < states) sum = addLogarithms(sum, other[next]);
      if (beyond >= 0 && beyond < states && symbol(beyond) != symbol(state))
        sum = addLogarithms(sum, other[beyond]);
      return sum;
    }
    __device__ bool isPossible() const {
      if (steps < 0 || steps > c.inputs.rows || states < 1 || states > c.mostStates) return false;
      int needed = states / 2;
      for (int i = 0; i < states / 2; ++i) {
        if (labels[i] < 0 || labels[i] >= c.inputs.columns) return false;
        needed += i && labels[i] == labels[i - 1];
      }
      return steps && needed <= steps;
    }
  };

  __device__ void normalise(const Alignment &a) {
    for (int step = threadIdx.x; step < a.steps; step += blockDim.x) {
      real sum = -infinity();
      for (int s = 0; s < a.c.inputs.columns; ++s) sum = addLogarithms(sum, a.input(step, s));
      a.normaliser(step) = sum;
    }
    __syncthreads();
  }

  // Leaves the chance of reaching each state in the rows, and gives that of the labels.
  __device__ real sweepForward(const Alignment &a) {
    for (int step = 0; step < a.steps; ++step) {
      for (int s = threadIdx.x; s < a.states; s += blockDim.x)
        a.row(step)[s] = a.logChance(step, a.symbol(s)) +
                         (step ? a.adjoining(a.row(step - 1), s, -1) : s < 2 ? 0 : -infinity());
      __syncthreads();
    }
    const real *last = a.row(a.steps - 1) + a.states - 1;
    const real total = a.states > 1 ? addLogarithms(last[0], last[-1]) : last[0];
    __syncthreads();
    return total;
  }

  // Leaves the chance of passing through each state in the rows.
  __device__ void sweepBackward(const Alignment &a) {
    for (int step = a.steps - 1; step >= 0; --step) {
      real *now = a.row(a.c.inputs.rows + step % 2), *later = a.row(a.c.inputs.rows + 1 - step % 2);
      for (int s = threadIdx.x; s < a.states; s += blockDim.x) {
        const real onward =
            step + 1 < a.steps ? a.adjoining(later, s, 1) : s + 2 >= a.states ? 0 : -infinity();
        a.row(step)[s] += onward;
        now[s] = onward + a.logChance(step, a.symbol(s));
      }
      __syncthreads();
    }
  }

  __device__ void writeGradients(const Alignment &a, real total) {
    const hipifyMatrix &g = a.c.gradients;
    for (int step = threadIdx.x; step < g.rows; step += blockDim.x) {
      for (int s = 0; s < g.columns; ++s)
        store(g.values, placeIn(g, a.sequence, step, s),
              step < a.steps && a.c.appliesSoftmax ? exp(a.logChance(step, s)) : 0);
      for (int s = 0; step < a.steps && s < a.states; ++s) {
        const hipifyIndex place = placeIn(g, a.sequence, step, a.symbol(s));
        const real share = exp(a.row(step)[s] - total);
        const real divisor = a.c.appliesSoftmax ? 1 : a.input(step, a.symbol(s));
        if (share != 0) store(g.values, place, load(g.values, place) - share / divisor);
      }
    }
  }

  __device__ void ctc(const hipifyDnnCtc &c, hipifyIndex sequence) {
    Alignment a = {c, sequence, c.labels, c.inputLengths[sequence], 2 * c.labelLengths[sequence] + 1};
    for (hipifyIndex i = 0; i < sequence; ++i) a.labels += c.labelLengths[i];
    const bool isPossible = a.isPossible();
    if (!isPossible) a.steps = 0;
    if (c.appliesSoftmax) normalise(a);
    const real total = isPossible ? sweepForward(a) : 0;
    if (threadIdx.x == 0) store(c.costs, sequence, 0 - total);
    if (!c.gradients.values.data || (!isPossible && c.skipsImpossible)) return;
    sweepBackward(a);
    writeGradients(a, total);
  }
  BLOCK_FOR_EACH(ctc, hipifyDnnCtc)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyDnnCtcKernels, hipifyDnnCtcTypesText, hipifyDnnCtcKernelsText)

#endif
