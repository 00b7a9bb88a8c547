// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What NVRTC says about itself. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_RTC_IDENTITY_H
#define HIPIFY_SUPPORT_RTC_IDENTITY_H

#include <hip/hiprtc.h>

#include "cuda_identity.h"

static inline hiprtcResult hipifyRtcVersion(int *major, int *minor) {
  if (!major || !minor) return HIPRTC_ERROR_INVALID_INPUT;
  *major = hipifyCudaVersion / 1000;
  *minor = hipifyCudaVersion % 1000 / 10;
  return HIPRTC_SUCCESS;
}

// It compiles for one GPU: the one that the program sees.
static inline hiprtcResult hipifyRtcGetNumSupportedArchs(int *count) {
  if (!count) return HIPRTC_ERROR_INVALID_INPUT;
  *count = 1;
  return HIPRTC_SUCCESS;
}

static inline hiprtcResult hipifyRtcGetSupportedArchs(int *capabilities) {
  if (!capabilities) return HIPRTC_ERROR_INVALID_INPUT;
  *capabilities = hipifyComputeCapability;
  return HIPRTC_SUCCESS;
}

#endif
