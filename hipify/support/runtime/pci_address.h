// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A GPU's PCI address in any of CUDA's forms. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_PCI_ADDRESS_H
#define HIPIFY_SUPPORT_PCI_ADDRESS_H

#include <hip/hip_runtime_api.h>
#include <stdio.h>

enum { hipifyPciAddressSize = 40 };

// Writes the one form that ROCm and Linux know, 0000:c1:00.0. CUDA lets the domain or the function
// be left out, and NVML gives the domain eight digits. Returns 0 if `given` is no address.
static inline int hipifyUsualPciAddress(char usual[hipifyPciAddressSize], const char *given) {
  unsigned domain, bus, device, function = 0;
  if (!given) return 0;
  if (sscanf(given, "%x:%x:%x.%x", &domain, &bus, &device, &function) < 3) {
    domain = 0;
    if (sscanf(given, "%x:%x.%x", &bus, &device, &function) < 3) return 0;
  }
  snprintf(usual, hipifyPciAddressSize, "%04x:%02x:%02x.%x", domain, bus, device, function);
  return 1;
}

static inline hipError_t hipifyDeviceGetByPCIBusId(int *device, const char *address) {
  char usual[hipifyPciAddressSize];
  return hipDeviceGetByPCIBusId(device, hipifyUsualPciAddress(usual, address) ? usual : address);
}

#endif
