# cuDNN 7, 8 and 9. docs/cudnn.md explains the choices.
version: 1
library: cudnn
title: cuDNN to MIOpen
link: [MIOpen]

headers:
  cudnn.h: {support: dnn.h}
  cudnn_adv.h: {support: dnn.h}
  cudnn_adv_infer.h: {support: dnn.h}
  cudnn_adv_infer_v8.h: {support: dnn.h}
  cudnn_adv_train.h: {support: dnn.h}
  cudnn_adv_train_v8.h: {support: dnn.h}
  cudnn_adv_v9.h: {support: dnn.h}
  cudnn_backend.h: {support: dnn.h}
  cudnn_backend_v8.h: {support: dnn.h}
  cudnn_backend_v9.h: {support: dnn.h}
  cudnn_cnn.h: {support: dnn.h}
  cudnn_cnn_infer.h: {support: dnn.h}
  cudnn_cnn_infer_v8.h: {support: dnn.h}
  cudnn_cnn_train.h: {support: dnn.h}
  cudnn_cnn_train_v8.h: {support: dnn.h}
  cudnn_cnn_v9.h: {support: dnn.h}
  cudnn_graph.h: {support: dnn.h}
  cudnn_graph_v9.h: {support: dnn.h}
  cudnn_ops.h: {support: dnn.h}
  cudnn_ops_infer.h: {support: dnn.h}
  cudnn_ops_infer_v8.h: {support: dnn.h}
  cudnn_ops_train.h: {support: dnn.h}
  cudnn_ops_train_v8.h: {support: dnn.h}
  cudnn_ops_v9.h: {support: dnn.h}
  cudnn_v7.h: {support: dnn.h}
  cudnn_v8.h: {support: dnn.h}
  cudnn_v9.h: {support: dnn.h}
  cudnn_version.h: {support: dnn.h}
  cudnn_version_v8.h: {support: dnn.h}
  cudnn_version_v9.h: {support: dnn.h}

guards:
  CUDNN_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_ADV_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_ADV_INFER_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_ADV_TRAIN_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_CNN_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_CNN_INFER_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_GNN_OPS_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_GRAPH_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_OPS_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_OPS_INFER_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_OPS_TRAIN_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_SUBQUADRATIC_OPS_H_: HIPIFY_SUPPORT_DNN_H
  CUDNN_VERSION_H_: HIPIFY_SUPPORT_DNN_H

versions:
  CUDNN_VERSION: 92900
  CUDNN_MAJOR: 9
  CUDNN_MINOR: 29
  CUDNN_PATCHLEVEL: 0
  CUDNN_ADV_INFER_MAJOR: 9
  CUDNN_ADV_INFER_MINOR: 29
  CUDNN_ADV_INFER_PATCH: 0
  CUDNN_ADV_MAJOR: 9
  CUDNN_ADV_MINOR: 29
  CUDNN_ADV_PATCH: 0
  CUDNN_ADV_TRAIN_MAJOR: 9
  CUDNN_ADV_TRAIN_MINOR: 29
  CUDNN_ADV_TRAIN_PATCH: 0
  CUDNN_CNN_INFER_MAJOR: 9
  CUDNN_CNN_INFER_MINOR: 29
  CUDNN_CNN_INFER_PATCH: 0
  CUDNN_CNN_MAJOR: 9
  CUDNN_CNN_MINOR: 29
  CUDNN_CNN_PATCH: 0
  CUDNN_CNN_TRAIN_MAJOR: 9
  CUDNN_CNN_TRAIN_MINOR: 29
  CUDNN_CNN_TRAIN_PATCH: 0
  CUDNN_GRAPH_MAJOR: 9
  CUDNN_GRAPH_MINOR: 29
  CUDNN_GRAPH_PATCH: 0
  CUDNN_OPS_INFER_MAJOR: 9
  CUDNN_OPS_INFER_MINOR: 29
  CUDNN_OPS_INFER_PATCH: 0
  CUDNN_OPS_MAJOR: 9
  CUDNN_OPS_MINOR: 29
  CUDNN_OPS_PATCH: 0
  CUDNN_OPS_TRAIN_MAJOR: 9
  CUDNN_OPS_TRAIN_MINOR: 29
  CUDNN_OPS_TRAIN_PATCH: 0

types:
  # The same objects and numbers on both sides.
  cudnnHandle_t: miopenHandle_t
  cudnnContext: miopenHandle
  cudnnTensorDescriptor_t: miopenTensorDescriptor_t
  cudnnTensorStruct: miopenTensorDescriptor
  cudnnLRNDescriptor_t: miopenLRNDescriptor_t
  cudnnLRNStruct: miopenLRNDescriptor
  cudnnIndicesType_t: miopenIndicesType_t
  cudnnNanPropagation_t: miopenNanPropagation_t
  cudnnReduceTensorIndices_t: miopenReduceTensorIndices_t
  cudnnSoftmaxAlgorithm_t: miopenSoftmaxAlgorithm_t
  cudnnSoftmaxMode_t: miopenSoftmaxMode_t
  # Those that MIOpen lacks, merges or numbers differently.
  cudnnStatus_t: hipifyDnnStatus_t
  cudnnRuntimeTag_t: hipifyDnnRuntimeTag_t
  cudnnDataType_t: hipifyDnnDataType_t
  cudnnMathType_t: hipifyDnnMathType_t
  cudnnDeterminism_t: hipifyDnnDeterminism_t
  cudnnTensorFormat_t: hipifyDnnTensorFormat_t
  cudnnErrQueryMode_t: hipifyDnnErrQueryMode_t
  cudnnOpTensorOp_t: hipifyDnnOpTensorOp_t
  cudnnReduceTensorOp_t: hipifyDnnReduceTensorOp_t
  cudnnActivationMode_t: hipifyDnnActivationMode_t
  cudnnPoolingMode_t: hipifyDnnPoolingMode_t
  cudnnLRNMode_t: hipifyDnnLRNMode_t
  cudnnBatchNormMode_t: hipifyDnnBatchNormMode_t
  cudnnBatchNormOps_t: hipifyDnnBatchNormOps_t
  cudnnNormMode_t: hipifyDnnNormMode_t
  cudnnNormAlgo_t: hipifyDnnNormAlgo_t
  cudnnNormOps_t: hipifyDnnNormOps_t
  cudnnConvolutionMode_t: hipifyDnnConvolutionMode_t
  cudnnReorderType_t: hipifyDnnReorderType_t
  cudnnConvolutionFwdAlgo_t: hipifyDnnConvolutionFwdAlgo_t
  cudnnConvolutionBwdDataAlgo_t: hipifyDnnConvolutionBwdDataAlgo_t
  cudnnConvolutionBwdFilterAlgo_t: hipifyDnnConvolutionBwdFilterAlgo_t
  cudnnConvolutionFwdPreference_t: hipifyDnnConvolutionFwdPreference_t
  cudnnConvolutionBwdDataPreference_t: hipifyDnnConvolutionBwdDataPreference_t
  cudnnConvolutionBwdFilterPreference_t: hipifyDnnConvolutionBwdFilterPreference_t
  cudnnFilterDescriptor_t: hipifyDnnFilterDescriptor_t
  cudnnFilterStruct: hipifyDnnFilterStruct
  cudnnConvolutionDescriptor_t: hipifyDnnConvolutionDescriptor_t
  cudnnConvolutionStruct: hipifyDnnConvolutionStruct
  cudnnPoolingDescriptor_t: hipifyDnnPoolingDescriptor_t
  cudnnPoolingStruct: hipifyDnnPoolingStruct
  cudnnActivationDescriptor_t: hipifyDnnActivationDescriptor_t
  cudnnActivationStruct: hipifyDnnActivationStruct
  cudnnOpTensorDescriptor_t: hipifyDnnOpTensorDescriptor_t
  cudnnOpTensorStruct: hipifyDnnOpTensorStruct
  cudnnReduceTensorDescriptor_t: hipifyDnnReduceTensorDescriptor_t
  cudnnReduceTensorStruct: hipifyDnnReduceTensorStruct
  cudnnDropoutDescriptor_t: hipifyDnnDropoutDescriptor_t
  cudnnDropoutStruct: hipifyDnnDropoutStruct
  cudnnConvolutionFwdAlgoPerf_t: hipifyDnnConvolutionFwdAlgoPerf_t
  cudnnConvolutionFwdAlgoPerfStruct: hipifyDnnConvolutionFwdAlgoPerfStruct
  cudnnConvolutionBwdDataAlgoPerf_t: hipifyDnnConvolutionBwdDataAlgoPerf_t
  cudnnConvolutionBwdDataAlgoPerfStruct: hipifyDnnConvolutionBwdDataAlgoPerfStruct
  cudnnConvolutionBwdFilterAlgoPerf_t: hipifyDnnConvolutionBwdFilterAlgoPerf_t
  cudnnConvolutionBwdFilterAlgoPerfStruct: hipifyDnnConvolutionBwdFilterAlgoPerfStruct
  cudnnRNNAlgo_t: hipifyDnnRNNAlgo_t
  cudnnForwardMode_t: hipifyDnnForwardMode_t
  cudnnRNNMode_t: hipifyDnnRNNMode_t
  cudnnRNNBiasMode_t: hipifyDnnRNNBiasMode_t
  cudnnDirectionMode_t: hipifyDnnDirectionMode_t
  cudnnRNNInputMode_t: hipifyDnnRNNInputMode_t
  cudnnRNNClipMode_t: hipifyDnnRNNClipMode_t
  cudnnRNNDataLayout_t: hipifyDnnRNNDataLayout_t
  cudnnWgradMode_t: hipifyDnnWgradMode_t
  cudnnLossNormalizationMode_t: hipifyDnnLossNormalizationMode_t
  cudnnCTCLossAlgo_t: hipifyDnnCTCLossAlgo_t
  cudnnCTCGradMode_t: hipifyDnnCTCGradMode_t
  cudnnRNNDescriptor_t: hipifyDnnRNNDescriptor_t
  cudnnRNNStruct: hipifyDnnRNNStruct
  cudnnRNNDataDescriptor_t: hipifyDnnRNNDataDescriptor_t
  cudnnRNNDataStruct: hipifyDnnRNNDataStruct
  cudnnPersistentRNNPlan: hipifyDnnPersistentRNNPlan
  cudnnPersistentRNNPlan_t: hipifyDnnPersistentRNNPlan_t
  cudnnRNNPaddingMode_t: hipifyDnnRNNPaddingMode_t
  cudnnCTCLossDescriptor_t: hipifyDnnCTCLossDescriptor_t
  cudnnCTCLossStruct: hipifyDnnCTCLossStruct
  cudnnSpatialTransformerDescriptor_t: hipifyDnnSpatialTransformerDescriptor_t
  cudnnSpatialTransformerStruct: hipifyDnnSpatialTransformerStruct
  cudnnSamplerType_t: hipifyDnnSamplerType_t

