// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The driver's contexts. In HIP a context is just a device: all that are created on it are equal,
// and destroying one frees nothing. Here each has a handle, and owns the memory that was allocated
// while it was current. A primary context keeps HIP's handle. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_CONTEXTS_H
#define HIPIFY_SUPPORT_CONTEXTS_H

#include <hip/hip_runtime_api.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>

#include "allocations.h"

// HIP marks all of its context calls as deprecated.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// Only the empty form converts: what the fields point to is reported as having no equivalent.
typedef struct hipifyCtxCreateParams {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
} hipifyCtxCreateParams;

// The program may free it by any call. The id tells it from a later one at the same address.
typedef struct hipifyAllocation {
  void *address;
  unsigned long long id;
} hipifyAllocation;

typedef struct hipifyContext {
  struct hipifyContext *next;
  int isAlive;
  hipDevice_t device;
  hipifyAllocation *allocations;
  size_t count, capacity;
} hipifyContext;

typedef struct hipifyCurrentContext {
  struct hipifyCurrentContext *below;
  hipCtx_t context;
  hipDevice_t device, deviceBefore;
} hipifyCurrentContext;

// Weak, so that all the files of a program share them. A destroyed context may still be current in
// some thread, so it stays in the list, for the next one to use.
__attribute__((weak)) pthread_mutex_t hipifyContextLock = PTHREAD_MUTEX_INITIALIZER;
__attribute__((weak)) hipifyContext *hipifyContexts;
__attribute__((weak)) __thread hipifyCurrentContext *hipifyContextStack;

// Our handles have their lowest bit set. Null for a primary context.
static inline hipifyContext *hipifyCreatedContext(hipCtx_t context) {
  return (uintptr_t)context & 1 ? (hipifyContext *)((uintptr_t)context - 1) : NULL;
}

static inline hipError_t hipifyDeviceOfContext(hipDevice_t *device, hipCtx_t context) {
  const hipifyContext *created = hipifyCreatedContext(context);
  if (!device) return hipErrorInvalidValue;
  if (created) {
    *device = created->device;
    return created->isAlive ? hipSuccess : hipErrorContextIsDestroyed;
  }
  int count = 0;
  hipError_t status = hipGetDeviceCount(&count);
  for (*device = 0; status == hipSuccess && *device < count; ++*device) {
    hipCtx_t primary;
    status = hipDevicePrimaryCtxRetain(&primary, *device);
    if (status == hipSuccess) status = hipDevicePrimaryCtxRelease(*device);
    if (status == hipSuccess && primary == context) return hipSuccess;
  }
  return status == hipSuccess ? hipErrorInvalidContext : status;
}

// Once the runtime has chosen another device, its primary context is the current one.
static inline hipError_t hipifyCtxGetCurrent(hipCtx_t *context) {
  hipDevice_t device;
  const hipError_t status = context ? hipGetDevice(&device) : hipErrorInvalidValue;
  if (status != hipSuccess) return status;
  const hipifyCurrentContext *top = hipifyContextStack;
  if (!top || top->device != device) return hipCtxGetCurrent(context);
  *context = top->context;
  return hipSuccess;
}

static inline hipError_t hipifyCtxPushCurrent(hipCtx_t context) {
  hipifyCurrentContext pushed = {hipifyContextStack, context, 0, 0};
  hipError_t status = hipifyDeviceOfContext(&pushed.device, context);
  if (status == hipSuccess) status = hipGetDevice(&pushed.deviceBefore);
  if (status != hipSuccess) return status;
  hipifyCurrentContext *top = (hipifyCurrentContext *)malloc(sizeof *top);
  if (!top) return hipErrorOutOfMemory;
  *top = pushed;
  hipifyContextStack = top;
  return hipSetDevice(top->device);
}

static inline hipError_t hipifyCtxPopCurrent(hipCtx_t *context) {
  hipifyCurrentContext *top = hipifyContextStack;
  if (!top) return hipErrorInvalidContext;
  if (context) *context = top->context;
  const hipDevice_t device = top->deviceBefore;
  hipifyContextStack = top->below;
  free(top);
  return hipSetDevice(device);
}

static inline hipError_t hipifyCtxSetCurrent(hipCtx_t context) {
  hipDevice_t device;
  hipError_t status = context ? hipifyDeviceOfContext(&device, context) : hipSuccess;
  if (status == hipSuccess && hipifyContextStack) status = hipifyCtxPopCurrent(NULL);
  return status == hipSuccess && context ? hipifyCtxPushCurrent(context) : status;
}

// The runtime's choice of a device makes its primary context the current one.
static inline hipError_t hipifySetDevice(int device) {
  hipCtx_t primary;
  hipError_t status = hipSetDevice(device);
  if (status == hipSuccess) status = hipCtxGetCurrent(&primary);
  return status == hipSuccess && hipifyContextStack ? hipifyCtxSetCurrent(primary) : status;
}

