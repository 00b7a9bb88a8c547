import pytest
from helpers.buildfiles import convert

OPTIMIZE = (
    'string(PREPEND CMAKE_HIP_FLAGS "-Xarch_device -O3 -Qunused-arguments ")'
    " # optimize kernels, as nvcc does\n"
)
RUNTIME = "find_package(hip REQUIRED)\nlink_libraries(hip::host)\n"
COMPILE_RDC = "$<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>"
PER_THREAD = '"$<$<COMPILE_LANGUAGE:HIP>:-fgpu-default-stream=per-thread>"'
LINK_RDC = '"$<$<LINK_LANGUAGE:HIP>:-fgpu-rdc;--hip-link>"'

CHANGES = {
    "language": ("project(CUDA C CUDA) # hi\n", f"project(CUDA C HIP) # hi\n{OPTIMIZE}{RUNTIME}"),
    "per-thread streams": (
        "target_compile_definitions(a PUBLIC CUDA_API_PER_THREAD_DEFAULT_STREAM=1)\n"
        "add_definitions(-DCUDA_API_PER_THREAD_DEFAULT_STREAM)\n",
        "target_compile_definitions(a PUBLIC HIP_API_PER_THREAD_DEFAULT_STREAM=1)\n"
        f"target_compile_options(a PUBLIC {PER_THREAD})\n"
        "add_definitions(-DHIP_API_PER_THREAD_DEFAULT_STREAM)\n"
        f"add_compile_options({PER_THREAD})\n",
    ),
    "only language": ("project(a CUDA)\n", f"project(a CXX HIP)\n{OPTIMIZE}{RUNTIME}"),
    "toolkit follows": (
        "enable_language(CUDA)\nfind_package(CUDAToolkit 11.4 REQUIRED COMPONENTS cublas)\n",
        f"enable_language(HIP)\n{OPTIMIZE}{RUNTIME}",
    ),
    "language follows": (
        "find_package(CUDA REQUIRED)\nenable_language(CUDA)\n",
        f"{RUNTIME}enable_language(HIP)\n{OPTIMIZE}",
    ),
    "nvcc's kinds of warning, with no other sign of nvcc": (
        'add_compile_options("SHELL:-Werror reorder" -Werror=missing-launch-bounds)',
        'add_compile_options("SHELL:-Werror=reorder" -Werror=missing-launch-bounds)',
    ),
    "optional FindCUDA": (
        "FIND_PACKAGE (CUDA QUIET)\nif(CUDA_FOUND)\nendif()\n",
        "FIND_PACKAGE (hip QUIET)\nif(hip_FOUND)\n    enable_language(HIP)\n"
        f"    {OPTIMIZE}    link_libraries(hip::host)\nendif()\nif(hip_FOUND)\nendif()\n",
    ),
    "FindCUDA before project": (
        "find_package(CUDA REQUIRED)\nproject(a)\n",
        f"project(a)\nenable_language(HIP)\n{OPTIMIZE}{RUNTIME}",
    ),
    "a package for each branch": (
        "if(A)\n  link_libraries(CUDA::cublas_static)\nelse()\n  link_libraries(-lcublas)\nendif()",
        "if(A)\n  find_package(hipblas REQUIRED)\n  link_libraries(roc::hipblas)\nelse()\n"
        "  find_package(hipblas REQUIRED)\n  link_libraries(roc::hipblas)\nendif()",
    ),
    "tested target": (
        "if(A)\nelseif(TARGET CUDA::cufft)\nendif()\n",
        "find_package(hipfft QUIET)\nif(A)\nelseif(TARGET hip::hipfft)\nendif()\n",
    ),
    "runtime and driver": (
        "target_link_libraries(a\n  CUDA::cudart # runtime\n  CUDA::cuda_driver # driver\n  m)",
        "target_link_libraries(a\n  hip::host # runtime\n  # driver\n  m)",
    ),
    "FindCUDA's libraries": (
        "target_link_libraries(a ${CUDA_LIBRARIES} ${CUDA_curand_LIBRARY})",
        "find_package(hip REQUIRED)\nfind_package(hiprand REQUIRED)\n"
        "target_link_libraries(a hip::host hip::hiprand)",
    ),
    "searches": (
        "find_library(DNN cudnn)\nfind_path(DNN_H NAMES cudnn.h HINTS cudnn)",
        "find_library(DNN MIOpen)\nfind_path(DNN_H NAMES miopen/miopen.h HINTS cudnn)",
    ),
    "standards": (
        "set(CMAKE_CUDA_STANDARD 11)\ntarget_compile_features(a PUBLIC cuda_std_20)",
        "set(CMAKE_HIP_STANDARD 17)\ntarget_compile_features(a PUBLIC hip_std_20)",
    ),
    "properties": (
        "set_target_properties(a PROPERTIES\n  CUDA_ARCHITECTURES 80\n  CUDA_STANDARD 20\n"
        "  CUDA_SEPARABLE_COMPILATION ON)\n",
        "set_target_properties(a PROPERTIES\n  HIP_STANDARD 20)\n"
        f"target_compile_options(a PRIVATE {COMPILE_RDC})\n"
        f"target_link_options(a PUBLIC {LINK_RDC})\n",
    ),
    "separable everywhere": (
        "set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)\r\n",
        f"add_compile_options({COMPILE_RDC})\r\nadd_link_options({LINK_RDC})\r\n",
    ),
    "flag string": (
        'set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -arch=sm_80 -Xcompiler -fPIC,-Wall -dc")',
        'set(CMAKE_HIP_FLAGS "${CMAKE_HIP_FLAGS} -fPIC -Wall -fgpu-rdc --hip-link")',
    ),
    "flag string stays one": (
        "set(CMAKE_CUDA_FLAGS_DEBUG -G)",
        'set(CMAKE_HIP_FLAGS_DEBUG "-g -Xarch_device -O0")',
    ),
    "nothing left": (
        "a()\n  target_compile_options(a PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:\n"
        "    --extended-lambda\n  >)\nb()\n",
        "a()\nb()\n",
    ),
    "nested conditions": (
        'add_compile_options("$<$<AND:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>,$<NOT:$<CONFIG:A>>>:-G>")',
        'add_compile_options("$<$<AND:$<COMPILE_LANG_AND_ID:HIP,Clang>,$<NOT:$<CONFIG:A>>>:'
        '-g;-Xarch_device;-O0>")',
    ),
    "options of a target with only CUDA sources": (
        "target_compile_options(a PRIVATE -G -Werror all-warnings)",
        "target_compile_options(a PRIVATE -g -Xarch_device -O0 "
        "-Werror -Wno-error=unused-value -Wno-error=unused-result)",
    ),
    "relocatable code as an option": (
        "add_compile_options(-rdc=true)",
        f"add_compile_options(-fgpu-rdc)\nadd_link_options({LINK_RDC})",
    ),
    "choice": (
        "add_compile_options($<IF:$<CONFIG:A>,-lineinfo,--fmad=false>)",
        "add_compile_options($<IF:$<CONFIG:A>,-gline-tables-only,-ffp-contract=off>)",
    ),
    "flags through a variable": (
        "set(EXTRA -G -t 4)\nadd_compile_options($<$<COMPILE_LANGUAGE:CUDA>:${EXTRA}>)",
        "set(EXTRA -g -Xarch_device -O0)\nadd_compile_options($<$<COMPILE_LANGUAGE:HIP>:${EXTRA}>)",
    ),
    "sources": (
        'file(GLOB S *.cu *.cuh)\nadd_library(a "b c.cu" d.cu.in) # e.cu',
        'file(GLOB S *.hip *.cuh)\nadd_library(a "b c.hip" d.hip.in) # e.cu',
    ),
    "toolkit folder": (
        "link_directories(/usr/local/cuda-12.2/lib64)",
        "find_package(hip REQUIRED)\nlink_directories(${ROCM_PATH}/lib)",
    ),
}


