// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The device attributes that HIP lacks, merges or answers differently. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_DEVICE_ATTRIBUTES_H
#define HIPIFY_SUPPORT_DEVICE_ATTRIBUTES_H

#include <stddef.h>

#include "device_properties.h"
#include "warp_query.h"

// Ours lie in the range that HIP leaves to vendors. One that is a field of the properties holds the
// field's offset, so the two cannot disagree. Any other holds CUDA's number.
enum {
  hipifyFirstProperty = hipDeviceAttributeVendorSpecificBegin,
  hipifyFirstAttribute = hipifyFirstProperty + sizeof(hipDeviceProp_t),
};
#define HIPIFY_PROPERTY(field) \
  ((hipDeviceAttribute_t)(hipifyFirstProperty + offsetof(hipDeviceProp_t, field)))
#define HIPIFY_ATTRIBUTE(number) ((hipDeviceAttribute_t)(hipifyFirstAttribute + (number)))

#define hipifyDevAttrComputeCapabilityMajor HIPIFY_PROPERTY(major)
#define hipifyDevAttrComputeCapabilityMinor HIPIFY_PROPERTY(minor)
#define hipifyDevAttrMaxGridDimY HIPIFY_PROPERTY(maxGridSize[1])
#define hipifyDevAttrMaxGridDimZ HIPIFY_PROPERTY(maxGridSize[2])
#define hipifyDevAttrTotalConstantMemory HIPIFY_PROPERTY(totalConstMem)
#define hipifyDevAttrManagedMemory HIPIFY_PROPERTY(managedMemory)
#define hipifyDevAttrGpuOverlap HIPIFY_PROPERTY(deviceOverlap)
#define hipifyDevAttrTccDriver HIPIFY_PROPERTY(tccDriver)
#define hipifyDevAttrSingleToDoublePrecisionPerfRatio \
  HIPIFY_PROPERTY(singleToDoublePrecisionPerfRatio)
