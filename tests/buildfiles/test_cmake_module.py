"""The generated module, run by CMake. Most is read from the commands of one configured project."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from helpers.converting import write_files
from helpers.projects import GPU, run_on_device, shell

FORMS = {"plain": ("", ""), "dual": ("--dual", "-DUSE_HIP=ON")}
KERNEL = "__global__ void kernel(int *out) { *out = 1; }\n"
PROGRAM = """
    #include <cstdio>
    int compute();
    int main() { puts(compute() == 42 ? "PASS" : "FAIL"); }
"""
LAUNCH = """
    __device__ int answer();
    __global__ void store(int *out) { *out = answer(); }
    int compute() {
      int *out, result = 0;
      cudaMalloc(&out, sizeof result);
      store<<<1, 1>>>(out);
      cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost);
      return result;
    }
"""
ANSWER = "__device__ int answer() { return 42; }\n"

MANY_SPELLINGS = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.18)
        set(LANGUAGES C CXX)
        list(APPEND LANGUAGES CUDA)
        project(many LANGUAGES ${LANGUAGES})
        set(CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        set(CMAKE_PREFIX_PATH /nowhere)
        find_package(CUDAToolkit 12.1 REQUIRED)
        find_package(NCCL REQUIRED)
        find_package(CUDNN 8 REQUIRED)
        find_package(Thrust REQUIRED CONFIG)
        thrust_create_target(Algorithms)
        find_package(OpenMP REQUIRED)
        if(NOT CMAKE_CUDA_COMPILER_LOADED OR CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12)
          message(FATAL_ERROR "CUDA is too old")
        endif()

        set(CMAKE_CXX_STANDARD 14)
        set(CMAKE_CUDA_ARCHITECTURES 70 80)
        set(CMAKE_CXX_FLAGS "-DFROM_CXX_FLAGS -rdynamic -flto")
        string(APPEND CMAKE_CUDA_FLAGS " -DFROM_FLAGS -prec-div=true -Xcompiler -ffast-math")
        string(REPLACE -DNDEBUG "" CMAKE_CUDA_FLAGS_RELEASE "${CMAKE_CUDA_FLAGS_RELEASE}")
        add_subdirectory(old)
        add_compile_definitions($<$<COMPILE_LANGUAGE:CUDA>:FROM_FOLDER>)

        add_library(fast INTERFACE)
        target_compile_options(fast INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math>)
        set(SYSTEM CUDA)
        target_compile_definitions(fast INTERFACE CUDA_API_PER_THREAD_DEFAULT_STREAM
                                   THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_${SYSTEM})
        add_executable(app kernel.cu marked.cpp host.cpp thrust.cpp $<$<BOOL:1>:chosen.cu>)
        set_source_files_properties(marked.cpp PROPERTIES LANGUAGE CUDA
                                    COMPILE_OPTIONS "-G;-DA=b c")
        target_compile_options(app PRIVATE -Wall -Werror $<$<CONFIG:Debug>:-DDEBUGGING>
                               $<$<COMPILE_LANGUAGE:CXX>:-DFOR_CXX>)
        target_include_directories(app PRIVATE /usr/local/cuda/include ${CUDAToolkit_INCLUDE_DIRS})
        target_link_libraries(app fast CUDA::cusolver -lcurand $<$<BOOL:1>:cufft> NCCL::NCCL
                              own::dnn Algorithms OpenMP::OpenMP_CXX)
        add_subdirectory(new)
    """,
    "cmake/FindCUDNN.cmake": """
        find_path(CUDNN_INCLUDE_DIR cudnn.h HINTS /usr/local/cuda/include)
        find_library(CUDNN_LIBRARY NAMES cudnn HINTS /usr/local/cuda/lib64)
        file(STRINGS ${CUDNN_INCLUDE_DIR}/cudnn_version.h line REGEX "define CUDNN_MAJOR")
        string(REGEX MATCH "[0-9]+" version ${line})
        include(FindPackageHandleStandardArgs)
        find_package_handle_standard_args(CUDNN REQUIRED_VARS CUDNN_LIBRARY VERSION_VAR version)
        add_library(own::dnn UNKNOWN IMPORTED)
        set_target_properties(own::dnn PROPERTIES IMPORTED_LOCATION ${CUDNN_LIBRARY})
    """,
    "cmake/FindCUDA.cmake": "macro(CUDA_ADD_LIBRARY)\nendmacro()\nmessage(FATAL_ERROR copy)\n",
    "new/CMakeLists.txt": """
        set(CMAKE_CUDA_FLAGS -DFROM_SUBFOLDER)
        add_definitions(-ffinite-math-only)
        add_library(precise INTERFACE IMPORTED)
        target_compile_options(precise INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:--fmad=false>)
        add_library(cuda STATIC new.cu beside.cu built.cu)
        add_custom_command(OUTPUT ${CMAKE_CURRENT_SOURCE_DIR}/beside.cu built.cu COMMAND generate)
        target_compile_features(cuda PUBLIC cuda_std_20)
        target_link_libraries(cuda precise)
    """,
    "old/CMakeLists.txt": """
        find_package(CUDA 9 REQUIRED)
        cuda_select_nvcc_arch_flags(ARCHITECTURES Auto)
        set(CUDA_NVCC_FLAGS "${ARCHITECTURES} -DFROM_LIST --ftz=true")
        cuda_include_directories(only_for_nvcc)
        cuda_compile(OBJECTS apart.cu OPTIONS -DAPART)
        cuda_add_library(old EXCLUDE_FROM_ALL old.cu ${OBJECTS}
                         OPTIONS -DALWAYS DEBUG -DIN_DEBUG RELEASE -DIN_RELEASE SHARED)
        set(CUDA_NVCC_FLAGS -DTOO_LATE)
        target_link_libraries(old cuda)
    """,
    **dict.fromkeys(("kernel.cu", "marked.cpp", "chosen.cu", "new/new.cu"), KERNEL),
    **dict.fromkeys(("old/old.cu", "old/apart.cu"), KERNEL),
    "host.cpp": "int main() {}\n",
    "thrust.cpp": "#include <thrust/pair.h>\n",
}