@pytest.mark.parametrize(("before", "after"), CHANGES.values(), ids=CHANGES)
def test_conversion(before, after):
    assert convert("CMakeLists.txt", before) == (after, [])


@pytest.mark.parametrize(
    "text",
    [
        "#[[ project(a CUDA) ]]\n# set(CMAKE_CUDA_FLAGS -G)\n",
        'message(STATUS "CUDA: run nvcc -arch=sm_80 a.cu")',
        "option(USE_CUDA CUDA ON)\nif(USE_CUDA)\n  add_definitions(-DCUDA_FOUND)\nendif()",
        "add_library(cuda a.cpp)\ntarget_link_libraries(b cuda)",
        'set(CMAKE_CXX_FLAGS "-std=c++11 -arch x86_64")',
        "execute_process(COMMAND cmake -G Ninja -t 4 --debug)",
        "cmake_minimum_required(VERSION 2.8)\nproject(plain)",
        "set(CUDA_VERSION 3)\nif(CUDA_VERSION GREATER 2)\nendif()",
    ],
)
def test_left_alone(text):
    assert convert("CMakeLists.txt", text) == (text, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("project(a CUDA", "HIP601"),
        ("set(CMAKE_CUDA_FLAGS -rdc=${RDC})", "HIP602"),
        ("set(CMAKE_CUDA_FLAGS -maxrregcount=32)", "HIP603"),
        ("target_link_libraries(a CUDA::nppc)", "HIP604"),
        ("cuda_compile_ptx(OUT a.cu)", "HIP605"),
        ("set_property(TARGET a PROPERTY CUDA_PTX_COMPILATION ON)", "HIP605"),
        ("if(CUDA_VERSION VERSION_LESS 11)\nendif()", "HIP606"),
        ("if(80 IN_LIST CMAKE_CUDA_ARCHITECTURES)\nendif()", "HIP606"),
        ("file(COPY ${CUDAToolkit_INCLUDE_DIRS}/cuda_fp16.h DESTINATION bin)", "HIP605"),
        ("file(COPY kernel.cu DESTINATION bin)", "HIP609"),
    ],
)
def test_diagnostic(text, code):
    assert convert("CMakeLists.txt", f"\n{text}")[1] == [(2, code)]


