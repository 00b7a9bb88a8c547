// Stream-ordered allocation. A pool only keeps the books: it holds on to no memory.
#include <algorithm>
#include <map>

#include "runtime/allocation.h"
#include "runtime/stream.h"

struct ihipMemPoolHandle_t : Handle<ihipMemPoolHandle_t, hipErrorInvalidValue> {
  int device;
  std::map<hipMemPoolAttr, u64> attributes = {{hipMemPoolReuseFollowEventDependencies, true},
                                              {hipMemPoolReuseAllowOpportunistic, true},
                                              {hipMemPoolReuseAllowInternalDependencies, true}};

  void count(i64 bytes) {
    const u64 used = attributes[hipMemPoolAttrUsedMemCurrent] += bytes;
    attributes[hipMemPoolAttrReservedMemCurrent] = used;
    for (const auto peak : {hipMemPoolAttrUsedMemHigh, hipMemPoolAttrReservedMemHigh}) {
      attributes[peak] = std::max(attributes[peak], used);
    }
  }
};

namespace {

using Pool = ihipMemPoolHandle_t;

Pool default_pools[device_count] = {{.device = 0}, {.device = 1}};
hipMemPool_t current_pools[device_count] = {&default_pools[0], &default_pools[1]};
std::map<u64, Pool *> pool_of_allocation;

size_t attribute_size(hipMemPoolAttr attribute) {
  return attribute < hipMemPoolAttrReleaseThreshold ? sizeof(int) : sizeof(u64);
}

}  // namespace

void device::leave_pool(const Allocation &allocation) {
  const auto entry = pool_of_allocation.extract(allocation.base);
  if (entry && Pool::is_live(entry.mapped())) entry.mapped()->count(-allocation.size);
}

extern "C" {

hipError_t hipMallocFromPoolAsync(void **pointer, size_t size, hipMemPool_t handle,
                                  hipStream_t stream) {
  return api([&] {
    Pool &pool = Pool::from(handle);
    require(pointer);
    if (Stream::resolve(stream).capture) return submit(stream, graph_allocation(size, *pointer));
    *pointer = allocate_for_program(size, MemoryKind::device);
    if (*pointer) assign_to_pool(address_of(*pointer), pool.device);
    pool_of_allocation[address_of(*pointer)] = &pool;
    pool.count(size);
  });
}

hipError_t hipMallocAsync(void **pointer, size_t size, hipStream_t stream) {
  const int ordinal = hipGetStreamDeviceId(stream);
  return ordinal < 0 ? last_error
                     : hipMallocFromPoolAsync(pointer, size, current_pools[ordinal], stream);
}
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
  return api([&] { submit(stream, FreeWork{pointer}); });
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int ordinal) {
  return answer_for_device(ordinal, pool, default_pools + ordinal);
}
hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int ordinal) {
  return check_device(ordinal) ? last_error : answer(pool, current_pools[ordinal]);
}
hipError_t hipDeviceSetMemPool(int ordinal, hipMemPool_t pool) {
  return answer_for_device(ordinal, current_pools + ordinal, pool);
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *wanted) {
  return api([&] {
    require(pool && u32(deref(wanted).location.id) < device_count);
    *pool = new Pool{.device = wanted->location.id};
  });
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return api([&] {
    const int ordinal = Pool::from(pool).device;
    require(pool != &default_pools[ordinal]);
    if (pool == current_pools[ordinal]) current_pools[ordinal] = &default_pools[ordinal];
    delete pool;
  });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return api([&] {
    require(value);
    std::memcpy(value, &Pool::from(pool).attributes[attribute], attribute_size(attribute));
  });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return api([&] {
    require(value && attribute != hipMemPoolAttrUsedMemCurrent &&
            attribute != hipMemPoolAttrReservedMemCurrent);
    std::memcpy(&Pool::from(pool).attributes[attribute], value, attribute_size(attribute));
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t) {
  return api([&] { Pool::from(pool); });
}
hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc *, size_t) {
  return api([&] { Pool::from(pool); });
}
hipError_t hipMemPoolGetAccess(hipMemAccessFlags *flags, hipMemPool_t, hipMemLocation *) {
  return answer(flags, hipMemAccessFlagsProtReadWrite);
}

}  // extern "C"
