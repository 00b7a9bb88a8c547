"""Compiles many small probes at once, so that each error names the row that it is about."""

from pathlib import Path
from typing import NamedTuple

from hipify.support import header_paths
from hipify.tables import MAPPINGS

SUPPORT_FOLDERS = sorted({Path(path).parent for path in header_paths().values()})
PROTOTYPES = Path(MAPPINGS, "declarations", "functions")


def labelled(label, text):
    """`text`, such that the compiler reports its errors in a file called `label`."""
    return f'#line 1 "{label}"\n{text}\n'


def assert_compiles(toolchain, path, source):
    path.write_text(source)
    if path.suffix == ".c":
        compiler = [toolchain.c_compiler, "-D__HIP_PLATFORM_AMD__"]
        compiler += ["-idirafter", toolchain.inside(toolchain.include_directory)]
    else:
        compiler = [toolchain.compiler, *toolchain.hip_flags, "-x", "hip", "-std=c++17"]
        compiler += ["--offload-arch=gfx90a", "--offload-host-only"]
    options = ["-fsyntax-only", "-w", "-ferror-limit=0", "-fno-spell-checking"]
    options += (f"-I{folder}" for folder in SUPPORT_FOLDERS)
    result = toolchain.run([*compiler, *options, str(path)])
    errors = [line for line in result.stderr.splitlines() if "error: " in line]
    assert result.returncode == 0, "\n".join(errors) or result.stderr


class Prototype(NamedTuple):
    name: str
    result: str
    parameters: list[str]
    required: int


def recorded_prototypes():
    """CUDA's functions by library, as `tools/propose_mappings.py --record` wrote them."""

    def parse(line):
        name, result, *parameters = line.split("|")
        required = sum(not parameter.startswith("=") for parameter in parameters)
        return Prototype(name, result, [kind.lstrip("=") for kind in parameters], required)

    return {
        path.stem: [parse(line) for line in path.read_text().splitlines()]
        for path in sorted(PROTOTYPES.glob("*.txt"))
    }
