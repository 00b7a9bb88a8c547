"""Findings at a place that the parse gave, which may be in any of the project's files."""

import re

from hipify.diagnostics import Code
from hipify.rules.findings import Edit, Fix, InFile, Need, Piece, Problem, Repair, Span
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.syntax.source import Source


def span(text: Text) -> Span:
    source = text.file.source
    return Span(source.starts[text.first], source.ends[text.last])


def replace(text: Text, *pieces: Piece) -> Edit:
    return Edit(*span(text), pieces)


def wrap(text: Text, before: str, after: str = "") -> Edit:
    return replace(text, before, span(text), after)


def wrap_in_call(text: Text, function: str) -> Edit:
    """Parentheses that the text has already serve as the call's."""
    is_bracketed = text.file.source.brackets.partner(text.first) == text.last
    return wrap(text, function) if is_bracketed else wrap(text, f"{function}(", ")")


def is_wrapped(text: Text, function: str) -> bool:
    """Whether an earlier conversion has passed the text to `hipify::function`."""
    before = text.file.source.tokens[max(text.first - 4, 0) : text.first]
    return before == ["hipify", "::", function, "("]


def remove(text: Text) -> Edit:
    """Remove the tokens, and the blank after them."""
    start, end = span(text)
    return Edit(start, end + text.file.source.text.startswith(" ", end), ())


def insert_lines(source: Source, offset: int, *lines: str) -> Edit:
    """Insert whole lines, with the file's own line ends."""
    opens_line = offset == source.origin or source.text[offset - 1] in "\r\n"
    return Edit(offset, offset, (source.newline.join([*([] if opens_line else [""]), *lines, ""]),))


def opening_statement(source: Source, brace: int, statement: str) -> Edit:
    """Insert a statement at the start of a block, laid out as the one that follows it."""
    gap = source.text[source.ends[brace] : source.starts[brace + 1]]
    indent = source.newline + (re.split(r"[\r\n]", gap)[-1] or "  ") if "\n" in gap else " "
    return Edit(source.ends[brace], source.ends[brace], (indent + statement,))


def fix(where: Text, *edits: Edit, support: str = "", is_device_code: bool = True) -> Repair:
    """Edits that rest on the parse."""
    needs = [Need(support, where.first, is_device_code=is_device_code)] if support else []
    return Repair(where, Fix((*edits, *needs)))


def sure_fix(where: Text, *edits: Edit, support: str = "") -> InFile:
    """Edits of host code that are right whatever the parse has missed."""
    repair = fix(where, *edits, support=support, is_device_code=False)
    return InFile(where.file.source.path, repair.fix)


def report(code: Code, where: Node | Text, message: str, way_out: str = "") -> InFile:
    text = where.place if isinstance(where, Node) else where
    # A node that the project did not write is there because of one that it did.
    path, index = (text.file.source.path, text.first) if text else ("", 0)
    return InFile(path, Problem(code, index, message, way_out))
