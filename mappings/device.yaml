version: 1
library: device
title: Device functions
link: []
implicit: true
unchanged: [nvcuda]

# A row without `to` keeps its CUDA name: the support header declares what ROCm lacks.
# A row with `to` is for a name that means something else in ROCm.
device:
  # Warps
  warpSize: {to: "hipify::warp_size", support: warp.h}
  __syncwarp: {to: "hipify::syncwarp", support: warp.h}
  __activemask: {to: "hipify::activemask", support: warp.h}
  __ballot_sync: {to: "hipify::ballot_sync", support: warp.h}
  __any_sync: {to: "hipify::any_sync", support: warp.h}
  __all_sync: {to: "hipify::all_sync", support: warp.h}
  __shfl_sync: {to: "hipify::shfl_sync", support: warp.h}
  __shfl_up_sync: {to: "hipify::shfl_up_sync", support: warp.h}
  __shfl_down_sync: {to: "hipify::shfl_down_sync", support: warp.h}
  __shfl_xor_sync: {to: "hipify::shfl_xor_sync", support: warp.h}
  __ballot: {to: "hipify::ballot", support: warp.h}
  __any: {to: "hipify::any", support: warp.h}
  __all: {to: "hipify::all", support: warp.h}
  __shfl: {to: "hipify::shfl", support: warp.h}
  __shfl_up: {to: "hipify::shfl_up", support: warp.h}
  __shfl_down: {to: "hipify::shfl_down", support: warp.h}
  __shfl_xor: {to: "hipify::shfl_xor", support: warp.h}
  __uni_sync: {to: "hipify::uni_sync", support: warp.h}
  __match_any_sync: {to: "hipify::match_any_sync", support: warp.h}
  __match_all_sync: {to: "hipify::match_all_sync", support: warp.h}
  __reduce_add_sync: {to: "hipify::reduce_add_sync", support: warp.h}
  __reduce_min_sync: {to: "hipify::reduce_min_sync", support: warp.h}
  __reduce_max_sync: {to: "hipify::reduce_max_sync", support: warp.h}
  __reduce_and_sync: {to: "hipify::reduce_and_sync", support: warp.h}
  __reduce_or_sync: {to: "hipify::reduce_or_sync", support: warp.h}
  __reduce_xor_sync: {to: "hipify::reduce_xor_sync", support: warp.h}

  # Scalar intrinsics
  __popc: {to: "hipify::popc", support: intrinsics.h}
  __popcll: {to: "hipify::popcll", support: intrinsics.h}
  __ffsll: {to: "hipify::ffsll", support: intrinsics.h}
  __umul24: {to: "hipify::umul24", support: intrinsics.h}
  __sad: {to: "hipify::sad", support: intrinsics.h}
  __usad: {to: "hipify::usad", support: intrinsics.h}
  __saturatef: {to: "hipify::saturatef", support: intrinsics.h}
  __trap: {support: intrinsics.h}
  __brkpt: {support: intrinsics.h}
  __nanosleep: {support: intrinsics.h}
  fdivide: {support: intrinsics.h}
  __nv_bswap16: {support: intrinsics.h}
  __nv_bswap32: {support: intrinsics.h}
  __nv_bswap64: {support: intrinsics.h}
  __tanhf: tanhf
  syncthreads_count: __syncthreads_count
  syncthreads_and: __syncthreads_and
  syncthreads_or: __syncthreads_or
  umin: {support: minmax.h}
  umax: {support: minmax.h}
  llmin: {support: minmax.h}
  llmax: {support: minmax.h}
  ullmin: {support: minmax.h}
  ullmax: {support: minmax.h}

  # Rounding
  __fadd_rn: {to: "hipify::fadd_rn", support: rounding.h}
  __fsub_rn: {to: "hipify::fsub_rn", support: rounding.h}
  __fmul_rn: {to: "hipify::fmul_rn", support: rounding.h}
  __dadd_rn: {to: "hipify::dadd_rn", support: rounding.h}
  __dsub_rn: {to: "hipify::dsub_rn", support: rounding.h}
  __dmul_rn: {to: "hipify::dmul_rn", support: rounding.h}
  __fsqrt_rn: {to: "hipify::fsqrt_rn", support: rounding.h}
  __frsqrt_rn: {to: "hipify::frsqrt_rn", support: rounding.h}
  __float2ll_rn: {to: "hipify::float2ll_rn", support: rounding.h}
  __float2ll_rz: {to: "hipify::float2ll_rz", support: rounding.h}
  __float2ll_ru: {to: "hipify::float2ll_ru", support: rounding.h}
  __float2ll_rd: {to: "hipify::float2ll_rd", support: rounding.h}
  __float2ull_rn: {to: "hipify::float2ull_rn", support: rounding.h}
  __float2ull_rz: {to: "hipify::float2ull_rz", support: rounding.h}
  __float2ull_ru: {to: "hipify::float2ull_ru", support: rounding.h}
  __float2ull_rd: {to: "hipify::float2ull_rd", support: rounding.h}
  __double2int_rn: {to: "hipify::double2int_rn", support: rounding.h}
  __double2int_rz: {to: "hipify::double2int_rz", support: rounding.h}
  __double2int_ru: {to: "hipify::double2int_ru", support: rounding.h}
  __double2int_rd: {to: "hipify::double2int_rd", support: rounding.h}
  __double2uint_rn: {to: "hipify::double2uint_rn", support: rounding.h}
  __double2uint_rz: {to: "hipify::double2uint_rz", support: rounding.h}
  __double2uint_ru: {to: "hipify::double2uint_ru", support: rounding.h}
  __double2uint_rd: {to: "hipify::double2uint_rd", support: rounding.h}
  __double2ll_rn: {to: "hipify::double2ll_rn", support: rounding.h}
  __double2ll_rz: {to: "hipify::double2ll_rz", support: rounding.h}
  __double2ll_ru: {to: "hipify::double2ll_ru", support: rounding.h}
  __double2ll_rd: {to: "hipify::double2ll_rd", support: rounding.h}
  __double2ull_rn: {to: "hipify::double2ull_rn", support: rounding.h}
  __double2ull_rz: {to: "hipify::double2ull_rz", support: rounding.h}
  __double2ull_ru: {to: "hipify::double2ull_ru", support: rounding.h}
  __double2ull_rd: {to: "hipify::double2ull_rd", support: rounding.h}
  __fadd_rz: {support: rounding.h}
  __fadd_ru: {support: rounding.h}
  __fadd_rd: {support: rounding.h}
  __fsub_rz: {support: rounding.h}
  __fsub_ru: {support: rounding.h}
  __fsub_rd: {support: rounding.h}
  __fmul_rz: {support: rounding.h}
  __fmul_ru: {support: rounding.h}
  __fmul_rd: {support: rounding.h}
  __fdiv_rz: {support: rounding.h}
  __fdiv_ru: {support: rounding.h}
  __fdiv_rd: {support: rounding.h}
  __frcp_rz: {support: rounding.h}
  __frcp_ru: {support: rounding.h}
  __frcp_rd: {support: rounding.h}
  __fsqrt_rz: {support: rounding.h}
  __fsqrt_ru: {support: rounding.h}
  __fsqrt_rd: {support: rounding.h}
  __fmaf_rz: {support: rounding.h}
  __fmaf_ru: {support: rounding.h}
  __fmaf_rd: {support: rounding.h}
  __dadd_rz: {support: rounding.h}
  __dadd_ru: {support: rounding.h}
  __dadd_rd: {support: rounding.h}
  __dsub_rz: {support: rounding.h}
  __dsub_ru: {support: rounding.h}
  __dsub_rd: {support: rounding.h}
  __dmul_rz: {support: rounding.h}
  __dmul_ru: {support: rounding.h}
  __dmul_rd: {support: rounding.h}
  __ddiv_rz: {support: rounding.h}
  __ddiv_ru: {support: rounding.h}
  __ddiv_rd: {support: rounding.h}
  __drcp_rz: {support: rounding.h}
  __drcp_ru: {support: rounding.h}
  __drcp_rd: {support: rounding.h}
  __dsqrt_rz: {support: rounding.h}
  __dsqrt_ru: {support: rounding.h}
  __dsqrt_rd: {support: rounding.h}
  __fma_rz: {support: rounding.h}
  __fma_ru: {support: rounding.h}
  __fma_rd: {support: rounding.h}
  __fmaf_ieee_rn: {support: rounding.h}
  __fmaf_ieee_rz: {support: rounding.h}
  __fmaf_ieee_ru: {support: rounding.h}
  __fmaf_ieee_rd: {support: rounding.h}

  # Packed bytes and halves
  __dp4a: {support: packed.h}
  __dp2a_lo: {support: packed.h}
  __dp2a_hi: {support: packed.h}
  __vabs2: {support: packed.h}
  __vabs4: {support: packed.h}
  __vabsdiffs2: {support: packed.h}
  __vabsdiffs4: {support: packed.h}
  __vabsdiffu2: {support: packed.h}
  __vabsdiffu4: {support: packed.h}
  __vabsss2: {support: packed.h}
  __vabsss4: {support: packed.h}
  __vadd2: {support: packed.h}
  __vadd4: {support: packed.h}
  __vaddss2: {support: packed.h}
  __vaddss4: {support: packed.h}
  __vaddus2: {support: packed.h}
  __vaddus4: {support: packed.h}
  __vavgs2: {support: packed.h}
  __vavgs4: {support: packed.h}
  __vavgu2: {support: packed.h}
  __vavgu4: {support: packed.h}
  __vcmpeq2: {support: packed.h}
  __vcmpeq4: {support: packed.h}
  __vcmpges2: {support: packed.h}
  __vcmpges4: {support: packed.h}
  __vcmpgeu2: {support: packed.h}
  __vcmpgeu4: {support: packed.h}
  __vcmpgts2: {support: packed.h}
  __vcmpgts4: {support: packed.h}
  __vcmpgtu2: {support: packed.h}
  __vcmpgtu4: {support: packed.h}
  __vcmples2: {support: packed.h}
  __vcmples4: {support: packed.h}
  __vcmpleu2: {support: packed.h}
  __vcmpleu4: {support: packed.h}
  __vcmplts2: {support: packed.h}
  __vcmplts4: {support: packed.h}
  __vcmpltu2: {support: packed.h}
  __vcmpltu4: {support: packed.h}
  __vcmpne2: {support: packed.h}
  __vcmpne4: {support: packed.h}
  __vhaddu2: {support: packed.h}
  __vhaddu4: {support: packed.h}
  __viaddmax_s16x2: {support: packed.h}
  __viaddmax_s16x2_relu: {support: packed.h}
  __viaddmax_s32: {support: packed.h}
  __viaddmax_s32_relu: {support: packed.h}
  __viaddmax_u16x2: {support: packed.h}
  __viaddmax_u32: {support: packed.h}
  __viaddmin_s16x2: {support: packed.h}
  __viaddmin_s16x2_relu: {support: packed.h}
  __viaddmin_s32: {support: packed.h}
  __viaddmin_s32_relu: {support: packed.h}
  __viaddmin_u16x2: {support: packed.h}
  __viaddmin_u32: {support: packed.h}
  __vibmax_s16x2: {support: packed.h}
  __vibmax_s32: {support: packed.h}
  __vibmax_u16x2: {support: packed.h}
  __vibmax_u32: {support: packed.h}
  __vibmin_s16x2: {support: packed.h}
  __vibmin_s32: {support: packed.h}
  __vibmin_u16x2: {support: packed.h}
  __vibmin_u32: {support: packed.h}
  __vimax3_s16x2: {support: packed.h}
  __vimax3_s16x2_relu: {support: packed.h}
  __vimax3_s32: {support: packed.h}
  __vimax3_s32_relu: {support: packed.h}
  __vimax3_u16x2: {support: packed.h}
  __vimax3_u32: {support: packed.h}
  __vimax_s16x2_relu: {support: packed.h}
  __vimax_s32_relu: {support: packed.h}
  __vimin3_s16x2: {support: packed.h}
  __vimin3_s16x2_relu: {support: packed.h}
  __vimin3_s32: {support: packed.h}
  __vimin3_s32_relu: {support: packed.h}
  __vimin3_u16x2: {support: packed.h}
  __vimin3_u32: {support: packed.h}
  __vimin_s16x2_relu: {support: packed.h}
  __vimin_s32_relu: {support: packed.h}
  __vmaxs2: {support: packed.h}
  __vmaxs4: {support: packed.h}
  __vmaxu2: {support: packed.h}
  __vmaxu4: {support: packed.h}
  __vmins2: {support: packed.h}
  __vmins4: {support: packed.h}
  __vminu2: {support: packed.h}
  __vminu4: {support: packed.h}
  __vneg2: {support: packed.h}
  __vneg4: {support: packed.h}
  __vnegss2: {support: packed.h}
  __vnegss4: {support: packed.h}
  __vsads2: {support: packed.h}
  __vsads4: {support: packed.h}
  __vsadu2: {support: packed.h}
  __vsadu4: {support: packed.h}
  __vseteq2: {support: packed.h}
  __vseteq4: {support: packed.h}
  __vsetges2: {support: packed.h}
  __vsetges4: {support: packed.h}
  __vsetgeu2: {support: packed.h}
  __vsetgeu4: {support: packed.h}
  __vsetgts2: {support: packed.h}
  __vsetgts4: {support: packed.h}
  __vsetgtu2: {support: packed.h}
  __vsetgtu4: {support: packed.h}
  __vsetles2: {support: packed.h}
  __vsetles4: {support: packed.h}
  __vsetleu2: {support: packed.h}
  __vsetleu4: {support: packed.h}
  __vsetlts2: {support: packed.h}
  __vsetlts4: {support: packed.h}
  __vsetltu2: {support: packed.h}
  __vsetltu4: {support: packed.h}
  __vsetne2: {support: packed.h}
  __vsetne4: {support: packed.h}
  __vsub2: {support: packed.h}
  __vsub4: {support: packed.h}
  __vsubss2: {support: packed.h}
  __vsubss4: {support: packed.h}
  __vsubus2: {support: packed.h}
  __vsubus4: {support: packed.h}

  # Atomics
  atomicAdd_block: {support: atomics.h}
  atomicSub_block: {support: atomics.h}
  atomicExch_block: {support: atomics.h}
  atomicMin_block: {support: atomics.h}
  atomicMax_block: {support: atomics.h}
  atomicInc_block: {support: atomics.h}
  atomicDec_block: {support: atomics.h}
  atomicCAS_block: {support: atomics.h}
  atomicAnd_block: {support: atomics.h}
  atomicOr_block: {support: atomics.h}
  atomicXor_block: {support: atomics.h}
  atomicInc_system: {support: atomics.h}
  atomicDec_system: {support: atomics.h}

  # Memory
  __ldca: {to: "hipify::ldca", support: memory_access.h}
  __ldcg: {to: "hipify::ldcg", support: memory_access.h}
  __ldcs: {to: "hipify::ldcs", support: memory_access.h}
  __ldcv: {to: "hipify::ldcv", support: memory_access.h}
  __ldlu: {to: "hipify::ldlu", support: memory_access.h}
  __stcg: {to: "hipify::stcg", support: memory_access.h}
  __stcs: {to: "hipify::stcs", support: memory_access.h}
  __stwb: {to: "hipify::stwb", support: memory_access.h}
  __stwt: {to: "hipify::stwt", support: memory_access.h}
  __isGlobal: {support: memory_access.h}
  __isShared: {support: memory_access.h}
  __isLocal: {support: memory_access.h}
  __cvta_generic_to_global: {support: memory_access.h}
  __cvta_generic_to_shared: {support: memory_access.h}
  __cvta_global_to_generic: {support: memory_access.h}
  __cvta_shared_to_generic: {support: memory_access.h}

  # Which side a lambda is for
  __nv_is_extended_device_lambda_closure_type: {support: extended_lambdas.h}
  __nv_is_extended_device_lambda_with_preserved_return_type: {support: extended_lambdas.h}
  __nv_is_extended_host_device_lambda_closure_type: {support: extended_lambdas.h}

  # Hints that only affect speed
  __nv_associate_access_property: {calls: {2: "(void *)$1"}}
  __maxnreg__: {calls: {1: ""}}
  __assume: __builtin_assume
  __builtin_align__: __align__
  __nv_pure__: __attribute__((pure))

  # Copies to shared memory, done at once
  __pipeline_memcpy_async: {to: "hipify::pipeline_memcpy_async", support: memory_access.h}
  # A launch starts only when the kernel before it has ended, so there is nothing to wait for.
  cudaGridDependencySynchronize: {calls: {0: "(void)0"}}
  cudaTriggerProgrammaticLaunchCompletion: {calls: {0: "(void)0"}}
  __pipeline_commit: {calls: {0: "(void)0"}}
  __pipeline_wait_prior: {calls: {1: "(void)$1"}}

  # Barriers
  __barrier_sync: {calls: {1: "((void)$1, __syncthreads())"}}
  __barrier_sync_count: {to: "hipify::barrier_sync", support: named_barriers.h}
  __mbarrier_t: uint64_t
  __mbarrier_token_t: uint64_t
  __mbarrier_init: {calls: {2: "hipify::mbarrier($1).init($2)"}, support: barrier.h}
  __mbarrier_inval: {calls: {1: "(void)$1"}}
  __mbarrier_arrive: {calls: {1: "hipify::mbarrier($1).arrive()"}, support: barrier.h}
  __mbarrier_arrive_and_drop: {calls: {1: "hipify::mbarrier($1).arrive(1, true)"}, support: barrier.h}
  __mbarrier_test_wait: {calls: {2: "hipify::mbarrier($1).has_passed($2)"}, support: barrier.h}
  __mbarrier_test_wait_parity: {calls: {2: "hipify::mbarrier($1).has_passed_parity($2)"}, support: barrier.h}
  __mbarrier_try_wait: {calls: {3: "hipify::mbarrier($1).has_passed($2)"}, support: barrier.h}
  __mbarrier_try_wait_parity: {calls: {3: "hipify::mbarrier($1).has_passed_parity($2)"}, support: barrier.h}
  __mbarrier_maximum_count: {calls: {0: "0xfffffu"}}
  __mbarrier_token_pending_count: {calls: {1: "($1 & 0xfffffu)"}}
  __pipeline_arrive_on: {calls: {1: "(void)$1"}}

