// A scenario whose name starts with "racy" has a race between the lines after "blames" and "with".
// The others have none.
#include <hip/hip_runtime.h>
// Must follow the runtime header.
#include <hip/hip_cooperative_groups.h>

#include "harness.h"

constexpr int count = 256;

int* on_device(size_t size = count) {
  int* values;
  OK(hipMalloc(&values, size * sizeof(int)));
  OK(hipMemset(values, 0, size * sizeof(int)));
  OK(hipDeviceSynchronize());
  return values;
}

int* pinned() {
  int* values;
  OK(hipHostMalloc(&values, count * sizeof(int)));
  return values;
}

hipStream_t new_stream(unsigned flags = hipStreamNonBlocking) {
  hipStream_t stream;
  OK(hipStreamCreateWithFlags(&stream, flags));
  return stream;
}

template <bool waits, bool waits_again> __global__ void reverse_twice(int* results) {
  __shared__ int tile[count];
#pragma nounroll
  for (int round = 1; round <= 2; ++round) {
    // blames: racy_first_barrier
    // with: racy_second_barrier
    tile[threadIdx.x] = round * threadIdx.x;
    if (waits) __syncthreads();
    // with: racy_first_barrier
    // blames: racy_second_barrier
    results[threadIdx.x] += tile[count - 1 - threadIdx.x];
    if (waits_again) __syncthreads();
  }
}

SCENARIO(barriers) { reverse_twice<true, true><<<1, count>>>(on_device()); }
SCENARIO(racy_first_barrier) { reverse_twice<false, true><<<1, count>>>(on_device()); }
SCENARIO(racy_second_barrier) { reverse_twice<true, false><<<1, count>>>(on_device()); }

template <class T> __global__ void store(T* values, int divisor, int scale) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  // blames: racy_blocks racy_lanes racy_kernels
  // with: racy_blocks racy_lanes racy_kernels racy_managed racy_copy racy_free
  values[thread / divisor] = 1 + scale * thread;
}

SCENARIO(racy_blocks) { store<<<2, 1>>>(on_device(), 2, 1); }
SCENARIO(racy_lanes) { store<<<1, 2>>>(on_device(), 2, 1); }
SCENARIO(one_value_from_many_threads) { store<<<4, count>>>(on_device(), 1024, 0); }
SCENARIO(neighbouring_bytes) { store<<<8, 1>>>(reinterpret_cast<char*>(on_device()), 1, 1); }

__global__ void read_or_write(int* values, int* results, unsigned reader, int written) {
  // with: racy_write_after_reads
  // blames: racy_reads_after_write
  if (blockIdx.x == reader) results[threadIdx.x] = values[threadIdx.x];
  // blames: racy_write_after_reads
  // with: racy_reads_after_write
  else if (threadIdx.x == 0) values[written] = 1;
}

SCENARIO(racy_write_after_reads) { read_or_write<<<2, 64>>>(on_device(), on_device(), 0, 63); }
SCENARIO(racy_reads_after_write) { read_or_write<<<2, 64>>>(on_device(), on_device(), 1, 63); }
SCENARIO(write_beside_reads) { read_or_write<<<2, 64>>>(on_device(), on_device(), 0, 64); }

// Enough work for every core. All blocks store the same flag, and the first reads it back.
__global__ void smooth(int* values, int* flag, unsigned stray_block) {
  __shared__ int tile[count];
  const int thread = blockIdx.x * count + threadIdx.x;
  *flag = 1;
  // blames: racy_among_many_blocks
  int sum = values[blockIdx.x == stray_block ? thread - count : thread];
#pragma nounroll
  for (int round = 0; round < 20; ++round) {
    tile[threadIdx.x] = sum + round;
    __syncthreads();
    sum += tile[count - 1 - threadIdx.x];
    __syncthreads();
  }
  if (thread == 0) sum += *flag;
  // with: racy_among_many_blocks
  values[thread] = sum;
}

SCENARIO(many_blocks) { smooth<<<200, count>>>(zeroed<int>(200 * count), on_device(), -1); }
SCENARIO(racy_among_many_blocks) { smooth<<<200, count>>>(on_device(200 * count), on_device(), 150); }

__global__ void store_with_stray_lane(int* values) {
  // blames: racy_stray_lane
  // with: racy_stray_lane
  values[threadIdx.x == 3 ? 20 : threadIdx.x] = threadIdx.x;
}

SCENARIO(racy_stray_lane) { store_with_stray_lane<<<1, 32>>>(on_device()); }

