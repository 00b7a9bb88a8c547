// The GPU's properties, the libraries' handles, and the hooks by which PyTorch finds them.
#include <ATen/detail/CUDAHooksInterface.h>
#include <ATen/hip/Exceptions.h>
#include <ATen/hip/HIPContext.h>
#include <ATen/hip/HIPGeneratorImpl.h>
#include <dlfcn.h>

#include "common.h"

// A library is loaded when its handle is first asked for, since most extensions need none.
#define HIPIFY_CALL(library, function, ...)                                        \
  TORCH_CHECK(int(reinterpret_cast<decltype(&function)>(                           \
                  function_of("lib" library ".so", #function))(__VA_ARGS__)) == 0, \
              #function " failed")

namespace at::cuda {
namespace {

void *function_of(const char *library, const char *name) {
  void *loaded = dlopen(library, RTLD_LAZY);
  TORCH_CHECK(loaded, dlerror());
  return dlsym(loaded, name);
}

}  // namespace

hipDeviceProp_t *getCurrentDeviceProperties() {
  static hipDeviceProp_t properties;
  [[maybe_unused]] static const bool is_read = [] {
    C10_CUDA_CHECK(hipGetDeviceProperties(&properties, 0));
    return true;
  }();
  return &properties;
}

hipDeviceProp_t *getDeviceProperties(DeviceIndex) { return getCurrentDeviceProperties(); }
int warp_size() { return getCurrentDeviceProperties()->warpSize; }
bool canDeviceAccessPeer(DeviceIndex, DeviceIndex) { return false; }
c10::Allocator *getCUDADeviceAllocator() { return hipify::device_allocator(); }

hipblasHandle_t getCurrentCUDABlasHandle(bool) {
  thread_local hipblasHandle_t handle;
  if (!handle) HIPIFY_CALL("hipblas", hipblasCreate, &handle);
  HIPIFY_CALL("hipblas", hipblasSetStream, handle, getCurrentCUDAStream());
  return handle;
}

hipblasLtHandle_t getCurrentCUDABlasLtHandle() {
  thread_local hipblasLtHandle_t handle;
  if (!handle) HIPIFY_CALL("hipblaslt", hipblasLtCreate, &handle);
  return handle;
}

hipsparseHandle_t getCurrentCUDASparseHandle() {
  thread_local hipsparseHandle_t handle;
  if (!handle) HIPIFY_CALL("hipsparse", hipsparseCreate, &handle);
  HIPIFY_CALL("hipsparse", hipsparseSetStream, handle, getCurrentCUDAStream());
  return handle;
}

hipsolverDnHandle_t getCurrentCUDASolverDnHandle() {
  thread_local hipsolverDnHandle_t handle;
  if (!handle) HIPIFY_CALL("hipsolver", hipsolverDnCreate, &handle);
  HIPIFY_CALL("hipsolver", hipsolverDnSetStream, handle, getCurrentCUDAStream());
  return handle;
}

const char *blas::_cublasGetErrorEnum(hipblasStatus_t status) {
  const auto name_of = function_of("libhipblas.so", "hipblasStatusToString");
  return reinterpret_cast<decltype(&hipblasStatusToString)>(name_of)(status);
}

}  // namespace at::cuda

namespace at {

struct CUDAHooks : CUDAHooksInterface {
  explicit CUDAHooks(CUDAHooksArgs) {}

  void init() const override {}
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return true; }
  bool hasCUDA() const override { return true; }
  bool hasROCM() const override { return true; }
  bool hasPrimaryContext(DeviceIndex) const override { return true; }
  int getNumGPUs() const override { return 1; }
  DeviceIndex deviceCount() const override { return 1; }
  DeviceIndex current_device() const override { return 0; }
  DeviceIndex getCurrentDevice() const override { return 0; }
  Device getDeviceFromPtr(void *) const override { return hipify::gpu; }
  void deviceSynchronize(DeviceIndex) const override { c10::cuda::device_synchronize(); }
  std::string showConfig() const override { return "  - hipify's device\n"; }
  Allocator *getPinnedMemoryAllocator() const override { return hipify::pinned_allocator(); }
  Allocator *getCUDADeviceAllocator() const override { return hipify::device_allocator(); }

  bool isPinnedPtr(const void *pointer) const override {
    hipPointerAttribute_t memory;
    return pointer && hipPointerGetAttributes(&memory, pointer) == hipSuccess &&
           memory.type == hipMemoryTypeHost;
  }

  const Generator &getDefaultGenerator(DeviceIndex device) const override {
    return cuda::detail::getDefaultCUDAGenerator(device);
  }

  Generator getNewGenerator(DeviceIndex device) const override {
    return cuda::detail::createCUDAGenerator(device);
  }
};

REGISTER_CUDA_HOOKS(CUDAHooks);

}  // namespace at
