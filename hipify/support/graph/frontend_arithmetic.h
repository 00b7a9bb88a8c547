// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Pointwise, reduction and matmul nodes.
#ifndef HIPIFY_SUPPORT_FRONTEND_ARITHMETIC_H
#define HIPIFY_SUPPORT_FRONTEND_ARITHMETIC_H

#include "frontend_node.h"
#include "own_products.h"

namespace cudnn_frontend::graph::nodes {

inline hipifyOperation operationOf(const Pointwise_attributes &o) {
  using Mode = PointwiseMode_t;
  const double low = o.relu_lower_clip_, high = o.relu_upper_clip_,
               slope = o.relu_lower_clip_slope_;
  switch (o.mode_) {
    case Mode::ADD: return {HIPIFY_ADD, {}};
    case Mode::MUL: return {HIPIFY_MULTIPLY, {}};
    case Mode::SQRT: return {HIPIFY_ROOT, {}};
    case Mode::MAX: return {HIPIFY_MAXIMUM, {}};
    case Mode::MIN: return {HIPIFY_MINIMUM, {}};
    case Mode::RELU_FWD: return {HIPIFY_RELU, {low, high, slope}};
    case Mode::TANH_FWD: return {HIPIFY_TANH, {}};
    case Mode::SIGMOID_FWD: return {HIPIFY_SIGMOID, {}};
    case Mode::ELU_FWD: return {HIPIFY_ELU, {o.elu_alpha_}};
    case Mode::GELU_FWD: return {HIPIFY_GELU, {}};
    case Mode::SOFTPLUS_FWD: return {HIPIFY_SOFTPLUS, {o.softplus_beta_}};
    case Mode::SWISH_FWD: return {HIPIFY_SWISH, {o.swish_beta_}};
    case Mode::RELU_BWD: return {HIPIFY_RELU_GRADIENT, {low, high, slope}};
    case Mode::TANH_BWD: return {HIPIFY_TANH_GRADIENT, {}};
    case Mode::SIGMOID_BWD: return {HIPIFY_SIGMOID_GRADIENT, {}};
    case Mode::ELU_BWD: return {HIPIFY_ELU_GRADIENT, {o.elu_alpha_}};
    case Mode::GELU_BWD: return {HIPIFY_GELU_GRADIENT, {}};
    case Mode::SOFTPLUS_BWD: return {HIPIFY_SOFTPLUS_GRADIENT, {o.softplus_beta_}};
    case Mode::SWISH_BWD: return {HIPIFY_SWISH_GRADIENT, {o.swish_beta_}};
    case Mode::ERF: return {HIPIFY_ERF, {}};
    case Mode::GELU_APPROX_TANH_BWD: return {HIPIFY_TANH_GELU_GRADIENT, {}};
    case Mode::GELU_APPROX_TANH_FWD: return {HIPIFY_TANH_GELU, {}};
    case Mode::GEN_INDEX: return {HIPIFY_POSITION, {}};
    case Mode::BINARY_SELECT: return {HIPIFY_SELECT, {}};
    case Mode::EXP: return {HIPIFY_EXP, {}};
    case Mode::LOG: return {HIPIFY_LOG, {}};
    case Mode::NEG: return {HIPIFY_NEGATE, {}};
    case Mode::MOD: return {HIPIFY_REMAINDER, {}};
    case Mode::POW: return {HIPIFY_POWER, {}};
    case Mode::ABS: return {HIPIFY_MAGNITUDE, {}};
    case Mode::CEIL: return {HIPIFY_CEILING, {}};
    case Mode::COS: return {HIPIFY_COS, {}};
    case Mode::FLOOR: return {HIPIFY_FLOOR, {}};
    case Mode::RSQRT: return {HIPIFY_RECIPROCAL_ROOT, {}};
    case Mode::SIN: return {HIPIFY_SIN, {}};
    case Mode::LOGICAL_NOT: return {HIPIFY_NOT, {}};
    case Mode::TAN: return {HIPIFY_TAN, {}};
    case Mode::SUB: return {HIPIFY_SUBTRACT, {}};
    case Mode::ADD_SQUARE: return {HIPIFY_ADD_SQUARE, {}};
    case Mode::DIV: return {HIPIFY_DIVIDE, {}};
    case Mode::CMP_EQ: return {HIPIFY_EQUAL, {}};
    case Mode::CMP_NEQ: return {HIPIFY_UNEQUAL, {}};
    case Mode::CMP_GT: return {HIPIFY_GREATER, {}};
    case Mode::CMP_GE: return {HIPIFY_AT_LEAST, {}};
    case Mode::CMP_LT: return {HIPIFY_LESS, {}};
    case Mode::CMP_LE: return {HIPIFY_AT_MOST, {}};
    case Mode::LOGICAL_AND: return {HIPIFY_AND, {}};
    case Mode::LOGICAL_OR: return {HIPIFY_OR, {}};
    case Mode::RECIPROCAL: return {HIPIFY_RECIPROCAL, {}};
    default: return {HIPIFY_COPY, {}};
  }
}

inline Node pointwise(TensorPointer a, TensorPointer b, TensorPointer c,
                      const Pointwise_attributes &options) {
  const TensorPointer result = newOutput();
  const bool givesPositions = options.mode_ == PointwiseMode_t::GEN_INDEX;
  const auto infer = [=]() -> error_t {
    if (options.mode_ == PointwiseMode_t::NOT_SET)
      return {error_code_t::ATTRIBUTE_NOT_SET, "a pointwise node has no mode"};
    Extents dims = result->dim_;
    for (const TensorPointer &input : {a, b, c})
      if (input && result->dim_.empty()) dims = broadcast(dims, input->dim_);
    for (const TensorPointer &input : {a, b, c})
      if (input && input->dim_ == dims) fillInLike(result, input);
    fillIn(result, dims, a->stride_);
    if (givesPositions && static_cast<size_t>(options.axis_.value_or(-1)) >= dims.size())
      return {error_code_t::ATTRIBUTE_NOT_SET, "GEN_INDEX has no valid axis"};
    return require(broadcastsTo(a, dims) && broadcastsTo(b, dims) && broadcastsTo(c, dims),
                   "the operands of a pointwise node do not broadcast");
  };
  const auto run = [=](Execution &e) {
    Extents alongAxis(result->dim_.size());
    if (givesPositions) alongAxis[static_cast<size_t>(*options.axis_)] = 1;
    hipifyMap(&e.job, operationOf(options), e(result),
              givesPositions ? arrayOf({}, result->dim_, alongAxis) : e(a), e(b), e(c));
  };
  return {{a, b, c}, {result}, infer, run};
}

inline Node reduction(TensorPointer input, ReductionMode_t mode) {
  const TensorPointer result = newOutput();
  const auto infer = [=]() -> error_t {
    if (mode == ReductionMode_t::NOT_SET)
      return {error_code_t::ATTRIBUTE_NOT_SET, "a reduction has no mode"};
    fillIn(result, input->dim_, channelsLast(input->dim_.size()));
    return require(broadcastsTo(result, input->dim_),
                   "a reduction's result does not fit its input");
  };
  const auto run = [=](Execution &e) {
    // In the order of ReductionMode_t.
    constexpr hipifyReduction kinds[] = {HIPIFY_SUM,
                                         HIPIFY_PRODUCT,
                                         HIPIFY_SMALLEST,
                                         HIPIFY_LARGEST,
                                         HIPIFY_LARGEST_MAGNITUDE,
                                         HIPIFY_MEAN,
                                         HIPIFY_NORM_1,
                                         HIPIFY_NORM_2,
                                         HIPIFY_PRODUCT_WITHOUT_ZEROS};
    hipifyReduce(&e.job, kinds[static_cast<int>(mode) - 1], e(result), e(input));
  };
  return {{input}, {result}, infer, run};
}

// The last three axes of an array, at one index of the axes before them in `full`.
inline hipifyMatrix batchAt(const hipifyArray &array, const hipifyArray &full, hipifyIndex index) {
  hipifyIndex offset = 0;
  for (int axis = 3; axis < full.rank; index /= hipifyLengthFromEnd(&full, axis++))
    offset += index % hipifyLengthFromEnd(&full, axis) * hipifyStrideFromEnd(&array, axis);
  return {hipifySkipValues(array.values, offset), hipifyLengthFromEnd(&array, 1),
          hipifyLengthFromEnd(&array, 0),         hipifyStrideFromEnd(&array, 1),
          hipifyStrideFromEnd(&array, 0),         hipifyStrideFromEnd(&array, 2)};
}

inline Node matmul(TensorPointer a, TensorPointer b) {
  const TensorPointer result = newOutput();
  const auto infer = [=] {
    const size_t rank = a->dim_.size();
    if (rank < 2 || b->dim_.size() != rank)
      return require(false, "the factors of a matmul differ in rank");
    Extents left = broadcast(a->dim_, b->dim_), right = left, dims = left;
    dims[rank - 2] = left[rank - 2] = a->dim_[rank - 2];
    dims[rank - 1] = right[rank - 1] = b->dim_[rank - 1];
    right[rank - 2] = left[rank - 1] = a->dim_[rank - 1];
    fillIn(result, dims, {});
    return require(broadcastsTo(a, left) && broadcastsTo(b, right) &&
                       b->dim_[rank - 2] == left[rank - 1] && hasShape(result, dims),
                   "the shapes of a matmul do not fit");
  };
  const auto run = [=](Execution &e) {
    const hipifyArray c = e(result);
    const hipifyIndex batches = hipifyLengthFromEnd(&c, 2);
    const hipifyIndex outer =
        result->get_volume() / batches / hipifyLengthFromEnd(&c, 1) / hipifyLengthFromEnd(&c, 0);
    for (hipifyIndex i = 0; i < outer; ++i)
      hipifyMultiply(&e.job, static_cast<int>(batches), 1, batchAt(e(a), c, i), batchAt(e(b), c, i),
                     0, batchAt(c, c, i));
  };
  return {{a, b}, {result}, infer, run};
}

}  // namespace cudnn_frontend::graph::nodes

#endif
