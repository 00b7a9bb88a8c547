// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The spatial transformer, which MIOpen lacks: affine grids and bilinear sampling.
#ifndef HIPIFY_SUPPORT_DNN_SPATIAL_H
#define HIPIFY_SUPPORT_DNN_SPATIAL_H

#include "dnn_job.h"
#include "own_products.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyDnnSpatialTypesText,
  typedef struct {
    hipifyValues input, grid, outputGradient;  // the last only in the backward direction
    hipifyIndex inputStrides[4], outputStrides[4];
    hipifyIndex channels, inputHeight, inputWidth, height, width;
    hipifyReal *result, *gridGradient;         // packed
  } hipifyDnnSampling;
);

HIPIFY_KERNEL_TEXT(hipifyDnnSpatialKernelsText,
  // From -1 at the centre of the first pixel to 1 at that of the last.
  __device__ real coordinate(hipifyIndex pixel, hipifyIndex pixels) {
    return pixels > 1 ? real(2 * pixel) / (pixels - 1) - 1 : -1;
  }

  __device__ void plainGrid(const hipifyDnnSampling &s, hipifyIndex i) {
    s.result[3 * i] = coordinate(i % s.width, s.width);
    s.result[3 * i + 1] = coordinate(i / s.width, s.height);
    s.result[3 * i + 2] = 1;
  }
  FOR_EACH(plainGrid, hipifyDnnSampling)

  // Visits the neighbours of a point of the grid that lie in the image.
  template <class Visit>
  __device__ void visitNeighbours(const hipifyDnnSampling &s, hipifyIndex point, Visit visit) {
    const real xScale = real(s.inputWidth - 1) / 2, yScale = real(s.inputHeight - 1) / 2;
    const real x = (load(s.grid, 2 * point) + 1) * xScale;
    const real y = (load(s.grid, 2 * point + 1) + 1) * yScale;
    for (int down = 0; down < 2; ++down)
      for (int right = 0; right < 2; ++right) {
        const real column = floor(x) + right, row = floor(y) + down;
        const real across = 1 - fabs(x - column), along = 1 - fabs(y - row);
        if (column >= 0 && column < s.inputWidth && row >= 0 && row < s.inputHeight)
          visit(hipifyIndex(row), hipifyIndex(column), across * along,
                (2 * right - 1) * along * xScale, (2 * down - 1) * across * yScale);
      }
  }

  __device__ hipifyIndex offset(const hipifyIndex *strides, hipifyIndex n, hipifyIndex c,
                                hipifyIndex h, hipifyIndex w) {
    return n * strides[0] + c * strides[1] + h * strides[2] + w * strides[3];
  }

  __device__ void sample(const hipifyDnnSampling &s, hipifyIndex i) {
    const hipifyIndex area = s.height * s.width, n = i / area / s.channels, c = i / area % s.channels;
    real sum = 0;
    visitNeighbours(s, n * area + i % area, [&](hipifyIndex h, hipifyIndex w, real weight, real, real) {
      sum += weight * load(s.input, offset(s.inputStrides, n, c, h, w));
    });
    s.result[i] = sum;
  }
  FOR_EACH(sample, hipifyDnnSampling)

  __device__ void sampleBackward(const hipifyDnnSampling &s, hipifyIndex point) {
    const hipifyIndex n = point / s.width / s.height, row = point / s.width % s.height;
    real dx = 0, dy = 0;
    visitNeighbours(s, point, [&](hipifyIndex h, hipifyIndex w, real weight, real xSlope, real ySlope) {
      for (hipifyIndex c = 0; c < s.channels; ++c) {
        const real given = load(s.outputGradient, offset(s.outputStrides, n, c, row, point % s.width));
        const real value = load(s.input, offset(s.inputStrides, n, c, h, w));
        atomicAdd(s.result + ((n * s.channels + c) * s.inputHeight + h) * s.inputWidth + w, weight * given);
        dx += given * value * xSlope;
        dy += given * value * ySlope;
      }
    });
    s.gridGradient[2 * point] = dx;
    s.gridGradient[2 * point + 1] = dy;
  }
  FOR_EACH(sampleBackward, hipifyDnnSampling)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyDnnSpatialKernels, hipifyDnnSpatialTypesText,
                      hipifyDnnSpatialKernelsText)

