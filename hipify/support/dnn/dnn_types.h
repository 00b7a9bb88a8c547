// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The cuDNN types that MIOpen lacks, merges or numbers differently. They keep cuDNN's numbers, so
// casts, stored values, case labels and tables indexed by an enum mean what they did.
#ifndef HIPIFY_SUPPORT_DNN_TYPES_H
#define HIPIFY_SUPPORT_DNN_TYPES_H

#include <stddef.h>

#include "dnn_sequence_types.h"
#include "dnn_status.h"

#define HIPIFY_DNN_DIM_MAX 8
#define HIPIFY_DNN_BN_MIN_EPSILON 0.0
#define HIPIFY_DNN_LRN_MIN_N 1
#define HIPIFY_DNN_LRN_MAX_N 16
#define HIPIFY_DNN_LRN_MIN_K 1e-5
#define HIPIFY_DNN_LRN_MIN_BETA 0.01

typedef struct hipifyDnnFilterStruct *hipifyDnnFilterDescriptor_t;
typedef struct hipifyDnnConvolutionStruct *hipifyDnnConvolutionDescriptor_t;
typedef struct hipifyDnnPoolingStruct *hipifyDnnPoolingDescriptor_t;
typedef struct hipifyDnnActivationStruct *hipifyDnnActivationDescriptor_t;
typedef struct hipifyDnnOpTensorStruct *hipifyDnnOpTensorDescriptor_t;
typedef struct hipifyDnnReduceTensorStruct *hipifyDnnReduceTensorDescriptor_t;
typedef struct hipifyDnnDropoutStruct *hipifyDnnDropoutDescriptor_t;
typedef struct hipifyDnnSpatialTransformerStruct *hipifyDnnSpatialTransformerDescriptor_t;
typedef struct hipifyDnnRuntimeTag_t hipifyDnnRuntimeTag_t;

typedef enum { HIPIFY_DNN_SAMPLER_BILINEAR = 0 } hipifyDnnSamplerType_t;

typedef enum {
  HIPIFY_DNN_DATA_FLOAT = 0,
  HIPIFY_DNN_DATA_DOUBLE = 1,
  HIPIFY_DNN_DATA_HALF = 2,
  HIPIFY_DNN_DATA_INT8 = 3,
  HIPIFY_DNN_DATA_INT32 = 4,
  HIPIFY_DNN_DATA_INT8x4 = 5,
  HIPIFY_DNN_DATA_UINT8 = 6,
  HIPIFY_DNN_DATA_UINT8x4 = 7,
  HIPIFY_DNN_DATA_INT8x32 = 8,
  HIPIFY_DNN_DATA_BFLOAT16 = 9,
  HIPIFY_DNN_DATA_INT64 = 10,
  HIPIFY_DNN_DATA_BOOLEAN = 11,
  HIPIFY_DNN_DATA_FP8_E4M3 = 12,
  HIPIFY_DNN_DATA_FP8_E5M2 = 13,
  HIPIFY_DNN_DATA_FAST_FLOAT_FOR_FP8 = 14,
  HIPIFY_DNN_DATA_FP8_E8M0 = 15,
  HIPIFY_DNN_DATA_FP4_E2M1 = 16,
  HIPIFY_DNN_DATA_INT4 = 17,
  HIPIFY_DNN_DATA_UINT4 = 18,
  HIPIFY_DNN_DATA_UINT32 = 19,
  HIPIFY_DNN_DATA_COMPLEX_FP32 = 20,
  HIPIFY_DNN_DATA_COMPLEX_FP64 = 21,
  HIPIFY_DNN_DATA_BYTE_BOOLEAN = 22,
  HIPIFY_DNN_DATA_FP8_E5M3 = 23
} hipifyDnnDataType_t;

typedef enum {
  HIPIFY_DNN_DEFAULT_MATH = 0,
  HIPIFY_DNN_TENSOR_OP_MATH = 1,
  HIPIFY_DNN_TENSOR_OP_MATH_ALLOW_CONVERSION = 2,
  HIPIFY_DNN_FMA_MATH = 3
} hipifyDnnMathType_t;

typedef enum {
  HIPIFY_DNN_NON_DETERMINISTIC = 0,
  HIPIFY_DNN_DETERMINISTIC = 1
} hipifyDnnDeterminism_t;

typedef enum {
  HIPIFY_DNN_TENSOR_NCHW = 0,
  HIPIFY_DNN_TENSOR_NHWC = 1,
  HIPIFY_DNN_TENSOR_NCHW_VECT_C = 2
} hipifyDnnTensorFormat_t;

typedef enum {
  HIPIFY_DNN_ERRQUERY_RAWCODE = 0,
  HIPIFY_DNN_ERRQUERY_NONBLOCKING = 1,
  HIPIFY_DNN_ERRQUERY_BLOCKING = 2
} hipifyDnnErrQueryMode_t;

typedef enum {
  HIPIFY_DNN_OP_TENSOR_ADD = 0,
  HIPIFY_DNN_OP_TENSOR_MUL = 1,
  HIPIFY_DNN_OP_TENSOR_MIN = 2,
  HIPIFY_DNN_OP_TENSOR_MAX = 3,
  HIPIFY_DNN_OP_TENSOR_SQRT = 4,
  HIPIFY_DNN_OP_TENSOR_NOT = 5
} hipifyDnnOpTensorOp_t;

