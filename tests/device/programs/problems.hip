// Programs that the device must stop. It must name the line after "blames: SCENARIO".
#include <cassert>
#include <thread>

#include "harness.h"

__global__ void write_all(int* values) {
  // blames: smaller_pool_block returned_pool_block graph_allocation
  // blames: overrun overrun_by_a_full_wave use_after_free host_pointer null_pointer memory_of_a_peer
  values[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

__global__ void read_uniform(const int* __restrict__ values, int index, int* __restrict__ result) {
  // blames: uniform_overrun underrun
  *result = values[index];
}

__global__ void count_in(int* counts) {
  // blames: atomic_overrun
  atomicAdd(&counts[threadIdx.x], 1);
}

__global__ void shift_shared(int* result) {
  __shared__ int values[64];
  values[threadIdx.x] = *result;
  __syncthreads();
  // blames: shared_overrun
  *result = values[threadIdx.x + 1];
}

// blames: stack_overflow
__device__ __noinline__ int descend(int depth) {
  return depth ? descend(depth - 1) * 3 + descend(depth / 2) : 1;
}

__global__ void recurse(int* depth) { *depth = descend(*depth); }

SCENARIO(overrun) { write_all<<<2, 100>>>(zeroed<int>(199)); }
SCENARIO(overrun_by_a_full_wave) { write_all<<<2, 64>>>(zeroed<int>(127)); }
SCENARIO(underrun) { read_uniform<<<1, 1>>>(zeroed<int>(10), -1, zeroed<int>(1)); }
SCENARIO(uniform_overrun) { read_uniform<<<1, 1>>>(zeroed<int>(10), 10, zeroed<int>(1)); }
SCENARIO(atomic_overrun) { count_in<<<1, 4>>>(zeroed<int>(3)); }
SCENARIO(shared_overrun) { shift_shared<<<1, 64>>>(zeroed<int>(1)); }
SCENARIO(null_pointer) { write_all<<<1, 1>>>(nullptr); }
SCENARIO(host_pointer) { write_all<<<1, 1>>>(new int); }

SCENARIO(use_after_free) {
  int* values = zeroed<int>(1);
  write_all<<<1, 1>>>(values);
  OK(hipFree(values));
  zeroed<int>(1);
  write_all<<<1, 1>>>(values);
}

int* from_pool(size_t count, hipStream_t stream = nullptr) {
  int* values;
  OK(hipMallocAsync(&values, count * sizeof(int), stream));
  return values;
}

SCENARIO(smaller_pool_block) {
  int* larger = from_pool(100);
  write_all<<<1, 100>>>(larger);
  OK(hipFreeAsync(larger, nullptr));
  EXPECT(from_pool(99) == larger);
  write_all<<<1, 100>>>(larger);
}

SCENARIO(returned_pool_block) {
  int* values = from_pool(1);
  OK(hipFreeAsync(values, nullptr));
  write_all<<<1, 1>>>(values);
}

SCENARIO(graph_allocation) {
  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t executable;
  OK(hipStreamCreate(&stream));
  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  write_all<<<1, 4, 0, stream>>>(from_pool(3, stream));
  OK(hipStreamEndCapture(stream, &graph));
  OK(hipGraphInstantiateWithFlags(&executable, graph, 0));
  OK(hipGraphLaunch(executable, stream));
}

SCENARIO(copy_from_a_returned_block) {
  int *values = from_pool(1), value;
  OK(hipFreeAsync(values, nullptr));
  // blames: copy_from_a_returned_block
  hipMemcpy(&value, values, sizeof value, hipMemcpyDeviceToHost);
}

SCENARIO(memory_of_a_peer) {
  int* values;
  OK(hipMalloc(&values, sizeof *values));
  OK(hipSetDevice(1));
  write_all<<<1, 1>>>(values);
}

SCENARIO(host_reads_device_memory) {
  int* values;
  OK(hipMalloc(&values, 16));
  // blames: host_reads_device_memory
  std::printf("%d", values[2]);
}

SCENARIO(stack_overflow) {
  int* depth = zeroed<int>(1);
  *depth = 100000;
  recurse<<<1, 1>>>(depth);
}

__global__ void wait_for_ever(volatile int* flag) {
  // blames: endless_wait endless_wait_beside_a_blocked_thread
  while (*flag == 0) {
  }
}

// The lane that holds the lock cannot release it until the rest of its wave leaves the loop.
__global__ void lock_in_every_lane(int* lock) {
  // blames: lock_within_a_wave
  while (atomicCAS(lock, 0, 1) != 0) {
  }
  __threadfence();
  atomicExch(lock, 0);
}

SCENARIO(endless_wait) { wait_for_ever<<<3, 100>>>(zeroed<int>(1)); }
SCENARIO(endless_wait_beside_a_blocked_thread) {
  std::thread([] {
    scenario_endless_wait();
    hipDeviceSynchronize();
  }).join();
}
SCENARIO(lock_within_a_wave) { lock_in_every_lane<<<1, 2>>>(zeroed<int>(1)); }

__global__ void check_thread() {
  // blames: failed_assert
  assert(threadIdx.x != 70);
}

SCENARIO(failed_assert) { check_thread<<<1, 128>>>(); }

__global__ void use_graphics_instruction(float* value) {
  // blames: unknown_instruction
  *value = __builtin_amdgcn_cubeid(value[0], 1, 2);
}

SCENARIO(unknown_instruction) { use_graphics_instruction<<<1, 1>>>(zeroed<float>(1)); }

SCENARIO(texture) {
  hipArray_t array;
  const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  OK(hipMallocArray(&array, &format, 4, 4));
}

__global__ void print_fresh(const float* single, const double* twice, int index) {
  extern __shared__ float shared[];
  printf("%d %d %d\n", isnan(*single), isnan(*twice), isnan(shared[index]));
}

SCENARIO(poison) {
  void* memory;
  OK(hipMalloc(&memory, 8));
  print_fresh<<<1, 1, 8>>>(static_cast<float*>(memory), static_cast<double*>(memory), 1);
}

SCENARIO(poison_in_a_reused_block) {
  int* values = from_pool(2);
  OK(hipMemsetAsync(values, 0, 8));
  OK(hipFreeAsync(values, nullptr));
  EXPECT(from_pool(2) == values);
  print_fresh<<<1, 1, 8>>>(reinterpret_cast<float*>(values), reinterpret_cast<double*>(values), 1);
}

__global__ void print_formats(const char* text) {
  printf("%u: %-4d|%5.2f|%s|%c|%llx|%*d|100%%\n", threadIdx.x, -7, 3.14159f, text, 'x',
         0x123456789abULL, 3, 5);
}

SCENARIO(formats) {
  char* text = zeroed<char>(100);
  std::strcpy(text, "a string that is too long to travel to the host in a single packet");
  print_formats<<<1, 2>>>(text);
}
