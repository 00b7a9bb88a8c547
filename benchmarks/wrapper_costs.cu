// Makes common cuDNN and cuSPARSE calls, each between two marks. wrapper_costs.py runs it.
#include <cudnn.h>
#include <cusparse.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

const float ONE = 1, ZERO = 0;
constexpr int BATCH = 2, CHANNELS = 8, SIDE = 8, ROWS = 64, COLUMNS = 4;
constexpr size_t ROOM = 1 << 20;

// The first call may compile and allocate. Only the second one counts.
template <class Call> void measure(const char *name, Call call) {
  if (call() != 0) exit(printf("%s failed\n", name));
  cudaDeviceSynchronize();
  fprintf(stderr, "begin %s\n", name);
  call();
  fprintf(stderr, "end\n");
  cudaDeviceSynchronize();
}

template <class T> T *on_device(const std::vector<T> &values) {
  T *copy;
  cudaMalloc(&copy, values.size() * sizeof(T));
  cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice);
  return copy;
}

static float *ones() { return on_device(std::vector<float>(ROOM / sizeof(float), 1)); }

static cudnnTensorDescriptor_t tensor(int batch, int side) {
  cudnnTensorDescriptor_t shape;
  cudnnCreateTensorDescriptor(&shape);
  cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, batch, CHANNELS, side,
                             side);
  return shape;
}

static void convolutions(cudnnHandle_t handle) {
  const auto image = tensor(BATCH, SIDE), bias = tensor(1, 1);
  cudnnFilterDescriptor_t filter;
  cudnnCreateFilterDescriptor(&filter);
  cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, CHANNELS, CHANNELS, 3, 3);
  cudnnConvolutionDescriptor_t convolution;
  cudnnCreateConvolutionDescriptor(&convolution);
  cudnnSetConvolution2dDescriptor(convolution, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                  CUDNN_DATA_FLOAT);
  float *x = ones(), *w = ones(), *y = ones(), *room = ones();
  const auto forward = [&](const float *beta) {
    return cudnnConvolutionForward(handle, &ONE, image, x, filter, w, convolution,
                                   CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, room, ROOM, beta,
                                   image, y);
  };
  measure("Convolution", [&] { return forward(&ZERO); });
  measure("Convolution, beta 1", [&] { return forward(&ONE); });
  measure("Convolution, data gradient", [&] {
    return cudnnConvolutionBackwardData(handle, &ONE, filter, w, image, y, convolution,
                                        CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, room, ROOM, &ZERO, image,
                                        x);
  });
  measure("Convolution, filter gradient", [&] {
    return cudnnConvolutionBackwardFilter(handle, &ONE, image, x, image, y, convolution,
                                          CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, room, ROOM, &ZERO,
                                          filter, w);
  });
  measure("Bias", [&] { return cudnnAddTensor(handle, &ONE, bias, w, &ONE, image, y); });
  measure("Bias, gradient",
          [&] { return cudnnConvolutionBackwardBias(handle, &ONE, image, y, &ZERO, bias, w); });
}

static void layers(cudnnHandle_t handle) {
  const auto image = tensor(BATCH, SIDE), pooled = tensor(BATCH, SIDE / 2), channels = tensor(1, 1);
  float *x = ones(), *y = ones(), *dx = ones(), *dy = ones();
  cudnnActivationDescriptor_t relu;
  cudnnCreateActivationDescriptor(&relu);
  cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_NOT_PROPAGATE_NAN, 0);
  measure("ReLU",
          [&] { return cudnnActivationForward(handle, relu, &ONE, image, x, &ZERO, image, y); });
  measure("ReLU, gradient", [&] {
    return cudnnActivationBackward(handle, relu, &ONE, image, y, image, dy, image, x, &ZERO, image,
                                   dx);
  });
  cudnnPoolingDescriptor_t pooling;
  cudnnCreatePoolingDescriptor(&pooling);
  cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2);
  measure("Max pooling",
          [&] { return cudnnPoolingForward(handle, pooling, &ONE, image, x, &ZERO, pooled, y); });
  measure("Max pooling, gradient", [&] {
    return cudnnPoolingBackward(handle, pooling, &ONE, pooled, y, pooled, dy, image, x, &ZERO, image,
                                dx);
  });
  measure("Softmax", [&] {
    return cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &ONE,
                               image, x, &ZERO, image, y);
  });
  float *scale = ones(), *shift = ones(), *mean = ones(), *variance = ones();
  float *saved_mean = ones(), *saved_inverse = ones();
  const auto mode = CUDNN_BATCHNORM_SPATIAL;
  measure("Batch norm, training", [&] {
    return cudnnBatchNormalizationForwardTraining(handle, mode, &ONE, &ZERO, image, x, image, y,
                                                  channels, scale, shift, 0.1, mean, variance, 1e-5,
                                                  saved_mean, saved_inverse);
  });
  measure("Batch norm, inference", [&] {
    return cudnnBatchNormalizationForwardInference(handle, mode, &ONE, &ZERO, image, x, image, y,
                                                   channels, scale, shift, mean, variance, 1e-5);
  });
  measure("Batch norm, gradient", [&] {
    return cudnnBatchNormalizationBackward(handle, mode, &ONE, &ZERO, &ONE, &ZERO, image, x, image,
                                           dy, image, dx, channels, scale, mean, variance, 1e-5,
                                           saved_mean, saved_inverse);
  });
}

