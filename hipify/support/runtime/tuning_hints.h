// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Limits and hints that cannot change a result. HIP refuses them, which would end a program that
// checks its calls, so they are accepted here.
#ifndef HIPIFY_SUPPORT_TUNING_HINTS_H
#define HIPIFY_SUPPORT_TUNING_HINTS_H

#include <hip/hip_runtime_api.h>

#define hipifyLimitDevRuntimeSyncDepth ((enum hipLimit_t)3)
#define hipifyLimitDevRuntimePendingLaunchCount ((enum hipLimit_t)4)
#define hipifyLimitMaxL2FetchGranularity ((enum hipLimit_t)5)
#define hipifyLimitPersistingL2CacheSize ((enum hipLimit_t)6)

// HIP streams printf output to the host, so there is no buffer to size.
static inline int hipifyLimitIsHint(int limit) {
  return limit == hipLimitPrintfFifoSize || (limit >= (int)hipifyLimitDevRuntimeSyncDepth &&
                                             limit <= (int)hipifyLimitPersistingL2CacheSize);
}

static inline hipError_t hipifyDeviceSetLimit(int limit, size_t value) {
  return hipifyLimitIsHint(limit) ? hipSuccess : hipDeviceSetLimit((enum hipLimit_t)limit, value);
}

// A hint reads as zero: nothing is set aside for it.
static inline hipError_t hipifyDeviceGetLimit(size_t *value, int limit) {
  if (!value || !hipifyLimitIsHint(limit)) return hipDeviceGetLimit(value, (enum hipLimit_t)limit);
  *value = 0;
  return hipSuccess;
}

static inline hipError_t hipifyCtxResetPersistingL2Cache(void) { return hipSuccess; }

// ROCm's profilers are started from outside the program.
static inline hipError_t hipifyProfilerStart(void) { return hipSuccess; }
static inline hipError_t hipifyProfilerStop(void) { return hipSuccess; }

#endif
