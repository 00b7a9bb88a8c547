version: 1
library: driver
title: CUDA driver to HIP
link: []
implicit: false

headers:
  cuda.h: hip/hip_runtime.h
  cudaGL.h: {support: gl_interop.h}
  cudaProfiler.h: hip/hip_runtime_api.h

guards:
  __cuda_cuda_h__: HIP_INCLUDE_HIP_HIP_RUNTIME_H

versions:
  CUDA_VERSION: 13000

types:
  # Calls that HIP lacks, refuses or defines differently.
  CUDA_KERNEL_NODE_PARAMS: {to: hipifyDrvKernelNodeParams, support: driver_kernel_nodes.h}
  CUDA_KERNEL_NODE_PARAMS_st: {to: hipifyDrvKernelNodeParams, support: driver_kernel_nodes.h}
  CUDA_KERNEL_NODE_PARAMS_v1: {to: hipifyDrvKernelNodeParams, support: driver_kernel_nodes.h}
  CUDA_KERNEL_NODE_PARAMS_v2: {to: hipifyDrvKernelNodeParams, support: driver_kernel_nodes.h}
  CUDA_KERNEL_NODE_PARAMS_v2_st: {to: hipifyDrvKernelNodeParams, support: driver_kernel_nodes.h}
  CUDA_KERNEL_NODE_PARAMS_v3: {to: hipifyDrvKernelNodeParams, support: driver_kernel_nodes.h}
  CUctxCreateParams: {to: hipifyCtxCreateParams, support: contexts.h}
  CUctxCreateParams_st: {to: hipifyCtxCreateParams, support: contexts.h}
  CUgraphExecUpdateResultInfo: {to: hipifyGraphExecUpdateResultInfo, support: graph_queries.h}
  CUgraphExecUpdateResultInfo_st: {to: hipifyGraphExecUpdateResultInfo, support: graph_queries.h}
  CUgraphExecUpdateResultInfo_v1: {to: hipifyGraphExecUpdateResultInfo, support: graph_queries.h}
  CUlaunchAttribute: {to: hipifyLaunchAttribute, support: launch_attributes.h}
  CUlaunchAttributeValue: {to: hipifyLaunchAttributeValue, support: launch_attributes.h}
  CUlaunchAttributeValue_union: {to: hipifyLaunchAttributeValue, support: launch_attributes.h}
  CUlaunchAttribute_st: {to: hipifyLaunchAttribute, support: launch_attributes.h}
  CUlaunchConfig: {to: hipifyDrvLaunchConfig, support: launch_attributes.h}
  CUlaunchConfig_st: {to: hipifyDrvLaunchConfig, support: launch_attributes.h}
  CUoccupancyB2DSize: {to: hipifyOccupancyB2DSize, support: module_functions.h}
  CUstreamAttrID: hipLaunchAttributeID
  CUstreamAttrValue: {to: hipifyLaunchAttributeValue, support: launch_attributes.h}
  CUstreamAttrValue_v1: {to: hipifyLaunchAttributeValue, support: launch_attributes.h}

  # Newer than ROCm 6.4.
  CUDA_ARRAY_MEMORY_REQUIREMENTS: {to: hipArrayMemoryRequirements, since: "10.0"}
  CUDA_ARRAY_MEMORY_REQUIREMENTS_v1: {to: hipArrayMemoryRequirements, since: "10.0"}
  CUDA_MEMCPY3D_BATCH_OP: {to: hipMemcpy3DBatchOp, since: "7.1"}
  CUDA_MEMCPY3D_BATCH_OP_v1: {to: hipMemcpy3DBatchOp, since: "7.1"}
  CUkernel: {to: hipKernel_t, since: "7.1"}
  CUlibrary: {to: hipLibrary_t, since: "7.1"}
  CUlibraryOption: {to: hipLibraryOption, since: "7.1"}
  CUmemFabricHandle: {to: hipMemFabricHandle_t, since: "10.0"}
  CUmemFabricHandle_st: {to: hipMemFabricHandle_st, since: "10.0"}
  CUmemFabricHandle_v1: {to: hipMemFabricHandle_t, since: "10.0"}
  CUmemRangeFlags: {to: hipMemRangeFlags, since: "7.0"}
  CUmemRangeFlags_enum: {to: hipMemRangeFlags, since: "7.0"}
  CUmemRangeHandleType: {to: hipMemRangeHandleType, since: "7.0"}
  CUmemRangeHandleType_enum: {to: hipMemRangeHandleType, since: "7.0"}
  CUmemcpy3DOperand: {to: hipMemcpy3DOperand, since: "7.1"}
  CUmemcpy3DOperandType: {to: hipMemcpy3DOperandType, since: "7.1"}
  CUmemcpy3DOperand_v1: {to: hipMemcpy3DOperand, since: "7.1"}
  CUmemcpyAttributes: {to: hipMemcpyAttributes, since: "7.1"}
  CUmemcpyAttributes_v1: {to: hipMemcpyAttributes, since: "7.1"}
  CUmemcpyFlags: {to: hipMemcpyFlags, since: "7.1"}
  CUmemcpySrcAccessOrder: {to: hipMemcpySrcAccessOrder, since: "7.1"}
  CUoffset3D: {to: hipOffset3D, since: "7.1"}
  CUoffset3D_v1: {to: hipOffset3D, since: "7.1"}
  CUsynchronizationPolicy: {to: hipSynchronizationPolicy, since: "7.1"}

  # Plain renames.
  CUDA_ARRAY3D_DESCRIPTOR: HIP_ARRAY3D_DESCRIPTOR
  CUDA_ARRAY3D_DESCRIPTOR_st: HIP_ARRAY3D_DESCRIPTOR
  CUDA_ARRAY3D_DESCRIPTOR_v2: HIP_ARRAY3D_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR: HIP_ARRAY_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR_st: HIP_ARRAY_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR_v1: HIP_ARRAY_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR_v1_st: HIP_ARRAY_DESCRIPTOR
  CUDA_ARRAY_DESCRIPTOR_v2: HIP_ARRAY_DESCRIPTOR
  CUDA_BATCH_MEM_OP_NODE_PARAMS: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_st: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2: hipBatchMemOpNodeParams
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st: hipBatchMemOpNodeParams
  CUDA_CHILD_GRAPH_NODE_PARAMS: hipChildGraphNodeParams
  CUDA_CHILD_GRAPH_NODE_PARAMS_st: hipChildGraphNodeParams
  CUDA_EVENT_RECORD_NODE_PARAMS: hipEventRecordNodeParams
  CUDA_EVENT_RECORD_NODE_PARAMS_st: hipEventRecordNodeParams
  CUDA_EVENT_WAIT_NODE_PARAMS: hipEventWaitNodeParams
  CUDA_EVENT_WAIT_NODE_PARAMS_st: hipEventWaitNodeParams
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC: hipExternalMemoryBufferDesc
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st: hipExternalMemoryBufferDesc_st
  CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1: hipExternalMemoryBufferDesc
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC: hipExternalMemoryHandleDesc
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st: hipExternalMemoryHandleDesc_st
  CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1: hipExternalMemoryHandleDesc
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC: hipExternalSemaphoreHandleDesc
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st: hipExternalSemaphoreHandleDesc_st
  CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1: hipExternalSemaphoreHandleDesc
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS: hipExternalSemaphoreSignalParams
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st: hipExternalSemaphoreSignalParams_st
  CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1: hipExternalSemaphoreSignalParams
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS: hipExternalSemaphoreWaitParams
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st: hipExternalSemaphoreWaitParams_st
  CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1: hipExternalSemaphoreWaitParams
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS: hipExternalSemaphoreSignalNodeParams
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st: hipExternalSemaphoreSignalNodeParams
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1: hipExternalSemaphoreSignalNodeParams
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2: hipExternalSemaphoreSignalNodeParams
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st: hipExternalSemaphoreSignalNodeParams
  CUDA_EXT_SEM_WAIT_NODE_PARAMS: hipExternalSemaphoreWaitNodeParams
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_st: hipExternalSemaphoreWaitNodeParams
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1: hipExternalSemaphoreWaitNodeParams
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2: hipExternalSemaphoreWaitNodeParams
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st: hipExternalSemaphoreWaitNodeParams
  CUDA_GRAPH_INSTANTIATE_PARAMS: hipGraphInstantiateParams
  CUDA_GRAPH_INSTANTIATE_PARAMS_st: hipGraphInstantiateParams
  CUDA_HOST_NODE_PARAMS: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_st: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_v1: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_v2: hipHostNodeParams
  CUDA_HOST_NODE_PARAMS_v2_st: hipHostNodeParams
  CUDA_LAUNCH_PARAMS: hipFunctionLaunchParams
  CUDA_LAUNCH_PARAMS_st: hipFunctionLaunchParams_t
  CUDA_LAUNCH_PARAMS_v1: hipFunctionLaunchParams
  CUDA_MEMCPY2D: hip_Memcpy2D
  CUDA_MEMCPY2D_st: hip_Memcpy2D
  CUDA_MEMCPY2D_v1: hip_Memcpy2D
  CUDA_MEMCPY2D_v1_st: hip_Memcpy2D
  CUDA_MEMCPY2D_v2: hip_Memcpy2D
  CUDA_MEMCPY3D: HIP_MEMCPY3D
  CUDA_MEMCPY3D_st: HIP_MEMCPY3D
  CUDA_MEMCPY3D_v1: HIP_MEMCPY3D
  CUDA_MEMCPY3D_v1_st: HIP_MEMCPY3D
  CUDA_MEMCPY3D_v2: HIP_MEMCPY3D
  CUDA_MEMCPY_NODE_PARAMS:
    to: hipMemcpyNodeParams
    warning: "its copyParams are the runtime's hipMemcpy3DParms, with other fields"
    instead: "Add the node with hipDrvGraphAddMemcpyNode"
  CUDA_MEMCPY_NODE_PARAMS_st:
    to: hipMemcpyNodeParams
    warning: "its copyParams are the runtime's hipMemcpy3DParms, with other fields"
    instead: "Add the node with hipDrvGraphAddMemcpyNode"
  CUDA_MEMSET_NODE_PARAMS: hipMemsetParams
  CUDA_MEMSET_NODE_PARAMS_st: hipMemsetParams
  CUDA_MEMSET_NODE_PARAMS_v1: hipMemsetParams
  CUDA_MEMSET_NODE_PARAMS_v2: hipMemsetParams
  CUDA_MEMSET_NODE_PARAMS_v2_st: hipMemsetParams
  CUDA_MEM_ALLOC_NODE_PARAMS: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_st: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v1: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v1_st: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v2: hipMemAllocNodeParams
  CUDA_MEM_ALLOC_NODE_PARAMS_v2_st: hipMemAllocNodeParams
  CUDA_MEM_FREE_NODE_PARAMS: hipMemFreeNodeParams
  CUDA_MEM_FREE_NODE_PARAMS_st: hipMemFreeNodeParams
  CUDA_RESOURCE_DESC: HIP_RESOURCE_DESC
  CUDA_RESOURCE_DESC_st: HIP_RESOURCE_DESC_st
  CUDA_RESOURCE_DESC_v1: HIP_RESOURCE_DESC
  CUDA_RESOURCE_VIEW_DESC: HIP_RESOURCE_VIEW_DESC
  CUDA_RESOURCE_VIEW_DESC_st: HIP_RESOURCE_VIEW_DESC_st
  CUDA_RESOURCE_VIEW_DESC_v1: HIP_RESOURCE_VIEW_DESC
  CUDA_TEXTURE_DESC: HIP_TEXTURE_DESC
  CUDA_TEXTURE_DESC_st: HIP_TEXTURE_DESC_st
  CUDA_TEXTURE_DESC_v1: HIP_TEXTURE_DESC
  CUGLDeviceList: hipGLDeviceList
  CUGLDeviceList_enum: hipGLDeviceList
  CUGPUDirectRDMAWritesOrdering: "enum hipGPUDirectRDMAWritesOrdering"
  CUGPUDirectRDMAWritesOrdering_enum: hipGPUDirectRDMAWritesOrdering
  CUaccessPolicyWindow: hipAccessPolicyWindow
  CUaccessPolicyWindow_st: hipAccessPolicyWindow
  CUaccessPolicyWindow_v1: hipAccessPolicyWindow
  CUaccessProperty: hipAccessProperty
  CUaccessProperty_enum: hipAccessProperty
  CUaddress_mode: HIPaddress_mode
  CUaddress_mode_enum: HIPaddress_mode_enum
  CUarray: hipArray_t
  CUarrayMapInfo: hipArrayMapInfo
  CUarrayMapInfo_st: hipArrayMapInfo
  CUarrayMapInfo_v1: hipArrayMapInfo
  CUarraySparseSubresourceType: hipArraySparseSubresourceType
  CUarraySparseSubresourceType_enum: hipArraySparseSubresourceType
  CUarray_format: hipArray_Format
  CUarray_format_enum: hipArray_Format
  CUarray_st: hipArray
  CUcomputemode: "enum hipComputeMode"
  CUcomputemode_enum: hipComputeMode
  CUcontext: hipCtx_t
  CUctx_flags: unsigned
  CUctx_st: ihipCtx_t
  CUdevice: hipDevice_t
  CUdevice_P2PAttribute: hipDeviceP2PAttr
  CUdevice_P2PAttribute_enum: hipDeviceP2PAttr
  CUdevice_attribute: hipDeviceAttribute_t
  CUdevice_attribute_enum: hipDeviceAttribute_t
  CUdevice_v1: hipDevice_t
  CUdeviceptr: hipDeviceptr_t
  CUdeviceptr_v1: hipDeviceptr_t
  CUdeviceptr_v2: hipDeviceptr_t
  CUdriverProcAddressQueryResult: hipDriverProcAddressQueryResult
  CUdriverProcAddressQueryResult_enum: hipDriverProcAddressQueryResult
  CUevent: hipEvent_t
  CUevent_flags: unsigned
  CUevent_record_flags: unsigned
  CUevent_st: ihipEvent_t
  CUevent_wait_flags: unsigned
  CUexternalMemory: hipExternalMemory_t
  CUexternalMemoryHandleType: hipExternalMemoryHandleType
  CUexternalMemoryHandleType_enum: hipExternalMemoryHandleType_enum
  CUexternalSemaphore: hipExternalSemaphore_t
  CUexternalSemaphoreHandleType: hipExternalSemaphoreHandleType
  CUexternalSemaphoreHandleType_enum: hipExternalSemaphoreHandleType_enum
  CUfilter_mode: HIPfilter_mode
  CUfilter_mode_enum: HIPfilter_mode_enum
  CUflushGPUDirectRDMAWritesOptions: "enum hipFlushGPUDirectRDMAWritesOptions"
  CUflushGPUDirectRDMAWritesOptions_enum: hipFlushGPUDirectRDMAWritesOptions
  CUfunc_cache: hipFuncCache_t
  CUfunc_cache_enum: hipFuncCache_t
  CUfunc_st: ihipModuleSymbol_t
  CUfunction: hipFunction_t
  CUfunction_attribute: hipFunction_attribute
  CUfunction_attribute_enum: hipFunction_attribute
  CUgraph: hipGraph_t
  CUgraphDebugDot_flags: "enum hipGraphDebugDotFlags"
  CUgraphDebugDot_flags_enum: hipGraphDebugDotFlags
  CUgraphDependencyType: hipGraphDependencyType
  CUgraphDependencyType_enum: hipGraphDependencyType
  CUgraphEdgeData: hipGraphEdgeData
  CUgraphEdgeData_st: hipGraphEdgeData
  CUgraphExec: hipGraphExec_t
  CUgraphExecUpdateResult: hipGraphExecUpdateResult
  CUgraphExecUpdateResult_enum: hipGraphExecUpdateResult
  CUgraphExec_st: hipGraphExec
  CUgraphInstantiateResult: hipGraphInstantiateResult
  CUgraphInstantiateResult_enum: hipGraphInstantiateResult
  CUgraphInstantiate_flags: hipGraphInstantiateFlags
  CUgraphInstantiate_flags_enum: hipGraphInstantiateFlags
  CUgraphMem_attribute: hipGraphMemAttributeType
  CUgraphMem_attribute_enum: hipGraphMemAttributeType
  CUgraphNode: hipGraphNode_t
  CUgraphNodeParams: hipGraphNodeParams
  CUgraphNodeParams_st: hipGraphNodeParams
  CUgraphNodeType: hipGraphNodeType
  CUgraphNodeType_enum: hipGraphNodeType
  CUgraphNode_st: hipGraphNode
  CUgraph_st: ihipGraph
  CUgraphicsMapResourceFlags: hipGraphicsRegisterFlags
  CUgraphicsMapResourceFlags_enum: hipGraphicsRegisterFlags
  CUgraphicsRegisterFlags: hipGraphicsRegisterFlags
  CUgraphicsRegisterFlags_enum: hipGraphicsRegisterFlags
  CUgraphicsResource: hipGraphicsResource_t
  CUgraphicsResource_st: _hipGraphicsResource
  CUhostFn: hipHostFn_t
  CUipcEventHandle: hipIpcEventHandle_t
  CUipcEventHandle_st: hipIpcEventHandle_st
  CUipcEventHandle_v1: hipIpcEventHandle_t
  CUipcMemHandle: hipIpcMemHandle_t
  CUipcMemHandle_st: hipIpcMemHandle_st
  CUipcMemHandle_v1: hipIpcMemHandle_t
  CUipcMem_flags: unsigned
  CUjitInputType: hipJitInputType
  CUjitInputType_enum: hipJitInputType
  CUjit_cacheMode: hipJitCacheMode
  CUjit_fallback: hipJitFallback
  CUjit_option: hipJitOption
  CUjit_option_enum: hipJitOption
  CUkernelNodeAttrID: hipKernelNodeAttrID
  CUkernelNodeAttrID_enum: hipKernelNodeAttrID
  CUkernelNodeAttrValue: hipKernelNodeAttrValue
  CUkernelNodeAttrValue_union: hipKernelNodeAttrValue
  CUkernelNodeAttrValue_v1: hipKernelNodeAttrValue
  CUlaunchAttributeID: hipLaunchAttributeID
  CUlaunchAttributeID_enum: hipLaunchAttributeID
  CUlimit: "enum hipLimit_t"
  CUlimit_enum: hipLimit_t
  CUlinkState: {to: hiprtcLinkState, include: hip/hiprtc.h}
  CUlinkState_st: {to: ihiprtcLinkState, include: hip/hiprtc.h}
  CUmemAccessDesc: hipMemAccessDesc
  CUmemAccessDesc_st: hipMemAccessDesc
  CUmemAccessDesc_v1: hipMemAccessDesc
  CUmemAccess_flags: hipMemAccessFlags
  CUmemAccess_flags_enum: hipMemAccessFlags
  CUmemAllocationGranularity_flags: hipMemAllocationGranularity_flags
  CUmemAllocationGranularity_flags_enum: hipMemAllocationGranularity_flags
  CUmemAllocationHandleType: hipMemAllocationHandleType
  CUmemAllocationHandleType_enum: hipMemAllocationHandleType
  CUmemAllocationProp: hipMemAllocationProp
  CUmemAllocationProp_st: hipMemAllocationProp
  CUmemAllocationProp_v1: hipMemAllocationProp
  CUmemAllocationType: hipMemAllocationType
  CUmemAllocationType_enum: hipMemAllocationType
  CUmemAttach_flags: unsigned
  CUmemGenericAllocationHandle: hipMemGenericAllocationHandle_t
  CUmemGenericAllocationHandle_v1: hipMemGenericAllocationHandle_t
  CUmemHandleType: hipMemHandleType
  CUmemHandleType_enum: hipMemHandleType
  CUmemLocation: hipMemLocation
  CUmemLocationType: hipMemLocationType
  CUmemLocationType_enum: hipMemLocationType
  CUmemLocation_st: hipMemLocation
  CUmemLocation_v1: hipMemLocation
  CUmemOperationType: hipMemOperationType
  CUmemOperationType_enum: hipMemOperationType
  CUmemPoolHandle_st: ihipMemPoolHandle_t
  CUmemPoolProps: hipMemPoolProps
  CUmemPoolProps_st: hipMemPoolProps
  CUmemPoolProps_v1: hipMemPoolProps
  CUmemPoolPtrExportData: hipMemPoolPtrExportData
  CUmemPoolPtrExportData_st: hipMemPoolPtrExportData
  CUmemPoolPtrExportData_v1: hipMemPoolPtrExportData
  CUmemPool_attribute: hipMemPoolAttr
  CUmemPool_attribute_enum: hipMemPoolAttr
  CUmem_advise: hipMemoryAdvise
  CUmem_advise_enum: hipMemoryAdvise
  CUmem_range_attribute: hipMemRangeAttribute
  CUmem_range_attribute_enum: hipMemRangeAttribute
  CUmemoryPool: hipMemPool_t
  CUmemorytype: hipMemoryType
  CUmemorytype_enum: hipMemoryType
  CUmipmappedArray: hipMipmappedArray_t
  CUmipmappedArray_st: hipMipmappedArray
  CUmod_st: ihipModule_t
  CUmodule: hipModule_t
  CUoccupancy_flags: unsigned
  CUpointer_attribute: hipPointer_attribute
  CUpointer_attribute_enum: hipPointer_attribute
  CUresourceViewFormat: HIPresourceViewFormat
  CUresourceViewFormat_enum: HIPresourceViewFormat_enum
  CUresourcetype: HIPresourcetype
  CUresourcetype_enum: HIPresourcetype_enum
  CUresult: hipError_t
  CUshared_carveout: int
  CUsharedconfig: hipSharedMemConfig
  CUsharedconfig_enum: hipSharedMemConfig
  CUstream: hipStream_t
  CUstreamBatchMemOpParams: hipStreamBatchMemOpParams
  CUstreamBatchMemOpParams_union: hipStreamBatchMemOpParams_union
  CUstreamBatchMemOpParams_v1: hipStreamBatchMemOpParams
  CUstreamBatchMemOpType: hipStreamBatchMemOpType
  CUstreamBatchMemOpType_enum: hipStreamBatchMemOpType
  CUstreamCallback: hipStreamCallback_t
  CUstreamCaptureMode: hipStreamCaptureMode
  CUstreamCaptureMode_enum: hipStreamCaptureMode
  CUstreamCaptureStatus: hipStreamCaptureStatus
  CUstreamCaptureStatus_enum: hipStreamCaptureStatus
  CUstreamUpdateCaptureDependencies_flags: hipStreamUpdateCaptureDependenciesFlags
  CUstreamUpdateCaptureDependencies_flags_enum: hipStreamUpdateCaptureDependenciesFlags
  CUstreamWaitValue_flags: unsigned
  CUstreamWriteValue_flags: unsigned
  CUstream_flags: unsigned
  CUstream_st: ihipStream_t
  CUsurfObject: {to: hipifySurfaceObject_t, support: surface_handle.h, underlying: hipTextureObject_t}
  CUsurfObject_v1: {to: hipifySurfaceObject_t, support: surface_handle.h, underlying: hipTextureObject_t}
  CUtexObject: hipTextureObject_t
  CUtexObject_v1: hipTextureObject_t
  CUtexref: hipTexRef
  CUtexref_st: textureReference
  CUuserObject: hipUserObject_t
  CUuserObjectRetain_flags: hipUserObjectRetainFlags
  CUuserObjectRetain_flags_enum: hipUserObjectRetainFlags
  CUuserObject_flags: hipUserObjectFlags
  CUuserObject_flags_enum: hipUserObjectFlags
  CUuserObject_st: hipUserObject
  CUuuid: hipUUID
  CUuuid_st: hipUUID_t
  cuuint32_t: uint32_t
  cuuint64_t: uint64_t
  CUDA_MEMCPY3D_PEER: {to: hipifyDrvMemcpy3DPeerParams, support: driver_peer_copy.h}
  CUDA_MEMCPY3D_PEER_st: {to: hipifyDrvMemcpy3DPeerParams, support: driver_peer_copy.h}
  CUDA_MEMCPY3D_PEER_v1: {to: hipifyDrvMemcpy3DPeerParams, support: driver_peer_copy.h}
  CUDA_MEMCPY3D_BATCH_OP_st: {to: hipMemcpy3DBatchOp, since: "7.1"}
  CUkern_st: {to: ihipKernel_t, since: "7.1"}
  CUlib_st: {to: ihipLibrary_t, since: "7.1"}
  CUmemcpy3DOperand_st: {to: hipMemcpy3DOperand, since: "7.1"}
  CUmemcpyAttributes_st: {to: hipMemcpyAttributes, since: "7.1"}
  CUoffset3D_st: {to: hipOffset3D, since: "7.1"}
  CUmemcpy3DOperandType_enum: {to: hipMemcpy3DOperandType, since: "7.1"}
  CUmemcpyFlags_enum: {to: hipMemcpyFlags, since: "7.1"}
  CUmemcpySrcAccessOrder_enum: {to: hipMemcpySrcAccessOrder, since: "7.1"}
  CUsynchronizationPolicy_enum: {to: hipSynchronizationPolicy, since: "7.1"}
  CUlibraryOption_enum: {to: hipLibraryOption_e, since: "7.1"}
  CUstreamAttrID_enum: hipLaunchAttributeID
  CUstreamAttrValue_union: {to: hipifyLaunchAttributeValue, support: launch_attributes.h}

