// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Scaled dot-product attention, forward and backward. Only one tile of scores exists at a time:
// some queries of some heads of one sequence.
#ifndef HIPIFY_SUPPORT_FRONTEND_ATTENTION_H
#define HIPIFY_SUPPORT_FRONTEND_ATTENTION_H

#include "frontend_attention_kernels.h"
#include "frontend_node.h"
#include "own_products.h"

namespace cudnn_frontend::graph::nodes {

#ifndef HIPIFY_ATTENTION_TILE
#define HIPIFY_ATTENTION_TILE (1 << 22)  // scores
#endif

// The axes of every tensor are sequence, head, position and feature.
class Attention {
 public:
  hipifyAttentionTile tile = {};

  Attention(Execution &execution, const AttentionOptions &options, const TensorPointer &q,
            const TensorPointer &k, const TensorPointer &v)
      : e(execution), o(options), query(e(q)), key(e(k)) {
    const hipifyIndex unbounded = hipifyIndex{1} << 40;
    tile.heads = query.dims[1];
    tile.queries = query.dims[2];
    tile.keys = key.dims[2];
    // Heads that share a key head go into different tiles, so that every stride is constant.
    tile.headStep = k->dim_[1] == v->dim_[1] ? tile.heads / k->dim_[1] : tile.heads;
    tile.scale = numberAt(e(o.scale, 1));
    tile.seed = numberAt(e(o.seed));
    tile.offset = numberAt(e(o.offset));
    tile.dropoutScale = numberAt(e(o.dropoutScale, 1));
    tile.leftBound = o.leftBound ? *o.leftBound : unbounded;
    tile.rightBound = o.rightBound ? *o.rightBound : unbounded;
    tile.alignsBottomRight = o.alignment == DiagonalAlignment_t::BOTTOM_RIGHT;
    tile.addsAlibi = o.addsAlibi;
    tile.dropout = o.dropout;
    mostRows = std::clamp<hipifyIndex>(HIPIFY_ATTENTION_TILE / tile.keys, 1,
                                       std::min<hipifyIndex>(tile.queries, 512));
    mostHeads = std::clamp<hipifyIndex>(HIPIFY_ATTENTION_TILE / tile.keys / mostRows, 1,
                                        tile.heads / tile.headStep);
    tile.scores = newTile(e.job.real).data;
    tile.weights = newTile(query.values.type);
  }

  hipifyValues newTile(int type) {
    return hipifyJobScratch(&e.job, type, mostHeads * mostRows * tile.keys);
  }

  // Computes the scores of each tile, and visits it.
  template <class Visit> void forEachTile(Visit visit) {
    for (tile.sequence = 0; tile.sequence < query.dims[0]; ++tile.sequence)
      for (hipifyIndex group = 0; group < tile.heads / tile.headStep; group += mostHeads)
        for (hipifyIndex member = 0; member < tile.headStep; ++member)
          for (tile.firstRow = 0; tile.firstRow < tile.queries; tile.firstRow += mostRows) {
            tile.firstHead = group * tile.headStep + member;
            batches = static_cast<int>(std::min(mostHeads, tile.heads / tile.headStep - group));
            beginTile();
            visit();
          }
  }

  hipifyMatrix byQuery(const hipifyArray &array) const {
    return headsOf(array, tile.firstRow, tile.rows);
  }
  hipifyMatrix byKey(const hipifyArray &array) const { return headsOf(array, 0, tile.columns); }
  hipifyMatrix packed(hipifyValues values) const {
    return {values, tile.rows, tile.columns, tile.columns, 1, tile.rows * tile.columns};
  }

  void multiply(hipifyMatrix a, hipifyMatrix b, double beta, hipifyMatrix c) {
    hipifyMultiply(&e.job, batches, 1, a, b, beta, c);
  }

