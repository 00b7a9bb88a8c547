"""How far an operand reaches among the tokens."""

from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import BUILT_IN_TYPES
from hipify.syntax.source import Source

_STATEMENT_WORDS = frozenset({"return", "else", "do", "case"})
_CONDITIONS = frozenset({"if", "while", "for", "switch"})
_MEMBER_ACCESS = frozenset({".", "->", "::"})


def postfix_start(source: Source, index: int) -> int | None:
    """The first token of `a.b[i]->c`, given its last.

    None for `(a)(b).c`, where only the declaration of `a` tells a cast from a call.
    """
    while True:
        opening = source.brackets.partner(index) if source[index] in (")", "]") else NONE
        if opening == NONE:
            if source[index - 1] not in _MEMBER_ACCESS or not _ends_operand(source, index - 2):
                return index
            index -= 2
        elif source[opening - 1] == ">" and source.brackets.opening_angle(opening - 1) != NONE:
            index = source.brackets.opening_angle(opening - 1) - 1
        elif not (source.before(opening) and _ends_operand(source, opening - 1)):
            return opening
        elif source[opening] == "(" and _may_be_cast(source, opening - 1):
            is_type = source[opening - 2] in (*BUILT_IN_TYPES, "*", "&")
            return opening if is_type else None
        else:
            index = opening - 1


def _may_be_cast(source: Source, closing: int) -> bool:
    return source[closing] == ")" and not _is_name(source[source.brackets.partner(closing) - 1])


def _ends_operand(source: Source, index: int) -> bool:
    if source[index] == ")":
        return source[source.brackets.partner(index) - 1] not in _CONDITIONS
    return source[index] == "]" or _is_name(source[index])


def _is_name(word: str) -> bool:
    return word.isidentifier() and word not in _STATEMENT_WORDS and word not in _CONDITIONS
