// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Dynamic shared memory of up to 227 KiB, as on NVIDIA's GPUs, where AMD's have 64 KiB.
//
// A launch that fits runs as ever. In one that does not, each block borrows a slice of global
// memory, which is several times slower.
#ifndef HIPIFY_SUPPORT_LARGE_SHARED_H
#define HIPIFY_SUPPORT_LARGE_SHARED_H

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <vector>

#include "memory_access.h"
#include "shared_slice.h"

#ifdef __HIPCC__

namespace hipify {
namespace detail {

// One for each GPU, with a slice for each block that can run at once.
struct SlicePool {
  char *slices;
  unsigned *is_taken;
  unsigned count;
};

static __device__ SlicePool slice_pool;

#ifndef __CLANG_RDC__
__device__ inline char *slice_in(ThisFile) { return own_slice(); }
#endif

// The first thread borrows it, and the last to end gives it back.
class BorrowedSlice {
 public:
  __device__ BorrowedSlice() {
    if (threadIdx.x + threadIdx.y + threadIdx.z == 0) borrow();
    __syncthreads();
    if (own_slice()) atomicAdd(&slice_header().threads, 1);
    __syncthreads();
  }

  __device__ ~BorrowedSlice() {
    __threadfence();
    if (own_slice() && atomicSub(&slice_header().threads, 1) == 1) {
      __threadfence();
      atomicExch(slice_header().is_taken, 0);
    }
  }

 private:
  __device__ static void borrow() {
    const SlicePool pool = slice_pool;
    if (pool.count == 0) return;
    unsigned index = ((blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x) % pool.count;
    while (atomicCAS(pool.is_taken + index, 0, 1) != 0) index = (index + 1) % pool.count;
    __threadfence();
    slice_header() = {block_mark(), pool.slices + index * slice_bytes, pool.is_taken + index, 0};
  }
};

class SlicePools {
 public:
  static SlicePools &get() {
    static SlicePools *const pools = new SlicePools;
    return *pools;
  }

  // Each source file has a `slice_pool` of its own.
  bool add_file(const SlicePool *symbol) {
    const std::lock_guard<std::mutex> lock(mutex_);
    symbols_.push_back(symbol);
    return true;
  }

  bool needs_slice(size_t bytes) const { return bytes > room_ && bytes <= slice_bytes; }

  // For a kernel whose static shared memory leaves it `room` bytes.
  hipError_t prepare(int device, size_t room) {
    const std::lock_guard<std::mutex> lock(mutex_);
    room_ = std::min(room, room_.load());
    Record &record = records_[device];
    if (is_alive(record) && record.files == symbols_.size()) return hipSuccess;
    // Some stream may be capturing.
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    hipStream_t stream;
    hipError_t status = hipThreadExchangeStreamCaptureMode(&mode);
    if (!status) status = hipStreamCreateWithFlags(&stream, hipStreamNonBlocking);
    if (!status) {
      status = is_alive(record) ? hipSuccess : allocate(device, record, stream);
      if (!status) status = publish(record, stream);
      (void)hipStreamDestroy(stream);
    }
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    return status;
  }

 private:
  struct Record {
    SlicePool pool;
    unsigned long long buffer;
    size_t files;
  };

  static unsigned long long buffer_of(void *memory) {
    unsigned long long buffer = 0;
    const bool was_clear = hipPeekAtLastError() == hipSuccess;
    if (hipPointerGetAttribute(&buffer, HIP_POINTER_ATTRIBUTE_BUFFER_ID, memory) && was_clear)
      (void)hipGetLastError();
    return buffer;
  }

  // A reset of the GPU frees the pool.
  static bool is_alive(const Record &record) {
    return record.pool.count && buffer_of(record.pool.slices) == record.buffer;
  }

  static hipError_t allocate(int device, Record &record, hipStream_t stream) {
    int units = 0, lanes = 0;
    hipError_t status =
        hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, device);
    if (!status) status = hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, device);
    // A Radeon's multiprocessor is a pair of compute units.
    const unsigned count = units * (lanes == 32 ? 8 : 4);
    char *slices = nullptr;
    if (!status) status = hipMalloc(&slices, count * (slice_bytes + sizeof(unsigned)));
    if (status) return status;
    unsigned *const is_taken = reinterpret_cast<unsigned *>(slices + count * slice_bytes);
    record = {{slices, is_taken, count}, buffer_of(slices), 0};
    return hipMemsetAsync(is_taken, 0, count * sizeof(unsigned), stream);
  }

  hipError_t publish(Record &record, hipStream_t stream) const {
    for (; record.files < symbols_.size(); ++record.files) {
      const void *const symbol = symbols_[record.files];
      if (const hipError_t status = hipMemcpyToSymbolAsync(symbol, &record.pool, sizeof record.pool,
                                                           0, hipMemcpyHostToDevice, stream))
        return status;
    }
    return hipStreamSynchronize(stream);
  }

  std::mutex mutex_;
  std::vector<const SlicePool *> symbols_;
  std::map<int, Record> records_;
  std::atomic<size_t> room_{slice_bytes};
};

static const bool is_slice_pool_added = SlicePools::get().add_file(&slice_pool);

}  // namespace detail

// In place of hipFuncSetAttribute, for hipFuncAttributeMaxDynamicSharedMemorySize.
inline hipError_t allow_large_shared(const void *kernel, hipFuncAttribute attribute, int bytes) {
  hipFuncAttributes own;
  int device = 0, limit = 0;
  hipError_t status = hipFuncGetAttributes(&own, kernel);
  if (!status) status = hipGetDevice(&device);
  if (!status)
    status = hipDeviceGetAttribute(&limit, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  if (status) return status;
  const int room = limit - int(own.sharedSizeBytes);
  if (bytes <= room || size_t(bytes) > detail::slice_bytes)
    return hipFuncSetAttribute(kernel, attribute, bytes);
  return detail::SlicePools::get().prepare(device, room);
}

// What a launch passes for its dynamic shared memory.
inline size_t shared_size(size_t bytes) {
  return detail::SlicePools::get().needs_slice(bytes) ? detail::slice_request : bytes;
}

// Runs a kernel's body. It is compiled twice, so that a launch that fits pays nothing.
template <class Body> __attribute__((flatten)) __device__ inline void with_large_shared(Body body) {
  if (!detail::asks_for_slice()) return body();
  const detail::BorrowedSlice slice;
  body();
}

// The array that an `extern __shared__` declaration stands for in this launch.
template <class Array> __device__ inline Array &large_shared(Array &declared) {
  char *const slice = detail::own_slice();
  return slice ? *reinterpret_cast<Array *>(slice) : declared;
}

}  // namespace hipify

#endif
#endif
