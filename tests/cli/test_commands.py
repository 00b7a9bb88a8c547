import json
import os
import pty
import subprocess
import sys
import termios
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers.converting import HIPIFY, RUNTIME, run_hipify, write_files

import hipify

GOOD = "#include <cuda_runtime.h>\ncudaStream_t s;\n"
GOOD_HIP = f"{RUNTIME}hipStream_t s;\n"
BAD = GOOD + "__global__ void a() { b<<<1, 1>>>(); }\n"


@pytest.fixture
def run(tmp_path):
    write_files(
        tmp_path, {"src/good.cu": GOOD, "src/my dir/bad.cu": BAD, "src/data.bin": b"\0cudaFree"}
    )
    return lambda *arguments, **options: run_hipify(*arguments, cwd=tmp_path, **options)


def test_one_file_goes_to_stdout(run):
    for result in (run("src/good.cu"), run("convert", "src/good.cu"), run("-", input=GOOD)):
        assert (result.returncode, result.stdout, result.stderr) == (0, GOOD_HIP, "")


def test_a_tree_is_mirrored_even_with_findings(run, tmp_path):
    result = run("src", "-o", "out")
    assert result.returncode == 1
    assert result.stderr.startswith("src/my dir/bad.cu:3:24: error: ")
    assert "Converted 2 of 3 files, and wrote 3: 1 error, 0 warnings." in result.stderr
    assert (tmp_path / "out/my dir/bad.hip").read_text().startswith(GOOD_HIP)
    assert (tmp_path / "out/data.bin").read_bytes() == b"\0cudaFree"


def test_one_file_goes_to_a_file_or_a_folder(run, tmp_path):
    assert (
        run("src/good.cu", "-o", "x.hip").returncode
        == run("src/good.cu", "-o", "dir").returncode
        == 0
    )
    assert (tmp_path / "x.hip").read_text() == (tmp_path / "dir/good.hip").read_text() == GOOD_HIP
    (tmp_path / "src/good.cu").write_text(GOOD + "int i;\n")
    assert run("src/good.cu", "-o", "x.hip").returncode == 0
    assert (tmp_path / "x.hip").read_text() == GOOD_HIP + "int i;\n"


def test_the_diff_is_what_in_place_does(run, tmp_path):
    (tmp_path / "src/warp.cu").write_text("__device__ int f() { return __activemask(); }")
    subprocess.run(["cp", "-r", "src", "patched"], cwd=tmp_path, check=True)
    patch = run("src", "--diff").stdout
    subprocess.run(
        ["git", "apply"], input=patch, encoding="latin-1", cwd=tmp_path / "patched", check=True
    )
    run("src", "--in-place")
    assert (tmp_path / "src/good.cu").read_text() == GOOD_HIP
    assert (
        subprocess.run(["diff", "-r", "-x", ".hipify*", "src", "patched"], cwd=tmp_path).returncode
        == 0
    )
    assert run("src", "--diff").stdout == ""


def test_check_writes_nothing_and_sees_stale_output(run, tmp_path):
    (tmp_path / "src/my dir/bad.cu").unlink()
    assert run("check", "src").returncode == 0
    assert run("check", "src", "-o", "out").returncode == 1
    assert not (tmp_path / "out").exists()
    run("src", "-o", "out")
    assert run("check", "src", "-o", "out").returncode == 0
    (tmp_path / "src/good.cu").rename(tmp_path / "src/moved.cu")
    assert run("check", "src", "-o", "out").stderr.count("[HIP012]") == 2
    run("src", "-o", "out")
    assert sorted(path.name for path in (tmp_path / "out").glob("*.hip")) == ["moved.hip"]


def test_json(run):
    document = json.loads(run("check", "src", "--format", "json").stdout)
    assert document["version"] == 1
    assert [(d["file"], d["line"], d["code"]) for d in document["diagnostics"]] == [
        ("src/my dir/bad.cu", 3, "HIP110")
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["missing.cu"],
        ["src"],
        ["src", "-o", "src"],
        ["src/good.cu", "-o", "src/good.cu"],
        ["check", "src", "--what"],
        ["explain", "cudaMaloc"],
        ["check", "src", "--rocm", "x"],
    ],
)
def test_bad_usage_exits_with_2(run, arguments):
    result = run(*arguments)
    assert result.returncode == 2
    assert result.stderr and "Traceback" not in result.stderr


def test_explain(run):
    assert "becomes hipMalloc" in run("explain", "cudaMalloc").stdout
    assert "hipsparse/hipsparse.h" in run("explain", "cusparse.h").stdout
    assert "dynamic parallelism" in run("explain", "HIP110").stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "heading"), [("hipify.toml", ""), ("pyproject.toml", "[tool.hipify]\r\n")]
)
def test_settings_come_from_the_project(tmp_path, name, heading, encoding):
    text = f'{heading}version = 1\r\nwarp = "native"\r\ninclude-dirs = ["inc"]\r\n'
    write_files(tmp_path, {name: text.encode(encoding), "src/a.cu": ""})
    settings = hipify.load_settings(tmp_path / "src/a.cu")
    assert settings == hipify.Settings(warp="native", include_dirs=(tmp_path / "inc",))


def test_excluded_files_are_copied_even_when_named(run, tmp_path):
    (tmp_path / "hipify.toml").write_text('exclude = ["src/my dir"]')
    assert run("check", "src/my dir/bad.cu").returncode == run("src", "-o", "out").returncode == 0
    assert (tmp_path / "out/my dir/bad.cu").read_text() == BAD


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nwrap = 1", ":2: `wrap` is not a setting"),
        ("rocm = 7.0", ":1: `rocm` must be text"),
        ("version = 2", "format version 1"),
        ("a = [", "not valid TOML"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, message):
    (tmp_path / "hipify.toml").write_text(text)
    with pytest.raises(hipify.HipifyError, match=message):
        hipify.load_settings(tmp_path)


def test_a_terminal_gets_a_progress_bar(tmp_path):
    write_files(tmp_path, {f"{number}.cu": GOOD for number in range(20)})
    reader, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run([*HIPIFY, "check", tmp_path], stderr=terminal, check=True)
    assert b"/20 [" in os.read(reader, 65536)


def test_the_library_is_safe_from_threads():
    sources = [f"void f() {{ int cudaError = cudaFree(p{number}); }}" for number in range(8)]
    with ThreadPoolExecutor(4) as threads:
        texts = list(threads.map(lambda source: hipify.translate(source, "a.h").text, sources))
    assert texts == [source.replace("cudaFree", "hipFree") for source in sources]


def test_conversion_does_not_import_verification():
    program = (
        "import hipify, sys; hipify.translate(''); "
        "print([m for m in sys.modules if 'hipify.verify' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


UNPORTED = "#include <dcgm_agent.h>\n" + "void f() { dcgmShutdown(); }\n" * 30


def test_repeats_take_one_more_line_in_the_terminal_and_all_stay_in_json(tmp_path):
    write_files(tmp_path, {"a.cpp": UNPORTED})
    lines = run_hipify("check", tmp_path).stderr.splitlines()
    assert lines[1] == "    and 30 more like it, on lines 2, 3, 4, 5, 6, 7, 8, 9, ..."
    assert len(lines) == 3 and "31 errors" in lines[2]
    assert run_hipify("check", tmp_path, "--format=json").stdout.count("HIP101") == 31
