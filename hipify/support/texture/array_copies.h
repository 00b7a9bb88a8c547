// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Copies to and from the arrays of arrays.h. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_ARRAY_COPIES_H
#define HIPIFY_SUPPORT_ARRAY_COPIES_H

#include "arrays.h"
#include "pageable_copies.h"

// Puts the memory of one of our arrays in its place. Returns the size of a texel, or else 0.
static inline size_t hipifyExposeArray(hipArray_t *handle, hipPitchedPtr *memory, hipPos *start) {
  const hipifyTexels *array = hipifyTexelsOf(*handle);
  if (!array) return 0;
  *handle = NULL;
  *memory = hipifyArrayMemory(array);
  start->x *= hipifyTexelSize(array->format);
  return hipifyTexelSize(array->format);
}

static inline hipMemcpy3DParms hipifyWithoutArrays(hipMemcpy3DParms copy) {
  const size_t source = hipifyExposeArray(&copy.srcArray, &copy.srcPtr, &copy.srcPos);
  const size_t target = hipifyExposeArray(&copy.dstArray, &copy.dstPtr, &copy.dstPos);
  // CUDA ignores these. With them, ROCm takes pitched memory for a single slice.
  copy.srcPtr.xsize = copy.dstPtr.xsize = 0;
  if (!source && !target) return copy;
  if (!copy.srcArray && !copy.dstArray) copy.extent.width *= source ? source : target;
  copy.extent.height = hipifyAtLeastOne(copy.extent.height);
  copy.extent.depth = hipifyAtLeastOne(copy.extent.depth);
  return copy;
}

static inline hipError_t hipifyOnceCopied(hipError_t status) {
  return status == hipSuccess ? hipStreamSynchronize(0) : status;
}

static inline hipError_t hipifyMemcpy3DAsync(const hipMemcpy3DParms *copy,
                                             hipStream_t stream __dparm(0)) {
  if (!copy) return hipErrorInvalidValue;
  const hipMemcpy3DParms plain = hipifyWithoutArrays(*copy);
  return hipifyOnceRead(hipMemcpy3DAsync(&plain, stream), plain.srcPtr.ptr, stream);
}

static inline hipError_t hipifyMemcpy3D(const hipMemcpy3DParms *copy) {
  return hipifyOnceCopied(hipifyMemcpy3DAsync(copy, 0));
}

static inline size_t hipifyPitchOf(hipArray_const_t array) {
  return hipifyArrayMemory(hipifyTexelsOf(array)).pitch;
}

// Null, which the copy refuses, unless the rectangle lies in the array. `x` and `width` count
// bytes.
static inline char *hipifyCornerOf(hipArray_const_t array, size_t x, size_t y, size_t width,
                                   size_t height) {
  const hipPitchedPtr memory = hipifyArrayMemory(hipifyTexelsOf(array));
  return x + width <= memory.pitch && y + height <= memory.ysize
             ? (char *)memory.ptr + y * memory.pitch + x
             : NULL;
}

static inline hipError_t hipifyMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y,
                                                    const void *from, size_t pitch, size_t width,
                                                    size_t height, hipMemcpyKind kind,
                                                    hipStream_t stream __dparm(0)) {
  if (!hipifyTexelsOf(to))
    return hipifyOnceRead(
        hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, stream), from, stream);
  return hipifyMemcpy2DAsync(hipifyCornerOf(to, x, y, width, height), hipifyPitchOf(to), from,
                             pitch, width, height, kind, stream);
}

static inline hipError_t hipifyMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from,
                                                      size_t x, size_t y, size_t width,
                                                      size_t height, hipMemcpyKind kind,
                                                      hipStream_t stream __dparm(0)) {
  if (!hipifyTexelsOf(from))
    return hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, stream);
  return hipMemcpy2DAsync(to, pitch, hipifyCornerOf(from, x, y, width, height), hipifyPitchOf(from),
                          width, height, kind, stream);
}

static inline hipError_t hipifyMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from,
                                               size_t pitch, size_t width, size_t height,
                                               hipMemcpyKind kind) {
  return hipifyOnceCopied(
      hipifyMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, 0));
}

static inline hipError_t hipifyMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from,
                                                 size_t x, size_t y, size_t width, size_t height,
                                                 hipMemcpyKind kind) {
  return hipifyOnceCopied(
      hipifyMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, 0));
}

static inline hipError_t hipifyMemcpy2DArrayToArray(
    hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from, size_t x, size_t y,
    size_t width, size_t height, hipMemcpyKind kind __dparm(hipMemcpyDeviceToDevice)) {
  if (hipifyTexelsOf(to))
    return hipifyMemcpy2DFromArray(hipifyCornerOf(to, to_x, to_y, width, height), hipifyPitchOf(to),
                                   from, x, y, width, height, kind);
  if (hipifyTexelsOf(from))
    return hipifyMemcpy2DToArray(to, to_x, to_y, hipifyCornerOf(from, x, y, width, height),
                                 hipifyPitchOf(from), width, height, kind);
  return hipMemcpy2DArrayToArray(to, to_x, to_y, from, x, y, width, height, kind);
}

// These run on from one row into the next.
static inline hipError_t hipifyMemcpyToArrayAsync(hipArray_t to, size_t x, size_t y,
                                                  const void *from, size_t size, hipMemcpyKind kind,
                                                  hipStream_t stream __dparm(0)) {
  if (!hipifyTexelsOf(to)) return hipMemcpyToArray(to, x, y, from, size, kind);
  return hipMemcpyAsync(hipifyCornerOf(to, x, y, 0, 0), from, size, kind, stream);
}

static inline hipError_t hipifyMemcpyFromArrayAsync(void *to, hipArray_const_t from, size_t x,
                                                    size_t y, size_t size, hipMemcpyKind kind,
                                                    hipStream_t stream __dparm(0)) {
  if (!hipifyTexelsOf(from)) return hipMemcpyFromArray(to, from, x, y, size, kind);
  return hipMemcpyAsync(to, hipifyCornerOf(from, x, y, 0, 0), size, kind, stream);
}

static inline hipError_t hipifyMemcpyToArray(hipArray_t to, size_t x, size_t y, const void *from,
                                             size_t size, hipMemcpyKind kind) {
  return hipifyOnceCopied(hipifyMemcpyToArrayAsync(to, x, y, from, size, kind, 0));
}

static inline hipError_t hipifyMemcpyFromArray(void *to, hipArray_const_t from, size_t x, size_t y,
                                               size_t size, hipMemcpyKind kind) {
  return hipifyOnceCopied(hipifyMemcpyFromArrayAsync(to, from, x, y, size, kind, 0));
}

#endif
