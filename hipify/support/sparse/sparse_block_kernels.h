// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Kernels that read BSR, sliced ELL and blocked ELL matrices as cuSPARSE lays them out.
#ifndef HIPIFY_SUPPORT_SPARSE_BLOCK_KERNELS_H
#define HIPIFY_SUPPORT_SPARSE_BLOCK_KERNELS_H

#include "own_kernels.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifySparseBlockTypesText,
  // With cuSPARSE's numbers.
  enum { HIPIFY_SPARSE_BLOCKED_ELL = 5, HIPIFY_SPARSE_BSR = 6, HIPIFY_SPARSE_SLICED_ELL = 7 };

  typedef struct {
    int format, base, hasRowMajorBlocks;
    hipifyIndex rows, columns;
    hipifyIndex height, width;  // of a block; a slice has only a height
    hipifyIndex ellColumns;
    hipifyValues offsets, indices, values;
    hipifyIndex offsetStride, indexStride, valueStride;  // between the members of a batch
  } hipifySparseBlocks;

  typedef struct {
    hipifySparseBlocks sparse;
    hipifyMatrix first, second;  // the dense operands, in the order of the call
    int conjugatesFirst, conjugatesSecond;
    hipifyScalar alpha, beta;
    int *csrOffsets, *csrColumns;
  } hipifySparseBlockJob;
);

