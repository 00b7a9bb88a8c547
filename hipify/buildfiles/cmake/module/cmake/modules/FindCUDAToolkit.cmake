# The targets and variables of CMake's FindCUDAToolkit, for ROCm's libraries.

_cuda_to_hip_provide_toolkit()
if(CUDA_TO_HIP_ROCM)
  set_property(GLOBAL PROPERTY CUDA_TO_HIP_IS_USED TRUE)
  string(REGEX MATCH "([0-9]+)[.]([0-9]+)[.]([0-9]+)" CUDAToolkit_VERSION ${CUDA_TO_HIP_VERSION})
  set(CUDAToolkit_VERSION_MAJOR ${CMAKE_MATCH_1})
  set(CUDAToolkit_VERSION_MINOR ${CMAKE_MATCH_2})
  set(CUDAToolkit_VERSION_PATCH ${CMAKE_MATCH_3})
  set(CUDAToolkit_LIBRARY_ROOT "${CUDA_TO_HIP_TOOLKIT}")
  set(CUDAToolkit_TARGET_DIR "${CUDA_TO_HIP_TOOLKIT}")
  set(CUDAToolkit_BIN_DIR "${CUDA_TO_HIP_TOOLKIT}/bin")
  set(CUDAToolkit_INCLUDE_DIRS "${CUDA_TO_HIP_TOOLKIT}/include")
  set(CUDAToolkit_LIBRARY_DIR "${CUDA_TO_HIP_TOOLKIT}/lib64")
  set(CUDAToolkit_NVCC_EXECUTABLE "${CUDA_TO_HIP_TOOLKIT}/bin/nvcc")
  foreach(_cuda_name ${_CUDA_TO_HIP_TOOLKIT_LIBRARIES})
    _cuda_to_hip_import(CUDA::${_cuda_name} ${_cuda_name})
    _cuda_to_hip_import(CUDA::${_cuda_name}_static ${_cuda_name})
    _cuda_to_hip_library_file(CUDA_${_cuda_name}_LIBRARY ${_cuda_name})
  endforeach()
  set(CUDA_CUDART "${CUDA_TO_HIP_RUNTIME}")
endif()

# ROCm stands for whichever release of CUDA the project asks for.
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(CUDAToolkit REQUIRED_VARS CUDA_TO_HIP_ROCM NAME_MISMATCHED
  REASON_FAILURE_MESSAGE "This build is for AMD GPUs. Set ROCM_PATH to where ROCm is installed.")
