"""`CUdeviceptr` is an integer and `hipDeviceptr_t` a `void *`, so arithmetic on one gets casts.

CUdeviceptr tail = base + n;         hipDeviceptr_t tail = (char *)base + n;
base += n;                           base = (char *)base + n;
p = (p + 255) & ~255;                p = (hipDeviceptr_t)(((size_t)p + 255) & ~255);
size_t address = p;                  size_t address = (size_t)p;
"""

from collections.abc import Iterator

from hipify.rewrite.findings import Edit, Finding
from hipify.rewrite.unit import Unit
from hipify.rules import rule
from hipify.source.brackets import NONE, OPENING
from hipify.source.declarators import BUILT_IN_TYPES, QUALIFIERS, statement_end
from hipify.source.tokens import Source

_TYPE = "CUdeviceptr"
_TO_POINTER = "(hipDeviceptr_t)"
_ADDITIVE = frozenset({"+", "-"})
_ARITHMETIC = _ADDITIVE | {"*", "/", "%", "&", "|", "^", "<<", ">>"}
_COMPOUND = frozenset(f"{operator}=" for operator in _ARITHMETIC)
_ENDS_OF_OPERAND = frozenset(
    {";", ",", "?", ":", "=", "==", "!=", "<", ">", "<=", ">=", "&&", "||", "return", "", "{", "}"}
    | {"(", ")", "[", "]", "else", "do", ">>>", *_COMPOUND}
)
_INTEGER_TYPES = (BUILT_IN_TYPES - {"void", "auto", "bool"}) | {
    "size_t",
    "uintptr_t",
    "uint64_t",
    "intptr_t",
    "int64_t",
}


@rule(mentions={_TYPE})
def device_pointer(unit: Unit) -> Iterator[Finding]:
    row = unit.tables.row(_TYPE)
    if row is None or row.to != "hipDeviceptr_t":
        return
    source = unit.source
    operands = _Operands(unit)
    for first, last in operands.all:
        before, after = source.before(first), source.after(last)
        if after in _COMPOUND or {before, after} & {"++", "--"}:
            yield _update(unit, first, last)
        elif after == "=":
            yield from _assignment(unit, operands, last + 2)
        elif _is_in_arithmetic(source, first, last) or _is_stored_as_integer(source, first, last):
            yield from _arithmetic(unit, operands, first, last)


class _Operands:
    """The expressions of type `CUdeviceptr`: variables, members, elements, calls and casts."""

    def __init__(self, unit: Unit) -> None:
        self._source = source = unit.source
        sources = [file.source for file in (*unit.headers, unit.file)]
        type_names = {_TYPE}
        # How many subscripts or `*` lead from each declared name to a device pointer.
        depths: dict[str, set[int]] = {}
        for each in sources:
            for index, depth in _declared(each, type_names):
                if each[each.scopes.statement_start(index)] == "typedef" and depth == 0:
                    type_names.add(each[index])
        for each in sources:
            for index, depth in _declared(each, type_names):
                depths.setdefault(each[index], set()).add(depth)
        declaring = dict(_declared(source, type_names))
        found: dict[int, tuple[int, int]] = {}
        for index in source.find(set(depths) - type_names):
            if index in declaring:
                found |= (
                    {index: (index, index)}
                    if declaring[index] == 0 and source[index + 1] == "="
                    else {}
                )
            elif (operand := self._around(index, depths[source[index]])) and _is_operated_on(
                source, *operand
            ):
                found[index] = operand
        # The same name may have another type in another function.
        doubtful = [index for index in found if index not in declaring]
        for index, known in zip(doubtful, unit.types_of(doubtful), strict=True):
            if known and _TYPE not in known:
                del found[index]
        self.names = set(depths)
        self.type_names = type_names
        self.all = [*found.values(), *self._casts()]

    def _around(self, index: int, depths: set[int]) -> tuple[int, int] | None:
        source, first, last, depth = self._source, index, index, 0
        while source[first - 1] in (".", "->", "::"):
            first -= 2
            while source[first] in (")", "]") and source.brackets.partner(first) != NONE:
                first = (
                    source.brackets.partner(first)
                    - source[source.brackets.partner(first) - 1].isidentifier()
                )
        while source[last + 1] in ("[", "(") and source.brackets.partner(last + 1) != NONE:
            depth += source[last + 1] == "["
            last = source.brackets.partner(last + 1)
        while source[first - 1] == "*" and not _ends_operand(source[first - 2]):
            first, depth = first - 1, depth + 1
        is_whole = source[last + 1] not in (".", "->") and not source[first - 1].isidentifier()
        is_address = source[first - 1] == "&" and not _ends_operand(source[first - 2])
        is_cast = source[first - 1] == ")" and source[first - 2] in _INTEGER_TYPES | {"*"}
        is_operand = (is_whole or source[first - 1] in ("return", "else", "do")) and not (
            is_address or is_cast
        )
        return (first, last) if is_operand and depth in depths else None

    def _casts(self) -> Iterator[tuple[int, int]]:
        source = self._source
        for index in source.find(self.type_names):
            if (
                source[index - 1] == "("
                and source[index + 1] == ")"
                and not _ends_operand(source[index - 2])
            ):
                last = index + 2 + (source[index + 2] == "&")
                last = max(last, source.brackets.partner(last))
                while source[last + 1] in ("[", "(", ".", "->"):
                    last = max(last + 2, source.brackets.partner(last + 1))
                yield index - 1, last

    def is_pointer(self, tokens: range) -> bool:
        return not self.names.union(self.type_names).isdisjoint(
            self._source.tokens[tokens.start : tokens.stop]
        )


