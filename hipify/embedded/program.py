"""Converts one file of Python, whichever kind it is."""

import re
from collections.abc import Collection, Iterator

from hipify.arms import Arms
from hipify.arms.python import PYTHON
from hipify.buildfiles.encoding import decoded, encoded
from hipify.buildfiles.problems import BuildProblem, to_diagnostics
from hipify.diagnostics import Diagnostic
from hipify.embedded import CYTHON, NOTEBOOK
from hipify.embedded.calls import python_table
from hipify.embedded.kernels import DEFINITION
from hipify.embedded.module import Result, Surroundings, convert_module
from hipify.embedded.notebook import convert_notebook
from hipify.embedded.nvidia_only import in_cython
from hipify.embedded.problems import UNREADABLE_PROGRAM
from hipify.rewrite.conversion import Conversion
from hipify.rewrite.silencing import COMMENT
from hipify.tables import load_tables

_SILENCING = re.compile(rf"(?P<alone>^[ \t\"]*)?#[ \t]*{COMMENT}")
_COMPILES = re.compile(r"\b(?:RawKernel|RawModule|load_inline|SourceModule)\b|\bimport pycuda\b")


def convert_program(
    path: str, data: bytes, around: Surroundings, claimed: Collection[str] = ()
) -> Conversion:
    """`claimed` are the keys of arms that count as hipify's."""
    text = decoded(data)
    result = _converted(path, text, around, claimed)
    found = to_diagnostics(path, text, result.problems)
    silenced = {one for one in found if one.code in around.build.settings.ignore}
    silenced.update(_silenced_by_comments(text, found))
    return Conversion(
        None if result.text == text else encoded(result.text).decode("latin-1"),
        tuple(one for one in found if one not in silenced),
        tuple(sorted(silenced)),
        has_cuda=result.has_cuda,
    )


def compilers_named_in(data: bytes) -> set[str]:
    """The libraries that a file seems to compile strings with."""
    return {
        library
        for library, entry in python_table()["compilers"].items()
        if any(module.rpartition(".")[2].encode() in data for module in entry["modules"])
        and any(
            name.encode() in data for name, row in entry["functions"].items() if "kernel" in row
        )
    }


def _converted(path: str, text: str, around: Surroundings, claimed: Collection[str]) -> Result:
    def convert_python(module: str) -> Result:
        return _with_arms(path, module, around, claimed)

    if path.endswith(CYTHON):
        return Result(text, list(_in_cython(text, around)), False)
    try:
        if path.endswith(NOTEBOOK):
            return convert_notebook(text, around, convert_python)
        return convert_python(text)
    except (SyntaxError, ValueError, RecursionError) as error:
        if not (sign := DEFINITION.search(text) or _COMPILES.search(text)):
            return Result(text, [], False)
        message = f"the file uses CUDA, and cannot be read: {getattr(error, 'msg', error)}"
        problem = BuildProblem(UNREADABLE_PROGRAM, message, "Correct the syntax", sign.start())
        return Result(text, [problem], True)


def _in_cython(text: str, around: Surroundings) -> Iterator[BuildProblem]:
    way_out = "Port it by hand, or build the original with `hipify run`"
    for offset, header in in_cython(text, load_tables(around.build.settings)):
        message = f"Cython's declarations from `{header}` are not converted"
        yield BuildProblem(UNREADABLE_PROGRAM, message, way_out, offset)
    if kernel := DEFINITION.search(text):
        message = "a kernel in a Cython file is not converted"
        yield BuildProblem(UNREADABLE_PROGRAM, message, way_out, kernel.start())


def _with_arms(path: str, text: str, around: Surroundings, claimed: Collection[str]) -> Result:
    """The converter never sees an arm that hipify wrote."""
    arms = Arms(path, encoded(text).decode("latin-1"), PYTHON, claimed)
    cuda = decoded(arms.without_ours().encode("latin-1"))
    result = convert_module(cuda, around)
    converted = arms.updated(encoded(result.text).decode("latin-1"))
    found = [*map(arms.in_file, to_diagnostics(path, cuda, result.problems)), *arms.diagnostics()]
    problems = [BuildProblem.of(diagnostic, text) for diagnostic in found]
    return Result(decoded(converted.encode("latin-1")), problems, result.has_cuda)


def _silenced_by_comments(text: str, found: list[Diagnostic]) -> Iterator[Diagnostic]:
    """A comment covers its own line or, when it stands alone, the next."""
    for number, line in enumerate(text.split("\n") if found else (), 1):
        if comment := _SILENCING.search(line):
            is_for_file, codes = comment[2], (comment[3] or "").upper().replace(",", " ").split()
            covered = number + 1 if comment["alone"] is not None else number
            for diagnostic in found:
                is_there = is_for_file or diagnostic.line == covered
                if is_there and (not codes or diagnostic.code in codes):
                    yield diagnostic
