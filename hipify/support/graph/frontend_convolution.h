// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Convolution nodes, on MIOpen.
#ifndef HIPIFY_SUPPORT_FRONTEND_CONVOLUTION_H
#define HIPIFY_SUPPORT_FRONTEND_CONVOLUTION_H

#include "dnn_convolution.h"
#include "frontend_node.h"

namespace cudnn_frontend::graph::nodes {

enum class Sought { OUTPUT, INPUT_GRADIENT, FILTER_GRADIENT };

// The shape of the output, or none if the others do not fit together.
inline Extents convolvedShape(const Extents &x, const Extents &w, const ConvolutionWindow &window) {
  for (const Extents *list : {&window.pre, &window.post, &window.stride, &window.dilation})
    if (list->size() + 2 != x.size() || list->empty()) return {};
  if (w.size() != x.size() || x[1] % w[1] || w[0] % (x[1] / w[1])) return {};
  Extents y = {x[0], w[0]};
  for (size_t i = 0; i < window.pre.size(); ++i) {
    const int64_t room =
        x[i + 2] + window.pre[i] + window.post[i] - (w[i + 2] - 1) * window.dilation[i] - 1;
    if (room < 0 || window.stride[i] < 1 || window.pre[i] < 0 || window.post[i] < 0) return {};
    y.push_back(room / window.stride[i] + 1);
  }
  return y;
}

template <class Integer> std::vector<int> asInts(const Integer *values, size_t count) {
  return std::vector<int>(values, values + count);
}

// Packed NCHW operands of one type, with the same padding on both sides.
inline hipifyDnnStatus_t convolvePacked(miopenHandle_t handle, Sought sought, const hipifyArray &x,
                                        const hipifyArray &w, const hipifyArray &y,
                                        const ConvolutionWindow &window) {
  const size_t rank = static_cast<size_t>(x.rank), axes = rank - 2;
  const hipifyDnnDataType_t type = x.values.type == HIPIFY_HALF       ? HIPIFY_DNN_DATA_HALF
                                   : x.values.type == HIPIFY_BFLOAT16 ? HIPIFY_DNN_DATA_BFLOAT16
                                   : x.values.type == HIPIFY_DOUBLE   ? HIPIFY_DNN_DATA_DOUBLE
                                                                      : HIPIFY_DNN_DATA_FLOAT;
  hipifyDnnCall call = hipifyDnnBegin(handle, "cudnn_frontend::graph::Graph::execute");
  const auto step = [&](hipifyDnnStatus_t status) {
    call.status = call.status ? call.status : status;
  };
  const auto describe = [&](const hipifyArray &array) {
    const miopenTensorDescriptor_t desc = hipifyDnnBlankDescriptor(&call);
    step(hipifyDnnSetTensorNdDescriptorEx(desc, HIPIFY_DNN_TENSOR_NCHW, type, x.rank,
                                          asInts(array.dims, rank).data()));
    return desc;
  };
  const miopenTensorDescriptor_t xDesc = describe(x), yDesc = describe(y);
  hipifyDnnFilterStruct filter = {};
  hipifyDnnConvolutionDescriptor_t desc = nullptr;
  step(hipifyDnnSetFilterNdDescriptor(&filter, type, HIPIFY_DNN_TENSOR_NCHW, x.rank,
                                      asInts(w.dims, rank).data()));
  step(hipifyDnnCreateConvolutionDescriptor(&desc));
  step(hipifyDnnSetConvolutionNdDescriptor(
      desc, x.rank - 2, asInts(window.pre.data(), axes).data(),
      asInts(window.stride.data(), axes).data(), asInts(window.dilation.data(), axes).data(),
      window.mode == ConvolutionMode_t::CONVOLUTION ? HIPIFY_DNN_CONVOLUTION
                                                    : HIPIFY_DNN_CROSS_CORRELATION,
      HIPIFY_DNN_DATA_FLOAT));
  step(hipifyDnnSetConvolutionGroupCount(desc, static_cast<int>(x.dims[1] / w.dims[1])));
  const double doubleOne = 1, doubleZero = 0;
  const void *one =
      type == HIPIFY_DNN_DATA_DOUBLE ? static_cast<const void *>(&doubleOne) : &hipifyDnnOne;
  const void *zero =
      type == HIPIFY_DNN_DATA_DOUBLE ? static_cast<const void *>(&doubleZero) : &hipifyDnnZero;
  void *input = x.values.data, *weights = w.values.data, *output = y.values.data;
  if (!call.status && sought == Sought::OUTPUT)
    step(hipifyDnnConvolutionForward(handle, one, xDesc, input, &filter, weights, desc,
                                     HIPIFY_DNN_CONVOLUTION_FWD_ALGO_GEMM, nullptr, 0, zero, yDesc,
                                     output));
  if (!call.status && sought == Sought::INPUT_GRADIENT)
    step(hipifyDnnConvolutionBackwardData(handle, one, &filter, weights, yDesc, output, desc,
                                          HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_1, nullptr, 0, zero,
                                          xDesc, input));
  if (!call.status && sought == Sought::FILTER_GRADIENT)
    step(hipifyDnnConvolutionBackwardFilter(handle, one, xDesc, input, yDesc, output, desc,
                                            HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_1, nullptr, 0,
                                            zero, &filter, weights));
  step(hipifyDnnDestroyConvolutionDescriptor(desc));
  return hipifyDnnEnd(&call);
}

// An operand as MIOpen takes it: `whole` is packed, and `inside` is the part that is not padding.
struct Staged {
  hipifyArray given, whole, inside;

