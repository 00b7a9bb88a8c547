# The convention of PyTorch's hipify 1, in which ROCm's classes masquerade as CUDA's.
# List it after the pytorch profile.
version: 1
library: pytorch
title: PyTorch's own names
link: []
headers:
  ATen/cuda/CUDAGuard.h: ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h
  c10/cuda/CUDACachingAllocator.h: ATen/hip/impl/HIPCachingAllocatorMasqueradingAsCUDA.h
  c10/cuda/CUDAGuard.h: ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h
  c10/cuda/CUDAStream.h: ATen/hip/impl/HIPStreamMasqueradingAsCUDA.h
namespaces:
  c10::cuda: c10::hip
types:
  CUDAGuard: HIPGuardMasqueradingAsCUDA
  at::cuda::CUDAGuard: at::hip::HIPGuardMasqueradingAsCUDA
  c10::cuda::CUDAGuard: c10::hip::HIPGuardMasqueradingAsCUDA
  OptionalCUDAGuard: OptionalHIPGuardMasqueradingAsCUDA
  at::cuda::OptionalCUDAGuard: at::hip::OptionalHIPGuardMasqueradingAsCUDA
  c10::cuda::OptionalCUDAGuard: c10::hip::OptionalHIPGuardMasqueradingAsCUDA
  CUDAStream: HIPStreamMasqueradingAsCUDA
  at::cuda::CUDAStream: at::hip::HIPStreamMasqueradingAsCUDA
  c10::cuda::CUDAStream: c10::hip::HIPStreamMasqueradingAsCUDA
  CUDAStreamGuard: HIPStreamGuardMasqueradingAsCUDA
  at::cuda::CUDAStreamGuard: at::hip::HIPStreamGuardMasqueradingAsCUDA
  c10::cuda::CUDAStreamGuard: c10::hip::HIPStreamGuardMasqueradingAsCUDA
  OptionalCUDAStreamGuard: OptionalHIPStreamGuardMasqueradingAsCUDA
  at::cuda::OptionalCUDAStreamGuard: at::hip::OptionalHIPStreamGuardMasqueradingAsCUDA
  c10::cuda::OptionalCUDAStreamGuard: c10::hip::OptionalHIPStreamGuardMasqueradingAsCUDA
  CUDAMultiStreamGuard: HIPMultiStreamGuardMasqueradingAsCUDA
  at::cuda::CUDAMultiStreamGuard: at::hip::HIPMultiStreamGuardMasqueradingAsCUDA
  c10::cuda::CUDAMultiStreamGuard: c10::hip::HIPMultiStreamGuardMasqueradingAsCUDA
functions:
  getCurrentCUDAStream: getCurrentHIPStreamMasqueradingAsCUDA
  at::cuda::getCurrentCUDAStream: at::hip::getCurrentHIPStreamMasqueradingAsCUDA
  c10::cuda::getCurrentCUDAStream: c10::hip::getCurrentHIPStreamMasqueradingAsCUDA
  getDefaultCUDAStream: getDefaultHIPStreamMasqueradingAsCUDA
  at::cuda::getDefaultCUDAStream: at::hip::getDefaultHIPStreamMasqueradingAsCUDA
  c10::cuda::getDefaultCUDAStream: c10::hip::getDefaultHIPStreamMasqueradingAsCUDA
  setCurrentCUDAStream: setCurrentHIPStreamMasqueradingAsCUDA
  at::cuda::setCurrentCUDAStream: at::hip::setCurrentHIPStreamMasqueradingAsCUDA
  c10::cuda::setCurrentCUDAStream: c10::hip::setCurrentHIPStreamMasqueradingAsCUDA
  getStreamFromPool: getStreamFromPoolMasqueradingAsCUDA
  at::cuda::getStreamFromPool: at::hip::getStreamFromPoolMasqueradingAsCUDA
  c10::cuda::getStreamFromPool: c10::hip::getStreamFromPoolMasqueradingAsCUDA
  getStreamFromExternal: getStreamFromExternalMasqueradingAsCUDA
  at::cuda::getStreamFromExternal: at::hip::getStreamFromExternalMasqueradingAsCUDA
  c10::cuda::getStreamFromExternal: c10::hip::getStreamFromExternalMasqueradingAsCUDA
  c10::cuda::CUDACachingAllocator::get: c10::hip::HIPCachingAllocatorMasqueradingAsCUDA::get
  c10::cuda::CUDACachingAllocator::recordStream:
    c10::hip::HIPCachingAllocatorMasqueradingAsCUDA::recordStreamMasqueradingAsCUDA
  c10::cuda::CUDACachingAllocator: c10::hip::HIPCachingAllocator
constants:
  C10_CUDA_CHECK: C10_HIP_CHECK
  C10_CUDA_CHECK_WARN: C10_HIP_CHECK_WARN
  C10_CUDA_CLEAR_ERROR: C10_HIP_CLEAR_ERROR
  C10_CUDA_ERROR_HANDLED: C10_HIP_ERROR_HANDLED
  C10_CUDA_IGNORE_ERROR: C10_HIP_IGNORE_ERROR
  C10_CUDA_KERNEL_LAUNCH_CHECK: C10_HIP_KERNEL_LAUNCH_CHECK
