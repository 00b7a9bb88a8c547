"""Converts the kernels and the options in one module of Python."""

import ast
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import encoded
from hipify.buildfiles.problems import BuildProblem
from hipify.buildfiles.python_options import OptionLists, either
from hipify.buildfiles.python_source import PythonSource, parse
from hipify.embedded import switches
from hipify.embedded.calls import CUPY, PYTORCH, Compile, compilers_imported, compiles_in
from hipify.embedded.conversion import Convert, convert_pieces
from hipify.embedded.kernels import Kernel, kernels_in, unknown_parts
from hipify.embedded.names import Names
from hipify.embedded.nvidia_only import uses_of_nvidia
from hipify.embedded.problems import SOURCE_AT_RUN_TIME, STRING_NOT_CONVERTED, UNKNOWN_COMPILER
from hipify.embedded.strings import Literal
from hipify.rewrite.edits import Replacement, apply
from hipify.rules.findings import Span


class Surroundings(NamedTuple):
    build: BuildContext
    convert: Convert
    # The libraries with which the project's other files compile kernels.
    compilers: frozenset[str]


class Result(NamedTuple):
    text: str
    problems: list[BuildProblem]
    has_cuda: bool


def convert_module(text: str, around: Surroundings) -> Result:
    """Raises SyntaxError for a text that is no Python."""
    module = _Module(PythonSource(text), around)
    result = module.converted()
    if not module.without_preamble:
        return result
    # Support code needs a string to go into, so those calls gain an empty one.
    additions = [_empty_preamble(module.source, call) for call in module.without_preamble]
    result = _Module(PythonSource(apply(text, sorted(additions))), around).converted()
    problems = result.problems
    for start, _, added in sorted(additions):
        problems = [
            problem.at(problem.offset - len(added)) if problem.offset > start else problem
            for problem in problems
        ]
    return result._replace(problems=problems)


def _empty_preamble(source: PythonSource, call: ast.Call) -> Replacement:
    """Before the closing parenthesis, since the last argument may have its own."""
    last = max(source.span(node)[1] for node in (*call.args, *(k.value for k in call.keywords)))
    end = source.span(call)[1] - 1
    rest = "".join(line.partition("#")[0] for line in source.text[last:end].splitlines())
    return end, end, f'{"" if "," in rest else ", "}preamble=""""""'


