// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// While any stream is captured, ROCm refuses a blocking copy or fill in every thread, and spoils
// the capture. CUDA allows them beside a capture that does not concern them.
//
// The calls are in other files than the capture, so this header mends them for the whole program:
// the linker prefers these definitions to ROCm's. Each does the same work in a way that ROCm
// allows. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_STREAM_CAPTURE_H
#define HIPIFY_SUPPORT_STREAM_CAPTURE_H

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
#define HIPIFY_REPLACES extern "C" __attribute__((weak)) hipError_t
#else
#define HIPIFY_REPLACES __attribute__((weak)) hipError_t
#endif

// As in CUDA, the host does not wait for a fill of device memory.
static inline int hipifyFillBlocks(hipError_t status, const void *address) {
  hipPointerAttribute_t memory;
  return status == hipSuccess && address &&
         hipPointerGetAttributes(&memory, address) == hipSuccess &&
         (memory.type != hipMemoryTypeDevice || memory.isManaged);
}

#define HIPIFY_COPY(call)           \
  const hipError_t status = (call); \
  return status == hipSuccess ? hipStreamSynchronize(0) : status
#define HIPIFY_FILL(address, call)  \
  const hipError_t status = (call); \
  return hipifyFillBlocks(status, address) ? hipStreamSynchronize(0) : status

// With a default stream for each thread, HIP's macros give these, and what they call, other names.

HIPIFY_REPLACES hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
#ifdef HIP_API_PER_THREAD_DEFAULT_STREAM
  return hipMemcpyWithStream(to, from, size, kind, hipStreamPerThread);
#else
  return hipMemcpyWithStream(to, from, size, kind, 0);
#endif
}

HIPIFY_REPLACES hipMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, hipMemcpyKind kind) {
  HIPIFY_COPY(hipMemcpy2DAsync(to, toPitch, from, fromPitch, width, height, kind, 0));
}

HIPIFY_REPLACES hipMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                                  hipMemcpyKind kind) {
  HIPIFY_COPY(hipMemcpyToSymbolAsync(symbol, from, size, offset, kind, 0));
}

HIPIFY_REPLACES hipMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                                    hipMemcpyKind kind) {
  HIPIFY_COPY(hipMemcpyFromSymbolAsync(to, symbol, size, offset, kind, 0));
}

HIPIFY_REPLACES hipMemset(void *to, int value, size_t size) {
  HIPIFY_FILL(to, hipMemsetAsync(to, value, size, 0));
}

HIPIFY_REPLACES hipMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  HIPIFY_FILL(to, hipMemset2DAsync(to, pitch, value, width, height, 0));
}

HIPIFY_REPLACES hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
  HIPIFY_FILL(to.ptr, hipMemset3DAsync(to, value, extent, 0));
}

// The rest always use the legacy stream.
#pragma push_macro("hipStreamSynchronize")
#undef hipStreamSynchronize

HIPIFY_REPLACES hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t size) {
  return hipMemcpyWithStream(to, from, size, hipMemcpyDeviceToHost, 0);
}

HIPIFY_REPLACES hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t size) {
  return hipMemcpyWithStream(to, from, size, hipMemcpyDeviceToDevice, 0);
}

HIPIFY_REPLACES hipMemcpyPeer(void *to, int toDevice, const void *from, int fromDevice,
                              size_t size) {
  HIPIFY_COPY(hipMemcpyPeerAsync(to, toDevice, from, fromDevice, size, 0));
}

HIPIFY_REPLACES hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count) {
  HIPIFY_FILL(to, hipMemsetD8Async(to, value, count, 0));
}

HIPIFY_REPLACES hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count) {
  HIPIFY_FILL(to, hipMemsetD16Async(to, value, count, 0));
}

HIPIFY_REPLACES hipMemsetD32(hipDeviceptr_t to, int value, size_t count) {
  HIPIFY_FILL(to, hipMemsetD32Async(to, value, count, 0));
}

#if HIP_VERSION >= 70100000
HIPIFY_REPLACES hipMemsetD2D16(hipDeviceptr_t to, size_t pitch, unsigned short value, size_t width,
                               size_t height) {
  HIPIFY_FILL(to, hipMemsetD2D16Async(to, pitch, value, width, height, 0));
}

HIPIFY_REPLACES hipMemsetD2D32(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                               size_t height) {
  HIPIFY_FILL(to, hipMemsetD2D32Async(to, pitch, value, width, height, 0));
}

HIPIFY_REPLACES hipMemcpy3DPeer(hipMemcpy3DPeerParms *copy) {
  HIPIFY_COPY(hipMemcpy3DPeerAsync(copy, 0));
}
#endif

#pragma pop_macro("hipStreamSynchronize")
#undef HIPIFY_REPLACES
#undef HIPIFY_COPY
#undef HIPIFY_FILL

#endif
