version: 1
library: nvtx
title: NVTX to ROCTx
link: [roctx64]
implicit: false

headers:
  nvToolsExt.h: roctracer/roctx.h
  nvToolsExtCuda.h: roctracer/roctx.h
  nvToolsExtCudaRt.h: roctracer/roctx.h
  nvtx3/nvToolsExt.h: roctracer/roctx.h
  nvtx3/nvToolsExtCuda.h: roctracer/roctx.h
  nvtx3/nvToolsExtCudaRt.h: roctracer/roctx.h
  nvtx3/nvtx3.hpp: {support: trace_scopes.h}

namespaces:
  nvtx3: "hipify::tx"

versions:
  NVTX_VERSION: 3

types:
  nvtxRangeId_t: roctx_range_id_t
  nvtxDomainHandle_t: {to: hipifyTxDomainHandle, support: trace_events.h}
  nvtxStringHandle_t: {to: hipifyTxStringHandle, support: trace_events.h}
  nvtxColorType_t: {to: hipifyTxColorType, support: trace_events.h}
  nvtxMessageType_t: {to: hipifyTxMessageType, support: trace_events.h}
  nvtxPayloadType_t: {to: hipifyTxPayloadType, support: trace_events.h}
  nvtxMessageValue_t: {to: hipifyTxMessageValue, support: trace_events.h}
  nvtxEventAttributes_t: {to: hipifyTxEventAttributes, support: trace_events.h}
  nvtxEventAttributes_v2: {to: hipifyTxEventAttributes, support: trace_events.h}
  nvtxDomainRegistration_st: {to: hipifyTxDomain, support: trace_events.h}
  nvtxStringRegistration_st: {to: hipifyTxString, support: trace_events.h}

functions:
  nvtxMark: roctxMark
  nvtxMarkA: roctxMarkA
  nvtxRangePush: roctxRangePush
  nvtxRangePushA: roctxRangePushA
  nvtxRangePop: roctxRangePop
  nvtxRangeStart: roctxRangeStart
  nvtxRangeStartA: roctxRangeStartA
  nvtxRangeEnd: roctxRangeStop
  nvtxMarkEx: {to: hipifyTxMarkEx, support: trace_events.h}
  nvtxMarkW: {to: hipifyTxMarkW, support: trace_events.h}
  nvtxRangePushEx: {to: hipifyTxRangePushEx, support: trace_events.h}
  nvtxRangePushW: {to: hipifyTxRangePushW, support: trace_events.h}
  nvtxRangeStartEx: {to: hipifyTxRangeStartEx, support: trace_events.h}
  nvtxRangeStartW: {to: hipifyTxRangeStartW, support: trace_events.h}
  nvtxDomainCreateA: {to: hipifyTxDomainCreateA, support: trace_events.h}
  nvtxDomainCreateW: {to: hipifyTxDomainCreateW, support: trace_events.h}
  nvtxDomainDestroy: {to: hipifyTxDomainDestroy, support: trace_events.h}
  nvtxDomainRegisterStringA: {to: hipifyTxDomainRegisterStringA, support: trace_events.h}
  nvtxDomainRegisterStringW: {to: hipifyTxDomainRegisterStringW, support: trace_events.h}
  nvtxDomainMarkEx: {to: hipifyTxDomainMarkEx, support: trace_events.h}
  nvtxDomainRangePushEx: {to: hipifyTxDomainRangePushEx, support: trace_events.h}
  nvtxDomainRangePop: {to: hipifyTxDomainRangePop, support: trace_events.h}
  nvtxDomainRangeStartEx: {to: hipifyTxDomainRangeStartEx, support: trace_events.h}
  nvtxDomainRangeEnd: {to: hipifyTxDomainRangeEnd, support: trace_events.h}
  nvtxDomainCreate: {to: hipifyTxDomainCreateA, support: trace_events.h}
  nvtxDomainRegisterString: {to: hipifyTxDomainRegisterStringA, support: trace_events.h}
  nvtxInitialize: {calls: {1: "(void)$1"}}
  NVTX3_FUNC_RANGE: {to: HIPIFY_TX_FUNC_RANGE, support: trace_scopes.h}
  NVTX3_FUNC_RANGE_IN: {to: HIPIFY_TX_FUNC_RANGE_IN, support: trace_scopes.h}

  # ROCTx cannot name things. The names only labelled a profile.
  nvtxNameCategory: &unnamed {calls: {2: "hipifyTxIgnoreName((uintptr_t)$1, $2)"}, support: trace_events.h}
  nvtxNameCategoryA: *unnamed
  nvtxNameCategoryW: *unnamed
  nvtxNameOsThread: *unnamed
  nvtxNameOsThreadA: *unnamed
  nvtxNameOsThreadW: *unnamed
  nvtxNameCuDevice: *unnamed
  nvtxNameCuDeviceA: *unnamed
  nvtxNameCuDeviceW: *unnamed
  nvtxNameCuContext: *unnamed
  nvtxNameCuContextA: *unnamed
  nvtxNameCuContextW: *unnamed
  nvtxNameCuStream: *unnamed
  nvtxNameCuStreamA: *unnamed
  nvtxNameCuStreamW: *unnamed
  nvtxNameCuEvent: *unnamed
  nvtxNameCuEventA: *unnamed
  nvtxNameCuEventW: *unnamed
  nvtxNameCudaDevice: *unnamed
  nvtxNameCudaDeviceA: *unnamed
  nvtxNameCudaDeviceW: *unnamed
  nvtxNameCudaStream: *unnamed
  nvtxNameCudaStreamA: *unnamed
  nvtxNameCudaStreamW: *unnamed
  nvtxNameCudaEvent: *unnamed
  nvtxNameCudaEventA: *unnamed
  nvtxNameCudaEventW: *unnamed
  nvtxDomainNameCategory: {calls: {3: "hipifyTxIgnoreName($2, $3)"}, support: trace_events.h}
  nvtxDomainNameCategoryA: {calls: {3: "hipifyTxIgnoreName($2, $3)"}, support: trace_events.h}
  nvtxDomainNameCategoryW: {calls: {3: "hipifyTxIgnoreName($2, $3)"}, support: trace_events.h}