struct hipifyDnnSpatialTransformerStruct {
  int type, batch, height, width;
};

static inline hipifyDnnStatus_t hipifyDnnCreateSpatialTransformerDescriptor(
    hipifyDnnSpatialTransformerDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnSpatialTransformerStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroySpatialTransformerDescriptor(
    hipifyDnnSpatialTransformerDescriptor_t desc) {
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnSetSpatialTransformerNdDescriptor(
    hipifyDnnSpatialTransformerDescriptor_t desc, hipifyDnnSamplerType_t sampler,
    hipifyDnnDataType_t type, int rank, const int dims[]) {
  if (!desc || !dims || sampler != HIPIFY_DNN_SAMPLER_BILINEAR || hipifyDnnValueType(type) < 0)
    return HIPIFY_DNN_STATUS_BAD_PARAM;
  if (rank != 4)
    return hipifyDnnReport(HIPIFY_DNN_STATUS_NOT_SUPPORTED, __func__,
                           "only images are transformed");
  const struct hipifyDnnSpatialTransformerStruct transformer = {hipifyDnnValueType(type), dims[0],
                                                                dims[2], dims[3]};
  *desc = transformer;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// The grid is the plain grid times the transposed theta, so either one is a matrix product.
static inline hipifyDnnStatus_t hipifyDnnRelateGrid(hipifyDnnCall call,
                                                    hipifyDnnSpatialTransformerDescriptor_t desc,
                                                    const void *thetaData, const void *gridData,
                                                    bool isForward) {
  hipifyDnnRequire(&call, desc && desc->batch && thetaData && gridData,
                   "an argument is null or has not been set");
  if (call.status) return call.status;
  const hipifyIndex points = (hipifyIndex)desc->height * desc->width;
  hipifyJob job = hipifyBeginJob(call.stream, hipifyRealFor(desc->type));
  const hipifyMatrix plain =
      hipifyRowMajor(hipifyJobScratch(&job, job.real, 3 * points), points, 3);
  const hipifyMatrix theta = {hipifyValuesAt(thetaData, desc->type), 2, 3, 3, 1, 6};
  const hipifyMatrix grid = {hipifyValuesAt(gridData, desc->type), points, 2, 2, 1, 2 * points};
  hipifyDnnSampling s;
  memset(&s, 0, sizeof s);
  s.height = desc->height;
  s.width = desc->width;
  s.result = plain.values.data;
  hipifyRunEach(&job, hipifyDnnSpatialKernels(), "plainGrid", &s, points);
  if (isForward) hipifyMultiply(&job, desc->batch, 1, plain, hipifyTransposed(theta), 0, grid);
  else hipifyMultiply(&job, desc->batch, 1, hipifyTransposed(grid), plain, 0, theta);
  return hipifyDnnEndJob(&call, &job);
}

static inline hipifyDnnStatus_t hipifyDnnSpatialTfGridGeneratorForward(
    miopenHandle_t handle, hipifyDnnSpatialTransformerDescriptor_t desc, const void *theta,
    void *grid) {
  return hipifyDnnRelateGrid(hipifyDnnBegin(handle, __func__), desc, theta, grid, true);
}

static inline hipifyDnnStatus_t hipifyDnnSpatialTfGridGeneratorBackward(
    miopenHandle_t handle, hipifyDnnSpatialTransformerDescriptor_t desc, const void *dgrid,
    void *dtheta) {
  return hipifyDnnRelateGrid(hipifyDnnBegin(handle, __func__), desc, dtheta, dgrid, false);
}

static inline hipifyDnnSampling hipifyDnnDescribeSampling(hipifyDnnCall *call, hipifyArray x,
                                                          const void *grid, hipifyArray y) {
  hipifyDnnSampling s = {x.values,  hipifyValuesAt(grid, x.values.type),
                         y.values,  {0},
                         {0},       x.dims[1],
                         x.dims[2], x.dims[3],
                         y.dims[2], y.dims[3],
                         NULL,      NULL};
  hipifyDnnRequire(call, grid != NULL, "the grid is null");
  hipifyDnnRequire(call,
                   x.rank == 4 && y.rank == 4 && x.dims[0] == y.dims[0] && x.dims[1] == y.dims[1],
                   "the tensors are not images with the same batch and channels");
  memcpy(s.inputStrides, x.strides, sizeof s.inputStrides);
  memcpy(s.outputStrides, y.strides, sizeof s.outputStrides);
  return s;
}

static inline void hipifyDnnBlendArray(hipifyDnnCall *call, hipifyJob *job, const void *alpha,
                                       hipifyArray result, const void *beta, hipifyArray target) {
  const miopenDataType_t type = job->real == HIPIFY_DOUBLE ? miopenDouble : miopenFloat;
  const double a = hipifyDnnScalar(call, alpha, type), b = hipifyDnnScalar(call, beta, type);
  if (!call->status) hipifyBlend(job, target, a, result, b, target);
}

static inline hipifyDnnStatus_t hipifyDnnSpatialTfSamplerForward(
    miopenHandle_t handle, hipifyDnnSpatialTransformerDescriptor_t desc HIPIFY_DNN_UNUSED,
    const void *alpha, miopenTensorDescriptor_t xDesc, const void *xData, const void *grid,
    const void *beta, miopenTensorDescriptor_t yDesc, void *yData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyArray x = hipifyDnnArray(&call, xDesc, xData),
                    y = hipifyDnnArray(&call, yDesc, yData);
  hipifyDnnSampling s = hipifyDnnDescribeSampling(&call, x, grid, y);
  if (call.status) return call.status;
  hipifyJob job = hipifyBeginJob(call.stream, hipifyRealFor(x.values.type));
  const hipifyArray result = hipifyScratchLike(&job, y, job.real);
  s.result = result.values.data;
  hipifyRunEach(&job, hipifyDnnSpatialKernels(), "sample", &s, y.dims[0] * result.strides[0]);
  hipifyDnnBlendArray(&call, &job, alpha, result, beta, y);
  return hipifyDnnEndJob(&call, &job);
}

static inline hipifyDnnStatus_t hipifyDnnSpatialTfSamplerBackward(
    miopenHandle_t handle, hipifyDnnSpatialTransformerDescriptor_t desc HIPIFY_DNN_UNUSED,
    const void *alpha, miopenTensorDescriptor_t xDesc, const void *xData, const void *beta,
    miopenTensorDescriptor_t dxDesc, void *dxData, const void *gridAlpha,
    miopenTensorDescriptor_t dyDesc, const void *dyData, const void *grid, const void *gridBeta,
    void *dgridData) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyArray x = hipifyDnnArray(&call, xDesc, xData),
                    dx = hipifyDnnArray(&call, dxDesc, dxData);
  hipifyDnnSampling s =
      hipifyDnnDescribeSampling(&call, x, grid, hipifyDnnArray(&call, dyDesc, dyData));
  hipifyDnnRequire(&call, dgridData && !memcmp(x.dims, dx.dims, sizeof x.dims),
                   "a gradient is null or has the wrong shape");
  if (call.status) return call.status;
  hipifyJob job = hipifyBeginJob(call.stream, hipifyRealFor(x.values.type));
  const hipifyIndex points = x.dims[0] * s.height * s.width;
  const hipifyArray dgrid = hipifyRows(hipifyValuesAt(dgridData, x.values.type), points, 2);
  const hipifyArray inputSums = hipifyScratchLike(&job, dx, job.real),
                    gridSums = hipifyScratchLike(&job, dgrid, job.real);
  s.result = inputSums.values.data;
  s.gridGradient = gridSums.values.data;
  hipifyCopy(&job, inputSums, hipifyConstant(0));
  hipifyRunEach(&job, hipifyDnnSpatialKernels(), "sampleBackward", &s, points);
  hipifyDnnBlendArray(&call, &job, alpha, inputSums, beta, dx);
  hipifyDnnBlendArray(&call, &job, gridAlpha, gridSums, gridBeta, dgrid);
  return hipifyDnnEndJob(&call, &job);
}

#endif
