// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* cuFFT's version numbers. */
#ifndef HIPIFY_SUPPORT_FFT_LIBRARY_H
#define HIPIFY_SUPPORT_FFT_LIBRARY_H

#include <hipfft/hipfft.h>
#include "library_version.h"

static inline hipfftResult hipifyFftGetVersion(int *version) {
  return hipifyStoreVersion(HIPIFY_CUFFT_VERSION, version) ? HIPFFT_SUCCESS : HIPFFT_INVALID_VALUE;
}

static inline hipfftResult hipifyFftGetProperty(hipLibraryPropertyType part, int *value) {
  return hipifyStoreVersionPart(HIPIFY_CUFFT_VERSION, 1000, part, value) ? HIPFFT_SUCCESS
                                                                         : HIPFFT_INVALID_TYPE;
}

#endif
