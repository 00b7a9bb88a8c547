"""Each way in which a program that builds can go wrong, on the software device."""

import shlex
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
from helpers.verifying import HIPIFY, hipify, verify_all, verify_one, write_files

from hipify import device
from hipify.base.files import cache_directory
from hipify.verify.devices import SoftwareDevice

# One program with many behaviours, so that it is compiled once.
MOODY = r"""#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unistd.h>

__global__ void thirds(float *out, int count, bool sane) {
  assert(sane);
  if (threadIdx.x < count) out[threadIdx.x] = threadIdx.x / 3.0f;
}

__global__ void rotate(int *out) { *out = __builtin_amdgcn_ds_swizzle(threadIdx.x, 0xc020); }

int main(int, char **argv) {
  std::string mood = argv[1];
  if (mood == "idle") return 0;
  if (mood == "crash") *(volatile int *)nullptr = 1;
  if (mood == "hang") {
    if (fork() == 0) {
      setsid();
      FILE *note = fopen(argv[2], "w");
      fprintf(note, "%d", getpid());
      fclose(note);
    }
    for (;;) pause();
  }
  if (mood == "flaky" && access(argv[2], F_OK)) return fclose(fopen(argv[2], "w")), 1;
  if (mood == "swizzle") rotate<<<1, 32>>>(nullptr);
  if (mood == "files") {
    if (!fopen("data/input.txt", "r") || !fopen("../neighbour.txt", "r")) return 3;
    fclose(fopen("data/input.txt", "w"));
    if (std::string(getenv("GREETING")) != "two words") return 4;
  }
  float *out, host[8];
  cudaMalloc(&out, sizeof host);
  thirds<<<1, 32>>>(out, mood == "overrun" ? 9 : 8, mood != "assert");
  if (mood == "race") {
    cudaStream_t other;
    cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
    cudaMemsetAsync(out, 0, sizeof host, other);
  }
  if (cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost) != cudaSuccess) return 1;
  printf("took %d ms\nlast %.6f\n", getpid(), host[7]);
  puts(mood == "confess" ? "test FAILED: wrong result" : "0 FAILED");
  return mood == "wrong";
}
"""


@pytest.fixture(scope="session")
def folder(tmp_path_factory, toolchain):
    files = {"moody/main.cu": MOODY, "moody/data/input.txt": "precious", "neighbour.txt": ""}
    return write_files(tmp_path_factory.mktemp("running"), files) / "moody"


@pytest.fixture
def run(folder):
    def run(arguments, manifest="", expected=None, options=("--device", "software")):
        (folder / "verify.yaml").write_text(f"version: 1\narguments: {arguments}\n{manifest}")
        (folder / "main.expected").unlink(missing_ok=True)
        if expected is not None:
            (folder / "main.expected").write_text(expected)
        return verify_one(folder, *options)

    return run


@pytest.fixture
def note():
    """A file that outlives a run. A verified program may write only to caches."""
    Path(cache_directory()).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache_directory()) as folder:
        yield Path(folder, "note")


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


def test_a_right_program_passes_and_the_result_says_where(run, folder):
    entry = run("fine")
    assert (entry["stage"], entry["outcome"]) == ("run", "passed")
    assert entry["device"] == "software device"
    assert "last 2.333333" in entry["stdout"]
    table = hipify("verify", folder, "--device", "software").stdout
    assert "Ran on the software device" in table
    assert "cannot show speed" in table


@pytest.mark.parametrize(
    ("mood", "outcome", "words"),
    [
        ("wrong", "failed", ["exit status 1"]),
        ("confess", "failed", ["test FAILED: wrong result"]),
        ("overrun", "failed", ["thirds", "main.cu:9"]),
        ("assert", "failed", ["sane"]),
        ("crash", "failed", ["SIGSEGV"]),
        ("idle", "failed", ["without launching"]),
        ("swizzle", "unsupported", ["a swizzle that rotates"]),
    ],
)
def test_names_what_went_wrong(run, mood, outcome, words):
    entry = run(mood)
    assert (entry["stage"], entry["outcome"], entry["acceptable"]) == ("run", outcome, False)
    for word in words:
        assert word in entry["detail"]


def test_wrong_output_fails_though_the_status_is_zero(run):
    expect = "expect: {tolerance: 1e-3, ignore: ['^took', FAILED]}"
    assert run("fine", expect, "last 2.3334\n")["outcome"] == "passed"
    entry = run("fine", expect, "last 2.4\n")
    assert entry["outcome"] == "failed"
    assert "'last 2.333333', not 'last 2.4'" in entry["detail"]


def test_the_word_for_failure_can_be_turned_off(run):
    assert run("confess", 'failure_pattern: ""')["outcome"] == "passed"


def test_a_missing_expected_file_is_not_a_pass(run):
    assert "absent.txt" in run("fine", "expect: absent.txt")["detail"]


