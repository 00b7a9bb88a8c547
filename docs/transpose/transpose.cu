#include <cstdio>

constexpr int SIDE = 64, TILE = 32;

__global__ void __cluster_dims__(2, 1, 1) transpose(const float *in, float *out) {
  __shared__ float tile[TILE][TILE];
  const int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  tile[threadIdx.y][threadIdx.x] = in[(top + threadIdx.y) * SIDE + left + threadIdx.x];
  __syncthreads();
  out[(left + threadIdx.y) * SIDE + top + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
}

int main() {
  float *in, *out;
  cudaMallocManaged(&in, SIDE * SIDE * sizeof(float));
  cudaMallocManaged(&out, SIDE * SIDE * sizeof(float));
  for (int i = 0; i < SIDE * SIDE; ++i) in[i] = i;

  transpose<<<dim3(SIDE / TILE, SIDE / TILE), dim3(TILE, TILE)>>>(in, out);

  int wrong = 0;
  for (int i = 0; i < SIDE * SIDE; ++i) wrong += out[i] != in[i % SIDE * SIDE + i / SIDE];
  std::printf("%d wrong\n", wrong);
  return wrong != 0;
}
