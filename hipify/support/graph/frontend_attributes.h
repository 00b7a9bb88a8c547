// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The options of each kind of node.
#ifndef HIPIFY_SUPPORT_FRONTEND_ATTRIBUTES_H
#define HIPIFY_SUPPORT_FRONTEND_ATTRIBUTES_H

#include <limits>

#include "frontend_tensor.h"

namespace cudnn_frontend::graph {

template <class Self> struct Attributes {
  HIPIFY_FRONTEND_PROPERTY(std::string, name)
  HIPIFY_FRONTEND_PROPERTY(DataType_t, compute_data_type)
};

struct ConvolutionWindow {
  Extents pre, post, stride, dilation;
  ConvolutionMode_t mode;
};

template <class Self> struct ConvolutionAttributes : Attributes<Self> {
  HIPIFY_FRONTEND_PROPERTY(Extents, pre_padding)
  HIPIFY_FRONTEND_PROPERTY(Extents, post_padding)
  HIPIFY_FRONTEND_PROPERTY(Extents, stride)
  HIPIFY_FRONTEND_PROPERTY(Extents, dilation)
  HIPIFY_FRONTEND_PROPERTY(ConvolutionMode_t, convolution_mode,
                           ConvolutionMode_t::CROSS_CORRELATION)

  Self &set_padding(const Extents &both) { return set_pre_padding(both).set_post_padding(both); }
  ConvolutionWindow window() const {
    return {pre_padding_, post_padding_, stride_, dilation_, convolution_mode_};
  }
};

struct Conv_fprop_attributes : ConvolutionAttributes<Conv_fprop_attributes> {};
struct Conv_dgrad_attributes : ConvolutionAttributes<Conv_dgrad_attributes> {};
struct Conv_wgrad_attributes : ConvolutionAttributes<Conv_wgrad_attributes> {};

struct Matmul_attributes : Attributes<Matmul_attributes> {};

struct Pointwise_attributes : Attributes<Pointwise_attributes> {
  using Self = Pointwise_attributes;
  HIPIFY_FRONTEND_PROPERTY(PointwiseMode_t, mode)
  HIPIFY_FRONTEND_PROPERTY(std::optional<int64_t>, axis)
  HIPIFY_FRONTEND_PROPERTY(float, relu_lower_clip)
  HIPIFY_FRONTEND_PROPERTY(float, relu_upper_clip, std::numeric_limits<float>::infinity())
  HIPIFY_FRONTEND_PROPERTY(float, relu_lower_clip_slope)
  HIPIFY_FRONTEND_PROPERTY(float, swish_beta, 1)
  HIPIFY_FRONTEND_PROPERTY(float, elu_alpha, 1)
  HIPIFY_FRONTEND_PROPERTY(float, softplus_beta, 1)
};

struct Reduction_attributes : Attributes<Reduction_attributes> {
  using Self = Reduction_attributes;
  HIPIFY_FRONTEND_PROPERTY(ReductionMode_t, mode)
  HIPIFY_FRONTEND_PROPERTY(bool, is_deterministic)
};

struct NormOptions {
  TensorPointer epsilon, bias, mean, inverseDeviation, runningMean, runningVariance, momentum;
  bool hasBiasGradient = true;
};

template <class Self> struct NormAttributes : Attributes<Self> {
  HIPIFY_FRONTEND_PROPERTY(NormFwdPhase_t, forward_phase)
  NormOptions options;

  Self &set_epsilon(TensorPointer epsilon) { return options.epsilon = epsilon, self(); }
  Self &set_epsilon(float epsilon) {
    return set_epsilon(std::make_shared<Tensor_attributes>(epsilon));
  }
  Self &set_saved_mean_and_inv_variance(TensorPointer mean, TensorPointer inverseDeviation) {
    options.mean = mean;
    options.inverseDeviation = inverseDeviation;
    return self();
  }

 private:
  Self &self() { return static_cast<Self &>(*this); }
};

struct Batchnorm_attributes : NormAttributes<Batchnorm_attributes> {
  Batchnorm_attributes &set_previous_running_stats(TensorPointer mean, TensorPointer variance,
                                                   TensorPointer momentum) {
    options.runningMean = mean;
    options.runningVariance = variance;
    options.momentum = momentum;
    return *this;
  }
};

struct Rmsnorm_attributes : NormAttributes<Rmsnorm_attributes> {
  Rmsnorm_attributes &set_bias(TensorPointer bias) { return options.bias = bias, *this; }
};

struct Rmsnorm_backward_attributes : NormAttributes<Rmsnorm_backward_attributes> {
  Rmsnorm_backward_attributes &has_dbias(bool has) { return options.hasBiasGradient = has, *this; }
};

struct Batchnorm_backward_attributes : NormAttributes<Batchnorm_backward_attributes> {};
struct Batchnorm_inference_attributes : NormAttributes<Batchnorm_inference_attributes> {};
struct Layernorm_attributes : NormAttributes<Layernorm_attributes> {};
struct Layernorm_backward_attributes : NormAttributes<Layernorm_backward_attributes> {};
struct Instancenorm_attributes : NormAttributes<Instancenorm_attributes> {};
struct Instancenorm_backward_attributes : NormAttributes<Instancenorm_backward_attributes> {};

struct AttentionOptions {
  TensorPointer scale, bias, biasGradient, queryLengths, keyLengths;
  TensorPointer seed, offset, dropoutMask, dropoutScale;
  float dropout = 0;
  bool masksPadding = false, addsAlibi = false;
  DiagonalAlignment_t alignment = DiagonalAlignment_t::TOP_LEFT;
  std::optional<int> leftBound, rightBound;
};

template <class Self> struct AttentionAttributes : Attributes<Self> {
  AttentionOptions options;

  Self &set_attn_scale(TensorPointer scale) { return options.scale = scale, self(); }
  Self &set_attn_scale(float scale) {
    return set_attn_scale(std::make_shared<Tensor_attributes>(scale));
  }
  Self &set_bias(TensorPointer bias) { return options.bias = bias, self(); }
  Self &set_alibi_mask(bool isOn) { return options.addsAlibi = isOn, self(); }
  Self &set_padding_mask(bool isOn) { return options.masksPadding = isOn, self(); }
  Self &set_seq_len_q(TensorPointer lengths) { return options.queryLengths = lengths, self(); }
  Self &set_seq_len_kv(TensorPointer lengths) { return options.keyLengths = lengths, self(); }
  Self &set_diagonal_alignment(DiagonalAlignment_t corner) {
    return options.alignment = corner, self();
  }
  Self &set_diagonal_band_left_bound(int bound) { return options.leftBound = bound, self(); }
  Self &set_diagonal_band_right_bound(int bound) { return options.rightBound = bound, self(); }
  Self &set_sliding_window_length(int length) { return set_diagonal_band_left_bound(length); }
  Self &set_causal_mask(bool isOn) { return maskAbove(isOn, DiagonalAlignment_t::TOP_LEFT); }
  Self &set_causal_mask_bottom_right(bool isOn) {
    return maskAbove(isOn, DiagonalAlignment_t::BOTTOM_RIGHT);
  }
  Self &set_dropout(float probability, TensorPointer seed, TensorPointer offset) {
    options.dropout = probability;
    options.seed = seed;
    options.offset = offset;
    return self();
  }
  Self &set_dropout(TensorPointer mask, TensorPointer scale,
                    TensorPointer /* inverse */ = nullptr) {
    options.dropoutMask = mask;
    options.dropoutScale = scale;
    return self();
  }

 private:
  Self &self() { return static_cast<Self &>(*this); }
  Self &maskAbove(bool isOn, DiagonalAlignment_t corner) {
    return isOn ? set_diagonal_alignment(corner).set_diagonal_band_right_bound(0) : self();
  }
};

struct SDPA_attributes : AttentionAttributes<SDPA_attributes> {
  using Self = SDPA_attributes;
  HIPIFY_FRONTEND_PROPERTY(bool, generate_stats)
  HIPIFY_FRONTEND_PROPERTY(AttentionImplementation_t, implementation)

  Self &set_is_inference(bool isInference) { return set_generate_stats(!isInference); }
};

struct SDPA_backward_attributes : AttentionAttributes<SDPA_backward_attributes> {
  using Self = SDPA_backward_attributes;
  HIPIFY_FRONTEND_PROPERTY(bool, deterministic_algorithm)

  Self &set_dbias(TensorPointer gradient) { return options.biasGradient = gradient, *this; }
};

}  // namespace cudnn_frontend::graph

#endif
