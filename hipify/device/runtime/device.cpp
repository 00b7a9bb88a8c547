// Choosing and configuring the devices, and access between them.
#include <utility>

#include "core/memory.h"
#include "runtime/stream_order.h"

namespace {

unsigned device_flags = 0;
size_t heap_limit = 8 << 20;

void require_peers(int ordinal, int peer) {
  require_device(ordinal);
  require_device(peer);
  require(ordinal != peer, hipErrorInvalidDevice);
}

}  // namespace

extern "C" {

hipError_t hipInit(unsigned flags) { return flags == 0 ? hipSuccess : fail(hipErrorInvalidValue); }
hipError_t hipGetDeviceCount(int *count) { return answer(count, device_count); }
hipError_t hipGetDevice(int *ordinal) { return answer(ordinal, current_device); }
hipError_t hipSetDevice(int ordinal) {
  return answer_for_device(ordinal, &current_device, ordinal);
}
hipError_t hipDeviceGet(hipDevice_t *result, int ordinal) {
  return answer_for_device(ordinal, result, ordinal);
}
hipError_t hipChooseDevice(int *ordinal, const hipDeviceProp_t *) { return answer(ordinal, 0); }
hipError_t hipSetValidDevices(int *ordinals, int count) {
  return count > 0 ? check_device(ordinals[count - 1]) : hipSuccess;
}
hipError_t hipSetDeviceFlags(unsigned flags) { return answer(&device_flags, flags); }
hipError_t hipGetDeviceFlags(unsigned *flags) { return answer(flags, device_flags); }

hipError_t hipDeviceSynchronize() {
  return api([] {
    require_no_capture();
    wait_for_device(current_device);
  });
}

hipError_t hipDeviceReset() {
  return api([] {
    wait_for_device(current_device);
    deallocate_program_memory();
    std::ranges::fill(has_peer_access[current_device], false);
  });
}

// AMD GPUs have no configurable cache or banks.
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t) { return hipSuccess; }
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *config) {
  return answer(config, hipFuncCachePreferNone);
}
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) { return hipSuccess; }
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *config) {
  return answer(config, hipSharedMemBankSizeFourByte);
}

hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit) {
  if (limit == hipLimitStackSize) return answer(value, dynamic_stack_size);
  return limit == hipLimitMallocHeapSize ? answer(value, heap_limit)
                                         : fail(hipErrorUnsupportedLimit);
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  constexpr size_t max_stack_size = 128 * 1024;
  if (limit == hipLimitMallocHeapSize) return answer(&heap_limit, value);
  if (limit != hipLimitStackSize) return fail(hipErrorUnsupportedLimit);
  return value < max_stack_size ? answer(&dynamic_stack_size, value) : fail(hipErrorInvalidValue);
}

hipError_t hipDeviceCanAccessPeer(int *can, int ordinal, int peer) {
  return check_device(peer) ? last_error : answer_for_device(ordinal, can, ordinal != peer);
}

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
  return api([&] {
    require(flags == 0);
    require_peers(current_device, peer);
    require(!std::exchange(has_peer_access[current_device][peer], true),
            hipErrorPeerAccessAlreadyEnabled);
  });
}

hipError_t hipDeviceDisablePeerAccess(int peer) {
  return api([&] {
    require_peers(current_device, peer);
    require(std::exchange(has_peer_access[current_device][peer], false),
            hipErrorPeerAccessNotEnabled);
  });
}

hipError_t hipDeviceGetP2PAttribute(int *value, hipDeviceP2PAttr attribute, int ordinal, int peer) {
  return api([&] {
    require_peers(ordinal, peer);
    deref(value) = attribute != hipDevP2PAttrPerformanceRank;
  });
}

// ROCm's own runtime refuses these, so a program that depends on them must fail here too.
hipError_t hipProfilerStart() { return fail(hipErrorNotSupported); }
hipError_t hipProfilerStop() { return fail(hipErrorNotSupported); }

}  // extern "C"
