/* Compiled into two translation units, which must share searches and printed messages. */
#include <cuda_runtime_api.h>
#include <cudnn.h>
#include <stdio.h>

static void report(const char *what, cudnnStatus_t status) {
  printf("%s: %s\n", what, cudnnGetErrorString(status));
}

/* A blended, mirrored convolution on a new handle and stream. */
static void work(cudnnDataType_t type, void *x, void *w, void *y) {
  const float floats[] = {0.5f, 2};
  const double doubles[] = {0.5, 2};
  const void *alpha = type == CUDNN_DATA_DOUBLE ? (const void *)&doubles[0] : &floats[0];
  const void *beta = type == CUDNN_DATA_DOUBLE ? (const void *)&doubles[1] : &floats[1];
  const int ones[] = {1, 1, 1, 1};
  cudaStream_t stream;
  cudnnHandle_t handle;
  cudnnTensorDescriptor_t xDesc, yDesc;
  cudnnFilterDescriptor_t wDesc;
  cudnnConvolutionDescriptor_t convolution;
  cudaStreamCreate(&stream);
  cudnnCreate(&handle);
  cudnnSetStream(handle, stream);
  cudnnCreateTensorDescriptor(&xDesc);
  cudnnCreateTensorDescriptor(&yDesc);
  cudnnCreateFilterDescriptor(&wDesc);
  cudnnCreateConvolutionDescriptor(&convolution);
  cudnnSetTensor4dDescriptor(xDesc, CUDNN_TENSOR_NCHW, type, 2, 3, 5, 6);
  cudnnSetTensor4dDescriptor(yDesc, CUDNN_TENSOR_NCHW, type, 2, 4, 3, 4);
  cudnnSetFilter4dDescriptor(wDesc, type, CUDNN_TENSOR_NCHW, 4, 3, 3, 2);
  cudnnSetConvolution2dDescriptor(convolution, 1, 0, 2, 1, 1, 2, CUDNN_CONVOLUTION, type);

  report("convolution",
         cudnnConvolutionForward(handle, alpha, xDesc, x, wDesc, w, convolution,
                                 CUDNN_CONVOLUTION_FWD_ALGO_GEMM, NULL, 0, beta, yDesc, y));

  report("refusal", cudnnSetConvolutionNdDescriptor(convolution, 4, ones, ones, ones,
                                                    CUDNN_CONVOLUTION, type));

  cudnnDestroyConvolutionDescriptor(convolution);
  cudnnDestroyFilterDescriptor(wDesc);
  cudnnDestroyTensorDescriptor(xDesc);
  cudnnDestroyTensorDescriptor(yDesc);
  cudnnDestroy(handle);
  cudaStreamDestroy(stream);
}

void workElsewhere(cudnnDataType_t type, void *x, void *w, void *y);
