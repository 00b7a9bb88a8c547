// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The calls that ran a recurrent network in cuDNN 7, in terms of those of cuDNN 8.
#ifndef HIPIFY_SUPPORT_DNN_RNN_LEGACY_H
#define HIPIFY_SUPPORT_DNN_RNN_LEGACY_H

#include "dnn_rnn.h"
#include "dnn_rnn_legacy_descriptors.h"

static inline size_t hipifyDnnFilterBytes(hipifyDnnFilterDescriptor_t desc) {
  return desc ? hipifyDnnPackedBytes(&desc->view) : 0;
}

// The descriptors of a call that was given one tensor for each step.
typedef struct {
  hipifyDnnNetwork network;
  struct hipifyDnnRNNDataStruct x, y;
} hipifyDnnByStep;

static inline hipifyDnnByStep hipifyDnnBeginByStep(hipifyDnnRNNDescriptor_t desc, int steps,
                                                   const miopenTensorDescriptor_t *xDescs,
                                                   const miopenTensorDescriptor_t *yDescs) {
  hipifyDnnByStep s;
  s.x = hipifyDnnPackedSteps(steps, xDescs);
  s.y = hipifyDnnPackedSteps(steps, yDescs);
  s.network = hipifyDnnNetworkFor(desc, &s.x);
  return s;
}

static inline hipifyDnnStatus_t hipifyDnnEndByStep(hipifyDnnByStep *s, hipifyDnnStatus_t status) {
  free(s->x.lengths);
  free(s->y.lengths);
  return status;
}

static inline hipifyDnnStatus_t hipifyDnnRNNForwardInferenceEx(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, hipifyDnnRNNDataDescriptor_t xDesc,
    const void *x, miopenTensorDescriptor_t hxDesc, const void *hx, miopenTensorDescriptor_t cxDesc,
    const void *cx, hipifyDnnFilterDescriptor_t wDesc, const void *w,
    hipifyDnnRNNDataDescriptor_t yDesc, void *y, miopenTensorDescriptor_t hyDesc HIPIFY_DNN_UNUSED,
    void *hy, miopenTensorDescriptor_t cyDesc HIPIFY_DNN_UNUSED, void *cy,
    hipifyDnnRNNDataDescriptor_t kDesc HIPIFY_DNN_UNUSED, const void *keys HIPIFY_DNN_UNUSED,
    hipifyDnnRNNDataDescriptor_t cDesc HIPIFY_DNN_UNUSED, void *context HIPIFY_DNN_UNUSED,
    hipifyDnnRNNDataDescriptor_t iDesc HIPIFY_DNN_UNUSED, void *attention HIPIFY_DNN_UNUSED,
    hipifyDnnRNNDataDescriptor_t qDesc HIPIFY_DNN_UNUSED, void *queries HIPIFY_DNN_UNUSED,
    void *workspace, size_t workspaceBytes) {
  hipifyDnnNetwork network = hipifyDnnNetworkFor(desc, xDesc);
  return hipifyDnnRNNForward(handle, &network, HIPIFY_DNN_FWD_MODE_INFERENCE, NULL, xDesc, x, yDesc,
                             y, hxDesc, hx, hy, cxDesc, cx, cy, hipifyDnnFilterBytes(wDesc), w,
                             workspaceBytes, workspace, 0, NULL);
}

static inline hipifyDnnStatus_t hipifyDnnRNNForwardInference(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, int steps,
    const miopenTensorDescriptor_t *xDescs, const void *x, miopenTensorDescriptor_t hxDesc,
    const void *hx, miopenTensorDescriptor_t cxDesc, const void *cx,
    hipifyDnnFilterDescriptor_t wDesc, const void *w, const miopenTensorDescriptor_t *yDescs,
    void *y, miopenTensorDescriptor_t hyDesc HIPIFY_DNN_UNUSED, void *hy,
    miopenTensorDescriptor_t cyDesc HIPIFY_DNN_UNUSED, void *cy, void *workspace,
    size_t workspaceBytes) {
  hipifyDnnByStep s = hipifyDnnBeginByStep(desc, steps, xDescs, yDescs);
  return hipifyDnnEndByStep(
      &s, hipifyDnnRNNForward(handle, &s.network, HIPIFY_DNN_FWD_MODE_INFERENCE, NULL, &s.x, x,
                              &s.y, y, hxDesc, hx, hy, cxDesc, cx, cy, hipifyDnnFilterBytes(wDesc),
                              w, workspaceBytes, workspace, 0, NULL));
}

