// C = A * B^T in half precision, in the way that the argument names: mma, wmma, hand or blas.
#include <cublas_v2.h>
#include <mma.h>

#include <cstdio>
#include <string>

using namespace nvcuda;

constexpr int side = 256, tile = 128, depth = 32, pitch = depth + 8, threads = 128;
typedef half Tile[tile][pitch];

template <int Lanes> __device__ void stage(Tile &to, const half *from, int k) {
  for (int i = threadIdx.x; i < tile * depth / 8; i += 4 * Lanes) {
    const int row = i / (depth / 8), column = i % (depth / 8) * 8;
    *(int4 *)&to[row][column] = *(const int4 *)&from[row * side + k + column];
  }
}

// Each of the four warps has 64 x 64 of the block's results.
template <int Lanes = 32, class Step> __device__ void for_each_step(const half *a, const half *b, Step step) {
  __shared__ __align__(32) Tile a_tile, b_tile;
  const int warp = threadIdx.x / Lanes;
  for (int k = 0; k < side; k += depth) {
    stage<Lanes>(a_tile, a + blockIdx.y * tile * side, k);
    stage<Lanes>(b_tile, b + blockIdx.x * tile * side, k);
    __syncthreads();
    for (int inner = 0; inner < depth; inner += 16) step(&a_tile[warp / 2 * 64][inner], &b_tile[warp % 2 * 64][inner]);
    __syncthreads();
  }
}

template <int Lanes = 32> __device__ float *corner(float *c) {
  const unsigned warp = threadIdx.x / Lanes;
  return c + (blockIdx.y * tile + warp / 2 * 64) * side + blockIdx.x * tile + warp % 2 * 64;
}

__device__ void load(unsigned (&r)[4], const half *row) {
  asm("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
      : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "r"(unsigned(__cvta_generic_to_shared(row))) : "memory");
}

__global__ void __launch_bounds__(threads) with_mma(const half *a, const half *b, float *c) {
  const int lane = threadIdx.x % 32;
  float sums[4][8][4] = {};
  for_each_step(a, b, [&](const half *rows, const half *columns) {
    unsigned left[4][4], right[4][4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      load(left[i], rows + (16 * i + lane % 16) * pitch + lane / 16 * 8);
      load(right[i], columns + (16 * i + lane % 16) * pitch + lane / 16 * 8);
    }
#pragma unroll
    for (int n = 0; n < 32; ++n) {
      const auto &x = left[n / 8], &y = right[n % 8 / 2];
      float(&d)[4] = sums[n / 8][n % 8];
      asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
          : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
          : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[n % 2]), "r"(y[2 + n % 2]));
    }
  });
#pragma unroll
  for (int n = 0; n < 128; ++n)
    corner(c)[(n / 32 * 16 + n / 2 % 2 * 8 + lane / 4) * side + n / 4 % 8 * 8 + lane % 4 * 2 + n % 2] = sums[n / 32][n / 4 % 8][n % 4];
}

__global__ void __launch_bounds__(threads) with_wmma(const half *a, const half *b, float *c) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums[16];
#pragma unroll
  for (auto &sum : sums) wmma::fill_fragment(sum, 0);
  for_each_step(a, b, [&](const half *rows, const half *columns) {
    wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> left[4];
    wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> right[4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      wmma::load_matrix_sync(left[i], rows + 16 * i * pitch, pitch);
      wmma::load_matrix_sync(right[i], columns + 16 * i * pitch, pitch);
    }
#pragma unroll
    for (int n = 0; n < 16; ++n) wmma::mma_sync(sums[n], left[n / 4], right[n % 4], sums[n]);
  });
#pragma unroll
  for (int n = 0; n < 16; ++n) wmma::store_matrix_sync(corner(c) + n / 4 * 16 * side + n % 4 * 16, sums[n], side, wmma::mem_row_major);
}

#ifdef __HIP__
template <class T, int Count> using Vector = T __attribute__((ext_vector_type(Count)));

// The same tiling on AMD's builtins, with a wavefront in place of each warp.
template <int Lanes> __global__ void __launch_bounds__(4 * Lanes) by_hand(const half *a, const half *b, float *c) {
  constexpr int terms = Lanes == 64 ? 4 : 16, results = 256 / Lanes;
  const unsigned line = threadIdx.x % 16, group = threadIdx.x % Lanes / 16;
  Vector<float, results> sums[16] = {};
  for_each_step<Lanes>(a, b, [&](const half *rows, const half *columns) {
    Vector<_Float16, terms> left[4], right[4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      const unsigned start = (16 * i + line) * pitch + group * terms % 16;
      __builtin_memcpy(&left[i], __builtin_assume_aligned(rows + start, 8), 2 * terms);
      __builtin_memcpy(&right[i], __builtin_assume_aligned(columns + start, 8), 2 * terms);
    }
#pragma unroll
    for (int n = 0; n < 16; ++n) {
#if defined(__GFX9__)
      if constexpr (Lanes == 64) sums[n] = __builtin_amdgcn_mfma_f32_16x16x16f16(left[n / 4], right[n % 4], sums[n], 0, 0, 0);
#elif defined(__GFX11__)
      if constexpr (Lanes == 32) sums[n] = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(left[n / 4], right[n % 4], sums[n]);
#endif
    }
  });
#pragma unroll
  for (int n = 0; n < 16 * results; ++n) {
    const unsigned row = Lanes == 64 ? 4 * group + n % results : 2 * (n % results) + group;
    corner<Lanes>(c)[(n / results / 4 * 16 + row) * side + n / results % 4 * 16 + line] = sums[n / results][n % results];
  }
}

void launch_by_hand(const half *a, const half *b, float *c) {
  int lanes;
  hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, 0);
  (lanes == 64 ? by_hand<64> : by_hand<32>)<<<dim3(side / tile, side / tile), 4 * lanes>>>(a, b, c);
}
#endif

int main(int, char **arguments) {
  half *a, *b;
  float *c;
  cudaMallocManaged(&a, side * side * sizeof *a);
  cudaMallocManaged(&b, side * side * sizeof *b);
  cudaMallocManaged(&c, side * side * sizeof *c);
  for (int i = 0; i < side * side; ++i) a[i] = float(i % 7 - 3), b[i] = float(i % 5 - 2);
  const std::string way = arguments[1];
  if (way == "blas") {
    const float one = 1, zero = 0;
    cublasHandle_t handle;
    cublasCreate(&handle);
    cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, side, side, side, &one, b, CUDA_R_16F, side, a, CUDA_R_16F, side, &zero, c, CUDA_R_32F, side, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
#ifdef __HIP__
  } else if (way == "hand") {
    launch_by_hand(a, b, c);
#endif
  } else {
    (way == "mma" ? with_mma : with_wmma)<<<dim3(side / tile, side / tile), threads>>>(a, b, c);
  }
  cudaDeviceSynchronize();
  for (int i = 0; i < side * side; ++i) {
    int wanted = 0;
    for (int k = 0; k < side; ++k) wanted += ((i / side * side + k) % 7 - 3) * ((i % side * side + k) % 5 - 2);
    if (c[i] != wanted) return std::printf("c[%d] is %g, not %d\n", i, c[i], wanted);
  }
}
