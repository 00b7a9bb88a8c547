// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Setting and reading tensor and filter descriptors.
#ifndef HIPIFY_SUPPORT_DNN_DESCRIPTORS_H
#define HIPIFY_SUPPORT_DNN_DESCRIPTORS_H

#include "dnn_view.h"

// MIOpen's filters are tensors. A type of their own keeps overloads apart and remembers the format.
struct hipifyDnnFilterStruct {
  hipifyDnnView view;
  hipifyDnnTensorFormat_t format;
};

static inline bool hipifyDnnToMiopenType(hipifyDnnDataType_t type, miopenDataType_t *result) {
  switch (type) {
    case HIPIFY_DNN_DATA_FLOAT: *result = miopenFloat; return true;
    case HIPIFY_DNN_DATA_DOUBLE: *result = miopenDouble; return true;
    case HIPIFY_DNN_DATA_HALF: *result = miopenHalf; return true;
    case HIPIFY_DNN_DATA_BFLOAT16: *result = miopenBFloat16; return true;
    case HIPIFY_DNN_DATA_INT8: *result = miopenInt8; return true;
    case HIPIFY_DNN_DATA_INT32: *result = miopenInt32; return true;
    case HIPIFY_DNN_DATA_INT64: *result = miopenInt64; return true;
    default: return false;
  }
}

static inline hipifyDnnDataType_t hipifyDnnFromMiopenType(miopenDataType_t type) {
  switch (type) {
    case miopenDouble: return HIPIFY_DNN_DATA_DOUBLE;
    case miopenHalf: return HIPIFY_DNN_DATA_HALF;
    case miopenBFloat16: return HIPIFY_DNN_DATA_BFLOAT16;
    case miopenInt8: return HIPIFY_DNN_DATA_INT8;
    case miopenInt32: return HIPIFY_DNN_DATA_INT32;
    case miopenInt64: return HIPIFY_DNN_DATA_INT64;
    default: return HIPIFY_DNN_DATA_FLOAT;
  }
}

