# cuFFT 12.0.
version: 1
library: cufft
title: cuFFT to hipFFT
link: [hipfft]

headers:
  cufft.h: hipfft/hipfft.h
  cufftXt.h: hipfft/hipfftXt.h
  cudalibxt.h: hipfft/hiplibxt.h

guards:
  _CUFFT_H_: HIPFFT_H_
  _CUFFTXT_H_: HIPFFTXT_H_

versions:
  CUFFT_VERSION: 12000
  CUFFT_VER_MAJOR: 12
  CUFFT_VER_MINOR: 0
  CUFFT_VER_PATCH: 0
  CUFFT_VER_BUILD: 15

types:
  cudaLibXtDesc: hipLibXtDesc
  cudaLibXtDesc_t: hipLibXtDesc_t
  cudaXtDesc: hipXtDesc
  cudaXtDesc_t: hipXtDesc_t
  cufftCallbackLoadC: hipfftCallbackLoadC
  cufftCallbackLoadD: hipfftCallbackLoadD
  cufftCallbackLoadR: hipfftCallbackLoadR
  cufftCallbackLoadZ: hipfftCallbackLoadZ
  cufftCallbackStoreC: hipfftCallbackStoreC
  cufftCallbackStoreD: hipfftCallbackStoreD
  cufftCallbackStoreR: hipfftCallbackStoreR
  cufftCallbackStoreZ: hipfftCallbackStoreZ
  cufftComplex: hipfftComplex
  cufftDoubleComplex: hipfftDoubleComplex
  cufftDoubleReal: hipfftDoubleReal
  cufftHandle: hipfftHandle
  cufftReal: hipfftReal
  cufftResult: hipfftResult
  cufftResult_t: hipfftResult_t
  cufftType: hipfftType
  cufftType_t: hipfftType_t
  cufftXtCallbackType: hipfftXtCallbackType
  cufftXtCallbackType_t: hipfftXtCallbackType_t
  cufftXtCopyType: hipfftXtCopyType
  cufftXtCopyType_t: hipfftXtCopyType_t
  cufftXtSubFormat: hipfftXtSubFormat
  cufftXtSubFormat_t: hipfftXtSubFormat_t

functions:
  cufftCreate: hipfftCreate
  cufftDestroy: hipfftDestroy
  cufftEstimate1d: hipfftEstimate1d
  cufftEstimate2d: hipfftEstimate2d
  cufftEstimate3d: hipfftEstimate3d
  cufftEstimateMany: hipfftEstimateMany
  cufftExecC2C: hipfftExecC2C
  cufftExecC2R: hipfftExecC2R
  cufftExecD2Z: hipfftExecD2Z
  cufftExecR2C: hipfftExecR2C
  cufftExecZ2D: hipfftExecZ2D
  cufftExecZ2Z: hipfftExecZ2Z
  cufftGetProperty: {to: hipifyFftGetProperty, support: fft_library.h}
  cufftGetSize: hipfftGetSize
  cufftGetSize1d: hipfftGetSize1d
  cufftGetSize2d: hipfftGetSize2d
  cufftGetSize3d: hipfftGetSize3d
  cufftGetSizeMany: hipfftGetSizeMany
  cufftGetSizeMany64: hipfftGetSizeMany64
  cufftGetVersion: {to: hipifyFftGetVersion, support: fft_library.h}
  cufftMakePlan1d: hipfftMakePlan1d
  cufftMakePlan2d: hipfftMakePlan2d
  cufftMakePlan3d: hipfftMakePlan3d
  cufftMakePlanMany: hipfftMakePlanMany
  cufftMakePlanMany64: hipfftMakePlanMany64
  cufftPlan1d: hipfftPlan1d
  cufftPlan2d: hipfftPlan2d
  cufftPlan3d: hipfftPlan3d
  cufftPlanMany: hipfftPlanMany
  cufftSetAutoAllocation: hipfftSetAutoAllocation
  cufftSetStream: hipfftSetStream
  cufftSetWorkArea: hipfftSetWorkArea
  cufftXtClearCallback: hipfftXtClearCallback
  cufftXtExec: hipfftXtExec
  cufftXtExecDescriptor: {to: hipifyFftXtExecDescriptor, support: fft_descriptors.h}
  cufftXtExecDescriptorC2C: {to: hipifyFftXtExecDescriptor, support: fft_descriptors.h}
  cufftXtExecDescriptorC2R: {to: hipifyFftXtExecDescriptorToReal, support: fft_descriptors.h}
  cufftXtExecDescriptorD2Z: {to: hipifyFftXtExecDescriptor, support: fft_descriptors.h}
  cufftXtExecDescriptorR2C: {to: hipifyFftXtExecDescriptor, support: fft_descriptors.h}
  cufftXtExecDescriptorZ2D: {to: hipifyFftXtExecDescriptorToReal, support: fft_descriptors.h}
  cufftXtExecDescriptorZ2Z: {to: hipifyFftXtExecDescriptor, support: fft_descriptors.h}
  cufftXtFree: {to: hipifyFftXtFree, support: fft_descriptors.h}
  cufftXtGetSizeMany: hipfftXtGetSizeMany
  cufftXtMakePlanMany: hipfftXtMakePlanMany
  cufftXtMalloc: {to: hipifyFftXtMalloc, support: fft_descriptors.h}
  cufftXtMemcpy: {to: hipifyFftXtMemcpy, support: fft_descriptors.h}
  cufftXtSetCallback: hipfftXtSetCallback
  cufftXtSetCallbackSharedSize: hipfftXtSetCallbackSharedSize
  cufftXtSetGPUs: {to: hipifyFftXtSetGPUs, support: fft_descriptors.h}

