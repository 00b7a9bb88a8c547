// Everyday kernels on several blocks, with no check of their own: only a comparison sees a fault.
#include <cuda_fp16.h>

#include <cfloat>
#include <cstdio>

constexpr int count = 200, threads = 64, blocks = (count + threads - 1) / threads;

struct Body {
  float3 position;
  int cell;
  double mass;
};

__device__ int own_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

__global__ void start(float *heat, float *distances) {
  if (const int i = own_index(); i < count) {
    heat[i] = 1 + i * 37 % 101;
    distances[i] = i % 8 ? FLT_MAX : i;
  }
}

__global__ void diffuse(const float *heat, float *next) {
  if (const int i = own_index(); i < count) next[i] = (heat[i] + 3 * heat[(i + 1) % count]) / 2;
}

__global__ void relax(const float *weights, float *distances) {
  const int i = own_index();
  if (i < count && i % 8) distances[i] = fminf(distances[i], distances[i / 8 * 8] + weights[i]);
}

__global__ void place(const float *distances, Body *bodies) {
  if (const int i = own_index(); i < count) bodies[i] = {{distances[i], 2, 3}, 1 + i / 9, i + 0.1};
}

__global__ void weigh(const Body *bodies, int *histogram, double *total) {
  if (const int i = own_index(); i < count) {
    atomicAdd(&histogram[bodies[i].cell], 1);
    atomicAdd(total, bodies[i].mass);
  }
}

__global__ void compact(const Body *bodies, int *length, int *cells) {
  const int i = own_index();
  if (i < count && i % 3) cells[atomicAdd(length, 1)] = 1000 * bodies[i].cell + i;
}

__global__ void narrow(const float *heat, __half *halves, void *untyped) {
  if (const int i = own_index(); i < count) {
    halves[i] = heat[i];
    static_cast<int *>(untyped)[i] = i + 1;
  }
}

template <class T> T *allocate(int size, bool is_cleared = false) {
  T *elements;
  cudaMalloc(&elements, size * sizeof(T));
  if (is_cleared) cudaMemset(elements, 0, size * sizeof(T));
  return elements;
}

int main() {
  float *heat = allocate<float>(count), *next = allocate<float>(count);
  float *distances = allocate<float>(count);
  Body *bodies = allocate<Body>(count);
  void *untyped;
  cudaMalloc(&untyped, count * sizeof(int));
  start<<<blocks, threads>>>(heat, distances);
  diffuse<<<blocks, threads>>>(heat, next);
  diffuse<<<blocks, threads>>>(next, heat);
  relax<<<blocks, threads>>>(heat, distances);
  place<<<blocks, threads>>>(distances, bodies);
  weigh<<<blocks, threads>>>(bodies, allocate<int>(32, true), allocate<double>(1, true));
  compact<<<blocks, threads>>>(bodies, allocate<int>(1, true), allocate<int>(count));
  narrow<<<blocks, threads>>>(heat, allocate<__half>(count), untyped);
  std::puts(cudaDeviceSynchronize() == cudaSuccess ? "PASS" : "FAIL");
}
