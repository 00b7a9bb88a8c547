// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Max and average pooling in one to three dimensions, and their gradients.
#ifndef HIPIFY_SUPPORT_DNN_POOLING_H
#define HIPIFY_SUPPORT_DNN_POOLING_H

#include "dnn_direct_kernels.h"
#include "dnn_staging.h"

// Dimensions beyond `rank` hold a window that changes nothing.
struct hipifyDnnPoolingStruct {
  hipifyDnnPoolingMode_t mode;
  miopenNanPropagation_t nan;
  int rank, window[3], padding[3], stride[3];
};

static inline hipifyDnnStatus_t hipifyDnnCreatePoolingDescriptor(
    hipifyDnnPoolingDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnPoolingStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyPoolingDescriptor(
    hipifyDnnPoolingDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetPoolingNdDescriptor(
    hipifyDnnPoolingDescriptor_t desc, hipifyDnnPoolingMode_t mode, miopenNanPropagation_t nan,
    int rank, const int window[], const int padding[], const int stride[]) {
  if (!desc || rank < 1 || !window || !padding || !stride ||
      (unsigned)mode > HIPIFY_DNN_POOLING_MAX_DETERMINISTIC)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  if (rank > 3)
    return hipifyDnnReport(HIPIFY_DNN_STATUS_NOT_SUPPORTED, __func__, "more than 3 dimensions");
  for (int i = 0; i < rank; ++i)
    if (window[i] < 1 || padding[i] < 0 || stride[i] < 1) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->mode = mode;
  desc->nan = nan;
  desc->rank = rank;
  for (int i = 0; i < 3; ++i) {
    desc->window[i] = i < rank ? window[i] : 1;
    desc->padding[i] = i < rank ? padding[i] : 0;
    desc->stride[i] = i < rank ? stride[i] : 1;
  }
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetPooling2dDescriptor(
    hipifyDnnPoolingDescriptor_t desc, hipifyDnnPoolingMode_t mode, miopenNanPropagation_t nan,
    int windowH, int windowW, int paddingH, int paddingW, int strideH, int strideW) {
  const int window[] = {windowH, windowW}, padding[] = {paddingH, paddingW};
  const int stride[] = {strideH, strideW};
  return hipifyDnnSetPoolingNdDescriptor(desc, mode, nan, 2, window, padding, stride);
}

static inline hipifyDnnStatus_t hipifyDnnGetPoolingNdDescriptor(
    hipifyDnnPoolingDescriptor_t desc, int room, hipifyDnnPoolingMode_t *mode,
    miopenNanPropagation_t *nan, int *rank, int window[], int padding[], int stride[]) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(mode, desc->mode);
  HIPIFY_DNN_GIVE(nan, desc->nan);
  HIPIFY_DNN_GIVE(rank, desc->rank);
  hipifyDnnGiveArray(window, room, desc->window, desc->rank);
  hipifyDnnGiveArray(padding, room, desc->padding, desc->rank);
  hipifyDnnGiveArray(stride, room, desc->stride, desc->rank);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetPooling2dDescriptor(
    hipifyDnnPoolingDescriptor_t desc, hipifyDnnPoolingMode_t *mode, miopenNanPropagation_t *nan,
    int *windowH, int *windowW, int *paddingH, int *paddingW, int *strideH, int *strideW) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(windowH, desc->window[0]);
  HIPIFY_DNN_GIVE(windowW, desc->window[1]);
  HIPIFY_DNN_GIVE(paddingH, desc->padding[0]);
  HIPIFY_DNN_GIVE(paddingW, desc->padding[1]);
  HIPIFY_DNN_GIVE(strideH, desc->stride[0]);
  HIPIFY_DNN_GIVE(strideW, desc->stride[1]);
  return hipifyDnnGetPoolingNdDescriptor(desc, 0, mode, nan, NULL, NULL, NULL, NULL);
}

static inline hipifyDnnStatus_t hipifyDnnGetPoolingNdForwardOutputDim(
    hipifyDnnPoolingDescriptor_t desc, miopenTensorDescriptor_t xDesc, int rank, int dims[]) {
  const hipifyDnnView x = hipifyDnnViewOf(xDesc);
  if (!desc || !dims || rank != x.rank || rank != desc->rank + 2)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  dims[0] = x.dims[0];
  dims[1] = x.dims[1];
  for (int i = 0; i < desc->rank; ++i)
    dims[i + 2] = 1 + (x.dims[i + 2] + 2 * desc->padding[i] - desc->window[i]) / desc->stride[i];
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetPooling2dForwardOutputDim(
    hipifyDnnPoolingDescriptor_t desc, miopenTensorDescriptor_t xDesc, int *n, int *c, int *h,
    int *w) {
  int dims[4];
  const hipifyDnnStatus_t status = hipifyDnnGetPoolingNdForwardOutputDim(desc, xDesc, 4, dims);
  if (!status) hipifyDnnGiveFour(dims, n, c, h, w);
  return status;
}

static inline miopenPoolingMode_t hipifyDnnToMiopenPooling(hipifyDnnPoolingMode_t mode) {
  switch (mode) {
    case HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: return miopenPoolingAverageInclusive;
    case HIPIFY_DNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: return miopenPoolingAverage;
    default: return miopenPoolingMax;
  }
}

static inline struct hipifyDnnPoolingStruct hipifyDnnCheckPooling(hipifyDnnCall *call,
                                                                  hipifyDnnPoolingDescriptor_t desc,
                                                                  hipifyDnnView x,
                                                                  hipifyDnnView y) {
  struct hipifyDnnPoolingStruct pool;
  memset(&pool, 0, sizeof pool);
  hipifyDnnRequire(call, desc && desc->rank, "the pooling descriptor is null or has not been set");
  if (call->status) return pool;
  pool = *desc;
  if (pool.rank == 1) pool.rank = 2;
  hipifyDnnRequire(call, x.rank == pool.rank + 2 && y.rank == x.rank,
                   "the tensors and the window differ in rank");
  hipifyDnnRequire(call, x.type == y.type && x.dims[0] == y.dims[0] && x.dims[1] == y.dims[1],
                   "the tensors differ in type, batch size or channels");
  return pool;
}

// MIOpen's maximum passes over NaNs. And if the output is rounded up, as in Caffe, the last window
// can reach beyond the padding: cuDNN's average then counts the padding but not the cells beyond
// it, and MIOpen's counts both or neither.
static inline bool hipifyDnnMiopenPools(const struct hipifyDnnPoolingStruct *pool, hipifyDnnView x,
                                        hipifyDnnView y) {
  const miopenPoolingMode_t mode = hipifyDnnToMiopenPooling(pool->mode);
  if (mode == miopenPoolingMax && pool->nan == MIOPEN_PROPAGATE_NAN) return false;
  for (int i = 0; i < pool->rank && mode == miopenPoolingAverageInclusive; ++i) {
    const int reach = (y.dims[i + 2] - 1) * pool->stride[i] + pool->window[i];
    if (reach > x.dims[i + 2] + 2 * pool->padding[i]) return false;
  }
  return hipifyDnnIsFloatOrHalf(x);
}

// The caller adds the tensors.
static inline hipifyDnnDirectPooling hipifyDnnDirectPoolingOf(
    const struct hipifyDnnPoolingStruct *pool, hipifyDnnView x, hipifyDnnView y) {
  hipifyDnnDirectPooling direct;
  memset(&direct, 0, sizeof direct);
  x = hipifyDnnWithRank(x, 5);
  y = hipifyDnnWithRank(y, 5);
  for (int i = 0; i < 3; ++i) {
    direct.window.input[i] = x.dims[i + 2];
    direct.window.output[i] = y.dims[i + 2];
    direct.window.taps[i] = pool->window[i];
    direct.window.padding[i] = pool->padding[i];
    direct.window.stride[i] = pool->stride[i];
    direct.window.dilation[i] = 1;
  }
  direct.isMaximum = hipifyDnnToMiopenPooling(pool->mode) == miopenPoolingMax;
  direct.keepsNans = pool->nan == MIOPEN_PROPAGATE_NAN;
  direct.countsPadding = pool->mode == HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING;
  return direct;
}

static inline miopenPoolingDescriptor_t hipifyDnnNewPooling(hipifyDnnCall *call,
                                                            struct hipifyDnnPoolingStruct pool) {
  miopenPoolingDescriptor_t desc = NULL;
  HIPIFY_DNN_MIOPEN(call, miopenCreatePoolingDescriptor(&desc));
  HIPIFY_DNN_MIOPEN(
      call, miopenSetNdPoolingDescriptor(desc, hipifyDnnToMiopenPooling(pool.mode), pool.rank,
                                         pool.window, pool.padding, pool.stride));
  // The default 8-bit indices run out at 255 cells, and the 3-D kernels index by image only.
  HIPIFY_DNN_MIOPEN(call, miopenSetPoolingIndexType(desc, miopenIndexUint32));
  HIPIFY_DNN_MIOPEN(call, miopenSetPoolingWorkSpaceIndexMode(
                              desc, pool.rank == 3 ? miopenPoolingWorkspaceIndexImage
                                                   : miopenPoolingWorkspaceIndexMask));
  return desc;
}

// Pools a packed x into a packed y. If asked, it gives the maxima's indices in scratch memory.
static inline void *hipifyDnnPool(hipifyDnnCall *call, struct hipifyDnnPoolingStruct pool,
                                  hipifyDnnView x, hipifyDnnView y, bool savesIndices) {
  const miopenTensorDescriptor_t xDesc = hipifyDnnDescribe(call, x);
  const miopenTensorDescriptor_t yDesc = hipifyDnnDescribe(call, y);
  const miopenPoolingDescriptor_t desc = hipifyDnnNewPooling(call, pool);
  size_t bytes = 0;
  if (savesIndices) HIPIFY_DNN_MIOPEN(call, miopenPoolingGetWorkSpaceSizeV2(desc, yDesc, &bytes));
  void *indices = hipifyDnnScratch(call, bytes);
  HIPIFY_DNN_MIOPEN(
      call, miopenPoolingForward(call->handle, desc, &hipifyDnnOne, xDesc, x.data, &hipifyDnnZero,
                                 yDesc, y.data, savesIndices, indices, bytes));
  if (desc) miopenDestroyPoolingDescriptor(desc);
  return indices;
}

// MIOpen finds the maxima through indices that a forward pass saved. The program may have pooled
// other inputs since its own forward pass, so that pass is repeated from x.
static inline void hipifyDnnPoolGradient(hipifyDnnCall *call, struct hipifyDnnPoolingStruct pool,
                                         hipifyDnnView x, hipifyDnnView dy, hipifyDnnView dx) {
  void *indices = NULL;
  if (hipifyDnnToMiopenPooling(pool.mode) == miopenPoolingMax)
    indices = hipifyDnnPool(call, pool, x, hipifyDnnScratchLike(call, dy, hipifyDnnChannelsFirst()),
                            true);
  const miopenTensorDescriptor_t large = hipifyDnnDescribe(call, dx);
  const miopenTensorDescriptor_t small = hipifyDnnDescribe(call, dy);
  const miopenPoolingDescriptor_t desc = hipifyDnnNewPooling(call, pool);
  HIPIFY_DNN_MIOPEN(
      call, miopenPoolingBackward(call->handle, desc, &hipifyDnnOne, small, NULL, small, dy.data,
                                  large, NULL, &hipifyDnnZero, large, dx.data, indices));
  if (desc) miopenDestroyPoolingDescriptor(desc);
}

static inline hipifyDnnStatus_t hipifyDnnPoolingForward(
    miopenHandle_t handle, hipifyDnnPoolingDescriptor_t desc, const void *alpha,
    miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnOrder order = hipifyDnnChannelsFirst();
  const hipifyDnnView x = hipifyDnnInput(&call, hipifyDnnTensor(&call, xDesc, xData), order);
  const hipifyDnnView y = hipifyDnnTensor(&call, yDesc, yData);
  const struct hipifyDnnPoolingStruct pool = hipifyDnnCheckPooling(&call, desc, x, y);
  const hipifyDnnOutput output = hipifyDnnPrepare(&call, alpha, beta, y, order, x.data == yData);
  if (hipifyDnnMiopenPools(&pool, x, y)) {
    hipifyDnnPool(&call, pool, x, output.result, false);
  } else {
    hipifyDnnDirectPooling direct = hipifyDnnDirectPoolingOf(&pool, x, y);
    direct.x = hipifyDnnValues(x);
    direct.y = hipifyDnnValues(output.result);
    hipifyDnnRunEach(&call, hipifyDnnDirectKernels(), "pool", &direct, y);
  }
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnPoolingBackward(
    miopenHandle_t handle, hipifyDnnPoolingDescriptor_t desc, const void *alpha,
    miopenTensorDescriptor_t yDesc, const void *yData, miopenTensorDescriptor_t dyDesc,
    const void *dyData, miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t dxDesc, void *dxData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnOrder order = hipifyDnnChannelsFirst();
  const hipifyDnnView dx = hipifyDnnRealTensor(&call, dxDesc, dxData);
  const hipifyDnnView dy = hipifyDnnInput(&call, hipifyDnnTensor(&call, dyDesc, dyData), order);
  const struct hipifyDnnPoolingStruct pool = hipifyDnnCheckPooling(&call, desc, dx, dy);
  const bool readsX = hipifyDnnToMiopenPooling(pool.mode) == miopenPoolingMax;
  const hipifyDnnView x = readsX ? hipifyDnnInputLike(&call, xDesc, xData, dx, order) : dy;
  const hipifyDnnOutput output =
      hipifyDnnPrepare(&call, alpha, beta, dx, order, dy.data == dxData || x.data == dxData);
  (void)yDesc, (void)yData;
  if (hipifyDnnMiopenPools(&pool, dx, dy)) {
    hipifyDnnPoolGradient(&call, pool, x, dy, output.result);
  } else {
    hipifyDnnDirectPooling direct = hipifyDnnDirectPoolingOf(&pool, dx, dy);
    direct.x = hipifyDnnValues(x);
    direct.dy = hipifyDnnValues(dy);
    direct.dx = hipifyDnnValues(output.result);
    hipifyDnnRunEach(&call, hipifyDnnDirectKernels(), "poolGradient", &direct, dx);
  }
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
