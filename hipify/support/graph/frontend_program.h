// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The nodes of a graph in the order in which they were added, which is one in which they can run.
#ifndef HIPIFY_SUPPORT_FRONTEND_PROGRAM_H
#define HIPIFY_SUPPORT_FRONTEND_PROGRAM_H

#include <unordered_set>

#include "dnn_common.h"
#include "frontend_node.h"

namespace cudnn_frontend::graph::nodes {

using Pointers = std::unordered_map<Tensor_attributes::uid_t, void *>;

class Program {
 public:
  std::vector<Node> nodes;

  std::vector<TensorPointer> tensors() const {
    std::vector<TensorPointer> all;
    std::unordered_set<TensorPointer> seen = {nullptr};
    for (const Node &node : nodes)
      for (const TensorPointer &tensor : operandsOf(node))
        if (seen.insert(tensor).second) all.push_back(tensor);
    return all;
  }

  void describe(Description &description) const {
    std::unordered_map<TensorPointer, size_t> numbers = {{nullptr, 0}};
    for (const TensorPointer &tensor : tensors()) {
      numbers.emplace(tensor, numbers.size());
      description.add(tensor);
    }
    for (const Node &node : nodes) {
      description.add(node.settings);
      for (const TensorPointer &input : node.inputs) description.add(numbers.at(input));
      for (const TensorPointer &output : node.outputs) description.add(numbers.at(output));
    }
  }

  error_t infer(DataType_t ioType, DataType_t intermediateType) {
    for (const Node &node : nodes) {
      for (const TensorPointer &tensor : operandsOf(node))
        if (std::any_of(tensor->dim_.begin(), tensor->dim_.end(), [](int64_t n) { return n < 1; }))
          return {error_code_t::INVALID_VALUE,
                  "a dimension of " + nameOf(tensor) + " is not positive"};
      if (const error_t error = node.infer(); error.is_bad()) return error;
      for (const TensorPointer &tensor : operandsOf(node)) {
        if (tensor->data_type_ == DataType_t::NOT_SET)
          tensor->data_type_ = tensor->is_virtual_ ? intermediateType : ioType;
        if (tensor->data_type_ == DataType_t::NOT_SET || tensor->dim_.empty() ||
            tensor->dim_.size() != tensor->stride_.size())
          return {error_code_t::ATTRIBUTE_NOT_SET,
                  nameOf(tensor) + " lacks its type, dimensions or strides"};
      }
    }
    return assignUids();
  }

  error_t checkSupport() const {
    for (const TensorPointer &tensor : tensors()) {
      if (valueTypeOf(*tensor) < 0)
        return refuse(nameOf(tensor) + " has a packed, complex or 8-bit floating-point type");
      if (tensor->dim_.size() > HIPIFY_MOST_AXES)
        return refuse(nameOf(tensor) + " has more than 8 dimensions");
    }
    for (const Node &node : nodes)
      if (const char *reason = node.refusal()) return refuse(reason);
    return {};
  }

  error_t run(miopenHandle_t handle, const Pointers &pointers) const {
    Execution e = {handle, hipifyBeginJob(nullptr, HIPIFY_FLOAT)};
    if (!handle || miopenGetStream(handle, &e.job.stream))
      return {error_code_t::HANDLE_ERROR, "the handle is not valid"};
    error_t error = bind(e, pointers);
    for (auto node = nodes.begin(); error.is_good() && !e.status && node != nodes.end(); ++node) {
      const hipifyJobMemory *mark = e.job.memory;
      e.job.real = realFor(*node);
      node->run(e);
      hipifyReleaseScratch(&e.job, mark);
    }
    if (hipifyEndJob(&e.job))
      error = {error_code_t::GRAPH_EXECUTION_FAILED, hipGetErrorString(e.job.error)};
    if (e.status) error = {error_code_t::GRAPH_EXECUTION_FAILED, hipifyDnnGetErrorString(e.status)};
    return error;
  }

 private:
  static std::vector<TensorPointer> operandsOf(const Node &node) {
    std::vector<TensorPointer> all = node.inputs;
    all.insert(all.end(), node.outputs.begin(), node.outputs.end());
    all.erase(std::remove(all.begin(), all.end(), nullptr), all.end());
    return all;
  }

  static std::string nameOf(const TensorPointer &tensor) {
    return tensor->name_.empty() ? "a tensor" : "the tensor " + tensor->name_;
  }

  static error_t refuse(const std::string &reason) {
    return {error_code_t::GRAPH_NOT_SUPPORTED, reason};
  }

  static int realFor(const Node &node) {
    for (const TensorPointer &tensor : operandsOf(node))
      if (tensor->data_type_ == DataType_t::DOUBLE
              ? !tensor->is_pass_by_value_
              : node.computesWithIntegers && hipifyRealFor(valueTypeOf(*tensor)) == HIPIFY_DOUBLE)
        return HIPIFY_DOUBLE;
    return HIPIFY_FLOAT;
  }

  error_t assignUids() {
    std::unordered_set<Tensor_attributes::uid_t> taken;
    for (const TensorPointer &tensor : tensors())
      if (tensor->uid_ && !taken.insert(*tensor->uid_).second)
        return {error_code_t::INVALID_VALUE,
                "two tensors have the uid " + std::to_string(*tensor->uid_)};
    Tensor_attributes::uid_t next = 1;
    for (const TensorPointer &tensor : tensors())
      for (; !tensor->uid_; ++next)
        if (!taken.count(next)) tensor->uid_ = next;
    return {};
  }

  error_t bind(Execution &e, const Pointers &pointers) const {
    for (const TensorPointer &tensor : tensors()) {
      const auto given = pointers.find(tensor->get_uid());
      const void *address = given == pointers.end() ? nullptr : given->second;
      const int type = valueTypeOf(*tensor);
      if (tensor->is_virtual_) e.arrays[tensor] = e.scratch(tensor->dim_, type, tensor->stride_);
      else if (address && tensor->is_pass_by_value_)
        e.arrays[tensor] = hipifyConstant(hipifyHostNumber(address, type));
      else if (address)
        e.arrays[tensor] = arrayOf(hipifyValuesAt(address, type), tensor->dim_, tensor->stride_);
      else if (tensor->value_) e.arrays[tensor] = hipifyConstant(*tensor->value_);
      else return {error_code_t::INVALID_VARIANT_PACK, "there is no pointer for " + nameOf(tensor)};
    }
    return {};
  }
};

}  // namespace cudnn_frontend::graph::nodes

#endif
