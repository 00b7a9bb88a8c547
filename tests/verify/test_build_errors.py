"""The real tools fail, and each error must land once on the project's line."""

import json
from dataclasses import replace

import pytest
from helpers.verifying import hipify, write_files

from hipify.verify.build_errors import diagnose, stage_of
from hipify.verify.build_errors.tool_errors import (
    COMPILE_ERROR,
    MISSING_DEPENDENCY,
    UNDEFINED_SYMBOL,
)
from hipify.verify.formats import as_diagnostics
from hipify.verify.results import Outcome, Result, Stage

LIBRARY = """\
template <class T> void inner(T t) { t.absent(); *t; }
template <class T> void outer(T t) { inner(t); }
#define CALL(x) unknown(x)
#ifdef BREAK
int first = ;
int second = ;
#endif
int elsewhere(int);
inline int through_header(int x) { return elsewhere(x); }
"""
LINKED = {
    "src/main.cpp": """\
#include <library.h>
int absent(int);
int twice() { return 1; }
int main() {
  // absent
  int sum = absent(1);
  return sum + through_header(2);
}
""",
    "src/other.cpp": "int twice();\n\nint twice() { return 2; }\n",
}


@pytest.fixture
def errors_of(toolchain, tmp_path):
    """Runs a script in a project beside a library. Gives each error, by its file and line."""
    project = tmp_path / "my project"
    write_files(tmp_path, {"rocm/include/library.h": LIBRARY})

    def locate(path, line):
        is_own = path.is_file() and path.is_relative_to(project) and "build" not in path.parts
        return (str(path.relative_to(project)), line) if is_own else None

    def run(files, script, folder="."):
        write_files(project, files)
        (project / folder).mkdir(exist_ok=True)
        variables = {"LC_ALL": "C", "CPATH": str(tmp_path / "rocm/include")}
        command = ["sh", "-c", f"exec 2>&1; {script}".replace("CLANG", toolchain.compiler)]
        log = toolchain.run(command, cwd=project / folder, variables=variables).stdout
        print(log)
        found = diagnose(log, toolchain, locate, project / folder, ("top", 1))
        errors = {f"{error.file}:{error.line}": str(error) for error in found}
        return errors, len(found)

    return run


def assert_errors(found, expected):
    errors, found_count = found
    assert (errors.keys(), found_count) == (expected.keys(), len(expected))
    for place, words in expected.items():
        assert all(word in errors[place] for word in words.split("|")), errors[place]


@pytest.mark.parametrize("compiler", ["g++", "CLANG", "CLANG -fcolor-diagnostics"])
def test_an_error_in_a_library_goes_to_the_line_that_led_there(errors_of, compiler):
    files = {
        "a.cpp": "#include <library.h>\n\nvoid f() { outer(1); }\nint g() { CALL(1); }\n",
        "b.cpp": '#define BREAK\n#include "own.h"\n',
        "own.h": "\n\n#include <library.h>\n",
    }
    expected = {
        "a.cpp:3": "(in library.h:1), and 1 more|HIP700",
        "a.cpp:4": "unknown",
        "own.h:3": "library.h:5), and 1 more",
    }
    found = errors_of(files, f"{compiler} -w -fsyntax-only a.cpp b.cpp a.cpp")
    assert_errors(found, expected)


@pytest.mark.parametrize("debugging", ["-g1", "-g0"])
@pytest.mark.parametrize("linker", ["g++", "CLANG -fuse-ld=lld"])
def test_a_symbol_goes_to_the_line_that_uses_it(errors_of, linker, debugging):
    script = f"g++ {debugging} -c src/*.cpp; {linker} main.o other.o; {linker} main.o"
    expected = {
        "src/main.cpp:6": "undefined symbol: absent(int)|HIP702",
        "src/main.cpp:7": "undefined symbol: elsewhere(int)",
        "src/other.cpp:3": "duplicate symbol: twice(), also defined in main.cpp|HIP703",
    }
    assert_errors(errors_of(LINKED, script), expected)


def test_without_line_tables_a_converted_source_still_leads_to_the_original(errors_of, tmp_path):
    original = tmp_path / "my project/é.cu"
    name = "".join(f"\\{byte:03o}" for byte in bytes(original))
    converted = (
        f'int hipfftDestroy(int);\n#line 40 "{name}"\n\nint main() {{ hipfftDestroy(0); }}\n'
    )
    found = errors_of({"é.cu": "", "a.hip": converted}, "g++ -c -x c++ a.hip; g++ a.o")
    assert_errors(found, {"é.cu:41": "Link with -lhipfft"})


def test_make(errors_of):
    files = {
        "Makefile": "all: a b c d e\na:\n\tbison x\nb:\n\t@echo why; false\nc:\n\t$(MAKE) -C lib\n"
        "d: lost.cu\ne:\n\t-absent-but-ignored\n\tcd lib && cc -c inner.c -o x.o; cc --bogus x.c\n",
        "lib/Makefile": "one: two\ntwo:\n\tcc -c same.c\n",
        "lib/same.c": "int x = ;\n",
        "lib/inner.c": "\nint y = ;\n",
        "same.c": "",
        "x.c": "",
    }
    expected = {
        "Makefile:3": "bison|HIP701",
        "Makefile:5": "'b' failed (Error 1), after: why",
        "lib/same.c:1": "expected expression",
        "Makefile:8": "No rule to make target 'lost.cu'",
        "lib/inner.c:2": "expected expression",
        "Makefile:11": "--bogus",
    }
    assert_errors(errors_of(files, "make -k"), expected)


