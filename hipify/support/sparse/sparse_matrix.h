// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Reads a sparse descriptor back, so that a second one can describe the same arrays. hipSPARSE
   keeps in a descriptor what cuSPARSE keeps elsewhere or not at all, such as an analysis. */
#ifndef HIPIFY_SUPPORT_SPARSE_MATRIX_H
#define HIPIFY_SUPPORT_SPARSE_MATRIX_H

#include "sparse_common.h"

typedef struct {
  hipsparseFormat_t format;
  int64_t rows, columns, entries;
  /* For COO, `offsets` holds the row indices. Interleaved COO has only `indices`. */
  void *offsets, *indices, *values;
  hipsparseIndexType_t offsetType, indexType;
  hipsparseIndexBase_t base;
  hipDataType valueType;
} hipifySparseMatrix;

/* Answers "not supported" for the blocked and sliced formats. */
static inline hipsparseStatus_t hipifySparseGetMatrix(hipsparseConstSpMatDescr_t descriptor,
                                                      hipifySparseMatrix *m) {
  const void *offsets = NULL, *indices = NULL, *values = NULL;

  memset(m, 0, sizeof *m);
  HIPIFY_SPARSE_TRY(hipsparseSpMatGetFormat(descriptor, &m->format));
  switch (m->format) {
    case HIPSPARSE_FORMAT_CSR:
      HIPIFY_SPARSE_TRY(hipsparseConstCsrGet(descriptor, &m->rows, &m->columns, &m->entries,
                                             &offsets, &indices, &values, &m->offsetType,
                                             &m->indexType, &m->base, &m->valueType));
      break;
    case HIPSPARSE_FORMAT_CSC:
      HIPIFY_SPARSE_TRY(hipsparseConstCscGet(descriptor, &m->rows, &m->columns, &m->entries,
                                             &offsets, &indices, &values, &m->offsetType,
                                             &m->indexType, &m->base, &m->valueType));
      break;
    case HIPSPARSE_FORMAT_COO:
      HIPIFY_SPARSE_TRY(hipsparseConstCooGet(descriptor, &m->rows, &m->columns, &m->entries,
                                             &offsets, &indices, &values, &m->indexType, &m->base,
                                             &m->valueType));
      break;
    case HIPSPARSE_FORMAT_COO_AOS:
      return hipsparseCooAoSGet((hipsparseSpMatDescr_t)descriptor, &m->rows, &m->columns,
                                &m->entries, &m->indices, &m->values, &m->indexType, &m->base,
                                &m->valueType);
    default: return HIPSPARSE_STATUS_NOT_SUPPORTED;
  }
  m->offsets = (void *)offsets;
  m->indices = (void *)indices;
  m->values = (void *)values;
  return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifySparseDescribe(hipsparseSpMatDescr_t *descriptor,
                                                     const hipifySparseMatrix *m) {
  switch (m->format) {
    case HIPSPARSE_FORMAT_CSR:
      return hipsparseCreateCsr(descriptor, m->rows, m->columns, m->entries, m->offsets, m->indices,
                                m->values, m->offsetType, m->indexType, m->base, m->valueType);
    case HIPSPARSE_FORMAT_CSC:
      return hipsparseCreateCsc(descriptor, m->rows, m->columns, m->entries, m->offsets, m->indices,
                                m->values, m->offsetType, m->indexType, m->base, m->valueType);
    case HIPSPARSE_FORMAT_COO:
      return hipsparseCreateCoo(descriptor, m->rows, m->columns, m->entries, m->offsets, m->indices,
                                m->values, m->indexType, m->base, m->valueType);
    default:
      return hipsparseCreateCooAoS(descriptor, m->rows, m->columns, m->entries, m->indices,
                                   m->values, m->indexType, m->base, m->valueType);
  }
}

/* Copies the attributes that say which triangle a solver reads. */
static inline hipsparseStatus_t hipifySparseCopyTriangle(hipsparseConstSpMatDescr_t from,
                                                         hipsparseSpMatDescr_t to) {
  hipsparseFillMode_t fill;
  hipsparseDiagType_t diagonal;

  HIPIFY_SPARSE_TRY(
      hipsparseSpMatGetAttribute(from, HIPSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  HIPIFY_SPARSE_TRY(
      hipsparseSpMatGetAttribute(from, HIPSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  HIPIFY_SPARSE_TRY(hipsparseSpMatSetAttribute(to, HIPSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  return hipsparseSpMatSetAttribute(to, HIPSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal);
}

/* Whether two matrices differ in no more than the address of their values. */
static inline int hipifySparseSamePattern(const hipifySparseMatrix *a,
                                          const hipifySparseMatrix *b) {
  return a->format == b->format && a->rows == b->rows && a->columns == b->columns &&
         a->entries == b->entries && a->offsets == b->offsets && a->indices == b->indices &&
         a->offsetType == b->offsetType && a->indexType == b->indexType && a->base == b->base &&
         a->valueType == b->valueType;
}

static inline size_t hipifySparseValueBytes(const hipifySparseMatrix *m) {
  return (size_t)m->entries * hipifySparseValueSize(m->valueType);
}

#endif
