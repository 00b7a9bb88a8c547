"""Names what a program uses of NVIDIA's by itself: its packages, its libraries and nvcc."""

import ast
import re
from collections.abc import Iterator

from hipify.buildfiles.problems import BuildProblem
from hipify.buildfiles.python_options import text_of
from hipify.buildfiles.python_source import PythonSource
from hipify.embedded.calls import is_in, python_table
from hipify.embedded.names import Names
from hipify.embedded.problems import NO_ROCM_FORM, RUNS_NVCC
from hipify.rules.runtime.loaded_code import LOADED_LIBRARY
from hipify.tables import Tables

_LOADERS = frozenset({"CDLL", "LoadLibrary", "dlopen", "find_library", "load_library", "WinDLL"})
_RUNNERS = ("subprocess.", "os.system", "os.popen", "os.exec", "os.spawn")
_NVIDIA_LIBRARY = re.compile(
    r"(?:.*/)?(?:lib)?(?:cu(?:da|dart|blas|blasLt|dnn|fft|rand|solver|sparse)|nccl|nvrtc|nvidia-ml)"
    r"(?:\.so.*)?"
)
_NVCC = re.compile(r"(?:\S*/)?nvcc(?![\w.-])(?!\s+(?:--version|-V)\b)")
_EXTERN = re.compile(r"""(?m)^[ \t]*cdef\s+extern\s+from\s+["']<?([^"'>]+)""")
RUN_THE_ORIGINAL = "Run the original with `hipify run`"


def uses_of_nvidia(source: PythonSource, names: Names) -> Iterator[BuildProblem]:
    named: set[str] = set()
    for node in names.parents:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for package in set(_packages(node)) - named:
                named.add(package)
                problem = _without_rocm(package).at(source.span(node)[0])
                yield _softened(problem) if _is_optional(node, names) else problem
        elif isinstance(node, ast.Call) and node.args and (found := _call(node, names)):
            problem = found.at(source.span(node)[0])
            yield _softened(problem) if _is_optional(node, names) else problem


def in_cython(text: str, tables: Tables) -> Iterator[tuple[int, str]]:
    """The place and the name of each of CUDA's headers that a Cython file declares things from."""
    return (
        (found.start(1), found[1]) for found in _EXTERN.finditer(text) if tables.header(found[1])
    )


def _packages(statement: ast.Import | ast.ImportFrom) -> Iterator[str]:
    if isinstance(statement, ast.ImportFrom) and statement.level:
        return
    owner = f"{statement.module}." if isinstance(statement, ast.ImportFrom) else ""
    for alias in statement.names:
        packages = python_table()["without_rocm"]
        yield from (package for package in packages if is_in(owner + alias.name, [package]))


def _without_rocm(package: str) -> BuildProblem:
    message = f"`{package}` works only with NVIDIA's GPUs"
    return BuildProblem(NO_ROCM_FORM, message, python_table()["without_rocm"][package])


def _call(call: ast.Call, names: Names) -> BuildProblem | None:
    functions = names.full_names(call.func)
    first = call.args[0]
    if isinstance(first, ast.Name) and len(values := names.parts_of(first)) > 0:
        first = values[0]
    if any(name.rpartition(".")[2] in _LOADERS for name in functions):
        if _NVIDIA_LIBRARY.fullmatch(library := text_of(first)):
            message = f"the program loads NVIDIA's {library} itself"
            return BuildProblem(
                LOADED_LIBRARY, message, "Load ROCm's library, and call HIP's functions"
            )
    elif any(name.startswith(_RUNNERS) for name in functions):
        while isinstance(first, ast.BinOp) and isinstance(first.left, ast.List | ast.BinOp):
            first = first.left
        words = first.elts if isinstance(first, ast.List | ast.Tuple) else [first]
        if _NVCC.match(" ".join(map(text_of, words))):
            return BuildProblem(RUNS_NVCC, "the program runs nvcc itself", RUN_THE_ORIGINAL)
    return None


def _is_optional(node: ast.AST, names: Names) -> bool:
    return any(isinstance(above, ast.Try) and above.handlers for above in names.ancestors(node))


def _softened(problem: BuildProblem) -> BuildProblem:
    return problem._replace(code=problem.code._replace(severity="warning"))
