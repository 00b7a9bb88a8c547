"""`verify --project` builds with the project's own files, and runs its own tests."""

import pytest
from helpers.verifying import hipify, verify_all, write_files

PROGRAM = r"""
#include <cstdio>
#include <cstring>
__global__ void fill(int *out) { out[threadIdx.x] = threadIdx.x; }
__global__ void collide(int *out) { *out = threadIdx.x; }
__global__ void measure(int *out) {
#ifdef __GFX9__
  *out = 64;
#endif
}
int main(int, char **words) {
  const auto asked = [&](const char *word) { return !strcmp(words[1], word); };
  int *out;
  cudaMalloc(&out, 256 * sizeof *out);
  cudaMemset(out, 0, 256 * sizeof *out);
  if (!asked("idle")) fill<<<1, 256>>>(asked("stray") ? out + 4096 : out);
  if (asked("race")) collide<<<1, 256>>>(out);
  if (asked("width")) measure<<<1, 1>>>(out);
  cudaDeviceSynchronize();
  puts(asked("admit") ? "FAILED" : "done");
  return asked("exit");
}
"""
CMAKE = """
cmake_minimum_required(VERSION 3.21)
project(checks LANGUAGES CXX CUDA)
add_executable(main main.cu)
enable_testing()
foreach(name ${NAMES})
  add_test(NAME ${name} COMMAND main ${name})
endforeach()
add_test(NAME script COMMAND true)
add_test(NAME expected COMMAND main exit)
set_tests_properties(expected PROPERTIES WILL_FAIL TRUE)
add_test(NAME disabled COMMAND false)
set_tests_properties(disabled PROPERTIES DISABLED TRUE)
"""
MAKEFILE = "main: main.cu\n\tnvcc -o $@ $<\n"
pytestmark = pytest.mark.usefixtures("toolchain")


def verify(folder, files, *flags):
    write_files(folder, {"main.cu": PROGRAM, **files})
    gpu = () if "--cross-check" in flags else ("--arch", "gfx1100")
    return verify_all(folder, "--project", *gpu, *flags)


