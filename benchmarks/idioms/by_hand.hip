// The kernels of idioms.cu, as a careful person would port them. They are as safe as those: atomics
// work on managed memory, and a texture keeps its bounds and NVIDIA's weights.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cstring>

#include "inputs.h"

namespace by_hand {

template <int Control, class T> __device__ T dpp(T value) {
  const int word = __builtin_bit_cast(int, value);
  return __builtin_bit_cast(T, __builtin_amdgcn_mov_dpp(word, Control, 15, 15, true));
}

// Four steps of DPP and one swizzle.
template <class T> __device__ T sum_of_32(T sum) {
  sum += dpp<0xb1>(sum);
  sum += dpp<0x4e>(sum);
  sum += dpp<0x141>(sum);
  sum += dpp<0x140>(sum);
  const int word = __builtin_bit_cast(int, sum);
  return sum + __builtin_bit_cast(T, __builtin_amdgcn_ds_swizzle(word, 0x401f));
}

__global__ void sum_by_shfl_down(const float *x, float *out) {
  const float sum = sum_of_32(x[threadIdx.x]);
  if (threadIdx.x % 32 == 0) out[threadIdx.x / 32] = sum;
}

__global__ void sum_by_shfl_xor(const float *x, float *out) {
  out[threadIdx.x] = sum_of_32(x[threadIdx.x]);
}

__global__ void scan_by_shfl_up(const int *x, int *out) {
  int sum = x[threadIdx.x];
  for (int step = 1; step < 32; step *= 2) {
    const int earlier = __builtin_amdgcn_ds_bpermute(4 * (threadIdx.x - step), sum);
    if (threadIdx.x % 32 >= step) sum += earlier;
  }
  out[threadIdx.x] = sum;
}

__global__ void reduce_add_sync(const int *x, int *out) {
  out[threadIdx.x] = sum_of_32(x[threadIdx.x]);
}

__global__ void group_reduce(const float *x, float *out) {
  out[threadIdx.x] = sum_of_32(x[threadIdx.x]);
}

// The compiler itself makes one atomic for each wavefront.
__global__ void append(const int *x, int *out) {
  const int value = x[threadIdx.x];
  if (value % 2) out[1 + atomicAdd(out, 1)] = value;
}

__global__ void atomic_float(const int *x, float *out) { atomicAdd(out + x[threadIdx.x], 1.0f); }
__global__ void atomic_double(const int *x, double *out) { atomicAdd(out + x[threadIdx.x], 1.0); }

__global__ void atomic_half2(const int *x, unsigned *out) {
  unsigned *word = out + x[threadIdx.x];
  for (unsigned seen = *word, old = ~seen; seen != old;) {
    const __half2 sum = __builtin_bit_cast(__half2, old = seen) + __floats2half2_rn(1, 2);
    seen = atomicCAS(word, old, __builtin_bit_cast(unsigned, sum));
  }
}

__global__ void dot_of_bytes(const int *x, int *out) {
  const int a = x[threadIdx.x], b = x[THREADS - 1 - threadIdx.x];
#ifdef __GFX11__
  out[threadIdx.x] = __builtin_amdgcn_sudot4(true, a, true, b, 7, false);
#else
  out[threadIdx.x] = __builtin_amdgcn_sdot4(a, b, 7, false);
#endif
}

__global__ void texture_fetch(const float *line, unsigned length, const int *x, float *out) {
  const unsigned index = x[threadIdx.x];
  out[threadIdx.x] = index < length ? line[index] : 0;
}

__global__ void texture_linear(const float *image, int side, const float *x, float *out) {
  const float u = x[threadIdx.x] - 0.5f, v = x[THREADS - 1 - threadIdx.x] - 0.5f;
  const int column = floorf(u), row = floorf(v);
  const float a = rintf((u - column) * 256) / 256, b = rintf((v - row) * 256) / 256;
  const auto at = [&](int i, int j) {
    return image[min(max(j, 0), side - 1) * side + min(max(i, 0), side - 1)];
  };
  out[threadIdx.x] = (1 - b) * ((1 - a) * at(column, row) + a * at(column + 1, row)) +
                     b * ((1 - a) * at(column, row + 1) + a * at(column + 1, row + 1));
}

}  // namespace by_hand

void run_by_hand(const char *wanted, Inputs inputs) {
#define RUN(name, Out, ...)      \
  if (!strcmp(wanted, #name)) \
  by_hand::name<<<1, THREADS>>>(__VA_ARGS__, static_cast<Out *>(inputs.out))
  RUN(sum_by_shfl_down, float, inputs.reals);
  RUN(sum_by_shfl_xor, float, inputs.reals);
  RUN(scan_by_shfl_up, int, inputs.numbers);
  RUN(reduce_add_sync, int, inputs.numbers);
  RUN(group_reduce, float, inputs.reals);
  RUN(append, int, inputs.numbers);
  RUN(atomic_float, float, inputs.numbers);
  RUN(atomic_double, double, inputs.numbers);
  RUN(atomic_half2, unsigned, inputs.numbers);
  RUN(dot_of_bytes, int, inputs.numbers);
  RUN(texture_fetch, float, inputs.reals, THREADS, inputs.numbers);
  RUN(texture_linear, float, inputs.reals, SIDE, inputs.reals);
}
