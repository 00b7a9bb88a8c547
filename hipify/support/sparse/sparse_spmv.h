// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Matrix-vector products that, like cuSPARSE's, depend on their arguments alone.

   Since ROCm 7 a descriptor keeps the operation and the algorithm of its last size query, and
   ignores those of the product. Before, it kept its first analysis. So the program's descriptor
   never reaches hipSPARSE here: each operation has a view, a private descriptor of the same arrays.
   Some kernels also read y when beta is 0, which cuSPARSE does not. */
#ifndef HIPIFY_SUPPORT_SPARSE_SPMV_H
#define HIPIFY_SUPPORT_SPARSE_SPMV_H

#include "sparse_notes.h"

/* The arguments that the size query, the preprocessing and the product have in common. */
typedef struct {
  hipsparseHandle_t handle;
  hipsparseOperation_t op;
  const void *alpha;
  hipsparseConstSpMatDescr_t matA;
  hipsparseConstDnVecDescr_t vecX;
  const void *beta;
  hipsparseDnVecDescr_t vecY;
  hipDataType computeType;
  hipsparseSpMVAlg_t alg;
  void *buffer;
  size_t *bufferSize;
} hipifySparseSpMVCall;

#define HIPIFY_SPMV(function, call, matrix, alg, last)                                    \
  function((call)->handle, (call)->op, (call)->alpha, matrix, (call)->vecX, (call)->beta, \
           (call)->vecY, (call)->computeType, alg, last)

static inline void hipifySparseCloseView(hipifySparseView *view) {
  if (view->descriptor) hipsparseDestroySpMat(view->descriptor);
  memset(view, 0, sizeof *view);
}

static inline int hipifySparseViewFits(const hipifySparseView *view,
                                       const hipifySparseSpMVCall *call,
                                       const hipifySparseMatrix *matrix) {
  return view->descriptor && view->computeType == call->computeType &&
         hipifySparseSamePattern(&view->matrix, matrix);
}

static inline hipsparseStatus_t hipifySparseOpenView(hipifySparseView *view,
                                                     const hipifySparseSpMVCall *call,
                                                     const hipifySparseMatrix *matrix,
                                                     hipsparseSpMVAlg_t alg) {
  hipsparseStatus_t status;

  hipifySparseCloseView(view);
  HIPIFY_SPARSE_TRY(hipifySparseDescribe(&view->descriptor, matrix));
  view->matrix = *matrix;
  view->computeType = call->computeType;
  view->alg = alg;
  status = HIPIFY_SPMV(hipsparseSpMV_bufferSize, call, view->descriptor, alg, &view->bufferSize);
  if (status != HIPSPARSE_STATUS_SUCCESS) hipifySparseCloseView(view);
  return status;
}

static inline int hipifySparseIsCompressed(const hipifySparseMatrix *matrix) {
  return matrix->format == HIPSPARSE_FORMAT_CSR || matrix->format == HIPSPARSE_FORMAT_CSC;
}

/* The view for a product that has not been preprocessed. Its algorithm analyses nothing, because
   the program may still rewrite the indices. */
static inline hipsparseStatus_t hipifySparseOpenPlainView(hipifySparseViews *views,
                                                          const hipifySparseSpMVCall *call,
                                                          const hipifySparseMatrix *matrix) {
  const hipsparseSpMVAlg_t alg =
      hipifySparseIsCompressed(matrix) ? HIPSPARSE_SPMV_CSR_ALG2 : call->alg;
  if (hipifySparseViewFits(&views->plain, call, matrix) && views->plain.alg == alg)
    return HIPSPARSE_STATUS_SUCCESS;
  return hipifySparseOpenView(&views->plain, call, matrix, alg);
}

/* The size is never 0, so that the buffers of two preprocessings have different addresses. */
static inline hipsparseStatus_t hipifySparseSpMVSize(hipifySparseViews *views,
                                                     const hipifySparseSpMVCall *call,
                                                     const hipifySparseMatrix *matrix) {
  if (!call->bufferSize) return HIPSPARSE_STATUS_INVALID_VALUE;
  HIPIFY_SPARSE_TRY(hipifySparseOpenPlainView(views, call, matrix));
  *call->bufferSize = views->plain.bufferSize ? views->plain.bufferSize : 4;
  return HIPSPARSE_STATUS_SUCCESS;
}

