"""C and C++ compilers under `hipify run`."""

import pytest
from helpers.converting import write_files
from helpers.running import KERNEL, hipify_run

from hipify.toolchain.remedies import Missing, remedy_for
from hipify.toolkit.installed import InstalledHeaders
from hipify.toolkit.search import project_search

COUNTS_DEVICES = """
    #include <cuda_runtime_api.h>
    #include <stdio.h>
    int main(void) {
      int count = 0;
      cudaError_t status = cudaGetDeviceCount(&count);
      puts(status == cudaSuccess && count ? "PASS" : "FAIL");
    }
"""


def test_a_file_without_cuda_is_compiled_as_asked(toolchain, tmp_path):
    files = {
        "a.c": '#include <cuda.h>\n#warning "own"\nint a = OWN;\n',
        "own/cuda.h": "#define OWN 1",
    }
    write_files(tmp_path, files | {"b.c": "int b;\n", "bad.c": "int bad bad;\n"})
    script = "gcc -g -Iown -MD -c a.c b.c; cat a.o b.o a.d b.d | cksum; gcc -E b.c; ! gcc -c bad.c"
    plain = toolchain.run(["sh", "-ec", f"exec 2>&1; {script}"], cwd=tmp_path)
    assert hipify_run(script, tmp_path) == plain.stdout


@pytest.mark.parametrize(
    "command",
    [
        "cc -I/usr/local/cuda/include main.c -L/usr/local/cuda/lib64 -lcudart",
        "/usr/bin/g++ -std=c++11 -c main.c plain.c && c++ *.o -lcudart_static -lcudadevrt",
        "$CC -x c - -Wl,-Bstatic -lcublas_static -lculibos -lcudart_static -Wl,-Bdynamic <main.c",
        "echo main.c -lcuda >options && gcc @options",
    ],
)
def test_a_file_that_reaches_cuda_is_converted_and_linked(toolchain, tmp_path, command):
    write_files(tmp_path, {"main.c": COUNTS_DEVICES, "plain.c": "int plain;\n"})
    assert hipify_run(f"{command}; ./a.out", tmp_path, CC="/usr/bin/gcc") == "PASS\n"


def test_preprocessing_and_dependencies_name_the_originals(toolchain, tmp_path):
    write_files(tmp_path, {"a.c": '#include "a.h"\n', "a.h": "#include <cuda.h>\nCUDA_VERSION\n"})
    output = hipify_run("gcc -MM a.c; gcc -E -P a.c | tail -1", tmp_path)
    assert output.split() == ["a.o:", "a.c", "\\", "a.h", "13000"]


def test_macros_and_forced_includes_are_converted(toolchain, tmp_path):
    write_files(tmp_path, {"a.c": 'RESULT result; _Static_assert(sizeof TEXT == 12, "");\n'})
    macros = "-DRESULT=cudaError_t -DTEXT='\"cudaError_t\"'"
    hipify_run(f"gcc -include cuda_runtime.h {macros} -c a.c", tmp_path)


def test_a_precompiled_header_that_reaches_cuda(toolchain, tmp_path):
    write_files(tmp_path, {"all.h": "#include <cuda_runtime.h>\n", "a.c": "cudaError_t status;\n"})
    script = (
        "gcc -x c-header -c all.h -o all.h.gch; gcc -Winvalid-pch -Werror -include all.h -c a.c"
    )
    assert hipify_run(script, tmp_path) == ""


def test_headers_that_no_include_names_are_converted(toolchain, tmp_path):
    """One is named by a macro, and the other is installed where compilers look unasked."""
    files = {
        "src/main.cpp": '#include "detail/choose.h"\n#include <lib/one.h>\n' + KERNEL,
        "src/detail/choose.h": "#define TEXT(x) #x\n#include TEXT(gpu.h)\n",
        "src/detail/gpu.h": "#ifdef __CUDACC__\n#define ANSWER 41 + one()\n#else\n#error\n#endif\n",
        "prefix/lib/one.h": "#pragma once\n#include <cuda_runtime.h>\n"
        "inline __device__ int one() { return cudaSuccess + 1; }\n",
    }
    write_files(tmp_path, files)
    assert hipify_run("nvcc -x cu src/main.cpp -run", tmp_path, CPATH="prefix") == "PASS\n"


def test_only_packages_written_for_cuda_alone_are_converted(tmp_path):
    files = {
        "needs/a.h": "#ifndef A\n#define A\n#include <cuda.h>\n#endif\n",
        "marks/a.h": "#ifdef __CUDACC__\n#define BOTH __device__\n#endif\n",
        "works_around/a.h": "#ifdef __CUDACC__\n#pragma nv_diag_suppress 177\n#endif\n",
        "both/a.h": "#pragma once\n#if __CUDACC__\n#include <cuda.h>\n#elif __HIPCC__\n#endif\n",
        "plain.h": "int cube;\n",
        "cuda_runtime.h": "__device__\n",
    }
    find = InstalledHeaders((str(write_files(tmp_path, files)),))
    assert [name for name in files if any(find(name, "/"))] == ["needs/a.h", "marks/a.h"]


