// Choosing and configuring the device, of which there is one, and the driver API's contexts.
#include <vector>

#include "core/memory.h"
#include "runtime/stream.h"

struct ihipCtx_t {};

namespace {

ihipCtx_t only_context;  // In ROCm, too, a context is just its device.
thread_local std::vector<hipCtx_t> context_stack;
unsigned device_flags = 0;
size_t heap_limit = 8 << 20;

hipError_t check_device(int ordinal) {
  return api([&] { require_device(ordinal); });
}

}  // namespace

extern "C" {

hipError_t hipInit(unsigned flags) { return flags == 0 ? hipSuccess : fail(hipErrorInvalidValue); }
hipError_t hipGetDeviceCount(int *count) { return answer(count, 1); }
hipError_t hipGetDevice(int *ordinal) { return answer(ordinal, 0); }
hipError_t hipSetDevice(int ordinal) { return check_device(ordinal); }
hipError_t hipDeviceGet(hipDevice_t *result, int ordinal) {
  return answer_for_device(ordinal, result, 0);
}
hipError_t hipChooseDevice(int *ordinal, const hipDeviceProp_t *) { return answer(ordinal, 0); }
hipError_t hipSetValidDevices(int *ordinals, int count) {
  return count > 0 ? check_device(ordinals[count - 1]) : hipSuccess;
}
hipError_t hipSetDeviceFlags(unsigned flags) { return answer(&device_flags, flags); }
hipError_t hipGetDeviceFlags(unsigned *flags) { return answer(flags, device_flags); }
hipError_t hipDeviceSynchronize() { return api(require_no_capture); }
hipError_t hipDeviceReset() { return api(deallocate_program_memory); }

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
  return answer_for_device(ordinal | peer, can, false);
}
hipError_t hipDeviceEnablePeerAccess(int, unsigned) { return fail(hipErrorInvalidDevice); }
hipError_t hipDeviceDisablePeerAccess(int) { return fail(hipErrorInvalidDevice); }
hipError_t hipDeviceGetP2PAttribute(int *, hipDeviceP2PAttr, int, int) {
  return fail(hipErrorInvalidDevice);
}

hipError_t hipCtxCreate(hipCtx_t *context, unsigned, hipDevice_t ordinal) {
  return api([&] {
    require_device(ordinal);
    context_stack.push_back(deref(context) = &only_context);
  });
}

hipError_t hipCtxDestroy(hipCtx_t context) {
  return api([&] {
    require(context == &only_context);
    if (!context_stack.empty()) context_stack.pop_back();
  });
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return api([&] {
    require(context == &only_context, hipErrorInvalidContext);
    context_stack.push_back(context);
  });
}

hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  return api([&] {
    require(!context_stack.empty(), hipErrorInvalidContext);
    answer_if_asked(context, context_stack.back());
    context_stack.pop_back();
  });
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
  if (!context_stack.empty()) context_stack.pop_back();
  return context ? hipCtxPushCurrent(context) : hipSuccess;
}

hipError_t hipCtxGetCurrent(hipCtx_t *context) { return answer(context, &only_context); }
hipError_t hipCtxGetDevice(hipDevice_t *ordinal) { return answer(ordinal, 0); }
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t ordinal) {
  return answer_for_device(ordinal, context, &only_context);
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t ordinal) { return check_device(ordinal); }
hipError_t hipDevicePrimaryCtxReset(hipDevice_t ordinal) { return check_device(ordinal); }

hipError_t hipDevicePrimaryCtxGetState(hipDevice_t ordinal, unsigned *flags, int *active) {
  answer_if_asked(flags, 0);
  return answer_for_device(ordinal, active, true);
}

// ROCm's own runtime refuses these, so a program that depends on them must fail here too.
hipError_t hipCtxSynchronize() { return fail(hipErrorNotSupported); }
hipError_t hipCtxGetFlags(unsigned *) { return fail(hipErrorNotSupported); }
hipError_t hipCtxGetCacheConfig(hipFuncCache_t *) { return fail(hipErrorNotSupported); }
hipError_t hipCtxSetCacheConfig(hipFuncCache_t) { return fail(hipErrorNotSupported); }
hipError_t hipProfilerStart() { return fail(hipErrorNotSupported); }
hipError_t hipProfilerStop() { return fail(hipErrorNotSupported); }

}  // extern "C"
