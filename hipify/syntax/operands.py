"""How far an operand, or an arithmetic expression, reaches among the tokens."""

from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import BUILT_IN_TYPES
from hipify.syntax.tokens import Source

ADDITIVE = frozenset({"+", "-"})
ARITHMETIC = ADDITIVE | {"*", "/", "%", "&", "|", "^", "<<", ">>"}
COMPOUND_ASSIGNMENT = frozenset(f"{operator}=" for operator in ARITHMETIC)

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


def operator_before(source: Source, first: int) -> str:
    """The binary operator whose right operand starts here, or ""."""
    is_binary = source.before(first) in ARITHMETIC and ends_operand(source, first - 2)
    return source[first - 1] if is_binary else ""


def operator_after(source: Source, last: int) -> str:
    return source[last + 1] if source.after(last) in ARITHMETIC else ""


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


def operand_end(source: Source, index: int) -> int:
    """The last token of the operand that starts here, with its casts, signs and subscripts."""
    while True:
        closing = source.brackets.partner(index)
        if source[index] == "(" and is_cast(source, closing):
            index = closing + 1
        elif source[index] in ("-", "+", "~", "!", "*", "&"):
            index += 1
        else:
            break
    index = max(index, closing)
    while source.after(index) in ("(", "[", "<", *_MEMBER_ACCESS):
        following = index + 2
        if source[index + 1] == "<":
            following = source.brackets.closing_angle(index + 1)
            following = following if source[following + 1] in ("(", "::") else NONE
        elif source[index + 1] not in _MEMBER_ACCESS:
            following = source.brackets.partner(index + 1)
        if following <= index:
            break
        index = following
    return index


def expression_around(source: Source, first: int, last: int) -> range:
    """The longest arithmetic expression around an operand, inside the same parentheses."""
    while operator_before(source, first):
        first = postfix_start(source, first - 2)
        while source[first - 1] in ("-", "~", "*") and not operator_before(source, first):
            first -= 1
        if source[first - 1] == ")" and is_cast(source, first - 1):
            first = source.brackets.partner(first - 1)
    while operator_after(source, last):
        last = operand_end(source, last + 2)
    return range(first, last + 1)


def is_parenthesised(source: Source, expression: range) -> bool:
    """Whether it fills a pair of parentheses that only group, unlike those of a call."""
    opening = expression.start - 1
    is_filled = source[opening] == "(" and source[expression.stop] == ")"
    is_owned = ends_operand(source, opening - 1) or source[opening - 1] in (">", *_CONDITIONS)
    return is_filled and not is_owned