__global__ void count_threads(int* total, bool clears) {
  // with: racy_clearing
  if (clears && blockIdx.x == 0 && threadIdx.x == 0) *total = 1;
  // blames: racy_clearing
  __hip_atomic_fetch_add(total, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

SCENARIO(atomics) { count_threads<<<4, count>>>(on_device(), false); }
SCENARIO(racy_clearing) { count_threads<<<4, count>>>(on_device(), true); }

__global__ void sum_in_last_block(int* parts, unsigned* finished, int* total) {
  __shared__ bool is_last;
  if (threadIdx.x == 0) {
    parts[blockIdx.x] = blockIdx.x + 1;
    __threadfence();
    is_last = atomicInc(finished, gridDim.x) == gridDim.x - 1;
  }
  __syncthreads();
  if (is_last) atomicAdd(total, parts[threadIdx.x]);
}

SCENARIO(fence_and_counter) {
  sum_in_last_block<<<count, count>>>(on_device(), zeroed<unsigned>(1), on_device());
}

__global__ void add_under_lock(int* lock, int* total) {
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  __threadfence();
  *total += 1;
  __threadfence();
  atomicExch(lock, 0);
}

SCENARIO(lock) { add_under_lock<<<100, 1>>>(on_device(), on_device()); }

__global__ void raise_maximum(int* most) {
  int seen = *most, expected;
  do {
    expected = seen;
    seen = atomicCAS(most, expected, max(expected, int(blockIdx.x)));
  } while (seen != expected);
}

SCENARIO(compare_and_swap_loop) { raise_maximum<<<100, 1>>>(on_device()); }

__global__ void read_neighbour(int* values, int* results) {
  values[blockIdx.x] = blockIdx.x + 1;
  cooperative_groups::this_grid().sync();
  results[blockIdx.x] = values[(blockIdx.x + 1) % gridDim.x];
}

SCENARIO(grid_barrier) {
  int *values = on_device(), *results = on_device();
  void* arguments[] = {&values, &results};
  OK(hipLaunchCooperativeKernel(read_neighbour, 4, 1, arguments, 0, nullptr));
}

SCENARIO(racy_kernels) {
  int* values = on_device();
  for (int scale : {1, 2}) store<<<1, count, 0, new_stream()>>>(values, 1, scale);
}

SCENARIO(streams_on_their_own_halves) {
  int* values = on_device();
  for (int half : {0, 1}) store<<<1, count / 2, 0, new_stream()>>>(values + half * count / 2, 1, 1);
}

SCENARIO(legacy_stream_waits) {
  int* values = on_device();
  store<<<1, count, 0, new_stream(hipStreamDefault)>>>(values, 1, 1);
  store<<<1, count>>>(values, 1, 2);
  store<<<1, count, 0, new_stream(hipStreamDefault)>>>(values, 1, 3);
}

SCENARIO(event_between_streams) {
  int *values = on_device(), *results = pinned();
  const hipStream_t first = new_stream(), second = new_stream();
  hipEvent_t stored, copied;
  OK(hipEventCreate(&stored));
  OK(hipEventCreate(&copied));
  store<<<1, count, 0, first>>>(values, 1, 1);
  OK(hipEventRecord(stored, first));
  OK(hipStreamWaitEvent(second, stored));
  OK(hipMemcpyAsync(results, values, 8, hipMemcpyDeviceToHost, second));
  OK(hipEventRecord(copied, second));
  results[100] = 7;  // On the same page, but no part of the copy.
  OK(hipEventSynchronize(copied));
  EXPECT(results[1] == 2);
}

SCENARIO(racy_copy) {
  int *values = on_device(), result;
  store<<<1, count, 0, new_stream()>>>(values, 1, 1);
  // blames: racy_copy
  OK(hipMemcpy(&result, values, sizeof result, hipMemcpyDeviceToHost));
}

SCENARIO(racy_free) {
  int* values;
  const hipStream_t stream = new_stream();
  OK(hipMallocAsync(&values, count * sizeof(int), stream));
  OK(hipStreamSynchronize(stream));
  store<<<1, count, 0, new_stream()>>>(values, 1, 1);
  // blames: racy_free
  OK(hipFreeAsync(values, stream));
}

SCENARIO(racy_managed) {
  int* values = zeroed<int>(count);
  store<<<1, count>>>(values, 1, 1);
  // blames: racy_managed
  std::printf("%d", values[5]);
}

SCENARIO(racy_refill) {
  int *values = on_device(), *source = pinned();
  // with: racy_refill
  OK(hipMemcpyAsync(values, source, count * sizeof(int), hipMemcpyHostToDevice, new_stream()));
  EXPECT(static_cast<volatile int*>(source)[3] != 7);
  // blames: racy_refill
  source[3] = 7;
}

SCENARIO(pageable_memory_is_staged) {
  int *values = on_device(), host[count] = {};
  const hipStream_t stream = new_stream();
  OK(hipMemcpyAsync(values, host, sizeof host, hipMemcpyHostToDevice, stream));
  host[0] = 1;
  OK(hipMemcpyAsync(host, values, sizeof host, hipMemcpyDeviceToHost, stream));
  EXPECT(host[0] == 0);
}