constants:
  CUDNNWINAPI: ""
  CUDNN_DEPRECATED: ""
  CUDNN_DEPRECATED_ENUM: ""
  CUDNN_32BIT_INDICES: MIOPEN_32BIT_INDICES
  CUDNN_64BIT_INDICES: MIOPEN_64BIT_INDICES
  CUDNN_16BIT_INDICES: MIOPEN_16BIT_INDICES
  CUDNN_8BIT_INDICES: MIOPEN_8BIT_INDICES
  CUDNN_NOT_PROPAGATE_NAN: MIOPEN_NOT_PROPAGATE_NAN
  CUDNN_PROPAGATE_NAN: MIOPEN_PROPAGATE_NAN
  CUDNN_REDUCE_TENSOR_NO_INDICES: MIOPEN_REDUCE_TENSOR_NO_INDICES
  CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES
  CUDNN_SOFTMAX_FAST: MIOPEN_SOFTMAX_FAST
  CUDNN_SOFTMAX_ACCURATE: MIOPEN_SOFTMAX_ACCURATE
  CUDNN_SOFTMAX_LOG: MIOPEN_SOFTMAX_LOG
  CUDNN_SOFTMAX_MODE_INSTANCE: MIOPEN_SOFTMAX_MODE_INSTANCE
  CUDNN_SOFTMAX_MODE_CHANNEL: MIOPEN_SOFTMAX_MODE_CHANNEL
  CUDNN_DIM_MAX: HIPIFY_DNN_DIM_MAX
  CUDNN_BN_MIN_EPSILON: HIPIFY_DNN_BN_MIN_EPSILON
  CUDNN_LRN_MIN_N: HIPIFY_DNN_LRN_MIN_N
  CUDNN_LRN_MAX_N: HIPIFY_DNN_LRN_MAX_N
  CUDNN_LRN_MIN_K: HIPIFY_DNN_LRN_MIN_K
  CUDNN_LRN_MIN_BETA: HIPIFY_DNN_LRN_MIN_BETA
  CUDNN_STATUS_CATEGORY: HIPIFY_DNN_STATUS_CATEGORY
  CUDNN_STATUS_SPECIFIC_ERROR: HIPIFY_DNN_STATUS_SPECIFIC_ERROR
  CUDNN_STATUS_FULL_ERROR_CODE: HIPIFY_DNN_STATUS_FULL_ERROR_CODE
  CUDNN_STATUS_SUCCESS: HIPIFY_DNN_STATUS_SUCCESS
  CUDNN_STATUS_NOT_INITIALIZED: HIPIFY_DNN_STATUS_NOT_INITIALIZED
  CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: HIPIFY_DNN_STATUS_VERSION_MISMATCH
  CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: HIPIFY_DNN_STATUS_SERIALIZATION_VERSION_MISMATCH
  CUDNN_STATUS_DEPRECATED: HIPIFY_DNN_STATUS_DEPRECATED
  CUDNN_STATUS_LICENSE_ERROR: HIPIFY_DNN_STATUS_LICENSE_ERROR
  CUDNN_STATUS_RUNTIME_IN_PROGRESS: HIPIFY_DNN_STATUS_RUNTIME_IN_PROGRESS
  CUDNN_STATUS_RUNTIME_FP_OVERFLOW: HIPIFY_DNN_STATUS_RUNTIME_FP_OVERFLOW
  CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: HIPIFY_DNN_STATUS_SUBLIBRARY_LOADING_FAILED
  CUDNN_STATUS_BAD_PARAM: HIPIFY_DNN_STATUS_BAD_PARAM
  CUDNN_STATUS_BAD_PARAM_NULL_POINTER: HIPIFY_DNN_STATUS_BAD_PARAM_NULL_POINTER
  CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: HIPIFY_DNN_STATUS_BAD_PARAM_MISALIGNED_POINTER
  CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: HIPIFY_DNN_STATUS_BAD_PARAM_NOT_FINALIZED
  CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: HIPIFY_DNN_STATUS_BAD_PARAM_OUT_OF_BOUND
  CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: HIPIFY_DNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT
  CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: HIPIFY_DNN_STATUS_BAD_PARAM_STREAM_MISMATCH
  CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: HIPIFY_DNN_STATUS_BAD_PARAM_SHAPE_MISMATCH
  CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: HIPIFY_DNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES
  CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: HIPIFY_DNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE
  CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: HIPIFY_DNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH
  CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: HIPIFY_DNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE
  CUDNN_STATUS_NOT_SUPPORTED: HIPIFY_DNN_STATUS_NOT_SUPPORTED
  CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: HIPIFY_DNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN
  CUDNN_STATUS_NOT_SUPPORTED_SHAPE: HIPIFY_DNN_STATUS_NOT_SUPPORTED_SHAPE
  CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: HIPIFY_DNN_STATUS_NOT_SUPPORTED_DATA_TYPE
  CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: HIPIFY_DNN_STATUS_NOT_SUPPORTED_LAYOUT
  CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: HIPIFY_DNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER
  CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: HIPIFY_DNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART
  CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: HIPIFY_DNN_STATUS_ARCH_MISMATCH
  CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: HIPIFY_DNN_STATUS_RUNTIME_PREREQUISITE_MISSING
  CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: HIPIFY_DNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE
  CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: HIPIFY_DNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT
  CUDNN_STATUS_NOT_SUPPORTED_PADDING: HIPIFY_DNN_STATUS_NOT_SUPPORTED_PADDING
  CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: HIPIFY_DNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM
  CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: HIPIFY_DNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API
  CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: HIPIFY_DNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE
  CUDNN_STATUS_INTERNAL_ERROR: HIPIFY_DNN_STATUS_INTERNAL_ERROR
  CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: HIPIFY_DNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED
  CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: HIPIFY_DNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE
  CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: HIPIFY_DNN_STATUS_ALLOC_FAILED
  CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: HIPIFY_DNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED
  CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: HIPIFY_DNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM
  CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: HIPIFY_DNN_STATUS_MAPPING_ERROR
  CUDNN_STATUS_EXECUTION_FAILED: HIPIFY_DNN_STATUS_EXECUTION_FAILED
  CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: HIPIFY_DNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER
  CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: HIPIFY_DNN_STATUS_EXECUTION_FAILED_CUBLAS
  CUDNN_STATUS_EXECUTION_FAILED_CUDART: HIPIFY_DNN_STATUS_EXECUTION_FAILED_CUDART
  CUDNN_STATUS_EXECUTION_FAILED_CURAND: HIPIFY_DNN_STATUS_EXECUTION_FAILED_CURAND
  CUDNN_STATUS_ALLOC_FAILED: HIPIFY_DNN_STATUS_ALLOC_FAILED
  CUDNN_STATUS_INVALID_VALUE: HIPIFY_DNN_STATUS_INVALID_VALUE
  CUDNN_STATUS_ARCH_MISMATCH: HIPIFY_DNN_STATUS_ARCH_MISMATCH
  CUDNN_STATUS_MAPPING_ERROR: HIPIFY_DNN_STATUS_MAPPING_ERROR
  CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: HIPIFY_DNN_STATUS_RUNTIME_PREREQUISITE_MISSING
  CUDNN_STATUS_VERSION_MISMATCH: HIPIFY_DNN_STATUS_VERSION_MISMATCH
  CUDNN_DATA_FLOAT: HIPIFY_DNN_DATA_FLOAT
  CUDNN_DATA_DOUBLE: HIPIFY_DNN_DATA_DOUBLE
  CUDNN_DATA_HALF: HIPIFY_DNN_DATA_HALF
  CUDNN_DATA_INT8: HIPIFY_DNN_DATA_INT8
  CUDNN_DATA_INT32: HIPIFY_DNN_DATA_INT32
  CUDNN_DATA_INT8x4: HIPIFY_DNN_DATA_INT8x4
  CUDNN_DATA_UINT8: HIPIFY_DNN_DATA_UINT8
  CUDNN_DATA_UINT8x4: HIPIFY_DNN_DATA_UINT8x4
  CUDNN_DATA_INT8x32: HIPIFY_DNN_DATA_INT8x32
  CUDNN_DATA_BFLOAT16: HIPIFY_DNN_DATA_BFLOAT16
  CUDNN_DATA_INT64: HIPIFY_DNN_DATA_INT64
  CUDNN_DATA_BOOLEAN: HIPIFY_DNN_DATA_BOOLEAN
  CUDNN_DATA_FP8_E4M3: HIPIFY_DNN_DATA_FP8_E4M3
  CUDNN_DATA_FP8_E5M2: HIPIFY_DNN_DATA_FP8_E5M2
  CUDNN_DATA_FAST_FLOAT_FOR_FP8: HIPIFY_DNN_DATA_FAST_FLOAT_FOR_FP8
  CUDNN_DATA_FP8_E8M0: HIPIFY_DNN_DATA_FP8_E8M0
  CUDNN_DATA_FP4_E2M1: HIPIFY_DNN_DATA_FP4_E2M1
  CUDNN_DATA_INT4: HIPIFY_DNN_DATA_INT4
  CUDNN_DATA_UINT4: HIPIFY_DNN_DATA_UINT4
  CUDNN_DATA_UINT32: HIPIFY_DNN_DATA_UINT32
  CUDNN_DATA_COMPLEX_FP32: HIPIFY_DNN_DATA_COMPLEX_FP32
  CUDNN_DATA_COMPLEX_FP64: HIPIFY_DNN_DATA_COMPLEX_FP64
  CUDNN_DATA_BYTE_BOOLEAN: HIPIFY_DNN_DATA_BYTE_BOOLEAN
  CUDNN_DATA_FP8_E5M3: HIPIFY_DNN_DATA_FP8_E5M3
  CUDNN_DEFAULT_MATH: HIPIFY_DNN_DEFAULT_MATH
  CUDNN_TENSOR_OP_MATH: HIPIFY_DNN_TENSOR_OP_MATH
  CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: HIPIFY_DNN_TENSOR_OP_MATH_ALLOW_CONVERSION
  CUDNN_FMA_MATH: HIPIFY_DNN_FMA_MATH
  CUDNN_NON_DETERMINISTIC: HIPIFY_DNN_NON_DETERMINISTIC
  CUDNN_DETERMINISTIC: HIPIFY_DNN_DETERMINISTIC
  CUDNN_TENSOR_NCHW: HIPIFY_DNN_TENSOR_NCHW
  CUDNN_TENSOR_NHWC: HIPIFY_DNN_TENSOR_NHWC
  CUDNN_TENSOR_NCHW_VECT_C: HIPIFY_DNN_TENSOR_NCHW_VECT_C
  CUDNN_ERRQUERY_RAWCODE: HIPIFY_DNN_ERRQUERY_RAWCODE
  CUDNN_ERRQUERY_NONBLOCKING: HIPIFY_DNN_ERRQUERY_NONBLOCKING
  CUDNN_ERRQUERY_BLOCKING: HIPIFY_DNN_ERRQUERY_BLOCKING
  CUDNN_OP_TENSOR_ADD: HIPIFY_DNN_OP_TENSOR_ADD
  CUDNN_OP_TENSOR_MUL: HIPIFY_DNN_OP_TENSOR_MUL
  CUDNN_OP_TENSOR_MIN: HIPIFY_DNN_OP_TENSOR_MIN
  CUDNN_OP_TENSOR_MAX: HIPIFY_DNN_OP_TENSOR_MAX
  CUDNN_OP_TENSOR_SQRT: HIPIFY_DNN_OP_TENSOR_SQRT
  CUDNN_OP_TENSOR_NOT: HIPIFY_DNN_OP_TENSOR_NOT
  CUDNN_REDUCE_TENSOR_ADD: HIPIFY_DNN_REDUCE_TENSOR_ADD
  CUDNN_REDUCE_TENSOR_MUL: HIPIFY_DNN_REDUCE_TENSOR_MUL
  CUDNN_REDUCE_TENSOR_MIN: HIPIFY_DNN_REDUCE_TENSOR_MIN
  CUDNN_REDUCE_TENSOR_MAX: HIPIFY_DNN_REDUCE_TENSOR_MAX
  CUDNN_REDUCE_TENSOR_AMAX: HIPIFY_DNN_REDUCE_TENSOR_AMAX
  CUDNN_REDUCE_TENSOR_AVG: HIPIFY_DNN_REDUCE_TENSOR_AVG
  CUDNN_REDUCE_TENSOR_NORM1: HIPIFY_DNN_REDUCE_TENSOR_NORM1
  CUDNN_REDUCE_TENSOR_NORM2: HIPIFY_DNN_REDUCE_TENSOR_NORM2
  CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS
  CUDNN_ACTIVATION_SIGMOID: HIPIFY_DNN_ACTIVATION_SIGMOID
  CUDNN_ACTIVATION_RELU: HIPIFY_DNN_ACTIVATION_RELU
  CUDNN_ACTIVATION_TANH: HIPIFY_DNN_ACTIVATION_TANH
  CUDNN_ACTIVATION_CLIPPED_RELU: HIPIFY_DNN_ACTIVATION_CLIPPED_RELU
  CUDNN_ACTIVATION_ELU: HIPIFY_DNN_ACTIVATION_ELU
  CUDNN_ACTIVATION_IDENTITY: HIPIFY_DNN_ACTIVATION_IDENTITY
  CUDNN_ACTIVATION_SWISH: HIPIFY_DNN_ACTIVATION_SWISH
  CUDNN_POOLING_MAX: HIPIFY_DNN_POOLING_MAX
  CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
  CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: HIPIFY_DNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING
  CUDNN_POOLING_MAX_DETERMINISTIC: HIPIFY_DNN_POOLING_MAX_DETERMINISTIC
  CUDNN_LRN_CROSS_CHANNEL_DIM1: HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1
  CUDNN_BATCHNORM_PER_ACTIVATION: HIPIFY_DNN_BATCHNORM_PER_ACTIVATION
  CUDNN_BATCHNORM_SPATIAL: HIPIFY_DNN_BATCHNORM_SPATIAL
  CUDNN_BATCHNORM_SPATIAL_PERSISTENT: HIPIFY_DNN_BATCHNORM_SPATIAL_PERSISTENT
  CUDNN_BATCHNORM_OPS_BN: HIPIFY_DNN_BATCHNORM_OPS_BN
  CUDNN_BATCHNORM_OPS_BN_ACTIVATION: HIPIFY_DNN_BATCHNORM_OPS_BN_ACTIVATION
  CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION
  CUDNN_NORM_PER_ACTIVATION: HIPIFY_DNN_NORM_PER_ACTIVATION
  CUDNN_NORM_PER_CHANNEL: HIPIFY_DNN_NORM_PER_CHANNEL
  CUDNN_NORM_ALGO_STANDARD: HIPIFY_DNN_NORM_ALGO_STANDARD
  CUDNN_NORM_ALGO_PERSIST: HIPIFY_DNN_NORM_ALGO_PERSIST
  CUDNN_NORM_OPS_NORM: HIPIFY_DNN_NORM_OPS_NORM
  CUDNN_NORM_OPS_NORM_ACTIVATION: HIPIFY_DNN_NORM_OPS_NORM_ACTIVATION
  CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: HIPIFY_DNN_NORM_OPS_NORM_ADD_ACTIVATION
  CUDNN_CONVOLUTION: HIPIFY_DNN_CONVOLUTION
  CUDNN_CROSS_CORRELATION: HIPIFY_DNN_CROSS_CORRELATION
  CUDNN_DEFAULT_REORDER: HIPIFY_DNN_DEFAULT_REORDER
  CUDNN_NO_REORDER: HIPIFY_DNN_NO_REORDER
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM
  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM
  CUDNN_CONVOLUTION_FWD_ALGO_GEMM: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_GEMM
  CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_DIRECT
  CUDNN_CONVOLUTION_FWD_ALGO_FFT: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT
  CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_FFT_TILING
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD
  CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED
  CUDNN_CONVOLUTION_FWD_ALGO_COUNT: HIPIFY_DNN_CONVOLUTION_FWD_ALGO_COUNT
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_0
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_1
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED
  CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_0
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_1
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_3
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING
  CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT
  CUDNN_CONVOLUTION_FWD_NO_WORKSPACE: HIPIFY_DNN_CONVOLUTION_FWD_NO_WORKSPACE
  CUDNN_CONVOLUTION_FWD_PREFER_FASTEST: HIPIFY_DNN_CONVOLUTION_FWD_PREFER_FASTEST
  CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT: HIPIFY_DNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT
  CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE: HIPIFY_DNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE
  CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST: HIPIFY_DNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST
  CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT: HIPIFY_DNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT
  CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE
  CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST
  CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT: HIPIFY_DNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT
  CUDNN_RNN_ALGO_STANDARD: HIPIFY_DNN_RNN_ALGO_STANDARD
  CUDNN_RNN_ALGO_PERSIST_STATIC: HIPIFY_DNN_RNN_ALGO_PERSIST_STATIC
  CUDNN_RNN_ALGO_PERSIST_DYNAMIC: HIPIFY_DNN_RNN_ALGO_PERSIST_DYNAMIC
  CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: HIPIFY_DNN_RNN_ALGO_PERSIST_STATIC_SMALL_H
  CUDNN_RNN_ALGO_COUNT: HIPIFY_DNN_RNN_ALGO_COUNT
  CUDNN_FWD_MODE_INFERENCE: HIPIFY_DNN_FWD_MODE_INFERENCE
  CUDNN_FWD_MODE_TRAINING: HIPIFY_DNN_FWD_MODE_TRAINING
  CUDNN_RNN_RELU: HIPIFY_DNN_RNN_RELU
  CUDNN_RNN_TANH: HIPIFY_DNN_RNN_TANH
  CUDNN_LSTM: HIPIFY_DNN_LSTM
  CUDNN_GRU: HIPIFY_DNN_GRU
  CUDNN_RNN_NO_BIAS: HIPIFY_DNN_RNN_NO_BIAS
  CUDNN_RNN_SINGLE_INP_BIAS: HIPIFY_DNN_RNN_SINGLE_INP_BIAS
  CUDNN_RNN_DOUBLE_BIAS: HIPIFY_DNN_RNN_DOUBLE_BIAS
  CUDNN_RNN_SINGLE_REC_BIAS: HIPIFY_DNN_RNN_SINGLE_REC_BIAS
  CUDNN_UNIDIRECTIONAL: HIPIFY_DNN_UNIDIRECTIONAL
  CUDNN_BIDIRECTIONAL: HIPIFY_DNN_BIDIRECTIONAL
  CUDNN_LINEAR_INPUT: HIPIFY_DNN_LINEAR_INPUT
  CUDNN_SKIP_INPUT: HIPIFY_DNN_SKIP_INPUT
  CUDNN_RNN_CLIP_NONE: HIPIFY_DNN_RNN_CLIP_NONE
  CUDNN_RNN_CLIP_MINMAX: HIPIFY_DNN_RNN_CLIP_MINMAX
  CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED
  CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED
  CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: HIPIFY_DNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED
  CUDNN_WGRAD_MODE_ADD: HIPIFY_DNN_WGRAD_MODE_ADD
  CUDNN_WGRAD_MODE_SET: HIPIFY_DNN_WGRAD_MODE_SET
  CUDNN_LOSS_NORMALIZATION_NONE: HIPIFY_DNN_LOSS_NORMALIZATION_NONE
  CUDNN_LOSS_NORMALIZATION_SOFTMAX: HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX
  CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: HIPIFY_DNN_CTC_LOSS_ALGO_DETERMINISTIC
  CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: HIPIFY_DNN_CTC_LOSS_ALGO_NON_DETERMINISTIC
  CUDNN_CTC_ZERO_OOB_GRADIENTS: HIPIFY_DNN_CTC_ZERO_OOB_GRADIENTS
  CUDNN_CTC_SKIP_OOB_GRADIENTS: HIPIFY_DNN_CTC_SKIP_OOB_GRADIENTS
  CUDNN_RNN_PADDED_IO_DISABLED: HIPIFY_DNN_RNN_PADDED_IO_DISABLED
  CUDNN_RNN_PADDED_IO_ENABLED: HIPIFY_DNN_RNN_PADDED_IO_ENABLED
  CUDNN_SAMPLER_BILINEAR: HIPIFY_DNN_SAMPLER_BILINEAR

