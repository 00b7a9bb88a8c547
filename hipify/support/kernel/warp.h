// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUDA's 32-lane warps, on 32- and 64-lane hardware.
//
// A 64-lane wavefront holds two warps. Every operation here stays inside the caller's half, so
// the halves may take different branches. Masks and lane numbers count from the start of the half.
#ifndef HIPIFY_SUPPORT_WARP_H
#define HIPIFY_SUPPORT_WARP_H

#include <hip/hip_runtime.h>

#include "block_mark.h"
#include "this_file.h"

#ifdef __HIPCC__

// Lanes that only receive may pass an uninitialised value.
#define HIPIFY_MAYBE_UNSET __attribute__((maybe_undef))

namespace hipify {

constexpr int warp_size = 32;

__device__ inline unsigned lane_id() { return __lane_id() % warp_size; }
__device__ inline unsigned lanemask_eq() { return 1u << lane_id(); }
__device__ inline unsigned lanemask_lt() { return lanemask_eq() - 1; }
__device__ inline unsigned lanemask_le() { return lanemask_lt() | lanemask_eq(); }
__device__ inline unsigned lanemask_gt() { return ~lanemask_le(); }
__device__ inline unsigned lanemask_ge() { return ~lanemask_lt(); }

namespace detail {

// Whether spread_warps.h has doubled the block.
#ifdef __CLANG_RDC__
__device__ inline bool is_spread() { return has_spread_mark(); }
#else
template <class File> __device__ constexpr bool is_spread_in(File) { return false; }
template <class File = ThisFile> __device__ bool is_spread() { return is_spread_in(File()); }
#endif

}  // namespace detail

__device__ inline dim3 block_shape() {
  return dim3(blockDim.x, blockDim.y, detail::is_spread() ? 1 : blockDim.z);
}

__device__ inline unsigned thread_in_block() {
  return ((detail::is_spread() ? 0 : threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x +
         threadIdx.x;
}

__device__ inline unsigned warp_id() { return thread_in_block() / warp_size; }

// The lanes of a wavefront run in step, so this only has to order their memory accesses.
__device__ inline void syncwarp(unsigned = ~0u) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

namespace detail {

// The hardware lane at which the caller's warp starts: 0 or 32.
__device__ inline unsigned warp_start() { return __lane_id() & warp_size; }

template <class T> struct Words {
  static constexpr unsigned count = (sizeof(T) + sizeof(int) - 1) / sizeof(int);
  int word[count] = {};

  __device__ explicit Words(const T &value) { __builtin_memcpy(word, &value, sizeof(T)); }
};

template <class T, class Move> __device__ inline T move_words(const T &value, Move move) {
  Words<T> words(value);
  for (int &word : words.word) word = move(word);
  T result(value);
  __builtin_memcpy(static_cast<void *>(&result), words.word, sizeof(T));
  return result;
}

// The lane's number is taken modulo the wavefront's size.
template <class T> __device__ inline T read_hardware_lane(const T &value, unsigned lane) {
  return move_words(
      value, [=](int word) { return __builtin_amdgcn_ds_bpermute(lane * sizeof(int), word); });
}

// DPP moves data within rows of 16 lanes, and mostly becomes part of the next instruction.
constexpr int dpp_quad(int a, int b, int c, int d) { return a | b << 2 | c << 4 | d << 6; }
constexpr int dpp_keep = dpp_quad(0, 1, 2, 3);
constexpr int dpp_swap_neighbours = dpp_quad(1, 0, 3, 2), dpp_swap_pairs = dpp_quad(2, 3, 0, 1);
constexpr int dpp_rotate_row = 0x120;

template <int Control, class T> __device__ inline T read_by_dpp(const T &value) {
  return move_words(value,
                    [](int word) { return __builtin_amdgcn_mov_dpp(word, Control, 15, 15, true); });
}

// As `read_by_dpp`, in the chosen rows of a wavefront and the chosen quads of those rows.
// The other lanes, and those that would read beyond their row, get `otherwise`.
template <int Control, int Rows, int Quads, class T>
__device__ inline T read_by_dpp_or(const T &value, const T &otherwise) {
  const Words<T> others(otherwise);
  unsigned index = 0;
  return move_words(value, [&](int word) {
    return __builtin_amdgcn_update_dpp(others.word[index++], word, Control, Rows, Quads, false);
  });
}

// From lane `(own | Set) ^ Flip` of the same warp. Unlike other reads, it needs no address.
template <int Set, int Flip, class T> __device__ inline T read_by_swizzle(const T &value) {
  return move_words(value, [](int word) {
    return __builtin_amdgcn_ds_swizzle(word, Flip << 10 | Set << 5 | (warp_size - 1));
  });
}

template <class T> __device__ inline T read_lane(const T &value, unsigned lane) {
  return read_hardware_lane(value, warp_start() + lane);
}

template <class T> __device__ inline bool same_bits(const T &a, const T &b) {
  const Words<T> first(a), second(b);
  bool same = true;
  for (unsigned i = 0; i < first.count; ++i) same &= first.word[i] == second.word[i];
  return same;
}

enum class Shuffle { index, up, down, butterfly };

struct Source {
  int lane;
  bool in_range;
};

// The lane that a shuffle reads, by the rules of PTX's shfl. The bits of `segment` pick a part
// of the warp, and `clamp` is the last lane within that part (the first, when shuffling up).
__device__ inline Source shuffle_source(Shuffle mode, int operand, int segment, int clamp) {
  const int self = lane_id();
  const int step = operand & (warp_size - 1);
  const int bound = (self & segment) | (clamp & ~segment);
  const int lane = mode == Shuffle::up          ? self - step
                   : mode == Shuffle::down      ? self + step
                   : mode == Shuffle::butterfly ? self ^ step
                                                : (self & segment) | (step & ~segment);
  const bool in_range = mode == Shuffle::up ? lane >= bound : lane <= bound;
  return {in_range ? lane : self, in_range};
}

template <class T> __device__ inline T read_partner(const T &value, int flipped_bits) {
  switch (flipped_bits) {
    case 1: return read_by_dpp<dpp_swap_neighbours>(value);
    case 2: return read_by_dpp<dpp_swap_pairs>(value);
    case 4: return read_by_swizzle<0, 4>(value);
    case 8: return read_by_dpp<dpp_rotate_row + 8>(value);
    case 16: return read_by_swizzle<0, 16>(value);
    default: return read_hardware_lane(value, __lane_id() ^ flipped_bits);
  }
}

// The lanes at the edge of a warp have none to read, and keep their own value. For the usual
// steps one DPP move sees to that, where a test of the lane's number takes three instructions.
template <class T>
__device__ inline T keep_at_edge(Shuffle mode, const T &value, const T &other, int step,
                                 int width) {
  constexpr int lower_rows = 0b0101, upper_rows = 0b1010;
  if (width == warp_size && mode == Shuffle::down) {
    switch (step) {
      case 1: return read_by_dpp_or<dpp_quad(1, 2, 3, 3), upper_rows, 0b1000>(value, other);
      case 2: return read_by_dpp_or<dpp_quad(2, 3, 2, 3), upper_rows, 0b1000>(value, other);
      case 4: return read_by_dpp_or<dpp_keep, upper_rows, 0b1000>(value, other);
      case 8: return read_by_dpp_or<dpp_keep, upper_rows, 0b1100>(value, other);
    }
  } else if (width == warp_size) {
    switch (step) {
      case 1: return read_by_dpp_or<dpp_quad(0, 0, 1, 2), lower_rows, 0b0001>(value, other);
      case 2: return read_by_dpp_or<dpp_quad(0, 1, 0, 1), lower_rows, 0b0001>(value, other);
      case 4: return read_by_dpp_or<dpp_keep, lower_rows, 0b0001>(value, other);
      case 8: return read_by_dpp_or<dpp_keep, lower_rows, 0b0011>(value, other);
      case 16: return read_by_dpp_or<dpp_keep, lower_rows, 0b1111>(value, other);
    }
  }
  const int place = __lane_id() & (width - 1);
  return (mode == Shuffle::up ? place >= step : place < width - step) ? other : value;
}

// With a step that is known to the compiler, and less than the width.
template <class T>
__device__ inline T shuffle_by_constant(Shuffle mode, const T &value, int step, int width) {
  if (mode == Shuffle::butterfly) return read_partner(value, step);
  if (mode == Shuffle::down && step == 16) return read_by_swizzle<16, 0>(value);
  // All such reads share one address, since a positive offset is a part of the instruction.
  const T other = read_hardware_lane(value, __lane_id() + (mode == Shuffle::up ? 64 - step : step));
  return keep_at_edge(mode, value, other, step, width);
}

template <class T>
__device__ inline T shuffle(Shuffle mode, const T &value, int operand, int width) {
  if (__builtin_constant_p(operand) && __builtin_constant_p(width) && mode != Shuffle::index &&
      0 < operand && operand < width && width <= warp_size)
    return shuffle_by_constant(mode, value, operand, width);
  const int clamp = mode == Shuffle::up ? 0 : warp_size - 1;
  return read_lane(value, shuffle_source(mode, operand, warp_size - width, clamp).lane);
}

// The lane of the member with this rank.
__device__ inline unsigned nth_lane(unsigned members, unsigned rank) {
  if (__builtin_constant_p(rank) && rank == 0) return __builtin_ctz(members);
  unsigned lane = 0;
  for (unsigned span = warp_size / 2; span > 0; span /= 2) {
    if (unsigned(__builtin_popcount(members & ((1u << (lane + span)) - 1))) <= rank) lane += span;
  }
  return lane;
}

template <class T, class Operation>
__device__ inline T scan_members(unsigned members, T value, Operation &&operation) {
  const int rank = __builtin_popcount(members & lanemask_lt());
  for (int step = 1; step < __builtin_popcount(members); step *= 2) {
    const T earlier = read_lane(value, nth_lane(members, rank >= step ? rank - step : rank));
    if (rank >= step) value = operation(earlier, value);
  }
  return value;
}

template <class T, class Operation>
__device__ inline T reduce_aligned(int width, T value, Operation &&operation) {
  if (width > 16) value = operation(value, read_partner(value, 16));
  if (width > 8) {
    value = operation(value, read_partner(value, 8));
    // Lanes that are eight apart now agree, so a rotation reaches the partner's value.
    value = operation(value, read_by_dpp<dpp_rotate_row + 4>(value));
  } else if (width > 4) {
    value = operation(value, read_partner(value, 4));
  }
  if (width > 2) value = operation(value, read_partner(value, 2));
  return width > 1 ? operation(value, read_partner(value, 1)) : value;
}

template <class T, class Operation>
__device__ inline T reduce_members(unsigned members, T value, Operation &&operation) {
  if (members == ~0u) return reduce_aligned(warp_size, value, operation);
  return read_lane(scan_members(members, value, operation), warp_size - 1 - __builtin_clz(members));
}

}  // namespace detail

// Votes

__device__ inline unsigned ballot(int predicate) {
  return static_cast<unsigned>(__ballot64(predicate) >> detail::warp_start());
}

__device__ inline unsigned activemask() { return ballot(1); }
__device__ inline int any(int predicate) { return ballot(predicate) != 0; }
__device__ inline int all(int predicate) { return ballot(!predicate) == 0; }

__device__ inline unsigned ballot_sync(unsigned mask, int predicate) {
  return ballot(predicate) & mask;
}

__device__ inline int any_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, predicate) != 0;
}

__device__ inline int all_sync(unsigned mask, int predicate) {
  return ballot_sync(mask, !predicate) == 0;
}

__device__ inline int uni_sync(unsigned mask, int predicate) {
  const unsigned votes = ballot_sync(mask, predicate);
  const unsigned members = ballot_sync(mask, 1);
  return votes == 0 || votes == members;
}

// Shuffles, of any type that can be copied as bytes

#define HIPIFY_SHUFFLE(name, mode)                                                        \
  template <class T>                                                                      \
  __device__ inline T name(HIPIFY_MAYBE_UNSET T value, int lane, int width = warp_size) { \
    return detail::shuffle(detail::Shuffle::mode, value, lane, width);                    \
  }                                                                                       \
  template <class T>                                                                      \
  __device__ inline T name##_sync(unsigned, HIPIFY_MAYBE_UNSET T value, int lane,         \
                                  int width = warp_size) {                                \
    return detail::shuffle(detail::Shuffle::mode, value, lane, width);                    \
  }

