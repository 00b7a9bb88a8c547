/* Matrix-vector products that, like cuSPARSE's, ignore the contents of y when beta is 0. */
#ifndef HIPIFY_SUPPORT_SPARSE_SPMV_H
#define HIPIFY_SUPPORT_SPARSE_SPMV_H

#include "sparse_common.h"

/* Whether rocSPARSE may run its adaptive kernel, which reads y for long rows. */
static inline int hipifySparseMayAdapt(hipsparseOperation_t op, hipsparseConstSpMatDescr_t matA,
                                       hipsparseSpMVAlg_t alg) {
    hipsparseFormat_t format;
    if (alg == HIPSPARSE_SPMV_CSR_ALG2) return 0;
    if (hipsparseSpMatGetFormat(matA, &format) != HIPSPARSE_STATUS_SUCCESS) return 0;
    return format == (op == HIPSPARSE_OPERATION_NON_TRANSPOSE ? HIPSPARSE_FORMAT_CSR
                                                              : HIPSPARSE_FORMAT_CSC);
}

/* A matrix keeps only its first analysis. One made for the other direction is of no use, and
   makes the adaptive kernel fail afterwards. */
static inline hipsparseStatus_t
hipifySparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
                            hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                            const void *beta, hipsparseDnVecDescr_t vecY, hipDataType computeType,
                            hipsparseSpMVAlg_t alg, void *buffer) {
    hipsparseFormat_t format;
    HIPIFY_SPARSE_TRY(hipsparseSpMatGetFormat(matA, &format));
    if ((format == HIPSPARSE_FORMAT_CSR || format == HIPSPARSE_FORMAT_CSC) &&
        !hipifySparseMayAdapt(op, matA, alg))
        return HIPSPARSE_STATUS_SUCCESS;
    return hipsparseSpMV_preprocess(handle, op, alpha, matA, vecX, beta, vecY, computeType, alg,
                                    buffer);
}

static inline hipsparseStatus_t
hipifySparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
                 hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX, const void *beta,
                 hipsparseDnVecDescr_t vecY, hipDataType computeType, hipsparseSpMVAlg_t alg,
                 void *buffer) {
    if (hipifySparseMayAdapt(op, matA, alg)) {
        hipsparsePointerMode_t mode;
        HIPIFY_SPARSE_TRY(hipsparseGetPointerMode(handle, &mode));
        if (mode == HIPSPARSE_POINTER_MODE_DEVICE) {
            alg = HIPSPARSE_SPMV_CSR_ALG2; /* Tests beta on the device, so nothing has to wait. */
        } else {
            int64_t size;
            void *y;
            hipDataType type;
            HIPIFY_SPARSE_TRY(hipsparseDnVecGet(vecY, &size, &y, &type));
            HIPIFY_SPARSE_TRY(hipifySparseClearAtZeroBeta(
                handle, beta, computeType, y, (size_t)size * hipifySparseValueSize(type)));
        }
    }
    return hipsparseSpMV(handle, op, alpha, matA, vecX, beta, vecY, computeType, alg, buffer);
}

/* rocSPARSE has single-precision kernels for blocks of 5 and of 8, and both read y. */
static inline hipsparseStatus_t
hipifySparseSbsrmv(hipsparseHandle_t handle, hipsparseDirection_t direction,
                   hipsparseOperation_t op, int mb, int nb, int nnzb, const float *alpha,
                   hipsparseMatDescr_t descrA, const float *values, const int *rowOffsets,
                   const int *columns, int blockSize, const float *x, const float *beta, float *y) {
    if (op == HIPSPARSE_OPERATION_NON_TRANSPOSE && mb > 0 && (blockSize == 5 || blockSize == 8))
        HIPIFY_SPARSE_TRY(hipifySparseClearAtZeroBeta(handle, beta, HIP_R_32F, y,
                                                      sizeof *y * (size_t)mb * (size_t)blockSize));
    return hipsparseSbsrmv(handle, direction, op, mb, nb, nnzb, alpha, descrA, values, rowOffsets,
                           columns, blockSize, x, beta, y);
}

#endif