  Staged(Execution &e, const hipifyArray &array, int type, const Extents &pre = {},
         const Extents &post = {})
      : given(array), whole(array), inside(array) {
    Extents dims = shapeOf(array);
    for (size_t i = 0; i < pre.size(); ++i) dims[i + 2] += pre[i] + post[i];
    const Extents strides = stridesLike(dims, {});
    if (pre.empty() && array.values.type == type &&
        std::equal(strides.begin(), strides.end(), array.strides))
      return;
    whole = pre.empty() ? e.scratch(dims, type) : e.zeros(dims, type);
    const int64_t corner =
        std::inner_product(pre.begin(), pre.end(), strides.begin() + 2, int64_t{0});
    inside = arrayOf(hipifySkipValues(whole.values, corner), shapeOf(array), strides);
  }

  bool isCopy() const { return inside.values.data != given.values.data; }
};

inline void convolve(Execution &e, Sought sought, const hipifyArray &x, const hipifyArray &w,
                     const hipifyArray &y, ConvolutionWindow window) {
  // MIOpen rounds the result to the operands' type, so mixed types are convolved in the wider one.
  const int given = x.values.type;
  const bool isNarrow = given == HIPIFY_HALF || given == HIPIFY_BFLOAT16;
  const int type =
      isNarrow && w.values.type == given && y.values.type == given ? given : e.job.real;
  Extents pre, post;
  if (window.pre != window.post) {
    pre = std::exchange(window.pre, Extents(window.pre.size()));
    post = window.post;
  }
  const Staged input(e, x, type, pre, post), filter(e, w, type), output(e, y, type);
  const Staged &result = sought == Sought::OUTPUT           ? output
                         : sought == Sought::INPUT_GRADIENT ? input
                                                            : filter;
  for (const Staged *operand : {&input, &filter, &output})
    if (operand != &result && operand->isCopy())
      hipifyCopy(&e.job, operand->inside, operand->given);
  if (!e.job.error)
    e.status = convolvePacked(e.handle, sought, input.whole, filter.whole, output.whole, window);
  if (result.isCopy()) hipifyCopy(&e.job, result.given, result.inside);
}

// The sought tensor is passed as null.
inline Node convolution(Sought sought, TensorPointer x, TensorPointer w, TensorPointer y,
                        const ConvolutionWindow &window) {
  const std::vector<TensorPointer> inputs = {x, w, y};
  const TensorPointer result = (sought == Sought::OUTPUT           ? y
                                : sought == Sought::INPUT_GRADIENT ? x
                                                                   : w) = newOutput();
  const auto infer = [=]() -> error_t {
    if (x->dim_.empty() || w->dim_.empty())
      return {error_code_t::ATTRIBUTE_NOT_SET, "the shape of a convolution's gradient must be set"};
    const Extents dims = convolvedShape(x->dim_, w->dim_, window);
    fillIn(result, dims, channelsLast(dims.size()));
    return require(!dims.empty() && hasShape(y, dims),
                   "the shapes, padding, strides or dilation of a convolution do not fit");
  };
  const auto refusal = [=]() -> const char * {
    return x->dim_.size() > 5 ? "MIOpen convolves at most three dimensions" : nullptr;
  };
  return {inputs,
          {result},
          infer,
          [=](Execution &e) { convolve(e, sought, e(x), e(w), e(y), window); },
          refusal};
}

}  // namespace cudnn_frontend::graph::nodes

#endif
