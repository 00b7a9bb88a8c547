// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The default stream, where ROCm does not take it for a stream. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_DEFAULT_STREAM_H
#define HIPIFY_SUPPORT_DEFAULT_STREAM_H

#include <hip/hip_runtime_api.h>

// ROCm 7.2 crashes when hipStreamLegacy is queried, or an event of it is waited for. Stream 0 is
// the same stream, unless each thread has its own.
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
#define hipifyStreamLegacy hipStreamLegacy
#else
#define hipifyStreamLegacy ((hipStream_t)0)
#endif

static inline hipError_t hipifyStreamGetFlags(hipStream_t stream, unsigned *flags) {
  if (!flags || (stream && stream != hipStreamLegacy)) return hipStreamGetFlags(stream, flags);
  *flags = hipStreamDefault;
  return hipSuccess;
}

#endif