#define hipifyDevAttrMaxAccessPolicyWindowSize HIPIFY_PROPERTY(accessPolicyMaxWindowSize)
#define hipifyDevAttrHostRegisterReadOnlySupported HIPIFY_PROPERTY(hostRegisterReadOnlySupported)
#define hipifyDevAttrIpcEventSupport HIPIFY_PROPERTY(ipcEventSupported)
#define hipifyDevAttrTextureAlignment HIPIFY_PROPERTY(textureAlignment)
#define hipifyDevAttrTexturePitchAlignment HIPIFY_PROPERTY(texturePitchAlignment)
#define hipifyDevAttrSurfaceAlignment HIPIFY_PROPERTY(surfaceAlignment)
#define hipifyDevAttrMaxSurface1DLayeredLayers HIPIFY_PROPERTY(maxSurface1DLayered[1])
#define hipifyDevAttrMaxSurface1DLayeredWidth HIPIFY_PROPERTY(maxSurface1DLayered[0])
#define hipifyDevAttrMaxSurface1DWidth HIPIFY_PROPERTY(maxSurface1D)
#define hipifyDevAttrMaxSurface2DHeight HIPIFY_PROPERTY(maxSurface2D[1])
#define hipifyDevAttrMaxSurface2DLayeredHeight HIPIFY_PROPERTY(maxSurface2DLayered[1])
#define hipifyDevAttrMaxSurface2DLayeredLayers HIPIFY_PROPERTY(maxSurface2DLayered[2])
#define hipifyDevAttrMaxSurface2DLayeredWidth HIPIFY_PROPERTY(maxSurface2DLayered[0])
#define hipifyDevAttrMaxSurface2DWidth HIPIFY_PROPERTY(maxSurface2D[0])
#define hipifyDevAttrMaxSurface3DDepth HIPIFY_PROPERTY(maxSurface3D[2])
#define hipifyDevAttrMaxSurface3DHeight HIPIFY_PROPERTY(maxSurface3D[1])
#define hipifyDevAttrMaxSurface3DWidth HIPIFY_PROPERTY(maxSurface3D[0])
#define hipifyDevAttrMaxSurfaceCubemapLayeredLayers HIPIFY_PROPERTY(maxSurfaceCubemapLayered[1])
#define hipifyDevAttrMaxSurfaceCubemapLayeredWidth HIPIFY_PROPERTY(maxSurfaceCubemapLayered[0])
#define hipifyDevAttrMaxSurfaceCubemapWidth HIPIFY_PROPERTY(maxSurfaceCubemap)
#define hipifyDevAttrMaxTexture1DLayeredLayers HIPIFY_PROPERTY(maxTexture1DLayered[1])
#define hipifyDevAttrMaxTexture1DLayeredWidth HIPIFY_PROPERTY(maxTexture1DLayered[0])
#define hipifyDevAttrMaxTexture1DLinearWidth HIPIFY_PROPERTY(maxTexture1DLinear)
#define hipifyDevAttrMaxTexture1DMipmappedWidth HIPIFY_PROPERTY(maxTexture1DMipmap)
#define hipifyDevAttrMaxTexture1DWidth HIPIFY_PROPERTY(maxTexture1D)
#define hipifyDevAttrMaxTexture2DGatherHeight HIPIFY_PROPERTY(maxTexture2DGather[1])
#define hipifyDevAttrMaxTexture2DGatherWidth HIPIFY_PROPERTY(maxTexture2DGather[0])
#define hipifyDevAttrMaxTexture2DHeight HIPIFY_PROPERTY(maxTexture2D[1])
#define hipifyDevAttrMaxTexture2DLayeredHeight HIPIFY_PROPERTY(maxTexture2DLayered[1])
#define hipifyDevAttrMaxTexture2DLayeredLayers HIPIFY_PROPERTY(maxTexture2DLayered[2])
#define hipifyDevAttrMaxTexture2DLayeredWidth HIPIFY_PROPERTY(maxTexture2DLayered[0])
#define hipifyDevAttrMaxTexture2DLinearHeight HIPIFY_PROPERTY(maxTexture2DLinear[1])
#define hipifyDevAttrMaxTexture2DLinearPitch HIPIFY_PROPERTY(maxTexture2DLinear[2])
#define hipifyDevAttrMaxTexture2DLinearWidth HIPIFY_PROPERTY(maxTexture2DLinear[0])
#define hipifyDevAttrMaxTexture2DMipmappedHeight HIPIFY_PROPERTY(maxTexture2DMipmap[1])
#define hipifyDevAttrMaxTexture2DMipmappedWidth HIPIFY_PROPERTY(maxTexture2DMipmap[0])
#define hipifyDevAttrMaxTexture2DWidth HIPIFY_PROPERTY(maxTexture2D[0])
#define hipifyDevAttrMaxTexture3DDepth HIPIFY_PROPERTY(maxTexture3D[2])
#define hipifyDevAttrMaxTexture3DDepthAlt HIPIFY_PROPERTY(maxTexture3DAlt[2])
#define hipifyDevAttrMaxTexture3DHeight HIPIFY_PROPERTY(maxTexture3D[1])
#define hipifyDevAttrMaxTexture3DHeightAlt HIPIFY_PROPERTY(maxTexture3DAlt[1])
#define hipifyDevAttrMaxTexture3DWidth HIPIFY_PROPERTY(maxTexture3D[0])
#define hipifyDevAttrMaxTexture3DWidthAlt HIPIFY_PROPERTY(maxTexture3DAlt[0])
#define hipifyDevAttrMaxTextureCubemapLayeredLayers HIPIFY_PROPERTY(maxTextureCubemapLayered[1])
#define hipifyDevAttrMaxTextureCubemapLayeredWidth HIPIFY_PROPERTY(maxTextureCubemapLayered[0])
#define hipifyDevAttrMaxTextureCubemapWidth HIPIFY_PROPERTY(maxTextureCubemap)

#define hipifyDevAttrWarpSize HIPIFY_ATTRIBUTE(10)
#define hipifyDevAttrNumaId HIPIFY_ATTRIBUTE(131)
#define hipifyDevAttrMemSyncDomainCount HIPIFY_ATTRIBUTE(126)
#define hipifyDevAttrCanTex2dGather HIPIFY_ATTRIBUTE(44)
#define hipifyDevAttrCanUseStreamMemOpsV1 HIPIFY_ATTRIBUTE(92)
#define hipifyDevAttrCanUse64BitStreamMemOpsV1 HIPIFY_ATTRIBUTE(93)
#define hipifyDevAttrCanUseStreamWaitValueNorV1 HIPIFY_ATTRIBUTE(94)
#define hipifyDevAttrCanUse64BitStreamMemOps HIPIFY_ATTRIBUTE(122)
#define hipifyDevAttrHandleTypePosixFileDescriptorSupported HIPIFY_ATTRIBUTE(103)

