"""Counts the wave instructions of a converted tensor-core product. A count is not a time.

python benchmarks/matrix_product.py [--arch GFX]...
"""

import argparse
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import hipify
from hipify import device
from hipify.toolchain import require_toolchain

SOURCE = Path(__file__).with_suffix(".cu")


def counts(source: Path, architecture: str, is_portable: bool) -> dict[str, int]:
    """For each way of multiplying. The program checks its own result."""
    toolchain = require_toolchain()
    program = source.with_name(f"{architecture}-{is_portable}")
    flags = [f"--offload-arch={architecture}", "-w", *["-DHIPIFY_PORTABLE_MATRICES"] * is_portable]
    clang = [toolchain.compiler, *toolchain.hip_flags, "--hip-link", "-O3"]
    subprocess.run(
        toolchain.command([*clang, *flags, source, "-lhipblas", "-o", program]), check=True
    )
    library = device.build(toolchain)
    found = {}
    for way in ("mma", "wmma", "blas"):
        report = program.with_suffix(f".{way}")
        variables = device.environment(library, report, architecture)
        subprocess.run(toolchain.command([program, way], variables), check=True)
        found[way] = device.read_report(report).instructions
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arch", action="append", choices=device.ARCHITECTURES)
    architectures = parser.parse_args().arch or ("gfx90a", "gfx942", "gfx1100")
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        source = Path(scratch, "product.hip")
        source.write_text(hipify.translate(SOURCE.read_text(), SOURCE.name).text)
        for architecture in architectures:
            runs = [pool.submit(counts, source, architecture, each) for each in (False, True)]
            units, portable = (run.result() for run in runs)
            for way in ("mma", "wmma"):
                print(
                    f"{architecture:8}{way:5}{units[way]:9,} on the matrix units,"
                    f"{portable[way]:10,} portable ({units[way] / portable[way]:.2f}),"
                    f"{units['blas']:8,} in hipBLAS"
                )


if __name__ == "__main__":
    main()
