// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Batch, layer, instance and RMS normalisation, composed of reductions and pointwise steps.
#ifndef HIPIFY_SUPPORT_FRONTEND_NORMS_H
#define HIPIFY_SUPPORT_FRONTEND_NORMS_H

#include "frontend_node.h"

namespace cudnn_frontend::graph::nodes {

enum class Norm { BATCH, LAYER, INSTANCE, RMS };

inline Extents parameterShape(Norm norm, Extents dims) {
  for (size_t i = 0; i < dims.size(); ++i)
    if (norm == Norm::BATCH || norm == Norm::INSTANCE ? i != 1 : i == 0) dims[i] = 1;
  return dims;
}

// The shape of a mean: 1 along the axes that are averaged.
inline Extents statisticShape(Norm norm, Extents dims, const TensorPointer &scale) {
  if (norm == Norm::BATCH) return parameterShape(norm, dims);
  const bool followsScale = norm != Norm::INSTANCE && scale && scale->dim_.size() == dims.size();
  for (size_t i = 0; i < dims.size(); ++i)
    if (followsScale ? scale->dim_[i] != 1 : i > (norm == Norm::INSTANCE)) dims[i] = 1;
  return dims;
}

inline error_t fitNorm(Norm norm, const TensorPointer &x, const TensorPointer &scale,
                       const std::vector<TensorPointer> &likeInput,
                       const std::vector<TensorPointer> &parameters,
                       const std::vector<TensorPointer> &statistics) {
  bool fits = true;
  fillIn(scale, parameterShape(norm, x->dim_), x->stride_);
  for (const TensorPointer &tensor : likeInput)
    fillInLike(tensor, x), fits &= hasShape(tensor, x->dim_);
  for (const TensorPointer &tensor : parameters) {
    fillIn(tensor, scale ? scale->dim_ : parameterShape(norm, x->dim_), x->stride_);
    fits &= broadcastsTo(tensor, x->dim_);
  }
  Extents dims = statisticShape(norm, x->dim_, scale);
  for (const TensorPointer &tensor : statistics)
    if (tensor && !tensor->dim_.empty()) dims = tensor->dim_;
  for (const TensorPointer &tensor : statistics) {
    fillIn(tensor, dims, x->stride_);
    fits &= hasShape(tensor, dims) && broadcastsTo(tensor, x->dim_);
  }
  return require(fits && broadcastsTo(scale, x->dim_), "the shapes of a normalisation do not fit");
}

inline void giveAffine(Execution &e, const TensorPointer &y, const hipifyArray &centred,
                       const hipifyArray &inverseDeviation, const TensorPointer &scale,
                       const TensorPointer &bias) {
  hipifyMap(&e.job, {HIPIFY_MULTIPLY_ADD, {}}, e(y),
            e.compute(HIPIFY_MULTIPLY, centred, inverseDeviation), e(scale, 1), e(bias));
}

// Outputs: y, the mean, the inverse deviation, and the next running mean and variance.
inline Node normalisation(Norm norm, TensorPointer x, TensorPointer scale, TensorPointer bias,
                          const NormOptions &o, bool isTraining) {
  const TensorPointer y = newOutput(), mean = newOutput(isTraining && norm != Norm::RMS),
                      inverse = newOutput(isTraining);
  const bool runs = o.runningMean && o.runningVariance && o.momentum;
  const TensorPointer nextMean = newOutput(runs), nextVariance = newOutput(runs);
  const auto infer = [=]() -> error_t {
    if (!o.epsilon) return {error_code_t::ATTRIBUTE_NOT_SET, "a normalisation has no epsilon"};
    for (const TensorPointer &scalar : {o.epsilon, o.momentum}) fillIn(scalar, {1}, {});
    return fitNorm(norm, x, scale, {y}, {bias},
                   {o.runningMean, o.runningVariance, nextMean, nextVariance, mean, inverse});
  };
  const auto run = [=](Execution &e) {
    const Extents dims = inverse ? inverse->dim_ : statisticShape(norm, x->dim_, scale);
    const hipifyArray average =
        norm == Norm::RMS ? hipifyConstant(0) : e.reduced(HIPIFY_MEAN, e(x), dims);
    const hipifyArray centred =
        norm == Norm::RMS ? e(x) : e.compute(HIPIFY_SUBTRACT, e(x), average);
    const hipifyArray variance =
        e.reduced(HIPIFY_MEAN, e.compute(HIPIFY_MULTIPLY, centred, centred), dims);
    const hipifyArray factor =
        e.compute(HIPIFY_RECIPROCAL_ROOT, e.compute(HIPIFY_ADD, variance, e(o.epsilon)));
    giveAffine(e, y, centred, factor, scale, bias);
    e.give(mean, average);
    e.give(inverse, factor);
    if (!runs) return;
    const auto advance = [&](const TensorPointer &next, const TensorPointer &before,
                             const hipifyArray &now) {
      hipifyMap(&e.job, {HIPIFY_MULTIPLY_ADD, {}}, e(next),
                e.compute(HIPIFY_SUBTRACT, now, e(before)), e(o.momentum), e(before));
    };
    const double count = static_cast<double>(x->get_volume() / mean->get_volume());
    advance(nextMean, o.runningMean, average);
    advance(nextVariance, o.runningVariance,
            e.compute(HIPIFY_MULTIPLY, variance, hipifyConstant(count / std::max(count - 1, 1.0))));
  };
  return {{x, scale, bias, o.epsilon, o.runningMean, o.runningVariance, o.momentum},
          {y, mean, inverse, nextMean, nextVariance},
          infer,
          run};
}

inline Node knownNormalisation(TensorPointer x, TensorPointer mean, TensorPointer inverse,
                               TensorPointer scale, TensorPointer bias) {
  const TensorPointer y = newOutput();
  const auto run = [=](Execution &e) {
    giveAffine(e, y, e.compute(HIPIFY_SUBTRACT, e(x), e(mean)), e(inverse), scale, bias);
  };
  return {{x, mean, inverse, scale, bias},
          {y},
          [=] { return fitNorm(Norm::BATCH, x, scale, {y}, {bias}, {mean, inverse}); },
          run};
}

// Outputs: the gradients of x, the scale and the bias.
inline Node normalisationGradient(Norm norm, TensorPointer dy, TensorPointer x, TensorPointer scale,
                                  const NormOptions &o) {
  const TensorPointer dx = newOutput(), dscale = newOutput(scale != nullptr),
                      dbias = newOutput(scale && o.hasBiasGradient);
  const auto infer = [=]() -> error_t {
    if (!o.inverseDeviation || (!o.mean && norm != Norm::RMS))
      return {error_code_t::ATTRIBUTE_NOT_SET,
              "a normalisation's gradient needs the saved statistics"};
    return fitNorm(norm, x, scale, {dy, dx}, {dscale, dbias}, {o.mean, o.inverseDeviation});
  };
  const auto run = [=](Execution &e) {
    const Extents &dims = o.inverseDeviation->dim_;
    const auto times = [&](const hipifyArray &a, const hipifyArray &b) {
      return e.compute(HIPIFY_MULTIPLY, a, b);
    };
    const hipifyArray normal =
        times(e.compute(HIPIFY_SUBTRACT, e(x), e(o.mean)), e(o.inverseDeviation));
    const hipifyArray scaled = times(e(dy), e(scale, 1));
    if (dscale) hipifyReduce(&e.job, HIPIFY_SUM, e(dscale), times(e(dy), normal));
    if (dbias) hipifyReduce(&e.job, HIPIFY_SUM, e(dbias), e(dy));
    const hipifyArray throughMean =
        o.mean ? e.reduced(HIPIFY_MEAN, scaled, dims) : hipifyConstant(0);
    hipifyMap(&e.job, {HIPIFY_MULTIPLY_ADD, {}}, normal, normal,
              e.reduced(HIPIFY_MEAN, times(scaled, normal), dims), throughMean);
    hipifyCombine(&e.job, HIPIFY_MULTIPLY, e(dx), e.compute(HIPIFY_SUBTRACT, scaled, normal),
                  e(o.inverseDeviation));
  };
  return {{dy, x, scale, o.mean, o.inverseDeviation}, {dx, dscale, dbias}, infer, run};
}

}  // namespace cudnn_frontend::graph::nodes

#endif
