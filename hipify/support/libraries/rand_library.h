// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* cuRAND's version numbers. */
#ifndef HIPIFY_SUPPORT_RAND_LIBRARY_H
#define HIPIFY_SUPPORT_RAND_LIBRARY_H

#include "library_version.h"
#include "rand.h"

static inline hiprandStatus_t hipifyRandGetVersion(int *version) {
  return hipifyStoreVersion(HIPIFY_CURAND_VERSION, version) ? HIPRAND_STATUS_SUCCESS
                                                            : HIPRAND_STATUS_OUT_OF_RANGE;
}

static inline hiprandStatus_t hipifyRandGetProperty(hipLibraryPropertyType part, int *value) {
  return hipifyStoreVersionPart(HIPIFY_CURAND_VERSION, 1000, part, value)
             ? HIPRAND_STATUS_SUCCESS
             : HIPRAND_STATUS_OUT_OF_RANGE;
}

#endif
