// Kernel attributes, and how many workgroups a compute unit would hold.
#include "runtime/occupancy.h"

#include <algorithm>

#include "core/target.h"
#include "runtime/registry.h"

int device::blocks_per_compute_unit(const Kernel &kernel, int threads, size_t dynamic_lds_size) {
  constexpr u64 simd_units = 4;
  if (u32(threads) > kernel.max_threads) return 0;
  const u64 waves = std::min<u64>(
      target().waves_per_compute_unit,
      simd_units * (target().registers_per_simd / std::max(kernel.vector_registers, 1u)));
  const u64 lds_size = std::max<u64>(kernel.descriptor.lds_size + dynamic_lds_size, 1);
  return std::min(waves / divide_up(threads, kernel.wave_size), lds_capacity / lds_size);
}

namespace {

hipFuncAttributes function_attributes(const Kernel &kernel) {
  const int architecture_version = 10 * target().major + target().minor;
  return {.binaryVersion = architecture_version,
          .localSizeBytes = kernel.descriptor.scratch_size,
          .maxDynamicSharedSizeBytes = int(lds_capacity - kernel.descriptor.lds_size),
          .maxThreadsPerBlock = int(kernel.max_threads),
          .numRegs = int(kernel.vector_registers),
          .ptxVersion = architecture_version,
          .sharedSizeBytes = kernel.descriptor.lds_size};
}

int function_attribute(const hipFuncAttributes &all, hipFunction_attribute attribute) {
  switch (attribute) {
    case HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: return all.maxThreadsPerBlock;
    case HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: return all.sharedSizeBytes;
    case HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: return all.constSizeBytes;
    case HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: return all.localSizeBytes;
    case HIP_FUNC_ATTRIBUTE_NUM_REGS: return all.numRegs;
    case HIP_FUNC_ATTRIBUTE_PTX_VERSION: return all.ptxVersion;
    case HIP_FUNC_ATTRIBUTE_BINARY_VERSION: return all.binaryVersion;
    case HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA: return all.cacheModeCA;
    case HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: return all.maxDynamicSharedSizeBytes;
    case HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: return all.preferredShmemCarveout;
    default: throw ApiFailure{hipErrorInvalidValue};
  }
}

}  // namespace

extern "C" {

hipError_t hipFuncGetAttributes(hipFuncAttributes *result, const void *function) {
  return api([&] { deref(result) = function_attributes(find_kernel(function)); });
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute,
                               hipFunction_t function) {
  return api([&] {
    deref(value) = function_attribute(function_attributes(find_kernel(function)), attribute);
  });
}

hipError_t hipFuncSetAttribute(const void *function, hipFuncAttribute attribute, int value) {
  return api([&] {
    const int most = function_attributes(find_kernel(function)).maxDynamicSharedSizeBytes;
    if (attribute == hipFuncAttributeMaxDynamicSharedMemorySize)
      require(value >= 0 && value <= most);
  });
}

hipError_t hipFuncSetCacheConfig(const void *function, hipFuncCache_t) {
  return api([&] { find_kernel(function); });
}
hipError_t hipFuncSetSharedMemConfig(const void *function, hipSharedMemConfig) {
  return api([&] { find_kernel(function); });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *function,
                                                        int threads, size_t lds_size) {
  return api([&] {
    require(threads > 0);
    deref(blocks) = blocks_per_compute_unit(find_kernel(function), threads, lds_size);
  });
}

hipError_t hipOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size, const void *function,
                                             size_t lds_size, int limit) {
  return api([&] {
    const Kernel &kernel = find_kernel(function);
    const int most = limit > 0 ? std::min<int>(limit, kernel.max_threads) : kernel.max_threads;
    deref(block_size) = most;
    deref(grid_size) = compute_units * blocks_per_compute_unit(kernel, most, lds_size);
  });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *function,
                                                                 int threads, size_t lds_size,
                                                                 unsigned) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, lds_size);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function,
                                                              int threads, size_t lds_size) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
      blocks, static_cast<const void *>(function), threads, lds_size, 0);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks,
                                                                       hipFunction_t function,
                                                                       int threads, size_t lds_size,
                                                                       unsigned) {
  return hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, lds_size);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size,
                                                   hipFunction_t function, size_t lds_size,
                                                   int limit) {
  return hipOccupancyMaxPotentialBlockSize(grid_size, block_size,
                                           static_cast<const void *>(function), lds_size, limit);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *grid_size, int *block_size,
                                                            hipFunction_t function, size_t lds_size,
                                                            int limit, unsigned) {
  return hipModuleOccupancyMaxPotentialBlockSize(grid_size, block_size, function, lds_size, limit);
}

}  // extern "C"