functions:
  # The GPU and the release that the program sees.
  cuDeviceGetAttribute: {to: hipifyDeviceGetAttribute, support: device_attributes.h}
  cuDeviceComputeCapability: {to: hipifyDeviceComputeCapability, support: cuda_identity.h}
  cuDeviceGetByPCIBusId: {to: hipifyDeviceGetByPCIBusId, support: pci_address.h}
  cuDriverGetVersion: {to: hipifyDriverGetVersion, support: cuda_identity.h}
  cuFuncGetAttribute: {to: hipifyFuncGetAttribute, support: cuda_identity.h}

  # Argument lists that differ.
  cuGraphAddMemsetNode: {calls: {6: "hipGraphAddMemsetNode($1, $2, $3, $4, $5)"}}
  cuGraphBatchMemOpNodeSetParams:
    to: hipGraphBatchMemOpNodeSetParams
    calls:
      2: "hipGraphBatchMemOpNodeSetParams($1, (hipBatchMemOpNodeParams *)$2)"
  cuGraphExecGetFlags:
    to: hipGraphExecGetFlags
    calls:
      2: "hipGraphExecGetFlags($1, (unsigned long long *)$2)"
  cuGraphExecMemsetNodeSetParams: {calls: {4: "hipGraphExecMemsetNodeSetParams($1, $2, $3)"}}
  cuGraphInstantiate: {to: hipGraphInstantiate, calls: {3: "hipGraphInstantiateWithFlags($*)"}}
  cuGraphInstantiate_v2: {to: hipGraphInstantiate, calls: {3: "hipGraphInstantiateWithFlags($*)"}}
  cuMemAdvise_v2:
    calls:
      4: "hipMemAdvise($1, $2, $3, hipifyDeviceOf($4))"
    support: memory_location.h
  cuMemPrefetchAsync: hipMemPrefetchAsync
  cuMemPrefetchAsync_v2:
    calls:
      4: "hipMemPrefetchAsync($1, $2, hipifyDeviceOf($3))"
      5: "hipMemPrefetchAsync($1, $2, hipifyDeviceOf($3), $5)"
    support: memory_location.h
  cuMemcpy: {calls: {3: "hipMemcpy($*, hipMemcpyDefault)"}}
  cuMemcpyAsync: {calls: {4: "hipMemcpyAsync($1, $2, $3, hipMemcpyDefault, $4)"}}
  cuMemcpyHtoD: {to: hipMemcpyHtoD, calls: {3: "hipMemcpy($*, hipMemcpyHostToDevice)"}}
  cuMemcpyHtoDAsync:
    to: hipMemcpyHtoDAsync
    calls:
      4: "hipMemcpyAsync($1, $2, $3, hipMemcpyHostToDevice, $4)"
  cuMemcpyHtoDAsync_v2:
    to: hipMemcpyHtoDAsync
    calls:
      4: "hipMemcpyAsync($1, $2, $3, hipMemcpyHostToDevice, $4)"
  cuMemcpyHtoD_v2: {to: hipMemcpyHtoD, calls: {3: "hipMemcpy($*, hipMemcpyHostToDevice)"}}
  cuMemcpyPeer: {calls: {5: "hipMemcpy($1, $3, $5, hipMemcpyDefault)"}}
  cuMemcpyPeerAsync: {calls: {6: "hipMemcpyAsync($1, $3, $5, hipMemcpyDefault, $6)"}}
  cuMemsetD2D8: hipMemset2D
  cuMemsetD2D8Async: hipMemset2DAsync
  cuMemsetD2D8_v2: hipMemset2D
  cuTexRefGetAddressMode:
    to: hipTexRefGetAddressMode
    calls:
      3: "hipTexRefGetAddressMode((enum hipTextureAddressMode *)$1, $2, $3)"
  cuTexRefGetFilterMode:
    to: hipTexRefGetFilterMode
    calls:
      2: "hipTexRefGetFilterMode((enum hipTextureFilterMode *)$1, $2)"
  cuTexRefGetMipmapFilterMode:
    to: hipTexRefGetMipmapFilterMode
    calls:
      2: "hipTexRefGetMipmapFilterMode((enum hipTextureFilterMode *)$1, $2)"
  cuTexRefSetAddressMode:
    to: hipTexRefSetAddressMode
    calls:
      3: "hipTexRefSetAddressMode($1, $2, (enum hipTextureAddressMode)$3)"
  cuTexRefSetFilterMode:
    to: hipTexRefSetFilterMode
    calls:
      2: "hipTexRefSetFilterMode($1, (enum hipTextureFilterMode)$2)"
  cuTexRefSetMipmapFilterMode:
    to: hipTexRefSetMipmapFilterMode
    calls:
      2: "hipTexRefSetMipmapFilterMode($1, (enum hipTextureFilterMode)$2)"

  # CUDA 13 added edge data. An ordinary edge orders at least as much, so it is dropped on input.
  cuGraphAddDependencies:
    to: hipGraphAddDependencies
    calls:
      5: "hipGraphAddDependencies($1, $2, $3, $5)"
  cuGraphAddDependencies_v2:
    to: hipGraphAddDependencies
    calls:
      5: "hipGraphAddDependencies($1, $2, $3, $5)"
  cuGraphAddNode: {to: hipGraphAddNode, calls: {6: "hipGraphAddNode($1, $2, $3, $5, $6)"}}
  cuGraphAddNode_v2: {to: hipGraphAddNode, calls: {6: "hipGraphAddNode($1, $2, $3, $5, $6)"}}
  cuGraphGetEdges:
    to: hipGraphGetEdges
    calls:
      5: "hipifyGraphGetEdges($*)"
    support: graph_queries.h
  cuGraphGetEdges_v2:
    to: hipGraphGetEdges
    calls:
      5: "hipifyGraphGetEdges($*)"
    support: graph_queries.h
  cuGraphNodeGetDependencies:
    to: hipGraphNodeGetDependencies
    calls:
      4: "hipifyGraphNodeGetDependencies($*)"
    support: graph_queries.h
  cuGraphNodeGetDependencies_v2:
    to: hipGraphNodeGetDependencies
    calls:
      4: "hipifyGraphNodeGetDependencies($*)"
    support: graph_queries.h
  cuGraphNodeGetDependentNodes:
    to: hipGraphNodeGetDependentNodes
    calls:
      4: "hipifyGraphNodeGetDependentNodes($*)"
    support: graph_queries.h
  cuGraphNodeGetDependentNodes_v2:
    to: hipGraphNodeGetDependentNodes
    calls:
      4: "hipifyGraphNodeGetDependentNodes($*)"
    support: graph_queries.h
  cuGraphRemoveDependencies:
    to: hipGraphRemoveDependencies
    calls:
      5: "hipGraphRemoveDependencies($1, $2, $3, $5)"
  cuGraphRemoveDependencies_v2:
    to: hipGraphRemoveDependencies
    calls:
      5: "hipGraphRemoveDependencies($1, $2, $3, $5)"
  cuStreamGetCaptureInfo:
    calls:
      3: "hipStreamGetCaptureInfo($1, $2, (unsigned long long *)$3)"
      6: "hipStreamGetCaptureInfo_v2($1, $2, (unsigned long long *)$3, $4*)"
      7: "hipifyStreamGetCaptureInfo($1, $2, (unsigned long long *)$3, $4*)"
    support: graph_queries.h
  cuStreamGetCaptureInfo_v2:
    calls:
      3: "hipStreamGetCaptureInfo($1, $2, (unsigned long long *)$3)"
      6: "hipStreamGetCaptureInfo_v2($1, $2, (unsigned long long *)$3, $4*)"
      7: "hipifyStreamGetCaptureInfo($1, $2, (unsigned long long *)$3, $4*)"
    support: graph_queries.h
  cuStreamGetCaptureInfo_v3:
    calls:
      7: "hipifyStreamGetCaptureInfo($1, $2, (unsigned long long *)$3, $4*)"
    support: graph_queries.h
  cuStreamUpdateCaptureDependencies:
    to: hipStreamUpdateCaptureDependencies
    calls:
      5: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"
  cuStreamUpdateCaptureDependencies_v2:
    calls:
      4: "hipStreamUpdateCaptureDependencies($1, $2, $4, 0)"
      5: "hipStreamUpdateCaptureDependencies($1, $2, $4, $5)"

  # Calls that HIP lacks, refuses or defines differently.
  cuStreamBeginCapture: {to: hipStreamBeginCapture, support: stream_capture.h}
  cuStreamBeginCapture_v2: {to: hipStreamBeginCapture, support: stream_capture.h}
  cuStreamBeginCaptureToGraph: {to: hipStreamBeginCaptureToGraph, support: stream_capture.h}
  cuLaunchKernel: {to: hipifyModuleLaunchKernel, support: grid_limit.h}
  cuStreamGetFlags: {to: hipifyStreamGetFlags, support: default_stream.h}
  cuMemHostAlloc: {to: hipifyMemHostAlloc, support: contexts.h}
  cuMemAllocHost: {to: hipifyMemAllocHost, support: contexts.h}
  cuMemAllocHost_v2: {to: hipifyMemAllocHost, support: contexts.h}
  cuMemAllocPitch: {to: hipifyMemAllocPitch, support: contexts.h}
  cuMemAllocPitch_v2: {to: hipifyMemAllocPitch, support: contexts.h}
  cuMemAllocManaged: {to: hipifyMemAllocManaged, support: contexts.h}
  cuMemAlloc: {to: hipifyMemAlloc, support: contexts.h}
  cuMemAlloc_v2: {to: hipifyMemAlloc, support: contexts.h}
  cuCtxSetCurrent: {to: hipifyCtxSetCurrent, support: contexts.h}
  cuCtxPushCurrent: {to: hipifyCtxPushCurrent, support: contexts.h}
  cuCtxPushCurrent_v2: {to: hipifyCtxPushCurrent, support: contexts.h}
  cuCtxPopCurrent: {to: hipifyCtxPopCurrent, support: contexts.h}
  cuCtxPopCurrent_v2: {to: hipifyCtxPopCurrent, support: contexts.h}
  cuCtxGetCurrent: {to: hipifyCtxGetCurrent, support: contexts.h}
  cuCtxDetach: {to: hipifyCtxDestroy, support: contexts.h}
  cuCtxDestroy: {to: hipifyCtxDestroy, support: contexts.h}
  cuCtxDestroy_v2: {to: hipifyCtxDestroy, support: contexts.h}
  cuCtxCreate:
    to: hipifyCtxCreate
    calls:
      4: "hipifyCtxCreate($1, $3, $4)"
    support: contexts.h
  cuCtxCreate_v2: {to: hipifyCtxCreate, support: contexts.h}
  cuCtxCreate_v3: {calls: {5: "hipifyCtxCreate($1, $4, $5)"}, support: contexts.h}
  cuCtxCreate_v4: {calls: {4: "hipifyCtxCreate($1, $3, $4)"}, support: contexts.h}
  cuCtxGetApiVersion: {to: hipifyCtxGetApiVersion, support: driver_context.h}
  cuCtxGetCacheConfig: hipDeviceGetCacheConfig
  cuCtxGetDevice_v2: {to: hipifyCtxGetDevice, support: driver_context.h}
  cuCtxGetFlags: hipGetDeviceFlags
  cuCtxGetLimit: {to: hipifyDeviceGetLimit, support: tuning_hints.h}
  cuCtxResetPersistingL2Cache: {to: hipifyCtxResetPersistingL2Cache, support: tuning_hints.h}
  cuCtxSetCacheConfig: hipDeviceSetCacheConfig
  cuCtxSetFlags: hipSetDeviceFlags
  cuCtxSetLimit: {to: hipifyDeviceSetLimit, support: tuning_hints.h}
  cuCtxSetSharedMemConfig: hipDeviceSetSharedMemConfig
  cuCtxSynchronize: hipDeviceSynchronize
  cuCtxSynchronize_v2: {to: hipifyCtxSynchronize, support: driver_context.h}
  cuFuncSetAttribute: {to: hipifyModuleFuncSetAttribute, support: module_functions.h}
  cuGraphAddKernelNode: {to: hipifyDrvGraphAddKernelNode, support: driver_kernel_nodes.h}
  cuGraphAddKernelNode_v2: {to: hipifyDrvGraphAddKernelNode, support: driver_kernel_nodes.h}
  cuGraphExecKernelNodeSetParams: {to: hipifyDrvGraphExecKernelNodeSetParams, support: driver_kernel_nodes.h}
  cuGraphExecKernelNodeSetParams_v2: {to: hipifyDrvGraphExecKernelNodeSetParams, support: driver_kernel_nodes.h}
  cuGraphExecUpdate:
    to: hipGraphExecUpdate
    calls:
      3: "hipifyGraphExecUpdate($*)"
    support: graph_queries.h
  cuGraphExecUpdate_v2:
    to: hipGraphExecUpdate
    calls:
      3: "hipifyGraphExecUpdate($*)"
    support: graph_queries.h
  cuGraphKernelNodeGetParams: {to: hipifyDrvGraphKernelNodeGetParams, support: driver_kernel_nodes.h}
  cuGraphKernelNodeGetParams_v2: {to: hipifyDrvGraphKernelNodeGetParams, support: driver_kernel_nodes.h}
  cuGraphKernelNodeSetParams: {to: hipifyDrvGraphKernelNodeSetParams, support: driver_kernel_nodes.h}
  cuGraphKernelNodeSetParams_v2: {to: hipifyDrvGraphKernelNodeSetParams, support: driver_kernel_nodes.h}
  cuLaunchKernelEx: {to: hipifyDrvLaunchKernelEx, support: launch_attributes.h}
  cuMemcpy3DBatchAsync:
    to: hipMemcpy3DBatchAsync
    calls:
      4: "hipMemcpy3DBatchAsync($1, $2, NULL, $3, $4)"
    since: "7.1"
  cuMemcpyBatchAsync:
    to: hipMemcpyBatchAsync
    calls:
      8: "hipMemcpyBatchAsync((void **)$1, (void **)$2, (size_t *)$3, $4, $5, $6, $7, NULL, $8)"
    since: "7.1"
  cuOccupancyMaxPotentialBlockSize: {to: hipifyModuleOccupancyMaxPotentialBlockSize, support: module_functions.h}
  cuOccupancyMaxPotentialBlockSizeWithFlags:
    calls:
      7: "hipifyModuleOccupancyMaxPotentialBlockSize($1, $2, $3, $4, $5, $6)"
    support: module_functions.h
  cuProfilerStart: {to: hipifyProfilerStart, support: tuning_hints.h}
  cuProfilerStop: {to: hipifyProfilerStop, support: tuning_hints.h}
  cuStreamGetAttribute: {to: hipifyStreamGetAttribute, support: launch_attributes.h}
  cuStreamSetAttribute:
    to: hipifyStreamSetAttribute
    support: launch_attributes.h
    warning: "AMD GPUs have no persisting L2 window, and a HIP stream keeps the priority it was created with, so this hint has no effect"
    instead: "Results are unchanged. Use hipStreamCreateWithPriority for priorities, and measure the speed again"

  # Same name, other meaning.
  cuGetProcAddress:
    to: hipGetProcAddress
    calls:
      4: "hipGetProcAddress($*, NULL)"
    warning: "HIP looks up its own function names, and the name passed here is not converted"
    instead: "Pass the HIP name and version, or call the function directly"
  cuGetProcAddress_v2:
    to: hipGetProcAddress
    calls:
      4: "hipGetProcAddress($*, NULL)"
    warning: "HIP looks up its own function names, and the name passed here is not converted"
    instead: "Pass the HIP name and version, or call the function directly"
  cuMemMapArrayAsync:
    to: hipMemMapArrayAsync
    warning: "ROCm declares this call but may answer hipErrorNotSupported"
    instead: "Allocate the whole array with hipArray3DCreate"

  # Newer than ROCm 6.4.
  cuKernelGetAttribute: {to: hipKernelGetAttribute, since: "10.0"}
  cuKernelGetFunction: {to: hipKernelGetFunction, since: "10.0"}
  cuKernelGetLibrary: {to: hipKernelGetLibrary, since: "7.2"}
  cuKernelGetName: {to: hipKernelGetName, since: "7.2"}
  cuKernelGetParamInfo: {to: hipKernelGetParamInfo, since: "10.0"}
  cuKernelSetAttribute: {to: hipKernelSetAttribute, since: "10.0"}
  cuLibraryEnumerateKernels: {to: hipLibraryEnumerateKernels, since: "7.2"}
  cuLibraryGetGlobal: {to: hipLibraryGetGlobal, since: "10.0"}
  cuLibraryGetKernel: {to: hipLibraryGetKernel, since: "7.1"}
  cuLibraryGetKernelCount: {to: hipLibraryGetKernelCount, since: "7.1"}
  cuLibraryGetManaged: {to: hipLibraryGetManaged, since: "10.0"}
  cuLibraryLoadData: {to: hipLibraryLoadData, since: "7.1"}
  cuLibraryLoadFromFile: {to: hipLibraryLoadFromFile, since: "7.1"}
  cuLibraryUnload: {to: hipLibraryUnload, since: "7.1"}
  cuMemDiscardAndPrefetchBatchAsync: {to: hipMemDiscardAndPrefetchBatchAsync, since: "10.0"}
  cuMemDiscardBatchAsync: {to: hipMemDiscardBatchAsync, since: "10.0"}
  cuMemGetDefaultMemPool: {to: hipMemGetDefaultMemPool, since: "10.0"}
  cuMemGetHandleForAddressRange: {to: hipMemGetHandleForAddressRange, since: "7.0"}
  cuMemGetMemPool: {to: hipMemGetMemPool, since: "10.0"}
  cuMemPrefetchBatchAsync: {to: hipMemPrefetchBatchAsync, since: "10.0"}
  cuMemSetMemPool: {to: hipMemSetMemPool, since: "10.0"}
  cuMemcpy3DBatchAsync_v2:
    calls: {4: "hipMemcpy3DBatchAsync($1, $2, NULL, $3, $4)"}
    since: "7.1"
  cuMemcpyBatchAsync_v2:
    calls: {8: "hipMemcpyBatchAsync((void **)$1, (void **)$2, (size_t *)$3, $4, $5, $6, $7, NULL, $8)"}
    since: "7.1"
  cuMemsetD2D16: {to: hipMemsetD2D16, since: "7.1"}
  cuMemsetD2D16Async: {to: hipMemsetD2D16Async, since: "7.1"}
  cuMemsetD2D16_v2: {to: hipMemsetD2D16, since: "7.1"}
  cuMemsetD2D32: {to: hipMemsetD2D32, since: "7.1"}
  cuMemsetD2D32Async: {to: hipMemsetD2D32Async, since: "7.1"}
  cuMemsetD2D32_v2: {to: hipMemsetD2D32, since: "7.1"}
  cuMipmappedArrayGetMemoryRequirements: {to: hipMipmappedArrayGetMemoryRequirements, since: "10.0"}
  cuModuleGetFunctionCount: {to: hipModuleGetFunctionCount, since: "7.1"}
  cuModuleLoadFatBinary: {to: hipModuleLoadFatBinary, since: "7.1"}
  cuOccupancyAvailableDynamicSMemPerBlock: {to: hipOccupancyAvailableDynamicSMemPerBlock, since: "7.2"}
  cuStreamCopyAttributes: {to: hipStreamCopyAttributes, since: "7.2"}
  cuStreamGetId: {to: hipStreamGetId, since: "7.1"}

  # Plain renames.
  cuCtxDisablePeerAccess: {to: hipifyCtxDisablePeerAccess, support: driver_context.h}
  cuCtxEnablePeerAccess: {to: hipifyCtxEnablePeerAccess, support: driver_context.h}
  cuCtxGetDevice: hipCtxGetDevice
  cuCtxGetSharedMemConfig: hipCtxGetSharedMemConfig
  cuCtxGetStreamPriorityRange: hipDeviceGetStreamPriorityRange
  cuDestroyExternalMemory: hipDestroyExternalMemory
  cuDestroyExternalSemaphore: hipDestroyExternalSemaphore
  cuDeviceCanAccessPeer: hipDeviceCanAccessPeer
  cuDeviceGet: hipDeviceGet
  cuDeviceGetCount: hipGetDeviceCount
  cuDeviceGetDefaultMemPool: hipDeviceGetDefaultMemPool
  cuDeviceGetGraphMemAttribute: hipDeviceGetGraphMemAttribute
  cuDeviceGetMemPool: hipDeviceGetMemPool
  cuDeviceGetName: hipDeviceGetName
  cuDeviceGetP2PAttribute: hipDeviceGetP2PAttribute
  cuDeviceGetPCIBusId: hipDeviceGetPCIBusId
  cuDeviceGetUuid: hipDeviceGetUuid
  cuDeviceGetUuid_v2: hipDeviceGetUuid
  cuDeviceGraphMemTrim: hipDeviceGraphMemTrim
  cuDevicePrimaryCtxGetState: {to: hipifyDevicePrimaryCtxGetState, support: driver_context.h}
  cuDevicePrimaryCtxRelease: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxRelease_v2: hipDevicePrimaryCtxRelease
  cuDevicePrimaryCtxReset: {to: hipifyDevicePrimaryCtxReset, support: driver_context.h}
  cuDevicePrimaryCtxReset_v2: {to: hipifyDevicePrimaryCtxReset, support: driver_context.h}
  cuDevicePrimaryCtxRetain: hipDevicePrimaryCtxRetain
  cuDevicePrimaryCtxSetFlags: {to: hipifyDevicePrimaryCtxSetFlags, support: driver_context.h}
  cuDevicePrimaryCtxSetFlags_v2: {to: hipifyDevicePrimaryCtxSetFlags, support: driver_context.h}
  cuDeviceSetGraphMemAttribute: hipDeviceSetGraphMemAttribute
  cuDeviceSetMemPool: hipDeviceSetMemPool
  cuDeviceTotalMem: hipDeviceTotalMem
  cuDeviceTotalMem_v2: hipDeviceTotalMem
  cuEventCreate: hipEventCreateWithFlags
  cuEventDestroy: hipEventDestroy
  cuEventDestroy_v2: hipEventDestroy
  cuEventElapsedTime: hipEventElapsedTime
  cuEventElapsedTime_v2: hipEventElapsedTime
  cuEventQuery: hipEventQuery
  cuEventRecord: hipEventRecord
  cuEventRecordWithFlags: hipEventRecordWithFlags
  cuEventSynchronize: hipEventSynchronize
  cuExternalMemoryGetMappedBuffer: hipExternalMemoryGetMappedBuffer
  cuFuncSetCacheConfig: hipFuncSetCacheConfig
  cuFuncSetSharedMemConfig: hipFuncSetSharedMemConfig
  cuGLGetDevices: hipGLGetDevices
  cuGLGetDevices_v2: hipGLGetDevices
  cuGetErrorName: hipDrvGetErrorName
  cuGetErrorString: hipDrvGetErrorString
  cuGraphAddBatchMemOpNode: hipGraphAddBatchMemOpNode
  cuGraphAddChildGraphNode: hipGraphAddChildGraphNode
  cuGraphAddEmptyNode: hipGraphAddEmptyNode
  cuGraphAddEventRecordNode: hipGraphAddEventRecordNode
  cuGraphAddEventWaitNode: hipGraphAddEventWaitNode
  cuGraphAddExternalSemaphoresSignalNode: hipGraphAddExternalSemaphoresSignalNode
  cuGraphAddExternalSemaphoresWaitNode: hipGraphAddExternalSemaphoresWaitNode
  cuGraphAddHostNode: hipGraphAddHostNode
  cuGraphAddMemAllocNode: hipGraphAddMemAllocNode
  cuGraphAddMemFreeNode: hipDrvGraphAddMemFreeNode
  cuGraphAddMemcpyNode: hipDrvGraphAddMemcpyNode
  cuGraphBatchMemOpNodeGetParams: hipGraphBatchMemOpNodeGetParams
  cuGraphChildGraphNodeGetGraph: hipGraphChildGraphNodeGetGraph
  cuGraphClone: hipGraphClone
  cuGraphCreate: hipGraphCreate
  cuGraphDebugDotPrint: hipGraphDebugDotPrint
  cuGraphDestroy: hipGraphDestroy
  cuGraphDestroyNode: hipGraphDestroyNode
  cuGraphEventRecordNodeGetEvent: hipGraphEventRecordNodeGetEvent
  cuGraphEventRecordNodeSetEvent: hipGraphEventRecordNodeSetEvent
  cuGraphEventWaitNodeGetEvent: hipGraphEventWaitNodeGetEvent
  cuGraphEventWaitNodeSetEvent: hipGraphEventWaitNodeSetEvent
  cuGraphExecBatchMemOpNodeSetParams: hipGraphExecBatchMemOpNodeSetParams
  cuGraphExecChildGraphNodeSetParams: hipGraphExecChildGraphNodeSetParams
  cuGraphExecDestroy: hipGraphExecDestroy
  cuGraphExecEventRecordNodeSetEvent: hipGraphExecEventRecordNodeSetEvent
  cuGraphExecEventWaitNodeSetEvent: hipGraphExecEventWaitNodeSetEvent
  cuGraphExecExternalSemaphoresSignalNodeSetParams: hipGraphExecExternalSemaphoresSignalNodeSetParams
  cuGraphExecExternalSemaphoresWaitNodeSetParams: hipGraphExecExternalSemaphoresWaitNodeSetParams
  cuGraphExecHostNodeSetParams: hipGraphExecHostNodeSetParams
  cuGraphExecMemcpyNodeSetParams: hipDrvGraphExecMemcpyNodeSetParams
  cuGraphExecNodeSetParams: hipGraphExecNodeSetParams
  cuGraphExternalSemaphoresSignalNodeGetParams: hipGraphExternalSemaphoresSignalNodeGetParams
  cuGraphExternalSemaphoresSignalNodeSetParams: hipGraphExternalSemaphoresSignalNodeSetParams
  cuGraphExternalSemaphoresWaitNodeGetParams: hipGraphExternalSemaphoresWaitNodeGetParams
  cuGraphExternalSemaphoresWaitNodeSetParams: hipGraphExternalSemaphoresWaitNodeSetParams
  cuGraphGetNodes: hipGraphGetNodes
  cuGraphGetRootNodes: hipGraphGetRootNodes
  cuGraphHostNodeGetParams: hipGraphHostNodeGetParams
  cuGraphHostNodeSetParams: hipGraphHostNodeSetParams
  cuGraphInstantiateWithFlags: hipGraphInstantiateWithFlags
  cuGraphInstantiateWithParams: hipGraphInstantiateWithParams
  cuGraphKernelNodeCopyAttributes: hipGraphKernelNodeCopyAttributes
  cuGraphKernelNodeGetAttribute: hipGraphKernelNodeGetAttribute
  cuGraphKernelNodeSetAttribute: hipGraphKernelNodeSetAttribute
  cuGraphLaunch: hipGraphLaunch
  cuGraphMemAllocNodeGetParams: hipGraphMemAllocNodeGetParams
  cuGraphMemFreeNodeGetParams: hipGraphMemFreeNodeGetParams
  cuGraphMemcpyNodeGetParams: hipDrvGraphMemcpyNodeGetParams
  cuGraphMemcpyNodeSetParams: hipDrvGraphMemcpyNodeSetParams
  cuGraphMemsetNodeGetParams: hipGraphMemsetNodeGetParams
  cuGraphMemsetNodeSetParams: hipGraphMemsetNodeSetParams
  cuGraphNodeFindInClone: hipGraphNodeFindInClone
  cuGraphNodeGetEnabled: hipGraphNodeGetEnabled
  cuGraphNodeGetType: hipGraphNodeGetType
  cuGraphNodeSetEnabled: hipGraphNodeSetEnabled
  cuGraphNodeSetParams: hipGraphNodeSetParams
  cuGraphReleaseUserObject: hipGraphReleaseUserObject
  cuGraphRetainUserObject: hipGraphRetainUserObject
  cuGraphUpload: hipGraphUpload
  cuGraphicsGLRegisterBuffer: hipGraphicsGLRegisterBuffer
  cuGraphicsGLRegisterImage: hipGraphicsGLRegisterImage
  cuGraphicsMapResources: hipGraphicsMapResources
  cuGraphicsResourceGetMappedPointer: hipGraphicsResourceGetMappedPointer
  cuGraphicsResourceGetMappedPointer_v2: hipGraphicsResourceGetMappedPointer
  cuGraphicsSubResourceGetMappedArray: hipGraphicsSubResourceGetMappedArray
  cuGraphicsUnmapResources: hipGraphicsUnmapResources
  cuGraphicsUnregisterResource: hipGraphicsUnregisterResource
  cuImportExternalMemory: hipImportExternalMemory
  cuImportExternalSemaphore: hipImportExternalSemaphore
  cuInit: hipInit
  cuIpcCloseMemHandle: hipIpcCloseMemHandle
  cuIpcGetEventHandle: hipIpcGetEventHandle
  cuIpcGetMemHandle: hipIpcGetMemHandle
  cuIpcOpenEventHandle: hipIpcOpenEventHandle
  cuIpcOpenMemHandle: hipIpcOpenMemHandle
  cuIpcOpenMemHandle_v2: hipIpcOpenMemHandle
  cuLaunchCooperativeKernel: hipModuleLaunchCooperativeKernel
  cuLaunchCooperativeKernelMultiDevice: hipModuleLaunchCooperativeKernelMultiDevice
  cuLaunchHostFunc: hipLaunchHostFunc
  cuMemAddressFree: hipMemAddressFree
  cuMemAddressReserve: hipMemAddressReserve
  cuMemAdvise: hipMemAdvise
  cuMemAllocAsync: hipMallocAsync
  cuMemAllocFromPoolAsync: hipMallocFromPoolAsync
  cuMemCreate: hipMemCreate
  cuMemExportToShareableHandle: hipMemExportToShareableHandle
  cuMemFree: hipFree
  cuMemFreeAsync: hipFreeAsync
  cuMemFreeHost: hipHostFree
  cuMemFree_v2: hipFree
  cuMemGetAccess: hipMemGetAccess
  cuMemGetAddressRange: hipMemGetAddressRange
  cuMemGetAddressRange_v2: hipMemGetAddressRange
  cuMemGetAllocationGranularity: hipMemGetAllocationGranularity
  cuMemGetAllocationPropertiesFromHandle: hipMemGetAllocationPropertiesFromHandle
  cuMemGetInfo: hipMemGetInfo
  cuMemGetInfo_v2: hipMemGetInfo
  cuMemHostGetDevicePointer: hipHostGetDevicePointer
  cuMemHostGetDevicePointer_v2: hipHostGetDevicePointer
  cuMemHostGetFlags: hipHostGetFlags
  cuMemHostRegister: hipHostRegister
  cuMemHostRegister_v2: hipHostRegister
  cuMemHostUnregister: hipHostUnregister
  cuMemImportFromShareableHandle: hipMemImportFromShareableHandle
  cuMemMap: hipMemMap
  cuMemPoolCreate: hipMemPoolCreate
  cuMemPoolDestroy: hipMemPoolDestroy
  cuMemPoolExportPointer: hipMemPoolExportPointer
  cuMemPoolExportToShareableHandle: hipMemPoolExportToShareableHandle
  cuMemPoolGetAccess: hipMemPoolGetAccess
  cuMemPoolGetAttribute: hipMemPoolGetAttribute
  cuMemPoolImportFromShareableHandle: hipMemPoolImportFromShareableHandle
  cuMemPoolImportPointer:
    to: hipMemPoolImportPointer
    warning: "ROCm imports a pointer through any pool, where CUDA refuses one from another pool"
    instead: "Tell the importer which pool each pointer is from, and do not find out by trying"
  cuMemPoolSetAccess: hipMemPoolSetAccess
  cuMemPoolSetAttribute: hipMemPoolSetAttribute
  cuMemPoolTrimTo: hipMemPoolTrimTo
  cuMemRangeGetAttribute: hipMemRangeGetAttribute
  cuMemRangeGetAttributes: hipMemRangeGetAttributes
  cuMemRelease: hipMemRelease
  cuMemRetainAllocationHandle: hipMemRetainAllocationHandle
  cuMemSetAccess: hipMemSetAccess
  cuMemUnmap: hipMemUnmap
  cuMemcpyDtoD: hipMemcpyDtoD
  cuMemcpyDtoDAsync: hipMemcpyDtoDAsync
  cuMemcpyDtoDAsync_v2: hipMemcpyDtoDAsync
  cuMemcpyDtoD_v2: hipMemcpyDtoD
  cuMemcpyDtoH: hipMemcpyDtoH
  cuMemcpyDtoHAsync: hipMemcpyDtoHAsync
  cuMemcpyDtoHAsync_v2: hipMemcpyDtoHAsync
  cuMemcpyDtoH_v2: hipMemcpyDtoH
  cuMemsetD16: hipMemsetD16
  cuMemsetD16Async: hipMemsetD16Async
  cuMemsetD16_v2: hipMemsetD16
  cuMemsetD32: hipMemsetD32
  cuMemsetD32Async: hipMemsetD32Async
  cuMemsetD32_v2: hipMemsetD32
  cuMemsetD8: hipMemsetD8
  cuMemsetD8Async: hipMemsetD8Async
  cuMemsetD8_v2: hipMemsetD8
  cuModuleGetFunction: hipModuleGetFunction
  cuModuleGetGlobal: hipModuleGetGlobal
  cuModuleGetGlobal_v2: hipModuleGetGlobal
  cuModuleLoad: hipModuleLoad
  cuModuleLoadData: hipModuleLoadData
  cuModuleLoadDataEx: hipModuleLoadDataEx
  cuModuleUnload: hipModuleUnload
  cuOccupancyMaxActiveBlocksPerMultiprocessor: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
  cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
  cuPointerGetAttribute: hipPointerGetAttribute
  cuPointerGetAttributes: hipDrvPointerGetAttributes
  cuPointerSetAttribute: hipPointerSetAttribute
  cuSignalExternalSemaphoresAsync: hipSignalExternalSemaphoresAsync
  cuStreamAddCallback: hipStreamAddCallback
  cuStreamAttachMemAsync: hipStreamAttachMemAsync
  cuStreamBatchMemOp: hipStreamBatchMemOp
  cuStreamBatchMemOp_v2: hipStreamBatchMemOp
  cuStreamCreate: hipStreamCreateWithFlags
  cuStreamCreateWithPriority: hipStreamCreateWithPriority
  cuStreamDestroy: hipStreamDestroy
  cuStreamDestroy_v2: hipStreamDestroy
  cuStreamEndCapture: hipStreamEndCapture
  cuStreamGetDevice: hipStreamGetDevice
  cuStreamGetPriority: hipStreamGetPriority
  cuStreamIsCapturing: hipStreamIsCapturing
  cuStreamQuery: hipStreamQuery
  cuStreamSynchronize: hipStreamSynchronize
  cuStreamWaitEvent: hipStreamWaitEvent
  cuStreamWaitValue32: hipStreamWaitValue32
  cuStreamWaitValue32_v2: hipStreamWaitValue32
  cuStreamWaitValue64: hipStreamWaitValue64
  cuStreamWaitValue64_v2: hipStreamWaitValue64
  cuStreamWriteValue32: hipStreamWriteValue32
  cuStreamWriteValue32_v2: hipStreamWriteValue32
  cuStreamWriteValue64: hipStreamWriteValue64
  cuStreamWriteValue64_v2: hipStreamWriteValue64
  cuTexRefGetAddress: hipTexRefGetAddress
  cuTexRefGetAddress_v2: hipTexRefGetAddress
  cuTexRefGetArray: hipTexRefGetArray
  cuTexRefGetBorderColor: hipTexRefGetBorderColor
  cuTexRefGetFlags: hipTexRefGetFlags
  cuTexRefGetFormat: hipTexRefGetFormat
  cuTexRefGetMaxAnisotropy: hipTexRefGetMaxAnisotropy
  cuTexRefGetMipmapLevelBias: hipTexRefGetMipmapLevelBias
  cuTexRefGetMipmapLevelClamp: hipTexRefGetMipmapLevelClamp
  cuTexRefGetMipmappedArray: hipTexRefGetMipMappedArray
  cuTexRefSetAddress: hipTexRefSetAddress
  cuTexRefSetAddress2D: hipTexRefSetAddress2D
  cuTexRefSetAddress2D_v2: hipTexRefSetAddress2D
  cuTexRefSetAddress2D_v3: hipTexRefSetAddress2D
  cuTexRefSetAddress_v2: hipTexRefSetAddress
  cuTexRefSetArray: hipTexRefSetArray
  cuTexRefSetBorderColor: hipTexRefSetBorderColor
  cuTexRefSetFlags: hipTexRefSetFlags
  cuTexRefSetFormat: hipTexRefSetFormat
  cuTexRefSetMaxAnisotropy: hipTexRefSetMaxAnisotropy
  cuTexRefSetMipmapLevelBias: hipTexRefSetMipmapLevelBias
  cuTexRefSetMipmapLevelClamp: hipTexRefSetMipmapLevelClamp
  cuTexRefSetMipmappedArray: hipTexRefSetMipmappedArray
  cuThreadExchangeStreamCaptureMode: hipThreadExchangeStreamCaptureMode
  cuUserObjectCreate: hipUserObjectCreate
  cuUserObjectRelease: hipUserObjectRelease
  cuUserObjectRetain: hipUserObjectRetain
  cuWaitExternalSemaphoresAsync: hipWaitExternalSemaphoresAsync
  cuMemcpy3DPeer: {to: hipifyDrvMemcpy3DPeer, support: driver_peer_copy.h}
  cuMemcpy3DPeerAsync: {to: hipifyDrvMemcpy3DPeerAsync, support: driver_peer_copy.h}

  # Arrays and textures, in software
  cuArrayCreate: {to: hipifyArrayCreate, support: driver_textures.h}
  cuArrayCreate_v2: {to: hipifyArrayCreate, support: driver_textures.h}
  cuArray3DCreate: {to: hipifyArray3DCreate, support: driver_textures.h}
  cuArray3DCreate_v2: {to: hipifyArray3DCreate, support: driver_textures.h}
  cuArrayGetDescriptor: {to: hipifyArrayGetDescriptor, support: driver_textures.h}
  cuArrayGetDescriptor_v2: {to: hipifyArrayGetDescriptor, support: driver_textures.h}
  cuArray3DGetDescriptor: {to: hipifyArray3DGetDescriptor, support: driver_textures.h}
  cuArray3DGetDescriptor_v2: {to: hipifyArray3DGetDescriptor, support: driver_textures.h}
  cuMemcpy2D: {to: hipifyMemcpyParam2D, support: driver_textures.h}
  cuMemcpy2D_v2: {to: hipifyMemcpyParam2D, support: driver_textures.h}
  cuMemcpy2DUnaligned: {to: hipifyMemcpyParam2D, support: driver_textures.h}
  cuMemcpy2DUnaligned_v2: {to: hipifyMemcpyParam2D, support: driver_textures.h}
  cuMemcpy2DAsync: {to: hipifyMemcpyParam2DAsync, support: driver_textures.h}
  cuMemcpy2DAsync_v2: {to: hipifyMemcpyParam2DAsync, support: driver_textures.h}
  cuMemcpy3D: {to: hipifyDrvMemcpy3D, support: driver_textures.h}
  cuMemcpy3D_v2: {to: hipifyDrvMemcpy3D, support: driver_textures.h}
  cuMemcpy3DAsync: {to: hipifyDrvMemcpy3DAsync, support: driver_textures.h}
  cuMemcpy3DAsync_v2: {to: hipifyDrvMemcpy3DAsync, support: driver_textures.h}
  cuArrayDestroy: {to: hipifyFreeArray, support: driver_textures.h}
  cuMipmappedArrayCreate: {to: hipifyMipmappedArrayCreate, support: driver_textures.h}
  cuMipmappedArrayDestroy: {to: hipifyFreeMipmappedArray, support: driver_textures.h}
  cuMipmappedArrayGetLevel: {to: hipifyGetMipmappedArrayLevel, support: driver_textures.h}
  cuTexObjectCreate: {to: hipifyTexObjectCreate, support: driver_textures.h}
  cuTexObjectDestroy: {to: hipifyDestroyTextureObject, support: driver_textures.h}
  cuMemcpyHtoA: {calls: {4: "hipifyMemcpyToArray($1, $2, 0, $3, $4, hipMemcpyHostToDevice)"}, support: array_copies.h}
  cuMemcpyHtoA_v2: {calls: {4: "hipifyMemcpyToArray($1, $2, 0, $3, $4, hipMemcpyHostToDevice)"}, support: array_copies.h}
  cuMemcpyDtoA: {calls: {4: "hipifyMemcpyToArray($1, $2, 0, $3, $4, hipMemcpyDeviceToDevice)"}, support: array_copies.h}
  cuMemcpyDtoA_v2: {calls: {4: "hipifyMemcpyToArray($1, $2, 0, $3, $4, hipMemcpyDeviceToDevice)"}, support: array_copies.h}
  cuMemcpyAtoH: {calls: {4: "hipifyMemcpyFromArray($1, $2, $3, 0, $4, hipMemcpyDeviceToHost)"}, support: array_copies.h}
  cuMemcpyAtoH_v2: {calls: {4: "hipifyMemcpyFromArray($1, $2, $3, 0, $4, hipMemcpyDeviceToHost)"}, support: array_copies.h}
  cuMemcpyAtoD: {calls: {4: "hipifyMemcpyFromArray($1, $2, $3, 0, $4, hipMemcpyDeviceToDevice)"}, support: array_copies.h}
  cuMemcpyAtoD_v2: {calls: {4: "hipifyMemcpyFromArray($1, $2, $3, 0, $4, hipMemcpyDeviceToDevice)"}, support: array_copies.h}
  cuMemcpyHtoAAsync: {calls: {5: "hipifyMemcpyToArrayAsync($1, $2, 0, $3, $4, hipMemcpyHostToDevice, $5)"}, support: array_copies.h}
  cuMemcpyHtoAAsync_v2: {calls: {5: "hipifyMemcpyToArrayAsync($1, $2, 0, $3, $4, hipMemcpyHostToDevice, $5)"}, support: array_copies.h}
  cuMemcpyAtoHAsync: {calls: {5: "hipifyMemcpyFromArrayAsync($1, $2, $3, 0, $4, hipMemcpyDeviceToHost, $5)"}, support: array_copies.h}
  cuMemcpyAtoHAsync_v2: {calls: {5: "hipifyMemcpyFromArrayAsync($1, $2, $3, 0, $4, hipMemcpyDeviceToHost, $5)"}, support: array_copies.h}
  cuMemcpyAtoA: {calls: {5: "hipifyMemcpy2DArrayToArray($1, $2, 0, $3, $4, 0, $5, 1, hipMemcpyDeviceToDevice)"}, support: array_copies.h}
  cuMemcpyAtoA_v2: {calls: {5: "hipifyMemcpy2DArrayToArray($1, $2, 0, $3, $4, 0, $5, 1, hipMemcpyDeviceToDevice)"}, support: array_copies.h}
  cuStreamGetCtx: {to: hipifyStreamGetCtx, support: driver_context.h}
  # The launch that is set up in steps
  cuFuncSetBlockShape: {to: hipifyFuncSetBlockShape, support: stepwise_launch.h}
  cuFuncSetSharedSize: {to: hipifyFuncSetSharedSize, support: stepwise_launch.h}
  cuParamSetSize: {to: hipifyParamSetSize, support: stepwise_launch.h}
  cuParamSetv: {to: hipifyParamSetv, support: stepwise_launch.h}
  cuParamSeti: {to: hipifyParamSeti, support: stepwise_launch.h}
  cuParamSetf: {to: hipifyParamSetf, support: stepwise_launch.h}
  cuLaunch: {to: hipifyLaunch, support: stepwise_launch.h}
  cuLaunchGrid: {to: hipifyLaunchGrid, support: stepwise_launch.h}
  cuLaunchGridAsync: {to: hipifyLaunchGridAsync, support: stepwise_launch.h}

