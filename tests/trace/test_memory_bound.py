"""However much differs, hipify needs little more memory than the program has on the device."""

import json
import subprocess
import sys

import pytest
from helpers.verifying import write_files

PROGRAM = """#include <cstdlib>
#include <vector>
__global__ void touch(float *values, float value) { values[threadIdx.x] = value; }
int main(int, char **arguments) {
  const size_t count = (size_t(std::atoi(arguments[1])) << 20) / sizeof(float);
  const float offset = std::atof(arguments[2]);
  float *values;
  cudaMalloc(&values, count * sizeof(float));
  std::vector<float> part(1 << 18);
  for (int round = 1; round <= 2; ++round) {
    for (size_t i = 0; i < part.size(); ++i) part[i] = i * round + offset;
    for (size_t start = 0; start < count; start += count / 4)
      cudaMemcpy(values + start, part.data(), part.size() * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemset(values + part.size(), round + offset, (count - part.size()) * sizeof(float));
    touch<<<1, 32>>>(values, round + offset);
  }
}"""
GPU = ("--arch", "gfx1100")
# Its children have their own figure, and a peak is not inherited from the test's process.
MEASURED = """import re, sys
from hipify.cli.main import main
main(sys.argv[1:])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)"""


def run_measured(folder, megabytes, offset, *options):
    (folder / "verify.yaml").write_text(f"version: 1\narguments: {megabytes} {offset}")
    where = ("--device", "software", "--timeout", "900", "--format", "json")
    command = [sys.executable, "-c", MEASURED, "verify", folder, *where, *options]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return json.loads(done.stdout)["programs"][0], int(done.stderr.split()[-1]) / 1024


@pytest.mark.parametrize("megabytes", [96, pytest.param(1024, marks=pytest.mark.full)])
def test_the_peak_stays_within_three_times_device_memory(toolchain, tmp_path, megabytes):
    folder, trace = write_files(tmp_path / "program", {"main.cu": PROGRAM}), tmp_path / "trace"
    saved, saving_peak = run_measured(folder, megabytes, 0, *GPU, "--save-trace", trace)
    compared, comparing_peak = run_measured(folder, megabytes, 50, *GPU, "--against", trace)
    assert (saved["outcome"], compared["comparison"]["verdict"]) == ("passed", "different")
    crossed, crossing_peak = run_measured(folder, megabytes, 0, "--cross-check")
    assert crossed["comparison"]["verdict"] == "equal"
    assert max(saving_peak, comparing_peak, crossing_peak) < 3 * megabytes
