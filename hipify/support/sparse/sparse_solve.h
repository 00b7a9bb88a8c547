// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Triangular solves. cuSPARSE keeps an analysis in the SpSV or SpSM descriptor. hipSPARSE keeps it
   in the matrix, and skips every analysis after the first, so L and its transpose cannot both be
   solved. Here each solve descriptor analyses its own descriptor of the same arrays. */
#ifndef HIPIFY_SUPPORT_SPARSE_SOLVE_H
#define HIPIFY_SUPPORT_SPARSE_SOLVE_H

#include "sparse_notes.h"

typedef enum { HIPIFY_SPARSE_SPSV_UPDATE_GENERAL } hipifySparseSpSVUpdate_t;
typedef enum { HIPIFY_SPARSE_SPSM_UPDATE_GENERAL } hipifySparseSpSMUpdate_t;

static inline void hipifySparseForgetTriangle(const void *solver) {
  hipifySparseNote *note = hipifySparseNoteOf(solver);
  if (!note) return;
  if (note->solve.matrix) hipsparseDestroySpMat(note->solve.matrix);
  if (note->solve.newValues) (void)hipFree(note->solve.newValues);
  memset(&note->solve, 0, sizeof note->solve);
}

/* Gives the solve descriptor a new, unanalysed view of the matrix. */
static inline hipsparseStatus_t hipifySparseAdoptTriangle(hipsparseHandle_t handle,
                                                          const void *solver,
                                                          hipsparseConstSpMatDescr_t matrix) {
  hipifySparseNote *note = hipifySparseNoteOf(solver);
  hipifySparseMatrix arrays;
  hipsparseSpMatDescr_t own;

  if (!solver) return HIPSPARSE_STATUS_INVALID_VALUE;
  if (!note) return HIPSPARSE_STATUS_ALLOC_FAILED;
  hipifySparseForgetTriangle(solver);
  note->solve.isCopy = hipifySparseOwnFormatOf(matrix) != NULL;
  HIPIFY_SPARSE_TRY(hipifySparseForHipsparse(handle, &matrix));
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(matrix, &arrays));
  HIPIFY_SPARSE_TRY(hipifySparseDescribe(&own, &arrays));
  note->solve.matrix = own;
  note->solve.valueBytes = hipifySparseValueBytes(&arrays);
  return hipifySparseCopyTriangle(matrix, own);
}

/* The solve descriptor's own view of the matrix, or the given one if it has none. */
static inline hipsparseConstSpMatDescr_t hipifySparseTriangleOf(const void *solver,
                                                                hipsparseConstSpMatDescr_t given) {
  const hipifySparseNote *note = hipifySparseNoteOf(solver);
  return note && note->solve.matrix ? (hipsparseConstSpMatDescr_t)note->solve.matrix : given;
}

/* The analysis depends on the pattern only. The values are copied, as the caller may reuse them. */
static inline hipsparseStatus_t hipifySparseUpdateTriangle(hipsparseHandle_t handle,
                                                           const void *solver, const void *values) {
  hipifySparseNote *note = hipifySparseNoteOf(solver);
  hipStream_t stream;

  if (!note || !note->solve.matrix || !values) return HIPSPARSE_STATUS_INVALID_VALUE;
  if (note->solve.isCopy) return HIPSPARSE_STATUS_NOT_SUPPORTED;
  if (note->solve.valueBytes == 0) return HIPSPARSE_STATUS_SUCCESS;
  if (!note->solve.newValues)
    HIPIFY_SPARSE_TRY(
        hipifySparseStatus(hipMalloc(&note->solve.newValues, note->solve.valueBytes)));
  HIPIFY_SPARSE_TRY(hipsparseGetStream(handle, &stream));
  HIPIFY_SPARSE_TRY(hipifySparseStatus(hipMemcpyAsync(
      note->solve.newValues, values, note->solve.valueBytes, hipMemcpyDeviceToDevice, stream)));
  return hipsparseSpMatSetValues(note->solve.matrix, note->solve.newValues);
}

static inline hipsparseStatus_t hipifySparseSpSV_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY,
    hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t solver, size_t *size) {
  HIPIFY_SPARSE_TRY(hipifySparseForHipsparse(handle, &matA));
  return hipsparseSpSV_bufferSize(handle, op, alpha, matA, vecX, vecY, computeType, alg, solver,
                                  size);
}

static inline hipsparseStatus_t hipifySparseSpSV_analysis(
    hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY,
    hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t solver, void *buffer) {
  HIPIFY_SPARSE_TRY(hipifySparseAdoptTriangle(handle, solver, matA));
  return hipsparseSpSV_analysis(handle, op, alpha, hipifySparseTriangleOf(solver, matA), vecX, vecY,
                                computeType, alg, solver, buffer);
}

static inline hipsparseStatus_t hipifySparseSpSV_solve(
    hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, hipsparseDnVecDescr_t vecY,
    hipDataType computeType, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t solver) {
  return hipsparseSpSV_solve(handle, op, alpha, hipifySparseTriangleOf(solver, matA), vecX, vecY,
                             computeType, alg, solver);
}

static inline hipsparseStatus_t hipifySparseSpSV_updateMatrix(hipsparseHandle_t handle,
                                                              hipsparseSpSVDescr_t solver,
                                                              void *values,
                                                              hipifySparseSpSVUpdate_t part) {
  if (part != HIPIFY_SPARSE_SPSV_UPDATE_GENERAL) return HIPSPARSE_STATUS_NOT_SUPPORTED;
  return hipifySparseUpdateTriangle(handle, solver, values);
}

static inline hipsparseStatus_t hipifySparseSpSV_destroyDescr(hipsparseSpSVDescr_t solver) {
  hipifySparseForgetTriangle(solver);
  return hipsparseSpSV_destroyDescr(solver);
}

static inline hipsparseStatus_t hipifySparseSpSM_analysis(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC,
    hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t solver, void *buffer) {
  HIPIFY_SPARSE_TRY(hipifySparseAdoptTriangle(handle, solver, matA));
  return hipsparseSpSM_analysis(handle, opA, opB, alpha, hipifySparseTriangleOf(solver, matA), matB,
                                matC, computeType, alg, solver, buffer);
}

static inline hipsparseStatus_t hipifySparseSpSM_solve(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC,
    hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t solver) {
  /* hipSPARSE ignores the last argument and uses the buffer of the analysis. */
  return hipsparseSpSM_solve(handle, opA, opB, alpha, hipifySparseTriangleOf(solver, matA), matB,
                             matC, computeType, alg, solver, NULL);
}

static inline hipsparseStatus_t hipifySparseSpSM_updateMatrix(hipsparseHandle_t handle,
                                                              hipsparseSpSMDescr_t solver,
                                                              void *values,
                                                              hipifySparseSpSMUpdate_t part) {
  if (part != HIPIFY_SPARSE_SPSM_UPDATE_GENERAL) return HIPSPARSE_STATUS_NOT_SUPPORTED;
  return hipifySparseUpdateTriangle(handle, solver, values);
}

static inline hipsparseStatus_t hipifySparseSpSM_destroyDescr(hipsparseSpSMDescr_t solver) {
  hipifySparseForgetTriangle(solver);
  return hipsparseSpSM_destroyDescr(solver);
}

#endif
