// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// CUB's warp primitives with CUDA's 32-lane warps. hipCUB's default to the hardware's width.
#ifndef HIPIFY_SUPPORT_CUB_WARP_H
#define HIPIFY_SUPPORT_CUB_WARP_H

#include "warp.h"

#ifdef __HIPCC__

#include <hipcub/hipcub.hpp>

#include <climits>

namespace hipify {

// The unnamed last parameters took the PTX version in older releases of CUB.

template <class T, int Lanes = warp_size, int = 0> using WarpReduce = hipcub::WarpReduce<T, Lanes>;

template <class T, int Lanes = warp_size, int = 0> using WarpScan = hipcub::WarpScan<T, Lanes>;

template <class T, int Items, hipcub::WarpLoadAlgorithm Algorithm = hipcub::WARP_LOAD_DIRECT,
          int Lanes = warp_size, int = 0>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Lanes>;

template <class T, int Items, hipcub::WarpStoreAlgorithm Algorithm = hipcub::WARP_STORE_DIRECT,
          int Lanes = warp_size, int = 0>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Lanes>;

template <class T, int Items, int Lanes = warp_size, int = 0, int = 0>
using WarpExchange = hipcub::WarpExchange<T, Items, Lanes>;

template <class Key, int Items, int Lanes = warp_size, class Value = hipcub::NullType, int = 0>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Lanes, Value>;

template <int Lanes, int = 0> __device__ inline unsigned WarpMask(unsigned logical_warp) {
  const bool tiled = (Lanes & (Lanes - 1)) == 0 && Lanes < warp_size;
  return (~0u >> (warp_size - Lanes)) << (tiled ? logical_warp * Lanes : 0);
}

namespace detail {

// Where a thread's item stands when each warp's items are striped over its lanes.
template <int Items> __device__ inline int warp_striped_rank(int thread, int item) {
  return thread / warp_size * warp_size * Items + item * warp_size + thread % warp_size;
}

}  // namespace detail

template <class T, int Items, class Iterator>
__device__ inline void LoadDirectWarpStriped(int thread, Iterator input, T (&items)[Items],
                                             int valid = INT_MAX) {
  for (int item = 0; item < Items; ++item) {
    const int rank = detail::warp_striped_rank<Items>(thread, item);
    if (rank < valid) items[item] = input[rank];
  }
}

template <class T, int Items, class Iterator, class Default>
__device__ inline void LoadDirectWarpStriped(int thread, Iterator input, T (&items)[Items],
                                             int valid, Default otherwise) {
  for (T &item : items) item = otherwise;
  hipify::LoadDirectWarpStriped(thread, input, items, valid);
}

template <class T, int Items, class Iterator>
__device__ inline void StoreDirectWarpStriped(int thread, Iterator output, T (&items)[Items],
                                              int valid = INT_MAX) {
  for (int item = 0; item < Items; ++item) {
    const int rank = detail::warp_striped_rank<Items>(thread, item);
    if (rank < valid) output[rank] = items[item];
  }
}

template <class T, int X, int Items, bool Sliced = false, int Y = 1, int Z = 1, int = 0>
struct BlockExchange : hipcub::BlockExchange<T, X, Items, Sliced, Y, Z> {
  using hipcub::BlockExchange<T, X, Items, Sliced, Y, Z>::BlockExchange;

  template <class Output>
  __device__ void WarpStripedToBlocked(T (&input)[Items], Output (&output)[Items]) {
    int ranks[Items];
    for (int item = 0; item < Items; ++item) {
      ranks[item] = detail::warp_striped_rank<Items>(thread(), item);
    }
    this->ScatterToBlocked(input, output, ranks);
  }

  template <class Output>
  __device__ void BlockedToWarpStriped(T (&input)[Items], Output (&output)[Items]) {
    const int lane = thread() % warp_size, first_thread = thread() - lane;
    int ranks[Items];
    for (int item = 0; item < Items; ++item) {
      const int in_warp = lane * Items + item;
      ranks[item] = (first_thread + in_warp % warp_size) * Items + in_warp / warp_size;
    }
    this->ScatterToBlocked(input, output, ranks);
  }

  __device__ void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }
  __device__ void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }

 private:
  __device__ static int thread() { return hipcub::RowMajorTid(X, Y, Z); }
};

// hipCUB's ignore the first and last lane.
template <int Lanes, class T>
__device__ inline T ShuffleUp(T value, int step, int first_lane, unsigned) {
  const auto source =
      detail::shuffle_source(detail::Shuffle::up, step, warp_size - Lanes, first_lane);
  return detail::read_lane(value, source.lane);
}

template <int Lanes, class T>
__device__ inline T ShuffleDown(T value, int step, int last_lane, unsigned) {
  const auto source =
      detail::shuffle_source(detail::Shuffle::down, step, warp_size - Lanes, last_lane);
  return detail::read_lane(value, source.lane);
}

}  // namespace hipify

#endif
#endif
