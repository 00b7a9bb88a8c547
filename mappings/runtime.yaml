version: 1
library: runtime
title: CUDA runtime to HIP
link: []
implicit: true

headers:
  cuda_runtime.h: hip/hip_runtime.h
  cuda_runtime_api.h: hip/hip_runtime_api.h
  cuda_profiler_api.h: hip/hip_runtime_api.h
  cuda_gl_interop.h: {support: gl_interop.h}
  cuda_stdint.h: stdint.h
  library_types.h: hip/library_types.h
  math_constants.h: hip/hip_math_constants.h
  # Parts of cuda_runtime.h. HIP's parts of the same names do not all compile alone.
  builtin_types.h: hip/hip_runtime.h
  channel_descriptor.h: hip/hip_runtime.h
  common_functions.h: hip/hip_runtime.h
  cuda_device_runtime_api.h: hip/hip_runtime.h
  cuda_surface_types.h: hip/hip_runtime.h
  cuda_texture_types.h: hip/hip_runtime.h
  device_atomic_functions.h: hip/hip_runtime.h
  device_double_functions.h: hip/hip_runtime.h
  device_functions.h: hip/hip_runtime.h
  device_launch_parameters.h: hip/hip_runtime.h
  device_types.h: hip/hip_runtime.h
  driver_functions.h: hip/hip_runtime.h
  driver_types.h: hip/hip_runtime.h
  host_config.h: hip/hip_runtime.h
  host_defines.h: hip/hip_runtime.h
  math_functions.h: hip/hip_runtime.h
  sm_20_atomic_functions.h: hip/hip_runtime.h
  sm_20_intrinsics.h: hip/hip_runtime.h
  sm_30_intrinsics.h: hip/hip_runtime.h
  sm_32_atomic_functions.h: hip/hip_runtime.h
  sm_32_intrinsics.h: hip/hip_runtime.h
  sm_35_atomic_functions.h: hip/hip_runtime.h
  sm_35_intrinsics.h: hip/hip_runtime.h
  sm_60_atomic_functions.h: hip/hip_runtime.h
  sm_61_intrinsics.h: hip/hip_runtime.h
  surface_functions.h: hip/hip_runtime.h
  surface_indirect_functions.h: hip/hip_runtime.h
  surface_types.h: hip/hip_runtime.h
  texture_fetch_functions.h: hip/hip_runtime.h
  texture_indirect_functions.h: hip/hip_runtime.h
  texture_types.h: hip/hip_runtime.h
  vector_functions.h: hip/hip_runtime.h
  vector_types.h: hip/hip_runtime.h
  crt/host_defines.h: hip/hip_runtime.h
  crt/host_config.h: hip/hip_runtime.h
  crt/device_functions.h: hip/hip_runtime.h
  crt/math_functions.h: hip/hip_runtime.h

guards:
  __CUDA_RUNTIME_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __CUDA_RUNTIME_API_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __DRIVER_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __DRIVER_FUNCTIONS_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __CUDA_PROFILER_API_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __CHANNEL_DESCRIPTOR_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
  __DEVICE_LAUNCH_PARAMETERS_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __DEVICE_TYPES_H__: HIP_INCLUDE_HIP_HIP_RUNTIME_H
  __VECTOR_TYPES_H__: HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
  __VECTOR_FUNCTIONS_H__: HIP_INCLUDE_HIP_HIP_VECTOR_TYPES_H
  __LIBRARY_TYPES_H__: HIP_INCLUDE_HIP_LIBRARY_TYPES_H
  __TEXTURE_TYPES_H__: HIP_INCLUDE_HIP_TEXTURE_TYPES_H
  __SURFACE_TYPES_H__: HIP_INCLUDE_HIP_SURFACE_TYPES_H
  __MATH_CONSTANTS_H__: HIP_MATH_CONSTANTS_H
  __CUDA_GL_INTEROP_H__: HIP_GL_INTEROP_H

versions:
  CUDART_VERSION: 13000
  __CUDART_API_VERSION: 13000
  __CUDACC_VER_MAJOR__: 13
  __CUDACC_VER_MINOR__: 0
  __CUDACC_VER_BUILD__: 88
  __CUDA_API_VER_MAJOR__: 13
  __CUDA_API_VER_MINOR__: 0

device:

  # Textures and surfaces, in software
  tex1Dfetch: {to: "hipify::tex1Dfetch", support: texture_fetch.h}
  tex1D: {to: "hipify::tex1D", support: texture_fetch.h}
  tex2D: {to: "hipify::tex2D", support: texture_fetch.h}
  tex3D: {to: "hipify::tex3D", support: texture_fetch.h}
  tex1DLayered: {to: "hipify::tex1DLayered", support: texture_fetch.h}
  tex2DLayered: {to: "hipify::tex2DLayered", support: texture_fetch.h}
  texCubemap: {to: "hipify::texCubemap", support: texture_fetch.h}
  texCubemapLayered: {to: "hipify::texCubemapLayered", support: texture_fetch.h}
  tex1DLod: {to: "hipify::tex1DLod", support: texture_fetch.h}
  tex2DLod: {to: "hipify::tex2DLod", support: texture_fetch.h}
  tex3DLod: {to: "hipify::tex3DLod", support: texture_fetch.h}
  tex1DLayeredLod: {to: "hipify::tex1DLayeredLod", support: texture_fetch.h}
  tex2DLayeredLod: {to: "hipify::tex2DLayeredLod", support: texture_fetch.h}
  texCubemapLod: {to: "hipify::texCubemapLod", support: texture_fetch.h}
  texCubemapLayeredLod: {to: "hipify::texCubemapLayeredLod", support: texture_fetch.h}
  tex1DGrad: {to: "hipify::tex1DGrad", support: texture_fetch.h}
  tex2DGrad: {to: "hipify::tex2DGrad", support: texture_fetch.h}
  tex3DGrad: {to: "hipify::tex3DGrad", support: texture_fetch.h}
  tex1DLayeredGrad: {to: "hipify::tex1DLayeredGrad", support: texture_fetch.h}
  tex2DLayeredGrad: {to: "hipify::tex2DLayeredGrad", support: texture_fetch.h}
  tex2Dgather: {to: "hipify::tex2Dgather", support: texture_fetch.h}
  surf1Dread: {to: "hipify::surf1Dread", support: surface_access.h}
  surf1Dwrite: {to: "hipify::surf1Dwrite", support: surface_access.h}
  surf2Dread: {to: "hipify::surf2Dread", support: surface_access.h}
  surf2Dwrite: {to: "hipify::surf2Dwrite", support: surface_access.h}
  surf3Dread: {to: "hipify::surf3Dread", support: surface_access.h}
  surf3Dwrite: {to: "hipify::surf3Dwrite", support: surface_access.h}
  surf1DLayeredread: {to: "hipify::surf1DLayeredread", support: surface_access.h}
  surf1DLayeredwrite: {to: "hipify::surf1DLayeredwrite", support: surface_access.h}
  surf2DLayeredread: {to: "hipify::surf2DLayeredread", support: surface_access.h}
  surf2DLayeredwrite: {to: "hipify::surf2DLayeredwrite", support: surface_access.h}
  surfCubemapread: {to: "hipify::surfCubemapread", support: surface_access.h}
  surfCubemapwrite: {to: "hipify::surfCubemapwrite", support: surface_access.h}
  surfCubemapLayeredread: {to: "hipify::surfCubemapLayeredread", support: surface_access.h}
  surfCubemapLayeredwrite: {to: "hipify::surfCubemapLayeredwrite", support: surface_access.h}

types:
  # Calls that HIP lacks, refuses or defines differently.
  cudaGraphExecUpdateResultInfo: {to: hipifyGraphExecUpdateResultInfo, support: graph_queries.h}
  cudaGraphExecUpdateResultInfo_st: {to: hipifyGraphExecUpdateResultInfo, support: graph_queries.h}
  cudaLaunchAttribute: {to: hipifyLaunchAttribute, support: launch_attributes.h}
  cudaLaunchAttributeValue: {to: hipifyLaunchAttributeValue, support: launch_attributes.h}
  cudaLaunchAttribute_st: {to: hipifyLaunchAttribute, support: launch_attributes.h}
  cudaLaunchConfig_st: {to: hipifyLaunchConfig, support: launch_attributes.h}
  cudaLaunchConfig_t: {to: hipifyLaunchConfig, support: launch_attributes.h}
  cudaStreamAttrID: hipLaunchAttributeID
  cudaStreamAttrValue: {to: hipifyLaunchAttributeValue, support: launch_attributes.h}

  # Newer than ROCm 6.4.
  cudaArrayMemoryRequirements: {to: hipArrayMemoryRequirements, since: "10.0"}
  cudaKernel_t: {to: hipKernel_t, since: "7.1"}
  cudaMemFabricHandle_st: {to: hipMemFabricHandle_st, since: "10.0"}
  cudaMemFabricHandle_t: {to: hipMemFabricHandle_t, since: "10.0"}
  cudaMemcpy3DBatchOp: {to: hipMemcpy3DBatchOp, since: "7.1"}
  cudaMemcpy3DOperand: {to: hipMemcpy3DOperand, since: "7.1"}
  cudaMemcpy3DOperandType: {to: hipMemcpy3DOperandType, since: "7.1"}
  cudaMemcpy3DPeerParms: {to: hipMemcpy3DPeerParms, since: "7.1"}
  cudaMemcpyAttributes: {to: hipMemcpyAttributes, since: "7.1"}
  cudaMemcpyFlags: {to: hipMemcpyFlags, since: "7.1"}
  cudaMemcpySrcAccessOrder: {to: hipMemcpySrcAccessOrder, since: "7.1"}
  cudaOffset3D: {to: hipOffset3D, since: "7.1"}
  cudaSynchronizationPolicy: {to: hipSynchronizationPolicy, since: "7.1"}

  # Plain renames.
  CUDART_DEVICE: hipDevice_t
  cudaAccessPolicyWindow: hipAccessPolicyWindow
  cudaAccessProperty: hipAccessProperty
  cudaArray: hipArray
  cudaArray_const_t: hipArray_const_t
  cudaArray_t: hipArray_t
  cudaChannelFormatDesc: hipChannelFormatDesc
  cudaChannelFormatKind: hipChannelFormatKind
  cudaChildGraphNodeParams: hipChildGraphNodeParams
  cudaComputeMode: hipComputeMode
  cudaDataType: hipDataType
  cudaDataType_t: hipDataType
  cudaDeviceAttr: hipDeviceAttribute_t
  cudaDeviceP2PAttr: hipDeviceP2PAttr
  cudaDeviceProp: hipDeviceProp_t
  cudaDriverEntryPointQueryResult: hipDriverProcAddressQueryResult
  cudaError: hipError_t
  cudaError_enum: hipError_t
  cudaError_t: hipError_t
  cudaEventRecordNodeParams: hipEventRecordNodeParams
  cudaEventWaitNodeParams: hipEventWaitNodeParams
  cudaEvent_t: hipEvent_t
  cudaExtent: hipExtent
  cudaExternalMemoryBufferDesc: hipExternalMemoryBufferDesc
  cudaExternalMemoryHandleDesc: hipExternalMemoryHandleDesc
  cudaExternalMemoryHandleType: hipExternalMemoryHandleType
  cudaExternalMemoryMipmappedArrayDesc: hipExternalMemoryMipmappedArrayDesc
  cudaExternalMemory_t: hipExternalMemory_t
  cudaExternalSemaphoreHandleDesc: hipExternalSemaphoreHandleDesc
  cudaExternalSemaphoreHandleType: hipExternalSemaphoreHandleType
  cudaExternalSemaphoreSignalNodeParams: hipExternalSemaphoreSignalNodeParams
  cudaExternalSemaphoreSignalNodeParamsV2: hipExternalSemaphoreSignalNodeParams
  cudaExternalSemaphoreSignalParams: hipExternalSemaphoreSignalParams
  cudaExternalSemaphoreSignalParams_v1: hipExternalSemaphoreSignalParams
  cudaExternalSemaphoreWaitNodeParams: hipExternalSemaphoreWaitNodeParams
  cudaExternalSemaphoreWaitNodeParamsV2: hipExternalSemaphoreWaitNodeParams
  cudaExternalSemaphoreWaitParams: hipExternalSemaphoreWaitParams
  cudaExternalSemaphoreWaitParams_v1: hipExternalSemaphoreWaitParams
  cudaExternalSemaphore_t: hipExternalSemaphore_t
  cudaFlushGPUDirectRDMAWritesOptions: hipFlushGPUDirectRDMAWritesOptions
  cudaFuncAttribute: hipFuncAttribute
  cudaFuncAttributes: hipFuncAttributes
  cudaFuncCache: hipFuncCache_t
  cudaFunction_t: hipFunction_t
  cudaGLDeviceList: hipGLDeviceList
  cudaGPUDirectRDMAWritesOrdering: hipGPUDirectRDMAWritesOrdering
  cudaGraphDebugDotFlags: hipGraphDebugDotFlags
  cudaGraphDependencyType: hipGraphDependencyType
  cudaGraphDependencyType_enum: hipGraphDependencyType
  cudaGraphEdgeData: hipGraphEdgeData
  cudaGraphEdgeData_st: hipGraphEdgeData
  cudaGraphExecUpdateResult: hipGraphExecUpdateResult
  cudaGraphExec_t: hipGraphExec_t
  cudaGraphInstantiateFlags: hipGraphInstantiateFlags
  cudaGraphInstantiateParams: hipGraphInstantiateParams
  cudaGraphInstantiateParams_st: hipGraphInstantiateParams
  cudaGraphInstantiateResult: hipGraphInstantiateResult
  cudaGraphMemAttributeType: hipGraphMemAttributeType
  cudaGraphNodeParams: hipGraphNodeParams
  cudaGraphNodeType: hipGraphNodeType
  cudaGraphNode_t: hipGraphNode_t
  cudaGraph_t: hipGraph_t
  cudaGraphicsMapFlags: hipGraphicsRegisterFlags
  cudaGraphicsRegisterFlags: hipGraphicsRegisterFlags
  cudaGraphicsResource: hipGraphicsResource
  cudaGraphicsResource_t: hipGraphicsResource_t
  cudaHostFn_t: hipHostFn_t
  cudaHostNodeParams: hipHostNodeParams
  cudaHostNodeParamsV2: hipHostNodeParams
  cudaIpcEventHandle_st: hipIpcEventHandle_st
  cudaIpcEventHandle_t: hipIpcEventHandle_t
  cudaIpcMemHandle_st: hipIpcMemHandle_st
  cudaIpcMemHandle_t: hipIpcMemHandle_t
  cudaJitOption: hipJitOption
  cudaJit_CacheMode: hipJitCacheMode
  cudaJit_Fallback: hipJitFallback
  cudaKernelNodeAttrID: hipKernelNodeAttrID
  cudaKernelNodeAttrValue: hipKernelNodeAttrValue
  cudaKernelNodeParams: hipKernelNodeParams
  cudaKernelNodeParamsV2: hipKernelNodeParams
  cudaLaunchAttributeID: hipLaunchAttributeID
  cudaLaunchParams: hipLaunchParams
  cudaLimit: hipLimit_t
  cudaMemAccessDesc: hipMemAccessDesc
  cudaMemAccessFlags: hipMemAccessFlags
  cudaMemAllocNodeParams: hipMemAllocNodeParams
  cudaMemAllocNodeParamsV2: hipMemAllocNodeParams
  cudaMemAllocationHandleType: hipMemAllocationHandleType
  cudaMemAllocationType: hipMemAllocationType
  cudaMemFreeNodeParams: hipMemFreeNodeParams
  cudaMemLocation: hipMemLocation
  cudaMemLocationType: hipMemLocationType
  cudaMemPoolAttr: hipMemPoolAttr
  cudaMemPoolProps: hipMemPoolProps
  cudaMemPoolPtrExportData: hipMemPoolPtrExportData
  cudaMemPool_t: hipMemPool_t
  cudaMemRangeAttribute: hipMemRangeAttribute
  cudaMemcpy3DParms: hipMemcpy3DParms
  cudaMemcpyKind: hipMemcpyKind
  cudaMemcpyNodeParams: hipMemcpyNodeParams
  cudaMemoryAdvise: hipMemoryAdvise
  cudaMemoryType: hipMemoryType
  cudaMemsetParams: hipMemsetParams
  cudaMemsetParamsV2: hipMemsetParams
  cudaMipmappedArray: hipMipmappedArray
  cudaMipmappedArray_const_t: hipMipmappedArray_const_t
  cudaMipmappedArray_t: hipMipmappedArray_t
  cudaPitchedPtr: hipPitchedPtr
  cudaPointerAttributes: hipPointerAttribute_t
  cudaPos: hipPos
  cudaResourceDesc: hipResourceDesc
  cudaResourceType: hipResourceType
  cudaResourceViewFormat: hipResourceViewFormat
  cudaSharedCarveout: int
  cudaSharedMemConfig: hipSharedMemConfig
  cudaStreamCallback_t: hipStreamCallback_t
  cudaStreamCaptureMode: hipStreamCaptureMode
  cudaStreamCaptureStatus: hipStreamCaptureStatus
  cudaStreamUpdateCaptureDependenciesFlags: hipStreamUpdateCaptureDependenciesFlags
  cudaStream_t: hipStream_t
  cudaSurfaceBoundaryMode: hipSurfaceBoundaryMode
  cudaSurfaceObject_t: {to: hipifySurfaceObject_t, support: surface_handle.h, underlying: hipTextureObject_t}
  cudaTextureAddressMode: hipTextureAddressMode
  cudaTextureDesc: hipTextureDesc
  cudaTextureDesc_v2: hipTextureDesc
  cudaTextureFilterMode: hipTextureFilterMode
  cudaTextureObject_t: hipTextureObject_t
  cudaTextureReadMode: hipTextureReadMode
  cudaUUID_t: hipUUID
  cudaUserObjectFlags: hipUserObjectFlags
  cudaUserObjectRetainFlags: hipUserObjectRetainFlags
  cudaUserObject_t: hipUserObject_t
  double4: {to: hipify_double4, support: wide_vectors.h}
  double4_16a: {to: hipify_double4_16a, support: wide_vectors.h}
  double4_32a: {to: hipify_double4_32a, support: wide_vectors.h}
  libraryPropertyType: hipLibraryPropertyType
  libraryPropertyType_t: hipLibraryPropertyType
  long4: {to: hipify_long4, support: wide_vectors.h}
  long4_16a: {to: hipify_long4_16a, support: wide_vectors.h}
  long4_32a: {to: hipify_long4_32a, support: wide_vectors.h}
  longlong4: {to: hipify_longlong4, support: wide_vectors.h}
  longlong4_16a: {to: hipify_longlong4_16a, support: wide_vectors.h}
  longlong4_32a: {to: hipify_longlong4_32a, support: wide_vectors.h}
  ulong4: {to: hipify_ulong4, support: wide_vectors.h}
  ulong4_16a: {to: hipify_ulong4_16a, support: wide_vectors.h}
  ulong4_32a: {to: hipify_ulong4_32a, support: wide_vectors.h}
  ulonglong4: {to: hipify_ulonglong4, support: wide_vectors.h}
  ulonglong4_16a: {to: hipify_ulonglong4_16a, support: wide_vectors.h}
  ulonglong4_32a: {to: hipify_ulonglong4_32a, support: wide_vectors.h}
  cudaLibrary_t: {to: hipLibrary_t, since: "7.1"}
  cudaLibraryOption: {to: hipLibraryOption, since: "7.1"}

