// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cudnn-frontend's enums and its error type.
#ifndef HIPIFY_SUPPORT_FRONTEND_TYPES_H
#define HIPIFY_SUPPORT_FRONTEND_TYPES_H

#include <ostream>
#include <string>
#include <utility>

namespace cudnn_frontend {

// clang-format off
enum class DataType_t {
  NOT_SET, FLOAT, DOUBLE, HALF, INT8, INT32, INT8x4, UINT8, UINT8x4, INT8x32, BFLOAT16, INT64,
  BOOLEAN, BYTE_BOOLEAN, FP8_E4M3, FP8_E5M2, FAST_FLOAT_FOR_FP8, FP8_E8M0, FP8_E5M3, FP4_E2M1, INT4,
  COMPLEX_FP32, COMPLEX_FP64, UINT32
};
enum class PointwiseMode_t {
  NOT_SET, ADD, MUL, SQRT, MAX, MIN, RELU_FWD, TANH_FWD, SIGMOID_FWD, ELU_FWD, GELU_FWD,
  SOFTPLUS_FWD, SWISH_FWD, RELU_BWD, TANH_BWD, SIGMOID_BWD, ELU_BWD, GELU_BWD, SOFTPLUS_BWD,
  SWISH_BWD, ERF, IDENTITY, GELU_APPROX_TANH_BWD, GELU_APPROX_TANH_FWD, GEN_INDEX, BINARY_SELECT,
  EXP, LOG, NEG, MOD, POW, ABS, CEIL, COS, FLOOR, RSQRT, SIN, LOGICAL_NOT, TAN, SUB, ADD_SQUARE,
  DIV, CMP_EQ, CMP_NEQ, CMP_GT, CMP_GE, CMP_LT, CMP_LE, LOGICAL_AND, LOGICAL_OR, RECIPROCAL
};
enum class ReductionMode_t {
  NOT_SET, ADD, MUL, MIN, MAX, AMAX, AVG, NORM1, NORM2, MUL_NO_ZEROS
};
enum class ConvolutionMode_t { NOT_SET, CONVOLUTION, CROSS_CORRELATION };
enum class NormFwdPhase_t { NOT_SET, INFERENCE, TRAINING };
enum class DiagonalAlignment_t { TOP_LEFT, BOTTOM_RIGHT };
enum class AttentionImplementation_t { AUTO, COMPOSITE, UNIFIED };
enum class HeurMode_t { A, B, FALLBACK, OPENSOURCE };
enum class BuildPlanPolicy_t { HEURISTICS_CHOICE, ALL };
enum class BehaviorNote_t {
  NOT_SET, RUNTIME_COMPILATION, REQUIRES_FILTER_INT8x32_REORDER, REQUIRES_BIAS_INT8x32_REORDER,
  SUPPORTS_CUDA_GRAPH_NATIVE_API, CUBLASLT_DEPENDENCY
};
enum class NumericalNote_t {
  NOT_SET, TENSOR_CORE, DOWN_CONVERT_INPUTS, REDUCED_PRECISION_REDUCTION, FFT, NONDETERMINISTIC,
  WINOGRAD, WINOGRAD_TILE_4x4, WINOGRAD_TILE_6x6, WINOGRAD_TILE_13x13, STRICT_NAN_PROP
};
enum class error_code_t {
  OK, ATTRIBUTE_NOT_SET, SHAPE_DEDUCTION_FAILED, INVALID_TENSOR_NAME, INVALID_VARIANT_PACK,
  GRAPH_NOT_SUPPORTED, GRAPH_EXECUTION_PLAN_CREATION_FAILED, GRAPH_EXECUTION_FAILED,
  HEURISTIC_QUERY_FAILED, UNSUPPORTED_GRAPH_FORMAT, CUDA_API_FAILED, CUDNN_BACKEND_API_FAILED,
  INVALID_CUDA_DEVICE, HANDLE_ERROR, INVALID_VALUE, NVRTC_COMPILATION_FAILED
};
// clang-format on

struct error_object {
  error_code_t code = error_code_t::OK;
  std::string err_msg;

  error_object() = default;
  error_object(error_code_t cause, std::string message)
      : code(cause), err_msg(std::move(message)) {}

  error_code_t get_code() const { return code; }
  std::string get_message() const { return err_msg; }
  bool is_good() const { return code == error_code_t::OK; }
  bool is_bad() const { return !is_good(); }
  bool operator==(error_code_t other) const { return code == other; }
  bool operator!=(error_code_t other) const { return code != other; }
};
using error_t = error_object;

inline std::ostream &operator<<(std::ostream &out, error_code_t code) {
  return out << static_cast<int>(code);
}

inline std::ostream &operator<<(std::ostream &out, const error_t &error) {
  return out << error.code << ' ' << error.err_msg;
}

// Nothing here is compiled for a graph, so there is nothing to cache.
class KernelCache {};

}  // namespace cudnn_frontend

#endif
