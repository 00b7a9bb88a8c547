// Memory that is mapped in several places or processes. A file in memory holds it.
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>

#include "hsa/api.h"
#include "hsa/pool_blocks.h"
#include "unwritten/differences.h"

namespace {

// HSA_AMD_VMEM_ADDRESS_NO_REGISTER, with which ROCm 7 gets the pages of managed memory.
constexpr u64 plain_pages = 1;

struct PhysicalMemory {
  int file;
  int device;
  u64 counted_size;  // Against the device's capacity.

  static PhysicalMemory &from(hsa_amd_vmem_alloc_handle_t handle) {
    return *pointer_to<PhysicalMemory>(handle.handle);
  }
};

// It fits in hsa_amd_ipc_memory_t.
struct SharedMemory {
  pid_t process;
  int file;
  int device;
};

std::map<u64, int> exported_files;

int new_file(u64 size) {
  const int file = memfd_create("hipify-device", MFD_CLOEXEC);
  if (file < 0 || ftruncate(file, size) == 0) return file;
  close(file);
  return -1;
}

bool map_file(const Allocation &allocation, int file, u64 offset = 0) {
  return mmap(pointer_to(allocation.base + allocation.displacement), allocation.capacity,
              PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, offset) != MAP_FAILED;
}

bool poison_file(int file, u64 size) {
  void *bytes = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (bytes == MAP_FAILED) return false;
  poison(bytes, size);
  return munmap(bytes, size) == 0;
}

void unmap(u64 address, u64 size) {
  while (const Allocation *mapping = find_block(address, size)) {
    munmap(pointer_to(mapping->base + mapping->displacement), mapping->capacity);
    remove_allocation(mapping->base);
  }
}

}  // namespace

void device::close_exported_file(u64 base) {
  if (const auto entry = exported_files.extract(base)) close(entry.mapped());
}

