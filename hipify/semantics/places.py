"""From clang's locations to the project's tokens."""

from __future__ import annotations

import os
from collections.abc import Mapping
from ctypes import POINTER, byref, c_uint
from typing import TYPE_CHECKING

from hipify.semantics import kinds, prelude
from hipify.semantics.text import Text
from hipify.syntax.brackets import CLOSING, OPENING
from hipify.syntax.libclang import Location, Range, Token, clang, file_and_offset
from hipify.syntax.macros import definition

if TYPE_CHECKING:
    from hipify.semantics.file import File
    from hipify.semantics.nodes import Node

_FROM_MACRO = 1 << 31


def _start(extent: Range) -> Location:
    return Location(extent.manager, extent.language, extent.begin)


class Places:
    def __init__(self, unit: int, files: Mapping[str, File]) -> None:
        self._unit = unit
        handles = (
            (clang.getFile(unit, path.encode(errors="surrogateescape")), path) for path in files
        )
        self.handles = {files[path]: handle for handle, path in handles if handle}
        self._files = files
        self._paths: dict[int | None, str] = {None: ""}

    def _path(self, handle: int | None) -> str:
        if handle not in self._paths:
            self._paths[handle] = os.path.normpath(clang.getFileName(handle))
        return self._paths[handle]

    def file_of(self, location: Location) -> File | None:
        return self._files.get(self._path(file_and_offset(location)[0]))

    def is_in_prelude(self, location: Location) -> bool:
        return self._path(file_and_offset(location)[0]) == prelude.PATH

    def where_used(self, location: Location) -> Text | None:
        handle, offset = file_and_offset(location)
        if (file := self._files.get(self._path(handle))) is None or not file.source.tokens:
            return None
        index = max(file.source.index_at(offset + 1) - 1, 0)
        return Text(file, index, index)

    def where_written(self, location: Location) -> Text | None:
        """`clang_getSpellingLocation` does not look into macros, and `clang_tokenize` does."""
        if not location.code & _FROM_MACRO:
            return self.where_used(location)
        tokens, count = POINTER(Token)(), c_uint()
        clang.tokenize(self._unit, clang.getRange(location, location), byref(tokens), byref(count))
        found = self.where_used(clang.getTokenLocation(self._unit, tokens[0])) if tokens else None
        clang.disposeTokens(self._unit, tokens, count)
        return found

    def is_pasted(self, location: Location) -> bool:
        return bool(location.code & _FROM_MACRO) and self.where_written(location) is None

    def start_of(self, node: Node) -> Text | None:
        return self.where_written(_start(node.extent))

    def first_used(self, node: Node) -> Text | None:
        """Its first token, or the macro that produced that."""
        return self.where_used(_start(node.extent))

    def _range_of(self, node: Node) -> Text | None:
        extent = node.extent
        inside_last = Location(extent.manager, extent.language, extent.end - 1)
        first, last = self.where_used(_start(extent)), self.where_used(inside_last)
        if first is None or last is None or first.file is not last.file:
            return None
        source, end = first.file.source, last.last
        # For a token from the body of a macro that is another one's argument, that is the name.
        if (
            extent.end & _FROM_MACRO
            and source[end + 1] == "("
            and self.where_written(inside_last) != last
        ):
            end = source.brackets.partner(end + 1)
        return first.at(first.first, end) if first.first <= last.last <= end else None

    def text_of(self, node: Node) -> Text | None:
        text = self._range_of(node)
        if text is None or not (node.extent.begin | node.extent.end) & _FROM_MACRO:
            return text
        if node.kind in kinds.EXPRESSION_KINDS and not _is_one_item(text):
            return None
        start = self.start_of(node)
        if not node.extent.begin & _FROM_MACRO or start == text.at(text.first):
            return text
        # It starts in a macro's body. Then the macro must start with it, and hold nothing more.
        user = node.with_paren_casts.parent
        is_all = user is None or user.kind == kinds.BLOCK or self._range_of(user) != text
        outer = self.start_of(node.with_paren_casts)
        return text if is_all and (outer is None or _opens_macro(outer)) else None

    def text_in_macro(self, node: Node) -> Text | None:
        first, last = self.start_of(node), self._last_written(node)
        if first is None or last is None or first.file is not last.file or first.first > last.last:
            return None
        directive = first.file.source.directive_at(first.first)
        is_inside = directive is not None and last.last < directive.stop
        return first.at(first.first, last.last) if is_inside else None

    def _last_written(self, node: Node) -> Text | None:
        if node.kind in (kinds.NAME, kinds.MEMBER, kinds.INTEGER):
            return node.token
        if node.kind in (kinds.PARENTHESES, kinds.LIST):
            opening = self.start_of(node)
        elif node.kind in (kinds.CALL, kinds.SUBSCRIPT) and node.children:
            before = self._last_written(node.children[0])
            opening = before and before.at(before.last + 1)
        else:
            ends_in_operand = node.operator not in ("++", "--") and node.kind != kinds.STATIC_CAST
            return (
                self._last_written(node.children[-1]) if node.children and ends_in_operand else None
            )
        if opening is None or opening.words[:1] not in (["("], ["["], ["{"]):
            return None
        return opening.at(opening.file.source.brackets.partner(opening.first))


def _is_one_item(text: Text) -> bool:
    """False for tokens that run from one argument of a macro into the next, or out of the macro."""
    source, index = text.file.source, text.first
    while index <= text.last:
        if source[index] in CLOSING or source[index] == ",":
            return False
        if source[index] in OPENING:
            index = max(index, source.brackets.partner(index))
        elif source[index] == "<" and text.last >= source.brackets.closing_angle(index) > index:
            index = source.brackets.closing_angle(index)
        index += 1
    return index == text.last + 1


def _opens_macro(token: Text) -> bool:
    directive = token.file.source.directive_at(token.first)
    return directive is None or definition(token.file.source, directive).body.start == token.first
