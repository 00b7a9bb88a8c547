"""What builds can count on in a private toolchain."""

import pytest
from helpers.verifying import hipify, write_files

OLD_CXX = """\
#include <math.h>
#include <string>
static_assert(__cplusplus == 201703 && sizeof(std::uint8_t) == 1);
inline float lerp(float from, float to, float w) { return from * (1 - w) + to * w; }
int half_way() { return int(lerp(2.f, 6.f, .5f)); }
"""
OLD_C = "typedef int bool;\nint later();\nmain() { return later(1) + abs(0); }\n"
PROJECT = """\
cmake_minimum_required(VERSION 3.21)
project(demo LANGUAGES CXX HIP)
foreach(package hip hipblas hipcub hipfft hiprand hiprtc hipsolver hipsparse miopen rocthrust ZLIB)
  find_package(${package} REQUIRED)
endforeach()
add_subdirectory(old)
add_executable(app main.cpp kernel.hip)
target_link_libraries(app old roc::hipsolver ZLIB::ZLIB)
"""


@pytest.fixture
def private(toolchain_without_hipcc):
    return toolchain_without_hipcc


def assert_runs(toolchain, folder, *command):
    done = toolchain.run(command, cwd=folder)
    assert done.returncode == 0, done.stdout + done.stderr


def test_code_for_nvccs_host_compilers_compiles(private, tmp_path):
    write_files(tmp_path, {"a.cpp": OLD_CXX, "b.c": OLD_C})
    for compiler, source in (("c++", "a.cpp"), ("amdclang++", "a.cpp"), ("cc", "b.c")):
        assert_runs(private, tmp_path, compiler, "-fsyntax-only", source)


def test_cmake_finds_hip_and_each_library_and_takes_an_old_subproject(private, tmp_path):
    files = {
        "CMakeLists.txt": PROJECT,
        "old/CMakeLists.txt": "cmake_minimum_required(VERSION 3.1)\nadd_library(old old.cpp)\n",
        "old/old.cpp": "int vendored() { return 2; }\n",
        "main.cpp": 'extern "C" int hipsolverCreate(void*);\nint main() { hipsolverCreate(0); }\n',
        "kernel.hip": "#include <hip/hip_runtime.h>\n__global__ void kernel() {}\n",
    }
    write_files(tmp_path, files)
    assert_runs(private, tmp_path, "cmake", "-B", "build", "-DCMAKE_HIP_ARCHITECTURES=gfx90a")
    assert_runs(private, tmp_path, "cmake", "--build", "build")


def test_the_usual_tools_start(private, tmp_path):
    for tool in ("git", "/usr/bin/meson", "pkg-config", "/usr/bin/python3", "ar", "patch"):
        assert_runs(private, tmp_path, tool, "--version")


def test_hipify_knows_from_inside_that_the_toolchain_is_private(private):
    done = hipify("toolchain", "exec", "hipify", "toolchain", "add", "libfmt-dev")
    assert (done.returncode, "cannot change itself" in done.stderr) == (2, True)
