// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// NVML's common queries. As in NVML, none of them starts the runtime.
#ifndef HIPIFY_SUPPORT_MANAGEMENT_H
#define HIPIFY_SUPPORT_MANAGEMENT_H

#include <strings.h>

#include "cuda_identity.h"
#include "management_sensors.h"
#include "pci_address.h"

static inline const char *nvmlErrorString(nvmlReturn_t status) {
  switch (status) {
    case NVML_SUCCESS: return "Success";
    case NVML_ERROR_INVALID_ARGUMENT: return "Invalid Argument";
    case NVML_ERROR_NOT_SUPPORTED: return "Not Supported";
    case NVML_ERROR_NOT_FOUND: return "Not Found";
    case NVML_ERROR_INSUFFICIENT_SIZE: return "Insufficient Size";
    case NVML_ERROR_DRIVER_NOT_LOADED: return "Driver Not Loaded";
    default: return "Unknown Error";
  }
}

static inline nvmlReturn_t hipifyManagedText(const char *text, char *buffer, unsigned size) {
  if (!buffer) return NVML_ERROR_INVALID_ARGUMENT;
  if (strlen(text) >= size) return NVML_ERROR_INSUFFICIENT_SIZE;
  strcpy(buffer, text);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetCount(unsigned *count) {
  if (!count) return NVML_ERROR_INVALID_ARGUMENT;
  *count = hipifyManagedGpus()->count;
  return *count ? NVML_SUCCESS : NVML_ERROR_DRIVER_NOT_LOADED;
}

static inline nvmlReturn_t nvmlInit(void) {
  unsigned count;
  return nvmlDeviceGetCount(&count);
}

static inline nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

static inline nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned size) {
  return hipifyManagedText(HIPIFY_DRIVER_VERSION, version, size);
}

static inline nvmlReturn_t nvmlSystemGetCudaDriverVersion(int *version) {
  return hipifyDriverGetVersion(version) == hipSuccess ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, int *major,
                                                              int *minor) {
  if (!hipifyManagedGpuOf(device) || !major || !minor) return NVML_ERROR_INVALID_ARGUMENT;
  *major = hipifyComputeCapability / 10;
  *minor = hipifyComputeCapability % 10;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t *device) {
  unsigned count = 0;
  const nvmlReturn_t status = nvmlDeviceGetCount(&count);
  if (status != NVML_SUCCESS) return status;
  if (!device || index >= count) return NVML_ERROR_INVALID_ARGUMENT;
  *device = (nvmlDevice_t)(intptr_t)(index + 1);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t device, unsigned *index) {
  if (!hipifyManagedGpuOf(device) || !index) return NVML_ERROR_INVALID_ARGUMENT;
  *index = hipifyManagedOrdinal(device);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned size) {
  const hipifyManagedGpu *gpu = hipifyManagedGpuOf(device);
  if (!gpu) return NVML_ERROR_INVALID_ARGUMENT;
  return hipifyManagedText(gpu->name, name, size);
}

static inline nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char *uuid, unsigned size) {
  const hipifyManagedGpu *gpu = hipifyManagedGpuOf(device);
  if (!gpu) return NVML_ERROR_INVALID_ARGUMENT;
  char text[48] = "GPU", *end = text + 3;
  for (int i = 0; i < 16; ++i) {
    const int opens_group = i == 0 || i == 4 || i == 6 || i == 8 || i == 10;
    end += snprintf(end, 4, opens_group ? "-%02x" : "%02x", (unsigned char)gpu->uuid[i]);
  }
  return hipifyManagedText(text, uuid, size);
}

static inline nvmlReturn_t nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t *device) {
  char text[NVML_DEVICE_UUID_BUFFER_SIZE];
  if (!uuid || !device) return NVML_ERROR_INVALID_ARGUMENT;
  for (unsigned index = 0; nvmlDeviceGetHandleByIndex(index, device) == NVML_SUCCESS; ++index)
    if (nvmlDeviceGetUUID(*device, text, sizeof text) == NVML_SUCCESS && !strcasecmp(text, uuid))
      return NVML_SUCCESS;
  return NVML_ERROR_NOT_FOUND;
}

static inline nvmlReturn_t nvmlDeviceGetPciInfo(nvmlDevice_t device, nvmlPciInfo_t *pci) {
  const hipifyManagedGpu *gpu = hipifyManagedGpuOf(device);
  if (!gpu || !pci) return NVML_ERROR_INVALID_ARGUMENT;
  unsigned ids[4] = {0};
  const char *files[4] = {"device", "vendor", "subsystem_device", "subsystem_vendor"};
  for (int i = 0; i < 4; ++i) hipifyManagedNumber(device, files[i], 1, &ids[i]);
  pci->pciDeviceId = ids[0] << 16 | ids[1];
  pci->pciSubSystemId = ids[2] << 16 | ids[3];
  pci->domain = gpu->domain;
  pci->bus = gpu->bus;
  pci->device = gpu->device;
  snprintf(pci->busIdLegacy, sizeof pci->busIdLegacy, "%04X:%02X:%02X.%X", pci->domain, pci->bus,
           pci->device, gpu->function);
  snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.%X", pci->domain, pci->bus, pci->device,
           gpu->function);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char *address,
                                                         nvmlDevice_t *device) {
  char wanted[hipifyPciAddressSize], usual[hipifyPciAddressSize];
  nvmlPciInfo_t pci;
  if (!device || !hipifyUsualPciAddress(wanted, address)) return NVML_ERROR_INVALID_ARGUMENT;
  for (unsigned index = 0; nvmlDeviceGetHandleByIndex(index, device) == NVML_SUCCESS; ++index)
    if (nvmlDeviceGetPciInfo(*device, &pci) == NVML_SUCCESS &&
        hipifyUsualPciAddress(usual, pci.busId) && !strcmp(usual, wanted))
      return NVML_SUCCESS;
  return NVML_ERROR_NOT_FOUND;
}

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
  char total[32], used[32];
  if (!hipifyManagedGpuOf(device) || !memory) return NVML_ERROR_INVALID_ARGUMENT;
  if (hipifyManagedLine(device, "mem_info_vram_total", total, sizeof total) == NVML_SUCCESS &&
      hipifyManagedLine(device, "mem_info_vram_used", used, sizeof used) == NVML_SUCCESS) {
    memory->total = strtoull(total, NULL, 10);
    memory->used = strtoull(used, NULL, 10);
    memory->free = memory->total - memory->used;
    return NVML_SUCCESS;
  }
  hipifyManagedList now;
  hipifyListThroughHip(&now);
  for (unsigned index = 0; index < now.count; ++index) {
    if (!hipifyIsSameGpu(&now.gpus[index], hipifyManagedGpuOf(device))) continue;
    *memory = now.gpus[index].memory;
    return memory->total ? NVML_SUCCESS : NVML_ERROR_NOT_SUPPORTED;
  }
  return NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                     unsigned *megahertz) {
  const hipifyManagedGpu *gpu = hipifyManagedGpuOf(device);
  if (!gpu || !megahertz) return NVML_ERROR_INVALID_ARGUMENT;
  if (type == NVML_CLOCK_VIDEO) return NVML_ERROR_NOT_SUPPORTED;
  *megahertz = type == NVML_CLOCK_MEM ? gpu->memoryMegahertz : gpu->megahertz;
  return NVML_SUCCESS;
}

#endif
