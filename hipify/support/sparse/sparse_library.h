// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* cuSPARSE's version numbers and logger controls. */
#ifndef HIPIFY_SUPPORT_SPARSE_LIBRARY_H
#define HIPIFY_SUPPORT_SPARSE_LIBRARY_H

#include <hipsparse/hipsparse.h>
#include "library_version.h"

static inline hipsparseStatus_t hipifySparseGetVersion(hipsparseHandle_t handle, int *version) {
  (void)handle;
  return hipifyStoreVersion(HIPIFY_CUSPARSE_VERSION, version) ? HIPSPARSE_STATUS_SUCCESS
                                                              : HIPSPARSE_STATUS_INVALID_VALUE;
}

static inline hipsparseStatus_t hipifySparseGetProperty(hipLibraryPropertyType part, int *value) {
  return hipifyStoreVersionPart(HIPIFY_CUSPARSE_VERSION, 1000, part, value)
             ? HIPSPARSE_STATUS_SUCCESS
             : HIPSPARSE_STATUS_INVALID_VALUE;
}

typedef void (*hipifySparseLoggerCallback_t)(int level, const char *function, const char *message);

/* Stands for a call that sets up the logger. rocSPARSE logs as ROCSPARSE_LAYER tells it to. */
static inline hipsparseStatus_t hipifySparseNoLogger(void) { return HIPSPARSE_STATUS_SUCCESS; }

#endif
