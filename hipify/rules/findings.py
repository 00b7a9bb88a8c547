"""What a rule can say. `Unit` has shorthands that make these from token indices."""

from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.semantics.text import Text


class Span(NamedTuple):
    """Original text between two offsets, carried along with the other edits inside it."""

    start: int
    end: int


Piece = str | Span


class Edit(NamedTuple):
    """Replaces the text between two offsets. Edits inside it survive only within a `Span`."""

    start: int
    end: int
    pieces: tuple[Piece, ...]


class Problem(NamedTuple):
    """A diagnostic at a token. The message says the cause, and `way_out` what to do."""

    code: Code
    token: int
    message: str
    way_out: str = ""


class Need(NamedTuple):
    """A header that must be included before a token: one of `support/`, or else one of ROCm's."""

    header: str
    token: int
    is_support: bool = True
    # Whether only a HIP compiler can read the header.
    is_device_code: bool = False
    # Whether it is there for an edit, and so is of no use without it.
    serves_edit: bool = False
    # Whether it goes right above the `#include` that starts with the token.
    is_prefix: bool = False


class Fix(NamedTuple):
    """Edits, and the headers that they need. They apply together or not at all."""

    parts: tuple[Edit | Need, ...]
    # Whether another rule's edit of the same tokens is meant to take its place.
    gives_way: bool = False


class InFile(NamedTuple):
    """A finding that may concern one of the file's headers, such as a template that it uses."""

    path: str
    finding: Fix | Problem


class Repair(NamedTuple):
    """A fix that rests on the parse. It is withheld, and named, where the parse is in doubt."""

    place: Text
    fix: Fix
    # Where the parse saw the need, if that is not `place`: a use of the macro that holds it.
    evidence: Text | None = None
    # The token of the error of clang's that it mends.
    error: Text | None = None
    # Whether any header that was not found might have declared something that removes the need.
    needs_every_header: bool = False


Finding = Edit | Fix | Problem | Need | InFile | Repair
