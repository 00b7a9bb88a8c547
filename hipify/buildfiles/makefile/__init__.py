"""Converts a Makefile: the compiler, its flags, libraries, paths and the names of sources.

Only literal words change. What Make computes reaches clang through a generated script, and the
project's own variables keep their names, so `make NVCCFLAGS=...` goes on working.
"""

import re
from collections.abc import Iterator

from hipify.buildfiles import other
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import newline_of
from hipify.buildfiles.hip_clang import make_include_name
from hipify.buildfiles.makefile.arms import IF_AMD, doubled
from hipify.buildfiles.makefile.family import relatives
from hipify.buildfiles.makefile.lines import Kind, Line, lines_of
from hipify.buildfiles.problems import BuildProblem
from hipify.buildfiles.shell import CommandConverter, Role, Spellings
from hipify.buildfiles.variables import Variables
from hipify.rewrite.edits import Replacement, apply

_MAKE = Spellings("$(HIP_CLANG)", "$(HIP_CLANG)", "$(ROCM_PATH)", "$(HIP_OPENMP)")
_USES_INCLUDE = re.compile(r"\$[({](?:HIP_CLANG|ROCM_PATH|HIP_OPENMP)\b|-lamdhip64")
_MAY_CHANGE = re.compile(r"(?i)\.cu\b|nvcc|cuda|-lcu|-lnv|-lnccl|-lnpp|gencode|sm_\d|-flto")
# Microsoft's nmake and BSD's make.
_OTHER_DIALECT = re.compile(r"(?mi)^[!.][ \t]*(?:if|ifn?def|include)[ \t]")
_OPENING_COMMENT = re.compile(r"\ufeff?(?:#(?:\\\r?\n|[^\n])*+\n)*")
_ENVIRONMENT_ROOTS = ("CUDA_PATH", "CUDA_HOME")


def convert(text: str, context: BuildContext) -> tuple[str, list[BuildProblem]]:
    family = [text, *relatives(context)]
    if not any(map(_MAY_CHANGE.search, family)):
        return text, []
    if _OTHER_DIALECT.search(text):
        return other.convert(text, context)
    makefile = _Makefile(text, family, context)
    converted = makefile.for_both_vendors() if context.settings.dual else makefile.for_amd()
    return converted, makefile.converter.problems


class _Makefile:
    def __init__(self, text: str, family: list[str], context: BuildContext) -> None:
        self._text = text
        self._context = context
        self._lines = lines_of(text)
        shared = [line for member in family for line in lines_of(member) if not line.is_for_amd]
        self._variables = Variables(
            ((line.variable, line.text) for line in shared if line.kind is Kind.VALUE),
            commands=[line.text for line in shared if line.kind is Kind.RECIPE],
            others=[line.text for line in shared if line.kind is Kind.OTHER],
        )
        self.converter = CommandConverter(context, _MAKE, self._variables)

    def for_amd(self) -> str:
        # These may be set in the environment, where they would go on naming CUDA.
        roots = {
            name
            for name in self._variables.toolkits - {"ROCM_PATH"}
            if name in _ENVIRONMENT_ROOTS or name not in self._variables.values
        }
        root = re.compile(rf"\b(?:{'|'.join(sorted(roots))})\b" if roots else "(?!)")
        replacements: dict[int, Replacement] = {}
        for line in self._lines:
            start, end = line.statement.start, line.statement.end
            if line.variable in roots and self._is_whole_statement(line):
                replacements[start] = start, end, ""
            elif (new := root.sub("ROCM_PATH", self._converted(line))) != line.text:
                replacements[line.start] = *line.span, new
        changes = sorted(replacements.values())
        if any(_USES_INCLUDE.search(new) for _, _, new in changes):
            changes = sorted([*self._opening([self._include()]), *changes])
        return apply(self._text, changes)

    def for_both_vendors(self) -> str:
        """The variables for the toolkit keep their names, and lead to ROCm under the switch."""
        changes = [
            (line, new)
            for line in self._lines
            if not line.is_settled
            and not self._is_overridden(line)
            and (new := self._converted(line)) != line.text
        ]
        code = "\n".join(line.text for line in self._lines if not line.is_settled)
        words = set(re.findall(r"\w+", code))
        toolkits = sorted(self._variables.toolkits & words - {"ROCM_PATH"})
        steps = [f"override {name} := {_MAKE.rocm_folder}" for name in toolkits]
        replacements = list(doubled(self._text, changes))
        if changes or steps:
            replacements[:0] = self._opening([IF_AMD, self._include(), *steps, "endif"])
        return apply(self._text, replacements)

    def _converted(self, line: Line) -> str:
        if line.variable in self._variables.toolkits - {"ROCM_PATH"}:
            return _MAKE.rocm_folder
        role = Role.COMMAND if line.kind is Kind.RECIPE else self._variables.role_of(line.variable)
        return self.converter.convert(line.text, line.start, role, line.rule)

    def _is_whole_statement(self, line: Line) -> bool:
        return "\n" not in self._text[line.statement.start : line.start]

    def _is_overridden(self, line: Line) -> bool:
        before_value = self._text[line.statement.start : line.start]
        return line.variable in self._variables.toolkits and "override" not in before_value

    def _include(self) -> str:
        is_template = self._context.path.endswith(".in")
        folder = "@srcdir@/" if is_template else "$(dir $(lastword $(MAKEFILE_LIST)))"
        return f"include {folder}{self._context.helper_folder}/{make_include_name(self._context)}"

    def _opening(self, lines: list[str]) -> Iterator[Replacement]:
        """Before all code, while the last of MAKEFILE_LIST is still this file."""
        if f"/{make_include_name(self._context)}" not in self._text:
            comment = _OPENING_COMMENT.match(self._text)
            at = comment.end() if comment else 0
            yield at, at, "".join(line + newline_of(self._text) for line in lines)