HIPIFY_SHUFFLE(shfl, index)
HIPIFY_SHUFFLE(shfl_up, up)
HIPIFY_SHUFFLE(shfl_down, down)
HIPIFY_SHUFFLE(shfl_xor, butterfly)
#undef HIPIFY_SHUFFLE

// Matches compare bits, as CUDA's do: a NaN matches itself, and 0.0 does not match -0.0.

template <class T> __device__ inline unsigned match_any_sync(unsigned mask, T value) {
  unsigned peers = 0;
  for (unsigned waiting = activemask() & mask; waiting != 0;) {
    const bool same = detail::same_bits(value, detail::read_lane(value, __builtin_ctz(waiting)));
    const unsigned group = ballot_sync(mask, same);
    if (same) peers = group;
    waiting &= ~group;
  }
  return peers;
}

template <class T>
__device__ inline unsigned match_all_sync(unsigned mask, T value, int *predicate) {
  const T first = detail::read_lane(value, __builtin_ctz(activemask() & mask));
  *predicate = all_sync(mask, detail::same_bits(value, first));
  return *predicate ? mask : 0;
}

namespace detail {

// Lanes that have exited take no part. Mostly none has, which one scalar comparison shows.
template <class T, class Operation>
__device__ inline T reduce_active(unsigned mask, T value, Operation operation) {
  const bool is_whole = __ballot64(1) == ~0ull >> (64 - __builtin_amdgcn_wavefrontsize());
  if (__builtin_expect(mask == ~0u && is_whole, true))
    return reduce_aligned(warp_size, value, operation);
  return reduce_members(activemask() & mask, value, operation);
}

}  // namespace detail

// Reductions. The arithmetic is unsigned where a signed sum could overflow.

#define HIPIFY_REDUCTION(name, Type, Arithmetic, expression)                             \
  __device__ inline Type reduce_##name##_sync(unsigned mask, Type value) {               \
    return detail::reduce_active(mask, static_cast<Arithmetic>(value),                   \
                                 [](Arithmetic a, Arithmetic b) { return expression; }); \
  }

HIPIFY_REDUCTION(add, int, unsigned, a + b)
HIPIFY_REDUCTION(add, unsigned, unsigned, a + b)
HIPIFY_REDUCTION(min, int, int, a < b ? a : b)
HIPIFY_REDUCTION(min, unsigned, unsigned, a < b ? a : b)
HIPIFY_REDUCTION(max, int, int, a > b ? a : b)
HIPIFY_REDUCTION(max, unsigned, unsigned, a > b ? a : b)
HIPIFY_REDUCTION(and, unsigned, unsigned, a &b)
HIPIFY_REDUCTION(or, unsigned, unsigned, a | b)
HIPIFY_REDUCTION(xor, unsigned, unsigned, a ^ b)
#undef HIPIFY_REDUCTION

}  // namespace hipify

#endif
#endif
