"""A name that was added after the conversion is right, or stops the AMD build."""

import pytest
from helpers.dual_trees import converted_project
from helpers.projects import shell

from hipify.base.processes import Processes
from hipify.verify.devices import Invocation, SoftwareDevice

ADVICE = "Run `hipify convert . --dual --in-place`"
KERNEL = "#include <cuda_runtime.h>\n__global__ void k(int *v) { *v = threadIdx.x % 32; }\n"
MEMBER = "int f(const cudaDeviceProp &p) { return p.warpSize; }\n"
OWN = "__device__ int g(int x) { const int warpSize = 32; return x % warpSize; }\n"


def compiled(toolchain, project, *options):
    flags = ["-Ihipify_compat", "-include", "cuda_to_hip.h", "@hipify_compat/clang.flags"]
    only_errors = ["--offload-arch=gfx942", "--offload-device-only", "-fsyntax-only"]
    command = [toolchain.compiler, "-x", "hip", *toolchain.hip_flags, *flags, *only_errors]
    return toolchain.run([*command, "-Wno-everything", *options, "a.cu"], cwd=project.root)


@pytest.mark.parametrize("rest", ["", MEMBER, OWN], ids=["alone", "member", "own"])
def test_new_names_stop_the_build_until_the_next_run(toolchain, tmp_path, rest):
    uses = [
        "threadIdx.x % warpSize",
        "__shfl_sync(~0ull, 1, 0)",
        "__ballot(1)",
        "__activemask()",
        "__popc(1)",
        "tex2D<int>(nullptr, 0.f, 0.f)",
        "sizeof(double4)",
    ]
    project = converted_project(tmp_path, {"a.cu": KERNEL + rest})
    first = project["a.cu"].count("\n") + 1
    project["a.cu"] += "".join(
        f"__device__ int f{n}() {{ return {use}; }}\n" for n, use in enumerate(uses)
    )
    errors = [line for line in compiled(toolchain, project).stderr.splitlines() if ADVICE in line]
    lines = {int(line.split(":")[1]) for line in errors if line.startswith("a.cu:")}
    assert lines == set(range(first, first + len(uses)))
    project.convert()
    finished = compiled(toolchain, project)
    assert finished.returncode == 0, finished.stderr


def test_every_warp_size_is_32_where_the_macro_is_there(toolchain, tmp_path):
    host = """#include <cuda_runtime.h>
        int from_gcc(void) { struct cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); return 32; }
        """
    program = f"""{KERNEL.replace("% 32", "+ warpSize")}{OWN}#include <cstdio>
        extern "C" int from_gcc();
        int main() {{
          cudaDeviceProp p;
          cudaGetDeviceProperties(&p, 0);
          int *v;
          cudaMallocManaged(&v, 4);
          k<<<1, 1>>>(v);
          cudaDeviceSynchronize();
          if (*v == 32 && from_gcc() == 32) std::puts("PASS");
        }}"""
    project = converted_project(tmp_path, {"a.cu": program, "host.c": host})
    assert project["a.cu"] == program
    project.edit("a.cu", "*v == 32", "*v == 32 && p.warpSize == 32")
    project.edit("host.c", "return 32", "return p.warpSize")
    build = (
        "gcc -Ihipify_compat -c host.c && hipcc --offload-arch=gfx942 -Ihipify_compat "
        "-include cuda_to_hip.h host.o a.cu -o app"
    )
    shell(toolchain, build, tmp_path)
    invocation = Invocation(["./app"], {}, tmp_path, tmp_path, timeout=300, protected=None)
    execution = SoftwareDevice.build(toolchain, "gfx942").execute(invocation, Processes(1))
    assert "PASS" in execution.finished.stdout


def test_rocms_own_headers_go_on_using_the_names(toolchain, tmp_path):
    includes = "#include <cooperative_groups.h>\n#include <cuda_fp16.h>\n#include <cub/cub.cuh>\n"
    project = converted_project(tmp_path, {"a.cu": includes + KERNEL + MEMBER})
    finished = compiled(toolchain, project)
    assert finished.returncode == 0, finished.stderr


def test_so_do_the_kernels_of_another_library(toolchain, tmp_path):
    library = "__device__ inline int lane(int x) { return __shfl(x, warpSize - 1); }\n"
    (tmp_path / "eigen/Eigen").mkdir(parents=True)
    (tmp_path / "eigen/Eigen/Core").write_text(library)
    project = converted_project(tmp_path / "project", {"a.cu": "#include <Eigen/Core>\n" + KERNEL})
    assert compiled(toolchain, project, "-I../eigen").returncode == 0
    project.edit("a.cu", "% 32", "% warpSize")
    assert ADVICE in compiled(toolchain, project, "-I../eigen").stderr


def test_thrust_stops_the_build_until_it_has_its_shim(toolchain, tmp_path):
    project = converted_project(tmp_path, {"a.cu": KERNEL.replace("% 32", "% warpSize")})
    project["a.cu"] += "#include <thrust/sort.h>\n"
    assert ADVICE in compiled(toolchain, project, "-E").stderr
    project.convert()
    assert compiled(toolchain, project, "-E").returncode == 0
