"""How far an operand reaches among the tokens."""

from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import BUILT_IN_TYPES
from hipify.syntax.tokens import Source

_STATEMENT_WORDS = frozenset({"return", "else", "do", "case"})
_CONDITIONS = frozenset({"if", "while", "for", "switch"})
_MEMBER_ACCESS = frozenset({".", "->", "::"})


def is_cast(source: Source, closing: int) -> bool:
    """Whether a `)` ends something like `(float *)` or `(size_t)`."""
    last = source[closing - 1]
    names_type = last in ("*", "&") or last in BUILT_IN_TYPES or last.endswith("_t")
    opening = source.brackets.partner(closing)
    return source[closing] == ")" and names_type and not _is_name(source[opening - 1])


def ends_operand(source: Source, index: int) -> bool:
    """Whether an operator after this token would be a binary one."""
    if source[index] == ")":
        is_condition = source[source.brackets.partner(index) - 1] in _CONDITIONS
        return not is_condition and not is_cast(source, index)
    return source[index] == "]" or _is_name(source[index]) or source[index][:1].isdigit()


def _is_name(word: str) -> bool:
    return word.isidentifier() and word not in _STATEMENT_WORDS and word not in _CONDITIONS


def postfix_start(source: Source, index: int) -> int:
    """The first token of `a.b[i]->c`, given its last."""
    while True:
        opening = source.brackets.partner(index) if source[index] in (")", "]") else NONE
        if opening != NONE:
            angle = (
                source.brackets.opening_angle(opening - 1) if source[opening - 1] == ">" else NONE
            )
            if angle == NONE and not (source.before(opening) and ends_operand(source, opening - 1)):
                return opening
            index = (opening if angle == NONE else angle) - 1
        elif source[index - 1] in _MEMBER_ACCESS and ends_operand(source, index - 2):
            index -= 2
        else:
            return index
