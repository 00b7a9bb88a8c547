// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* Facts that a cuSPARSE descriptor keeps and a hipSPARSE one does not, filed by its address. */
#ifndef HIPIFY_SUPPORT_SPARSE_NOTES_H
#define HIPIFY_SUPPORT_SPARSE_NOTES_H

#include <stdint.h>
#include <stdlib.h>
#include "sparse_matrix.h"

/* A private descriptor of a matrix's arrays, for one kind of matrix-vector product. */
typedef struct {
  hipsparseSpMatDescr_t descriptor;
  hipifySparseMatrix matrix;
  hipDataType computeType;
  hipsparseSpMVAlg_t alg;
  size_t bufferSize;
} hipifySparseView;

typedef struct {
  hipifySparseView plain, prepared;
  const void *activeBuffer; /* the one that `prepared` was analysed with */
} hipifySparseViews;

/* The arguments of a product, apart from its operands. */
typedef struct {
  hipsparseHandle_t handle;
  hipsparseOperation_t opA, opB;
  const void *alpha, *beta;
  hipDataType computeType;
} hipifySparseProduct;

/* The operations of a format that hipSPARSE lacks. Only programs that make one carry its code. */
typedef struct hipifySparseOwnFormat {
  hipsparseFormat_t format;
  hipsparseStatus_t (*timesVector)(const hipifySparseProduct *, hipsparseConstSpMatDescr_t,
                                   hipsparseConstDnVecDescr_t, hipsparseDnVecDescr_t);
  hipsparseStatus_t (*timesDense)(const hipifySparseProduct *, hipsparseConstSpMatDescr_t,
                                  hipsparseConstDnMatDescr_t, hipsparseDnMatDescr_t);
  hipsparseStatus_t (*sample)(const hipifySparseProduct *, hipsparseConstDnMatDescr_t,
                              hipsparseConstDnMatDescr_t, hipsparseSpMatDescr_t);
  hipsparseStatus_t (*convert)(hipsparseHandle_t, hipsparseConstSpMatDescr_t,
                               hipsparseConstDnMatDescr_t, int toDense);
  hipsparseStatus_t (*asCsr)(hipsparseHandle_t, hipsparseConstSpMatDescr_t,
                             hipsparseConstSpMatDescr_t *csr);
  void (*destroy)(struct hipifySparseOwnFormat *);
} hipifySparseOwnFormat;

typedef struct hipifySparseNote {
  const void *descriptor;
  struct hipifySparseNote *next;
  hipifySparseOwnFormat *ownFormat; /* of a matrix */
  struct {
    int64_t offsets, entries;
  } batchStrides; /* of a CSR matrix */
  struct {
    hipifySparseViews byOperation[3];
    char isBusy;
  } spmv; /* of a matrix */
  struct {
    hipsparseSpMatDescr_t matrix;
    void *newValues;
    size_t valueBytes;
    int isCopy; /* of a matrix whose values lie in another order */
  } solve;      /* of an SpSV or SpSM descriptor */
  struct {
    hipsparseHandle_t handle;
    hipsparseConstSpMatDescr_t left, right;
  } product; /* of an SpGEMM descriptor */
} hipifySparseNote;

/* Weak, so that all of a program's files share one table. The name changes with the layout of a
   note, because a program may link files that different releases of hipify converted. */
#define HIPIFY_SPARSE_BUCKETS 251
extern hipifySparseNote *hipifySparseNotes2[HIPIFY_SPARSE_BUCKETS];
__attribute__((weak, visibility("default")))
hipifySparseNote *hipifySparseNotes2[HIPIFY_SPARSE_BUCKETS];

static inline hipifySparseNote **hipifySparseBucketOf(const void *descriptor) {
  return &hipifySparseNotes2[(uintptr_t)descriptor % HIPIFY_SPARSE_BUCKETS];
}

/* Notes are never unlinked, which makes the search safe without a lock. A later descriptor at the
   same address takes the note over. */
static inline hipifySparseNote *hipifySparseFindNote(const void *descriptor) {
  hipifySparseNote *note = __atomic_load_n(hipifySparseBucketOf(descriptor), __ATOMIC_ACQUIRE);
  while (note && note->descriptor != descriptor) note = note->next;
  return note;
}

/* The descriptor's note, zeroed on first use; null if there is no memory for it. */
static inline hipifySparseNote *hipifySparseNoteOf(const void *descriptor) {
  hipifySparseNote *note = hipifySparseFindNote(descriptor);

  if (note) return note;
  note = (hipifySparseNote *)calloc(1, sizeof *note);
  if (!note) return NULL;
  note->descriptor = descriptor;
  while (!__atomic_compare_exchange_n(hipifySparseBucketOf(descriptor), &note->next, note, 0,
                                      __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
  }
  return note;
}

/* Null for a format that hipSPARSE has. */
static inline hipifySparseOwnFormat *hipifySparseOwnFormatOf(hipsparseConstSpMatDescr_t matrix) {
  const hipifySparseNote *note = hipifySparseFindNote(matrix);
  return note ? note->ownFormat : NULL;
}

/* Replaces a matrix of a format that hipSPARSE lacks with a copy in CSR. */
static inline hipsparseStatus_t hipifySparseForHipsparse(hipsparseHandle_t handle,
                                                         hipsparseConstSpMatDescr_t *matrix) {
  const hipifySparseOwnFormat *own = hipifySparseOwnFormatOf(*matrix);
  return own ? own->asCsr(handle, *matrix, matrix) : HIPSPARSE_STATUS_SUCCESS;
}

/* The size is not 0, as some programs take the null buffer that they would get for a failure. */
static inline hipsparseStatus_t hipifySparseNeedsNoBuffer(size_t *size) {
  if (!size) return HIPSPARSE_STATUS_INVALID_VALUE;
  *size = 4;
  return HIPSPARSE_STATUS_SUCCESS;
}

#endif