functions:
  # The GPU and the release that the program sees.
  cudaGetDeviceProperties: {to: hipifyGetDeviceProperties, support: device_properties.h}
  cudaGetDeviceProperties_v2: {to: hipifyGetDeviceProperties, support: device_properties.h}
  cudaDeviceGetAttribute: {to: hipifyDeviceGetAttribute, support: device_attributes.h}
  cudaDeviceGetByPCIBusId: {to: hipifyDeviceGetByPCIBusId, support: pci_address.h}
  cudaDeviceGetTexture1DLinearMaxWidth: {to: hipifyDeviceGetTexture1DLinearMaxWidth, support: device_properties.h}
  cudaDriverGetVersion: {to: hipifyDriverGetVersion, support: cuda_identity.h}
  cudaRuntimeGetVersion: {to: hipifyRuntimeGetVersion, support: cuda_identity.h}
  cudaFuncGetAttributes: {to: hipifyFuncGetAttributes, support: cuda_identity.h}

  # Argument lists that differ.
  cudaEventCreate: {to: hipEventCreate, calls: {2: "hipEventCreateWithFlags($*)"}}
  cudaGLSetGLDevice: hipSetDevice
  cudaGraphExecMemcpyNodeSetParams:
    to: hipGraphExecMemcpyNodeSetParams
    calls:
      3: "hipGraphExecMemcpyNodeSetParams($1, $2, (hipMemcpy3DParms *)$3)"
  cudaGraphInstantiate:
    to: hipGraphInstantiate
    calls:
      2: "hipGraphInstantiateWithFlags($*, 0)"
      3: "hipGraphInstantiateWithFlags($*)"
  cudaGraphInstantiateWithFlags:
    to: hipGraphInstantiateWithFlags
    calls:
      2: "hipGraphInstantiateWithFlags($*, 0)"
  cudaGraphKernelNodeGetAttribute:
    to: hipGraphKernelNodeGetAttribute
    calls:
      3: "hipGraphKernelNodeGetAttribute($1, $2, (hipKernelNodeAttrValue *)$3)"
  cudaGraphKernelNodeSetAttribute:
    to: hipGraphKernelNodeSetAttribute
    calls:
      3: "hipGraphKernelNodeSetAttribute($1, $2, (const hipKernelNodeAttrValue *)$3)"
  cudaLaunchCooperativeKernel:
    to: hipLaunchCooperativeKernel
    calls:
      4: "hipLaunchCooperativeKernel($*, 0, 0)"
      5: "hipLaunchCooperativeKernel($*, 0)"
  cudaLaunchCooperativeKernelMultiDevice:
    to: hipLaunchCooperativeKernelMultiDevice
    calls:
      2: "hipLaunchCooperativeKernelMultiDevice($*, 0)"
  cudaMemAdvise_v2:
    calls:
      4: "hipMemAdvise($1, $2, $3, hipifyDeviceOf($4))"
    support: memory_location.h
  cudaMemPrefetchAsync: hipMemPrefetchAsync
  cudaMemPrefetchAsync_v2:
    calls:
      4: "hipMemPrefetchAsync($1, $2, hipifyDeviceOf($3))"
      5: "hipMemPrefetchAsync($1, $2, hipifyDeviceOf($3), $5)"
    support: memory_location.h
  cudaSignalExternalSemaphoresAsync:
    to: hipSignalExternalSemaphoresAsync
    calls:
      3: "hipSignalExternalSemaphoresAsync($*, 0)"
  cudaSignalExternalSemaphoresAsync_v2:
    to: hipSignalExternalSemaphoresAsync
    calls:
      3: "hipSignalExternalSemaphoresAsync($*, 0)"
  cudaWaitExternalSemaphoresAsync:
    to: hipWaitExternalSemaphoresAsync
    calls:
      3: "hipWaitExternalSemaphoresAsync($*, 0)"
  cudaWaitExternalSemaphoresAsync_v2:
    to: hipWaitExternalSemaphoresAsync
    calls:
      3: "hipWaitExternalSemaphoresAsync($*, 0)"

  # CUDA 13 added edge data. An ordinary edge orders at least as much, so it is dropped on input.
  cudaGraphAddDependencies:
    to: hipGraphAddDependencies
    calls:
      5: "hipGraphAddDependencies($1, $2, $3, $5)"
  cudaGraphAddDependencies_v2:
    to: hipGraphAddDependencies
    calls:
      5: "hipGraphAddDependencies($1, $2, $3, $5)"
  cudaGraphAddNode: {to: hipGraphAddNode, calls: {6: "hipGraphAddNode($1, $2, $3, $5, $6)"}}
  cudaGraphAddNode_v2: {to: hipGraphAddNode, calls: {6: "hipGraphAddNode($1, $2, $3, $5, $6)"}}
  cudaGraphGetEdges:
    to: hipGraphGetEdges
    calls:
      5: "hipifyGraphGetEdges($*)"
    support: graph_queries.h
  cudaGraphGetEdges_v2:
    to: hipGraphGetEdges
    calls:
      5: "hipifyGraphGetEdges($*)"
    support: graph_queries.h
  cudaGraphNodeGetDependencies:
    to: hipGraphNodeGetDependencies
    calls:
      4: "hipifyGraphNodeGetDependencies($*)"
    support: graph_queries.h
  cudaGraphNodeGetDependencies_v2:
    to: hipGraphNodeGetDependencies
    calls:
      4: "hipifyGraphNodeGetDependencies($*)"
    support: graph_queries.h
  cudaGraphNodeGetDependentNodes:
    to: hipGraphNodeGetDependentNodes
    calls:
      4: "hipifyGraphNodeGetDependentNodes($*)"
    support: graph_queries.h
  cudaGraphNodeGetDependentNodes_v2:
    to: hipGraphNodeGetDependentNodes
    calls:
      4: "hipifyGraphNodeGetDependentNodes($*)"
    support: graph_queries.h
  cudaGraphRemoveDependencies:
    to: hipGraphRemoveDependencies
    calls:
      5: "hipGraphRemoveDependencies($1, $2, $3, $5)"
  cudaGraphRemoveDependencies_v2:
    to: hipGraphRemoveDependencies
    calls:
      5: "hipGraphRemoveDependencies($1, $2, $3, $5)"
  cudaStreamGetCaptureInfo:
    to: hipStreamGetCaptureInfo
    calls:
      2: "hipStreamGetCaptureInfo($*, NULL)"
      4: "hipStreamGetCaptureInfo_v2($*)"
      5: "hipStreamGetCaptureInfo_v2($*)"
      6: "hipStreamGetCaptureInfo_v2($*)"
      7: "hipifyStreamGetCaptureInfo($*)"
    support: graph_queries.h
  cudaStreamGetCaptureInfo_v3:
    calls:
      7: "hipifyStreamGetCaptureInfo($*)"
    support: graph_queries.h
  cudaStreamUpdateCaptureDependencies:
    to: hipStreamUpdateCaptureDependencies
    calls:
      5: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"
  cudaStreamUpdateCaptureDependencies_v2:
    calls:
      4: "hipStreamUpdateCaptureDependencies($1, $2, $4, 0)"
      5: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"

  # Calls that HIP lacks, refuses or defines differently.
  cudaMallocHost:
    to: hipHostMalloc
    calls:
      2: "hipHostMalloc($*, hipHostMallocDefault)"
      3: "hipHostMalloc($1, $2, $3 | hipHostMallocMapped)"
  cudaStreamBeginCapture: {to: hipStreamBeginCapture, support: stream_capture.h}
  cudaStreamBeginCaptureToGraph: {to: hipStreamBeginCaptureToGraph, support: stream_capture.h}
  cudaOccupancyMaxPotentialBlockSize: {to: hipifyOccupancyMaxPotentialBlockSize, support: occupancy.h}
  cudaOccupancyMaxPotentialBlockSizeWithFlags: {to: hipifyOccupancyMaxPotentialBlockSize, support: occupancy.h}
  cudaGraphAddKernelNode: {to: hipifyGraphAddKernelNode, support: kernel_nodes.h}
  cudaGraphKernelNodeSetParams: {to: hipifyGraphKernelNodeSetParams, support: kernel_nodes.h}
  cudaGraphExecKernelNodeSetParams: {to: hipifyGraphExecKernelNodeSetParams, support: kernel_nodes.h}
  cudaLaunchKernel: {to: hipifyLaunchKernel, support: grid_limit.h}
  cudaStreamGetFlags: {to: hipifyStreamGetFlags, support: default_stream.h}
  cudaMemcpy2D: {to: hipifyMemcpy2D, support: pageable_copies.h}
  cudaMemcpy2DAsync: {to: hipifyMemcpy2DAsync, support: pageable_copies.h}
  cudaHostAlloc: {to: hipifyHostAlloc, support: allocations.h}
  cudaMalloc3D: {to: hipifyMalloc3D, support: allocations.h}
  cudaGetSymbolAddress: {to: hipifyGetSymbolAddress, support: symbols.h}
  cudaGetSymbolSize: {to: hipifyGetSymbolSize, support: symbols.h}
  cudaMemcpyFromSymbol: {to: hipifyMemcpyFromSymbol, support: symbols.h}
  cudaMemcpyFromSymbolAsync: {to: hipifyMemcpyFromSymbolAsync, support: symbols.h}
  cudaMemcpyToSymbol: {to: hipifyMemcpyToSymbol, support: symbols.h}
  cudaMemcpyToSymbolAsync: {to: hipifyMemcpyToSymbolAsync, support: symbols.h}
  cudaCtxResetPersistingL2Cache: {to: hipifyCtxResetPersistingL2Cache, support: tuning_hints.h}
  cudaDeviceGetLimit: {to: hipifyDeviceGetLimit, support: tuning_hints.h}
  cudaDeviceSetLimit: {to: hipifyDeviceSetLimit, support: tuning_hints.h}
  cudaGraphAddMemcpyNodeFromSymbol:
    to: hipGraphAddMemcpyNodeFromSymbol
    calls:
      any: "hipifyGraphAddMemcpyNodeFromSymbol($1, $2, $3, $4, $5, hipifySymbol($6), $7*)"
    support: graph_objects.h
  cudaGraphAddMemcpyNodeToSymbol:
    to: hipGraphAddMemcpyNodeToSymbol
    calls:
      any: "hipifyGraphAddMemcpyNodeToSymbol($1, $2, $3, $4, hipifySymbol($5), $6*)"
    support: graph_objects.h
  cudaGraphExecMemcpyNodeSetParamsFromSymbol:
    to: hipGraphExecMemcpyNodeSetParamsFromSymbol
    calls:
      any: "hipifyGraphExecMemcpyNodeSetParamsFromSymbol($1, $2, $3, hipifySymbol($4), $5*)"
    support: graph_objects.h
  cudaGraphExecMemcpyNodeSetParamsToSymbol:
    to: hipGraphExecMemcpyNodeSetParamsToSymbol
    calls:
      any: "hipifyGraphExecMemcpyNodeSetParamsToSymbol($1, $2, hipifySymbol($3), $4*)"
    support: graph_objects.h
  cudaGraphExecUpdate:
    to: hipGraphExecUpdate
    calls:
      3: "hipifyGraphExecUpdate($*)"
    support: graph_queries.h
  cudaGraphMemcpyNodeSetParamsFromSymbol:
    to: hipGraphMemcpyNodeSetParamsFromSymbol
    calls:
      any: "hipifyGraphMemcpyNodeSetParamsFromSymbol($1, $2, hipifySymbol($3), $4*)"
    support: graph_objects.h
  cudaGraphMemcpyNodeSetParamsToSymbol:
    to: hipGraphMemcpyNodeSetParamsToSymbol
    calls:
      any: "hipifyGraphMemcpyNodeSetParamsToSymbol($1, hipifySymbol($2), $3*)"
    support: graph_objects.h
  cudaLaunchKernelEx: {to: hipifyLaunchKernelEx, support: launch_attributes.h}
  cudaLaunchKernelExC: {to: hipifyLaunchKernelExC, support: launch_attributes.h}
  cudaMemcpy3DBatchAsync:
    to: hipMemcpy3DBatchAsync
    calls:
      4: "hipMemcpy3DBatchAsync($1, $2, NULL, $3, $4)"
    since: "7.1"
  cudaMemcpyBatchAsync:
    to: hipMemcpyBatchAsync
    calls:
      8: "hipMemcpyBatchAsync((void **)$1, (void **)$2, (size_t *)$3, $4, $5, $6, $7, NULL, $8)"
    since: "7.1"
  cudaProfilerStart: {to: hipifyProfilerStart, support: tuning_hints.h}
  cudaProfilerStop: {to: hipifyProfilerStop, support: tuning_hints.h}
  cudaStreamGetAttribute: {to: hipifyStreamGetAttribute, support: launch_attributes.h}
  cudaStreamSetAttribute:
    to: hipifyStreamSetAttribute
    support: launch_attributes.h
    warning: "AMD GPUs have no persisting L2 window, and a HIP stream keeps the priority it was created with, so this hint has no effect"
    instead: "Results are unchanged. Use hipStreamCreateWithPriority for priorities, and measure the speed again"
  cudaThreadGetLimit: {to: hipifyDeviceGetLimit, support: tuning_hints.h}
  cudaThreadSetLimit: {to: hipifyDeviceSetLimit, support: tuning_hints.h}
  cudaUserObjectCreate:
    to: hipUserObjectCreate
    calls:
      4: "hipifyUserObjectCreate($*)"
    support: graph_objects.h

  # Same name, other meaning.
  cudaGetDriverEntryPoint:
    calls:
      3: "hipGetProcAddress($1, $2, HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR, $3, NULL)"
      4: "hipGetProcAddress($1, $2, HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR, $3, $4)"
    warning: "HIP looks up its own function names, and the name passed here is not converted"
    instead: "Pass the HIP name and version, or call the function directly"
  cudaGetDriverEntryPointByVersion:
    calls:
      4: "hipGetProcAddress($1, $2, HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR, $4, NULL)"
      5: "hipGetProcAddress($1, $2, HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR, $4, $5)"
    warning: "HIP looks up its own function names, and the name passed here is not converted"
    instead: "Pass the HIP name and version, or call the function directly"
  cudaSetValidDevices:
    to: hipSetValidDevices
    warning: "ROCm declares this call but may answer hipErrorNotSupported"
    instead: "Choose with hipSetDevice, or set HIP_VISIBLE_DEVICES"

  # Newer than ROCm 6.4.
  cudaMemDiscardAndPrefetchBatchAsync: {to: hipMemDiscardAndPrefetchBatchAsync, since: "10.0"}
  cudaMemDiscardBatchAsync: {to: hipMemDiscardBatchAsync, since: "10.0"}
  cudaMemGetDefaultMemPool: {to: hipMemGetDefaultMemPool, since: "10.0"}
  cudaMemGetMemPool: {to: hipMemGetMemPool, since: "10.0"}
  cudaMemPrefetchBatchAsync: {to: hipMemPrefetchBatchAsync, since: "10.0"}
  cudaMemSetMemPool: {to: hipMemSetMemPool, since: "10.0"}
  cudaMemcpy3DPeer:
    to: hipMemcpy3DPeer
    calls: {any: "hipMemcpy3DPeer((hipMemcpy3DPeerParms *)$1)"}
    since: "7.1"
  cudaMemcpy3DPeerAsync:
    to: hipMemcpy3DPeerAsync
    calls: {any: "hipMemcpy3DPeerAsync((hipMemcpy3DPeerParms *)$1, $2*)"}
    since: "7.1"
  cudaMipmappedArrayGetMemoryRequirements: {to: hipMipmappedArrayGetMemoryRequirements, since: "10.0"}
  cudaOccupancyAvailableDynamicSMemPerBlock: {to: hipOccupancyAvailableDynamicSMemPerBlock, since: "7.2"}
  cudaStreamCopyAttributes: {to: hipStreamCopyAttributes, since: "7.2"}
  cudaStreamGetId: {to: hipStreamGetId, since: "7.1"}

  # Plain renames.
  cudaChooseDevice: hipChooseDevice
  cudaConfigureCall: hipConfigureCall
  cudaCreateChannelDesc: hipCreateChannelDesc
  cudaCreateChannelDescHalf: hipCreateChannelDescHalf
  cudaCreateChannelDescHalf1: hipCreateChannelDescHalf1
  cudaCreateChannelDescHalf2: hipCreateChannelDescHalf2
  cudaCreateChannelDescHalf4: hipCreateChannelDescHalf4
  cudaDestroyExternalMemory: hipDestroyExternalMemory
  cudaDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cudaDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cudaDeviceDisablePeerAccess: hipDeviceDisablePeerAccess
  cudaDeviceEnablePeerAccess: hipDeviceEnablePeerAccess
  cudaDeviceGetCacheConfig: hipDeviceGetCacheConfig
  cudaDeviceGetDefaultMemPool: hipDeviceGetDefaultMemPool
  cudaDeviceGetGraphMemAttribute: hipDeviceGetGraphMemAttribute
  cudaDeviceGetMemPool: hipDeviceGetMemPool
  cudaDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cudaDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cudaDeviceGetSharedMemConfig: hipDeviceGetSharedMemConfig
  cudaDeviceGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cudaDeviceGraphMemTrim: hipDeviceGraphMemTrim
  cudaDeviceReset: hipDeviceReset
  cudaDeviceSetCacheConfig: hipDeviceSetCacheConfig
  cudaDeviceSetGraphMemAttribute: hipDeviceSetGraphMemAttribute
  cudaDeviceSetMemPool: hipDeviceSetMemPool
  cudaDeviceSetSharedMemConfig: hipDeviceSetSharedMemConfig
  cudaDeviceSynchronize: hipDeviceSynchronize
  cudaEventCreateWithFlags: hipEventCreateWithFlags
  cudaEventDestroy: hipEventDestroy
  cudaEventElapsedTime: hipEventElapsedTime
  cudaEventElapsedTime_v2: hipEventElapsedTime
  cudaEventQuery: hipEventQuery
  cudaEventRecord: hipEventRecord
  cudaEventRecordWithFlags: hipEventRecordWithFlags
  cudaEventSynchronize: hipEventSynchronize
  cudaExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cudaExternalMemoryGetMappedMipmappedArray: hipExternalMemoryGetMappedMipmappedArray
  cudaFree: hipFree
  cudaFreeAsync: hipFreeAsync
  cudaFreeHost: hipHostFree
  cudaFuncSetAttribute: hipFuncSetAttribute
  cudaFuncSetCacheConfig: hipFuncSetCacheConfig
  cudaFuncSetSharedMemConfig: hipFuncSetSharedMemConfig
  cudaGLGetDevices: hipGLGetDevices
  cudaGetDevice: hipGetDevice
  cudaGetDeviceCount: hipGetDeviceCount
  cudaGetDeviceFlags: hipGetDeviceFlags
  cudaGetErrorName: hipGetErrorName
  cudaGetErrorString: hipGetErrorString
  cudaGetFuncBySymbol: hipGetFuncBySymbol
  cudaGetLastError: hipGetLastError
  cudaGetTextureAlignmentOffset: hipGetTextureAlignmentOffset
  cudaGetTextureReference: hipGetTextureReference
  cudaGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cudaGraphAddEmptyNode: hipGraphAddEmptyNode
  cudaGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cudaGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cudaGraphAddExternalSemaphoresSignalNode: hipGraphAddExternalSemaphoresSignalNode
  cudaGraphAddExternalSemaphoresWaitNode: hipGraphAddExternalSemaphoresWaitNode
  cudaGraphAddHostNode: hipGraphAddHostNode
  cudaGraphAddMemAllocNode: hipGraphAddMemAllocNode
  cudaGraphAddMemFreeNode: hipGraphAddMemFreeNode
  cudaGraphAddMemcpyNode: hipGraphAddMemcpyNode
  cudaGraphAddMemcpyNode1D: hipGraphAddMemcpyNode1D
  cudaGraphAddMemsetNode: hipGraphAddMemsetNode
  cudaGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cudaGraphClone: hipGraphClone
  cudaGraphCreate: {to: hipGraphCreate, calls: {1: "hipGraphCreate($1, 0)"}}
  cudaGraphDebugDotPrint: hipGraphDebugDotPrint
  cudaGraphDestroy: hipGraphDestroy
  cudaGraphDestroyNode: hipGraphDestroyNode
  cudaGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cudaGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cudaGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cudaGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cudaGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cudaGraphExecDestroy: hipGraphExecDestroy
  cudaGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cudaGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cudaGraphExecExternalSemaphoresSignalNodeSetParams: hipGraphExecExternalSemaphoresSignalNodeSetParams
  cudaGraphExecExternalSemaphoresWaitNodeSetParams: hipGraphExecExternalSemaphoresWaitNodeSetParams
  cudaGraphExecGetFlags: hipGraphExecGetFlags
  cudaGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cudaGraphExecMemcpyNodeSetParams1D: hipGraphExecMemcpyNodeSetParams1D
  cudaGraphExecMemsetNodeSetParams: hipGraphExecMemsetNodeSetParams
  cudaGraphExecNodeSetParams: hipGraphExecNodeSetParams
  cudaGraphExternalSemaphoresSignalNodeGetParams: hipGraphExternalSemaphoresSignalNodeGetParams
  cudaGraphExternalSemaphoresSignalNodeSetParams: hipGraphExternalSemaphoresSignalNodeSetParams
  cudaGraphExternalSemaphoresWaitNodeGetParams: hipGraphExternalSemaphoresWaitNodeGetParams
  cudaGraphExternalSemaphoresWaitNodeSetParams: hipGraphExternalSemaphoresWaitNodeSetParams
  cudaGraphGetNodes: hipGraphGetNodes
  cudaGraphGetRootNodes: hipGraphGetRootNodes
  cudaGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cudaGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cudaGraphInstantiateWithParams: hipGraphInstantiateWithParams
  cudaGraphKernelNodeCopyAttributes: hipGraphKernelNodeCopyAttributes
  cudaGraphKernelNodeGetParams: hipGraphKernelNodeGetParams
  cudaGraphLaunch: hipGraphLaunch
  cudaGraphMemAllocNodeGetParams: hipGraphMemAllocNodeGetParams
  cudaGraphMemFreeNodeGetParams: hipGraphMemFreeNodeGetParams
  cudaGraphMemcpyNodeGetParams: hipGraphMemcpyNodeGetParams
  cudaGraphMemcpyNodeSetParams: hipGraphMemcpyNodeSetParams
  cudaGraphMemcpyNodeSetParams1D: hipGraphMemcpyNodeSetParams1D
  cudaGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cudaGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cudaGraphNodeFindInClone: hipGraphNodeFindInClone
  cudaGraphNodeGetEnabled: hipGraphNodeGetEnabled
  cudaGraphNodeGetType: hipGraphNodeGetType
  cudaGraphNodeSetEnabled: hipGraphNodeSetEnabled
  cudaGraphNodeSetParams: hipGraphNodeSetParams
  cudaGraphReleaseUserObject: hipGraphReleaseUserObject
  cudaGraphRetainUserObject: hipGraphRetainUserObject
  cudaGraphUpload: hipGraphUpload
  cudaGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
  cudaGraphicsGLRegisterImage: hipGraphicsGLRegisterImage
  cudaGraphicsMapResources: hipGraphicsMapResources
  cudaGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cudaGraphicsSubResourceGetMappedArray: hipGraphicsSubResourceGetMappedArray
  cudaGraphicsUnmapResources: hipGraphicsUnmapResources
  cudaGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cudaHostGetDevicePointer: hipHostGetDevicePointer
  cudaHostGetFlags: hipHostGetFlags
  cudaHostRegister: hipHostRegister
  cudaHostUnregister: hipHostUnregister
  cudaImportExternalMemory: hipImportExternalMemory
  cudaImportExternalSemaphore: hipImportExternalSemaphore
  cudaIpcCloseMemHandle: hipIpcCloseMemHandle
  cudaIpcGetEventHandle: hipIpcGetEventHandle
  cudaIpcGetMemHandle: hipIpcGetMemHandle
  cudaIpcOpenEventHandle: hipIpcOpenEventHandle
  cudaIpcOpenMemHandle: hipIpcOpenMemHandle
  cudaLaunch: hipLaunchByPtr
  cudaLaunchHostFunc: hipLaunchHostFunc
  cudaMalloc: hipMalloc
  cudaMallocAsync: hipMallocAsync
  cudaMallocFromPoolAsync: hipMallocFromPoolAsync
  cudaMallocManaged: hipMallocManaged
  cudaMallocPitch: hipMallocPitch
  cudaMemAdvise: hipMemAdvise
  cudaMemGetInfo: hipMemGetInfo
  cudaMemPoolCreate: hipMemPoolCreate
  cudaMemPoolDestroy: hipMemPoolDestroy
  cudaMemPoolExportPointer: hipMemPoolExportPointer
  cudaMemPoolExportToShareableHandle: hipMemPoolExportToShareableHandle
  cudaMemPoolGetAccess: hipMemPoolGetAccess
  cudaMemPoolGetAttribute: hipMemPoolGetAttribute
  cudaMemPoolImportFromShareableHandle: hipMemPoolImportFromShareableHandle
  cudaMemPoolImportPointer:
    to: hipMemPoolImportPointer
    warning: "ROCm imports a pointer through any pool, where CUDA refuses one from another pool"
    instead: "Tell the importer which pool each pointer is from, and do not find out by trying"
  cudaMemPoolSetAccess: hipMemPoolSetAccess
  cudaMemPoolSetAttribute: hipMemPoolSetAttribute
  cudaMemPoolTrimTo: hipMemPoolTrimTo
  cudaMemRangeGetAttribute: hipMemRangeGetAttribute
  cudaMemRangeGetAttributes: hipMemRangeGetAttributes
  cudaMemcpy: hipMemcpy
  cudaMemcpyAsync: hipMemcpyAsync
  cudaMemcpyPeer: hipMemcpyPeer
  cudaMemcpyPeerAsync: hipMemcpyPeerAsync
  cudaMemset: hipMemset
  cudaMemset2D: hipMemset2D
  cudaMemset2DAsync: hipMemset2DAsync
  cudaMemset3D: hipMemset3D
  cudaMemset3DAsync: hipMemset3DAsync
  cudaMemsetAsync: hipMemsetAsync
  cudaOccupancyMaxActiveBlocksPerMultiprocessor: hipOccupancyMaxActiveBlocksPerMultiprocessor
  cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cudaOccupancyMaxPotentialBlockSizeVariableSMem: hipOccupancyMaxPotentialBlockSizeVariableSMem
  cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags: hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags
  cudaPeekAtLastError: hipPeekAtLastError
  cudaPointerGetAttributes: hipPointerGetAttributes
  cudaSetDevice: hipSetDevice
  cudaSetDeviceFlags: hipSetDeviceFlags
  cudaSetupArgument: hipSetupArgument
  cudaStreamAddCallback: hipStreamAddCallback
  cudaStreamAttachMemAsync: hipStreamAttachMemAsync
  cudaStreamCreate: hipStreamCreate
  cudaStreamCreateWithFlags: hipStreamCreateWithFlags
  cudaStreamCreateWithPriority: hipStreamCreateWithPriority
  cudaStreamDestroy: hipStreamDestroy
  cudaStreamEndCapture: hipStreamEndCapture
  cudaStreamGetCaptureInfo_v2: hipStreamGetCaptureInfo_v2
  cudaStreamGetDevice: hipStreamGetDevice
  cudaStreamGetPriority: hipStreamGetPriority
  cudaStreamIsCapturing: hipStreamIsCapturing
  cudaStreamQuery: hipStreamQuery
  cudaStreamSynchronize: hipStreamSynchronize
  cudaStreamWaitEvent: hipStreamWaitEvent
  cudaThreadExchangeStreamCaptureMode: hipThreadExchangeStreamCaptureMode
  cudaThreadExit: hipDeviceReset
  cudaThreadGetCacheConfig: hipDeviceGetCacheConfig
  cudaThreadSetCacheConfig: hipDeviceSetCacheConfig
  cudaThreadSynchronize: hipDeviceSynchronize
  cudaUserObjectRelease: hipUserObjectRelease
  cudaUserObjectRetain: hipUserObjectRetain
  make_cudaExtent: make_hipExtent
  make_cudaPitchedPtr: make_hipPitchedPtr
  make_cudaPos: make_hipPos
  make_double4: {to: hipify_make_double4, support: wide_vectors.h}
  make_double4_16a: {to: hipify_make_double4_16a, support: wide_vectors.h}
  make_double4_32a: {to: hipify_make_double4_32a, support: wide_vectors.h}
  make_long4: {to: hipify_make_long4, support: wide_vectors.h}
  make_long4_16a: {to: hipify_make_long4_16a, support: wide_vectors.h}
  make_long4_32a: {to: hipify_make_long4_32a, support: wide_vectors.h}
  make_longlong4: {to: hipify_make_longlong4, support: wide_vectors.h}
  make_longlong4_16a: {to: hipify_make_longlong4_16a, support: wide_vectors.h}
  make_longlong4_32a: {to: hipify_make_longlong4_32a, support: wide_vectors.h}
  make_ulong4: {to: hipify_make_ulong4, support: wide_vectors.h}
  make_ulong4_16a: {to: hipify_make_ulong4_16a, support: wide_vectors.h}
  make_ulong4_32a: {to: hipify_make_ulong4_32a, support: wide_vectors.h}
  make_ulonglong4: {to: hipify_make_ulonglong4, support: wide_vectors.h}
  make_ulonglong4_16a: {to: hipify_make_ulonglong4_16a, support: wide_vectors.h}
  make_ulonglong4_32a: {to: hipify_make_ulonglong4_32a, support: wide_vectors.h}
  cudaLibraryEnumerateKernels: {to: hipLibraryEnumerateKernels, since: "7.2"}
  cudaLibraryGetKernel: {to: hipLibraryGetKernel, since: "7.1"}
  cudaLibraryGetKernelCount: {to: hipLibraryGetKernelCount, since: "7.1"}
  cudaLibraryLoadData: {to: hipLibraryLoadData, since: "7.1"}
  cudaLibraryLoadFromFile: {to: hipLibraryLoadFromFile, since: "7.1"}
  cudaLibraryUnload: {to: hipLibraryUnload, since: "7.1"}

  # Arrays, textures and surfaces, in software
  cudaMallocArray: {to: hipifyMallocArray, support: arrays.h}
  cudaMalloc3DArray: {to: hipifyMalloc3DArray, support: arrays.h}
  cudaFreeArray: {to: hipifyFreeArray, support: arrays.h}
  cudaArrayGetInfo: {to: hipifyArrayGetInfo, support: arrays.h}
  cudaGetChannelDesc: {to: hipifyGetChannelDesc, support: arrays.h}
  cudaMallocMipmappedArray: {to: hipifyMallocMipmappedArray, support: arrays.h}
  cudaFreeMipmappedArray: {to: hipifyFreeMipmappedArray, support: arrays.h}
  cudaGetMipmappedArrayLevel: {to: hipifyGetMipmappedArrayLevel, support: arrays.h}
  cudaMemcpy3D: {to: hipifyMemcpy3D, support: array_copies.h}
  cudaMemcpy3DAsync: {to: hipifyMemcpy3DAsync, support: array_copies.h}
  cudaMemcpy2DToArray: {to: hipifyMemcpy2DToArray, support: array_copies.h}
  cudaMemcpy2DToArrayAsync: {to: hipifyMemcpy2DToArrayAsync, support: array_copies.h}
  cudaMemcpy2DFromArray: {to: hipifyMemcpy2DFromArray, support: array_copies.h}
  cudaMemcpy2DFromArrayAsync: {to: hipifyMemcpy2DFromArrayAsync, support: array_copies.h}
  cudaMemcpy2DArrayToArray: {to: hipifyMemcpy2DArrayToArray, support: array_copies.h}
  cudaMemcpyToArray: {to: hipifyMemcpyToArray, support: array_copies.h}
  cudaMemcpyToArrayAsync: {to: hipifyMemcpyToArrayAsync, support: array_copies.h}
  cudaMemcpyFromArray: {to: hipifyMemcpyFromArray, support: array_copies.h}
  cudaMemcpyFromArrayAsync: {to: hipifyMemcpyFromArrayAsync, support: array_copies.h}
  cudaCreateTextureObject: {to: hipifyCreateTextureObject, support: texture_objects.h}
  cudaCreateTextureObject_v2: {to: hipifyCreateTextureObject, support: texture_objects.h}
  cudaDestroyTextureObject: {to: hipifyDestroyTextureObject, support: texture_objects.h}
  cudaGetTextureObjectResourceDesc: {to: hipifyGetTextureObjectResourceDesc, support: texture_objects.h}
  cudaGetTextureObjectTextureDesc: {to: hipifyGetTextureObjectTextureDesc, support: texture_objects.h}
  cudaGetTextureObjectTextureDesc_v2: {to: hipifyGetTextureObjectTextureDesc, support: texture_objects.h}
  cudaCreateSurfaceObject: {to: hipifyCreateSurfaceObject, support: texture_objects.h}
  cudaDestroySurfaceObject: {to: hipifyDestroySurfaceObject, support: texture_objects.h}
  cudaGetSurfaceObjectResourceDesc: {to: hipifyGetSurfaceObjectResourceDesc, support: texture_objects.h}
  cudaBindTexture: {to: hipifyBindTexture, support: texture_references.h}
  cudaBindTexture2D: {to: hipifyBindTexture2D, support: texture_references.h}
  cudaBindTextureToArray: {to: hipifyBindTextureToArray, support: texture_references.h}
  cudaBindTextureToMipmappedArray: {to: hipifyBindTextureToMipmappedArray, support: texture_references.h}
  cudaUnbindTexture: {to: hipifyUnbindTexture, support: texture_references.h}