/* Only rocSPARSE's adaptive kernel gains from an analysis, and only along the compressed axis. */
static inline hipsparseStatus_t hipifySparseSpMVPrepare(hipifySparseViews *views,
                                                        const hipifySparseSpMVCall *call,
                                                        const hipifySparseMatrix *matrix) {
  const int isPlain = call->op == HIPSPARSE_OPERATION_NON_TRANSPOSE;
  hipifySparseView *view = &views->prepared;

  HIPIFY_SPARSE_TRY(hipifySparseOpenPlainView(views, call, matrix));
  if (matrix->format != (isPlain ? HIPSPARSE_FORMAT_CSR : HIPSPARSE_FORMAT_CSC) ||
      call->alg == HIPSPARSE_SPMV_CSR_ALG2)
    return HIPSPARSE_STATUS_SUCCESS;
  HIPIFY_SPARSE_TRY(hipifySparseOpenView(view, call, matrix, HIPSPARSE_SPMV_CSR_ALG1));
  if (view->bufferSize > views->plain.bufferSize) return HIPSPARSE_STATUS_SUCCESS;
  HIPIFY_SPARSE_TRY(HIPIFY_SPMV(hipsparseSpMV_preprocess, call, view->descriptor, view->alg,
                                view->bufferSize ? call->buffer : NULL));
  views->activeBuffer = call->buffer;
  return HIPSPARSE_STATUS_SUCCESS;
}

/* As in cuSPARSE, an analysis serves the products that pass the buffer it was made with. */
static inline hipsparseStatus_t hipifySparseSpMVCompute(hipifySparseViews *views,
                                                        const hipifySparseSpMVCall *call,
                                                        const hipifySparseMatrix *matrix) {
  hipifySparseView *view = &views->prepared;
  hipsparsePointerMode_t mode;

  /* The plain kernel tests beta on the device, so nothing has to wait for its value. */
  HIPIFY_SPARSE_TRY(hipsparseGetPointerMode(call->handle, &mode));
  if (call->buffer && call->buffer == views->activeBuffer && call->alg != HIPSPARSE_SPMV_CSR_ALG2 &&
      mode == HIPSPARSE_POINTER_MODE_HOST && hipifySparseViewFits(view, call, matrix)) {
    int64_t size;
    void *y;
    hipDataType type;
    HIPIFY_SPARSE_TRY(hipsparseDnVecGet(call->vecY, &size, &y, &type));
    HIPIFY_SPARSE_TRY(hipifySparseClearAtZeroBeta(call->handle, call->beta, call->computeType, y,
                                                  (size_t)size * hipifySparseValueSize(type)));
  } else {
    HIPIFY_SPARSE_TRY(hipifySparseOpenPlainView(views, call, matrix));
    view = &views->plain;
  }
  if (view->matrix.values != matrix->values) {
    HIPIFY_SPARSE_TRY(hipsparseSpMatSetValues(view->descriptor, matrix->values));
    view->matrix.values = matrix->values;
  }
  /* ROCm 7 refuses a buffer where it has asked for none. */
  return HIPIFY_SPMV(hipsparseSpMV, call, view->descriptor, view->alg,
                     view->bufferSize ? call->buffer : NULL);
}

typedef hipsparseStatus_t hipifySparseSpMVStep(hipifySparseViews *, const hipifySparseSpMVCall *,
                                               const hipifySparseMatrix *);