typedef enum {
  HIPIFY_DNN_REDUCE_TENSOR_ADD = 0,
  HIPIFY_DNN_REDUCE_TENSOR_MUL = 1,
  HIPIFY_DNN_REDUCE_TENSOR_MIN = 2,
  HIPIFY_DNN_REDUCE_TENSOR_MAX = 3,
  HIPIFY_DNN_REDUCE_TENSOR_AMAX = 4,
  HIPIFY_DNN_REDUCE_TENSOR_AVG = 5,
  HIPIFY_DNN_REDUCE_TENSOR_NORM1 = 6,
  HIPIFY_DNN_REDUCE_TENSOR_NORM2 = 7,
  HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS = 8
} hipifyDnnReduceTensorOp_t;

typedef enum {
  HIPIFY_DNN_ACTIVATION_SIGMOID = 0,
  HIPIFY_DNN_ACTIVATION_RELU = 1,
  HIPIFY_DNN_ACTIVATION_TANH = 2,
  HIPIFY_DNN_ACTIVATION_CLIPPED_RELU = 3,
  HIPIFY_DNN_ACTIVATION_ELU = 4,
  HIPIFY_DNN_ACTIVATION_IDENTITY = 5,
  HIPIFY_DNN_ACTIVATION_SWISH = 6
} hipifyDnnActivationMode_t;

typedef enum {
  HIPIFY_DNN_POOLING_MAX = 0,
  HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING = 1,
  HIPIFY_DNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING = 2,
  HIPIFY_DNN_POOLING_MAX_DETERMINISTIC = 3
} hipifyDnnPoolingMode_t;

typedef enum { HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1 = 0 } hipifyDnnLRNMode_t;

typedef enum {
  HIPIFY_DNN_BATCHNORM_PER_ACTIVATION = 0,
  HIPIFY_DNN_BATCHNORM_SPATIAL = 1,
  HIPIFY_DNN_BATCHNORM_SPATIAL_PERSISTENT = 2
} hipifyDnnBatchNormMode_t;

typedef enum {
  HIPIFY_DNN_BATCHNORM_OPS_BN = 0,
  HIPIFY_DNN_BATCHNORM_OPS_BN_ACTIVATION = 1,
  HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION = 2
} hipifyDnnBatchNormOps_t;

typedef enum {
  HIPIFY_DNN_NORM_PER_ACTIVATION = 0,
  HIPIFY_DNN_NORM_PER_CHANNEL = 1
} hipifyDnnNormMode_t;

typedef enum {
  HIPIFY_DNN_NORM_ALGO_STANDARD = 0,
  HIPIFY_DNN_NORM_ALGO_PERSIST = 1
} hipifyDnnNormAlgo_t;

typedef enum {
  HIPIFY_DNN_NORM_OPS_NORM = 0,
  HIPIFY_DNN_NORM_OPS_NORM_ACTIVATION = 1,
  HIPIFY_DNN_NORM_OPS_NORM_ADD_ACTIVATION = 2
} hipifyDnnNormOps_t;

typedef enum {
  HIPIFY_DNN_CONVOLUTION = 0,
  HIPIFY_DNN_CROSS_CORRELATION = 1
} hipifyDnnConvolutionMode_t;

typedef enum { HIPIFY_DNN_DEFAULT_REORDER = 0, HIPIFY_DNN_NO_REORDER = 1 } hipifyDnnReorderType_t;

typedef enum {
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM = 0,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM = 1,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_GEMM = 2,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_DIRECT = 3,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT = 4,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT_TILING = 5,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD = 6,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED = 7,
  HIPIFY_DNN_CONVOLUTION_FWD_ALGO_COUNT = 8
} hipifyDnnConvolutionFwdAlgo_t;

typedef enum {
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_0 = 0,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_1 = 1,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT = 2,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING = 3,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD = 4,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED = 5,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_COUNT = 6
} hipifyDnnConvolutionBwdDataAlgo_t;

typedef enum {
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_0 = 0,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_1 = 1,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT = 2,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_3 = 3,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD = 4,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED = 5,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING = 6,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = 7
} hipifyDnnConvolutionBwdFilterAlgo_t;

typedef enum {
  HIPIFY_DNN_CONVOLUTION_FWD_NO_WORKSPACE = 0,
  HIPIFY_DNN_CONVOLUTION_FWD_PREFER_FASTEST = 1,
  HIPIFY_DNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT = 2
} hipifyDnnConvolutionFwdPreference_t;

typedef enum {
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE = 0,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST = 1,
  HIPIFY_DNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT = 2
} hipifyDnnConvolutionBwdDataPreference_t;

typedef enum {
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE = 0,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST = 1,
  HIPIFY_DNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT = 2
} hipifyDnnConvolutionBwdFilterPreference_t;

typedef struct hipifyDnnConvolutionFwdAlgoPerfStruct {
  hipifyDnnConvolutionFwdAlgo_t algo;
  hipifyDnnStatus_t status;
  float time;
  size_t memory;
  hipifyDnnDeterminism_t determinism;
  hipifyDnnMathType_t mathType;
  int reserved[3];
} hipifyDnnConvolutionFwdAlgoPerf_t;

typedef struct hipifyDnnConvolutionBwdDataAlgoPerfStruct {
  hipifyDnnConvolutionBwdDataAlgo_t algo;
  hipifyDnnStatus_t status;
  float time;
  size_t memory;
  hipifyDnnDeterminism_t determinism;
  hipifyDnnMathType_t mathType;
  int reserved[3];
} hipifyDnnConvolutionBwdDataAlgoPerf_t;

typedef struct hipifyDnnConvolutionBwdFilterAlgoPerfStruct {
  hipifyDnnConvolutionBwdFilterAlgo_t algo;
  hipifyDnnStatus_t status;
  float time;
  size_t memory;
  hipifyDnnDeterminism_t determinism;
  hipifyDnnMathType_t mathType;
  int reserved[3];
} hipifyDnnConvolutionBwdFilterAlgoPerf_t;

#endif
