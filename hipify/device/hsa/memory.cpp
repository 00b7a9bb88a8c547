// Device memory, pinned memory, and the pinning of the program's own.
#include <map>

#include "hsa/api.h"
#include "hsa/pool_blocks.h"
#include "unwritten/differences.h"

namespace {

constexpr u32 fine_grained = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
constexpr u32 coarse_grained = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;
constexpr u32 for_arguments = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT;

std::vector<Pool> list_pools() {
  std::vector<Pool> pools = {{host, HSA_AMD_SEGMENT_GLOBAL, fine_grained | for_arguments}};
  for (int device = host; device < device_count; ++device) {
    pools.push_back({device, HSA_AMD_SEGMENT_GLOBAL, coarse_grained});
    pools.push_back({device, HSA_AMD_SEGMENT_GLOBAL, fine_grained});
    if (device != host) pools.push_back({device, HSA_AMD_SEGMENT_GROUP, 0});
  }
  return pools;
}

// There is no large BAR, or the runtime itself would write to device memory.
hsa_amd_memory_pool_access_t access_to(const Pool &pool, int device) {
  if (device == pool.device) return HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT;
  if (device == host || pool.segment == HSA_AMD_SEGMENT_GROUP)
    return HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
  return HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT;
}

struct Pins {
  int count = 0;
  std::vector<u64> allocations;
};

std::map<u64, Pins> pins_by_address;

// The runtime pins whole pages for a copy, and two such ranges may overlap. So each gets addresses
// of its own.
Allocation pinned_range(u64 address, u64 size) {
  if (current_call == HipCall::register_memory && !find_block(address, size))
    return {address, size, MemoryKind::registered};
  const u64 offset = address % page_size, alias = reserve_addresses(offset + size) + offset;
  return {
      .base = alias, .size = size, .kind = MemoryKind::borrowed, .displacement = address - alias};
}

hsa_amd_pointer_type_t pointer_type(const Allocation &allocation) {
  switch (allocation.kind) {
    case MemoryKind::managed: return HSA_EXT_POINTER_TYPE_UNKNOWN;
    case MemoryKind::registered:
    case MemoryKind::borrowed: return HSA_EXT_POINTER_TYPE_LOCKED;
    default: return HSA_EXT_POINTER_TYPE_HSA;
  }
}

}  // namespace

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t agent, hsa_status_t (*visit)(hsa_amd_memory_pool_t, void *), void *data) {
  static const std::vector<Pool> pools = list_pools();
  for (const Pool &pool : pools) {
    if (pool.device != device_of(agent)) continue;
    if (const hsa_status_t status = visit({address_of(&pool)}, data)) return status;
  }
  return success;
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t handle,
                                          hsa_amd_memory_pool_info_t attribute, void *value) {
  const Pool &pool = Pool::from(handle);
  const bool is_global = pool.segment == HSA_AMD_SEGMENT_GLOBAL;
  switch (attribute) {
    case HSA_AMD_MEMORY_POOL_INFO_SEGMENT: return answer<hsa_amd_segment_t>(value, pool.segment);
    case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS: return answer<u32>(value, pool.flags);
    case HSA_AMD_MEMORY_POOL_INFO_SIZE:
      return answer<size_t>(value, is_global ? memory_capacity : target().lds_capacity());
    case HSA_AMD_MEMORY_POOL_INFO_ALLOC_MAX_SIZE:
      return answer<size_t>(value, is_global ? memory_capacity : 0);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED: return answer<bool>(value, is_global);
    case HSA_AMD_MEMORY_POOL_INFO_ACCESSIBLE_BY_ALL:
      return answer<bool>(value, pool.device == host);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT: return answer<size_t>(value, page_size);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE:
      return answer<size_t>(value, pool.device == host ? page_size : huge_page_size);
    default: return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agent, hsa_amd_memory_pool_t pool,
                                                hsa_amd_agent_memory_pool_info_t attribute,
                                                void *value) {
  const hsa_amd_memory_pool_access_t access = access_to(Pool::from(pool), device_of(agent));
  switch (attribute) {
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
      return answer<hsa_amd_memory_pool_access_t>(value, access);
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS:
      return answer<u32>(value, access == HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT);
    case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
      return answer<hsa_amd_memory_pool_link_info_t>(value,
                                                     {.atomic_support_32bit = true,
                                                      .atomic_support_64bit = true,
                                                      .link_type = HSA_AMD_LINK_INFO_TYPE_PCIE,
                                                      .numa_distance = 20});
    default: return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

// ROCR rounds the size up and carves small blocks from large ones. The device keeps exact bounds.
hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t handle, size_t size, u32,
                                          void **result) {
  if (size == 0) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  const Lock lock(device_mutex);
  const Pool &pool = Pool::from(handle);
  if (pool.device != host) *result = pointer_to(allocate(size, MemoryKind::device, pool.device));
  else
    *result = pointer_to(
        allocate(size, pool.flags & for_arguments ? MemoryKind::internal : MemoryKind::pinned));
  if (*result && pool.device != host) mark_unwritten(address_of(*result), size);
  return *result ? success : HSA_STATUS_ERROR_OUT_OF_RESOURCES;
}

hsa_status_t hsa_amd_memory_pool_free(void *pointer) {
  if (!pointer) return success;
  const Lock lock(device_mutex);
  const Allocation *block = find_block(address_of(pointer));
  if (!block || block->base != address_of(pointer)) return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  forget_pool_block(block->base);
  close_exported_file(block->base);
  deallocate(block->base);
  return success;
}

hsa_status_t hsa_amd_agents_allow_access(u32 count, const hsa_agent_t *agents, const u32 *,
                                         const void *pointer) {
  const Lock lock(device_mutex);
  if (Allocation *block = find_block(address_of(pointer)))
    block->users |= devices_among(agents, count);
  return success;
}

hsa_status_t hsa_amd_memory_lock_to_pool(void *pointer, size_t size, hsa_agent_t *, int,
                                         hsa_amd_memory_pool_t, u32, void **device_pointer) {
  const Lock lock(device_mutex);
  const u64 address = address_of(pointer);
  if (size == 0 || !is_mapped(address, size)) return HSA_STATUS_ERROR;
  Pins &pins = pins_by_address[address];
  ++pins.count;
  const Allocation *known = find_allocation(address);
  if (known && known->kind == MemoryKind::registered && known->base == address &&
      known->size == size)
    return answer<void *>(device_pointer, pointer);  // For another device.
  const Allocation range = pinned_range(address, size);
  add_allocation(range);
  pins.allocations.push_back(range.base);
  return answer<u64>(device_pointer, range.base);
}

hsa_status_t hsa_amd_memory_unlock(void *pointer) {
  const Lock lock(device_mutex);
  const auto found = pins_by_address.find(address_of(pointer));
  if (found == pins_by_address.end() || --found->second.count > 0) return success;
  for (const u64 base : found->second.allocations) remove_allocation(base);
  pins_by_address.erase(found);
  return success;
}

hsa_status_t hsa_amd_pointer_info(const void *pointer, hsa_amd_pointer_info_t *result,
                                  void *(*)(size_t), u32 *, hsa_agent_t **) {
  const Lock lock(device_mutex);
  hsa_amd_pointer_info_t info = {.size = std::min<u32>(result->size, sizeof info)};
  const Allocation *block = find_block(address_of(pointer));
  if (block && (info.type = pointer_type(*block)) != HSA_EXT_POINTER_TYPE_UNKNOWN) {
    const bool is_on_device =
        block->kind == MemoryKind::device || block->kind == MemoryKind::module;
    info.agentBaseAddress = pointer_to(block->base);
    info.hostBaseAddress = pointer_to(block->base + (is_on_device ? 0 : block->displacement));
    info.sizeInBytes = block->capacity;
    info.agentOwner = agent_of(is_on_device ? block->device : host);
    info.global_flags = is_on_device ? coarse_grained : fine_grained;
  }
  std::memcpy(result, &info, info.size);
  return success;
}
