// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The kernels between attention's matrix products. A block takes one row of a tile of scores.
#ifndef HIPIFY_SUPPORT_FRONTEND_ATTENTION_KERNELS_H
#define HIPIFY_SUPPORT_FRONTEND_ATTENTION_KERNELS_H

#include "own_kernels.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyAttentionTypesText,
  typedef struct {
    hipifyValues onDevice;
    double constant;
  } hipifyNumber;

  // Some rows of some heads of one sequence. The matrices have a batch for each head.
  typedef struct {
    hipifyIndex sequence, firstHead, headStep, heads, firstRow, rows, columns, queries, keys;
    hipifyReal *scores, *weightGradients;
    hipifyValues weights, scoreGradients;  // in the type of the products that follow
    hipifyMatrix bias, statistics, dropoutMask, output, outputGradient;
    hipifyNumber scale, queryLength, keyLength, seed, offset, dropoutScale;
    hipifyIndex leftBound, rightBound;
    int alignsBottomRight, addsAlibi;
    float dropout;
  } hipifyAttentionTile;
);

HIPIFY_KERNEL_TEXT(hipifyAttentionKernelsText,
  __device__ real numberOf(const hipifyNumber &n) { return n.onDevice.data ? load(n.onDevice, 0) : n.constant; }

  __device__ hipifyIndex integerOf(const hipifyNumber &n) {
    return n.onDevice.data ? integerAt(n.onDevice, 0) : hipifyIndex(n.constant);
  }

  __device__ real alibiSlope(hipifyIndex head, hipifyIndex heads) {
    const hipifyIndex power = 1LL << (63 - __clzll(heads));
    return exp2(-8 * (head < power ? real(head + 1) : head - power + real(0.5)) / power);
  }

  struct Row {
    const hipifyAttentionTile &t;
    hipifyIndex batch, inTile, start, head, query, diagonal, first, end;  // Keys outside are masked.
    real scale, slope;

    __device__ Row(const hipifyAttentionTile &tile, hipifyIndex i)
        : t(tile), batch(i / t.rows), inTile(i % t.rows), start(i * t.columns),
          head(t.firstHead + batch * t.headStep), query(t.firstRow + inTile),
          scale(numberOf(t.scale)), slope(t.addsAlibi ? alibiSlope(head, t.heads) : 0) {
      const hipifyIndex queries = integerOf(t.queryLength), keys = integerOf(t.keyLength);
      diagonal = query + (t.alignsBottomRight ? keys - queries : 0);
      first = diagonal - t.leftBound + 1;
      end = query < queries ? min(keys, diagonal + t.rightBound + 1) : 0;
    }
    __device__ hipifyIndex place(const hipifyMatrix &m, hipifyIndex column) const {
      return placeIn(m, batch, inTile, column);
    }
    __device__ real entry(const hipifyMatrix &m, hipifyIndex column) const { return load(m.values, place(m, column)); }
    __device__ bool sees(hipifyIndex key) const { return key >= first && key < end; }
    __device__ real score(hipifyIndex key) const {
      if (!sees(key)) return -infinity();
      return scale * t.scores[start + key] + (t.bias.values.data ? entry(t.bias, key) : 0) + slope * (key - query);
    }
    __device__ real weight(hipifyIndex key, real logSum) const {
      return logSum == -infinity() || !sees(key) ? 0 : exp(score(key) - logSum);
    }
    __device__ real kept(hipifyIndex key) const {
      if (t.dropoutMask.values.data) return entry(t.dropoutMask, key) * numberOf(t.dropoutScale);
      if (!t.dropout) return 1;
      const unsigned long long seed = integerOf(t.seed) ^ integerOf(t.offset) * 0xd1342543de82ef95;
      return dropoutFactor(t.dropout, seed, ((t.sequence * t.heads + head) * t.queries + query) * t.keys + key);
    }
  };

  __device__ void attend(const hipifyAttentionTile &t, hipifyIndex i) {
    const Row row(t, i);
    real largest = -infinity(), sum = 0;
    for (hipifyIndex k = threadIdx.x; k < t.columns; k += blockDim.x) largest = fmax(largest, row.score(k));
    largest = maxAcrossBlock(largest);
    for (hipifyIndex k = threadIdx.x; k < t.columns; k += blockDim.x) sum += row.weight(k, largest);
    const real logSum = largest + log(sumAcrossBlock(sum));
    for (hipifyIndex k = threadIdx.x; k < t.columns; k += blockDim.x)
      store(t.weights, row.start + k, row.weight(k, logSum) * row.kept(k));
    if (t.statistics.values.data && threadIdx.x == 0) store(t.statistics.values, row.place(t.statistics, 0), logSum);
  }
  BLOCK_FOR_EACH(attend, hipifyAttentionTile)

  // Leaves the gradient of the bias in `weightGradients`.
  __device__ void attendBackward(const hipifyAttentionTile &t, hipifyIndex i) {
    const Row row(t, i);
    const real logSum = row.entry(t.statistics, 0);
    real along = 0;
    for (hipifyIndex d = threadIdx.x; d < t.output.columns; d += blockDim.x)
      along += row.entry(t.output, d) * row.entry(t.outputGradient, d);
    along = sumAcrossBlock(along);
    for (hipifyIndex k = threadIdx.x; k < t.columns; k += blockDim.x) {
      const real weight = row.weight(k, logSum), kept = row.kept(k);
      real &gradient = t.weightGradients[row.start + k];
      gradient = weight == 0 ? 0 : weight * (gradient * kept - along);
      store(t.weights, row.start + k, weight * kept);
      store(t.scoreGradients, row.start + k, gradient * row.scale);
    }
  }
  BLOCK_FOR_EACH(attendBackward, hipifyAttentionTile)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyAttentionKernels, hipifyAttentionTypesText, hipifyAttentionKernelsText)

#endif