HIPIFY_KERNEL_TEXT(hipifySparseBlockKernelsText,
  using Job = hipifySparseBlockJob;

  struct Number {
    real re, im;
    __device__ Number operator+(Number b) const { return {re + b.re, im + b.im}; }
    __device__ Number operator*(Number b) const {
      // A real infinity must not meet the zero of an imaginary part.
      if (im == 0 && b.im == 0) return {re * b.re, 0};
      return {re * b.re - im * b.im, re * b.im + im * b.re};
    }
  };

  __device__ bool isComplex(hipifyValues values) {
    return values.type == HIPIFY_COMPLEX_FLOAT || values.type == HIPIFY_COMPLEX_DOUBLE;
  }

  __device__ hipifyValues partsOf(hipifyValues complex) {
    return {complex.data, complex.type == HIPIFY_COMPLEX_FLOAT ? HIPIFY_FLOAT : HIPIFY_DOUBLE};
  }

  __device__ Number get(hipifyValues values, hipifyIndex i, bool conjugates = false) {
    if (!isComplex(values)) return {load(values, i), 0};
    const real im = load(partsOf(values), 2 * i + 1);
    return {load(partsOf(values), 2 * i), conjugates ? -im : im};
  }

  __device__ void put(hipifyValues values, hipifyIndex i, Number number) {
    if (!isComplex(values)) return store(values, i, number.re);
    store(partsOf(values), 2 * i, number.re);
    store(partsOf(values), 2 * i + 1, number.im);
  }

  __device__ void blend(const Job &job, Number result, hipifyValues values, hipifyIndex i) {
    const Number beta = get(valuesOf(job.beta), 0);
    result = result * get(valuesOf(job.alpha), 0);
    put(values, i, beta.re == 0 && beta.im == 0 ? result : result + beta * get(values, i));
  }

  // The column is negative for padding.
  struct Entry {
    hipifyIndex column, place;
  };

  struct Row {
    const hipifySparseBlocks &m;
    hipifyIndex batch, row, first = 0, size;

    // The rows of a batch are numbered through.
    __device__ Row(const hipifySparseBlocks &m, hipifyIndex number)
        : m(m), batch(number / m.rows), row(number % m.rows), size(m.ellColumns) {
      if (m.format == HIPIFY_SPARSE_BLOCKED_ELL) return;
      const hipifyIndex group = batch * m.offsetStride + row / m.height;
      first = integerAt(m.offsets, group) - m.base;
      size = integerAt(m.offsets, group + 1) - m.base - first;
      size = m.format == HIPIFY_SPARSE_BSR ? size * m.width : size / m.height;
    }

    __device__ Entry operator[](hipifyIndex k) const {
      const hipifyIndex down = row % m.height, across = k % m.width;
      hipifyIndex block = first + k * m.height + down, place = block;
      if (m.format == HIPIFY_SPARSE_BSR) {
        block = first + k / m.width;
        place = block * m.height * m.width +
                (m.hasRowMajorBlocks ? down * m.width + across : across * m.height + down);
      } else if (m.format == HIPIFY_SPARSE_BLOCKED_ELL) {
        block = (row / m.height * m.ellColumns + k) / m.width;
        place = row * m.ellColumns + k;
      }
      const hipifyIndex index = integerAt(m.indices, batch * m.indexStride + block) - m.base;
      return {index < 0 ? -1 : index * m.width + across, batch * m.valueStride + place};
    }
  };

  __device__ void multiply(const Job &job, hipifyIndex i) {
    const hipifyMatrix &b = job.first, &c = job.second;
    const Row row(job.sparse, i / c.columns);
    const hipifyIndex column = i % c.columns;
    Number sum = {};
    for (hipifyIndex k = 0; k < row.size; ++k)
      if (const Entry entry = row[k]; entry.column >= 0) {
        const hipifyIndex place = placeIn(b, row.batch, entry.column, column);
        sum = sum + get(job.sparse.values, entry.place) * get(b.values, place, job.conjugatesFirst);
      }
    blend(job, sum, c.values, placeIn(c, row.batch, row.row, column));
  }
  FOR_EACH(multiply, Job)

  __device__ void sample(const Job &job, hipifyIndex i) {
    const hipifyMatrix &a = job.first, &b = job.second;
    const Row row(job.sparse, i);
    for (hipifyIndex k = threadIdx.x; k < row.size; k += blockDim.x) {
      const Entry entry = row[k];
      if (entry.column < 0) continue;
      Number sum = {};
      for (hipifyIndex j = 0; j < a.columns; ++j)
        sum = sum + get(a.values, placeIn(a, row.batch, row.row, j), job.conjugatesFirst) *
                    get(b.values, placeIn(b, row.batch, j, entry.column), job.conjugatesSecond);
      blend(job, sum, job.sparse.values, entry.place);
    }
  }
  BLOCK_FOR_EACH(sample, Job)

  __device__ void fromDense(const Job &job, hipifyIndex i) {
    const Row row(job.sparse, i);
    for (hipifyIndex k = threadIdx.x; k < row.size; k += blockDim.x) {
      const Entry entry = row[k];
      const hipifyIndex place = placeIn(job.first, 0, i, entry.column);
      put(job.sparse.values, entry.place, entry.column < 0 ? Number{} : get(job.first.values, place));
    }
  }
  BLOCK_FOR_EACH(fromDense, Job)

  __device__ void toDense(const Job &job, hipifyIndex i) {
    const hipifyMatrix &dense = job.first;
    const Row row(job.sparse, i);
    for (hipifyIndex column = threadIdx.x; column < dense.columns; column += blockDim.x)
      put(dense.values, placeIn(dense, 0, i, column), {});
    __syncthreads();
    for (hipifyIndex k = threadIdx.x; k < row.size; k += blockDim.x)
      if (const Entry entry = row[k]; entry.column >= 0)
        put(dense.values, placeIn(dense, 0, i, entry.column), get(job.sparse.values, entry.place));
  }
  BLOCK_FOR_EACH(toDense, Job)

  __device__ void measureRow(const Job &job, hipifyIndex i) {
    const Row row(job.sparse, i);
    int entries = 0;
    for (hipifyIndex k = 0; k < row.size; ++k) entries += row[k].column >= 0;
    job.csrOffsets[i + 1] = entries;
  }
  FOR_EACH(measureRow, Job)

  __device__ void compressRow(const Job &job, hipifyIndex i) {
    const Row row(job.sparse, i);
    int next = job.csrOffsets[i];
    for (hipifyIndex k = 0; k < row.size; ++k)
      if (const Entry entry = row[k]; entry.column >= 0) {
        job.csrColumns[next] = entry.column;
        put(job.first.values, next++, get(job.sparse.values, entry.place));
      }
  }
  FOR_EACH(compressRow, Job)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifySparseBlockKernels, hipifySparseBlockTypesText,
                      hipifySparseBlockKernelsText)

#endif
