// Workloads for device_speed.py. Each prints the seconds that its kernel took.
#include <hip/hip_runtime.h>

#include <chrono>
#include <cstdio>
#include <string>

constexpr int tile = 16;
constexpr int side = 512;
constexpr int count = 16 * side * side;

__global__ void tiled_product(const float* a, const float* b, float* c) {
  __shared__ float a_tile[tile][tile], b_tile[tile][tile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * tile + y, column = blockIdx.x * tile + x;
  float sum = 0;
  for (int start = 0; start < side; start += tile) {
    a_tile[y][x] = a[row * side + start + x];
    b_tile[y][x] = b[(start + y) * side + column];
    __syncthreads();
    for (int k = 0; k < tile; ++k) sum += a_tile[y][k] * b_tile[k][x];
    __syncthreads();
  }
  c[row * side + column] = sum;
}

__global__ void vector_sum(const float* a, const float* b, float* c) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  c[index] = a[index] + b[index];
}

__global__ void reduction(const float* a, const float*, float* c) {
  __shared__ float sums[256];
  sums[threadIdx.x] = a[blockIdx.x * blockDim.x + threadIdx.x];
  for (int stride = blockDim.x / 2; stride > 0; stride /= 2) {
    __syncthreads();
    if (threadIdx.x < stride) sums[threadIdx.x] += sums[threadIdx.x + stride];
  }
  if (threadIdx.x == 0) c[blockIdx.x] = sums[0];
}

__global__ void math_functions(const float* a, const float* b, float* c) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  c[index] = expf(a[index]) * sinf(b[index]) / sqrtf(1 + logf(a[index]));
}

// The least that uses the device: one allocation, one launch and one copy.
static int smallest_program() {
  float *value, copy = 0;
  if (hipMalloc(&value, sizeof copy) != hipSuccess) return 1;
  vector_sum<<<1, 1>>>(value, value, value);
  return hipMemcpy(&copy, value, sizeof copy, hipMemcpyDeviceToHost) != hipSuccess;
}

int main(int, char** arguments) {
  const std::string name = arguments[1];
  if (name == "smallest") return smallest_program();
  float *a, *b, *c;
  for (float** values : {&a, &b, &c}) {
    if (hipMallocManaged(values, count * sizeof(float)) != hipSuccess) return 1;
    for (int i = 0; i < count; ++i) (*values)[i] = 1 + i % 7;
  }
  vector_sum<<<1, 1>>>(a, b, c);  // The first launch loads the disassembler.
  const auto start = std::chrono::steady_clock::now();
  for (int repeat = 0; repeat < 5; ++repeat) {
    if (name == "tiled_product")
      tiled_product<<<dim3(side / tile, side / tile), dim3(tile, tile)>>>(a, b, c);
    if (name == "vector_sum") vector_sum<<<count / 256, 256>>>(a, b, c);
    if (name == "reduction") reduction<<<count / 256, 256>>>(a, b, c);
    if (name == "math_functions") math_functions<<<count / 256, 256>>>(a, b, c);
  }
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  std::printf("%f\n", time.count());
}
