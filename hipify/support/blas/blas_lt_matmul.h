// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuBLASLt's matmul: on hipBLASLt where that has a kernel, and otherwise on rocBLAS.
#ifndef HIPIFY_SUPPORT_BLAS_LT_MATMUL_H
#define HIPIFY_SUPPORT_BLAS_LT_MATMUL_H

#include <mutex>
#include <set>

#include "blas_lt_epilogues.h"

// A cuBLAS handle may serve as a cuBLASLt handle, and hipBLASLt takes only its own.
class hipifyBlasLtHandles {
 public:
  static hipifyBlasLtHandles &all() {
    static auto *handles = new hipifyBlasLtHandles;  // Static destructors may still need it.
    return *handles;
  }
  void add(hipblasLtHandle_t handle) {
    Lock lock(mutex);
    made.insert(handle);
  }
  void remove(hipblasLtHandle_t handle) {
    Lock lock(mutex);
    made.erase(handle);
  }
  bool has(hipblasLtHandle_t handle) {
    Lock lock(mutex);
    return made.count(handle);
  }

 private:
  using Lock = std::lock_guard<std::mutex>;
  std::mutex mutex;
  std::set<hipblasLtHandle_t> made;
};

inline hipblasStatus_t hipifyBlasLtCreate(hipblasLtHandle_t *handle) {
  const hipblasStatus_t status = hipblasLtCreate(handle);
  if (!status) hipifyBlasLtHandles::all().add(*handle);
  return status;
}

inline hipblasStatus_t hipifyBlasLtDestroy(hipblasLtHandle_t handle) {
  hipifyBlasLtHandles::all().remove(handle);
  return hipblasLtDestroy(handle);
}

// Marks the algorithm that runs on rocBLAS.
constexpr char hipifyBlasLtOwnAlgorithm[sizeof(hipblasLtMatmulAlgo_t::data)] = "hipify: rocBLAS";
// Marks one that leaves the choice to the heuristic.
constexpr char hipifyBlasLtAnyAlgorithm[sizeof(hipblasLtMatmulAlgo_t::data)] = "hipify: any";

inline hipblasStatus_t hipifyBlasLtMatmulAlgoGetHeuristic(
    hipblasLtHandle_t handle, hipifyBlasLtMatmulDesc_t desc, hipifyBlasLtMatrixLayout_t a,
    hipifyBlasLtMatrixLayout_t b, hipifyBlasLtMatrixLayout_t c, hipifyBlasLtMatrixLayout_t d,
    hipblasLtMatmulPreference_t preference, int wanted, hipblasLtMatmulHeuristicResult_t results[],
    int *found) {
  if (!desc || !a || !b || !c || !d || wanted < 1 || !results || !found)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const hipifyBlasLtProduct product(desc, a, b, c, d);
  if (product.suitsHipblasLt() && hipifyBlasLtHandles::all().has(handle) &&
      !hipblasLtMatmulAlgoGetHeuristic(handle, desc->inner, a->inner, b->inner, c->inner, d->inner,
                                       preference, wanted, results, found) &&
      *found)
    return HIPBLAS_STATUS_SUCCESS;
  const hipblasStatus_t status = product.check();
  *found = !status;
  results[0] = {};
  std::memcpy(results[0].algo.data, hipifyBlasLtOwnAlgorithm, sizeof hipifyBlasLtOwnAlgorithm);
  return status;
}

inline hipblasStatus_t hipifyBlasLtBestAlgorithm(
    hipblasLtHandle_t handle, hipifyBlasLtMatmulDesc_t desc, hipifyBlasLtMatrixLayout_t a,
    hipifyBlasLtMatrixLayout_t b, hipifyBlasLtMatrixLayout_t c, hipifyBlasLtMatrixLayout_t d,
    size_t workspaceBytes, hipblasLtMatmulHeuristicResult_t *best) {
  hipblasLtMatmulPreference_t preference;
  int found;
  hipblasStatus_t status = hipblasLtMatmulPreferenceCreate(&preference);
  if (status) return status;
  hipblasLtMatmulPreferenceSetAttribute(preference, HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                        &workspaceBytes, sizeof workspaceBytes);
  status =
      hipifyBlasLtMatmulAlgoGetHeuristic(handle, desc, a, b, c, d, preference, 1, best, &found);
  hipblasLtMatmulPreferenceDestroy(preference);
  return status;
}

inline hipblasStatus_t hipifyBlasLtMatmul(hipblasLtHandle_t handle, hipifyBlasLtMatmulDesc_t desc,
                                          const void *alpha, const void *aData,
                                          hipifyBlasLtMatrixLayout_t a, const void *bData,
                                          hipifyBlasLtMatrixLayout_t b, const void *beta,
                                          const void *cData, hipifyBlasLtMatrixLayout_t c,
                                          void *dData, hipifyBlasLtMatrixLayout_t d,
                                          const hipblasLtMatmulAlgo_t *algorithm, void *workspace,
                                          size_t workspaceBytes, hipStream_t stream) {
  if (!c) c = d;
  hipblasLtMatmulHeuristicResult_t best;
  if (!algorithm ||
      !std::memcmp(algorithm->data, hipifyBlasLtAnyAlgorithm, sizeof algorithm->data)) {
    const hipblasStatus_t status =
        hipifyBlasLtBestAlgorithm(handle, desc, a, b, c, d, workspaceBytes, &best);
    if (status) return status;
    algorithm = &best.algo;
  }
  if (!desc || !a || !b || !d) return HIPBLAS_STATUS_INVALID_VALUE;
  hipifyBlasLtProduct product(desc, a, b, c, d);
  if (!product.suitsHipblasLt() ||
      !std::memcmp(algorithm->data, hipifyBlasLtOwnAlgorithm, sizeof algorithm->data))
    return product.run(alpha, aData, bData, beta, cData, dData, stream);
  return hipblasLtMatmul(handle, desc->inner, alpha, aData, a->inner, bData, b->inner, beta,
                         cData ? cData : dData, c->inner, dData, d->inner, algorithm, workspace,
                         workspaceBytes, stream);
}

#endif