functions:
  # The MIOpen call itself. `to` serves code that takes the function's address.
  cudnnCreate: {to: hipifyDnnCreate, calls: {any: "hipifyDnnStatus(miopenCreate($*))"}}
  cudnnDestroy: {to: hipifyDnnDestroy, calls: {any: "hipifyDnnStatus(miopenDestroy($*))"}}
  cudnnSetStream: {to: hipifyDnnSetStream, calls: {any: "hipifyDnnStatus(miopenSetStream($*))"}}
  cudnnGetStream: {to: hipifyDnnGetStream, calls: {any: "hipifyDnnStatus(miopenGetStream($*))"}}
  cudnnCreateTensorDescriptor: {to: hipifyDnnCreateTensorDescriptor, calls: {any: "hipifyDnnStatus(miopenCreateTensorDescriptor($*))"}}
  cudnnDestroyTensorDescriptor: {to: hipifyDnnDestroyTensorDescriptor, calls: {any: "hipifyDnnStatus(miopenDestroyTensorDescriptor($*))"}}
  cudnnDestroyLRNDescriptor: {to: hipifyDnnDestroyLRNDescriptor, calls: {any: "hipifyDnnStatus(miopenDestroyLRNDescriptor($*))"}}
  cudnnGetTensorSizeInBytes: {to: hipifyDnnGetTensorSizeInBytes, calls: {any: "hipifyDnnStatus(miopenGetTensorNumBytes($*))"}}

  cudnnAdvInferVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnAdvTrainVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnAdvVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnCnnInferVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnCnnTrainVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnCnnVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnGetCudartVersion: {to: hipifyDnnGetCudartVersion, support: dnn.h}
  cudnnGetProperty: {to: hipifyDnnGetProperty, support: dnn.h}
  cudnnGetVersion: {to: hipifyDnnGetVersion, support: dnn.h}
  cudnnGraphVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnOpsInferVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnOpsTrainVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnOpsVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}
  cudnnQueryRuntimeError: {to: hipifyDnnQueryRuntimeError, support: dnn.h}
  cudnnSubquadraticOpsVersionCheck: {to: hipifyDnnVersionCheck, support: dnn.h}

  cudnnActivationBackward: {to: hipifyDnnActivationBackward, support: dnn_activation.h}
  cudnnActivationBackward_v4: {to: hipifyDnnActivationBackward, support: dnn_activation.h}
  cudnnActivationForward: {to: hipifyDnnActivationForward, support: dnn_activation.h}
  cudnnActivationForward_v4: {to: hipifyDnnActivationForward, support: dnn_activation.h}
  cudnnCreateActivationDescriptor: {to: hipifyDnnCreateActivationDescriptor, support: dnn_activation.h}
  cudnnDestroyActivationDescriptor: {to: hipifyDnnDestroyActivationDescriptor, support: dnn_activation.h}
  cudnnGetActivationDescriptor: {to: hipifyDnnGetActivationDescriptor, support: dnn_activation.h}
  cudnnGetActivationDescriptorSwishBeta: {to: hipifyDnnGetActivationDescriptorSwishBeta, support: dnn_activation.h}
  cudnnSetActivationDescriptor: {to: hipifyDnnSetActivationDescriptor, support: dnn_activation.h}
  cudnnSetActivationDescriptorSwishBeta: {to: hipifyDnnSetActivationDescriptorSwishBeta, support: dnn_activation.h}

  cudnnBatchNormalizationBackward: {to: hipifyDnnBatchNormalizationBackward, support: dnn_batch_norm.h}
  cudnnBatchNormalizationBackwardEx: {to: hipifyDnnBatchNormalizationBackwardEx, support: dnn_batch_norm.h}
  cudnnBatchNormalizationForwardInference: {to: hipifyDnnBatchNormalizationForwardInference, support: dnn_batch_norm.h}
  cudnnBatchNormalizationForwardTraining: {to: hipifyDnnBatchNormalizationForwardTraining, support: dnn_batch_norm.h}
  cudnnBatchNormalizationForwardTrainingEx: {to: hipifyDnnBatchNormalizationForwardTrainingEx, support: dnn_batch_norm.h}
  cudnnDeriveBNTensorDescriptor: {to: hipifyDnnDeriveBNTensorDescriptor, support: dnn_batch_norm.h}
  cudnnGetBatchNormalizationBackwardExWorkspaceSize: {to: hipifyDnnGetBatchNormalizationBackwardExWorkspaceSize, support: dnn_batch_norm.h}
  cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize: {to: hipifyDnnGetBatchNormalizationForwardTrainingExWorkspaceSize, support: dnn_batch_norm.h}
  cudnnGetBatchNormalizationTrainingExReserveSpaceSize: {to: hipifyDnnGetBatchNormalizationTrainingExReserveSpaceSize, support: dnn_batch_norm.h}

  cudnnGetLastErrorString: {to: hipifyDnnGetLastErrorString, support: dnn_common.h}

  cudnnConvolutionBackwardBias: {to: hipifyDnnConvolutionBackwardBias, support: dnn_convolution.h}
  cudnnConvolutionBackwardData: {to: hipifyDnnConvolutionBackwardData, support: dnn_convolution.h}
  cudnnConvolutionBackwardData_v3: {to: hipifyDnnConvolutionBackwardData, support: dnn_convolution.h}
  cudnnConvolutionBackwardFilter: {to: hipifyDnnConvolutionBackwardFilter, support: dnn_convolution.h}
  cudnnConvolutionBackwardFilter_v3: {to: hipifyDnnConvolutionBackwardFilter, support: dnn_convolution.h}
  cudnnConvolutionForward: {to: hipifyDnnConvolutionForward, support: dnn_convolution.h}

  cudnnFindConvolutionBackwardDataAlgorithm: {to: hipifyDnnFindConvolutionBackwardDataAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnFindConvolutionBackwardDataAlgorithmEx: {to: hipifyDnnFindConvolutionBackwardDataAlgorithmEx, support: dnn_convolution_algorithms.h}
  cudnnFindConvolutionBackwardFilterAlgorithm: {to: hipifyDnnFindConvolutionBackwardFilterAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnFindConvolutionBackwardFilterAlgorithmEx: {to: hipifyDnnFindConvolutionBackwardFilterAlgorithmEx, support: dnn_convolution_algorithms.h}
  cudnnFindConvolutionForwardAlgorithm: {to: hipifyDnnFindConvolutionForwardAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnFindConvolutionForwardAlgorithmEx: {to: hipifyDnnFindConvolutionForwardAlgorithmEx, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardDataAlgorithm: {to: hipifyDnnGetConvolutionBackwardDataAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardDataAlgorithmMaxCount: {to: hipifyDnnGetConvolutionBackwardDataAlgorithmMaxCount, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardDataAlgorithm_v7: {to: hipifyDnnFindConvolutionBackwardDataAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardDataWorkspaceSize: {to: hipifyDnnGetConvolutionBackwardDataWorkspaceSize, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardFilterAlgorithm: {to: hipifyDnnGetConvolutionBackwardFilterAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardFilterAlgorithmMaxCount: {to: hipifyDnnGetConvolutionBackwardFilterAlgorithmMaxCount, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardFilterAlgorithm_v7: {to: hipifyDnnFindConvolutionBackwardFilterAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionBackwardFilterWorkspaceSize: {to: hipifyDnnGetConvolutionBackwardFilterWorkspaceSize, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionForwardAlgorithm: {to: hipifyDnnGetConvolutionForwardAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionForwardAlgorithmMaxCount: {to: hipifyDnnGetConvolutionForwardAlgorithmMaxCount, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionForwardAlgorithm_v7: {to: hipifyDnnFindConvolutionForwardAlgorithm, support: dnn_convolution_algorithms.h}
  cudnnGetConvolutionForwardWorkspaceSize: {to: hipifyDnnGetConvolutionForwardWorkspaceSize, support: dnn_convolution_algorithms.h}

  cudnnCreateConvolutionDescriptor: {to: hipifyDnnCreateConvolutionDescriptor, support: dnn_convolution_descriptor.h}
  cudnnDestroyConvolutionDescriptor: {to: hipifyDnnDestroyConvolutionDescriptor, support: dnn_convolution_descriptor.h}
  cudnnGetConvolution2dDescriptor: {to: hipifyDnnGetConvolution2dDescriptor, support: dnn_convolution_descriptor.h}
  cudnnGetConvolution2dForwardOutputDim: {to: hipifyDnnGetConvolution2dForwardOutputDim, support: dnn_convolution_descriptor.h}
  cudnnGetConvolutionGroupCount: {to: hipifyDnnGetConvolutionGroupCount, support: dnn_convolution_descriptor.h}
  cudnnGetConvolutionMathType: {to: hipifyDnnGetConvolutionMathType, support: dnn_convolution_descriptor.h}
  cudnnGetConvolutionNdDescriptor: {to: hipifyDnnGetConvolutionNdDescriptor, support: dnn_convolution_descriptor.h}
  cudnnGetConvolutionNdForwardOutputDim: {to: hipifyDnnGetConvolutionNdForwardOutputDim, support: dnn_convolution_descriptor.h}
  cudnnGetConvolutionReorderType: {to: hipifyDnnGetConvolutionReorderType, support: dnn_convolution_descriptor.h}
  cudnnSetConvolution2dDescriptor: {to: hipifyDnnSetConvolution2dDescriptor, support: dnn_convolution_descriptor.h}
  cudnnSetConvolution2dDescriptor_v5: {to: hipifyDnnSetConvolution2dDescriptor, support: dnn_convolution_descriptor.h}
  cudnnSetConvolutionGroupCount: {to: hipifyDnnSetConvolutionGroupCount, support: dnn_convolution_descriptor.h}
  cudnnSetConvolutionMathType: {to: hipifyDnnSetConvolutionMathType, support: dnn_convolution_descriptor.h}
  cudnnSetConvolutionNdDescriptor: {to: hipifyDnnSetConvolutionNdDescriptor, support: dnn_convolution_descriptor.h}
  cudnnSetConvolutionNdDescriptor_v3: {to: hipifyDnnSetConvolutionNdDescriptor, support: dnn_convolution_descriptor.h}
  cudnnSetConvolutionReorderType: {to: hipifyDnnSetConvolutionReorderType, support: dnn_convolution_descriptor.h}

  cudnnConvolutionBiasActivationForward: {to: hipifyDnnConvolutionBiasActivationForward, support: dnn_convolution_fused.h}

  cudnnCreateFilterDescriptor: {to: hipifyDnnCreateFilterDescriptor, support: dnn_descriptors.h}
  cudnnDestroyFilterDescriptor: {to: hipifyDnnDestroyFilterDescriptor, support: dnn_descriptors.h}
  cudnnGetFilter4dDescriptor: {to: hipifyDnnGetFilter4dDescriptor, support: dnn_descriptors.h}
  cudnnGetFilterNdDescriptor: {to: hipifyDnnGetFilterNdDescriptor, support: dnn_descriptors.h}
  cudnnGetFilterSizeInBytes: {to: hipifyDnnGetFilterSizeInBytes, support: dnn_descriptors.h}
  cudnnGetTensor4dDescriptor: {to: hipifyDnnGetTensor4dDescriptor, support: dnn_descriptors.h}
  cudnnGetTensorNdDescriptor: {to: hipifyDnnGetTensorNdDescriptor, support: dnn_descriptors.h}
  cudnnSetFilter4dDescriptor: {to: hipifyDnnSetFilter4dDescriptor, support: dnn_descriptors.h}
  cudnnSetFilter4dDescriptor_v4: {to: hipifyDnnSetFilter4dDescriptor, support: dnn_descriptors.h}
  cudnnSetFilterNdDescriptor: {to: hipifyDnnSetFilterNdDescriptor, support: dnn_descriptors.h}
  cudnnSetFilterNdDescriptor_v4: {to: hipifyDnnSetFilterNdDescriptor, support: dnn_descriptors.h}
  cudnnSetTensor4dDescriptor: {to: hipifyDnnSetTensor4dDescriptor, support: dnn_descriptors.h}
  cudnnSetTensor4dDescriptorEx: {to: hipifyDnnSetTensor4dDescriptorEx, support: dnn_descriptors.h}
  cudnnSetTensorNdDescriptor: {to: hipifyDnnSetTensorNdDescriptor, support: dnn_descriptors.h}
  cudnnSetTensorNdDescriptorEx: {to: hipifyDnnSetTensorNdDescriptorEx, support: dnn_descriptors.h}

  cudnnCreateDropoutDescriptor: {to: hipifyDnnCreateDropoutDescriptor, support: dnn_dropout.h}
  cudnnDestroyDropoutDescriptor: {to: hipifyDnnDestroyDropoutDescriptor, support: dnn_dropout.h}
  cudnnDropoutBackward: {to: hipifyDnnDropoutBackward, support: dnn_dropout.h}
  cudnnDropoutForward: {to: hipifyDnnDropoutForward, support: dnn_dropout.h}
  cudnnDropoutGetReserveSpaceSize: {to: hipifyDnnDropoutGetReserveSpaceSize, support: dnn_dropout.h}
  cudnnDropoutGetStatesSize: {to: hipifyDnnDropoutGetStatesSize, support: dnn_dropout.h}
  cudnnGetDropoutDescriptor: {to: hipifyDnnGetDropoutDescriptor, support: dnn_dropout.h}
  cudnnRestoreDropoutDescriptor: {to: hipifyDnnRestoreDropoutDescriptor, support: dnn_dropout.h}
  cudnnSetDropoutDescriptor: {to: hipifyDnnSetDropoutDescriptor, support: dnn_dropout.h}

  cudnnCreateLRNDescriptor: {to: hipifyDnnCreateLRNDescriptor, support: dnn_lrn.h}
  cudnnGetLRNDescriptor: {to: hipifyDnnGetLRNDescriptor, support: dnn_lrn.h}
  cudnnLRNCrossChannelBackward: {to: hipifyDnnLRNCrossChannelBackward, support: dnn_lrn.h}
  cudnnLRNCrossChannelForward: {to: hipifyDnnLRNCrossChannelForward, support: dnn_lrn.h}
  cudnnSetLRNDescriptor: {to: hipifyDnnSetLRNDescriptor, support: dnn_lrn.h}

  cudnnDeriveNormTensorDescriptor: {to: hipifyDnnDeriveNormTensorDescriptor, support: dnn_normalization.h}
  cudnnGetNormalizationBackwardWorkspaceSize: {to: hipifyDnnGetNormalizationBackwardWorkspaceSize, support: dnn_normalization.h}
  cudnnGetNormalizationForwardTrainingWorkspaceSize: {to: hipifyDnnGetNormalizationForwardTrainingWorkspaceSize, support: dnn_normalization.h}
  cudnnGetNormalizationTrainingReserveSpaceSize: {to: hipifyDnnGetNormalizationTrainingReserveSpaceSize, support: dnn_normalization.h}
  cudnnNormalizationBackward: {to: hipifyDnnNormalizationBackward, support: dnn_normalization.h}
  cudnnNormalizationForwardInference: {to: hipifyDnnNormalizationForwardInference, support: dnn_normalization.h}
  cudnnNormalizationForwardTraining: {to: hipifyDnnNormalizationForwardTraining, support: dnn_normalization.h}

  cudnnCreatePoolingDescriptor: {to: hipifyDnnCreatePoolingDescriptor, support: dnn_pooling.h}
  cudnnDestroyPoolingDescriptor: {to: hipifyDnnDestroyPoolingDescriptor, support: dnn_pooling.h}
  cudnnGetPooling2dDescriptor: {to: hipifyDnnGetPooling2dDescriptor, support: dnn_pooling.h}
  cudnnGetPooling2dForwardOutputDim: {to: hipifyDnnGetPooling2dForwardOutputDim, support: dnn_pooling.h}
  cudnnGetPoolingNdDescriptor: {to: hipifyDnnGetPoolingNdDescriptor, support: dnn_pooling.h}
  cudnnGetPoolingNdForwardOutputDim: {to: hipifyDnnGetPoolingNdForwardOutputDim, support: dnn_pooling.h}
  cudnnPoolingBackward: {to: hipifyDnnPoolingBackward, support: dnn_pooling.h}
  cudnnPoolingForward: {to: hipifyDnnPoolingForward, support: dnn_pooling.h}
  cudnnSetPooling2dDescriptor: {to: hipifyDnnSetPooling2dDescriptor, support: dnn_pooling.h}
  cudnnSetPooling2dDescriptor_v4: {to: hipifyDnnSetPooling2dDescriptor, support: dnn_pooling.h}
  cudnnSetPoolingNdDescriptor: {to: hipifyDnnSetPoolingNdDescriptor, support: dnn_pooling.h}
  cudnnSetPoolingNdDescriptor_v4: {to: hipifyDnnSetPoolingNdDescriptor, support: dnn_pooling.h}

  cudnnCreateReduceTensorDescriptor: {to: hipifyDnnCreateReduceTensorDescriptor, support: dnn_reduce.h}
  cudnnDestroyReduceTensorDescriptor: {to: hipifyDnnDestroyReduceTensorDescriptor, support: dnn_reduce.h}
  cudnnGetReduceTensorDescriptor: {to: hipifyDnnGetReduceTensorDescriptor, support: dnn_reduce.h}
  cudnnGetReductionIndicesSize: {to: hipifyDnnGetReductionIndicesSize, support: dnn_reduce.h}
  cudnnGetReductionWorkspaceSize: {to: hipifyDnnGetReductionWorkspaceSize, support: dnn_reduce.h}
  cudnnReduceTensor: {to: hipifyDnnReduceTensor, support: dnn_reduce.h}
  cudnnSetReduceTensorDescriptor: {to: hipifyDnnSetReduceTensorDescriptor, support: dnn_reduce.h}

  cudnnSoftmaxBackward: {to: hipifyDnnSoftmaxBackward, support: dnn_softmax.h}
  cudnnSoftmaxForward: {to: hipifyDnnSoftmaxForward, support: dnn_softmax.h}

  cudnnGetErrorString: {to: hipifyDnnGetErrorString, support: dnn_status.h}

  cudnnAddTensor: {to: hipifyDnnAddTensor, support: dnn_tensor_ops.h}
  cudnnAddTensor_v3: {to: hipifyDnnAddTensor, support: dnn_tensor_ops.h}
  cudnnCreateOpTensorDescriptor: {to: hipifyDnnCreateOpTensorDescriptor, support: dnn_tensor_ops.h}
  cudnnDestroyOpTensorDescriptor: {to: hipifyDnnDestroyOpTensorDescriptor, support: dnn_tensor_ops.h}
  cudnnGetOpTensorDescriptor: {to: hipifyDnnGetOpTensorDescriptor, support: dnn_tensor_ops.h}
  cudnnOpTensor: {to: hipifyDnnOpTensor, support: dnn_tensor_ops.h}
  cudnnScaleTensor: {to: hipifyDnnScaleTensor, support: dnn_tensor_ops.h}
  cudnnSetOpTensorDescriptor: {to: hipifyDnnSetOpTensorDescriptor, support: dnn_tensor_ops.h}
  cudnnSetTensor: {to: hipifyDnnSetTensor, support: dnn_tensor_ops.h}
  cudnnTransformTensor: {to: hipifyDnnTransformTensor, support: dnn_tensor_ops.h}

  # Recurrent networks
  cudnnCreateRNNDescriptor: {to: hipifyDnnCreateRNNDescriptor, support: dnn_rnn_descriptors.h}
  cudnnDestroyRNNDescriptor: {to: hipifyDnnDestroyRNNDescriptor, support: dnn_rnn_descriptors.h}
  cudnnSetRNNDescriptor_v8: {to: hipifyDnnSetRNNDescriptor_v8, support: dnn_rnn_descriptors.h}
  cudnnGetRNNDescriptor_v8: {to: hipifyDnnGetRNNDescriptor_v8, support: dnn_rnn_descriptors.h}
  cudnnRNNSetClip_v8: {to: hipifyDnnRNNSetClip_v8, support: dnn_rnn_descriptors.h}
  cudnnRNNSetClip_v9: {to: hipifyDnnRNNSetClip_v9, support: dnn_rnn_descriptors.h}
  cudnnRNNGetClip_v8: {to: hipifyDnnRNNGetClip_v8, support: dnn_rnn_descriptors.h}
  cudnnRNNGetClip_v9: {to: hipifyDnnRNNGetClip_v9, support: dnn_rnn_descriptors.h}
  cudnnBuildRNNDynamic: {to: hipifyDnnBuildRNNDynamic, support: dnn_rnn_descriptors.h}
  cudnnCreateRNNDataDescriptor: {to: hipifyDnnCreateRNNDataDescriptor, support: dnn_rnn_descriptors.h}
  cudnnDestroyRNNDataDescriptor: {to: hipifyDnnDestroyRNNDataDescriptor, support: dnn_rnn_descriptors.h}
  cudnnSetRNNDataDescriptor: {to: hipifyDnnSetRNNDataDescriptor, support: dnn_rnn_descriptors.h}
  cudnnGetRNNDataDescriptor: {to: hipifyDnnGetRNNDataDescriptor, support: dnn_rnn_descriptors.h}
  cudnnGetRNNWeightSpaceSize: {to: hipifyDnnGetRNNWeightSpaceSize, support: dnn_rnn_weights.h}
  cudnnGetRNNWeightParams: {to: hipifyDnnGetRNNWeightParams, support: dnn_rnn_weights.h}
  cudnnGetRNNTempSpaceSizes: {to: hipifyDnnGetRNNTempSpaceSizes, support: dnn_rnn.h}
  cudnnRNNForward: {to: hipifyDnnRNNForward, support: dnn_rnn.h}
  cudnnRNNBackwardData_v8: {to: hipifyDnnRNNBackwardData_v8, support: dnn_rnn.h}
  cudnnRNNBackwardWeights_v8: {to: hipifyDnnRNNBackwardWeights_v8, support: dnn_rnn.h}

  # Recurrent networks in cuDNN 7
  cudnnSetRNNDescriptor_v5: {to: hipifyDnnSetRNNDescriptor_v5, support: dnn_rnn_legacy_descriptors.h}
  cudnnSetRNNDescriptor_v6: {to: hipifyDnnSetRNNDescriptor_v6, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNDescriptor_v6: {to: hipifyDnnGetRNNDescriptor_v6, support: dnn_rnn_legacy_descriptors.h}
  cudnnSetRNNMatrixMathType: {to: hipifyDnnSetRNNMatrixMathType, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNMatrixMathType: {to: hipifyDnnGetRNNMatrixMathType, support: dnn_rnn_legacy_descriptors.h}
  cudnnSetRNNBiasMode: {to: hipifyDnnSetRNNBiasMode, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNBiasMode: {to: hipifyDnnGetRNNBiasMode, support: dnn_rnn_legacy_descriptors.h}
  cudnnSetRNNPaddingMode: {to: hipifyDnnSetRNNPaddingMode, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNPaddingMode: {to: hipifyDnnGetRNNPaddingMode, support: dnn_rnn_legacy_descriptors.h}
  cudnnRNNSetClip: {to: hipifyDnnRNNSetClip, support: dnn_rnn_legacy_descriptors.h}
  cudnnRNNGetClip: {to: hipifyDnnRNNGetClip, support: dnn_rnn_legacy_descriptors.h}
  cudnnSetRNNProjectionLayers: {to: hipifyDnnSetRNNProjectionLayers, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNProjectionLayers: {to: hipifyDnnGetRNNProjectionLayers, support: dnn_rnn_legacy_descriptors.h}
  cudnnCreatePersistentRNNPlan: {to: hipifyDnnCreatePersistentRNNPlan, support: dnn_rnn_legacy_descriptors.h}
  cudnnSetPersistentRNNPlan: {to: hipifyDnnSetPersistentRNNPlan, support: dnn_rnn_legacy_descriptors.h}
  cudnnDestroyPersistentRNNPlan: {to: hipifyDnnDestroyPersistentRNNPlan, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNWorkspaceSize: {to: hipifyDnnGetRNNWorkspaceSize, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNTrainingReserveSize: {to: hipifyDnnGetRNNTrainingReserveSize, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNParamsSize: {to: hipifyDnnGetRNNParamsSize, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNLinLayerMatrixParams: {to: hipifyDnnGetRNNLinLayerMatrixParams, support: dnn_rnn_legacy_descriptors.h}
  cudnnGetRNNLinLayerBiasParams: {to: hipifyDnnGetRNNLinLayerBiasParams, support: dnn_rnn_legacy_descriptors.h}
  cudnnRNNForwardInferenceEx: {to: hipifyDnnRNNForwardInferenceEx, support: dnn_rnn_legacy.h}
  cudnnRNNForwardInference: {to: hipifyDnnRNNForwardInference, support: dnn_rnn_legacy.h}
  cudnnRNNForwardTrainingEx: {to: hipifyDnnRNNForwardTrainingEx, support: dnn_rnn_legacy.h}
  cudnnRNNForwardTraining: {to: hipifyDnnRNNForwardTraining, support: dnn_rnn_legacy.h}
  cudnnRNNBackwardDataEx: {to: hipifyDnnRNNBackwardDataEx, support: dnn_rnn_legacy.h}
  cudnnRNNBackwardData: {to: hipifyDnnRNNBackwardData, support: dnn_rnn_legacy.h}
  cudnnRNNBackwardWeightsEx: {to: hipifyDnnRNNBackwardWeightsEx, support: dnn_rnn_legacy.h}
  cudnnRNNBackwardWeights: {to: hipifyDnnRNNBackwardWeights, support: dnn_rnn_legacy.h}
  cudnnGetRNNDescriptor: {to: hipifyDnnGetRNNDescriptor_v6, support: dnn_rnn_legacy_descriptors.h}
  cudnnSetRNNDescriptor:
    to: hipifyDnnSetRNNDescriptor_v6
    calls: {8: "hipifyDnnSetRNNDescriptor_v5($*)"}
    support: dnn_rnn_legacy_descriptors.h

  # CTC loss
  cudnnCreateCTCLossDescriptor: {to: hipifyDnnCreateCTCLossDescriptor, support: dnn_ctc.h}
  cudnnDestroyCTCLossDescriptor: {to: hipifyDnnDestroyCTCLossDescriptor, support: dnn_ctc.h}
  cudnnSetCTCLossDescriptor_v9: {to: hipifyDnnSetCTCLossDescriptor_v9, support: dnn_ctc.h}
  cudnnSetCTCLossDescriptor_v8: {to: hipifyDnnSetCTCLossDescriptor_v8, support: dnn_ctc.h}
  cudnnSetCTCLossDescriptorEx: {to: hipifyDnnSetCTCLossDescriptorEx, support: dnn_ctc.h}
  cudnnSetCTCLossDescriptor: {to: hipifyDnnSetCTCLossDescriptor, support: dnn_ctc.h}
  cudnnGetCTCLossDescriptor_v9: {to: hipifyDnnGetCTCLossDescriptor_v9, support: dnn_ctc.h}
  cudnnGetCTCLossDescriptor_v8: {to: hipifyDnnGetCTCLossDescriptor_v8, support: dnn_ctc.h}
  cudnnGetCTCLossDescriptorEx: {to: hipifyDnnGetCTCLossDescriptorEx, support: dnn_ctc.h}
  cudnnGetCTCLossDescriptor: {to: hipifyDnnGetCTCLossDescriptor, support: dnn_ctc.h}
  cudnnGetCTCLossWorkspaceSize: {to: hipifyDnnGetCTCLossWorkspaceSize, support: dnn_ctc.h}
  cudnnGetCTCLossWorkspaceSize_v8: {to: hipifyDnnGetCTCLossWorkspaceSize_v8, support: dnn_ctc.h}
  cudnnCTCLoss_v8: {to: hipifyDnnCTCLoss_v8, support: dnn_ctc.h}
  cudnnCTCLoss: {to: hipifyDnnCTCLoss, support: dnn_ctc.h}

  # Spatial transformer
  cudnnCreateSpatialTransformerDescriptor: {to: hipifyDnnCreateSpatialTransformerDescriptor, support: dnn_spatial.h}
  cudnnDestroySpatialTransformerDescriptor: {to: hipifyDnnDestroySpatialTransformerDescriptor, support: dnn_spatial.h}
  cudnnSetSpatialTransformerNdDescriptor: {to: hipifyDnnSetSpatialTransformerNdDescriptor, support: dnn_spatial.h}
  cudnnSpatialTfGridGeneratorForward: {to: hipifyDnnSpatialTfGridGeneratorForward, support: dnn_spatial.h}
  cudnnSpatialTfGridGeneratorBackward: {to: hipifyDnnSpatialTfGridGeneratorBackward, support: dnn_spatial.h}
  cudnnSpatialTfSamplerForward: {to: hipifyDnnSpatialTfSamplerForward, support: dnn_spatial.h}
  cudnnSpatialTfSamplerBackward: {to: hipifyDnnSpatialTfSamplerBackward, support: dnn_spatial.h}

unsupported:
  - reason: MIOpen has no attention layer with projections and sequence descriptors
    instead: Do the projections with hipBLAS, and the attention with miopenCreateMhaProblem or with miopenSoftmaxForward_V2
    names: [
      cudnnCreateSeqDataDescriptor, cudnnDestroySeqDataDescriptor, cudnnSetSeqDataDescriptor,
      cudnnGetSeqDataDescriptor, cudnnCreateAttnDescriptor, cudnnDestroyAttnDescriptor,
      cudnnSetAttnDescriptor, cudnnGetAttnDescriptor, cudnnGetMultiHeadAttnBuffers,
      cudnnGetMultiHeadAttnWeights, cudnnMultiHeadAttnForward, cudnnMultiHeadAttnBackwardData,
      cudnnMultiHeadAttnBackwardWeights, cudnnAttnDescriptor_t, cudnnAttnQueryMap_t,
      cudnnAttnStruct, cudnnMultiHeadAttnWeightKind_t, cudnnSeqDataAxis_t, cudnnSeqDataDescriptor_t,
      cudnnSeqDataStruct, CUDNN_ATTN_DISABLE_PROJ_BIASES,
      CUDNN_ATTN_ENABLE_PROJ_BIASES, CUDNN_ATTN_QUERYMAP_ALL_TO_ONE, CUDNN_ATTN_QUERYMAP_ONE_TO_ONE,
      CUDNN_ATTN_WKIND_COUNT, CUDNN_SEQDATA_DIM_COUNT, CUDNN_SEQDATA_TIME_DIM,
      CUDNN_SEQDATA_BATCH_DIM, CUDNN_SEQDATA_BEAM_DIM, CUDNN_SEQDATA_VECT_DIM,
      CUDNN_MH_ATTN_Q_WEIGHTS, CUDNN_MH_ATTN_K_WEIGHTS, CUDNN_MH_ATTN_V_WEIGHTS,
      CUDNN_MH_ATTN_O_WEIGHTS, CUDNN_MH_ATTN_Q_BIASES, CUDNN_MH_ATTN_K_BIASES,
      CUDNN_MH_ATTN_V_BIASES, CUDNN_MH_ATTN_O_BIASES
    ]
  - reason: MIOpen has no divisive normalisation
    instead: Subtract the means with miopenOpTensor, then use miopenLRNForward in miopenLRNWithinChannel mode
    names: [
      cudnnDivisiveNormalizationForward, cudnnDivisiveNormalizationBackward, cudnnDivNormMode_t,
      CUDNN_DIVNORM_PRECOMPUTED_MEANS
    ]
  - reason: MIOpen's fusion plans cover other combinations than cuDNN's fused operations
    instead: Make the separate convolution, batch norm and activation calls, or build a plan with miopenCreateFusionPlan
    names: [
      cudnnCreateFusedOpsConstParamPack, cudnnDestroyFusedOpsConstParamPack,
      cudnnSetFusedOpsConstParamPackAttribute, cudnnGetFusedOpsConstParamPackAttribute,
      cudnnCreateFusedOpsVariantParamPack, cudnnDestroyFusedOpsVariantParamPack,
      cudnnSetFusedOpsVariantParamPackAttribute, cudnnGetFusedOpsVariantParamPackAttribute,
      cudnnCreateFusedOpsPlan, cudnnDestroyFusedOpsPlan, cudnnMakeFusedOpsPlan,
      cudnnFusedOpsExecute, cudnnFusedOpsConstParamLabel_t, cudnnFusedOpsConstParamPack_t,
      cudnnFusedOpsConstParamStruct, cudnnFusedOpsPlanStruct, cudnnFusedOpsPlan_t,
      cudnnFusedOpsPointerPlaceHolder_t, cudnnFusedOpsVariantParamLabel_t,
      cudnnFusedOpsVariantParamPack_t, cudnnFusedOpsVariantParamStruct, cudnnFusedOps_t,
      CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS, CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD,
      CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING, CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE,
      CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION, CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK,
      CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM, CUDNN_PARAM_XDESC, CUDNN_PARAM_XDATA_PLACEHOLDER,
      CUDNN_PARAM_BN_MODE, CUDNN_PARAM_BN_EQSCALEBIAS_DESC, CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER,
      CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER, CUDNN_PARAM_ACTIVATION_DESC, CUDNN_PARAM_CONV_DESC,
      CUDNN_PARAM_WDESC, CUDNN_PARAM_WDATA_PLACEHOLDER, CUDNN_PARAM_DWDESC,
      CUDNN_PARAM_DWDATA_PLACEHOLDER, CUDNN_PARAM_YDESC, CUDNN_PARAM_YDATA_PLACEHOLDER,
      CUDNN_PARAM_DYDESC, CUDNN_PARAM_DYDATA_PLACEHOLDER, CUDNN_PARAM_YSTATS_DESC,
      CUDNN_PARAM_YSUM_PLACEHOLDER, CUDNN_PARAM_YSQSUM_PLACEHOLDER,
      CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC, CUDNN_PARAM_BN_SCALE_PLACEHOLDER,
      CUDNN_PARAM_BN_BIAS_PLACEHOLDER, CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER,
      CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER, CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER,
      CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER, CUDNN_PARAM_ZDESC, CUDNN_PARAM_ZDATA_PLACEHOLDER,
      CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC, CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER,
      CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER, CUDNN_PARAM_ACTIVATION_BITMASK_DESC,
      CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER, CUDNN_PARAM_DXDESC,
      CUDNN_PARAM_DXDATA_PLACEHOLDER, CUDNN_PARAM_DZDESC, CUDNN_PARAM_DZDATA_PLACEHOLDER,
      CUDNN_PARAM_BN_DSCALE_PLACEHOLDER, CUDNN_PARAM_BN_DBIAS_PLACEHOLDER, CUDNN_PTR_NULL,
      CUDNN_PTR_ELEM_ALIGNED, CUDNN_PTR_16B_ALIGNED, CUDNN_PTR_XDATA, CUDNN_PTR_BN_EQSCALE,
      CUDNN_PTR_BN_EQBIAS, CUDNN_PTR_WDATA, CUDNN_PTR_DWDATA, CUDNN_PTR_YDATA, CUDNN_PTR_DYDATA,
      CUDNN_PTR_YSUM, CUDNN_PTR_YSQSUM, CUDNN_PTR_WORKSPACE, CUDNN_PTR_BN_SCALE, CUDNN_PTR_BN_BIAS,
      CUDNN_PTR_BN_SAVED_MEAN, CUDNN_PTR_BN_SAVED_INVSTD, CUDNN_PTR_BN_RUNNING_MEAN,
      CUDNN_PTR_BN_RUNNING_VAR, CUDNN_PTR_ZDATA, CUDNN_PTR_BN_Z_EQSCALE, CUDNN_PTR_BN_Z_EQBIAS,
      CUDNN_PTR_ACTIVATION_BITMASK, CUDNN_PTR_DXDATA, CUDNN_PTR_DZDATA, CUDNN_PTR_BN_DSCALE,
      CUDNN_PTR_BN_DBIAS, CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES,
      CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT, CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR,
      CUDNN_SCALAR_DOUBLE_BN_EPSILON
    ]
  - reason: MIOpen cannot pad or fold a tensor while transforming it
    instead: Use cudnnTransformTensor (miopenTransformTensor) with a strided descriptor of the padded tensor's interior
    names: [
      cudnnGetFoldedConvBackwardDataDescriptors, cudnnInitTransformDest,
      cudnnCreateTensorTransformDescriptor, cudnnSetTensorTransformDescriptor,
      cudnnGetTensorTransformDescriptor, cudnnDestroyTensorTransformDescriptor,
      cudnnTransformTensorEx, cudnnTransformFilter, cudnnFoldingDirection_t,
      cudnnTensorTransformDescriptor_t, cudnnTensorTransformStruct, CUDNN_TRANSFORM_FOLD,
      CUDNN_TRANSFORM_UNFOLD
    ]
  - reason: MIOpen keeps its im2col kernels private
    instead: Call cudnnConvolutionForward (miopenConvolutionForward), or write the kernel
    names: [
      cudnnIm2Col
    ]
  - reason: MIOpen has no INT8x32 filters to reorder
    instead: Remove the call, and convolve in half or float
    names: [
      cudnnReorderFilterAndBias
    ]
  - reason: MIOpen cannot load cuDNN's saved algorithms
    instead: Remove the call, since MIOpen keeps its own search results on disk, or use miopenSaveSolution and miopenLoadSolution
    names: [
      cudnnCreateAlgorithmDescriptor, cudnnSetAlgorithmDescriptor, cudnnGetAlgorithmDescriptor,
      cudnnCopyAlgorithmDescriptor, cudnnDestroyAlgorithmDescriptor,
      cudnnCreateAlgorithmPerformance, cudnnSetAlgorithmPerformance, cudnnGetAlgorithmPerformance,
      cudnnDestroyAlgorithmPerformance, cudnnGetAlgorithmSpaceSize, cudnnSaveAlgorithm,
      cudnnRestoreAlgorithm, cudnnAlgorithmDescriptor_t, cudnnAlgorithmPerformanceStruct,
      cudnnAlgorithmPerformance_t, cudnnAlgorithmStruct, cudnnAlgorithmUnionStruct, cudnnAlgorithm_t
    ]
  - reason: MIOpen has no logging callback
    instead: Remove the call, and set MIOPEN_ENABLE_LOGGING=1 to log to stderr
    names: [
      cudnnSetCallback, cudnnGetCallback, cudnnCallback_t, cudnnDebugStruct, cudnnDebug_t,
      cudnnSeverity_t, CUDNN_SEV_ERROR_EN, CUDNN_SEV_INFO_EN, CUDNN_SEV_WARNING_EN, CUDNN_SEV_FATAL,
      CUDNN_SEV_ERROR, CUDNN_SEV_WARNING, CUDNN_SEV_INFO
    ]
  - reason: it describes NVIDIA's GPU generations
    instead: Remove the test, or compare gcnArchName from hipGetDeviceProperties
    names: [
      cudnnGetMaxDeviceVersion, CUDNN_MAX_DEVICE_VERSION, CUDNN_MAX_SM_MAJOR_NUMBER,
      CUDNN_MAX_SM_MINOR_NUMBER, CUDNN_MIN_DEVICE_VERSION, CUDNN_SM_50, CUDNN_SM_52, CUDNN_SM_53,
      CUDNN_SM_60, CUDNN_SM_61, CUDNN_SM_62, CUDNN_SM_70, CUDNN_SM_72, CUDNN_SM_75, CUDNN_SM_80,
      CUDNN_SM_86, CUDNN_SM_87, CUDNN_SM_89, CUDNN_SM_90, CUDNN_SM_9X_END
    ]
  - reason: MIOpen has no graph neural network operations
    instead: Aggregate over the graph with hipsparseSpMM
    headers: [cudnn_gnn_ops.h, cudnn_gnn_ops_v9.h]
    names: [
      cudnnGnnAggHgBasisPostForward, cudnnGnnAggHgBasisPostBackward, cudnnGnnAggSimpleForward,
      cudnnGnnAggSimpleBackward, cudnnGnnMhaGatForward, cudnnGnnMhaGatBackward,
      cudnnGnnMhaGatV2Forward, cudnnGnnMhaGatV2Backward, cudnnGnnMhaSimpleForward,
      cudnnGnnMhaSimpleBackward, cudnnGnnActivationOp_t, cudnnGnnAggOp_t, cudnnGnnCscGraph_t,
      cudnnGnnMhaParams_t, CUDNN_GNN_AGG_SUM, CUDNN_GNN_AGG_MEAN, CUDNN_GNN_AGG_MAX,
      CUDNN_GNN_AGG_MIN, CUDNN_GNN_ACT_LINEAR, CUDNN_GNN_ACT_RELU, CUDNN_GNN_ACT_SIGMOID,
      CUDNN_GNN_ACT_TANH, CUDNN_GNN_ACT_ELU, CUDNN_GNN_ACT_SCALAR, CUDNN_GNN_ACT_LEAKY_RELU
    ]
  - reason: MIOpen has no causal convolution
    instead: Pad the input on the left and call cudnnConvolutionForward (miopenConvolutionForward) with one group for each channel
    headers: [cudnn_subquadratic_ops.h, cudnn_subquadratic_ops_v9.h]
    names: [
      cudnnCausalConv1dForward, cudnnCausalConv1dBackward, cudnnCausalConv1dNwhForward,
      cudnnCausalConv1dNwhBackward, cudnnB2BCausalConv1dForward, cudnnB2BCausalConv1dBackward,
      cudnnFFTCausalConv1dForward, cudnnFFTCausalConv1dBackward,
      cudnnLongFFTCausalConv1dGetBufferSizes, cudnnLongFFTCausalConv1dForward,
      cudnnLongFFTCausalConv1dBackward, cudnnCausalConv1dActivation_t,
      CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY, CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU
    ]
  - reason: the backend API is not converted, as MIOpen's is in beta and runs few graphs
    instead: Describe the graph with cudnn-frontend's Graph class or with the classic calls, which both convert
    names: [
      cudnnBackendCreateDescriptor, cudnnBackendDestroyDescriptor, cudnnBackendInitialize,
      cudnnBackendFinalize, cudnnBackendSetAttribute, cudnnBackendGetAttribute, cudnnBackendExecute,
      cudnnGetExecutionPlanWorkspaceSize, cudnnBackendPopulateCudaGraph,
      cudnnBackendUpdateCudaGraph, cudnnBackendAttributeName_t, cudnnBackendAttributeType_t,
      cudnnBackendBehaviorNote_t, cudnnBackendDescriptorType_t, cudnnBackendDescriptor_t,
      cudnnBackendHeurMode_t, cudnnBackendKnobType_t, cudnnBackendLayoutType_t,
      cudnnBackendNormFwdPhase_t, cudnnBackendNormMode_t, cudnnBackendNumericalNote_t,
      cudnnBackendOperationGraphMode_t, cudnnBackendReshapeMode_t, cudnnBackendTensorReordering_t,
      cudnnBnFinalizeStatsMode_t, cudnnCudaGraphRetention_t, cudnnFractionStruct, cudnnFraction_t,
      cudnnGenStatsMode_t, cudnnMoeGroupedMatmulMode_t, cudnnPaddingMode_t, cudnnPointwiseMode_t,
      cudnnResampleMode_t, cudnnRngDistribution_t, cudnnSignalMode_t,
      CUDNN_HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE, CUDNN_POINTWISE_ADD, CUDNN_POINTWISE_ADD_SQUARE,
      CUDNN_POINTWISE_DIV, CUDNN_POINTWISE_MAX, CUDNN_POINTWISE_MIN, CUDNN_POINTWISE_MOD,
      CUDNN_POINTWISE_MUL, CUDNN_POINTWISE_POW, CUDNN_POINTWISE_SUB, CUDNN_POINTWISE_ABS,
      CUDNN_POINTWISE_CEIL, CUDNN_POINTWISE_COS, CUDNN_POINTWISE_EXP, CUDNN_POINTWISE_FLOOR,
      CUDNN_POINTWISE_LOG, CUDNN_POINTWISE_NEG, CUDNN_POINTWISE_RSQRT, CUDNN_POINTWISE_SIN,
      CUDNN_POINTWISE_SQRT, CUDNN_POINTWISE_TAN, CUDNN_POINTWISE_ERF, CUDNN_POINTWISE_IDENTITY,
      CUDNN_POINTWISE_RECIPROCAL, CUDNN_POINTWISE_RELU_FWD, CUDNN_POINTWISE_TANH_FWD,
      CUDNN_POINTWISE_SIGMOID_FWD, CUDNN_POINTWISE_ELU_FWD, CUDNN_POINTWISE_GELU_FWD,
      CUDNN_POINTWISE_SOFTPLUS_FWD, CUDNN_POINTWISE_SWISH_FWD, CUDNN_POINTWISE_GELU_APPROX_TANH_FWD,
      CUDNN_POINTWISE_RELU_BWD, CUDNN_POINTWISE_TANH_BWD, CUDNN_POINTWISE_SIGMOID_BWD,
      CUDNN_POINTWISE_ELU_BWD, CUDNN_POINTWISE_GELU_BWD, CUDNN_POINTWISE_SOFTPLUS_BWD,
      CUDNN_POINTWISE_SWISH_BWD, CUDNN_POINTWISE_GELU_APPROX_TANH_BWD, CUDNN_POINTWISE_CMP_EQ,
      CUDNN_POINTWISE_CMP_NEQ, CUDNN_POINTWISE_CMP_GT, CUDNN_POINTWISE_CMP_GE,
      CUDNN_POINTWISE_CMP_LT, CUDNN_POINTWISE_CMP_LE, CUDNN_POINTWISE_LOGICAL_AND,
      CUDNN_POINTWISE_LOGICAL_OR, CUDNN_POINTWISE_LOGICAL_NOT, CUDNN_POINTWISE_GEN_INDEX,
      CUDNN_POINTWISE_BINARY_SELECT, CUDNN_RESAMPLE_NEAREST, CUDNN_RESAMPLE_BILINEAR,
      CUDNN_RESAMPLE_AVGPOOL, CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING,
      CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING, CUDNN_RESAMPLE_MAXPOOL, CUDNN_SIGNAL_SET,
      CUDNN_SIGNAL_WAIT, CUDNN_GENSTATS_SUM_SQSUM, CUDNN_BN_FINALIZE_STATISTICS_TRAINING,
      CUDNN_BN_FINALIZE_STATISTICS_INFERENCE, CUDNN_RNG_DISTRIBUTION_BERNOULLI,
      CUDNN_RNG_DISTRIBUTION_UNIFORM, CUDNN_RNG_DISTRIBUTION_NORMAL, CUDNN_ATTR_POINTWISE_MODE,
      CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_ATTR_POINTWISE_NAN_PROPAGATION,
      CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP, CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP,
      CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE, CUDNN_ATTR_POINTWISE_ELU_ALPHA,
      CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA, CUDNN_ATTR_POINTWISE_SWISH_BETA,
      CUDNN_ATTR_POINTWISE_AXIS, CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_ATTR_CONVOLUTION_CONV_MODE,
      CUDNN_ATTR_CONVOLUTION_DILATIONS, CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES,
      CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS,
      CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_ATTR_ENGINEHEUR_MODE,
      CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, CUDNN_ATTR_ENGINEHEUR_RESULTS,
      CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET, CUDNN_ATTR_ENGINECFG_ENGINE,
      CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO, CUDNN_ATTR_ENGINECFG_KNOB_CHOICES,
      CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG,
      CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE,
      CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS,
      CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS,
      CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION, CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID,
      CUDNN_ATTR_INTERMEDIATE_INFO_SIZE, CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS,
      CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES, CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE,
      CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA,
      CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA,
      CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,
      CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
      CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X,
      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY, CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR,
      CUDNN_ATTR_OPERATION_POINTWISE_XDESC, CUDNN_ATTR_OPERATION_POINTWISE_BDESC,
      CUDNN_ATTR_OPERATION_POINTWISE_YDESC, CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1,
      CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2, CUDNN_ATTR_OPERATION_POINTWISE_DXDESC,
      CUDNN_ATTR_OPERATION_POINTWISE_DYDESC, CUDNN_ATTR_OPERATION_POINTWISE_TDESC,
      CUDNN_ATTR_OPERATION_GENSTATS_MODE, CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC,
      CUDNN_ATTR_OPERATION_GENSTATS_XDESC, CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC,
      CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC, CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC, CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC, CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC, CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC,
      CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC, CUDNN_ATTR_OPERATIONGRAPH_HANDLE,
      CUDNN_ATTR_OPERATIONGRAPH_OPS, CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT,
      CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_ATTR_TENSOR_DIMENSIONS,
      CUDNN_ATTR_TENSOR_STRIDES, CUDNN_ATTR_TENSOR_VECTOR_COUNT,
      CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION, CUDNN_ATTR_TENSOR_UNIQUE_ID,
      CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_ATTR_TENSOR_IS_BY_VALUE,
      CUDNN_ATTR_TENSOR_REORDERING_MODE, CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC,
      CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS,
      CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES, CUDNN_ATTR_VARIANT_PACK_WORKSPACE,
      CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID, CUDNN_ATTR_LAYOUT_INFO_TYPES, CUDNN_ATTR_KNOB_INFO_TYPE,
      CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE, CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE,
      CUDNN_ATTR_KNOB_INFO_STRIDE, CUDNN_ATTR_ENGINE_OPERATION_GRAPH,
      CUDNN_ATTR_ENGINE_GLOBAL_INDEX, CUDNN_ATTR_ENGINE_KNOB_INFO, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE,
      CUDNN_ATTR_ENGINE_LAYOUT_INFO, CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE,
      CUDNN_ATTR_ENGINE_SM_COUNT_TARGET, CUDNN_ATTR_MATMUL_COMP_TYPE,
      CUDNN_ATTR_MATMUL_PADDING_VALUE, CUDNN_ATTR_OPERATION_MATMUL_ADESC,
      CUDNN_ATTR_OPERATION_MATMUL_BDESC, CUDNN_ATTR_OPERATION_MATMUL_CDESC,
      CUDNN_ATTR_OPERATION_MATMUL_DESC, CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT,
      CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC,
      CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC,
      CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC, CUDNN_ATTR_REDUCTION_OPERATOR,
      CUDNN_ATTR_REDUCTION_COMP_TYPE, CUDNN_ATTR_OPERATION_REDUCTION_XDESC,
      CUDNN_ATTR_OPERATION_REDUCTION_YDESC, CUDNN_ATTR_OPERATION_REDUCTION_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC, CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC, CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC,
      CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS, CUDNN_ATTR_RESAMPLE_MODE,
      CUDNN_ATTR_RESAMPLE_COMP_TYPE, CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS,
      CUDNN_ATTR_RESAMPLE_POST_PADDINGS, CUDNN_ATTR_RESAMPLE_PRE_PADDINGS,
      CUDNN_ATTR_RESAMPLE_STRIDES, CUDNN_ATTR_RESAMPLE_WINDOW_DIMS,
      CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION, CUDNN_ATTR_RESAMPLE_PADDING_MODE,
      CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC, CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC,
      CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC, CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA,
      CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA, CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC,
      CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC, CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC,
      CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC, CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA,
      CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA, CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC,
      CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC, CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC,
      CUDNN_ATTR_OPERATION_CONCAT_AXIS, CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS,
      CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX, CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC,
      CUDNN_ATTR_OPERATION_SIGNAL_MODE, CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC,
      CUDNN_ATTR_OPERATION_SIGNAL_VALUE, CUDNN_ATTR_OPERATION_SIGNAL_XDESC,
      CUDNN_ATTR_OPERATION_SIGNAL_YDESC, CUDNN_ATTR_OPERATION_NORM_FWD_MODE,
      CUDNN_ATTR_OPERATION_NORM_FWD_PHASE, CUDNN_ATTR_OPERATION_NORM_FWD_XDESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC, CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC, CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC, CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC, CUDNN_ATTR_OPERATION_NORM_FWD_YDESC,
      CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS, CUDNN_ATTR_OPERATION_NORM_BWD_MODE,
      CUDNN_ATTR_OPERATION_NORM_BWD_XDESC, CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC,
      CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC, CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC,
      CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC, CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC,
      CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC, CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC,
      CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC, CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS,
      CUDNN_ATTR_OPERATION_RESHAPE_XDESC, CUDNN_ATTR_OPERATION_RESHAPE_YDESC,
      CUDNN_ATTR_RNG_DISTRIBUTION, CUDNN_ATTR_RNG_NORMAL_DIST_MEAN,
      CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION, CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM,
      CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM, CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY,
      CUDNN_ATTR_OPERATION_RNG_YDESC, CUDNN_ATTR_OPERATION_RNG_SEED, CUDNN_ATTR_OPERATION_RNG_DESC,
      CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC, CUDNN_TYPE_HANDLE, CUDNN_TYPE_DATA_TYPE,
      CUDNN_TYPE_BOOLEAN, CUDNN_TYPE_INT64, CUDNN_TYPE_FLOAT, CUDNN_TYPE_DOUBLE,
      CUDNN_TYPE_VOID_PTR, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_TYPE_HEUR_MODE, CUDNN_TYPE_KNOB_TYPE,
      CUDNN_TYPE_NAN_PROPOGATION, CUDNN_TYPE_NUMERICAL_NOTE, CUDNN_TYPE_LAYOUT_TYPE,
      CUDNN_TYPE_ATTRIB_NAME, CUDNN_TYPE_POINTWISE_MODE, CUDNN_TYPE_BACKEND_DESCRIPTOR,
      CUDNN_TYPE_GENSTATS_MODE, CUDNN_TYPE_BN_FINALIZE_STATS_MODE,
      CUDNN_TYPE_REDUCTION_OPERATOR_TYPE, CUDNN_TYPE_BEHAVIOR_NOTE,
      CUDNN_TYPE_TENSOR_REORDERING_MODE, CUDNN_TYPE_RESAMPLE_MODE, CUDNN_TYPE_PADDING_MODE,
      CUDNN_TYPE_INT32, CUDNN_TYPE_CHAR, CUDNN_TYPE_SIGNAL_MODE, CUDNN_TYPE_FRACTION,
      CUDNN_TYPE_NORM_MODE, CUDNN_TYPE_NORM_FWD_PHASE, CUDNN_TYPE_RNG_DISTRIBUTION,
      CUDNN_BACKEND_POINTWISE_DESCRIPTOR, CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR,
      CUDNN_BACKEND_ENGINE_DESCRIPTOR, CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,
      CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR, CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR,
      CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR, CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR,
      CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR, CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR, CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR,
      CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR, CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR,
      CUDNN_BACKEND_TENSOR_DESCRIPTOR, CUDNN_BACKEND_MATMUL_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR, CUDNN_BACKEND_REDUCTION_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR, CUDNN_BACKEND_RESAMPLE_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR, CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR, CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR, CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR,
      CUDNN_BACKEND_RNG_DESCRIPTOR, CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR,
      CUDNN_NUMERICAL_NOTE_TENSOR_CORE, CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS,
      CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION, CUDNN_NUMERICAL_NOTE_FFT,
      CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC, CUDNN_NUMERICAL_NOTE_WINOGRAD,
      CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4, CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6,
      CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13, CUDNN_NUMERICAL_NOTE_TYPE_COUNT,
      CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION, CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER,
      CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER, CUDNN_BEHAVIOR_NOTE_TYPE_COUNT,
      CUDNN_KNOB_TYPE_SPLIT_K, CUDNN_KNOB_TYPE_SWIZZLE, CUDNN_KNOB_TYPE_TILE_SIZE,
      CUDNN_KNOB_TYPE_USE_TEX, CUDNN_KNOB_TYPE_EDGE, CUDNN_KNOB_TYPE_KBLOCK, CUDNN_KNOB_TYPE_LDGA,
      CUDNN_KNOB_TYPE_LDGB, CUDNN_KNOB_TYPE_CHUNK_K, CUDNN_KNOB_TYPE_SPLIT_H,
      CUDNN_KNOB_TYPE_WINO_TILE, CUDNN_KNOB_TYPE_MULTIPLY, CUDNN_KNOB_TYPE_SPLIT_K_BUF,
      CUDNN_KNOB_TYPE_TILEK, CUDNN_KNOB_TYPE_STAGES, CUDNN_KNOB_TYPE_REDUCTION_MODE,
      CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE, CUDNN_KNOB_TYPE_SPLIT_K_SLC, CUDNN_KNOB_TYPE_IDX_MODE,
      CUDNN_KNOB_TYPE_SLICED, CUDNN_KNOB_TYPE_SPLIT_RS, CUDNN_KNOB_TYPE_SINGLEBUFFER,
      CUDNN_KNOB_TYPE_LDGC, CUDNN_KNOB_TYPE_SPECFILT, CUDNN_KNOB_TYPE_KERNEL_CFG,
      CUDNN_KNOB_TYPE_WORKSPACE, CUDNN_KNOB_TYPE_TILE_CGA, CUDNN_KNOB_TYPE_TILE_CGA_M,
      CUDNN_KNOB_TYPE_TILE_CGA_N, CUDNN_KNOB_TYPE_BLOCK_SIZE, CUDNN_KNOB_TYPE_OCCUPANCY,
      CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD, CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK,
      CUDNN_KNOB_TYPE_SPLIT_COLS, CUDNN_KNOB_TYPE_TILE_ROWS, CUDNN_KNOB_TYPE_TILE_COLS,
      CUDNN_KNOB_TYPE_LOAD_SIZE, CUDNN_KNOB_TYPE_COUNTS, CUDNN_LAYOUT_TYPE_PREFERRED_NCHW,
      CUDNN_LAYOUT_TYPE_PREFERRED_NHWC, CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK,
      CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK, CUDNN_LAYOUT_TYPE_COUNT, CUDNN_HEUR_MODE_INSTANT,
      CUDNN_HEUR_MODE_B, CUDNN_HEUR_MODE_FALLBACK, CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODES_COUNT,
      CUDNN_TENSOR_REORDERING_NONE, CUDNN_TENSOR_REORDERING_INT8x32, CUDNN_TENSOR_REORDERING_F16x16,
      CUDNN_ZERO_PAD, CUDNN_NEG_INF_PAD, CUDNN_EDGE_VAL_PAD, CUDNN_LAYER_NORM, CUDNN_INSTANCE_NORM,
      CUDNN_BATCH_NORM, CUDNN_GROUP_NORM, CUDNN_RMS_NORM, CUDNN_NORM_FWD_INFERENCE,
      CUDNN_NORM_FWD_TRAINING, CUDNN_POINTWISE_ATAN2, CUDNN_POINTWISE_FLOOR_MOD,
      CUDNN_MOE_GROUPED_MATMUL_MODE_NONE, CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER,
      CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER, CUDNN_ATTR_ENGINEHEUR_DEVICEPROP,
      CUDNN_ATTR_ENGINEHEUR_SHARED_MEMORY_LIMIT, CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE,
      CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED, CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE,
      CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP, CUDNN_ATTR_EXECUTION_PLAN_CUDA_GRAPH_RETENTION,
      CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED,
      CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY,
      CUDNN_ATTR_OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED, CUDNN_ATTR_OPERATIONGRAPH_MODE,
      CUDNN_ATTR_TENSOR_CONSTANT_VALUE, CUDNN_ATTR_TENSOR_RAGGED_OFFSET_MULTIPLIER,
      CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS, CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES,
      CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES, CUDNN_ATTR_ENGINE_DEVICEPROP,
      CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE, CUDNN_ATTR_ENGINE_SHARED_MEMORY_LIMIT,
      CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC, CUDNN_ATTR_OPERATION_REDUCTION_GROUP_OFFSET_DESC,
      CUDNN_ATTR_OPERATION_REDUCTION_DIMS, CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES,
      CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH, CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS,
      CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS,
      CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS,
      CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES,
      CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUE_TYPES,
      CUDNN_ATTR_OPERATION_REDUCTION_INIT_VALUES,
      CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS,
      CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS,
      CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC,
      CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC,
      CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC,
      CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC, CUDNN_ATTR_OPERATION_RESHAPE_MODE,
      CUDNN_ATTR_OPERATION_TRANSPOSE_XDESC, CUDNN_ATTR_OPERATION_TRANSPOSE_YDESC,
      CUDNN_ATTR_OPERATION_TRANSPOSE_PERMUTATION, CUDNN_ATTR_OPERATION_SLICE_XDESC,
      CUDNN_ATTR_OPERATION_SLICE_YDESC, CUDNN_ATTR_OPERATION_SLICE_START_INDICES,
      CUDNN_ATTR_OPERATION_SLICE_LIMIT_INDICES, CUDNN_ATTR_OPERATION_SLICE_STRIDES,
      CUDNN_ATTR_OPERATION_ROPE_FWD_XDESC, CUDNN_ATTR_OPERATION_ROPE_FWD_YDESC,
      CUDNN_ATTR_OPERATION_ROPE_FWD_FREQSDESC, CUDNN_ATTR_OPERATION_ROPE_FWD_OUTPUT_SCALE,
      CUDNN_ATTR_OPERATION_ROPE_FWD_ROPE_DIM, CUDNN_ATTR_OPERATION_ROPE_BWD_DYDESC,
      CUDNN_ATTR_OPERATION_ROPE_BWD_DXDESC, CUDNN_ATTR_OPERATION_ROPE_BWD_FREQSDESC,
      CUDNN_ATTR_OPERATION_ROPE_BWD_OUTPUT_SCALE, CUDNN_ATTR_OPERATION_ROPE_BWD_ROPE_DIM,
      CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC, CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC,
      CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH,
      CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH,
      CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS,
      CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE,
      CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC,
      CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC,
      CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC,
      CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC,
      CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH,
      CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH,
      CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS,
      CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE,
      CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE, CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH,
      CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED,
      CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION, CUDNN_ATTR_KERNEL_CACHE_REVISION,
      CUDNN_ATTR_KERNEL_CACHE_ENTRY_COUNT, CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE,
      CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE, CUDNN_ATTR_DEVICEPROP_DEVICE_ID,
      CUDNN_ATTR_DEVICEPROP_HANDLE, CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION,
      CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC, CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH,
      CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID,
      CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID, CUDNN_ATTR_OPERATION_SDPA_FWD_SOFTMAX_DESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_SEED_DESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_PROBABILITY, CUDNN_ATTR_OPERATION_SDPA_FWD_UNFUSE_FMA,
      CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_QDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_KDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_VDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_SDESC, CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_SDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_ODESC, CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_SDESC,
      CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_ODESC, CUDNN_ATTR_OPERATION_SDPA_FWD_COMP_TYPE,
      CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC, CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC, CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC, CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC, CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC, CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC, CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_SINK_DESC, CUDNN_ATTR_OPERATION_SDPA_BWD_DSINK_DESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q,
      CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV, CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH,
      CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID,
      CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID,
      CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_SEED_DESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC,
      CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_PROBABILITY, CUDNN_ATTR_OPERATION_SDPA_BWD_DBIAS_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC,
      CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC, CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC,
      CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC, CUDNN_ATTR_OPERATION_SOFTMAX_XDESC,
      CUDNN_ATTR_OPERATION_SOFTMAX_YDESC, CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC,
      CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC, CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC,
      CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC, CUDNN_ATTR_OPERATION_SOFTMAX_STATS_LOG2,
      CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE, CUDNN_TYPE_RESHAPE_MODE, CUDNN_TYPE_OPERATIONGRAPH_MODE,
      CUDNN_TYPE_CUDA_GRAPH_RETENTION, CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR,
      CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR, CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR, CUDNN_BACKEND_OPERATION_TRANSPOSE_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_SLICE_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR,
      CUDNN_BACKEND_OPERATION_ROPE_FWD_DESCRIPTOR, CUDNN_BACKEND_OPERATION_ROPE_BWD_DESCRIPTOR,
      CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP, CUDNN_NUMERICAL_NOTE_FULL_PRECISION_MATH,
      CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API, CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY,
      CUDNN_KNOB_TYPE_CTA_COUNT, CUDNN_KNOB_TYPE_STREAM_K, CUDNN_KNOB_TYPE_SPLIT_P_SLC,
      CUDNN_KNOB_TYPE_TILE_M, CUDNN_KNOB_TYPE_TILE_N, CUDNN_KNOB_TYPE_WARP_SPEC_CFG,
      CUDNN_KNOB_TYPE_SWAP_AB, CUDNN_KNOB_TYPE_INPUT_TMA_ENABLE, CUDNN_KNOB_TYPE_OUTPUT_TMA_ENABLE,
      CUDNN_KNOB_TYPE_FULL_PRECISION_MATH, CUDNN_TENSOR_REORDERING_F8_128x4, CUDNN_ADA_LAYER_NORM,
      CUDNN_RESHAPE_VIEW_ONLY, CUDNN_RESHAPE_LOGICAL, CUDNN_OPERATIONGRAPH_MODE_AUTO,
      CUDNN_OPERATIONGRAPH_MODE_CONV_FORWARD, CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_DATA,
      CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_FILTER, CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_INFER,
      CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_TRAIN, CUDNN_OPERATIONGRAPH_MODE_NORM_BWD,
      CUDNN_OPERATIONGRAPH_MODE_GENERIC_CONV_FUSION, CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_FWD,
      CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_BWD, CUDNN_OPERATIONGRAPH_MODE_BLAS_MATMUL,
      CUDNN_OPERATIONGRAPH_MODE_GENERIC_MATMUL_FUSION,
      CUDNN_OPERATIONGRAPH_MODE_GENERIC_POINTWISE_FUSION, CUDNN_OPERATIONGRAPH_MODE_SDPA_FWD,
      CUDNN_OPERATIONGRAPH_MODE_SDPA_BWD, CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_FWD,
      CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_BWD, CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH,
      CUDNN_CUDA_GRAPH_RETENTION_NONE
    ]
  - reason: every algorithm of a recurrent network runs the same kernels here, so there is nothing to search
    instead: Remove the call
    names: [
      cudnnSetRNNAlgorithmDescriptor, cudnnGetRNNForwardInferenceAlgorithmMaxCount,
      cudnnFindRNNForwardInferenceAlgorithmEx, cudnnGetRNNForwardTrainingAlgorithmMaxCount,
      cudnnFindRNNForwardTrainingAlgorithmEx, cudnnGetRNNBackwardDataAlgorithmMaxCount,
      cudnnFindRNNBackwardDataAlgorithmEx, cudnnGetRNNBackwardWeightsAlgorithmMaxCount,
      cudnnFindRNNBackwardWeightsAlgorithmEx
    ]
