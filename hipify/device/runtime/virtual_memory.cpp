// Virtual memory management. Physical memory is an anonymous file, so that it can be mapped twice.
#include <sys/mman.h>
#include <unistd.h>

#include "runtime/allocation.h"

struct ihipMemGenericAllocationHandle
    : Handle<ihipMemGenericAllocationHandle, hipErrorInvalidValue> {
  int file;
  size_t size;
  hipMemAllocationProp properties;
};

namespace {

using PhysicalMemory = ihipMemGenericAllocationHandle;

void require_reserved_pages(const void *pointer, size_t size) {
  const u64 start = address_of(pointer);
  require(size && (start | size) % page_size == 0 && is_device_address(start) &&
          is_device_address(start + size));
}

// Kernels may cross from one mapping to the next, so neighbours count as one allocation.
void set_accessible(u64 start, u64 end, bool accessible) {
  u64 outer_start = start, outer_end = end;
  for (u64 page = start - page_size; page <= end; page += page_size) {
    const Allocation *touching = find_allocation(page);
    if (!touching || touching->kind != MemoryKind::mapped) continue;
    outer_start = std::min(outer_start, touching->base);
    outer_end = std::max(outer_end, touching->base + touching->size);
    remove_allocation(touching->base);
  }
  const auto add = [](u64 from, u64 to) {
    if (from < to) add_allocation({from, to - from, MemoryKind::mapped});
  };
  if (accessible) return add(outer_start, outer_end);
  add(outer_start, start);
  add(end, outer_end);
}

}  // namespace

extern "C" {

hipError_t hipMemGetAllocationGranularity(size_t *granularity, const hipMemAllocationProp *,
                                          hipMemAllocationGranularity_flags) {
  return answer(granularity, page_size);
}

hipError_t hipMemAddressReserve(void **pointer, size_t size, size_t alignment, void *,
                                unsigned long long) {
  return api([&] {
    require(size && size % page_size == 0);
    deref(pointer) = pointer_to(reserve_pages(size, std::max(alignment, page_size)));
    require(*pointer, hipErrorOutOfMemory);
  });
}

hipError_t hipMemAddressFree(void *pointer, size_t size) {
  return api([&] {
    require_reserved_pages(pointer, size);
    require(!find_allocation(address_of(pointer)));
    release_pages(address_of(pointer), size);
  });
}

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *handle, size_t size,
                        const hipMemAllocationProp *wanted, unsigned long long) {
  return api([&] {
    require(handle && wanted && size && size % page_size == 0);
    require(size <= memory_capacity, hipErrorOutOfMemory);
    const int file = memfd_create("device memory", MFD_CLOEXEC);
    require(file >= 0 && ftruncate(file, size) == 0, hipErrorOutOfMemory);
    void *pages = mmap(nullptr, size, PROT_WRITE, MAP_SHARED, file, 0);
    require(pages != MAP_FAILED, hipErrorOutOfMemory);
    poison(pages, size);
    munmap(pages, size);
    *handle = new PhysicalMemory{{}, file, size, *wanted};
  });
}

hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
  return api([&] {
    close(PhysicalMemory::from(handle).file);
    delete handle;
  });
}

hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *result,
                                                   hipMemGenericAllocationHandle_t handle) {
  return api([&] { deref(result) = PhysicalMemory::from(handle).properties; });
}

hipError_t hipMemMap(void *pointer, size_t size, size_t offset,
                     hipMemGenericAllocationHandle_t handle, unsigned long long) {
  return api([&] {
    const PhysicalMemory &memory = PhysicalMemory::from(handle);
    require_reserved_pages(pointer, size);
    require(offset + size <= memory.size && !find_allocation(address_of(pointer)));
    require(mmap(pointer, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, memory.file,
                 offset) != MAP_FAILED);
  });
}

hipError_t hipMemSetAccess(void *pointer, size_t size, const hipMemAccessDesc *access, size_t) {
  return api([&] {
    require_reserved_pages(pointer, size);
    set_accessible(address_of(pointer), address_of(pointer) + size,
                   deref(access).flags != hipMemAccessFlagsProtNone);
  });
}

hipError_t hipMemUnmap(void *pointer, size_t size) {
  return api([&] {
    require_reserved_pages(pointer, size);
    const Allocation *allocation = find_allocation(address_of(pointer));
    require(!allocation || allocation->kind == MemoryKind::mapped);
    set_accessible(address_of(pointer), address_of(pointer) + size, false);
    mmap(pointer, size, PROT_READ | PROT_WRITE,
         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0);
  });
}

}  // extern "C"