hsa_status_t hsa_amd_vmem_address_reserve_align(void **result, size_t size, u64, u64 alignment,
                                                u64 flags) {
  const Lock lock(device_mutex);
  alignment = std::max(alignment, page_size);
  if (flags & plain_pages)
    *result = pointer_to(size <= memory_capacity ? reserve_pages(size, alignment) : 0);
  else
    *result = pointer_to(size < device_displacement / 4 ? reserve_addresses(size, alignment) : 0);
  return *result ? success : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_vmem_address_reserve(void **result, size_t size, u64 wanted, u64 flags) {
  return hsa_amd_vmem_address_reserve_align(result, size, wanted, page_size, flags);
}

hsa_status_t hsa_amd_vmem_address_free(void *pointer, size_t size) {
  const Lock lock(device_mutex);
  const Allocation *mapping = find_block(address_of(pointer), size);
  if (mapping && mapping->kind != MemoryKind::managed)
    return hsa_status_t(HSA_STATUS_ERROR_RESOURCE_FREE);
  forget_managed_memory(address_of(pointer));
  release_pages(address_of(pointer), size);
  forget_pool_block(address_of(pointer));
  return success;
}

hsa_status_t hsa_amd_vmem_handle_create(hsa_amd_memory_pool_t pool, size_t size,
                                        hsa_amd_memory_type_t, u64,
                                        hsa_amd_vmem_alloc_handle_t *handle) {
  if (size == 0 || size % page_size) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  const Lock lock(device_mutex);
  const int device = Pool::from(pool).device;
  if (size > memory_capacity - (device == host ? 0 : bytes_in_use[device]))
    return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  const int file = new_file(size);
  if (file < 0 || !poison_file(file, size))
    unsupported("more physical allocations than the process may open files");
  if (device != host) bytes_in_use[device] += size;
  return answer<PhysicalMemory *>(handle,
                                  new PhysicalMemory{file, device, device == host ? 0 : size});
}

// Its mappings keep the pages.
hsa_status_t hsa_amd_vmem_handle_release(hsa_amd_vmem_alloc_handle_t handle) {
  const Lock lock(device_mutex);
  const std::unique_ptr<PhysicalMemory> memory(&PhysicalMemory::from(handle));
  if (memory->counted_size) bytes_in_use[memory->device] -= memory->counted_size;
  close(memory->file);
  return success;
}

hsa_status_t hsa_amd_vmem_map(void *pointer, size_t size, size_t offset,
                              hsa_amd_vmem_alloc_handle_t handle, u64) {
  const Lock lock(device_mutex);
  const PhysicalMemory &memory = PhysicalMemory::from(handle);
  const u64 base = address_of(pointer);
  if (!is_device_address(base) || find_block(base, size)) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  const Allocation mapping = {
      .base = base,
      .size = size_asked_for(base, size),
      .kind = memory.device == host ? MemoryKind::pinned : MemoryKind::device,
      .device = std::max(memory.device, 0),
      .users = 0,
      .capacity = size};
  if (!map_file(mapping, memory.file, offset)) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  add_allocation(mapping);
  return success;
}

hsa_status_t hsa_amd_vmem_unmap(void *pointer, size_t size) {
  const Lock lock(device_mutex);
  if (!find_block(address_of(pointer))) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  unmap(address_of(pointer), size);
  return success;
}

// A kernel that may read may also write.
hsa_status_t hsa_amd_vmem_set_access(void *pointer, size_t size,
                                     const hsa_amd_memory_access_desc_t *grants, size_t count) {
  const Lock lock(device_mutex);
  for (u64 address = address_of(pointer); address < address_of(pointer) + size;) {
    Allocation *mapping = find_block(address);
    if (!mapping) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
    for (const auto &[permissions, agent] : std::span(grants, count)) {
      if (permissions) mapping->users |= devices_among(&agent, 1);
      else mapping->users &= ~devices_among(&agent, 1);
    }
    address = mapping->base + mapping->capacity;
  }
  return success;
}

hsa_status_t hsa_amd_vmem_get_access(void *pointer, hsa_access_permission_t *permissions,
                                     hsa_agent_t agent) {
  const Lock lock(device_mutex);
  const Allocation *mapping = find_block(address_of(pointer));
  if (!mapping) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  *permissions = mapping->users & devices_among(&agent, 1) ? HSA_ACCESS_PERMISSION_RW
                                                           : HSA_ACCESS_PERMISSION_NONE;
  return success;
}

hsa_status_t hsa_amd_vmem_export_shareable_handle(int *file, hsa_amd_vmem_alloc_handle_t handle,
                                                  u64) {
  shares_memory = true;
  *file = dup(PhysicalMemory::from(handle).file);
  return *file < 0 ? HSA_STATUS_ERROR_OUT_OF_RESOURCES : success;
}

hsa_status_t hsa_amd_vmem_import_shareable_handle(int file, hsa_amd_vmem_alloc_handle_t *handle) {
  shares_memory = true;
  const int own = fcntl(file, F_DUPFD_CLOEXEC, 0);
  if (own < 0) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  return answer<PhysicalMemory *>(handle, new PhysicalMemory{own, 0, 0});
}

hsa_status_t hsa_amd_ipc_memory_create(void *pointer, size_t, hsa_amd_ipc_memory_t *handle) {
  const Lock lock(device_mutex);
  Allocation *block = find_block(address_of(pointer));
  if (!block || block->base != address_of(pointer)) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (!exported_files.contains(block->base)) {
    const int file = new_file(block->capacity);
    const char *bytes = pointer_to<char>(block->base + block->displacement);
    for (u64 done = 0; done < block->capacity;) {
      const ssize_t written = write(file, bytes + done, block->capacity - done);
      if (written <= 0) return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
      done += written;
    }
    if (!map_file(*block, file)) return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
    exported_files[block->base] = file;
    mark_written(block->base, block->size);  // Another process would do so unseen.
  }
  shares_memory = true;
  *handle = {};
  return answer<SharedMemory>(handle, {getpid(), exported_files[block->base], block->device});
}

hsa_status_t hsa_amd_ipc_memory_attach(const hsa_amd_ipc_memory_t *handle, size_t, u32,
                                       const hsa_agent_t *, void **result) {
  const Lock lock(device_mutex);
  const auto shared = peek<SharedMemory>(address_of(handle));
  const int file =
      open(format("/proc/%d/fd/%d", shared.process, shared.file).c_str(), O_RDWR | O_CLOEXEC);
  if (file < 0) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  const u64 size = lseek(file, 0, SEEK_END);
  const Allocation mapping = {.base = reserve_addresses(size),
                              .size = size,
                              .kind = MemoryKind::device,
                              .device = shared.device,
                              .users = all_devices};
  const bool is_attached = map_file(mapping, file);
  close(file);
  if (!is_attached) return HSA_STATUS_ERROR_OUT_OF_RESOURCES;
  add_allocation(mapping);
  shares_memory = true;
  return answer<u64>(result, mapping.base);
}

hsa_status_t hsa_amd_ipc_memory_detach(void *pointer) { return hsa_amd_vmem_unmap(pointer, 1); }