constants:
  CUFFTAPI: ""
  CUFFT_ALLOC_FAILED: HIPFFT_ALLOC_FAILED
  CUFFT_C2C: HIPFFT_C2C
  CUFFT_C2R: HIPFFT_C2R
  CUFFT_CB_LD_COMPLEX: HIPFFT_CB_LD_COMPLEX
  CUFFT_CB_LD_COMPLEX_DOUBLE: HIPFFT_CB_LD_COMPLEX_DOUBLE
  CUFFT_CB_LD_REAL: HIPFFT_CB_LD_REAL
  CUFFT_CB_LD_REAL_DOUBLE: HIPFFT_CB_LD_REAL_DOUBLE
  CUFFT_CB_ST_COMPLEX: HIPFFT_CB_ST_COMPLEX
  CUFFT_CB_ST_COMPLEX_DOUBLE: HIPFFT_CB_ST_COMPLEX_DOUBLE
  CUFFT_CB_ST_REAL: HIPFFT_CB_ST_REAL
  CUFFT_CB_ST_REAL_DOUBLE: HIPFFT_CB_ST_REAL_DOUBLE
  CUFFT_CB_UNDEFINED: HIPFFT_CB_UNDEFINED
  CUFFT_COPY_DEVICE_TO_DEVICE: HIPFFT_COPY_DEVICE_TO_DEVICE
  CUFFT_COPY_DEVICE_TO_HOST: HIPFFT_COPY_DEVICE_TO_HOST
  CUFFT_COPY_HOST_TO_DEVICE: HIPFFT_COPY_HOST_TO_DEVICE
  CUFFT_COPY_UNDEFINED: HIPFFT_COPY_UNDEFINED
  CUFFT_D2Z: HIPFFT_D2Z
  CUFFT_EXEC_FAILED: HIPFFT_EXEC_FAILED
  CUFFT_FORMAT_UNDEFINED: HIPFFT_FORMAT_UNDEFINED
  CUFFT_FORWARD: HIPFFT_FORWARD
  CUFFT_INCOMPLETE_PARAMETER_LIST: HIPFFT_INCOMPLETE_PARAMETER_LIST
  CUFFT_INTERNAL_ERROR: HIPFFT_INTERNAL_ERROR
  CUFFT_INVALID_DEVICE: HIPFFT_INVALID_DEVICE
  CUFFT_INVALID_PLAN: HIPFFT_INVALID_PLAN
  CUFFT_INVALID_SIZE: HIPFFT_INVALID_SIZE
  CUFFT_INVALID_TYPE: HIPFFT_INVALID_TYPE
  CUFFT_INVALID_VALUE: HIPFFT_INVALID_VALUE
  CUFFT_INVERSE: HIPFFT_BACKWARD
  CUFFT_LICENSE_ERROR: HIPFFT_INTERNAL_ERROR
  CUFFT_MISSING_DEPENDENCY: {to: HIPIFY_FFT_MISSING_DEPENDENCY, support: library_statuses.h}
  CUFFT_NOT_IMPLEMENTED: HIPFFT_NOT_IMPLEMENTED
  CUFFT_NOT_SUPPORTED: HIPFFT_NOT_SUPPORTED
  CUFFT_NO_WORKSPACE: HIPFFT_NO_WORKSPACE
  CUFFT_NVJITLINK_FAILURE: {to: HIPIFY_FFT_NVJITLINK_FAILURE, support: library_statuses.h}
  CUFFT_NVRTC_FAILURE: {to: HIPIFY_FFT_NVRTC_FAILURE, support: library_statuses.h}
  CUFFT_NVSHMEM_FAILURE: {to: HIPIFY_FFT_NVSHMEM_FAILURE, support: library_statuses.h}
  CUFFT_PARSE_ERROR: HIPFFT_PARSE_ERROR
  CUFFT_PLAN_NULL: "((hipfftHandle)-1)"
  CUFFT_R2C: HIPFFT_R2C
  CUFFT_SETUP_FAILED: HIPFFT_SETUP_FAILED
  CUFFT_SUCCESS: HIPFFT_SUCCESS
  CUFFT_UNALIGNED_DATA: HIPFFT_UNALIGNED_DATA
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED
  CUFFT_XT_FORMAT_INPLACE: HIPFFT_XT_FORMAT_INPLACE
  CUFFT_XT_FORMAT_INPLACE_SHUFFLED: HIPFFT_XT_FORMAT_INPLACE_SHUFFLED
  CUFFT_XT_FORMAT_INPUT: HIPFFT_XT_FORMAT_INPUT
  CUFFT_XT_FORMAT_OUTPUT: HIPFFT_XT_FORMAT_OUTPUT
  CUFFT_Z2D: HIPFFT_Z2D
  CUFFT_Z2Z: HIPFFT_Z2Z

