"""GCC's LTO objects do not mix with hipcc's, so a converted build has none."""

import pytest
from helpers.buildfiles import convert
from helpers.verifying import verify_all, write_files

SOURCES = {
    "name.h": "#include <string>\nint launch();\n"
    "struct Name { [[gnu::noinline]] Name(const char *text) : text(text) {} std::string text; };\n",
    "kernel.cu": '#include "name.h"\n__global__ void kernel() {}\n'
    'int launch() { kernel<<<1, 1>>>(); return Name("a").text.size(); }\n',
    "main.cpp": '#include "name.h"\nint main() { return launch() - Name("b").text.size(); }\n',
}
BUILDS = {
    "Makefile": "CXXFLAGS = -O2 -flto=auto\napp: kernel.o main.o\n\tnvcc -o $@ $^\n"
    "kernel.o: kernel.cu\n\tnvcc -c $< -o $@\n",
    "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(app CXX CUDA)\n"
    "set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)\nadd_executable(app kernel.cu main.cpp)\n",
    "meson.build": "project('app', 'cpp', 'cuda', default_options: ['b_lto=true'])\n"
    "executable('app', 'kernel.cu', 'main.cpp')\n",
}


@pytest.mark.parametrize(
    ("name", "flags"),
    [*((name, ()) for name in BUILDS), ("Makefile", ["--dual"]), ("CMakeLists.txt", ["--dual"])],
)
@pytest.mark.full
def test_the_converted_project_links(toolchain, tmp_path, name, flags):
    write_files(tmp_path, {**SOURCES, name: BUILDS[name]})
    [row] = verify_all(tmp_path, "--project", "--stage", "build", "--arch", "gfx1100", *flags)
    assert row["outcome"] == "passed", row["detail"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("flags.mk", "CXXFLAGS += -O2 -flto=auto", "CXXFLAGS += -O2 -fno-lto"),
        (
            "meson.build",
            "library('a', override_options: {'b_lto': true})",
            "library('a', override_options: {'b_lto': false})",
        ),
    ],
)
def test_other_spellings(name, text, expected):
    assert convert(name, text) == (expected, [(1, "HIP611")])
