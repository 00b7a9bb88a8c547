// Common idioms, as CUDA. Each must compute what its hand port in by_hand.hip does.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuda_fp16.h>

#include <cstdio>
#include <cstring>

#include "inputs.h"

namespace cg = cooperative_groups;

__global__ void sum_by_shfl_down(const float *x, float *out) {
  float sum = x[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  if (threadIdx.x % 32 == 0) out[threadIdx.x / 32] = sum;
}

__global__ void sum_by_shfl_xor(const float *x, float *out) {
  float sum = x[threadIdx.x];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(~0u, sum, step);
  out[threadIdx.x] = sum;
}

__global__ void scan_by_shfl_up(const int *x, int *out) {
  int sum = x[threadIdx.x];
  for (int step = 1; step < 32; step *= 2) {
    const int earlier = __shfl_up_sync(~0u, sum, step);
    if (threadIdx.x % 32 >= step) sum += earlier;
  }
  out[threadIdx.x] = sum;
}

__global__ void reduce_add_sync(const int *x, int *out) {
  out[threadIdx.x] = __reduce_add_sync(~0u, x[threadIdx.x]);
}

__global__ void group_reduce(const float *x, float *out) {
  const auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  out[threadIdx.x] = cg::reduce(tile, x[threadIdx.x], cg::plus<float>());
}

__global__ void append(const int *x, int *out) {
  const int value = x[threadIdx.x];
  if (value % 2 == 0) return;
  const auto group = cg::coalesced_threads();
  int first = 0;
  if (group.thread_rank() == 0) first = atomicAdd(out, group.size());
  out[1 + group.shfl(first, 0) + group.thread_rank()] = value;
}

__global__ void atomic_float(const int *x, float *out) { atomicAdd(out + x[threadIdx.x], 1.0f); }
__global__ void atomic_double(const int *x, double *out) { atomicAdd(out + x[threadIdx.x], 1.0); }

__global__ void atomic_half2(const int *x, __half2 *out) {
  atomicAdd(out + x[threadIdx.x], __floats2half2_rn(1, 2));
}

__global__ void dot_of_bytes(const int *x, int *out) {
  out[threadIdx.x] = __dp4a(x[threadIdx.x], x[THREADS - 1 - threadIdx.x], 7);
}

__global__ void texture_fetch(cudaTextureObject_t line, const int *x, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(line, x[threadIdx.x]);
}

__global__ void texture_linear(cudaTextureObject_t image, const float *x, float *out) {
  out[threadIdx.x] = tex2D<float>(image, x[threadIdx.x], x[THREADS - 1 - threadIdx.x]);
}

static cudaTextureObject_t texture_of(const float *reals, bool is_image) {
  cudaResourceDesc resource = {};
  cudaTextureDesc sampling = {};
  void *data = const_cast<float *>(reals);
  if (is_image) {
    resource.resType = cudaResourceTypePitch2D;
    resource.res.pitch2D = {data, cudaCreateChannelDesc<float>(), SIDE, SIDE, SIDE * sizeof *reals};
    sampling.filterMode = cudaFilterModeLinear;
  } else {
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear = {data, cudaCreateChannelDesc<float>(), THREADS * sizeof *reals};
  }
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &resource, &sampling, nullptr);
  return texture;
}

int main() {
  constexpr size_t BYTES = THREADS * sizeof(double);
  float *reals;
  int *numbers;
  void *out, *by_hand;
  cudaMallocManaged(&reals, BYTES), cudaMallocManaged(&numbers, BYTES);
  cudaMallocManaged(&out, BYTES), cudaMallocManaged(&by_hand, BYTES);
  for (int index = 0; index < THREADS; ++index) {
    numbers[index] = index * 37 % THREADS;
    reals[index] = numbers[index] / 16.0f;
  }
  int status = 0;
#define RUN(name, Out, ...)                                                   \
  memset(out, 0, BYTES), memset(by_hand, 0, BYTES);                           \
  name<<<1, THREADS>>>(__VA_ARGS__, static_cast<Out *>(out));                 \
  run_by_hand(#name, {reals, numbers, by_hand});                              \
  cudaDeviceSynchronize();                                                    \
  if (memcmp(out, by_hand, BYTES)) status = printf("FAIL: %s differs\n", #name)
  RUN(sum_by_shfl_down, float, reals);
  RUN(sum_by_shfl_xor, float, reals);
  RUN(scan_by_shfl_up, int, numbers);
  RUN(reduce_add_sync, int, numbers);
  RUN(group_reduce, float, reals);
  RUN(append, int, numbers);
  RUN(atomic_float, float, numbers);
  RUN(atomic_double, double, numbers);
  RUN(atomic_half2, __half2, numbers);
  RUN(dot_of_bytes, int, numbers);
  RUN(texture_fetch, float, texture_of(reals, false), numbers);
  RUN(texture_linear, float, texture_of(reals, true), reals);
  return status != 0;
}