class _Module:
    def __init__(self, source: PythonSource, around: Surroundings) -> None:
        self.source = source
        self.without_preamble: list[ast.Call] = []
        self._around = around
        self._is_dual = around.build.settings.dual
        self._names = Names(source.module)
        self._problems: list[BuildProblem] = []
        self._edits: dict[Literal, dict[Replacement, None]] = {}
        self._libraries: dict[Literal, str | None] = {}

    def converted(self) -> Result:
        source = self.source
        compiles = list({one.call: one for one in compiles_in(self._names)}.values())
        kernels = kernels_in(source, self._names, compiles)
        for kernel in kernels:
            self._convert(kernel, self._library_of(kernel, compiles))
        edits = [*self._literal_edits(), *self._option_edits(compiles)]
        self._problems += (problem for one in compiles for problem in self._unseen(one))
        self._problems += uses_of_nvidia(source, self._names)
        edits += switches.additions(source, compiles, edits, self._around.build)
        converted = apply(source.text, sorted(edits, key=lambda edit: edit[:2]))
        if edits and (error := _syntax_error(converted)):
            message = f"it is left as it is, because it would not compile once edited: {error}"
            way_out = "Write each kernel as one string in triple quotes"
            self._problems.append(BuildProblem(STRING_NOT_CONVERTED, message, way_out, edits[0][0]))
            converted = source.text
        return Result(converted, self._problems, bool(kernels or compiles))

    def _library_of(self, kernel: Kernel, compiles: Sequence[Compile]) -> str | None:
        """Without a call, the only one that the module uses, or else that the project does."""
        if kernel.compile:
            return kernel.compile.library
        called = {one.library for one in compiles if "kernel" in one.roles}
        candidates = called or compilers_imported(self._names) or self._around.compilers
        return next(iter(candidates)) if len(candidates) == 1 else None

    def _convert(self, kernel: Kernel, library: str | None) -> None:
        edits, problems, needs_change = convert_pieces(kernel.text, self._around.convert)
        problems = [problem for problem in problems if problem.code.severity != "note"]
        is_asked = self._around.build.settings.convert_kernel_strings and not self._is_dual
        if library in (CUPY, PYTORCH) or (library is None and is_asked):
            self._problems += (*problems, *unknown_parts(kernel))
            if needs_change and not edits and kernel.compile and _lacks_preamble(kernel.compile):
                self.without_preamble.append(kernel.compile.call)
            self._note_edits(kernel, library, edits)
            return
        self._problems += (one for one in problems if library and one.code != STRING_NOT_CONVERTED)
        if library is None and (needs_change or problems):
            message = "this string holds a kernel that needs converting, if it is ever compiled"
            way_out = "Pass --convert-kernel-strings, or run the original with `hipify run`"
            self._problems.append(BuildProblem(UNKNOWN_COMPILER, message, way_out, kernel.offset))

    def _note_edits(self, kernel: Kernel, library: str | None, edits: list[Replacement]) -> None:
        for literal in kernel.literals:
            start, end = self.source.span(literal)
            if own := [edit for edit in edits if start <= edit[0] < end]:
                self._edits.setdefault(literal, {}).update(dict.fromkeys(own))
                self._libraries.setdefault(literal, library)

    def _literal_edits(self) -> Iterator[Replacement]:
        """Kernels that share a literal mostly ask the same of it."""
        text = self.source.text
        for literal, wanted in self._edits.items():
            span, edits = Span(*self.source.span(literal)), sorted(wanted, key=lambda e: e[:2])
            if any(first[1] > second[0] for first, second in pairwise(edits)):
                message = "the kernels that share this string need different changes to it"
                way_out = "Give each kernel its own copy"
                self._problems.append(
                    BuildProblem(STRING_NOT_CONVERTED, message, way_out, span.start)
                )
                continue
            new = apply(text, edits, span)
            if self._is_dual:
                switch = switches.SWITCHES[self._libraries[literal] or ""]
                new = either(self.source, switch, new, text[slice(*span)], span.start)
            yield span.start, span.end, new

    def _option_edits(self, compiles: Sequence[Compile]) -> Iterator[Replacement]:
        edits: dict[tuple[int, int], str] = {}
        for compile in compiles:
            if (switch := switches.SWITCHES.get(compile.library)) is None:
                continue
            lists = OptionLists(self.source, self._around.build, switch)
            for role, for_nvcc in (("options", True), ("host_options", False)):
                for node in self._making(compile.arguments(role)):
                    for start, end, new in lists.edits_of(node, for_nvcc):
                        edits.setdefault((start, end), new)
            self._problems += lists.problems
        return ((*span, new) for span, new in edits.items())

    def _making(self, values: Sequence[ast.AST]) -> list[ast.AST]:
        """The values, and the statements and functions that make them."""
        nodes = list(values)
        for node in nodes:
            for name in ast.walk(node):
                if isinstance(name, ast.Name | ast.Attribute) and isinstance(name.ctx, ast.Load):
                    nodes += (new for new in self._names.makers_of(name) if new not in nodes)
        return nodes

    def _unseen(self, compile: Compile) -> Iterator[BuildProblem]:
        offset = self.source.span(compile.call)[0]
        way_out = "Check it by hand, or run the original with `hipify run`"
        if compile.library not in switches.SWITCHES:
            return
        if compile.has_unpacked_arguments:
            message = (
                "some arguments of this call are only known at run time, and were not converted"
            )
            yield BuildProblem(SOURCE_AT_RUN_TIME, message, way_out, offset)
        if compile.library == CUPY and compile.arguments("files"):
            message = "this loads compiled code, which on ROCm has to be an AMD code object"
            way_out = "Build it with amdclang++ -x hip --offload-device-only"
            yield BuildProblem(SOURCE_AT_RUN_TIME, message, way_out, offset)


def _lacks_preamble(compile: Compile) -> bool:
    return "preamble" in compile.roles and not compile.arguments("preamble")


def _syntax_error(text: str) -> str:
    try:
        parse(encoded(text))
    except SyntaxError as error:
        return error.msg
    return ""
