"""Converts a Makefile: the compiler, its flags, libraries, paths and the names of sources.

The project's own variables keep their names, so `make NVCCFLAGS=...` goes on working.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.dual_makefile import DualMakefile
from hipify.buildfiles.linking import Links
from hipify.buildfiles.problems import VERSION_TEST, Problem
from hipify.buildfiles.programs import bare, program_index
from hipify.buildfiles.shell import PLATFORM_FLAG, REFERENCE, Role, variable_named
from hipify.buildfiles.variables import Variables
from hipify.buildfiles.words import split_commands

_ROCM_FOLDER = "$(shell hipconfig --rocmpath)"
_ENVIRONMENT_ROOTS = ("CUDA_PATH", "CUDA_HOME")
_MAY_CHANGE = re.compile(r"(?i)\.cu\b|nvcc|cuda|-lcu|-lnv|-lnccl|-lnpp|gencode|sm_\d|-flto")
_LINE = re.compile(r"(?:\\\r?\n|[^\r\n])+")
_COMMENT = re.compile(r"(?<![\\$])#")
_RECIPE_COMMENT = re.compile(r"(?:^|(?<=[\s@]))#")
_ASSIGNMENT = re.compile(
    r"(?:[^=:\n]+:(?!:?=))?\s*(?:(?:export|override|private)\s+)*"
    r"(?P<name>[^\s:=?+!]+)\s*(?:[?+!]|:{1,3})?=[ \t]*"
)
_CONDITIONAL = re.compile(r"\s*(?:ifn?eq|ifn?def|else|endif)\b")
_DIRECTIVE = re.compile(r"\s*(?:-?include|vpath|export|unexport|undefine)\b")
_DEFINE = re.compile(r"\s*(?:override\s+|export\s+)*(define|endef)\b")
_HOST_COMPILER = re.compile(
    r"(.*[/-])?(g\+\+|c\+\+|clang\+\+|gcc|icpc|icpx|mpi(cxx|c\+\+|CC))(-[\d.]+)?"
)
_ASKS_NVCC_VERSION = re.compile(r"\$\(shell\s[^\n]*(?:nvcc|NVCC\W)[^\n]*(?:--version|-V)\b")

_Kind = Literal["assignment", "recipe", "other"]


@dataclass(frozen=True)
class _Line:
    """The code on one logical line, without its comment; for an assignment, just the value."""

    kind: _Kind
    start: int
    text: str
    variable: str = ""
    prerequisites: str = ""


def _lines(text: str) -> Iterator[_Line]:
    in_rule = in_define = False
    prerequisites = ""
    for match in _LINE.finditer(text):
        line = match[0]
        define = _DEFINE.match(line)
        is_recipe = not define and (in_define or (in_rule and line.startswith("\t")))
        comment = (_RECIPE_COMMENT if is_recipe else _COMMENT).search(line)
        code = (line[: comment.start()] if comment else line).rstrip(" \t")
        assignment = _ASSIGNMENT.match(code)
        if define:
            in_define = define[1] == "define"
        elif not code.strip():
            continue
        elif is_recipe:
            # A template for `$(eval)` holds assignments too.
            kind: _Kind = "other" if assignment and not line.startswith("\t") else "recipe"
            yield _Line(kind, match.start(), code, prerequisites=prerequisites)
        elif _CONDITIONAL.match(code):
            yield _Line("other", match.start(), code)
        elif assignment and not re.search(r"\$\([^)]*$", assignment[0]):
            in_rule = False
            start = assignment.end()
            yield _Line("other", match.start(), code[:start])
            yield _Line("assignment", match.start() + start, code[start:], assignment["name"])
        else:
            in_rule = ":" in code and not _DIRECTIVE.match(code)
            rule, separator, recipe = code.partition(";") if in_rule else (code, "", "")
            prerequisites = rule.partition(":")[2]
            yield _Line("other", match.start(), rule)
            if separator:
                start = match.start() + len(rule) + 1
                yield _Line("recipe", start, recipe, prerequisites=prerequisites)


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    if not _MAY_CHANGE.search(text):
        return text, []
    makefile = _Makefile(text, context)
    if context.settings.dual:
        return makefile.for_both_vendors()
    converted, problems = makefile.convert()
    needs_platform = context.has_host_code and converted != text and PLATFORM_FLAG not in converted
    return _Makefile(converted, context).with_platform() if needs_platform else converted, problems


class _Makefile:
    def __init__(self, text: str, context: BuildContext) -> None:
        self.text = text
        self.lines = list(_lines(text))
        self.code = "\n".join(line.text for line in self.lines)
        self.variables = Variables(
            (line.variable, line.text) for line in self.lines if line.kind == "assignment"
        )
        others = [line.text for line in self.lines if line.kind == "other"]
        targets = (text.partition(":")[0] for text in others if ":" in text)
        self.converter = self.variables.converter(self.code, context, _ROCM_FOLDER, targets)
        recipes = (line.text for line in self.lines if line.kind == "recipe")
        self.roles = self.variables.roles(recipes, others, self.converter)
        self.roots = [
            name
            for name in sorted(self.converter.toolkit_variables - {"ROCM_PATH"})
            if name in _ENVIRONMENT_ROOTS or name not in self.variables.values
        ]
        self.links = Links(self.code, self.variables, self.converter)

    def convert(self) -> tuple[str, list[Problem]]:
        pieces, position = [], 0
        for line in self.lines:
            pieces.append(self.text[position : line.start])
            if line is self.lines[0]:
                pieces.append(self._missing_definitions())
            is_root = line.variable in self.roots
            pieces.append(_ROCM_FOLDER if is_root else self._rename_roots(self._convert_line(line)))
            position = line.start + len(line.text)
        return "".join(pieces) + self.text[position:], self.converter.problems

    def with_platform(self) -> str:
        """For a host compiler that finds ROCm's headers in some way that the file does not show."""
        text, recipes = self.text, (line for line in self.lines if line.kind == "recipe")
        ends = [
            line.start + word.end
            for line in recipes
            for words in split_commands(line.text)
            for word in words[program_index([each.text for each in words]) :][:1]
            if self._is_host_compiler(word.text)
        ]
        for end in reversed(ends):
            text = f"{text[:end]} {PLATFORM_FLAG}{text[end:]}"
        if ends or ".cpp" not in self.code:
            return text
        # Make's own rule compiles the host code.
        newline = "\r\n" if "\r\n" in text else "\n"
        return f"{text.rstrip(newline)}{newline}override CPPFLAGS += {PLATFORM_FLAG}{newline}"

    def _is_host_compiler(self, word: str) -> bool:
        name = variable_named(bare(word))
        is_unset = name in ("CXX", "CC") and name not in self.variables.values
        return is_unset or self.variables.may_hold(bare(word), _HOST_COMPILER)

    def for_both_vendors(self) -> tuple[str, list[Problem]]:
        """The variables for the toolkit keep their names, and lead to ROCm under the switch."""
        dual = DualMakefile(self.text)
        for line in self.lines:
            if line.variable not in self.roots and not dual.is_settled(line.start):
                dual.change(line.start, line.text, self._convert_line(line))
        roots = [name for name in self.roots if name in REFERENCE.findall(self.code)]
        steps = [f"override {name} := {_ROCM_FOLDER}" for name in roots]
        return dual.render(self.converter.context.compat_folder, steps), self.converter.problems

    def _convert_line(self, line: _Line) -> str:
        if query := _ASKS_NVCC_VERSION.search(line.text):
            message = "this reads nvcc's version, and hipcc's is numbered and worded differently"
            way_out = "Set the variable to the CUDA version whose branch you want"
            self.converter.problems.append(
                Problem(VERSION_TEST, message, way_out, line.start + query.start())
            )
        text = (
            self.links.adapt(line.text, line.prerequisites) if line.kind == "recipe" else line.text
        )
        role = Role.COMMAND if line.kind == "recipe" else self.roles.get(line.variable, Role.VALUE)
        return self.converter.convert(text, line.start, role)

    def _rename_roots(self, text: str) -> str:
        """CUDA_HOME may be set in the environment, where it would go on naming CUDA."""
        for name in self.roots:
            text = re.sub(rf"\b{name}\b", "ROCM_PATH", text)
        return text

    def _missing_definitions(self) -> str:
        if not any(name not in self.variables.values for name in self.roots):
            return ""
        if not set(self.roots) & set(REFERENCE.findall(self.code)):
            return ""
        newline = "\r\n" if "\r\n" in self.text else "\n"
        return f"ROCM_PATH ?= {_ROCM_FOLDER}{newline}"
