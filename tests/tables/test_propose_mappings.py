"""The maintainers' tool finds counterparts, and says how they differ."""

import subprocess
import sys
from pathlib import Path

import yaml

TOOL = Path(__file__).parents[2] / "tools" / "propose_mappings.py"
CUDA = """
struct cudaPair { int first, second; };
enum cudaMode { cudaModeOn = 1, cudaModeOff = 2 };
int cudaSame(struct cudaPair *pair);
int cudaLonger(int a, int b = 0);
int cudaAlone(void);
"""
HIP = """
typedef struct hipPair { int second, first; } hipPair;
enum hipMode { hipModeOn = 1, hipModeOff = 0 };
int hipSame(hipPair *pair);
int hipLonger(int a, int b);
"""


def test_draft(tmp_path):
    command = [sys.executable, TOOL]
    for side, text in (("cuda", CUDA), ("hip", HIP)):
        (tmp_path / side).mkdir()
        (tmp_path / side / f"{side}_demo.h").write_text(text)
        command += [f"--{side}", f"{side}_demo.h", f"--{side}-include", tmp_path / side]
    draft = subprocess.run(command, check=True, capture_output=True, text=True).stdout

    assert yaml.safe_load(draft)["absent"] == ["cudaAlone"]
    assert "  cudaSame: hipSame\n" in draft
    assert "  cudaModeOn: hipModeOn\n" in draft
    assert "cudaModeOff: hipModeOff  # value 2 becomes 0" in draft
    assert "cudaPair: hipPair  # fields first, second become second, first" in draft
    assert (
        "cudaLonger: hipLonger  # CUDA int (int a, int b = ...); ROCm int (int a, int b)" in draft
    )
