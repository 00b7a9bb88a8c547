# Runs clang for one command line of nvcc's, which NVCC_ARGUMENTS holds, an argument on each line.
cmake_policy(VERSION 3.21...4.0)
include("${CMAKE_CURRENT_LIST_DIR}/nvcc_options.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/tables.cmake")

string(REPLACE "\n" ";" arguments "$ENV{NVCC_ARGUMENTS}")
if("--version" IN_LIST arguments OR "-V" IN_LIST arguments)
  string(REGEX MATCH "^[0-9]+[.][0-9]+" release "${CUDA_TO_HIP_VERSION}")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E echo
                  "Cuda compilation tools, release ${release}, V${CUDA_TO_HIP_VERSION}")
  return()
endif()

_cuda_to_hip_translate_command(words "${arguments}")
# nvcc's -x holds for every source, and clang's for all the files that follow.
set(hip_sources "cu|hip")
if(";${words};" MATCHES ";-x;hip;")
  string(REPLACE ";-x;hip;" ";" words ";${words};")
  string(APPEND hip_sources "|c|cc|cpp|cxx")
endif()
list(TRANSFORM words REPLACE "^[^-].*[.](${hip_sources})$" "-x;hip;\\0;-x;none")

list(TRANSFORM CMAKE_HIP_ARCHITECTURES PREPEND --offload-arch= OUTPUT_VARIABLE defaults)
list(APPEND defaults -Qunused-arguments --hip-link -D__HIP_PLATFORM_AMD__=1
     "-L${CUDA_TO_HIP_TOOLKIT}/lib64" -Xarch_device ${_CUDA_TO_HIP_KERNEL_OPTIMIZATION})
if(CUDA_TO_HIP_HEADERS)
  list(APPEND defaults "-I${CUDA_TO_HIP_HEADERS}" ${CUDA_TO_HIP_HEADER_OPTIONS})
endif()
execute_process(COMMAND "${CUDA_TO_HIP_CLANG}" ${defaults} ${words} ${_CUDA_TO_HIP_LENIENT}
                COMMAND_ERROR_IS_FATAL ANY)
