# Builds a project that was written for CUDA with CMake's HIP language and ROCm.
#
# The project goes on using CUDA's targets, variables and Find modules, which are supplied here.
# When CMake has read all of it, what each target asks of nvcc is translated for clang.

if(CUDA_TO_HIP_FOLDER STREQUAL CMAKE_CURRENT_LIST_DIR)
  return() # A folder above has included it.
endif()
if(CMAKE_VERSION VERSION_LESS 3.21)
  message(FATAL_ERROR "Building for AMD GPUs needs CMake 3.21, which added the HIP language")
endif()
cmake_policy(PUSH)
cmake_policy(VERSION 3.21...4.0)

set(CUDA_TO_HIP_FOLDER "${CMAKE_CURRENT_LIST_DIR}")
set(CUDA_TO_HIP_TOOLKIT "${CMAKE_BINARY_DIR}/CMakeFiles/cuda_to_hip")
if(EXISTS "${CUDA_TO_HIP_FOLDER}/cuda_to_hip.h")
  # The sources are still CUDA, and the headers here give its names HIP's meaning.
  set(CUDA_TO_HIP_HEADERS "${CUDA_TO_HIP_FOLDER}")
  file(STRINGS "${CUDA_TO_HIP_FOLDER}/clang.flags" CUDA_TO_HIP_HEADER_OPTIONS)
  list(APPEND CUDA_TO_HIP_HEADER_OPTIONS -include cuda_to_hip.h) # nvcc includes its own unasked.
else()
  set(CUDA_TO_HIP_HEADERS "")
  set(CUDA_TO_HIP_HEADER_OPTIONS "")
endif()

include("${CUDA_TO_HIP_FOLDER}/cmake/nvcc_options.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/expressions.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/tables.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/rocm.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/toolkit.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/commands.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/findcuda_arguments.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/compiling.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/linking.cmake")
include("${CUDA_TO_HIP_FOLDER}/cmake/targets.cmake")

# CMake 4 would refuse a project, or a dependency, that asks for the policies of an older release.
if(NOT DEFINED CMAKE_POLICY_VERSION_MINIMUM)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
endif()
# So that what subfolders install comes before the module's own step.
set(CMAKE_POLICY_DEFAULT_CMP0082 NEW)
# pybind11 switches it on unless it is set, and GCC's does not mix with clang's objects.
if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
endif()

# In the environment it is searched before any hint, whatever the project does to the variable.
set(ENV{CMAKE_PREFIX_PATH} "${CUDA_TO_HIP_TOOLKIT}:$ENV{CMAKE_PREFIX_PATH}")
set(ENV{CUDA_HOME} "${CUDA_TO_HIP_TOOLKIT}")
set(ENV{CUDA_PATH} "${CUDA_TO_HIP_TOOLKIT}")
# What CUDA_DETECT_INSTALLED_GPUS answers, in place of running a program.
set(CUDA_GPU_DETECT_OUTPUT "${_CUDA_TO_HIP_CAPABILITY}")

cuda_to_hip_add_find_modules()
_cuda_to_hip_provide_toolkit()
# Deferred twice, so that it follows the calls that the project defers.
cmake_language(DEFER CALL cmake_language DEFER CALL _cuda_to_hip_convert_targets)
cmake_policy(POP)
