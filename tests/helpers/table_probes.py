"""Compiles many small probes at once, so that each error names the row that it is about."""

from pathlib import Path
from typing import NamedTuple

from hipify.support import header_paths
from hipify.tables.declarations import functions_of, recorded_libraries

SUPPORT_FOLDERS = sorted({Path(path).parent for path in header_paths().values()})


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
    """CUDA's functions by library, as `tools/record_declarations.py` wrote them."""

    def parse(function):
        result, *parameters = function.parts
        required = sum(not parameter.startswith("=") for parameter in parameters)
        return Prototype(function.name, result, [kind.lstrip("=") for kind in parameters], required)

    return {library: list(map(parse, functions_of(library))) for library in recorded_libraries()}


def has_outdated_rccl(toolchain):
    """Debian pairs ROCm 6.4 with an RCCL that is years older."""
    header = toolchain.prefix / "include/rccl/rccl.h"
    return header.exists() and "ncclConfig_t" not in header.read_text()
