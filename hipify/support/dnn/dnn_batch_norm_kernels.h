// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The kernels of batch norm. MIOpen takes the variance as the mean square less the squared mean,
// which leaves nothing of it where the mean is large beside the spread.
#ifndef HIPIFY_SUPPORT_DNN_BATCH_NORM_KERNELS_H
#define HIPIFY_SUPPORT_DNN_BATCH_NORM_KERNELS_H

#include "own_kernels.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyDnnNormTypesText,
  // The data is packed as [outer][channel][inner], and cuDNN's tensors have under 2^31 elements.
  // A thread sums one slice of a channel's samples, and a block then joins the slices.
  typedef struct {
    hipifyValues x, dy, result;
    unsigned channels, inner, samples, slices;
    double epsilon, averageFactor;
    const hipifyReal *scale, *bias, *variance;  // Only inference has the variance.
    hipifyReal *mean, *inverseDeviation, *runningMean, *runningVariance, *dScale, *dBias;
    hipifyReal *partials;  // two for each slice
  } hipifyDnnNormArguments;
);

HIPIFY_KERNEL_TEXT(hipifyDnnNormKernelsText,
  // Neighbouring threads read neighbouring elements.
  struct Slice {
    const hipifyDnnNormArguments &n;
    unsigned channel, index;

    __device__ Slice(const hipifyDnnNormArguments &n, unsigned thread)
        : n(n),
          channel(n.inner == 1 ? thread % n.channels : thread / n.slices),
          index(n.inner == 1 ? thread / n.channels : thread % n.slices) {}

    template <class Visit> __device__ void forEachPlace(Visit visit) const {
      for (unsigned sample = index; sample < n.samples; sample += n.slices)
        visit((sample / n.inner * n.channels + channel) * n.inner + sample % n.inner);
    }

    __device__ void keep(real first, real second) const {
      real *partial = n.partials + 2 * (channel * n.slices + index);
      partial[0] = first;
      partial[1] = second;
    }
  };

  // Sums `term(partials, samples)` over the slices of a channel.
  template <class Term>
  __device__ real sumOfSlices(const hipifyDnnNormArguments &n, hipifyIndex channel, Term term) {
    real sum = 0;
    for (unsigned slice = threadIdx.x; slice < n.slices; slice += blockDim.x)
      sum += term(n.partials + 2 * (channel * n.slices + slice), (n.samples - 1 - slice) / n.slices + 1);
    return sumAcrossBlock(sum);
  }

  // Welford's running mean and sum of squared deviations.
  __device__ void sliceMoments(const hipifyDnnNormArguments &n, hipifyIndex thread) {
    const Slice slice(n, thread);
    real count = 0, mean = 0, squares = 0;
    slice.forEachPlace([&](unsigned place) {
      const real x = load(n.x, place), deviation = x - mean;
      mean += deviation / ++count;
      squares += deviation * (x - mean);
    });
    slice.keep(mean, squares);
  }
  FOR_EACH(sliceMoments, hipifyDnnNormArguments)

  __device__ void joinMoments(const hipifyDnnNormArguments &n, hipifyIndex channel) {
    const real guess = n.partials[2 * channel * n.slices];
    const real mean = guess + sumOfSlices(n, channel, [&](const real *moments, real samples) {
      return samples * (moments[0] - guess);
    }) / n.samples;
    const real squares = sumOfSlices(n, channel, [&](const real *moments, real samples) {
      return moments[1] + samples * (moments[0] - mean) * (moments[0] - mean);
    });
    if (threadIdx.x != 0) return;
    n.mean[channel] = mean;
    n.inverseDeviation[channel] = 1 / sqrt(squares / n.samples + real(n.epsilon));
    if (!n.runningMean) return;
    const real factor = n.averageFactor, unbiased = squares / max(n.samples - 1, 1u);
    n.runningMean[channel] = (1 - factor) * n.runningMean[channel] + factor * mean;
    n.runningVariance[channel] = (1 - factor) * n.runningVariance[channel] + factor * unbiased;
  }
  BLOCK_FOR_EACH(joinMoments, hipifyDnnNormArguments)

  __device__ real standardised(const hipifyDnnNormArguments &n, unsigned channel, unsigned place) {
    return (load(n.x, place) - n.mean[channel]) *
           (n.variance ? rsqrt(n.variance[channel] + real(n.epsilon)) : n.inverseDeviation[channel]);
  }

  __device__ void normalise(const hipifyDnnNormArguments &n, unsigned place) {
    const unsigned channel = place / n.inner % n.channels;
    store(n.result, place, n.scale[channel] * standardised(n, channel, place) + n.bias[channel]);
  }
  FOR_EACH(normalise, hipifyDnnNormArguments)

  __device__ void sliceGradients(const hipifyDnnNormArguments &n, hipifyIndex thread) {
    const Slice slice(n, thread);
    real dScale = 0, dBias = 0;
    slice.forEachPlace([&](unsigned place) {
      const real dy = load(n.dy, place);
      dScale += dy * standardised(n, slice.channel, place);
      dBias += dy;
    });
    slice.keep(dScale, dBias);
  }
  FOR_EACH(sliceGradients, hipifyDnnNormArguments)

  __device__ void joinGradients(const hipifyDnnNormArguments &n, hipifyIndex channel) {
    const real dScale = sumOfSlices(n, channel, [](const real *sums, real) { return sums[0]; });
    const real dBias = sumOfSlices(n, channel, [](const real *sums, real) { return sums[1]; });
    if (threadIdx.x != 0) return;
    n.dScale[channel] = dScale;
    n.dBias[channel] = dBias;
  }
  BLOCK_FOR_EACH(joinGradients, hipifyDnnNormArguments)

  __device__ void dataGradient(const hipifyDnnNormArguments &n, unsigned place) {
    const unsigned channel = place / n.inner % n.channels;
    const real shared = n.dBias[channel] + standardised(n, channel, place) * n.dScale[channel];
    store(n.result, place,
          n.scale[channel] * n.inverseDeviation[channel] * (load(n.dy, place) - shared / n.samples));
  }
  FOR_EACH(dataGradient, hipifyDnnNormArguments)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyDnnNormKernels, hipifyDnnNormTypesText, hipifyDnnNormKernelsText)

#endif