def test_each_of_ctests_tests_gets_a_row_and_every_check(tmp_path):
    names = "--build-arg=-DNAMES=plain;exit;stray;race;admit"
    build, *rows = verify(tmp_path, {"CMakeLists.txt": CMAKE}, names, "--races")
    assert (build["stage"], build["outcome"]) == ("link", "passed")
    assert {row["name"]: row["outcome"] for row in rows} == {
        **dict.fromkeys(["plain", "script", "expected"], "passed"),
        **dict.fromkeys(["exit", "stray", "race", "admit"], "failed"),
        "disabled": "skipped",
    }
    assert f"{tmp_path}/main.cu:4" in rows[2]["detail"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["CMakeLists.txt", "main.cu"]


@pytest.mark.parametrize(("word", "outcome"), [("plain", "passed"), ("idle", "failed")])
def test_make_check_must_launch_something(tmp_path, word, outcome):
    _, row = verify(tmp_path, {"Makefile": f"{MAKEFILE}check: main\n\t./main {word}\n"}, "--dual")
    assert (row["name"], row["outcome"]) == ("make check", outcome)


def test_a_block_for_each_vendor_may_hold_directives(tmp_path):
    kernel = """__global__ void look_back(volatile int *flags) {
      if (threadIdx.x < 32) {
        while (__any_sync(~0u, flags[blockIdx.x - 1] == 0)) {
        }
#ifdef WIDE
        const long voted = __ballot_sync(~0u, flags[0]);
#else
        const int voted = __ballot_sync(~0u, flags[0]);
#endif
        flags[blockIdx.x] = voted;
      }
    }
    """
    files = {"Makefile": MAKEFILE, "main.cu": PROGRAM + kernel}
    (build,) = verify(tmp_path, files, "--dual", "--stage", "build")
    assert build["outcome"] == "passed"


def test_a_failing_test_shows_what_the_conversion_reported(tmp_path):
    spin = "__global__ void wait(int *lock) { while (atomicCAS(lock, 0, 1)); }\n"
    files = {"Makefile": MAKEFILE, "main.cu": PROGRAM + spin}
    build, passing, failing = verify(
        tmp_path, files, "--test", "./main plain", "--test", "./main exit"
    )
    assert [found["severity"] for found in failing["diagnostics"]] == ["warning"]
    assert (failing["diagnostics"], passing["diagnostics"]) == (build["diagnostics"], [])


def test_a_cross_check_names_the_kernel(tmp_path):
    tests = ("--test", "./main plain", "--test", "./main width")
    _, *rows = verify(tmp_path, {"Makefile": MAKEFILE}, "--cross-check", *tests)
    assert [row["outcome"] for row in rows] == ["passed", "passed", "failed", "failed"]
    assert "measure" in rows[-1]["detail"]


@pytest.mark.parametrize(
    ("makefile", "cause"),
    [
        ("main:\n\tnvcc -o $@ main.cu -lmissing\n", "missing"),
        ("A = nv\nmain:\n\tcp /bin/true $(A)cc && ./$(A)cc main.cu\n", "still calls nvcc"),
    ],
)
def test_a_broken_build_fails_where_plain_verify_passes(tmp_path, makefile, cause):
    [row] = verify(
        tmp_path, {"Makefile": makefile, "verify.yaml": "version: 1\narguments: [plain]"}
    )
    assert row["outcome"] == "failed" and cause in row["detail"]
    plain = hipify("verify", tmp_path, "--arch", "gfx1100")
    assert plain.returncode == 0 and "verify --project" in plain.stdout


@pytest.mark.full
def test_a_trace_does_not_overrule_ctest(tmp_path):
    cmake = CMAKE.partition("foreach")[0] + (
        "add_test(NAME refused COMMAND main plain)\n"
        "set_tests_properties(refused PROPERTIES FAIL_REGULAR_EXPRESSION done)\n"
        "add_test(NAME expected COMMAND main exit)\n"
        "set_tests_properties(expected PROPERTIES WILL_FAIL TRUE)\n"
    )
    _, *rows = verify(tmp_path, {"CMakeLists.txt": cmake}, "--cross-check")
    assert [row["outcome"] for row in rows] == ["failed", "failed", "passed", "passed"]
    assert "regular expression found" in rows[0]["detail"]


def test_a_project_without_tests_passes_only_as_a_build(tmp_path):
    build, tests = verify(tmp_path, {"Makefile": MAKEFILE})
    assert (build["outcome"], tests["stage"], tests["outcome"]) == ("passed", "run", "failed")
    assert "--test" in tests["detail"]


@pytest.mark.parametrize(
    ("manifest", "outcome"), [("", "failed"), ("must_launch: false", "passed")]
)
def test_tests_prove_nothing_of_kernels_that_the_build_leaves_out(tmp_path, manifest, outcome):
    files = {
        "Makefile": "main: cpu.c\n\tcc -o $@ $<\ncheck: main\n\t./main\n",
        "cpu.c": "int main(void) { return 0; }\n",
        "verify.yaml": f"version: 1\n{manifest}",
    }
    _, row = verify(tmp_path, files)
    assert row["outcome"] == outcome
    assert ("none of the project's GPU code" in row["detail"]) == (outcome == "failed")


def test_a_project_that_skips_all_its_tests_is_no_pass(tmp_path):
    cmake = (
        "cmake_minimum_required(VERSION 3.21)\nproject(checks NONE)\nenable_testing()\n"
        + CMAKE[CMAKE.index("add_test(NAME disabled") :]
    )
    _, disabled, tests = verify(tmp_path, {"CMakeLists.txt": cmake})
    assert (disabled["outcome"], tests["outcome"]) == ("skipped", "failed")


def test_the_build_has_a_folder_for_temporary_files_whatever_the_users_is(tmp_path):
    project = write_files(tmp_path / "project", {"Makefile": "all:\n\tmktemp\n"})
    (tmp_path / "elsewhere").mkdir()
    variables = {"TMPDIR": str(tmp_path / "elsewhere")}
    [row] = verify_all(project, "--project", "--stage", "build", variables=variables)
    assert row["outcome"] == "passed", row["detail"]


def test_a_folder_without_a_build_file_is_refused(tmp_path):
    done = hipify("verify", write_files(tmp_path, {"main.cu": PROGRAM}), "--project")
    assert done.returncode == 2 and "CMakeLists.txt" in done.stderr


SETUP = """\
import subprocess
from setuptools import setup

subprocess.check_call(["nvcc", "-Xcompiler", "-fPIC", "-shared", "main.cu", "-o", "libmain.so"])
setup(name="checks", py_modules=[])
"""
PYTEST = """\
import ctypes

def test_it_runs():
    words = (ctypes.c_char_p * 2)(b"main", b"{word}")
    assert ctypes.CDLL("./libmain.so").main(2, words) == 0
"""


@pytest.mark.parametrize(
    ("word", "outcome"),
    [("plain", "passed"), pytest.param("stray", "failed", marks=pytest.mark.full)],
)
def test_a_python_project_is_built_and_pytest_runs_its_tests(tmp_path, word, outcome):
    files = {"setup.py": SETUP, "test_it.py": PYTEST.format(word=word), "Makefile": "$(error no)"}
    build, *_, tests = verify(tmp_path, files, "--build-system=python")
    assert (build["outcome"], tests["name"], tests["outcome"]) == ("passed", "pytest", outcome)


def test_every_error_of_a_build_is_named_on_its_cuda_line(tmp_path):
    files = {
        "Makefile": "all: a.o b.o\n%.o: %.c\n\tcc -I/usr/local/cuda/include -c $<\n",
        "a.c": "#include <cuda_runtime_api.h>\nint a = first;\n",
        "b.c": "\n\nint b = second;\n",
    }
    [row] = verify(tmp_path, files, "--sarif", tmp_path / "results.sarif")
    errors = [(found["file"], found["line"], found["code"]) for found in row["diagnostics"]]
    assert errors == [(f"{tmp_path}/a.c", 2, "HIP700"), (f"{tmp_path}/b.c", 3, "HIP700")]
    assert "second" in (tmp_path / "results.sarif").read_text()
