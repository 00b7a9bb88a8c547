// What the device says about itself: properties and attributes.
#include <cstdio>

#include "core/machine.h"
#include "runtime/api.h"

namespace {

constexpr char device_name[] = "hipify software device";
constexpr char pci_bus_id[] = "0000:01:00.0";

hipDeviceProp_t make_properties() {
  hipDeviceProp_t device = {};
  std::strcpy(device.name, device_name);
  std::strcpy(device.gcnArchName, architecture);
  device.major = 9;
  device.pciBusID = 1;

  device.multiProcessorCount = compute_units;
  device.warpSize = wave_size;
  device.maxThreadsPerBlock = max_workgroup_size;
  device.maxThreadsPerMultiProcessor = waves_per_compute_unit * wave_size;
  device.maxBlocksPerMultiProcessor = waves_per_compute_unit;
  for (int axis = 0; axis < 3; ++axis) {
    device.maxThreadsDim[axis] = max_workgroup_size;
    device.maxGridSize[axis] = axis == 0 ? INT32_MAX : 65536;
  }
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.clockRate = device.clockInstructionRate = device.memoryClockRate = clock_khz;

  device.totalGlobalMem = memory_capacity;
  device.totalConstMem = device.memPitch = INT32_MAX;
  device.sharedMemPerBlock = device.sharedMemPerBlockOptin = lds_capacity;
  device.sharedMemPerMultiprocessor = device.maxSharedMemoryPerMultiProcessor = lds_capacity;
  device.textureAlignment = device.texturePitchAlignment = device.surfaceAlignment = 256;
  device.memoryBusWidth = 2048;
  device.l2CacheSize = 4 << 20;

  device.asyncEngineCount = 2;
  device.deviceOverlap = device.concurrentKernels = device.streamPrioritiesSupported = true;
  device.canMapHostMemory = device.hostRegisterSupported = device.unifiedAddressing = true;
  device.canUseHostPointerForRegisteredMem = device.hostNativeAtomicSupported = true;
  device.managedMemory = device.concurrentManagedAccess = device.memoryPoolsSupported = true;
  device.globalL1CacheSupported = device.localL1CacheSupported = device.cooperativeLaunch = true;

  hipDeviceArch_t &has = device.arch;
  has.hasGlobalInt32Atomics = has.hasGlobalInt64Atomics = has.hasGlobalFloatAtomicExch = true;
  has.hasSharedInt32Atomics = has.hasSharedInt64Atomics = has.hasSharedFloatAtomicExch = true;
  has.hasWarpVote = has.hasWarpBallot = has.hasWarpShuffle = true;
  has.hasFloatAtomicAdd = has.hasDoubles = has.hasThreadFenceSystem = has.has3dGrid = true;
  return device;
}

const hipDeviceProp_t properties = make_properties();

int attribute_value(hipDeviceAttribute_t attribute) {
  switch (attribute) {
    case hipDeviceAttributeAsyncEngineCount: return properties.asyncEngineCount;
    case hipDeviceAttributeCanMapHostMemory: return properties.canMapHostMemory;
    case hipDeviceAttributeCanUseHostPointerForRegisteredMem:
      return properties.canUseHostPointerForRegisteredMem;
    case hipDeviceAttributeClockInstructionRate: return properties.clockInstructionRate;
    case hipDeviceAttributeClockRate: return properties.clockRate;
    case hipDeviceAttributeComputeCapabilityMajor: return properties.major;
    case hipDeviceAttributeComputeCapabilityMinor: return properties.minor;
    case hipDeviceAttributeConcurrentKernels: return properties.concurrentKernels;
    case hipDeviceAttributeConcurrentManagedAccess: return properties.concurrentManagedAccess;
    case hipDeviceAttributeCooperativeLaunch: return properties.cooperativeLaunch;
    case hipDeviceAttributeDeviceOverlap: return properties.deviceOverlap;
    case hipDeviceAttributeGlobalL1CacheSupported: return properties.globalL1CacheSupported;
    case hipDeviceAttributeHostNativeAtomicSupported: return properties.hostNativeAtomicSupported;
    case hipDeviceAttributeHostRegisterSupported: return properties.hostRegisterSupported;
    case hipDeviceAttributeL2CacheSize: return properties.l2CacheSize;
    case hipDeviceAttributeLocalL1CacheSupported: return properties.localL1CacheSupported;
    case hipDeviceAttributeManagedMemory: return properties.managedMemory;
    case hipDeviceAttributeMaxBlockDimX: return properties.maxThreadsDim[0];
    case hipDeviceAttributeMaxBlockDimY: return properties.maxThreadsDim[1];
    case hipDeviceAttributeMaxBlockDimZ: return properties.maxThreadsDim[2];
    case hipDeviceAttributeMaxBlocksPerMultiProcessor: return properties.maxBlocksPerMultiProcessor;
    case hipDeviceAttributeMaxGridDimX: return properties.maxGridSize[0];
    case hipDeviceAttributeMaxGridDimY: return properties.maxGridSize[1];
    case hipDeviceAttributeMaxGridDimZ: return properties.maxGridSize[2];
    case hipDeviceAttributeMaxPitch: return properties.memPitch;
    case hipDeviceAttributeMaxRegistersPerBlock: return properties.regsPerBlock;
    case hipDeviceAttributeMaxRegistersPerMultiprocessor: return properties.regsPerMultiprocessor;
    case hipDeviceAttributeMaxSharedMemoryPerBlock: return properties.sharedMemPerBlock;
    case hipDeviceAttributeMaxSharedMemoryPerMultiprocessor:
      return properties.sharedMemPerMultiprocessor;
    case hipDeviceAttributeMaxThreadsDim: return properties.maxThreadsDim[0];
    case hipDeviceAttributeMaxThreadsPerBlock: return properties.maxThreadsPerBlock;
    case hipDeviceAttributeMaxThreadsPerMultiProcessor:
      return properties.maxThreadsPerMultiProcessor;
    case hipDeviceAttributeMemoryBusWidth: return properties.memoryBusWidth;
    case hipDeviceAttributeMemoryClockRate: return properties.memoryClockRate;
    case hipDeviceAttributeMemoryPoolsSupported: return properties.memoryPoolsSupported;
    case hipDeviceAttributeMultiprocessorCount: return properties.multiProcessorCount;
    case hipDeviceAttributePciBusId: return properties.pciBusID;
    case hipDeviceAttributePhysicalMultiProcessorCount: return properties.multiProcessorCount;
    case hipDeviceAttributeSharedMemPerBlockOptin: return properties.sharedMemPerBlockOptin;
    case hipDeviceAttributeSharedMemPerMultiprocessor: return properties.sharedMemPerMultiprocessor;
    case hipDeviceAttributeStreamPrioritiesSupported: return properties.streamPrioritiesSupported;
    case hipDeviceAttributeSurfaceAlignment: return properties.surfaceAlignment;
    case hipDeviceAttributeTextureAlignment: return properties.textureAlignment;
    case hipDeviceAttributeTexturePitchAlignment: return properties.texturePitchAlignment;
    case hipDeviceAttributeTotalConstantMemory: return properties.totalConstMem;
    case hipDeviceAttributeUnifiedAddressing: return properties.unifiedAddressing;
    case hipDeviceAttributeWarpSize: return properties.warpSize;
    case hipDeviceAttributeTotalGlobalMem: return INT32_MAX;
    case hipDeviceAttributeVirtualMemoryManagementSupported: return true;
    case hipDeviceAttributeWallClockRate: return wall_clock_khz;
    default:
      require(attribute <= hipDeviceAttributeAmdSpecificEnd);
      return 0;  // Textures, ECC, multi-GPU features and so on: the device has none of them.
  }
}

hipError_t copy_text(int ordinal, char *buffer, int size, const char *text) {
  return api([&] {
    require_device(ordinal);
    require(buffer && size > 0);
    std::snprintf(buffer, size, "%s", text);
  });
}

}  // namespace

extern "C" {

hipError_t hipDriverGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipRuntimeGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipGetDeviceProperties(hipDeviceProp_t *result, int ordinal) {
  return answer_for_device(ordinal, result, properties);
}
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t ordinal) {
  return answer_for_device(ordinal, bytes, memory_capacity);
}
hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t ordinal) {
  return answer_for_device(ordinal, uuid, properties.uuid);
}
hipError_t hipDeviceGetName(char *name, int size, hipDevice_t ordinal) {
  return copy_text(ordinal, name, size, device_name);
}
hipError_t hipDeviceGetPCIBusId(char *id, int size, int ordinal) {
  return copy_text(ordinal, id, size, pci_bus_id);
}

hipError_t hipDeviceGetByPCIBusId(int *ordinal, const char *id) {
  return id && std::strcmp(id, pci_bus_id) == 0 ? answer(ordinal, 0) : fail(hipErrorInvalidValue);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int ordinal) {
  return api([&] {
    require_device(ordinal);
    deref(value) = attribute_value(attribute);
  });
}

hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t ordinal) {
  return api([&] {
    require_device(ordinal);
    deref(major) = properties.major;
    deref(minor) = properties.minor;
  });
}

}  // extern "C"
