"""Right programs whose memory differs between two runs."""

import shutil

import pytest
from helpers.converting import FIXTURES
from helpers.verifying import verify_all, verify_one

TIMED_WAIT = """#include <cstdio>
__global__ void wait_for(long long ticks, long long *waited) {
  const long long start = clock64();
  do *waited = clock64() - start;
  while (*waited < ticks);
}
int main() {
  long long *waited;
  cudaMallocManaged(&waited, sizeof *waited);
  int ticks;
  cudaDeviceGetAttribute(&ticks, cudaDevAttrClockRate, 0);
  wait_for<<<1, 1>>>(ticks, waited);
  cudaDeviceSynchronize();
  std::puts(*waited >= ticks && *waited < ticks * 1.01 ? "PASS" : "FAIL");
}"""

TWO_THREADS = """#include <cstdlib>
#include <thread>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>
__global__ void fill(int *value, int with) { *value = with; }
void work(int with) {
  int *value;
  cudaMallocManaged(&value, sizeof *value);
  FILL;
  cudaDeviceSynchronize();
}
int main(int, char **arguments) {
  const int first = std::atoi(arguments[1]);
  std::thread([&] {
    work(first);
    std::thread(work, 1 - first).join();
  }).join();
}"""


@pytest.mark.parametrize("fixture", ["hip/blas_gemm", "kernels/warp_native"])
@pytest.mark.full
def test_half_precision_sums_and_ignored_kernels_are_no_false_alarm(toolchain, fixture):
    _, narrow = verify_all(FIXTURES / fixture, "--cross-check")
    assert (narrow["outcome"], narrow["stdout"]) == ("passed", "PASS\n"), narrow["detail"]


@pytest.mark.full
def test_a_program_that_checks_its_clock_is_judged_on_its_own_values(toolchain, tmp_path):
    (tmp_path / "main.cu").write_text(TIMED_WAIT)
    _, narrow = verify_all(tmp_path, "--cross-check")
    assert (narrow["verdict"], narrow["stdout"]) == ("passed, undecided", "PASS\n")
    assert "on a clock" in narrow["detail"]


@pytest.mark.parametrize(
    ("fill", "named"),
    [
        ("fill<<<1, 1>>>(value, with)", "kernel fill"),
        ("thrust::fill_n(thrust::device, value, 1, with + 9)", "`thrust::fill_n("),
    ],
)
@pytest.mark.full
def test_host_threads_may_work_in_another_order(toolchain, tmp_path, fill, named):
    folder = tmp_path / "program"
    folder.mkdir()
    (folder / "main.cu").write_text(TWO_THREADS.replace("FILL", fill))
    for first, option in enumerate(["--save-trace", "--against"]):
        (folder / "verify.yaml").write_text(f"version: 1\narguments: ['{first}']")
        entry = verify_one(folder, "--device", "software", option, tmp_path / "trace")
    assert (entry["outcome"], entry["comparison"]["verdict"]) == ("passed", "undecided")
    assert named in entry["detail"] and "several host threads" in entry["detail"]
    assert "several host threads" in entry["detail"]


@pytest.mark.full
def test_a_search_for_an_algorithm_may_leave_anything_in_its_output(toolchain, tmp_path):
    shutil.copy(FIXTURES / "hip/library_check.h", tmp_path)
    folder = shutil.copytree(FIXTURES / "hip/miopen_layers", tmp_path / "program")
    # The first mode runs the candidates, and the second only estimates.
    for mode, option in [("NORMAL", "--save-trace"), ("FAST", "--against")]:
        variables = f"{{MIOPEN_FIND_MODE: {mode}, MIOPEN_DEBUG_DISABLE_FIND_DB: '1'}}"
        (folder / "verify.yaml").write_text(f"version: 1\nenvironment: {variables}")
        entry = verify_one(folder, "--device", "software", option, tmp_path / "trace")
    assert (entry["verdict"], entry["stdout"]) == ("passed", "PASS\n"), entry["detail"]
