// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* A dot product that, like cuSPARSE's, takes descriptors from the CreateConst calls. */
#ifndef HIPIFY_SUPPORT_SPARSE_SPVV_H
#define HIPIFY_SUPPORT_SPARSE_SPVV_H

#include "sparse_common.h"

/* hipSPARSE 6.4 refuses those, so the same arrays are described again as writable. */
static inline hipsparseStatus_t hipifySparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t op,
                                                 hipsparseConstSpVecDescr_t vecX,
                                                 hipsparseConstDnVecDescr_t vecY, void *result,
                                                 hipDataType computeType, void *buffer) {
  int64_t xSize, ySize, entries;
  const void *indices, *xValues, *yValues;
  hipsparseIndexType_t indexType;
  hipsparseIndexBase_t base;
  hipDataType xType, yType;
  hipsparseSpVecDescr_t x;
  hipsparseDnVecDescr_t y;
  hipsparseStatus_t status;

  HIPIFY_SPARSE_TRY(hipsparseConstSpVecGet(vecX, &xSize, &entries, &indices, &xValues, &indexType,
                                           &base, &xType));
  HIPIFY_SPARSE_TRY(hipsparseConstDnVecGet(vecY, &ySize, &yValues, &yType));
  HIPIFY_SPARSE_TRY(hipsparseCreateSpVec(&x, xSize, entries, (void *)indices, (void *)xValues,
                                         indexType, base, xType));
  status = hipsparseCreateDnVec(&y, ySize, (void *)yValues, yType);
  if (status == HIPSPARSE_STATUS_SUCCESS) {
    status = hipsparseSpVV(handle, op, x, y, result, computeType, buffer);
    hipsparseDestroyDnVec(y);
  }
  hipsparseDestroySpVec(x);
  return status;
}

#endif
