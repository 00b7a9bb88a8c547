# The libraries that a build links, and CMake's names for them.
version: 1
libraries:
  # cuda:    names after -l, and after CUDA:: in CMake. A _static suffix is ignored.
  # link:    ROCm's names after -l.
  # target:  ROCm's CMake target, and `package` the package that defines it. Without one, CMake
  #          links the library's file.
  # needs:   the libraries that come with CUDA's target.
  # packages: for a library outside the toolkit, what find_package calls it, with its targets.
  - cuda: [cudart, cuda, cuda_driver, toolkit]
    link: [amdhip64]
    target: "hip::host"
    package: hip
  - cuda: [nvrtc]
    link: [hiprtc]
    target: "hiprtc::hiprtc"
    package: hiprtc
  - cuda: [cublas]
    link: [hipblas]
    target: "roc::hipblas"
    package: hipblas
    needs: [cublasLt]
  - cuda: [cublasLt]
    link: [hipblaslt]  # Its package needs a newer CMake than the HIP language does.
  - cuda: [cusparse]
    link: [hipsparse]
    target: "roc::hipsparse"
    package: hipsparse
  - cuda: [cusolver]
    link: [hipsolver]
    target: "roc::hipsolver"
    package: hipsolver
    needs: [cublas, cusparse]
  - cuda: [cufft, cufft_static_nocallback]
    link: [hipfft]
    target: "hip::hipfft"
    package: hipfft
  - cuda: [cufftw]
    link: [hipfftw]
    needs: [cufft]
  - cuda: [curand]
    link: [hiprand]
    target: "hip::hiprand"
    package: hiprand
  - cuda: [cudnn, cudnn_all, cudnn_adv, cudnn_cnn, cudnn_ops, cudnn_graph, cudnn_adv_infer,
           cudnn_adv_train, cudnn_cnn_infer, cudnn_cnn_train, cudnn_ops_infer, cudnn_ops_train]
    link: [MIOpen]
    target: MIOpen
    package: miopen
    packages:
      cudnn: ["CUDNN::cudnn", "CUDNN::cudnn_all", "cudnn::cudnn"]
  - cuda: [nccl]
    link: [rccl]
    target: "roc::rccl"
    package: rccl
    packages:
      nccl: ["NCCL::NCCL", "NCCL::nccl", "nccl::nccl"]
  - cuda: [nvToolsExt, nvtx3]
    link: [roctx64]
  # ROCm's targets for these would give -x hip to the host compiler too.
  - cuda: [CUB, Thrust]
    link: []
    packages:
      cub: ["CUB::CUB"]
      thrust: ["Thrust::Thrust"]
      libcudacxx: ["libcudacxx::libcudacxx"]
      cccl: ["CCCL::CCCL", "CCCL::CUB", "CCCL::Thrust", "CCCL::libcudacxx", "CUB::CUB",
             "Thrust::Thrust", "libcudacxx::libcudacxx"]
  # A support header stands in for it.
  - cuda: [nvidia-ml, nvml]
    link: []
  # Parts of CUDA's own plumbing.
  - cuda: [cudadevrt, culibos, nvrtc-builtins, nvrtc_builtins]
    link: []

# For a symbol that a link lacks: the prefix of a library's functions, and the library's name after
# -l. The longest prefix counts.
function_prefixes:
  cuda: {cu: cuda, cublas: cublas, cublasLt: cublasLt, cudnn: cudnn, cufft: cufft, curand: curand,
         cusolver: cusolver, cusparse: cusparse, nccl: nccl, nvrtc: nvrtc}
  rocm: {hipblas: hipblas, hipblasLt: hipblaslt, hipfft: hipfft, hiprand: hiprand, hiprtc: hiprtc,
         hipsolver: hipsolver, hipsparse: hipsparse, rocblas: rocblas, rocfft: rocfft,
         rocrand: rocrand, rocsolver: rocsolver, rocsparse: rocsparse, miopen: MIOpen, nccl: rccl,
         roctx: roctx64}

# Mapping tables whose CUDA library is header-only, with the name under which it is listed above.
# The build never mentions it, yet its ROCm counterpart has to be linked.
header_only:
  nvtx: nvtx3

# NVIDIA libraries with no ROCm counterpart that hipify converts to.
unsupported: [cudla, cudss, cufftMp, cufile, cufile_rdma, cuFile, cupti, cusolverMg,
              cusolverMp, cusparseLt, cutensor, cutensorMg, nppc, nppial, nppicc, nppicom,
              nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc, npps, nvblas, nvcomp,
              nvcuvid, nvfatbin, nvgraph, nvidia-encode, nvinfer, nvJitLink, nvjpeg,
              nvjpeg2k, nvptxcompiler, nvshmem, nvshmem_device, nvshmem_host, nvtiff, nvvm]

# Names above that only CMake's targets have. No file is called so.
only_targets: [toolkit, cuda_driver, nvml, nvtx3, CUB, Thrust]

# Find modules read versions from these, which ROCm has with the same macros.
shared_headers: {thrust: thrust, nccl.h: rccl/rccl.h}
# Of the headers in folders, they look for these.
probed_headers: [cub/cub.cuh, cub/version.cuh, nvtx3/nvToolsExt.h]
# And for these, which rocThrust includes wherever it finds them. So they must compile.
empty_headers: [cuda/std/version]

# Values of macros that builds put together from pieces, so that no search finds them whole.
composed_values: [THRUST_DEVICE_SYSTEM_CUDA]

# The host compiler's options that matter to a link, as the shell's patterns.
link_options: ["-l*", "-L*", "-Wl,*", -pthread, -rdynamic, "-static-lib*", "-fuse-ld=*", -pg,
               "-fsanitize=*", --coverage, -fprofile-arcs, -ffast-math, -Ofast]

# What a build that asks for the machine's GPU is told.
compute_capability: "8.0"

# Tests of CUDA's version are settled as they would be for this release, as in source files.
cuda_version: "13.0.0"