@pytest.mark.parametrize("command", ["gcc -c a.c", "nvcc -c a.c"])
def test_a_missing_header_names_its_package(toolchain, tmp_path, command):
    if toolchain.has_header("sndfile.h"):
        pytest.skip("the header is installed")
    write_files(tmp_path, {"a.c": "#include <sndfile.h>\n"})
    advice = remedy_for(toolchain, Missing.HEADER, "sndfile.h")
    assert f"hipify: {advice}\n" in hipify_run(command, tmp_path, status=1)


def test_gcc_links_what_clang_made_of_bfloat16(toolchain, tmp_path):
    source = """
        #include <cuda_bf16.h>
        int main(int count, char **) { return float(__nv_bfloat16(count * 0.5)) != 0.5f; }
    """
    hipify_run("nvcc -c a.cu; g++ a.o -lcudart; ./a.out", write_files(tmp_path, {"a.cu": source}))


def test_a_fetched_copy_of_nvidias_headers_gives_way_to_rocms(tmp_path):
    headers = ["thrust-src/thrust/version.h", "thrust-src/testing/a.h", "include/cuda/std/version"]
    write_files(tmp_path, dict.fromkeys([*headers, "mixed/cub/cub.cuh", "mixed/own/a.h"], ""))
    search = [("-I", folder) for folder in tmp_path.iterdir()]
    assert project_search(search) == [("-I", tmp_path / "mixed")]


@pytest.mark.parametrize("option", ["-D__CUDACC__", "-D __CUDACC__=1"])
def test_a_copy_of_a_library_that_knows_hip_is_read_as_it_is(toolchain, tmp_path, option):
    """FindCUDA passes -D__CUDACC__. An older copy, which knows only CUDA, is converted."""
    files = {
        "new/Eigen/Core": "#if defined(__CUDACC__)\n#error\n#elif defined(__HIPCC__)\n"
        "__device__ int one() { return 1; }\n#endif\n",
        "old/glm/glm.hpp": "#ifdef __CUDACC__\n__device__ int two() { return 2; }\n#endif\n",
        "main.cu": "#include <Eigen/Core>\n#include <glm/glm.hpp>\n"
        "__global__ void sum(int *out) { *out = one() + two(); }\n",
    }
    hipify_run(f"nvcc {option} -Inew -Iold -c main.cu", write_files(tmp_path, files))
    assert (tmp_path / "main.o").is_file()


def test_a_cuh_with_operators_and_support_headers_suits_a_host_compiler(toolchain, tmp_path):
    files = {
        "vectors.cuh": """#pragma once
            #define SCALE 2
            #include <cuda_runtime.h>
            inline __host__ __device__ float2 operator*(float2 a, float2 b) { return a; }
            #ifdef __CUDACC__
            #define LEAST(a, b) min(a, b)
            #else
            inline int min(int a, int b) { return a < b ? a : b; }
            #endif
            inline __host__ __device__ int least(int a, unsigned b) { return min(a, b); }
            """,
        "main.cpp": '#include "vectors.cuh"\nfloat2 square(float2 a) { return a * a; }\n',
    }
    hipify_run("g++ -c main.cpp", write_files(tmp_path, files))
    assert (tmp_path / "main.o").is_file()


def test_each_way_to_a_header_leads_to_its_converted_copy(toolchain, tmp_path):
    """Only the source itself may find what lies beside it."""
    names = ("rooted", "above", "through", "config")
    files = {
        "src/main.c": '#include "lib/all.h"\nint sum = ROOTED + ABOVE + THROUGH + CONFIG;\n',
        "src/lib/all.h": '#include "lib/rooted.h"\n#include <../above.h>\n'
        '#include "unused/../through.h"\n#include "config.h"\n',
        "src/lib/unused/empty.h": "",
        "dep/include/empty.h": "",
        "src/config.h": "#error\n",
    }
    for folder, name in zip(("src/lib", "dep", "src/lib", "first"), names, strict=True):
        files[f"{folder}/{name}.h"] = f"#include <cuda.h>\n#define {name.upper()} CUDA_SUCCESS\n"
    hipify_run("gcc -Ifirst -Isrc -Idep/include -c src/main.c", write_files(tmp_path, files))


def test_an_old_standard_stays_where_it_works(toolchain, tmp_path):
    files = {
        "old.cpp": "#include <cuda_runtime.h>\nint f() throw(int) { return cudaFree(0); }\n",
        "halves.c": "#include <cuda_runtime.h>\n#include <curand.h>\nhalf *halves;\n",
    }
    hipify_run("c++ -std=c++11 -c old.cpp && cc -c halves.c", write_files(tmp_path, files))
    assert (tmp_path / "old.o").exists() and (tmp_path / "halves.o").exists()
