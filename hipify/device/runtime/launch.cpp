// The many ways to launch a kernel.
#include <algorithm>

#include "runtime/occupancy.h"
#include "runtime/registry.h"
#include "runtime/stream.h"

namespace {

struct CallConfiguration {
  dim3 grid, block;
  size_t lds_size;
  hipStream_t stream;
};

thread_local std::vector<CallConfiguration> call_configurations;

Size3 count_threads(dim3 grid, dim3 block) {
  const auto product = [](u64 blocks, u64 threads) {
    require(blocks * threads <= UINT32_MAX, hipErrorInvalidConfiguration);
    return u32(blocks * threads);
  };
  return {product(grid.x, block.x), product(grid.y, block.y), product(grid.z, block.z)};
}

// The arguments come as one pointer each, or through `extra` as one packed buffer.
std::vector<u8> copy_arguments(const Kernel &kernel, void **arguments, void **extra) {
  std::vector<u8> bytes(kernel.argument_size);
  if (extra) {
    require(!arguments && extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER &&
            extra[2] == HIP_LAUNCH_PARAM_BUFFER_SIZE && extra[4] == HIP_LAUNCH_PARAM_END);
    std::copy_n(static_cast<const u8 *>(extra[1]),
                std::min(bytes.size(), peek<size_t>(address_of(extra[3]))), bytes.data());
    return bytes;
  }
  for (const Parameter &parameter : kernel.parameters) {
    require(arguments && *arguments);
    std::memcpy(bytes.data() + parameter.offset, *arguments++, parameter.size);
  }
  return bytes;
}

KernelWork make_kernel_work(const void *function, Size3 threads, dim3 block, size_t lds_size,
                            void **arguments, void **extra) {
  const Kernel &kernel = find_kernel(function);
  const u64 block_size = u64{block.x} * block.y * block.z;
  require(threads[0] && threads[1] && threads[2] && block_size && block_size <= max_workgroup_size,
          hipErrorInvalidConfiguration);
  require(block_size <= kernel.max_threads, hipErrorLaunchFailure);
  require(lds_size <= lds_capacity - kernel.descriptor.lds_size);
  return {{.kernel = &kernel,
           .threads = threads,
           .block = {block.x, block.y, block.z},
           .dynamic_lds_size = u32(lds_size),
           .arguments = copy_arguments(kernel, arguments, extra)},
          function};
}

void submit_timed(hipStream_t stream, KernelWork work, hipEvent_t start, hipEvent_t end) {
  if (start) submit(stream, RecordWork{start});
  submit(stream, std::move(work));
  if (end) submit(stream, RecordWork{end});
}

}  // namespace

KernelWork device::kernel_work(const hipKernelNodeParams &node) {
  return make_kernel_work(node.func, count_threads(node.gridDim, node.blockDim), node.blockDim,
                          node.sharedMemBytes, node.kernelParams, node.extra);
}

extern "C" {

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t lds_size, hipStream_t stream) {
  call_configurations.push_back({grid, block, lds_size, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *lds_size,
                                     hipStream_t *stream) {
  if (call_configurations.empty()) return fail(hipErrorMissingConfiguration);
  const CallConfiguration &top = call_configurations.back();
  std::tie(*grid, *block, *lds_size, *stream) =
      std::tie(top.grid, top.block, top.lds_size, top.stream);
  call_configurations.pop_back();
  return hipSuccess;
}

hipError_t hipExtLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                              size_t lds_size, hipStream_t stream, hipEvent_t start, hipEvent_t end,
                              int) {
  return api([&] {
    submit_timed(
        stream,
        make_kernel_work(function, count_threads(grid, block), block, lds_size, arguments, nullptr),
        start, end);
  });
}

hipError_t hipLaunchKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                           size_t lds_size, hipStream_t stream) {
  return hipExtLaunchKernel(function, grid, block, arguments, lds_size, stream, nullptr, nullptr,
                            0);
}

hipError_t hipLaunchCooperativeKernel(const void *function, dim3 grid, dim3 block, void **arguments,
                                      unsigned lds_size, hipStream_t stream) {
  return api([&] {
    KernelWork work =
        make_kernel_work(function, count_threads(grid, block), block, lds_size, arguments, nullptr);
    const u64 room = compute_units * blocks_per_compute_unit(*work.launch.kernel,
                                                             block.x * block.y * block.z, lds_size);
    require(work.launch.group_count() <= room, hipErrorCooperativeLaunchTooLarge);
    work.launch.cooperative = true;
    submit(stream, std::move(work));
  });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y,
                                 unsigned grid_z, unsigned x, unsigned y, unsigned z,
                                 unsigned lds_size, hipStream_t stream, void **arguments,
                                 void **extra) {
  return api([&] {
    submit(
        stream,
        kernel_work({{x, y, z}, extra, function, {grid_x, grid_y, grid_z}, arguments, lds_size}));
  });
}

hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned grid_x,
                                            unsigned grid_y, unsigned grid_z, unsigned x,
                                            unsigned y, unsigned z, unsigned lds_size,
                                            hipStream_t stream, void **arguments) {
  return hipLaunchCooperativeKernel(static_cast<const void *>(function), {grid_x, grid_y, grid_z},
                                    {x, y, z}, arguments, lds_size, stream);
}

// This one counts the grid in threads.
hipError_t hipExtModuleLaunchKernel(hipFunction_t function, u32 threads_x, u32 threads_y,
                                    u32 threads_z, u32 x, u32 y, u32 z, size_t lds_size,
                                    hipStream_t stream, void **arguments, void **extra,
                                    hipEvent_t start, hipEvent_t end, u32) {
  const dim3 block(std::min(x, threads_x), std::min(y, threads_y), std::min(z, threads_z));
  return api([&] {
    submit_timed(stream,
                 make_kernel_work(function, {threads_x, threads_y, threads_z}, block, lds_size,
                                  arguments, extra),
                 start, end);
  });
}

}  // extern "C"