static inline hipifyDnnStatus_t hipifyDnnRNNForwardTrainingEx(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, hipifyDnnRNNDataDescriptor_t xDesc,
    const void *x, miopenTensorDescriptor_t hxDesc, const void *hx, miopenTensorDescriptor_t cxDesc,
    const void *cx, hipifyDnnFilterDescriptor_t wDesc, const void *w,
    hipifyDnnRNNDataDescriptor_t yDesc, void *y, miopenTensorDescriptor_t hyDesc HIPIFY_DNN_UNUSED,
    void *hy, miopenTensorDescriptor_t cyDesc HIPIFY_DNN_UNUSED, void *cy,
    hipifyDnnRNNDataDescriptor_t kDesc HIPIFY_DNN_UNUSED, const void *keys HIPIFY_DNN_UNUSED,
    hipifyDnnRNNDataDescriptor_t cDesc HIPIFY_DNN_UNUSED, void *context HIPIFY_DNN_UNUSED,
    hipifyDnnRNNDataDescriptor_t iDesc HIPIFY_DNN_UNUSED, void *attention HIPIFY_DNN_UNUSED,
    hipifyDnnRNNDataDescriptor_t qDesc HIPIFY_DNN_UNUSED, void *queries HIPIFY_DNN_UNUSED,
    void *workspace, size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  hipifyDnnNetwork network = hipifyDnnNetworkFor(desc, xDesc);
  return hipifyDnnRNNForward(handle, &network, HIPIFY_DNN_FWD_MODE_TRAINING, NULL, xDesc, x, yDesc,
                             y, hxDesc, hx, hy, cxDesc, cx, cy, hipifyDnnFilterBytes(wDesc), w,
                             workspaceBytes, workspace, reserveBytes, reserve);
}

static inline hipifyDnnStatus_t hipifyDnnRNNForwardTraining(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, int steps,
    const miopenTensorDescriptor_t *xDescs, const void *x, miopenTensorDescriptor_t hxDesc,
    const void *hx, miopenTensorDescriptor_t cxDesc, const void *cx,
    hipifyDnnFilterDescriptor_t wDesc, const void *w, const miopenTensorDescriptor_t *yDescs,
    void *y, miopenTensorDescriptor_t hyDesc HIPIFY_DNN_UNUSED, void *hy,
    miopenTensorDescriptor_t cyDesc HIPIFY_DNN_UNUSED, void *cy, void *workspace,
    size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  hipifyDnnByStep s = hipifyDnnBeginByStep(desc, steps, xDescs, yDescs);
  return hipifyDnnEndByStep(
      &s, hipifyDnnRNNForward(handle, &s.network, HIPIFY_DNN_FWD_MODE_TRAINING, NULL, &s.x, x, &s.y,
                              y, hxDesc, hx, hy, cxDesc, cx, cy, hipifyDnnFilterBytes(wDesc), w,
                              workspaceBytes, workspace, reserveBytes, reserve));
}

static inline hipifyDnnStatus_t hipifyDnnRNNBackwardDataEx(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, hipifyDnnRNNDataDescriptor_t yDesc,
    const void *y, hipifyDnnRNNDataDescriptor_t dyDesc HIPIFY_DNN_UNUSED, const void *dy,
    hipifyDnnRNNDataDescriptor_t dcDesc HIPIFY_DNN_UNUSED, const void *dContext HIPIFY_DNN_UNUSED,
    miopenTensorDescriptor_t dhyDesc HIPIFY_DNN_UNUSED, const void *dhy,
    miopenTensorDescriptor_t dcyDesc HIPIFY_DNN_UNUSED, const void *dcy,
    hipifyDnnFilterDescriptor_t wDesc, const void *w, miopenTensorDescriptor_t hxDesc,
    const void *hx, miopenTensorDescriptor_t cxDesc, const void *cx,
    hipifyDnnRNNDataDescriptor_t dxDesc, void *dx,
    miopenTensorDescriptor_t dhxDesc HIPIFY_DNN_UNUSED, void *dhx,
    miopenTensorDescriptor_t dcxDesc HIPIFY_DNN_UNUSED, void *dcx,
    hipifyDnnRNNDataDescriptor_t dkDesc HIPIFY_DNN_UNUSED, void *dKeys HIPIFY_DNN_UNUSED,
    void *workspace, size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  hipifyDnnNetwork network = hipifyDnnNetworkFor(desc, dxDesc);
  return hipifyDnnRNNBackwardData_v8(handle, &network, NULL, yDesc, y, dy, dxDesc, dx, hxDesc, hx,
                                     dhy, dhx, cxDesc, cx, dcy, dcx, hipifyDnnFilterBytes(wDesc), w,
                                     workspaceBytes, workspace, reserveBytes, reserve);
}

