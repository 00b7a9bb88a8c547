"""What `--dual` does to sources, and what it generates."""

import random
import re
import subprocess
from textwrap import dedent

import pytest
from helpers.converting import run_hipify, write_files

import hipify

DUAL = hipify.Settings(dual=True)
PLAIN = """\
#include <cuda_runtime.h>
__global__ void sum(int *v) { *v += __shfl_down_sync(0xffffffff, *v, 16); }
int main() { int *v; return cudaMalloc(&v, 4) != cudaSuccess; }
"""


def convert(tmp_path, files):
    hipify.translate_project(write_files(tmp_path / "in", files), tmp_path / "out", settings=DUAL)
    paths = (path for path in (tmp_path / "out").rglob("*") if path.is_file())
    texts = {str(path.relative_to(tmp_path / "out")): path.read_bytes().decode() for path in paths}
    return {name: re.sub(r"hipify:\w{5}-\w{5}", "MARK", text) for name, text in texts.items()}


def test_plain_names_stay_and_only_those_are_defined(tmp_path):
    files = convert(tmp_path, {"a.cu": PLAIN})
    assert files["a.cu"] == PLAIN
    common = files["hipify_compat/cuda_to_hip.h"]
    assert "#define cudaMalloc hipMalloc\n" in common
    assert "#define __shfl_down_sync hipify::shfl_down_sync\n" in common
    assert "cudaFree" not in common
    assert "hipify_compat/cuda_runtime.h" in files
    assert "hipify_compat/cublas_v2.h" not in files


ON_AMD, ON_GPU = "defined(__HIP_PLATFORM_AMD__)", "defined(__HIP_DEVICE_COMPILE__)"
CONDITIONS = {
    "ifdef __CUDACC__": "if defined(__CUDACC__) || defined(__HIPCC__)",
    "ifndef __CUDA_ARCH__": f"if !defined(__CUDA_ARCH__) && !{ON_GPU}",
    "ifndef __CUDACC_RTC__": "if !defined(__CUDACC_RTC__) && !defined(__HIPCC_RTC__)",
    "if __CUDA_ARCH__ >= 600": f"if __CUDA_ARCH__ >= 600 || {ON_GPU}",
    "if __CUDA_ARCH__ /* Why. */ >= 600": f"if __CUDA_ARCH__ /* Why. */ >= 600 || {ON_GPU}",
    "if defined(__CUDA_ARCH__) && __CUDA_ARCH__ > 1": (
        f"if (defined(__CUDA_ARCH__) && __CUDA_ARCH__ > 1) || {ON_GPU}"
    ),
    "if CUDART_VERSION < 9000": f"if CUDART_VERSION < 9000 && !{ON_AMD}",
    "if A || defined(__NVCC__)": "if A || (defined(__NVCC__) || defined(__HIPCC__))",
    "if A || (defined __NVCC__)": "if A || (defined __NVCC__ || defined __HIPCC__)",
    "if A || __CUDA_ARCH__ >= 530": f"if A || (__CUDA_ARCH__ >= 530 || {ON_GPU})",
    "if A && \\\n CUDART_VERSION < 9000": f"if A && \\\n (CUDART_VERSION < 9000 && !{ON_AMD})",
    "if CUDART_VERSION / 1000 > A": (
        f"if {ON_AMD} ? (13000 / 1000 > A) : (CUDART_VERSION / 1000 > A)"
    ),
    "if __CUDA_ARCH__ >= 1000": None,
    "if defined(__CUDACC__) || defined(__HIPCC__)": None,
}


def test_a_condition_gains_amds_answer_once(tmp_path):
    def source(lines):
        return "".join(f"#{line} // End.\nint a;\n#endif\n" for line in lines)

    answered = (f"{new} /* MARK */" if new else old for old, new in CONDITIONS.items())
    assert convert(tmp_path, {"a.cu": source(CONDITIONS)})["a.cu"] == source(answered)
    assert run_hipify("check", tmp_path / "out").returncode == 0


def test_a_name_that_another_file_uses_for_something_else_is_spelt_out(tmp_path):
    user = "void stop() { cudaDeviceReset(); cudaDeviceSynchronize(); }\n"
    files = convert(tmp_path, {"a.cu": user, "b.cpp": "struct S { int cudaDeviceReset; };\n"})
    spelt = "void stop() { hipDeviceReset(); hipDeviceSynchronize(); }\n"
    assert files["a.cu"] == f"#ifdef __HIP_PLATFORM_AMD__ /* MARK */\n{spelt}#else\n{user}#endif\n"
    assert "cudaDeviceReset" not in files["hipify_compat/cuda_to_hip.h"]


def test_a_branch_for_amd_does_not_lie_among_a_macros_arguments(tmp_path):
    call = "  CHECK(first,\r\n        p->warpSize);\r\n"
    files = convert(tmp_path, {"a.cu": f"void f(cudaDeviceProp *p) {{\r\n{call}}}".encode()})
    assert f"#else\r\n{call}#endif\r\n}}" in files["a.cu"]


def test_a_library_is_included_only_through_its_own_header(tmp_path):
    network = "#include <cudnn.h>\nvoid f(cudnnHandle_t *h) { cudnnCreate(h); }\n"
    files = convert(tmp_path, {"a.cu": PLAIN, "net.cpp": network})
    assert "dnn" not in "".join(
        line for line in files["hipify_compat/cuda_to_hip.h"].splitlines() if "#include" in line
    )
    assert "hipify_support/dnn.h" in files["hipify_compat/cudnn.h"]