def configure(form, cmake="cmake", folder="project"):
    flag, switch = FORMS[form]
    return (
        f"hipify convert {folder} --in-place {flag} && env -u HIPCXX {cmake} -G Ninja -B build "
        f"-DCMAKE_HIP_ARCHITECTURES={GPU} -DCMAKE_EXPORT_COMPILE_COMMANDS=ON {switch} "
    )


class Commands:
    def __init__(self, toolchain, folder):
        rows = json.loads((folder / "build/compile_commands.json").read_text())
        self.compiling = {Path(row["file"]).stem: shlex.split(row["command"]) for row in rows}
        lines = shell(toolchain, "ninja -C build -t commands app old", folder).splitlines()
        self.linking = {
            name: next(line for line in lines if f" -o {path} " in line)
            for name, path in {"app": "app", "old": "old/libold.so"}.items()
        }

    def has(self, source, *options):
        command = f" {' '.join(self.compiling[source])} "
        return [option for option in options if f" {option} " in command] == list(options)


@pytest.fixture(scope="module", params=FORMS)
def commands(request, toolchain, tmp_path_factory):
    folder = tmp_path_factory.mktemp("with space")
    write_files(folder / "project", MANY_SPELLINGS)
    output = shell(
        toolchain, configure(request.param) + "-DCMAKE_BUILD_TYPE=Release project", folder
    )
    assert "CMake Warning" not in output
    return Commands(toolchain, folder)


def test_what_nvcc_compiled_is_hip(commands):
    as_hip = {source for source in commands.compiling if commands.has(source, "-x hip")}
    assert as_hip == commands.compiling.keys() - {"host"} and len(as_hip) == 9
    assert commands.has("kernel", f"--offload-arch={GPU}", "-std=gnu++17")
    assert commands.has("new", "-std=gnu++20")
    assert commands.has("host", "-std=gnu++14", "-D__HIP_PLATFORM_AMD__=1")


def test_each_folder_has_its_flags(commands):
    assert commands.has("kernel", "-DFROM_FLAGS", "-DFROM_FOLDER", "-Xarch_host -O3")
    assert not {"-DNDEBUG", "-DDEBUGGING", "-DFOR_CXX"} & set(commands.compiling["kernel"])
    assert commands.has("new", "-DFROM_SUBFOLDER")
    assert not commands.has("new", "-DFROM_FLAGS")


def test_host_files_keep_their_options(commands):
    assert commands.has("host", "-Werror", "-DFOR_CXX", "-fno-lto")
    assert not commands.has("host", "-DFROM_FOLDER")
    assert not commands.has("kernel", "-Werror")
    assert commands.has("thrust", "-DFROM_CXX_FLAGS", "-DFOR_CXX")


def test_kernels_compute_as_with_nvcc(commands):
    assert commands.has("kernel", "-Xarch_host -ffast-math", "-fgpu-approx-transcendentals")
    divisions = [word for word in commands.compiling["kernel"] if "divide-sqrt" in word]
    assert divisions[-1] == "-fhip-fp32-correctly-rounded-divide-sqrt"
    assert commands.has("new", "-Xarch_host -ffinite-math-only", "-Xarch_device -ffp-contract=off")
    assert commands.has("marked", "-Xarch_device -O0", "-DA=b c")