// Checks a setter's arguments and makes a view of them, packed in `format`.
static inline hipifyDnnStatus_t hipifyDnnMakeView(const char *function, hipifyDnnDataType_t type,
                                                  hipifyDnnTensorFormat_t format, int rank,
                                                  const int dims[], hipifyDnnView *view) {
  const char *refusal = NULL;
  double count = 1;
  memset(view, 0, sizeof *view);
  if (rank < 1 || !dims || (unsigned)format > HIPIFY_DNN_TENSOR_NCHW_VECT_C)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  for (int i = 0; i < rank; ++i) {
    if (dims[i] < 1) return HIPIFY_DNN_STATUS_BAD_PARAM;
    count *= dims[i];
  }
  if (rank > HIPIFY_DNN_DIM_MAX) refusal = "more than 8 dimensions";
  if (count > INT32_MAX) refusal = "2^31 or more elements";
  if (format == HIPIFY_DNN_TENSOR_NCHW_VECT_C) refusal = "the NCHW_VECT_C format";
  if (!hipifyDnnToMiopenType(type, &view->type)) refusal = "MIOpen lacks this data type";
  if (refusal) return hipifyDnnReport(HIPIFY_DNN_STATUS_NOT_SUPPORTED, function, refusal);
  view->rank = rank;
  memcpy(view->dims, dims, (size_t)rank * sizeof(int));
  *view = hipifyDnnPacked(*view, format == HIPIFY_DNN_TENSOR_NHWC ? hipifyDnnChannelsLast(rank)
                                                                  : hipifyDnnChannelsFirst());
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnStoreView(miopenTensorDescriptor_t desc,
                                                   hipifyDnnView view) {
  return hipifyDnnStatus(
      miopenSetTensorDescriptor(desc, view.type, view.rank, view.dims, view.strides));
}

static inline hipifyDnnStatus_t hipifyDnnStoreEmptyView(miopenTensorDescriptor_t desc) {
  const int one = 1, stride = HIPIFY_DNN_EMPTY_STRIDE;
  return hipifyDnnStatus(miopenSetTensorDescriptor(desc, miopenFloat, 1, &one, &stride));
}

static inline hipifyDnnStatus_t hipifyDnnSetTensorNdDescriptorEx(miopenTensorDescriptor_t desc,
                                                                 hipifyDnnTensorFormat_t format,
                                                                 hipifyDnnDataType_t type, int rank,
                                                                 const int dims[]) {
  hipifyDnnView view;
  const hipifyDnnStatus_t status = hipifyDnnMakeView(__func__, type, format, rank, dims, &view);
  return status ? status : hipifyDnnStoreView(desc, view);
}

static inline hipifyDnnStatus_t hipifyDnnSetTensorNdDescriptor(miopenTensorDescriptor_t desc,
                                                               hipifyDnnDataType_t type, int rank,
                                                               const int dims[],
                                                               const int strides[]) {
  hipifyDnnView view;
  const hipifyDnnStatus_t status =
      hipifyDnnMakeView(__func__, type, HIPIFY_DNN_TENSOR_NCHW, rank, dims, &view);
  if (status) return status;
  if (!strides) return HIPIFY_DNN_STATUS_BAD_PARAM;
  for (int i = 0; i < rank; ++i) {
    // MIOpen wants every stride positive, even one that no element uses.
    view.strides[i] = dims[i] == 1 && strides[i] < 1 ? 1 : strides[i];
    if (view.strides[i] < 1) return HIPIFY_DNN_STATUS_BAD_PARAM;
  }
  return hipifyDnnStoreView(desc, view);
}

static inline hipifyDnnStatus_t hipifyDnnSetTensor4dDescriptor(miopenTensorDescriptor_t desc,
                                                               hipifyDnnTensorFormat_t format,
                                                               hipifyDnnDataType_t type, int n,
                                                               int c, int h, int w) {
  const int dims[] = {n, c, h, w};
  return hipifyDnnSetTensorNdDescriptorEx(desc, format, type, 4, dims);
}

static inline hipifyDnnStatus_t hipifyDnnSetTensor4dDescriptorEx(miopenTensorDescriptor_t desc,
                                                                 hipifyDnnDataType_t type, int n,
                                                                 int c, int h, int w, int nStride,
                                                                 int cStride, int hStride,
                                                                 int wStride) {
  const int dims[] = {n, c, h, w}, strides[] = {nStride, cStride, hStride, wStride};
  return hipifyDnnSetTensorNdDescriptor(desc, type, 4, dims, strides);
}

// Copies at most `room` of `count` numbers to an array that may be null.
static inline void hipifyDnnGiveArray(int output[], int room, const int values[], int count) {
  for (int i = 0; output && i < room && i < count; ++i) output[i] = values[i];
}

static inline void hipifyDnnGiveFour(const int values[], int *a, int *b, int *c, int *d) {
  HIPIFY_DNN_GIVE(a, values[0]);
  HIPIFY_DNN_GIVE(b, values[1]);
  HIPIFY_DNN_GIVE(c, values[2]);
  HIPIFY_DNN_GIVE(d, values[3]);
}

static inline hipifyDnnStatus_t hipifyDnnGetTensorNdDescriptor(miopenTensorDescriptor_t desc,
                                                               int room, hipifyDnnDataType_t *type,
                                                               int *rank, int dims[],
                                                               int strides[]) {
  if (!desc || room < 0) return HIPIFY_DNN_STATUS_BAD_PARAM;
  const hipifyDnnView view = hipifyDnnViewOf(desc);
  HIPIFY_DNN_GIVE(type, hipifyDnnFromMiopenType(view.type));
  HIPIFY_DNN_GIVE(rank, view.rank);
  hipifyDnnGiveArray(dims, room, view.dims, view.rank);
  hipifyDnnGiveArray(strides, room, view.strides, view.rank);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetTensor4dDescriptor(miopenTensorDescriptor_t desc,
                                                               hipifyDnnDataType_t *type, int *n,
                                                               int *c, int *h, int *w, int *nStride,
                                                               int *cStride, int *hStride,
                                                               int *wStride) {
  const hipifyDnnView view = hipifyDnnViewOf(desc);
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(type, hipifyDnnFromMiopenType(view.type));
  hipifyDnnGiveFour(view.dims, n, c, h, w);
  hipifyDnnGiveFour(view.strides, nStride, cStride, hStride, wStride);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnCreateFilterDescriptor(hipifyDnnFilterDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnFilterStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyFilterDescriptor(hipifyDnnFilterDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetFilterNdDescriptor(hipifyDnnFilterDescriptor_t desc,
                                                               hipifyDnnDataType_t type,
                                                               hipifyDnnTensorFormat_t format,
                                                               int rank, const int dims[]) {
  hipifyDnnView view;
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  const hipifyDnnStatus_t status = hipifyDnnMakeView(__func__, type, format, rank, dims, &view);
  if (status) return status;
  desc->view = view;
  desc->format = format;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetFilter4dDescriptor(hipifyDnnFilterDescriptor_t desc,
                                                               hipifyDnnDataType_t type,
                                                               hipifyDnnTensorFormat_t format,
                                                               int k, int c, int h, int w) {
  const int dims[] = {k, c, h, w};
  return hipifyDnnSetFilterNdDescriptor(desc, type, format, 4, dims);
}

static inline hipifyDnnStatus_t hipifyDnnGetFilterNdDescriptor(hipifyDnnFilterDescriptor_t desc,
                                                               int room, hipifyDnnDataType_t *type,
                                                               hipifyDnnTensorFormat_t *format,
                                                               int *rank, int dims[]) {
  if (!desc || room < 0) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(type, hipifyDnnFromMiopenType(desc->view.type));
  HIPIFY_DNN_GIVE(format, desc->format);
  HIPIFY_DNN_GIVE(rank, desc->view.rank);
  hipifyDnnGiveArray(dims, room, desc->view.dims, desc->view.rank);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnGetFilter4dDescriptor(hipifyDnnFilterDescriptor_t desc,
                                                               hipifyDnnDataType_t *type,
                                                               hipifyDnnTensorFormat_t *format,
                                                               int *k, int *c, int *h, int *w) {
  if (!desc) return HIPIFY_DNN_STATUS_BAD_PARAM;
  hipifyDnnGiveFour(desc->view.dims, k, c, h, w);
  return hipifyDnnGetFilterNdDescriptor(desc, 0, type, format, NULL, NULL);
}

static inline hipifyDnnStatus_t hipifyDnnGetFilterSizeInBytes(hipifyDnnFilterDescriptor_t desc,
                                                              size_t *bytes) {
  if (!desc || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = hipifyDnnPackedBytes(&desc->view);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

#endif
