// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Run-time version queries answer with NVIDIA's numbers, which are what programs compare with. */
#ifndef HIPIFY_SUPPORT_LIBRARY_VERSION_H
#define HIPIFY_SUPPORT_LIBRARY_VERSION_H

#include <hip/library_types.h>

/* Equal to the `versions` of the mapping tables, so that #if and run-time tests agree. */
#define HIPIFY_CUBLAS_VERSION 130000
#define HIPIFY_CUFFT_VERSION 12000
#define HIPIFY_CURAND_VERSION 10400
#define HIPIFY_CUSOLVER_VERSION 12003
#define HIPIFY_CUSPARSE_VERSION 12603

/* Each function gives 0 for a bad argument. */
static inline int hipifyStoreVersion(int version, int *value) {
  if (value) *value = version;
  return value != 0;
}

/* A version is major * majorUnit + minor * 100 + patch. */
static inline int hipifyStoreVersionPart(int version, int majorUnit, hipLibraryPropertyType part,
                                         int *value) {
  switch (part) {
    case HIP_LIBRARY_MAJOR_VERSION: return hipifyStoreVersion(version / majorUnit, value);
    case HIP_LIBRARY_MINOR_VERSION: return hipifyStoreVersion(version % majorUnit / 100, value);
    case HIP_LIBRARY_PATCH_LEVEL: return hipifyStoreVersion(version % 100, value);
    default: return 0;
  }
}

#endif
