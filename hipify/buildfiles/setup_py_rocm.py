"""The functions that a `setup.py` gains for PyTorch for ROCm, and the calls of them.

They keep their variables to themselves, and the script imports PyTorch no sooner than it did.
"""

import ast
import json
from collections.abc import Iterator, Sequence
from itertools import takewhile

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.python_source import PythonSource
from hipify.rewrite.edits import Replacement
from hipify.support import COMMON_HEADER
from hipify.syntax.languages import HEADER_SUFFIXES

ON_ROCM = "is_pytorch_for_rocm()"
_SET_UP = "set_up_for_rocm()"
_DEFINITION_OF_ON_ROCM = (
    f"def {ON_ROCM}:",
    "    try:",
    "        import torch",
    "    except ImportError:",
    "        return False",
    "    return bool(torch.version.hip)",
)
_PYTORCH_SUFFIXES = (".cu", ".cuh", ".c", ".cc", ".cpp", ".h", ".in", ".hpp")
_WIDENS_SUFFIXES = "partial(hipify_python.hipify"
_INCLUDES_HEADER = f"-include {COMMON_HEADER}"


def additions(
    source: PythonSource,
    context: BuildContext,
    tests_rocm: bool,
    further: Sequence[tuple[str, ...]] = (),
) -> Iterator[Replacement]:
    """`tests_rocm` says that other edits use `ON_ROCM`. `further` are more functions to define."""
    steps = list(_steps(source.text, context))
    functions: list[tuple[str, ...]] = []
    if (steps or tests_rocm) and _DEFINITION_OF_ON_ROCM[0] not in source.text:
        functions.append(_DEFINITION_OF_ON_ROCM)
    functions += further
    opening = opening_of(source.module)
    if steps:
        # A script that has the function already gains a second, for the further steps.
        call = f"further_{_SET_UP}" if _SET_UP in source.text else _SET_UP
        body = (f"if not {ON_ROCM}:", "    return", *steps)
        functions.append((f"def {call}:", *(f"    {line}" for line in body)))
        imports = _imports_of_builder(source.module)
        if not imports or any(statement in opening for statement in imports):
            functions.append((call,))
        else:
            yield from (_after(source, statement, call) for statement in imports)
    if functions:
        yield definitions(source, opening, functions)


def _steps(text: str, context: BuildContext) -> Iterator[str]:
    further = sorted((context.suffixes & HEADER_SUFFIXES).difference(_PYTORCH_SUFFIXES))
    if further and _WIDENS_SUFFIXES not in text:
        yield "# PyTorch compiles copies of the sources, and would leave some behind."
        yield "from functools import partial"
        yield "from torch.utils.hipify import hipify_python"
        yield f"suffixes = {json.dumps([*_PYTORCH_SUFFIXES, *further])}"
        yield f"hipify_python.hipify = {_WIDENS_SUFFIXES}, extensions=suffixes)"
    if context.settings.dual and _INCLUDES_HEADER not in text:
        folder = f"os.path.join(os.path.dirname(__file__), {json.dumps(context.compat_folder)})"
        yield "# These headers give CUDA's names their meaning on AMD GPUs."
        yield "import os"
        yield f"compat = os.path.abspath({folder})"
        yield 'os.environ["CPATH"] = ":".join(filter(None, [compat, os.getenv("CPATH")]))'
        yield 'for flags in ("CPPFLAGS", "HIPCC_COMPILE_FLAGS_APPEND"):'
        yield f'    os.environ[flags] = "{_INCLUDES_HEADER} " + os.getenv(flags, "")'


def opening_of(module: ast.Module) -> list[ast.stmt]:
    """The docstring and the imports with which the script starts."""

    def opens(statement: ast.stmt) -> bool:
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        return is_text or isinstance(statement, ast.Import | ast.ImportFrom)

    opening = list(takewhile(opens, module.body))
    # Nothing can be put between two statements on one line.
    while 0 < len(opening) < len(module.body):
        if opening[-1].end_lineno != module.body[len(opening)].lineno:
            break
        opening.pop()
    return opening


def _imports_of_builder(module: ast.Module) -> list[ast.stmt]:
    imports = [node for node in ast.walk(module) if isinstance(node, ast.Import | ast.ImportFrom)]
    for name in ("CUDAExtension", "cpp_extension", "torch"):
        if found := [statement for statement in imports if name in ast.unparse(statement)]:
            return list(found)
    return []


def _after(source: PythonSource, statement: ast.stmt, call: str) -> Replacement:
    start, end = source.span(statement)
    line_end = source.line_end(statement.end_lineno or statement.lineno)
    indent = source.text[source.line_start(statement.lineno) : start]
    if indent.strip() or source.text[end:line_end].partition("#")[0].strip():
        return end, end, f"; {call}"
    return line_end, line_end, f"{source.newline}{indent}{call}"


def definitions(
    source: PythonSource, opening: list[ast.stmt], functions: list[tuple[str, ...]]
) -> Replacement:
    newline = source.newline
    text = (newline * 3).join(newline.join(lines) for lines in functions)
    if opening:
        offset = source.line_end(opening[-1].end_lineno or opening[-1].lineno)
        rest = source.text[offset : offset + 3 * len(newline)]
        breaks = (len(rest) - len(rest.lstrip("\r\n"))) // len(newline)
        return offset, offset, newline * 3 + text + newline * (3 - breaks)
    first = source.module.body[0]
    lines = [node.lineno for node in (first, *getattr(first, "decorator_list", ()))]
    offset = source.line_start(min(lines))
    return offset, offset, text + newline * 3
