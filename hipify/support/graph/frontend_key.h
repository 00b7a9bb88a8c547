// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Describes what a graph computes, so that equal graphs get one key and others do not.
#ifndef HIPIFY_SUPPORT_FRONTEND_KEY_H
#define HIPIFY_SUPPORT_FRONTEND_KEY_H

#include <string>
#include <string_view>
#include <type_traits>

#include "frontend_attributes.h"

namespace cudnn_frontend::graph::nodes {

// Lists come with their lengths, so no two sequences of values give the same bytes.
class Description {
 public:
  template <class... Values> Description &add(const Values &...values) {
    (append(values), ...);
    return *this;
  }

  size_t hash() const { return std::hash<std::string>()(bytes); }

 private:
  std::string bytes;

  template <class Number,
            class = std::enable_if_t<std::is_arithmetic_v<Number> || std::is_enum_v<Number>>>
  void append(Number number) {
    bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
  }

  template <class Value> void append(const std::optional<Value> &value) {
    add(value.has_value(), value.value_or(Value()));
  }

  void append(std::string_view text) { add(text.size()).bytes += text; }

  void append(const Description &part) { append(part.bytes); }

  void append(const Extents &extents) {
    append(extents.size());
    for (const int64_t extent : extents) append(extent);
  }

  void append(const ConvolutionWindow &w) { add(w.pre, w.post, w.stride, w.dilation, w.mode); }

  void append(const Pointwise_attributes &a) {
    add(a.mode_, a.axis_, a.relu_lower_clip_, a.relu_upper_clip_, a.relu_lower_clip_slope_,
        a.swish_beta_, a.elu_alpha_, a.softplus_beta_);
  }

  // Options that are tensors count among a node's operands.
  void append(const AttentionOptions &o) {
    add(o.dropout, o.masksPadding, o.addsAlibi, o.alignment, o.leftBound, o.rightBound);
  }

  void append(const TensorPointer &t) {
    add(t->name_, t->data_type_, t->dim_, t->stride_, t->is_virtual_, t->is_pass_by_value_,
        t->value_, t->uid_);
  }
};

}  // namespace cudnn_frontend::graph::nodes

#endif
