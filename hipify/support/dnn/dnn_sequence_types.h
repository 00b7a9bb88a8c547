// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuDNN's types for recurrent networks and the CTC loss, with cuDNN's numbers.
#ifndef HIPIFY_SUPPORT_DNN_SEQUENCE_TYPES_H
#define HIPIFY_SUPPORT_DNN_SEQUENCE_TYPES_H

#include <stdint.h>

#define HIPIFY_DNN_RNN_PADDED_IO_DISABLED 0
#define HIPIFY_DNN_RNN_PADDED_IO_ENABLED 1U

typedef struct hipifyDnnRNNStruct *hipifyDnnRNNDescriptor_t;
typedef struct hipifyDnnRNNDataStruct *hipifyDnnRNNDataDescriptor_t;
typedef struct hipifyDnnPersistentRNNPlan *hipifyDnnPersistentRNNPlan_t;
typedef struct hipifyDnnCTCLossStruct *hipifyDnnCTCLossDescriptor_t;
typedef uint32_t hipifyDnnRNNPaddingMode_t;

typedef enum {
  HIPIFY_DNN_RNN_ALGO_STANDARD = 0,
  HIPIFY_DNN_RNN_ALGO_PERSIST_STATIC = 1,
  HIPIFY_DNN_RNN_ALGO_PERSIST_DYNAMIC = 2,
  HIPIFY_DNN_RNN_ALGO_PERSIST_STATIC_SMALL_H = 3,
  HIPIFY_DNN_RNN_ALGO_COUNT = 4
} hipifyDnnRNNAlgo_t;

typedef enum {
  HIPIFY_DNN_FWD_MODE_INFERENCE = 0,
  HIPIFY_DNN_FWD_MODE_TRAINING = 1
} hipifyDnnForwardMode_t;

typedef enum {
  HIPIFY_DNN_RNN_RELU = 0,
  HIPIFY_DNN_RNN_TANH = 1,
  HIPIFY_DNN_LSTM = 2,
  HIPIFY_DNN_GRU = 3
} hipifyDnnRNNMode_t;

typedef enum {
  HIPIFY_DNN_RNN_NO_BIAS = 0,
  HIPIFY_DNN_RNN_SINGLE_INP_BIAS = 1,
  HIPIFY_DNN_RNN_DOUBLE_BIAS = 2,
  HIPIFY_DNN_RNN_SINGLE_REC_BIAS = 3
} hipifyDnnRNNBiasMode_t;

typedef enum {
  HIPIFY_DNN_UNIDIRECTIONAL = 0,
  HIPIFY_DNN_BIDIRECTIONAL = 1
} hipifyDnnDirectionMode_t;

typedef enum { HIPIFY_DNN_LINEAR_INPUT = 0, HIPIFY_DNN_SKIP_INPUT = 1 } hipifyDnnRNNInputMode_t;

typedef enum {
  HIPIFY_DNN_RNN_CLIP_NONE = 0,
  HIPIFY_DNN_RNN_CLIP_MINMAX = 1
} hipifyDnnRNNClipMode_t;

typedef enum {
  HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED = 0,
  HIPIFY_DNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED = 1,
  HIPIFY_DNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED = 2
} hipifyDnnRNNDataLayout_t;

typedef enum { HIPIFY_DNN_WGRAD_MODE_ADD = 0, HIPIFY_DNN_WGRAD_MODE_SET = 1 } hipifyDnnWgradMode_t;

typedef enum {
  HIPIFY_DNN_LOSS_NORMALIZATION_NONE = 0,
  HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX = 1
} hipifyDnnLossNormalizationMode_t;

typedef enum {
  HIPIFY_DNN_CTC_LOSS_ALGO_DETERMINISTIC = 0,
  HIPIFY_DNN_CTC_LOSS_ALGO_NON_DETERMINISTIC = 1
} hipifyDnnCTCLossAlgo_t;

typedef enum {
  HIPIFY_DNN_CTC_ZERO_OOB_GRADIENTS = 0,
  HIPIFY_DNN_CTC_SKIP_OOB_GRADIENTS = 1
} hipifyDnnCTCGradMode_t;

#endif
