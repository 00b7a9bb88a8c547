"""Converts the options and libraries that a `setup.py` gives to PyTorch's `CUDAExtension`.

PyTorch for ROCm calls hipcc by itself, and passes it the options that were meant for nvcc.
"""

import ast
import json
import re
from collections.abc import Iterator
from itertools import accumulate

from hipify.buildfiles import names, other
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.listed_options import UNKNOWN, Change, Item, changes_to, with_changes
from hipify.buildfiles.problems import UNREADABLE, VERSION_TEST, Problem, unsupported_library
from hipify.buildfiles.toolkit_questions import NAMES_ROCM, import_of_folder, questions_in
from hipify.support import COMMON_HEADER
from hipify.syntax.encoding import BYTE_ORDER_MARK
from hipify.syntax.languages import HEADER_SUFFIXES

_ON_ROCM = "torch.version.hip"
_PYTORCH_SUFFIXES = (".cu", ".cuh", ".c", ".cc", ".cpp", ".h", ".in", ".hpp")
_FOR_NVCC = re.compile(r"(?i)nvcc|cuda|gencode|(?:^|_)cc_?flag|arch_?flag")
_HOLDS_LIBRARIES = re.compile(r"(?i)lib(s|raries)$")

_Edit = tuple[int, int, str]


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    if "CUDAExtension" not in text:
        return other.convert(text, context)
    # With one plain character for each byte, the parser's columns are offsets in the text.
    plain = re.sub(r"[\x80-\xff]", "_", text.replace(BYTE_ORDER_MARK, "0; ", 1))
    try:
        module = ast.parse(plain)
    except (SyntaxError, ValueError, RecursionError) as error:
        lines = plain.splitlines(keepends=True)[: (getattr(error, "lineno", None) or 1) - 1]
        message = f"this is not valid Python: {getattr(error, 'msg', error)}"
        return text, [Problem(UNREADABLE, message, "Correct the syntax", len("".join(lines)))]
    script = _Script(text, module, context)
    return script.converted(), script.problems


