"""Work runs late, so a missing wait fails a program. No verdict depends on the machine's speed."""

from pathlib import Path

import pytest
from helpers.verifying import verify_all, verify_one, write_files

from hipify.settings import load_settings
from hipify.verify import devices, trials
from hipify.verify.discovery import find_programs
from hipify.verify.verifier import Options, verify

PROGRAM = r"""#include <csignal>
#include <cstdio>
#include <cstring>
#include <pthread.h>
#include <unistd.h>
__global__ void produce(int *out) { *out = 7; }
__global__ void await(volatile int *flag) { while (!*flag) {} }
int main(int, char **arguments) {
  const auto is = [&](const char *mood) { return strstr(arguments[1], mood); };
  int *out;
  cudaMallocHost(&out, sizeof *out);
  *out = 0;
  if (is("killed")) return raise(SIGKILL);
  if (is("stuck")) {
    pthread_t thread;
    pthread_create(&thread, nullptr, [](void *) -> void * { for (;;) sleep(1); }, nullptr);
    await<<<1, 1>>>(out);
  }
  produce<<<1, 1>>>(out + !!is("overrun"));
  if (is("sleeps")) sleep(2);
  if (is("polls")) while (!*(volatile int *)out) usleep(1000);
  if (is("waits")) cudaDeviceSynchronize();
  if (!is("silent")) puts(*out == 7 ? "PASS" : "FAIL"), fflush(stdout);
  produce<<<1, 1>>>(out);
}
"""


@pytest.fixture(scope="module")
def folder(toolchain, tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("waits") / "program", {"main.cu": PROGRAM})


def in_mood(folder, mood):
    (folder / "verify.yaml").write_text(f"version: 1\narguments: {mood}\n")
    return folder, "--device", "software"


@pytest.fixture
def result_of(folder, toolchain, monkeypatch):
    """With so little patience that a host which sleeps for two seconds seems to be waiting."""
    monkeypatch.setattr(trials, "FIRST_PATIENCE", 1)

    def result_of(mood, timeout=120):
        in_mood(folder, mood)
        options = Options(device="software", architectures=("gfx1100",), timeout=timeout)
        (result,) = verify(find_programs([folder], load_settings), toolchain, options)
        return result

    return result_of


def assert_names_the_missing_wait(entry):
    assert entry["outcome"] == "failed"
    assert entry["detail"].startswith("missing synchronisation")
    assert [(Path(place["path"]).name, place["line"]) for place in entry["locations"]] == [
        ("main.cu", 23),
        ("main.cu", 6),
    ]


def test_a_missing_wait_fails_and_is_given_its_lines(folder):
    assert verify_one(*in_mood(folder, "waits"))["outcome"] == "passed"
    assert_names_the_missing_wait(verify_one(*in_mood(folder, "hurries")))


def test_the_waits_of_a_trace_do_not_hide_it(folder, tmp_path):
    trace = tmp_path / "trace"
    assert verify_one(*in_mood(folder, "waits"), "--save-trace", trace)["outcome"] == "passed"
    for options in (("--against", trace), ("--launches", 1)):
        assert_names_the_missing_wait(verify_one(*in_mood(folder, "hurries"), *options))


def test_a_run_that_is_cut_short_still_does_its_work(folder):
    entry = verify_one(*in_mood(folder, "silent-overrun"), "--launches", 1)
    assert "main.cu:6: invalid write" in entry["detail"]
    assert "synchronisation" not in entry["detail"]


def test_it_fails_the_test_of_a_project(toolchain, tmp_path):
    files = {"main.cu": PROGRAM, "Makefile": "main:\n\tnvcc -g -o main main.cu\n"}
    tests = ("--test", "./main waits", "--test", "./main hurries")
    options = ("--project", "--arch", "gfx1100", "--device", "software", *tests)
    _, waits, hurries = verify_all(write_files(tmp_path, files), *options)
    assert waits["outcome"] == "passed"
    assert_names_the_missing_wait(hurries)


@pytest.mark.full
def test_a_slow_host_is_not_taken_for_one_that_waits(result_of):
    assert result_of("sleeps").detail.startswith("missing synchronisation")


def test_the_host_may_wait_by_watching_memory(result_of):
    result = result_of("polls")
    assert result.outcome == "passed"
    assert "watching memory" in result.detail


@pytest.mark.full
def test_a_deadlock_that_a_thread_might_yet_end_explains_the_time_out(result_of):
    result = result_of("stuck-waits", timeout=10)
    assert result.outcome == "timed out"
    assert "main.cu:7: deadlock" in result.detail


def test_a_kill_for_lack_of_memory_is_named(result_of, monkeypatch):
    monkeypatch.setattr(devices, "_kills_for_memory", lambda: 0)
    assert "SIGKILL" in result_of("killed").detail
    monkeypatch.setattr(devices, "_kills_for_memory", iter(range(100)).__next__)
    assert "ran out of memory" in result_of("killed").detail
