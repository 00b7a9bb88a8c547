// Element-by-element steps from which the operations are composed. All views that meet in one step
// have one type and are packed in one order.
#ifndef HIPIFY_SUPPORT_DNN_ELEMENTWISE_H
#define HIPIFY_SUPPORT_DNN_ELEMENTWISE_H

#include "dnn_staging.h"

// One of MIOpen's activation functions with its three parameters.
typedef struct {
  miopenActivationMode_t mode;
  double alpha, beta, gamma;
} hipifyDnnCurve;

static inline hipifyDnnCurve hipifyDnnCurveOf(miopenActivationMode_t mode, double alpha) {
  const hipifyDnnCurve curve = {mode, alpha, 1, 1};
  return curve;
}

static inline miopenActivationDescriptor_t hipifyDnnNewActivation(hipifyDnnCall *call,
                                                                  hipifyDnnCurve curve) {
  miopenActivationDescriptor_t desc = NULL;
  HIPIFY_DNN_MIOPEN(call, miopenCreateActivationDescriptor(&desc));
  HIPIFY_DNN_MIOPEN(
      call, miopenSetActivationDescriptor(desc, curve.mode, curve.alpha, curve.beta, curve.gamma));
  return desc;
}

// y = curve(x)
static inline void hipifyDnnMap(hipifyDnnCall *call, hipifyDnnCurve curve, hipifyDnnView x,
                                hipifyDnnView y) {
  const miopenTensorDescriptor_t flat = hipifyDnnDescribe(call, hipifyDnnFlat(x));
  const miopenActivationDescriptor_t desc = hipifyDnnNewActivation(call, curve);
  HIPIFY_DNN_MIOPEN(call, miopenActivationForward(call->handle, desc, &hipifyDnnOne, flat, x.data,
                                                  &hipifyDnnZero, flat, y.data));
  if (desc) miopenDestroyActivationDescriptor(desc);
}

// dx = dy * curve'(x), where y = curve(x)
static inline void hipifyDnnMapGradient(hipifyDnnCall *call, hipifyDnnCurve curve, hipifyDnnView y,
                                        hipifyDnnView dy, hipifyDnnView x, hipifyDnnView dx) {
  const miopenTensorDescriptor_t flat = hipifyDnnDescribe(call, hipifyDnnFlat(x));
  const miopenActivationDescriptor_t desc = hipifyDnnNewActivation(call, curve);
  HIPIFY_DNN_MIOPEN(
      call, miopenActivationBackward(call->handle, desc, &hipifyDnnOne, flat, y.data, flat, dy.data,
                                     flat, x.data, &hipifyDnnZero, flat, dx.data));
  if (desc) miopenDestroyActivationDescriptor(desc);
}

// c = op(alphaA * a, alphaB * b) + beta * c, where b may broadcast.
static inline void hipifyDnnCombine(hipifyDnnCall *call, miopenTensorOp_t op, float alphaA,
                                    hipifyDnnView a, float alphaB, hipifyDnnView b, float beta,
                                    hipifyDnnView c) {
  // MIOpen's kernels take packed tensors for NCHW, so they are described in their memory order.
  hipifyDnnCollapse(&c, &b);
  if (c.rank > HIPIFY_DNN_KERNEL_RANK)
    hipifyDnnRefuse(call, "MIOpen cannot broadcast over more than five dimensions");
  const miopenTensorDescriptor_t full = hipifyDnnDescribe(call, hipifyDnnWithRank(c, 4));
  const miopenTensorDescriptor_t part =
      hipifyDnnDescribe(call, hipifyDnnPacked(hipifyDnnWithRank(b, 4), hipifyDnnChannelsFirst()));
  HIPIFY_DNN_MIOPEN(call, miopenOpTensor(call->handle, op, &alphaA, full, a.data, &alphaB, part,
                                         b.data, &beta, full, c.data));
}

// A scratch tensor that is NaN where x is, and 0 elsewhere. Adding it to a result restores the NaNs
// that MIOpen's minimum and maximum pass over.
static inline hipifyDnnView hipifyDnnNansOf(hipifyDnnCall *call, hipifyDnnView x) {
  const hipifyDnnCurve zeroTimesTanh = {miopenActivationTANH, 1, 0, 1};
  const hipifyDnnOrder order = hipifyDnnOrderOf(&x);
  const hipifyDnnView nans = hipifyDnnScratchLike(call, x, order);
  hipifyDnnMap(call, zeroTimesTanh, hipifyDnnInput(call, x, order), nans);
  return nans;
}

// y += x
static inline void hipifyDnnAddTo(hipifyDnnCall *call, hipifyDnnView x, hipifyDnnView y) {
  hipifyDnnCombine(call, miopenTensorOpAdd, 1, y, 1, x, 0, y);
}

// Sets every element of any layout to the bits at `value`.
static inline void hipifyDnnFill(hipifyDnnCall *call, hipifyDnnView view, const void *value) {
  hipifyDnnView same = view;
  hipifyDnnCollapse(&view, &same);
  if (view.rank > HIPIFY_DNN_KERNEL_RANK) {
    for (int i = 0; i < view.dims[0]; ++i) hipifyDnnFill(call, hipifyDnnSlice(view, i), value);
  } else if (hipifyDnnElementSize(view.type) == 8) {
    // MIOpen has no kernel for eight bytes, so the low and the high words are set in turn.
    view.type = miopenInt32;
    for (int i = 0; i < view.rank; ++i) view.strides[i] *= 2;
    hipifyDnnFill(call, view, value);
    view.data = (char *)view.data + 4;
    hipifyDnnFill(call, view, (const char *)value + 4);
  } else {
    const miopenTensorDescriptor_t desc = hipifyDnnDescribe(call, view);
    HIPIFY_DNN_MIOPEN(call, miopenSetTensor(call->handle, desc, view.data, value));
  }
}

#endif
