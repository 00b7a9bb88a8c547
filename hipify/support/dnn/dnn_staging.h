// Most MIOpen kernels want packed NCHW tensors, alpha = 1 and beta = 0, and some give wrong numbers
// otherwise. Arguments that already comply are used where they lie. The others pass through scratch
// memory: inputs are copied in, and results are blended out.
#ifndef HIPIFY_SUPPORT_DNN_STAGING_H
#define HIPIFY_SUPPORT_DNN_STAGING_H

#include "dnn_call.h"

static const float hipifyDnnOne = 1.0f, hipifyDnnZero = 0.0f;

// The most dimensions that MIOpen's tensor kernels index.
enum { HIPIFY_DNN_KERNEL_RANK = 5 };

static inline bool hipifyDnnCanReduce(miopenDataType_t from, miopenDataType_t to) {
  if (from == miopenDouble || to == miopenDouble) return from == to;
  return (from == miopenFloat || from == miopenHalf) && (to == miopenFloat || to == miopenHalf);
}

static inline miopenReduceTensorDescriptor_t hipifyDnnNewReduction(hipifyDnnCall *call,
                                                                   miopenReduceTensorOp_t op,
                                                                   miopenDataType_t type,
                                                                   miopenNanPropagation_t nan,
                                                                   bool withIndices) {
  miopenReduceTensorDescriptor_t desc = NULL;
  HIPIFY_DNN_MIOPEN(call, miopenCreateReduceTensorDescriptor(&desc));
  HIPIFY_DNN_MIOPEN(call, miopenSetReduceTensorDescriptor(
                              desc, op, type == miopenDouble ? miopenDouble : miopenFloat, nan,
                              withIndices ? MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES
                                          : MIOPEN_REDUCE_TENSOR_NO_INDICES,
                              MIOPEN_32BIT_INDICES));
  return desc;
}

static inline void hipifyDnnRunReduction(hipifyDnnCall *call, miopenReduceTensorOp_t op,
                                         miopenNanPropagation_t nan, double alpha,
                                         hipifyDnnView from, double beta, hipifyDnnView to,
                                         void *indices) {
  const float floats[] = {(float)alpha, (float)beta};
  const bool isDouble = from.type == miopenDouble;
  if (!hipifyDnnCanReduce(from.type, to.type))
    hipifyDnnRefuse(call, "MIOpen cannot scale, reduce or convert between these data types");
  if (hipifyDnnSameShape(&from, &to)) {  // MIOpen insists on a dimension to reduce.
    from = hipifyDnnWithRank(from, from.rank + 1);
    to = hipifyDnnWithRank(to, from.rank);
  }
  const miopenTensorDescriptor_t fromDesc = hipifyDnnDescribe(call, from);
  const miopenTensorDescriptor_t toDesc = hipifyDnnDescribe(call, to);
  const miopenReduceTensorDescriptor_t desc =
      hipifyDnnNewReduction(call, op, from.type, nan, indices != NULL);
  size_t bytes = 0;
  HIPIFY_DNN_MIOPEN(call,
                    miopenGetReductionWorkspaceSize(call->handle, desc, fromDesc, toDesc, &bytes));
  void *workspace = hipifyDnnScratch(call, bytes);
  HIPIFY_DNN_MIOPEN(
      call, miopenReduceTensor(
                call->handle, desc, indices, indices ? hipifyDnnCount(&to) * sizeof(int32_t) : 0,
                workspace, bytes, isDouble ? (const void *)&alpha : &floats[0], fromDesc, from.data,
                isDouble ? (const void *)&beta : &floats[1], toDesc, to.data));
  if (desc) miopenDestroyReduceTensorDescriptor(desc);
}

// sum += factor * term. MIOpen rounds a factor to float, so it is applied as three floats.
static inline void hipifyDnnAddPrecisely(hipifyDnnCall *call, double factor, hipifyDnnView term,
                                         hipifyDnnView sum) {
  if (factor != 0 && !(__builtin_fabs(factor) > 1e-28 && __builtin_fabs(factor) < 1e38))
    hipifyDnnRefuse(call, "MIOpen cannot scale by a number so far from 1");
  for (int part = 0; part < 3 && factor != 0; ++part) {
    hipifyDnnRunReduction(call, MIOPEN_REDUCE_TENSOR_ADD, MIOPEN_NOT_PROPAGATE_NAN, (float)factor,
                          term, 1, sum, NULL);
    factor -= (float)factor;
  }
}

