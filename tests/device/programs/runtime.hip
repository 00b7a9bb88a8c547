// The runtime API, used as programs use it.
#include <hip/hip_ext.h>
#include <hip/hiprtc.h>

#include <thread>
#include <vector>

#include "harness.h"

__global__ void scale_and_add(int* value, int factor, int addend) {
  *value = *value * factor + addend;
}
__global__ void count_threads(int* count) { atomicAdd(count, 1); }
__global__ void __launch_bounds__(128) uses_shared_memory(int* value) {
  __shared__ int values[4096];
  values[threadIdx.x] = *value;
  __syncthreads();
  *value = values[*value];
}

int fetched(const int* pointer) {
  int value;
  OK(hipMemcpy(&value, pointer, sizeof value, hipMemcpyDeviceToHost));
  return value;
}

hipMemoryType memory_type(const void* pointer) {
  hipPointerAttribute_t attributes;
  OK(hipPointerGetAttributes(&attributes, pointer));
  return attributes.type;
}

SCENARIO(kinds_of_memory) {
  int *device, *pinned, *managed = zeroed<int>(1), own = 0;
  OK(hipMalloc(&device, 8));
  OK(hipHostMalloc(&pinned, 4));
  EXPECT(memory_type(device + 1) == hipMemoryTypeDevice &&
         memory_type(pinned) == hipMemoryTypeHost);
  EXPECT(memory_type(managed) == hipMemoryTypeManaged &&
         memory_type(&own) == hipMemoryTypeUnregistered);
  OK(hipHostRegister(&own, sizeof own, 0));
  for (int* pointer : {device, pinned, managed, &own}) {
    OK(hipMemsetD32(pointer, 20, 1));
    scale_and_add<<<1, 1>>>(pointer, 2, 2);
    EXPECT(fetched(pointer) == 42);
  }
  OK(hipHostUnregister(&own));
  OK(hipHostFree(pinned));
  OK(hipFree(device));
}

SCENARIO(errors) {
  int *pointer, host[2];
  OK(hipMalloc(&pointer, 4));
  EXPECT(hipMemcpy(host, pointer, 8, hipMemcpyDeviceToHost) == hipErrorInvalidValue);
  EXPECT(hipMemset(pointer, 0, 5) == hipErrorInvalidValue);
  OK(hipFree(pointer));
  EXPECT(hipFree(pointer) == hipErrorInvalidValue);
  EXPECT(hipMalloc(&pointer, size_t{1} << 50) == hipErrorOutOfMemory);
  EXPECT(hipSetDevice(2) == hipErrorInvalidDevice);
  count_threads<<<1, 1025>>>(pointer);
  EXPECT(hipGetLastError() != hipSuccess);
  OK(hipGetLastError());
}

SCENARIO(pitched_memory) {
  char text[] = "abcdefghijkl", rows[7] = {};
  hipPitchedPtr box;
  OK(hipMalloc3D(&box, {3, 2, 2}));
  EXPECT(box.pitch > 3);
  const hipMemcpy3DParms copy = {
      .srcPtr = {text, 3, 3, 2}, .dstPtr = box, .extent = {3, 2, 2}, .kind = hipMemcpyHostToDevice};
  OK(hipMemcpy3D(&copy));
  char* second_slice = static_cast<char*>(box.ptr) + 2 * box.pitch;
  OK(hipMemset2D(second_slice + 1, box.pitch, '-', 1, 2));
  OK(hipMemcpy2D(rows, 3, second_slice, box.pitch, 3, 2, hipMemcpyDeviceToHost));
  EXPECT(std::string(rows) == "g-ij-l");
}

SCENARIO(pools) {
  hipMemPool_t pool;
  OK(hipDeviceGetDefaultMemPool(&pool, 0));
  void* pointer;
  OK(hipMallocAsync(&pointer, 1000, nullptr));
  OK(hipFreeAsync(pointer, nullptr));
  u64 used, peak;
  OK(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, &used));
  OK(hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemHigh, &peak));
  EXPECT(used == 0 && peak == 1000);
}

