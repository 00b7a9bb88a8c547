// Each fault that `hipify perf` gives advice on, beside a kernel that follows the advice.
#include <cuda_fp8.h>

#include <initializer_list>

constexpr int SIDE = 64;

__global__ void narrow_blocks(float *x) { x[blockIdx.x * blockDim.x + threadIdx.x] = 1; }
__global__ void wide_blocks(float *x) { x[blockIdx.x * blockDim.x + threadIdx.x] = 1; }

__global__ void by_column(float *x) {
  x[threadIdx.x * SIDE + blockIdx.x] = 2;
}
__global__ void by_row(float *x) { x[blockIdx.x * SIDE + threadIdx.x] = 2; }

template <int PADDING> __global__ void transpose(float *x) {
  __shared__ float tile[SIDE][SIDE + PADDING];
  for (int row = 0; row < SIDE; ++row) tile[row][threadIdx.x] = x[row * SIDE + threadIdx.x];
  __syncthreads();
#pragma unroll 1
  for (int row = 0; row < SIDE; ++row)
    x[row * SIDE + threadIdx.x] = tile[threadIdx.x][row];
}

template <int UNROLLING> __global__ void reverse(float *x) {
  float own[SIDE];
#pragma unroll UNROLLING
  for (int row = 0; row < SIDE; ++row) own[row] = x[row * SIDE + threadIdx.x];
#pragma unroll UNROLLING
  for (int row = 0; row < SIDE; ++row) x[row * SIDE + threadIdx.x] = own[SIDE - 1 - row];
}

__device__ __forceinline__ void rotate_many(volatile float *x) {
  constexpr int COUNT = 220;
  float own[COUNT];
#pragma unroll
  for (int index = 0; index < COUNT; ++index) own[index] = x[index];
#pragma unroll
  for (int index = 0; index < COUNT; ++index) x[index] = own[COUNT - 1 - index];
}
__global__ void unbounded(float *x) { rotate_many(x); }
__global__ void __launch_bounds__(64) bounded(float *x) { rotate_many(x); }

__global__ void by_texture(cudaTextureObject_t texture, float *x) {
  x[threadIdx.x] = tex2D<float>(texture, threadIdx.x + 0.5f, 1.5f);
}
__global__ void by_pointer(const float *image, float *x) { x[threadIdx.x] = image[SIDE + threadIdx.x]; }

__global__ void in_fp8(const __nv_fp8_e4m3 *weights, float *x) {
  __nv_fp8_e4m3 sum = weights[threadIdx.x];
  for (int row = 1; row < 8; ++row) sum = __nv_fp8_e4m3(float(sum) + x[row * SIDE + threadIdx.x]);
  x[threadIdx.x] = float(sum);
}
__global__ void in_float(const __nv_fp8_e4m3 *weights, float *x) {
  float sum = float(weights[threadIdx.x]);
  for (int row = 1; row < 8; ++row) sum += x[row * SIDE + threadIdx.x];
  x[threadIdx.x] = sum;
}

int main() {
  float *x;
  cudaMalloc(&x, SIDE * SIDE * sizeof *x);
  narrow_blocks<<<2 * SIDE, 32>>>(x);
  wide_blocks<<<SIDE, 64>>>(x);
  by_column<<<SIDE, SIDE>>>(x);
  by_row<<<SIDE, SIDE>>>(x);
  transpose<0><<<1, SIDE>>>(x);
  transpose<1><<<1, SIDE>>>(x);
  reverse<1><<<1, SIDE>>>(x);
  reverse<SIDE><<<1, SIDE>>>(x);
  // Through a pointer, so that the conversion cannot know each launch.
  for (auto kernel : {unbounded, bounded}) kernel<<<1, SIDE>>>(x);

  cudaResourceDesc image = {};
  image.resType = cudaResourceTypePitch2D;
  image.res.pitch2D = {x, cudaCreateChannelDesc<float>(), SIDE, SIDE, SIDE * sizeof *x};
  cudaTextureDesc sampling = {};
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &image, &sampling, nullptr);
  by_texture<<<1, SIDE>>>(texture, x);
  by_pointer<<<1, SIDE>>>(x, x);
  in_fp8<<<1, SIDE>>>((__nv_fp8_e4m3 *)(x + 8 * SIDE), x);
  in_float<<<1, SIDE>>>((__nv_fp8_e4m3 *)(x + 8 * SIDE), x);
  return cudaDeviceSynchronize();
}