constants:
  NVTX_NO_PUSH_POP_TRACKING: "(-2)"
  NVTX_EVENT_ATTRIB_STRUCT_SIZE: {to: HIPIFY_TX_EVENT_ATTRIB_STRUCT_SIZE, support: trace_events.h}
  NVTX_COLOR_UNKNOWN: {to: HIPIFY_TX_COLOR_UNKNOWN, support: trace_events.h}
  NVTX_COLOR_ARGB: {to: HIPIFY_TX_COLOR_ARGB, support: trace_events.h}
  NVTX_MESSAGE_UNKNOWN: {to: HIPIFY_TX_MESSAGE_UNKNOWN, support: trace_events.h}
  NVTX_MESSAGE_TYPE_ASCII: {to: HIPIFY_TX_MESSAGE_TYPE_ASCII, support: trace_events.h}
  NVTX_MESSAGE_TYPE_UNICODE: {to: HIPIFY_TX_MESSAGE_TYPE_UNICODE, support: trace_events.h}
  NVTX_MESSAGE_TYPE_REGISTERED: {to: HIPIFY_TX_MESSAGE_TYPE_REGISTERED, support: trace_events.h}
  NVTX_PAYLOAD_UNKNOWN: {to: HIPIFY_TX_PAYLOAD_UNKNOWN, support: trace_events.h}
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: {to: HIPIFY_TX_PAYLOAD_TYPE_UNSIGNED_INT64, support: trace_events.h}
  NVTX_PAYLOAD_TYPE_INT64: {to: HIPIFY_TX_PAYLOAD_TYPE_INT64, support: trace_events.h}
  NVTX_PAYLOAD_TYPE_DOUBLE: {to: HIPIFY_TX_PAYLOAD_TYPE_DOUBLE, support: trace_events.h}
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: {to: HIPIFY_TX_PAYLOAD_TYPE_UNSIGNED_INT32, support: trace_events.h}
  NVTX_PAYLOAD_TYPE_INT32: {to: HIPIFY_TX_PAYLOAD_TYPE_INT32, support: trace_events.h}
  NVTX_PAYLOAD_TYPE_FLOAT: {to: HIPIFY_TX_PAYLOAD_TYPE_FLOAT, support: trace_events.h}

unsupported:
  - reason: ROCTx records only ranges and marks
    instead: Remove the annotation, or put it in the text of a range
    headers: [
      nvToolsExtSync.h, nvToolsExtOpenCL.h, nvtx3/nvToolsExtSync.h, nvtx3/nvToolsExtOpenCL.h,
      nvtx3/nvToolsExtCounters.h, nvtx3/nvToolsExtMem.h, nvtx3/nvToolsExtMemCudaRt.h,
      nvtx3/nvToolsExtPayload.h, nvtx3/nvToolsExtPayloadHelper.h,
      nvtx3/nvToolsExtSemanticsCounters.h, nvtx3/nvToolsExtSemanticsScope.h,
      nvtx3/nvToolsExtSemanticsTime.h
    ]
    names: [
      nvtxDomainResourceCreate, nvtxDomainResourceDestroy, nvtxResourceAttributes_t,
      nvtxResourceHandle_t, nvtxResourceGenericType_t, nvtxResourceCUDAType_t,
      nvtxResourceCUDARTType_t, NVTX_RESOURCE_ATTRIB_STRUCT_SIZE, NVTX_RESOURCE_MAKE_TYPE,
      NVTX_RESOURCE_TYPE_UNKNOWN, NVTX_RESOURCE_TYPE_GENERIC_POINTER,
      NVTX_RESOURCE_TYPE_GENERIC_HANDLE, NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE,
      NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX, NVTX_RESOURCE_TYPE_CUDA_DEVICE,
      NVTX_RESOURCE_TYPE_CUDA_CONTEXT, NVTX_RESOURCE_TYPE_CUDA_STREAM,
      NVTX_RESOURCE_TYPE_CUDA_EVENT, NVTX_RESOURCE_TYPE_CUDART_DEVICE,
      NVTX_RESOURCE_TYPE_CUDART_STREAM, NVTX_RESOURCE_TYPE_CUDART_EVENT, nvtxSyncUser_t,
      nvtxSyncUserAttributes_t, NVTX_SYNCUSER_ATTRIB_STRUCT_SIZE, nvtxDomainSyncUserCreate,
      nvtxDomainSyncUserDestroy, nvtxDomainSyncUserAcquireStart, nvtxDomainSyncUserAcquireFailed,
      nvtxDomainSyncUserAcquireSuccess, nvtxDomainSyncUserReleasing
    ]
  - reason: the converted C++ interface has only scoped ranges, start_range and marks
    instead: Pass the text to a scoped range, or call roctxRangeStartA and roctxRangeStop
    names: [
      "nvtx3::registered_string", "nvtx3::registered_string_in", "nvtx3::named_category",
      "nvtx3::named_category_in", "nvtx3::unique_range", "nvtx3::unique_range_in",
      "nvtx3::start_range_in", "nvtx3::end_range_in", NVTX3_FUNC_RANGE_IF, NVTX3_FUNC_RANGE_IF_IN
    ]
