// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* cuSOLVER's version numbers. */
#ifndef HIPIFY_SUPPORT_SOLVER_LIBRARY_H
#define HIPIFY_SUPPORT_SOLVER_LIBRARY_H

#include "library_version.h"
#include "solver.h"

static inline hipsolverStatus_t hipifySolverGetVersion(int *version) {
  return hipifyStoreVersion(HIPIFY_CUSOLVER_VERSION, version) ? HIPSOLVER_STATUS_SUCCESS
                                                              : HIPSOLVER_STATUS_INVALID_VALUE;
}

static inline hipsolverStatus_t hipifySolverGetProperty(hipLibraryPropertyType part, int *value) {
  return hipifyStoreVersionPart(HIPIFY_CUSOLVER_VERSION, 1000, part, value)
             ? HIPSOLVER_STATUS_SUCCESS
             : HIPSOLVER_STATUS_INVALID_VALUE;
}

#endif
