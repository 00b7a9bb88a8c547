/* Linked with --wrap into programs for a GPU or a runner, where no software device counts
 * launches. Says on stderr, once each, that the program has a kernel and that it launched one. */
#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>
#include <stdio.h>

static void say_once(int *said, const char *line) {
  if (!__atomic_exchange_n(said, 1, __ATOMIC_RELAXED)) fputs(line, stderr);
}

#define WRAP(result, name, line, parameters, arguments) \
  result __real_##name parameters;                      \
  result __wrap_##name parameters {                     \
    static int said;                                    \
    say_once(&said, line);                              \
    return __real_##name arguments;                     \
  }
#define LAUNCH(name, parameters, arguments) \
  WRAP(hipError_t, name, "[hipify: launched a kernel]\n", parameters, arguments)

WRAP(int, __hipRegisterFunction, "[hipify: has a kernel]\n",
     (void **modules, const void *stub, char *function, const char *name, unsigned limit,
      void *thread, void *block, void *block_size, void *grid_size, int *warp),
     (modules, stub, function, name, limit, thread, block, block_size, grid_size, warp))

#define LAUNCH_BY_STUB(name, size_type)                                                  \
  LAUNCH(name,                                                                           \
         (const void *stub, dim3 grid, dim3 block, void **values, size_type shared,      \
          hipStream_t stream),                                                           \
         (stub, grid, block, values, shared, stream))

LAUNCH_BY_STUB(hipLaunchKernel, size_t)
LAUNCH_BY_STUB(hipLaunchKernel_spt, size_t)
LAUNCH_BY_STUB(hipLaunchCooperativeKernel, unsigned)
LAUNCH_BY_STUB(hipLaunchCooperativeKernel_spt, unsigned)
LAUNCH(hipGraphLaunch, (hipGraphExec_t graph, hipStream_t stream), (graph, stream))
LAUNCH(hipGraphLaunch_spt, (hipGraphExec_t graph, hipStream_t stream), (graph, stream))
LAUNCH(hipLaunchCooperativeKernelMultiDevice, (hipLaunchParams *launches, int count, unsigned flags),
       (launches, count, flags))
LAUNCH(hipExtLaunchKernel,
       (const void *stub, dim3 grid, dim3 block, void **values, size_t shared, hipStream_t stream,
        hipEvent_t start, hipEvent_t stop, int flags),
       (stub, grid, block, values, shared, stream, start, stop, flags))
LAUNCH(hipModuleLaunchKernel,
       (hipFunction_t function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
        unsigned block_y, unsigned block_z, unsigned shared, hipStream_t stream, void **values,
        void **extra),
       (function, grid_x, grid_y, grid_z, block_x, block_y, block_z, shared, stream, values, extra))
