# Loaded by `--warp native`: a warp is a whole wavefront, and masks are dropped.
version: 1
library: device
title: Device functions
implicit: true

constants:
  cudaDevAttrWarpSize: hipDeviceAttributeWarpSize
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: hipDeviceAttributeWarpSize

device:
  warpSize: warpSize
  __activemask: {calls: {0: "__ballot(1)"}}
  __ballot: __ballot
  __ballot_sync: {calls: {any: "__ballot($2*)"}}
  __any: __any
  __any_sync: {calls: {any: "__any($2*)"}}
  __all: __all
  __all_sync: {calls: {any: "__all($2*)"}}
  __shfl: __shfl
  __shfl_sync: {calls: {any: "__shfl($2*)"}}
  __shfl_up: __shfl_up
  __shfl_up_sync: {calls: {any: "__shfl_up($2*)"}}
  __shfl_down: __shfl_down
  __shfl_down_sync: {calls: {any: "__shfl_down($2*)"}}
  __shfl_xor: __shfl_xor
  __shfl_xor_sync: {calls: {any: "__shfl_xor($2*)"}}
  __uni_sync: {calls: {any: "hipify::wavefront::uniform($2*)"}, support: warp_native.h}
  __match_any_sync: {calls: {any: "hipify::wavefront::match_any($2*)"}, support: warp_native.h}
  __match_all_sync: {calls: {any: "hipify::wavefront::match_all($2*)"}, support: warp_native.h}
  __reduce_add_sync: {calls: {any: "hipify::wavefront::reduce_add($2*)"}, support: warp_native.h}
  __reduce_min_sync: {calls: {any: "hipify::wavefront::reduce_min($2*)"}, support: warp_native.h}
  __reduce_max_sync: {calls: {any: "hipify::wavefront::reduce_max($2*)"}, support: warp_native.h}
  __reduce_and_sync: {calls: {any: "hipify::wavefront::reduce_and($2*)"}, support: warp_native.h}
  __reduce_or_sync: {calls: {any: "hipify::wavefront::reduce_or($2*)"}, support: warp_native.h}
  __reduce_xor_sync: {calls: {any: "hipify::wavefront::reduce_xor($2*)"}, support: warp_native.h}
  __syncwarp: {calls: {any: "hipify::syncwarp()"}, support: warp.h}
  CUB_PTX_WARP_THREADS: HIPCUB_DEVICE_WARP_THREADS
  CUB_WARP_THREADS: {calls: {1: HIPCUB_DEVICE_WARP_THREADS}}
  CUB_PTX_LOG_WARP_THREADS: (HIPCUB_DEVICE_WARP_THREADS / 32 + 4)
  CUB_LOG_WARP_THREADS: {calls: {1: "(HIPCUB_DEVICE_WARP_THREADS / 32 + 4)"}}
  cub::WarpReduce: hipcub::WarpReduce
  cub::WarpScan: hipcub::WarpScan
  cub::WarpLoad: hipcub::WarpLoad
  cub::WarpStore: hipcub::WarpStore
  cub::WarpExchange: hipcub::WarpExchange
  cub::WarpMergeSort: hipcub::WarpMergeSort
  cub::LoadDirectWarpStriped: hipcub::LoadDirectWarpStriped
  cub::StoreDirectWarpStriped: hipcub::StoreDirectWarpStriped
  cub::BlockExchange: hipcub::BlockExchange
  cub::BLOCK_LOAD_WARP_TRANSPOSE: hipcub::BLOCK_LOAD_WARP_TRANSPOSE
  cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: hipcub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
  cub::BLOCK_STORE_WARP_TRANSPOSE: hipcub::BLOCK_STORE_WARP_TRANSPOSE
  cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: hipcub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
  cub::WarpMask: hipcub::WarpMask
  cub::ShuffleUp: hipcub::ShuffleUp
  cub::ShuffleDown: hipcub::ShuffleDown
  cub::LaneId: hipcub::LaneId
  cub::WarpId: hipcub::WarpId
  cub::LaneMaskLt: hipcub::LaneMaskLt
  cub::LaneMaskLe: hipcub::LaneMaskLe
  cub::LaneMaskGt: hipcub::LaneMaskGt
  cub::LaneMaskGe: hipcub::LaneMaskGe
  cub::WARP_SYNC: hipcub::WARP_SYNC
  cub::WARP_ANY: hipcub::WARP_ANY
  cub::WARP_ALL: hipcub::WARP_ALL
  cub::WARP_BALLOT: hipcub::WARP_BALLOT