static void sparse_products(cusparseHandle_t handle) {
  std::vector<int> steps(ROWS + 1);
  for (int row = 0; row <= ROWS; ++row) steps[row] = row;
  int *indices = on_device(steps);
  const auto index = CUSPARSE_INDEX_32I;
  const auto base = CUSPARSE_INDEX_BASE_ZERO;
  cusparseSpMatDescr_t csr, coo;
  cusparseCreateCsr(&csr, ROWS, ROWS, ROWS, indices, indices, ones(), index, index, base,
                    CUDA_R_32F);
  cusparseCreateCoo(&coo, ROWS, ROWS, ROWS, indices, indices, ones(), index, base, CUDA_R_32F);
  cusparseDnVecDescr_t x, y;
  cusparseCreateDnVec(&x, ROWS, ones(), CUDA_R_32F);
  cusparseCreateDnVec(&y, ROWS, ones(), CUDA_R_32F);
  cusparseDnMatDescr_t b, c;
  cusparseCreateDnMat(&b, ROWS, COLUMNS, ROWS, ones(), CUDA_R_32F, CUSPARSE_ORDER_COL);
  cusparseCreateDnMat(&c, ROWS, COLUMNS, ROWS, ones(), CUDA_R_32F, CUSPARSE_ORDER_COL);
  const auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE, transposed = CUSPARSE_OPERATION_TRANSPOSE;
  float *room = ones();
  size_t size;
  for (const auto matrix : {csr, coo}) {
    cusparseSpMV_bufferSize(handle, plain, &ONE, matrix, x, &ZERO, y, CUDA_R_32F,
                            CUSPARSE_SPMV_ALG_DEFAULT, &size);
    measure(matrix == csr ? "SpMV, CSR" : "SpMV, COO", [&] {
      return cusparseSpMV(handle, plain, &ONE, matrix, x, &ZERO, y, CUDA_R_32F,
                          CUSPARSE_SPMV_ALG_DEFAULT, room);
    });
  }
  measure("SpMM", [&] {
    return cusparseSpMM(handle, plain, plain, &ONE, csr, b, &ZERO, c, CUDA_R_32F,
                        CUSPARSE_SPMM_ALG_DEFAULT, room);
  });
  measure("SDDMM", [&] {
    return cusparseSDDMM(handle, plain, transposed, &ONE, b, c, &ZERO, csr, CUDA_R_32F,
                         CUSPARSE_SDDMM_ALG_DEFAULT, room);
  });
  cusparseSpSVDescr_t solve;
  cusparseSpSV_createDescr(&solve);
  const auto algorithm = CUSPARSE_SPSV_ALG_DEFAULT;
  cusparseSpSV_bufferSize(handle, plain, &ONE, csr, x, y, CUDA_R_32F, algorithm, solve, &size);
  cusparseSpSV_analysis(handle, plain, &ONE, csr, x, y, CUDA_R_32F, algorithm, solve, room);
  measure("SpSV", [&] {
    return cusparseSpSV_solve(handle, plain, &ONE, csr, x, y, CUDA_R_32F, algorithm, solve);
  });
}

int main() {
  cudnnHandle_t dnn;
  cudnnCreate(&dnn);
  convolutions(dnn);
  layers(dnn);
  cusparseHandle_t sparse;
  cusparseCreate(&sparse);
  sparse_products(sparse);
}
