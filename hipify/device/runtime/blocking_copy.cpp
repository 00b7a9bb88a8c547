// The copies and fills without "Async" in their names. Those within device memory do not block.
#include "runtime/allocation.h"
#include "runtime/work.h"

namespace {

hipError_t blocking(hipError_t submitted, hipStream_t stream = nullptr) {
  if (submitted != hipSuccess) return submitted;
  // A stream that is capturing cannot be waited for.
  hipStreamCaptureStatus status;
  hipStreamIsCapturing(stream, &status);
  return status == hipStreamCaptureStatusNone ? hipStreamSynchronize(stream) : hipSuccess;
}

hipError_t blocking_unless_on_device(void *to, hipError_t submitted) {
  const std::lock_guard lock(api_mutex);
  const Allocation *allocation = find_allocation(address_of(to));
  return allocation && allocation->kind == MemoryKind::device ? submitted : blocking(submitted);
}

}  // namespace

extern "C" {

hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  const hipError_t error = hipMemcpyAsync(to, from, size, kind, nullptr);
  return kind == hipMemcpyDeviceToDevice ? error : blocking(error);
}
hipError_t hipMemcpyWithStream(void *to, const void *from, size_t size, hipMemcpyKind kind,
                               hipStream_t stream) {
  return blocking(hipMemcpyAsync(to, from, size, kind, stream), stream);
}
hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  return blocking(hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, nullptr));
}
hipError_t hipMemcpy3D(const hipMemcpy3DParms *copy) {
  return blocking(hipMemcpy3DAsync(copy, nullptr));
}
hipError_t hipMemcpyParam2D(const hip_Memcpy2D *copy) {
  return blocking(hipMemcpyParam2DAsync(copy, nullptr));
}
hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D *copy) {
  return blocking(hipMemcpyParam2DAsync(copy, nullptr));
}
hipError_t hipDrvMemcpy3D(const HIP_MEMCPY3D *copy) {
  return blocking(hipDrvMemcpy3DAsync(copy, nullptr));
}
hipError_t hipMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                             hipMemcpyKind kind) {
  return blocking(hipMemcpyToSymbolAsync(symbol, from, size, offset, kind, nullptr));
}
hipError_t hipMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                               hipMemcpyKind kind) {
  return blocking(hipMemcpyFromSymbolAsync(to, symbol, size, offset, kind, nullptr));
}
hipError_t hipMemcpyPeer(void *to, int to_ordinal, const void *from, int from_ordinal,
                         size_t size) {
  return hipMemcpyPeerAsync(to, to_ordinal, from, from_ordinal, size, nullptr);
}
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, HostSource from, size_t size) {
  return blocking(hipMemcpyHtoDAsync(to, from, size, nullptr));
}
hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t size) {
  return blocking(hipMemcpyDtoHAsync(to, from, size, nullptr));
}
hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t size) {
  return hipMemcpyDtoDAsync(to, from, size, nullptr);
}
hipError_t hipMemset(void *to, int value, size_t size) {
  return blocking_unless_on_device(to, hipMemsetAsync(to, value, size, nullptr));
}
hipError_t hipMemsetD8(hipDeviceptr_t to, unsigned char value, size_t count) {
  return blocking_unless_on_device(to, hipMemsetD8Async(to, value, count, nullptr));
}
hipError_t hipMemsetD16(hipDeviceptr_t to, unsigned short value, size_t count) {
  return blocking_unless_on_device(to, hipMemsetD16Async(to, value, count, nullptr));
}
hipError_t hipMemsetD32(hipDeviceptr_t to, int value, size_t count) {
  return blocking_unless_on_device(to, hipMemsetD32Async(to, value, count, nullptr));
}
hipError_t hipMemset2D(void *to, size_t pitch, int value, size_t width, size_t height) {
  return blocking_unless_on_device(to, hipMemset2DAsync(to, pitch, value, width, height, nullptr));
}
hipError_t hipMemset3D(hipPitchedPtr to, int value, hipExtent extent) {
  return blocking_unless_on_device(to.ptr, hipMemset3DAsync(to, value, extent, nullptr));
}

}  // extern "C"
