/* Attributes of a cuBLASLt product that hipBLASLt has no use for. */
#ifndef HIPIFY_SUPPORT_BLAS_LT_ATTRIBUTES_H
#define HIPIFY_SUPPORT_BLAS_LT_ATTRIBUTES_H

#include "blas_lt.h"

/* The scale type, which is fixed when the descriptor is made, and the permission to accumulate
   less exactly. It can be set, to no effect, and cannot be read. */
#define HIPIFY_BLASLT_MATMUL_DESC_IGNORED HIPBLASLT_MATMUL_DESC_MAX

static inline hipblasStatus_t hipifyBlasLtMatmulDescSetAttribute(
    hipblasLtMatmulDesc_t product, hipblasLtMatmulDescAttributes_t attribute, const void *value,
    size_t bytes) {
  if (attribute == HIPIFY_BLASLT_MATMUL_DESC_IGNORED) return HIPBLAS_STATUS_SUCCESS;
  return hipblasLtMatmulDescSetAttribute(product, attribute, value, bytes);
}

#endif
