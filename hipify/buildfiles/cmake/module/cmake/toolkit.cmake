# A folder in the build tree that is laid out as the CUDA toolkit is, for the project's own
# find_library, find_path and Find modules. Its libraries are links to ROCm's.

macro(_cuda_to_hip_provide_toolkit)
  if(NOT CUDA_TO_HIP_ROCM)
    _cuda_to_hip_find_rocm()
  endif()
  if(CUDA_TO_HIP_ROCM AND NOT CUDA_TO_HIP_RUNTIME)
    _cuda_to_hip_find_rocm_library(CUDA_TO_HIP_RUNTIME amdhip64)
    _cuda_to_hip_find_openmp(CUDA_TO_HIP_OPENMP)
    _cuda_to_hip_write_links(lib64)
    _cuda_to_hip_write_links(lib64/stubs)
    file(CREATE_LINK lib64 "${CUDA_TO_HIP_TOOLKIT}/lib" SYMBOLIC)
    _cuda_to_hip_write_headers(include "${_CUDA_TO_HIP_HEADER_GROUPS}")
    _cuda_to_hip_write_headers(include/cccl others)
    _cuda_to_hip_write_packages()
    _cuda_to_hip_write_nvcc()
    _cuda_to_hip_help_older_cmake()
    if(CUDA_TO_HIP_OPENMP)
      set(OpenMP_gomp_LIBRARY "${CUDA_TO_HIP_OPENMP}" CACHE FILEPATH "The OpenMP runtime")
    endif()
  endif()
endmacro()

# The file that stands for one of CUDA's libraries, or NOTFOUND. `name` is as after -l.
function(_cuda_to_hip_library_file result name)
  string(REGEX REPLACE "_static$" "" name "${name}")
  if(NOT DEFINED "_cuda_to_hip_library_${name}")
    set(${result} "${name}-NOTFOUND" PARENT_SCOPE)
    return()
  endif()
  cmake_parse_arguments(row RUNTIME "LINK;PACKAGE;TARGET" NEEDS ${_cuda_to_hip_library_${name}})
  set(file "${CUDA_TO_HIP_RUNTIME}")
  if(row_LINK)
    _cuda_to_hip_find_rocm_library(file ${row_LINK})
  endif()
  set(${result} "${file}" PARENT_SCOPE)
endfunction()

# The files of the libraries that come with this one's target.
function(_cuda_to_hip_needed_files result name)
  string(REGEX REPLACE "_static$" "" name "${name}")
  cmake_parse_arguments(row RUNTIME "LINK;PACKAGE;TARGET" NEEDS ${_cuda_to_hip_library_${name}})
  set(files "")
  foreach(needed IN LISTS row_NEEDS)
    _cuda_to_hip_library_file(file ${needed})
    if(file)
      list(APPEND files "${file}")
    endif()
  endforeach()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# An imported target for one of CUDA's libraries, unless ROCm's counterpart is not installed.
function(_cuda_to_hip_import target library)
  _cuda_to_hip_library_file(file ${library})
  if(TARGET ${target} OR NOT file)
    return()
  endif()
  set(folders ${CUDA_TO_HIP_HEADERS})
  if(file MATCHES "^(.*)/lib(64)?/")
    list(APPEND folders "${CMAKE_MATCH_1}/include")
  endif()
  _cuda_to_hip_needed_files(needed ${library})
  add_library(${target} UNKNOWN IMPORTED)
  set_target_properties(${target} PROPERTIES
    IMPORTED_LOCATION "${file}"
    INTERFACE_INCLUDE_DIRECTORIES "${folders}"
    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
    INTERFACE_LINK_LIBRARIES "${CUDA_TO_HIP_RUNTIME};${needed}")
  set_property(GLOBAL PROPERTY "CUDA_TO_HIP_LIBRARY_OF_${target}" ${library})
endfunction()

function(_cuda_to_hip_write_links subfolder)
  set(folder "${CUDA_TO_HIP_TOOLKIT}/${subfolder}")
  file(MAKE_DIRECTORY "${folder}")
  foreach(name IN LISTS _CUDA_TO_HIP_LIBRARIES)
    _cuda_to_hip_library_file(file ${name})
    if(file)
      file(CREATE_LINK "${file}" "${folder}/lib${name}.so" SYMBOLIC)
      file(CREATE_LINK "${file}" "${folder}/lib${name}_static.a" SYMBOLIC)
    endif()
  endforeach()
  # GCC's -fopenmp asks for this name, and a program must have only one runtime.
  if(CUDA_TO_HIP_OPENMP)
    file(CREATE_LINK "${CUDA_TO_HIP_OPENMP}" "${folder}/libgomp.so" SYMBOLIC)
  endif()
endfunction()

