"""The little that is rewritten in CMake files. test_cmake_module.py runs the result."""

import re

import pytest
from helpers.buildfiles import convert
from helpers.converting import convert_project

from hipify.buildfiles import BuildContext
from hipify.project.build_arms import convert_with_arms
from hipify.settings import Settings

INCLUDE = 'include("${CMAKE_CURRENT_LIST_DIR}/hipify_support/cuda_to_hip.cmake")\n'
VARIABLES = "cuda_to_hip_set_language_variables()\n"
START = "project(a CXX)\nfind_package(CUDA)\n"

LANGUAGES = {
    "among others": (
        "project(CUDA C CXX CUDA) # hi\n",
        f"project(CUDA C CXX HIP) # hi\n{VARIABLES}",
    ),
    "alone": ("PROJECT (a CUDA)\n", f"PROJECT (a CXX HIP)\n{VARIABLES}"),
    "in a variable": (
        "set(L CXX CUDA)\nproject(a LANGUAGES C ${L} VERSION 1)\n",
        "set(L CXX CUDA)\ncuda_to_hip_rename_languages(LANGUAGES_WITH_HIP C ${L})\n"
        f"project(a LANGUAGES ${{LANGUAGES_WITH_HIP}} VERSION 1)\n{VARIABLES}",
    ),
    "if it is there": (
        "check_language(CUDA)\nif(CMAKE_CUDA_COMPILER)\n\tenable_language(CUDA)\nendif()\n",
        "cuda_to_hip_check_language()\nif(CMAKE_CUDA_COMPILER)\n\tenable_language(HIP)\n"
        f"\t{VARIABLES}endif()\n",
    ),
    "in a function": (
        "project(a)\nfunction(f)\nfind_package(CUDA)\nendfunction()\n",
        "project(a)\ncuda_to_hip_enable_language()\nfunction(f)\nfind_package(CUDA)\nendfunction()\n",
    ),
}
CHANGES = {
    "sources": (
        'file(GLOB S *.cu *.cuh)\nadd_library(a "b c.cu" d.cu.in) # e.cu',
        'file(GLOB S *.hip *.cuh)\nadd_library(a "b c.hip" d.hip.in) # e.cu',
    ),
    "a source's language": (
        "set_property(SOURCE a.cpp PROPERTY LANGUAGE CUDA)",
        "set_property(SOURCE a.cpp PROPERTY LANGUAGE HIP)",
    ),
    "a standard": (
        "target_compile_features(a PUBLIC cuda_std_${YEAR})",
        "target_compile_features(a PUBLIC hip_std_${YEAR})",
    ),
    "the toolkit's folder": (
        "link_directories(/usr/local/cuda-12.2/lib64)",
        "link_directories(${CUDA_TO_HIP_TOOLKIT}/lib64)",
    ),
    "nvcc": (
        "add_custom_target(a COMMAND nvcc -V)",
        'add_custom_target(a COMMAND "${CUDA_TO_HIP_TOOLKIT}/bin/nvcc" -V)',
    ),
    "a new module path": (
        "set(CMAKE_MODULE_PATH cmake)\ninclude(${CMAKE_MODULE_PATH}/a.cmake)",
        "set(CMAKE_MODULE_PATH cmake)\ncuda_to_hip_add_find_modules()\n"
        "cuda_to_hip_get_module_path(OWN_MODULE_PATH)\ninclude(${OWN_MODULE_PATH}/a.cmake)",
    ),
    "options among definitions": (
        "set(F -std=c++11)\nADD_DEFINITIONS(-DA ${F})",
        "set(F -std=c++11)\ncuda_to_hip_add_definitions(-DA ${F})",
    ),
    "a check of an option": (
        "check_compiler_flag(CUDA\n  -G HAS_G)",
        "cuda_to_hip_check_compiler_flag(-G HAS_G)",
    ),
    "the enabled languages": (
        'get_property(L GLOBAL PROPERTY ENABLED_LANGUAGES)\nif("CUDA" IN_LIST L)\nendif()',
        "get_property(L GLOBAL PROPERTY ENABLED_LANGUAGES)\n"
        'list(TRANSFORM L REPLACE "^HIP$" CUDA)\nif("CUDA" IN_LIST L)\nendif()',
    ),
    "a folder of sources": (
        "aux_source_directory(src S) # a.cu",
        'aux_source_directory(src S) # a.cu\nfile(GLOB HIP_SOURCES "src/*.hip")\n'
        "list(APPEND S ${HIP_SOURCES})",
    ),
}


