"""The package works away from its checkout, installed from a wheel or from a git URL."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parent.parent
PROGRAM = """#include <cusparse.h>
__global__ void sum(int *x) { *x = __shfl_down_sync(0xffffffff, *x, 1); }
int main() { cusparseHandle_t handle; return cusparseCreate(&handle); }
"""


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A commit of the files as they are now."""
    copy = tmp_path / "repository"
    for folder in ("hipify", "mappings"):
        shutil.copytree(CHECKOUT / folder, copy / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, copy)
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot")
    return copy


def files_in(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in paths if path.is_file()}


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_works_outside_the_checkout(origin, repository, tmp_path, toolchain):
    requirement = f"git+{repository.as_uri()}"
    if origin == "wheel":
        # This builds the source archive first, and the wheel from that.
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository)
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    run(
        sys.executable, "-m", "pip", "--python", environment, "install", "--no-compile", requirement
    )
    (package,) = environment.glob("lib/*/site-packages/hipify")
    mappings = {"mappings" / path for path in files_in(repository / "mappings")}
    assert files_in(package) == files_in(repository / "hipify") | mappings
    shutil.rmtree(repository)

    def installed(command, *arguments):
        variables = {**os.environ, "HIPIFY_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": ""}
        return run(environment / "bin" / command, *arguments, cwd=tmp_path, env=variables)

    (tmp_path / "source").mkdir()
    (tmp_path / "source/main.cu").write_text(PROGRAM)
    assert "hipsparseCreate(&handle)" in installed("hipify", "source/main.cu")
    if origin == "git":  # It has the same files as the wheel, for which the rest is run.
        return
    assert "<!doctype html>" in installed("hipify", "report", "source", "--format", "html")
    built = installed("hipify", "verify", "source", "--stage", "build", "--format", "json")
    assert json.loads(built)["programs"][0]["outcome"] == "passed"
    assert installed("hipify-nvcc", "--version")
