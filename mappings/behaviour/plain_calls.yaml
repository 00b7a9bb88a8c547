# Rows that lead to support code, although HIP's own function is right for some calls. Such a call
# gets the `plain` name. Each other key is a test that the call must pass, with the positions of the
# arguments that it looks at. hipify/rules/runtime/_plain_calls.py has the tests.
version: 1

functions:
  cudaGetDeviceProperties: {plain: hipGetDeviceProperties, same_fields: [1]}
  cudaFuncGetAttributes: {plain: hipFuncGetAttributes, same_fields: [1]}
  cudaDeviceGetAttribute: {plain: hipDeviceGetAttribute, same_attribute: [2]}
  cuDeviceGetAttribute: {plain: hipDeviceGetAttribute, same_attribute: [2]}
  cuFuncGetAttribute: {plain: hipFuncGetAttribute, same_attribute: [2]}
  cudaGetSymbolAddress: {plain: hipGetSymbolAddress, device_variable: [2]}
  cudaGetSymbolSize: {plain: hipGetSymbolSize, device_variable: [2]}
  cudaMemcpyToSymbol: {plain: hipMemcpyToSymbol, device_variable: [1], usual_direction: [5]}
  cudaMemcpyFromSymbol: {plain: hipMemcpyFromSymbol, device_variable: [2], usual_direction: [5]}
  cudaMemcpyToSymbolAsync: {plain: hipMemcpyToSymbolAsync, device_variable: [1], direction: [5]}
  cudaMemcpyFromSymbolAsync: {plain: hipMemcpyFromSymbolAsync, device_variable: [2], direction: [5]}
  cudaMemcpy2D: {plain: hipMemcpy2D, wide_pitches: [2, 4, 5, 6]}
  cudaMemcpy2DAsync: {plain: hipMemcpy2DAsync, wide_pitches: [2, 4, 5, 6], from_device: [7]}
  cudaHostAlloc: {plain: hipHostAlloc, coherent: [3]}
  cudaLaunchKernel: {plain: hipLaunchKernel, narrow_grid: [2, 3]}
  cuLaunchKernel: {plain: hipModuleLaunchKernel, narrow_grid: [2, 5]}

# Code that was written for HIP means the hardware's own answer.
for_hip:
  cudaDevAttrComputeCapabilityMajor: hipDeviceAttributeComputeCapabilityMajor
  cudaDevAttrComputeCapabilityMinor: hipDeviceAttributeComputeCapabilityMinor
  cudaDevAttrWarpSize: hipDeviceAttributeWarpSize
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: hipDeviceAttributeComputeCapabilityMajor
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: hipDeviceAttributeComputeCapabilityMinor
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: hipDeviceAttributeWarpSize
  cudaGetDeviceProperties: hipGetDeviceProperties
  cudaDriverGetVersion: hipDriverGetVersion
  cudaRuntimeGetVersion: hipRuntimeGetVersion

# What device_properties.h and cuda_identity.h answer differently from HIP.
changed_fields: [
  accessPolicyMaxWindowSize, binaryVersion, major, managedMemory, maxGridSize, "maxSurface*",
  "maxTexture*", minor, ptxVersion, sharedMemPerMultiprocessor, singleToDoublePrecisionPerfRatio,
  surfaceAlignment, textureAlignment, texturePitchAlignment, totalConstMem, unifiedAddressing
]
changed_attributes: [CU_FUNC_ATTRIBUTE_BINARY_VERSION, CU_FUNC_ATTRIBUTE_PTX_VERSION]

from_device: [cudaMemcpyDeviceToDevice, cudaMemcpyDeviceToHost]
directions: [cudaMemcpyDeviceToDevice, cudaMemcpyDeviceToHost, cudaMemcpyHostToDevice]
no_flags: ["0", cudaHostAllocDefault]
mapped: cudaHostAllocMapped
