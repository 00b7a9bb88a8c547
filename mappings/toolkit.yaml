version: 1
library: toolkit
title: NVIDIA libraries that are not converted
link: []
implicit: false

unsupported:
  - reason: ROCm has no library with NPP's interface
    instead: Use ROCm Performance Primitives (RPP) for images, or write the operation as a kernel
    patterns: ["npp[is][A-Z]*", "nppGet[A-Z]*", nppSetStream, "Npp[0-9]*", "Nppi[A-Z]*",
      "Npp[A-Z]*", NPP_*, NPPI_*]
    headers: [
      npp.h, nppcore.h, nppdefs.h, nppi.h, npps.h, nppversion.h,
      nppi_arithmetic_and_logical_operations.h, nppi_color_conversion.h,
      nppi_data_exchange_and_initialization.h, nppi_filtering_functions.h,
      nppi_geometry_transforms.h, nppi_linear_transforms.h, nppi_morphological_operations.h,
      nppi_statistics_functions.h, nppi_support_functions.h,
      nppi_threshold_and_compare_operations.h, npps_arithmetic_and_logical_operations.h,
      npps_conversion_functions.h, npps_filtering_functions.h, npps_initialization.h,
      npps_statistics_functions.h, npps_support_functions.h
    ]
  - reason: ROCm has no library with nvJPEG's interface
    instead: Decode JPEG with rocJPEG; encode, and read other formats, on the host
    patterns: [
      "nvjpeg[A-Z2]*", NVJPEG_*, NVJPEG2K_*, "nvtiff[A-Z]*", NVTIFF_*, "nvimgcodec[A-Z]*",
      NVIMGCODEC_*
    ]
    headers: [nvjpeg.h, nvjpeg2k.h, nvtiff.h, nvimgcodec.h]
  - reason: the video engines of AMD GPUs have another interface
    instead: Decode with rocDecode, and encode through VA-API or AMF
    patterns: [
      "cuvid[A-Z]*", CUVID*, "CUvideo[a-z]*", "cudaVideo[A-Z]*", NvEncodeAPI*, NV_ENC*, NVENCSTATUS,
      NvOFAPI*, NV_OF_*
    ]
    headers: [nvcuvid.h, cuviddec.h, nvEncodeAPI.h, nvOpticalFlowCuda.h]
  - reason: CUPTI and the Perfworks headers read NVIDIA's counters and traces
    instead: Use ROCprofiler-SDK, or run the program under rocprofv3
    patterns: ["cupti[A-Z]*", CUpti*, CUPTI_*, NVPW_*, NVPA_*]
    headers: [
      cupti.h, cupti_activity.h, cupti_callbacks.h, cupti_checkpoint.h, cupti_driver_cbid.h,
      cupti_events.h, cupti_metrics.h, cupti_nvtx_cbid.h, cupti_pcsampling.h,
      cupti_pcsampling_util.h, cupti_pmsampling.h, cupti_profiler_host.h, cupti_profiler_target.h,
      cupti_range_profiler.h, cupti_result.h, cupti_runtime_cbid.h, cupti_sass_metrics.h,
      cupti_target.h, cupti_version.h, nvperf_common.h, nvperf_cuda_host.h, nvperf_host.h,
      nvperf_target.h
    ]
  - reason: NVML manages NVIDIA devices only
    instead: Use AMD SMI (amd_smi/amdsmi.h)
    patterns: ["dcgm[A-Z]*", DCGM_*]
    headers: [dcgm_agent.h]
  - reason: this compiles or links PTX, NVVM IR or fat binaries, which AMD GPUs cannot run
    instead: Compile HIP source with hipRTC, and link its bitcode with hiprtcLinkCreate
    patterns: [
      "nvJitLink[A-Z]*", NVJITLINK_*, nvPTXCompile*, NVPTXCOMPILE_*, "nvFatbin[A-Z]*", NVFATBIN_*,
      "nvvm[A-Z]*", NVVM_*
    ]
    headers: [nvJitLink.h, nvPTXCompiler.h, nvFatbin.h, nvvm.h, fatbinary_section.h]
  - reason: this is NVIDIA's name demangler
    instead: Call abi::__cxa_demangle
    patterns: [__cu_demangle]
    headers: [nv_decode.h]
  - reason: there is no table for cuTENSOR
    instead: Port the calls to hipTensor, which has contractions, permutations and reductions
    patterns: ["cutensor[A-Z]*", CUTENSOR_*]
    headers: [cutensor.h, cutensorMg.h]
  - reason: there is no table for cuSPARSELt
    instead: Port the calls to hipSPARSELt, whose interface is close
    patterns: ["cusparseLt[A-Z]*", CUSPARSELT_*]
    headers: [cusparseLt.h]
  - reason: ROCm has no library with the interface of cuDSS or nvGRAPH
    instead: Build on rocSPARSE, rocSOLVER's refactorisation or rocALUTION
    patterns: ["cudss[A-Z]*", CUDSS_*, "nvgraph[A-Z]*", NVGRAPH_*]
    headers: [cudss.h, nvgraph.h]
  - reason: ROCm 6.4 has no GPUDirect Storage
    instead: Read into memory from hipHostMalloc, and copy with hipMemcpyAsync
    patterns: ["cuFile[A-Z]*", "CUfile[A-Z]*", CU_FILE_*]
    headers: [cufile.h]
  - reason: there is no table for NVSHMEM
    instead: Port the calls to rocSHMEM
    patterns: [nvshmem_*, nvshmemx_*, NVSHMEM_*, NVSHMEMX_*]
    headers: [nvshmem.h, nvshmemx.h]
  - reason: CUTLASS and the device-side maths libraries are written for NVIDIA's instructions
    instead: Use Composable Kernel or rocWMMA in kernels, or hipBLASLt and hipFFT from the host
    patterns: [cutlass, cute, CUTLASS_*, CUTE_*, cublasdx, cufftdx, cusolverdx]
    headers: [cutlass/cutlass.h, cute/tensor.hpp, cublasdx.hpp, cufftdx.hpp, cusolverdx.hpp]
  - reason: TensorRT and the deep learning accelerator are NVIDIA's own
    instead: Run the model with MIGraphX
    patterns: [nvinfer1, nvonnxparser, "cudla[A-Z]*", CUDLA_*]
    headers: [NvInfer.h, NvInferRuntime.h, NvOnnxParser.h, cudla.h]
  - reason: OptiX is NVIDIA's own
    instead: Use HIP RT or Vulkan ray tracing
    patterns: ["optix[A-Z]*", "Optix[A-Z]*", OPTIX_*]
    headers: [optix.h, optix_stubs.h]
  - reason: NvMedia exists only on NVIDIA's embedded platforms
    instead: Decode with rocDecode, and process images with ROCm Performance Primitives (RPP)
    patterns: ["NvMedia[0-9A-Z]*", NVMEDIA_*]
    headers: [nvmedia_2d.h, nvmedia_core.h, nvmedia_image.h, nvmedia_surface.h]
  - reason: NvSci exists only on NVIDIA's embedded platforms
    instead: Share memory through a file descriptor with hipImportExternalMemory
    patterns: ["NvSci[A-Z]*"]
    headers: [nvscibuf.h, nvscisync.h]
