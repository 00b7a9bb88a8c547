"""`--configure` takes each file's flags from a dry run of the project's own build."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from helpers.projects import copy_project
from helpers.verifying import hipify, write_files

import hipify as library
from hipify.configure.project import Project
from hipify.configure.settings import configured
from hipify.project.compile_flags import CompileFlags

pytestmark = pytest.mark.usefixtures("toolchain")

KERNEL = "__global__ void run(int *out) { *out = 1; }\n"


def flags_in(folder, files, *arguments, system=None):
    write_files(folder, files)
    settings = configured(Project.at(folder, system, arguments), library.Settings())
    flags = CompileFlags(settings, str(folder))
    return lambda name: flags.of(str(folder / name))


def find(flags, header):
    return next(path for folder in flags.include_dirs if (path := Path(folder, header)).exists())


def snapshot(folder):
    return {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))}


def test_make_gives_each_file_its_own_flags_and_language(tmp_path):
    folder = tmp_path / "a prøject"
    makefile = (
        "all: a.o b.o\n\t$(MAKE) -C part\n"
        "a.o: a.cpp\n\t/usr/local/cuda/bin/nvcc -x cu -std=c++20 -Iinclude -DA=1,B=$(B) -DC -UC"
        " --pre-include first.h -I/usr/local/cuda/include -Imissing -c $< -o $@\n"
        "b.o: b.cu\n\t/usr/bin/g++ -x c++ @options -c $<\n"
    )
    files = {
        "Makefile": makefile,
        "options": "-DHERE='\"a b\"'",
        "part/Makefile": "CFLAGS = -std=c99 -I../include\nall: c.o\n",
        **dict.fromkeys(["a.cpp", "b.cu", "part/c.c", "first.h", "include/x.h"], ""),
    }
    before = snapshot(write_files(folder, files))
    flags = flags_in(folder, {}, "B=7")
    include = (str(folder / "include"),)
    first = (str(folder / "first.h"),)
    assert flags("a.cpp") == (include, (("A", "1"), ("B", "7")), "cuda", "c++20", first)
    assert flags("b.cu") == ((), (("HERE", '"a b"'),), "c++", "", ())
    assert flags("part/c.c") == (include, (), "c", "c99", ())
    assert snapshot(folder) == before


def test_a_probe_gets_the_compilers_true_answer(tmp_path):
    makefile = (
        "works = $(shell cc -c $(1).c -o probe.o 2>/dev/null && echo -D$(1))\n"
        "FLAGS := $(call works,good) $(call works,bad)\nall:\n\tnvcc $(FLAGS) -c a.cu\n"
    )
    files = {"Makefile": makefile, "good.c": "int x;", "bad.c": "#error no", "a.cu": ""}
    assert flags_in(tmp_path, files)("a.cu").defines == (("good", "1"),)


def test_so_does_one_in_a_recipe(tmp_path):
    makefile = (
        "all:\n\tprintf '#include <absent.h>\\nint main() {}' > try.c\n"
        "\tnvcc $$(cc try.c 2>/dev/null && echo -DPRESENT || echo -DABSENT) -c a.cu\n"
    )
    flags = flags_in(tmp_path, {"Makefile": makefile, "a.cu": ""})("a.cu")
    assert flags.defines == (("ABSENT", "1"),)


def test_a_generator_is_built_and_run_but_a_demonstration_is_not(tmp_path):
    makefile = (
        "all: demo\n\t./demo\ndemo: a.cu table.h\n\tnvcc a.cu -o $@\n\tstrip $@\n"
        "table.h: writer\n\t./writer > $@\nwriter: writer.o libsize.a\n\tcc $< -L. -lsize -o $@\n"
        "libsize.a: size.o\n\tar rcs $@ $^\n"
    )
    writer = '#include <stdio.h>\nint size(void);\nint main(void) { printf("%d", size()); }'
    files = {
        "Makefile": makefile,
        "writer.c": writer,
        "size.c": "int size(void) { return 12; }",
        "a.cu": "#error never compiled",
    }
    assert find(flags_in(tmp_path, files)("a.cu"), "table.h").read_text() == "12"
    assert not (tmp_path / "table.h").exists()


def test_what_the_user_has_built_does_not_hide_a_command(tmp_path):
    write_files(tmp_path, {"Makefile": "CFLAGS = -DSEEN\nall: a.o\n", "a.c": "int x;"})
    subprocess.run(["make", "-s"], cwd=tmp_path, check=True)
    assert flags_in(tmp_path, {})("a.c").defines == (("SEEN", "1"),)


def test_a_macro_that_varies_between_compiles_silences_no_branch(tmp_path):
    commands = ("-DT=float -DBITS=32 -DALL -DONE -o a.o", "-DT=double -DBITS=64 -DALL -o b.o")
    makefile = "all:\n\tg++ -c a.cpp\n" + "".join(f"\tnvcc -x cu -c a.cpp {c}\n" for c in commands)
    flags = flags_in(tmp_path, {"Makefile": makefile, "a.cpp": ""})("a.cpp")
    assert (flags.language, flags.defines) == ("cuda", (("T", "float"), ("ALL", "1")))


def test_the_build_runs_again_only_after_a_change(tmp_path):
    makefile = "all:\n\tcc -DRUN=$$(od -An -N8 -tx8 /dev/urandom | tr -d ' ') -c a.c\n"
    first = flags_in(tmp_path, {"Makefile": makefile, "a.c": ""})("a.c")
    assert flags_in(tmp_path, {})("a.c") == first
    assert flags_in(tmp_path, {"new.h": ""})("a.c") != first


def test_cmake_marks_a_cpp_file_as_cuda_and_generates_a_header(tmp_path):
    lists = (
        "cmake_minimum_required(VERSION 3.21)\nproject(p CUDA)\n"
        "configure_file(stream.h.in made/config.h)\nadd_library(p a.cpp)\n"
        "set_source_files_properties(a.cpp PROPERTIES LANGUAGE CUDA)\n"
        "target_include_directories(p PRIVATE ${CMAKE_BINARY_DIR}/made)\n"
        'target_compile_definitions(p PRIVATE DATA="${CMAKE_SOURCE_DIR}/data")\n'
    )
    files = {
        "CMakeLists.txt": lists,
        "stream.h.in": "#include <cuda_runtime.h>\n#define SIZE @SIZE@\n",
        "a.cpp": '#include "config.h"\nint size() { return SIZE; }\n',
    }
    flags = flags_in(tmp_path / "in", files, "-DSIZE=5")("a.cpp")
    assert (flags.language, flags.defines) == ("cuda", (("DATA", f'"{tmp_path}/in/data"'),))
    assert "SIZE 5" in find(flags, "config.h").read_text()
    results = library.translate_project(
        tmp_path / "in", tmp_path / "out", configure=True, build_arguments=["-DSIZE=5"]
    )
    assert [found for result in results for found in result.diagnostics] == []
    assert "#include <hip/hip_runtime.h>" in (tmp_path / "out/a.cpp").read_text()


@pytest.mark.full
def test_find_cuda_calls_nvcc_by_itself(tmp_path):
    lists = (
        "cmake_minimum_required(VERSION 3.10)\nproject(p CXX)\nfind_package(CUDA REQUIRED)\n"
        "cuda_add_executable(p a.cu OPTIONS -DGIVEN=2)\n"
    )
    flags = flags_in(tmp_path, {"CMakeLists.txt": lists, "a.cu": KERNEL})("a.cu")
    assert ("GIVEN", "2") in flags.defines and flags.language == "cuda"


@pytest.mark.full
def test_meson_gives_a_dependencys_arguments(tmp_path):
    folder = copy_project("meson_dependency_args", tmp_path / "project")
    assert ("SCALE", "7") in flags_in(folder, {})("main.cu").defines


def test_setup_py_is_chosen_over_a_makefile_by_name(tmp_path):
    setup = (
        "import subprocess, setuptools\n"
        "subprocess.run(['nvcc', '-DFROM_PYTHON', '-c', 'a.cu'], check=True)\n"
        "setuptools.setup(name='p', py_modules=[])\n"
    )
    files = {"setup.py": setup, "Makefile": "all:\n", "a.cu": ""}
    assert flags_in(tmp_path, files, system="python")("a.cu").defines == (("FROM_PYTHON", "1"),)


@pytest.mark.full
def test_a_fetched_cuda_dependency_is_named_on_its_line(tmp_path):
    folder = copy_project("cuda_dependency_outside_tree", tmp_path / "project")
    done = hipify("check", folder, "--configure", "--format", "json")
    [found] = json.loads(done.stdout)["diagnostics"]
    assert (found["code"], found["file"]) == ("HIP640", str(folder / "main.cu"))
    assert "hipify run" in found["way_out"] and done.returncode == 1


def test_only_what_a_fetched_project_does_with_cuda_is_named(tmp_path):
    def dependency(name, header):
        return (
            f"\tmkdir {name} && touch {name}/meson.build && printf '{header}' > {name}/{name}.h\n"
        )

    makefile = (
        "all:\n"
        + dependency("plain", r"#ifdef __CUDACC__\n#endif\n")
        + dependency("both", r"#ifndef __HIPCC__\n#include <cuda.h>\n#endif\n")
        + dependency("deep", r'#include "inner.h"\n')
        + "\techo '#include <cuda_runtime.h>' | tee deep/inner.h > deep/kernels.cu\n"
        + "\tnvcc -Iplain,both,deep -c a.cu deep/kernels.cu\n"
    )
    source = "#include <plain.h>\n#include <both.h>\n#include <deep.h>\n"
    write_files(tmp_path, {"Makefile": makefile, "a.cu": source})
    done = hipify("check", tmp_path, "--configure", "--format", "json")
    found = [d for d in json.loads(done.stdout)["diagnostics"] if d["code"] in ("HIP640", "HIP107")]
    places = [(os.path.basename(d["file"]), d["line"]) for d in found]
    assert places == [("a.cu", 3), ("Makefile", 4)]


def test_a_build_that_stops_early_is_a_warning(tmp_path):
    write_files(tmp_path, {"Makefile": "all:\n\tcc -c a.c\n\tno-such-tool\n", "a.c": ""})
    done = hipify("check", tmp_path, "--configure")
    assert done.returncode == 0 and "no-such-tool" in done.stderr and "HIP641" in done.stderr


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"Makefile": "$(error give SIZE)"}, ["--configure"], "does not configure: Makefile:1"),
        ({"a.cu": ""}, ["--configure"], "found no CMakeLists.txt"),
        ({"Makefile": ""}, ["--configure", "--build-system=meson"], "needs a meson.build"),
        ({"Makefile": ""}, ["--build-arg=A=1"], "go with --configure"),
        ({"Makefile": ""}, ["--configure", "-p", "."], "choose one"),
        ({"hipify.toml": "configure = true"}, [], "only the flag"),
    ],
)
def test_bad_usage_gets_a_clear_error(tmp_path, files, options, message):
    done = hipify("convert", write_files(tmp_path / "in", files), "-o", tmp_path / "out", *options)
    assert done.returncode == 2 and message in done.stderr
    assert not (tmp_path / "out").exists()
