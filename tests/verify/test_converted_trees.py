"""A tree that is plain HIP already, with the support headers that it was given."""

from helpers.converting import run_hipify
from helpers.verifying import verify_one, write_files

PROGRAM = {
    "src/main.cu": """#include "pick.cuh"
__managed__ int seen;
__global__ void read_lane() { seen = pick(threadIdx.x); }
int main() {
  read_lane<<<1, 32>>>();
  cudaDeviceSynchronize();
  return seen != 5;
}
""",
    "src/pick.cuh": "__device__ int pick(int value) { return __shfl_sync(~0u, value, 5); }\n",
}


def test_is_built_with_its_own_support_headers(toolchain, tmp_path):
    run_hipify("convert", write_files(tmp_path / "cuda", PROGRAM), "-o", tmp_path / "hip")
    assert verify_one(tmp_path / "hip")["outcome"] == "passed"
    with (tmp_path / "hip/hipify_support/warp.h").open("a") as header:
        header.write("#error edited since\n")
    assert "edited since" in verify_one(tmp_path / "hip")["log"]
