// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA has read a pageable source by the time that an asynchronous copy returns, so the program may
// reuse it. ROCm does that only for copies in one dimension. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_PAGEABLE_COPIES_H
#define HIPIFY_SUPPORT_PAGEABLE_COPIES_H

#include <hip/hip_runtime_api.h>

// Waits for the copy that gave `status`, unless its source is pinned or it was only captured.
static inline hipError_t hipifyOnceRead(hipError_t status, const void *source, hipStream_t stream) {
  hipPointerAttribute_t memory;
  hipStreamCaptureStatus capture;
  if (status != hipSuccess || !source) return status;
  status = hipPointerGetAttributes(&memory, source);
  if (status != hipSuccess || memory.type != hipMemoryTypeUnregistered) return status;
  status = hipStreamIsCapturing(stream, &capture);
  if (status != hipSuccess || capture != hipStreamCaptureStatusNone) return status;
  return hipStreamSynchronize(stream);
}

// With a single row, CUDA does not mind a pitch that is too small.
static inline size_t hipifyUsablePitch(size_t pitch, size_t width, size_t height) {
  return height == 1 && pitch < width ? width : pitch;
}

static inline hipError_t hipifyMemcpy2D(void *to, size_t toPitch, const void *from,
                                        size_t fromPitch, size_t width, size_t height,
                                        hipMemcpyKind kind) {
  return hipMemcpy2D(to, hipifyUsablePitch(toPitch, width, height), from,
                     hipifyUsablePitch(fromPitch, width, height), width, height, kind);
}

static inline hipError_t hipifyMemcpy2DAsync(void *to, size_t toPitch, const void *from,
                                             size_t fromPitch, size_t width, size_t height,
                                             hipMemcpyKind kind, hipStream_t stream __dparm(0)) {
  const hipError_t status =
      hipMemcpy2DAsync(to, hipifyUsablePitch(toPitch, width, height), from,
                       hipifyUsablePitch(fromPitch, width, height), width, height, kind, stream);
  return hipifyOnceRead(status, from, stream);
}

#endif
