// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The driver's first way to launch: shape and arguments are set on the function, call by call.
#ifndef HIPIFY_SUPPORT_STEPWISE_LAUNCH_H
#define HIPIFY_SUPPORT_STEPWISE_LAUNCH_H

#include <stdlib.h>
#include <string.h>

#include "grid_limit.h"

enum { hipifyMostArgumentBytes = 4096 };

typedef struct hipifyLaunchState {
  hipFunction_t function;
  struct hipifyLaunchState *next;
  unsigned block[3];
  unsigned sharedBytes;
  size_t argumentBytes;
  char arguments[hipifyMostArgumentBytes];
} hipifyLaunchState;

// Weak, so that all the files of a program share one list. It only grows.
__attribute__((weak)) hipifyLaunchState *hipifyLaunchStates;

// Null if there is no function, or no memory.
static inline hipifyLaunchState *hipifyLaunchStateOf(hipFunction_t function) {
  hipifyLaunchState *first = __atomic_load_n(&hipifyLaunchStates, __ATOMIC_ACQUIRE);
  for (hipifyLaunchState *state = first; state; state = state->next)
    if (state->function == function) return state;
  hipifyLaunchState *added = function ? (hipifyLaunchState *)calloc(1, sizeof *added) : NULL;
  if (!added) return NULL;
  added->function = function;
  added->next = first;
  added->block[0] = added->block[1] = added->block[2] = 1;
  if (__atomic_compare_exchange_n(&hipifyLaunchStates, &first, added, 0, __ATOMIC_RELEASE,
                                  __ATOMIC_RELAXED))
    return added;
  free(added);
  return hipifyLaunchStateOf(function);
}

static inline hipError_t hipifyFuncSetBlockShape(hipFunction_t function, int x, int y, int z) {
  hipifyLaunchState *state = hipifyLaunchStateOf(function);
  if (!state) return hipErrorInvalidHandle;
  if (x < 1 || y < 1 || z < 1) return hipErrorInvalidValue;
  state->block[0] = x;
  state->block[1] = y;
  state->block[2] = z;
  return hipSuccess;
}

static inline hipError_t hipifyFuncSetSharedSize(hipFunction_t function, unsigned bytes) {
  hipifyLaunchState *state = hipifyLaunchStateOf(function);
  if (!state) return hipErrorInvalidHandle;
  state->sharedBytes = bytes;
  return hipSuccess;
}

static inline hipError_t hipifyParamSetSize(hipFunction_t function, unsigned bytes) {
  hipifyLaunchState *state = hipifyLaunchStateOf(function);
  if (!state) return hipErrorInvalidHandle;
  if (bytes > sizeof state->arguments) return hipErrorInvalidValue;
  state->argumentBytes = bytes;
  return hipSuccess;
}

static inline hipError_t hipifyParamSetv(hipFunction_t function, int offset, const void *value,
                                         unsigned bytes) {
  hipifyLaunchState *state = hipifyLaunchStateOf(function);
  if (!state) return hipErrorInvalidHandle;
  if (!value || offset < 0 || (size_t)offset + bytes > sizeof state->arguments)
    return hipErrorInvalidValue;
  memcpy(state->arguments + offset, value, bytes);
  return hipSuccess;
}

static inline hipError_t hipifyParamSeti(hipFunction_t function, int offset, unsigned value) {
  return hipifyParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t hipifyParamSetf(hipFunction_t function, int offset, float value) {
  return hipifyParamSetv(function, offset, &value, sizeof value);
}

static inline hipError_t hipifyLaunchGridAsync(hipFunction_t function, int width, int height,
                                               hipStream_t stream) {
  hipifyLaunchState *state = hipifyLaunchStateOf(function);
  if (!state) return hipErrorInvalidHandle;
  if (width < 1 || height < 1) return hipErrorInvalidValue;
  void *packed[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, state->arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                    &state->argumentBytes, HIP_LAUNCH_PARAM_END};
  return hipifyModuleLaunchKernel(function, width, height, 1, state->block[0], state->block[1],
                                  state->block[2], state->sharedBytes, stream, NULL, packed);
}

static inline hipError_t hipifyLaunchGrid(hipFunction_t function, int width, int height) {
  return hipifyLaunchGridAsync(function, width, height, NULL);
}

static inline hipError_t hipifyLaunch(hipFunction_t function) {
  return hipifyLaunchGrid(function, 1, 1);
}

#endif
