# Finds ROCm. CMake's own search goes through hipconfig, which ROCm is removing.

# Sets CUDA_TO_HIP_ROCM to the folder that ROCm is installed in, and CUDA_TO_HIP_CLANG.
function(_cuda_to_hip_find_rocm)
  if(CMAKE_HIP_COMPILER)
    list(GET CMAKE_HIP_COMPILER 0 clang)
  elseif(NOT "$ENV{HIPCXX}" STREQUAL "")
    get_filename_component(clang "$ENV{HIPCXX}" PROGRAM PROGRAM_ARGS ignored)
  else()
    _cuda_to_hip_find_clang(clang)
    if(NOT clang)
      return()
    endif()
    set(CMAKE_HIP_COMPILER "${clang}" CACHE FILEPATH "HIP compiler" FORCE)
  endif()
  execute_process(COMMAND "${clang}" -v -print-targets OUTPUT_QUIET ERROR_VARIABLE report)
  if(report MATCHES "Found HIP installation: *([^,\n]+)")
    get_filename_component(rocm "${CMAKE_MATCH_1}" ABSOLUTE)
    set(CUDA_TO_HIP_ROCM "${rocm}" PARENT_SCOPE)
    set(CUDA_TO_HIP_CLANG "${clang}" PARENT_SCOPE)
  endif()
endfunction()

function(_cuda_to_hip_find_clang result)
  cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST on_path)
  list(TRANSFORM on_path REPLACE "/bin/?$" "")
  cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST from_environment)
  set(prefixes ${ROCM_PATH} $ENV{ROCM_PATH} $ENV{ROCM_HOME} $ENV{HIP_PATH} ${CMAKE_PREFIX_PATH}
      ${from_environment} ${on_path} /opt/rocm)
  # AMD's own compiler comes first, and then a distribution's.
  foreach(names "bin/amdclang++;llvm/bin/clang++;lib/llvm/bin/clang++"
                "bin/clang++;lib/llvm-*/bin/clang++;lib64/rocm/llvm/bin/clang++")
    foreach(prefix IN LISTS prefixes)
      foreach(name IN LISTS names)
        file(GLOB candidates "${prefix}/${name}")
        list(SORT candidates COMPARE NATURAL ORDER DESCENDING)
        foreach(clang IN LISTS candidates)
          # It complains if it lacks HIP's headers or the device libraries.
          execute_process(COMMAND "${clang}" "-###" -x hip --offload-arch=gfx90a -c /dev/null
                          OUTPUT_QUIET ERROR_VARIABLE report RESULT_VARIABLE status)
          if(status EQUAL 0 AND NOT report MATCHES "error: ")
            set(${result} "${clang}" PARENT_SCOPE)
            return()
          endif()
        endforeach()
      endforeach()
    endforeach()
  endforeach()
  set(${result} "" PARENT_SCOPE)
endfunction()

# The file of one of ROCm's libraries, given its name after -l.
function(_cuda_to_hip_find_rocm_library result name)
  cmake_path(CONVERT "$ENV{CMAKE_PREFIX_PATH}" TO_CMAKE_PATH_LIST from_environment)
  foreach(prefix IN LISTS CUDA_TO_HIP_ROCM CMAKE_PREFIX_PATH from_environment)
    file(GLOB files "${prefix}/lib/lib${name}.so" "${prefix}/lib/*-linux-gnu/lib${name}.so"
         "${prefix}/lib64/lib${name}.so")
    if(files)
      list(GET files 0 file)
      set(${result} "${file}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  set(${result} "${name}-NOTFOUND" PARENT_SCOPE)
endfunction()

# LLVM's OpenMP runtime, which also serves code that GCC compiled.
function(_cuda_to_hip_find_openmp result)
  execute_process(COMMAND "${CUDA_TO_HIP_CLANG}" -print-resource-dir
                  OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE)
  get_filename_component(folder "${resources}/../.." ABSOLUTE)
  file(GLOB files "${folder}/libomp.so" "${folder}/*-linux-gnu/libomp.so")
  list(POP_FRONT files file)
  set(${result} "${file}" PARENT_SCOPE)
endfunction()

# One of ROCm's packages. Only its targets remain.
function(_cuda_to_hip_find_package package)
  set(HIP_PLATFORM amd)
  if(NOT DEFINED GPU_TARGETS)
    set(GPU_TARGETS "${CMAKE_HIP_ARCHITECTURES}") # Or it would look for a GPU.
  endif()
  list(APPEND CMAKE_PREFIX_PATH "${CUDA_TO_HIP_ROCM}")
  find_package(${package} CONFIG QUIET)
endfunction()
