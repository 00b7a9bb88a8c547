version: 1
library: cooperative_groups
title: Cooperative groups
link: []
implicit: false
unchanged: [cooperative_groups]

# The support headers declare the namespace, so no name changes.
headers:
  cooperative_groups.h: {support: groups.h}
  cooperative_groups/reduce.h: {support: groups_algorithms.h}
  cooperative_groups/scan.h: {support: groups_algorithms.h}
  cooperative_groups/memcpy_async.h: {support: groups_algorithms.h}

guards:
  _COOPERATIVE_GROUPS_H_: HIPIFY_SUPPORT_GROUPS_H

unsupported:
  - reason: AMD GPUs have no thread block clusters or distributed shared memory
    instead: Exchange the data through global memory, with a grid-wide sync or a second kernel
    names: ["cooperative_groups::this_cluster", "cooperative_groups::cluster_group"]
  - reason: groups that span several GPUs were removed in CUDA 13
    instead: Launch one kernel on each GPU, and order them with events
    names: ["cooperative_groups::this_multi_grid", "cooperative_groups::multi_grid_group"]
  - reason: these are the experimental names of CUDA 11
    instead: Use cooperative_groups::tiled_partition and this_thread_block, which take tiles wider than a warp
    names: ["cooperative_groups::experimental"]
