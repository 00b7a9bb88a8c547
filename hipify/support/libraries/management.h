// NVML's common queries, on HIP. The GPUs are those that HIP sees, in HIP's order.
#ifndef HIPIFY_SUPPORT_MANAGEMENT_H
#define HIPIFY_SUPPORT_MANAGEMENT_H

#include <strings.h>

#include "management_sensors.h"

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
  int found = 0;
  if (!count) return NVML_ERROR_INVALID_ARGUMENT;
  const nvmlReturn_t status = hipifyManagedStatus(hipGetDeviceCount(&found));
  *count = found;
  return status;
}

static inline nvmlReturn_t nvmlInit(void) {
  unsigned count;
  return nvmlDeviceGetCount(&count);
}

static inline nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

static inline nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned size) {
  int number = 0;
  char text[32];
  const hipError_t status = hipDriverGetVersion(&number);
  if (status != hipSuccess) return hipifyManagedStatus(status);
  snprintf(text, sizeof text, "%d.%d.%d", number / 10000000, number / 100000 % 100,
           number % 100000);
  return hipifyManagedText(text, version, size);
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
  if (!device || !index) return NVML_ERROR_INVALID_ARGUMENT;
  *index = hipifyManagedOrdinal(device);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned size) {
  hipDeviceProp_t properties;
  const hipError_t status = hipGetDeviceProperties(&properties, hipifyManagedOrdinal(device));
  if (status != hipSuccess) return hipifyManagedStatus(status);
  return hipifyManagedText(properties.name, name, size);
}

static inline nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char *uuid, unsigned size) {
  hipDeviceProp_t properties;
  const hipError_t status = hipGetDeviceProperties(&properties, hipifyManagedOrdinal(device));
  if (status != hipSuccess) return hipifyManagedStatus(status);
  char text[48] = "GPU", *end = text + 3;
  for (int i = 0; i < 16; ++i) {
    const int opens_group = i == 0 || i == 4 || i == 6 || i == 8 || i == 10;
    end +=
        snprintf(end, 4, opens_group ? "-%02x" : "%02x", (unsigned char)properties.uuid.bytes[i]);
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

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char *address,
                                                         nvmlDevice_t *device) {
  int ordinal;
  if (!address || !device) return NVML_ERROR_INVALID_ARGUMENT;
  if (hipifyManagedStatus(hipDeviceGetByPCIBusId(&ordinal, address)) != NVML_SUCCESS)
    return NVML_ERROR_NOT_FOUND;
  return nvmlDeviceGetHandleByIndex(ordinal, device);
}

static inline nvmlReturn_t nvmlDeviceGetPciInfo(nvmlDevice_t device, nvmlPciInfo_t *pci) {
  hipDeviceProp_t properties;
  const hipError_t status = hipGetDeviceProperties(&properties, hipifyManagedOrdinal(device));
  if (status != hipSuccess) return hipifyManagedStatus(status);
  if (!pci) return NVML_ERROR_INVALID_ARGUMENT;
  unsigned ids[4] = {0};
  const char *files[4] = {"device", "vendor", "subsystem_device", "subsystem_vendor"};
  for (int i = 0; i < 4; ++i) hipifyManagedNumber(device, files[i], 1, &ids[i]);
  pci->pciDeviceId = ids[0] << 16 | ids[1];
  pci->pciSubSystemId = ids[2] << 16 | ids[3];
  pci->domain = properties.pciDomainID;
  pci->bus = properties.pciBusID;
  pci->device = properties.pciDeviceID;
  snprintf(pci->busIdLegacy, sizeof pci->busIdLegacy, "%04X:%02X:%02X.0", pci->domain, pci->bus,
           pci->device);
  snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.0", pci->domain, pci->bus, pci->device);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
  int current = 0;
  size_t available = 0, total = 0;
  if (!memory) return NVML_ERROR_INVALID_ARGUMENT;
  hipError_t status = hipGetDevice(&current);
  if (status == hipSuccess) status = hipSetDevice(hipifyManagedOrdinal(device));
  if (status != hipSuccess) return hipifyManagedStatus(status);
  status = hipMemGetInfo(&available, &total);
  memory->total = total;
  memory->free = available;
  memory->used = total - available;
  const hipError_t restored = hipSetDevice(current);
  return hipifyManagedStatus(status == hipSuccess ? restored : status);
}

static inline nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                     unsigned *megahertz) {
  hipDeviceProp_t properties;
  const hipError_t status = hipGetDeviceProperties(&properties, hipifyManagedOrdinal(device));
  if (status != hipSuccess) return hipifyManagedStatus(status);
  if (!megahertz) return NVML_ERROR_INVALID_ARGUMENT;
  if (type == NVML_CLOCK_VIDEO) return NVML_ERROR_NOT_SUPPORTED;
  *megahertz = (type == NVML_CLOCK_MEM ? properties.memoryClockRate : properties.clockRate) / 1000;
  return NVML_SUCCESS;
}

#endif
