# The variables and commands of CMake's FindCUDA, on top of the HIP language.

_cuda_to_hip_provide_toolkit()
# ROCm stands for whichever release of CUDA the project asks for.
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(CUDA REQUIRED_VARS CUDA_TO_HIP_ROCM NAME_MISMATCHED
  REASON_FAILURE_MESSAGE "This build is for AMD GPUs. Set ROCM_PATH to where ROCm is installed.")
if(NOT CUDA_FOUND)
  return()
endif()

# FindCUDA may come before project(), and its commands work in any folder.
macro(_cuda_to_hip_enable_findcuda)
  cuda_to_hip_enable_language()
  _cuda_to_hip_take_over_flags()
endmacro()
if(DEFINED PROJECT_SOURCE_DIR)
  _cuda_to_hip_enable_findcuda()
endif()

# Like FindCUDA's own, these are in the cache, where every folder sees them.
function(_cuda_to_hip_publish name value)
  set(${name} "${value}" CACHE INTERNAL "As for CUDA")
  set(${name} "${value}" PARENT_SCOPE)
endfunction()

string(REGEX MATCH "([0-9]+)[.]([0-9]+)" CUDA_VERSION_STRING ${CUDA_TO_HIP_VERSION})
set(CUDA_VERSION_MAJOR ${CMAKE_MATCH_1})
set(CUDA_VERSION_MINOR ${CMAKE_MATCH_2})
set(CUDA_HAS_FP16 TRUE)
set(CUDA_INCLUDE_DIRS "${CUDA_TO_HIP_TOOLKIT}/include")
set(CUDA_LIBRARIES "${CUDA_TO_HIP_RUNTIME}")
_cuda_to_hip_publish(CUDA_VERSION ${CUDA_VERSION_STRING})
_cuda_to_hip_publish(CUDA_TOOLKIT_ROOT_DIR "${CUDA_TO_HIP_TOOLKIT}")
_cuda_to_hip_publish(CUDA_TOOLKIT_TARGET_DIR "${CUDA_TO_HIP_TOOLKIT}")
_cuda_to_hip_publish(CUDA_TOOLKIT_INCLUDE "${CUDA_TO_HIP_TOOLKIT}/include")
_cuda_to_hip_publish(CUDA_NVCC_EXECUTABLE "${CUDA_TO_HIP_TOOLKIT}/bin/nvcc")
_cuda_to_hip_publish(CUDA_CUDART_LIBRARY "${CUDA_TO_HIP_RUNTIME}")
_cuda_to_hip_publish(CUDA_CUDA_LIBRARY "${CUDA_TO_HIP_RUNTIME}")
_cuda_to_hip_publish(CUDA_cudart_static_LIBRARY "${CUDA_TO_HIP_RUNTIME}")
foreach(_cuda_name ${_CUDA_TO_HIP_TOOLKIT_LIBRARIES})
  _cuda_to_hip_library_file(_cuda_file ${_cuda_name})
  _cuda_to_hip_publish(CUDA_${_cuda_name}_LIBRARY "${_cuda_file}")
endforeach()
set(CUDA_CUBLAS_LIBRARIES "${CUDA_cublas_LIBRARY}")
set(CUDA_CUFFT_LIBRARIES "${CUDA_cufft_LIBRARY}")
_cuda_to_hip_default(CUDA_PROPAGATE_HOST_FLAGS ON)
_cuda_to_hip_default(CUDA_SEPARABLE_COMPILATION OFF)
_cuda_to_hip_default(CUDA_HOST_COMPILER "${CMAKE_C_COMPILER}")
include("${CMAKE_ROOT}/Modules/FindCUDA/select_compute_arch.cmake")

macro(cuda_add_executable target)
  _cuda_to_hip_enable_findcuda()
  _cuda_to_hip_add_target(add_executable ${target} ${ARGN})
endmacro()

macro(cuda_add_library target)
  _cuda_to_hip_enable_findcuda()
  _cuda_to_hip_add_target(add_library ${target} ${ARGN})
endmacro()

macro(cuda_include_directories)
  list(APPEND CUDA_NVCC_INCLUDE_DIRS_USER ${ARGN})
endmacro()

function(cuda_add_cublas_to_target target)
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} ${CUDA_cublas_LIBRARY})
endfunction()

function(cuda_add_cufft_to_target target)
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} ${CUDA_cufft_LIBRARY})
endfunction()

function(cuda_find_library_local_first result names)
  find_library(${result} NAMES ${names})
endfunction()

function(find_cuda_helper_libs name)
  find_library(CUDA_${name}_LIBRARY ${name})
endfunction()

# The sources stand for their objects, and the target that is given them compiles them.
macro(cuda_compile result)
  cuda_wrap_srcs(cuda_compile OBJ ${result} ${ARGN})
endmacro()

macro(cuda_compile_ptx result)
  cuda_wrap_srcs(cuda_compile_ptx PTX ${result} ${ARGN})
endmacro()

macro(cuda_compile_cubin result)
  cuda_wrap_srcs(cuda_compile_cubin CUBIN ${result} ${ARGN})
endmacro()

macro(cuda_compile_fatbin result)
  cuda_wrap_srcs(cuda_compile_fatbin FATBIN ${result} ${ARGN})
endmacro()

macro(cuda_wrap_srcs target format result)
  _cuda_to_hip_enable_findcuda()
  _cuda_to_hip_wrap_sources(${target} ${format} ${result} ${ARGN})
endmacro()

# clang links device code in the ordinary link, and CMake cleans up after it.
function(cuda_compute_separable_compilation_object_file_name result)
  set(${result} "" PARENT_SCOPE)
endfunction()

function(cuda_link_separable_compilation_objects)
endfunction()

function(cuda_build_clean_target)
endfunction()

# It is here so that the target gets the project's policies.
function(_cuda_to_hip_add_target command target)
  _cuda_to_hip_read_findcuda_arguments(${ARGN})
  cmake_language(CALL ${command} ${target} ${keywords} ${sources})
  set_target_properties(${target} PROPERTIES CUDA_TO_HIP_FLAGS "${flags}")
  target_link_libraries(${target} ${CUDA_LINK_LIBRARIES_KEYWORD} "${CUDA_TO_HIP_RUNTIME}")
endfunction()
