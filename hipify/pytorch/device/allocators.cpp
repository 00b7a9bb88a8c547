// Nothing is cached, so each tensor has its own bounds and the software device sees an overrun.
#include <c10/hip/HIPCachingAllocator.h>

#include "common.h"

#define HIPIFY_NO_CACHE \
  override { TORCH_CHECK(false, "hipify's device has no memory pools"); }

namespace c10::cuda::CUDACachingAllocator {
namespace {

void free_device_memory(void *memory) { (void)hipFree(memory); }

class ExactAllocator : public CUDAAllocator {
 public:
  DataPtr allocate(size_t size) override {
    void *memory = raw_alloc(size);
    return {memory, memory, free_device_memory, hipify::gpu};
  }

  void *raw_alloc(size_t size) override {
    void *memory = nullptr;
    if (size == 0 || hipMalloc(&memory, size) == hipSuccess) return memory;
    C10_CUDA_CLEAR_ERROR();
    TORCH_CHECK_WITH(OutOfMemoryError, false, "HIP out of memory, for ", size, " bytes");
  }

  void *getBaseAllocation(void *pointer, size_t *size) override {
    hipDeviceptr_t base;
    size_t whole;
    C10_CUDA_CHECK(hipMemGetAddressRange(&base, size ? size : &whole, pointer));
    return base;
  }

  void copy_data(void *to, const void *from, size_t size) const override {
    hipify::copy_bytes(to, from, size);
  }

  hipError_t memcpyAsync(void *to, int, const void *from, int, size_t size, hipStream_t stream,
                         bool) override {
    return hipMemcpyAsync(to, from, size, hipMemcpyDeviceToDevice, stream);
  }

  void *raw_alloc_with_stream(size_t size, hipStream_t) override { return raw_alloc(size); }
  void raw_delete(void *memory) override { free_device_memory(memory); }
  DeleterFnPtr raw_deleter() const override { return free_device_memory; }
  std::string name() override { return "hipify"; }
  bool initialized() override { return true; }
  bool isEnabled() const override { return false; }

  // Freeing waits for every stream.
  void recordStream(const DataPtr &, CUDAStream) override {}

  void init(int) override {}
  void enable(bool) override {}
  void emptyCache(MempoolId_t) override {}
  void cacheInfo(DeviceIndex, size_t *) override {}
  void enablePeerAccess(DeviceIndex, DeviceIndex) override {}
  void resetAccumulatedStats(DeviceIndex) override {}
  void resetPeakStats(DeviceIndex) override {}
  void setMemoryFraction(double, DeviceIndex) override {}
  double getMemoryFraction(DeviceIndex) override { return 1; }
  CachingDeviceAllocator::DeviceStats getDeviceStats(DeviceIndex) override { return {}; }
  std::vector<StreamSegmentSize> getExpandableSegmentSizes(DeviceIndex) override { return {}; }

  SnapshotInfo snapshot(MempoolId_t, bool) HIPIFY_NO_CACHE;
  void beginAllocateToPool(DeviceIndex, MempoolId_t,
                           std::function<bool(hipStream_t)>) HIPIFY_NO_CACHE;
  void endAllocateToPool(DeviceIndex, MempoolId_t) HIPIFY_NO_CACHE;
  void releasePool(DeviceIndex, MempoolId_t) HIPIFY_NO_CACHE;
  ShareableHandle shareIpcHandle(void *) HIPIFY_NO_CACHE;
  std::shared_ptr<void> getIpcDevPtr(std::string) HIPIFY_NO_CACHE;
  void recordHistory(bool, CreateContextFn, size_t, RecordContext, bool,
                     const std::vector<std::string> &) HIPIFY_NO_CACHE;
  void attachOutOfMemoryObserver(OutOfMemoryObserver) HIPIFY_NO_CACHE;
  void attachOomRejectionObserver(OomRejectionObserver) HIPIFY_NO_CACHE;
  void attachAllocatorTraceTracker(AllocatorTraceTracker) HIPIFY_NO_CACHE;
  std::shared_ptr<AllocatorState> getCheckpointState(DeviceIndex, MempoolId_t) HIPIFY_NO_CACHE;
  CheckpointDelta setCheckpointPoolState(DeviceIndex,
                                         std::shared_ptr<AllocatorState>) HIPIFY_NO_CACHE;
} exact_allocator;

REGISTER_ALLOCATOR(kCUDA, &exact_allocator)

}  // namespace

std::atomic<CUDAAllocator *> allocator{&exact_allocator};

}  // namespace c10::cuda::CUDACachingAllocator

namespace hipify {
namespace {

class PinnedAllocator : public c10::Allocator {
 public:
  c10::DataPtr allocate(size_t size) override {
    void *memory = nullptr;
    if (size) C10_CUDA_CHECK(hipHostMalloc(&memory, size));
    return {memory, memory, raw_deleter(), c10::kCPU};
  }

  c10::DeleterFnPtr raw_deleter() const override {
    return [](void *memory) { (void)hipHostFree(memory); };
  }

  void copy_data(void *to, const void *from, size_t size) const override {
    default_copy_data(to, from, size);
  }
};

}  // namespace

c10::Allocator *device_allocator() { return c10::cuda::CUDACachingAllocator::get(); }

c10::Allocator *pinned_allocator() {
  static PinnedAllocator allocator;
  return &allocator;
}

void copy_bytes(void *to, const void *from, size_t size) {
  if (size == 0) return;
  const c10::cuda::CUDAStream stream = c10::cuda::getCurrentCUDAStream();
  C10_CUDA_CHECK(hipMemcpyAsync(to, from, size, hipMemcpyDefault, stream));
  stream.synchronize();
}

}  // namespace hipify
