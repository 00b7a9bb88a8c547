// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The collectives of cooperative groups: reductions, scans and copies.
#ifndef HIPIFY_SUPPORT_GROUPS_ALGORITHMS_H
#define HIPIFY_SUPPORT_GROUPS_ALGORITHMS_H

#include "groups.h"

#ifdef __HIPCC__

namespace cooperative_groups {

#define HIPIFY_OPERATOR(name, expression)                          \
  template <class T> struct name {                                 \
    __device__ T operator()(T a, T b) const { return expression; } \
  };

HIPIFY_OPERATOR(plus, a + b)
HIPIFY_OPERATOR(less, b < a ? b : a)
HIPIFY_OPERATOR(greater, a < b ? b : a)
HIPIFY_OPERATOR(bit_and, a &b)
HIPIFY_OPERATOR(bit_or, a | b)
HIPIFY_OPERATOR(bit_xor, a ^ b)
#undef HIPIFY_OPERATOR

namespace details {

// Tiles pass themselves as their tile_operations, which tells the narrow from the wide.

template <class T, class Operation>
__device__ inline T reduce(const coalesced_group &group, T value, Operation &operation) {
  return hipify::detail::reduce_members(group.members(), value, operation);
}

template <unsigned Size, class T, class Operation>
__device__ inline T reduce(const tile_operations<Size, false> &, T value, Operation &operation) {
  return hipify::detail::reduce_aligned(Size, value, operation);
}

template <unsigned Size, class T, class Operation>
__device__ inline T reduce(const tile_operations<Size, true> &, T value, Operation &operation) {
  using Wide = hipify::detail::WideTile<Size>;
  value = hipify::detail::reduce_aligned(hipify::warp_size, value, operation);
  return Wide::exchange(value, 0, [&](const T *posts) {
    T total = posts[0];
    for (unsigned warp = 1; warp < Wide::warps; ++warp) total = operation(total, posts[warp]);
    return total;
  });
}

template <class T, class Operation>
__device__ inline T scan(const coalesced_group &group, T value, Operation &operation) {
  return hipify::detail::scan_members(group.members(), value, operation);
}

template <unsigned Size, class T, class Operation>
__device__ inline T scan(const tile_operations<Size, false> &tile, T value, Operation &operation) {
  for (unsigned step = 1; step < Size; step *= 2) {
    const T earlier = tile.shfl_up(value, step);
    if (hipify::lane_id() % Size >= step) value = operation(earlier, value);
  }
  return value;
}

template <unsigned Size, class T, class Operation>
__device__ inline T scan(const tile_operations<Size, true> &, T value, Operation &operation) {
  using Wide = hipify::detail::WideTile<Size>;
  value = scan(tile_operations<hipify::warp_size>(), value, operation);
  return Wide::exchange(value, hipify::warp_size - 1, [&](const T *posts) {
    T total = value;
    for (unsigned warp = hipify::warp_id() % Wide::warps; warp-- > 0;) {
      total = operation(posts[warp], total);
    }
    return total;
  });
}

// The value of the thread one rank below. That of rank 0 has no meaning.
template <class T> __device__ inline T previous(const coalesced_group &group, T value) {
  return group.shfl_up(value, 1);
}

template <unsigned Size, class T>
__device__ inline T previous(const tile_operations<Size, false> &tile, T value) {
  return tile.shfl_up(value, 1);
}

template <unsigned Size, class T>
__device__ inline T previous(const tile_operations<Size, true> &, T value) {
  using Wide = hipify::detail::WideTile<Size>;
  const T within_warp = hipify::shfl_up(value, 1);
  return Wide::exchange(value, hipify::warp_size - 1, [&](const T *posts) {
    return hipify::lane_id() == 0 ? posts[(hipify::warp_id() - 1) % Wide::warps] : within_warp;
  });
}

// Combines `value` into an atomic, and returns what that held before.
template <class Atomic, class T, class Operation>
__device__ inline T update(Atomic &atomic, T value, Operation &operation) {
  T seen = atomic.load();
  while (!atomic.compare_exchange_weak(seen, operation(seen, value))) {
  }
  return seen;
}

template <class Atomic, class T> __device__ inline T update(Atomic &atomic, T value, plus<T> &) {
  return atomic.fetch_add(value);
}

template <class Group, class Atomic, class T, class Operation>
__device__ inline T update_with_total(const Group &group, Atomic &atomic, T inclusive,
                                      Operation &operation) {
  const unsigned last = group.size() - 1;
  if (group.thread_rank() == last) inclusive = update(atomic, inclusive, operation);
  return group.shfl(inclusive, last);
}

}  // namespace details

template <class Group, class T, class Operation>
__device__ inline auto reduce(const Group &group, T value, Operation operation) {
  return details::reduce(group, decltype(operation(value, value))(value), operation);
}

template <class Group, class T, class Operation = plus<T>>
__device__ inline auto inclusive_scan(const Group &group, T value, Operation operation = {}) {
  return details::scan(group, decltype(operation(value, value))(value), operation);
}

template <class Group, class T, class Operation = plus<T>>
__device__ inline auto exclusive_scan(const Group &group, T value, Operation operation = {}) {
  const auto before = details::previous(group, inclusive_scan(group, value, operation));
  return group.thread_rank() == 0 ? decltype(before){} : before;
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
__device__ inline auto inclusive_scan_update(const Group &group, Atomic &&atomic, T value,
                                             Operation operation = {}) {
  const auto inclusive = inclusive_scan(group, value, operation);
  return operation(details::update_with_total(group, atomic, inclusive, operation), inclusive);
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
__device__ inline auto exclusive_scan_update(const Group &group, Atomic &&atomic, T value,
                                             Operation operation = {}) {
  const auto inclusive = inclusive_scan(group, value, operation);
  const auto before = details::previous(group, inclusive);
  const auto start = details::update_with_total(group, atomic, inclusive, operation);
  return group.thread_rank() == 0 ? start : operation(start, before);
}

template <class Group, class Atomic, class T, class Operation>
__device__ inline void reduce_update_async(const Group &group, Atomic &&atomic, T value,
                                           Operation operation) {
  const auto total = cooperative_groups::reduce(group, value, operation);
  if (group.thread_rank() == 0) details::update(atomic, total, operation);
}

template <class Group, class Atomic, class T, class Operation>
__device__ inline void reduce_store_async(const Group &group, Atomic &&atomic, T value,
                                          Operation operation) {
  const auto total = cooperative_groups::reduce(group, value, operation);
  if (group.thread_rank() == 0) atomic.store(total);
}

template <class Group, class Result, class T, class Operation>
__device__ inline void reduce_store_async(const Group &group, Result *result, T value,
                                          Operation operation) {
  const auto total = cooperative_groups::reduce(group, value, operation);
  if (group.thread_rank() == 0) *result = total;
}

// The copy is done at once, so waiting for it only has to wait for the other threads.
template <class Group, class T>
__device__ inline void memcpy_async(const Group &group, T *target, const T *source, size_t bytes) {
  char *to = static_cast<char *>(static_cast<void *>(target));
  const char *from = static_cast<const char *>(static_cast<const void *>(source));
  const bool aligned = (reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from)) % 4 == 0;
  const size_t words = aligned ? bytes / 4 : 0;
  for (size_t word = group.thread_rank(); word < words; word += group.size()) {
    __builtin_memcpy(__builtin_assume_aligned(to + 4 * word, 4),
                     __builtin_assume_aligned(from + 4 * word, 4), 4);
  }
  for (size_t byte = 4 * words + group.thread_rank(); byte < bytes; byte += group.size()) {
    to[byte] = from[byte];
  }
}

template <class Group, class T>
__device__ inline void memcpy_async(const Group &group, T *target, size_t target_count,
                                    const T *source, size_t source_count) {
  const size_t count = target_count < source_count ? target_count : source_count;
  cooperative_groups::memcpy_async(group, target, source, count * sizeof(T));
}

template <class Group> __device__ inline void wait(const Group &group) { group.sync(); }

template <unsigned Stages, class Group> __device__ inline void wait_prior(const Group &group) {
  group.sync();
}

}  // namespace cooperative_groups

#endif
#endif