static inline hipifyDnnStatus_t hipifyDnnRNNBackwardData(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, int steps,
    const miopenTensorDescriptor_t *yDescs, const void *y,
    const miopenTensorDescriptor_t *dyDescs HIPIFY_DNN_UNUSED, const void *dy,
    miopenTensorDescriptor_t dhyDesc HIPIFY_DNN_UNUSED, const void *dhy,
    miopenTensorDescriptor_t dcyDesc HIPIFY_DNN_UNUSED, const void *dcy,
    hipifyDnnFilterDescriptor_t wDesc, const void *w, miopenTensorDescriptor_t hxDesc,
    const void *hx, miopenTensorDescriptor_t cxDesc, const void *cx,
    const miopenTensorDescriptor_t *dxDescs, void *dx,
    miopenTensorDescriptor_t dhxDesc HIPIFY_DNN_UNUSED, void *dhx,
    miopenTensorDescriptor_t dcxDesc HIPIFY_DNN_UNUSED, void *dcx, void *workspace,
    size_t workspaceBytes, void *reserve, size_t reserveBytes) {
  hipifyDnnByStep s = hipifyDnnBeginByStep(desc, steps, dxDescs, yDescs);
  return hipifyDnnEndByStep(
      &s, hipifyDnnRNNBackwardData_v8(handle, &s.network, NULL, &s.y, y, dy, &s.x, dx, hxDesc, hx,
                                      dhy, dhx, cxDesc, cx, dcy, dcx, hipifyDnnFilterBytes(wDesc),
                                      w, workspaceBytes, workspace, reserveBytes, reserve));
}

static inline hipifyDnnStatus_t hipifyDnnRNNBackwardWeightsEx(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, hipifyDnnRNNDataDescriptor_t xDesc,
    const void *x, miopenTensorDescriptor_t hxDesc, const void *hx,
    hipifyDnnRNNDataDescriptor_t yDesc, const void *y, void *workspace, size_t workspaceBytes,
    hipifyDnnFilterDescriptor_t dwDesc, void *dw, void *reserve, size_t reserveBytes) {
  hipifyDnnNetwork network = hipifyDnnNetworkFor(desc, xDesc);
  return hipifyDnnRNNBackwardWeights_v8(handle, &network, HIPIFY_DNN_WGRAD_MODE_ADD, NULL, xDesc, x,
                                        hxDesc, hx, yDesc, y, hipifyDnnFilterBytes(dwDesc), dw,
                                        workspaceBytes, workspace, reserveBytes, reserve);
}

static inline hipifyDnnStatus_t hipifyDnnRNNBackwardWeights(
    miopenHandle_t handle, hipifyDnnRNNDescriptor_t desc, int steps,
    const miopenTensorDescriptor_t *xDescs, const void *x, miopenTensorDescriptor_t hxDesc,
    const void *hx, const miopenTensorDescriptor_t *yDescs, const void *y, const void *workspace,
    size_t workspaceBytes, hipifyDnnFilterDescriptor_t dwDesc, void *dw, const void *reserve,
    size_t reserveBytes) {
  hipifyDnnByStep s = hipifyDnnBeginByStep(desc, steps, xDescs, yDescs);
  return hipifyDnnEndByStep(
      &s, hipifyDnnRNNBackwardWeights_v8(handle, &s.network, HIPIFY_DNN_WGRAD_MODE_ADD, NULL, &s.x,
                                         x, hxDesc, hx, &s.y, y, hipifyDnnFilterBytes(dwDesc), dw,
                                         workspaceBytes, (void *)workspace, reserveBytes,
                                         (void *)reserve));
}

#endif
