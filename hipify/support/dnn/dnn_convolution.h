// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Convolution and its gradients with respect to the data, the filter and the bias.
#ifndef HIPIFY_SUPPORT_DNN_CONVOLUTION_H
#define HIPIFY_SUPPORT_DNN_CONVOLUTION_H

#include "dnn_convolution_plan.h"
#include "dnn_direct_kernels.h"
#include "dnn_staging.h"

// Copies a packed filter with its taps reversed, which MIOpen needs for a true convolution.
static inline void hipifyDnnMirror(hipifyDnnCall *call, hipifyDnnView from, hipifyDnnView to) {
  const size_t taps = hipifyDnnCountFrom(&from, 2);
  const size_t tapBytes = (size_t)from.strides[from.rank - 1] * hipifyDnnElementSize(from.type);
  const size_t pitch = taps * tapBytes, rows = hipifyDnnPackedBytes(&from) / pitch;
  for (size_t tap = 0; tap < taps; ++tap)
    HIPIFY_DNN_HIP(call, hipMemcpy2DAsync((char *)to.data + (taps - 1 - tap) * tapBytes, pitch,
                                          (char *)from.data + tap * tapBytes, pitch, tapBytes, rows,
                                          hipMemcpyDeviceToDevice, call->stream));
}

static inline void *hipifyDnnStageData(hipifyDnnCall *call, const hipifyDnnProblem *problem,
                                       hipifyDnnView shape, const void *data) {
  return hipifyDnnInputAs(call, hipifyDnnAt(call, shape, data), problem->order, problem->type).data;
}

static inline void *hipifyDnnStageFilter(hipifyDnnCall *call, const hipifyDnnProblem *problem,
                                         const void *data) {
  const hipifyDnnView w =
      hipifyDnnInputAs(call, hipifyDnnAt(call, problem->w, data), problem->order, problem->type);
  if (!problem->mirrored) return w.data;
  const hipifyDnnView mirrored = hipifyDnnScratchLike(call, w, problem->order);
  hipifyDnnMirror(call, w, mirrored);
  return mirrored.data;
}

static inline hipifyDnnOutput hipifyDnnStageResult(hipifyDnnCall *call,
                                                   const hipifyDnnProblem *problem,
                                                   const void *alpha, const void *beta,
                                                   hipifyDnnView shape, void *data, bool overlaps) {
  return hipifyDnnPrepareAs(call, hipifyDnnScalar(call, alpha, shape.type),
                            hipifyDnnScalar(call, beta, shape.type), hipifyDnnAt(call, shape, data),
                            problem->order, problem->type, overlaps);
}

static inline void hipifyDnnConvolveDirectly(hipifyDnnCall *call, const hipifyDnnProblem *problem,
                                             void *xData, void *wData, void *yData) {
  hipifyDnnView x = hipifyDnnWithRank(problem->x, 5), y = hipifyDnnWithRank(problem->y, 5);
  const hipifyDnnView w = hipifyDnnWithRank(problem->w, 5);
  hipifyDnnDirectConvolution direct;
  if (call->status) return;
  x.type = y.type = miopenDouble;
  direct.x = hipifyValuesAt(xData, HIPIFY_DOUBLE);
  direct.w = hipifyValuesAt(wData, HIPIFY_DOUBLE);
  direct.y = hipifyValuesAt(yData, HIPIFY_DOUBLE);
  for (int i = 0; i < 3; ++i) {
    direct.window.input[i] = x.dims[i + 2];
    direct.window.output[i] = y.dims[i + 2];
    direct.window.taps[i] = w.dims[i + 2];
    direct.window.padding[i] = problem->geometry.padding[i];
    direct.window.stride[i] = problem->geometry.stride[i];
    direct.window.dilation[i] = problem->geometry.dilation[i];
  }
  direct.batch = x.dims[0];
  direct.groups = problem->geometry.groups;
  direct.inputsPerGroup = w.dims[1];
  direct.outputsPerGroup = w.dims[0] / direct.groups;
  if (problem->direction == HIPIFY_DNN_FORWARD)
    hipifyDnnRunEach(call, hipifyDnnDirectKernels(), "convolve", &direct, y);
  else if (problem->direction == HIPIFY_DNN_BACKWARD_DATA)
    hipifyDnnRunEach(call, hipifyDnnDirectKernels(), "convolveToData", &direct, x);
  else
    hipifyDnnRunBlocks(call, hipifyDnnDirectKernels(), "convolveToFilter", &direct, HIPIFY_DOUBLE,
                       hipifyDnnCount(&w), hipifyDnnCount(&y) / (size_t)y.dims[1]);
}

// Runs the convolution on tensors that are packed in the problem's order.
static inline void hipifyDnnConvolve(hipifyDnnCall *call, const hipifyDnnProblem *problem,
                                     int algorithm, void *x, void *w, void *y, void *workspace,
                                     size_t workspaceBytes) {
  const miopenConvSolution_t solution = hipifyDnnSolutionFor(call, problem, algorithm);
  if (hipifyDnnIsDirect(problem)) {
    hipifyDnnConvolveDirectly(call, problem, x, w, y);
    return;
  }
  const hipifyDnnOperands o = hipifyDnnArrange(problem, x, w, y);
  const miopenConvolutionDescriptor_t desc = hipifyDnnNewConvolution(
      call, problem->geometry, hipifyDnnIsReproducible(problem->direction, algorithm));
  workspace = hipifyDnnWorkspace(call, solution.workspace_size, workspace, workspaceBytes);
  HIPIFY_DNN_MIOPEN(
      call, HIPIFY_DNN_IN_DIRECTION(problem, Immediate)(
                call->handle, o.firstDesc, o.first, o.secondDesc, o.second, desc, o.resultDesc,
                o.result, workspace, solution.workspace_size, solution.solution_id));
  if (desc) miopenDestroyConvolutionDescriptor(desc);
}

