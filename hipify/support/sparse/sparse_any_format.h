// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Calls that hipSPARSE serves as they are, unless the matrix has a format that hipSPARSE lacks.
#ifndef HIPIFY_SUPPORT_SPARSE_ANY_FORMAT_H
#define HIPIFY_SUPPORT_SPARSE_ANY_FORMAT_H

#include "sparse_notes.h"

static inline hipsparseStatus_t hipifySparseSpMatGetFormat(hipsparseConstSpMatDescr_t matrix,
                                                           hipsparseFormat_t *format) {
  const hipifySparseOwnFormat *own = hipifySparseOwnFormatOf(matrix);
  HIPIFY_SPARSE_TRY(hipsparseSpMatGetFormat(matrix, format));
  if (own) *format = own->format;
  return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifySparseSpMM_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void *beta,
    hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, size_t *size) {
  if (hipifySparseOwnFormatOf(matA)) return hipifySparseNeedsNoBuffer(size);
  return hipsparseSpMM_bufferSize(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg,
                                  size);
}

static inline hipsparseStatus_t hipifySparseSpMM_preprocess(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void *beta,
    hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void *buffer) {
  if (hipifySparseOwnFormatOf(matA)) return HIPSPARSE_STATUS_SUCCESS;
  return hipsparseSpMM_preprocess(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg,
                                  buffer);
}

static inline hipsparseStatus_t hipifySparseSpMM(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void *beta,
    hipsparseDnMatDescr_t matC, hipDataType computeType, hipsparseSpMMAlg_t alg, void *buffer) {
  const hipifySparseOwnFormat *own = hipifySparseOwnFormatOf(matA);
  const hipifySparseProduct product = {handle, opA, opB, alpha, beta, computeType};
  if (own) return own->timesDense(&product, matA, matB, matC);
  return hipsparseSpMM(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, buffer);
}

static inline hipsparseStatus_t hipifySparseSDDMM_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg, size_t *size) {
  if (hipifySparseOwnFormatOf(matC)) return hipifySparseNeedsNoBuffer(size);
  return hipsparseSDDMM_bufferSize(handle, opA, opB, alpha, matA, matB, beta, matC, computeType,
                                   alg, size);
}

static inline hipsparseStatus_t hipifySparseSDDMM_preprocess(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstDnMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSDDMMAlg_t alg, void *buffer) {
  if (hipifySparseOwnFormatOf(matC)) return HIPSPARSE_STATUS_SUCCESS;
  return hipsparseSDDMM_preprocess(handle, opA, opB, alpha, matA, matB, beta, matC, computeType,
                                   alg, buffer);
}

static inline hipsparseStatus_t hipifySparseDenseToSparse_bufferSize(
    hipsparseHandle_t handle, hipsparseConstDnMatDescr_t dense, hipsparseSpMatDescr_t sparse,
    hipsparseDenseToSparseAlg_t alg, size_t *size) {
  if (hipifySparseOwnFormatOf(sparse)) return hipifySparseNeedsNoBuffer(size);
  return hipsparseDenseToSparse_bufferSize(handle, dense, sparse, alg, size);
}

static inline hipsparseStatus_t hipifySparseDenseToSparse_analysis(hipsparseHandle_t handle,
                                                                   hipsparseConstDnMatDescr_t dense,
                                                                   hipsparseSpMatDescr_t sparse,
                                                                   hipsparseDenseToSparseAlg_t alg,
                                                                   void *buffer) {
  if (hipifySparseOwnFormatOf(sparse)) return HIPSPARSE_STATUS_SUCCESS;
  return hipsparseDenseToSparse_analysis(handle, dense, sparse, alg, buffer);
}

static inline hipsparseStatus_t hipifySparseDenseToSparse_convert(hipsparseHandle_t handle,
                                                                  hipsparseConstDnMatDescr_t dense,
                                                                  hipsparseSpMatDescr_t sparse,
                                                                  hipsparseDenseToSparseAlg_t alg,
                                                                  void *buffer) {
  const hipifySparseOwnFormat *own = hipifySparseOwnFormatOf(sparse);
  if (own) return own->convert(handle, sparse, dense, 0);
  return hipsparseDenseToSparse_convert(handle, dense, sparse, alg, buffer);
}

static inline hipsparseStatus_t hipifySparseSparseToDense_bufferSize(
    hipsparseHandle_t handle, hipsparseConstSpMatDescr_t sparse, hipsparseDnMatDescr_t dense,
    hipsparseSparseToDenseAlg_t alg, size_t *size) {
  if (hipifySparseOwnFormatOf(sparse)) return hipifySparseNeedsNoBuffer(size);
  return hipsparseSparseToDense_bufferSize(handle, sparse, dense, alg, size);
}

static inline hipsparseStatus_t hipifySparseSparseToDense(hipsparseHandle_t handle,
                                                          hipsparseConstSpMatDescr_t sparse,
                                                          hipsparseDnMatDescr_t dense,
                                                          hipsparseSparseToDenseAlg_t alg,
                                                          void *buffer) {
  const hipifySparseOwnFormat *own = hipifySparseOwnFormatOf(sparse);
  if (own) return own->convert(handle, sparse, dense, 1);
  return hipsparseSparseToDense(handle, sparse, dense, alg, buffer);
}

#endif
