// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Dropout and its gradient.
//
// The program's state buffer holds the seed of the next mask, and each forward call moves it on,
// on the device. So a saved buffer replays its masks, and each launch of a graph draws new ones.
#ifndef HIPIFY_SUPPORT_DNN_DROPOUT_H
#define HIPIFY_SUPPORT_DNN_DROPOUT_H

#include "dnn_staging.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyDnnDropoutTypesText,
  // Without a seed, the mask is read.
  typedef struct {
    hipifyValues from, to;
    unsigned char *mask;
    float probability;
    const unsigned long long *seed;
  } hipifyDnnDropoutArguments;
);

HIPIFY_KERNEL_TEXT(hipifyDnnDropoutKernelsText,
  __device__ void drop(const hipifyDnnDropoutArguments &d, hipifyIndex i) {
    if (d.seed) d.mask[i] = dropoutFactor(d.probability, *d.seed, i) != 0;
    store(d.to, i, d.mask[i] ? load(d.from, i) / (1 - real(d.probability)) : 0);
  }
  FOR_EACH(drop, hipifyDnnDropoutArguments)

  // Knuth's linear congruential generator.
  __device__ void advance(unsigned long long *seed, hipifyIndex) {
    *seed = *seed * 6364136223846793005 + 1442695040888963407;
  }
  FOR_EACH(advance, unsigned long long *)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyDnnDropoutKernels, hipifyDnnDropoutTypesText,
                      hipifyDnnDropoutKernelsText)

struct hipifyDnnDropoutStruct {
  float probability;
  unsigned long long seed;
  unsigned long long *state;
};

// Follows each kernel that draws a mask.
static inline void hipifyDnnAdvanceDropout(hipifyDnnCall *call, hipifyDnnDropoutDescriptor_t desc) {
  const hipifyLauncher launcher = {hipifyDnnDropoutKernels(), call->stream, HIPIFY_FLOAT};
  HIPIFY_DNN_HIP(call, hipifyForEach(launcher, "advance", &desc->state, 1));
}

static inline hipifyDnnStatus_t hipifyDnnCreateDropoutDescriptor(
    hipifyDnnDropoutDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnDropoutStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyDropoutDescriptor(
    hipifyDnnDropoutDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnDropoutGetStatesSize(miopenHandle_t handle,
                                                              size_t *bytes) {
  if (!handle || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = 64;  // More than is used, as programs divide it by the size of an element.
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// One byte for each element, rounded up because programs divide it by the size of an element.
static inline hipifyDnnStatus_t hipifyDnnDropoutGetReserveSpaceSize(miopenTensorDescriptor_t xDesc,
                                                                    size_t *bytes) {
  const hipifyDnnView x = hipifyDnnViewOf(xDesc);
  if (!x.rank || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = (hipifyDnnCount(&x) + 63) / 64 * 64;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline void hipifyDnnConfigureDropout(hipifyDnnCall *call, hipifyDnnDropoutDescriptor_t desc,
                                             float probability, void *states, size_t bytes,
                                             unsigned long long seed) {
  hipifyDnnRequire(call, desc != NULL, "the dropout descriptor is null");
  hipifyDnnRequire(call, probability >= 0 && probability <= 1, "the probability is not in [0, 1]");
  if (states && bytes < sizeof *desc->state)
    hipifyDnnFail(call, HIPIFY_DNN_STATUS_INVALID_VALUE, "the state buffer is too small");
  if (call->status) return;
  desc->probability = probability;
  desc->seed = seed;
  if (states) desc->state = (unsigned long long *)states;
}

static inline hipifyDnnStatus_t hipifyDnnSetDropoutDescriptor(hipifyDnnDropoutDescriptor_t desc,
                                                              miopenHandle_t handle,
                                                              float probability, void *states,
                                                              size_t bytes,
                                                              unsigned long long seed) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnConfigureDropout(&call, desc, probability, states, bytes, seed);
  for (int half = 0; states && half < 2; ++half)
    HIPIFY_DNN_HIP(&call, hipMemsetD32Async((hipDeviceptr_t)((uint32_t *)states + half),
                                            (int)(seed >> 32 * half), 1, call.stream));
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnRestoreDropoutDescriptor(hipifyDnnDropoutDescriptor_t desc,
                                                                  miopenHandle_t handle,
                                                                  float probability, void *states,
                                                                  size_t bytes,
                                                                  unsigned long long seed) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnConfigureDropout(&call, desc, probability, states, bytes, seed);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnGetDropoutDescriptor(hipifyDnnDropoutDescriptor_t desc,
                                                              miopenHandle_t handle,
                                                              float *probability, void **states,
                                                              unsigned long long *seed) {
  if (!desc || !handle) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(probability, desc->probability);
  HIPIFY_DNN_GIVE(states, desc->state);
  HIPIFY_DNN_GIVE(seed, desc->seed);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// Both directions multiply by the mask. The forward one draws it first.
static inline void hipifyDnnDrop(hipifyDnnCall *call, hipifyDnnDropoutDescriptor_t desc,
                                 bool forward, miopenTensorDescriptor_t fromDesc,
                                 const void *fromData, miopenTensorDescriptor_t toDesc,
                                 void *toData, void *mask, size_t maskBytes) {
  const hipifyDnnView to = hipifyDnnRealTensor(call, toDesc, toData);
  const hipifyDnnOrder order = hipifyDnnChannelsFirst();
  const size_t count = hipifyDnnCount(&to);
  hipifyDnnRequire(call, desc != NULL, "the dropout descriptor is null");
  if (call->status) return;
  if (desc->probability == 0) {
    hipifyDnnBlend(call, 1, hipifyDnnTensorLike(call, fromDesc, fromData, to), 0, to);
    return;
  }
  hipifyDnnRequire(call, desc->state || !forward, "the descriptor has no state buffer");
  hipifyDnnRequire(call, mask && maskBytes >= count, "the reserve space is too small");
  if (call->status) return;

  const hipifyDnnView from = hipifyDnnInputLike(call, fromDesc, fromData, to, order);
  const hipifyDnnOutput output = hipifyDnnPrepareAs(call, 1, 0, to, order, to.type, false);
  const hipifyDnnDropoutArguments arguments = {
      hipifyDnnValues(from), hipifyDnnValues(output.result), (unsigned char *)mask,
      desc->probability, forward ? desc->state : NULL};
  hipifyDnnRunEach(call, hipifyDnnDropoutKernels(), "drop", &arguments, to);
  if (forward) hipifyDnnAdvanceDropout(call, desc);
  hipifyDnnCommit(call, &output);
}

static inline hipifyDnnStatus_t hipifyDnnDropoutForward(
    miopenHandle_t handle, hipifyDnnDropoutDescriptor_t desc, miopenTensorDescriptor_t xDesc,
    const void *x, miopenTensorDescriptor_t yDesc, void *y, void *reserve, size_t reserveBytes) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnDrop(&call, desc, true, xDesc, x, yDesc, y, reserve, reserveBytes);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnDropoutBackward(
    miopenHandle_t handle, hipifyDnnDropoutDescriptor_t desc, miopenTensorDescriptor_t dyDesc,
    const void *dy, miopenTensorDescriptor_t dxDesc, void *dx, void *reserve, size_t reserveBytes) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnDrop(&call, desc, false, dyDesc, dy, dxDesc, dx, reserve, reserveBytes);
  return hipifyDnnEnd(&call);
}

#endif
