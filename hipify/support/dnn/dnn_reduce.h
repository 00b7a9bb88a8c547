// Tensor reductions.
#ifndef HIPIFY_SUPPORT_DNN_REDUCE_H
#define HIPIFY_SUPPORT_DNN_REDUCE_H

#include "dnn_elementwise.h"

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

// A float copy of `view` with its zeros replaced by ones.
static inline hipifyDnnView hipifyDnnWithoutZeros(hipifyDnnCall *call, hipifyDnnView view) {
  const hipifyDnnOrder order = hipifyDnnOrderOf(&view);
  const hipifyDnnView x = hipifyDnnInputAs(call, view, order, miopenFloat);
  const hipifyDnnView ones = hipifyDnnScratchLike(call, x, order);
  const hipifyDnnView result = hipifyDnnScratchLike(call, x, order);
  hipifyDnnFill(call, ones, &hipifyDnnOne);
  // The slope of ReLU at |x| is 0 where x is zero, and 1 elsewhere.
  hipifyDnnMap(call, hipifyDnnCurveOf(miopenActivationABS, 1), x, result);
  hipifyDnnMapGradient(call, hipifyDnnCurveOf(miopenActivationRELU, 1), result, ones, result,
                       result);
  hipifyDnnCombine(call, miopenTensorOpAdd, -1, result, 1, ones, 0, result);
  hipifyDnnAddTo(call, x, result);
  return result;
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
  miopenReduceTensorOp_t op = MIOPEN_REDUCE_TENSOR_MUL;
  if (desc->op == HIPIFY_DNN_REDUCE_TENSOR_MUL_NO_ZEROS) a = hipifyDnnWithoutZeros(&call, a);
  else op = (miopenReduceTensorOp_t)desc->op;  // The others have the same numbers.
  hipifyDnnCollapse(&a, &c);
  if (a.rank > HIPIFY_DNN_KERNEL_RANK + 1)
    hipifyDnnRefuse(&call, "MIOpen cannot reduce more than six dimensions");
  if (!call.status)
    hipifyDnnReduce(&call, op, desc->nan, hipifyDnnScalar(&call, alpha, c.type), a,
                    hipifyDnnScalar(&call, beta, c.type), c, neededIndexBytes ? indices : NULL);
  return hipifyDnnEnd(&call);
}

#endif
