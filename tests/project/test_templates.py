"""Sources that the build fills in and writes to another folder."""

import pytest
from helpers.projects import shell
from helpers.verifying import write_files

PROJECT = {
    "CMakeLists.txt": """cmake_minimum_required(VERSION 3.24)
project(filled LANGUAGES CXX CUDA)
set(LANE 5)
configure_file(src/main.cu.in made/deep/main.cu)
add_executable(app ${CMAKE_BINARY_DIR}/made/deep/main.cu)
""",
    "src/main.cu.in": """__managed__ int seen;
__global__ void pick() { seen = __shfl_sync(~0u, int(threadIdx.x), @LANE@); }
int main() {
  pick<<<1, 32>>>();
  cudaDeviceSynchronize();
  return seen != 5;
}
""",
}


@pytest.mark.parametrize("option", ["", "--dual"])
def test_a_template_finds_its_support_code_wherever_it_is_written(toolchain, tmp_path, option):
    write_files(tmp_path / "cuda", PROJECT)
    configure = "cmake -S out -B build -DUSE_HIP=ON -DCMAKE_HIP_ARCHITECTURES=gfx942"
    steps = [f"hipify convert cuda -o out {option}", configure, "cmake --build build"]
    shell(toolchain, " && ".join([*steps, "hipify run --arch gfx942 build/app"]), tmp_path)
