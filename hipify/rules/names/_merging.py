"""Comparing code whose distinct CUDA names become one."""

from hipify.rules.unit import Unit
from hipify.syntax.source import Source


def converted_words(unit: Unit, tokens: range) -> list[str]:
    """The tokens after renaming. Strings, which mostly word a message, all count as equal."""
    words = []
    for index in tokens:
        reference = unit.reference_ending_at.get(index)
        word = (reference and reference.row.to) or unit.source[index]
        words.append('""' if word.startswith('"') else word)
    return words


def are_exclusive(source: Source, one: int, other: int) -> bool:
    """Whether two tokens lie in different branches of one `#if`."""
    taken = {branch.chain[0]: branch for branch in source.conditionals.branches_around(one)}
    branches = source.conditionals.branches_around(other)
    return any(taken.get(branch.chain[0], branch) is not branch for branch in branches)