@pytest.mark.parametrize(("before", "after"), LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_language(before, after, newline):
    converted = convert("CMakeLists.txt", before.replace("\n", newline))
    assert converted == ((INCLUDE + after).replace("\n", newline), [])


@pytest.mark.parametrize(("before", "after"), CHANGES.values(), ids=CHANGES)
def test_change(before, after):
    assert convert("CMakeLists.txt", START + before) == (INCLUDE + START + after, [])


@pytest.mark.parametrize(
    "text",
    [
        'message(STATUS "CUDA: run nvcc -arch=sm_80 a.cu")',
        'option(A "Build a.cu with /usr/local/cuda" ON)',
        'string(REPLACE "-gencode;arch" "-gencode=arch" A "${A}")',
        'set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -rdc=${RDC} -Xcompiler -fPIC")',
        "target_link_libraries(a CUDA::cublas ${CUDA_curand_LIBRARY} cudart)",
        "add_library(nvjpeg a.cpp)\ntarget_link_libraries(b nvjpeg)",
        "if(CUDA_VERSION GREATER 9 AND 80 IN_LIST CMAKE_CUDA_ARCHITECTURES)\nendif()",
        "if(TARGET CUDA::nvjpeg)\nendif()",
        "add_definitions(-DA -Wall ${OTHERS})",
        "list(APPEND CMAKE_MODULE_PATH cmake)",
    ],
)
def test_left_to_the_module(text):
    assert convert("CMakeLists.txt", START + text) == (INCLUDE + START + text, [])


@pytest.mark.parametrize(
    "text",
    [
        "#[[ project(a CUDA) ]]\n# set(CMAKE_CUDA_FLAGS -G)\n",
        "cmake_minimum_required(VERSION 2.8)\nproject(plain ${L})\nset(CMAKE_MODULE_PATH a)",
        "execute_process(COMMAND cmake -G Ninja -t 4 --debug)",
    ],
)
def test_a_project_without_cuda_stays(text):
    assert convert("CMakeLists.txt", text) == (text, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("project(a CUDA", "HIP601"),
        ("set(CMAKE_CUDA_FLAGS --optix-ir)", "HIP602"),
        ('add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-maxrregcount 32>")', "HIP603"),
        ("cuda_compile_ptx(OUT a.cu)", "HIP603"),
        ("target_link_libraries(a CUDA::nppc)", "HIP604"),
        ("set(LIBS ${CUDA_nppc_LIBRARY})", "HIP604"),
        ("find_library(A nvjpeg)", "HIP604"),
        ("set_property(TARGET a PROPERTY CUDA_PTX_COMPILATION ON)", "HIP605"),
        ("file(COPY ${CUDAToolkit_INCLUDE_DIRS}/cuda_fp16.h DESTINATION bin)", "HIP605"),
        ("file(COPY kernel.cu DESTINATION bin)", "HIP609"),
        ("add_compile_options(-O2 -flto)", "HIP611"),
        ("set_property(TARGET a PROPERTY INTERPROCEDURAL_OPTIMIZATION_RELEASE ${can})", "HIP611"),
        ('check_source_compiles(CUDA "int main() {}" WORKS)', "HIP612"),
        ("try_run(RAN BUILT . written.cu)", "HIP612"),
    ],
)
def test_diagnostic(text, code):
    assert convert("CMakeLists.txt", f"\n{text}", files=["kernel.cu"])[1] == [(2, code)]


