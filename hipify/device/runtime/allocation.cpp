// Allocating memory, and asking about pointers.
#include "runtime/allocation.h"

#include "runtime/host_faults.h"
#include "runtime/stream_order.h"

namespace device {

void *allocate_for_program(size_t size, MemoryKind kind, unsigned flags) {
  if (size == 0) return nullptr;
  watch_host_faults();
  const u64 base = allocate(size, kind, flags);
  require(base, hipErrorOutOfMemory);
  return pointer_to(base);
}

void free_for_program(void *pointer) {
  if (!pointer) return;
  const Allocation allocation = allocation_holding(pointer);
  require(allocation.base == address_of(pointer));
  if (allocation.kind == MemoryKind::graph) return remove_allocation(allocation.base);
  require(allocation.kind == MemoryKind::device || allocation.kind == MemoryKind::managed ||
          allocation.kind == MemoryKind::pinned);
  leave_pool(allocation);
  deallocate(allocation.base);
}

const Allocation &allocation_holding(const void *pointer) {
  return deref(find_allocation(address_of(pointer)));
}

}  // namespace device

namespace {

constexpr size_t pitch_alignment = 256;

hipError_t allocate_into(void **pointer, size_t size, MemoryKind kind, unsigned flags = 0) {
  return api([&] {
    deref(pointer) = nullptr;
    *pointer = allocate_for_program(size, kind, flags);
  });
}

void wait_for_all_devices() {
  for (int ordinal = 0; ordinal < device_count; ++ordinal) wait_for_device(ordinal);
}

void wait_and_free(void *pointer) {
  if (pointer) wait_for_all_devices();
  free_for_program(pointer);
}

hipPointerAttribute_t attributes_of(const void *pointer) {
  const Allocation *allocation = find_allocation(address_of(pointer));
  if (!allocation) return {.type = hipMemoryTypeUnregistered, .device = hipInvalidDeviceId};
  const bool on_host = allocation->is_on_host(), managed = allocation->kind == MemoryKind::managed;
  void *address = const_cast<void *>(pointer);
  return {.type = managed   ? hipMemoryTypeManaged
                  : on_host ? hipMemoryTypeHost
                            : hipMemoryTypeDevice,
          .device = allocation->device,
          .devicePointer = address,
          .hostPointer = on_host || managed ? address : nullptr,
          .isManaged = managed,
          .allocationFlags = allocation->flags};
}

void get_pointer_attribute(u64 result, hipPointer_attribute attribute, const void *pointer) {
  require(result);
  const Allocation &allocation = allocation_holding(pointer);
  const hipPointerAttribute_t known = attributes_of(pointer);
  switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: return poke(result, known.type);
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: return poke(result, known.devicePointer);
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER: return poke(result, known.hostPointer);
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED: return poke(result, known.isManaged);
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: return poke(result, known.device);
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: return poke(result, allocation.base);
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE: return poke(result, allocation.size);
    default: unsupported(format("pointer attribute %d", attribute));
  }
}

// Placement hints change nothing where all memory is the host's.
hipError_t check_hint(const void *pointer, size_t size, int ordinal) {
  return api([&] {
    require(allocation_holding(pointer).holds(address_of(pointer), size));
    if (ordinal != hipCpuDeviceId) require_device(ordinal);
  });
}

}  // namespace

extern "C" {

hipError_t hipMalloc(void **pointer, size_t size) {
  return allocate_into(pointer, size, MemoryKind::device);
}
hipError_t hipExtMallocWithFlags(void **pointer, size_t size, unsigned flags) {
  return allocate_into(pointer, size, MemoryKind::device, flags);
}
hipError_t hipMallocManaged(void **pointer, size_t size, unsigned flags) {
  return allocate_into(pointer, size, MemoryKind::managed, flags);
}
hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags) {
  return allocate_into(pointer, size, MemoryKind::pinned, flags);
}
hipError_t hipHostAlloc(void **pointer, size_t size, unsigned flags) {
  return hipHostMalloc(pointer, size, flags);
}
hipError_t hipMallocHost(void **pointer, size_t size) { return hipHostMalloc(pointer, size, 0); }
hipError_t hipMemAllocHost(void **pointer, size_t size) { return hipHostMalloc(pointer, size, 0); }

hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  if (!pitch) return fail(hipErrorInvalidValue);
  if (width > memory_capacity || (width && height > memory_capacity / width))
    return fail(hipErrorOutOfMemory);
  *pitch = round_up(width, pitch_alignment);
  return hipMalloc(pointer, *pitch * height);
}

hipError_t hipMemAllocPitch(hipDeviceptr_t *pointer, size_t *pitch, size_t width, size_t height,
                            unsigned) {
  return hipMallocPitch(pointer, pitch, width, height);
}

hipError_t hipMalloc3D(hipPitchedPtr *pointer, hipExtent extent) {
  if (!pointer) return fail(hipErrorInvalidValue);
  pointer->xsize = extent.width;
  pointer->ysize = extent.height;
  return hipMallocPitch(&pointer->ptr, &pointer->pitch, extent.width, extent.height * extent.depth);
}

hipError_t hipFree(void *pointer) {
  return api([&] { wait_and_free(pointer); });
}
hipError_t hipFreeHost(void *pointer) { return hipHostFree(pointer); }

hipError_t hipHostFree(void *pointer) {
  return api([&] {
    require(!pointer || allocation_holding(pointer).kind != MemoryKind::device);
    wait_and_free(pointer);
  });
}

hipError_t hipHostRegister(void *pointer, size_t size, unsigned flags) {
  return api([&] {
    require(pointer && size);
    watch_host_faults();
    require(
        !find_allocation(address_of(pointer)) && !find_allocation(address_of(pointer) + size - 1),
        hipErrorHostMemoryAlreadyRegistered);
    add_allocation({address_of(pointer), size, MemoryKind::registered, flags});
  });
}

hipError_t hipHostUnregister(void *pointer) {
  return api([&] {
    const Allocation *allocation = find_allocation(address_of(pointer));
    require(allocation && allocation->kind == MemoryKind::registered,
            hipErrorHostMemoryNotRegistered);
    wait_for_all_devices();
    remove_allocation(allocation->base);
  });
}

hipError_t hipHostGetDevicePointer(void **result, void *pointer, unsigned) {
  return api([&] {
    require(attributes_of(pointer).hostPointer);
    deref(result) = pointer;
  });
}

hipError_t hipHostGetFlags(unsigned *flags, void *pointer) {
  return api([&] { deref(flags) = allocation_holding(pointer).flags; });
}
hipError_t hipMemPtrGetInfo(void *pointer, size_t *size) {
  return api([&] { deref(size) = pointer ? allocation_holding(pointer).size : 0; });
}

hipError_t hipMemGetInfo(size_t *available, size_t *total) {
  return api([&] {
    answer_if_asked(available, memory_capacity - memory_in_use());
    answer_if_asked(total, memory_capacity);
  });
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *base, size_t *size, hipDeviceptr_t pointer) {
  return api([&] {
    answer_if_asked(base, pointer_to(allocation_holding(pointer).base));
    answer_if_asked(size, allocation_holding(pointer).size);
  });
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *result, const void *pointer) {
  return api([&] { deref(result) = attributes_of(pointer); });
}

hipError_t hipPointerGetAttribute(void *result, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer) {
  return api([&] { get_pointer_attribute(address_of(result), attribute, pointer); });
}

hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute *attributes,
                                      void **results, hipDeviceptr_t pointer) {
  return api([&] {
    require(attributes && results);
    for (unsigned index = 0; index < count; ++index)
      get_pointer_attribute(address_of(results[index]), attributes[index], pointer);
  });
}

hipError_t hipMemPrefetchAsync(const void *pointer, size_t size, int ordinal, hipStream_t) {
  return check_hint(pointer, size, ordinal);
}
hipError_t hipMemAdvise(const void *pointer, size_t size, hipMemoryAdvise, int ordinal) {
  return check_hint(pointer, size, ordinal);
}
hipError_t hipStreamAttachMemAsync(hipStream_t, void *pointer, size_t size, unsigned) {
  return check_hint(pointer, size, 0);
}

}  // extern "C"