SCENARIO(advice_about_managed_memory) {
  const size_t half = 1 << 16;
  char* memory = zeroed<char>(2 * half);
  const auto asked = [&](hipMemRangeAttribute attribute, size_t size) {
    int value;
    OK(hipMemRangeGetAttribute(&value, sizeof value, attribute, memory, size));
    return value;
  };
  OK(hipMemAdvise(memory, half, hipMemAdviseSetReadMostly, 0));
  OK(hipMemAdvise(memory, half, hipMemAdviseSetPreferredLocation, 1));
  OK(hipMemPrefetchAsync(memory, 2 * half, 1));
  OK(hipDeviceSynchronize());
  EXPECT(asked(hipMemRangeAttributeReadMostly, half) && !asked(hipMemRangeAttributeReadMostly, 2 * half));
  EXPECT(asked(hipMemRangeAttributePreferredLocation, half) == 1);
  EXPECT(asked(hipMemRangeAttributeLastPrefetchLocation, 2 * half) == 1);
}

// The runtime pins the pages of a large copy, and these two share one.
SCENARIO(large_copies_of_pageable_memory) {
  const size_t size = (130 << 20) + 100;
  std::vector<char> host(2 * size, 1);
  char* device;
  OK(hipMalloc(&device, size));
  OK(hipMemset(device, 2, size));
  OK(hipMemcpyAsync(&host[0], device, size, hipMemcpyDeviceToHost));
  OK(hipMemcpyAsync(device, &host[size], size, hipMemcpyHostToDevice));
  OK(hipMemcpy(&host[1], device + size - 1, 1, hipMemcpyDeviceToHost));
  EXPECT(host[0] == 2 && host[1] == 1 && host[size - 1] == 2 && host[size] == 1);
}

SCENARIO(virtual_memory) {
  const hipMemAllocationProp properties = {.type = hipMemAllocationTypePinned, .location = {hipMemLocationTypeDevice}};
  const hipMemAccessDesc access = {.location = properties.location, .flags = hipMemAccessFlagsProtReadWrite};
  size_t size;
  OK(hipMemGetAllocationGranularity(&size, &properties, hipMemAllocationGranularityMinimum));
  hipMemGenericAllocationHandle_t physical;
  OK(hipMemCreate(&physical, size, &properties, 0));
  int* first;
  OK(hipMemAddressReserve(reinterpret_cast<void**>(&first), 2 * size, 0, nullptr, 0));
  int* second = first + size / sizeof(int);
  for (int* view : {first, second}) {
    OK(hipMemMap(view, size, 0, physical, 0));
    OK(hipMemSetAccess(view, size, &access, 1));
  }
  OK(hipMemRelease(physical));
  OK(hipMemset(first, 0, 2 * size));
  scale_and_add<<<1, 1>>>(first, 0, 7);
  EXPECT(fetched(second) == 7);
  OK(hipMemUnmap(first, 2 * size));
  OK(hipMemAddressFree(first, 2 * size));
}

__constant__ int coefficients[2] = {3, 4};
__device__ int total;
__device__ int* total_pointer = &total;
__managed__ int managed_total = 100;

__global__ void use_symbols() {
  managed_total += * total_pointer = coefficients[0] * coefficients[1];
}

SCENARIO(symbols) {
  int value = 5;
  OK(hipMemcpyToSymbol(coefficients, &value, sizeof value, sizeof value));
  EXPECT(hipMemcpyToSymbol(coefficients, &value, sizeof value, 5) == hipErrorInvalidValue);
  use_symbols<<<1, 1>>>();
  OK(hipMemcpyFromSymbol(&value, total, sizeof value));
  EXPECT(value == 15 && managed_total == 115);
}

