"""Findings at a place that the parse gave, which may be in any of the project's files."""

from hipify.diagnostics import Code
from hipify.rules.findings import Edit, Fix, InFile, Need, Piece, Problem, Span
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.syntax.tokens import Source


def span(text: Text) -> Span:
    source = text.file.source
    return Span(source.starts[text.first], source.ends[text.last])


def replace(text: Text, *pieces: Piece) -> Edit:
    return Edit(*span(text), pieces)


def wrap(text: Text, before: str, after: str = "") -> Edit:
    return replace(text, before, span(text), after)


def remove(text: Text) -> Edit:
    """Remove the tokens, and the blank after them."""
    start, end = span(text)
    return Edit(start, end + text.file.source.text.startswith(" ", end), ())


def insert_lines(source: Source, offset: int, *lines: str) -> Edit:
    """Insert whole lines, with the file's own line ends."""
    opens_line = offset == source.origin or source.text[offset - 1] in "\r\n"
    return Edit(offset, offset, (source.newline.join([*([] if opens_line else [""]), *lines, ""]),))


def fix(where: Text, *edits: Edit, support: str = "", is_device_code: bool = True) -> InFile:
    needs = [Need(support, where.first, is_device_code=is_device_code)] if support else []
    return InFile(where.file.source.path, Fix((*edits, *needs)))


def report(code: Code, where: Node | Text, message: str, way_out: str = "") -> InFile:
    text = where.place if isinstance(where, Node) else where
    # A node that the project did not write is there because of one that it did.
    path, index = (text.file.source.path, text.first) if text else ("", 0)
    return InFile(path, Problem(code, index, message, way_out))
