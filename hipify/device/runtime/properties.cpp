// What the device says about itself: properties and attributes.
#include <cstdio>

#include "core/target.h"
#include "runtime/api.h"

namespace {

constexpr char device_name[] = "hipify software device";

std::string pci_bus_id(int ordinal) { return format("0000:%02x:00.0", ordinal + 1); }

hipDeviceProp_t properties_of(int ordinal) {
  const Target &gpu = target();
  hipDeviceProp_t device = {};
  std::strcpy(device.name, device_name);
  std::sprintf(device.gcnArchName, "%s%s", gpu.name, gpu.features);
  device.major = gpu.major;
  device.minor = gpu.minor;
  device.pciBusID = device.uuid.bytes[0] = ordinal + 1;

  device.multiProcessorCount = compute_units;
  device.warpSize = gpu.wave_size;
  device.maxThreadsPerBlock = max_workgroup_size;
  device.maxThreadsPerMultiProcessor = gpu.waves_per_compute_unit * gpu.wave_size;
  device.maxBlocksPerMultiProcessor = gpu.waves_per_compute_unit;
  for (int axis = 0; axis < 3; ++axis) {
    device.maxThreadsDim[axis] = max_workgroup_size;
    device.maxGridSize[axis] = axis == 0 ? INT32_MAX : 65536;
  }
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.clockRate = device.clockInstructionRate = device.memoryClockRate = gpu.clock_khz;

  device.totalGlobalMem = memory_capacity;
  device.totalConstMem = device.memPitch = INT32_MAX;
  device.sharedMemPerBlock = device.sharedMemPerBlockOptin = lds_capacity;
  device.sharedMemPerMultiprocessor = device.maxSharedMemoryPerMultiProcessor = lds_capacity;
  device.textureAlignment = device.texturePitchAlignment = device.surfaceAlignment = 256;
  device.memoryBusWidth = gpu.memory_bus_width;
  device.l2CacheSize = gpu.l2_cache_size;
  device.ECCEnabled = gpu.is_cdna();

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

int attribute_value(const hipDeviceProp_t &properties, hipDeviceAttribute_t attribute) {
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
    case hipDeviceAttributeEccEnabled: return properties.ECCEnabled;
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
#if HIP_VERSION_MAJOR >= 7
    case hipDeviceAttributeNumberOfXccs: return 1;
#endif
    case hipDeviceAttributeWallClockRate: return target().wall_clock_khz;
    default:
      require(attribute <= hipDeviceAttributeAmdSpecificEnd);
      return 0;  // Textures, launches on several devices and so on: the device has none of them.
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

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipDriverGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipRuntimeGetVersion(int *version) { return answer(version, HIP_VERSION); }
hipError_t hipGetDeviceProperties(hipDeviceProp_t *result, int ordinal) {
  return answer_for_device(ordinal, result, properties_of(ordinal));
}
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t ordinal) {
  return answer_for_device(ordinal, bytes, memory_capacity);
}
hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t ordinal) {
  return answer_for_device(ordinal, uuid, properties_of(ordinal).uuid);
}
hipError_t hipDeviceGetName(char *name, int size, hipDevice_t ordinal) {
  return copy_text(ordinal, name, size, device_name);
}
hipError_t hipDeviceGetPCIBusId(char *id, int size, int ordinal) {
  return copy_text(ordinal, id, size, pci_bus_id(ordinal).c_str());
}

hipError_t hipDeviceGetByPCIBusId(int *ordinal, const char *id) {
  for (int each = 0; id && each < device_count; ++each) {
    if (id == pci_bus_id(each)) return answer(ordinal, each);
  }
  return fail(hipErrorInvalidValue);
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int ordinal) {
  return api([&] {
    require_device(ordinal);
    deref(value) = attribute_value(properties_of(ordinal), attribute);
  });
}

hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t ordinal) {
  return api([&] {
    require_device(ordinal);
    deref(major) = target().major;
    deref(minor) = target().minor;
  });
}

}  // extern "C"
