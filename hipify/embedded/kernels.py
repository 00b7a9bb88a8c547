"""Finds the kernels in a module's strings: those that a call compiles, and any others."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify.buildfiles.problems import BuildProblem
from hipify.buildfiles.python_source import PythonSource
from hipify.embedded.calls import Compile, python_table
from hipify.embedded.conversion import Text
from hipify.embedded.formats import likely_style, with_fields
from hipify.embedded.names import Names
from hipify.embedded.pieces import Piece, fixed, text_of
from hipify.embedded.problems import FIELD_IN_KERNEL, SOURCE_AT_RUN_TIME
from hipify.embedded.strings import Evaluation, Literal

DEFINITION = re.compile(r"\b__(?:global|device)__\b[^;{}]*\([^;]*\)[^;(){}]*\{")
_BUILDS_STRINGS = (ast.BinOp, ast.Call, ast.JoinedStr, ast.Constant)


class Kernel(NamedTuple):
    text: Text
    literals: Sequence[Literal]
    # None if no call in the module is seen to take it.
    compile: Compile | None
    offset: int


def kernels_in(source: PythonSource, names: Names, compiles: Sequence[Compile]) -> list[Kernel]:
    kernels = [kernel for one in compiles for kernel in _compiled(source, names, one)]
    taken = {literal for kernel in kernels for literal in kernel.literals}
    # A whole expression knows more than a literal in it does, such as how that is filled in.
    for _, kernel in sorted(_loose(source, names), key=lambda ranked: -ranked[0]):
        if any(_has_kernel(literal) and literal not in taken for literal in kernel.literals):
            kernels.append(kernel)
            taken.update(kernel.literals)
    return kernels


def _compiled(source: PythonSource, names: Names, compile: Compile) -> Iterator[Kernel]:
    opening = python_table()["compilers"][compile.library].get("opening", "")
    for role, suffix in (("kernel", ".cu"), ("host", ".cpp")):
        for argument in compile.arguments(role):
            evaluation, offset = Evaluation(source, names), source.span(argument)[0]
            pieces = [fixed(opening, offset), *evaluation.of_lines(argument)]
            text = Text(pieces, suffix, replaced=evaluation.replaced)
            yield Kernel(text, evaluation.literals, compile, offset)
    if bodies := compile.arguments("bodies"):
        evaluation, offset = Evaluation(source, names), source.span(compile.call)[0]
        pieces = [piece for one in compile.arguments("preamble") for piece in evaluation.of(one)]
        pieces.append(fixed("\ntemplate <class T> __device__ void operation() {\n", offset))
        for body in bodies:
            pieces += (*evaluation.of(body), fixed(";\n", source.span(body)[0]))
        text = Text(
            [fixed("", offset), *pieces, fixed("}\n", offset)], replaced=evaluation.replaced
        )
        yield Kernel(text, evaluation.literals, compile, offset)


def _loose(source: PythonSource, names: Names) -> Iterator[tuple[int, Kernel]]:
    """Each expression that makes a kernel, with the number of steps that it takes."""
    if not any(map(_has_kernel, names.parents)):
        return
    for node, parent in names.parents.items():
        if not isinstance(node, _BUILDS_STRINGS) or isinstance(parent, ast.Expr):
            continue  # A docstring is compiled by nothing.
        if any(isinstance(above, ast.JoinedStr) for above in names.ancestors(parent)):
            continue
        evaluation = Evaluation(source, names)
        pieces = evaluation.of(node)
        if DEFINITION.search(text_of(pieces)):
            is_filled_in = evaluation.is_filled_in or isinstance(node, ast.JoinedStr)
            if not is_filled_in and (style := likely_style(text_of(pieces))):
                pieces = with_fields(pieces, style, lambda _: None)
            text = Text([fixed("", 0), *pieces], replaced=evaluation.replaced)
            yield evaluation.steps, Kernel(text, evaluation.literals, None, source.span(node)[0])


def _has_kernel(node: ast.AST) -> bool:
    match node:
        case ast.Constant(value=str() | bytes() as text):
            return "__global__" in str(text) or "__device__" in str(text)
        case ast.JoinedStr(values=parts):
            return any(map(_has_kernel, parts))
    return False


def unknown_parts(kernel: Kernel) -> Iterator[BuildProblem]:
    """A part that stands where a statement or a declaration could may hold any code."""
    pieces, way_out = kernel.text.pieces, "Check it by hand, or run the original with `hipify run`"
    if (text := text_of(pieces)).count("{") > text.count("}") and not kernel.compile:
        message = "the rest of this kernel is only known at run time, so it was not converted"
        yield BuildProblem(SOURCE_AT_RUN_TIME, message, way_out, kernel.offset)
    for index, piece in enumerate(pieces):
        if not piece.is_unknown:
            continue
        if _stands_alone(pieces[:index], pieces[index + 1 :]):
            message = "this source is only known at run time, so it was not converted"
            yield BuildProblem(SOURCE_AT_RUN_TIME, message, way_out, piece.offsets[0])
        else:
            message = "the kernel was converted without the value of this field"
            yield BuildProblem(FIELD_IN_KERNEL, message, "", piece.offsets[0])


def _stands_alone(before: Sequence[Piece], after: Sequence[Piece]) -> bool:
    line = text_of(before).rpartition("\n")[2].strip()
    rest = text_of(after).partition("\n")[0].strip()
    opens = not line or line.endswith((";", "{", "}"))
    return opens and (not rest or rest.startswith((";", "}", "//", "#", "extern", "__global__")))
