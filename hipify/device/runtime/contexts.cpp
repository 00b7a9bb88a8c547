// The driver API's contexts. In ROCm, too, a context is just its device.
#include <vector>

#include "core/memory.h"
#include "runtime/api.h"

struct ihipCtx_t {};

namespace {

ihipCtx_t contexts[device_count];
thread_local std::vector<hipCtx_t> context_stack;

int device_of(hipCtx_t context, hipError_t error) {
  require(context >= contexts && context < contexts + device_count, error);
  return context - contexts;
}

void push_context(hipCtx_t context) {
  current_device = device_of(context, hipErrorInvalidContext);
  context_stack.push_back(context);
}

void pop_context() {
  if (!context_stack.empty()) context_stack.pop_back();
  if (!context_stack.empty()) current_device = context_stack.back() - contexts;
}

}  // namespace

extern "C" {

hipError_t hipCtxCreate(hipCtx_t *context, unsigned, hipDevice_t ordinal) {
  return api([&] {
    require_device(ordinal);
    push_context(deref(context) = &contexts[ordinal]);
  });
}

hipError_t hipCtxDestroy(hipCtx_t context) {
  return api([&] {
    device_of(context, hipErrorInvalidValue);
    if (!context_stack.empty() && context_stack.back() == context) pop_context();
  });
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
  return api([&] { push_context(context); });
}

hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  return api([&] {
    require(!context_stack.empty(), hipErrorInvalidContext);
    answer_if_asked(context, context_stack.back());
    pop_context();
  });
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
  pop_context();
  return context ? hipCtxPushCurrent(context) : hipSuccess;
}

hipError_t hipCtxGetCurrent(hipCtx_t *context) {
  return answer(context, &contexts[current_device]);
}
hipError_t hipCtxGetDevice(hipDevice_t *ordinal) { return answer(ordinal, current_device); }
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t ordinal) {
  return answer_for_device(ordinal, context, contexts + ordinal);
}
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t ordinal) { return check_device(ordinal); }
hipError_t hipDevicePrimaryCtxReset(hipDevice_t ordinal) { return check_device(ordinal); }

hipError_t hipDevicePrimaryCtxGetState(hipDevice_t ordinal, unsigned *flags, int *active) {
  answer_if_asked(flags, 0);
  return answer_for_device(ordinal, active, true);
}

// ROCm's own runtime ignores or refuses these, so a program that depends on them must fail here
// too.
hipError_t hipCtxEnablePeerAccess(hipCtx_t, unsigned) { return hipSuccess; }
hipError_t hipCtxDisablePeerAccess(hipCtx_t) { return hipSuccess; }
hipError_t hipCtxSynchronize() { return fail(hipErrorNotSupported); }
hipError_t hipCtxGetFlags(unsigned *) { return fail(hipErrorNotSupported); }
hipError_t hipCtxGetCacheConfig(hipFuncCache_t *) { return fail(hipErrorNotSupported); }
hipError_t hipCtxSetCacheConfig(hipFuncCache_t) { return fail(hipErrorNotSupported); }

}  // extern "C"