constants:
  # Attributes that HIP lacks, merges or answers differently.
  CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER: {to: hipifyDevAttrCanTex2dGather, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: {to: hipifyDevAttrCanUse64BitStreamMemOps, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1: {to: hipifyDevAttrCanUse64BitStreamMemOpsV1, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1: {to: hipifyDevAttrCanUseStreamMemOpsV1, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1: {to: hipifyDevAttrCanUseStreamWaitValueNorV1, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: {to: hipifyDevAttrComputeCapabilityMajor, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: {to: hipifyDevAttrComputeCapabilityMinor, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: {to: hipifyDevAttrGpuOverlap, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: {to: hipifyDevAttrHandleTypePosixFileDescriptorSupported, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED: {to: hipifyDevAttrIpcEventSupport, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: {to: hipifyDevAttrManagedMemory, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS: {to: hipifyDevAttrMaxSurface1DLayeredLayers, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH: {to: hipifyDevAttrMaxSurface1DLayeredWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: {to: hipifyDevAttrMaxSurface1DWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT: {to: hipifyDevAttrMaxSurface2DHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT: {to: hipifyDevAttrMaxSurface2DLayeredHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS: {to: hipifyDevAttrMaxSurface2DLayeredLayers, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH: {to: hipifyDevAttrMaxSurface2DLayeredWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH: {to: hipifyDevAttrMaxSurface2DWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH: {to: hipifyDevAttrMaxSurface3DDepth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT: {to: hipifyDevAttrMaxSurface3DHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH: {to: hipifyDevAttrMaxSurface3DWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: {to: hipifyDevAttrMaxSurfaceCubemapLayeredLayers, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: {to: hipifyDevAttrMaxSurfaceCubemapLayeredWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH: {to: hipifyDevAttrMaxSurfaceCubemapWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS: {to: hipifyDevAttrMaxTexture1DLayeredLayers, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH: {to: hipifyDevAttrMaxTexture1DLayeredWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: {to: hipifyDevAttrMaxTexture1DLinearWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: {to: hipifyDevAttrMaxTexture1DMipmappedWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: {to: hipifyDevAttrMaxTexture1DWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: {to: hipifyDevAttrMaxTexture2DLayeredHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: {to: hipifyDevAttrMaxTexture2DLayeredLayers, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: {to: hipifyDevAttrMaxTexture2DLayeredWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT: {to: hipifyDevAttrMaxTexture2DGatherHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH: {to: hipifyDevAttrMaxTexture2DGatherWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: {to: hipifyDevAttrMaxTexture2DHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: {to: hipifyDevAttrMaxTexture2DLayeredHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS: {to: hipifyDevAttrMaxTexture2DLayeredLayers, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH: {to: hipifyDevAttrMaxTexture2DLayeredWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: {to: hipifyDevAttrMaxTexture2DLinearHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH: {to: hipifyDevAttrMaxTexture2DLinearPitch, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH: {to: hipifyDevAttrMaxTexture2DLinearWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: {to: hipifyDevAttrMaxTexture2DMipmappedHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: {to: hipifyDevAttrMaxTexture2DMipmappedWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: {to: hipifyDevAttrMaxTexture2DWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: {to: hipifyDevAttrMaxTexture3DDepth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: {to: hipifyDevAttrMaxTexture3DDepthAlt, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: {to: hipifyDevAttrMaxTexture3DHeight, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: {to: hipifyDevAttrMaxTexture3DHeightAlt, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: {to: hipifyDevAttrMaxTexture3DWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: {to: hipifyDevAttrMaxTexture3DWidthAlt, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: {to: hipifyDevAttrMaxTextureCubemapLayeredLayers, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: {to: hipifyDevAttrMaxTextureCubemapLayeredWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH: {to: hipifyDevAttrMaxTextureCubemapWidth, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: {to: hipifyDevAttrMaxAccessPolicyWindowSize, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: {to: hipifyDevAttrMaxGridDimY, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: {to: hipifyDevAttrMaxGridDimZ, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT: {to: hipifyDevAttrMemSyncDomainCount, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_NUMA_ID: {to: hipifyDevAttrNumaId, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED: {to: hipifyDevAttrHostRegisterReadOnlySupported, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: {to: hipifyDevAttrSingleToDoublePrecisionPerfRatio, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: {to: hipifyDevAttrSurfaceAlignment, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_TCC_DRIVER: {to: hipifyDevAttrTccDriver, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: {to: hipifyDevAttrTextureAlignment, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: {to: hipifyDevAttrTexturePitchAlignment, support: device_attributes.h}
  CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: {to: hipifyDevAttrTotalConstantMemory, support: device_attributes.h}

  # Calls that HIP lacks, refuses or defines differently.
  CU_STREAM_LEGACY: {to: hipifyStreamLegacy, support: default_stream.h}
  CU_LAUNCH_ATTRIBUTE_IGNORE: {to: hipifyLaunchAttributeIgnore, support: launch_attributes.h}
  CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {to: hipifyLaunchAttributePreferredSharedMemoryCarveout, support: launch_attributes.h}
  CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: {to: hipifyLaunchAttributeProgrammaticStreamSerialization, support: launch_attributes.h}
  CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT: {to: hipifyLimitDevRuntimePendingLaunchCount, support: tuning_hints.h}
  CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH: {to: hipifyLimitDevRuntimeSyncDepth, support: tuning_hints.h}
  CU_LIMIT_MAX_L2_FETCH_GRANULARITY: {to: hipifyLimitMaxL2FetchGranularity, support: tuning_hints.h}
  CU_LIMIT_PERSISTING_L2_CACHE_SIZE: {to: hipifyLimitPersistingL2CacheSize, support: tuning_hints.h}
  CU_MEM_LOCATION_TYPE_HOST: {to: hipifyMemLocationTypeHost, support: memory_location.h}
  CU_MEM_LOCATION_TYPE_HOST_NUMA: {to: hipifyMemLocationTypeHostNuma, support: memory_location.h}
  CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: {to: hipifyMemLocationTypeHostNumaCurrent, support: memory_location.h}
  CU_MEM_LOCATION_TYPE_NONE: hipMemLocationTypeInvalid
  CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: hipLaunchAttributeAccessPolicyWindow
  CU_STREAM_ATTRIBUTE_PRIORITY: hipLaunchAttributePriority

  # Same name, other meaning.
  CUDA_ERROR_ASSERT:
    to: hipErrorAssert
    warning: "on ROCm a failed assertion in a kernel ends the process, so no call returns this code"
    instead: "To carry on after a failure, have the kernel set a flag in memory"
  CU_GET_PROC_ADDRESS_DEFAULT: "0"

  # Features that a program asks about before it uses them.
  CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES:
    to: hipifyDevAttrCanFlushRemoteWrites
    support: device_attributes.h
    warning: &absent "HIP does not offer this feature, so the answer is always 0"
    instead: &without "Check that the program has a way to do without it"
  CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH: {to: hipifyDevAttrClusterLaunch, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED: {to: hipifyDevAttrD3D12CigSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: {to: hipifyDevAttrDeferredMappingCudaArraySupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: {to: hipifyDevAttrDmaBufSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED: {to: hipifyDevAttrGenericCompressionSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: {to: hipifyDevAttrGPUDirectRDMAFlushWritesOptions, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED: {to: hipifyDevAttrGPUDirectRDMASupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: {to: hipifyDevAttrGpuDirectRdmaWithCudaVmmSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING: {to: hipifyDevAttrGPUDirectRDMAWritesOrdering, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: {to: hipifyDevAttrHandleTypeFabricSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: {to: hipifyDevAttrHandleTypeWin32HandleSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: {to: hipifyDevAttrHandleTypeWin32KmtHandleSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED: {to: hipifyDevAttrHostAllocDmaBufSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED: {to: hipifyDevAttrHostMemoryPoolsSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED: {to: hipifyDevAttrHostNumaMemoryPoolsSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED: {to: hipifyDevAttrHostNumaMultinodeIpcSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {to: hipifyDevAttrHostNumaVirtualMemoryManagementSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {to: hipifyDevAttrHostVirtualMemoryManagementSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK: {to: hipifyDevAttrMemDecompressAlgorithmMask, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH: {to: hipifyDevAttrMemDecompressMaximumLength, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_MPS_ENABLED: {to: hipifyDevAttrMpsEnabled, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED: {to: hipifyDevAttrMulticastSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_NUMA_CONFIG: {to: hipifyDevAttrNumaConfig, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: {to: hipifyDevAttrOnlyPartialHostNativeAtomicSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED: {to: hipifyDevAttrSparseCudaArraySupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: {to: hipifyDevAttrTensorMapAccessSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: {to: hipifyDevAttrTimelineSemaphoreInteropSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: {to: hipifyDevAttrUnifiedFunctionPointers, support: device_attributes.h, warning: *absent, instead: *without}
  CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED: {to: hipifyDevAttrVulkanCigSupported, support: device_attributes.h, warning: *absent, instead: *without}
  CU_MEM_ALLOCATION_COMP_GENERIC:
    to: "1"
    warning: "AMD GPUs do not compress memory on request, so this hint has no effect"
    instead: "Results are the same; remove the hint"

  # Error codes that HIP never returns.
  CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: {to: hipifyErrorCallRequiresNewerDriver, support: error_codes.h}
  CUDA_ERROR_CDP_NOT_SUPPORTED: {to: hipifyErrorCdpNotSupported, support: error_codes.h}
  CUDA_ERROR_CDP_VERSION_MISMATCH: {to: hipifyErrorCdpVersionMismatch, support: error_codes.h}
  CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: {to: hipifyErrorCompatNotSupportedOnDevice, support: error_codes.h}
  CUDA_ERROR_CONTAINED: {to: hipifyErrorContained, support: error_codes.h}
  CUDA_ERROR_DEVICE_NOT_LICENSED: {to: hipifyErrorDeviceNotLicensed, support: error_codes.h}
  CUDA_ERROR_DEVICE_UNAVAILABLE: {to: hipifyErrorDevicesUnavailable, support: error_codes.h}
  CUDA_ERROR_EXTERNAL_DEVICE: {to: hipifyErrorExternalDevice, support: error_codes.h}
  CUDA_ERROR_FUNCTION_NOT_LOADED: {to: hipifyErrorFunctionNotLoaded, support: error_codes.h}
  CUDA_ERROR_HARDWARE_STACK_ERROR: {to: hipifyErrorHardwareStackError, support: error_codes.h}
  CUDA_ERROR_ILLEGAL_INSTRUCTION: {to: hipifyErrorIllegalInstruction, support: error_codes.h}
  CUDA_ERROR_INVALID_ADDRESS_SPACE: {to: hipifyErrorInvalidAddressSpace, support: error_codes.h}
  CUDA_ERROR_INVALID_CLUSTER_SIZE: {to: hipifyErrorInvalidClusterSize, support: error_codes.h}
  CUDA_ERROR_INVALID_PC: {to: hipifyErrorInvalidPc, support: error_codes.h}
  CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: {to: hipifyErrorInvalidResourceConfiguration, support: error_codes.h}
  CUDA_ERROR_INVALID_RESOURCE_TYPE: {to: hipifyErrorInvalidResourceType, support: error_codes.h}
  CUDA_ERROR_JIT_COMPILATION_DISABLED: {to: hipifyErrorJitCompilationDisabled, support: error_codes.h}
  CUDA_ERROR_JIT_COMPILER_NOT_FOUND: {to: hipifyErrorJitCompilerNotFound, support: error_codes.h}
  CUDA_ERROR_KEY_ROTATION: {to: hipifyErrorKeyRotation, support: error_codes.h}
  CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: {to: hipifyErrorLaunchIncompatibleTexturing, support: error_codes.h}
  CUDA_ERROR_LOSSY_QUERY: {to: hipifyErrorLossyQuery, support: error_codes.h}
  CUDA_ERROR_MISALIGNED_ADDRESS: {to: hipifyErrorMisalignedAddress, support: error_codes.h}
  CUDA_ERROR_MPS_CLIENT_TERMINATED: {to: hipifyErrorMpsClientTerminated, support: error_codes.h}
  CUDA_ERROR_MPS_CONNECTION_FAILED: {to: hipifyErrorMpsConnectionFailed, support: error_codes.h}
  CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: {to: hipifyErrorMpsMaxClientsReached, support: error_codes.h}
  CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: {to: hipifyErrorMpsMaxConnectionsReached, support: error_codes.h}
  CUDA_ERROR_MPS_RPC_FAILURE: {to: hipifyErrorMpsRpcFailure, support: error_codes.h}
  CUDA_ERROR_MPS_SERVER_NOT_READY: {to: hipifyErrorMpsServerNotReady, support: error_codes.h}
  CUDA_ERROR_NOT_PERMITTED: {to: hipifyErrorNotPermitted, support: error_codes.h}
  CUDA_ERROR_NVLINK_UNCORRECTABLE: {to: hipifyErrorNvlinkUncorrectable, support: error_codes.h}
  CUDA_ERROR_STUB_LIBRARY: {to: hipifyErrorStubLibrary, support: error_codes.h}
  CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: {to: hipifyErrorSystemDriverMismatch, support: error_codes.h}
  CUDA_ERROR_SYSTEM_NOT_READY: {to: hipifyErrorSystemNotReady, support: error_codes.h}
  CUDA_ERROR_TENSOR_MEMORY_LEAK: {to: hipifyErrorTensorMemoryLeak, support: error_codes.h}
  CUDA_ERROR_TIMEOUT: {to: hipifyErrorTimeout, support: error_codes.h}
  CUDA_ERROR_TOO_MANY_PEERS: {to: hipifyErrorTooManyPeers, support: error_codes.h}
  CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: {to: hipifyErrorUnsupportedDevSideSync, support: error_codes.h}
  CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: {to: hipifyErrorUnsupportedExecAffinity, support: error_codes.h}
  CUDA_ERROR_UNSUPPORTED_PTX_VERSION: {to: hipifyErrorUnsupportedPtxVersion, support: error_codes.h}

  # Newer than ROCm 6.4.
  CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID: {to: hipDeviceAttributeHostNumaId, since: "7.2"}
  CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: {to: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
  CU_LIBRARY_BINARY_IS_PRESERVED: {to: hipLibraryBinaryIsPreserved, since: "7.1"}
  CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE: {to: hipLibraryHostUniversalFunctionAndDataTable, since: "7.1"}
  CU_MEMCPY_FLAG_DEFAULT: {to: hipMemcpyFlagDefault, since: "7.1"}
  CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE: {to: hipMemcpyFlagPreferOverlapWithCompute, since: "7.1"}
  CU_MEMCPY_OPERAND_TYPE_ARRAY: {to: hipMemcpyOperandTypeArray, since: "7.1"}
  CU_MEMCPY_OPERAND_TYPE_MAX: {to: hipMemcpyOperandTypeMax, since: "7.1"}
  CU_MEMCPY_OPERAND_TYPE_POINTER: {to: hipMemcpyOperandTypePointer, since: "7.1"}
  CU_MEMCPY_SRC_ACCESS_ORDER_ANY: {to: hipMemcpySrcAccessOrderAny, since: "7.1"}
  CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL: {to: hipMemcpySrcAccessOrderDuringApiCall, since: "7.1"}
  CU_MEMCPY_SRC_ACCESS_ORDER_INVALID: {to: hipMemcpySrcAccessOrderInvalid, since: "7.1"}
  CU_MEMCPY_SRC_ACCESS_ORDER_MAX: {to: hipMemcpySrcAccessOrderMax, since: "7.1"}
  CU_MEMCPY_SRC_ACCESS_ORDER_STREAM: {to: hipMemcpySrcAccessOrderStream, since: "7.1"}
  CU_MEM_ALLOCATION_TYPE_MANAGED: {to: hipMemAllocationTypeManaged, since: "10.0"}
  CU_MEM_HANDLE_TYPE_FABRIC: {to: hipMemHandleTypeFabric, since: "10.0"}
  CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE: {to: hipMemRangeFlagDmaBufMappingTypePcie, since: "7.0"}
  CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: {to: hipMemRangeHandleTypeDmaBufFd, since: "7.0"}
  CU_MEM_RANGE_HANDLE_TYPE_MAX: {to: hipMemRangeHandleTypeMax, since: "7.0"}
  CU_SYNC_POLICY_AUTO: {to: hipSyncPolicyAuto, since: "7.1"}
  CU_SYNC_POLICY_BLOCKING_SYNC: {to: hipSyncPolicyBlockingSync, since: "7.1"}
  CU_SYNC_POLICY_SPIN: {to: hipSyncPolicySpin, since: "7.1"}
  CU_SYNC_POLICY_YIELD: {to: hipSyncPolicyYield, since: "7.1"}

  # Plain renames.
  CUDAAPI: ""
  CUDA_ARRAY3D_2DARRAY: hipArrayLayered
  CUDA_ARRAY3D_CUBEMAP: hipArrayCubemap
  CUDA_ARRAY3D_LAYERED: hipArrayLayered
  CUDA_ARRAY3D_SURFACE_LDST: hipArraySurfaceLoadStore
  CUDA_ARRAY3D_TEXTURE_GATHER: hipArrayTextureGather
  CUDA_CB: ""
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: hipCooperativeLaunchMultiDeviceNoPostSync
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: hipCooperativeLaunchMultiDeviceNoPreSync
  CUDA_ERROR_ALREADY_ACQUIRED: hipErrorAlreadyAcquired
  CUDA_ERROR_ALREADY_MAPPED: hipErrorAlreadyMapped
  CUDA_ERROR_ARRAY_IS_MAPPED: hipErrorArrayIsMapped
  CUDA_ERROR_CAPTURED_EVENT: hipErrorCapturedEvent
  CUDA_ERROR_CONTEXT_ALREADY_CURRENT: hipErrorContextAlreadyCurrent
  CUDA_ERROR_CONTEXT_ALREADY_IN_USE: hipErrorContextAlreadyInUse
  CUDA_ERROR_CONTEXT_IS_DESTROYED: hipErrorContextIsDestroyed
  CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: hipErrorCooperativeLaunchTooLarge
  CUDA_ERROR_DEINITIALIZED: hipErrorDeinitialized
  CUDA_ERROR_ECC_UNCORRECTABLE: hipErrorECCNotCorrectable
  CUDA_ERROR_FILE_NOT_FOUND: hipErrorFileNotFound
  CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: hipErrorGraphExecUpdateFailure
  CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: hipErrorHostMemoryAlreadyRegistered
  CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: hipErrorHostMemoryNotRegistered
  CUDA_ERROR_ILLEGAL_ADDRESS: hipErrorIllegalAddress
  CUDA_ERROR_ILLEGAL_STATE: hipErrorIllegalState
  CUDA_ERROR_INVALID_CONTEXT: hipErrorInvalidContext
  CUDA_ERROR_INVALID_DEVICE: hipErrorInvalidDevice
  CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: hipErrorInvalidGraphicsContext
  CUDA_ERROR_INVALID_HANDLE: hipErrorInvalidHandle
  CUDA_ERROR_INVALID_IMAGE: hipErrorInvalidImage
  CUDA_ERROR_INVALID_PTX: hipErrorInvalidKernelFile
  CUDA_ERROR_INVALID_SOURCE: hipErrorInvalidSource
  CUDA_ERROR_INVALID_VALUE: hipErrorInvalidValue
  CUDA_ERROR_LAUNCH_FAILED: hipErrorLaunchFailure
  CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: hipErrorLaunchOutOfResources
  CUDA_ERROR_LAUNCH_TIMEOUT: hipErrorLaunchTimeOut
  CUDA_ERROR_MAP_FAILED: hipErrorMapFailed
  CUDA_ERROR_NOT_FOUND: hipErrorNotFound
  CUDA_ERROR_NOT_INITIALIZED: hipErrorNotInitialized
  CUDA_ERROR_NOT_MAPPED: hipErrorNotMapped
  CUDA_ERROR_NOT_MAPPED_AS_ARRAY: hipErrorNotMappedAsArray
  CUDA_ERROR_NOT_MAPPED_AS_POINTER: hipErrorNotMappedAsPointer
  CUDA_ERROR_NOT_READY: hipErrorNotReady
  CUDA_ERROR_NOT_SUPPORTED: hipErrorNotSupported
  CUDA_ERROR_NO_BINARY_FOR_GPU: hipErrorNoBinaryForGpu
  CUDA_ERROR_NO_DEVICE: hipErrorNoDevice
  CUDA_ERROR_OPERATING_SYSTEM: hipErrorOperatingSystem
  CUDA_ERROR_OUT_OF_MEMORY: hipErrorOutOfMemory
  CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: hipErrorPeerAccessAlreadyEnabled
  CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: hipErrorPeerAccessNotEnabled
  CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: hipErrorPeerAccessUnsupported
  CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: hipErrorSetOnActiveProcess
  CUDA_ERROR_PROFILER_ALREADY_STARTED: hipErrorProfilerAlreadyStarted
  CUDA_ERROR_PROFILER_ALREADY_STOPPED: hipErrorProfilerAlreadyStopped
  CUDA_ERROR_PROFILER_DISABLED: hipErrorProfilerDisabled
  CUDA_ERROR_PROFILER_NOT_INITIALIZED: hipErrorProfilerNotInitialized
  CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: hipErrorSharedObjectInitFailed
  CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: hipErrorSharedObjectSymbolNotFound
  CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: hipErrorStreamCaptureImplicit
  CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: hipErrorStreamCaptureInvalidated
  CUDA_ERROR_STREAM_CAPTURE_ISOLATION: hipErrorStreamCaptureIsolation
  CUDA_ERROR_STREAM_CAPTURE_MERGE: hipErrorStreamCaptureMerge
  CUDA_ERROR_STREAM_CAPTURE_UNJOINED: hipErrorStreamCaptureUnjoined
  CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: hipErrorStreamCaptureUnmatched
  CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: hipErrorStreamCaptureUnsupported
  CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: hipErrorStreamCaptureWrongThread
  CUDA_ERROR_UNKNOWN: hipErrorUnknown
  CUDA_ERROR_UNMAP_FAILED: hipErrorUnmapFailed
  CUDA_ERROR_UNSUPPORTED_LIMIT: hipErrorUnsupportedLimit
  CUDA_EXTERNAL_MEMORY_DEDICATED: hipExternalMemoryDedicated
  CUDA_GRAPH_INSTANTIATE_ERROR: hipGraphInstantiateError
  CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH: hipGraphInstantiateFlagAutoFreeOnLaunch
  CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: hipGraphInstantiateFlagDeviceLaunch
  CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: hipGraphInstantiateFlagUpload
  CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY: hipGraphInstantiateFlagUseNodePriority
  CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE: hipGraphInstantiateInvalidStructure
  CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED: hipGraphInstantiateMultipleDevicesNotSupported
  CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED: hipGraphInstantiateNodeOperationNotSupported
  CUDA_GRAPH_INSTANTIATE_SUCCESS: hipGraphInstantiateSuccess
  CUDA_SUCCESS: hipSuccess
  CU_ACCESS_PROPERTY_NORMAL: hipAccessPropertyNormal
  CU_ACCESS_PROPERTY_PERSISTING: hipAccessPropertyPersisting
  CU_ACCESS_PROPERTY_STREAMING: hipAccessPropertyStreaming
  CU_AD_FORMAT_FLOAT: HIP_AD_FORMAT_FLOAT
  CU_AD_FORMAT_HALF: HIP_AD_FORMAT_HALF
  CU_AD_FORMAT_SIGNED_INT16: HIP_AD_FORMAT_SIGNED_INT16
  CU_AD_FORMAT_SIGNED_INT32: HIP_AD_FORMAT_SIGNED_INT32
  CU_AD_FORMAT_SIGNED_INT8: HIP_AD_FORMAT_SIGNED_INT8
  CU_AD_FORMAT_UNSIGNED_INT16: HIP_AD_FORMAT_UNSIGNED_INT16
  CU_AD_FORMAT_UNSIGNED_INT32: HIP_AD_FORMAT_UNSIGNED_INT32
  CU_AD_FORMAT_UNSIGNED_INT8: HIP_AD_FORMAT_UNSIGNED_INT8
  CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL: hipArraySparseSubresourceTypeMiptail
  CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL: hipArraySparseSubresourceTypeSparseLevel
  CU_COMPUTEMODE_DEFAULT: hipComputeModeDefault
  CU_COMPUTEMODE_EXCLUSIVE: hipComputeModeExclusive
  CU_COMPUTEMODE_EXCLUSIVE_PROCESS: hipComputeModeExclusiveProcess
  CU_COMPUTEMODE_PROHIBITED: hipComputeModeProhibited
  CU_CTX_BLOCKING_SYNC: hipDeviceScheduleBlockingSync
  CU_CTX_LMEM_RESIZE_TO_MAX: hipDeviceLmemResizeToMax
  CU_CTX_MAP_HOST: hipDeviceMapHost
  CU_CTX_SCHED_AUTO: hipDeviceScheduleAuto
  CU_CTX_SCHED_BLOCKING_SYNC: hipDeviceScheduleBlockingSync
  CU_CTX_SCHED_MASK: hipDeviceScheduleMask
  CU_CTX_SCHED_SPIN: hipDeviceScheduleSpin
  CU_CTX_SCHED_YIELD: hipDeviceScheduleYield
  CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: hipDeviceAttributeAsyncEngineCount
  CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: hipDeviceAttributeCanMapHostMemory
  CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: hipDeviceAttributeCanUseHostPointerForRegisteredMem
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: hipDeviceAttributeCanUseStreamWaitValue
  CU_DEVICE_ATTRIBUTE_CLOCK_RATE: hipDeviceAttributeClockRate
  CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: hipDeviceAttributeComputeMode
  CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: hipDeviceAttributeComputePreemptionSupported
  CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: hipDeviceAttributeConcurrentKernels
  CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: hipDeviceAttributeConcurrentManagedAccess
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: hipDeviceAttributeCooperativeLaunch
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: hipDeviceAttributeCooperativeMultiDeviceLaunch
  CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: hipDeviceAttributeDirectManagedMemAccessFromHost
  CU_DEVICE_ATTRIBUTE_ECC_ENABLED: hipDeviceAttributeEccEnabled
  CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: hipDeviceAttributeGlobalL1CacheSupported
  CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: hipDeviceAttributeMemoryBusWidth
  CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: hipDeviceAttributeHostNativeAtomicSupported
  CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: hipDeviceAttributeHostRegisterSupported
  CU_DEVICE_ATTRIBUTE_INTEGRATED: hipDeviceAttributeIntegrated
  CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: hipDeviceAttributeKernelExecTimeout
  CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: hipDeviceAttributeL2CacheSize
  CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: hipDeviceAttributeLocalL1CacheSupported
  CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxBlocksPerMultiProcessor
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: hipDeviceAttributeMaxBlockDimX
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: hipDeviceAttributeMaxBlockDimY
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: hipDeviceAttributeMaxBlockDimZ
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: hipDeviceAttributeMaxGridDimX
  CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: hipDeviceAttributePersistingL2CacheMaxSize
  CU_DEVICE_ATTRIBUTE_MAX_PITCH: hipDeviceAttributeMaxPitch
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: hipDeviceAttributeMaxRegistersPerBlock
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxRegistersPerMultiprocessor
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeMaxSharedMemoryPerBlock
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: hipDeviceAttributeSharedMemPerBlockOptin
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: hipDeviceAttributeMaxThreadsPerBlock
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: hipDeviceAttributeMaxThreadsPerMultiProcessor
  CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: hipDeviceAttributeMemoryClockRate
  CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: hipDeviceAttributeMemoryPoolsSupported
  CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES: hipDeviceAttributeMemoryPoolSupportedHandleTypes
  CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: hipDeviceAttributeMultiprocessorCount
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: hipDeviceAttributeIsMultiGpuBoard
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: hipDeviceAttributeMultiGpuBoardGroupID
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: hipDeviceAttributePageableMemoryAccess
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: hipDeviceAttributePciBusId
  CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: hipDeviceAttributePciDeviceId
  CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: hipDeviceAttributePciDomainID
  CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: hipDeviceAttributeMaxRegistersPerBlock
  CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeReservedSharedMemPerBlock
  CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: hipDeviceAttributeMaxSharedMemoryPerBlock
  CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: hipDeviceAttributeStreamPrioritiesSupported
  CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: hipDeviceAttributeUnifiedAddressing
  CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: hipDeviceAttributeVirtualMemoryManagementSupported
  CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: hipDeviceAttributeVirtualMemoryManagementSupported
  CU_DEVICE_CPU: hipCpuDeviceId
  CU_DEVICE_INVALID: hipInvalidDeviceId
  CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: hipDevP2PAttrHipArrayAccessSupported
  CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: hipDevP2PAttrAccessSupported
  CU_DEVICE_P2P_ATTRIBUTE_ARRAY_ACCESS_ACCESS_SUPPORTED: hipDevP2PAttrHipArrayAccessSupported
  CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: hipDevP2PAttrHipArrayAccessSupported
  CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: hipDevP2PAttrNativeAtomicSupported
  CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: hipDevP2PAttrPerformanceRank
  CU_EVENT_BLOCKING_SYNC: hipEventBlockingSync
  CU_EVENT_DEFAULT: hipEventDefault
  CU_EVENT_DISABLE_TIMING: hipEventDisableTiming
  CU_EVENT_INTERPROCESS: hipEventInterprocess
  CU_EVENT_RECORD_DEFAULT: hipEventRecordDefault
  CU_EVENT_RECORD_EXTERNAL: hipEventRecordExternal
  CU_EVENT_WAIT_DEFAULT: hipEventWaitDefault
  CU_EVENT_WAIT_EXTERNAL: hipEventWaitExternal
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE: hipExternalMemoryHandleTypeD3D11Resource
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT: hipExternalMemoryHandleTypeD3D11ResourceKmt
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP: hipExternalMemoryHandleTypeD3D12Heap
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE: hipExternalMemoryHandleTypeD3D12Resource
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF: hipExternalMemoryHandleTypeNvSciBuf
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD: hipExternalMemoryHandleTypeOpaqueFd
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32: hipExternalMemoryHandleTypeOpaqueWin32
  CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT: hipExternalMemoryHandleTypeOpaqueWin32Kmt
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE: hipExternalSemaphoreHandleTypeD3D11Fence
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX: hipExternalSemaphoreHandleTypeKeyedMutex
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT: hipExternalSemaphoreHandleTypeKeyedMutexKmt
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE: hipExternalSemaphoreHandleTypeD3D12Fence
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC: hipExternalSemaphoreHandleTypeNvSciSync
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD: hipExternalSemaphoreHandleTypeOpaqueFd
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32: hipExternalSemaphoreHandleTypeOpaqueWin32
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT: hipExternalSemaphoreHandleTypeOpaqueWin32Kmt
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD: hipExternalSemaphoreHandleTypeTimelineSemaphoreFd
  CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32: hipExternalSemaphoreHandleTypeTimelineSemaphoreWin32
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST: hipFlushGPUDirectRDMAWritesOptionHost
  CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS: hipFlushGPUDirectRDMAWritesOptionMemOps
  CU_FUNC_ATTRIBUTE_BINARY_VERSION: HIP_FUNC_ATTRIBUTE_BINARY_VERSION
  CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA
  CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES
  CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES
  CU_FUNC_ATTRIBUTE_MAX: HIP_FUNC_ATTRIBUTE_MAX
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
  CU_FUNC_ATTRIBUTE_NUM_REGS: HIP_FUNC_ATTRIBUTE_NUM_REGS
  CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
  CU_FUNC_ATTRIBUTE_PTX_VERSION: HIP_FUNC_ATTRIBUTE_PTX_VERSION
  CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES
  CU_FUNC_CACHE_PREFER_EQUAL: hipFuncCachePreferEqual
  CU_FUNC_CACHE_PREFER_L1: hipFuncCachePreferL1
  CU_FUNC_CACHE_PREFER_NONE: hipFuncCachePreferNone
  CU_FUNC_CACHE_PREFER_SHARED: hipFuncCachePreferShared
  CU_GET_PROC_ADDRESS_SUCCESS: HIP_GET_PROC_ADDRESS_SUCCESS
  CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND: HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
  CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT: HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT
  CU_GL_DEVICE_LIST_ALL: hipGLDeviceListAll
  CU_GL_DEVICE_LIST_CURRENT_FRAME: hipGLDeviceListCurrentFrame
  CU_GL_DEVICE_LIST_NEXT_FRAME: hipGLDeviceListNextFrame
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES: hipGPUDirectRDMAWritesOrderingAllDevices
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE: hipGPUDirectRDMAWritesOrderingNone
  CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER: hipGPUDirectRDMAWritesOrderingOwner
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE: hipGraphicsRegisterFlagsNone
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY: hipGraphicsRegisterFlagsReadOnly
  CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD: hipGraphicsRegisterFlagsWriteDiscard
  CU_GRAPHICS_REGISTER_FLAGS_NONE: hipGraphicsRegisterFlagsNone
  CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY: hipGraphicsRegisterFlagsReadOnly
  CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST: hipGraphicsRegisterFlagsSurfaceLoadStore
  CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER: hipGraphicsRegisterFlagsTextureGather
  CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD: hipGraphicsRegisterFlagsWriteDiscard
  CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS: hipGraphDebugDotFlagsEventNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS: hipGraphDebugDotFlagsExtSemasSignalNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS: hipGraphDebugDotFlagsExtSemasWaitNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES: hipGraphDebugDotFlagsHandles
  CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS: hipGraphDebugDotFlagsHostNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES: hipGraphDebugDotFlagsKernelNodeAttributes
  CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS: hipGraphDebugDotFlagsKernelNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS: hipGraphDebugDotFlagsMemcpyNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS: hipGraphDebugDotFlagsMemsetNodeParams
  CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE: hipGraphDebugDotFlagsVerbose
  CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: hipGraphDependencyTypeDefault
  CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: hipGraphDependencyTypeProgrammatic
  CU_GRAPH_EXEC_UPDATE_ERROR: hipGraphExecUpdateError
  CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED: hipGraphExecUpdateErrorFunctionChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED: hipGraphExecUpdateErrorNodeTypeChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED: hipGraphExecUpdateErrorNotSupported
  CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED: hipGraphExecUpdateErrorParametersChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED: hipGraphExecUpdateErrorTopologyChanged
  CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE: hipGraphExecUpdateErrorUnsupportedFunctionChange
  CU_GRAPH_EXEC_UPDATE_SUCCESS: hipGraphExecUpdateSuccess
  CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: hipGraphKernelNodePortDefault
  CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: hipGraphKernelNodePortLaunchCompletion
  CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: hipGraphKernelNodePortProgrammatic
  CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: hipGraphMemAttrReservedMemCurrent
  CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: hipGraphMemAttrReservedMemHigh
  CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: hipGraphMemAttrUsedMemCurrent
  CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: hipGraphMemAttrUsedMemHigh
  CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: hipGraphNodeTypeBatchMemOp
  CU_GRAPH_NODE_TYPE_COUNT: hipGraphNodeTypeCount
  CU_GRAPH_NODE_TYPE_EMPTY: hipGraphNodeTypeEmpty
  CU_GRAPH_NODE_TYPE_EVENT_RECORD: hipGraphNodeTypeEventRecord
  CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL: hipGraphNodeTypeExtSemaphoreSignal
  CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT: hipGraphNodeTypeExtSemaphoreWait
  CU_GRAPH_NODE_TYPE_GRAPH: hipGraphNodeTypeGraph
  CU_GRAPH_NODE_TYPE_HOST: hipGraphNodeTypeHost
  CU_GRAPH_NODE_TYPE_KERNEL: hipGraphNodeTypeKernel
  CU_GRAPH_NODE_TYPE_MEMCPY: hipGraphNodeTypeMemcpy
  CU_GRAPH_NODE_TYPE_MEMSET: hipGraphNodeTypeMemset
  CU_GRAPH_NODE_TYPE_MEM_ALLOC: hipGraphNodeTypeMemAlloc
  CU_GRAPH_NODE_TYPE_MEM_FREE: hipGraphNodeTypeMemFree
  CU_GRAPH_NODE_TYPE_WAIT_EVENT: hipGraphNodeTypeWaitEvent
  CU_GRAPH_USER_OBJECT_MOVE: hipGraphUserObjectMove
  CU_IPC_HANDLE_SIZE: HIP_IPC_HANDLE_SIZE
  CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: hipIpcMemLazyEnablePeerAccess
  CU_JIT_CACHE_MODE: hipJitOptionCacheMode
  CU_JIT_CACHE_OPTION_CA: hipJitCacheOptionCA
  CU_JIT_CACHE_OPTION_CG: hipJitCacheOptionCG
  CU_JIT_CACHE_OPTION_NONE: hipJitCacheOptionNone
  CU_JIT_ERROR_LOG_BUFFER: hipJitOptionErrorLogBuffer
  CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: hipJitOptionErrorLogBufferSizeBytes
  CU_JIT_FALLBACK_STRATEGY: hipJitOptionFallbackStrategy
  CU_JIT_FAST_COMPILE: hipJitOptionFastCompile
  CU_JIT_FMA: hipJitOptionFma
  CU_JIT_FTZ: hipJitOptionFtz
  CU_JIT_GENERATE_DEBUG_INFO: hipJitOptionGenerateDebugInfo
  CU_JIT_GENERATE_LINE_INFO: hipJitOptionGenerateLineInfo
  CU_JIT_GLOBAL_SYMBOL_ADDRESSES: hipJitOptionGlobalSymbolAddresses
  CU_JIT_GLOBAL_SYMBOL_COUNT: hipJitOptionGlobalSymbolCount
  CU_JIT_GLOBAL_SYMBOL_NAMES: hipJitOptionGlobalSymbolNames
  CU_JIT_INFO_LOG_BUFFER: hipJitOptionInfoLogBuffer
  CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES: hipJitOptionInfoLogBufferSizeBytes
  CU_JIT_INPUT_CUBIN: hipJitInputCubin
  CU_JIT_INPUT_FATBINARY: hipJitInputFatBinary
  CU_JIT_INPUT_LIBRARY: hipJitInputLibrary
  CU_JIT_INPUT_NVVM: hipJitInputNvvm
  CU_JIT_INPUT_OBJECT: hipJitInputObject
  CU_JIT_INPUT_PTX: hipJitInputPtx
  CU_JIT_LOG_VERBOSE: hipJitOptionLogVerbose
  CU_JIT_LTO: hipJitOptionLto
  CU_JIT_MAX_REGISTERS: hipJitOptionMaxRegisters
  CU_JIT_MAX_THREADS_PER_BLOCK: hipJitOptionMaxThreadsPerBlock
  CU_JIT_MIN_CTA_PER_SM: hipJitOptionMinCTAPerSM
  CU_JIT_NEW_SM3X_OPT: hipJitOptionSm3xOpt
  CU_JIT_NUM_INPUT_TYPES: hipJitNumLegacyInputTypes
  CU_JIT_NUM_OPTIONS: hipJitOptionNumOptions
  CU_JIT_OPTIMIZATION_LEVEL: hipJitOptionOptimizationLevel
  CU_JIT_OVERRIDE_DIRECTIVE_VALUES: hipJitOptionOverrideDirectiveValues
  CU_JIT_POSITION_INDEPENDENT_CODE: hipJitOptionPositionIndependentCode
  CU_JIT_PREC_DIV: hipJitOptionPrecDiv
  CU_JIT_PREC_SQRT: hipJitOptionPrecSqrt
  CU_JIT_TARGET: hipJitOptionTarget
  CU_JIT_TARGET_FROM_CUCONTEXT: hipJitOptionTargetFromContext
  CU_JIT_THREADS_PER_BLOCK: hipJitOptionThreadsPerBlock
  CU_JIT_WALL_TIME: hipJitOptionWallTime
  CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: hipKernelNodeAttributeAccessPolicyWindow
  CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: hipKernelNodeAttributeCooperative
  CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: hipKernelNodeAttributePriority
  CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: hipLaunchAttributeAccessPolicyWindow
  CU_LAUNCH_ATTRIBUTE_COOPERATIVE: hipLaunchAttributeCooperative
  CU_LAUNCH_ATTRIBUTE_PRIORITY: hipLaunchAttributePriority
  CU_LAUNCH_PARAM_BUFFER_POINTER: HIP_LAUNCH_PARAM_BUFFER_POINTER
  CU_LAUNCH_PARAM_BUFFER_SIZE: HIP_LAUNCH_PARAM_BUFFER_SIZE
  CU_LAUNCH_PARAM_END: HIP_LAUNCH_PARAM_END
  CU_LIMIT_MALLOC_HEAP_SIZE: hipLimitMallocHeapSize
  CU_LIMIT_PRINTF_FIFO_SIZE: hipLimitPrintfFifoSize
  CU_LIMIT_STACK_SIZE: hipLimitStackSize
  CU_MEMHOSTALLOC_DEVICEMAP: hipHostMallocMapped
  CU_MEMHOSTALLOC_PORTABLE: hipHostMallocPortable
  CU_MEMHOSTALLOC_WRITECOMBINED: hipHostMallocWriteCombined
  CU_MEMHOSTREGISTER_DEVICEMAP: hipHostRegisterMapped
  CU_MEMHOSTREGISTER_IOMEMORY: hipHostRegisterIoMemory
  CU_MEMHOSTREGISTER_PORTABLE: hipHostRegisterPortable
  CU_MEMHOSTREGISTER_READ_ONLY: hipHostRegisterReadOnly
  CU_MEMORYTYPE_ARRAY: hipMemoryTypeArray
  CU_MEMORYTYPE_DEVICE: hipMemoryTypeDevice
  CU_MEMORYTYPE_HOST: hipMemoryTypeHost
  CU_MEMORYTYPE_UNIFIED: hipMemoryTypeUnified
  CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: hipMemPoolAttrReleaseThreshold
  CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: hipMemPoolAttrReservedMemCurrent
  CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: hipMemPoolAttrReservedMemHigh
  CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: hipMemPoolReuseAllowInternalDependencies
  CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: hipMemPoolReuseAllowOpportunistic
  CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: hipMemPoolReuseFollowEventDependencies
  CU_MEMPOOL_ATTR_USED_MEM_CURRENT: hipMemPoolAttrUsedMemCurrent
  CU_MEMPOOL_ATTR_USED_MEM_HIGH: hipMemPoolAttrUsedMemHigh
  CU_MEM_ACCESS_FLAGS_PROT_NONE: hipMemAccessFlagsProtNone
  CU_MEM_ACCESS_FLAGS_PROT_READ: hipMemAccessFlagsProtRead
  CU_MEM_ACCESS_FLAGS_PROT_READWRITE: hipMemAccessFlagsProtReadWrite
  CU_MEM_ADVISE_SET_ACCESSED_BY: hipMemAdviseSetAccessedBy
  CU_MEM_ADVISE_SET_PREFERRED_LOCATION: hipMemAdviseSetPreferredLocation
  CU_MEM_ADVISE_SET_READ_MOSTLY: hipMemAdviseSetReadMostly
  CU_MEM_ADVISE_UNSET_ACCESSED_BY: hipMemAdviseUnsetAccessedBy
  CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: hipMemAdviseUnsetPreferredLocation
  CU_MEM_ADVISE_UNSET_READ_MOSTLY: hipMemAdviseUnsetReadMostly
  CU_MEM_ALLOCATION_COMP_NONE: "0"
  CU_MEM_ALLOCATION_TYPE_INVALID: hipMemAllocationTypeInvalid
  CU_MEM_ALLOCATION_TYPE_MAX: hipMemAllocationTypeMax
  CU_MEM_ALLOCATION_TYPE_PINNED: hipMemAllocationTypePinned
  CU_MEM_ALLOC_GRANULARITY_MINIMUM: hipMemAllocationGranularityMinimum
  CU_MEM_ALLOC_GRANULARITY_RECOMMENDED: hipMemAllocationGranularityRecommended
  CU_MEM_ATTACH_GLOBAL: hipMemAttachGlobal
  CU_MEM_ATTACH_HOST: hipMemAttachHost
  CU_MEM_ATTACH_SINGLE: hipMemAttachSingle
  CU_MEM_HANDLE_TYPE_GENERIC: hipMemHandleTypeGeneric
  CU_MEM_HANDLE_TYPE_NONE: hipMemHandleTypeNone
  CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: hipMemHandleTypePosixFileDescriptor
  CU_MEM_HANDLE_TYPE_WIN32: hipMemHandleTypeWin32
  CU_MEM_HANDLE_TYPE_WIN32_KMT: hipMemHandleTypeWin32Kmt
  CU_MEM_LOCATION_TYPE_DEVICE: hipMemLocationTypeDevice
  CU_MEM_LOCATION_TYPE_INVALID: hipMemLocationTypeInvalid
  CU_MEM_OPERATION_TYPE_MAP: hipMemOperationTypeMap
  CU_MEM_OPERATION_TYPE_UNMAP: hipMemOperationTypeUnmap
  CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: hipMemRangeAttributeAccessedBy
  CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: hipMemRangeAttributeLastPrefetchLocation
  CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: hipMemRangeAttributePreferredLocation
  CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: hipMemRangeAttributeReadMostly
  CU_OCCUPANCY_DEFAULT: hipOccupancyDefault
  CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE: hipOccupancyDisableCachingOverride
  CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS
  CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
  CU_POINTER_ATTRIBUTE_BUFFER_ID: HIP_POINTER_ATTRIBUTE_BUFFER_ID
  CU_POINTER_ATTRIBUTE_CONTEXT: HIP_POINTER_ATTRIBUTE_CONTEXT
  CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
  CU_POINTER_ATTRIBUTE_DEVICE_POINTER: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
  CU_POINTER_ATTRIBUTE_HOST_POINTER: HIP_POINTER_ATTRIBUTE_HOST_POINTER
  CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
  CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE
  CU_POINTER_ATTRIBUTE_IS_MANAGED: HIP_POINTER_ATTRIBUTE_IS_MANAGED
  CU_POINTER_ATTRIBUTE_MAPPED: HIP_POINTER_ATTRIBUTE_MAPPED
  CU_POINTER_ATTRIBUTE_MEMORY_TYPE: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
  CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
  CU_POINTER_ATTRIBUTE_P2P_TOKENS: HIP_POINTER_ATTRIBUTE_P2P_TOKENS
  CU_POINTER_ATTRIBUTE_RANGE_SIZE: HIP_POINTER_ATTRIBUTE_RANGE_SIZE
  CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
  CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
  CU_PREFER_BINARY: hipJitPreferBinary
  CU_PREFER_PTX: hipJitPreferPTX
  CU_RESOURCE_TYPE_ARRAY: HIP_RESOURCE_TYPE_ARRAY
  CU_RESOURCE_TYPE_LINEAR: HIP_RESOURCE_TYPE_LINEAR
  CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY
  CU_RESOURCE_TYPE_PITCH2D: HIP_RESOURCE_TYPE_PITCH2D
  CU_RES_VIEW_FORMAT_FLOAT_1X16: HIP_RES_VIEW_FORMAT_FLOAT_1X16
  CU_RES_VIEW_FORMAT_FLOAT_1X32: HIP_RES_VIEW_FORMAT_FLOAT_1X32
  CU_RES_VIEW_FORMAT_FLOAT_2X16: HIP_RES_VIEW_FORMAT_FLOAT_2X16
  CU_RES_VIEW_FORMAT_FLOAT_2X32: HIP_RES_VIEW_FORMAT_FLOAT_2X32
  CU_RES_VIEW_FORMAT_FLOAT_4X16: HIP_RES_VIEW_FORMAT_FLOAT_4X16
  CU_RES_VIEW_FORMAT_FLOAT_4X32: HIP_RES_VIEW_FORMAT_FLOAT_4X32
  CU_RES_VIEW_FORMAT_NONE: HIP_RES_VIEW_FORMAT_NONE
  CU_RES_VIEW_FORMAT_SIGNED_BC4: HIP_RES_VIEW_FORMAT_SIGNED_BC4
  CU_RES_VIEW_FORMAT_SIGNED_BC5: HIP_RES_VIEW_FORMAT_SIGNED_BC5
  CU_RES_VIEW_FORMAT_SIGNED_BC6H: HIP_RES_VIEW_FORMAT_SIGNED_BC6H
  CU_RES_VIEW_FORMAT_SINT_1X16: HIP_RES_VIEW_FORMAT_SINT_1X16
  CU_RES_VIEW_FORMAT_SINT_1X32: HIP_RES_VIEW_FORMAT_SINT_1X32
  CU_RES_VIEW_FORMAT_SINT_1X8: HIP_RES_VIEW_FORMAT_SINT_1X8
  CU_RES_VIEW_FORMAT_SINT_2X16: HIP_RES_VIEW_FORMAT_SINT_2X16
  CU_RES_VIEW_FORMAT_SINT_2X32: HIP_RES_VIEW_FORMAT_SINT_2X32
  CU_RES_VIEW_FORMAT_SINT_2X8: HIP_RES_VIEW_FORMAT_SINT_2X8
  CU_RES_VIEW_FORMAT_SINT_4X16: HIP_RES_VIEW_FORMAT_SINT_4X16
  CU_RES_VIEW_FORMAT_SINT_4X32: HIP_RES_VIEW_FORMAT_SINT_4X32
  CU_RES_VIEW_FORMAT_SINT_4X8: HIP_RES_VIEW_FORMAT_SINT_4X8
  CU_RES_VIEW_FORMAT_UINT_1X16: HIP_RES_VIEW_FORMAT_UINT_1X16
  CU_RES_VIEW_FORMAT_UINT_1X32: HIP_RES_VIEW_FORMAT_UINT_1X32
  CU_RES_VIEW_FORMAT_UINT_1X8: HIP_RES_VIEW_FORMAT_UINT_1X8
  CU_RES_VIEW_FORMAT_UINT_2X16: HIP_RES_VIEW_FORMAT_UINT_2X16
  CU_RES_VIEW_FORMAT_UINT_2X32: HIP_RES_VIEW_FORMAT_UINT_2X32
  CU_RES_VIEW_FORMAT_UINT_2X8: HIP_RES_VIEW_FORMAT_UINT_2X8
  CU_RES_VIEW_FORMAT_UINT_4X16: HIP_RES_VIEW_FORMAT_UINT_4X16
  CU_RES_VIEW_FORMAT_UINT_4X32: HIP_RES_VIEW_FORMAT_UINT_4X32
  CU_RES_VIEW_FORMAT_UINT_4X8: HIP_RES_VIEW_FORMAT_UINT_4X8
  CU_RES_VIEW_FORMAT_UNSIGNED_BC1: HIP_RES_VIEW_FORMAT_UNSIGNED_BC1
  CU_RES_VIEW_FORMAT_UNSIGNED_BC2: HIP_RES_VIEW_FORMAT_UNSIGNED_BC2
  CU_RES_VIEW_FORMAT_UNSIGNED_BC3: HIP_RES_VIEW_FORMAT_UNSIGNED_BC3
  CU_RES_VIEW_FORMAT_UNSIGNED_BC4: HIP_RES_VIEW_FORMAT_UNSIGNED_BC4
  CU_RES_VIEW_FORMAT_UNSIGNED_BC5: HIP_RES_VIEW_FORMAT_UNSIGNED_BC5
  CU_RES_VIEW_FORMAT_UNSIGNED_BC6H: HIP_RES_VIEW_FORMAT_UNSIGNED_BC6H
  CU_RES_VIEW_FORMAT_UNSIGNED_BC7: HIP_RES_VIEW_FORMAT_UNSIGNED_BC7
  CU_SHAREDMEM_CARVEOUT_DEFAULT: "(-1)"
  CU_SHAREDMEM_CARVEOUT_MAX_L1: "0"
  CU_SHAREDMEM_CARVEOUT_MAX_SHARED: "100"
  CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: hipSharedMemBankSizeDefault
  CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: hipSharedMemBankSizeEightByte
  CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: hipSharedMemBankSizeFourByte
  CU_STREAM_ADD_CAPTURE_DEPENDENCIES: hipStreamAddCaptureDependencies
  CU_STREAM_CAPTURE_MODE_GLOBAL: hipStreamCaptureModeGlobal
  CU_STREAM_CAPTURE_MODE_RELAXED: hipStreamCaptureModeRelaxed
  CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: hipStreamCaptureModeThreadLocal
  CU_STREAM_CAPTURE_STATUS_ACTIVE: hipStreamCaptureStatusActive
  CU_STREAM_CAPTURE_STATUS_INVALIDATED: hipStreamCaptureStatusInvalidated
  CU_STREAM_CAPTURE_STATUS_NONE: hipStreamCaptureStatusNone
  CU_STREAM_DEFAULT: hipStreamDefault
  CU_STREAM_MEM_OP_BARRIER: hipStreamMemOpBarrier
  CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: hipStreamMemOpFlushRemoteWrites
  CU_STREAM_MEM_OP_WAIT_VALUE_32: hipStreamMemOpWaitValue32
  CU_STREAM_MEM_OP_WAIT_VALUE_64: hipStreamMemOpWaitValue64
  CU_STREAM_MEM_OP_WRITE_VALUE_32: hipStreamMemOpWriteValue32
  CU_STREAM_MEM_OP_WRITE_VALUE_64: hipStreamMemOpWriteValue64
  CU_STREAM_NON_BLOCKING: hipStreamNonBlocking
  CU_STREAM_PER_THREAD: hipStreamPerThread
  CU_STREAM_SET_CAPTURE_DEPENDENCIES: hipStreamSetCaptureDependencies
  CU_STREAM_WAIT_VALUE_AND: hipStreamWaitValueAnd
  CU_STREAM_WAIT_VALUE_EQ: hipStreamWaitValueEq
  CU_STREAM_WAIT_VALUE_GEQ: hipStreamWaitValueGte
  CU_STREAM_WAIT_VALUE_NOR: hipStreamWaitValueNor
  CU_STREAM_WRITE_VALUE_DEFAULT: "0"
  CU_TRSA_OVERRIDE_FORMAT: HIP_TRSA_OVERRIDE_FORMAT
  CU_TRSF_NORMALIZED_COORDINATES: HIP_TRSF_NORMALIZED_COORDINATES
  CU_TRSF_READ_AS_INTEGER: HIP_TRSF_READ_AS_INTEGER
  CU_TRSF_SRGB: HIP_TRSF_SRGB
  CU_TR_ADDRESS_MODE_BORDER: HIP_TR_ADDRESS_MODE_BORDER
  CU_TR_ADDRESS_MODE_CLAMP: HIP_TR_ADDRESS_MODE_CLAMP
  CU_TR_ADDRESS_MODE_MIRROR: HIP_TR_ADDRESS_MODE_MIRROR
  CU_TR_ADDRESS_MODE_WRAP: HIP_TR_ADDRESS_MODE_WRAP
  CU_TR_FILTER_MODE_LINEAR: HIP_TR_FILTER_MODE_LINEAR
  CU_TR_FILTER_MODE_POINT: HIP_TR_FILTER_MODE_POINT
  CU_USER_OBJECT_NO_DESTRUCTOR_SYNC: hipUserObjectNoDestructorSync
  CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: {to: hipLaunchAttributeSynchronizationPolicy, since: "7.1"}
  CU_LAUNCH_ATTRIBUTE_MAX: {to: hipLaunchAttributeMax, since: "7.1"}

unsupported:
  - reason: HIP interoperates with OpenGL and with external memory only
    instead: Export the buffer as a file descriptor, and import it with hipImportExternalMemory
    headers: [cudaEGL.h, cudaVDPAU.h, cudaD3D9.h, cudaD3D10.h, cudaD3D11.h]
    names: [
      cuGraphicsEGLRegisterImage, cuGraphicsResourceGetMappedEglFrame, CUeglFrame,
      CUeglStreamConnection, cuEGLStreamConsumerConnect, cuEGLStreamConsumerConnectWithFlags,
      cuEGLStreamConsumerDisconnect, cuEGLStreamConsumerAcquireFrame,
      cuEGLStreamConsumerReleaseFrame, cuEGLStreamProducerConnect, cuEGLStreamProducerDisconnect,
      cuEGLStreamProducerPresentFrame, cuEGLStreamProducerReturnFrame
    ]
  - reason: HIP has no PFN_ typedefs for its entry points
    instead: Write decltype(&hipFunction), or call the function directly
    headers: [
      cudaTypedefs.h, cudaGLTypedefs.h, cudaEGLTypedefs.h, cudaProfilerTypedefs.h,
      cudaVDPAUTypedefs.h
    ]
  - reason: AMD GPUs have no thread block clusters
    instead: Launch ordinary blocks, and exchange data through global memory
    names: [
      CU_CLUSTER_SCHEDULING_POLICY_DEFAULT, CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING,
      CU_CLUSTER_SCHEDULING_POLICY_SPREAD, CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE,
      CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
      CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET,
      CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH,
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
      CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION,
      CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
      CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
      CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE,
      CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION, CUclusterSchedulingPolicy,
      CUclusterSchedulingPolicy_enum, cuOccupancyMaxActiveClusters,
      cuOccupancyMaxPotentialClusterSize
    ]
  - reason: AMD GPUs have no tensor memory accelerator
    instead: Copy the tiles with ordinary loads and stores
    names: [
      CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B, CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B,
      CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B, CU_TENSOR_MAP_DATA_TYPE_BFLOAT16,
      CU_TENSOR_MAP_DATA_TYPE_FLOAT16, CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
      CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ, CU_TENSOR_MAP_DATA_TYPE_FLOAT64,
      CU_TENSOR_MAP_DATA_TYPE_INT32, CU_TENSOR_MAP_DATA_TYPE_INT64,
      CU_TENSOR_MAP_DATA_TYPE_TFLOAT32, CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ,
      CU_TENSOR_MAP_DATA_TYPE_UINT16, CU_TENSOR_MAP_DATA_TYPE_UINT32,
      CU_TENSOR_MAP_DATA_TYPE_UINT64, CU_TENSOR_MAP_DATA_TYPE_UINT8,
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
      CU_TENSOR_MAP_IM2COL_WIDE_MODE_W, CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128,
      CU_TENSOR_MAP_INTERLEAVE_16B, CU_TENSOR_MAP_INTERLEAVE_32B, CU_TENSOR_MAP_INTERLEAVE_NONE,
      CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_256B,
      CU_TENSOR_MAP_L2_PROMOTION_L2_64B, CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_NUM_QWORDS,
      CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B,
      CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B, CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B,
      CU_TENSOR_MAP_SWIZZLE_32B, CU_TENSOR_MAP_SWIZZLE_64B, CU_TENSOR_MAP_SWIZZLE_NONE, CUtensorMap,
      CUtensorMapDataType, CUtensorMapDataType_enum, CUtensorMapFloatOOBfill,
      CUtensorMapFloatOOBfill_enum, CUtensorMapIm2ColWideMode, CUtensorMapIm2ColWideMode_enum,
      CUtensorMapInterleave, CUtensorMapInterleave_enum, CUtensorMapL2promotion,
      CUtensorMapL2promotion_enum, CUtensorMapSwizzle, CUtensorMapSwizzle_enum, CUtensorMap_st,
      cuTensorMapEncodeIm2col, cuTensorMapEncodeIm2colWide, cuTensorMapEncodeTiled,
      cuTensorMapReplaceAddress
    ]
  - reason: HIP graphs cannot branch, loop or be updated from a kernel
    instead: Decide on the host, and launch one graph per branch or iteration
    names: [
      CUDA_CONDITIONAL_NODE_PARAMS, CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED,
      CU_GRAPH_COND_ASSIGN_DEFAULT, CU_GRAPH_COND_TYPE_IF, CU_GRAPH_COND_TYPE_SWITCH,
      CU_GRAPH_COND_TYPE_WHILE, CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS,
      CU_GRAPH_NODE_TYPE_CONDITIONAL, CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE,
      CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, CUgraphConditionalHandle,
      CUgraphConditionalNodeType, CUgraphConditionalNodeType_enum, CUgraphDeviceNode,
      CUgraphDeviceUpdatableNode_st, cuGraphConditionalHandleCreate
    ]
  - reason: HIP does not partition a GPU by context
    instead: Restrict a stream to some compute units with hipExtStreamCreateWithCUMask
    names: [
      CU_DEV_RESOURCE_TYPE_INVALID, CU_DEV_RESOURCE_TYPE_SM,
      CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING, CU_EXEC_AFFINITY_TYPE_MAX,
      CU_EXEC_AFFINITY_TYPE_SM_COUNT, CU_GREEN_CTX_DEFAULT_STREAM, CU_LIMIT_CIG_ENABLED,
      CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED, CUcigDataType, CUcigDataType_enum, CUctxCigParam,
      CUctxCigParam_st, CUdevResource, CUdevResourceDesc, CUdevResourceDesc_st, CUdevResourceType,
      CUdevResource_st, CUdevResource_v1, CUdevSmResource, CUdevSmResourceSplit_flags,
      CUdevSmResource_st, CUexecAffinityParam, CUexecAffinityParam_st, CUexecAffinityParam_v1,
      CUexecAffinitySmCount, CUexecAffinitySmCount_st, CUexecAffinitySmCount_v1, CUexecAffinityType,
      CUexecAffinityType_enum, CUgreenCtx, CUgreenCtxCreate_flags, CUgreenCtx_st, cuCtxFromGreenCtx,
      cuCtxGetDevResource, cuCtxGetExecAffinity, cuDevResourceGenerateDesc,
      cuDevSmResourceSplitByCount, cuDeviceGetDevResource, cuDeviceGetExecAffinitySupport,
      cuGreenCtxCreate, cuGreenCtxDestroy, cuGreenCtxGetDevResource, cuGreenCtxGetId,
      cuGreenCtxRecordEvent, cuGreenCtxStreamCreate, cuGreenCtxWaitEvent, cuStreamGetGreenCtx
    ]
  - reason: this needs NVLink hardware
    instead: Use RCCL collectives or peer copies
    names: [
      CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING, CU_MULTICAST_GRANULARITY_MINIMUM,
      CU_MULTICAST_GRANULARITY_RECOMMENDED, CUmulticastGranularity_flags,
      CUmulticastGranularity_flags_enum, CUmulticastObjectProp, CUmulticastObjectProp_st,
      CUmulticastObjectProp_v1, cuMulticastAddDevice, cuMulticastBindAddr, cuMulticastBindMem,
      cuMulticastCreate, cuMulticastGetGranularity, cuMulticastUnbind
    ]
  - reason: HIP has no checkpoint API
    instead: Use CRIU's amdgpu plugin
    names: [
      CU_PROCESS_STATE_CHECKPOINTED, CU_PROCESS_STATE_FAILED, CU_PROCESS_STATE_LOCKED,
      CU_PROCESS_STATE_RUNNING, CUcheckpointCheckpointArgs, CUcheckpointCheckpointArgs_st,
      CUcheckpointGpuPair, CUcheckpointGpuPair_st, CUcheckpointLockArgs, CUcheckpointLockArgs_st,
      CUcheckpointRestoreArgs, CUcheckpointRestoreArgs_st, CUcheckpointUnlockArgs,
      CUcheckpointUnlockArgs_st, CUprocessState, CUprocessState_enum, cuCheckpointProcessCheckpoint,
      cuCheckpointProcessGetRestoreThreadId, cuCheckpointProcessGetState, cuCheckpointProcessLock,
      cuCheckpointProcessRestore, cuCheckpointProcessUnlock
    ]
  - reason: HIP has no API for core dumps
    instead: Debug with rocgdb
    names: [
      CUCoredumpGenerationFlags, CU_COREDUMP_DEFAULT_FLAGS, CU_COREDUMP_ENABLE_ON_EXCEPTION,
      CU_COREDUMP_ENABLE_USER_TRIGGER, CU_COREDUMP_FILE, CU_COREDUMP_GENERATION_FLAGS,
      CU_COREDUMP_LIGHTWEIGHT, CU_COREDUMP_LIGHTWEIGHT_FLAGS, CU_COREDUMP_MAX, CU_COREDUMP_PIPE,
      CU_COREDUMP_SKIP_ABORT, CU_COREDUMP_SKIP_CONSTBANK_MEMORY, CU_COREDUMP_SKIP_GLOBAL_MEMORY,
      CU_COREDUMP_SKIP_LOCAL_MEMORY, CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES,
      CU_COREDUMP_SKIP_SHARED_MEMORY, CU_COREDUMP_TRIGGER_HOST, CU_CTX_COREDUMP_ENABLE,
      CU_CTX_USER_COREDUMP_ENABLE, CUcoredumpSettings, CUcoredumpSettings_enum,
      cuCoredumpGetAttribute, cuCoredumpGetAttributeGlobal, cuCoredumpSetAttribute,
      cuCoredumpSetAttributeGlobal
    ]
  - reason: HIP has no API for the driver's log
    instead: Set AMD_LOG_LEVEL=1 to get errors on stderr
    names: [
      CUDAlogLevel_enum, CU_LOG_LEVEL_ERROR, CU_LOG_LEVEL_WARNING, CUlogIterator, CUlogLevel,
      CUlogLevel_enum, CUlogsCallback, CUlogsCallbackEntry_st, CUlogsCallbackHandle, cuLogsCurrent,
      cuLogsDumpToFile, cuLogsDumpToMemory, cuLogsRegisterCallback, cuLogsUnregisterCallback
    ]
  - reason: AMD GPUs offer no memory compression or decompression engine through HIP
    instead: Allocate ordinary memory, and decompress in a kernel
    names: [
      CU_MEM_CREATE_USAGE_HW_DECOMPRESS, CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE,
      CU_MEM_DECOMPRESS_ALGORITHM_LZ4, CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY,
      CU_MEM_DECOMPRESS_UNSUPPORTED, CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS,
      CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE, CUmemAllocationCompType,
      CUmemAllocationCompType_enum, CUmemDecompressAlgorithm, CUmemDecompressAlgorithm_enum,
      CUmemDecompressParams, CUmemDecompressParams_st, cuMemBatchDecompressAsync
    ]
  - reason: this interoperates with a platform that ROCm on Linux does not support
    instead: Share memory through a file descriptor with hipImportExternalMemory
    names: [
      CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC,
      CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC, CUDA_NVSCISYNC_ATTR_SIGNAL,
      CUDA_NVSCISYNC_ATTR_WAIT, cuDeviceGetLuid, cuDeviceGetNvSciSyncAttributes
    ]
  - reason: HIP does not expose the ordering of remote writes
    instead: Wait for the network transfer to complete on the host before launching the kernel that reads it
    names: [
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX,
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES, CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER,
      CU_STREAM_MEMORY_BARRIER_TYPE_GPU, CU_STREAM_MEMORY_BARRIER_TYPE_SYS,
      CU_STREAM_WAIT_VALUE_FLUSH, CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER,
      CUflushGPUDirectRDMAWritesScope, CUflushGPUDirectRDMAWritesScope_enum,
      CUflushGPUDirectRDMAWritesTarget, CUflushGPUDirectRDMAWritesTarget_enum,
      CUstreamMemoryBarrier_flags, CUstreamMemoryBarrier_flags_enum, cuFlushGPUDirectRDMAWrites
    ]
  - reason: the converted launch attributes have no memory synchronisation controls
    instead: Remove the setting, and synchronise the stream where order matters
    names: [
      CU_CTX_SYNC_MEMOPS, CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN,
      CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN,
      CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT,
      CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN,
      CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP, CUlaunchMemSyncDomain, CUlaunchMemSyncDomainMap,
      CUlaunchMemSyncDomainMap_st, CUlaunchMemSyncDomain_enum
    ]
  - reason: HIP cannot signal an event from inside a launch
    instead: Record an event after the kernel with hipEventRecord
    names: [
      CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT
    ]
  - reason: HIP has no sparse or deferred arrays
    instead: Allocate the whole array
    names: [
      CUDA_ARRAY3D_DEFERRED_MAPPING, CUDA_ARRAY3D_SPARSE, CUDA_ARRAY_SPARSE_PROPERTIES,
      CUDA_ARRAY_SPARSE_PROPERTIES_st, CUDA_ARRAY_SPARSE_PROPERTIES_v1,
      CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL, CU_MEM_CREATE_USAGE_TILE_POOL,
      cuArrayGetMemoryRequirements, cuArrayGetSparseProperties, cuMipmappedArrayGetSparseProperties
    ]
  - reason: HIP arrays hold only plain integer and floating-point channels
    instead: Store plain channels. hipReadModeNormalizedFloat normalises integers when they are read
    names: [
      CUDA_ARRAY3D_COLOR_ATTACHMENT, CUDA_ARRAY3D_DEPTH_TEXTURE, CUDA_ARRAY3D_VIDEO_ENCODE_DECODE,
      CU_AD_FORMAT_AYUV, CU_AD_FORMAT_BC1_UNORM, CU_AD_FORMAT_BC1_UNORM_SRGB,
      CU_AD_FORMAT_BC2_UNORM, CU_AD_FORMAT_BC2_UNORM_SRGB, CU_AD_FORMAT_BC3_UNORM,
      CU_AD_FORMAT_BC3_UNORM_SRGB, CU_AD_FORMAT_BC4_SNORM, CU_AD_FORMAT_BC4_UNORM,
      CU_AD_FORMAT_BC5_SNORM, CU_AD_FORMAT_BC5_UNORM, CU_AD_FORMAT_BC6H_SF16,
      CU_AD_FORMAT_BC6H_UF16, CU_AD_FORMAT_BC7_UNORM, CU_AD_FORMAT_BC7_UNORM_SRGB, CU_AD_FORMAT_MAX,
      CU_AD_FORMAT_NV12, CU_AD_FORMAT_NV16, CU_AD_FORMAT_P010, CU_AD_FORMAT_P016, CU_AD_FORMAT_P210,
      CU_AD_FORMAT_P216, CU_AD_FORMAT_SNORM_INT16X1, CU_AD_FORMAT_SNORM_INT16X2,
      CU_AD_FORMAT_SNORM_INT16X4, CU_AD_FORMAT_SNORM_INT8X1, CU_AD_FORMAT_SNORM_INT8X2,
      CU_AD_FORMAT_SNORM_INT8X4, CU_AD_FORMAT_UNORM_INT16X1, CU_AD_FORMAT_UNORM_INT16X2,
      CU_AD_FORMAT_UNORM_INT16X4, CU_AD_FORMAT_UNORM_INT8X1, CU_AD_FORMAT_UNORM_INT8X2,
      CU_AD_FORMAT_UNORM_INT8X4, CU_AD_FORMAT_UNORM_INT_101010_2, CU_AD_FORMAT_Y210,
      CU_AD_FORMAT_Y216, CU_AD_FORMAT_Y410, CU_AD_FORMAT_Y416, CU_AD_FORMAT_Y444_PLANAR10,
      CU_AD_FORMAT_Y444_PLANAR8, CU_AD_FORMAT_YUV444_16bit_SemiPlanar,
      CU_AD_FORMAT_YUV444_8bit_SemiPlanar, CU_AD_FORMAT_YUY2, cuArrayGetPlane
    ]
  - reason: HIP has only the basic OpenGL calls
    instead: Use hipGraphicsGLRegisterBuffer or hipGraphicsGLRegisterImage, with the access flags, and hipGraphicsMapResources
    names: [
      CUGLmap_flags, CUGLmap_flags_enum, CU_CUBEMAP_FACE_NEGATIVE_X, CU_CUBEMAP_FACE_NEGATIVE_Y,
      CU_CUBEMAP_FACE_NEGATIVE_Z, CU_CUBEMAP_FACE_POSITIVE_X, CU_CUBEMAP_FACE_POSITIVE_Y,
      CU_CUBEMAP_FACE_POSITIVE_Z, CU_GL_MAP_RESOURCE_FLAGS_NONE, CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY,
      CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD, CUarray_cubemap_face, CUarray_cubemap_face_enum,
      cuGLCtxCreate, cuGLCtxCreate_v2, cuGLInit, cuGLMapBufferObject, cuGLMapBufferObjectAsync,
      cuGLMapBufferObjectAsync_v2, cuGLMapBufferObject_v2, cuGLRegisterBufferObject,
      cuGLSetBufferObjectMapFlags, cuGLUnmapBufferObject, cuGLUnmapBufferObjectAsync,
      cuGLUnregisterBufferObject, cuGraphicsResourceGetMappedMipmappedArray,
      cuGraphicsResourceSetMapFlags, cuGraphicsResourceSetMapFlags_v2
    ]
  - reason: HIP has only the surface objects of the runtime API
    instead: Use hipCreateSurfaceObject, and keep the descriptor if it is needed later
    names: [
      CUsurfref, CUsurfref_st, cuModuleGetSurfRef, cuSurfObjectCreate, cuSurfObjectDestroy,
      cuSurfObjectGetResourceDesc, cuSurfRefGetArray, cuSurfRefSetArray
    ]
  - reason: HIP lacks this texture setting
    instead: Use hipTexObjectCreate without it
    names: [
      CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION, CU_TRSF_SEAMLESS_CUBEMAP, cuTexRefCreate,
      cuTexRefDestroy
    ]
  - reason: HIP has no launch that is set up in steps
    instead: Pass a texture object as an argument
    names: [CU_PARAM_TR_DEFAULT, cuParamSetTexRef]
  - reason: this steers the compilation of PTX for NVIDIA architectures
    instead: "Leave it out: HIP compiles for the current device, whose name is hipDeviceProp_t::gcnArchName"
    names: [
      CU_COMPUTE_ACCELERATED_TARGET_BASE, CU_COMPUTE_FAMILY_TARGET_BASE,
      CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES, CU_JIT_REFERENCED_KERNEL_COUNT,
      CU_JIT_REFERENCED_KERNEL_NAMES, CU_JIT_REFERENCED_VARIABLE_COUNT,
      CU_JIT_REFERENCED_VARIABLE_NAMES, CU_JIT_SPLIT_COMPILE, CU_TARGET_COMPUTE_100,
      CU_TARGET_COMPUTE_100A, CU_TARGET_COMPUTE_100F, CU_TARGET_COMPUTE_101, CU_TARGET_COMPUTE_101A,
      CU_TARGET_COMPUTE_101F, CU_TARGET_COMPUTE_103, CU_TARGET_COMPUTE_103A, CU_TARGET_COMPUTE_103F,
      CU_TARGET_COMPUTE_110, CU_TARGET_COMPUTE_110A, CU_TARGET_COMPUTE_110F, CU_TARGET_COMPUTE_120,
      CU_TARGET_COMPUTE_120A, CU_TARGET_COMPUTE_120F, CU_TARGET_COMPUTE_121, CU_TARGET_COMPUTE_121A,
      CU_TARGET_COMPUTE_121F, CU_TARGET_COMPUTE_20, CU_TARGET_COMPUTE_21, CU_TARGET_COMPUTE_30,
      CU_TARGET_COMPUTE_32, CU_TARGET_COMPUTE_35, CU_TARGET_COMPUTE_37, CU_TARGET_COMPUTE_50,
      CU_TARGET_COMPUTE_52, CU_TARGET_COMPUTE_53, CU_TARGET_COMPUTE_60, CU_TARGET_COMPUTE_61,
      CU_TARGET_COMPUTE_62, CU_TARGET_COMPUTE_70, CU_TARGET_COMPUTE_72, CU_TARGET_COMPUTE_75,
      CU_TARGET_COMPUTE_80, CU_TARGET_COMPUTE_86, CU_TARGET_COMPUTE_87, CU_TARGET_COMPUTE_89,
      CU_TARGET_COMPUTE_90, CU_TARGET_COMPUTE_90A, CUjit_cacheMode_enum, CUjit_fallback_enum,
      CUjit_target, CUjit_target_enum
    ]
  - reason: ROCm 6.4 does not report or choose NUMA nodes
    instead: Read /sys/bus/pci/devices/*/numa_node, and allocate with hipHostMallocNumaUser
    names: [
      CU_DEVICE_NUMA_CONFIG_NONE, CU_DEVICE_NUMA_CONFIG_NUMA_NODE, CUdeviceNumaConfig,
      CUdeviceNumaConfig_enum
    ]
  - reason: HIP does not list atomic operations one by one
    instead: Ask hipDeviceAttributeHostNativeAtomicSupported or hipDevP2PAttrNativeAtomicSupported
    names: [
      CU_ATOMIC_CAPABILITY_REDUCTION, CU_ATOMIC_CAPABILITY_SCALAR_128,
      CU_ATOMIC_CAPABILITY_SCALAR_32, CU_ATOMIC_CAPABILITY_SCALAR_64, CU_ATOMIC_CAPABILITY_SIGNED,
      CU_ATOMIC_CAPABILITY_UNSIGNED, CU_ATOMIC_CAPABILITY_VECTOR_32x4, CU_ATOMIC_OPERATION_AND,
      CU_ATOMIC_OPERATION_CAS, CU_ATOMIC_OPERATION_EXCHANGE, CU_ATOMIC_OPERATION_FLOAT_ADD,
      CU_ATOMIC_OPERATION_FLOAT_MAX, CU_ATOMIC_OPERATION_FLOAT_MIN, CU_ATOMIC_OPERATION_INTEGER_ADD,
      CU_ATOMIC_OPERATION_INTEGER_DECREMENT, CU_ATOMIC_OPERATION_INTEGER_INCREMENT,
      CU_ATOMIC_OPERATION_INTEGER_MAX, CU_ATOMIC_OPERATION_INTEGER_MIN, CU_ATOMIC_OPERATION_MAX,
      CU_ATOMIC_OPERATION_OR, CU_ATOMIC_OPERATION_XOR,
      CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED, CUatomicOperation,
      CUatomicOperationCapability, CUatomicOperationCapability_enum, CUatomicOperation_enum,
      cuDeviceGetHostAtomicCapabilities, cuDeviceGetP2PAtomicCapabilities
    ]
  - reason: HIP sends no memory budget notifications
    instead: Poll hipMemGetInfo
    names: [
      CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET, CUasyncCallback, CUasyncCallbackEntry_st,
      CUasyncCallbackHandle, CUasyncNotificationInfo, CUasyncNotificationInfo_st,
      CUasyncNotificationType, CUasyncNotificationType_enum, cuDeviceRegisterAsyncNotification,
      cuDeviceUnregisterAsyncNotification
    ]
  - reason: hipDeviceGetAttribute has no such attribute
    instead: Read the field of hipDeviceProp_t if there is one, or treat the feature as absent
    names: [
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS,
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2, CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID,
      CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID, CU_DEVICE_ATTRIBUTE_MAX, CUdevprop, CUdevprop_st,
      CUdevprop_v1, cuDeviceGetProperties, cuDeviceGetTexture1DLinearMaxWidth
    ]
  - reason: HIP reports locations as device numbers
    instead: Ask hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation
    names: [
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID,
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE,
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID, CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE
    ]
  - reason: HIP does not report this property of a pointer
    instead: Use hipPointerGetAttributes or hipMemGetAddressRange
    names: [
      CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS, CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum,
      CUDA_POINTER_ATTRIBUTE_P2P_TOKENS, CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st,
      CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE,
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ, CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE,
      CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR, CU_POINTER_ATTRIBUTE_MAPPING_SIZE,
      CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID
    ]
  - reason: HIP lacks this form of copy
    instead: Use hipMemcpy2DToArrayAsync, hipMemcpy2DFromArrayAsync, hipMemcpy2DArrayToArray or hipMemcpy3D
    names: [CUextent3D, CUextent3D_st, CUextent3D_v1]
  - reason: HIP has no profiler settings in its API
    instead: Run the program under rocprofv3
    names: [
      CU_OUT_CSV, CU_OUT_KEY_VALUE_PAIR, CUoutput_mode, CUoutput_mode_enum, cuProfilerInitialize
    ]
  - reason: hipGraphDebugDotPrint lacks this flag
    instead: Use hipGraphDebugDotFlagsVerbose
    names: [
      CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS, CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO,
      CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS, CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS,
      CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES
    ]
  - reason: HIP graphs lack this setting or result
    instead: Leave it out; hipGraphExecUpdateError and hipGraphInstantiateError cover the failures
    names: [
      CUDA_KERNEL_NODE_PARAMS_v3_st, CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE,
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE, CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED,
      CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, CUgraphChildGraphNodeOwnership,
      CUgraphChildGraphNodeOwnership_enum
    ]
  - reason: HIP does not expose this detail of loaded code
    instead: Keep the handles and names from hipModuleLoadData and hipModuleGetFunction, or use hipGetFuncBySymbol
    names: [
      CU_FUNCTION_LOADING_STATE_LOADED, CU_FUNCTION_LOADING_STATE_MAX,
      CU_FUNCTION_LOADING_STATE_UNLOADED, CU_LIBRARY_NUM_OPTIONS, CU_MODULE_EAGER_LOADING,
      CU_MODULE_LAZY_LOADING, CUfunctionLoadingState, CUfunctionLoadingState_enum,
      CUlibraryHostUniversalFunctionAndDataTable_st, CUmoduleLoadingMode, CUmoduleLoadingMode_enum,
      cuFuncGetModule, cuFuncGetName, cuFuncGetParamInfo, cuFuncIsLoaded, cuFuncLoad,
      cuKernelSetCacheConfig, cuLibraryGetModule, cuLibraryGetUnifiedFunction,
      cuModuleEnumerateFunctions, cuModuleGetLoadingMode
    ]
  - reason: this selects among entry points of NVIDIA's driver
    instead: Call the HIP function directly
    names: [
      CU_GET_PROC_ADDRESS_LEGACY_STREAM, CUdriverProcAddress_flags, CUdriverProcAddress_flags_enum,
      cuGetExportTable
    ]
  - reason: HIP has one context per device, without this call or flag
    instead: Use hipSetDevice, hipSetDeviceFlags and hipStreamGetDevice
    names: [
      CU_CTX_FLAGS_MASK, CUctx_flags_enum, cuCtxAttach, cuCtxGetId, cuCtxRecordEvent,
      cuCtxWaitEvent, cuStreamGetCtx_v2
    ]
  - reason: HIP cannot import this kind of external object
    instead: Import a file descriptor with hipImportExternalMemory, and map it with the runtime API
    names: [
      CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC, CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st,
      CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1, CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD,
      CUexternalMemory_st, CUexternalSemaphore_st, cuExternalMemoryGetMappedMipmappedArray
    ]
  - reason: HIP sets the way to wait per device
    instead: Use hipSetDeviceFlags
    names: [
      CU_EVENT_SCHED_AUTO, CU_EVENT_SCHED_BLOCKING_SYNC, CU_EVENT_SCHED_SPIN, CU_EVENT_SCHED_YIELD,
      CUevent_sched_flags, CUevent_sched_flags_enum
    ]
  - reason: HIP has no struct tag for this type
    instead: Use the name of the typedef
    names: [CUDA_ARRAY_MEMORY_REQUIREMENTS_st, CUextMemory_st, CUextSemaphore_st]
  - reason: HIP has these flags as macros, with no enumeration
    instead: Use unsigned int
    names: [
      CUevent_flags_enum, CUevent_record_flags_enum, CUevent_wait_flags_enum, CUipcMem_flags_enum,
      CUmemAttach_flags_enum, CUoccupancy_flags_enum, CUshared_carveout_enum,
      CUstreamWaitValue_flags_enum, CUstreamWriteValue_flags_enum, CUstream_flags_enum
    ]
  - reason: HIP has no such limit, marker or flag
    instead: Remove it, or write its number in place
    names: [
      CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM, CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT,
      CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT, CU_LAUNCH_PARAM_END_AS_INT, CU_LIMIT_MAX,
      CU_LIMIT_SHMEM_SIZE, CU_MEM_ACCESS_FLAGS_PROT_MAX, CU_MEM_HANDLE_TYPE_MAX,
      CU_MEM_LOCATION_TYPE_MAX
    ]
  - reason: ROCm has only the option of this name, and not the table that it points to
    instead: Load the library without that option
    names: [
      CUlibraryHostUniversalFunctionAndDataTable
    ]
  - reason: software textures do not keep the driver API's descriptions
    instead: Keep the description, or use the runtime API's texture objects
    names: [
      cuTexObjectGetResourceDesc, cuTexObjectGetResourceViewDesc, cuTexObjectGetTextureDesc
    ]
  - reason: software textures cannot be bound to a module's texture reference
    instead: Pass the kernel a texture object from cuTexObjectCreate
    names: [
      cuModuleGetTexRef
    ]