SCENARIO(streams_events_and_callbacks) {
  int* value = zeroed<int>(1);
  hipStream_t stream;
  hipEvent_t start, end;
  OK(hipStreamCreate(&stream));
  OK(hipEventCreate(&start));
  OK(hipEventCreate(&end));
  OK(hipEventRecord(start, stream));
  scale_and_add<<<1, 1, 0, stream>>>(value, 10, 1);
  OK(hipLaunchHostFunc(stream, [](void* data) { *static_cast<int*>(data) *= 5; }, value));
  OK(hipStreamAddCallback(
      stream, [](hipStream_t, hipError_t, void* data) { *static_cast<int*>(data) += 2; }, value,
      0));
  OK(hipEventRecord(end, stream));
  OK(hipEventSynchronize(end));
  float milliseconds;
  OK(hipEventElapsedTime(&milliseconds, start, end));
  EXPECT(*value == 7 && milliseconds > 0);
  std::printf("%a %p\n", milliseconds, value);
}

SCENARIO(host_threads) {
  int* count = zeroed<int>(1);
  std::vector<std::thread> threads;
  for (int i = 0; i < 8; ++i)
    threads.emplace_back([=] { count_threads<<<50, 100, 0, hipStreamPerThread>>>(count); });
  for (std::thread& thread : threads) thread.join();
  EXPECT(fetched(count) == 40000);
}

SCENARIO(explicit_graph) {
  int *value = zeroed<int>(1), factor = 10, addend = 1;
  void* arguments[] = {&value, &factor, &addend};
  const hipKernelNodeParams kernel = {.func = reinterpret_cast<void*>(scale_and_add),
                                      .kernelParams = arguments};
  const hipMemsetParams fill = {
      .dst = value, .elementSize = 4, .height = 1, .value = 4, .width = 1};
  hipGraph_t graph;
  hipGraphNode_t kernel_node, fill_node;
  hipGraphExec_t executable;
  OK(hipGraphCreate(&graph, 0));
  OK(hipGraphAddKernelNode(&kernel_node, graph, nullptr, 0, &kernel));
  OK(hipGraphAddMemsetNode(&fill_node, graph, nullptr, 0, &fill));
  OK(hipGraphAddDependencies(graph, &fill_node, &kernel_node, 1));
  addend = 2;  // Too late for the node, which has copied it.
  OK(hipGraphInstantiateWithFlags(&executable, graph, 0));
  OK(hipGraphLaunch(executable, nullptr));
  EXPECT(fetched(value) == 41);
  OK(hipGraphExecKernelNodeSetParams(executable, kernel_node, &kernel));
  OK(hipGraphLaunch(executable, nullptr));
  EXPECT(fetched(value) == 42);
  OK(hipGraphAddDependencies(graph, &kernel_node, &fill_node, 1));
  EXPECT(hipGraphInstantiateWithFlags(&executable, graph, 0) == hipErrorInvalidValue);
}

SCENARIO(captured_graph) {
  int *value = zeroed<int>(1), *temporary;
  hipStream_t origin, branch;
  hipEvent_t event;
  OK(hipStreamCreate(&origin));
  OK(hipStreamCreate(&branch));
  OK(hipEventCreate(&event));
  OK(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
  OK(hipMallocAsync(&temporary, 4, origin));
  OK(hipMemcpyAsync(temporary, value, 4, hipMemcpyDefault, origin));
  OK(hipEventRecord(event, origin));
  OK(hipStreamWaitEvent(branch, event));
  scale_and_add<<<1, 1, 0, branch>>>(temporary, 10, 1);
  OK(hipEventRecord(event, branch));
  OK(hipStreamWaitEvent(origin, event));
  OK(hipMemcpyAsync(value, temporary, 4, hipMemcpyDefault, origin));
  OK(hipFreeAsync(temporary, origin));
  hipGraph_t graph;
  OK(hipStreamEndCapture(origin, &graph));
  size_t edges;
  OK(hipGraphGetEdges(graph, nullptr, nullptr, &edges));
  EXPECT(*value == 0 && edges == 5);
  hipGraphExec_t executable;
  OK(hipGraphInstantiateWithFlags(&executable, graph, 0));
  OK(hipGraphDestroy(graph));
  for (int run = 0; run < 3; ++run) OK(hipGraphLaunch(executable, origin));
  EXPECT(fetched(value) == 111);
}

SCENARIO(occupancy) {
  hipFuncAttributes attributes;
  OK(hipFuncGetAttributes(&attributes, reinterpret_cast<void*>(uses_shared_memory)));
  EXPECT(attributes.sharedSizeBytes == 16384 && attributes.maxThreadsPerBlock == 128);
  int blocks;
  OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, uses_shared_memory, 64, 16384));
  EXPECT(blocks == 2);
}

