# Builds a target's CUDA sources for AMD GPUs, and leaves them as CUDA.
#
#   find_package(hipify REQUIRED)
#   add_executable(app main.cu util.c)
#   hipify_target(app)
#
# hipify-nvcc becomes the target's compiler launcher. It therefore sees each file's real include
# folders and macros, and CMake's own dependency tracking decides what is converted again.

if(CMAKE_VERSION VERSION_LESS 3.21)
  set(hipify_FOUND FALSE)
  set(hipify_NOT_FOUND_MESSAGE "hipify needs CMake 3.21, which added the HIP language")
  return()
endif()

# This file is installed twice: in <prefix>/share/cmake/hipify, and in the Python package.
find_program(HIPIFY_NVCC hipify-nvcc HINTS
  "${CMAKE_CURRENT_LIST_DIR}/../../../bin"
  "${CMAKE_CURRENT_LIST_DIR}/../../../../../bin")
if(NOT HIPIFY_NVCC)
  set(hipify_FOUND FALSE)
  set(hipify_NOT_FOUND_MESSAGE "hipify-nvcc is not on the PATH; set HIPIFY_NVCC to it")
  return()
endif()

# HIP's package looks for threads, which CMake can do only in C or C++.
enable_language(CXX HIP)
include(CMakeFindDependencyMacro)
find_dependency(hip)

# For HIP under Make, CMake would scan for headers itself, and so miss settings and tables.
if(CMAKE_GENERATOR MATCHES "Makefiles" AND CMAKE_DEPFILE_FLAGS_HIP)
  set(CMAKE_HIP_DEPFILE_FORMAT gcc)
  set(CMAKE_HIP_DEPENDS_USE_COMPILER TRUE)
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.21...4.0)

# Call it once the targets have all their sources.
function(hipify_target)
  foreach(target IN LISTS ARGN)
    if(NOT TARGET ${target})
      message(FATAL_ERROR "hipify_target: there is no target named ${target}")
    endif()

    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    # The expression also finds the files inside $<condition:a.cu>.
    string(REGEX MATCHALL "[^;:>]+\\.cu[;>]" sources "${sources};")
    foreach(source IN LISTS sources)
      string(REGEX REPLACE ">$" "" source "${source}")
      if(source)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
        set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE HIP)
      endif()
    endforeach()

    foreach(language C CXX HIP)
      get_property(launcher TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER)
      if(NOT HIPIFY_NVCC IN_LIST launcher)
        set_property(TARGET ${target} PROPERTY ${language}_COMPILER_LAUNCHER
          "${HIPIFY_NVCC}" --launch ${launcher})
      endif()
    endforeach()

    # Properties, because a target cannot mix the two forms of target_link_libraries().
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hip::host)

    # nvcc optimizes kernels in every build type.
    target_compile_options(${target} BEFORE PRIVATE
      "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_device -O3>")

    get_target_property(separable ${target} CUDA_SEPARABLE_COMPILATION)
    if(separable OR CMAKE_CUDA_SEPARABLE_COMPILATION)
      target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>)
      target_link_options(${target} PUBLIC "$<$<LINK_LANGUAGE:HIP>:-fgpu-rdc;--hip-link>")
    endif()
  endforeach()
endfunction()

cmake_policy(POP)
