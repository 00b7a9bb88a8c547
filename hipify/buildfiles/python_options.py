"""Converts the lists of options and of libraries in a `setup.py`."""

import ast
import re
from collections.abc import Iterator
from functools import partial

from hipify.arms import NEW_MARK
from hipify.buildfiles import names
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.listed_options import UNKNOWN, Change, Item, changes_to, with_changes
from hipify.buildfiles.problems import BuildProblem, unsupported_library
from hipify.buildfiles.python_source import PythonSource
from hipify.buildfiles.toolkit_questions import NAMES_ROCM
from hipify.buildfiles.variables import suggests_nvcc_flags
from hipify.rewrite.edits import Replacement

# In a setup.py, these are about the GPU too.
_CUSTOMARY_NAME = re.compile(r"(?i)cuda|(?:^|_)cc_?flag|arch_?flag")
_SEVERAL_WORDS = re.compile(r"-(?![DIL])[\w-]+(?:=\S+)?(?: +[^\s'\"]+)+")
_HOLDS_LIBRARIES = re.compile(r"(?i)lib(s|raries)$")


class OptionLists:
    def __init__(self, source: PythonSource, context: BuildContext, switch: str) -> None:
        """`switch` is the script's test for AMD, in a tree for both vendors."""
        self._source = source
        self._text = source.text
        self._span = source.span
        self._context = context
        self._switch = switch
        # None where only the name of a list can tell.
        self._for_nvcc: bool | None = None
        self.problems: list[BuildProblem] = []

    def edits(self) -> list[Replacement]:
        return list(self._edits_in(self._source.module, ""))

    def edits_of(self, node: ast.AST, for_nvcc: bool) -> list[Replacement]:
        """For a part of the script that is known to make a compiler's options."""
        self._for_nvcc = for_nvcc
        return list(self._edits_in(node, ""))

    def _edits_in(self, node: ast.AST, holder: str) -> Iterator[Replacement]:
        """`holder` is the name under which the value is kept or passed."""
        if isinstance(node, ast.If | ast.IfExp) and NAMES_ROCM.search(ast.unparse(node.test)):
            return  # The author has told the vendors apart.
        if edit := self._edit(node, holder):
            yield edit
        else:
            for child, name in _children(node, holder):
                yield from self._edits_in(child, name)

    def _edit(self, node: ast.AST, holder: str) -> Replacement | None:
        if isinstance(node, ast.List):
            return self._list(node, holder)
        if isinstance(node, ast.Tuple) and self._for_nvcc is not None:
            return self._tuple(node)
        return self._append(node) if isinstance(node, ast.Call) else None

    def _list(self, node: ast.List, holder: str) -> Replacement | None:
        start, end = self._span(node)
        spans = zip(self._source.item_spans(node), node.elts, strict=True)
        items = [Item(*span, text_of(element)) for span, element in spans]
        if not (changes := self._changes(items, holder)):
            return None
        old = self._text[start:end]
        return start, end, self._either(self._changed(old, start, changes), old, start)

    def _tuple(self, node: ast.Tuple) -> Replacement | None:
        start, end = self._span(node)
        old = self._text[start:end]
        is_bare = not node.elts or self._span(node.elts[0])[0] == start
        spans = map(self._span, node.elts) if is_bare else self._source.item_spans(node)
        items = [Item(*span, text_of(item)) for span, item in zip(spans, node.elts, strict=True)]
        if not (changes := self._changes(items, "")):
            return None
        old = f"({old})" if is_bare else old
        inner = self._changed(old, start - is_bare, changes)[1:-1]
        new = f"({inner},)" if _needs_comma(inner) else f"({inner})"
        return start, end, self._either(new, old, start)

    def _append(self, call: ast.Call) -> Replacement | None:
        """`flags.append(option)` becomes an `extend`, since one option may become none or two."""
        method = call.func
        if not (
            isinstance(method, ast.Attribute) and method.attr == "append" and len(call.args) == 1
        ):
            return None
        holder = ast.unparse(method.value)
        start, end = self._span(call.args[0])
        item = Item(start, end, text_of(call.args[0]))
        is_architecture = self._is_for_nvcc(holder) and item.text.startswith("arch=")
        changes = [Change(start, end, ())] if is_architecture else self._changes([item], holder)
        if not changes:
            return None
        old = f"[{self._text[start:end]}]"
        new = self._either(self._changed(old, start - 1, changes), old, start, bare=True)
        return self._span(method)[1] - len("append"), self._span(call)[1], f"extend({new})"

    def _changed(self, old: str, offset: int, changes: list[Change]) -> str:
        return with_changes(
            old, offset, changes, partial(self._source.literal, quote=_quote_in(old))
        )

    def _changes(self, items: list[Item], holder: str) -> list[Change]:
        if _HOLDS_LIBRARIES.search(holder):
            return list(self._libraries(items))
        return self._options(items, self._is_for_nvcc(holder))

    def _is_for_nvcc(self, holder: str) -> bool:
        if self._for_nvcc is not None:
            return self._for_nvcc
        return suggests_nvcc_flags(holder) or _CUSTOMARY_NAME.search(holder) is not None

    def _options(self, items: list[Item], for_nvcc: bool) -> list[Change]:
        # PyTorch passes the GPUs itself, from PYTORCH_ROCM_ARCH.
        several = [item for item in items if for_nvcc and _SEVERAL_WORDS.fullmatch(item.text)]
        others = [item._replace(text=UNKNOWN) if item in several else item for item in items]
        changes = list(changes_to(others, for_nvcc, self.problems))
        return sorted([*changes, *(change for item in several for change in self._words(item))])

    def _words(self, item: Item) -> Iterator[Change]:
        """PyTorch leaves it to a shell to split an item such as "-Xptxas -O3"."""
        old = item.text.split()
        new = list(old)
        places = [Item(index, index + 1, word) for index, word in enumerate(old)]
        problems: list[BuildProblem] = []
        for start, end, words in reversed(list(changes_to(places, True, problems))):
            new[start:end] = words
        self.problems += (problem.at(item.start) for problem in problems)
        if new != old and all(UNKNOWN not in word for word in new):
            yield Change(item.start, item.end, tuple(new))

    def _libraries(self, items: list[Item]) -> Iterator[Change]:
        for start, end, name in items:
            if library := names.find_library(name):
                yield Change(start, end, library.link)
            elif names.is_unsupported_library(name):
                self.problems.append(unsupported_library(name).at(start))

    def _either(self, new: str, old: str, at: int, bare: bool = False) -> str:
        if not self._context.settings.dual:
            return new
        choice = either(self._source, self._switch, new, old, at)
        return choice[1:-1] if bare else choice


def either(source: PythonSource, switch: str, new: str, old: str, at: int) -> str:
    """An arm for each vendor, as one expression that stands at offset `at`."""
    line = source.text[:at].rpartition("\n")[2]
    indent = line[: len(line) - len(line.lstrip(" \t"))] + "    "
    return f"({new} if {switch}  # {NEW_MARK}{source.newline}{indent}else {old})"


def _needs_comma(items: str) -> bool:
    """Whether they are one item, which parentheses alone would not make a tuple."""
    elements = ast.parse(f"[{items}\n]", mode="eval").body
    is_one = isinstance(elements, ast.List) and len(elements.elts) == 1
    return is_one and not re.search(r",\s*(?:#[^\n]*\s*)*\Z", items)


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


def text_of(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(text_of, parts))
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return text_of(left) + text_of(right)
        case (
            ast.BinOp(left=start, op=ast.Mod())
            | ast.Call(func=ast.Attribute(value=start, attr="format"))
        ):
            return text_of(start) + UNKNOWN
    return UNKNOWN


def _quote_in(text: str) -> str:
    found = re.search(r"[\"']", text)
    return found[0] if found else '"'
