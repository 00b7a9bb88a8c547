version: 1
library: nvml
title: NVML on the amdgpu driver
link: []
implicit: false

headers:
  nvml.h: {support: management.h}

types:
  nvmlReturn_t: {support: management.h}
  nvmlClockType_t: {support: management.h}
  nvmlTemperatureSensors_t: {support: management.h}
  nvmlTemperatureThresholds_t: {support: management.h}
  nvmlSamplingType_t: {support: management.h}
  nvmlValueType_t: {support: management.h}
  nvmlDevice_t: {support: management.h}
  nvmlMemory_t: {support: management.h}
  nvmlUtilization_t: {support: management.h}
  nvmlPciInfo_t: {support: management.h}
  nvmlValue_t: {support: management.h}
  nvmlSample_t: {support: management.h}

functions:
  nvmlErrorString: {support: management.h}
  nvmlDeviceGetCount: {support: management.h}
  nvmlInit: {support: management.h}
  nvmlShutdown: {support: management.h}
  nvmlSystemGetDriverVersion: {support: management.h}
  nvmlSystemGetCudaDriverVersion: {support: management.h}
  nvmlSystemGetCudaDriverVersion_v2: {to: nvmlSystemGetCudaDriverVersion, support: management.h}
  nvmlDeviceGetCudaComputeCapability: {support: management.h}
  nvmlDeviceGetHandleByIndex: {support: management.h}
  nvmlDeviceGetIndex: {support: management.h}
  nvmlDeviceGetName: {support: management.h}
  nvmlDeviceGetUUID: {support: management.h}
  nvmlDeviceGetHandleByUUID: {support: management.h}
  nvmlDeviceGetHandleByPciBusId: {support: management.h}
  nvmlDeviceGetPciInfo: {support: management.h}
  nvmlDeviceGetMemoryInfo: {support: management.h}
  nvmlDeviceGetMaxClockInfo: {support: management.h}
  nvmlDeviceGetClockInfo: {support: management.h}
  nvmlDeviceGetTemperature: {support: management.h}
  nvmlDeviceGetTemperatureThreshold: {support: management.h}
  nvmlDeviceGetPowerUsage: {support: management.h}
  nvmlDeviceGetPowerManagementLimit: {support: management.h}
  nvmlDeviceGetEnforcedPowerLimit: {support: management.h}
  nvmlDeviceGetFanSpeed: {support: management.h}
  nvmlDeviceGetUtilizationRates: {support: management.h}
  nvmlDeviceGetSamples:
    support: management.h
    warning: the driver keeps no history, so it gives one sample, of the present
    instead: Poll it as often as you need samples
  nvmlDeviceGetCurrentClocksThrottleReasons:
    support: management.h
    warning: it always gives NVML_ERROR_NOT_SUPPORTED
    instead: Allow for that status, or ask AMD SMI for the GPU's metrics
  nvmlDeviceGetNumaNodeId: {support: management.h}
  nvmlDeviceGetCpuAffinity: {support: management.h}
  nvmlDeviceSetCpuAffinity: {support: management.h}
  nvmlInit_v2: {to: nvmlInit, support: management.h}
  nvmlDeviceGetCount_v2: {to: nvmlDeviceGetCount, support: management.h}
  nvmlDeviceGetHandleByIndex_v2: {to: nvmlDeviceGetHandleByIndex, support: management.h}
  nvmlDeviceGetHandleByPciBusId_v2: {to: nvmlDeviceGetHandleByPciBusId, support: management.h}
  nvmlDeviceGetPciInfo_v3: {to: nvmlDeviceGetPciInfo, support: management.h}

