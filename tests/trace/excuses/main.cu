// Differences that look like rounding or like another GPU's grid. The first argument picks the
// case, and a second one alters the run.
#include <cublas_v2.h>

#include <cfloat>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

constexpr int count = 64;
bool is_altered;

template <class T> T *upload(const std::vector<T> &values) {
  T *elements;
  cudaMalloc(&elements, values.size() * sizeof(T));
  cudaMemcpy(elements, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice);
  return elements;
}

template <class T> T download(const T *elements, int index) {
  std::vector<T> values(count);
  cudaMemcpy(values.data(), elements, count * sizeof(T), cudaMemcpyDeviceToHost);
  return values[index];
}

std::vector<float> ramp(float step) {
  std::vector<float> values(count);
  for (int i = 0; i < count; ++i) values[i] = (i + 1) * step;
  return values;
}

__global__ void relax(float *distances, float unreached, float scale) {
  const float through = (threadIdx.x + 1) * scale, known = distances[threadIdx.x];
  distances[threadIdx.x] = known == unreached ? through : known + through;
}

__global__ void twice(const float *inputs, float *outputs, int wrong) {
  outputs[threadIdx.x] = threadIdx.x == wrong ? 0 : 2 * inputs[threadIdx.x];
}

__global__ void subtract(float *values, const float *thirds, bool is_fused) {
  const float value = values[threadIdx.x], third = thirds[threadIdx.x];
  volatile float product = 3 * third;
  values[threadIdx.x] = is_fused ? fmaf(-3, third, value) : value - product;
}

__global__ void number(int *numbers, int offset) {
  numbers[blockIdx.x * blockDim.x + threadIdx.x] = 1 + blockIdx.x * blockDim.x + threadIdx.x + offset;
}

__global__ void number_untyped(void *numbers, int offset) {
  static_cast<int *>(numbers)[threadIdx.x] = -1000 - threadIdx.x - offset;
}

__global__ void count_in_blocks(int *partial_counts) {
  for (int i = blockIdx.x; i < count; i += gridDim.x) partial_counts[blockIdx.x] += i;
}

int blocks_for_this_gpu() {
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  return properties.memoryBusWidth > 1024 ? 8 : 4;
}

int main(int argument_count, char **arguments) {
  const std::string name = arguments[1];
  is_altered = argument_count > 2;
  const auto zeros = [] { return upload(std::vector<int>(count)); };
  if (name == "largest_float" || name == "round_sentinel") {
    const float unreached = name == "largest_float" ? FLT_MAX : 1e9f;
    relax<<<1, count>>>(upload(std::vector<float>(count, unreached)), unreached, is_altered ? 1.5f : 1);
  } else if (name == "one_large_input") {
    auto inputs = ramp(1);
    inputs.back() = 1e9;
    twice<<<1, count>>>(upload(inputs), upload(ramp(0)), is_altered ? 3 : -1);
  } else if (name == "cancellation") {
    subtract<<<1, count>>>(upload(ramp(1)), upload(ramp(1 / 3.f)), is_altered);
  } else if (name == "untyped_integers") {
    void *numbers;
    cudaMalloc(&numbers, count * sizeof(int));
    number_untyped<<<1, count>>>(numbers, is_altered);
  } else if (name == "short_grid") {
    number<<<is_altered ? 7 : 8, count / 8>>>(zeros(), 0);
  } else if (name == "fitted_short_grid") {
    int *numbers = zeros();
    number<<<blocks_for_this_gpu(), count / 8>>>(numbers, 0);
    download(numbers, 0);
  } else if (name == "fitted_grid") {
    int *partial_counts = zeros();
    count_in_blocks<<<blocks_for_this_gpu(), 1>>>(partial_counts);
    number<<<1, count>>>(zeros(), is_altered && blocks_for_this_gpu() == 4);
    download(partial_counts, 0);
  } else if (name == "graph") {
    int *numbers = zeros();
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    cudaStreamCreate(&stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    number<<<1, count, 0, stream>>>(numbers, is_altered);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiateWithFlags(&runnable, graph, 0);
    twice<<<1, count>>>(upload(ramp(1)), upload(ramp(0)), -1);
    number<<<1, count>>>(numbers, 5);
    cudaGraphLaunch(runnable, stream);
  } else {
    cublasHandle_t handle;
    cublasCreate(&handle);
    float *inputs = upload(ramp(1)), *outputs = upload(std::vector<float>(count, FLT_MAX));
    const float alpha = is_altered ? 3 : 2, beta = 0;
    if (name == "library_after_untyped_rounding") {
      void *untyped;
      cudaMalloc(&untyped, count * sizeof(float));
      cudaMemset(untyped, 0, count * sizeof(float));
      const float nearly_one = is_altered ? 1.000001f : 1;
      cublasSaxpy(handle, count, &nearly_one, inputs, 1, static_cast<float *>(untyped), 1);
    } else if (name == "library_after_junk") {
      int *scratch = upload(std::vector<int>(count, std::random_device()()));
      cudaMemset(scratch, 0, count * sizeof(int));
    }
    if (name == "ends_before_library_call" && is_altered) return 0;
    if (name != "library_call_left_out" || !is_altered)
      cublasSgemv(handle, CUBLAS_OP_N, count - 1, 1, &alpha, inputs, count, inputs, 1, &beta, outputs, 1);
    std::vector<float> results(count);
    if (name == "library_call_left_out")
      download(outputs, 0);
    else
      cublasGetVector(count, sizeof(float), outputs, 1, results.data(), 1);
  }
  cudaDeviceSynchronize();
}
