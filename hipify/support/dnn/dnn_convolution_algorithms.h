// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuDNN's ways of choosing a convolution algorithm and sizing its workspace. Every algorithm is
// offered, and all of them run the kernel that the search found.
#ifndef HIPIFY_SUPPORT_DNN_CONVOLUTION_ALGORITHMS_H
#define HIPIFY_SUPPORT_DNN_CONVOLUTION_ALGORITHMS_H

#include "dnn_convolution_plan.h"

// The arguments that all queries share, in the forward call's order.
typedef struct {
  hipifyDnnDirection direction;
  miopenHandle_t handle;
  miopenTensorDescriptor_t x;
  hipifyDnnFilterDescriptor_t w;
  hipifyDnnConvolutionDescriptor_t convolution;
  miopenTensorDescriptor_t y;
} hipifyDnnQuery;

// Programs count on algorithm 0 needing no workspace, so it uses scratch memory. Some take a size
// of 0 for a failure, so the others ask for a little even if MIOpen needs none.
static inline size_t hipifyDnnWorkspaceBytes(int algorithm, miopenConvSolution_t solution) {
  return algorithm == 0 ? 0 : (solution.workspace_size / 256 + 1) * 256;
}

static inline hipifyDnnStatus_t hipifyDnnQueryWorkspace(const char *function, hipifyDnnQuery q,
                                                        int algorithm, size_t *bytes) {
  hipifyDnnCall call = hipifyDnnBegin(q.handle, function);
  hipifyDnnRequire(&call, bytes != NULL, "the size's pointer is null");
  const hipifyDnnProblem problem = hipifyDnnInLayoutFor(
      &call, hipifyDnnPose(&call, q.direction, q.x, q.w, q.convolution, q.y, NULL), algorithm);
  const miopenConvSolution_t solution = hipifyDnnSolutionFor(&call, &problem, algorithm);
  if (!call.status) *bytes = hipifyDnnWorkspaceBytes(algorithm, solution);
  return hipifyDnnEnd(&call);
}

// Lists the algorithms whose workspace is within `limit`, fastest first. The three kinds of result
// differ only in the enum type of their first field, so one is written and copied to `results`.
static inline hipifyDnnStatus_t hipifyDnnRankAlgorithms(const char *function, hipifyDnnQuery q,
                                                        size_t limit, int room, int *count,
                                                        void *results) {
  static const int ranking[][HIPIFY_DNN_CONVOLUTION_FWD_ALGO_COUNT] = {
      {1, 0, 2, 3, 4, 5, 6, 7}, {0, 1, 2, 3, 4, 5}, {3, 0, 1, 2, 4, 5, 6}};
  hipifyDnnCall call = hipifyDnnBegin(q.handle, function);
  hipifyDnnRequire(&call, room > 0 && count && results, "there is no room for the results");
  const hipifyDnnProblem posed =
      hipifyDnnPose(&call, q.direction, q.x, q.w, q.convolution, q.y, NULL);
  // Algorithm 1 is reproducible in each direction.
  const hipifyDnnProblem reproducible = hipifyDnnInLayoutFor(&call, posed, 1);
  int listed = 0;
  for (int i = 0; i < hipifyDnnAlgorithmCount(q.direction) && listed < room; ++i) {
    const int algorithm = ranking[q.direction][i];
    const bool isReproducible = hipifyDnnIsReproducible(q.direction, algorithm);
    const miopenConvSolution_t solution =
        hipifyDnnSolutionFor(&call, isReproducible ? &reproducible : &posed, algorithm);
    if (call.status) break;
    hipifyDnnConvolutionFwdAlgoPerf_t result;
    memset(&result, 0, sizeof result);
    result.algo = (hipifyDnnConvolutionFwdAlgo_t)algorithm;
    result.time = solution.time < 0 ? -solution.time : solution.time;  // Estimates are negative.
    result.memory = hipifyDnnWorkspaceBytes(algorithm, solution);
    result.determinism = isReproducible ? HIPIFY_DNN_DETERMINISTIC : HIPIFY_DNN_NON_DETERMINISTIC;
    result.mathType = q.convolution->mathType;
    if (result.memory <= limit)
      memcpy((char *)results + (size_t)listed++ * sizeof result, &result, sizeof result);
  }
  HIPIFY_DNN_GIVE(count, listed);
  return hipifyDnnEnd(&call);
}

