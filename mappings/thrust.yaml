version: 1
library: thrust
title: Thrust to rocThrust
link: []
implicit: false
unchanged: [thrust]
needs_hip_compiler: [thrust/]

# rocThrust keeps every other header and name.
headers:
  thrust/system/cuda/config.h: thrust/system/hip/config.h
  thrust/system/cuda/error.h: thrust/system/hip/error.h
  thrust/system/cuda/execution_policy.h: thrust/system/hip/execution_policy.h
  thrust/system/cuda/future.h: thrust/system/hip/future.h
  thrust/system/cuda/memory.h: thrust/system/hip/memory.h
  thrust/system/cuda/memory_resource.h: thrust/system/hip/memory_resource.h
  thrust/system/cuda/pointer.h: thrust/system/hip/pointer.h
  thrust/system/cuda/vector.h: thrust/system/hip/vector.h
  thrust/system/cuda/detail/par.h: thrust/system/hip/detail/par.h
  thrust/system/cuda/detail/execution_policy.h: thrust/system/hip/detail/execution_policy.h
  thrust/system/cuda/detail/util.h: thrust/system/hip/detail/util.h
  thrust/iterator/tabulate_output_iterator.h: {to: thrust/iterator/tabulate_output_iterator.h, since: "7.0"}

namespaces:
  thrust::cuda: thrust::hip
  thrust::system::cuda: thrust::system::hip
  thrust::cuda_cub: thrust::hip_rocprim

functions:
  thrust::cuda_category: thrust::hip_category
  thrust::system::cuda_category: thrust::system::hip_category
  thrust::make_tabulate_output_iterator: {to: "thrust::make_tabulate_output_iterator", since: "7.0"}

constants:
  THRUST_DEVICE_SYSTEM_CUDA: THRUST_DEVICE_SYSTEM_HIP

types:
  thrust::tabulate_output_iterator: {to: "thrust::tabulate_output_iterator", since: "7.0"}

unsupported:
  - reason: this is a detail of Thrust's CUDA back end
    instead: Use the public algorithm with the thrust::cuda::par policy
    headers: [thrust/system/cuda/detail/]
  - reason: the pinned allocator was removed from Thrust
    instead: Use thrust::mr::stateless_resource_allocator with universal_host_pinned_memory_resource
    headers: [thrust/system/cuda/experimental/]
    names: ["thrust::cuda::experimental", "thrust::system::cuda::experimental"]
  - reason: rocThrust does not have this iterator
    instead: Use thrust::transform_output_iterator or thrust::permutation_iterator
    headers: [thrust/iterator/offset_iterator.h]
    names: ["thrust::offset_iterator"]