/* Threads may share a constant matrix, so its views are locked during a step. */
static inline hipsparseStatus_t hipifySparseWithViews(hipifySparseSpMVStep *step,
                                                      const hipifySparseSpMVCall *call) {
  hipifySparseMatrix matrix;
  hipifySparseNote *note;
  hipsparseConstSpMatDescr_t matA = call->matA;
  hipsparseStatus_t status;

  HIPIFY_SPARSE_TRY(hipifySparseForHipsparse(call->handle, &matA));
  HIPIFY_SPARSE_TRY(hipifySparseGetMatrix(matA, &matrix));
  if ((unsigned)call->op > HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
    return HIPSPARSE_STATUS_INVALID_VALUE;
  note = hipifySparseNoteOf(call->matA);
  if (!note) return HIPSPARSE_STATUS_ALLOC_FAILED;
  while (__atomic_test_and_set(&note->spmv.isBusy, __ATOMIC_ACQUIRE)) {
  }
  status = step(&note->spmv.byOperation[call->op], call, &matrix);
  __atomic_clear(&note->spmv.isBusy, __ATOMIC_RELEASE);
  return status;
}

/* A format that hipSPARSE lacks has a kernel for the plain product, and goes through CSR for
 * others. */
static inline const hipifySparseOwnFormat *hipifySparseOwnProduct(
    const hipifySparseSpMVCall *call) {
  return call->op == HIPSPARSE_OPERATION_NON_TRANSPOSE ? hipifySparseOwnFormatOf(call->matA) : NULL;
}

static inline hipsparseStatus_t hipifySparseSpMV_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta,
    hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, size_t *size) {
  const hipifySparseSpMVCall call = {handle, op,          alpha, matA, vecX, beta,
                                     vecY,   computeType, alg,   NULL, size};
  if (hipifySparseOwnProduct(&call)) return hipifySparseNeedsNoBuffer(size);
  return hipifySparseWithViews(hipifySparseSpMVSize, &call);
}

static inline hipsparseStatus_t hipifySparseSpMV_preprocess(
    hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta,
    hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg, void *buffer) {
  const hipifySparseSpMVCall call = {handle, op,          alpha, matA,   vecX, beta,
                                     vecY,   computeType, alg,   buffer, NULL};
  if (hipifySparseOwnFormatOf(matA)) return HIPSPARSE_STATUS_SUCCESS;
  return hipifySparseWithViews(hipifySparseSpMVPrepare, &call);
}

static inline hipsparseStatus_t hipifySparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t op,
                                                 const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                 hipsparseConstDnVecDescr_t vecX, const void *beta,
                                                 hipsparseDnVecDescr_t vecY,
                                                 hipDataType computeType, hipsparseSpMVAlg_t alg,
                                                 void *buffer) {
  const hipifySparseSpMVCall call = {handle, op,          alpha, matA,   vecX, beta,
                                     vecY,   computeType, alg,   buffer, NULL};
  const hipifySparseOwnFormat *own = hipifySparseOwnProduct(&call);
  const hipifySparseProduct product = {handle, op,   HIPSPARSE_OPERATION_NON_TRANSPOSE,
                                       alpha,  beta, computeType};

  if (own) return own->timesVector(&product, matA, vecX, vecY);
  return hipifySparseWithViews(hipifySparseSpMVCompute, &call);
}

#undef HIPIFY_SPMV

static inline hipsparseStatus_t hipifySparseDestroySpMat(hipsparseConstSpMatDescr_t matrix) {
  hipifySparseNote *note = hipifySparseFindNote(matrix);
  int op;

  for (op = 0; note && op <= HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE; ++op) {
    hipifySparseCloseView(&note->spmv.byOperation[op].plain);
    hipifySparseCloseView(&note->spmv.byOperation[op].prepared);
  }
  if (note && note->ownFormat) {
    note->ownFormat->destroy(note->ownFormat);
    note->ownFormat = NULL;
  }
  return hipsparseDestroySpMat(matrix);
}

/* rocSPARSE has single-precision kernels for blocks of 5 and of 8, and both read y. */
static inline hipsparseStatus_t hipifySparseSbsrmv(
    hipsparseHandle_t handle, hipsparseDirection_t direction, hipsparseOperation_t op, int mb,
    int nb, int nnzb, const float *alpha, hipsparseMatDescr_t descrA, const float *values,
    const int *rowOffsets, const int *columns, int blockSize, const float *x, const float *beta,
    float *y) {
  if (op == HIPSPARSE_OPERATION_NON_TRANSPOSE && mb > 0 && (blockSize == 5 || blockSize == 8))
    HIPIFY_SPARSE_TRY(hipifySparseClearAtZeroBeta(handle, beta, HIP_R_32F, y,
                                                  sizeof *y * (size_t)mb * (size_t)blockSize));
  return hipsparseSbsrmv(handle, direction, op, mb, nb, nnzb, alpha, descrA, values, rowOffsets,
                         columns, blockSize, x, beta, y);
}

#endif
