"""Building with the real hipcc."""

import pytest
from helpers.verifying import MAIN, hipify, verify_all, verify_one, write_files

pytestmark = pytest.mark.usefixtures("toolchain")


def test_a_compile_error_points_at_the_cuda_line_beside_its_named_cause(tmp_path):
    source = "int main() {\n  cudaStream_t stream;\n  cudaGraphConditionalHandleCreate();\n}\n"
    write_files(tmp_path, {"main.cu": source})
    done = hipify("verify", tmp_path, "--stage", "build")
    assert done.returncode == 1
    assert "failed at compile" in done.stdout
    compiler, conversion = done.stdout.split("The conversion reported:")
    assert f"{tmp_path}/main.cu:3:3: error" in compiler
    assert "main.cu:3:3: error" in conversion.splitlines()[1]


def test_a_link_error_names_the_symbol(tmp_path):
    write_files(tmp_path, {"main.c": "int absent(void);\nint main(void) { return absent(); }\n"})
    entry = verify_one(tmp_path, "--stage", "build")
    assert (entry["stage"], entry["outcome"]) == ("link", "failed")
    assert entry["detail"] == "undefined symbol: absent"


def test_a_rocm_library_that_the_program_already_calls_is_linked(tmp_path):
    source = "int hipfftGetVersion(int *);\nint main(void) { int n; return hipfftGetVersion(&n); }"
    entry = verify_one(write_files(tmp_path, {"main.c": source}), "--stage", "build")
    assert entry["outcome"] == "passed", entry


def test_device_code_in_another_file_and_a_helper_beside_its_header_are_found(tmp_path):
    files = {
        "it's a $program/main.cu": """#include <helper.h>
            extern __device__ int twice(int);
            __global__ void run(int *out) { *out = twice(START); }
            int main() {
              int *out;
              cudaMallocManaged(&out, sizeof *out);
              run<<<1, 1>>>(out);
              cudaDeviceSynchronize();
              return *out != wanted();
            }""",
        "it's a $program/twice.cu": "__device__ int twice(int x) { return 2 * x; }\n",
        "common files/helper.h": 'extern "C" int wanted(void);\n',
        "common files/helper.c": "int wanted(void) { return 42; }\n",
    }
    write_files(tmp_path, files)
    flags = ("-I", tmp_path / "common files", "-D", "START=(20 + 1)", "--device", "software")
    entry = verify_one(tmp_path / "it's a $program", *flags)
    assert entry["outcome"] == "passed", entry


def test_a_module_that_the_program_loads_is_built_for_it(tmp_path):
    files = {
        "main.c": """#include <cuda.h>
            int main(void) {
              CUmodule module;
              CUfunction function;
              return cuInit(0) || cuModuleLoad(&module, "kernel64.fatbin")
                  || cuModuleGetFunction(&function, module, "nothing")
                  || cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0);
            }""",
        "kernel.cu": 'extern "C" __global__ void nothing() {}\n',
    }
    entry = verify_one(write_files(tmp_path, files), "--device", "software")
    assert entry["outcome"] == "passed", entry


def test_a_source_that_the_program_opens_is_there_converted(tmp_path):
    files = {
        "main.c": """#include <stdio.h>
            int main(void) {
              char line[99];
              for (FILE *file = fopen("kernel.cu", "r"); fgets(line, 99, file);) puts(line);
            }""",
        "kernel.cu": "cudaStream_t stream;\n",
    }
    entry = verify_one(write_files(tmp_path, files), "--runner", "env", "--arch", "gfx90a")
    assert "hipStream_t stream;" in entry["stdout"]


def test_builds_are_reused_until_a_header_changes_or_the_cache_is_damaged(tmp_path):
    files = {"main.c": '#include "n.h"\nint main(void) { return N; }\n', "n.h": "#define N 0\n"}
    program = write_files(tmp_path / "program", files)
    cache = {"HIPIFY_CACHE_DIR": str(tmp_path / "cache")}

    def outcome(*options):
        on_host = ("--runner", "env", "--arch", "gfx90a")
        return verify_one(program, *on_host, *options, variables=cache)["detail"] or "passed"

    def executables():
        return {path: path.stat().st_ino for path in tmp_path.glob("cache/verify/built/*.out")}

    assert outcome() == "passed"
    first = executables()
    assert outcome() == "passed"
    assert executables() == first != {}
    for path in first:
        path.write_bytes(b"damaged")
    assert outcome() == "passed"
    (program / "n.h").write_text("#define N 7\n")
    assert outcome() == "exit status 7"


def test_each_architecture_has_a_result_and_shards_divide_the_programs(tmp_path):
    write_files(tmp_path, {f"{name}/main.c": MAIN for name in "abc"})
    build = ("--stage", "build", "--arch", "gfx90a", "--arch", "gfx1100")
    entries = verify_all(tmp_path, *build, "--shard", "2/2", "--junit", tmp_path / "out.xml")
    assert [(entry["name"], *entry["architectures"], entry["stage"]) for entry in entries] == [
        ("b", "gfx90a", "link"),
        ("b", "gfx1100", "link"),
    ]
    assert 'tests="2"' in (tmp_path / "out.xml").read_text()
    assert verify_all(tmp_path, *build, "--shard", "4/4") == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--shard", "0/2"], "from 1 to N"),
        (["--timeout", "-1"], "above zero"),
        (["--runner", "no-such-launcher", "--arch", "gfx90a"], "not a command"),
    ],
)
def test_bad_usage_is_refused_by_name(tmp_path, options, message):
    done = hipify("verify", write_files(tmp_path, {"main.c": MAIN}), *options)
    assert done.returncode == 2
    assert message in done.stderr


def test_only_kernels_are_optimised_unless_the_manifest_asks(tmp_path):
    source = """#if defined(__OPTIMIZE__) != defined(__CUDA_ARCH__)
        #error host code is optimised, or a kernel is not
        #endif
        int main() {}
    """
    write_files(tmp_path, {"main.cu": source})
    assert verify_one(tmp_path, "--stage", "build")["outcome"] == "passed"
    write_files(tmp_path, {"verify.yaml": "version: 1\nflags: [-O3]\n"})
    assert "host code is optimised" in verify_one(tmp_path, "--stage", "build")["detail"]
