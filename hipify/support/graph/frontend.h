// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What converted code includes in place of cudnn_frontend.h: the class Graph of its version 1. A
// graph runs node by node, on MIOpen, rocBLAS and kernels of our own, so it has one plan.
#ifndef HIPIFY_SUPPORT_FRONTEND_H
#define HIPIFY_SUPPORT_FRONTEND_H

#include <array>
#include <cassert>
#include <iostream>
#include <map>
#include <sstream>
#include <tuple>

#include "frontend_arithmetic.h"
#include "frontend_attention.h"
#include "frontend_convolution.h"
#include "frontend_norms.h"
#include "frontend_program.h"

#define CUDNN_FRONTEND_MAJOR_VERSION 1
#define CUDNN_FRONTEND_MINOR_VERSION 35
#define CUDNN_FRONTEND_PATCH_VERSION 0
#define CUDNN_FRONTEND_VERSION 13500

namespace cudnn_frontend::graph {

class Graph {
  using Self = Graph;

 public:
  HIPIFY_FRONTEND_PROPERTY(std::string, name)
  HIPIFY_FRONTEND_PROPERTY(DataType_t, io_data_type)
  HIPIFY_FRONTEND_PROPERTY(DataType_t, intermediate_data_type)
  HIPIFY_FRONTEND_PROPERTY(DataType_t, compute_data_type)

  TensorPointer tensor(const Tensor_attributes &attributes) {
    return std::make_shared<Tensor_attributes>(attributes);
  }
  template <class Number> TensorPointer tensor(Number value, ScalarType) {
    return tensor(Tensor_attributes(value));
  }
  TensorPointer tensor_like(const TensorPointer &model, const std::string &name = {}) {
    const TensorPointer copy = tensor(*model);
    copy->set_name(name).uid_.reset();
    return copy;
  }

  TensorPointer conv_fprop(TensorPointer x, TensorPointer w, const Conv_fprop_attributes &a) {
    return add(nodes::convolution(nodes::Sought::OUTPUT, x, w, nullptr, a.window()), __func__,
               a.window());
  }
  TensorPointer conv_dgrad(TensorPointer dy, TensorPointer w, const Conv_dgrad_attributes &a) {
    return add(nodes::convolution(nodes::Sought::INPUT_GRADIENT, nullptr, w, dy, a.window()),
               __func__, a.window());
  }
  TensorPointer conv_wgrad(TensorPointer dy, TensorPointer x, const Conv_wgrad_attributes &a) {
    return add(nodes::convolution(nodes::Sought::FILTER_GRADIENT, x, nullptr, dy, a.window()),
               __func__, a.window());
  }
  TensorPointer matmul(TensorPointer a, TensorPointer b, const Matmul_attributes &) {
    return add(nodes::matmul(a, b), __func__);
  }
  TensorPointer reduction(TensorPointer x, const Reduction_attributes &a) {
    return add(nodes::reduction(x, a.mode_), __func__, a.mode_);
  }
  TensorPointer pointwise(TensorPointer x, const Pointwise_attributes &a) {
    return pointwise(x, nullptr, nullptr, a);
  }
  TensorPointer pointwise(TensorPointer x, TensorPointer y, const Pointwise_attributes &a) {
    return pointwise(x, y, nullptr, a);
  }
  TensorPointer pointwise(TensorPointer x, TensorPointer y, TensorPointer z,
                          const Pointwise_attributes &a) {
    return add(nodes::pointwise(x, y, z, a), __func__, a);
  }