def test_architectures_come_from_the_settings():
    text = "set(CMAKE_CUDA_ARCHITECTURES 70 80) # GPUs\n"
    converted, _ = convert("a.cmake", text, arch=("gfx90a", "gfx942"))
    assert converted == "# GPUs\nset(CMAKE_HIP_ARCHITECTURES gfx90a gfx942)\n"
    assert "set(" not in convert("a.cmake", text)[0]


def test_sources_that_keep_their_names_are_marked_as_hip():
    text = "set(HOST b.cpp)\nadd_executable(a a.cu ${HOST})\n"
    marked = text + "set_source_files_properties(a.cu PROPERTIES LANGUAGE HIP)\n"
    assert convert("CMakeLists.txt", text, in_place=True) == (marked, [])


def test_header_only_library_is_linked():
    converted, _ = convert("CMakeLists.txt", "project(a CXX CUDA)", libraries=["nvtx"])
    assert converted.endswith("link_libraries(hip::host roctx64)")


@pytest.mark.parametrize(
    ("text", "added"),
    [
        (
            "if(CUDA_VERSION GREATER 9)\nendif()",
            "set(CUDA_VERSION 13.0.0) # as in current CUDA\nif(CUDA_V",
        ),
        (
            "if(${CMAKE_CUDA_ARCHITECTURES} MATCHES all)\nendif()",
            'if("${CMAKE_HIP_ARCHITECTURES}" ',
        ),
        ("set(CMAKE_CXX_STANDARD 14)", "14)\nset(CMAKE_HIP_STANDARD 17)"),
        ("set(CMAKE_CUDA_STANDARD ${S})", 'if(CMAKE_HIP_STANDARD MATCHES "^(98|03|11|14)$")'),
        ('set(S 14)\nlist(APPEND CUDA_NVCC_FLAGS "-std=c++${S}")', '"-std=c++17"'),
        (
            "add_compile_options(-Werror)",
            "-Wno-error=unused-result $<$<COMPILE_LANGUAGE:HIP>:-Wno-error>",
        ),
        ('prefix(OUT "-Xcudafe --diag_warning=" a)', 'prefix(OUT "-DNVCC_OPTION_" a)'),
        ('prefix(OUT "-Xcompiler=" -g)', 'prefix(OUT "" -g)'),
        ("add_library(a b.${suffix})", "PROPERTIES LANGUAGE HIP"),
        (
            "pybind11_add_module(a b.cu)",
            "set_source_files_properties(b.cu PROPERTIES LANGUAGE HIP)",
        ),
    ],
)
def test_what_is_added(text, added):
    assert added in convert("CMakeLists.txt", text, in_place=True)[0]


@pytest.mark.parametrize(
    "text",
    [
        "target_link_libraries(a ${CUDA_LIBRARY} ${CUDA_cublas_LIBRARY})",
        "add_compile_definitions($<$<COMPILE_LANG_AND_ID:CUDA,Clang>:STRICT>)",
    ],
)
def test_what_is_not_nvccs_or_findcudas_stays(text):
    own = frozenset({"CUDA_cublas_LIBRARY"})
    assert convert("CMakeLists.txt", text, found_libraries=own) == (text, [])
