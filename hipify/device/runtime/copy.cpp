// Copies and fills. Each form becomes the most general one, which is also what a graph stores.
#include "races/transfers.h"
#include "runtime/allocation.h"
#include "runtime/registry.h"
#include "runtime/stream.h"

namespace {

constexpr u64 transfer_cycles = 1000;
constexpr u64 bytes_per_cycle = 16;

// Host memory that the runtime does not know cannot be checked.
void require_inside(u64 address, u64 size) {
  const Allocation *allocation = find_allocation(address);
  if (allocation && allocation->kind == MemoryKind::registered) return;
  require(allocation ? allocation->holds(address, size) : address && !is_device_address(address));
}

u64 row_address(const hipPitchedPtr &memory, const hipPos &start, size_t y, size_t z) {
  return address_of(memory.ptr) + start.x +
         (start.y + y + (start.z + z) * memory.ysize) * memory.pitch;
}

void require_box(const hipPitchedPtr &memory, const hipPos &start, const hipExtent &extent) {
  require(extent.width <= memory.pitch, hipErrorInvalidPitchValue);
  const u64 first = row_address(memory, start, 0, 0);
  require_inside(first, row_address(memory, start, extent.height - 1, extent.depth - 1) +
                            extent.width - first);
}

CopyWork pitched_copy(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                      size_t height, hipMemcpyKind kind) {
  return {.srcPtr = {const_cast<void *>(from), from_pitch, width, height},
          .dstPtr = {to, to_pitch, width, height},
          .extent = {width, height, 1},
          .kind = kind};
}

// The driver API's 2D and 3D descriptions share these members.
template <class Description> CopyWork driver_copy(const Description &copy) {
  const bool from_host = copy.srcMemoryType == hipMemoryTypeHost,
             to_host = copy.dstMemoryType == hipMemoryTypeHost;
  CopyWork work = pitched_copy(
      to_host ? copy.dstHost : copy.dstDevice, copy.dstPitch ? copy.dstPitch : copy.WidthInBytes,
      from_host ? copy.srcHost : copy.srcDevice, copy.srcPitch ? copy.srcPitch : copy.WidthInBytes,
      copy.WidthInBytes, copy.Height, hipMemcpyDefault);
  work.srcPos = {copy.srcXInBytes, copy.srcY, 0};
  work.dstPos = {copy.dstXInBytes, copy.dstY, 0};
  return work;
}

void *symbol_range(const void *symbol, size_t size, size_t offset) {
  const Symbol variable = find_variable(symbol);
  require(offset <= variable.size && size <= variable.size - offset);
  return pointer_to(variable.address + offset);
}

hipError_t fill_elements(void *to, unsigned value, unsigned element_size, size_t count,
                         hipStream_t stream) {
  return api(
      [&] { submit(stream, FillWork{to, element_size, 1, count * element_size, value, count}); });
}

}  // namespace

namespace device {

CopyWork linear_copy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  return pitched_copy(to, size, from, size, size, 1, kind);
}

CopyWork copy_to_symbol(const void *symbol, const void *from, size_t size, size_t offset,
                        hipMemcpyKind kind) {
  return linear_copy(symbol_range(symbol, size, offset), from, size, kind);
}

CopyWork copy_from_symbol(void *to, const void *symbol, size_t size, size_t offset,
                          hipMemcpyKind kind) {
  return linear_copy(to, symbol_range(symbol, size, offset), size, kind);
}

void perform_copy(const CopyWork &copy) {
  const auto [width, height, depth] = copy.extent;
  if (!width || !height || !depth) return;
  require(copy.kind <= hipMemcpyDefault || copy.kind == hipMemcpyDeviceToDeviceNoCU,
          hipErrorInvalidMemcpyDirection);
  require_box(copy.srcPtr, copy.srcPos, copy.extent);
  require_box(copy.dstPtr, copy.dstPos, copy.extent);
  for (size_t z = 0; z < depth; ++z) {
    for (size_t y = 0; y < height; ++y) {
      const u64 to = row_address(copy.dstPtr, copy.dstPos, y, z);
      const u64 from = row_address(copy.srcPtr, copy.srcPos, y, z);
      note_transfer(from, width, Use::read);
      note_transfer(to, width, Use::write);
      std::memmove(bytes_at(to), bytes_at(from), width);
    }
  }
  cycles += transfer_cycles + width * height * depth / bytes_per_cycle;
}

