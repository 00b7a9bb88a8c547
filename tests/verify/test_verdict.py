"""A pass needs all the evidence that was asked for, and no check turns a failure into a pass."""

import gzip

import pytest
from helpers.verifying import hipify, verify_all, verify_one, write_files

PROGRAM = r"""#include <cstdio>
#include <cstdlib>
#include <string>
#include <unistd.h>
__global__ void fill(int *out, int value) { out[threadIdx.x] = value; }
__global__ void measure(int *out) {
#ifdef __GFX9__
  *out = 64;
#else
  *out = 32;
#endif
}
int main(int, char **arguments) {
  const std::string mood = arguments[1];
  if (mood == "early") return 1;
  if (mood == "idle") return 0;
  int *out, host[32];
  cudaMalloc(&out, sizeof host);
  cudaMemset(out, 0, sizeof host);
  if (mood == "confess") puts("FAILED");
  fill<<<1, 32>>>(out, mood == "wrong" ? 2 : 1);
  if (mood == "race") {
    cudaStream_t other;
    cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
    cudaMemsetAsync(out, 0, sizeof host, other);
  }
  if (mood == "width") measure<<<1, 1>>>(out);
  if (mood == "vanish") _exit(0);
  fill<<<1, 1>>>(out + 31, 1);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  return mood == "late" || (mood == "wrong" && host[0] != 1);
}
"""
WITHOUT_KERNELS = "int main() { int count; return cudaGetDeviceCount(&count); }\n"
LARGE_INPUT = """#include <vector>
__global__ void fill(int *out) { *out = 1; }
int main() {
  std::vector<int> host(1 << 20, 5);
  int *out;
  cudaMalloc(&out, 4 << 20);
  cudaMemcpy(out, host.data(), 4 << 20, cudaMemcpyHostToDevice);
  for (int launch = 0; launch < 2; ++launch) fill<<<1, 1>>>(out);
}
"""


@pytest.fixture(scope="module")
def folder(toolchain, tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("verdict") / "program", {"main.cu": PROGRAM})


def in_mood(folder, mood, manifest=""):
    (folder / "verify.yaml").write_text(f"version: 1\narguments: {mood}\n{manifest}")
    return folder, "--device", "software"


@pytest.fixture(scope="module")
def traces(folder):
    paths = {"whole": folder.parent / "whole.trace", "short": folder.parent / "short.trace"}
    verify_one(*in_mood(folder, "fine"), "--save-trace", paths["whole"])
    verify_one(*in_mood(folder, "fine"), "--save-trace", paths["short"], "--launches", 1)
    return paths


@pytest.mark.parametrize(
    ("mood", "trace", "manifest", "options", "words"),
    [
        ("wrong", "whole", "compare: {ignore: [fill]}", (), "exit status 1"),
        ("late", "short", "", (), "exit status 1"),
        ("idle", "short", "", (), "has ended"),
        ("confess", "whole", "", ("--launches", 1), "printed 'FAILED'"),
    ],
)
def test_a_comparison_hides_no_failure(folder, traces, mood, trace, manifest, options, words):
    entry = verify_one(*in_mood(folder, mood, manifest), "--against", traces[trace], *options)
    assert entry["outcome"] == "failed"
    assert words in entry["detail"]


def test_the_waits_of_a_trace_hide_no_race(folder):
    for entry in verify_all(*in_mood(folder, "race"), "--cross-check", "--races"):
        assert "in another stream" in entry["detail"]


def test_an_exit_that_the_recorder_misses_is_still_too_early(folder, traces):
    entry = verify_one(*in_mood(folder, "vanish"), "--against", traces["whole"])
    assert "The reference launches it, and this run has ended" in entry["detail"]


@pytest.mark.parametrize("mood", ["early", "late", "idle"])
def test_a_failed_run_never_replaces_a_trace(folder, traces, tmp_path, mood):
    trace = tmp_path / "good.trace"
    trace.write_bytes(traces["whole"].read_bytes())
    entry = verify_one(*in_mood(folder, mood), "--save-trace", trace)
    assert entry["outcome"] == "failed"
    assert "the trace was not saved" in entry["detail"]
    assert list(tmp_path.iterdir()) == [trace]
    assert trace.read_bytes() == traces["whole"].read_bytes()


def test_a_trace_without_a_launch_passes_nothing(folder, tmp_path):
    lines = (
        '{"format": "hipify-trace", "version": 1, "origin": "NVIDIA GPU"}',
        '{"complete": false, "threads": 0}',
    )
    (tmp_path / "empty").write_bytes(gzip.compress("\n".join(lines).encode()))
    manifest = "expected_failure: a known bug"
    entry = verify_one(*in_mood(folder, "fine", manifest), "--against", tmp_path / "empty")
    assert (entry["outcome"], entry["acceptable"]) == ("failed", False)
    assert "nothing was compared" in entry["detail"]


@pytest.mark.full
def test_inputs_that_fill_the_limit_leave_room_for_the_first_launch(toolchain, tmp_path):
    write_files(tmp_path, {"main.cu": LARGE_INPUT})
    for entry in verify_all(tmp_path, "--cross-check", "--trace-limit", 1):
        assert (entry["verdict"], entry["comparison"]["launches"]) == ("passed, cut short", 1)
        assert "--trace-limit" in entry["detail"]


def test_a_cross_check_names_both_gpus_and_blames_neither(folder):
    wide, narrow = verify_all(*in_mood(folder, "width"), "--cross-check")
    assert wide["outcome"] == narrow["outcome"] == "failed"
    assert wide["detail"] == narrow["detail"]
    assert f"is 64 on {wide['architectures'][0]} and 32 on gfx1100" in wide["detail"]
    source = str(folder / "main.cu")
    assert wide["locations"] == [{"path": source, "line": 10}, {"path": source, "line": 6}]


def test_the_manifest_may_say_which_gpu_is_wrong(folder):
    manifest = "expected_failure: {reason: it counts on 64 lanes, arch: gfx11*}"
    entries = verify_all(*in_mood(folder, "width", manifest), "--cross-check")
    assert [entry["verdict"] for entry in entries] == ["skipped", "failed as expected"]


def test_a_cross_check_needs_a_run_on_each_gpu(toolchain, tmp_path):
    write_files(tmp_path, {"main.cu": f"#ifdef __GFX9__\n#error no\n#endif\n{PROGRAM}"})
    wide, narrow = verify_all(*in_mood(tmp_path, "fine"), "--cross-check")
    assert (wide["stage"], narrow["outcome"]) == ("compile", "failed")
    assert "nothing was compared" in narrow["detail"]
    assert wide["locations"] == [{"path": str(tmp_path / "main.cu"), "line": 2}]


@pytest.mark.full
def test_a_program_with_nothing_to_compare_is_neither_a_pass_nor_an_alarm(toolchain, tmp_path):
    write_files(tmp_path, {"main.cu": WITHOUT_KERNELS})
    assert [entry["outcome"] for entry in verify_all(tmp_path, "--cross-check")] == ["skipped"] * 2
    (tmp_path / "verify.yaml").write_text("version: 1\nexpected_failure: a known bug")
    assert hipify("verify", tmp_path, "--cross-check").returncode == 1
    (tmp_path / "verify.yaml").write_text("version: 1\nmust_launch: false")
    assert hipify("verify", tmp_path, "--cross-check").stdout.count(" passed ") == 2