def test_what_the_sources_and_settings_ask_for():
    converted, _ = convert(
        "CMakeLists.txt",
        START,
        arch=("gfx90a", "gfx942"),
        libraries=["nvtx"],
        hip_only_sources=frozenset({"src/a $b.cpp"}),
    )
    assert converted == (
        f'set(CMAKE_HIP_ARCHITECTURES "gfx90a;gfx942" CACHE STRING "AMD GPUs")\n{INCLUDE}'
        f'cuda_to_hip_link_libraries(nvtx3)\ncuda_to_hip_compile_as_hip("src/a $b.cpp")\n{START}'
    )


def test_each_project_that_can_stand_alone_includes_the_module(tmp_path):
    files = {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.10)\nproject(top)\n",
        "alone/CMakeLists.txt": "project(alone CXX CUDA)\n",
        "part/CMakeLists.txt": "find_package(CUDA)\n",
        "plain/CMakeLists.txt": "project(plain)\n",
    }
    texts, _ = convert_project(tmp_path, files)
    assert [name for name in files if "/cuda_to_hip.cmake" in texts[name]] == [
        "CMakeLists.txt",
        "alone/CMakeLists.txt",
    ]
    assert texts["CMakeLists.txt"].endswith("project(top)\ncuda_to_hip_enable_language()\n")


def for_both_vendors(text, name="CMakeLists.txt"):
    context = BuildContext(False, frozenset(["runtime"]), Settings(dual=True))
    converted, diagnostics = convert_with_arms(name, text, context)
    assert (convert_with_arms(name, converted, context)[0], diagnostics) == (converted, [])
    return converted


def without_marks(text):
    return re.sub(r" # hipify:\S+", "", text)


def test_dual_doubles_only_the_language():
    rest = (
        "set(CMAKE_CUDA_FLAGS -G)\nfind_package(CUDAToolkit)\nadd_library(a a.cu)\n"
        "include_directories(/usr/local/cuda/include)\ntarget_link_libraries(a CUDA::cublas)\n"
    )
    assert without_marks(for_both_vendors(f"project(a\n  CXX CUDA) # hi\n{rest}")) == (
        'option(USE_HIP "Build for AMD GPUs with HIP" $ENV{USE_HIP})\nif(USE_HIP)\n'
        f"    {INCLUDE.replace('support', 'compat')}    project(a\n      CXX HIP)\n    {VARIABLES}"
        f"else()\n    project(a\n      CXX CUDA) # hi\nendif()\n{rest}"
    )


def test_dual_follows_the_nvidia_arm():
    converted = for_both_vendors("project(a VERSION 1 LANGUAGES CXX CUDA)\n")
    edited = converted.replace("1 LANGUAGES CXX CUDA", "2 LANGUAGES CXX CUDA")
    assert "project(a VERSION 2 LANGUAGES CXX HIP)" in for_both_vendors(edited)


def test_dual_condition():
    converted = for_both_vendors(f"{START}if(EXISTS /usr/local/cuda) # hi\nendif()\n")
    assert "if((USE_HIP AND (EXISTS ${CUDA_TO_HIP_TOOLKIT})) OR (NOT USE_HIP AND (" in converted


def test_a_package_config_needs_no_module():
    text = "find_dependency(CUDAToolkit 12 REQUIRED)\nset(A_LIBRARIES CUDA::cublas)\n"
    assert convert("aConfig.cmake.in", text) == (
        "find_dependency(hip REQUIRED)\nfind_package(hipblas REQUIRED)\n"
        "set(A_LIBRARIES roc::hipblas)\n",
        [],
    )
    assert for_both_vendors(text, "aConfig.cmake.in").startswith("if(@USE_HIP@)")


def test_a_file_that_the_project_includes_is_no_package_config(tmp_path):
    files = {"CMakeLists.txt": "include(GpuConfig)\n", "GpuConfig.cmake": "find_package(CUDA)\n"}
    assert convert_project(tmp_path, files)[0]["GpuConfig.cmake"] == files["GpuConfig.cmake"]
