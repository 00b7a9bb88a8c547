// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// NVML's readings. One that the driver does not offer gives NVML_ERROR_NOT_SUPPORTED.
#ifndef HIPIFY_SUPPORT_MANAGEMENT_SENSORS_H
#define HIPIFY_SUPPORT_MANAGEMENT_SENSORS_H

#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include "management_files.h"

static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                  unsigned *megahertz) {
  if (type == NVML_CLOCK_VIDEO) return NVML_ERROR_NOT_SUPPORTED;
  const char *file =
      type == NVML_CLOCK_MEM ? "hwmon/hwmon*/freq2_input" : "hwmon/hwmon*/freq1_input";
  return hipifyManagedNumber(device, file, 1000000, megahertz);
}

static inline nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t device,
                                                    nvmlTemperatureSensors_t sensor,
                                                    unsigned *celsius) {
  (void)sensor;
  // The first is at the edge of the chip. MI300 has only the second, at its hottest spot.
  return hipifyManagedNumber(device, "hwmon/hwmon*/temp[12]_input", 1000, celsius);
}

static inline nvmlReturn_t nvmlDeviceGetTemperatureThreshold(nvmlDevice_t device,
                                                             nvmlTemperatureThresholds_t type,
                                                             unsigned *celsius) {
  const char *file = type == NVML_TEMPERATURE_THRESHOLD_SLOWDOWN
                         ? "hwmon/hwmon*/temp[12]_crit"
                         : "hwmon/hwmon*/temp[12]_emergency";
  return hipifyManagedNumber(device, file, 1000, celsius);
}

static inline nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned *milliwatts) {
  const nvmlReturn_t status =
      hipifyManagedNumber(device, "hwmon/hwmon*/power1_average", 1000, milliwatts);
  if (status != NVML_ERROR_NOT_SUPPORTED) return status;
  return hipifyManagedNumber(device, "hwmon/hwmon*/power1_input", 1000, milliwatts);
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementLimit(nvmlDevice_t device,
                                                             unsigned *milliwatts) {
  return hipifyManagedNumber(device, "hwmon/hwmon*/power1_cap", 1000, milliwatts);
}

static inline nvmlReturn_t nvmlDeviceGetEnforcedPowerLimit(nvmlDevice_t device,
                                                           unsigned *milliwatts) {
  return nvmlDeviceGetPowerManagementLimit(device, milliwatts);
}

static inline nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t device, unsigned *percent) {
  const nvmlReturn_t status = hipifyManagedNumber(device, "hwmon/hwmon*/pwm1", 1, percent);
  if (status == NVML_SUCCESS) *percent = (*percent * 100 + 127) / 255;
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t device,
                                                         nvmlUtilization_t *percent) {
  if (!percent) return NVML_ERROR_INVALID_ARGUMENT;
  const nvmlReturn_t status = hipifyManagedNumber(device, "gpu_busy_percent", 1, &percent->gpu);
  if (status != NVML_SUCCESS) return status;
  return hipifyManagedNumber(device, "mem_busy_percent", 1, &percent->memory);
}

static inline nvmlReturn_t nvmlDeviceGetSamples(nvmlDevice_t device, nvmlSamplingType_t type,
                                                unsigned long long since,
                                                nvmlValueType_t *valueType, unsigned *count,
                                                nvmlSample_t *samples) {
  (void)since;  // The driver keeps no history, so there is always one sample: the present.
  unsigned value = 0;
  if (!valueType || !count) return NVML_ERROR_INVALID_ARGUMENT;
  const char *file = type == NVML_GPU_UTILIZATION_SAMPLES ? "gpu_busy_percent" : "mem_busy_percent";
  const nvmlReturn_t status = type == NVML_TOTAL_POWER_SAMPLES
                                  ? nvmlDeviceGetPowerUsage(device, &value)
                                  : hipifyManagedNumber(device, file, 1, &value);
  if (status != NVML_SUCCESS) return status;
  if (samples && *count == 0) return NVML_ERROR_INSUFFICIENT_SIZE;
  *valueType = NVML_VALUE_TYPE_UNSIGNED_INT;
  *count = 1;
  if (!samples) return NVML_SUCCESS;
  struct timeval now;
  gettimeofday(&now, NULL);
  samples->timeStamp = now.tv_sec * 1000000ULL + now.tv_usec;
  samples->sampleValue.uiVal = value;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetCurrentClocksThrottleReasons(nvmlDevice_t device,
                                                                     unsigned long long *reasons) {
  (void)device;
  (void)reasons;
  return NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlDeviceGetNumaNodeId(nvmlDevice_t device, unsigned *node) {
  return hipifyManagedNumber(device, "numa_node", 1, node);
}

static inline nvmlReturn_t nvmlDeviceGetCpuAffinity(nvmlDevice_t device, unsigned words,
                                                    unsigned long *cpus) {
  char list[1024];
  const unsigned long bits = 8 * sizeof *cpus;
  if (!words || !cpus) return NVML_ERROR_INVALID_ARGUMENT;
  const nvmlReturn_t status = hipifyManagedLine(device, "local_cpulist", list, sizeof list);
  if (status != NVML_SUCCESS) return status;
  memset(cpus, 0, words * sizeof *cpus);
  // Such as "0-23,96-119".
  for (char *next = list; *next >= '0' && *next <= '9'; next += *next == ',') {
    const unsigned long first = strtoul(next, &next, 10);
    const unsigned long last = *next == '-' ? strtoul(next + 1, &next, 10) : first;
    for (unsigned long cpu = first; cpu <= last && cpu < words * bits; ++cpu)
      cpus[cpu / bits] |= 1UL << cpu % bits;
  }
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceSetCpuAffinity(nvmlDevice_t device) {
  unsigned long cpus[64];
  const nvmlReturn_t status = nvmlDeviceGetCpuAffinity(device, sizeof cpus / sizeof *cpus, cpus);
  if (status != NVML_SUCCESS) return status;
  return syscall(SYS_sched_setaffinity, 0, sizeof cpus, cpus) ? NVML_ERROR_UNKNOWN : NVML_SUCCESS;
}

#endif
