// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What all nodes share: the inference of shapes, and the arrays of one execution.
#ifndef HIPIFY_SUPPORT_FRONTEND_NODE_H
#define HIPIFY_SUPPORT_FRONTEND_NODE_H

#include <algorithm>
#include <unordered_map>

#include "dnn.h"
#include "frontend_key.h"
#include "own_arrays.h"

namespace cudnn_frontend::graph::nodes {

// The kernels' name for the type of a tensor, or -1 if they cannot read it.
inline int valueTypeOf(const Tensor_attributes &tensor) {
  switch (tensor.data_type_) {
    case DataType_t::FLOAT: return HIPIFY_FLOAT;
    case DataType_t::DOUBLE: return HIPIFY_DOUBLE;
    case DataType_t::HALF: return HIPIFY_HALF;
    case DataType_t::BFLOAT16: return HIPIFY_BFLOAT16;
    case DataType_t::INT8: return HIPIFY_INT8;
    case DataType_t::INT32: return HIPIFY_INT32;
    case DataType_t::INT64: return HIPIFY_INT64;
    case DataType_t::UINT8:
    case DataType_t::BYTE_BOOLEAN: return HIPIFY_UINT8;
    // In the program's memory these are bits.
    case DataType_t::BOOLEAN: return tensor.is_virtual_ ? HIPIFY_UINT8 : -1;
    default: return -1;
  }
}

// The strides of a gapless layout with the axes in the order of `model`, largest stride first.
inline Extents stridesLike(const Extents &dims, const Extents &model) {
  std::vector<size_t> axes(dims.size());
  std::iota(axes.begin(), axes.end(), size_t{0});
  if (model.size() == dims.size())
    std::stable_sort(axes.begin(), axes.end(),
                     [&](size_t a, size_t b) { return model[a] > model[b]; });
  Extents strides(dims.size());
  int64_t stride = 1;
  for (auto axis = axes.rbegin(); axis != axes.rend(); stride *= dims[*axis++])
    strides[*axis] = stride;
  return strides;
}

// An order for `stridesLike`.
inline Extents channelsLast(size_t rank) {
  Extents order(rank);
  std::iota(order.rbegin(), order.rend(), 1);
  if (rank > 1) order[1] = 0;
  return order;
}

// Sets what the program has left unset.
inline void fillIn(const TensorPointer &tensor, const Extents &dims, const Extents &order) {
  if (!tensor) return;
  if (tensor->dim_.empty()) tensor->dim_ = dims;
  if (tensor->stride_.empty()) tensor->stride_ = stridesLike(tensor->dim_, order);
}

inline void fillInLike(const TensorPointer &tensor, const TensorPointer &model) {
  if (tensor && tensor->dim_.empty()) tensor->dim_ = model->dim_;
  if (tensor && tensor->stride_.empty() && tensor->dim_ == model->dim_)
    tensor->stride_ = model->stride_;
  fillIn(tensor, model->dim_, model->stride_);
}

inline Extents broadcast(Extents a, Extents b) {
  if (a.size() < b.size()) a.swap(b);
  std::transform(b.rbegin(), b.rend(), a.rbegin(), a.rbegin(),
                 [](int64_t x, int64_t y) { return std::max(x, y); });
  return a;
}

// A missing tensor fits.
inline bool broadcastsTo(const TensorPointer &small, const Extents &full) {
  return !small || (small->dim_.size() <= full.size() &&
                    std::equal(small->dim_.rbegin(), small->dim_.rend(), full.rbegin(),
                               [](int64_t x, int64_t y) { return x == 1 || x == y; }));
}

inline bool hasShape(const TensorPointer &tensor, const Extents &dims) {
  return !tensor || tensor->dim_ == dims;
}

inline error_t require(bool holds, const char *otherwise) {
  return holds ? error_t() : error_t(error_code_t::SHAPE_DEDUCTION_FAILED, otherwise);
}

inline Extents shapeOf(const hipifyArray &array) {
  return Extents(array.dims, array.dims + array.rank);
}

inline hipifyArray arrayOf(hipifyValues values, const Extents &dims, const Extents &strides) {
  hipifyArray array = hipifyConstant(0);
  array.values = values;
  array.rank = static_cast<int>(dims.size());
  std::copy(dims.begin(), dims.end(), array.dims);
  std::copy(strides.begin(), strides.end(), array.strides);
  return array;
}

struct Execution {
  miopenHandle_t handle;
  hipifyJob job;
  hipifyDnnStatus_t status = HIPIFY_DNN_STATUS_SUCCESS;
  std::unordered_map<TensorPointer, hipifyArray> arrays = {};

  hipifyArray operator()(const TensorPointer &tensor, double ifMissing = 0) const {
    return tensor ? arrays.at(tensor) : hipifyConstant(ifMissing);
  }

  hipifyArray scratch(const Extents &dims, int type, const Extents &order = {}) {
    const int64_t count =
        std::accumulate(dims.begin(), dims.end(), int64_t{1}, std::multiplies<>());
    return arrayOf(hipifyJobScratch(&job, type, count), dims, stridesLike(dims, order));
  }

  hipifyArray zeros(const Extents &dims, int type) {
    const hipifyArray result = scratch(dims, type);
    hipifyCopy(&job, result, hipifyConstant(0));
    return result;
  }

  hipifyArray compute(hipifyFunction function, const hipifyArray &a,
                      const hipifyArray &b = hipifyConstant(0)) {
    const hipifyArray result = scratch(broadcast(shapeOf(a), shapeOf(b)), job.real);
    hipifyCombine(&job, function, result, a, b);
    return result;
  }

  hipifyArray reduced(hipifyReduction reduction, const hipifyArray &input, const Extents &dims) {
    const hipifyArray result = scratch(dims, job.real);
    hipifyReduce(&job, reduction, result, input);
    return result;
  }

  void give(const TensorPointer &output, const hipifyArray &values) {
    if (output) hipifyCopy(&job, arrays.at(output), values);
  }
};

struct Node {
  std::vector<TensorPointer> inputs, outputs;  // Optional ones are null.
  std::function<error_t()> infer;              // sets the outputs' shapes, and checks all
  std::function<void(Execution &)> run;
  std::function<const char *()> refusal = [] { return nullptr; };  // why it cannot run here
  bool computesWithIntegers = true;
  Description settings = {};  // its kind, and the options that are not tensors
};

inline TensorPointer newOutput(bool isWanted = true) {
  return isWanted ? std::make_shared<Tensor_attributes>(Tensor_attributes().set_is_virtual(true))
                  : nullptr;
}

}  // namespace cudnn_frontend::graph::nodes

#endif
