// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Setting and reading convolution descriptors. MIOpen's own would lose the mode, the compute type
// and the math type, and forgets the group count whenever it is set.
#ifndef HIPIFY_SUPPORT_DNN_CONVOLUTION_DESCRIPTOR_H
#define HIPIFY_SUPPORT_DNN_CONVOLUTION_DESCRIPTOR_H

#include "dnn_descriptors.h"

// Dimensions beyond `rank` hold values that change nothing.
typedef struct {
  int rank, padding[3], stride[3], dilation[3], groups;
} hipifyDnnGeometry;

struct hipifyDnnConvolutionStruct {
  hipifyDnnGeometry geometry;
  hipifyDnnConvolutionMode_t mode;
  hipifyDnnDataType_t computeType;
  hipifyDnnMathType_t mathType;
  hipifyDnnReorderType_t reorderType;
};

static inline hipifyDnnStatus_t hipifyDnnCreateConvolutionDescriptor(
    hipifyDnnConvolutionDescriptor_t *desc) {
  const hipifyDnnStatus_t status = HIPIFY_DNN_NEW(desc, hipifyDnnConvolutionStruct);
  if (!status) (*desc)->geometry.groups = 1;
  return status;
}

static inline hipifyDnnStatus_t hipifyDnnDestroyConvolutionDescriptor(
    hipifyDnnConvolutionDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetConvolutionNdDescriptor(
    hipifyDnnConvolutionDescriptor_t desc, int rank, const int padding[], const int stride[],
    const int dilation[], hipifyDnnConvolutionMode_t mode, hipifyDnnDataType_t computeType) {
  if (!desc || rank < 1 || !padding || !stride || !dilation ||
      (unsigned)mode > HIPIFY_DNN_CROSS_CORRELATION)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  if (rank > 3)
    return hipifyDnnReport(HIPIFY_DNN_STATUS_NOT_SUPPORTED, __func__, "more than 3 dimensions");
  for (int i = 0; i < rank; ++i)
    if (padding[i] < 0 || stride[i] < 1 || dilation[i] < 1) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->mode = mode;
  desc->computeType = computeType;
  desc->geometry.rank = rank;
  for (int i = 0; i < 3; ++i) {
    desc->geometry.padding[i] = i < rank ? padding[i] : 0;
    desc->geometry.stride[i] = i < rank ? stride[i] : 1;
    desc->geometry.dilation[i] = i < rank ? dilation[i] : 1;
  }
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetConvolution2dDescriptor(
    hipifyDnnConvolutionDescriptor_t desc, int paddingH, int paddingW, int strideH, int strideW,
    int dilationH, int dilationW, hipifyDnnConvolutionMode_t mode,
    hipifyDnnDataType_t computeType) {
  const int padding[] = {paddingH, paddingW}, stride[] = {strideH, strideW};
  const int dilation[] = {dilationH, dilationW};
  return hipifyDnnSetConvolutionNdDescriptor(desc, 2, padding, stride, dilation, mode, computeType);
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionNdDescriptor(
    hipifyDnnConvolutionDescriptor_t desc, int room, int *rank, int padding[], int stride[],
    int dilation[], hipifyDnnConvolutionMode_t *mode, hipifyDnnDataType_t *computeType) {
  if (!desc || room < 0) return HIPIFY_DNN_STATUS_BAD_PARAM;
  const hipifyDnnGeometry *geometry = &desc->geometry;
  HIPIFY_DNN_GIVE(rank, geometry->rank);
  hipifyDnnGiveArray(padding, room, geometry->padding, geometry->rank);
  hipifyDnnGiveArray(stride, room, geometry->stride, geometry->rank);
  hipifyDnnGiveArray(dilation, room, geometry->dilation, geometry->rank);
  HIPIFY_DNN_GIVE(mode, desc->mode);
  HIPIFY_DNN_GIVE(computeType, desc->computeType);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolution2dDescriptor(
    hipifyDnnConvolutionDescriptor_t desc, int *paddingH, int *paddingW, int *strideH, int *strideW,
    int *dilationH, int *dilationW, hipifyDnnConvolutionMode_t *mode,
    hipifyDnnDataType_t *computeType) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(paddingH, desc->geometry.padding[0]);
  HIPIFY_DNN_GIVE(paddingW, desc->geometry.padding[1]);
  HIPIFY_DNN_GIVE(strideH, desc->geometry.stride[0]);
  HIPIFY_DNN_GIVE(strideW, desc->geometry.stride[1]);
  HIPIFY_DNN_GIVE(dilationH, desc->geometry.dilation[0]);
  HIPIFY_DNN_GIVE(dilationW, desc->geometry.dilation[1]);
  return hipifyDnnGetConvolutionNdDescriptor(desc, 0, NULL, NULL, NULL, NULL, mode, computeType);
}

static inline hipifyDnnStatus_t hipifyDnnSetConvolutionGroupCount(
    hipifyDnnConvolutionDescriptor_t desc, int groups) {
  if (!desc || groups < 1) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->geometry.groups = groups;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionGroupCount(
    hipifyDnnConvolutionDescriptor_t desc, int *groups) {
  if (!desc || !groups) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *groups = desc->geometry.groups;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetConvolutionMathType(
    hipifyDnnConvolutionDescriptor_t desc, hipifyDnnMathType_t mathType) {
  if (!desc || (unsigned)mathType > HIPIFY_DNN_FMA_MATH) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->mathType = mathType;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionMathType(
    hipifyDnnConvolutionDescriptor_t desc, hipifyDnnMathType_t *mathType) {
  if (!desc || !mathType) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *mathType = desc->mathType;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetConvolutionReorderType(
    hipifyDnnConvolutionDescriptor_t desc, hipifyDnnReorderType_t reorderType) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  desc->reorderType = reorderType;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionReorderType(
    hipifyDnnConvolutionDescriptor_t desc, hipifyDnnReorderType_t *reorderType) {
  if (!desc || !reorderType) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *reorderType = desc->reorderType;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// The output's dimensions, or false if the input and the filter do not suit the geometry.
static inline bool hipifyDnnConvolvedShape(const hipifyDnnGeometry *geometry,
                                           const hipifyDnnView *x, const hipifyDnnView *w,
                                           int dims[]) {
  if (!geometry->rank || x->rank != geometry->rank + 2 || w->rank != x->rank ||
      x->dims[1] != w->dims[1] * geometry->groups || w->dims[0] % geometry->groups != 0)
    return false;
  dims[0] = x->dims[0];
  dims[1] = w->dims[0];
  for (int i = 0; i < geometry->rank; ++i) {
    const int reach = (w->dims[i + 2] - 1) * geometry->dilation[i] + 1;
    const int slack = x->dims[i + 2] + 2 * geometry->padding[i] - reach;
    if (slack < 0) return false;
    dims[i + 2] = 1 + slack / geometry->stride[i];
  }
  return true;
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolutionNdForwardOutputDim(
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t xDesc,
    hipifyDnnFilterDescriptor_t wDesc, int rank, int dims[]) {
  const hipifyDnnView x = hipifyDnnViewOf(xDesc);
  if (!desc || !wDesc || !dims || rank != x.rank ||
      !hipifyDnnConvolvedShape(&desc->geometry, &x, &wDesc->view, dims))
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetConvolution2dForwardOutputDim(
    hipifyDnnConvolutionDescriptor_t desc, miopenTensorDescriptor_t xDesc,
    hipifyDnnFilterDescriptor_t wDesc, int *n, int *c, int *h, int *w) {
  int dims[HIPIFY_DNN_DIM_MAX] = {0};
  const hipifyDnnStatus_t status =
      hipifyDnnGetConvolutionNdForwardOutputDim(desc, xDesc, wDesc, 4, dims);
  if (!status) hipifyDnnGiveFour(dims, n, c, h, w);
  return status;
}

#endif