SCENARIO(compiled_at_run_time) {
  const char* source = R"(__device__ int step = 2;
      extern "C" __global__ void count(int* total) { atomicAdd(total, step); })";
  hiprtcProgram program;
  size_t size;
  EXPECT(hiprtcCreateProgram(&program, source, "count.hip", 0, nullptr, nullptr) == HIPRTC_SUCCESS);
  EXPECT(hiprtcCompileProgram(program, 0, nullptr) == HIPRTC_SUCCESS);
  EXPECT(hiprtcGetCodeSize(program, &size) == HIPRTC_SUCCESS);
  std::vector<char> code(size);
  EXPECT(hiprtcGetCode(program, code.data()) == HIPRTC_SUCCESS);

  hipModule_t module;
  hipFunction_t function;
  hipDeviceptr_t step;
  EXPECT(hipModuleLoadData(&module, source) == hipErrorInvalidImage);
  OK(hipModuleLoadData(&module, code.data()));
  EXPECT(hipModuleGetFunction(&function, module, "absent") == hipErrorNotFound);
  OK(hipModuleGetFunction(&function, module, "count"));
  OK(hipModuleGetGlobal(&step, &size, module, "step"));
  int* total = zeroed<int>(1);
  void* arguments[] = {&total};
  OK(hipModuleLaunchKernel(function, 2, 1, 1, 50, 1, 1, 0, nullptr, arguments, nullptr));
  OK(hipMemsetD32(step, 1000, 1));
  OK(hipExtModuleLaunchKernel(function, 128, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr));
  EXPECT(fetched(total) == 128200);
  OK(hipModuleUnload(module));

#if HIP_VERSION >= 70200000
  hipLibrary_t library;
  hipKernel_t kernel;
  OK(hipLibraryLoadData(&library, code.data(), static_cast<hipJitOption*>(nullptr), nullptr, 0, nullptr, nullptr, 0));
  OK(hipLibraryGetKernel(&kernel, library, "count"));
  OK(hipLaunchKernel(kernel, 1, 10, arguments, 0, nullptr));
  EXPECT(fetched(total) == 128220);
  OK(hipLibraryUnload(library));
#endif
}

__device__ int own_number;

__global__ void swap_number(int* number) { *number = atomicExch(&own_number, *number); }

SCENARIO(two_devices) {
  int *numbers[2], count, can, results[2];
  OK(hipGetDeviceCount(&count));
  OK(hipDeviceCanAccessPeer(&can, 1, 0));
  EXPECT(count == 2 && can);
  for (int device : {0, 1}) {
    OK(hipSetDevice(device));
    OK(hipMalloc(&numbers[device], sizeof(int)));
    const int number = 10 + device;
    OK(hipMemcpyToSymbol(own_number, &number, sizeof number));
    hipPointerAttribute_t attributes;
    OK(hipPointerGetAttributes(&attributes, numbers[device]));
    EXPECT(attributes.device == device);
  }
  OK(hipDeviceEnablePeerAccess(0, 0));
  EXPECT(hipDeviceEnablePeerAccess(0, 0) == hipErrorPeerAccessAlreadyEnabled);
  swap_number<<<1, 1>>>(numbers[0]);
  OK(hipMemcpyPeer(numbers[1], 1, numbers[0], 0, sizeof(int)));
  OK(hipMemcpy(&results[1], numbers[1], sizeof(int), hipMemcpyDeviceToHost));
  OK(hipSetDevice(0));
  OK(hipMemcpyFromSymbol(&results[0], own_number, sizeof(int)));
  EXPECT(results[0] == 10 && results[1] == 11);
}
