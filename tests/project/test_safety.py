"""Slips of the hand, and runs that are cut short. Nothing is lost, and the next run mends it."""

import json
import os
import resource
import subprocess
import sys

import pytest
from helpers.converting import HIPIFY, RUNTIME, convert_project, run_hipify, write_files

import hipify

GOOD = "#include <cuda_runtime.h>\ncudaStream_t s;\n"
GOOD_HIP = f"{RUNTIME}hipStream_t s;\n"
# The header's conversion needs the unit as CUDA, and the unit needs a support header.
JOINED = {
    "one.cuh": "template <class T> __device__ T one() { return T{1}; }\n",
    "a.cu": '#include "one.cuh"\n'
    "__global__ void k(float4 *v, cudaStream_t) { *v = one<float4>(); __syncwarp(); }\n",
    "b.cu": GOOD,
}


def contents(folder):
    files = filter(os.path.isfile, folder.rglob("*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def killed_at(step, *arguments):
    """Whether the command got as far as its rename of that number, where it was killed."""
    program = (
        f"import os, sys; from hipify.cli.main import main; left = iter(range({step}));"
        "rename = os.replace; os.replace = lambda old, new: rename(old, new) "
        "if 'cache' in str(new) or next(left, None) is not None else os.kill(os.getpid(), 9);"
        "main(sys.argv[1:])"
    )
    command = [sys.executable, "-c", program, *arguments, "--no-cache"]
    return subprocess.run(command, capture_output=True).returncode == -9


@pytest.mark.parametrize(
    "command",
    [
        "check --write-baseline a.cu b.cu",
        "verify --json a.cu b.cu",
        "verify --junit a.cu b.cu",
        "verify --json out --junit out b.cu",
        "report --format json -o a.cu b.cu",
        "report -o package.json b.cu",
        "convert b.cu -o b.h --force",
        "-quiet-warnings -o a.cu b.cu",
        "-o-stats a.cu b.cu",
    ],
)
def test_no_option_writes_over_a_file_of_another_kind(tmp_path, command):
    files = {
        "a.cu": GOOD,
        "b.cu": '#include "b.h"\n',
        "b.h": GOOD,
        "package.json": '{"version": 1}',
    }
    before = contents(write_files(tmp_path, files))
    done = run_hipify(*command.split(), cwd=tmp_path)
    assert (done.returncode, contents(tmp_path)) == (2, before), done.stderr


@pytest.mark.parametrize(
    "command",
    ["check --write-baseline x.json", "report -o x.json", "report -o x.txt", "report -o x.html"],
)
def test_a_document_replaces_its_earlier_self(tmp_path, command):
    write_files(tmp_path, {"a.cu": GOOD})
    for _ in ("creates", "replaces"):
        assert run_hipify(*command.split(), "a.cu", cwd=tmp_path).returncode == 0


@pytest.mark.full
def test_in_place_can_be_killed_at_any_step(tmp_path):
    run_hipify(write_files(tmp_path / "whole", JOINED), "--in-place")
    step = 0
    while killed_at(step, write_files(tmp_path / str(step), JOINED), "--in-place"):
        assert run_hipify(tmp_path / str(step), "--in-place").returncode == 0
        assert contents(tmp_path / str(step)) == contents(tmp_path / "whole")
        step += 1
    assert step > 6


def test_in_place_on_a_full_disk_changes_no_file_whose_header_is_lacking(tmp_path):
    run_hipify(write_files(tmp_path / "whole", JOINED), "--in-place")
    tree = write_files(tmp_path / "tree", JOINED)
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))}
    assert run_hipify(tree, "--in-place", **limit).returncode == 2
    assert [(tree / name).read_text() for name in JOINED] == [*[*JOINED.values()][:2], GOOD_HIP]
    assert run_hipify(tree, "--in-place").returncode == 0
    assert contents(tree) == contents(tmp_path / "whole")
    (tree / "hipify_support/warp.h").unlink()
    run_hipify(tree, "--in-place")
    assert contents(tree) == contents(tmp_path / "whole")