# HIP's vectors of these names hold `char`, and CUDA's `signed char`.
types:
  char1: {to: hipify_char1, support: char_vectors.h}
  char2: {to: hipify_char2, support: char_vectors.h}
  char3: {to: hipify_char3, support: char_vectors.h}
  char4: {to: hipify_char4, support: char_vectors.h}

functions:
  make_char1: {to: hipify_make_char1, support: char_vectors.h}
  make_char2: {to: hipify_make_char2, support: char_vectors.h}
  make_char3: {to: hipify_make_char3, support: char_vectors.h}
  make_char4: {to: hipify_make_char4, support: char_vectors.h}

constants:
  cudaDevAttrWarpSize: {to: hipifyDevAttrWarpSize, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: {to: hipifyDevAttrWarpSize, support: device_attributes.h}

headers:
  cuda_pipeline_primitives.h: hip/hip_runtime.h
  cuda_pipeline.h: hip/hip_runtime.h
  mma.h: {support: wmma.h}
  crt/mma.h: {support: wmma.h}
  cuda_awbarrier.h: {support: barrier.h}
  cuda_awbarrier_primitives.h: {support: barrier.h}

unsupported:
  - reason: HIP's kernels cannot launch kernels or change graphs
    instead: Have the kernel record its decision in memory, and act on it from the host
    names: [
      cudaGetCurrentGraphExec, cudaGetParameterBuffer, cudaGetParameterBufferV2,
      cudaGraphKernelNodeSetEnabled, cudaGraphKernelNodeSetGridDim, cudaGraphKernelNodeSetParam,
      cudaGraphKernelNodeUpdatesApply, cudaGraphSetConditional, cudaLaunchDevice, cudaLaunchDeviceV2
    ]
  - reason: AMD GPUs have no thread block clusters or distributed shared memory
    instead: Exchange the data through global memory, with a grid-wide sync or a second kernel
    names: [
      __cluster_dims__, __block_size__, __threadfence_cluster, __isCtaShared, __isClusterShared,
      __cluster_map_shared_rank, __cluster_query_shared_rank, __cluster_map_shared_multicast,
      __clusterDimIsSpecified, __clusterDim, __clusterRelativeBlockIdx,
      __clusterGridDimInClusters, __clusterIdx, __clusterRelativeBlockRank,
      __clusterSizeInBlocks, __cluster_barrier_arrive, __cluster_barrier_arrive_relaxed,
      __cluster_barrier_wait
    ]
  - reason: on AMD GPUs constant, local and parameter memory have no addresses of their own
    instead: Keep the generic pointer
    names: [
      __isConstant, __isGridConstant, __cvta_generic_to_constant, __cvta_generic_to_local,
      __cvta_generic_to_grid_constant, __cvta_constant_to_generic, __cvta_local_to_generic,
      __cvta_grid_constant_to_generic
    ]
  - reason: the counter belongs to NVIDIA's profiler
    instead: Remove the call, and measure with rocprofv3
    names: [__prof_trigger, __pm0, __pm1, __pm2, __pm3]
  - reason: the device heap of ROCm takes no alignment
    instead: Call malloc for more bytes, and round the pointer up
    names: [__nv_aligned_device_malloc]
  - reason: ROCm does not have nvcc's atomic built-ins
    instead: Use cuda::atomic_ref, which is converted
    names: [
      __nv_atomic_load, __nv_atomic_load_n, __nv_atomic_store, __nv_atomic_store_n,
      __nv_atomic_exchange, __nv_atomic_exchange_n, __nv_atomic_compare_exchange,
      __nv_atomic_compare_exchange_n, __nv_atomic_thread_fence, __nv_atomic_add,
      __nv_atomic_sub, __nv_atomic_and, __nv_atomic_or, __nv_atomic_xor, __nv_atomic_min,
      __nv_atomic_max, __nv_atomic_fetch_add, __nv_atomic_fetch_sub, __nv_atomic_fetch_and,
      __nv_atomic_fetch_or, __nv_atomic_fetch_xor, __nv_atomic_fetch_min, __nv_atomic_fetch_max
    ]
  - reason: ROCm has no quadruple precision in kernels
    instead: Use double, or a pair of doubles
    headers: [crt/device_fp128_functions.h]
  - reason: these are the experimental barriers and pipelines of CUDA 11.0
    instead: Use cuda::barrier and cuda::pipeline, which are converted
    names: [
      "nvcuda::experimental"
    ]
