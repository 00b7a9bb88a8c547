// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* The expert interface to the solvers of solver_refinement.h. Of its settings, only the main
   precision has an effect. */
#ifndef HIPIFY_SUPPORT_SOLVER_REFINEMENT_SETTINGS_H
#define HIPIFY_SUPPORT_SOLVER_REFINEMENT_SETTINGS_H

#include "solver_precisions.h"
#include "solver_refinement.h"

typedef struct hipifySolverDnIRSParams {
  hipifySolverPrecType_t precision;
  int mostIterations;
} *hipifySolverDnIRSParams_t;

typedef struct hipifySolverDnIRSInfos {
  int iterations, mostIterations;
} *hipifySolverDnIRSInfos_t;

static inline hipsolverStatus_t hipifySolverDnIRSParamsCreate(hipifySolverDnIRSParams_t *params) {
  *params = (hipifySolverDnIRSParams_t)calloc(1, sizeof **params);
  if (!*params) return HIPSOLVER_STATUS_ALLOC_FAILED;
  (*params)->mostIterations = 50;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnIRSInfosCreate(hipifySolverDnIRSInfos_t *infos) {
  *infos = (hipifySolverDnIRSInfos_t)calloc(1, sizeof **infos);
  return *infos ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}

static inline hipsolverStatus_t hipifySolverDnIRSDestroy(void *paramsOrInfos) {
  free(paramsOrInfos);
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnIRSParamsSetSolverMainPrecision(
    hipifySolverDnIRSParams_t params, hipifySolverPrecType_t precision) {
  params->precision = precision;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnIRSParamsSetSolverPrecisions(
    hipifySolverDnIRSParams_t params, hipifySolverPrecType_t precision,
    hipifySolverPrecType_t lowest) {
  (void)lowest;
  return hipifySolverDnIRSParamsSetSolverMainPrecision(params, precision);
}

static inline hipsolverStatus_t hipifySolverDnIRSParamsSetMaxIters(hipifySolverDnIRSParams_t params,
                                                                   int count) {
  params->mostIterations = count;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnIRSParamsGetMaxIters(hipifySolverDnIRSParams_t params,
                                                                   int *count) {
  *count = params->mostIterations;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnIRSParamsIgnore(hipifySolverDnIRSParams_t params,
                                                              double setting) {
  (void)params, (void)setting;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnIRSParamsIgnoreFallback(
    hipifySolverDnIRSParams_t params) {
  return hipifySolverDnIRSParamsIgnore(params, 0);
}

static inline hipsolverStatus_t hipifySolverDnIRSInfosGetNiters(hipifySolverDnIRSInfos_t infos,
                                                                int *count) {
  *count = infos->iterations;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverDnIRSInfosGetMaxIters(hipifySolverDnIRSInfos_t infos,
                                                                  int *count) {
  *count = infos->mostIterations;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t hipifySolverRefineAsSet(hipsolverHandle_t handle,
                                                        hipifySolverDnIRSParams_t params,
                                                        hipifySolverDnIRSInfos_t infos,
                                                        int isLeastSquares, int m, int n, int sides,
                                                        void *A, int lda, void *B, int ldb, void *X,
                                                        int ldx, int *iterations, int *info) {
  hipDataType type;
  switch (params->precision) {
    case HIPIFY_SOLVER_R_32F: type = HIP_R_32F; break;
    case HIPIFY_SOLVER_R_64F: type = HIP_R_64F; break;
    case HIPIFY_SOLVER_C_32F: type = HIP_C_32F; break;
    case HIPIFY_SOLVER_C_64F: type = HIP_C_64F; break;
    default: return HIPSOLVER_STATUS_INVALID_VALUE;
  }
  infos->iterations = 1;
  infos->mostIterations = params->mostIterations;
  return hipifySolverRefine(handle, type, isLeastSquares, m, n, sides, A, lda, NULL, B, ldb, X, ldx,
                            iterations, info);
}

static inline hipsolverStatus_t hipifySolverDnIRSXgesv(
    hipsolverHandle_t handle, hipifySolverDnIRSParams_t params, hipifySolverDnIRSInfos_t infos,
    int n, int sides, void *A, int lda, void *B, int ldb, void *X, int ldx, void *work,
    size_t workBytes, int *iterations, int *info) {
  (void)work, (void)workBytes;
  return hipifySolverRefineAsSet(handle, params, infos, 0, n, n, sides, A, lda, B, ldb, X, ldx,
                                 iterations, info);
}

static inline hipsolverStatus_t hipifySolverDnIRSXgels(
    hipsolverHandle_t handle, hipifySolverDnIRSParams_t params, hipifySolverDnIRSInfos_t infos,
    int m, int n, int sides, void *A, int lda, void *B, int ldb, void *X, int ldx, void *work,
    size_t workBytes, int *iterations, int *info) {
  (void)work, (void)workBytes;
  return hipifySolverRefineAsSet(handle, params, infos, 1, m, n, sides, A, lda, B, ldb, X, ldx,
                                 iterations, info);
}

static inline hipsolverStatus_t hipifySolverDnIRSXgesv_bufferSize(hipsolverHandle_t handle,
                                                                  hipifySolverDnIRSParams_t params,
                                                                  int n, int sides, size_t *bytes) {
  (void)handle, (void)params, (void)n, (void)sides;
  return hipifySolverRefinementBytes(bytes);
}

static inline hipsolverStatus_t hipifySolverDnIRSXgels_bufferSize(hipsolverHandle_t handle,
                                                                  hipifySolverDnIRSParams_t params,
                                                                  int m, int n, int sides,
                                                                  size_t *bytes) {
  (void)m;
  return hipifySolverDnIRSXgesv_bufferSize(handle, params, n, sides, bytes);
}

#endif