  void run(const char *kernel) {
    hipifyRunBlocks(&e.job, hipifyAttentionKernels(), kernel, &tile, batches * tile.rows,
                    tile.columns);
  }

  // Adds a tile to an array that may broadcast.
  void addTile(const hipifyArray &totals, hipifyValues values) {
    const hipifyJobMemory *mark = e.job.memory;
    hipifyMatrix part = headsOf(totals, tile.firstRow, std::min(tile.rows, totals.dims[2]));
    part.columns = std::min(part.columns, tile.columns);
    hipifyAddSums(&e.job, hipifyArrayOf(part, part.batchStride ? batches : 1),
                  hipifyArrayOf(packed(values), batches));
    hipifyReleaseScratch(&e.job, mark);
  }

 private:
  Execution &e;
  const AttentionOptions &o;
  const hipifyArray query, key;
  hipifyIndex mostRows, mostHeads;
  int batches = 0;

  hipifyNumber numberAt(const hipifyArray &array, hipifyIndex index = 0) const {
    return {hipifySkipValues(array.values, index * array.strides[0]), array.constant};
  }

  hipifyMatrix headsOf(const hipifyArray &array, hipifyIndex firstRow, hipifyIndex rows) const {
    const auto stride = [&](int axis) { return hipifyStrideFromEnd(&array, 3 - axis); };
    const hipifyIndex sharers = tile.heads / hipifyLengthFromEnd(&array, 2);
    const hipifyIndex offset =
        tile.sequence * stride(0) + tile.firstHead / sharers * stride(1) + firstRow * stride(2);
    return {hipifySkipValues(array.values, offset),
            rows,
            hipifyLengthFromEnd(&array, 0),
            stride(2),
            stride(3),
            tile.headStep / sharers * stride(1)};
  }

