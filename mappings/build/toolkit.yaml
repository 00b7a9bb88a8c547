# What the stand-in toolkit tells a build about itself. Its headers and its version come from the
# mapping tables, and its libraries from libraries.yaml.
version: 1

# What nvidia-smi and nvcc say of the GPU. Builds answer a newer one with sources for Hopper's
# own instructions, which do not port.
compute_capability: 80
driver_version: "580.65.06"

# What nvcc 13.0 lists. Whichever a build chooses, the code is for the AMD GPU.
architectures: [75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121]

# Makefiles name /usr/local/cuda-RELEASE. Each of these is the stand-in.
releases: ["7.5", "8.0", "9.0", "9.1", "9.2", "10.0", "10.1", "10.2",
           "11", "11.0", "11.1", "11.2", "11.3", "11.4", "11.5", "11.6", "11.7", "11.8",
           "12", "12.0", "12.1", "12.2", "12.3", "12.4", "12.5", "12.6", "12.8", "12.9",
           "13", "13.0"]

# Mapping tables with a folder of headers that is ROCm's, name for name.
header_folders:
  thrust: {rocm: thrust, suffix: .h}
  cub: {rocm: hipcub, suffix: .cuh}

# Libraries whose version macros are ROCm's own, and the header that defines them.
rocm_versions:
  nccl: {header: rccl/rccl.h, macros: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH, NCCL_VERSION_CODE]}
  thrust: {header: thrust/version.h, macros: [THRUST_VERSION]}

# The tables whose headers CUDA 13 keeps in include/cccl. Here they are in include as well.
cccl: [thrust, cub, libcudacxx]

# Names in libraries.yaml that are CMake's targets, with no file to link.
only_targets: [toolkit, cuda_driver, CUB, Thrust, nvtx3, nvml, cudnn_all, nvrtc_builtins]
# Those that have no shared form.
only_static: [cudadevrt, culibos, cufft_static_nocallback]
