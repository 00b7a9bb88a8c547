// What the amdgpu driver says about a GPU in sysfs, which is where AMD SMI reads it too.
#ifndef HIPIFY_SUPPORT_MANAGEMENT_FILES_H
#define HIPIFY_SUPPORT_MANAGEMENT_FILES_H

#include <glob.h>
#include <hip/hip_runtime_api.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "management_types.h"

#ifndef HIPIFY_SYSFS
#define HIPIFY_SYSFS "/sys"
#endif

// A handle is HIP's number for the GPU, plus one.
static inline int hipifyManagedOrdinal(nvmlDevice_t device) { return (int)(intptr_t)device - 1; }

static inline nvmlReturn_t hipifyManagedStatus(hipError_t status) {
  if (status == hipSuccess) return NVML_SUCCESS;
  (void)hipGetLastError();  // A failed query must not show in the program's next check.
  if (status == hipErrorInvalidDevice || status == hipErrorInvalidValue)
    return NVML_ERROR_INVALID_ARGUMENT;
  return status == hipErrorNoDevice ? NVML_ERROR_DRIVER_NOT_LOADED : NVML_ERROR_UNKNOWN;
}

// The first line of the file that fits `pattern`, in the GPU's folder.
static inline nvmlReturn_t hipifyManagedLine(nvmlDevice_t device, const char *pattern, char *line,
                                             int size) {
  char address[32], path[512];
  const nvmlReturn_t status = hipifyManagedStatus(
      hipDeviceGetPCIBusId(address, sizeof address, hipifyManagedOrdinal(device)));
  if (status != NVML_SUCCESS) return status;
  snprintf(path, sizeof path, HIPIFY_SYSFS "/bus/pci/devices/%s/%s", address, pattern);
  glob_t found;
  FILE *file = glob(path, 0, NULL, &found) == 0 ? fopen(found.gl_pathv[0], "r") : NULL;
  globfree(&found);
  if (!file) return NVML_ERROR_NOT_SUPPORTED;
  const char *result = fgets(line, size, file);
  fclose(file);
  return result ? NVML_SUCCESS : NVML_ERROR_NOT_SUPPORTED;
}

// The number in such a file, in `unit`s.
static inline nvmlReturn_t hipifyManagedNumber(nvmlDevice_t device, const char *pattern,
                                               unsigned unit, unsigned *value) {
  char line[32];
  if (!value) return NVML_ERROR_INVALID_ARGUMENT;
  const nvmlReturn_t status = hipifyManagedLine(device, pattern, line, sizeof line);
  if (status != NVML_SUCCESS) return status;
  const long long number = strtoll(line, NULL, 0);
  if (number < 0) return NVML_ERROR_NOT_SUPPORTED;
  *value = (unsigned)(number / unit);
  return NVML_SUCCESS;
}

#endif
