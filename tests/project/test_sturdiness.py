"""Hostile input and a hostile machine. Nothing of the user's may be lost."""

import errno
import os
import resource
import subprocess

import pytest
from helpers.converting import HIPIFY, RUNTIME, convert_project, run_hipify, write_files

import hipify
from hipify.project import pool
from hipify.semantics.reading import MAX_BYTES, MAX_NESTING

GOOD = "#include <cuda_runtime.h>\ncudaStream_t s;\n"
GOOD_HIP = f"{RUNTIME}hipStream_t s;\n"
# A local with a CUDA name makes hipify parse the file.
PARSED = "void f(int a) {{ int cudaError = {}; cudaFree(0); }}\n"


def limited(kind, amount):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (amount, amount))}


def without_privileges(*arguments):
    """Root ignores permissions, so it gives up that power first."""
    drop = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    return subprocess.run([*drop, *HIPIFY, *map(str, arguments)], capture_output=True, text=True)


def doubling_macro():
    levels = "".join(f"#define M{n + 1} M{n} + M{n}\n" for n in range(40))
    return f"#define M0 1\n{levels}" + PARSED.format("M40")


@pytest.mark.parametrize(
    ("make", "skips_checks"),
    [
        (lambda: PARSED.format("!" * 20_000 + "a"), True),
        (lambda: PARSED.format("(" * 20_000 + "a" + ")" * 20_000), None),
        (lambda: PARSED.format("0; if (a) {}" + " else if (a == cudaSuccess) {}" * 10_000), None),
        pytest.param(
            lambda: "#if A\n" * 5_000 + PARSED.format(0) + "#endif\n" * 5_000,
            None,
            marks=pytest.mark.full,
        ),
        (doubling_macro, True),
    ],
    ids=["operators", "parentheses", "else-if", "conditionals", "doubling-macro"],
)
def test_extreme_code_converts(tmp_path, make, skips_checks):
    (tmp_path / "a.cu").write_text(make())
    result = run_hipify(tmp_path / "a.cu", **limited(resource.RLIMIT_DATA, 2 * 2**30))
    assert result.returncode == 0, result.stderr
    assert "hipFree(0)" in result.stdout and "int cudaError =" in result.stdout
    assert skips_checks is None or "[HIP005]" in result.stderr


@pytest.mark.full
def test_ten_megabytes_of_kernels(tmp_path):
    kernel = (
        "__global__ void k{0}(float *v) {{ v[threadIdx.x] += __shfl_sync(~0u, v[0], {0} % 32); }}\n"
        "void run{0}(float *v) {{ k{0}<<<1, 32>>>(v); cudaDeviceSynchronize(); }}\n"
    )
    count = 64_000
    (tmp_path / "a.cu").write_text("".join(map(kernel.format, range(count))))
    assert (tmp_path / "a.cu").stat().st_size > 10_000_000
    result = run_hipify(tmp_path / "a.cu", "--no-cache", **limited(resource.RLIMIT_DATA, 2 * 2**30))
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("hipDeviceSynchronize") == count


def test_bad_files_harm_no_neighbour(tmp_path):
    files = {
        "binary.cu": b"\x7fELF\0\0\xff" * 9,
        "comment.cu": GOOD + "/* never closed cudaFree",
        "deep.cu": "(" * (MAX_NESTING + 1),
        "good.cu": GOOD,
        "huge.cu": b" " * (MAX_BYTES + 1),
    }
    texts, found = convert_project(tmp_path, files)
    assert found == [("binary.cu", 1, "HIP002"), ("deep.cu", 1, "HIP003"), ("huge.cu", 1, "HIP003")]
    assert (texts["good.hip"], texts["comment.hip"]) == (
        GOOD_HIP,
        GOOD_HIP + "/* never closed cudaFree",
    )
    assert len(texts["huge.hip"]) == MAX_BYTES + 1


def test_a_worker_that_dies_costs_one_file(tmp_path, monkeypatch):
    class Fragile(pool.Isolated):
        def call(self, method, jobs, *rest):
            if any(job.path.endswith("/7.cu") for job in ([jobs] if rest else jobs)):
                super().call("convert", [])
                self.kill()
            return super().call(method, jobs, *rest)

    monkeypatch.setattr(pool, "Isolated", Fragile)
    files = {f"{number}.cu": GOOD + "// padding\n" * 3000 for number in range(24)}
    texts, found = convert_project(tmp_path, files, jobs=2)
    assert found == [("7.cu", 1, "HIP006")]
    assert sum(text.startswith(GOOD_HIP) for text in texts.values()) == 23


def test_unreadable_input_and_a_read_only_folder(tmp_path):
    source = write_files(
        tmp_path / "in", {"a.cu": GOOD, "secret.cu": GOOD, "shut/b.cu": GOOD, "fixed/c.cu": GOOD}
    )
    for name, mode in {"secret.cu": 0, "shut": 0, "fixed": 0o555}.items():
        (source / name).chmod(mode)
    result = without_privileges(source, "-o", tmp_path / "out")
    assert (result.returncode, result.stderr.count("[HIP001]")) == (2, 2)
    assert (tmp_path / "out/a.hip").read_text() == GOOD_HIP
    result = without_privileges(source, "--in-place")
    assert (result.returncode, result.stderr.count("[HIP011]")) == (2, 1)
    assert ((source / "a.cu").read_text(), (source / "fixed/c.cu").read_text()) == (GOOD_HIP, GOOD)
    (source / "shut").chmod(0o755)


