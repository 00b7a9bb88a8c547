"""The paths that need a GPU, against made-up driver files and a made-up nvcc."""

import os

import pytest
from helpers.verifying import hipify, write_files

from hipify.base.errors import HipifyError
from hipify.toolchain import Toolchain, gpus
from hipify.verify import devices

# Makes a shell script of the comments in the source, and wants -lcusparse as the real one would.
NVCC = """#!/bin/bash
[[ " $* " == *" -lcusparse "* ]] || { echo "undefined reference to \\`cusparseCreate'"; exit 1; }
while (($#)); do [[ $1 == -o ]] && output=$2; [[ $1 == *.cu ]] && source=$1; shift; done
{ echo '#!/bin/sh'; sed -n 's|^// ||p' "$source"; } >"$output" && chmod +x "$output"
"""


ROCMINFO = """#!/bin/sh
printf '  Name:  AMD Ryzen\\n  Uuid:  CPU-XX\\n  Name:  gfx1151  \\n  Uuid:  GPU-XX\\n'
printf '      Name:  amdgcn-amd-amdhsa--gfx11-generic\\n'
"""


@pytest.fixture
def driver(tmp_path, monkeypatch):
    versions = {0: 0, 1: 90010, 2: 90402, 3: 90402, 10: 110000}
    files = {
        f"{node}/properties": f"gfx_target_version {version}\nunique_id {0xAB << 56 | node}\n"
        for node, version in versions.items()
    }
    write_files(tmp_path, {"kfd": "", **files})
    monkeypatch.setattr(gpus, "DRIVER", tmp_path / "kfd")
    monkeypatch.setattr(gpus, "WSL_DRIVER", tmp_path / "dxg")
    monkeypatch.setattr(gpus, "NODES", tmp_path)
    for name in os.environ:
        if name.endswith("_VISIBLE_DEVICES") or name.startswith("HSA_OVERRIDE"):
            monkeypatch.delenv(name)
    return tmp_path / "kfd"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"HSA_OVERRIDE_GFX_VERSION": "10.3.0"}, "gfx1030"),
        ({"HSA_OVERRIDE_GFX_VERSION_10": "9.0.10"}, "gfx90a gfx942"),
        ({"ROCR_VISIBLE_DEVICES": "3, 0"}, "gfx1100 gfx90a"),
        ({"ROCR_VISIBLE_DEVICES": "1,7,0"}, "gfx942"),
        ({"ROCR_VISIBLE_DEVICES": "GPU-ab0000000000000a"}, "gfx1100"),
        ({"ROCR_VISIBLE_DEVICES": "GPU-AB"}, ""),
        ({"ROCR_VISIBLE_DEVICES": ""}, ""),
        ({"ROCR_VISIBLE_DEVICES": "0,3", "HIP_VISIBLE_DEVICES": "1"}, "gfx1100"),
        ({"CUDA_VISIBLE_DEVICES": "-1"}, ""),
    ],
)
def test_the_runtimes_variables_choose_the_gpus(driver, monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert " ".join(gpus.gpu_architectures(Toolchain(driver))) == expected


def test_an_override_that_rocm_would_refuse_is_named(driver, monkeypatch):
    monkeypatch.setenv("HSA_OVERRIDE_GFX_VERSION", "gfx1100")
    with pytest.raises(HipifyError, match="HSA_OVERRIDE_GFX_VERSION is 'gfx1100'"):
        gpus.gpu_architectures(Toolchain(driver))


def test_under_wsl_rocm_is_asked(driver, tmp_path):
    driver.rename(tmp_path / "dxg")
    write_files(tmp_path, {"bin/rocminfo": ROCMINFO})
    (tmp_path / "bin/rocminfo").chmod(0o755)
    assert gpus.gpu_architectures(Toolchain(tmp_path)) == ("gfx1151",)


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