void perform_fill(const FillWork &fill) {
  const u64 row_size = fill.width * fill.elementSize;
  if (!row_size || !fill.height) return;
  require(fill.elementSize <= sizeof fill.value && (fill.height == 1 || row_size <= fill.pitch));
  require(allocation_holding(fill.dst).holds(address_of(fill.dst),
                                             (fill.height - 1) * fill.pitch + row_size));
  for (size_t y = 0; y < fill.height; ++y) {
    const u64 address = address_of(fill.dst) + y * fill.pitch;
    note_transfer(address, row_size, Use::write);
    u8 *row = bytes_at(address);
    std::memcpy(row, &fill.value, fill.elementSize);
    for (u64 done = fill.elementSize; done < row_size; done *= 2)
      std::memcpy(row + done, row, std::min(done, row_size - done));
  }
  cycles += transfer_cycles + row_size * fill.height / bytes_per_cycle;
}

}  // namespace device

extern "C" {

hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
  return api([&] { submit(stream, linear_copy(to, from, size, kind)); });
}

hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  return api(
      [&] { submit(stream, pitched_copy(to, to_pitch, from, from_pitch, width, height, kind)); });
}

hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms *copy, hipStream_t stream) {
  return api([&] { submit(stream, deref(copy)); });
}
hipError_t hipMemcpyParam2DAsync(const hip_Memcpy2D *copy, hipStream_t stream) {
  return api([&] { submit(stream, driver_copy(deref(copy))); });
}

hipError_t hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *copy, hipStream_t stream) {
  return api([&] {
    CopyWork work = driver_copy(deref(copy));
    work.extent.depth = copy->Depth;
    work.srcPos.z = copy->srcZ;
    work.dstPos.z = copy->dstZ;
    if (copy->srcHeight) work.srcPtr.ysize = copy->srcHeight;
    if (copy->dstHeight) work.dstPtr.ysize = copy->dstHeight;
    submit(stream, work);
  });
}

hipError_t hipMemcpyToSymbolAsync(const void *symbol, const void *from, size_t size, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
  return api([&] { submit(stream, copy_to_symbol(symbol, from, size, offset, kind)); });
}

hipError_t hipMemcpyFromSymbolAsync(void *to, const void *symbol, size_t size, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
  return api([&] { submit(stream, copy_from_symbol(to, symbol, size, offset, kind)); });
}

hipError_t hipMemcpyPeerAsync(void *to, int to_ordinal, const void *from, int from_ordinal,
                              size_t size, hipStream_t stream) {
  return check_device(to_ordinal) || check_device(from_ordinal)
             ? last_error
             : hipMemcpyAsync(to, from, size, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, HostSource from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyHostToDevice, stream);
}
hipError_t hipMemcpyDtoHAsync(void *to, hipDeviceptr_t from, size_t size, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDeviceToHost, stream);
}
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t size,
                              hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipMemsetAsync(void *to, int value, size_t size, hipStream_t stream) {
  return fill_elements(to, u8(value), 1, size, stream);
}
hipError_t hipMemsetD8Async(hipDeviceptr_t to, unsigned char value, size_t count,
                            hipStream_t stream) {
  return fill_elements(to, value, 1, count, stream);
}
hipError_t hipMemsetD16Async(hipDeviceptr_t to, unsigned short value, size_t count,
                             hipStream_t stream) {
  return fill_elements(to, value, 2, count, stream);
}
hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t stream) {
  return fill_elements(to, value, 4, count, stream);
}

hipError_t hipMemset2DAsync(void *to, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
  return api([&] { submit(stream, FillWork{to, 1, height, pitch, u8(value), width}); });
}

hipError_t hipMemset3DAsync(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream) {
  return api([&] {
    for (size_t z = 0; z < extent.depth; ++z) {
      submit(stream, FillWork{pointer_to(row_address(to, {}, 0, z)), 1, extent.height, to.pitch,
                              u8(value), extent.width});
    }
  });
}

}  // extern "C"
