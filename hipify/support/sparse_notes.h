/* Facts that a cuSPARSE descriptor keeps and a hipSPARSE one does not, filed by its address. */
#ifndef HIPIFY_SUPPORT_SPARSE_NOTES_H
#define HIPIFY_SUPPORT_SPARSE_NOTES_H

#include <hipsparse/hipsparse.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct hipifySparseNote {
    const void *descriptor;
    struct hipifySparseNote *next;
    struct {
        int64_t offsets, entries;
    } batchStrides; /* of a CSR matrix */
    struct {
        hipsparseSpMatDescr_t matrix;
        void *newValues;
        size_t valueBytes;
    } solve; /* of an SpSV or SpSM descriptor */
    struct {
        hipsparseHandle_t handle;
        hipsparseConstSpMatDescr_t left, right;
    } product; /* of an SpGEMM descriptor */
} hipifySparseNote;

/* Weak, so that all of a program's files share one table. The length is a prime. */
extern hipifySparseNote *hipifySparseNotes[251];
__attribute__((weak, visibility("default"))) hipifySparseNote *hipifySparseNotes[251];

/* The descriptor's note, zeroed on first use; null if there is no memory for it. Notes are never
   unlinked, which makes the search safe without a lock. A later descriptor at the same address
   takes the note over. */
static inline hipifySparseNote *hipifySparseNoteOf(const void *descriptor) {
    const size_t buckets = sizeof hipifySparseNotes / sizeof hipifySparseNotes[0];
    hipifySparseNote **bucket = &hipifySparseNotes[(uintptr_t)descriptor % buckets];
    hipifySparseNote *note;

    for (note = __atomic_load_n(bucket, __ATOMIC_ACQUIRE); note; note = note->next)
        if (note->descriptor == descriptor) return note;
    note = (hipifySparseNote *)calloc(1, sizeof *note);
    if (!note) return NULL;
    note->descriptor = descriptor;
    while (!__atomic_compare_exchange_n(bucket, &note->next, note, 0, __ATOMIC_ACQ_REL,
                                        __ATOMIC_ACQUIRE)) {
    }
    return note;
}

#endif