// The three preference enums of cuDNN 7 have the same numbers. `algorithm` points to any of the
// three algorithm enums.
static inline hipifyDnnStatus_t hipifyDnnPreferAlgorithm(const char *function, hipifyDnnQuery q,
                                                         int preference, size_t limit,
                                                         void *algorithm) {
  hipifyDnnConvolutionFwdAlgoPerf_t best;
  int count = 0;
  if (!algorithm) return HIPIFY_DNN_STATUS_BAD_PARAM;
  if (preference == HIPIFY_DNN_CONVOLUTION_FWD_NO_WORKSPACE) limit = 0;
  if (preference == HIPIFY_DNN_CONVOLUTION_FWD_PREFER_FASTEST) limit = SIZE_MAX;
  const hipifyDnnStatus_t status = hipifyDnnRankAlgorithms(function, q, limit, 1, &count, &best);
  if (count) memcpy(algorithm, &best.algo, sizeof best.algo);
  return status;
}

static inline hipifyDnnStatus_t hipifyDnnGiveAlgorithmCount(miopenHandle_t handle,
                                                            hipifyDnnDirection direction,
                                                            int *count) {
  if (!handle || !count) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *count = hipifyDnnAlgorithmCount(direction);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionForwardAlgorithmMaxCount(
    miopenHandle_t handle, int *count) {
  return hipifyDnnGiveAlgorithmCount(handle, HIPIFY_DNN_FORWARD, count);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionForwardWorkspaceSize(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t wDesc,
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t yDesc,
    hipifyDnnConvolutionFwdAlgo_t algorithm, size_t *bytes) {
  const hipifyDnnQuery query = {HIPIFY_DNN_FORWARD, handle, xDesc, wDesc, desc, yDesc};
  return hipifyDnnQueryWorkspace(__func__, query, (int)algorithm, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionForwardAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t wDesc,
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t yDesc,
    hipifyDnnConvolutionFwdPreference_t preference, size_t limit,
    hipifyDnnConvolutionFwdAlgo_t *algorithm) {
  const hipifyDnnQuery query = {HIPIFY_DNN_FORWARD, handle, xDesc, wDesc, desc, yDesc};
  return hipifyDnnPreferAlgorithm(__func__, query, (int)preference, limit, algorithm);
}

static inline hipifyDnnStatus_t hipifyDnnFindConvolutionForwardAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, hipifyDnnFilterDescriptor_t wDesc,
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t yDesc, int room, int *count,
    hipifyDnnConvolutionFwdAlgoPerf_t *results) {
  const hipifyDnnQuery query = {HIPIFY_DNN_FORWARD, handle, xDesc, wDesc, desc, yDesc};
  return hipifyDnnRankAlgorithms(__func__, query, SIZE_MAX, room, count, results);
}

static inline hipifyDnnStatus_t hipifyDnnFindConvolutionForwardAlgorithmEx(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void *x,
    hipifyDnnFilterDescriptor_t wDesc, const void *w, hipifyDnnConvolutionDescriptor_t desc,
    miopenTensorDescriptor_t yDesc, void *y, int room, int *count,
    hipifyDnnConvolutionFwdAlgoPerf_t *results, void *workspace, size_t workspaceBytes) {
  const hipifyDnnQuery query = {HIPIFY_DNN_FORWARD, handle, xDesc, wDesc, desc, yDesc};
  (void)x, (void)w, (void)y, (void)workspace;
  return hipifyDnnRankAlgorithms(__func__, query, workspaceBytes, room, count, results);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithmMaxCount(
    miopenHandle_t handle, int *count) {
  return hipifyDnnGiveAlgorithmCount(handle, HIPIFY_DNN_BACKWARD_DATA, count);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionBackwardDataWorkspaceSize(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t dxDesc,
    hipifyDnnConvolutionBwdDataAlgo_t algorithm, size_t *bytes) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_DATA, handle, dxDesc, wDesc, desc, dyDesc};
  return hipifyDnnQueryWorkspace(__func__, query, (int)algorithm, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionBackwardDataAlgorithm(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t dxDesc,
    hipifyDnnConvolutionBwdDataPreference_t preference, size_t limit,
    hipifyDnnConvolutionBwdDataAlgo_t *algorithm) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_DATA, handle, dxDesc, wDesc, desc, dyDesc};
  return hipifyDnnPreferAlgorithm(__func__, query, (int)preference, limit, algorithm);
}

static inline hipifyDnnStatus_t hipifyDnnFindConvolutionBackwardDataAlgorithm(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t dxDesc, int room, int *count,
    hipifyDnnConvolutionBwdDataAlgoPerf_t *results) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_DATA, handle, dxDesc, wDesc, desc, dyDesc};
  return hipifyDnnRankAlgorithms(__func__, query, SIZE_MAX, room, count, results);
}

