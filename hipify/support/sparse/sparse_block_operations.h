// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The operations on BSR, sliced ELL and blocked ELL matrices.
#ifndef HIPIFY_SUPPORT_SPARSE_BLOCK_OPERATIONS_H
#define HIPIFY_SUPPORT_SPARSE_BLOCK_OPERATIONS_H

#include <limits.h>

#include "sparse_block_kernels.h"
#include "sparse_spmv.h"

typedef struct {
  hipifySparseOwnFormat operations;
  hipifySparseBlocks blocks;
  // A copy in CSR, for what only hipSPARSE does.
  hipsparseSpMatDescr_t csr;
  void *csrArrays;
} hipifySparseBlockMatrix;

static inline hipifySparseBlockMatrix *hipifySparseBlockMatrixOf(
    hipsparseConstSpMatDescr_t matrix) {
  return (hipifySparseBlockMatrix *)hipifySparseOwnFormatOf(matrix);
}

// One operation in the making.
typedef struct {
  hipifyLauncher launcher;
  hipifySparseBlockJob job;
  int batches;
} hipifySparseBlockCall;

static inline hipsparseStatus_t hipifySparseJoinBatch(hipifySparseBlockCall *call, int count) {
  if (count > 1 && call->batches > 1 && count != call->batches)
    return HIPSPARSE_STATUS_INVALID_VALUE;
  if (count > 1) call->batches = count;
  return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifySparseBeginBlocks(hipifySparseBlockCall *call,
                                                        hipsparseHandle_t handle,
                                                        hipsparseConstSpMatDescr_t matrix) {
  const void *values;
  int count;
  memset(call, 0, sizeof *call);
  HIPIFY_SPARSE_TRY(hipsparseGetStream(handle, &call->launcher.stream));
  HIPIFY_SPARSE_TRY(hipsparseConstSpMatGetValues(matrix, &values));
  HIPIFY_SPARSE_TRY(hipsparseSpMatGetStridedBatch(matrix, &count));
  call->job.sparse = hipifySparseBlockMatrixOf(matrix)->blocks;
  call->job.sparse.values.data = (void *)values;
  call->launcher.kernels = hipifySparseBlockKernels();
  call->launcher.real = hipifyRealFor(call->job.sparse.values.type);
  call->batches = count > 1 ? count : 1;
  return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifySparseTakeScalars(hipifySparseBlockCall *call,
                                                        const hipifySparseProduct *product) {
  hipsparsePointerMode_t mode;
  const int type = (int)product->computeType;
  if (!product->alpha || !product->beta) return HIPSPARSE_STATUS_INVALID_VALUE;
  if (!hipifyValueSize(type)) return HIPSPARSE_STATUS_NOT_SUPPORTED;
  HIPIFY_SPARSE_TRY(hipsparseGetPointerMode(product->handle, &mode));
  call->job.alpha = hipifyScalarAt(product->alpha, type, mode == HIPSPARSE_POINTER_MODE_DEVICE);
  call->job.beta = hipifyScalarAt(product->beta, type, mode == HIPSPARSE_POINTER_MODE_DEVICE);
  call->launcher.real = hipifyRealFor(type);
  return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifySparseTakeDense(hipifySparseBlockCall *call,
                                                      hipsparseConstDnMatDescr_t dense,
                                                      hipsparseOperation_t op,
                                                      hipifyMatrix *matrix) {
  int64_t rows, columns, ld, stride;
  const void *values;
  hipDataType type;
  hipsparseOrder_t order;
  int count;
  HIPIFY_SPARSE_TRY(hipsparseConstDnMatGet(dense, &rows, &columns, &ld, &values, &type, &order));
  HIPIFY_SPARSE_TRY(hipsparseDnMatGetStridedBatch(dense, &count, &stride));
  *matrix = hipifyRowMajor(hipifyValuesAt(values, (int)type), rows, columns);
  matrix->rowStride = order == HIPSPARSE_ORDER_ROW ? ld : 1;
  matrix->columnStride = order == HIPSPARSE_ORDER_ROW ? 1 : ld;
  matrix->batchStride = count > 1 ? stride : 0;
  if (op != HIPSPARSE_OPERATION_NON_TRANSPOSE) *matrix = hipifyTransposed(*matrix);
  return hipifySparseJoinBatch(call, count);
}

static inline hipsparseStatus_t hipifySparseTakeVector(hipsparseConstDnVecDescr_t vector,
                                                       hipifyMatrix *matrix) {
  int64_t size;
  const void *values;
  hipDataType type;
  HIPIFY_SPARSE_TRY(hipsparseConstDnVecGet(vector, &size, &values, &type));
  *matrix = hipifyRowMajor(hipifyValuesAt(values, (int)type), size, 1);
  return HIPSPARSE_STATUS_SUCCESS;
}

static inline void hipifySparseDropCsrCopy(hipifySparseBlockMatrix *matrix) {
  if (matrix->csr) hipifySparseDestroySpMat(matrix->csr);
  if (matrix->csrArrays) (void)hipFree(matrix->csrArrays);
  matrix->csr = NULL;
  matrix->csrArrays = NULL;
}

// Turns the sizes of the rows into offsets, on the host. Waits for the stream.
static inline hipsparseStatus_t hipifySparseSumRowSizes(hipsparseHandle_t handle, int *offsets,
                                                        int64_t rows, int64_t entries) {
  const size_t bytes = (size_t)(rows + 1) * sizeof(int);
  int *sums = (int *)malloc(bytes);
  if (!sums) return HIPSPARSE_STATUS_ALLOC_FAILED;
  hipsparseStatus_t status = hipifySparseRead(handle, sums, offsets, bytes);
  sums[0] = 0;
  for (int64_t row = 0; !status && row < rows; ++row) sums[row + 1] += sums[row];
  if (!status && sums[rows] != entries) status = HIPSPARSE_STATUS_INVALID_VALUE;
  if (!status) status = hipifySparseStatus(hipMemcpy(offsets, sums, bytes, hipMemcpyHostToDevice));
  free(sums);
  return status;
}

// Brings the copy up to date. Its arrays stay where they are, as solvers keep their addresses.
static inline hipsparseStatus_t hipifySparseBlocksAsCsr(hipsparseHandle_t handle,
                                                        hipsparseConstSpMatDescr_t matrix,
                                                        hipsparseConstSpMatDescr_t *csr) {
  hipifySparseBlockMatrix *own = hipifySparseBlockMatrixOf(matrix);
  hipifySparseBlockCall call;
  int64_t rows, columns, entries;
  HIPIFY_SPARSE_TRY(hipsparseSpMatGetSize(matrix, &rows, &columns, &entries));
  if (own->blocks.format == HIPIFY_SPARSE_BLOCKED_ELL || entries > INT_MAX || columns > INT_MAX)
    return HIPSPARSE_STATUS_NOT_SUPPORTED;
  HIPIFY_SPARSE_TRY(hipifySparseBeginBlocks(&call, handle, matrix));
  const int type = own->blocks.values.type;
  const size_t valueBytes = ((size_t)entries * hipifyValueSize(type) + 15) / 16 * 16;
  if (!own->csrArrays)
    HIPIFY_SPARSE_TRY(hipifySparseStatus(
        hipMalloc(&own->csrArrays, valueBytes + (size_t)(rows + 1 + entries) * sizeof(int))));
  call.job.first.values = hipifyValuesAt(own->csrArrays, type);
  call.job.csrOffsets = (int *)((char *)own->csrArrays + valueBytes);
  call.job.csrColumns = call.job.csrOffsets + rows + 1;
  HIPIFY_SPARSE_TRY(
      hipifySparseStatus(hipifyForEach(call.launcher, "measureRow", &call.job, rows)));
  HIPIFY_SPARSE_TRY(hipifySparseSumRowSizes(handle, call.job.csrOffsets, rows, entries));
  HIPIFY_SPARSE_TRY(
      hipifySparseStatus(hipifyForEach(call.launcher, "compressRow", &call.job, rows)));
  if (!own->csr)
    HIPIFY_SPARSE_TRY(hipsparseCreateCsr(
        &own->csr, rows, columns, entries, call.job.csrOffsets, call.job.csrColumns, own->csrArrays,
        HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_BASE_ZERO, (hipDataType)type));
  *csr = own->csr;
  return hipifySparseCopyTriangle(matrix, own->csr);
}

static inline hipsparseStatus_t hipifySparseRunProduct(hipifySparseBlockCall *call,
                                                       const hipifySparseProduct *product) {
  const hipifySparseBlockJob *job = &call->job;
  if (job->sparse.columns != job->first.rows || job->sparse.rows != job->second.rows ||
      job->first.columns != job->second.columns || (call->batches > 1 && !job->second.batchStride))
    return HIPSPARSE_STATUS_INVALID_VALUE;
  HIPIFY_SPARSE_TRY(hipifySparseTakeScalars(call, product));
  return hipifySparseStatus(hipifyForEach(call->launcher, "multiply", job,
                                          call->batches * job->second.rows * job->second.columns));
}

static inline hipsparseStatus_t hipifySparseBlocksTimesVector(const hipifySparseProduct *product,
                                                              hipsparseConstSpMatDescr_t matA,
                                                              hipsparseConstDnVecDescr_t vecX,
                                                              hipsparseDnVecDescr_t vecY) {
  hipifySparseBlockCall call;
  HIPIFY_SPARSE_TRY(hipifySparseBeginBlocks(&call, product->handle, matA));
  HIPIFY_SPARSE_TRY(hipifySparseTakeVector(vecX, &call.job.first));
  HIPIFY_SPARSE_TRY(hipifySparseTakeVector(vecY, &call.job.second));
  return hipifySparseRunProduct(&call, product);
}

static inline hipsparseStatus_t hipifySparseBlocksTimesDense(const hipifySparseProduct *product,
                                                             hipsparseConstSpMatDescr_t matA,
                                                             hipsparseConstDnMatDescr_t matB,
                                                             hipsparseDnMatDescr_t matC) {
  hipifySparseBlockCall call;
  if (product->opA != HIPSPARSE_OPERATION_NON_TRANSPOSE) return HIPSPARSE_STATUS_NOT_SUPPORTED;
  HIPIFY_SPARSE_TRY(hipifySparseBeginBlocks(&call, product->handle, matA));
  HIPIFY_SPARSE_TRY(hipifySparseTakeDense(&call, matB, product->opB, &call.job.first));
  HIPIFY_SPARSE_TRY(
      hipifySparseTakeDense(&call, matC, HIPSPARSE_OPERATION_NON_TRANSPOSE, &call.job.second));
  call.job.conjugatesFirst = product->opB == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
  return hipifySparseRunProduct(&call, product);
}

static inline hipsparseStatus_t hipifySparseSampleBlocks(const hipifySparseProduct *product,
                                                         hipsparseConstDnMatDescr_t matA,
                                                         hipsparseConstDnMatDescr_t matB,
                                                         hipsparseSpMatDescr_t matC) {
  hipifySparseBlockCall call;
  hipifySparseBlockJob *job = &call.job;
  HIPIFY_SPARSE_TRY(hipifySparseBeginBlocks(&call, product->handle, matC));
  HIPIFY_SPARSE_TRY(hipifySparseTakeDense(&call, matA, product->opA, &job->first));
  HIPIFY_SPARSE_TRY(hipifySparseTakeDense(&call, matB, product->opB, &job->second));
  HIPIFY_SPARSE_TRY(hipifySparseTakeScalars(&call, product));
  if (job->first.rows != job->sparse.rows || job->second.columns != job->sparse.columns ||
      job->first.columns != job->second.rows || (call.batches > 1 && !job->sparse.valueStride))
    return HIPSPARSE_STATUS_INVALID_VALUE;
  job->conjugatesFirst = product->opA == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
  job->conjugatesSecond = product->opB == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
  return hipifySparseStatus(
      hipifyBlockForEach(call.launcher, "sample", job, call.batches * job->sparse.rows, 0));
}

static inline hipsparseStatus_t hipifySparseConvertBlocks(hipsparseHandle_t handle,
                                                          hipsparseConstSpMatDescr_t sparse,
                                                          hipsparseConstDnMatDescr_t dense,
                                                          int toDense) {
  hipifySparseBlockCall call;
  hipifySparseBlockJob *job = &call.job;
  HIPIFY_SPARSE_TRY(hipifySparseBeginBlocks(&call, handle, sparse));
  HIPIFY_SPARSE_TRY(
      hipifySparseTakeDense(&call, dense, HIPSPARSE_OPERATION_NON_TRANSPOSE, &job->first));
  if (job->first.rows != job->sparse.rows || job->first.columns != job->sparse.columns)
    return HIPSPARSE_STATUS_INVALID_VALUE;
  return hipifySparseStatus(hipifyBlockForEach(call.launcher, toDense ? "toDense" : "fromDense",
                                               job, job->sparse.rows, job->sparse.columns));
}

static inline void hipifySparseDestroyBlocks(hipifySparseOwnFormat *format) {
  hipifySparseDropCsrCopy((hipifySparseBlockMatrix *)format);
  free(format);
}

#endif
