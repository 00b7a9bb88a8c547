"""Measures the software device in wave instructions a second, on one core.

python benchmarks/device_speed.py [--profile]
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from hipify import device
from hipify.verify.toolchain import Toolchain, require_toolchain

SOURCE = Path(__file__).with_suffix(".hip")
WORKLOADS = ("tiled_product", "vector_sum", "reduction", "math_functions")
RUNS = 3


def command_for(toolchain: Toolchain, program: Path, workload: str) -> list[str]:
    library = device.build(toolchain.command, toolchain.identity)
    variables = device.environment(library, program.with_suffix(".report"))
    return toolchain.command([str(program), workload], variables)


def instructions_per_second(toolchain: Toolchain, program: Path, workload: str) -> float:
    report = program.with_suffix(".report")
    report.unlink(missing_ok=True)
    seconds = float(subprocess.check_output(command_for(toolchain, program, workload)))
    return device.read_report(report).instructions / seconds


def profile(toolchain: Toolchain, program: Path) -> None:
    samples = f"{program}.perf"
    workload = command_for(toolchain, program, WORKLOADS[0])
    subprocess.run(["perf", "record", "-q", "-o", samples, *workload], check=True)
    options = ["--stdio", "--quiet", "--sort=symbol", "--percent-limit=1"]
    subprocess.run(["perf", "report", "-i", samples, *options], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", action="store_true", help="run the matrix product under perf")
    arguments = parser.parse_args()
    toolchain = require_toolchain()
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "workloads")
        build = ["hipcc", f"--offload-arch={device.ARCHITECTURE}", str(SOURCE), "-o", str(program)]
        subprocess.run(toolchain.command(build), check=True)
        for workload in WORKLOADS:
            best = max(instructions_per_second(toolchain, program, workload) for _ in range(RUNS))
            print(f"{workload:16}{best / 1e6:6.1f} million wave instructions a second", flush=True)
        if arguments.profile:
            profile(toolchain, program)


if __name__ == "__main__":
    main()
