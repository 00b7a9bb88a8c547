import pytest
from helpers.verifying import MAIN, write_files

from hipify.base.errors import HipifyError
from hipify.settings import Settings
from hipify.verify.discovery import find_programs
from hipify.verify.scan import Scan
from hipify.verify.symbols import sources_defining, undefined_symbols


def find(folder, files, path="", **settings):
    write_files(folder, files)
    programs = find_programs([folder / path], lambda _: Settings(**settings))
    return {program.name: program for program in programs}


def names(paths):
    return sorted(path.name for path in paths)


def test_finds_programs_at_any_depth_and_survives_a_link_loop(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    files = {
        "a/main.cu": MAIN,
        "group/b/b.c": MAIN,
        "c/src/main.cpp": MAIN,
        "a/build/CMakeCache.txt": "",
        "a/build/probe.c": MAIN,
        ".hidden/main.cu": MAIN,
        "a/shaders.cpp": "const char *shader = STRINGIFY(void main() {});",
        "library/only.cu": "// int main() {}\nint main();\nstruct App { int main() {} };",
    }
    assert sorted(find(tmp_path, files)) == ["a", "c", "group/b"]


def test_a_lone_program_links_all_but_what_is_included_or_loaded(tmp_path):
    files = {
        "p/src/main.cpp": '#include "api.h"\nchar *a = "jit.cu", *b = "mod64.fatbin";\n' + MAIN,
        "p/src/registers_itself.cu": '#include "part.cu"\n',
        "p/src/part.cu": "",
        "p/src/jit.cu": "",
        "p/src/mod.cu": "",
        "p/src/library.c": f"#ifdef SELF_TEST\n{MAIN}#endif\n",
        "p/inc/api.h": "#include <omp.h>\n",
        "p/CMakeLists.txt": "set(CMAKE_CUDA_STANDARD 20)",
    }
    program = find(tmp_path, files)["p"]
    assert names(program.sources) == ["library.c", "main.cpp", "registers_itself.cu"]
    assert names(program.run_time_sources) == ["jit.cu"]
    assert [(m.name, m.source.name) for m in program.modules] == [("mod64.fatbin", "mod.cu")]
    assert program.settings.include_dirs == (tmp_path / "p/inc",)
    assert (program.standard, program.uses_openmp) == ("gnu++20", True)


@pytest.mark.parametrize(
    ("condition", "is_program"),
    [
        ("#if defined(SELF_TEST) && __linux__", False),
        ("#if WITH_MAIN", False),
        ("#ifndef NO_MAIN", True),
        ("#define DEMO\n#ifdef DEMO", True),
        ("#ifdef __CUDACC__", True),
    ],
)
def test_a_main_behind_a_switch_that_nothing_sets_is_no_program(tmp_path, condition, is_program):
    source = tmp_path / "library.cu"
    source.write_text(f"{condition}\n{MAIN}#endif\n")
    assert Scan(source).has_main(()) == is_program


@pytest.mark.parametrize(
    ("makefile", "linked"),
    [("OBJECTS = app.o used.o", ["app.c", "used.c"]), ("app.o: *.c", ["app.c", "old.c", "used.c"])],
)
def test_a_source_that_the_build_does_not_list_is_only_a_spare(tmp_path, makefile, linked):
    files = {"Makefile": makefile, "p/app.c": MAIN, "p/used.c": "", "p/old.c": ""}
    program = find(tmp_path, files)["p"]
    assert names(program.sources) == linked
    assert len(program.sources + program.spare_sources) == 3


def test_several_mains_share_the_other_sources_and_a_manifest(tmp_path):
    manifest = "version: 1\ntimeout: 5\nprograms:\n  two: {arguments: -n 'a b'}"
    found = find(tmp_path, {"one.cu": MAIN, "two.cu": MAIN, "util.cu": "", "verify.yaml": manifest})
    one, two = found["one.cu"], found["two.cu"]
    assert (names(one.sources), names(one.spare_sources)) == (["one.cu"], ["util.cu"])
    assert (one.manifest.arguments, two.manifest.arguments) == ((), ("-n", "a b"))
    assert two.manifest.timeout == 5


def test_listed_sources_are_all_that_is_used(tmp_path):
    files = {"p/a.cu": MAIN, "p/b.cu": MAIN, "p/c.cu": "", "p/d.cu": ""}
    found = find(tmp_path, {**files, "p/verify.yaml": "version: 1\nsources: [b.cu, c.cu]"})
    assert list(found) == ["p"]
    assert (names(found["p"].sources), found["p"].spare_sources) == (["b.cu", "c.cu"], ())


def test_a_main_may_come_from_an_included_file(tmp_path):
    files = {"impl.cu": MAIN, "f32.cu": '#include "impl.cu"', "f64.cu": '#include "impl.cu"'}
    assert sorted(find(tmp_path, files)) == ["f32.cu", "f64.cu"]


def test_a_program_stays_one_when_its_test_includes_it(tmp_path):
    files = {
        "train.cu": f"#ifndef TESTING\n{MAIN}#endif\n",
        "test.cu": f'#define TESTING\n#include "train.cu"\n{MAIN}',
    }
    assert sorted(find(tmp_path, files)) == ["test.cu", "train.cu"]


def test_a_file_is_one_program(tmp_path):
    found = find(tmp_path, {"one.cu": MAIN, "two.cu": MAIN, "util.cu": ""}, "one.cu")
    assert names(found["one.cu"].sources) == ["one.cu"]
    assert "util.cu" in names(found["one.cu"].spare_sources)


def test_a_header_of_the_toolkit_or_the_system_is_not_looked_for_nearby(tmp_path):
    files = {
        "p/main.cu": "#include <cuda_runtime.h>\n#include <math.h>\n" + MAIN,
        "p/backend/cuda_runtime.h": "",
        "p/math.h": "",
    }
    assert find(tmp_path, files)["p"].settings.include_dirs == ()


def test_excluded_programs_and_sources_are_left_out(tmp_path):
    files = {"a/main.cu": MAIN, "a/win32.cpp": "", "gl/main.cu": MAIN}
    found = find(tmp_path, files, exclude=("gl", "win32.cpp"))
    assert list(found) == ["a"]
    assert names(found["a"].sources) == ["main.cu"]


@pytest.mark.parametrize(
    ("path", "message"),
    [("", "found no program"), ("absent", "no such file"), ("notes.txt", "is not a CUDA")],
)
def test_nothing_to_verify_is_an_error(tmp_path, path, message):
    with pytest.raises(HipifyError, match=message):
        find(tmp_path, {"notes.txt": "", "library.cu": ""}, path)


@pytest.mark.parametrize(
    ("message", "definition"),
    [
        ("undefined reference to `ns::Box::size() const'", "int ns::Box::size() const { }"),
        (
            "undefined reference to `void __device_stub__k<int>(int*)'",
            "template<class T> void k(T*){}",
        ),
        ("undefined reference to `name[abi:cxx11]()'", "std::string name() { }"),
        ("undefined reference to `Box<int>::~Box()'", "template<class T> Box<T>::~Box() { }"),
        ("undefined reference to `a::b::f(int)'", "namespace a::b { void f(int) { } }"),
        ("Undefined reference to '_ZN1a5twiceEi' in 'a.o'", "namespace a { int twice(int) { } }"),
        ("lld: error: undefined protected symbol: table", "__constant__ float table[4];"),
        ("nvlink error   : Undefined reference to '_Z5twicei' in 'a.o'", "int twice(int) { }"),
    ],
)
def test_an_undefined_symbol_leads_to_its_definition(tmp_path, message, definition):
    uses = "extern float table[4]; int twice(int); void f() { k(0); name(); b.size(); }"
    uses += "int Other::size() {} static int twice(int) {} Other::~Other() {}"
    write_files(tmp_path, {"uses.cu": uses, "defines.cu": definition})
    spares = [tmp_path / "uses.cu", tmp_path / "defines.cu"]
    assert sources_defining(undefined_symbols(message), spares) == spares[1:]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("CMakeLists.txt", 'include_directories("${CMAKE_SOURCE_DIR}/../../utils")'),
        ("Makefile", "FLAGS = -O2 -I../../utils"),
    ],
)
def test_a_folder_above_that_the_build_names_is_searched(tmp_path, name, text):
    files = {f"a/b/{name}": text, "a/b/main.cu": f'#include "u.h"\n{MAIN}', "utils/u.h": ""}
    [program] = find(tmp_path, files, "a/b").values()
    assert program.headers == (tmp_path / "utils/u.h",)
