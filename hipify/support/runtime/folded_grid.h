// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Runs a grid with 2^32 threads or more along x, which AMD GPUs cannot launch, as a rectangle.
// The rectangle's height holds the low 16 bits of the grid's width, and its width the rest, so the
// kernel needs no further argument. No grid of CUDA's is so high, which tells the two apart.
#ifndef HIPIFY_SUPPORT_FOLDED_GRID_H
#define HIPIFY_SUPPORT_FOLDED_GRID_H

#include <hip/hip_runtime.h>

#include "grid_limit.h"

namespace hipify {

constexpr unsigned least_folded_height = 1 << 16;

inline dim3 folded(dim3 grid) {
  return dim3(grid.x / least_folded_height + 1, least_folded_height + grid.x % least_folded_height,
              grid.z);
}

// The grid to launch a kernel with that starts with HIPIFY_UNFOLD_GRID.
inline dim3 fold_if_wide(dim3 grid, dim3 block) {
  const bool is_wide = uint64_t(grid.x) * block.x > UINT32_MAX && grid.x <= INT32_MAX;
  return is_wide && grid.y == 1 ? folded(grid) : grid;
}

__device__ inline dim3 unfolded_grid() {
  if (gridDim.y < least_folded_height) return dim3(gridDim.x, gridDim.y, gridDim.z);
  return dim3((gridDim.x - 1) * least_folded_height + (gridDim.y - least_folded_height), 1,
              gridDim.z);
}

// The rectangle has blocks to spare, which end here.
__device__ inline uint3 unfolded_block() {
  if (gridDim.y < least_folded_height) return uint3(blockIdx.x, blockIdx.y, blockIdx.z);
  const unsigned x = blockIdx.y * gridDim.x + blockIdx.x;
  if (x >= unfolded_grid().x) __builtin_amdgcn_endpgm();
  return uint3(x, 0, blockIdx.z);
}

}  // namespace hipify

// Opens the kernel, and each function below it that reads these two.
#define HIPIFY_UNFOLD_GRID                                              \
  __attribute__((unused)) const dim3 gridDim = hipify::unfolded_grid(); \
  __attribute__((unused)) const uint3 blockIdx = hipify::unfolded_block()

#endif
