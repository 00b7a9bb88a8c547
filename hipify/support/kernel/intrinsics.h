// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Scalar intrinsics that ROCm lacks, or whose result differs from CUDA's.
#ifndef HIPIFY_SUPPORT_INTRINSICS_H
#define HIPIFY_SUPPORT_INTRINSICS_H

#include "fallback.h"

#ifdef __HIPCC__

namespace hipify {

// ROCm's return unsigned, which turns `__popc(a) - __popc(b)` into a huge number.
__device__ inline int popc(unsigned x) { return __builtin_popcount(x); }
__device__ inline int popcll(unsigned long long x) { return __builtin_popcountll(x); }

// ROCm's is ambiguous for uint64_t and size_t.
__device__ inline int ffsll(long long x) { return __builtin_ffsll(x); }

// ROCm's returns int.
__device__ inline unsigned umul24(unsigned a, unsigned b) {
  return (a & 0xffffff) * (b & 0xffffff);
}

// ROCm's overflow when the operands are far apart.
__device__ inline unsigned usad(unsigned x, unsigned y, unsigned z) {
  return (x > y ? x - y : y - x) + z;
}
__device__ inline unsigned sad(int x, int y, unsigned z) {
  return (x > y ? unsigned(x) - y : unsigned(y) - x) + z;
}

// ROCm's passes NaN through; CUDA's gives zero.
__device__ inline float saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

}  // namespace hipify

HIPIFY_FALLBACK __device__ __attribute__((noreturn)) void __trap() { __builtin_trap(); }
HIPIFY_FALLBACK __device__ void __brkpt() { __builtin_debugtrap(); }

// One unit of s_sleep is 64 clock cycles: about 32 ns. CUDA sleeps for at most a millisecond.
HIPIFY_FALLBACK __device__ void __nanosleep(unsigned nanoseconds) {
  const unsigned units = (nanoseconds < 1000000 ? nanoseconds : 1000000) / 32;
  for (unsigned unit = 0; unit <= units; ++unit) __builtin_amdgcn_s_sleep(1);
}

HIPIFY_FALLBACK __device__ double fdivide(double a, double b) { return a / b; }

HIPIFY_FALLBACK __host__ __device__ unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}

HIPIFY_FALLBACK __host__ __device__ unsigned __nv_bswap32(unsigned x) {
  return __builtin_bswap32(x);
}

HIPIFY_FALLBACK __host__ __device__ unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

#endif
#endif
