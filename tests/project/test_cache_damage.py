"""Whatever happens to the cache or to an outside header, the output is that of a fresh run."""

import os
import resource
import shutil
import subprocess
import sys

import pytest
from helpers.converting import write_files

import hipify

# Only a parse shows that the list needs three more zeros.
NEEDS_PARSE = "#include <vector>\nusing V = std::vector<float4>::value_type;\nV v = {1};\n"


def convert(folder, cache, largest_file=resource.RLIM_INFINITY):
    done = subprocess.run(
        [sys.executable, "-B", "-m", "hipify", "convert", "a.cu"],
        cwd=folder,
        env=os.environ | {"HIPIFY_CACHE_DIR": str(cache)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file)),
        capture_output=True,
        text=True,
    )
    return done.returncode, done.stdout, done.stderr


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("project"), {"a.cu": NEEDS_PARSE})
    cache = tmp_path_factory.mktemp("cache")
    expected = convert(folder, cache)
    assert "{1, 0, 0, 0}" in expected[1]
    shutil.rmtree(cache / "results")
    return folder, cache, expected


def truncated(data):
    return data[: len(data) // 2]


def zeroed(data):
    third = len(data) // 3
    return data[:third] + bytes(third) + data[2 * third :]


@pytest.mark.parametrize(
    ("pattern", "damage"), [("*/*.pch", truncated), ("*/*.pch", zeroed), ("*/*", truncated)]
)
def test_a_damaged_file_is_made_again(filled, pattern, damage):
    folder, cache, expected = filled
    [precompiled] = cache.glob("*/*.pch")
    for path in cache.glob(pattern):
        before = path.stat()
        path.write_bytes(damage(path.read_bytes()))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    damaged = precompiled.read_bytes()
    assert convert(folder, cache) == expected
    assert precompiled.read_bytes() != damaged
    shutil.rmtree(cache / "results")


def test_a_copied_cache_still_serves(filled, tmp_path):
    folder, cache, expected = filled
    shutil.copytree(cache, tmp_path / "copy")
    [precompiled] = tmp_path.glob("copy/*/*.pch")
    before = precompiled.stat().st_ino
    assert convert(folder, tmp_path / "copy") == expected
    assert precompiled.stat().st_ino == before


@pytest.mark.parametrize("largest_file", [0, 2_000_000])
@pytest.mark.full
def test_a_write_that_fails_leaves_nothing_behind(filled, tmp_path, largest_file):
    folder, _, expected = filled
    assert convert(folder, tmp_path, largest_file) == expected
    assert list(tmp_path.glob("prelude/*")) == []


def test_a_cache_that_cannot_be_written_costs_only_time(filled):
    folder, _, expected = filled
    assert convert(folder, folder / "a.cu" / "not a folder") == expected


def test_a_result_holds_only_while_the_headers_outside_the_project_do(tmp_path, monkeypatch):
    source = "#include <cuda_runtime.h>\n#include <lib/pixel.h>\nfloat4 other;\nPixel p = {1};\n"
    write_files(tmp_path, {"in/a.cu": source, "in/.git/HEAD": ""})

    def initializer():
        hipify.translate_project(tmp_path / "in", tmp_path / "out")
        return (tmp_path / "out/a.hip").read_text().splitlines()[-1].removeprefix("Pixel p = ")

    write_files(tmp_path, {"last/lib/pixel.h": "using Pixel = float2;\n", "first/lib/x.h": ""})
    assert initializer() == "{1};"
    monkeypatch.setenv("CPATH", f"{tmp_path}/first:{tmp_path}/last")
    assert initializer() == "{1, 0};"
    write_files(tmp_path, {"last/lib/pixel.h": "#include <deep/kind.h>\n"})
    assert initializer() == "{1};"
    write_files(tmp_path, {"last/deep/kind.h": "using Pixel = float3;\n"})
    assert initializer() == "{1, 0, 0};"
    tests = "#if __has_include(<wide/yes.h>)\nusing Pixel = float4;\n#else\n"
    write_files(tmp_path, {"first/lib/pixel.h": f"{tests}using Pixel = float2;\n#endif\n"})
    assert initializer() == "{1, 0};"
    write_files(tmp_path, {"last/wide/yes.h": ""})
    assert initializer() == "{1, 0, 0, 0};"


def test_hipify_nvcc_compiles_without_a_cache(toolchain, tmp_path):
    write_files(tmp_path, {"a.cpp": "#include <cuda_runtime.h>\ncudaError_t status;\n"})
    program = "import sys; from hipify.cli.nvcc import main; sys.exit(main())"
    variables = os.environ | {"HIPIFY_CACHE_DIR": str(tmp_path / "a.cpp" / "not a folder")}
    command = [sys.executable, "-c", program, "-c", "a.cpp"]
    done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "a.o").exists()