unsupported:
  - reason: hipFFT cannot link callbacks at run time
    instead: >-
      Use cufftXtSetCallback, or run the callback as a kernel before or after the transform
    names: [
      cufftJITCallbackLoadC, cufftJITCallbackLoadD, cufftJITCallbackLoadR, cufftJITCallbackLoadZ,
      cufftJITCallbackStoreC, cufftJITCallbackStoreD, cufftJITCallbackStoreR,
      cufftJITCallbackStoreZ, cufftXtSetJITCallback,
    ]
  - reason: >-
      hipFFT has no compatibility modes; its layout is that of CUFFT_COMPATIBILITY_FFTW_PADDING
    instead: Remove the setting
    names: [
      CUFFT_COMPATIBILITY_DEFAULT, CUFFT_COMPATIBILITY_FFTW_PADDING, CUFFT_COMPATIBILITY_NATIVE,
      cufftCompatibility, cufftCompatibility_t, cufftSetCompatibilityMode,
    ]
  - reason: hipFFT has no work area policies, and takes a work area for one GPU only
    instead: Use cufftSetWorkArea, or let the plan allocate
    names: [
      CUFFT_WORKAREA_MINIMAL, CUFFT_WORKAREA_PERFORMANCE, CUFFT_WORKAREA_USER, cufftXtSetWorkArea,
      cufftXtSetWorkAreaPolicy, cufftXtWorkAreaPolicy, cufftXtWorkAreaPolicy_t,
    ]
  - reason: hipFFT plans have no such properties
    instead: Remove the call
    names: [
      CUFFT_QUERY_1D_FACTORS, CUFFT_QUERY_UNDEFINED, cufftGetPlanPropertyInt64, cufftProperty,
      cufftProperty_t, cufftResetPlanProperty, cufftSetPlanPropertyInt64, cufftXt1dFactors,
      cufftXt1dFactors_t, cufftXtQueryPlan, cufftXtQueryType, cufftXtQueryType_t,
    ]
  - reason: hipFFT's descriptors for several GPUs lack this
    instead: Use the cufftXtSubFormat and cufftXtCopyType values that both libraries have
    names: [
      CUFFT_XT_FORMAT_DISTRIBUTED_INPUT, CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT, LIB_FORMAT_CUFFT,
      LIB_FORMAT_UNDEFINED, cudaLibXtCopyType, cudaXtCopyType_t, libFormat, libFormat_t,
    ]