def test_macros_that_name_cuda(commands):
    for source in ("kernel", "host"):
        assert commands.has(source, "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP")
        assert commands.has(source, "-DHIP_API_PER_THREAD_DEFAULT_STREAM")
    assert commands.has("kernel", "-fgpu-default-stream=per-thread")
    assert not commands.has("new", "-fgpu-default-stream=per-thread")


def test_findcuda_takes_its_flags_when_it_is_called(commands):
    assert commands.has(
        "old", "-DFROM_LIST", "-DALWAYS", "-DIN_RELEASE", "-DFROM_CXX_FLAGS", "-fPIC"
    )
    assert not {"-DIN_DEBUG", "-DTOO_LATE", "-DFROM_FLAGS"} & set(commands.compiling["old"])
    assert any(word.endswith("/old/only_for_nvcc") for word in commands.compiling["old"])
    assert commands.has("apart", "-DAPART", "-fgpu-flush-denormals-to-zero")


def test_libraries(commands):
    link = commands.linking["app"]
    for name in ("hipsolver", "hipblas", "hiprand", "hipfft", "rccl", "cudnn", "omp"):
        assert f"/lib{name}.so" in link
    assert "gomp" not in link and "-rdynamic" in link
    assert "new/libcuda.a" in commands.linking["old"]
    assert not any("/usr/local/cuda" in word for word in commands.compiling["kernel"])


def test_each_build_type_has_its_options_also_in_a_second_run(toolchain, tmp_path):
    files = {
        "CMakeLists.txt": """
            cmake_minimum_required(VERSION 3.21)
            project(types C)
            add_library(early STATIC early.cu)
            enable_language(CUDA)
            string(APPEND CMAKE_CUDA_FLAGS_DEBUG " -G")
            cmake_language(DEFER CALL target_compile_options early PRIVATE -rdc=$<CONFIG:Release>)
        """,
        "early.cu": KERNEL,
    }
    write_files(tmp_path / "project", files)
    script = configure("plain").replace("Ninja", "'Ninja Multi-Config'")
    shell(toolchain, f"{script} project && cmake build", tmp_path)
    rows = json.loads((tmp_path / "build/compile_commands.json").read_text())
    debug, release = (
        next(row["command"] for row in rows if f"/{name}/" in row["output"])
        for name in ("Debug", "Release")
    )
    assert "-Xarch_device -O0" in debug and "-DNDEBUG" not in debug and "-fgpu-rdc" not in debug
    assert " -O0" not in release and "-DNDEBUG" in release and "-fgpu-rdc" in release
    assert f"--offload-arch={GPU}" in release


LIBRARY = {
    "project/CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.18)
        project(answers CXX)
        include(CheckLanguage)
        check_language(CUDA)
        if(CMAKE_CUDA_COMPILER)
          enable_language(CUDA)
        endif()
        find_package(CUDAToolkit REQUIRED)
        try_compile(WORKS ${PROJECT_BINARY_DIR}/probe ${PROJECT_SOURCE_DIR}/probe.cu)
        include(CheckCompilerFlag)
        check_compiler_flag(CUDA --use_fast_math HAS_FAST_MATH)
        if(NOT WORKS OR NOT HAS_FAST_MATH)
          message(FATAL_ERROR "A probe failed")
        endif()
        add_library(answers launch.cu host.cpp)
        target_include_directories(answers PUBLIC ${CUDAToolkit_INCLUDE_DIRS}
                                   $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                   $<INSTALL_INTERFACE:include>)
        target_link_libraries(answers PUBLIC CUDA::cudart PRIVATE CUDA::cufft)
        install(TARGETS answers EXPORT answers)
        install(DIRECTORY include DESTINATION .)
        install(EXPORT answers DESTINATION lib/cmake/answers)
        configure_file(answersConfig.cmake.in answersConfig.cmake @ONLY)
        install(FILES ${PROJECT_BINARY_DIR}/answersConfig.cmake DESTINATION lib/cmake/answers)
    """,
    "project/answersConfig.cmake.in": """
        include(CMakeFindDependencyMacro)
        find_dependency(CUDAToolkit)
        include(${CMAKE_CURRENT_LIST_DIR}/answers.cmake)
    """,
    "project/include/answers.h": '#include <cuda_fp16.h>\n#include "parts/streams.h"\n',
    "project/include/parts/streams.h": "#include <cuda_runtime.h>\nvoid wait(cudaStream_t);\n",
    "project/probe.cu": "int main() { return cudaDeviceSynchronize(); }\n",
    "project/host.cpp": '#include "parts/streams.h"\n#include "answers.h"\n',
    "project/launch.cu": '#include "answers.h"\n' + LAUNCH + ANSWER,
    "user/CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.21)
        project(user CXX)
        if(INSTALLED)
          find_package(answers REQUIRED)
        else()
          add_subdirectory(../project answers)
        endif()
        add_executable(app main.cpp)
        target_link_libraries(app answers)
    """,
    "user/main.cpp": '#include "answers.h"\n' + PROGRAM,
}


