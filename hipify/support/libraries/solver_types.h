// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* From the element types of cuSOLVER's 64-bit interface to hipSOLVER's typed solvers. */
#ifndef HIPIFY_SUPPORT_SOLVER_TYPES_H
#define HIPIFY_SUPPORT_SOLVER_TYPES_H

#include <limits.h>
#include "solver.h"

/* The typed solvers have no mixed precision: their real results have the precision of A. */
static inline int hipifySolverTypesAgree(hipDataType matrix, hipDataType real,
                                         hipDataType compute) {
  int isSingle = matrix == HIP_R_32F || matrix == HIP_C_32F;
  int isDouble = matrix == HIP_R_64F || matrix == HIP_C_64F;
  return compute == matrix && (isSingle ? real == HIP_R_32F : isDouble && real == HIP_R_64F);
}

/* The typed solvers count their workspace in elements. */
static inline size_t hipifySolverElementSize(hipDataType type) {
  return type == HIP_R_32F ? 4 : type == HIP_C_64F ? 16 : 8;
}

static inline int hipifySolverWorkLength(size_t bytes, hipDataType type) {
  size_t length = bytes / hipifySolverElementSize(type);
  return length > INT_MAX ? INT_MAX : (int)length;
}

/* Not zero, since a program may take a null allocation for a failed one. */
static inline hipsolverStatus_t hipifySolverNoWorkspace(size_t *deviceBytes, size_t *hostBytes) {
  if (!deviceBytes || !hostBytes) return HIPSOLVER_STATUS_INVALID_VALUE;
  *deviceBytes = 16;
  *hostBytes = 0;
  return HIPSOLVER_STATUS_SUCCESS;
}

/* The value of CALL(prefix, prefix for a Hermitian matrix, element type, real type) for `type`. */
#define HIPIFY_SOLVER_FOR_TYPE(type, CALL)                                       \
  ((type) == HIP_R_32F   ? CALL(hipsolverDnS, hipsolverDnSsy, float, float)      \
   : (type) == HIP_R_64F ? CALL(hipsolverDnD, hipsolverDnDsy, double, double)    \
   : (type) == HIP_C_32F ? CALL(hipsolverDnC, hipsolverDnChe, hipComplex, float) \
                         : CALL(hipsolverDnZ, hipsolverDnZhe, hipDoubleComplex, double))

#endif
