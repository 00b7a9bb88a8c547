// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Descriptors of BSR, sliced ELL and blocked ELL matrices. hipSPARSE lacks the first two, and lays
// the third out differently. The program gets a CSR descriptor that holds the sizes, the values and
// the attributes, and whose note leads each operation to the real format.
#ifndef HIPIFY_SUPPORT_SPARSE_BLOCKS_H
#define HIPIFY_SUPPORT_SPARSE_BLOCKS_H

#include "sparse_block_operations.h"

#define HIPIFY_SPARSE_FORMAT_BSR ((hipsparseFormat_t)HIPIFY_SPARSE_BSR)
#define HIPIFY_SPARSE_FORMAT_SLICED_ELLPACK ((hipsparseFormat_t)HIPIFY_SPARSE_SLICED_ELL)
#define HIPIFY_SPARSE_SPMV_SELL_ALG1 ((hipsparseSpMVAlg_t)5)
#define HIPIFY_SPARSE_SPMV_BSR_ALG1 ((hipsparseSpMVAlg_t)6)
#define HIPIFY_SPARSE_SPMM_BSR_ALG1 ((hipsparseSpMMAlg_t)14)

static inline hipifyValues hipifySparseIndices(const void *indices, hipsparseIndexType_t type) {
  return hipifyValuesAt(indices, type == HIPSPARSE_INDEX_64I ? HIPIFY_INT64 : HIPIFY_INT32);
}

static inline hipifySparseBlocks hipifySparseBlankBlocks(int format, int64_t rows, int64_t columns,
                                                         int64_t height, int64_t width,
                                                         hipsparseIndexBase_t base) {
  hipifySparseBlocks blocks;
  memset(&blocks, 0, sizeof blocks);
  blocks.format = format;
  blocks.base = base == HIPSPARSE_INDEX_BASE_ONE;
  blocks.rows = rows;
  blocks.columns = columns;
  blocks.height = height;
  blocks.width = width;
  return blocks;
}

static inline hipsparseStatus_t hipifySparseDescribeBlocks(hipsparseSpMatDescr_t *descriptor,
                                                           hipifySparseBlocks blocks,
                                                           int64_t entries) {
  const hipifySparseOwnFormat operations = {
      (hipsparseFormat_t)blocks.format, hipifySparseBlocksTimesVector, hipifySparseBlocksTimesDense,
      hipifySparseSampleBlocks,         hipifySparseConvertBlocks,     hipifySparseBlocksAsCsr,
      hipifySparseDestroyBlocks};
  // The descriptor only has to accept the arrays. Nothing reads them as CSR.
  void *offsets = blocks.offsets.data ? blocks.offsets.data : blocks.indices.data;
  if (!descriptor || blocks.height < 1 || blocks.width < 1) return HIPSPARSE_STATUS_INVALID_VALUE;
  if (!hipifyValueSize(blocks.values.type)) return HIPSPARSE_STATUS_NOT_SUPPORTED;
  HIPIFY_SPARSE_TRY(hipsparseCreateCsr(
      descriptor, blocks.rows, blocks.columns, entries, offsets, blocks.indices.data,
      blocks.values.data, HIPSPARSE_INDEX_64I, HIPSPARSE_INDEX_64I,
      blocks.base ? HIPSPARSE_INDEX_BASE_ONE : HIPSPARSE_INDEX_BASE_ZERO,
      (hipDataType)blocks.values.type));
  hipifySparseNote *note = hipifySparseNoteOf(*descriptor);
  hipifySparseBlockMatrix *matrix =
      note ? (hipifySparseBlockMatrix *)calloc(1, sizeof *matrix) : NULL;
  if (!matrix) {
    hipsparseDestroySpMat(*descriptor);
    return HIPSPARSE_STATUS_ALLOC_FAILED;
  }
  matrix->operations = operations;
  matrix->blocks = blocks;
  note->ownFormat = &matrix->operations;
  return HIPSPARSE_STATUS_SUCCESS;
}

static inline hipsparseStatus_t hipifySparseCreateBsr(
    hipsparseSpMatDescr_t *descriptor, int64_t blockRows, int64_t blockColumns, int64_t blockCount,
    int64_t height, int64_t width, const void *offsets, const void *indices, const void *values,
    hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
    hipDataType valueType, hipsparseOrder_t order) {
  hipifySparseBlocks blocks = hipifySparseBlankBlocks(HIPIFY_SPARSE_BSR, blockRows * height,
                                                      blockColumns * width, height, width, base);
  blocks.hasRowMajorBlocks = order == HIPSPARSE_ORDER_ROW;
  blocks.offsets = hipifySparseIndices(offsets, offsetType);
  blocks.indices = hipifySparseIndices(indices, indexType);
  blocks.values = hipifyValuesAt(values, (int)valueType);
  return hipifySparseDescribeBlocks(descriptor, blocks, blockCount * height * width);
}

static inline hipsparseStatus_t hipifySparseCreateSlicedEll(
    hipsparseSpMatDescr_t *descriptor, int64_t rows, int64_t columns, int64_t entries,
    int64_t paddedEntries, int64_t sliceSize, const void *offsets, const void *indices,
    const void *values, hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType,
    hipsparseIndexBase_t base, hipDataType valueType) {
  hipifySparseBlocks blocks =
      hipifySparseBlankBlocks(HIPIFY_SPARSE_SLICED_ELL, rows, columns, sliceSize, 1, base);
  if (paddedEntries < entries) return HIPSPARSE_STATUS_INVALID_VALUE;
  blocks.offsets = hipifySparseIndices(offsets, offsetType);
  blocks.indices = hipifySparseIndices(indices, indexType);
  blocks.values = hipifyValuesAt(values, (int)valueType);
  return hipifySparseDescribeBlocks(descriptor, blocks, entries);
}