def test_a_full_disk_leaves_the_file_whole(tmp_path):
    large = GOOD + "// padding\n" * 1000
    write_files(tmp_path, {"large.cu": large, "small.cu": GOOD})
    result = run_hipify(tmp_path, "--in-place", **limited(resource.RLIMIT_FSIZE, 4096))
    assert result.returncode == 2 and os.strerror(errno.EFBIG) in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "large.cu": large,
        "small.cu": GOOD_HIP,
    }


@pytest.mark.parametrize("where", [["--in-place"], ["-o", "out"]])
def test_two_runs_at_once(tmp_path, where):
    write_files(tmp_path / "in", {f"{number}.cu": GOOD for number in range(60)})
    runs = [subprocess.Popen([*HIPIFY, "in", "-q", *where], cwd=tmp_path) for _ in range(2)]
    assert [run.wait() for run in runs] == [0, 0]
    written = [*tmp_path.glob("out/*.hip")] or [*tmp_path.glob("in/*")]
    assert [path.read_text() for path in written] == [GOOD_HIP] * 60


def test_edited_output_is_kept_until_forced(tmp_path):
    convert_project(tmp_path, {"a.cu": GOOD, "b.cu": GOOD, "gone.cu": GOOD, "data.txt": "1"})
    for name in ("a.hip", "gone.hip", "data.txt"):
        (tmp_path / "out" / name).write_text("mine")
    (tmp_path / "in/gone.cu").unlink()
    texts, found = convert_project(tmp_path, {"a.cu": GOOD + "\n", "b.cu": GOOD + "\n"})
    assert sorted(found) == [(name, 1, "HIP010") for name in ("a.hip", "data.txt", "gone.hip")]
    assert texts == {
        "a.hip": "mine",
        "b.hip": GOOD_HIP + "\n",
        "data.txt": "mine",
        "gone.hip": "mine",
    }
    hipify.translate_project(tmp_path / "in", tmp_path / "out", force=True)
    assert (tmp_path / "out/a.hip").read_text() == GOOD_HIP + "\n"


def test_the_output_of_another_tree_stays_after_that_tree_has_gone(tmp_path):
    for name in ("first", "second"):
        source = write_files(tmp_path / name, {f"{name}.cu": GOOD})
        hipify.translate_project(source, tmp_path / "out")
        (source / f"{name}.cu").unlink()
    assert sorted(path.name for path in tmp_path.glob("out/*.hip")) == ["first.hip", "second.hip"]


def test_an_existing_hip_file_is_not_replaced(tmp_path):
    texts, found = convert_project(tmp_path, {"a.cu": GOOD, "a.hip": "// mine\n"})
    assert (texts, found) == ({"a.cu": GOOD_HIP, "a.hip": "// mine\n"}, [("a.cu", 1, "HIP007")])


def test_output_inside_the_input_is_not_converted_again(tmp_path):
    write_files(tmp_path, {"a.cu": GOOD})
    for name in ("hip", "hip", "other"):
        assert [r.source.name for r in hipify.translate_project(tmp_path, tmp_path / name)] == [
            "a.cu"
        ]


def test_links(tmp_path):
    source = write_files(tmp_path / "in", {"a.cu": GOOD, "sub/b.h": GOOD})
    write_files(tmp_path, {"elsewhere/c.cu": GOOD})
    links = {
        "loop": ".",
        "up": "..",
        "self": "self",
        "same.cu": "a.cu",
        "far": "../elsewhere",
        "far.cu": "../elsewhere/c.cu",
    }
    for name, target in links.items():
        (source / name).symlink_to(target)
    os.mkfifo(source / "pipe.cu")
    assert run_hipify(source, "-o", tmp_path / "out").returncode == 0
    assert os.readlink(tmp_path / "out/same.hip") == "a.hip"
    assert (
        (tmp_path / "out/far/c.hip").read_text()
        == (tmp_path / "out/far.hip").read_text()
        == GOOD_HIP
    )
    assert "[HIP011]" in run_hipify(source, "--in-place").stderr
    assert (tmp_path / "elsewhere/c.cu").read_text() == GOOD


def test_a_link_in_the_output_does_not_lead_writes_outside(tmp_path):
    write_files(
        tmp_path, {"in/sub/a.cu": GOOD, "in/b.cu": GOOD, "out/.keep": "", "precious/b": "mine"}
    )
    (tmp_path / "out/sub").symlink_to("../precious")
    (tmp_path / "out/b.hip").symlink_to("../precious/b")
    assert run_hipify("in", "-o", "out", "--force", cwd=tmp_path).returncode == 2
    assert {path.name: path.read_text() for path in (tmp_path / "precious").iterdir()} == {
        "b": "mine"
    }