  void beginTile() {
    const auto length = [&](const TensorPointer &lengths, hipifyIndex full) {
      return numberAt(e(o.masksPadding ? lengths : nullptr, static_cast<double>(full)),
                      tile.sequence);
    };
    tile.rows = std::min(mostRows, tile.queries - tile.firstRow);
    tile.columns =
        tile.alignsBottomRight
            ? tile.keys
            : std::clamp<hipifyIndex>(tile.firstRow + tile.rows + tile.rightBound, 1, tile.keys);
    tile.queryLength = length(o.queryLengths, tile.queries);
    tile.keyLength = length(o.keyLengths, tile.keys);
    tile.bias = byQuery(e(o.bias));
    tile.dropoutMask = byQuery(e(o.dropoutMask));
    multiply(byQuery(query), hipifyTransposed(byKey(key)), 0, packed({tile.scores, e.job.real}));
  }
};

inline Node attentionNode(TensorPointer q, TensorPointer k, TensorPointer v, TensorPointer output,
                          TensorPointer statistics, const AttentionOptions &o) {
  Node node = {{q, k, v, o.scale, o.bias, o.queryLengths, o.keyLengths, o.seed, o.offset,
                o.dropoutMask, o.dropoutScale},
               {},
               {},
               {}};
  node.computesWithIntegers = false;
  node.infer = [=]() -> error_t {
    const Extents &Q = q->dim_, &K = k->dim_, &V = v->dim_;
    if (Q.size() != 4 || K.size() != 4 || V.size() != 4)
      return require(false, "attention takes tensors of rank 4");
    if (o.masksPadding && !(o.queryLengths && o.keyLengths))
      return {error_code_t::ATTRIBUTE_NOT_SET, "a padding mask needs both lists of lengths"};
    const Extents outputDims = {Q[0], Q[1], Q[2], V[3]}, scores = {Q[0], Q[1], Q[2], K[2]},
                  rows = {Q[0], Q[1], Q[2], 1};
    fillIn(output, outputDims, {});
    fillIn(statistics, rows, {});
    if (statistics && statistics->data_type_ == DataType_t::NOT_SET)
      statistics->data_type_ = DataType_t::FLOAT;
    return require(K[0] == Q[0] && V[0] == Q[0] && Q[1] % K[1] == 0 && Q[1] % V[1] == 0 &&
                       K[2] == V[2] && K[3] == Q[3] && hasShape(output, outputDims) &&
                       hasShape(statistics, rows) && broadcastsTo(o.bias, scores) &&
                       broadcastsTo(o.biasGradient, scores) && broadcastsTo(o.dropoutMask, scores),
                   "the shapes of an attention node do not fit");
  };
  return node;
}

inline Node attention(TensorPointer q, TensorPointer k, TensorPointer v, const AttentionOptions &o,
                      bool givesStatistics) {
  const TensorPointer output = newOutput(), statistics = newOutput(givesStatistics);
  Node node = attentionNode(q, k, v, output, statistics, o);
  node.outputs = {output, statistics};
  node.run = [=](Execution &e) {
    Attention a(e, o, q, k, v);
    a.forEachTile([&] {
      a.tile.statistics = a.byQuery(e(statistics));
      a.run("attend");
      a.multiply(a.packed(a.tile.weights), a.byKey(e(v)), 0, a.byQuery(e(output)));
    });
  };
  return node;
}

inline Node attentionGradient(TensorPointer q, TensorPointer k, TensorPointer v,
                              TensorPointer output, TensorPointer dOutput, TensorPointer statistics,
                              const AttentionOptions &o) {
  const TensorPointer dq = newOutput(), dk = newOutput(), dv = newOutput();
  Node node = attentionNode(q, k, v, output, statistics, o);
  node.inputs.insert(node.inputs.end(), {output, dOutput, statistics});
  node.outputs = {dq, dk, dv, o.biasGradient};
  node.infer = [=, inferForward = node.infer] {
    bool fits = true;
    const error_t error = inferForward();
    for (const auto &[gradient, value] : {std::pair{dq, q}, {dk, k}, {dv, v}, {dOutput, output}}) {
      fillInLike(gradient, value);
      fits &= hasShape(gradient, value->dim_);
    }
    return error.is_bad() ? error : require(fits, "a gradient of attention has the wrong shape");
  };
  node.run = [=](Execution &e) {
    Attention a(e, o, q, k, v);
    const hipifyValues weightGradients = a.newTile(e.job.real);
    const hipifyArray keySums = e.zeros(k->dim_, e.job.real),
                      valueSums = e.zeros(v->dim_, e.job.real);
    const hipifyArray biasSums =
        o.biasGradient ? e.zeros(broadcast({1, 1, 1, 1}, o.biasGradient->dim_), e.job.real)
                       : e(nullptr);
    a.tile.weightGradients = weightGradients.data;
    a.tile.scoreGradients = a.newTile(a.tile.weights.type);
    a.forEachTile([&] {
      a.tile.statistics = a.byQuery(e(statistics));
      a.tile.output = a.byQuery(e(output));
      a.tile.outputGradient = a.byQuery(e(dOutput));
      a.multiply(a.tile.outputGradient, hipifyTransposed(a.byKey(e(v))), 0,
                 a.packed(weightGradients));
      a.run("attendBackward");
      const hipifyMatrix scoreGradients = a.packed(a.tile.scoreGradients);
      a.multiply(hipifyTransposed(a.packed(a.tile.weights)), a.tile.outputGradient, 1,
                 a.byKey(valueSums));
      a.multiply(hipifyTransposed(scoreGradients), a.byQuery(e(q)), 1, a.byKey(keySums));
      a.multiply(scoreGradients, a.byKey(e(k)), 0, a.byQuery(e(dq)));
      if (o.biasGradient) a.addTile(biasSums, weightGradients);
    });
    e.give(dk, keySums);
    e.give(dv, valueSums);
    e.give(o.biasGradient, biasSums);
  };
  return node;
}

}  // namespace cudnn_frontend::graph::nodes

#endif
