"""The commands that converted Makefiles and scripts run."""

import subprocess

import pytest
from helpers.converted_builds import commands_of, convert_builds, false_rocm, has, write
from helpers.converting import run_hipify, write_files
from helpers.projects import run_on_device, shell

EXACT = "-fhip-fp32-correctly-rounded-divide-sqrt"


@pytest.fixture
def rocm(tmp_path):
    return false_rocm(tmp_path / "rocm")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "zoë's (1) project"


@pytest.fixture(params=["plain", "dual"])
def make(request, folder, rocm):
    def run(files, arguments="", **facts):
        is_dual = request.param == "dual"
        assert convert_builds(folder, {"a.cu": "", **files}, dual=is_dual, **facts) == []
        return commands_of(f"make {'USE_HIP=1' if is_dual else ''} {arguments}", folder, rocm)

    return run


@pytest.mark.parametrize(
    "flags",
    [
        '-Xcompiler "$(HOST)"',
        "--compiler-options='$(HOST)'",
        "$(addprefix -Xcompiler ,$(HOST))",
        "$(HOST:%=-Xcompiler=%)",
        "$(foreach flag,$(HOST),-Xcompiler $(flag))",
        "-Xcompiler $(LIST)",
        "$(PASS) $(LIST)",
    ],
)
def test_host_options_from_another_file_stay_off_kernels(make, flags):
    host = "HOST = -ffast-math -DA -Werror\nLIST = -DA,-ffast-math,-Werror\nPASS = -Xcompiler\n"
    makefile = f"include make/host.mk\nall:\n\tnvcc {flags} -c a.cu\n"
    [command] = make({"Makefile": makefile, "make/host.mk": host})
    assert has(command, "-Xarch_host", "-ffast-math") and command.count("-ffast-math") == 1
    assert "-DA" in command and "-Werror" not in command


def test_a_host_list_is_split_as_nvcc_splits_it(make):
    host = r"""HOST = '-DA=1\,2,-DB="x, y" -DC=\\\"z\\\"'"""
    [command] = make({"Makefile": f"{host}\nall:\n\tnvcc -Xcompiler $(HOST) -c a.cu\n"})
    assert has(command, "-DA=1,2", "-DB=x, y", '-DC="z"')


def test_options_that_are_set_in_one_file_and_used_in_another(make):
    files = {
        "Makefile": "TOP = .\ninclude $(TOP)/config.mk rules.mk\nB = -prec-div=true\n",
        "config.mk": "TOOL = nvcc\nA = -G -O3 --use_fast_math -t 4\n",
        "rules.mk": "all:\n\tcd / && $(TOOL) $(B) $(A) -c a.cu\n",
    }
    [command] = make(files)
    assert has(command, "-Xarch_device", "-O0") and not {"-G", "-t", "4"} & {*command}
    assert {word for word in command if "divide-sqrt" in word} == {EXACT}


def test_each_input_has_its_own_language(make):
    makefile = "app: b.o a.cu c.c d.cpp\n\tnvcc -std=c++$(YEAR) $^ -o $@ -lcublas\n"
    files = {"Makefile": makefile, "b.o": "", "c.c": "", "d.cpp": ""}
    kernel, c, cpp, link = make(files, "YEAR=14")
    assert has(kernel, "-x", "hip", "a.cu") and "-std=c++17" in kernel
    assert has(c, "-x", "c", "c.c") and not any(word.startswith("-std") for word in c)
    assert has(cpp, "-x", "c++", "d.cpp") and "--offload-arch=gfx942" not in cpp
    assert {"--hip-link", "b.o", "-lhipblas"} <= {*link} and "-x" not in link


def test_flags_and_gpus_from_the_command_line(make):
    makefile = "NVCC ?= nvcc\nNVCCFLAGS = -arch=sm_80 -DOLD\nall:\n\t$(NVCC) $(NVCCFLAGS) -c a.cu\n"
    [command] = make({"Makefile": makefile}, "NVCCFLAGS=-DNEW HCC_AMDGPU_TARGET=gfx90a,gfx1100")
    assert has(command, "--offload-arch=gfx90a", "--offload-arch=gfx1100")
    assert "-DNEW" in command and "-DOLD" not in command


def test_a_make_below_gets_the_compiler(make):
    files = {
        "Makefile": "export GPU_CC = nvcc\nall:\n\t$(MAKE) -C sub\n",
        "sub/Makefile": "all:\n\t$(GPU_CC) -dc -G a.cu\n",
    }
    [command] = make(files)
    assert "-fgpu-rdc" in command and "-G" not in command


def test_the_toolkit_is_rocm_whatever_the_environment_says(make, rocm):
    makefile = "CUDA_HOME ?= /opt/cuda\nall:\n\tg++ a.o -L$(CUDA_HOME)/lib64 -lcudart\n"
    [command] = make({"Makefile": makefile}, "-e CUDA_HOME=/elsewhere")
    assert has(command, f"-L{rocm}/lib", "-lamdhip64")


