"""`--runner` and `--shard` under a real scheduler. The node's GPU is the software device."""

import json
import os
import shlex
import subprocess

import pytest
from helpers.slurm import cluster, wait_until
from helpers.verifying import HIPIFY, verify_all, write_files

from hipify import device
from hipify.verify.devices import SoftwareDevice

pytestmark = pytest.mark.full

PROGRAM = """#include <unistd.h>
__global__ void fill(int *out) { out[threadIdx.x] = VALUE; }
int main() {
  int *out, first;
  cudaMalloc(&out, 32 * sizeof *out);
  fill<<<1, 32>>>(out);
  cudaMemcpy(&first, out, sizeof first, cudaMemcpyDeviceToHost);
  END;
}
"""


def program(value=1, end="return 0"):
    return PROGRAM.replace("VALUE", str(value)).replace("END", end)


@pytest.fixture(scope="module")
def slurm(tmp_path_factory):
    with cluster(tmp_path_factory.mktemp("slurm")) as variables:
        yield {**os.environ, **variables}


def test_srun_as_the_runner(slurm, toolchain, tmp_path):
    endings = {
        "passes": 'return !getenv("SLURM_JOB_ID")',
        "fails": "return 3",
        "hangs": "pause()",
    }
    sources = {f"{name}/main.cu": program(end=end) for name, end in endings.items()}
    gpu = device.environment(SoftwareDevice.build(toolchain).folder, tmp_path / "report")
    runner = shlex.join(["srun", "env", *(f"{name}={value}" for name, value in gpu.items())])
    # One at a time, since a job that waits behind the one that hangs would time out too.
    options = ("--runner", runner, "--arch", device.ARCHITECTURE, "--timeout", 20, "--jobs", 1)
    entries = verify_all(write_files(tmp_path / "programs", sources), *options, variables=slurm)
    outcomes = {entry["name"]: entry["outcome"] for entry in entries}
    assert outcomes == {"passes": "passed", "fails": "failed", "hangs": "timed out"}
    # The job that timed out must give its node back.
    wait_until(lambda: not subprocess.check_output(["squeue", "--noheader"], env=slurm))


def test_a_job_array_of_shards_traces_each_program_once(slurm, toolchain, tmp_path):
    values = {"a": 1, "b": "__builtin_amdgcn_wavefrontsize()", "c": 2}
    write_files(tmp_path, {f"{name}/main.cu": program(value) for name, value in values.items()})
    job = shlex.join([str(HIPIFY), "verify", *values, "--cross-check"])
    job += " --shard $SLURM_ARRAY_TASK_ID/2 --json $SLURM_ARRAY_TASK_ID.json"
    subprocess.run(["sbatch", "--wait", "--array=1-2", "--wrap", job], env=slurm, cwd=tmp_path)
    shards = (json.loads((tmp_path / f"{n}.json").read_text())["programs"] for n in (1, 2))
    rows = [[(entry["name"], entry["outcome"]) for entry in shard] for shard in shards]
    assert rows == [[("a", "passed")] * 2 + [("c", "passed")] * 2, [("b", "failed")] * 2]