def _declared(source: Source, type_names: set[str]) -> Iterator[tuple[int, int]]:
    for index in source.find(type_names):
        is_parameter = source[source.brackets.enclosing(index)] == "("
        end = index + 1 if is_parameter else statement_end(source, index)
        while True:
            depth = 0
            while source[index := index + 1] in QUALIFIERS or source[index] in ("*", "&", ">"):
                depth += source[index] in ("*", ">")
            if not source[index].isidentifier():
                break
            yield index, depth + (source[index + 1] == "[")
            while index < end and source[index] != ",":
                index = (
                    max(index, source.brackets.partner(index) if source[index] in OPENING else 0)
                    + 1
                )
            if index >= end:
                break


def _ends_operand(word: str) -> bool:
    return word in (")", "]") or ((word[:1].isalnum() or word[:1] == "_") and word != "return")


def _is_operated_on(source: Source, first: int, last: int) -> bool:
    neighbours = {source.before(first), source.after(last)}
    return not neighbours.isdisjoint(_ARITHMETIC | _COMPOUND | {"=", "++", "--"})


def _is_in_arithmetic(source: Source, first: int, last: int) -> bool:
    return source.before(first) in _ARITHMETIC or source.after(last) in _ARITHMETIC


def _is_stored_as_integer(source: Source, first: int, last: int) -> bool:
    return (
        source[first - 1] == "="
        and source[first - 3] in _INTEGER_TYPES
        and source[last + 1] in (";", ",")
    )


def _extent(source: Source, first: int, last: int) -> range:
    """The longest arithmetic expression around some tokens, inside the same brackets."""
    while source.before(first) not in _ENDS_OF_OPERAND or source.before(first) in (")", "]"):
        opening = source.brackets.partner(first - 1)
        if source[first - 1] == ")" and (
            opening == NONE or source[opening - 1] in ("if", "while", "for")
        ):
            break
        first = opening if 0 <= opening < first else first - 1
    while source.after(last) not in _ENDS_OF_OPERAND or source.after(last) in ("(", "["):
        last = max(last + 1, source.brackets.partner(last + 1))
    return range(first, last + 1)


