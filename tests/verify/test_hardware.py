"""The paths that need a GPU, against made-up driver files and a made-up nvcc."""

import os

import pytest
from helpers.verifying import hipify, write_files

from hipify.errors import HipifyError
from hipify.verify import devices
from hipify.verify.toolchain import Toolchain

# Makes a shell script of the comments in the source, and wants -lcusparse as the real one would.
NVCC = """#!/bin/bash
[[ " $* " == *" -lcusparse "* ]] || { echo "undefined reference to \\`cusparseCreate'"; exit 1; }
while (($#)); do [[ $1 == -o ]] && output=$2; [[ $1 == *.cu ]] && source=$1; shift; done
{ echo '#!/bin/sh'; sed -n 's|^// ||p' "$source"; } >"$output" && chmod +x "$output"
"""


@pytest.fixture
def driver(tmp_path, monkeypatch):
    versions = [0, 90010, 90402, 90402, 110000]
    files = {f"{n}/properties": f"gfx_target_version {v}\n" for n, v in enumerate(versions)}
    write_files(tmp_path, {"kfd": "", **files})
    monkeypatch.setattr(devices, "GPU_DRIVER", tmp_path / "kfd")
    monkeypatch.setattr(devices, "GPU_NODES", tmp_path)
    return tmp_path / "kfd"


def test_a_gpu_is_used_when_the_driver_lists_one(driver):
    device = devices.choose_device(Toolchain(driver), "auto", (), ())
    assert (str(device), device.architectures) == ("AMD GPU", ("gfx90a", "gfx942", "gfx1100"))


def test_asking_for_what_needs_a_gpu_without_one_is_an_error(driver):
    driver.unlink()
    with pytest.raises(HipifyError, match="found no AMD GPU"):
        devices.choose_device(Toolchain(driver), "gpu", (), ())
    with pytest.raises(HipifyError, match="give --arch"):
        devices.choose_device(Toolchain(driver), "auto", ("env",), ())


def record(folder, script, gpus="GPU 0: made up"):
    tools = write_files(folder / "bin", {"nvcc": NVCC, "nvidia-smi": f"#!/bin/sh\necho {gpus}"})
    for tool in tools.iterdir():
        tool.chmod(0o755)
    program = write_files(folder / "p", {"main.cu": f"// {script}\nint main() {{}}\n"})
    (program / "main.expected").write_text("earlier\n")
    path = {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}
    done = hipify("verify", program, "--record", variables=path)
    return done.returncode, done.stderr, (program / "main.expected").read_text()


def test_record_saves_what_the_original_prints(tmp_path):
    assert record(tmp_path, "echo 42") == (0, "", "42\n")


def test_record_keeps_the_earlier_file_when_the_original_fails(tmp_path):
    status, message, expected = record(tmp_path, "echo 41; exit 3")
    assert (status, expected) == (1, "earlier\n")
    assert "exit status 3" in message


def test_record_needs_an_nvidia_gpu(tmp_path):
    status, message, expected = record(tmp_path, "echo 42", gpus="No devices")
    assert (status, expected) == (2, "earlier\n")
    assert "lists no GPU" in message
