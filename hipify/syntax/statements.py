"""How far a statement or a declaration reaches among the tokens."""

from hipify.syntax.brackets import NONE
from hipify.syntax.source import Source


def statement_around(source: Source, index: int) -> range:
    """For a statement or a function with a block of its own, only what comes before the block."""
    while (outer := source.brackets.enclosing(index)) != NONE and not _is_block(source, outer):
        index = outer
    last = max(index, source.brackets.partner(index))
    while source.after(last) not in (";", "}", "") and not _is_block(source, last + 1):
        last = max(last + 1, source.brackets.partner(last + 1))
    return range(source.scopes.statement_start(index), last + 2)


def _is_block(source: Source, opening: int) -> bool:
    if source[opening] != "{":
        return False
    # The head of `[&] { run(); }` looks like that of a list.
    ends_in_statement = source[source.brackets.partner(opening) - 1] == ";"
    return ends_in_statement or source.scopes.opened_at(opening).kind != "initializer"


def outermost_bracket(source: Source, index: int) -> int:
    """The token itself if no bracket is open there."""
    while (outer := source.brackets.enclosing(index)) != NONE:
        index = outer
    return index
