// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Tensor reductions.
#ifndef HIPIFY_SUPPORT_DNN_REDUCE_H
#define HIPIFY_SUPPORT_DNN_REDUCE_H

#include "dnn_staging.h"

struct hipifyDnnReduceTensorStruct {
  hipifyDnnReduceTensorOp_t op;
  hipifyDnnDataType_t computeType;
  miopenNanPropagation_t nan;
  miopenReduceTensorIndices_t indices;
  miopenIndicesType_t indicesType;
};

static inline hipifyDnnStatus_t hipifyDnnCreateReduceTensorDescriptor(
    hipifyDnnReduceTensorDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnReduceTensorStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyReduceTensorDescriptor(
    hipifyDnnReduceTensorDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetReduceTensorDescriptor(
    hipifyDnnReduceTensorDescriptor_t desc, hipifyDnnReduceTensorOp_t op,
    hipifyDnnDataType_t computeType, miopenNanPropagation_t nan,
    miopenReduceTensorIndices_t indices, miopenIndicesType_t indicesType) {
  if (!desc || (unsigned)op > HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->op = op;
  desc->computeType = computeType;
  desc->nan = nan;
  desc->indices = indices;
  desc->indicesType = indicesType;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetReduceTensorDescriptor(
    hipifyDnnReduceTensorDescriptor_t desc, hipifyDnnReduceTensorOp_t *op,
    hipifyDnnDataType_t *computeType, miopenNanPropagation_t *nan,
    miopenReduceTensorIndices_t *indices, miopenIndicesType_t *indicesType) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(op, desc->op);
  HIPIFY_DNN_GIVE(computeType, desc->computeType);
  HIPIFY_DNN_GIVE(nan, desc->nan);
  HIPIFY_DNN_GIVE(indices, desc->indices);
  HIPIFY_DNN_GIVE(indicesType, desc->indicesType);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline size_t hipifyDnnIndexBytes(hipifyDnnReduceTensorDescriptor_t desc,
                                         const hipifyDnnView *c) {
  const bool selects = desc->op == HIPIFY_DNN_REDUCE_TENSOR_MIN ||
                       desc->op == HIPIFY_DNN_REDUCE_TENSOR_MAX ||
                       desc->op == HIPIFY_DNN_REDUCE_TENSOR_AMAX;
  if (!selects || desc->indices == MIOPEN_REDUCE_TENSOR_NO_INDICES) return 0;
  return hipifyDnnCount(c) * sizeof(int32_t);
}

static inline hipifyDnnStatus_t hipifyDnnGetReductionIndicesSize(
    miopenHandle_t handle, hipifyDnnReduceTensorDescriptor_t desc, miopenTensorDescriptor_t aDesc,
    miopenTensorDescriptor_t cDesc, size_t *bytes) {
  if (!handle || !desc || !aDesc || !cDesc || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  const hipifyDnnView c = hipifyDnnViewOf(cDesc);
  *bytes = hipifyDnnIndexBytes(desc, &c);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// Reductions take what little they need from scratch memory.
static inline hipifyDnnStatus_t hipifyDnnGetReductionWorkspaceSize(
    miopenHandle_t handle, hipifyDnnReduceTensorDescriptor_t desc, miopenTensorDescriptor_t aDesc,
    miopenTensorDescriptor_t cDesc, size_t *bytes) {
  if (!handle || !desc || !aDesc || !cDesc || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = 0;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// Reduces the dimensions in which `to` has size 1. Both have a type that MIOpen takes.
static inline void hipifyDnnReduceOnMiopen(hipifyDnnCall *call,
                                           hipifyDnnReduceTensorDescriptor_t reduction,
                                           hipifyDnnView from, hipifyDnnView to, void *indices) {
  const double doubleOne = 1, doubleZero = 0;
  const bool isDouble = from.type == miopenDouble;
  hipifyDnnCollapse(&from, &to);
  if (from.rank > HIPIFY_DNN_KERNEL_RANK + 1)
    hipifyDnnRefuse(call, "MIOpen cannot reduce more than six dimensions");
  if (call->status) return;
  if (hipifyDnnSameShape(&from, &to)) {  // MIOpen insists on a dimension to reduce.
    from = hipifyDnnWithRank(from, from.rank + 1);
    to = hipifyDnnWithRank(to, from.rank);
  }
  const miopenTensorDescriptor_t fromDesc = hipifyDnnDescribe(call, from);
  const miopenTensorDescriptor_t toDesc = hipifyDnnDescribe(call, to);
  miopenReduceTensorDescriptor_t desc = NULL;
  size_t bytes = 0;
  HIPIFY_DNN_MIOPEN(call, miopenCreateReduceTensorDescriptor(&desc));
  // The operations have the same numbers in both libraries.
  HIPIFY_DNN_MIOPEN(
      call, miopenSetReduceTensorDescriptor(
                desc, (miopenReduceTensorOp_t)reduction->op, to.type, reduction->nan,
                indices ? MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES : MIOPEN_REDUCE_TENSOR_NO_INDICES,
                MIOPEN_32BIT_INDICES));
  HIPIFY_DNN_MIOPEN(call,
                    miopenGetReductionWorkspaceSize(call->handle, desc, fromDesc, toDesc, &bytes));
  void *workspace = hipifyDnnScratch(call, bytes);
  HIPIFY_DNN_MIOPEN(
      call, miopenReduceTensor(
                call->handle, desc, indices, indices ? hipifyDnnCount(&to) * sizeof(int32_t) : 0,
                workspace, bytes, isDouble ? (const void *)&doubleOne : &hipifyDnnOne, fromDesc,
                from.data, isDouble ? (const void *)&doubleZero : &hipifyDnnZero, toDesc, to.data));
  if (desc) miopenDestroyReduceTensorDescriptor(desc);
}

static inline hipifyDnnStatus_t hipifyDnnReduceTensor(
    miopenHandle_t handle, hipifyDnnReduceTensorDescriptor_t desc, void *indices, size_t indexBytes,
    void *workspace, size_t workspaceBytes, const void *alpha, miopenTensorDescriptor_t aDesc,
    const void *aData, const void *beta, miopenTensorDescriptor_t cDesc, void *cData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnView a = hipifyDnnTensor(&call, aDesc, aData);
  hipifyDnnView c = hipifyDnnTensor(&call, cDesc, cData);
  (void)workspace, (void)workspaceBytes;
  hipifyDnnRequire(&call, desc != NULL, "the reduction's descriptor is null");
  hipifyDnnRequire(&call, a.rank == c.rank && hipifyDnnBroadcasts(&c, &a),
                   "each dimension of C must be 1 or that of A");
  if (call.status) return hipifyDnnEnd(&call);

  const size_t neededIndexBytes = hipifyDnnIndexBytes(desc, &c);
  if (neededIndexBytes) {
    if (desc->indicesType != MIOPEN_32BIT_INDICES)
      hipifyDnnRefuse(&call, "MIOpen gives 32-bit indices only");
    if (!indices || indexBytes < neededIndexBytes)
      hipifyDnnFail(&call, HIPIFY_DNN_STATUS_INVALID_VALUE, "there is no room for the indices");
    // Indices count through the reduced dimensions in N, C, H, W order.
    a = hipifyDnnInput(&call, a, hipifyDnnChannelsFirst());
  }
  const miopenDataType_t type = hipifyDnnRealFor(a) == HIPIFY_DOUBLE ? miopenDouble : miopenFloat;
  const hipifyDnnOutput output = hipifyDnnPrepareAs(&call, hipifyDnnScalar(&call, alpha, c.type),
                                                    hipifyDnnScalar(&call, beta, c.type), c,
                                                    hipifyDnnOrderOf(&c), type, false);
  if (desc->op == HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS) {
    hipifyDnnReduce(&call, HIPIFY_PRODUCT_WITHOUT_ZEROS, a, output.result);
  } else {
    if (a.type != type && a.type != miopenHalf)
      a = hipifyDnnInputAs(&call, a, hipifyDnnChannelsFirst(), type);
    hipifyDnnReduceOnMiopen(&call, desc, a, output.result, neededIndexBytes ? indices : NULL);
  }
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