// to = alpha * op(from) + beta * to, over the dimensions in which `to` has size 1.
static inline void hipifyDnnReduce(hipifyDnnCall *call, miopenReduceTensorOp_t op,
                                   miopenNanPropagation_t nan, double alpha, hipifyDnnView from,
                                   double beta, hipifyDnnView to, void *indices) {
  if (to.type != miopenDouble || (alpha == (float)alpha && beta == (float)beta)) {
    hipifyDnnRunReduction(call, op, nan, alpha, from, beta, to, indices);
    return;
  }
  const hipifyDnnView reduced = hipifyDnnScratchLike(call, to, hipifyDnnChannelsFirst());
  const hipifyDnnView sum = hipifyDnnScratchLike(call, to, hipifyDnnChannelsFirst());
  hipifyDnnRunReduction(call, op, nan, 1, from, 0, reduced, indices);
  hipifyDnnClear(call, sum);
  hipifyDnnAddPrecisely(call, alpha, reduced, sum);
  hipifyDnnAddPrecisely(call, beta, to, sum);
  hipifyDnnRunReduction(call, MIOPEN_REDUCE_TENSOR_ADD, MIOPEN_NOT_PROPAGATE_NAN, 1, sum, 0, to,
                        NULL);
}

// to = alpha * from + beta * to, for any two layouts of one shape. With beta = 0, `to` is not read.
static inline void hipifyDnnBlend(hipifyDnnCall *call, double alpha, hipifyDnnView from,
                                  double beta, hipifyDnnView to) {
  if (call->status) return;
  hipifyDnnCollapse(&to, &from);
  const bool copies = alpha == 1 && beta == 0 && from.type == to.type;
  const size_t size = hipifyDnnElementSize(to.type);
  if (to.rank > HIPIFY_DNN_KERNEL_RANK) {
    for (int i = 0; i < to.dims[0]; ++i)
      hipifyDnnBlend(call, alpha, hipifyDnnSlice(from, i), beta, hipifyDnnSlice(to, i));
  } else if (copies && to.rank == 1 && from.strides[0] == 1 && to.strides[0] == 1) {
    if (from.data != to.data)
      HIPIFY_DNN_HIP(call, hipMemcpyAsync(to.data, from.data, hipifyDnnPackedBytes(&to),
                                          hipMemcpyDeviceToDevice, call->stream));
  } else if (copies ? size == 2 || size == 4 : from.type == miopenFloat && to.type == miopenFloat) {
    // A copy only moves bits, so the two types that MIOpen transforms serve all of their size.
    const float floats[] = {(float)alpha, (float)beta};
    from.type = to.type = size == 2 ? miopenHalf : miopenFloat;
    const miopenTensorDescriptor_t fromDesc = hipifyDnnDescribe(call, from);
    const miopenTensorDescriptor_t toDesc = hipifyDnnDescribe(call, to);
    HIPIFY_DNN_MIOPEN(call, miopenTransformTensor(call->handle, &floats[0], fromDesc, from.data,
                                                  &floats[1], toDesc, to.data));
  } else {
    // MIOpen's transform cannot change the type, and rounds the scalars of a half tensor to half.
    // A sum of one term has neither fault.
    hipifyDnnReduce(call, MIOPEN_REDUCE_TENSOR_ADD, MIOPEN_NOT_PROPAGATE_NAN, alpha, from, beta, to,
                    NULL);
  }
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
static inline hipifyDnnOutput hipifyDnnPrepare(hipifyDnnCall *call, const void *alpha,
                                               const void *beta, hipifyDnnView destination,
                                               hipifyDnnOrder order, bool overlaps) {
  hipifyDnnOutput output;
  output.destination = destination;
  output.alpha = hipifyDnnScalar(call, alpha, destination.type);
  output.beta = hipifyDnnScalar(call, beta, destination.type);
  if (output.alpha == 1 && output.beta == 0 && !overlaps && hipifyDnnIsPacked(&destination, order))
    output.result = hipifyDnnPacked(destination, order);
  else output.result = hipifyDnnScratchLike(call, destination, order);
  return output;
}

static inline void hipifyDnnCommit(hipifyDnnCall *call, const hipifyDnnOutput *output) {
  if (output->result.data != output->destination.data)
    hipifyDnnBlend(call, output->alpha, output->result, output->beta, output->destination);
}

#endif