def test_a_time_out_ends_even_a_child_in_another_session(run, note):
    entry = run(f"[hang, {note}]", "timeout: 3")
    assert entry["outcome"] == "timed out"
    wait_until(lambda: has_ended(note.read_text()))


def test_stopping_verify_ends_the_program(folder, note):
    (folder / "verify.yaml").write_text(f"version: 1\narguments: [hang, {note}]")
    with subprocess.Popen(
        [HIPIFY, "verify", folder, "--device", "software", "--arch", "gfx1100"]
    ) as process:
        wait_until(lambda: note.exists() and note.read_text())
        process.send_signal(signal.SIGTERM)
    assert process.returncode != 0
    wait_until(lambda: has_ended(note.read_text()))


def test_a_stand_in_that_did_not_load_is_a_failure(run, toolchain):
    # The real runtime gets in first, and the program exits 0 all the same.
    real = next(toolchain.prefix.glob("lib*/**/libhsa-runtime64.so"))
    entry = run("idle", f"must_launch: false\nenvironment: {{LD_PRELOAD: '{real}'}}")
    assert (entry["outcome"], entry["detail"]) == ("failed", "the software device did not load")


def test_sees_its_data_and_cannot_spoil_it(run, folder):
    assert run("files", "environment: {GREETING: two words}")["outcome"] == "passed"
    assert (folder / "data/input.txt").read_text() == "precious"


@pytest.mark.full
def test_a_flaky_program_is_retried_and_reported(run, note):
    entry = run(f"[flaky, {note}]", "flaky: races with the clock")
    assert (entry["verdict"], entry["attempts"]) == ("passed, flaky", 2)
    entry = run("wrong", "flaky: races with the clock")
    assert (entry["verdict"], entry["attempts"]) == ("failed", 3)


def test_an_expected_failure_is_accepted_only_while_it_fails(run):
    entry = run("wrong", "expected_failure: a known bug")
    assert (entry["verdict"], entry["acceptable"]) == ("failed as expected", True)
    entry = run("fine", "expected_failure: a known bug")
    assert (entry["verdict"], entry["acceptable"]) == ("passed unexpectedly", False)


def rows(entries):
    return [(*entry["architectures"], entry["stage"], entry["outcome"]) for entry in entries]


def test_runs_on_a_wide_and_a_narrow_gpu_and_marks_apply_to_each(folder, toolchain):
    (folder / "verify.yaml").write_text(
        "version: 1\narguments: fine\nskip: {reason: not there, arch: gfx11*}"
    )
    wide = "gfx942" if toolchain.rocm >= (7, 0) else "gfx90a"
    assert rows(verify_all(folder, "--device", "software")) == [
        (wide, "run", "passed"),
        ("gfx1100", "none", "skipped"),
    ]


def test_a_gpu_that_the_device_cannot_be_is_only_built_for(folder):
    (folder / "verify.yaml").write_text("version: 1\narguments: fine")
    entries = verify_all(folder, "--device", "software", "--arch", "gfx1030", "--arch", "gfx900")
    assert rows(entries) == [("gfx900", "run", "passed"), ("gfx1030", "link", "passed")]


def test_races_fail_a_program_only_when_asked(run):
    assert run("race")["outcome"] == "passed"
    entry = run("race", options=("--races",))
    assert entry["outcome"] == "failed"
    assert "kernel thirds at " in entry["detail"]
    assert "main.cu:9, in another stream" in entry["detail"]


def test_a_runner_starts_the_program_and_launches_are_still_counted(run, toolchain, tmp_path):
    variables = device.environment(SoftwareDevice.build(toolchain).folder, tmp_path / "report")
    runner = shlex.join(["env", *(f"{name}={value}" for name, value in variables.items())])
    options = ("--runner", runner, "--arch", device.ARCHITECTURE)
    entry = run("fine", options=options)
    assert (entry["outcome"], entry["log"]) == ("passed", "")
    assert entry["device"].startswith("runner `env ")
    assert "without launching" in run("idle", options=options)["detail"]


@pytest.mark.parametrize("way", [(), ("--project", "--test", "./main")], ids=["plain", "project"])
def test_each_of_several_neighbouring_stores_keeps_its_line(toolchain, tmp_path, way):
    program = """__global__ void fill(int *out) {
  out[threadIdx.x] = 1;
  out[threadIdx.x + 32] = 1;
  out[threadIdx.x + 64] = 1;
}
int main() {
  int *out;
  cudaMalloc(&out, 64 * sizeof *out);
  fill<<<1, 32>>>(out);
  return cudaDeviceSynchronize();
}
"""
    write_files(tmp_path, {"main.cu": program, "Makefile": "main:\n\tnvcc -o main main.cu\n"})
    *_, entry = verify_all(tmp_path, "--arch", "gfx1100", "--device", "software", *way)
    assert "main.cu:4: invalid write" in entry["detail"]