constants:
  NVML_DEVICE_NAME_BUFFER_SIZE: {support: management.h}
  NVML_DEVICE_NAME_V2_BUFFER_SIZE: {support: management.h}
  NVML_DEVICE_UUID_BUFFER_SIZE: {support: management.h}
  NVML_DEVICE_UUID_V2_BUFFER_SIZE: {support: management.h}
  NVML_DEVICE_PART_NUMBER_BUFFER_SIZE: {support: management.h}
  NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE: {support: management.h}
  NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE: {support: management.h}
  NVML_CUDA_DRIVER_VERSION_MAJOR: {support: management.h}
  NVML_CUDA_DRIVER_VERSION_MINOR: {support: management.h}
  nvmlClocksThrottleReasonNone: {support: management.h}
  nvmlClocksThrottleReasonGpuIdle: {support: management.h}
  nvmlClocksThrottleReasonApplicationsClocksSetting: {support: management.h}
  nvmlClocksThrottleReasonSwPowerCap: {support: management.h}
  nvmlClocksThrottleReasonHwSlowdown: {support: management.h}
  nvmlClocksThrottleReasonSyncBoost: {support: management.h}
  nvmlClocksThrottleReasonSwThermalSlowdown: {support: management.h}
  nvmlClocksThrottleReasonHwThermalSlowdown: {support: management.h}
  nvmlClocksThrottleReasonHwPowerBrakeSlowdown: {support: management.h}
  nvmlClocksThrottleReasonDisplayClockSetting: {support: management.h}
  nvmlClocksThrottleReasonAll: {support: management.h}
  NVML_SUCCESS: {support: management.h}
  NVML_ERROR_UNINITIALIZED: {support: management.h}
  NVML_ERROR_INVALID_ARGUMENT: {support: management.h}
  NVML_ERROR_NOT_SUPPORTED: {support: management.h}
  NVML_ERROR_NO_PERMISSION: {support: management.h}
  NVML_ERROR_ALREADY_INITIALIZED: {support: management.h}
  NVML_ERROR_NOT_FOUND: {support: management.h}
  NVML_ERROR_INSUFFICIENT_SIZE: {support: management.h}
  NVML_ERROR_INSUFFICIENT_POWER: {support: management.h}
  NVML_ERROR_DRIVER_NOT_LOADED: {support: management.h}
  NVML_ERROR_TIMEOUT: {support: management.h}
  NVML_ERROR_IRQ_ISSUE: {support: management.h}
  NVML_ERROR_LIBRARY_NOT_FOUND: {support: management.h}
  NVML_ERROR_FUNCTION_NOT_FOUND: {support: management.h}
  NVML_ERROR_CORRUPTED_INFOROM: {support: management.h}
  NVML_ERROR_GPU_IS_LOST: {support: management.h}
  NVML_ERROR_UNKNOWN: {support: management.h}
  NVML_CLOCK_GRAPHICS: {support: management.h}
  NVML_CLOCK_SM: {support: management.h}
  NVML_CLOCK_MEM: {support: management.h}
  NVML_CLOCK_VIDEO: {support: management.h}
  NVML_TEMPERATURE_GPU: {support: management.h}
  NVML_TEMPERATURE_THRESHOLD_SHUTDOWN: {support: management.h}
  NVML_TEMPERATURE_THRESHOLD_SLOWDOWN: {support: management.h}
  NVML_TOTAL_POWER_SAMPLES: {support: management.h}
  NVML_GPU_UTILIZATION_SAMPLES: {support: management.h}
  NVML_MEMORY_UTILIZATION_SAMPLES: {support: management.h}
  NVML_VALUE_TYPE_DOUBLE: {support: management.h}
  NVML_VALUE_TYPE_UNSIGNED_INT: {support: management.h}
  NVML_VALUE_TYPE_UNSIGNED_LONG: {support: management.h}
  NVML_VALUE_TYPE_UNSIGNED_LONG_LONG: {support: management.h}
  NVML_VALUE_TYPE_SIGNED_LONG_LONG: {support: management.h}

unsupported:
  - reason: NVML manages NVIDIA devices only
    instead: Use AMD SMI (amd_smi/amdsmi.h)
    patterns: ["nvml[A-Z]*", NVML_*]
