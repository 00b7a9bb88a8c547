import pytest
from helpers.converting import convert_project
from helpers.kernel_code import build, convert, in_kernel


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("n = prop.warpSize;", "n = hipifyWarpSize(prop.warpSize);"),
        ("n = a & all[i]->warpSize;", "n = a & hipifyWarpSize(all[i]->warpSize);"),
        ("return at::props(0)->warpSize;", "return hipifyWarpSize(at::props(0)->warpSize);"),
        ("return (*p).warpSize * 2;", "return hipifyWarpSize((*p).warpSize) * 2;"),
        ("return query(cudaDevAttrWarpSize);", "return query(hipifyDevAttrWarpSize);"),
        ("prop.warpSize = 8;", "prop.warpSize = 8;"),
    ],
)
def test_the_host_sees_32_lanes(before, after):
    result = convert(f"int f() {{ {before} }}\n", "input.cpp")
    assert after in result.text
    assert result.codes == []


def test_a_member_of_the_programs_own_is_not_the_devices():
    result = convert(
        "struct Plan { int warpSize; };\n"
        "int f(Plan plan, cudaDeviceProp prop) { return plan.warpSize + prop.warpSize; }\n"
    )
    assert "plan.warpSize + hipifyWarpSize(prop.warpSize)" in result.text


NATIVE = """\
#define WARP_SIZE 32
#define TILE 32
__global__ void kernel(int *out, unsigned some) {
  int value = __shfl_sync(0xffffffff, out[0], warpSize - 1);
  for (int step = WARP_SIZE / 2; step; step /= 2) value += __shfl_down_sync(~0u, value, step);
  unsigned votes = __ballot_sync(~0u, value);
  auto wide = __ballot_sync(~0u, value);
  value = __popc(votes);
  value = __any_sync(some, value);
  asm("mov.u32 %0, %%laneid;" : "=r"(value));
}
__global__ void other(int *out) {
  out[32] = 5;
  out[0] = threadIdx.x & 31;
}
int lanes(cudaDeviceProp prop) { return prop.warpSize; }
"""


def test_native_code_has_the_hardwares_width_and_lists_each_assumption():
    result = convert(NATIVE, warp="native")
    assert "__shfl(out[0], warpSize - 1)" in result.text
    assert "votes = __ballot(value)" in result.text
    assert "return prop.warpSize" in result.text
    assert (set(result.codes), result.lines) == ({"HIP302"}, [1, 6, 8, 9, 10, 14])


def test_the_default_lists_no_assumption():
    assert convert(NATIVE).codes == []


def test_a_branch_for_amd_that_sets_another_width_is_reported(tmp_path):
    files = {
        "width.h": "#ifdef __HIP_PLATFORM_AMD__\n#define WARP 64\n#else\n#define WARP 32\n#endif\n",
        "main.cu": '#include "width.h"\n' + in_kernel("__shfl_xor_sync(~0u, 1, WARP / 2);"),
    }
    assert convert_project(tmp_path, files)[1] == [("main.cu", 3, "HIP303")]


@pytest.mark.parametrize(
    ("statements", "codes"),
    [
        ("while (atomicCAS(lock, 0, 1) != 0) {}", ["HIP304"]),
        ("do {} while (atomicExch(lock, LOCKED));", ["HIP304"]),
        ("if (threadIdx.x == 0) { while (atomicCAS(lock, 0, 1)); }", []),
        ("while (atomicCAS(sum, seen, seen + 1) != seen) seen = *sum;", []),
    ],
)
def test_spin_locks(statements, codes):
    declarations = "__device__ int *lock, *sum, seen; enum { LOCKED = 1 };"
    assert convert(declarations + in_kernel(statements)).codes == codes


@pytest.mark.parametrize(
    ("condition", "one", "other", "codes"),
    [
        ("lane % 2", "__shfl_sync(~0u, a, 0)", "__shfl_sync(~0u, b, 0)", []),
        ("threadIdx.x < 32", "__syncthreads()", "__syncthreads()", []),
        ("lane % 2", "while (a--) __syncthreads()", "while (b--) __syncthreads()", ["HIP331"]),
        ("threadIdx.x < 32", "__shfl_sync(~0u, a, 0)", "__shfl_sync(~0u, b, 0)", []),
        ("lane < 16", "__syncwarp(low)", "__syncwarp(~low)", []),
        ("blockIdx.x == 1", "__syncthreads()", "__syncthreads()", []),
    ],
)
def test_collectives_in_both_arms_of_a_branch(condition, one, other, codes):
    declarations = "int lane = threadIdx.x % 32, a = 1, b = 2; unsigned low = 0xffff;"
    branch = f"if ({condition}) {{ {one}; }} else {other};"
    assert convert(in_kernel(declarations + branch)).codes == codes


# CUDA 13 no longer compiles the first forms, so no fixture can hold them.
OLD_AND_OWN = """\
struct Pair { float a; char b; };
__device__ Pair __shfl_up_sync(unsigned mask, Pair p, unsigned step) {
  return {__shfl_up_sync(mask, p.a, step), p.b};
}
__global__ void kernel(Pair *p, int *n) {
  static_assert(sizeof(__ballot(1)) == 4 && warpSize == 32, "");
  *n = __any(*n) + __all(*n) + __shfl(*n, 0) + __shfl_xor(*n, 1, 8);
  *p = __shfl_up_sync(-1, __shfl_down(*p, 1), 1);
}
"""


def test_old_forms_and_own_overloads_build_for_32_lane_hardware(toolchain, tmp_path):
    build(toolchain, tmp_path, OLD_AND_OWN, "gfx1100", "-std=c++14")
