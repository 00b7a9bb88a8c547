// Convolution and its gradients with respect to the data, the filter and the bias.
#ifndef HIPIFY_SUPPORT_DNN_CONVOLUTION_H
#define HIPIFY_SUPPORT_DNN_CONVOLUTION_H

#include "dnn_convolution_plan.h"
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
  return hipifyDnnInput(call, hipifyDnnAt(call, shape, data), problem->order).data;
}

static inline void *hipifyDnnStageFilter(hipifyDnnCall *call, const hipifyDnnProblem *problem,
                                         const void *data) {
  const hipifyDnnView w = hipifyDnnInput(call, hipifyDnnAt(call, problem->w, data), problem->order);
  if (!problem->mirrored) return w.data;
  const hipifyDnnView mirrored = hipifyDnnScratchLike(call, w, problem->order);
  hipifyDnnMirror(call, w, mirrored);
  return mirrored.data;
}

// Runs the convolution on tensors that are packed in the problem's order.
static inline void hipifyDnnConvolve(hipifyDnnCall *call, const hipifyDnnProblem *problem,
                                     int algorithm, void *x, void *w, void *y, void *workspace,
                                     size_t workspaceBytes) {
  const miopenConvSolution_t solution = hipifyDnnSolutionFor(call, problem, algorithm);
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
  const hipifyDnnProblem problem =
      hipifyDnnPose(&call, HIPIFY_DNN_FORWARD, xDesc, wDesc, desc, yDesc);
  void *x = hipifyDnnStageData(&call, &problem, problem.x, xData);
  void *w = hipifyDnnStageFilter(&call, &problem, wData);
  const hipifyDnnOutput y = hipifyDnnPrepare(
      &call, alpha, beta, hipifyDnnAt(&call, problem.y, yData), problem.order, yData == x);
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
  const hipifyDnnProblem problem =
      hipifyDnnPose(&call, HIPIFY_DNN_BACKWARD_DATA, dxDesc, wDesc, desc, dyDesc);
  void *dy = hipifyDnnStageData(&call, &problem, problem.y, dyData);
  void *w = hipifyDnnStageFilter(&call, &problem, wData);
  const hipifyDnnOutput dx = hipifyDnnPrepare(
      &call, alpha, beta, hipifyDnnAt(&call, problem.x, dxData), problem.order, dxData == dy);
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
  const hipifyDnnProblem problem =
      hipifyDnnPose(&call, HIPIFY_DNN_BACKWARD_FILTER, xDesc, dwDesc, desc, dyDesc);
  void *x = hipifyDnnStageData(&call, &problem, problem.x, xData);
  void *dy = hipifyDnnStageData(&call, &problem, problem.y, dyData);
  const hipifyDnnOutput dw = hipifyDnnPrepare(
      &call, alpha, beta, hipifyDnnAt(&call, problem.w, dwData), problem.order, false);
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
  const hipifyDnnOrder order = hipifyDnnChannelsFirst();
  const hipifyDnnView dy =
      hipifyDnnInput(&call, hipifyDnnFloatTensor(&call, dyDesc, dyData), order);
  const hipifyDnnView db = hipifyDnnTensor(&call, dbDesc, dbData);
  hipifyDnnRequire(&call, db.dims[1] == dy.dims[1] && hipifyDnnCount(&db) == (size_t)db.dims[1],
                   "the bias must hold one value for each channel");
  hipifyDnnRequire(&call, db.type == dy.type, "the tensors differ in type");
  const hipifyDnnOutput output = hipifyDnnPrepare(&call, alpha, beta, db, order, false);
  const miopenTensorDescriptor_t large = hipifyDnnDescribe(&call, hipifyDnnAs4d(dy));
  const miopenTensorDescriptor_t small = hipifyDnnDescribe(&call, hipifyDnnAs4d(output.result));
  HIPIFY_DNN_MIOPEN(
      &call, miopenConvolutionBackwardBias(handle, &hipifyDnnOne, large, dy.data, &hipifyDnnZero,
                                           small, output.result.data));
  hipifyDnnCommit(&call, &output);
  return hipifyDnnEnd(&call);
}

#endif