class _Script:
    def __init__(self, text: str, module: ast.Module, context: BuildContext) -> None:
        self._text = text
        self._module = module
        self._context = context
        self._line_starts = [0, *accumulate(map(len, text.encode("latin-1").splitlines(True)))]
        self.problems: list[Problem] = []

    def converted(self) -> str:
        edits = list(self._edits_in(self._module, ""))
        answers = self._answers(edits)
        if (steps := list(self._steps_for_rocm())) and steps[-1].strip() not in self._text:
            edits.append(self._set_up(edits, steps))
        edits += answers
        text = self._text
        for start, end, new in sorted(edits, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def _answers(self, edits: list[_Edit]) -> list[_Edit]:
        """Makes ROCm count where the script asks for CUDA, outside the other `edits`."""
        answers = []
        for node, on_rocm in questions_in(self._module):
            start, end = self._span(node)
            if on_rocm and not any(first <= start < last for first, last, _ in edits):
                answers.append((start, end, f"({self._text[start:end]} or {on_rocm})"))
            else:
                message = f"`{ast.unparse(node)}` is None in PyTorch for ROCm"
                way_out = f"Give the script a branch for `{_ON_ROCM}`"
                self.problems.append(Problem(VERSION_TEST, message, way_out, start))
        if answers and (imported := import_of_folder(self._module)):
            end = self._span(imported)[1]
            answers.append((end, end, ", ROCM_HOME"))
        return answers

    def _edits_in(self, node: ast.AST, holder: str) -> Iterator[_Edit]:
        """`holder` is the name under which the value is kept or passed."""
        if isinstance(node, ast.If | ast.IfExp) and NAMES_ROCM.search(ast.unparse(node.test)):
            return  # The author has told the vendors apart.
        if (isinstance(node, ast.List) and (edit := self._list(node, holder))) or (
            isinstance(node, ast.Call) and (edit := self._append(node))
        ):
            yield edit
        else:
            for child, name in _children(node, holder):
                yield from self._edits_in(child, name)

    def _list(self, node: ast.List, holder: str) -> _Edit | None:
        start, end = self._span(node)
        if not (changes := self._changes(node.elts, holder)):
            return None
        old = self._text[start:end]
        return start, end, self._either(with_changes(old, start, changes, _quote_in(old)), old)

    def _append(self, call: ast.Call) -> _Edit | None:
        """`flags.append(option)` becomes an `extend`, since one option may become none or two."""
        method = call.func
        if not (isinstance(method, ast.Attribute) and method.attr == "append" and call.args):
            return None
        holder = ast.unparse(method.value)
        is_architecture = _FOR_NVCC.search(holder) and _text_of(call.args[0]).startswith("arch=")
        start, end = self._span(call.args[0])
        changes = [Change(start, end, ())] if is_architecture else self._changes(call.args, holder)
        if not changes:
            return None
        old = f"[{self._text[start:end]}]"
        new = self._either(with_changes(old, start - 1, changes, _quote_in(old)), old, bare=True)
        return self._span(method)[1] - len("append"), self._span(call)[1], f"extend({new})"

    def _changes(self, elements: list[ast.expr], holder: str) -> list[Change]:
        items = [Item(*self._span(each), _text_of(each)) for each in elements]
        if _HOLDS_LIBRARIES.search(holder):
            return list(self._libraries(items))
        for_nvcc = _FOR_NVCC.search(holder) is not None
        # PyTorch passes the GPUs itself, from PYTORCH_ROCM_ARCH.
        return list(changes_to(items, for_nvcc, (), self.problems))

    def _libraries(self, items: list[Item]) -> Iterator[Change]:
        for start, end, name in items:
            if library := names.find_library(name):
                yield Change(start, end, library.link)
            elif names.is_unsupported_library(name):
                self.problems.append(unsupported_library(name).at(start))

    def _either(self, new: str, old: str, bare: bool = False) -> str:
        if not self._context.settings.dual:
            return new
        choice = f"{new} if {_ON_ROCM} else {old}"
        return choice if bare else f"({choice})"

    def _steps_for_rocm(self) -> Iterator[str]:
        context = self._context
        if further := sorted((context.suffixes & HEADER_SUFFIXES).difference(_PYTORCH_SUFFIXES)):
            yield "# PyTorch compiles copies of the sources, and would leave some behind."
            yield "from functools import partial"
            yield "from torch.utils.hipify import hipify_python"
            yield f"suffixes = {json.dumps([*_PYTORCH_SUFFIXES, *further])}"
            yield "hipify_python.hipify = partial(hipify_python.hipify, extensions=suffixes)"
        if context.settings.dual:
            folder = f'os.path.join(os.path.dirname(__file__), "{context.compat_folder}")'
            yield "# These headers give CUDA's names their meaning on AMD GPUs."
            yield f"compat = os.path.abspath({folder})"
            yield 'os.environ["CPATH"] = ":".join(filter(None, [compat, os.getenv("CPATH")]))'
            yield 'for flags in ("CPPFLAGS", "HIPCC_COMPILE_FLAGS_APPEND"):'
            yield f'    os.environ[flags] = "-include {COMMON_HEADER} " + os.getenv(flags, "")'

    def _set_up(self, edits: list[_Edit], steps: list[str]) -> _Edit:
        """After the import of PyTorch's builder, or before the first changed statement."""
        edited = min((start for start, _, _ in edits), default=len(self._text))
        body = self._module.body
        first = next((each for each in body if "cpp_extension" in ast.unparse(each)), body[0])
        is_import = isinstance(first, ast.Import | ast.ImportFrom | ast.Try)
        line = (first.end_lineno or 1) + 1 if is_import else first.lineno
        line = min([line, *(each.lineno for each in body if self._span(each)[1] > edited)])
        imports = (each for each in body if isinstance(each, ast.Import) and each.lineno < line)
        imported = {alias.name for each in imports for alias in each.names if not alias.asname}
        needed = ("os", "torch") if self._context.settings.dual else ("torch",)
        lines = [f"import {name}" for name in needed if name not in imported]
        lines += ["", f"if {_ON_ROCM}:", *(f"    {step}" for step in steps), "", ""]
        offset = self._line_starts[line - 1]
        return offset, offset, ("\r\n" if "\r\n" in self._text else "\n").join(lines)

    def _span(self, node: ast.expr | ast.stmt | ast.alias) -> tuple[int, int]:
        return (
            self._line_starts[node.lineno - 1] + node.col_offset,
            self._line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0),
        )


def _children(node: ast.AST, holder: str) -> Iterator[tuple[ast.AST, str]]:
    if isinstance(node, ast.Dict):
        keys = (ast.unparse(key).strip("'") if key else holder for key in node.keys)
        yield from zip(node.values, keys, strict=True)
        return
    match node:
        case (
            ast.Assign(targets=[target, *_])
            | ast.AugAssign(target=target)
            | ast.AnnAssign(target=target)
        ):
            holder = ast.unparse(target)
        case ast.keyword(arg=str(name)) | ast.FunctionDef(name=name):
            holder = name
        case ast.Call(func=ast.Attribute(value=target, attr="extend")):
            holder = ast.unparse(target)
    yield from ((child, holder) for child in ast.iter_child_nodes(node))


def _text_of(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(_text_of, parts))
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _text_of(left) + _text_of(right)
        case (
            ast.BinOp(left=start, op=ast.Mod())
            | ast.Call(func=ast.Attribute(value=start, attr="format"))
        ):
            return _text_of(start) + UNKNOWN
    return UNKNOWN


def _quote_in(text: str) -> str:
    found = re.search(r"[\"']", text)
    return found[0] if found else '"'