def test_output_of_a_killed_run_is_not_taken_for_a_hand_edit(tmp_path):
    files = {f"{number}.cu": GOOD for number in range(4)}
    convert_project(tmp_path, files)
    write_files(tmp_path / "in", dict.fromkeys([*files, "00.cu"], GOOD + "int second;\n"))
    assert killed_at(4, tmp_path / "in", "-o", tmp_path / "out")
    texts, found = convert_project(
        tmp_path, dict.fromkeys([*files, "00.cu"], GOOD + "int third;\n")
    )
    assert (found, set(texts.values())) == ([], {GOOD_HIP + "int third;\n"})
    assert "pending" not in (tmp_path / "out/.hipify-output.json").read_text()


def test_a_checkout_may_change_the_line_ends(tmp_path):
    convert_project(tmp_path, JOINED)
    for name, data in contents(tmp_path).items():
        (tmp_path / name).write_bytes(data.replace(b"\n", b"\r\n"))
    assert run_hipify("check", "in", "-o", "out", cwd=tmp_path).returncode == 0
    texts, found = convert_project(tmp_path, {"b.cu": GOOD + "int more;\n"})
    assert (found, texts["b.hip"]) == ([], GOOD_HIP + "int more;\n")


def test_a_record_of_the_first_release_is_trusted(tmp_path):
    row = {"digest": "5b1112c4f205dc274da9430d067dc126", "source": "../in/a.cu"}
    record = json.dumps({"version": 1, "files": {"a.hip": row}})
    write_files(tmp_path / "out", {"a.hip": "old\n", ".hipify-output.json": record})
    texts, found = convert_project(tmp_path, {"a.cu": GOOD})
    assert (texts, found) == ({"a.hip": GOOD_HIP}, [])


def test_output_follows_sources_that_move_go_or_are_excluded(tmp_path):
    convert_project(tmp_path, {"a.cu": GOOD, "sub/b.cu": GOOD})
    moved = (tmp_path / "in").rename(tmp_path / "moved")
    (moved / "sub/b.cu").unlink()
    assert "no longer needed" in run_hipify("check", moved, "-o", tmp_path / "out").stderr
    for options, names in (([], ["a.hip"]), (["--exclude", "a.cu"], ["a.cu"])):
        assert run_hipify(moved, "-o", tmp_path / "out", *options).returncode == 0
        assert [name for name in contents(tmp_path / "out") if name[0] != "."] == names


def test_a_file_may_become_a_folder_and_back(tmp_path):
    convert_project(tmp_path, {"data": "1"})
    (tmp_path / "in/data").unlink()
    assert convert_project(tmp_path, {"data/x": "2"}) == ({"data/x": "2"}, [])
    (tmp_path / "in/data/x").unlink()
    assert convert_project(tmp_path, {}) == ({}, []) and (tmp_path / "out/data").is_dir()
    (tmp_path / "in/data").rmdir()
    assert convert_project(tmp_path, {"data": "3"}) == ({"data": "3"}, [])


def test_sources_beside_earlier_output_are_still_read(tmp_path):
    write_files(tmp_path / "all", {"cuda/a.cu": GOOD, "src/mine.cu": GOOD})
    hipify.translate_project(tmp_path / "all/cuda", tmp_path / "all/src")
    results = hipify.translate_project(tmp_path / "all", tmp_path / "out")
    assert [each.source.name for each in results] == ["a.cu", "mine.cu"]


def test_names_that_differ_in_case_lose_no_file(tmp_path):
    texts, found = convert_project(tmp_path, {"a.cu": GOOD, "a.CU": GOOD + "int b;\n"})
    assert (sorted(texts), found) == (["a.cu", "a.hip"], [("a.cu", 1, "HIP007")])


def test_stdout_that_is_cut_short_is_an_error(tmp_path):
    write_files(tmp_path, {"a.cpp": GOOD + "// padding\n" * 1000})
    with (tmp_path / "out").open("wb") as stdout:
        done = subprocess.run(
            [*HIPIFY, tmp_path / "a.cpp"],
            stdout=stdout,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        )
    assert done.returncode == 2 and b"too large" in done.stderr


def test_the_caller_may_have_many_files_open(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    held = [os.open(os.devnull, os.O_RDONLY) for _ in range(1100)]
    try:
        assert convert_project(tmp_path, JOINED)[1] == []
        assert hipify.translate("__global__ void k(float2 *v) { *v = {1}; }").diagnostics == ()
    finally:
        for descriptor in held:
            os.close(descriptor)
