// What hipify_hooks/torch_cuda.py asks for through ctypes.
#include <ATen/hip/HIPContext.h>

#include <iomanip>
#include <sstream>

// As JSON, with the names of `torch.cuda.get_device_properties`.
extern "C" const char *hipify_device_properties() {
  static const std::string text = [] {
    const hipDeviceProp_t &gpu = *at::cuda::getCurrentDeviceProperties();
    std::ostringstream out;
    out << "{\"name\": " << std::quoted(gpu.name);
    out << ", \"gcnArchName\": " << std::quoted(gpu.gcnArchName);
    out << ", \"major\": " << gpu.major << ", \"minor\": " << gpu.minor;
    out << ", \"total_memory\": " << gpu.totalGlobalMem;
    out << ", \"multi_processor_count\": " << gpu.multiProcessorCount;
    out << ", \"max_threads_per_multi_processor\": " << gpu.maxThreadsPerMultiProcessor;
    out << ", \"shared_memory_per_block\": " << gpu.sharedMemPerBlock;
    out << ", \"L2_cache_size\": " << gpu.l2CacheSize;
    out << ", \"warp_size\": " << gpu.warpSize << "}";
    return out.str();
  }();
  return text.c_str();
}

extern "C" void *hipify_blas_handle() { return at::cuda::getCurrentCUDABlasHandle(); }
