// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What the amdgpu driver says about a GPU in sysfs, which is where AMD SMI reads it too.
#ifndef HIPIFY_SUPPORT_MANAGEMENT_FILES_H
#define HIPIFY_SUPPORT_MANAGEMENT_FILES_H

#include <glob.h>

#include "management_gpus.h"

// The first line of the file that fits `pattern`, in the GPU's folder.
static inline nvmlReturn_t hipifyManagedLine(nvmlDevice_t device, const char *pattern, char *line,
                                             int size) {
  char path[512];
  const hipifyManagedGpu *gpu = hipifyManagedGpuOf(device);
  if (!gpu) return NVML_ERROR_INVALID_ARGUMENT;
  // The partitions of a GPU share the folder of its first function.
  snprintf(path, sizeof path, HIPIFY_SYSFS "/bus/pci/devices/%04x:%02x:%02x.0/%s", gpu->domain,
           gpu->bus, gpu->device, pattern);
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
