// The device, its streams and its errors. PyTorch's own guard builds events on these.
#include <c10/hip/HIPException.h>
#include <c10/hip/HIPFunctions.h>
#include <c10/hip/HIPMiscFunctions.h>
#include <c10/hip/HIPStream.h>
#include <c10/hip/impl/HIPGuardImpl.h>

#include <array>
#include <mutex>

#include "common.h"

namespace c10::cuda {
namespace {

constexpr size_t pool_size = 32;

// A stream's number is its handle, so that of the default stream is 0.
thread_local hipStream_t current_stream = nullptr;

CUDAStream wrapped(hipStream_t stream) {
  return CUDAStream(Stream(Stream::UNSAFE, hipify::gpu, reinterpret_cast<StreamId>(stream)));
}

}  // namespace

C10_REGISTER_GUARD_IMPL(CUDA, impl::CUDAGuardImpl)

DeviceIndex device_count() noexcept { return 1; }
DeviceIndex device_count_ensure_non_zero() { return 1; }
DeviceIndex current_device() { return 0; }
void set_device(DeviceIndex device, bool) { C10_CUDA_CHECK(SetDevice(device)); }
void device_synchronize() { C10_CUDA_CHECK(hipDeviceSynchronize()); }
void warn_or_error_on_sync() {}
bool hasPrimaryContext(DeviceIndex) { return true; }
std::optional<DeviceIndex> getDeviceIndexWithPrimaryContext() { return 0; }

hipError_t GetDeviceCount(int *count) {
  *count = device_count();
  return hipSuccess;
}

hipError_t GetDevice(DeviceIndex *device) {
  *device = current_device();
  return hipSuccess;
}

hipError_t SetDevice(DeviceIndex device, bool) {
  return device <= 0 ? hipSuccess : hipErrorInvalidDevice;
}

hipError_t MaybeSetDevice(DeviceIndex device) { return SetDevice(device); }
void SetTargetDevice() {}

DeviceIndex ExchangeDevice(DeviceIndex device) {
  set_device(device);
  return current_device();
}

DeviceIndex MaybeExchangeDevice(DeviceIndex device) { return ExchangeDevice(device); }

hipStream_t CUDAStream::stream() const { return reinterpret_cast<hipStream_t>(id()); }
void CUDAStream::synchronize() const { C10_CUDA_CHECK(hipStreamSynchronize(stream())); }

bool CUDAStream::query() const {
  const hipError_t status = hipStreamQuery(stream());
  if (status == hipErrorNotReady) {
    C10_CUDA_CLEAR_ERROR();
    return false;
  }
  C10_CUDA_CHECK(status);
  return true;
}

CUDAStream getDefaultCUDAStream(DeviceIndex) { return wrapped(nullptr); }
CUDAStream getCurrentCUDAStream(DeviceIndex) { return wrapped(current_stream); }
CUDAStream getStreamFromExternal(hipStream_t stream, DeviceIndex) { return wrapped(stream); }
void setCurrentCUDAStream(CUDAStream stream) { current_stream = stream.stream(); }

// As in PyTorch, streams are handed out in turn, and none waits for the default stream.
CUDAStream getStreamFromPool(int, DeviceIndex) {
  static std::mutex lock;
  static std::array<hipStream_t, pool_size> pool;
  static size_t handed_out;
  const std::lock_guard guard(lock);
  hipStream_t &stream = pool[handed_out++ % pool_size];
  if (!stream) C10_CUDA_CHECK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return wrapped(stream);
}

CUDAStream getStreamFromPool(bool, DeviceIndex device) { return getStreamFromPool(0, device); }

std::ostream &operator<<(std::ostream &out, const CUDAStream &stream) {
  return out << stream.unwrap();
}

std::string get_cuda_error_help(hipError_t) noexcept { return ""; }
const char *get_cuda_check_suffix() noexcept { return ""; }
const char *get_cuda_async_error_suffix(hipError_t) noexcept { return ""; }

#if TORCH_VERSION_MINOR >= 14
CUDAErrorLogCapture::CUDAErrorLogCapture() noexcept {}
std::string CUDAErrorLogCapture::get_error_log_suffix() noexcept { return ""; }

void c10_cuda_check_implementation(int32_t status, const char *file, const char *, uint32_t line,
                                   bool, CUDAErrorLogCapture *) {
#else
void c10_cuda_check_implementation(int32_t status, const char *file, const char *, uint32_t line,
                                   bool) {
#endif
  if (status == hipSuccess) return;
  C10_CUDA_CLEAR_ERROR();
  TORCH_CHECK(false, "HIP error: ", hipGetErrorString(hipError_t(status)), " at ", file, ":", line);
}

}  // namespace c10::cuda
