"""Counts the wave instructions of a converted tensor-core product. A count is not a time.

python benchmarks/matrix_product.py [--arch GFX]...
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import hipify
from hipify import device
from hipify.toolchain import require_toolchain

SOURCE = Path(__file__).with_suffix(".cu")


WAYS = ("wmma", "hand", "mma", "blas")


def counts(source: Path, architecture: str) -> dict[str, int]:
    """For each way of multiplying. The program checks its own result."""
    toolchain = require_toolchain()
    program = source.with_name(architecture)
    flags = [f"--offload-arch={architecture}", "-w"]
    clang = [toolchain.compiler, *toolchain.hip_flags, "--hip-link", "-O3"]
    subprocess.run(
        toolchain.command([*clang, *flags, source, "-lhipblas", "-o", program]), check=True
    )
    library = device.build(toolchain)
    found = {}
    for way in WAYS:
        report = program.with_suffix(f".{way}")
        variables = device.environment(library, report, architecture)
        subprocess.run(toolchain.command([program, way], variables), check=True)
        found[way] = device.read_report(report).instructions
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arch", action="append", choices=device.ARCHITECTURES)
    architectures = parser.parse_args().arch or ("gfx90a", "gfx942", "gfx1100")
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "product.hip")
        source.write_text(hipify.translate(SOURCE.read_text(), SOURCE.name).text)
        print(f"{'':8}", *(f"{way:>9}" for way in WAYS))
        for architecture in architectures:
            found = counts(source, architecture)
            print(f"{architecture:8}", *(f"{found[way]:9,}" for way in WAYS))


if __name__ == "__main__":
    main()
