// CUB's warp primitives with CUDA's 32-lane warps. hipCUB's default to the hardware's width.
#ifndef HIPIFY_SUPPORT_CUB_WARP_H
#define HIPIFY_SUPPORT_CUB_WARP_H

#include "warp.h"

#ifdef __HIPCC__

#include <hipcub/hipcub.hpp>

namespace hipify {

// The unnamed last parameters took the PTX version in older releases of CUB.

template <class T, int Lanes = warp_size, int = 0>
using WarpReduce = hipcub::WarpReduce<T, Lanes>;

template <class T, int Lanes = warp_size, int = 0>
using WarpScan = hipcub::WarpScan<T, Lanes>;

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

template <int Lanes, int = 0>
__device__ inline unsigned WarpMask(unsigned logical_warp) {
  const bool tiled = (Lanes & (Lanes - 1)) == 0 && Lanes < warp_size;
  return (~0u >> (warp_size - Lanes)) << (tiled ? logical_warp * Lanes : 0);
}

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