# Find modules look for them, and read their versions. Converted code includes none.
function(_cuda_to_hip_write_headers subfolder libraries)
  set(folder "${CUDA_TO_HIP_TOOLKIT}/${subfolder}")
  foreach(library IN LISTS libraries)
    list(TRANSFORM _cuda_to_hip_versions_${library} REPLACE "(.+)" "#define \\1\n"
         OUTPUT_VARIABLE lines)
    string(JOIN "" text ${lines} "#error This includes a header of CUDA's, and was not converted."
           " Convert it too, or build the original under: hipify run\n")
    foreach(header IN LISTS _cuda_to_hip_headers_${library})
      file(CONFIGURE OUTPUT "${folder}/${header}" CONTENT "${text}")
    endforeach()
  endforeach()
  foreach(header IN LISTS _CUDA_TO_HIP_EMPTY_HEADERS)
    file(CONFIGURE OUTPUT "${folder}/${header}" CONTENT "")
  endforeach()
  foreach(name rocm_name IN ZIP_LISTS _CUDA_TO_HIP_SHARED_HEADERS _CUDA_TO_HIP_SHARED_ROCM_HEADERS)
    if(EXISTS "${CUDA_TO_HIP_ROCM}/include/${rocm_name}")
      file(CREATE_LINK "${CUDA_TO_HIP_ROCM}/include/${rocm_name}" "${folder}/${name}" SYMBOLIC)
    endif()
  endforeach()
endfunction()

# CMake reads these only if the project has no Find module of that name.
function(_cuda_to_hip_write_packages)
  foreach(package IN LISTS _CUDA_TO_HIP_PACKAGES)
    set(stem "${CUDA_TO_HIP_TOOLKIT}/cmake/${package}-config")
    file(CONFIGURE OUTPUT "${stem}.cmake" CONTENT "_cuda_to_hip_define_package(${package})\n")
    file(CONFIGURE OUTPUT "${stem}-version.cmake"
         CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)\nset(PACKAGE_VERSION_EXACT TRUE)\n")
  endforeach()
endfunction()

function(_cuda_to_hip_define_package package)
  cmake_parse_arguments(row "" LIBRARY TARGETS ${_cuda_to_hip_package_${package}})
  _cuda_to_hip_library_file(file ${row_LIBRARY})
  foreach(target IN LISTS row_TARGETS)
    _cuda_to_hip_import(${target} ${row_LIBRARY})
  endforeach()
  string(TOUPPER ${package} upper_case)
  foreach(name ${CMAKE_FIND_PACKAGE_NAME} ${upper_case})
    if(NOT file)
      set(${name}_FOUND FALSE PARENT_SCOPE)
      continue()
    endif()
    set(${name}_FOUND TRUE PARENT_SCOPE)
    set(${name}_LIBRARY "${file}" PARENT_SCOPE)
    set(${name}_LIBRARIES "${file}" PARENT_SCOPE)
    set(${name}_INCLUDE_DIR "${CUDA_TO_HIP_TOOLKIT}/include" PARENT_SCOPE)
    set(${name}_INCLUDE_DIRS "${CUDA_TO_HIP_TOOLKIT}/include" PARENT_SCOPE)
  endforeach()
endfunction()

# Thrust's package defines this. The host and device systems are ROCm's defaults.
function(thrust_create_target target)
  _cuda_to_hip_import(${target} Thrust)
endfunction()

# For the project's custom commands. Ordinary targets never call it.
function(_cuda_to_hip_write_nvcc)
  set(settings "")
  foreach(name CUDA_TO_HIP_FOLDER CUDA_TO_HIP_TOOLKIT CUDA_TO_HIP_HEADERS CUDA_TO_HIP_CLANG
               CUDA_TO_HIP_HEADER_OPTIONS CMAKE_HIP_ARCHITECTURES)
    string(APPEND settings "set(${name} [==[${${name}}]==])\n")
  endforeach()
  set(script "${CUDA_TO_HIP_TOOLKIT}/bin/nvcc")
  file(WRITE "${script}.cmake" "${settings}"
       [[include("${CUDA_TO_HIP_FOLDER}/cmake/nvcc_command.cmake")]] "\n")
  string(REPLACE "'" "'\\''" words "${CMAKE_COMMAND};-P;${script}.cmake")
  list(JOIN words "' '" command)
  # CMake would take some of nvcc's options for its own.
  file(WRITE "${script}" "#!/bin/sh\n" [[NVCC_ARGUMENTS=$(printf '%s\n' "$@")]]
       " exec '${command}'\n")
  file(CHMOD "${script}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
       WORLD_READ WORLD_EXECUTE)
endfunction()

# Before 3.28, CMake finds the HIP language's package only in lib/, and distributions move it.
function(_cuda_to_hip_help_older_cmake)
  set(config cmake/hip-lang/hip-lang-config.cmake)
  if(CMAKE_VERSION VERSION_LESS 3.28 AND NOT EXISTS "${CUDA_TO_HIP_ROCM}/lib/${config}")
    get_filename_component(folder "${CUDA_TO_HIP_RUNTIME}" DIRECTORY)
    # CMake's test of the compiler would get -isystem /usr/include, which hides libc from <cmath>.
    file(CONFIGURE OUTPUT "${CUDA_TO_HIP_TOOLKIT}/rocm/lib/${config}" @ONLY CONTENT [=[
include([==[@folder@/@config@]==])
set_target_properties(hip-lang::device hip-lang::amdhip64 PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "" INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "")
]=])
    set(CMAKE_HIP_COMPILER_ROCM_ROOT "${CUDA_TO_HIP_TOOLKIT}/rocm" PARENT_SCOPE)
  endif()
endfunction()
