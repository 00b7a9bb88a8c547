// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* SDDMM with batches: hipSPARSE computes the first matrix of a batch and reports success. */
#ifndef HIPIFY_SUPPORT_SPARSE_SDDMM_H
#define HIPIFY_SUPPORT_SPARSE_SDDMM_H

#include "sparse_notes.h"

/* hipSPARSE has no call that gives these strides back. */
static inline hipsparseStatus_t hipifySparseCsrSetStridedBatch(hipsparseSpMatDescr_t matrix,
                                                               int count, int64_t offsetsStride,
                                                               int64_t entriesStride) {
  hipifySparseNote *note = hipifySparseNoteOf(matrix);
  if (!note) return HIPSPARSE_STATUS_ALLOC_FAILED;
  HIPIFY_SPARSE_TRY(hipsparseCsrSetStridedBatch(matrix, count, offsetsStride, entriesStride));
  note->batchStrides.offsets = offsetsStride;
  note->batchStrides.entries = entriesStride;
  return HIPSPARSE_STATUS_SUCCESS;
}

/* Describes one matrix of a batch. A single matrix stands for every member. */
static inline hipsparseStatus_t hipifySparseDenseMember(hipsparseConstDnMatDescr_t batch, int index,
                                                        hipsparseDnMatDescr_t *member) {
  int64_t rows, columns, ld, stride;
  const void *values;
  hipDataType type;
  hipsparseOrder_t order;
  int count;
  size_t skipped;

  HIPIFY_SPARSE_TRY(hipsparseConstDnMatGet(batch, &rows, &columns, &ld, &values, &type, &order));
  HIPIFY_SPARSE_TRY(hipsparseDnMatGetStridedBatch(batch, &count, &stride));
  if (count > 1 && index >= count) return HIPSPARSE_STATUS_INVALID_VALUE;
  skipped = count > 1 ? (size_t)(index * stride) * hipifySparseValueSize(type) : 0;
  return hipsparseCreateDnMat(member, rows, columns, ld, (char *)values + skipped, type, order);
}

static inline hipsparseStatus_t hipifySparseCsrMember(hipsparseSpMatDescr_t batch, int index,
                                                      hipsparseSpMatDescr_t *member) {
  const hipifySparseNote *note = hipifySparseNoteOf(batch);
  hipifySparseMatrix csr;
  size_t offsets, entries;

  if (!note) return HIPSPARSE_STATUS_ALLOC_FAILED;
  /* The batch was not described through hipifySparseCsrSetStridedBatch. */
  if (note->batchStrides.entries == 0) return HIPSPARSE_STATUS_NOT_SUPPORTED;
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(batch, &csr));
  offsets = (size_t)(index * note->batchStrides.offsets);
  entries = (size_t)(index * note->batchStrides.entries);
  csr.offsets = (char *)csr.offsets + offsets * hipifySparseIndexSize(csr.offsetType);
  csr.indices = (char *)csr.indices + entries * hipifySparseIndexSize(csr.indexType);
  csr.values = (char *)csr.values + entries * hipifySparseValueSize(csr.valueType);
  return hipifySparseDescribe(member, &csr);
}

static inline hipsparseStatus_t hipifySparseSingleSDDMM(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg, void *buffer) {
  hipifySparseMatrix csr;
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(matC, &csr));
  HIPIFY_SPARSE_TRY(hipifySparseClearAtZeroBeta(handle, beta, computeType, csr.values,
                                                hipifySparseValueBytes(&csr)));
  return hipsparseSDDMM(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, buffer);
}

static inline hipsparseStatus_t hipifySparseSDDMM(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg, void *buffer) {
  hipsparseStatus_t status = HIPSPARSE_STATUS_SUCCESS;
  hipsparseFormat_t format;
  int count, index;
  const hipifySparseOwnFormat *own = hipifySparseOwnFormatOf(matC);
  const hipifySparseProduct product = {handle, opA, opB, alpha, beta, computeType};

  if (own) return own->sample(&product, matA, matB, matC);
  HIPIFY_SPARSE_TRY(hipsparseSpMatGetFormat(matC, &format));
  HIPIFY_SPARSE_TRY(hipsparseSpMatGetStridedBatch(matC, &count));
  if (format != HIPSPARSE_FORMAT_CSR)
    return count > 1 ? HIPSPARSE_STATUS_NOT_SUPPORTED
                     : hipsparseSDDMM(handle, opA, opB, alpha, matA, matB, beta, matC, computeType,
                                      alg, buffer);
  if (count <= 1)
    return hipifySparseSingleSDDMM(handle, opA, opB, alpha, matA, matB, beta, matC, computeType,
                                   alg, buffer);
  for (index = 0; index < count && status == HIPSPARSE_STATUS_SUCCESS; ++index) {
    hipsparseDnMatDescr_t a = NULL, b = NULL;
    hipsparseSpMatDescr_t c = NULL;
    status = hipifySparseDenseMember(matA, index, &a);
    if (status == HIPSPARSE_STATUS_SUCCESS) status = hipifySparseDenseMember(matB, index, &b);
    if (status == HIPSPARSE_STATUS_SUCCESS) status = hipifySparseCsrMember(matC, index, &c);
    if (status == HIPSPARSE_STATUS_SUCCESS)
      status =
          hipifySparseSingleSDDMM(handle, opA, opB, alpha, a, b, beta, c, computeType, alg, buffer);
    if (a) hipsparseDestroyDnMat(a);
    if (b) hipsparseDestroyDnMat(b);
    if (c) hipsparseDestroySpMat(c);
  }
  return status;
}

#endif
