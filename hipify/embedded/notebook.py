"""Converts a notebook. Its cells of Python count as one module, since they share their names."""

import re
from collections.abc import Callable, Iterator

from hipify.buildfiles.encoding import encoded
from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.problems import BuildProblem
from hipify.buildfiles.python_source import parse
from hipify.embedded.cells import code_cells
from hipify.embedded.conversion import Text, convert_pieces
from hipify.embedded.differences import edits_between
from hipify.embedded.kernels import DEFINITION
from hipify.embedded.module import Result, Surroundings
from hipify.embedded.nvidia_only import RUN_THE_ORIGINAL
from hipify.embedded.pieces import Piece, fixed, outer_edits, outer_offset, text_of
from hipify.embedded.problems import NO_ROCM_FORM, RUNS_NVCC, UNREADABLE_PROGRAM
from hipify.rewrite.edits import Replacement, apply
from hipify.syntax.languages import is_source, suffix_of

_CELL_MAGIC = re.compile(r"\s*%%(?P<name>\w+)(?P<arguments>.*)\n?")
_LINE_MAGIC = re.compile(r"(?m)^[ \t]*(?:\w+[ \t]*=[ \t]*)?(?P<magic>[!%].*)")
_WRITES_FILE = ("writefile", "file")
_SHELLS = ("bash", "sh", "shell", "script", "system", "sx")
# Those of nvcc4jupyter, which calls nvcc.
_COMPILES = ("cu", "cuda", "cuda_group_save")
_NVCC = re.compile(
    r"(?m)(?:^[ \t]*!?|&&|;)[ \t]*(?P<nvcc>(?:[\w/.-]*/)?nvcc)"
    r"(?P<words>(?:[ \t]+(?:\\\n|[^\s;&|<>])+)+)"
)
_BETWEEN_CELLS = "\n# The next cell of the notebook.\n"


def convert_notebook(
    text: str, around: Surroundings, convert_python: Callable[[str], Result]
) -> Result:
    """Raises ValueError for a text that is no notebook."""
    notebook = _Notebook(around)
    for cell in code_cells(text):
        notebook.read(cell)
    notebook.convert_python(convert_python)
    edits = sorted(notebook.edits, key=lambda edit: edit[:2])
    return Result(apply(text, edits), notebook.problems, notebook.has_cuda)


class _Notebook:
    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._is_dual = around.build.settings.dual
        # Each cell of Python, and its text as Python's parser can read it.
        self._python: list[tuple[list[Piece], str]] = []
        self.edits: list[Replacement] = []
        self.problems: list[BuildProblem] = []
        self.has_cuda = False

    def read(self, cell: list[Piece]) -> None:
        text = text_of(cell)
        magic = _CELL_MAGIC.match(text)
        name = magic["name"] if magic else ""
        path = (magic["arguments"].split() or [""])[-1].strip("\"'") if magic else ""
        if magic and name in _WRITES_FILE and is_source(path):
            self._source_cell(cell, magic.end(), suffix_of(path), can_change=not self._is_dual)
        elif magic and name in _COMPILES:
            message = f"`%%{name}` compiles with nvcc"
            way_out = "Use %%writefile and hipcc, or start Jupyter with `hipify run`"
            self._report(
                cell, BuildProblem(NO_ROCM_FORM, message, way_out, magic.start("name") - 2)
            )
            self._source_cell(cell, magic.end(), ".cu", can_change=False)
        elif name in _SHELLS:
            self._commands(cell, 0, len(text))
        else:
            self._python_cell(cell, text)

    def _report(self, cell: list[Piece], problem: BuildProblem) -> None:
        self.problems.append(problem.at(outer_offset(cell, problem.offset)))

    def _change(self, cell: list[Piece], edits: Iterator[Replacement] | list[Replacement]) -> None:
        self.edits += (outer for edit in edits for outer in outer_edits(cell, edit))

    def _source_cell(self, cell: list[Piece], start: int, suffix: str, can_change: bool) -> None:
        text = text_of(cell)
        body = Piece(text[start:], range(start, len(text) + 1), str)
        source = Text([fixed("", start), body], suffix, has_runtime=False)
        edits, problems, needs_change = convert_pieces(source, self._around.convert)
        self.has_cuda = self.has_cuda or needs_change
        for problem in problems:
            self._report(cell, problem)
        if can_change:
            self._change(cell, edits)

    def _commands(self, cell: list[Piece], start: int, end: int) -> None:
        for command in _NVCC.finditer(text_of(cell)[start:end]):
            words = list(re.finditer(r"(?:\\(?!\n)|[^\s\\])+", command["words"]))
            if all(word[0] in ("--version", "-V") for word in words):
                continue
            self.has_cuda, at = True, start + command.start("nvcc")
            if self._is_dual:
                message = "the notebook runs nvcc, and a cell cannot serve both vendors"
                self._report(cell, BuildProblem(RUNS_NVCC, message, RUN_THE_ORIGINAL, at))
                continue
            edits = [(at, start + command.end("nvcc"), "hipcc")]
            first = start + command.start("words")
            for change in translate_options([word[0] for word in words], for_nvcc=True):
                old = words[change.index : change.index + change.count]
                span = first + old[0].start() - 1, first + old[-1].end()
                edits.append((*span, "".join(f" {word}" for word in change.words)))
                if change.problem:
                    self._report(cell, change.problem.at(span[0] + 1))
            self._change(cell, edits)

    def _python_cell(self, cell: list[Piece], text: str) -> None:
        readable = _without_magics(text)
        if readable is None:
            if kernel := DEFINITION.search(text):
                message = "this cell holds a kernel, and is not valid Python"
                way_out = "Correct the syntax"
                self._report(
                    cell, BuildProblem(UNREADABLE_PROGRAM, message, way_out, kernel.start())
                )
            return
        for line in _LINE_MAGIC.finditer(text):
            if readable[line.start("magic")] != text[line.start("magic")]:
                self._commands(cell, line.start("magic"), line.end())
        self._python.append((cell, readable))

    def convert_python(self, convert: Callable[[str], Result]) -> None:
        if not self._python:
            return
        result = convert(_BETWEEN_CELLS.join(text for _, text in self._python))
        self.has_cuda = self.has_cuda or result.has_cuda
        start = 0
        for (cell, old), new in zip(self._python, result.text.split(_BETWEEN_CELLS), strict=True):
            self._change(cell, edits_between(old, new))
            for problem in result.problems:
                if 0 <= problem.offset - start < len(old) + len(_BETWEEN_CELLS):
                    self._report(cell, problem.at(problem.offset - start))
            start += len(old) + len(_BETWEEN_CELLS)


def _without_magics(text: str) -> str | None:
    """Each line that the parser refuses for IPython's syntax becomes a number, just as long."""
    while True:
        try:
            parse(encoded(text))
        except SyntaxError as error:
            start = sum(len(line) + 1 for line in text.split("\n")[: (error.lineno or 1) - 1])
            if not (line := _LINE_MAGIC.match(text, start)):
                return None
            text = text[: line.start("magic")] + "0".ljust(len(line["magic"])) + text[line.end() :]
        else:
            return text
