# Arguments that HIP's functions take in another form than CUDA's.
version: 1

# CUDA has a template for this pointer, and HIP only the C function. Positions count from 0.
pointer_casts:
  cudaFuncGetAttributes: {position: 1, type: const void *, is_last: true}
  cudaFuncSetAttribute: {position: 0, type: const void *}
  cudaFuncSetCacheConfig: {position: 0, type: const void *}
  cudaFuncSetSharedMemConfig: {position: 0, type: const void *}
  cudaLaunch: {position: 0, type: const void *, is_last: true}
  cudaLaunchKernel: {position: 0, type: const void *}
  cudaHostGetDevicePointer: {position: 0, type: void **}

# Before cuBLAS 11 these calls took a data type as their compute type.
compute_type_calls: [cublasGemmEx, cublasGemmBatchedEx, cublasGemmStridedBatchedEx]
compute_types:
  CUDA_R_16F: HIPBLAS_COMPUTE_16F
  CUDA_R_32F: HIPBLAS_COMPUTE_32F
  CUDA_C_32F: HIPBLAS_COMPUTE_32F
  CUDA_R_64F: HIPBLAS_COMPUTE_64F
  CUDA_C_64F: HIPBLAS_COMPUTE_64F
  CUDA_R_32I: HIPBLAS_COMPUTE_32I