constants:
  # Attributes that HIP lacks, merges or answers differently.
  cudaDevAttrComputeCapabilityMajor: {to: hipifyDevAttrComputeCapabilityMajor, support: device_attributes.h}
  cudaDevAttrComputeCapabilityMinor: {to: hipifyDevAttrComputeCapabilityMinor, support: device_attributes.h}
  cudaDevAttrGpuOverlap: {to: hipifyDevAttrGpuOverlap, support: device_attributes.h}
  cudaDevAttrHostRegisterReadOnlySupported: {to: hipifyDevAttrHostRegisterReadOnlySupported, support: device_attributes.h}
  cudaDevAttrIpcEventSupport: {to: hipifyDevAttrIpcEventSupport, support: device_attributes.h}
  cudaDevAttrManagedMemory: {to: hipifyDevAttrManagedMemory, support: device_attributes.h}
  cudaDevAttrMaxAccessPolicyWindowSize: {to: hipifyDevAttrMaxAccessPolicyWindowSize, support: device_attributes.h}
  cudaDevAttrMaxGridDimY: {to: hipifyDevAttrMaxGridDimY, support: device_attributes.h}
  cudaDevAttrMaxGridDimZ: {to: hipifyDevAttrMaxGridDimZ, support: device_attributes.h}
  cudaDevAttrMaxSurface1DLayeredLayers: {to: hipifyDevAttrMaxSurface1DLayeredLayers, support: device_attributes.h}
  cudaDevAttrMaxSurface1DLayeredWidth: {to: hipifyDevAttrMaxSurface1DLayeredWidth, support: device_attributes.h}
  cudaDevAttrMaxSurface1DWidth: {to: hipifyDevAttrMaxSurface1DWidth, support: device_attributes.h}
  cudaDevAttrMaxSurface2DHeight: {to: hipifyDevAttrMaxSurface2DHeight, support: device_attributes.h}
  cudaDevAttrMaxSurface2DLayeredHeight: {to: hipifyDevAttrMaxSurface2DLayeredHeight, support: device_attributes.h}
  cudaDevAttrMaxSurface2DLayeredLayers: {to: hipifyDevAttrMaxSurface2DLayeredLayers, support: device_attributes.h}
  cudaDevAttrMaxSurface2DLayeredWidth: {to: hipifyDevAttrMaxSurface2DLayeredWidth, support: device_attributes.h}
  cudaDevAttrMaxSurface2DWidth: {to: hipifyDevAttrMaxSurface2DWidth, support: device_attributes.h}
  cudaDevAttrMaxSurface3DDepth: {to: hipifyDevAttrMaxSurface3DDepth, support: device_attributes.h}
  cudaDevAttrMaxSurface3DHeight: {to: hipifyDevAttrMaxSurface3DHeight, support: device_attributes.h}
  cudaDevAttrMaxSurface3DWidth: {to: hipifyDevAttrMaxSurface3DWidth, support: device_attributes.h}
  cudaDevAttrMaxSurfaceCubemapLayeredLayers: {to: hipifyDevAttrMaxSurfaceCubemapLayeredLayers, support: device_attributes.h}
  cudaDevAttrMaxSurfaceCubemapLayeredWidth: {to: hipifyDevAttrMaxSurfaceCubemapLayeredWidth, support: device_attributes.h}
  cudaDevAttrMaxSurfaceCubemapWidth: {to: hipifyDevAttrMaxSurfaceCubemapWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture1DLayeredLayers: {to: hipifyDevAttrMaxTexture1DLayeredLayers, support: device_attributes.h}
  cudaDevAttrMaxTexture1DLayeredWidth: {to: hipifyDevAttrMaxTexture1DLayeredWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture1DLinearWidth: {to: hipifyDevAttrMaxTexture1DLinearWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture1DMipmappedWidth: {to: hipifyDevAttrMaxTexture1DMipmappedWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture1DWidth: {to: hipifyDevAttrMaxTexture1DWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture2DGatherHeight: {to: hipifyDevAttrMaxTexture2DGatherHeight, support: device_attributes.h}
  cudaDevAttrMaxTexture2DGatherWidth: {to: hipifyDevAttrMaxTexture2DGatherWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture2DHeight: {to: hipifyDevAttrMaxTexture2DHeight, support: device_attributes.h}
  cudaDevAttrMaxTexture2DLayeredHeight: {to: hipifyDevAttrMaxTexture2DLayeredHeight, support: device_attributes.h}
  cudaDevAttrMaxTexture2DLayeredLayers: {to: hipifyDevAttrMaxTexture2DLayeredLayers, support: device_attributes.h}
  cudaDevAttrMaxTexture2DLayeredWidth: {to: hipifyDevAttrMaxTexture2DLayeredWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture2DLinearHeight: {to: hipifyDevAttrMaxTexture2DLinearHeight, support: device_attributes.h}
  cudaDevAttrMaxTexture2DLinearPitch: {to: hipifyDevAttrMaxTexture2DLinearPitch, support: device_attributes.h}
  cudaDevAttrMaxTexture2DLinearWidth: {to: hipifyDevAttrMaxTexture2DLinearWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture2DMipmappedHeight: {to: hipifyDevAttrMaxTexture2DMipmappedHeight, support: device_attributes.h}
  cudaDevAttrMaxTexture2DMipmappedWidth: {to: hipifyDevAttrMaxTexture2DMipmappedWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture2DWidth: {to: hipifyDevAttrMaxTexture2DWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture3DDepth: {to: hipifyDevAttrMaxTexture3DDepth, support: device_attributes.h}
  cudaDevAttrMaxTexture3DDepthAlt: {to: hipifyDevAttrMaxTexture3DDepthAlt, support: device_attributes.h}
  cudaDevAttrMaxTexture3DHeight: {to: hipifyDevAttrMaxTexture3DHeight, support: device_attributes.h}
  cudaDevAttrMaxTexture3DHeightAlt: {to: hipifyDevAttrMaxTexture3DHeightAlt, support: device_attributes.h}
  cudaDevAttrMaxTexture3DWidth: {to: hipifyDevAttrMaxTexture3DWidth, support: device_attributes.h}
  cudaDevAttrMaxTexture3DWidthAlt: {to: hipifyDevAttrMaxTexture3DWidthAlt, support: device_attributes.h}
  cudaDevAttrMaxTextureCubemapLayeredLayers: {to: hipifyDevAttrMaxTextureCubemapLayeredLayers, support: device_attributes.h}
  cudaDevAttrMaxTextureCubemapLayeredWidth: {to: hipifyDevAttrMaxTextureCubemapLayeredWidth, support: device_attributes.h}
  cudaDevAttrMaxTextureCubemapWidth: {to: hipifyDevAttrMaxTextureCubemapWidth, support: device_attributes.h}
  cudaDevAttrMemSyncDomainCount: {to: hipifyDevAttrMemSyncDomainCount, support: device_attributes.h}
  cudaDevAttrNumaId: {to: hipifyDevAttrNumaId, support: device_attributes.h}
  cudaDevAttrSingleToDoublePrecisionPerfRatio: {to: hipifyDevAttrSingleToDoublePrecisionPerfRatio, support: device_attributes.h}
  cudaDevAttrSurfaceAlignment: {to: hipifyDevAttrSurfaceAlignment, support: device_attributes.h}
  cudaDevAttrTccDriver: {to: hipifyDevAttrTccDriver, support: device_attributes.h}
  cudaDevAttrTextureAlignment: {to: hipifyDevAttrTextureAlignment, support: device_attributes.h}
  cudaDevAttrTexturePitchAlignment: {to: hipifyDevAttrTexturePitchAlignment, support: device_attributes.h}
  cudaDevAttrTotalConstantMemory: {to: hipifyDevAttrTotalConstantMemory, support: device_attributes.h}

  # Calls that HIP lacks, refuses or defines differently.
  cudaStreamLegacy: {to: hipifyStreamLegacy, support: default_stream.h}
  cudaLaunchAttributeIgnore: {to: hipifyLaunchAttributeIgnore, support: launch_attributes.h}
  cudaLaunchAttributePreferredSharedMemoryCarveout: {to: hipifyLaunchAttributePreferredSharedMemoryCarveout, support: launch_attributes.h}
  cudaLaunchAttributeProgrammaticStreamSerialization: {to: hipifyLaunchAttributeProgrammaticStreamSerialization, support: launch_attributes.h}
  cudaLimitDevRuntimePendingLaunchCount: {to: hipifyLimitDevRuntimePendingLaunchCount, support: tuning_hints.h}
  cudaLimitDevRuntimeSyncDepth: {to: hipifyLimitDevRuntimeSyncDepth, support: tuning_hints.h}
  cudaLimitMaxL2FetchGranularity: {to: hipifyLimitMaxL2FetchGranularity, support: tuning_hints.h}
  cudaLimitPersistingL2CacheSize: {to: hipifyLimitPersistingL2CacheSize, support: tuning_hints.h}
  cudaMemLocationTypeHost: {to: hipifyMemLocationTypeHost, support: memory_location.h}
  cudaMemLocationTypeHostNuma: {to: hipifyMemLocationTypeHostNuma, support: memory_location.h}
  cudaMemLocationTypeHostNumaCurrent: {to: hipifyMemLocationTypeHostNumaCurrent, support: memory_location.h}
  cudaMemLocationTypeNone: hipMemLocationTypeInvalid
  cudaStreamAttributeAccessPolicyWindow: hipLaunchAttributeAccessPolicyWindow
  cudaStreamAttributePriority: hipLaunchAttributePriority

  # Same name, other meaning.
  cudaEnableDefault: "0"
  cudaErrorAssert:
    to: hipErrorAssert
    warning: "on ROCm a failed assertion in a kernel ends the process, so no call returns this code"
    instead: "To carry on after a failure, have the kernel set a flag in memory"

  # Features that a program asks about before it uses them.
  cudaDevAttrCanFlushRemoteWrites:
    to: hipifyDevAttrCanFlushRemoteWrites
    support: device_attributes.h
    warning: &absent "HIP does not offer this feature, so the answer is always 0"
    instead: &without "Check that the program has a way to do without it"
  cudaDevAttrClusterLaunch: {to: hipifyDevAttrClusterLaunch, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrD3D12CigSupported: {to: hipifyDevAttrD3D12CigSupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrDeferredMappingCudaArraySupported: {to: hipifyDevAttrDeferredMappingCudaArraySupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrGPUDirectRDMAFlushWritesOptions: {to: hipifyDevAttrGPUDirectRDMAFlushWritesOptions, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrGPUDirectRDMASupported: {to: hipifyDevAttrGPUDirectRDMASupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrGPUDirectRDMAWritesOrdering: {to: hipifyDevAttrGPUDirectRDMAWritesOrdering, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrHostMemoryPoolsSupported: {to: hipifyDevAttrHostMemoryPoolsSupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrHostNumaMemoryPoolsSupported: {to: hipifyDevAttrHostNumaMemoryPoolsSupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrHostNumaMultinodeIpcSupported: {to: hipifyDevAttrHostNumaMultinodeIpcSupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrMpsEnabled: {to: hipifyDevAttrMpsEnabled, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrNumaConfig: {to: hipifyDevAttrNumaConfig, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrOnlyPartialHostNativeAtomicSupported: {to: hipifyDevAttrOnlyPartialHostNativeAtomicSupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrSparseCudaArraySupported: {to: hipifyDevAttrSparseCudaArraySupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrTimelineSemaphoreInteropSupported: {to: hipifyDevAttrTimelineSemaphoreInteropSupported, support: device_attributes.h, warning: *absent, instead: *without}
  cudaDevAttrVulkanCigSupported: {to: hipifyDevAttrVulkanCigSupported, support: device_attributes.h, warning: *absent, instead: *without}

  # Error codes that HIP never returns.
  cudaErrorAddressOfConstant: {to: hipifyErrorAddressOfConstant, support: error_codes.h}
  cudaErrorCallRequiresNewerDriver: {to: hipifyErrorCallRequiresNewerDriver, support: error_codes.h}
  cudaErrorCdpNotSupported: {to: hipifyErrorCdpNotSupported, support: error_codes.h}
  cudaErrorCdpVersionMismatch: {to: hipifyErrorCdpVersionMismatch, support: error_codes.h}
  cudaErrorCompatNotSupportedOnDevice: {to: hipifyErrorCompatNotSupportedOnDevice, support: error_codes.h}
  cudaErrorContained: {to: hipifyErrorContained, support: error_codes.h}
  cudaErrorDeviceNotLicensed: {to: hipifyErrorDeviceNotLicensed, support: error_codes.h}
  cudaErrorDevicesUnavailable: {to: hipifyErrorDevicesUnavailable, support: error_codes.h}
  cudaErrorDuplicateSurfaceName: {to: hipifyErrorDuplicateSurfaceName, support: error_codes.h}
  cudaErrorDuplicateTextureName: {to: hipifyErrorDuplicateTextureName, support: error_codes.h}
  cudaErrorDuplicateVariableName: {to: hipifyErrorDuplicateVariableName, support: error_codes.h}
  cudaErrorExternalDevice: {to: hipifyErrorExternalDevice, support: error_codes.h}
  cudaErrorFunctionNotLoaded: {to: hipifyErrorFunctionNotLoaded, support: error_codes.h}
  cudaErrorHardwareStackError: {to: hipifyErrorHardwareStackError, support: error_codes.h}
  cudaErrorIllegalInstruction: {to: hipifyErrorIllegalInstruction, support: error_codes.h}
  cudaErrorIncompatibleDriverContext: {to: hipifyErrorIncompatibleDriverContext, support: error_codes.h}
  cudaErrorInvalidAddressSpace: {to: hipifyErrorInvalidAddressSpace, support: error_codes.h}
  cudaErrorInvalidClusterSize: {to: hipifyErrorInvalidClusterSize, support: error_codes.h}
  cudaErrorInvalidFilterSetting: {to: hipifyErrorInvalidFilterSetting, support: error_codes.h}
  cudaErrorInvalidHostPointer: {to: hipifyErrorInvalidHostPointer, support: error_codes.h}
  cudaErrorInvalidNormSetting: {to: hipifyErrorInvalidNormSetting, support: error_codes.h}
  cudaErrorInvalidPc: {to: hipifyErrorInvalidPc, support: error_codes.h}
  cudaErrorInvalidResourceConfiguration: {to: hipifyErrorInvalidResourceConfiguration, support: error_codes.h}
  cudaErrorInvalidResourceType: {to: hipifyErrorInvalidResourceType, support: error_codes.h}
  cudaErrorInvalidSurface: {to: hipifyErrorInvalidSurface, support: error_codes.h}
  cudaErrorInvalidTextureBinding: {to: hipifyErrorInvalidTextureBinding, support: error_codes.h}
  cudaErrorJitCompilationDisabled: {to: hipifyErrorJitCompilationDisabled, support: error_codes.h}
  cudaErrorJitCompilerNotFound: {to: hipifyErrorJitCompilerNotFound, support: error_codes.h}
  cudaErrorLaunchFileScopedSurf: {to: hipifyErrorLaunchFileScopedSurf, support: error_codes.h}
  cudaErrorLaunchFileScopedTex: {to: hipifyErrorLaunchFileScopedTex, support: error_codes.h}
  cudaErrorLaunchIncompatibleTexturing: {to: hipifyErrorLaunchIncompatibleTexturing, support: error_codes.h}
  cudaErrorLaunchMaxDepthExceeded: {to: hipifyErrorLaunchMaxDepthExceeded, support: error_codes.h}
  cudaErrorLaunchPendingCountExceeded: {to: hipifyErrorLaunchPendingCountExceeded, support: error_codes.h}
  cudaErrorLossyQuery: {to: hipifyErrorLossyQuery, support: error_codes.h}
  cudaErrorMemoryValueTooLarge: {to: hipifyErrorMemoryValueTooLarge, support: error_codes.h}
  cudaErrorMisalignedAddress: {to: hipifyErrorMisalignedAddress, support: error_codes.h}
  cudaErrorMixedDeviceExecution: {to: hipifyErrorMixedDeviceExecution, support: error_codes.h}
  cudaErrorMpsClientTerminated: {to: hipifyErrorMpsClientTerminated, support: error_codes.h}
  cudaErrorMpsConnectionFailed: {to: hipifyErrorMpsConnectionFailed, support: error_codes.h}
  cudaErrorMpsMaxClientsReached: {to: hipifyErrorMpsMaxClientsReached, support: error_codes.h}
  cudaErrorMpsMaxConnectionsReached: {to: hipifyErrorMpsMaxConnectionsReached, support: error_codes.h}
  cudaErrorMpsRpcFailure: {to: hipifyErrorMpsRpcFailure, support: error_codes.h}
  cudaErrorMpsServerNotReady: {to: hipifyErrorMpsServerNotReady, support: error_codes.h}
  cudaErrorNotPermitted: {to: hipifyErrorNotPermitted, support: error_codes.h}
  cudaErrorNotYetImplemented: {to: hipifyErrorNotYetImplemented, support: error_codes.h}
  cudaErrorNvlinkUncorrectable: {to: hipifyErrorNvlinkUncorrectable, support: error_codes.h}
  cudaErrorSoftwareValidityNotEstablished: {to: hipifyErrorSoftwareValidityNotEstablished, support: error_codes.h}
  cudaErrorStartupFailure: {to: hipifyErrorStartupFailure, support: error_codes.h}
  cudaErrorStubLibrary: {to: hipifyErrorStubLibrary, support: error_codes.h}
  cudaErrorSyncDepthExceeded: {to: hipifyErrorSyncDepthExceeded, support: error_codes.h}
  cudaErrorSynchronizationError: {to: hipifyErrorSynchronizationError, support: error_codes.h}
  cudaErrorSystemDriverMismatch: {to: hipifyErrorSystemDriverMismatch, support: error_codes.h}
  cudaErrorSystemNotReady: {to: hipifyErrorSystemNotReady, support: error_codes.h}
  cudaErrorTensorMemoryLeak: {to: hipifyErrorTensorMemoryLeak, support: error_codes.h}
  cudaErrorTextureFetchFailed: {to: hipifyErrorTextureFetchFailed, support: error_codes.h}
  cudaErrorTextureNotBound: {to: hipifyErrorTextureNotBound, support: error_codes.h}
  cudaErrorTimeout: {to: hipifyErrorTimeout, support: error_codes.h}
  cudaErrorTooManyPeers: {to: hipifyErrorTooManyPeers, support: error_codes.h}
  cudaErrorUnsupportedDevSideSync: {to: hipifyErrorUnsupportedDevSideSync, support: error_codes.h}
  cudaErrorUnsupportedExecAffinity: {to: hipifyErrorUnsupportedExecAffinity, support: error_codes.h}
  cudaErrorUnsupportedPtxVersion: {to: hipifyErrorUnsupportedPtxVersion, support: error_codes.h}

  # Newer than ROCm 6.4.
  CUDA_R_4F_E2M1: {to: HIP_R_4F_E2M1, since: "7.0"}
  CUDA_R_6F_E2M3: {to: HIP_R_6F_E2M3, since: "7.0"}
  CUDA_R_6F_E3M2: {to: HIP_R_6F_E3M2, since: "7.0"}
  CUDA_R_8F_UE8M0: {to: HIP_R_8F_UE8M0, since: "7.0"}
  cudaDevAttrHostNumaId: {to: hipDeviceAttributeHostNumaId, since: "7.2"}
  cudaLaunchAttributeSynchronizationPolicy: {to: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
  cudaMemAllocationTypeManaged: {to: hipMemAllocationTypeManaged, since: "10.0"}
  cudaMemHandleTypeFabric: {to: hipMemHandleTypeFabric, since: "10.0"}
  cudaMemcpyFlagDefault: {to: hipMemcpyFlagDefault, since: "7.1"}
  cudaMemcpyFlagPreferOverlapWithCompute: {to: hipMemcpyFlagPreferOverlapWithCompute, since: "7.1"}
  cudaMemcpyOperandTypeArray: {to: hipMemcpyOperandTypeArray, since: "7.1"}
  cudaMemcpyOperandTypeMax: {to: hipMemcpyOperandTypeMax, since: "7.1"}
  cudaMemcpyOperandTypePointer: {to: hipMemcpyOperandTypePointer, since: "7.1"}
  cudaMemcpySrcAccessOrderAny: {to: hipMemcpySrcAccessOrderAny, since: "7.1"}
  cudaMemcpySrcAccessOrderDuringApiCall: {to: hipMemcpySrcAccessOrderDuringApiCall, since: "7.1"}
  cudaMemcpySrcAccessOrderInvalid: {to: hipMemcpySrcAccessOrderInvalid, since: "7.1"}
  cudaMemcpySrcAccessOrderMax: {to: hipMemcpySrcAccessOrderMax, since: "7.1"}
  cudaMemcpySrcAccessOrderStream: {to: hipMemcpySrcAccessOrderStream, since: "7.1"}
  cudaSyncPolicyAuto: {to: hipSyncPolicyAuto, since: "7.1"}
  cudaSyncPolicyBlockingSync: {to: hipSyncPolicyBlockingSync, since: "7.1"}
  cudaSyncPolicySpin: {to: hipSyncPolicySpin, since: "7.1"}
  cudaSyncPolicyYield: {to: hipSyncPolicyYield, since: "7.1"}

  # Plain renames.
  CUDARTAPI: ""
  CUDARTAPI_CDECL: ""
  CUDART_2_OVER_PI: HIP_2_OVER_PI
  CUDART_2_OVER_PI_F: HIP_2_OVER_PI_F
  CUDART_3PIO4: HIP_3PIO4
  CUDART_3PIO4_F: HIP_3PIO4_F
  CUDART_CB: ""
  CUDART_DBL2INT_CVT: HIP_DBL2INT_CVT
  CUDART_INF: HIP_INF
  CUDART_INF_F: HIP_INF_F
  CUDART_L2E: HIP_L2E
  CUDART_L2E_F: HIP_L2E_F
  CUDART_L2E_HI: HIP_L2E_HI
  CUDART_L2E_LO: HIP_L2E_LO
  CUDART_L2T: HIP_L2T
  CUDART_L2T_F: HIP_L2T_F
  CUDART_LG2: HIP_LG2
  CUDART_LG2_F: HIP_LG2_F
  CUDART_LG2_HI: HIP_LG2_HI
  CUDART_LG2_LO: HIP_LG2_LO
  CUDART_LG2_X_1024: HIP_LG2_X_1024
  CUDART_LG2_X_1075: HIP_LG2_X_1075
  CUDART_LGE: HIP_LGE
  CUDART_LGE_F: HIP_LGE_F
  CUDART_LGE_HI: HIP_LGE_HI
  CUDART_LGE_LO: HIP_LGE_LO
  CUDART_LN2: HIP_LN2
  CUDART_LN2_F: HIP_LN2_F
  CUDART_LN2_HI: HIP_LN2_HI
  CUDART_LN2_LO: HIP_LN2_LO
  CUDART_LN2_X_1024: HIP_LN2_X_1024
  CUDART_LN2_X_1025: HIP_LN2_X_1025
  CUDART_LN2_X_1075: HIP_LN2_X_1075
  CUDART_LNPI: HIP_LNPI
  CUDART_LNPI_F: HIP_LNPI_F
  CUDART_LNT: HIP_LNT
  CUDART_LNT_F: HIP_LNT_F
  CUDART_LNT_HI: HIP_LNT_HI
  CUDART_LNT_LO: HIP_LNT_LO
  CUDART_MAX_NORMAL_F: HIP_MAX_NORMAL_F
  CUDART_MIN_DENORM: HIP_MIN_DENORM
  CUDART_MIN_DENORM_F: HIP_MIN_DENORM_F
  CUDART_NAN: HIP_NAN
  CUDART_NAN_F: HIP_NAN_F
  CUDART_NEG_ZERO: HIP_NEG_ZERO
  CUDART_NEG_ZERO_F: HIP_NEG_ZERO_F
  CUDART_NORM_HUGE_F: HIP_NORM_HUGE_F
  CUDART_ONE: HIP_ONE
  CUDART_ONE_F: HIP_ONE_F
  CUDART_PI: HIP_PI
  CUDART_PIO2: HIP_PIO2
  CUDART_PIO2_F: HIP_PIO2_F
  CUDART_PIO2_HI: HIP_PIO2_HI
  CUDART_PIO2_LO: HIP_PIO2_LO
  CUDART_PIO4: HIP_PIO4
  CUDART_PIO4_F: HIP_PIO4_F
  CUDART_PIO4_HI: HIP_PIO4_HI
  CUDART_PIO4_LO: HIP_PIO4_LO
  CUDART_PI_F: HIP_PI_F
  CUDART_PI_HI: HIP_PI_HI
  CUDART_PI_LO: HIP_PI_LO
  CUDART_REMQUO_BITS_F: HIP_REMQUO_BITS_F
  CUDART_REMQUO_MASK_F: HIP_REMQUO_MASK_F
  CUDART_SQRT_2OPI: HIP_SQRT_2OPI
  CUDART_SQRT_2PI: HIP_SQRT_2PI
  CUDART_SQRT_2PI_HI: HIP_SQRT_2PI_HI
  CUDART_SQRT_2PI_LO: HIP_SQRT_2PI_LO
  CUDART_SQRT_2_OVER_PI_F: HIP_SQRT_2_OVER_PI_F
  CUDART_SQRT_HALF: HIP_SQRT_HALF
  CUDART_SQRT_HALF_F: HIP_SQRT_HALF_F
  CUDART_SQRT_HALF_HI: HIP_SQRT_HALF_HI
  CUDART_SQRT_HALF_HI_F: HIP_SQRT_HALF_HI_F
  CUDART_SQRT_HALF_LO: HIP_SQRT_HALF_LO
  CUDART_SQRT_HALF_LO_F: HIP_SQRT_HALF_LO_F
  CUDART_SQRT_PIO2: HIP_SQRT_PIO2
  CUDART_SQRT_PIO2_HI: HIP_SQRT_PIO2_HI
  CUDART_SQRT_PIO2_LO: HIP_SQRT_PIO2_LO
  CUDART_SQRT_TWO: HIP_SQRT_TWO
  CUDART_SQRT_TWO_F: HIP_SQRT_TWO_F
  CUDART_THIRD: HIP_THIRD
  CUDART_THIRD_F: HIP_THIRD_F
  CUDART_TRIG_PLOSS: HIP_TRIG_PLOSS
  CUDART_TRIG_PLOSS_F: HIP_TRIG_PLOSS_F
  CUDART_TWOTHIRD: HIP_TWOTHIRD
  CUDART_TWO_TO_126_F: HIP_TWO_TO_126_F
  CUDART_TWO_TO_23: HIP_TWO_TO_23
  CUDART_TWO_TO_23_F: HIP_TWO_TO_23_F
  CUDART_TWO_TO_24_F: HIP_TWO_TO_24_F
  CUDART_TWO_TO_31_F: HIP_TWO_TO_31_F
  CUDART_TWO_TO_32_F: HIP_TWO_TO_32_F
  CUDART_TWO_TO_52: HIP_TWO_TO_52
  CUDART_TWO_TO_53: HIP_TWO_TO_53
  CUDART_TWO_TO_54: HIP_TWO_TO_54
  CUDART_TWO_TO_M1022: HIP_TWO_TO_M1022
  CUDART_TWO_TO_M126_F: HIP_TWO_TO_M126_F
  CUDART_TWO_TO_M54: HIP_TWO_TO_M54
  CUDART_ZERO: HIP_ZERO
  CUDART_ZERO_F: HIP_ZERO_F
  CUDA_API_PER_THREAD_DEFAULT_STREAM: HIP_API_PER_THREAD_DEFAULT_STREAM
  CUDA_C_16BF: HIP_C_16BF
  CUDA_C_16F: HIP_C_16F
  CUDA_C_16I: HIP_C_16I
  CUDA_C_16U: HIP_C_16U
  CUDA_C_32F: HIP_C_32F
  CUDA_C_32I: HIP_C_32I
  CUDA_C_32U: HIP_C_32U
  CUDA_C_4I: HIP_C_4I
  CUDA_C_4U: HIP_C_4U
  CUDA_C_64F: HIP_C_64F
  CUDA_C_64I: HIP_C_64I
  CUDA_C_64U: HIP_C_64U
  CUDA_C_8I: HIP_C_8I
  CUDA_C_8U: HIP_C_8U
  CUDA_IPC_HANDLE_SIZE: HIP_IPC_HANDLE_SIZE
  CUDA_R_16BF: HIP_R_16BF
  CUDA_R_16F: HIP_R_16F
  CUDA_R_16I: HIP_R_16I
  CUDA_R_16U: HIP_R_16U
  CUDA_R_32F: HIP_R_32F
  CUDA_R_32I: HIP_R_32I
  CUDA_R_32U: HIP_R_32U
  CUDA_R_4I: HIP_R_4I
  CUDA_R_4U: HIP_R_4U
  CUDA_R_64F: HIP_R_64F
  CUDA_R_64I: HIP_R_64I
  CUDA_R_64U: HIP_R_64U
  CUDA_R_8F_E4M3: HIP_R_8F_E4M3
  CUDA_R_8F_E5M2: HIP_R_8F_E5M2
  CUDA_R_8F_UE4M3: HIP_R_8F_E4M3
  CUDA_R_8I: HIP_R_8I
  CUDA_R_8U: HIP_R_8U
  __device_builtin__: ""
  __grid_constant__: ""
  __inline_hint__: ""
  cudaAccessPropertyNormal: hipAccessPropertyNormal
  cudaAccessPropertyPersisting: hipAccessPropertyPersisting
  cudaAccessPropertyStreaming: hipAccessPropertyStreaming
  cudaAddressModeBorder: hipAddressModeBorder
  cudaAddressModeClamp: hipAddressModeClamp
  cudaAddressModeMirror: hipAddressModeMirror
  cudaAddressModeWrap: hipAddressModeWrap
  cudaArrayCubemap: hipArrayCubemap
  cudaArrayDefault: hipArrayDefault
  cudaArrayLayered: hipArrayLayered
  cudaArraySurfaceLoadStore: hipArraySurfaceLoadStore
  cudaArrayTextureGather: hipArrayTextureGather
  cudaBoundaryModeTrap: hipBoundaryModeTrap
  cudaBoundaryModeZero: hipBoundaryModeZero
  cudaChannelFormatKindFloat: hipChannelFormatKindFloat
  cudaChannelFormatKindNone: hipChannelFormatKindNone
  cudaChannelFormatKindSigned: hipChannelFormatKindSigned
  cudaChannelFormatKindUnsigned: hipChannelFormatKindUnsigned
  cudaComputeModeDefault: hipComputeModeDefault
  cudaComputeModeExclusive: hipComputeModeExclusive
  cudaComputeModeExclusiveProcess: hipComputeModeExclusiveProcess
  cudaComputeModeProhibited: hipComputeModeProhibited
  cudaCooperativeLaunchMultiDeviceNoPostSync: hipCooperativeLaunchMultiDeviceNoPostSync
  cudaCooperativeLaunchMultiDeviceNoPreSync: hipCooperativeLaunchMultiDeviceNoPreSync
  cudaCpuDeviceId: hipCpuDeviceId
  cudaDevAttrAsyncEngineCount: hipDeviceAttributeAsyncEngineCount
  cudaDevAttrCanMapHostMemory: hipDeviceAttributeCanMapHostMemory
  cudaDevAttrCanUseHostPointerForRegisteredMem: hipDeviceAttributeCanUseHostPointerForRegisteredMem
  cudaDevAttrClockRate: hipDeviceAttributeClockRate
  cudaDevAttrComputeMode: hipDeviceAttributeComputeMode
  cudaDevAttrComputePreemptionSupported: hipDeviceAttributeComputePreemptionSupported
  cudaDevAttrConcurrentKernels: hipDeviceAttributeConcurrentKernels
  cudaDevAttrConcurrentManagedAccess: hipDeviceAttributeConcurrentManagedAccess
  cudaDevAttrCooperativeLaunch: hipDeviceAttributeCooperativeLaunch
  cudaDevAttrCooperativeMultiDeviceLaunch: hipDeviceAttributeCooperativeMultiDeviceLaunch
  cudaDevAttrDirectManagedMemAccessFromHost: hipDeviceAttributeDirectManagedMemAccessFromHost
  cudaDevAttrEccEnabled: hipDeviceAttributeEccEnabled
  cudaDevAttrGlobalL1CacheSupported: hipDeviceAttributeGlobalL1CacheSupported
  cudaDevAttrGlobalMemoryBusWidth: hipDeviceAttributeMemoryBusWidth
  cudaDevAttrHostNativeAtomicSupported: hipDeviceAttributeHostNativeAtomicSupported
  cudaDevAttrHostRegisterSupported: hipDeviceAttributeHostRegisterSupported
  cudaDevAttrIntegrated: hipDeviceAttributeIntegrated
  cudaDevAttrIsMultiGpuBoard: hipDeviceAttributeIsMultiGpuBoard
  cudaDevAttrKernelExecTimeout: hipDeviceAttributeKernelExecTimeout
  cudaDevAttrL2CacheSize: hipDeviceAttributeL2CacheSize
  cudaDevAttrLocalL1CacheSupported: hipDeviceAttributeLocalL1CacheSupported
  cudaDevAttrMaxBlockDimX: hipDeviceAttributeMaxBlockDimX
  cudaDevAttrMaxBlockDimY: hipDeviceAttributeMaxBlockDimY
  cudaDevAttrMaxBlockDimZ: hipDeviceAttributeMaxBlockDimZ
  cudaDevAttrMaxBlocksPerMultiprocessor: hipDeviceAttributeMaxBlocksPerMultiProcessor
  cudaDevAttrMaxGridDimX: hipDeviceAttributeMaxGridDimX
  cudaDevAttrMaxPersistingL2CacheSize: hipDeviceAttributePersistingL2CacheMaxSize
  cudaDevAttrMaxPitch: hipDeviceAttributeMaxPitch
  cudaDevAttrMaxRegistersPerBlock: hipDeviceAttributeMaxRegistersPerBlock
  cudaDevAttrMaxRegistersPerMultiprocessor: hipDeviceAttributeMaxRegistersPerMultiprocessor
  cudaDevAttrMaxSharedMemoryPerBlock: hipDeviceAttributeMaxSharedMemoryPerBlock
  cudaDevAttrMaxSharedMemoryPerBlockOptin: hipDeviceAttributeSharedMemPerBlockOptin
  cudaDevAttrMaxSharedMemoryPerMultiprocessor: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
  cudaDevAttrMaxThreadsPerBlock: hipDeviceAttributeMaxThreadsPerBlock
  cudaDevAttrMaxThreadsPerMultiProcessor: hipDeviceAttributeMaxThreadsPerMultiProcessor
  cudaDevAttrMemoryClockRate: hipDeviceAttributeMemoryClockRate
  cudaDevAttrMemoryPoolSupportedHandleTypes: hipDeviceAttributeMemoryPoolSupportedHandleTypes
  cudaDevAttrMemoryPoolsSupported: hipDeviceAttributeMemoryPoolsSupported
  cudaDevAttrMultiGpuBoardGroupID: hipDeviceAttributeMultiGpuBoardGroupID
  cudaDevAttrMultiProcessorCount: hipDeviceAttributeMultiprocessorCount
  cudaDevAttrPageableMemoryAccess: hipDeviceAttributePageableMemoryAccess
  cudaDevAttrPageableMemoryAccessUsesHostPageTables: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  cudaDevAttrPciBusId: hipDeviceAttributePciBusId
  cudaDevAttrPciDeviceId: hipDeviceAttributePciDeviceId
  cudaDevAttrPciDomainId: hipDeviceAttributePciDomainID
  cudaDevAttrReserved94: hipDeviceAttributeCanUseStreamWaitValue
  cudaDevAttrReservedSharedMemoryPerBlock: hipDeviceAttributeReservedSharedMemPerBlock
  cudaDevAttrStreamPrioritiesSupported: hipDeviceAttributeStreamPrioritiesSupported
  cudaDevAttrUnifiedAddressing: hipDeviceAttributeUnifiedAddressing
  cudaDevP2PAttrAccessSupported: hipDevP2PAttrAccessSupported
  cudaDevP2PAttrCudaArrayAccessSupported: hipDevP2PAttrHipArrayAccessSupported
  cudaDevP2PAttrNativeAtomicSupported: hipDevP2PAttrNativeAtomicSupported
  cudaDevP2PAttrPerformanceRank: hipDevP2PAttrPerformanceRank
  cudaDeviceBlockingSync: hipDeviceScheduleBlockingSync
  cudaDeviceLmemResizeToMax: hipDeviceLmemResizeToMax
  cudaDeviceMapHost: hipDeviceMapHost
  cudaDeviceScheduleAuto: hipDeviceScheduleAuto
  cudaDeviceScheduleBlockingSync: hipDeviceScheduleBlockingSync
  cudaDeviceScheduleMask: hipDeviceScheduleMask
  cudaDeviceScheduleSpin: hipDeviceScheduleSpin
  cudaDeviceScheduleYield: hipDeviceScheduleYield
  cudaDriverEntryPointSuccess: HIP_GET_PROC_ADDRESS_SUCCESS
  cudaDriverEntryPointSymbolNotFound: HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
  cudaDriverEntryPointVersionNotSufficent: HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
  cudaErrorAlreadyAcquired: hipErrorAlreadyAcquired
  cudaErrorAlreadyMapped: hipErrorAlreadyMapped
  cudaErrorArrayIsMapped: hipErrorArrayIsMapped
  cudaErrorCapturedEvent: hipErrorCapturedEvent
  cudaErrorContextIsDestroyed: hipErrorContextIsDestroyed
  cudaErrorCooperativeLaunchTooLarge: hipErrorCooperativeLaunchTooLarge
  cudaErrorCudartUnloading: hipErrorDeinitialized
  cudaErrorDeviceAlreadyInUse: hipErrorContextAlreadyInUse
  cudaErrorDeviceUninitialized: hipErrorInvalidContext
  cudaErrorECCUncorrectable: hipErrorECCNotCorrectable
  cudaErrorFileNotFound: hipErrorFileNotFound
  cudaErrorGraphExecUpdateFailure: hipErrorGraphExecUpdateFailure
  cudaErrorHostMemoryAlreadyRegistered: hipErrorHostMemoryAlreadyRegistered
  cudaErrorHostMemoryNotRegistered: hipErrorHostMemoryNotRegistered
  cudaErrorIllegalAddress: hipErrorIllegalAddress
  cudaErrorIllegalState: hipErrorIllegalState
  cudaErrorInitializationError: hipErrorNotInitialized
  cudaErrorInsufficientDriver: hipErrorInsufficientDriver
  cudaErrorInvalidChannelDescriptor: hipErrorInvalidChannelDescriptor
  cudaErrorInvalidConfiguration: hipErrorInvalidConfiguration
  cudaErrorInvalidDevice: hipErrorInvalidDevice
  cudaErrorInvalidDeviceFunction: hipErrorInvalidDeviceFunction
  cudaErrorInvalidDevicePointer: hipErrorInvalidDevicePointer
  cudaErrorInvalidGraphicsContext: hipErrorInvalidGraphicsContext
  cudaErrorInvalidKernelImage: hipErrorInvalidImage
  cudaErrorInvalidMemcpyDirection: hipErrorInvalidMemcpyDirection
  cudaErrorInvalidPitchValue: hipErrorInvalidPitchValue
  cudaErrorInvalidPtx: hipErrorInvalidKernelFile
  cudaErrorInvalidResourceHandle: hipErrorInvalidHandle
  cudaErrorInvalidSource: hipErrorInvalidSource
  cudaErrorInvalidSymbol: hipErrorInvalidSymbol
  cudaErrorInvalidTexture: hipErrorInvalidTexture
  cudaErrorInvalidValue: hipErrorInvalidValue
  cudaErrorLaunchFailure: hipErrorLaunchFailure
  cudaErrorLaunchOutOfResources: hipErrorLaunchOutOfResources
  cudaErrorLaunchTimeout: hipErrorLaunchTimeOut
  cudaErrorMapBufferObjectFailed: hipErrorMapFailed
  cudaErrorMemoryAllocation: hipErrorOutOfMemory
  cudaErrorMissingConfiguration: hipErrorMissingConfiguration
  cudaErrorNoDevice: hipErrorNoDevice
  cudaErrorNoKernelImageForDevice: hipErrorNoBinaryForGpu
  cudaErrorNotMapped: hipErrorNotMapped
  cudaErrorNotMappedAsArray: hipErrorNotMappedAsArray
  cudaErrorNotMappedAsPointer: hipErrorNotMappedAsPointer
  cudaErrorNotReady: hipErrorNotReady
  cudaErrorNotSupported: hipErrorNotSupported
  cudaErrorOperatingSystem: hipErrorOperatingSystem
  cudaErrorPeerAccessAlreadyEnabled: hipErrorPeerAccessAlreadyEnabled
  cudaErrorPeerAccessNotEnabled: hipErrorPeerAccessNotEnabled
  cudaErrorPeerAccessUnsupported: hipErrorPeerAccessUnsupported
  cudaErrorPriorLaunchFailure: hipErrorPriorLaunchFailure
  cudaErrorProfilerAlreadyStarted: hipErrorProfilerAlreadyStarted
  cudaErrorProfilerAlreadyStopped: hipErrorProfilerAlreadyStopped
  cudaErrorProfilerDisabled: hipErrorProfilerDisabled
  cudaErrorProfilerNotInitialized: hipErrorProfilerNotInitialized
  cudaErrorSetOnActiveProcess: hipErrorSetOnActiveProcess
  cudaErrorSharedObjectInitFailed: hipErrorSharedObjectInitFailed
  cudaErrorSharedObjectSymbolNotFound: hipErrorSharedObjectSymbolNotFound
  cudaErrorStreamCaptureImplicit: hipErrorStreamCaptureImplicit
  cudaErrorStreamCaptureInvalidated: hipErrorStreamCaptureInvalidated
  cudaErrorStreamCaptureIsolation: hipErrorStreamCaptureIsolation
  cudaErrorStreamCaptureMerge: hipErrorStreamCaptureMerge
  cudaErrorStreamCaptureUnjoined: hipErrorStreamCaptureUnjoined
  cudaErrorStreamCaptureUnmatched: hipErrorStreamCaptureUnmatched
  cudaErrorStreamCaptureUnsupported: hipErrorStreamCaptureUnsupported
  cudaErrorStreamCaptureWrongThread: hipErrorStreamCaptureWrongThread
  cudaErrorSymbolNotFound: hipErrorNotFound
  cudaErrorUnknown: hipErrorUnknown
  cudaErrorUnmapBufferObjectFailed: hipErrorUnmapFailed
  cudaErrorUnsupportedLimit: hipErrorUnsupportedLimit
  cudaEventBlockingSync: hipEventBlockingSync
  cudaEventDefault: hipEventDefault
  cudaEventDisableTiming: hipEventDisableTiming
  cudaEventInterprocess: hipEventInterprocess
  cudaEventRecordDefault: hipEventRecordDefault
  cudaEventRecordExternal: hipEventRecordExternal
  cudaEventWaitDefault: hipEventWaitDefault
  cudaEventWaitExternal: hipEventWaitExternal
  cudaExternalMemoryDedicated: hipExternalMemoryDedicated
  cudaExternalMemoryHandleTypeD3D11Resource: hipExternalMemoryHandleTypeD3D11Resource
  cudaExternalMemoryHandleTypeD3D11ResourceKmt: hipExternalMemoryHandleTypeD3D11ResourceKmt
  cudaExternalMemoryHandleTypeD3D12Heap: hipExternalMemoryHandleTypeD3D12Heap
  cudaExternalMemoryHandleTypeD3D12Resource: hipExternalMemoryHandleTypeD3D12Resource
  cudaExternalMemoryHandleTypeNvSciBuf: hipExternalMemoryHandleTypeNvSciBuf
  cudaExternalMemoryHandleTypeOpaqueFd: hipExternalMemoryHandleTypeOpaqueFd
  cudaExternalMemoryHandleTypeOpaqueWin32: hipExternalMemoryHandleTypeOpaqueWin32
  cudaExternalMemoryHandleTypeOpaqueWin32Kmt: hipExternalMemoryHandleTypeOpaqueWin32Kmt
  cudaExternalSemaphoreHandleTypeD3D11Fence: hipExternalSemaphoreHandleTypeD3D11Fence
  cudaExternalSemaphoreHandleTypeD3D12Fence: hipExternalSemaphoreHandleTypeD3D12Fence
  cudaExternalSemaphoreHandleTypeKeyedMutex: hipExternalSemaphoreHandleTypeKeyedMutex
  cudaExternalSemaphoreHandleTypeKeyedMutexKmt: hipExternalSemaphoreHandleTypeKeyedMutexKmt
  cudaExternalSemaphoreHandleTypeNvSciSync: hipExternalSemaphoreHandleTypeNvSciSync
  cudaExternalSemaphoreHandleTypeOpaqueFd: hipExternalSemaphoreHandleTypeOpaqueFd
  cudaExternalSemaphoreHandleTypeOpaqueWin32: hipExternalSemaphoreHandleTypeOpaqueWin32
  cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd
  cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
  cudaFilterModeLinear: hipFilterModeLinear
  cudaFilterModePoint: hipFilterModePoint
  cudaFlushGPUDirectRDMAWritesOptionHost: hipFlushGPUDirectRDMAWritesOptionHost
  cudaFlushGPUDirectRDMAWritesOptionMemOps: hipFlushGPUDirectRDMAWritesOptionMemOps
  cudaFuncAttributeMax: hipFuncAttributeMax
  cudaFuncAttributeMaxDynamicSharedMemorySize: hipFuncAttributeMaxDynamicSharedMemorySize
  cudaFuncAttributePreferredSharedMemoryCarveout: hipFuncAttributePreferredSharedMemoryCarveout
  cudaFuncCachePreferEqual: hipFuncCachePreferEqual
  cudaFuncCachePreferL1: hipFuncCachePreferL1
  cudaFuncCachePreferNone: hipFuncCachePreferNone
  cudaFuncCachePreferShared: hipFuncCachePreferShared
  cudaGLDeviceListAll: hipGLDeviceListAll
  cudaGLDeviceListCurrentFrame: hipGLDeviceListCurrentFrame
  cudaGLDeviceListNextFrame: hipGLDeviceListNextFrame
  cudaGPUDirectRDMAWritesOrderingAllDevices: hipGPUDirectRDMAWritesOrderingAllDevices
  cudaGPUDirectRDMAWritesOrderingNone: hipGPUDirectRDMAWritesOrderingNone
  cudaGPUDirectRDMAWritesOrderingOwner: hipGPUDirectRDMAWritesOrderingOwner
  cudaGraphDebugDotFlagsEventNodeParams: hipGraphDebugDotFlagsEventNodeParams
  cudaGraphDebugDotFlagsExtSemasSignalNodeParams: hipGraphDebugDotFlagsExtSemasSignalNodeParams
  cudaGraphDebugDotFlagsExtSemasWaitNodeParams: hipGraphDebugDotFlagsExtSemasWaitNodeParams
  cudaGraphDebugDotFlagsHandles: hipGraphDebugDotFlagsHandles
  cudaGraphDebugDotFlagsHostNodeParams: hipGraphDebugDotFlagsHostNodeParams
  cudaGraphDebugDotFlagsKernelNodeAttributes: hipGraphDebugDotFlagsKernelNodeAttributes
  cudaGraphDebugDotFlagsKernelNodeParams: hipGraphDebugDotFlagsKernelNodeParams
  cudaGraphDebugDotFlagsMemcpyNodeParams: hipGraphDebugDotFlagsMemcpyNodeParams
  cudaGraphDebugDotFlagsMemsetNodeParams: hipGraphDebugDotFlagsMemsetNodeParams
  cudaGraphDebugDotFlagsVerbose: hipGraphDebugDotFlagsVerbose
  cudaGraphDependencyTypeDefault: hipGraphDependencyTypeDefault
  cudaGraphDependencyTypeProgrammatic: hipGraphDependencyTypeProgrammatic
  cudaGraphExecUpdateError: hipGraphExecUpdateError
  cudaGraphExecUpdateErrorFunctionChanged: hipGraphExecUpdateErrorFunctionChanged
  cudaGraphExecUpdateErrorNodeTypeChanged: hipGraphExecUpdateErrorNodeTypeChanged
  cudaGraphExecUpdateErrorNotSupported: hipGraphExecUpdateErrorNotSupported
  cudaGraphExecUpdateErrorParametersChanged: hipGraphExecUpdateErrorParametersChanged
  cudaGraphExecUpdateErrorTopologyChanged: hipGraphExecUpdateErrorTopologyChanged
  cudaGraphExecUpdateErrorUnsupportedFunctionChange: hipGraphExecUpdateErrorUnsupportedFunctionChange
  cudaGraphExecUpdateSuccess: hipGraphExecUpdateSuccess
  cudaGraphInstantiateError: hipGraphInstantiateError
  cudaGraphInstantiateFlagAutoFreeOnLaunch: hipGraphInstantiateFlagAutoFreeOnLaunch
  cudaGraphInstantiateFlagDeviceLaunch: hipGraphInstantiateFlagDeviceLaunch
  cudaGraphInstantiateFlagUpload: hipGraphInstantiateFlagUpload
  cudaGraphInstantiateFlagUseNodePriority: hipGraphInstantiateFlagUseNodePriority
  cudaGraphInstantiateInvalidStructure: hipGraphInstantiateInvalidStructure
  cudaGraphInstantiateMultipleDevicesNotSupported: hipGraphInstantiateMultipleDevicesNotSupported
  cudaGraphInstantiateNodeOperationNotSupported: hipGraphInstantiateNodeOperationNotSupported
  cudaGraphInstantiateSuccess: hipGraphInstantiateSuccess
  cudaGraphKernelNodePortDefault: hipGraphKernelNodePortDefault
  cudaGraphKernelNodePortLaunchCompletion: hipGraphKernelNodePortLaunchCompletion
  cudaGraphKernelNodePortProgrammatic: hipGraphKernelNodePortProgrammatic
  cudaGraphMemAttrReservedMemCurrent: hipGraphMemAttrReservedMemCurrent
  cudaGraphMemAttrReservedMemHigh: hipGraphMemAttrReservedMemHigh
  cudaGraphMemAttrUsedMemCurrent: hipGraphMemAttrUsedMemCurrent
  cudaGraphMemAttrUsedMemHigh: hipGraphMemAttrUsedMemHigh
  cudaGraphNodeTypeCount: hipGraphNodeTypeCount
  cudaGraphNodeTypeEmpty: hipGraphNodeTypeEmpty
  cudaGraphNodeTypeEventRecord: hipGraphNodeTypeEventRecord
  cudaGraphNodeTypeExtSemaphoreSignal: hipGraphNodeTypeExtSemaphoreSignal
  cudaGraphNodeTypeExtSemaphoreWait: hipGraphNodeTypeExtSemaphoreWait
  cudaGraphNodeTypeGraph: hipGraphNodeTypeGraph
  cudaGraphNodeTypeHost: hipGraphNodeTypeHost
  cudaGraphNodeTypeKernel: hipGraphNodeTypeKernel
  cudaGraphNodeTypeMemAlloc: hipGraphNodeTypeMemAlloc
  cudaGraphNodeTypeMemFree: hipGraphNodeTypeMemFree
  cudaGraphNodeTypeMemcpy: hipGraphNodeTypeMemcpy
  cudaGraphNodeTypeMemset: hipGraphNodeTypeMemset
  cudaGraphNodeTypeWaitEvent: hipGraphNodeTypeWaitEvent
  cudaGraphUserObjectMove: hipGraphUserObjectMove
  cudaGraphicsMapFlagsNone: hipGraphicsRegisterFlagsNone
  cudaGraphicsMapFlagsReadOnly: hipGraphicsRegisterFlagsReadOnly
  cudaGraphicsMapFlagsWriteDiscard: hipGraphicsRegisterFlagsWriteDiscard
  cudaGraphicsRegisterFlagsNone: hipGraphicsRegisterFlagsNone
  cudaGraphicsRegisterFlagsReadOnly: hipGraphicsRegisterFlagsReadOnly
  cudaGraphicsRegisterFlagsSurfaceLoadStore: hipGraphicsRegisterFlagsSurfaceLoadStore
  cudaGraphicsRegisterFlagsTextureGather: hipGraphicsRegisterFlagsTextureGather
  cudaGraphicsRegisterFlagsWriteDiscard: hipGraphicsRegisterFlagsWriteDiscard
  cudaHostAllocDefault: hipHostMallocDefault
  cudaHostAllocMapped: hipHostMallocMapped
  cudaHostAllocPortable: hipHostMallocPortable
  cudaHostAllocWriteCombined: hipHostMallocWriteCombined
  cudaHostRegisterDefault: hipHostRegisterDefault
  cudaHostRegisterIoMemory: hipHostRegisterIoMemory
  cudaHostRegisterMapped: hipHostRegisterMapped
  cudaHostRegisterPortable: hipHostRegisterPortable
  cudaHostRegisterReadOnly: hipHostRegisterReadOnly
  cudaInvalidDeviceId: hipInvalidDeviceId
  cudaIpcMemLazyEnablePeerAccess: hipIpcMemLazyEnablePeerAccess
  cudaJitCacheMode: hipJitOptionCacheMode
  cudaJitCacheOptionCA: hipJitCacheOptionCA
  cudaJitCacheOptionCG: hipJitCacheOptionCG
  cudaJitCacheOptionNone: hipJitCacheOptionNone
  cudaJitErrorLogBuffer: hipJitOptionErrorLogBuffer
  cudaJitErrorLogBufferSizeBytes: hipJitOptionErrorLogBufferSizeBytes
  cudaJitFallbackStrategy: hipJitOptionFallbackStrategy
  cudaJitGenerateDebugInfo: hipJitOptionGenerateDebugInfo
  cudaJitGenerateLineInfo: hipJitOptionGenerateLineInfo
  cudaJitInfoLogBuffer: hipJitOptionInfoLogBuffer
  cudaJitInfoLogBufferSizeBytes: hipJitOptionInfoLogBufferSizeBytes
  cudaJitLogVerbose: hipJitOptionLogVerbose
  cudaJitMaxRegisters: hipJitOptionMaxRegisters
  cudaJitMaxThreadsPerBlock: hipJitOptionMaxThreadsPerBlock
  cudaJitMinCtaPerSm: hipJitOptionMinCTAPerSM
  cudaJitOptimizationLevel: hipJitOptionOptimizationLevel
  cudaJitOverrideDirectiveValues: hipJitOptionOverrideDirectiveValues
  cudaJitPositionIndependentCode: hipJitOptionPositionIndependentCode
  cudaJitThreadsPerBlock: hipJitOptionThreadsPerBlock
  cudaJitWallTime: hipJitOptionWallTime
  cudaKernelNodeAttributeAccessPolicyWindow: hipKernelNodeAttributeAccessPolicyWindow
  cudaKernelNodeAttributeCooperative: hipKernelNodeAttributeCooperative
  cudaKernelNodeAttributePriority: hipKernelNodeAttributePriority
  cudaLaunchAttributeAccessPolicyWindow: hipLaunchAttributeAccessPolicyWindow
  cudaLaunchAttributeCooperative: hipLaunchAttributeCooperative
  cudaLaunchAttributePriority: hipLaunchAttributePriority
  cudaLimitMallocHeapSize: hipLimitMallocHeapSize
  cudaLimitPrintfFifoSize: hipLimitPrintfFifoSize
  cudaLimitStackSize: hipLimitStackSize
  cudaMemAccessFlagsProtNone: hipMemAccessFlagsProtNone
  cudaMemAccessFlagsProtRead: hipMemAccessFlagsProtRead
  cudaMemAccessFlagsProtReadWrite: hipMemAccessFlagsProtReadWrite
  cudaMemAdviseSetAccessedBy: hipMemAdviseSetAccessedBy
  cudaMemAdviseSetPreferredLocation: hipMemAdviseSetPreferredLocation
  cudaMemAdviseSetReadMostly: hipMemAdviseSetReadMostly
  cudaMemAdviseUnsetAccessedBy: hipMemAdviseUnsetAccessedBy
  cudaMemAdviseUnsetPreferredLocation: hipMemAdviseUnsetPreferredLocation
  cudaMemAdviseUnsetReadMostly: hipMemAdviseUnsetReadMostly
  cudaMemAllocationTypeInvalid: hipMemAllocationTypeInvalid
  cudaMemAllocationTypeMax: hipMemAllocationTypeMax
  cudaMemAllocationTypePinned: hipMemAllocationTypePinned
  cudaMemAttachGlobal: hipMemAttachGlobal
  cudaMemAttachHost: hipMemAttachHost
  cudaMemAttachSingle: hipMemAttachSingle
  cudaMemHandleTypeNone: hipMemHandleTypeNone
  cudaMemHandleTypePosixFileDescriptor: hipMemHandleTypePosixFileDescriptor
  cudaMemHandleTypeWin32: hipMemHandleTypeWin32
  cudaMemHandleTypeWin32Kmt: hipMemHandleTypeWin32Kmt
  cudaMemLocationTypeDevice: hipMemLocationTypeDevice
  cudaMemLocationTypeInvalid: hipMemLocationTypeInvalid
  cudaMemPoolAttrReleaseThreshold: hipMemPoolAttrReleaseThreshold
  cudaMemPoolAttrReservedMemCurrent: hipMemPoolAttrReservedMemCurrent
  cudaMemPoolAttrReservedMemHigh: hipMemPoolAttrReservedMemHigh
  cudaMemPoolAttrUsedMemCurrent: hipMemPoolAttrUsedMemCurrent
  cudaMemPoolAttrUsedMemHigh: hipMemPoolAttrUsedMemHigh
  cudaMemPoolReuseAllowInternalDependencies: hipMemPoolReuseAllowInternalDependencies
  cudaMemPoolReuseAllowOpportunistic: hipMemPoolReuseAllowOpportunistic
  cudaMemPoolReuseFollowEventDependencies: hipMemPoolReuseFollowEventDependencies
  cudaMemRangeAttributeAccessedBy: hipMemRangeAttributeAccessedBy
  cudaMemRangeAttributeLastPrefetchLocation: hipMemRangeAttributeLastPrefetchLocation
  cudaMemRangeAttributePreferredLocation: hipMemRangeAttributePreferredLocation
  cudaMemRangeAttributeReadMostly: hipMemRangeAttributeReadMostly
  cudaMemcpyDefault: hipMemcpyDefault
  cudaMemcpyDeviceToDevice: hipMemcpyDeviceToDevice
  cudaMemcpyDeviceToHost: hipMemcpyDeviceToHost
  cudaMemcpyHostToDevice: hipMemcpyHostToDevice
  cudaMemcpyHostToHost: hipMemcpyHostToHost
  cudaMemoryTypeDevice: hipMemoryTypeDevice
  cudaMemoryTypeHost: hipMemoryTypeHost
  cudaMemoryTypeManaged: hipMemoryTypeManaged
  cudaMemoryTypeUnregistered: hipMemoryTypeUnregistered
  cudaOccupancyDefault: hipOccupancyDefault
  cudaOccupancyDisableCachingOverride: hipOccupancyDisableCachingOverride
  cudaPeerAccessDefault: "0"
  cudaPreferBinary: hipJitPreferBinary
  cudaPreferPtx: hipJitPreferPTX
  cudaReadModeElementType: hipReadModeElementType
  cudaReadModeNormalizedFloat: hipReadModeNormalizedFloat
  cudaResViewFormatFloat1: hipResViewFormatFloat1
  cudaResViewFormatFloat2: hipResViewFormatFloat2
  cudaResViewFormatFloat4: hipResViewFormatFloat4
  cudaResViewFormatHalf1: hipResViewFormatHalf1
  cudaResViewFormatHalf2: hipResViewFormatHalf2
  cudaResViewFormatHalf4: hipResViewFormatHalf4
  cudaResViewFormatNone: hipResViewFormatNone
  cudaResViewFormatSignedBlockCompressed4: hipResViewFormatSignedBlockCompressed4
  cudaResViewFormatSignedBlockCompressed5: hipResViewFormatSignedBlockCompressed5
  cudaResViewFormatSignedBlockCompressed6H: hipResViewFormatSignedBlockCompressed6H
  cudaResViewFormatSignedChar1: hipResViewFormatSignedChar1
  cudaResViewFormatSignedChar2: hipResViewFormatSignedChar2
  cudaResViewFormatSignedChar4: hipResViewFormatSignedChar4
  cudaResViewFormatSignedInt1: hipResViewFormatSignedInt1
  cudaResViewFormatSignedInt2: hipResViewFormatSignedInt2
  cudaResViewFormatSignedInt4: hipResViewFormatSignedInt4
  cudaResViewFormatSignedShort1: hipResViewFormatSignedShort1
  cudaResViewFormatSignedShort2: hipResViewFormatSignedShort2
  cudaResViewFormatSignedShort4: hipResViewFormatSignedShort4
  cudaResViewFormatUnsignedBlockCompressed1: hipResViewFormatUnsignedBlockCompressed1
  cudaResViewFormatUnsignedBlockCompressed2: hipResViewFormatUnsignedBlockCompressed2
  cudaResViewFormatUnsignedBlockCompressed3: hipResViewFormatUnsignedBlockCompressed3
  cudaResViewFormatUnsignedBlockCompressed4: hipResViewFormatUnsignedBlockCompressed4
  cudaResViewFormatUnsignedBlockCompressed5: hipResViewFormatUnsignedBlockCompressed5
  cudaResViewFormatUnsignedBlockCompressed6H: hipResViewFormatUnsignedBlockCompressed6H
  cudaResViewFormatUnsignedBlockCompressed7: hipResViewFormatUnsignedBlockCompressed7
  cudaResViewFormatUnsignedChar1: hipResViewFormatUnsignedChar1
  cudaResViewFormatUnsignedChar2: hipResViewFormatUnsignedChar2
  cudaResViewFormatUnsignedChar4: hipResViewFormatUnsignedChar4
  cudaResViewFormatUnsignedInt1: hipResViewFormatUnsignedInt1
  cudaResViewFormatUnsignedInt2: hipResViewFormatUnsignedInt2
  cudaResViewFormatUnsignedInt4: hipResViewFormatUnsignedInt4
  cudaResViewFormatUnsignedShort1: hipResViewFormatUnsignedShort1
  cudaResViewFormatUnsignedShort2: hipResViewFormatUnsignedShort2
  cudaResViewFormatUnsignedShort4: hipResViewFormatUnsignedShort4
  cudaResourceTypeArray: hipResourceTypeArray
  cudaResourceTypeLinear: hipResourceTypeLinear
  cudaResourceTypeMipmappedArray: hipResourceTypeMipmappedArray
  cudaResourceTypePitch2D: hipResourceTypePitch2D
  cudaSharedMemBankSizeDefault: hipSharedMemBankSizeDefault
  cudaSharedMemBankSizeEightByte: hipSharedMemBankSizeEightByte
  cudaSharedMemBankSizeFourByte: hipSharedMemBankSizeFourByte
  cudaSharedmemCarveoutDefault: "(-1)"
  cudaSharedmemCarveoutMaxL1: "0"
  cudaSharedmemCarveoutMaxShared: "100"
  cudaStreamAddCaptureDependencies: hipStreamAddCaptureDependencies
  cudaStreamCaptureModeGlobal: hipStreamCaptureModeGlobal
  cudaStreamCaptureModeRelaxed: hipStreamCaptureModeRelaxed
  cudaStreamCaptureModeThreadLocal: hipStreamCaptureModeThreadLocal
  cudaStreamCaptureStatusActive: hipStreamCaptureStatusActive
  cudaStreamCaptureStatusInvalidated: hipStreamCaptureStatusInvalidated
  cudaStreamCaptureStatusNone: hipStreamCaptureStatusNone
  cudaStreamDefault: hipStreamDefault
  cudaStreamNonBlocking: hipStreamNonBlocking
  cudaStreamPerThread: hipStreamPerThread
  cudaStreamSetCaptureDependencies: hipStreamSetCaptureDependencies
  cudaSuccess: hipSuccess
  cudaSurfaceType1D: hipTextureType1D
  cudaSurfaceType1DLayered: hipTextureType1DLayered
  cudaSurfaceType2D: hipTextureType2D
  cudaSurfaceType2DLayered: hipTextureType2DLayered
  cudaSurfaceType3D: hipTextureType3D
  cudaSurfaceTypeCubemap: hipTextureTypeCubemap
  cudaSurfaceTypeCubemapLayered: hipTextureTypeCubemapLayered
  cudaTextureType1D: hipTextureType1D
  cudaTextureType1DLayered: hipTextureType1DLayered
  cudaTextureType2D: hipTextureType2D
  cudaTextureType2DLayered: hipTextureType2DLayered
  cudaTextureType3D: hipTextureType3D
  cudaTextureTypeCubemap: hipTextureTypeCubemap
  cudaTextureTypeCubemapLayered: hipTextureTypeCubemapLayered
  cudaUserObjectNoDestructorSync: hipUserObjectNoDestructorSync
  cudaLibraryBinaryIsPreserved: {to: hipLibraryBinaryIsPreserved, since: "7.1"}
  cudaLibraryHostUniversalFunctionAndDataTable: {to: hipLibraryHostUniversalFunctionAndDataTable, since: "7.1"}
  cudaStreamAttributeSynchronizationPolicy: {to: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
  cudaBoundaryModeClamp: hipBoundaryModeClamp

unsupported:
  - reason: HIP interoperates with OpenGL and with external memory only
    instead: Export the buffer as a file descriptor, and import it with hipImportExternalMemory
    headers: [
      cuda_egl_interop.h, cuda_vdpau_interop.h, cuda_d3d9_interop.h, cuda_d3d10_interop.h,
      cuda_d3d11_interop.h
    ]
    names: [
      cudaGraphicsEGLRegisterImage, cudaGraphicsResourceGetMappedEglFrame, cudaEglFrame,
      cudaEglStreamConnection, cudaEGLStreamConsumerConnect, cudaEGLStreamConsumerDisconnect,
      cudaEGLStreamConsumerAcquireFrame, cudaEGLStreamConsumerReleaseFrame,
      cudaEGLStreamProducerConnect, cudaEGLStreamProducerDisconnect,
      cudaEGLStreamProducerPresentFrame, cudaEGLStreamProducerReturnFrame,
      cudaGraphicsVDPAURegisterOutputSurface, cudaGraphicsVDPAURegisterVideoSurface,
      cudaVDPAUGetDevice, cudaVDPAUSetVDPAUDevice, cudaGraphicsD3D9RegisterResource,
      cudaGraphicsD3D10RegisterResource, cudaGraphicsD3D11RegisterResource, cudaD3D9GetDevice,
      cudaD3D10GetDevice, cudaD3D11GetDevice
    ]
  - reason: the occupancy calculator models NVIDIA's processors
    instead: Ask the device with hipOccupancyMaxActiveBlocksPerMultiprocessor
    headers: [cuda_occupancy.h]
  - reason: AMD GPUs have no thread block clusters
    instead: Launch ordinary blocks, and exchange data through global memory
    names: [
      cudaClusterSchedulingPolicy, cudaClusterSchedulingPolicyDefault,
      cudaClusterSchedulingPolicyLoadBalancing, cudaClusterSchedulingPolicySpread,
      cudaFuncAttributeClusterDimMustBeSet, cudaFuncAttributeClusterSchedulingPolicyPreference,
      cudaFuncAttributeNonPortableClusterSizeAllowed, cudaFuncAttributeRequiredClusterDepth,
      cudaFuncAttributeRequiredClusterHeight, cudaFuncAttributeRequiredClusterWidth,
      cudaKernelNodeAttributeClusterDimension,
      cudaKernelNodeAttributeClusterSchedulingPolicyPreference, cudaLaunchAttributeClusterDimension,
      cudaLaunchAttributeClusterSchedulingPolicyPreference,
      cudaLaunchAttributePreferredClusterDimension, cudaOccupancyMaxActiveClusters,
      cudaOccupancyMaxPotentialClusterSize
    ]
  - reason: HIP graphs cannot branch, loop or be updated from a kernel
    instead: Decide on the host, and launch one graph per branch or iteration
    names: [
      cudaConditionalNodeParams, cudaGraphConditionalHandle, cudaGraphConditionalHandleCreate,
      cudaGraphConditionalHandleFlags, cudaGraphConditionalNodeType,
      cudaGraphDebugDotFlagsConditionalNodeParams, cudaGraphDeviceNode_t,
      cudaGraphInstantiateConditionalHandleUnused, cudaGraphKernelNodeField,
      cudaGraphKernelNodeFieldEnabled, cudaGraphKernelNodeFieldGridDim,
      cudaGraphKernelNodeFieldInvalid, cudaGraphKernelNodeFieldParam, cudaGraphKernelNodeUpdate,
      cudaGraphNodeTypeConditional, cudaKernelNodeAttributeDeviceUpdatableKernelNode,
      cudaLaunchAttributeDeviceUpdatableKernelNode
    ]
  - reason: this needs NVLink hardware
    instead: Use RCCL collectives or peer copies
    names: [
      cudaKernelNodeAttributeNvlinkUtilCentricScheduling,
      cudaLaunchAttributeNvlinkUtilCentricScheduling
    ]
  - reason: HIP has no API for the driver's log
    instead: Set AMD_LOG_LEVEL=1 to get errors on stderr
    names: [
      cudaLogIterator, cudaLogLevel, cudaLogLevelError, cudaLogLevelWarning, cudaLogsCallbackHandle,
      cudaLogsCallback_t, cudaLogsCurrent, cudaLogsDumpToFile, cudaLogsDumpToMemory,
      cudaLogsRegisterCallback, cudaLogsUnregisterCallback
    ]
  - reason: AMD GPUs offer no memory compression or decompression engine through HIP
    instead: Allocate ordinary memory, and decompress in a kernel
    names: [
      cudaMemPoolCreateUsageHwDecompress
    ]
  - reason: this interoperates with a platform that ROCm on Linux does not support
    instead: Share memory through a file descriptor with hipImportExternalMemory
    names: [
      cudaDeviceGetNvSciSyncAttributes, cudaExternalSemaphoreSignalSkipNvSciBufMemSync,
      cudaExternalSemaphoreWaitSkipNvSciBufMemSync, cudaNvSciSyncAttrSignal, cudaNvSciSyncAttrWait
    ]
  - reason: HIP does not expose the ordering of remote writes
    instead: Wait for the network transfer to complete on the host before launching the kernel that reads it
    names: [
      cudaDeviceFlushGPUDirectRDMAWrites, cudaFlushGPUDirectRDMAWritesScope,
      cudaFlushGPUDirectRDMAWritesTarget, cudaFlushGPUDirectRDMAWritesTargetCurrentDevice,
      cudaFlushGPUDirectRDMAWritesToAllDevices, cudaFlushGPUDirectRDMAWritesToOwner
    ]
  - reason: the converted launch attributes have no memory synchronisation controls
    instead: Remove the setting, and synchronise the stream where order matters
    names: [
      cudaDeviceSyncMemops, cudaKernelNodeAttributeMemSyncDomain,
      cudaKernelNodeAttributeMemSyncDomainMap, cudaLaunchAttributeMemSyncDomain,
      cudaLaunchAttributeMemSyncDomainMap, cudaLaunchMemSyncDomain, cudaLaunchMemSyncDomainDefault,
      cudaLaunchMemSyncDomainMap, cudaLaunchMemSyncDomainMap_st, cudaLaunchMemSyncDomainRemote,
      cudaStreamAttributeMemSyncDomain, cudaStreamAttributeMemSyncDomainMap
    ]
  - reason: HIP cannot signal an event from inside a launch
    instead: Record an event after the kernel with hipEventRecord
    names: [
      cudaLaunchAttributeLaunchCompletionEvent, cudaLaunchAttributeProgrammaticEvent
    ]
  - reason: HIP has no sparse or deferred arrays
    instead: Allocate the whole array
    names: [
      cudaArrayDeferredMapping, cudaArrayGetMemoryRequirements, cudaArrayGetSparseProperties,
      cudaArraySparse, cudaArraySparseProperties, cudaArraySparsePropertiesSingleMipTail,
      cudaMipmappedArrayGetSparseProperties
    ]
  - reason: HIP arrays hold only plain integer and floating-point channels
    instead: Store plain channels. hipReadModeNormalizedFloat normalises integers when they are read
    names: [
      cudaArrayColorAttachment, cudaArrayGetPlane, cudaChannelFormatKindNV12,
      cudaChannelFormatKindSignedBlockCompressed4, cudaChannelFormatKindSignedBlockCompressed5,
      cudaChannelFormatKindSignedBlockCompressed6H, cudaChannelFormatKindSignedNormalized16X1,
      cudaChannelFormatKindSignedNormalized16X2, cudaChannelFormatKindSignedNormalized16X4,
      cudaChannelFormatKindSignedNormalized8X1, cudaChannelFormatKindSignedNormalized8X2,
      cudaChannelFormatKindSignedNormalized8X4, cudaChannelFormatKindUnsignedBlockCompressed1,
      cudaChannelFormatKindUnsignedBlockCompressed1SRGB,
      cudaChannelFormatKindUnsignedBlockCompressed2,
      cudaChannelFormatKindUnsignedBlockCompressed2SRGB,
      cudaChannelFormatKindUnsignedBlockCompressed3,
      cudaChannelFormatKindUnsignedBlockCompressed3SRGB,
      cudaChannelFormatKindUnsignedBlockCompressed4, cudaChannelFormatKindUnsignedBlockCompressed5,
      cudaChannelFormatKindUnsignedBlockCompressed6H, cudaChannelFormatKindUnsignedBlockCompressed7,
      cudaChannelFormatKindUnsignedBlockCompressed7SRGB,
      cudaChannelFormatKindUnsignedNormalized1010102, cudaChannelFormatKindUnsignedNormalized16X1,
      cudaChannelFormatKindUnsignedNormalized16X2, cudaChannelFormatKindUnsignedNormalized16X4,
      cudaChannelFormatKindUnsignedNormalized8X1, cudaChannelFormatKindUnsignedNormalized8X2,
      cudaChannelFormatKindUnsignedNormalized8X4, cudaCreateChannelDescNV12
    ]
  - reason: HIP has only the basic OpenGL calls
    instead: Use hipGraphicsGLRegisterBuffer or hipGraphicsGLRegisterImage, with the access flags, and hipGraphicsMapResources
    names: [
      cudaGLMapBufferObject, cudaGLMapBufferObjectAsync, cudaGLMapFlags, cudaGLMapFlagsNone,
      cudaGLMapFlagsReadOnly, cudaGLMapFlagsWriteDiscard, cudaGLRegisterBufferObject,
      cudaGLSetBufferObjectMapFlags, cudaGLUnmapBufferObject, cudaGLUnmapBufferObjectAsync,
      cudaGLUnregisterBufferObject, cudaGraphicsCubeFace, cudaGraphicsCubeFaceNegativeX,
      cudaGraphicsCubeFaceNegativeY, cudaGraphicsCubeFaceNegativeZ, cudaGraphicsCubeFacePositiveX,
      cudaGraphicsCubeFacePositiveY, cudaGraphicsCubeFacePositiveZ,
      cudaGraphicsResourceGetMappedMipmappedArray, cudaGraphicsResourceSetMapFlags
    ]
  - reason: HIP has only the surface objects of the runtime API
    instead: Use hipCreateSurfaceObject, and keep the descriptor if it is needed later
    names: [
      cudaBindSurfaceToArray, cudaFormatModeAuto, cudaFormatModeForced, cudaGetSurfaceReference,
      cudaSurfaceFormatMode
    ]
  - reason: ROCm 6.4 does not report or choose NUMA nodes
    instead: Read /sys/bus/pci/devices/*/numa_node, and allocate with hipHostMallocNumaUser
    names: [
      cudaDeviceNumaConfig, cudaDeviceNumaConfigNone, cudaDeviceNumaConfigNumaNode
    ]
  - reason: HIP does not list atomic operations one by one
    instead: Ask hipDeviceAttributeHostNativeAtomicSupported or hipDevP2PAttrNativeAtomicSupported
    names: [
      cudaAtomicCapabilityReduction, cudaAtomicCapabilityScalar128, cudaAtomicCapabilityScalar32,
      cudaAtomicCapabilityScalar64, cudaAtomicCapabilitySigned, cudaAtomicCapabilityUnsigned,
      cudaAtomicCapabilityVector32x4, cudaAtomicOperation, cudaAtomicOperationAnd,
      cudaAtomicOperationCAS, cudaAtomicOperationCapability, cudaAtomicOperationExchange,
      cudaAtomicOperationFloatAdd, cudaAtomicOperationFloatMax, cudaAtomicOperationFloatMin,
      cudaAtomicOperationIntegerAdd, cudaAtomicOperationIntegerDecrement,
      cudaAtomicOperationIntegerIncrement, cudaAtomicOperationIntegerMax,
      cudaAtomicOperationIntegerMin, cudaAtomicOperationOr, cudaAtomicOperationXOR,
      cudaDevP2PAttrOnlyPartialNativeAtomicSupported, cudaDeviceGetHostAtomicCapabilities,
      cudaDeviceGetP2PAtomicCapabilities
    ]
  - reason: HIP sends no memory budget notifications
    instead: Poll hipMemGetInfo
    names: [
      cudaAsyncCallback, cudaAsyncCallbackEntry, cudaAsyncCallbackHandle_t,
      cudaAsyncNotificationInfo, cudaAsyncNotificationInfo_t, cudaAsyncNotificationType,
      cudaAsyncNotificationTypeOverBudget, cudaAsyncNotificationType_enum,
      cudaDeviceRegisterAsyncNotification, cudaDeviceUnregisterAsyncNotification
    ]
  - reason: ROCm does not emulate floating-point formats through this API
    instead: Choose a native compute type
    names: [
      CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC, CUDA_EMULATION_MANTISSA_CONTROL_FIXED,
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,
      CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN, CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,
      CUDA_EMULATION_STRATEGY_DEFAULT, CUDA_EMULATION_STRATEGY_EAGER,
      CUDA_EMULATION_STRATEGY_PERFORMANT, cudaEmulationMantissaControl,
      cudaEmulationMantissaControl_t, cudaEmulationSpecialValuesSupport,
      cudaEmulationSpecialValuesSupport_t, cudaEmulationStrategy, cudaEmulationStrategy_t
    ]
  - reason: hipDeviceGetAttribute has no such attribute
    instead: Read the field of hipDeviceProp_t if there is one, or treat the feature as absent
    names: [
      cudaDevAttrGpuPciDeviceId, cudaDevAttrGpuPciSubsystemId, cudaDevAttrMax,
      cudaDevAttrMaxTimelineSemaphoreInteropSupported, cudaDevAttrReserved122,
      cudaDevAttrReserved123, cudaDevAttrReserved124, cudaDevAttrReserved127,
      cudaDevAttrReserved128, cudaDevAttrReserved129, cudaDevAttrReserved132,
      cudaDevAttrReserved141, cudaDevAttrReserved145, cudaDevAttrReserved92, cudaDevAttrReserved93,
      cudaDevAttrReserved96, cudaDevicePropDontCare
    ]
  - reason: HIP reports locations as device numbers
    instead: Ask hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation
    names: [
      cudaMemRangeAttributeLastPrefetchLocationId, cudaMemRangeAttributeLastPrefetchLocationType,
      cudaMemRangeAttributePreferredLocationId, cudaMemRangeAttributePreferredLocationType
    ]
  - reason: HIP has no profiler settings in its API
    instead: Run the program under rocprofv3
    names: [
      cudaCSV, cudaKeyValuePair, cudaOutputMode, cudaOutputMode_t
    ]
  - reason: HIP graphs lack this setting or result
    instead: Leave it out; hipGraphExecUpdateError and hipGraphInstantiateError cover the failures
    names: [
      cudaGraphChildGraphNodeOwnership, cudaGraphChildGraphOwnershipClone,
      cudaGraphChildGraphOwnershipMove, cudaGraphCondAssignDefault, cudaGraphCondTypeIf,
      cudaGraphCondTypeSwitch, cudaGraphCondTypeWhile, cudaGraphExecUpdateErrorAttributesChanged,
      cudaKernelNodeAttributePreferredSharedMemoryCarveout
    ]
  - reason: HIP does not expose this detail of loaded code
    instead: Keep the handles and names from hipModuleLoadData and hipModuleGetFunction, or use hipGetFuncBySymbol
    names: [
      cudaFuncGetName, cudaFuncGetParamInfo, cudaGetKernel, cudaKernelSetAttributeForDevice,
      cudaLibraryGetGlobal, cudaLibraryGetManaged, cudaLibraryGetUnifiedFunction
    ]
  - reason: this selects among entry points of NVIDIA's driver
    instead: Call the HIP function directly
    names: [
      CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, cudaEnableLegacyStream,
      cudaEnablePerThreadDefaultStream, cudaGetDriverEntryPointFlags, cudaGetExportTable
    ]
  - reason: HIP has one context per device, without this call or flag
    instead: Use hipSetDevice, hipSetDeviceFlags and hipStreamGetDevice
    names: [
      cudaDeviceMask, cudaInitDevice, cudaInitDeviceFlagsAreValid
    ]
  - reason: this served GPUs without double precision
    instead: Remove the call
    names: [
      cudaSetDoubleForDevice, cudaSetDoubleForHost
    ]
  - reason: this is a detail of CUDA's cooperative groups
    instead: Use the classes of hip_cooperative_groups.h
    names: [
      cudaCGScope, cudaCGScopeGrid, cudaCGScopeInvalid, cudaCGScopeMultiGrid, cudaCGScopeReserved
    ]
  - reason: HIP has no such limit, marker or flag
    instead: Remove it, or write its number in place
    names: [
      cudaErrorApiFailureBase
    ]
  - reason: ROCm has only the option of this name, and not the table that it points to
    instead: Load the library without that option
    names: [
      cudalibraryHostUniversalFunctionAndDataTable
    ]
  - reason: software textures have no views of another format
    instead: Give the array the format in which it is read
    names: [
      cudaGetTextureObjectResourceViewDesc, cudaResourceViewDesc
    ]
  - reason: HIP lacks this form of copy
    instead: Use cudaMemcpy2DArrayToArray
    names: [
      cudaMemcpyArrayToArray
    ]
  - reason: software textures lack this function
    instead: Choose the level yourself, and call texCubemapLod
    names: [
      texCubemapGrad, texCubemapLayeredGrad
    ]