static inline hipifyDnnStatus_t hipifyDnnFindConvolutionBackwardDataAlgorithmEx(
    miopenHandle_t handle, hipifyDnnFilterDescriptor_t wDesc, const void *w,
    miopenTensorDescriptor_t dyDesc, const void *dy, hipifyDnnConvolutionDescriptor_t desc,
    miopenTensorDescriptor_t dxDesc, void *dx, int room, int *count,
    hipifyDnnConvolutionBwdDataAlgoPerf_t *results, void *workspace, size_t workspaceBytes) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_DATA, handle, dxDesc, wDesc, desc, dyDesc};
  (void)w, (void)dy, (void)dx, (void)workspace;
  return hipifyDnnRankAlgorithms(__func__, query, workspaceBytes, room, count, results);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithmMaxCount(
    miopenHandle_t handle, int *count) {
  return hipifyDnnGiveAlgorithmCount(handle, HIPIFY_DNN_BACKWARD_FILTER, count);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionBackwardFilterWorkspaceSize(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t desc, hipifyDnnFilterDescriptor_t dwDesc,
    hipifyDnnConvolutionBwdFilterAlgo_t algorithm, size_t *bytes) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_FILTER, handle, xDesc, dwDesc, desc, dyDesc};
  return hipifyDnnQueryWorkspace(__func__, query, (int)algorithm, bytes);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionBackwardFilterAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t desc, hipifyDnnFilterDescriptor_t dwDesc,
    hipifyDnnConvolutionBwdFilterPreference_t preference, size_t limit,
    hipifyDnnConvolutionBwdFilterAlgo_t *algorithm) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_FILTER, handle, xDesc, dwDesc, desc, dyDesc};
  return hipifyDnnPreferAlgorithm(__func__, query, (int)preference, limit, algorithm);
}

static inline hipifyDnnStatus_t hipifyDnnFindConvolutionBackwardFilterAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, miopenTensorDescriptor_t dyDesc,
    hipifyDnnConvolutionDescriptor_t desc, hipifyDnnFilterDescriptor_t dwDesc, int room, int *count,
    hipifyDnnConvolutionBwdFilterAlgoPerf_t *results) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_FILTER, handle, xDesc, dwDesc, desc, dyDesc};
  return hipifyDnnRankAlgorithms(__func__, query, SIZE_MAX, room, count, results);
}

static inline hipifyDnnStatus_t hipifyDnnFindConvolutionBackwardFilterAlgorithmEx(
    miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void *x,
    miopenTensorDescriptor_t dyDesc, const void *dy, hipifyDnnConvolutionDescriptor_t desc,
    hipifyDnnFilterDescriptor_t dwDesc, void *dw, int room, int *count,
    hipifyDnnConvolutionBwdFilterAlgoPerf_t *results, void *workspace, size_t workspaceBytes) {
  const hipifyDnnQuery query = {HIPIFY_DNN_BACKWARD_FILTER, handle, xDesc, dwDesc, desc, dyDesc};
  (void)x, (void)dy, (void)dw, (void)workspace;
  return hipifyDnnRankAlgorithms(__func__, query, workspaceBytes, room, count, results);
}

#endif