  std::array<TensorPointer, 5> batchnorm(TensorPointer x, TensorPointer scale, TensorPointer bias,
                                         const Batchnorm_attributes &a) {
    return add<5>(nodes::normalisation(nodes::Norm::BATCH, x, scale, bias, a.options, true),
                  __func__);
  }
  TensorPointer batchnorm_inference(TensorPointer x, TensorPointer mean,
                                    TensorPointer inverseDeviation, TensorPointer scale,
                                    TensorPointer bias, const Batchnorm_inference_attributes &) {
    return add(nodes::knownNormalisation(x, mean, inverseDeviation, scale, bias), __func__);
  }
  std::array<TensorPointer, 3> batchnorm_backward(TensorPointer dy, TensorPointer x,
                                                  TensorPointer scale,
                                                  const Batchnorm_backward_attributes &a) {
    return add<3>(nodes::normalisationGradient(nodes::Norm::BATCH, dy, x, scale, a.options),
                  __func__);
  }
  std::array<TensorPointer, 3> layernorm(TensorPointer x, TensorPointer scale, TensorPointer bias,
                                         const Layernorm_attributes &a) {
    return add<3>(
        nodes::normalisation(nodes::Norm::LAYER, x, scale, bias, a.options, isTraining(a)),
        __func__, isTraining(a));
  }
  std::array<TensorPointer, 3> layernorm_backward(TensorPointer dy, TensorPointer x,
                                                  TensorPointer scale,
                                                  const Layernorm_backward_attributes &a) {
    return add<3>(nodes::normalisationGradient(nodes::Norm::LAYER, dy, x, scale, a.options),
                  __func__);
  }
  std::array<TensorPointer, 3> instancenorm(TensorPointer x, TensorPointer scale,
                                            TensorPointer bias, const Instancenorm_attributes &a) {
    return add<3>(
        nodes::normalisation(nodes::Norm::INSTANCE, x, scale, bias, a.options, isTraining(a)),
        __func__, isTraining(a));
  }
  std::array<TensorPointer, 3> instancenorm_backward(TensorPointer dy, TensorPointer x,
                                                     TensorPointer scale,
                                                     const Instancenorm_backward_attributes &a) {
    return add<3>(nodes::normalisationGradient(nodes::Norm::INSTANCE, dy, x, scale, a.options),
                  __func__);
  }
  std::array<TensorPointer, 2> rmsnorm(TensorPointer x, TensorPointer scale,
                                       const Rmsnorm_attributes &a) {
    const auto outputs = add<3>(
        nodes::normalisation(nodes::Norm::RMS, x, scale, a.options.bias, a.options, isTraining(a)),
        __func__, isTraining(a));
    return {outputs[0], outputs[2]};
  }
  std::array<TensorPointer, 3> rmsnorm_backward(TensorPointer dy, TensorPointer x,
                                                TensorPointer scale, TensorPointer inverseDeviation,
                                                Rmsnorm_backward_attributes a) {
    a.options.inverseDeviation = inverseDeviation;
    return add<3>(nodes::normalisationGradient(nodes::Norm::RMS, dy, x, scale, a.options),
                  __func__);
  }

  std::array<TensorPointer, 2> sdpa(TensorPointer q, TensorPointer k, TensorPointer v,
                                    const SDPA_attributes &a) {
    return add<2>(nodes::attention(q, k, v, a.options, a.generate_stats_), __func__, a.options);
  }
  std::array<TensorPointer, 3> sdpa_backward(TensorPointer q, TensorPointer k, TensorPointer v,
                                             TensorPointer output, TensorPointer dOutput,
                                             TensorPointer statistics,
                                             const SDPA_backward_attributes &a) {
    return add<3>(nodes::attentionGradient(q, k, v, output, dOutput, statistics, a.options),
                  __func__, a.options);
  }

  error_t validate() {
    const error_t error = program.infer(io_data_type_, intermediate_data_type_);
    isValid = error.is_good();
    return error;
  }
  error_t build_operation_graph(miopenHandle_t = nullptr) { return validate(); }
  error_t create_execution_plans(const std::vector<HeurMode_t> &) { return validate(); }
  error_t check_support(miopenHandle_t = nullptr) {
    const error_t error = validate();
    return error.is_bad() ? error : program.checkSupport();
  }
  error_t build_plans(BuildPlanPolicy_t = {}, bool = false) { return check_support(); }
  error_t build_plans(miopenHandle_t, BuildPlanPolicy_t = {}, bool = false) {
    return check_support();
  }
  error_t build_plan_at_index(int64_t index) { return index ? noSuchPlan() : check_support(); }
  error_t build_plan_at_index(miopenHandle_t, int64_t index) { return build_plan_at_index(index); }
  error_t build(const std::vector<HeurMode_t> &, BuildPlanPolicy_t = {}, bool = false) {
    return check_support();
  }
  error_t build(miopenHandle_t, const std::vector<HeurMode_t> &, BuildPlanPolicy_t = {},
                bool = false) {
    return check_support();
  }
  int64_t get_execution_plan_count() const { return 1; }
  error_t get_plan_name(std::string &name) const { return name = "node by node", error_t(); }
  error_t get_plan_name_at_index(int64_t index, std::string &name) const {
    return index ? noSuchPlan() : get_plan_name(name);
  }