def test_only_the_host_file_that_needs_hip_gets_it(make):
    files = {"Makefile": "app: a.o b.o\n\tnvcc $^\n", "a.cpp": "", "b.cpp": ""}
    a, b, _ = make(files, has_host_code=True, hip_only_sources=frozenset(["/any/b.cpp"]))
    assert a[0] == "g++" and "-D__HIP_PLATFORM_AMD__" in a
    assert b[0] == "amdclang++" and has(b, "-x", "hip", "b.cpp")


def test_rocm_path_chooses_the_compiler(make, tmp_path):
    other = false_rocm(tmp_path / "other")
    [command] = make({"Makefile": "all:\n\tnvcc -c a.cu\n"}, f"ROCM_PATH={other}")
    assert f"--rocm-path={other}" in command


def test_a_script(folder, rocm):
    script = (
        '#!/bin/bash\n#SBATCH -N 1\ncd "$(dirname "$0")/.."\n'
        'HOST="-Ofast -fPIC"\nFLAGS=(-G -rdc=true)\n'
        '[ -x "$CUDA_HOME/bin/nvcc" ] || exit 1\n'
        '"$CUDA_HOME/bin/nvcc" "${FLAGS[@]}" -Xcompiler "$HOST" -c a.cu -I$CUDA_HOME/include\n'
    )
    assert convert_builds(folder, {"tools/build.sh": script}) == []
    [command] = commands_of("tools/build.sh", folder, rocm, CUDA_HOME="/opt/cuda")
    assert has(command, "-Xarch_host", "-Ofast", "-fPIC")
    assert {"-fgpu-rdc", f"-I{rocm}/include"} <= {*command}
    assert (folder / "tools/build.sh").read_text().startswith("#!/bin/bash\n#SBATCH")


@pytest.mark.parametrize(
    "text",
    [
        "ifndef CPU\n\tifeq ($(shell which nvcc),)\n\t\tX = 1\n\tendif\nendif\na:\n\tnvcc $(X)\n",
        "ifneq (nvcc,)\n\tifdef D\n\t\tX = -g\n\tendif\n\tY = 2\nendif\na:\n\tnvcc $Y\n",
        "a:\n\tnvcc $(L) -o a\nL = -lcublas \\\n  -lcufft \\\n",
        "a:\n\tnvcc $(L) -o a\nL = -lcublas",
        "\ufeff# Top.\na:\n\tnvcc a.cu\n",
        "\ufeffN = nvcc\r\na:\r\n\t$(N) a.cu\r\n",
        "# Top \\\ncontinued\na: ; nvcc a.cu\n\techo done\n",
        ".RECIPEPREFIX = >\na:\n>nvcc a.cu\n>echo done\n",
        "L = -lcublas C:\\\\\nM = 1\na:\n\tnvcc $(L) $(M)\n",
        "define R\n$1:\n\tnvcc a.cu\ndefine I\nendef\nendef\n$(eval $(call R,a))\n",
        "a:\nifdef X\n\tnvcc -G\nelse ifeq ($(wildcard /opt/cuda),)\n\tnvcc a.cu\nendif\n\tls\n",
        "H := $(lastword $(MAKEFILE_LIST))\na:\n\tnvcc $(H) $(MAKEFILE_LIST)\n",
    ],
)
def test_without_the_switch_make_does_what_it_did(text, folder):
    def dry_run(*arguments):
        return subprocess.check_output(["make", "-sn", *arguments], cwd=folder, text=True)

    write(folder / "Makefile", text.encode())
    before = dry_run()
    convert_builds(folder, {"Makefile": text}, dual=True)
    assert dry_run() == before
    assert "hip-clang++" in dry_run("USE_HIP=1") and "nvcc" not in dry_run("USE_HIP=1")


SEPARATE = {
    "twice.cu": "__device__ int twice(int v) { return 2 * v; }\n",
    "main.cu": """#include <cstdio>
__device__ int twice(int);
__global__ void kernel(int *v) { *v = twice(21); }
int main() {
  int *v;
  cudaMallocManaged(&v, sizeof *v);
  kernel<<<1, 1>>>(v);
  cudaDeviceSynchronize();
  puts(*v == 42 ? "PASS" : "FAIL");
}
""",
    "Makefile": """all: by_gcc by_nvcc
%.o: %.cu
\tnvcc -dc $< -o $@
device.o: main.o twice.o
\tnvcc -dlink $^ -o $@
by_gcc: main.o twice.o device.o
\tg++ $^ -lcudart -o $@
by_nvcc: main.o twice.o
\tnvcc -lib twice.o -o libtwice.a
\tnvcc main.o -L. -ltwice -o $@
""",
}


def test_relocatable_code_links_without_hipcc(toolchain_without_hipcc, tmp_path):
    write_files(tmp_path / "cuda", SEPARATE)
    assert run_hipify(tmp_path / "cuda", "-o", tmp_path / "hip").returncode == 0
    shell(toolchain_without_hipcc, "env -u HIPCXX make", tmp_path / "hip")
    for program in ("./by_gcc", "./by_nvcc"):
        run_on_device(toolchain_without_hipcc, [program], tmp_path / "hip")
