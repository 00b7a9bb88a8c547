// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Element-wise operations and reductions on arrays of any type and strides, with broadcasting.
#ifndef HIPIFY_SUPPORT_OWN_ARRAYS_H
#define HIPIFY_SUPPORT_OWN_ARRAYS_H

#include "own_array_kernels.h"
#include "own_job.h"

// Strides count elements. An array without data holds `constant` everywhere.
typedef struct {
  hipifyValues values;
  double constant;
  int rank;
  hipifyIndex dims[HIPIFY_MOST_AXES], strides[HIPIFY_MOST_AXES];
} hipifyArray;

static inline hipifyArray hipifyConstant(double value) {
  const hipifyArray array = {{NULL, HIPIFY_FLOAT}, value, 0, {0}, {0}};
  return array;
}

static inline hipifyArray hipifyArrayOf(hipifyMatrix m, hipifyIndex batches) {
  const hipifyArray array = {
      m.values, 0, 3, {batches, m.rows, m.columns}, {m.batchStride, m.rowStride, m.columnStride}};
  return array;
}

static inline hipifyArray hipifyRows(hipifyValues values, hipifyIndex rows, hipifyIndex columns) {
  return hipifyArrayOf(hipifyRowMajor(values, rows, columns), 1);
}

// The length and the stride of an axis, counted from the last. Missing axes broadcast.
static inline hipifyIndex hipifyLengthFromEnd(const hipifyArray *array, int axis) {
  return axis < array->rank ? array->dims[array->rank - 1 - axis] : 1;
}

static inline hipifyIndex hipifyStrideFromEnd(const hipifyArray *array, int axis) {
  return hipifyLengthFromEnd(array, axis) == 1 ? 0 : array->strides[array->rank - 1 - axis];
}

// Adds an axis, or lengthens the last one where all operands continue it.
static inline void hipifyExtendWalk(hipifyWalk *walk, hipifyIndex length,
                                    const hipifyIndex strides[HIPIFY_OPERANDS]) {
  const int last = walk->rank - 1;
  int continues = last >= 0;
  if (length == 1) return;
  walk->count *= length;
  for (int k = 0; continues && k < HIPIFY_OPERANDS; ++k)
    continues = strides[k] == walk->strides[last][k] * walk->dims[last];
  if (continues) {
    walk->dims[last] *= length;
    return;
  }
  walk->dims[walk->rank] = length;
  memcpy(walk->strides[walk->rank++], strides, sizeof *walk->strides);
}

// For HIPIFY_POSITION, the result is each element's offset in `a`.
static inline void hipifyMap(hipifyJob *job, hipifyOperation operation, hipifyArray result,
                             hipifyArray a, hipifyArray b, hipifyArray c) {
  const hipifyArray *operands[] = {&result, &a, &b, &c};
  hipifyMapArguments arguments = {operation,
                                  {0, 1, {0}, {{0}}},
                                  {result.values, a.values, b.values, c.values},
                                  {0, a.constant, b.constant, c.constant}};
  for (int axis = 0; axis < result.rank; ++axis) {
    hipifyIndex strides[HIPIFY_OPERANDS];
    for (int k = 0; k < HIPIFY_OPERANDS; ++k) strides[k] = hipifyStrideFromEnd(operands[k], axis);
    hipifyExtendWalk(&arguments.walk, hipifyLengthFromEnd(&result, axis), strides);
  }
  hipifyRunEach(job, hipifyArrayKernels(), "map", &arguments, arguments.walk.count);
}

static inline void hipifyCombine(hipifyJob *job, hipifyFunction function, hipifyArray result,
                                 hipifyArray a, hipifyArray b) {
  const hipifyOperation operation = {function, {0, __builtin_inf(), 0}};
  hipifyMap(job, operation, result, a, b, hipifyConstant(0));
}

static inline void hipifyCopy(hipifyJob *job, hipifyArray to, hipifyArray from) {
  hipifyCombine(job, HIPIFY_COPY, to, from, hipifyConstant(0));
}

// result = alpha * a + beta * b. With beta = 0, a NaN in `b` does not count.
static inline void hipifyBlend(hipifyJob *job, hipifyArray result, double alpha, hipifyArray a,
                               double beta, hipifyArray b) {
  const hipifyOperation operation = {HIPIFY_BLEND, {alpha, beta, 0}};
  hipifyMap(job, operation, result, a, b, hipifyConstant(0));
}

// Reduces the axes that have length 1 in the result.
static inline void hipifyReduce(hipifyJob *job, hipifyReduction reduction, hipifyArray result,
                                hipifyArray input) {
  const hipifyWalk empty = {0, 1, {0}, {{0}}};
  hipifyReduceArguments arguments = {reduction, empty, empty, result.values, input.values};
  for (int axis = 0; axis < input.rank; ++axis) {
    const hipifyIndex strides[] = {hipifyStrideFromEnd(&result, axis),
                                   hipifyStrideFromEnd(&input, axis), 0, 0};
    hipifyExtendWalk(hipifyLengthFromEnd(&result, axis) == 1 ? &arguments.reduced : &arguments.kept,
                     hipifyLengthFromEnd(&input, axis), strides);
  }
  hipifyRunBlocks(job, hipifyArrayKernels(), "reduce", &arguments, arguments.kept.count,
                  arguments.reduced.count);
}

// A packed array of the same shape in scratch memory.
static inline hipifyArray hipifyScratchLike(hipifyJob *job, hipifyArray array, int type) {
  hipifyIndex count = 1;
  for (int axis = array.rank - 1; axis >= 0; count *= array.dims[axis--])
    array.strides[axis] = count;
  array.values = hipifyJobScratch(job, type, count);
  return array;
}

// Adds the sums of `input`, over the axes that have length 1 in `totals`.
static inline void hipifyAddSums(hipifyJob *job, hipifyArray totals, hipifyArray input) {
  const hipifyArray sums = hipifyScratchLike(job, totals, job->real);
  hipifyReduce(job, HIPIFY_SUM, sums, input);
  hipifyCombine(job, HIPIFY_ADD, totals, totals, sums);
}

// The integers travel as kernel arguments, so nothing waits, and a stream may be capturing.
static inline const int *hipifyUpload(hipifyJob *job, const int *values, hipifyIndex count) {
  int *device = (int *)hipifyJobScratch(job, HIPIFY_INT32, count).data;
  for (hipifyIndex done = 0; device && done < count; done += HIPIFY_UPLOADED_AT_ONCE) {
    const hipifyIndex left = count - done;
    const hipifyIndex share =
        left < HIPIFY_UPLOADED_AT_ONCE ? left : (hipifyIndex)HIPIFY_UPLOADED_AT_ONCE;
    hipifyUploadArguments arguments = {device + done, {0}};
    memcpy(arguments.values, values + done, (size_t)share * sizeof *values);
    hipifyRunEach(job, hipifyArrayKernels(), "upload", &arguments, share);
  }
  return device;
}

#endif