  // Scratch memory serves as the workspace.
  int64_t get_workspace_size() const { return 0; }
  int64_t get_autotune_workspace_size() const { return 0; }
  int64_t get_workspace_size_plan_at_index(int64_t) const { return 0; }
  error_t get_workspace_size(int64_t &bytes) const { return bytes = 0, error_t(); }
  error_t get_workspace_size_plan_at_index(int64_t, int64_t &bytes) const {
    return get_workspace_size(bytes);
  }

  // These choose between plans.
  Graph &deselect_workspace_greater_than(int64_t) { return *this; }
  Graph &deselect_shared_mem_greater_than(int64_t) { return *this; }
  Graph &deselect_engines(const std::vector<std::string> &) { return *this; }
  Graph &select_numeric_notes(const std::vector<NumericalNote_t> &) { return *this; }
  Graph &deselect_numeric_notes(const std::vector<NumericalNote_t> &) { return *this; }
  Graph &select_behavior_notes(const std::vector<BehaviorNote_t> &) { return *this; }
  Graph &deselect_behavior_notes(const std::vector<BehaviorNote_t> &) { return *this; }
  Graph &set_sm_count(int32_t) { return *this; }
  Graph &set_sm_version(int32_t) { return *this; }
  Graph &set_dynamic_shape_enabled(bool) { return *this; }
  Graph &set_kernel_cache(std::shared_ptr<KernelCache>) { return *this; }

  error_t execute(miopenHandle_t handle, const nodes::Pointers &pointers, void *) const {
    const error_t error =
        isValid ? program.checkSupport()
                : error_t(error_code_t::GRAPH_EXECUTION_FAILED, "the graph has not been built");
    return error.is_bad() ? error : program.run(handle, pointers);
  }
  error_t execute(miopenHandle_t handle, const std::unordered_map<TensorPointer, void *> &pointers,
                  void *workspace) const {
    nodes::Pointers byUid;
    for (const auto &[tensor, address] : pointers)
      if (tensor && tensor->has_uid()) byUid[tensor->get_uid()] = address;
    return execute(handle, byUid, workspace);
  }
  template <class Pointers>
  error_t execute_plan_at_index(miopenHandle_t handle, const Pointers &pointers, void *workspace,
                                int64_t index) const {
    return index ? noSuchPlan() : execute(handle, pointers, workspace);
  }
  template <class Pointers>
  error_t autotune(miopenHandle_t handle, const Pointers &pointers, void *workspace,
                   void * = nullptr) {
    return execute(handle, pointers, workspace);
  }

  error_t query_tensor_attributes_of_uid(int64_t uid, Tensor_attributes &attributes) const {
    for (const TensorPointer &tensor : program.tensors())
      if (tensor->uid_ == uid) return attributes = *tensor, error_t();
    return {error_code_t::INVALID_VALUE, "no tensor has this uid"};
  }

  // Programs cache graphs by this key. A graph here serves only its own shapes, so they count even
  // with dynamic shapes enabled.
  size_t key() const {
    nodes::Description description;
    program.describe(description.add(io_data_type_, intermediate_data_type_, compute_data_type_));
    return description.hash();
  }

 private:
  nodes::Program program;
  bool isValid = false;

  static error_t noSuchPlan() {
    return {error_code_t::GRAPH_EXECUTION_FAILED, "a graph has only plan 0"};
  }

  template <class Options> static bool isTraining(const Options &a) {
    return a.forward_phase_ == NormFwdPhase_t::TRAINING;
  }

  template <size_t count, class... Settings>
  std::array<TensorPointer, count> add(nodes::Node node, const Settings &...settings) {
    node.settings.add(settings...);
    std::array<TensorPointer, count> outputs;
    std::copy_n(node.outputs.begin(), count, outputs.begin());
    program.nodes.push_back(std::move(node));
    isValid = false;
    return outputs;
  }
  template <class... Settings> TensorPointer add(nodes::Node node, const Settings &...settings) {
    return add<1>(std::move(node), settings...)[0];
  }
};

}  // namespace cudnn_frontend::graph

#endif