def test_cmake(errors_of, toolchain):
    files = {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(a NONE)\n"
        'message(WARNING "a.c:1:1: error: no")\nmessage(SEND_ERROR "one\\ntwo")\n'
        "add_subdirectory(lib)\n",
        "lib/CMakeLists.txt": "\nfind_package(Assimp CONFIG REQUIRED)\n",
    }
    expected = {
        "CMakeLists.txt:4": "one two|HIP705",
        "lib/CMakeLists.txt:2": "libassimp-dev|HIP701",
    }
    assert_errors(errors_of(files, "cmake ..", "build"), expected)


@pytest.mark.parametrize(
    "generator", ["-G Ninja && ninja -k 0", "&& make -k"], ids=["Ninja", "Make"]
)
def test_a_generated_build(errors_of, generator):
    files = {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(a C)\n"
        "add_executable(a lib/a.c)\nadd_executable(b b.c)\ntarget_link_libraries(b nowhere)\n",
        "lib/a.c": "void absent(void);\nint main(void) {\n  absent();\n}\n",
        "b.c": "int main(void) {}\n",
    }
    expected = {"lib/a.c:3": "undefined symbol: absent", "CMakeLists.txt:5": "-lnowhere|HIP701"}
    assert_errors(errors_of(files, f"cmake .. {generator}", "build"), expected)


def test_meson_and_python(errors_of):
    files = {
        "meson.build": "project('a')\ndependency('assimp', method: 'pkg-config')\n",
        "setup.py": "import json\n\njson.loads('')\n",
    }
    expected = {"meson.build:2": "libassimp-dev", "setup.py:3": "JSONDecodeError"}
    assert_errors(errors_of(files, "meson setup . ..; python3 ../setup.py", "build"), expected)


def test_verify_names_each_error_of_each_source_once(toolchain_without_hipcc, tmp_path):
    files = {
        "main.cu": "int on_host();\n__global__ void k(int *x) {\n  *x = on_host();\n}\n"
        "int main() { k<<<1, 1>>>(nullptr); }\n",
        "other.cu": "extern __device__ int absent();\n__global__ void j(int *x) {\n\n"
        "  *x = absent();\n}\n",
        "third.c": "#include <assimp/scene.h>\n",
    }
    project, results = write_files(tmp_path / "project", files), tmp_path / "results.json"
    gpus = ("--arch", "gfx942", "--arch", "gfx1100")
    done = hipify("verify", project, "--stage", "build", *gpus, "--json", results)
    for entry in json.loads(results.read_text())["programs"]:
        errors = [found for found in entry["diagnostics"] if found["code"].startswith("HIP7")]
        assert [(error["file"], error["line"], error["code"]) for error in errors] == [
            (f"{project}/main.cu", 3, "HIP700"),
            (f"{project}/other.cu", 4, "HIP702"),
            (f"{project}/third.c", 1, "HIP701"),
        ]
        assert entry["locations"][0] == {"path": f"{project}/main.cu", "line": 3}
    for words in ("from __global__ function. Mark", "needs -fgpu-rdc", "add libassimp-dev"):
        assert done.stdout.count(words) == 1, done.stdout
    assert "[gfx1100]: failed at compile, with the errors above" in done.stdout


def test_sarif_has_each_error_once_and_every_other_failure(tmp_path):
    error = COMPILE_ERROR.at("a.cu", 3, 1, "no")
    broken = Result("a", tmp_path, ("gfx942",), Stage.COMPILE, Outcome.FAILED, diagnostics=(error,))
    faulty = Result("b", tmp_path / "b.cu", ("gfx942",), Stage.RUN, Outcome.FAILED, "a race")
    expected = replace(broken, diagnostics=(error._replace(line=9),), expected_failure="known")
    results = [broken, replace(broken, architectures=("gfx1100",)), faulty, expected]
    assert list(map(str, as_diagnostics(results))) == [
        "a.cu:3:1: error: no [HIP700]",
        f"{tmp_path}/b.cu:1:1: error: b failed: a race [HIP710]",
    ]


def test_a_build_has_reached_the_link_only_if_all_sources_compiled():
    undefined, refused = (code.at("a.cu", 1, 1, "") for code in (UNDEFINED_SYMBOL, COMPILE_ERROR))
    assert (stage_of([undefined]), stage_of([undefined, refused])) == (Stage.LINK, Stage.COMPILE)
    header = MISSING_DEPENDENCY.at("b.cu", 1, 1, "'zlib.h' file not found")
    library = MISSING_DEPENDENCY.at("Makefile", 1, 1, "cannot find -lz")
    assert (stage_of([library]), stage_of([undefined, header])) == (Stage.LINK, Stage.COMPILE)