def test_rocms_templates_do_not_see_the_macros(tmp_path):
    files = convert(tmp_path, {"a.cu": "#include <thrust/sort.h>\n" + PLAIN})
    assert files["hipify_compat/thrust/sort.h"].endswith(
        dedent("""\
        #include <hide_cuda_names.h>
        #pragma GCC system_header
        #include_next <thrust/sort.h>
        #include <restore_cuda_names.h>
        """)
    )


def test_in_place_follows_the_sources_and_agrees_with_the_diff(tmp_path):
    files = {"a.cu": "#include <cublas_v2.h>\n#ifdef __CUDACC__\n" + PLAIN + "#endif\n"}
    one, other = (write_files(tmp_path / name, files) for name in ("one", "other"))
    patch = run_hipify("convert", ".", "--dual", "--diff", cwd=other).stdout
    subprocess.run(["git", "apply"], input=patch.encode("latin-1"), cwd=other, check=True)
    assert run_hipify("convert", one, "--dual", "--in-place").returncode == 0
    assert subprocess.run(["diff", "-r", "-x", ".*", one, other]).returncode == 0

    (one / "a.cu").write_text("int main() { return cudaDeviceReset(); }\n")
    assert "[HIP012]" in run_hipify("check", one, "--dual").stderr
    assert run_hipify("convert", one, "--dual", "--in-place").returncode == 0
    assert run_hipify("check", one, "--dual").returncode == 0
    assert not (one / "hipify_compat/cublas_v2.h").exists()
    assert "cudaDeviceReset" in (one / "hipify_compat/cuda_to_hip.h").read_text()


def test_the_hook_fails_until_the_headers_are_current(tmp_path):
    write_files(tmp_path, {"a.cu": PLAIN})
    hook = [*run_hipify("--version").args[:2], "hipify.cli.hooks", "convert", ".", "--dual"]
    statuses = [subprocess.run([*hook, "--in-place"], cwd=tmp_path).returncode for _ in range(2)]
    assert statuses == [1, 0]


@pytest.mark.parametrize("further", [(), ("--in-place",), ("-o", "out")])
def test_some_files_of_a_project_are_refused(tmp_path, further):
    write_files(tmp_path, {"a.cu": PLAIN})
    done = run_hipify("convert", "a.cu", "--dual", *further, cwd=tmp_path)
    assert done.returncode == 2
    assert "give it the folder" in done.stderr


def test_a_macro_casts_a_kernel(tmp_path):
    source = """\
        template <int A, int B> __global__ void k() {}
        void f(cudaFuncAttributes *a) {
          cudaFuncSetCacheConfig(k<1, 2>, cudaFuncCachePreferL1);
          cudaFuncGetAttributes(a, k<1, 2>);
        }
        """
    files = convert(tmp_path, {"a.cu": source})
    assert files["a.cu"] == dedent(source)
    assert (
        "cudaFuncGetAttributes(a1, ...) hipifyFuncGetAttributes(a1, (const void *)__VA_ARGS__)"
        in files["hipify_compat/cuda_to_hip.h"]
    )


def test_lines_that_are_close_share_their_arms(tmp_path):
    use = "  n += p.warpSize;\n"
    source = f"void f(cudaDeviceProp p, int n) {{\n{use}  ++n;\n{use}\n{use}}}\n"
    assert convert(tmp_path, {"a.cu": source})["a.cu"].count("#else") == 2


def test_random_conditions_choose_as_before_and_as_plain_hip_does(tmp_path):
    chooser = random.Random(0)
    tests = ["A", "defined(B)", "defined(__CUDACC__)", "defined __CUDA_ARCH__", "__CUDA_ARCH__"]
    tests += [f"{name} {sign} 700" for name in ("__CUDA_ARCH__", "CUDART_VERSION") for sign in "<>"]

    def condition(depth):
        if depth == 0 or chooser.random() < 0.3:
            return chooser.choice(tests)
        form = chooser.choice(["{} && {}", "{} || {}", "({} || {})", "({} && {})", "!({})", "({})"])
        return form.format(condition(depth - 1), condition(depth - 1))

    def chosen(text, *macros):
        command = ["cpp", "-P", "-w", *(f"-D{macro}" for macro in macros)]
        text = re.sub(r"#include.*", "", text)
        return subprocess.check_output(command, input=text, text=True).split()

    source = "".join(f"#if {condition(3)}\nint a{number};\n#endif\n" for number in range(200))
    both, plain = convert(tmp_path, {"a.cu": source})["a.cu"], hipify.translate(source).text
    assert run_hipify("convert", tmp_path / "out", "--diff").stdout == ""
    for own in ([], ["A"], ["B"], ["A", "B"]):
        for device in ([], ["__CUDA_ARCH__=520"], ["__CUDA_ARCH__=900"]):
            nvcc = [*own, *device, "__CUDACC__", "CUDART_VERSION=13000"]
            assert chosen(both, *nvcc) == chosen(source, *nvcc)
        for device in ([], ["__HIP_DEVICE_COMPILE__"]):
            clang = [*own, *device, "__HIPCC__", "__HIP_PLATFORM_AMD__"]
            assert chosen(both, *clang) == chosen(plain, *clang)
