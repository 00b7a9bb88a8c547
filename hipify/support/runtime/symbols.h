// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Calls that take a device variable. HIP's refuse hipMemcpyDefault and __managed__ variables, so
// these find the address and make a plain copy. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_SYMBOLS_H
#define HIPIFY_SUPPORT_SYMBOLS_H

#include <hip/hip_runtime_api.h>

static inline int hipifyIsKnownMemory(const void *address) {
  hipPointerAttribute_t memory;
  return hipPointerGetAttributes(&memory, address) == hipSuccess &&
         (memory.isManaged || memory.type == hipMemoryTypeHost);
}

// ROCm 7 makes managed variables known to its calls at the first launch, even one that it refuses.
// The refusal must not show in the program's next check.
static inline void hipifyStartManagedVariables(int hadError) {
  (void)hipModuleLaunchKernel(NULL, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL);
  if (!hadError) (void)hipGetLastError();
}

// The host's address of a managed variable is also the device's.
static inline hipError_t hipifyFindSymbol(void **address, size_t *size, const void *symbol) {
  const int hadError = hipPeekAtLastError() != hipSuccess;
  if (!hipifyIsKnownMemory(symbol)) {
    const hipError_t status = hipGetSymbolSize(size, symbol);
    if (status == hipSuccess) return hipGetSymbolAddress(address, symbol);
    hipifyStartManagedVariables(hadError);
    if (!hipifyIsKnownMemory(symbol)) return hipGetSymbolSize(size, symbol);
  }
  return hipMemGetAddressRange(address, size, (void *)symbol);
}

static inline hipError_t hipifyPlaceInSymbol(char **place, const void *symbol, size_t size,
                                             size_t offset) {
  size_t available;
  const hipError_t status = hipifyFindSymbol((void **)place, &available, symbol);
  if (status != hipSuccess) return status;
  if (offset > available || size > available - offset) return hipErrorInvalidValue;
  *place += offset;
  return hipSuccess;
}

static inline hipError_t hipifyGetSymbolAddress(void **address, const void *symbol) {
  return address ? hipifyPlaceInSymbol((char **)address, symbol, 0, 0) : hipErrorInvalidValue;
}

static inline hipError_t hipifyGetSymbolSize(size_t *size, const void *symbol) {
  void *address;
  return size ? hipifyFindSymbol(&address, size, symbol) : hipErrorInvalidValue;
}

static inline hipError_t hipifyMemcpyToSymbol(const void *symbol, const void *from, size_t size,
                                              size_t offset __dparm(0),
                                              hipMemcpyKind kind __dparm(hipMemcpyHostToDevice)) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  return status == hipSuccess ? hipMemcpy(place, from, size, kind) : status;
}

static inline hipError_t hipifyMemcpyFromSymbol(void *to, const void *symbol, size_t size,
                                                size_t offset __dparm(0),
                                                hipMemcpyKind kind __dparm(hipMemcpyDeviceToHost)) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  return status == hipSuccess ? hipMemcpy(to, place, size, kind) : status;
}

static inline hipError_t hipifyMemcpyToSymbolAsync(
    const void *symbol, const void *from, size_t size, size_t offset __dparm(0),
    hipMemcpyKind kind __dparm(hipMemcpyHostToDevice), hipStream_t stream __dparm(0)) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  return status == hipSuccess ? hipMemcpyAsync(place, from, size, kind, stream) : status;
}

static inline hipError_t hipifyMemcpyFromSymbolAsync(
    void *to, const void *symbol, size_t size, size_t offset __dparm(0),
    hipMemcpyKind kind __dparm(hipMemcpyDeviceToHost), hipStream_t stream __dparm(0)) {
  char *place;
  const hipError_t status = hipifyPlaceInSymbol(&place, symbol, size, offset);
  return status == hipSuccess ? hipMemcpyAsync(to, place, size, kind, stream) : status;
}

#ifdef __cplusplus
// As in CUDA, C++ passes the variable itself, and a `const void *` is already its address.
extern "C++" {

template <class Variable>
hipError_t hipifyGetSymbolAddress(void **address, const Variable &variable) {
  return hipifyGetSymbolAddress(address, (const void *)&variable);
}

template <class Variable> hipError_t hipifyGetSymbolSize(size_t *size, const Variable &variable) {
  return hipifyGetSymbolSize(size, (const void *)&variable);
}

template <class Variable>
hipError_t hipifyMemcpyToSymbol(const Variable &variable, const void *from, size_t size,
                                size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipifyMemcpyToSymbol((const void *)&variable, from, size, offset, kind);
}

template <class Variable>
hipError_t hipifyMemcpyFromSymbol(void *to, const Variable &variable, size_t size,
                                  size_t offset = 0, hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipifyMemcpyFromSymbol(to, (const void *)&variable, size, offset, kind);
}

template <class Variable>
hipError_t hipifyMemcpyToSymbolAsync(const Variable &variable, const void *from, size_t size,
                                     size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice,
                                     hipStream_t stream = 0) {
  return hipifyMemcpyToSymbolAsync((const void *)&variable, from, size, offset, kind, stream);
}

template <class Variable>
hipError_t hipifyMemcpyFromSymbolAsync(void *to, const Variable &variable, size_t size,
                                       size_t offset = 0,
                                       hipMemcpyKind kind = hipMemcpyDeviceToHost,
                                       hipStream_t stream = 0) {
  return hipifyMemcpyFromSymbolAsync(to, (const void *)&variable, size, offset, kind, stream);
}
}
#endif

#endif
