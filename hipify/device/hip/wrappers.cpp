// A library that has the name of ROCm's libamdhip64 and depends on the real one. Every call is
// answered there. The few below also tell the device what the runtime keeps to itself.
#include <dlfcn.h>
#include <hip/hip_runtime_api.h>

#include <mutex>
#include <set>

#include "hsa/hints.h"

// The arguments must have exactly the parameters' types, since templates overload some functions.
#define REAL(function)                                                                  \
  [](auto... arguments) {                                                               \
    using Function = decltype(function(arguments...))(decltype(arguments)...);          \
    static const auto real = reinterpret_cast<Function *>(dlsym(RTLD_NEXT, #function)); \
    return real(arguments...);                                                          \
  }

namespace {

class Within {
 public:
  explicit Within(HipCall call) : outer_(hipify_device_enter(call)) {}
  ~Within() { hipify_device_enter(outer_); }

 private:
  const HipCall outer_;
};

// The first answer may be "not ready", in case the program ignores it.
hipError_t query(auto real, auto handle) {
  static std::mutex mutex;
  static std::set<const void *> refused;
  std::unique_lock lock(mutex);
  const Within within(refused.erase(handle) ? HipCall::repeated_query : HipCall::other);
  lock.unlock();
  const hipError_t status = real(handle);
  lock.lock();
  if (status == hipErrorNotReady) refused.insert(handle);
  return status;
}

void mark_in_stream(HipCall call, void *block, hipStream_t stream) {
  const Within within(call);
  REAL(hipMemsetAsync)(block, 0, size_t{1}, stream);
}

hipError_t note_pool_block(hipError_t status, void **block, size_t size, hipStream_t stream) {
  if (status == hipSuccess && size && hipify_device_take_pool_block(*block, size))
    mark_in_stream(HipCall::take_pool_block, *block, stream);
  return status;
}

bool runs_its_work(hipStream_t stream) {
  hipStreamCaptureStatus capture;
  return REAL(hipStreamIsCapturing)(stream, &capture) == hipSuccess &&
         capture == hipStreamCaptureStatusNone;
}

hipError_t note_launch(hipError_t status, const void *stub) {
  if (status != hipSuccess) hipify_device_explain_failed_launch(stub);
  return status;
}

struct FatBinary {
  unsigned magic;
  unsigned version;
  const void *bundle;
};

// The compiler registers a file's kernels right after its code.
thread_local const void *latest_bundle;

}  // namespace

extern "C" {

void **__hipRegisterFatBinary(const FatBinary *binary) {
  hipify_device_register_bundle(latest_bundle = binary->bundle);
  return REAL(__hipRegisterFatBinary)(binary);
}

void __hipRegisterFunction(void **module, const void *stub, char *function, const char *name,
                           unsigned limit, void *thread, void *block, void *block_size,
                           void *grid_size, int *warp) {
  hipify_device_register_kernel(latest_bundle, stub);
  REAL(__hipRegisterFunction)(module, stub, function, name, limit, thread, block, block_size,
                              grid_size, warp);
}

hipError_t hipLaunchKernel(const void *stub, dim3 grid, dim3 block, void **arguments, size_t shared,
                           hipStream_t stream) {
  return note_launch(REAL(hipLaunchKernel)(stub, grid, block, arguments, shared, stream), stub);
}

hipError_t hipLaunchKernel_spt(const void *stub, dim3 grid, dim3 block, void **arguments,
                               size_t shared, hipStream_t stream) {
  return note_launch(REAL(hipLaunchKernel_spt)(stub, grid, block, arguments, shared, stream), stub);
}

hipError_t hipStreamQuery(hipStream_t stream) { return query(REAL(hipStreamQuery), stream); }
hipError_t hipStreamQuery_spt(hipStream_t stream) {
  return query(REAL(hipStreamQuery_spt), stream);
}
hipError_t hipEventQuery(hipEvent_t event) { return query(REAL(hipEventQuery), event); }

hipError_t hipDeviceSynchronize() {
  const Within within(HipCall::wait_for_device);
  return REAL(hipDeviceSynchronize)();
}

hipError_t hipFree(void *memory) {
  const Within within(HipCall::wait_for_device);
  const hipError_t status = REAL(hipFree)(memory);
  if (status == hipSuccess) hipify_device_free_pool_block(memory);
  return status;
}

hipError_t hipHostFree(void *memory) {
  const Within within(HipCall::wait_for_device);
  return REAL(hipHostFree)(memory);
}

hipError_t hipHostRegister(void *memory, size_t size, unsigned flags) {
  const Within within(HipCall::register_memory);
  return REAL(hipHostRegister)(memory, size, flags);
}

hipError_t hipMallocAsync(void **block, size_t size, hipStream_t stream) {
  return note_pool_block(REAL(hipMallocAsync)(block, size, stream), block, size, stream);
}

hipError_t hipMallocFromPoolAsync(void **block, size_t size, hipMemPool_t pool,
                                  hipStream_t stream) {
  return note_pool_block(REAL(hipMallocFromPoolAsync)(block, size, pool, stream), block, size,
                         stream);
}

hipError_t hipFreeAsync(void *block, hipStream_t stream) {
  if (hipify_device_return_pool_block(block) && runs_its_work(stream))
    mark_in_stream(HipCall::return_pool_block, block, stream);
  return REAL(hipFreeAsync)(block, stream);
}

hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *node, hipGraph_t graph,
                                   const hipGraphNode_t *after, size_t count,
                                   hipMemAllocNodeParams *parameters) {
  const hipError_t status = REAL(hipGraphAddMemAllocNode)(node, graph, after, count, parameters);
  if (status == hipSuccess) hipify_device_take_pool_block(parameters->dptr, parameters->bytesize);
  return status;
}

}  // extern "C"