static inline hipifyDnnStatus_t hipifyDnnConvolutionForward(
    miopenHandle_t handle, const void *alpha, miopenTensorDescriptor_t xDesc, const void *xData,
    hipifyDnnFilterDescriptor_t wDesc, const void *wData, hipifyDnnConvolutionDescriptor_t desc,
    hipifyDnnConvolutionFwdAlgo_t algorithm, void *workspace, size_t workspaceBytes,
    const void *beta, miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnProblem problem = hipifyDnnInLayoutFor(
      &call, hipifyDnnPose(&call, HIPIFY_DNN_FORWARD, xDesc, wDesc, desc, yDesc, alpha),
      (int)algorithm);
  void *x = hipifyDnnStageData(&call, &problem, problem.x, xData);
  void *w = hipifyDnnStageFilter(&call, &problem, wData);
  const hipifyDnnOutput y =
      hipifyDnnStageResult(&call, &problem, alpha, beta, problem.y, yData, yData == x);
  hipifyDnnConvolve(&call, &problem, (int)algorithm, x, w, y.result.data, workspace,
                    workspaceBytes);
  hipifyDnnCommit(&call, &y);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnConvolutionBackwardData(
    miopenHandle_t handle, const void *alpha, hipifyDnnFilterDescriptor_t wDesc, const void *wData,
    miopenTensorDescriptor_t dyDesc, const void *dyData, hipifyDnnConvolutionDescriptor_t desc,
    hipifyDnnConvolutionBwdDataAlgo_t algorithm, void *workspace, size_t workspaceBytes,
    const void *beta, miopenTensorDescriptor_t dxDesc, void *dxData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnProblem problem = hipifyDnnInLayoutFor(
      &call, hipifyDnnPose(&call, HIPIFY_DNN_BACKWARD_DATA, dxDesc, wDesc, desc, dyDesc, alpha),
      (int)algorithm);
  void *dy = hipifyDnnStageData(&call, &problem, problem.y, dyData);
  void *w = hipifyDnnStageFilter(&call, &problem, wData);
  const hipifyDnnOutput dx =
      hipifyDnnStageResult(&call, &problem, alpha, beta, problem.x, dxData, dxData == dy);
  hipifyDnnConvolve(&call, &problem, (int)algorithm, dx.result.data, w, dy, workspace,
                    workspaceBytes);
  hipifyDnnCommit(&call, &dx);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnConvolutionBackwardFilter(
    miopenHandle_t handle, const void *alpha, miopenTensorDescriptor_t xDesc, const void *xData,
    miopenTensorDescriptor_t dyDesc, const void *dyData, hipifyDnnConvolutionDescriptor_t desc,
    hipifyDnnConvolutionBwdFilterAlgo_t algorithm, void *workspace, size_t workspaceBytes,
    const void *beta, hipifyDnnFilterDescriptor_t dwDesc, void *dwData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnProblem problem = hipifyDnnInLayoutFor(
      &call, hipifyDnnPose(&call, HIPIFY_DNN_BACKWARD_FILTER, xDesc, dwDesc, desc, dyDesc, alpha),
      (int)algorithm);
  void *x = hipifyDnnStageData(&call, &problem, problem.x, xData);
  void *dy = hipifyDnnStageData(&call, &problem, problem.y, dyData);
  const hipifyDnnOutput dw =
      hipifyDnnStageResult(&call, &problem, alpha, beta, problem.w, dwData, false);
  const hipifyDnnView gradient =
      problem.mirrored ? hipifyDnnScratchLike(&call, dw.result, problem.order) : dw.result;
  hipifyDnnConvolve(&call, &problem, (int)algorithm, x, gradient.data, dy, workspace,
                    workspaceBytes);
  if (problem.mirrored) hipifyDnnMirror(&call, gradient, dw.result);
  hipifyDnnCommit(&call, &dw);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnConvolutionBackwardBias(
    miopenHandle_t handle, const void *alpha, miopenTensorDescriptor_t dyDesc, const void *dyData,
    const void *beta, miopenTensorDescriptor_t dbDesc, void *dbData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnView dy = hipifyDnnRealTensor(&call, dyDesc, dyData);
  const hipifyDnnView db = hipifyDnnTensor(&call, dbDesc, dbData);
  hipifyDnnRequire(&call, db.dims[1] == dy.dims[1] && hipifyDnnCount(&db) == (size_t)db.dims[1],
                   "the bias must hold one value for each channel");
  hipifyDnnRequire(&call, db.type == dy.type, "the tensors differ in type");
  const hipifyDnnOutput output = hipifyDnnPrepareAs(
      &call, hipifyDnnScalar(&call, alpha, db.type), hipifyDnnScalar(&call, beta, db.type), db,
      hipifyDnnChannelsFirst(), db.type == miopenDouble ? miopenDouble : miopenFloat, false);
  hipifyDnnReduce(&call, HIPIFY_SUM, dy, output.result);
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
