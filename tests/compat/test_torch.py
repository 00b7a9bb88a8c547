import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers.projects import copy_project, example

from hipify import HipifyError
from hipify.compat.torch import ConversionWarning, get_hip_file_path, hipify

# What PyTorch 2.13's converter returns for the same call.
PYTORCH_RESULTS = {
    "csrc/ops.cpp": ("csrc/ops_hip.cpp", "[ok]"),
    "csrc/launch.h": ("csrc/launch_hip.h", "[ok]"),
    "csrc/shape.h": ("csrc/shape.h", "[skipped, no changes]"),
    "csrc/cuda/scale_cuda.cu": ("csrc/hip/scale_hip.hip", "[ok]"),
    "csrc/cuda/multiply.cuh": ("csrc/hip/multiply.cuh", "[ok]"),
}


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(copy_project("torch", tmp_path / "extension"))


def convert(**options):
    return summary(hipify(".", output_directory=".", is_pytorch_extension=True, **options))


def summary(results):
    return {
        os.path.relpath(path): (
            result.hipified_path and os.path.relpath(result.hipified_path),
            result.status,
        )
        for path, result in results.items()
    }


def test_manual_page():
    names = {}
    exec(example("pytorch.md", "python"), names)
    assert summary(names["results"]) == PYTORCH_RESULTS
    operator, kernel = (Path(path).read_text() for path in names["converted"])
    for expected in ("<ATen/hip/HIPContext.h>", "<c10/hip/HIPGuard.h>", '"launch_hip.h"'):
        assert f"#include {expected}" in operator
    assert "#ifdef USE_ROCM" in operator
    assert "c10::cuda::CUDAGuard guard" in operator
    assert "C10_CUDA_CHECK(hipGetLastError())" in operator
    assert '#include "../launch_hip.h"\n#include "../shape.h"\n#include "multiply.cuh"' in kernel
    assert "hipLaunchKernelGGL((scale<float>), blocks_for(count, 256), 256, 0, stream," in kernel


def test_second_run_writes_nothing():
    convert()
    again = convert()
    assert again["csrc/ops.cpp"] == ("csrc/ops_hip.cpp", "[skipped, already hipified]")
    assert again["csrc/ops_hip.cpp"] == (None, "[ignored, input is hipified output]")


def test_first_convention():
    convert(convention=1)
    operator = Path("csrc/ops_hip.cpp").read_text()
    assert "<ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h>" in operator
    assert "c10::hip::HIPGuardMasqueradingAsCUDA guard" in operator
    assert "at::hip::getCurrentHIPStreamMasqueradingAsCUDA()" in operator
    assert "C10_HIP_CHECK(" in operator


def test_custom_map_replaces_whole_words():
    Path("custom_hipify_mappings.json").write_text('{"custom_map": {"scale": "stretch"}}')
    convert(hip_clang_launch=True)
    kernel = Path("csrc/hip/scale_hip.hip").read_text()
    assert "stretch<float><<<" in kernel and "launch_scale" in kernel


def test_headers_that_include_each_other():
    Path("a.h").write_text('#pragma once\n#include "b.h"\n')
    Path("b.h").write_text('#pragma once\n#include "a.h"\n#include <launch.h>\n')
    convert(header_include_dirs=["csrc"], ignores=["*/cuda/*"])
    assert '"b_hip.h"' in Path("a_hip.h").read_text()
    assert '"a_hip.h"\n#include <launch_hip.h>' in Path("b_hip.h").read_text()
    assert not Path("csrc/hip").exists()


def test_default_output_is_a_copy():
    results = summary(hipify(os.getcwd()))
    assert results["../extension_amd/csrc/ops.cpp"][0] == "../extension_amd/csrc/hip/ops.cpp"
    assert get_hip_file_path("torch/csrc/a.cu") == "torch/csrc/a.cu"


def test_unportable_line_warns():
    Path("a.cu").write_text("void f() { cudaVDPAUGetDevice(); }\n")
    with pytest.warns(ConversionWarning, match=r"a\.cu:1:12: error"):
        convert()


def test_handwritten_file_is_not_replaced():
    Path("csrc/ops_hip.cpp").write_text("// mine\n")
    with pytest.raises(HipifyError, match="was not generated"):
        convert()
    assert Path("csrc/ops_hip.cpp").read_text() == "// mine\n"


def test_pytorch_build_still_finds_its_own_converter():
    package = Path("torch/utils/hipify")
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("")
    (package / "constants.py").write_text("OWNER = 'PyTorch'\n")
    (package / "hipify_python.py").write_text("from . import constants\n")
    build = (
        "import sys; sys.path.append('torch/utils'); from hipify import hipify_python;"
        "print(hipify_python.constants.OWNER)"
    )
    assert subprocess.check_output([sys.executable, "-c", build], text=True) == "PyTorch\n"


def test_support_code_is_included_and_not_pasted():
    Path("csrc/cuda/warp.cu").write_text("__device__ int f() { return __shfl_sync(~0u, 1, 0); }\n")
    convert()
    convert()
    assert '#include "../../hipify_support/warp.h"' in Path("csrc/hip/warp.hip").read_text()
    assert "shfl" in Path("hipify_support/warp.h").read_text()
    assert not Path("hipify_support/warp_hip.h").exists()
