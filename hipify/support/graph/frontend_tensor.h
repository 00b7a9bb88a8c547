// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The description of a tensor in a graph.
#ifndef HIPIFY_SUPPORT_FRONTEND_TENSOR_H
#define HIPIFY_SUPPORT_FRONTEND_TENSOR_H

#include <hip/hip_fp16.h>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <vector>

#include "frontend_types.h"

namespace cudnn_frontend::graph {

// Declares `set_name`, which chains, and `get_name` for the member `name_`. Needs a type `Self`.
#define HIPIFY_FRONTEND_PROPERTY(Type, name, ...)                                                 \
  Type name##_{__VA_ARGS__};                                                                      \
  Self &set_##name(Type value) { return name##_ = std::move(value), static_cast<Self &>(*this); } \
  Type get_##name() const { return name##_; }

using Extents = std::vector<int64_t>;

enum class ScalarType { RUNTIME_PARAM, COMPILE_TIME_CONST };

class Tensor_attributes {
  using Self = Tensor_attributes;

  Tensor_attributes(double value, DataType_t type)
      : data_type_(type), dim_{1}, stride_{1}, is_pass_by_value_(true), value_(value) {}

 public:
  using uid_t = int64_t;

  Tensor_attributes() = default;
  Tensor_attributes(float value, ScalarType = {}) : Self(value, DataType_t::FLOAT) {}
  Tensor_attributes(double value, ScalarType = {}) : Self(value, DataType_t::DOUBLE) {}
  Tensor_attributes(__half value, ScalarType = {}) : Self(__half2float(value), DataType_t::HALF) {}
  Tensor_attributes(int32_t value, ScalarType = {}) : Self(value, DataType_t::INT32) {}
  Tensor_attributes(int64_t value, ScalarType = {})
      : Self(static_cast<double>(value), DataType_t::INT64) {}

  HIPIFY_FRONTEND_PROPERTY(std::string, name)
  HIPIFY_FRONTEND_PROPERTY(DataType_t, data_type)
  HIPIFY_FRONTEND_PROPERTY(Extents, dim)
  HIPIFY_FRONTEND_PROPERTY(Extents, stride)
  HIPIFY_FRONTEND_PROPERTY(bool, is_virtual)
  HIPIFY_FRONTEND_PROPERTY(bool, is_pass_by_value)
  HIPIFY_FRONTEND_PROPERTY(int64_t, alignment, 16)
  std::optional<double> value_;
  std::optional<uid_t> uid_;

  Self &set_output(bool isOutput) { return set_is_virtual(!isOutput); }
  Self &set_uid(uid_t uid) { return uid_ = uid, *this; }
  bool has_uid() const { return uid_.has_value(); }
  uid_t get_uid() const { return uid_.value_or(0); }
  int64_t get_volume() const {
    return std::accumulate(dim_.begin(), dim_.end(), int64_t{1}, std::multiplies<>());
  }
};

using TensorPointer = std::shared_ptr<Tensor_attributes>;

}  // namespace cudnn_frontend::graph

#endif
