// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Runs our own kernels as part of a cuDNN call.
#ifndef HIPIFY_SUPPORT_DNN_JOB_H
#define HIPIFY_SUPPORT_DNN_JOB_H

#include "dnn_call.h"
#include "dnn_descriptors.h"
#include "own_arrays.h"

// For arguments that repeat what others say.
#define HIPIFY_DNN_UNUSED __attribute__((unused))

// Scratch memory serves as the workspace, but programs take a size of 0 for a failure.
enum { HIPIFY_DNN_NOMINAL_WORKSPACE = 256 };

static inline hipifyDnnStatus_t hipifyDnnGiveNominalWorkspace(size_t *bytes) {
  HIPIFY_DNN_GIVE(bytes, HIPIFY_DNN_NOMINAL_WORKSPACE);
  return bytes ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

// The kernels' name for a floating-point type, or -1 for any other type.
static inline int hipifyDnnValueType(hipifyDnnDataType_t type) {
  switch (type) {
    case HIPIFY_DNN_DATA_FLOAT: return HIPIFY_FLOAT;
    case HIPIFY_DNN_DATA_DOUBLE: return HIPIFY_DOUBLE;
    case HIPIFY_DNN_DATA_HALF: return HIPIFY_HALF;
    case HIPIFY_DNN_DATA_BFLOAT16: return HIPIFY_BFLOAT16;
    default: return -1;
  }
}

static inline hipifyValues hipifyDnnValues(hipifyDnnView view) {
  switch (view.type) {
    case miopenInt8: return hipifyValuesAt(view.data, HIPIFY_INT8);
    case miopenInt32: return hipifyValuesAt(view.data, HIPIFY_INT32);
    case miopenInt64: return hipifyValuesAt(view.data, HIPIFY_INT64);
    default:
      return hipifyValuesAt(view.data, hipifyDnnValueType(hipifyDnnFromMiopenType(view.type)));
  }
}

// Arrays broadcast from their last axis, so those that meet need one rank.
static inline hipifyArray hipifyDnnArrayOf(hipifyDnnView view) {
  hipifyArray array = hipifyConstant(0);
  array.values = hipifyDnnValues(view);
  array.rank = view.rank;
  for (int i = 0; i < view.rank; ++i)
    array.dims[i] = view.dims[i], array.strides[i] = view.strides[i];
  return array;
}

static inline hipifyArray hipifyDnnArray(hipifyDnnCall *call, miopenTensorDescriptor_t desc,
                                         const void *data) {
  return hipifyDnnArrayOf(hipifyDnnRealTensor(call, desc, data));
}

// What kernels compute in, so that they hold the values of a tensor exactly.
static inline int hipifyDnnRealFor(hipifyDnnView view) {
  return hipifyRealFor(hipifyDnnValues(view).type);
}

// The steps of the job do nothing if the call has failed.
static inline hipifyJob hipifyDnnBeginJob(const hipifyDnnCall *call, int real) {
  hipifyJob job = hipifyBeginJob(call->stream, real);
  if (call->status) job.error = hipErrorUnknown;
  return job;
}

static inline hipifyDnnStatus_t hipifyDnnEndJob(hipifyDnnCall *call, hipifyJob *job) {
  hipifyDnnCheckHip(call, hipifyEndJob(job));
  return hipifyDnnEnd(call);
}

// Runs a kernel with a thread for each element of `result`.
static inline void hipifyDnnRunEach(hipifyDnnCall *call, hipifyKernels *kernels, const char *name,
                                    const void *arguments, hipifyDnnView result) {
  const hipifyLauncher launcher = {kernels, call->stream, hipifyDnnRealFor(result)};
  HIPIFY_DNN_HIP(call,
                 hipifyForEach(launcher, name, arguments, (hipifyIndex)hipifyDnnCount(&result)));
}

// Runs a kernel with `count` blocks, each of which shares about `work` items.
static inline void hipifyDnnRunBlocks(hipifyDnnCall *call, hipifyKernels *kernels, const char *name,
                                      const void *arguments, int real, size_t count, size_t work) {
  const hipifyLauncher launcher = {kernels, call->stream, real};
  HIPIFY_DNN_HIP(
      call, hipifyBlockForEach(launcher, name, arguments, (hipifyIndex)count, (hipifyIndex)work));
}

// An operand with its axes in `order`, so that a kernel's threads follow the result through memory.
static inline hipifyArray hipifyDnnOperand(hipifyDnnView view, int rank, hipifyDnnOrder order) {
  view = hipifyDnnWithRank(view, rank);
  hipifyArray array = hipifyDnnArrayOf(view);
  for (int i = 0; i < rank; ++i)
    array.dims[i] = view.dims[order.axes[i]], array.strides[i] = view.strides[order.axes[i]];
  return array;
}

// result = operation(a, b, result), for any types and layouts. The operands may broadcast.
static inline void hipifyDnnApply(hipifyDnnCall *call, hipifyOperation operation, hipifyDnnView a,
                                  hipifyDnnView b, hipifyDnnView result) {
  const int rank = result.rank;
  const hipifyDnnOrder order = hipifyDnnOrderOf(&result);
  const hipifyArray output = hipifyDnnOperand(result, rank, order);
  const bool readsOutput = operation.function >= HIPIFY_SCALED_SUM && operation.parameters[2] != 0;
  hipifyJob job = hipifyDnnBeginJob(
      call, hipifyDnnRealFor(a) == HIPIFY_DOUBLE ? (int)HIPIFY_DOUBLE : hipifyDnnRealFor(result));
  hipifyMap(&job, operation, output, hipifyDnnOperand(a, rank, order),
            hipifyDnnOperand(b, rank, order), readsOutput ? output : hipifyConstant(0));
  hipifyDnnCheckHip(call, hipifyEndJob(&job));
}

// Reduces the dimensions in which `result` has size 1, for any types and layouts.
static inline void hipifyDnnReduce(hipifyDnnCall *call, hipifyReduction reduction,
                                   hipifyDnnView input, hipifyDnnView result) {
  const hipifyDnnOrder order = hipifyDnnOrderOf(&input);
  hipifyJob job = hipifyDnnBeginJob(call, hipifyDnnRealFor(input));
  hipifyReduce(&job, reduction, hipifyDnnOperand(result, input.rank, order),
               hipifyDnnOperand(input, input.rank, order));
  hipifyDnnCheckHip(call, hipifyEndJob(&job));
}

#endif