def _update(unit: Unit, first: int, last: int) -> Edit:
    source, pointer = unit.source, unit.span(first, last)
    if source[first - 1] in ("++", "--"):
        return unit.replace(
            first - 1, last, "(", pointer, " = (char *)", pointer, f" {source[first - 1][0]} 1)"
        )
    operator = source[last + 1][:-1]
    if source[last + 1] in ("++", "--"):
        undo = "+" if operator == "-" else "-"
        step = (pointer, " = (char *)", pointer, f" {operator} 1")
        is_statement = source[last + 2] == ";" and source[first - 1] in (";", "{", "}", ")")
        return unit.replace(
            first, last + 1, *(step if is_statement else ("((char *)(", *step, f") {undo} 1)"))
        )
    end = last + 2
    while source.after(end) not in (";", ",", ")", ""):
        end = max(end + 1, source.brackets.partner(end + 1))
    amount = unit.span(last + 2, max(end, source.brackets.partner(last + 2)))
    value = (amount,) if end == last + 2 else ("(", amount, ")")
    if operator in _ADDITIVE:
        return unit.replace(first, end, pointer, " = (char *)", pointer, f" {operator} ", *value)
    return unit.replace(
        first, end, pointer, f" = {_TO_POINTER}((size_t)", pointer, f" {operator} ", *value, ")"
    )


def _assignment(unit: Unit, operands: _Operands, first: int) -> Iterator[Edit]:
    """An integer that is stored in a device pointer."""
    source = unit.source
    value = _extent(source, first, max(first, source.brackets.partner(first)))
    is_null = source.tokens[value.start : value.stop] in (["0"], ["NULL"])
    is_complete = source.after(value[-1]) in (";", ",", ")")
    if value.start == first and is_complete and not is_null and not operands.is_pointer(value):
        yield _cast(unit, value)


def _cast(unit: Unit, value: range) -> Edit:
    if len(value) == 1:
        return unit.wrap(value[0], value[0], _TO_POINTER)
    return unit.wrap(value[0], value[-1], f"{_TO_POINTER}(", ")")


def _arithmetic(unit: Unit, operands: _Operands, first: int, last: int) -> Iterator[Edit]:
    source = unit.source
    whole = _extent(source, first, last)
    operators = set(_top_operators(source, whole))
    while (
        source[whole.start - 1] == "("
        and source[whole.stop] == ")"
        and not _ends_operand(source[whole.start - 2])
    ):
        whole = _extent(source, whole.start - 1, whole.stop)
        operators |= set(_top_operators(source, whole))
    is_direct = {source.before(first), source.after(last)} & _ARITHMETIC <= _ADDITIVE
    is_stored = source[whole.start - 1] == "="
    stays_pointer = is_stored and operands.is_pointer(
        _extent(source, whole.start - 2, whole.start - 2)
    )
    is_integer = is_stored and not stays_pointer and source[whole.start - 3] in _INTEGER_TYPES
    is_offset = (
        operators <= _ADDITIVE | {"*", "/", "%"}
        and is_direct
        and _is_only_offset(source, first, last)
    )
    if is_offset and not is_integer:
        yield unit.wrap(first, last, "(char *)")
        return
    yield unit.wrap(first, last, "(size_t)")
    call = unit.reference_ending_at.get(source.brackets.enclosing(whole.start) - 1)
    is_passed = (
        call is not None
        and call.row.kind == "functions"
        and "-" not in operators
        and "&" in operators
    )
    if stays_pointer or is_passed:
        yield _cast(unit, whole)


def _is_only_offset(source: Source, first: int, last: int) -> bool:
    """Whether no parenthesis around the operand is itself multiplied, divided or masked."""
    whole = _extent(source, first, last)
    while (
        source[whole.start - 1] == "("
        and source[whole.stop] == ")"
        and not _ends_operand(source[whole.start - 2])
    ):
        if {source[whole.start - 2], source[whole.stop + 1]} & (_ARITHMETIC - _ADDITIVE):
            return False
        whole = _extent(source, whole.start - 1, whole.stop)
    return True


def _top_operators(source: Source, expression: range) -> Iterator[str]:
    index = expression.start
    while index < expression.stop:
        if (
            source[index] in _ARITHMETIC
            and index > expression.start
            and _ends_operand(source[index - 1])
        ):
            yield source[index]
        index = max(index, source.brackets.partner(index)) + 1
