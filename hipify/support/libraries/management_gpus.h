// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The machine's GPUs, in HIP's order, found without starting HIP: a program may ask NVML first, and
// then set CUDA_VISIBLE_DEVICES or fork.
#ifndef HIPIFY_SUPPORT_MANAGEMENT_GPUS_H
#define HIPIFY_SUPPORT_MANAGEMENT_GPUS_H

#include <hip/hip_runtime_api.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "management_types.h"

#ifndef HIPIFY_SYSFS
#define HIPIFY_SYSFS "/sys"
#endif

enum { hipifyMostGpus = 128, hipifyMostNodes = 256 };

typedef struct {
  char name[NVML_DEVICE_NAME_V2_BUFFER_SIZE], uuid[17];
  unsigned domain, bus, device, function, megahertz, memoryMegahertz;
  nvmlMemory_t memory;  // Only from hipifyListThroughHip.
} hipifyManagedGpu;

typedef struct {
  unsigned count;
  hipifyManagedGpu gpus[hipifyMostGpus];
} hipifyManagedList;

// The number after `key` in a file of one of the compute driver's nodes; 0 if there is none. A
// container may not read the nodes of GPUs that it was not given.
static inline unsigned long long hipifyNodeValue(unsigned node, const char *name, const char *key) {
  char path[512], found[64];
  unsigned long long value = 0;
  snprintf(path, sizeof path, HIPIFY_SYSFS "/class/kfd/kfd/topology/nodes/%u/%s", node, name);
  FILE *file = fopen(path, "r");
  if (!file) return 0;
  while (fscanf(file, "%63s %llu", found, &value) == 2 && strcmp(found, key)) value = 0;
  fclose(file);
  return value;
}

// HIP takes the name from libdrm's list, which has a line "74A1, 00, AMD Instinct MI300X".
static inline void hipifyNameGpu(hipifyManagedGpu *gpu, unsigned product) {
  static const char *const lists[] = {"/opt/amdgpu/share/libdrm/amdgpu.ids",
                                      "/usr/share/libdrm/amdgpu.ids"};
  char path[512], line[256], name[sizeof gpu->name];
  unsigned revision = 0, listed[2];
  snprintf(path, sizeof path, HIPIFY_SYSFS "/bus/pci/devices/%04x:%02x:%02x.0/revision",
           gpu->domain, gpu->bus, gpu->device);
  FILE *file = fopen(path, "r");
  if (file && fscanf(file, "%x", &revision) != 1) revision = 0;
  if (file) fclose(file);

  strcpy(gpu->name, "AMD Radeon Graphics");
  file = fopen(lists[access(lists[0], R_OK) == 0 ? 0 : 1], "r");
  if (!file) return;
  while (fgets(line, sizeof line, file))
    if (sscanf(line, "%x, %x, %95[^\n]", &listed[0], &listed[1], name) == 3 &&
        listed[0] == product && listed[1] == revision)
      strcpy(gpu->name, name);
  fclose(file);
}

static inline void hipifyListFromDriver(hipifyManagedList *list) {
  for (unsigned node = 0; node < hipifyMostNodes && list->count < hipifyMostGpus; ++node) {
    if (!hipifyNodeValue(node, "properties", "simd_count")) continue;
    hipifyManagedGpu *gpu = &list->gpus[list->count++];
    const unsigned location = (unsigned)hipifyNodeValue(node, "properties", "location_id");
    gpu->domain = (unsigned)hipifyNodeValue(node, "properties", "domain");
    gpu->bus = location >> 8 & 0xff;
    gpu->device = location >> 3 & 0x1f;
    gpu->function = location & 7;
    gpu->megahertz = (unsigned)hipifyNodeValue(node, "properties", "max_engine_clk_fcompute");
    gpu->memoryMegahertz = (unsigned)hipifyNodeValue(node, "mem_banks/0/properties", "mem_clk_max");
    // HIP's 16 bytes are this number's digits.
    snprintf(gpu->uuid, sizeof gpu->uuid, "%016llx",
             hipifyNodeValue(node, "properties", "unique_id"));
    hipifyNameGpu(gpu, (unsigned)hipifyNodeValue(node, "properties", "device_id"));
  }
}

static inline void hipifyListHere(hipifyManagedList *list) {
  hipDeviceProp_t properties;
  while (list->count < hipifyMostGpus &&
         hipGetDeviceProperties(&properties, (int)list->count) == hipSuccess) {
    size_t available = 0, total = 0;
    hipifyManagedGpu *gpu = &list->gpus[list->count];
    if (hipSetDevice((int)list->count++) == hipSuccess) (void)hipMemGetInfo(&available, &total);
    snprintf(gpu->name, sizeof gpu->name, "%.95s", properties.name);
    memcpy(gpu->uuid, properties.uuid.bytes, sizeof properties.uuid.bytes);
    gpu->domain = (unsigned)properties.pciDomainID;
    gpu->bus = (unsigned)properties.pciBusID;
    gpu->device = (unsigned)properties.pciDeviceID;
    gpu->megahertz = (unsigned)properties.clockRate / 1000;
    gpu->memoryMegahertz = (unsigned)properties.memoryClockRate / 1000;
    gpu->memory.total = total;
    gpu->memory.free = available;
    gpu->memory.used = total - available;
  }
}

// Where the driver has no such files, as under WSL, a child process asks HIP.
static inline void hipifyListThroughHip(hipifyManagedList *list) {
  int ends[2];
  memset(list, 0, sizeof *list);
  if (pipe(ends)) return;
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);  // Another thread may have held one of HIP's locks.
    unsetenv("CUDA_VISIBLE_DEVICES");
    unsetenv("HIP_VISIBLE_DEVICES");
    hipifyListHere(list);
    _exit(write(ends[1], list, sizeof *list) < 0);
  }
  close(ends[1]);
  FILE *answer = fdopen(ends[0], "r");
  if (!answer || fread(list, sizeof *list, 1, answer) != 1) list->count = 0;
  if (answer) fclose(answer);
  else close(ends[0]);
  if (child > 0) waitpid(child, NULL, 0);
}

// Weak, so that all the files of a program share one list.
__attribute__((weak)) pthread_once_t hipifyManagedOnce = PTHREAD_ONCE_INIT;
__attribute__((weak)) hipifyManagedList hipifyManagedAll;

static inline void hipifyListGpus(void) {
  hipifyListFromDriver(&hipifyManagedAll);
  if (!hipifyManagedAll.count) hipifyListThroughHip(&hipifyManagedAll);
}

static inline const hipifyManagedList *hipifyManagedGpus(void) {
  pthread_once(&hipifyManagedOnce, hipifyListGpus);
  return &hipifyManagedAll;
}

// A handle is the GPU's place in the list, plus one.
static inline unsigned hipifyManagedOrdinal(nvmlDevice_t device) {
  return (unsigned)((uintptr_t)device - 1);
}

// Null unless the handle is a GPU's.
static inline const hipifyManagedGpu *hipifyManagedGpuOf(nvmlDevice_t device) {
  const hipifyManagedList *list = hipifyManagedGpus();
  return (uintptr_t)device - 1 < list->count ? &list->gpus[hipifyManagedOrdinal(device)] : NULL;
}

static inline int hipifyIsSameGpu(const hipifyManagedGpu *one, const hipifyManagedGpu *other) {
  return one->domain == other->domain && one->bus == other->bus && one->device == other->device;
}

#endif
