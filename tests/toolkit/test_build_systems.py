"""Build systems take the stand-in for CUDA's toolkit. test_project_forms.py has more projects."""

import shutil
import subprocess
import sys

import pytest
from helpers.converting import write_files
from helpers.projects import copy_project
from helpers.running import KERNEL, hipify_run

OLDEST_CMAKE = "cmake==3.21.4"

LIBRARY = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.21)
        project(library LANGUAGES CXX CUDA)
        if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.24)
          set(CMAKE_CUDA_ARCHITECTURES native)
        endif()
        find_package(CUDAToolkit ${CMAKE_CUDA_COMPILER_VERSION} REQUIRED)
        find_package(CCCL REQUIRED)
        find_package(Thrust REQUIRED CONFIG)
        thrust_create_target(algorithms)
        find_path(CUDNN_FOLDER cudnn.h REQUIRED)
        find_library(NCCL_LIBRARY nccl REQUIRED)
        try_run(status compiled ${CMAKE_BINARY_DIR}/probe ${CMAKE_SOURCE_DIR}/probe.cu)
        if(NOT status EQUAL 0)
          message(FATAL_ERROR "no GPU")
        endif()

        add_library(kernels STATIC one/part.cu two/part.cu)
        set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
        target_link_libraries(kernels PUBLIC CUDA::cudart_static CUDA::cublas)
        add_executable(app main.cpp)
        set_target_properties(app PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
        target_link_libraries(app PRIVATE kernels algorithms CUB::CUB CCCL::CCCL)
        install(TARGETS kernels app EXPORT library DESTINATION installed)
        install(EXPORT library DESTINATION installed)
    """,
    "probe.cu": KERNEL,
    "value.h": "#define VALUE 21\n",
    "one/part.cu": '#include "../value.h"\n__device__ int value() { return VALUE; }\n',
    "two/part.cu": """
        __device__ int value();
        __global__ void twice(int *out) { *out = 2 * value(); }
        void run(int *out) { twice<<<1, 1>>>(out); }
    """,
    "main.cpp": """
        #include <cuda_runtime.h>
        #include <cstdio>
        void run(int *out);
        int main() {
          int *out;
          cudaMallocManaged(&out, sizeof *out);
          run(out);
          cudaDeviceSynchronize();
          printf("got %d\\n", *out);
        }
    """,
}


@pytest.fixture(scope="module")
def cmake(request, tmp_path_factory):
    if request.param == "cmake":
        return "cmake"
    folder = tmp_path_factory.mktemp("cmake")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder]
    if subprocess.run([*install, request.param]).returncode:
        pytest.skip(f"cannot get {request.param}")
    return folder / "cmake/data/bin/cmake"


@pytest.mark.parametrize(
    ("cmake", "generator"),
    [
        ("cmake", "Unix Makefiles"),
        pytest.param("cmake", "Ninja", marks=pytest.mark.full),
        pytest.param(OLDEST_CMAKE, "Unix Makefiles", marks=pytest.mark.full),
        pytest.param("cmake>=4", "Ninja", marks=pytest.mark.full),
    ],
    indirect=["cmake"],
)
def test_cmake(toolchain, tmp_path, cmake, generator):
    project = write_files(tmp_path / "my library", LIBRARY)
    if not toolchain.has_library("rccl"):
        listing = project / "CMakeLists.txt"
        listing.write_text(listing.read_text().replace("nccl REQUIRED", "nccl"))
    build = f"{cmake} --build b; {cmake} --install b --prefix . >/dev/null; installed/app"
    output = hipify_run(f"{cmake} -B b -G '{generator}'; {build}", project)
    assert "CUDA compiler identification is NVIDIA 13.0" in output and "got 42" in output
    assert "Building" not in hipify_run(build, project)

    (project / "value.h").write_text("#define VALUE 4\n")
    output = hipify_run(build, project)
    assert output.count("Building") == 1 and "got 8" in output


@pytest.mark.full
def test_meson(toolchain, tmp_path):
    project = copy_project("meson", tmp_path / "project")
    with open(project / "meson.build", "a") as listing:
        listing.write(
            "compiler = meson.get_compiler('cuda')\n"
            "flags = import('unstable-cuda').nvcc_arch_flags(compiler, 'Common')\n"
            "assert(compiler.has_multi_arguments(flags) and compiler.version() == '13.0.88')\n"
            "dependency('cuda', version: '>=11', modules: ['cublas'])\n"
        )
    assert "PASS" in hipify_run("meson setup b; meson test -v -C b", project)


@pytest.mark.full
def test_setup_py_that_calls_nvcc(toolchain, tmp_path):
    files = {
        "setup.py": """
            import os, subprocess
            from setuptools import Extension, setup

            cuda = os.environ["CUDA_HOME"]
            subprocess.check_call([f"{cuda}/bin/nvcc", "-c", "-Xcompiler", "-fPIC", "kernel.cu"])
            extension = Extension(
                "devices", ["devices.c"], extra_objects=["kernel.o"], libraries=["cudart"],
                include_dirs=[f"{cuda}/include"], library_dirs=[f"{cuda}/lib64"],
            )
            setup(name="devices", ext_modules=[extension])
        """,
        "kernel.cu": KERNEL.replace("int main()", 'extern "C" int check()'),
        "devices.c": """
            #include <Python.h>
            #include <cuda_runtime.h>
            int check(void);
            static PyModuleDef module = {PyModuleDef_HEAD_INIT, "devices"};
            PyMODINIT_FUNC PyInit_devices(void) {
              return cudaFree(0) || check() ? NULL : PyModule_Create(&module);
            }
        """,
    }
    script = f"{sys.executable} setup.py -q build_ext -i; {sys.executable} -c 'import devices'"
    assert "PASS" in hipify_run(script, write_files(tmp_path, files))


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("cargo"), reason="needs Cargo")
def test_cargo(toolchain, tmp_path):
    files = {
        "Cargo.toml": '[package]\nname = "app"\nedition = "2021"\n[build-dependencies]\ncc = "1"\n',
        "build.rs": 'fn main() { cc::Build::new().cuda(true).file("kernel.cu").compile("k"); }',
        "kernel.cu": KERNEL.replace("int main()", 'extern "C" int check()'),
        "src/main.rs": 'extern "C" { fn check() -> i32; }\nfn main() { unsafe { check() }; }',
    }
    write_files(tmp_path, files)
    if subprocess.run(["cargo", "fetch"], cwd=tmp_path).returncode:
        pytest.skip("cannot get the cc crate")
    assert "PASS" in hipify_run("cargo run --offline", tmp_path)