// Features that converted code does not have.
#define hipifyDevAttrClusterLaunch HIPIFY_ATTRIBUTE(120)
#define hipifyDevAttrD3D12CigSupported HIPIFY_ATTRIBUTE(135)
#define hipifyDevAttrDeferredMappingCudaArraySupported HIPIFY_ATTRIBUTE(121)
#define hipifyDevAttrHostNumaMultinodeIpcSupported HIPIFY_ATTRIBUTE(143)
#define hipifyDevAttrMpsEnabled HIPIFY_ATTRIBUTE(133)
#define hipifyDevAttrSparseCudaArraySupported HIPIFY_ATTRIBUTE(112)
#define hipifyDevAttrVulkanCigSupported HIPIFY_ATTRIBUTE(138)
#define hipifyDevAttrCanFlushRemoteWrites HIPIFY_ATTRIBUTE(98)
#define hipifyDevAttrGPUDirectRDMAFlushWritesOptions HIPIFY_ATTRIBUTE(117)
#define hipifyDevAttrGPUDirectRDMASupported HIPIFY_ATTRIBUTE(116)
#define hipifyDevAttrGPUDirectRDMAWritesOrdering HIPIFY_ATTRIBUTE(118)
#define hipifyDevAttrHostMemoryPoolsSupported HIPIFY_ATTRIBUTE(144)
#define hipifyDevAttrHostNumaMemoryPoolsSupported HIPIFY_ATTRIBUTE(142)
#define hipifyDevAttrNumaConfig HIPIFY_ATTRIBUTE(130)
#define hipifyDevAttrOnlyPartialHostNativeAtomicSupported HIPIFY_ATTRIBUTE(147)
#define hipifyDevAttrTimelineSemaphoreInteropSupported HIPIFY_ATTRIBUTE(114)
#define hipifyDevAttrGenericCompressionSupported HIPIFY_ATTRIBUTE(107)
#define hipifyDevAttrMemDecompressAlgorithmMask HIPIFY_ATTRIBUTE(136)
#define hipifyDevAttrMemDecompressMaximumLength HIPIFY_ATTRIBUTE(137)
#define hipifyDevAttrMulticastSupported HIPIFY_ATTRIBUTE(132)
#define hipifyDevAttrTensorMapAccessSupported HIPIFY_ATTRIBUTE(127)
#define hipifyDevAttrDmaBufSupported HIPIFY_ATTRIBUTE(124)
#define hipifyDevAttrGpuDirectRdmaWithCudaVmmSupported HIPIFY_ATTRIBUTE(110)
#define hipifyDevAttrHandleTypeFabricSupported HIPIFY_ATTRIBUTE(128)
#define hipifyDevAttrHandleTypeWin32HandleSupported HIPIFY_ATTRIBUTE(104)
#define hipifyDevAttrHandleTypeWin32KmtHandleSupported HIPIFY_ATTRIBUTE(105)
#define hipifyDevAttrHostAllocDmaBufSupported HIPIFY_ATTRIBUTE(146)
#define hipifyDevAttrHostNumaVirtualMemoryManagementSupported HIPIFY_ATTRIBUTE(141)
#define hipifyDevAttrHostVirtualMemoryManagementSupported HIPIFY_ATTRIBUTE(145)
#define hipifyDevAttrUnifiedFunctionPointers HIPIFY_ATTRIBUTE(129)

static inline hipError_t hipifyDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute,
                                                  int device) {
  const int number = attribute;
  if (!value || number < hipifyFirstProperty)
    return hipDeviceGetAttribute(value, attribute, device);
  hipDeviceProp_t gpu;
  const hipError_t status = hipifyGetDeviceProperties(&gpu, device);
  if (status != hipSuccess) return status;
  if (number < hipifyFirstAttribute) {
    // Of a size_t, this is the lower half.
    memcpy(value, (const char *)&gpu + (number - hipifyFirstProperty), sizeof *value);
    return hipSuccess;
  }
  switch (number) {
    case hipifyDevAttrCanUseStreamMemOpsV1:
    case hipifyDevAttrCanUse64BitStreamMemOpsV1:
    case hipifyDevAttrCanUseStreamWaitValueNorV1:
    case hipifyDevAttrCanUse64BitStreamMemOps:
      return hipDeviceGetAttribute(value, hipDeviceAttributeCanUseStreamWaitValue, device);
    case hipifyDevAttrHandleTypePosixFileDescriptorSupported:
      return hipDeviceGetAttribute(value, hipDeviceAttributeVirtualMemoryManagementSupported,
                                   device);
    case hipifyDevAttrWarpSize: return hipifyDeviceGetWarpSize(value, device);
    case hipifyDevAttrNumaId: *value = -1; break;
    case hipifyDevAttrMemSyncDomainCount:
    case hipifyDevAttrCanTex2dGather: *value = 1; break;
    default: *value = 0;
  }
  return hipSuccess;
}

#endif