@pytest.mark.parametrize("form", ["plain", pytest.param("dual", marks=pytest.mark.full)])
@pytest.mark.full
def test_a_library_is_added_to_a_project_or_installed(toolchain_without_hipcc, tmp_path, form):
    toolchain = toolchain_without_hipcc
    write_files(tmp_path, LIBRARY)
    shell(toolchain, configure(form) + "user && ninja -j1 -C build", tmp_path)
    run_on_device(toolchain, ["build/app"], tmp_path)

    assert (
        form == "dual" or "hipify_support" in (tmp_path / "project/include/answers.h").read_text()
    )
    shell(toolchain, "cmake --install build --prefix prefix && rm -r build project", tmp_path)
    build = 'cmake -G Ninja -B build user -DINSTALLED=ON -DCMAKE_PREFIX_PATH="$PWD/prefix"'
    shell(toolchain, f"{build} && ninja -C build", tmp_path)
    run_on_device(toolchain, ["build/app"], tmp_path)


PARTS = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 2.8)
        project(parts)
        set(CMAKE_CXX_FLAGS "-fopenmp -std=c++11")
        add_subdirectory(gpu)
        add_executable(app main.cpp)
        target_link_libraries(app kernels)
    """,
    "gpu/CMakeLists.txt": """
        find_package(CUDA REQUIRED)
        set(CUDA_SEPARABLE_COMPILATION ON)
        cuda_add_library(kernels launch.cu answer.cu)
        set(CUDA_SEPARABLE_COMPILATION OFF)
        cuda_compile_fatbin(MODULE module.cu)
        add_custom_target(modules ALL DEPENDS ${MODULE}
          COMMAND ${CUDA_NVCC_EXECUTABLE} -arch=sm_80 -Xcompiler=-fPIC,-DBY_HAND -c
                  ${CMAKE_CURRENT_SOURCE_DIR}/module.cu -o module.o VERBATIM)
    """,
    "gpu/launch.cu": LAUNCH,
    "gpu/answer.cu": ANSWER + "void on_threads() {\n#pragma omp parallel\n;\n}\n",
    "gpu/module.cu": KERNEL,
    "main.cpp": PROGRAM + "void on_more_threads() {\n#pragma omp parallel\n;\n}\n",
}


def check_parts(toolchain, folder, form, cmake="cmake"):
    write_files(folder / "project", PARTS)
    shell(toolchain, configure(form, cmake) + "project && ninja -j1 -C build", folder)
    run_on_device(toolchain, ["build/app"], folder)
    needed = shell(toolchain, "readelf -d build/app", folder)
    assert "libomp" in needed and "libgomp" not in needed
    assert GPU.encode() in next(folder.glob("build/gpu/*module.cu.fatbin")).read_bytes()


@pytest.mark.full
def test_device_links_openmp_and_custom_commands(toolchain_without_hipcc, tmp_path):
    check_parts(toolchain_without_hipcc, tmp_path, "dual")


@pytest.mark.full
@pytest.mark.parametrize("form", FORMS)
def test_the_oldest_cmake(toolchain_without_hipcc, tmp_path, form):
    install = ["pip", "install", "--quiet", "--target", tmp_path / "wheel", "cmake==3.21.*"]
    subprocess.run([sys.executable, "-m", *install], check=True)
    cmake = shlex.quote(str(tmp_path / "wheel/cmake/data/bin/cmake"))
    check_parts(toolchain_without_hipcc, tmp_path / "parts", form, cmake)

    folder = write_files(tmp_path / "many/project", MANY_SPELLINGS).parent
    shell(
        toolchain_without_hipcc,
        configure(form, cmake) + "-DCMAKE_BUILD_TYPE=Release project",
        folder,
    )
    commands = Commands(toolchain_without_hipcc, folder)
    test_what_nvcc_compiled_is_hip(commands)
    test_kernels_compute_as_with_nvcc(commands)
    test_libraries(commands)
