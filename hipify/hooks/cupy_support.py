"""What CuPy lacks to run a CUDA program: its kernels converted, and on Debian a library."""

import ast
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import cache_directory, write_atomically
from hipify.diagnostics import Diagnostic
from hipify.project.tree import convert_tree, find_input
from hipify.settings import Settings
from hipify.toolchain import Toolchain

# A string, a tuple of options, or None for an argument of another type.
Argument = str | Sequence[str] | None

_ROCTRACER = "libroctracer64.so.4"
_ROCTRACER_SOURCE = "void roctracer_start(void) {}\nvoid roctracer_stop(void) {}\n"
_ROCTRACER_VERSIONS = "ROCTRACER_4.0 { global: roctracer_*; };\n"


def convert_call(
    function: str, listed: Sequence[Argument], named: Mapping[str, Argument], settings: Settings
) -> tuple[list[tuple[int | str, Argument]], Sequence[Diagnostic]]:
    """The text arguments, by position or by name, as converting a program with this call gives."""
    arguments = [*map(_literal, listed), *(f"{key}={_literal(named[key])}" for key in named)]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "call.py")
        program.write_text(f"import cupy\ncupy.{function}({', '.join(arguments)})\n", "utf-8")
        [file] = convert_tree(find_input([program]), settings._replace(dual=False)).files
        module = ast.parse(file.contents())
    call = next(node for node in ast.walk(module) if isinstance(node, ast.Call))
    nodes: list[tuple[int | str, ast.expr]] = list(enumerate(call.args))
    nodes += ((str(keyword.arg), keyword.value) for keyword in call.keywords)
    values = ((key, ast.literal_eval(node)) for key, node in nodes)
    return [(key, value) for key, value in values if value is not None], file.diagnostics


def _literal(argument: Argument) -> str:
    return repr(tuple(argument) if isinstance(argument, list) else argument)


def empty_roctracer(toolchain: Toolchain) -> Path:
    """CuPy links to AMD's profiler, only to start and stop it."""
    library = Path(cache_directory(), "cupy", _ROCTRACER)
    if not library.exists():
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "versions").write_text(_ROCTRACER_VERSIONS)
            command = [toolchain.c_compiler, "-shared", "-nostdlib", "-x", "c", "-", "-o", "made"]
            command.append(f"-Wl,-soname={_ROCTRACER},--version-script=versions")
            finished = toolchain.run(command, cwd=Path(scratch), input=_ROCTRACER_SOURCE)
            if finished.returncode:
                raise HipifyError(f"cannot build {_ROCTRACER}: {finished.stderr.strip()}")
            write_atomically(library, Path(scratch, "made").read_bytes())
    return library
