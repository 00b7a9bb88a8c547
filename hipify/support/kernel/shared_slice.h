// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Where a block's dynamic shared memory lies if it is larger than the GPU's: see large_shared.h.
#ifndef HIPIFY_SUPPORT_SHARED_SLICE_H
#define HIPIFY_SUPPORT_SHARED_SLICE_H

#include <stdint.h>

#include "block_mark.h"

#ifdef __HIPCC__

namespace hipify {
namespace detail {

constexpr size_t slice_bytes = 227 * 1024;
// What such a launch asks of the GPU. It leaves room for CUDA's 48 KiB of static shared memory.
constexpr unsigned slice_request = 16381;
// A slice's 32-bit shared addresses start here, above those of the GPU's own shared memory.
constexpr unsigned slice_base = 1 << 20;

// What the GPU's own dynamic shared memory then holds.
struct SliceHeader {
  unsigned long long mark;
  char *bytes;
  unsigned *is_taken;
  unsigned threads;
};

__device__ inline SliceHeader &slice_header() {
  extern __shared__ SliceHeader hipify_slice_header[];
  return hipify_slice_header[0];
}

__device__ inline unsigned total_shared_bytes() {
  constexpr int group_segment_size = 7;  // Its place among the words of HSA's dispatch packet.
  using Word = __attribute__((address_space(4))) const unsigned;
  return ((Word *)__builtin_amdgcn_dispatch_ptr())[group_segment_size];
}

// Dynamic shared memory follows the static part, so its address is that part's size.
__device__ inline unsigned dynamic_shared_bytes() {
  const auto start = (__attribute__((address_space(3))) char *)&slice_header();
  return total_shared_bytes() - (unsigned)(uintptr_t)start;
}

// The same throughout a kernel, so the compiler drops each later test of it.
__device__ inline bool asks_for_slice() { return dynamic_shared_bytes() == slice_request; }

// Null if the block has none. Another kernel may ask for the same size by chance.
__device__ inline char *own_slice() {
  const bool has_slice = asks_for_slice() && slice_header().mark == block_mark();
  return has_slice ? slice_header().bytes : nullptr;
}

}  // namespace detail
}  // namespace hipify

#endif
#endif
