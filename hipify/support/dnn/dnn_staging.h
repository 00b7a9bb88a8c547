// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Most MIOpen kernels want packed NCHW tensors, alpha = 1 and beta = 0, and some give wrong numbers
// otherwise. Arguments that already comply are used where they lie. The others pass through scratch
// memory: inputs are copied in, and results are blended out.
#ifndef HIPIFY_SUPPORT_DNN_STAGING_H
#define HIPIFY_SUPPORT_DNN_STAGING_H

#include "dnn_job.h"

static const float hipifyDnnOne = 1.0f, hipifyDnnZero = 0.0f;

// The most dimensions that MIOpen's tensor kernels index.
enum { HIPIFY_DNN_KERNEL_RANK = 5 };

// to = alpha * from + beta * to, for any layouts and types, where `from` may broadcast. With
// beta = 0, `to` is not read.
static inline void hipifyDnnBlend(hipifyDnnCall *call, double alpha, hipifyDnnView from,
                                  double beta, hipifyDnnView to) {
  const hipifyOperation blend = {HIPIFY_BLEND, {alpha, beta, 0}};
  const hipifyDnnOrder order = hipifyDnnOrderOf(&to);
  from = hipifyDnnWithRank(from, to.rank);
  if (alpha != 1 || beta != 0 || from.type != to.type || !hipifyDnnSameShape(&from, &to) ||
      !hipifyDnnIsPacked(&from, order) || !hipifyDnnIsPacked(&to, order))
    hipifyDnnApply(call, blend, from, beta == 0 ? from : to, to);
  else if (from.data != to.data)
    HIPIFY_DNN_HIP(call, hipMemcpyAsync(to.data, from.data, hipifyDnnPackedBytes(&to),
                                        hipMemcpyDeviceToDevice, call->stream));
}

// An input as a tensor of `type`, packed in `order`.
static inline hipifyDnnView hipifyDnnInputAs(hipifyDnnCall *call, hipifyDnnView view,
                                             hipifyDnnOrder order, miopenDataType_t type) {
  if (view.type == type && hipifyDnnIsPacked(&view, order)) return hipifyDnnPacked(view, order);
  hipifyDnnView copy = view;
  copy.type = type;
  copy = hipifyDnnScratchLike(call, copy, order);
  hipifyDnnBlend(call, 1, view, 0, copy);
  return copy;
}

static inline hipifyDnnView hipifyDnnInput(hipifyDnnCall *call, hipifyDnnView view,
                                           hipifyDnnOrder order) {
  return hipifyDnnInputAs(call, view, order, view.type);
}

// An input that must have the shape and type of `model`.
static inline hipifyDnnView hipifyDnnInputLike(hipifyDnnCall *call, miopenTensorDescriptor_t desc,
                                               const void *data, hipifyDnnView model,
                                               hipifyDnnOrder order) {
  const hipifyDnnView view = hipifyDnnTensorLike(call, desc, data, model);
  return hipifyDnnInput(call, call->status ? model : view, order);
}

// MIOpen writes `result`. hipifyDnnCommit then blends it into `destination`.
typedef struct {
  hipifyDnnView result, destination;
  double alpha, beta;
} hipifyDnnOutput;

// `overlaps` says that the destination is also an input which MIOpen must not overwrite as it goes.
static inline hipifyDnnOutput hipifyDnnPrepareAs(hipifyDnnCall *call, double alpha, double beta,
                                                 hipifyDnnView destination, hipifyDnnOrder order,
                                                 miopenDataType_t type, bool overlaps) {
  hipifyDnnOutput output = {hipifyDnnPacked(destination, order), destination, alpha, beta};
  output.result.type = type;
  if (alpha != 1 || beta != 0 || overlaps || type != destination.type ||
      !hipifyDnnIsPacked(&destination, order))
    output.result = hipifyDnnScratchLike(call, output.result, order);
  return output;
}

static inline hipifyDnnOutput hipifyDnnPrepare(hipifyDnnCall *call, const void *alpha,
                                               const void *beta, hipifyDnnView destination,
                                               hipifyDnnOrder order, bool overlaps) {
  return hipifyDnnPrepareAs(call, hipifyDnnScalar(call, alpha, destination.type),
                            hipifyDnnScalar(call, beta, destination.type), destination, order,
                            destination.type, overlaps);
}

static inline void hipifyDnnCommit(hipifyDnnCall *call, const hipifyDnnOutput *output) {
  if (output->result.data != output->destination.data)
    hipifyDnnBlend(call, output->alpha, output->result, output->beta, output->destination);
}

#endif
