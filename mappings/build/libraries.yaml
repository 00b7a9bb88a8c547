# The libraries that a build links, and CMake's names for them.
version: 1
libraries:
  # cuda:    names after -l, and after CUDA:: in CMake. A _static suffix is ignored.
  # link:    ROCm's names after -l.
  # targets: each CMake target, with the package that defines it ("" for a plain library).
  - cuda: [cudart, cuda, cuda_driver, toolkit]
    link: [amdhip64]
    targets: {"hip::host": hip}
  - cuda: [nvrtc]
    link: [hiprtc]
    targets: {"hiprtc::hiprtc": hiprtc}
  - cuda: [cublas]
    link: [hipblas]
    targets: {"roc::hipblas": hipblas}
  - cuda: [cublasLt]
    link: [hipblaslt]
    targets: {"roc::hipblaslt": hipblaslt}
  - cuda: [cusparse]
    link: [hipsparse]
    targets: {"roc::hipsparse": hipsparse}
  - cuda: [cusolver]
    link: [hipsolver]
    targets: {"roc::hipsolver": hipsolver}
  - cuda: [cufft, cufft_static_nocallback]
    link: [hipfft]
    targets: {"hip::hipfft": hipfft}
  - cuda: [cufftw]
    link: [hipfftw]
    targets: {hipfftw: ""}
  - cuda: [curand]
    link: [hiprand]
    targets: {"hip::hiprand": hiprand}
  - cuda: [cudnn, cudnn_all, cudnn_adv, cudnn_cnn, cudnn_ops, cudnn_graph, cudnn_adv_infer,
           cudnn_adv_train, cudnn_cnn_infer, cudnn_cnn_train, cudnn_ops_infer, cudnn_ops_train]
    link: [MIOpen]
    targets: {MIOpen: miopen}
  - cuda: [nccl]
    link: [rccl]
    targets: {"roc::rccl": rccl}
  - cuda: [nvToolsExt, nvtx3]
    link: [roctx64]
    targets: {roctx64: ""}
  - cuda: [CUB]
    link: []
    targets: {"hip::hipcub": hipcub}
  - cuda: [Thrust]
    link: []
    targets: {"roc::rocthrust": rocthrust}
  # A support header stands in for it.
  - cuda: [nvidia-ml, nvml]
    link: []
    targets: {}
  # Parts of CUDA's own plumbing.
  - cuda: [cudadevrt, culibos, nvrtc-builtins, nvrtc_builtins]
    link: []
    targets: {}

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

# Variables that FindCUDA, FindCUDAToolkit and the CUDA language define. CMAKE_CUDA_* becomes
# CMAKE_HIP_* unless it is listed here.
cmake_variables:
  CUDA_FOUND: hip_FOUND
  CUDAToolkit_FOUND: hip_FOUND
  CUDA_INCLUDE_DIRS: hip_INCLUDE_DIRS
  CUDA_TOOLKIT_INCLUDE: hip_INCLUDE_DIRS
  CUDAToolkit_INCLUDE_DIRS: hip_INCLUDE_DIRS
  CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES: hip_INCLUDE_DIRS
  CUDAToolkit_BIN_DIR: hip_BIN_INSTALL_DIR
  CUDAToolkit_LIBRARY_DIR: hip_LIB_INSTALL_DIR
  CUDA_TOOLKIT_ROOT_DIR: ROCM_PATH
  CUDAToolkit_LIBRARY_ROOT: ROCM_PATH
  CUDAToolkit_ROOT: ROCM_PATH
  CUDAToolkit_TARGET_DIR: ROCM_PATH
  CUDA_NVCC_EXECUTABLE: hip_HIPCC_EXECUTABLE
  CUDAToolkit_NVCC_EXECUTABLE: hip_HIPCC_EXECUTABLE

# Tests of CUDA's version are settled as they would be for this release, as in source files.
cuda_version: "13.0.0"
