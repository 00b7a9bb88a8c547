# Where HIP's structs differ from CUDA's.
version: 1

# The tags of types whose usual HIP name is only a typedef.
tags:
  cudaExternalMemoryBufferDesc: hipExternalMemoryBufferDesc_st
  cudaExternalMemoryHandleDesc: hipExternalMemoryHandleDesc_st
  cudaExternalMemoryHandleType: hipExternalMemoryHandleType_enum
  cudaExternalMemoryMipmappedArrayDesc: hipExternalMemoryMipmappedArrayDesc_st
  cudaExternalSemaphoreHandleDesc: hipExternalSemaphoreHandleDesc_st
  cudaExternalSemaphoreHandleType: hipExternalSemaphoreHandleType_enum
  cudaExternalSemaphoreSignalParams: hipExternalSemaphoreSignalParams_st
  cudaExternalSemaphoreWaitParams: hipExternalSemaphoreWaitParams_st
  cudaGraphicsResource: _hipGraphicsResource
  cudaLaunchParams: hipLaunchParams_t

# For each field: HIP's name for the struct, and for the field.
renamed_fields:
  deferredMappingCudaArraySupported: [hipDeviceProp_t, deferredMappingHipArraySupported]
  sparseCudaArraySupported: [hipDeviceProp_t, sparseHipArraySupported]
  requestedHandleTypes: [hipMemAllocationProp, requestedHandleType]
  hErrNode_out: [hipGraphInstantiateParams, errNode_out]
  hUploadStream: [hipGraphInstantiateParams, uploadStream]
  memoryType: [hipPointerAttribute_t, type]
  nvSciSyncObj: [hipExternalSemaphoreHandleDesc, NvSciSyncObj]

# By HIP's name for the struct.
missing_fields:
  hipChildGraphNodeParams:
    [ownership]
  hipDeviceProp_t:
    [deviceNumaConfig, deviceNumaId, gpuPciDeviceID, gpuPciSubsystemID, hostNumaId,
     hostNumaMultinodeIpcSupported, mpsEnabled]
  hipFuncAttributes:
    [clusterDimMustBeSet, clusterSchedulingPolicyPreference, nonPortableClusterSizeAllowed,
     requiredClusterDepth, requiredClusterHeight, requiredClusterWidth]
  hipGraphNodeParams:
    [conditional, memOp]
  HIP_MEMCPY3D:
    [reserved0, reserved1]
  hipMemcpyNodeParams:
    [copyCtx]
  hipMemPoolProps:
    [usage]
  hipMemsetParams:
    [ctx]
  hipResourceDesc:
    [flags]
  hipTextureDesc:
    [disableTrilinearOptimization, seamlessCubemap]

# Other code uses these words too, so they count only where the object's type is known.
common_words: [conditional, ctx, flags, memoryType, ownership, reserved0, reserved1, usage]

# By HIP's name for the struct: its fields in CUDA's order, and in HIP's.
field_orders:
  hipAccessPolicyWindow:
    cuda: [base_ptr, num_bytes, hitRatio, hitProp, missProp]
    hip: [base_ptr, hitProp, hitRatio, missProp, num_bytes]
  hipFuncAttributes:
    cuda: [sharedSizeBytes, constSizeBytes, localSizeBytes, maxThreadsPerBlock, numRegs,
           ptxVersion, binaryVersion, cacheModeCA, maxDynamicSharedSizeBytes,
           preferredShmemCarveout]
    hip: [binaryVersion, cacheModeCA, constSizeBytes, localSizeBytes, maxDynamicSharedSizeBytes,
          maxThreadsPerBlock, numRegs, preferredShmemCarveout, ptxVersion, sharedSizeBytes]
  hipGraphEdgeData:
    cuda: [from_port, to_port, type, reserved]
    hip: [from_port, reserved, to_port, type]
  hipGraphInstantiateParams:
    cuda: [flags, uploadStream, errNode_out, result_out]
    hip: [errNode_out, flags, result_out, uploadStream]
  hipKernelNodeParams:
    cuda: [func, gridDim, blockDim, sharedMemBytes, kernelParams, extra]
    hip: [blockDim, extra, func, gridDim, kernelParams, sharedMemBytes]
  hipMemsetParams:
    cuda: [dst, pitch, value, elementSize, width, height]
    hip: [dst, elementSize, height, pitch, value, width]
  HIP_MEMCPY3D:
    cuda: [srcXInBytes, srcY, srcZ, srcLOD, srcMemoryType, srcHost, srcDevice, srcArray,
           reserved0, srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD, dstMemoryType,
           dstHost, dstDevice, dstArray, reserved1, dstPitch, dstHeight, WidthInBytes, Height,
           Depth]
    hip: [srcXInBytes, srcY, srcZ, srcLOD, srcMemoryType, srcHost, srcDevice, srcArray, srcPitch,
          srcHeight, dstXInBytes, dstY, dstZ, dstLOD, dstMemoryType, dstHost, dstDevice, dstArray,
          dstPitch, dstHeight, WidthInBytes, Height, Depth]

# CUDA's names for those structs.
reordered_types:
  [CUDA_GRAPH_INSTANTIATE_PARAMS, CUDA_GRAPH_INSTANTIATE_PARAMS_st,
   CUDA_GRAPH_INSTANTIATE_PARAMS_v1, CUDA_GRAPH_INSTANTIATE_PARAMS_v1_st,
   CUDA_GRAPH_INSTANTIATE_PARAMS_v2, CUDA_GRAPH_INSTANTIATE_PARAMS_v2_st, CUDA_MEMCPY3D,
   CUDA_MEMCPY3D_st, CUDA_MEMCPY3D_v1, CUDA_MEMCPY3D_v1_st, CUDA_MEMCPY3D_v2, CUDA_MEMCPY3D_v2_st,
   CUDA_MEMSET_NODE_PARAMS, CUDA_MEMSET_NODE_PARAMS_st, CUDA_MEMSET_NODE_PARAMS_v1,
   CUDA_MEMSET_NODE_PARAMS_v1_st, CUDA_MEMSET_NODE_PARAMS_v2, CUDA_MEMSET_NODE_PARAMS_v2_st,
   CUaccessPolicyWindow, CUaccessPolicyWindow_st, CUaccessPolicyWindow_v1,
   CUaccessPolicyWindow_v1_st, CUaccessPolicyWindow_v2, CUaccessPolicyWindow_v2_st,
   CUgraphEdgeData, CUgraphEdgeData_st, CUgraphEdgeData_v1, CUgraphEdgeData_v1_st,
   CUgraphEdgeData_v2, CUgraphEdgeData_v2_st, cudaAccessPolicyWindow, cudaFuncAttributes,
   cudaGraphEdgeData, cudaGraphEdgeData_st, cudaGraphInstantiateParams,
   cudaGraphInstantiateParams_st, cudaKernelNodeParams, cudaKernelNodeParamsV2, cudaMemsetParams,
   cudaMemsetParamsV2]
