version: 1
library: cub
title: CUB to hipCUB
link: []
implicit: false
needs_hip_compiler: [cub/]

# hipCUB's per-algorithm headers do not stand alone, so each becomes the main one.
headers:
  cub/: hipcub/hipcub.hpp

namespaces:
  cub: hipcub

versions:
  CUB_VERSION: 300001
  CUB_MAJOR_VERSION: 3
  CUB_MINOR_VERSION: 0

constants:
  CubDebug: HipcubDebug
  CUB_NS_QUALIFIER: "::hipcub"
  CUB_RUNTIME_FUNCTION: HIPCUB_RUNTIME_FUNCTION
  CUB_MIN: {to: HIPIFY_CUB_MIN, support: cub_retired.h}
  CUB_MAX: {to: HIPIFY_CUB_MAX, support: cub_retired.h}
  CUB_QUOTIENT_CEILING: {to: HIPIFY_CUB_QUOTIENT_CEILING, support: cub_retired.h}
  CUB_QUOTIENT_FLOOR: {to: HIPIFY_CUB_QUOTIENT_FLOOR, support: cub_retired.h}
  CUB_ROUND_UP_NEAREST: {to: HIPIFY_CUB_ROUND_UP_NEAREST, support: cub_retired.h}
  CUB_ROUND_DOWN_NEAREST: {to: HIPIFY_CUB_ROUND_DOWN_NEAREST, support: cub_retired.h}
  CubDebugExit: {calls: {1: "do { if (HipcubDebug($1)) exit(1); } while (0)"}}

device:
  CUB_PTX_WARP_THREADS: "32"
  CUB_PTX_LOG_WARP_THREADS: "5"
  CUB_WARP_THREADS: {calls: {1: "32"}}
  CUB_LOG_WARP_THREADS: {calls: {1: "5"}}
  cub::WarpReduce: {to: "hipify::WarpReduce", support: cub_warp.h}
  cub::WarpScan: {to: "hipify::WarpScan", support: cub_warp.h}
  cub::WarpLoad: {to: "hipify::WarpLoad", support: cub_warp.h}
  cub::WarpStore: {to: "hipify::WarpStore", support: cub_warp.h}
  cub::WarpExchange: {to: "hipify::WarpExchange", support: cub_warp.h}
  cub::WarpMergeSort: {to: "hipify::WarpMergeSort", support: cub_warp.h}
  cub::WarpMask: {to: "hipify::WarpMask", support: cub_warp.h}
  cub::ShuffleUp: {to: "hipify::ShuffleUp", support: cub_warp.h}
  cub::ShuffleDown: {to: "hipify::ShuffleDown", support: cub_warp.h}
  cub::LaneId: {to: "hipify::lane_id", support: warp.h}
  cub::WarpId: {to: "hipify::warp_id", support: warp.h}
  cub::LaneMaskLt: {to: "hipify::lanemask_lt", support: warp.h}
  cub::LaneMaskLe: {to: "hipify::lanemask_le", support: warp.h}
  cub::LaneMaskGt: {to: "hipify::lanemask_gt", support: warp.h}
  cub::LaneMaskGe: {to: "hipify::lanemask_ge", support: warp.h}
  cub::WARP_SYNC: {to: "hipify::syncwarp", support: warp.h}
  cub::WARP_ANY: {calls: {2: "hipify::any_sync($2, $1)"}, support: warp.h}
  cub::WARP_ALL: {calls: {2: "hipify::all_sync($2, $1)"}, support: warp.h}
  cub::WARP_BALLOT: {calls: {2: "hipify::ballot_sync($2, $1)"}, support: warp.h}
  cub::LoadDirectWarpStriped: {to: "hipify::LoadDirectWarpStriped", support: cub_warp.h}
  cub::StoreDirectWarpStriped: {to: "hipify::StoreDirectWarpStriped", support: cub_warp.h}
  cub::BlockExchange: {to: "hipify::BlockExchange", support: cub_warp.h}
  # The same items, without hipCUB's demand for a block of whole wavefronts.
  cub::BLOCK_LOAD_WARP_TRANSPOSE: hipcub::BLOCK_LOAD_TRANSPOSE
  cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: hipcub::BLOCK_LOAD_TRANSPOSE
  cub::BLOCK_STORE_WARP_TRANSPOSE: hipcub::BLOCK_STORE_TRANSPOSE
  cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: hipcub::BLOCK_STORE_TRANSPOSE
  cub::ConstantInputIterator: {to: "hipify::ConstantInputIterator", support: cub_retired.h}
  cub::CountingInputIterator: {to: "hipify::CountingInputIterator", support: cub_retired.h}
  cub::DiscardOutputIterator: {to: "hipify::DiscardOutputIterator", support: cub_retired.h}
  cub::TransformInputIterator: {to: "hipify::TransformInputIterator", support: cub_retired.h}
  cub::min: {to: "hipify::cub_min", support: cub_retired.h}
  cub::max: {to: "hipify::cub_max", support: cub_retired.h}

types:
  cub::DeviceMerge: {to: "hipcub::DeviceMerge", since: "7.0"}
  cub::DeviceTransform: {to: "hipcub::DeviceTransform", since: "7.1"}
  cub::DeviceFor: {to: "hipcub::DeviceFor", since: "7.0"}
  cub::DeviceSpmv:
    to: hipcub::DeviceSpmv
    warning: hipCUB drops it in ROCm 10.0
    instead: Use cusparseSpMV
  cub::GridBarrier:
    to: hipcub::GridBarrier
    warning: hipCUB drops it in ROCm 10.0
    instead: Use the sync() of cooperative_groups::this_grid()

unsupported:
  - reason: hipCUB does not have this ranking
    instead: Use cub::BlockRadixRankMatch
    names: ["cub::BlockRadixRankMatchEarlyCounts"]
  - reason: this is a detail of CUB's implementation for NVIDIA GPUs
    instead: Call the public cub::Device... algorithm that uses it
    headers: [cub/agent/, cub/detail/, cub/device/dispatch/]
    names: [
      "cub::detail", "cub::DispatchReduce", "cub::DispatchScan", "cub::DispatchRadixSort",
      "cub::DispatchSelectIf", "cub::PtxVersion", "cub::SmVersion", CUB_PTX_ARCH
    ]
  - reason: hipCUB dropped it in ROCm 7.1, as CUB has
    instead: Read through a pointer, or use cub::TexObjInputIterator
    names: [
      "cub::TexRefInputIterator"
    ]