static inline hipError_t hipifyCtxCreate(hipCtx_t *context, unsigned flags, hipDevice_t device) {
  // This checks the device, and sets its flags.
  hipError_t status = context ? hipCtxCreate(context, flags, device) : hipErrorInvalidValue;
  if (status == hipSuccess) status = hipCtxDestroy(*context);
  if (status != hipSuccess) return status;

  pthread_mutex_lock(&hipifyContextLock);
  hipifyContext **place = &hipifyContexts;
  while (*place && (*place)->isAlive) place = &(*place)->next;
  if (!*place) *place = (hipifyContext *)calloc(1, sizeof **place);
  hipifyContext *created = *place;
  if (created) {
    created->isAlive = 1;
    created->device = device;
  }
  pthread_mutex_unlock(&hipifyContextLock);
  if (!created) return hipErrorOutOfMemory;
  *context = (hipCtx_t)((uintptr_t)created | 1);
  return hipifyCtxPushCurrent(*context);
}

// 0 if nothing is allocated there. It asks in a way that leaves no error behind.
static inline unsigned long long hipifyAllocationId(void *address) {
  hipPointerAttribute_t memory;
  unsigned long long id = 0;
  if (hipPointerGetAttributes(&memory, address) != hipSuccess ||
      memory.type == hipMemoryTypeUnregistered)
    return 0;
  return hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, address) == hipSuccess
             ? id + 1
             : 0;
}

static inline void hipifyForgetFreed(hipifyContext *context) {
  size_t kept = 0;
  for (size_t i = 0; i < context->count; ++i)
    if (hipifyAllocationId(context->allocations[i].address) == context->allocations[i].id)
      context->allocations[kept++] = context->allocations[i];
  context->count = kept;
}

static inline int hipifyMakeRoom(hipifyContext *context) {
  if (context->count < context->capacity) return 1;
  hipifyForgetFreed(context);
  const size_t capacity = 2 * context->count + 16;
  void *allocations = realloc(context->allocations, capacity * sizeof(hipifyAllocation));
  if (!allocations) return 0;
  context->allocations = (hipifyAllocation *)allocations;
  context->capacity = capacity;
  return 1;
}

// Takes the status and the result of an allocation.
static inline hipError_t hipifyGiveToContext(hipError_t status, void **memory) {
  hipCtx_t current;
  if (status != hipSuccess || !*memory || !hipifyContextStack) return status;
  status = hipifyCtxGetCurrent(&current);
  hipifyContext *owner = status == hipSuccess ? hipifyCreatedContext(current) : NULL;
  if (!owner) return status;
  const hipifyAllocation allocation = {*memory, hipifyAllocationId(*memory)};
  pthread_mutex_lock(&hipifyContextLock);
  if (allocation.id && owner->isAlive && hipifyMakeRoom(owner))
    owner->allocations[owner->count++] = allocation;
  pthread_mutex_unlock(&hipifyContextLock);
  return hipSuccess;
}

static inline hipError_t hipifyCtxDestroy(hipCtx_t context) {
  hipifyContext *created = hipifyCreatedContext(context);
  if (!created || !created->isAlive) return hipErrorInvalidContext;
  pthread_mutex_lock(&hipifyContextLock);
  hipifyContext destroyed = *created;
  created->isAlive = 0;
  created->allocations = NULL;
  created->count = created->capacity = 0;
  pthread_mutex_unlock(&hipifyContextLock);

  hipError_t status = hipSuccess;
  hipifyForgetFreed(&destroyed);
  for (size_t i = 0; i < destroyed.count && status == hipSuccess; ++i)
    status = hipFree(destroyed.allocations[i].address);
  free(destroyed.allocations);
  const int isCurrent = hipifyContextStack && hipifyContextStack->context == context;
  const hipError_t popped = isCurrent ? hipifyCtxPopCurrent(NULL) : hipSuccess;
  return status == hipSuccess ? popped : status;
}

static inline hipError_t hipifyMemAlloc(hipDeviceptr_t *memory, size_t size) {
  return hipifyGiveToContext(hipMalloc(memory, size), memory);
}

#ifdef __cplusplus
extern "C++" template <class T> hipError_t hipifyMemAlloc(T **memory, size_t size) {
  return hipifyMemAlloc((void **)memory, size);
}
#endif

static inline hipError_t hipifyMemAllocPitch(hipDeviceptr_t *memory, size_t *pitch, size_t width,
                                             size_t height, unsigned elementSize) {
  return hipifyGiveToContext(hipMemAllocPitch(memory, pitch, width, height, elementSize), memory);
}

static inline hipError_t hipifyMemAllocManaged(hipDeviceptr_t *memory, size_t size,
                                               unsigned flags) {
  return hipifyGiveToContext(hipMallocManaged(memory, size, flags), memory);
}

static inline hipError_t hipifyMemHostAlloc(void **memory, size_t size, unsigned flags) {
  return hipifyGiveToContext(hipifyHostAlloc(memory, size, flags), memory);
}

static inline hipError_t hipifyMemAllocHost(void **memory, size_t size) {
  return hipifyMemHostAlloc(memory, size, 0);
}

#pragma GCC diagnostic pop

#endif
