"""Converts source text that is put together from pieces, and says how each piece changes."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hipify.buildfiles.encoding import decoded, encoded
from hipify.buildfiles.problems import BuildProblem
from hipify.diagnostics import Diagnostic
from hipify.embedded.differences import edits_between
from hipify.embedded.pieces import CannotEdit, Piece, outer_edits, outer_offset, text_of
from hipify.embedded.problems import STRING_NOT_CONVERTED
from hipify.rewrite.conversion import Conversion
from hipify.rewrite.edits import Replacement
from hipify.rewrite.inlining import inline_support
from hipify.support import SUPPORT_FOLDER

# Converts a source, given its suffix and its bytes. The result includes its support headers.
Convert = Callable[[str, bytes], Conversion]

_SUPPORT_INCLUDES = re.compile(rf'(?m)(?:^[ \t]*#include "(?:.*/)?{SUPPORT_FOLDER}/[\w.]+"\n)+')
_HEADER_NAME = re.compile(r'([\w.]+)"')
_RUNTIME_INCLUDE = "#include <hip/hip_runtime.h>\n"
_EITHER_RUNTIME = re.compile(r'#\s*include\s*[<"](?:cuda|hip/hip)_runtime\.h')
_FIELD = re.compile(r"hipify_field_\d+_")
# While texts are compared, one character of a private plane stands for some support code.
_FIRST_MARKER = 0xF0000


class Text(NamedTuple):
    pieces: Sequence[Piece]
    suffix: str = ".cu"
    # Whether whatever compiles it includes HIP's runtime first.
    has_runtime: bool = True
    # What the program looks for in the text, to put something else there.
    replaced: Sequence[str] = ()


class Converted(NamedTuple):
    # Offsets are those of the text that the pieces are spelled in.
    edits: list[Replacement]
    problems: list[BuildProblem]
    # Whether there is a change to make, even if it cannot be made.
    needs_change: bool


def convert_pieces(text: Text, convert: Convert) -> Converted:
    old = text_of(text.pieces)
    conversion = convert(text.suffix, encoded(old))
    problems = [_as_problem(text, found) for found in conversion.diagnostics]
    new = old if conversion.text is None else decoded(conversion.text.encode("latin-1"))
    if text.has_runtime and new.count(_RUNTIME_INCLUDE) > len(_EITHER_RUNTIME.findall(old)):
        new = _without_runtime(old, new)
    if new == old:
        return Converted([], problems, False)
    try:
        edits = [outer for edit in _edits(text, new) for outer in outer_edits(text.pieces, edit)]
    except CannotEdit as error:
        message = "this kernel needs a change where it is put together at run time"
        way_out = "Write it as one string, or run the original with `hipify run`"
        refusal = BuildProblem(STRING_NOT_CONVERTED, message, way_out, error.args[0])
        return Converted([], [*problems, refusal], True)
    return Converted(edits, problems, True)


def _without_runtime(old: str, new: str) -> str:
    """Also without the empty line that has come with the `#include`."""
    before, found, after = new.partition(_RUNTIME_INCLUDE)
    if found and after.startswith("\n") and not old.startswith(f"{before}\n"):
        after = after[1:]
    return before + after


def _edits(text: Text, new: str) -> Iterator[Replacement]:
    """Support code is pasted in, since a string has no folder from which to include it."""
    old = text_of(text.pieces)
    pasted: dict[int, str] = {}

    def marker(lines: re.Match[str]) -> str:
        if lines[0] in old:
            return lines[0]
        headers = _HEADER_NAME.findall(lines[0])
        includes = "".join(f'#include "{SUPPORT_FOLDER}/{header}"\n' for header in headers)
        code = inline_support("string.cu", includes, set(headers))
        pasted[_FIRST_MARKER + len(pasted)] = decoded(code.encode("latin-1")).rstrip("\n")
        return f"{chr(max(pasted))}\n"

    marked = _SUPPORT_INCLUDES.sub(marker, new)
    opening = len(text.pieces[0].text) if _is_opening(text.pieces[0]) else 0
    for start, end, words in edits_between(old, marked):
        words = words.translate(pasted)
        is_replaced = any(word in words or word in old[start:end] for word in text.replaced)
        if is_replaced or _FIELD.search(words):
            raise CannotEdit(outer_offset(text.pieces, start))
        if start == end < opening:
            start = end = opening
        yield start, end, words


def _is_opening(piece: Piece) -> bool:
    """Whether it is what a library puts before the program's text."""
    return piece.spell is None and not piece.is_unknown


def _as_problem(text: Text, found: Diagnostic) -> BuildProblem:
    problem = BuildProblem.of(found, text_of(text.pieces))
    problem = problem._replace(message=_FIELD.sub("{...}", problem.message))
    return problem.at(outer_offset(text.pieces, problem.offset))
