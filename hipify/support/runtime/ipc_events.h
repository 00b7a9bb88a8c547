// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Waiting for an event that processes share. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_IPC_EVENTS_H
#define HIPIFY_SUPPORT_IPC_EVENTS_H

#include <hip/hip_runtime_api.h>

// ROCm 7.2 refuses to let a stream wait for such an event before its first record, and after its
// 32nd. The host can still wait for it.
static inline hipError_t hipifyStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                                               unsigned flags __dparm(0)) {
  const hipError_t earlier = hipPeekAtLastError();
  const hipError_t error = hipStreamWaitEvent(stream, event, flags);
  if (error != hipErrorInvalidValue || flags) return error;
  if (earlier == hipSuccess) (void)hipGetLastError();
  return hipEventSynchronize(event);
}

#endif
