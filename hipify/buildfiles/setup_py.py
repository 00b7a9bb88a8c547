"""Converts the options and libraries that a `setup.py` gives to PyTorch's `CUDAExtension`.

PyTorch for ROCm calls hipcc by itself, and passes it the options that were meant for nvcc.
"""

import ast
import re
from collections.abc import Iterator
from functools import partial

from hipify.buildfiles import names, other
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import decoded, encoded
from hipify.buildfiles.listed_options import UNKNOWN, Change, Item, changes_to, with_changes
from hipify.buildfiles.problems import UNREADABLE, VERSION_TEST, Problem, unsupported_library
from hipify.buildfiles.python_source import PythonSource, parse
from hipify.buildfiles.setup_py_rocm import ON_ROCM, Edit, additions
from hipify.buildfiles.toolkit_questions import NAMES_ROCM, import_of_folder, questions_in

_FOR_NVCC = re.compile(r"(?i)nvcc|cuda|gencode|(?:^|_)cc_?flag|arch_?flag")
_HOLDS_LIBRARIES = re.compile(r"(?i)lib(s|raries)$")


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    if "CUDAExtension" not in text:
        return other.convert(text, context)
    try:
        source = PythonSource(text)
    except SyntaxError as error:
        lines = encoded(text).splitlines(keepends=True)[: (error.lineno or 1) - 1]
        message = f"this is not valid Python: {error.msg}"
        offset = len(decoded(b"".join(lines)))
        return text, [Problem(UNREADABLE, message, "Correct the syntax", offset)]
    script = _Script(source, context)
    converted = script.converted()
    try:
        parse(encoded(converted))
    except SyntaxError as error:
        message = f"it is left as it is, because it would not compile once edited: {error.msg}"
        return text, [Problem(UNREADABLE, message, "Put each statement on a line of its own")]
    return converted, script.problems


class _Script:
    def __init__(self, source: PythonSource, context: BuildContext) -> None:
        self._source = source
        self._text = source.text
        self._module = source.module
        self._span = source.span
        self._context = context
        self.problems: list[Problem] = []

    def converted(self) -> str:
        edits = list(self._edits_in(self._module, ""))
        tests_rocm = bool(edits) and self._context.settings.dual
        edits += self._answers(edits)
        edits += additions(self._source, self._context, tests_rocm)
        text = self._text
        # Of two additions at one place, the earlier must end up first.
        edits.sort(key=lambda edit: edit[:2])
        for start, end, new in reversed(edits):
            text = text[:start] + new + text[end:]
        return text

    def _answers(self, edits: list[Edit]) -> list[Edit]:
        """Makes ROCm count where the script asks for CUDA, outside the other `edits`."""
        answers = []
        for node, on_rocm in questions_in(self._module):
            start, end = self._span(node)
            if on_rocm and not any(first <= start < last for first, last, _ in edits):
                answers.append((start, end, f"({self._text[start:end]} or {on_rocm})"))
            else:
                message = f"`{ast.unparse(node)}` is None in PyTorch for ROCm"
                way_out = "Give the script a branch for `torch.version.hip`"
                self.problems.append(Problem(VERSION_TEST, message, way_out, start))
        if answers and (imported := import_of_folder(self._module)):
            end = self._span(imported)[1]
            answers.append((end, end, ", ROCM_HOME"))
        return answers

    def _edits_in(self, node: ast.AST, holder: str) -> Iterator[Edit]:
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

    def _list(self, node: ast.List, holder: str) -> Edit | None:
        start, end = self._span(node)
        spans = zip(self._source.item_spans(node), node.elts, strict=True)
        items = [Item(*span, _text_of(element)) for span, element in spans]
        if not (changes := self._changes(items, holder)):
            return None
        old = self._text[start:end]
        return start, end, self._either(self._changed(old, start, changes), old)

    def _append(self, call: ast.Call) -> Edit | None:
        """`flags.append(option)` becomes an `extend`, since one option may become none or two."""
        method = call.func
        if not (
            isinstance(method, ast.Attribute) and method.attr == "append" and len(call.args) == 1
        ):
            return None
        holder = ast.unparse(method.value)
        start, end = self._span(call.args[0])
        item = Item(start, end, _text_of(call.args[0]))
        is_architecture = _FOR_NVCC.search(holder) and item.text.startswith("arch=")
        changes = [Change(start, end, ())] if is_architecture else self._changes([item], holder)
        if not changes:
            return None
        old = f"[{self._text[start:end]}]"
        new = self._either(self._changed(old, start - 1, changes), old, bare=True)
        return self._span(method)[1] - len("append"), self._span(call)[1], f"extend({new})"

    def _changed(self, old: str, offset: int, changes: list[Change]) -> str:
        return with_changes(
            old, offset, changes, partial(self._source.literal, quote=_quote_in(old))
        )

    def _changes(self, items: list[Item], holder: str) -> list[Change]:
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
        choice = f"{new} if {ON_ROCM} else {old}"
        return choice if bare else f"({choice})"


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
