// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* SpGEMM. hipSPARSE points C's descriptor into the work buffers, so a program that gave C its
   arrays beforehand would never receive the result. These calls put the program's arrays back. */
#ifndef HIPIFY_SUPPORT_SPARSE_SPGEMM_H
#define HIPIFY_SUPPORT_SPARSE_SPGEMM_H

#include "sparse_notes.h"

static inline hipsparseStatus_t hipifySparseRestoreArrays(hipsparseSpMatDescr_t matrix,
                                                          const hipifySparseMatrix *before) {
  /* With an array missing, the program has to set all three before the copy anyway. */
  if (!before->offsets || !before->indices || !before->values) return HIPSPARSE_STATUS_SUCCESS;
  return hipsparseCsrSetPointers(matrix, before->offsets, before->indices, before->values);
}

static inline hipsparseStatus_t hipifySparseSpGEMM_workEstimation(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t product, size_t *bufferSize, void *buffer) {
  hipifySparseNote *note = hipifySparseNoteOf(product);
  hipifySparseMatrix before;

  if (!note) return HIPSPARSE_STATUS_ALLOC_FAILED;
  note->product.handle = handle;
  note->product.left = matA;
  note->product.right = matB;
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(matC, &before));
  HIPIFY_SPARSE_TRY(hipsparseSpGEMM_workEstimation(handle, opA, opB, alpha, matA, matB, beta, matC,
                                                   computeType, alg, product, bufferSize, buffer));
  return hipifySparseRestoreArrays(matC, &before);
}

static inline hipsparseStatus_t hipifySparseSpGEMM_compute(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t product, size_t *bufferSize, void *buffer) {
  hipifySparseMatrix before;
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(matC, &before));
  HIPIFY_SPARSE_TRY(hipsparseSpGEMM_compute(handle, opA, opB, alpha, matA, matB, beta, matC,
                                            computeType, alg, product, bufferSize, buffer));
  return hipifySparseRestoreArrays(matC, &before);
}

/* hipSPARSE needs no third buffer and does not work in chunks. The size is not 0, so that the
   program's allocation gives a pointer. */
static inline hipsparseStatus_t hipifySparseSpGEMM_estimateMemory(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t product, float chunkFraction, size_t *bufferSize3, void *buffer3,
    size_t *bufferSize2) {
  (void)chunkFraction;
  if (!buffer3 && bufferSize3) *bufferSize3 = 4;
  if (!bufferSize2) return HIPSPARSE_STATUS_SUCCESS;
  return hipsparseSpGEMM_compute(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg,
                                 product, bufferSize2, NULL);
}

static inline int64_t hipifySparseIndexAt(const void *array, hipsparseIndexType_t type, int64_t i) {
  return type == HIPSPARSE_INDEX_64I ? ((const int64_t *)array)[i] : ((const int32_t *)array)[i];
}

/* Each entry of A meets one whole row of B. Counted on the host. */
static inline hipsparseStatus_t hipifySparseSpGEMM_getNumProducts(hipsparseSpGEMMDescr_t product,
                                                                  int64_t *count) {
  const hipifySparseNote *note = hipifySparseNoteOf(product);
  hipifySparseMatrix a, b;
  size_t columnBytes, offsetBytes;
  void *columns, *offsets;
  hipsparseStatus_t status;
  int64_t entry;

  if (!note || !note->product.left || !count) return HIPSPARSE_STATUS_INVALID_VALUE;
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(note->product.left, &a));
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(note->product.right, &b));
  *count = 0;
  if (a.entries == 0 || b.entries == 0) return HIPSPARSE_STATUS_SUCCESS;
  columnBytes = (size_t)a.entries * hipifySparseIndexSize(a.indexType);
  offsetBytes = (size_t)(b.rows + 1) * hipifySparseIndexSize(b.offsetType);
  columns = malloc(columnBytes);
  offsets = malloc(offsetBytes);
  status = columns && offsets
               ? hipifySparseRead(note->product.handle, columns, a.indices, columnBytes)
               : HIPSPARSE_STATUS_ALLOC_FAILED;
  if (status == HIPSPARSE_STATUS_SUCCESS)
    status = hipifySparseRead(note->product.handle, offsets, b.offsets, offsetBytes);
  for (entry = 0; entry < a.entries && status == HIPSPARSE_STATUS_SUCCESS; ++entry) {
    int64_t row =
        hipifySparseIndexAt(columns, a.indexType, entry) - (a.base == HIPSPARSE_INDEX_BASE_ONE);
    *count += hipifySparseIndexAt(offsets, b.offsetType, row + 1) -
              hipifySparseIndexAt(offsets, b.offsetType, row);
  }
  free(columns);
  free(offsets);
  return status;
}

#endif