static inline hipsparseStatus_t hipifySparseCreateBlockedEll(
    hipsparseSpMatDescr_t *descriptor, int64_t rows, int64_t columns, int64_t blockSize,
    int64_t ellColumns, const void *indices, const void *values, hipsparseIndexType_t indexType,
    hipsparseIndexBase_t base, hipDataType valueType) {
  hipifySparseBlocks blocks =
      hipifySparseBlankBlocks(HIPIFY_SPARSE_BLOCKED_ELL, rows, columns, blockSize, blockSize, base);
  if (blockSize < 1 || rows % blockSize || columns % blockSize || ellColumns % blockSize)
    return HIPSPARSE_STATUS_INVALID_VALUE;
  blocks.ellColumns = ellColumns;
  blocks.indices = hipifySparseIndices(indices, indexType);
  blocks.values = hipifyValuesAt(values, (int)valueType);
  return hipifySparseDescribeBlocks(descriptor, blocks, rows * ellColumns);
}

static inline hipsparseStatus_t hipifySparseCreateConstBsr(
    hipsparseConstSpMatDescr_t *descriptor, int64_t blockRows, int64_t blockColumns,
    int64_t blockCount, int64_t height, int64_t width, const void *offsets, const void *indices,
    const void *values, hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType,
    hipsparseIndexBase_t base, hipDataType valueType, hipsparseOrder_t order) {
  return hipifySparseCreateBsr((hipsparseSpMatDescr_t *)descriptor, blockRows, blockColumns,
                               blockCount, height, width, offsets, indices, values, offsetType,
                               indexType, base, valueType, order);
}

static inline hipsparseStatus_t hipifySparseCreateConstSlicedEll(
    hipsparseConstSpMatDescr_t *descriptor, int64_t rows, int64_t columns, int64_t entries,
    int64_t paddedEntries, int64_t sliceSize, const void *offsets, const void *indices,
    const void *values, hipsparseIndexType_t offsetType, hipsparseIndexType_t indexType,
    hipsparseIndexBase_t base, hipDataType valueType) {
  return hipifySparseCreateSlicedEll((hipsparseSpMatDescr_t *)descriptor, rows, columns, entries,
                                     paddedEntries, sliceSize, offsets, indices, values, offsetType,
                                     indexType, base, valueType);
}

static inline hipsparseStatus_t hipifySparseCreateConstBlockedEll(
    hipsparseConstSpMatDescr_t *descriptor, int64_t rows, int64_t columns, int64_t blockSize,
    int64_t ellColumns, const void *indices, const void *values, hipsparseIndexType_t indexType,
    hipsparseIndexBase_t base, hipDataType valueType) {
  return hipifySparseCreateBlockedEll((hipsparseSpMatDescr_t *)descriptor, rows, columns, blockSize,
                                      ellColumns, indices, values, indexType, base, valueType);
}

static inline hipsparseStatus_t hipifySparseConstBlockedEllGet(
    hipsparseConstSpMatDescr_t descriptor, int64_t *rows, int64_t *columns, int64_t *blockSize,
    int64_t *ellColumns, const void **indices, const void **values, hipsparseIndexType_t *indexType,
    hipsparseIndexBase_t *base, hipDataType *valueType) {
  const hipifySparseBlockMatrix *matrix = hipifySparseBlockMatrixOf(descriptor);
  if (!matrix || matrix->blocks.format != HIPIFY_SPARSE_BLOCKED_ELL)
    return HIPSPARSE_STATUS_INVALID_VALUE;
  const hipifySparseBlocks *blocks = &matrix->blocks;
  *rows = blocks->rows;
  *columns = blocks->columns;
  *blockSize = blocks->height;
  *ellColumns = blocks->ellColumns;
  *indices = blocks->indices.data;
  *indexType = blocks->indices.type == HIPIFY_INT64 ? HIPSPARSE_INDEX_64I : HIPSPARSE_INDEX_32I;
  *valueType = (hipDataType)blocks->values.type;
  HIPIFY_SPARSE_TRY(hipsparseSpMatGetIndexBase(descriptor, base));
  return hipsparseConstSpMatGetValues(descriptor, values);
}

static inline hipsparseStatus_t hipifySparseBlockedEllGet(
    hipsparseSpMatDescr_t descriptor, int64_t *rows, int64_t *columns, int64_t *blockSize,
    int64_t *ellColumns, void **indices, void **values, hipsparseIndexType_t *indexType,
    hipsparseIndexBase_t *base, hipDataType *valueType) {
  return hipifySparseConstBlockedEllGet(descriptor, rows, columns, blockSize, ellColumns,
                                        (const void **)indices, (const void **)values, indexType,
                                        base, valueType);
}

static inline hipsparseStatus_t hipifySparseBsrSetStridedBatch(hipsparseSpMatDescr_t descriptor,
                                                               int count, int64_t offsetStride,
                                                               int64_t indexStride,
                                                               int64_t valueStride) {
  hipifySparseBlockMatrix *matrix = hipifySparseBlockMatrixOf(descriptor);
  if (!matrix || matrix->blocks.format != HIPIFY_SPARSE_BSR) return HIPSPARSE_STATUS_INVALID_VALUE;
  HIPIFY_SPARSE_TRY(hipsparseCsrSetStridedBatch(descriptor, count, offsetStride, valueStride));
  matrix->blocks.offsetStride = count > 1 ? offsetStride : 0;
  matrix->blocks.indexStride = count > 1 ? indexStride : 0;
  matrix->blocks.valueStride = count > 1 ? valueStride : 0;
  return HIPSPARSE_STATUS_SUCCESS;
}

#endif
