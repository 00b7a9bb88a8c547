"""The program's own operators and functions win over those that only HIP defines.

CUDA has no arithmetic on `float2` and no `atomicMax` on `float`, so programs write their own. HIP
has both. The program's would clash with HIP's, or lose to them and change meaning: `*` may be a
complex product. Each is marked, so that every call still reaches it.

    float2 operator*(float2 a, float2 b);    float2 operator*(float2 a, float2 b) HIPIFY_PREFERRED;

For `z + 1`, HIP's operator would also beat the program's `operator+(float2, float)`, since it takes
an `int` as it is. Where the two may differ, an added line passes any number to the program's.
Another passes vectors to a `template <class T> T operator+(T, T)`, which HIP's would beat too.
The mark needs clang, so build such files with hipcc.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Need, Problem
from hipify.rules.kernel._kernel_code import (
    HALF_TYPES,
    VECTOR_TYPES,
    is_built_cuda,
    plain_calls,
    sources_in_view,
    vector_aliases,
)
from hipify.rules.unit import Unit
from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import BUILT_IN_TYPES, statement_end
from hipify.syntax.languages import UNIT_SUFFIXES
from hipify.syntax.macros import definition
from hipify.syntax.tokens import Source

OPERATOR_MAY_LOSE = Code(
    "HIP320",
    "operator-may-lose",
    "warning",
    "low",
    "The program defines an operator on vectors that HIP's own may beat, which works element by "
    "element. With a vector and a number, that happens for a type of number that the program's "
    "operators do not take: cast such numbers. An operator that is a template over every type "
    "always loses: define it for each vector type instead.",
)

_MARK = "HIPIFY_PREFERRED"
_FORWARDERS = ("HIPIFY_ANY_SCALAR_RIGHT", "HIPIFY_ANY_SCALAR_LEFT")
_GENERIC = "HIPIFY_GENERIC_OPERATOR"
_SUPPORT = "own_overloads.h"
_ARITHMETIC = frozenset({"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"})
_COMPOUND = frozenset(f"{symbol}=" for symbol in _ARITHMETIC)
# HIP defines these as members or friends, which tie with the program's. Its templates just lose.
_TYING = _COMPOUND | {"*", "/", "++", "--"}
_ATOMICS = frozenset(
    f"atomic{name}{scope}"
    for name in ("Add", "Sub", "Exch", "Min", "Max", "CAS", "And", "Or", "Xor")
    for scope in ("", "_system")
)
_HIP_ONLY = frozenset(
    {
        "__lane_id",
        "__lanemask_lt",
        "__lanemask_gt",
        "__lanemask_eq",
        "__smid",
        "__clock",
        "__clock64",
    }
    | {"wall_clock64", "unsafeAtomicAdd", "atomicAddNoRet", "__ballot64"}
)
_NUMBER_WORDS = BUILT_IN_TYPES - {"void", "auto"} | {
    "uint",
    "size_t",
    "int32_t",
    "uint32_t",
    "int64_t",
    "uint64_t",
}


class _Parameter(NamedTuple):
    tokens: range
    # The words of its type, without `const` and `&`.
    type: tuple[str, ...]
    name: str


class _Operator(NamedTuple):
    source: Source
    keyword: int
    symbol: str
    closing: int
    parameters: list[_Parameter]


@rule(words={"operator", *_ATOMICS, *_HIP_ONLY})
def own_overload(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in plain_calls(source, _ATOMICS | _HIP_ONLY):
        if _declares_global_function(source, index) and is_built_cuda(unit, index):
            yield from _mark(unit, source.brackets.partner(index + 1))
    if "operator" not in source.words:
        return
    vectors = vector_aliases(unit)
    if all(each.words.isdisjoint(vectors.keys() | HALF_TYPES) for each in sources_in_view(unit)):
        return
    operators = list(_operators(source))
    built = [operator for operator in operators if is_built_cuda(unit, operator.keyword)]
    for operator in built:
        if _ties(operator, vectors):
            yield from _mark(unit, operator.closing)
    yield from _forwarders(unit, vectors)
    defined = {
        (each.symbol, vectors.get("".join(each.parameters[0].type[:1])))
        for each in operators
        if len({parameter.type for parameter in each.parameters}) == 1
    }
    for operator in built:
        yield from _generic_forwarders(unit, operator, vectors, defined)


def _mark(unit: Unit, closing: int) -> Iterator[Finding]:
    source = unit.source
    if source[closing + 1] == "noexcept":
        closing = max(
            closing + 1,
            source.brackets.partner(closing + 2) if source[closing + 2] == "(" else NONE,
        )
    if source[closing + 1] != _MARK:
        yield unit.wrap(closing, closing, "", f" {_MARK}")
        yield Need(_SUPPORT, closing)


def _declares_global_function(source: Source, index: int) -> bool:
    is_global = all(scope.kind == "linkage" for scope in source.scopes.around(index))
    before, closing = source[index - 1], source.brackets.partner(index + 1)
    has_type = before.isidentifier() and before not in ("return", "else")
    if directive := source.directive_at(index):
        return has_type and source[closing + 1] == "{" and index > directive.first + 3
    return is_global and has_type and source[closing + 1] in ("{", ";", "noexcept")


def _operators(source: Source) -> Iterator[_Operator]:
    """The operators that are declared outside a class, or as its friends."""
    for keyword in source.find("operator"):
        opening = keyword + (4 if source[keyword + 2] == "##" else 2)
        items = source.brackets.arguments(opening) if source[opening] == "(" else None
        scope = next(source.scopes.around(keyword), None)
        head = source.tokens[source.scopes.statement_start(keyword) : keyword]
        is_free = scope is None or scope.kind in ("namespace", "linkage") or "friend" in head
        if items and is_free and source[keyword - 1] not in ("::", ".", "->"):
            parameters = [_parameter(source, item) for item in items]
            closing = source.brackets.partner(opening)
            yield _Operator(source, keyword, source[keyword + 1], closing, parameters)


def _parameter(source: Source, tokens: range) -> _Parameter:
    words = [
        source[index] for index in tokens if source[index] not in ("const", "&", "::", "volatile")
    ]
    is_named = len(words) > 1 and words[-1].isidentifier() and words[-1] not in _NUMBER_WORDS
    if is_named:
        return _Parameter(tokens[:-1], tuple(words[:-1]), words[-1])
    return _Parameter(tokens, tuple(words), "")


def _ties(operator: _Operator, vectors: dict[str, str]) -> bool:
    source, first = operator.source, operator.parameters[0].type
    directive = source.directive_at(operator.keyword)
    placeholders = (definition(source, directive).parameters if directive else None) or ()
    if first[:1] and first[0] in HALF_TYPES:
        return True
    is_vector = (len(first) == 1 and first[0] in vectors) or any(
        word in placeholders for word in first
    )
    is_template = source[source.scopes.statement_start(operator.keyword)] == "template"
    is_alike = len({parameter.type for parameter in operator.parameters}) == 1
    may_tie = operator.symbol in _TYING or operator.symbol in placeholders
    return is_vector and may_tie and (is_alike or is_template or operator.symbol in ("++", "--"))


def _forwarders(unit: Unit, vectors: dict[str, str]) -> Iterator[Finding]:
    """One for each symbol, vector type and side, after the first declaration in view."""
    groups: dict[tuple[str, str, int], list[_Operator]] = {}
    for source in sources_in_view(unit):
        numbers = _NUMBER_WORDS.union(_number_aliases(source))
        for operator in _operators(source):
            side = _vector_side(operator, vectors, numbers)
            if side is not None and not source.directive_at(operator.keyword):
                vector = vectors[operator.parameters[side].type[0]]
                groups.setdefault((operator.symbol, vector, side), []).append(operator)
    for (symbol, vector, side), group in groups.items():
        first, source = group[0], unit.source
        if first.source is not source or not is_built_cuda(unit, first.keyword):
            continue
        end = statement_end(source, first.closing + 1)
        if source[end + 1] in _FORWARDERS or all(
            _is_elementwise(each, vector, side) for each in group
        ):
            continue
        is_friend = any(scope.kind == "class" for scope in source.scopes.around(first.keyword))
        if is_friend or len({each.parameters[1 - side].type for each in group}) > 1:
            message = f"HIP's own `{symbol}` on {vector} takes over for any other type of number"
            yield Problem(
                OPERATOR_MAY_LOSE, first.keyword, message, "Cast the number at each such call"
            )
            continue
        tokens = first.parameters[side].tokens
        types = [
            source.spelling(tokens.start, tokens.stop - 1),
            " ".join(first.parameters[1 - side].type),
        ]
        arguments = ", ".join([symbol, *(types[::-1] if side else types)])
        name = first.parameters[side].type[0]
        row = unit.tables.row(name)
        arguments = arguments.replace(name, row.to) if row and row.to else arguments
        yield unit.wrap(end, end, "", f"{source.newline}{_FORWARDERS[side]}({arguments})")
        yield Need(_SUPPORT, end)


def _generic_forwarders(
    unit: Unit, operator: _Operator, vectors: dict[str, str], defined: set[tuple[str, str | None]]
) -> Iterator[Finding]:
    """For a template that reads `.x` of a parameter of any type, and so is meant for vectors.

    `defined` has each symbol and vector type for which the program has an operator of its own.
    """
    source, symbol = unit.source, operator.symbol
    head = range(source.scopes.statement_start(operator.keyword), operator.keyword)
    start = next((index for index in head if source[index] == "template"), None)
    if start is None or symbol not in _ARITHMETIC | _COMPOUND | {"==", "!="}:
        return
    generic = source.tokens[start + 2 : source.brackets.closing_angle(start + 1)]
    names = {each.name for each in operator.parameters if set(each.type) <= set(generic)}
    end = statement_end(source, operator.closing + 1)
    body = source.tokens[operator.closing + 1 : end]
    members = {
        body[at + 2] for at in range(len(body) - 2) if body[at] in names and body[at + 1] == "."
    }
    if "x" not in members or not members <= set("xyzw") or source[end + 1] == _GENERIC:
        return
    if _works_by_element(operator, body):
        return
    used = {
        vectors[word]
        for word in source.words & vectors.keys()
        if int(vectors[word][-1]) == len(members)
        and (symbol[0] in "+-*/=!" or VECTOR_TYPES[vectors[word]] not in ("float", "double"))
    }
    is_plain = (
        len(generic) == 2
        and [each.type for each in operator.parameters] == [(generic[1],)] * 2
        and not any("enable_if" in word for word in source.tokens[start : operator.keyword])
    )
    # A header cannot know which vector types its includers use.
    if not is_plain or unit.suffix not in UNIT_SUFFIXES:
        message = f"on vectors, HIP's own `{symbol}` takes over from this template"
        yield Problem(OPERATOR_MAY_LOSE, operator.keyword, message, "Define it for each type")
        return
    lacking = sorted(name for name in used if (symbol, name) not in defined)
    reference = " &" if symbol in _COMPOUND else ""
    lines = [f"{_GENERIC}({symbol}, {name}{reference}, {name})" for name in lacking]
    if lines:
        yield unit.wrap(end, end, "", "".join(source.newline + line for line in lines))
        yield Need(_SUPPORT, end)


def _works_by_element(operator: _Operator, body: list[str]) -> bool:
    """Whether the only arithmetic in the body is `a.x + b.x`, `a.y + b.y` and so on."""
    if len(operator.parameters) != 2:
        return False
    left, right = (each.name for each in operator.parameters)
    text = " ".join(body)
    for letter in "xyzw":
        text = text.replace(f"{left} . {letter} {operator.symbol} {right} . {letter}", letter)
    rest = set(text.split())
    return rest.isdisjoint(_ARITHMETIC | _COMPOUND | {right, "(", "||", "?", "==", "!="})


def _vector_side(
    operator: _Operator, vectors: dict[str, str], numbers: frozenset[str]
) -> int | None:
    """Which parameter is the vector, if the other is a number."""
    types = [parameter.type for parameter in operator.parameters]
    if len(types) == 2 and operator.symbol in _ARITHMETIC | _COMPOUND | {"==", "!="}:
        for side, (vector, number) in enumerate((types, types[::-1])):
            if len(vector) == 1 and vector[0] in vectors and number and numbers.issuperset(number):
                return side
    return None


def _number_aliases(source: Source) -> Iterator[str]:
    for keyword in source.find({"typedef", "using"}):
        if source[keyword] == "using":
            if source[keyword + 2] == "=" and source[keyword + 3] in _NUMBER_WORDS:
                yield source[keyword + 1]
        elif source[name := keyword + 1] in _NUMBER_WORDS:
            while source[name] in _NUMBER_WORDS:
                name += 1
            yield source[name]


def _is_elementwise(operator: _Operator, vector: str, side: int) -> bool:
    """Whether the body plainly does what HIP's operator does."""
    source, symbol = operator.source, operator.symbol
    whole, number = operator.parameters[side], operator.parameters[1 - side]
    scalar = " ".join(number.type).replace("uint", "unsigned").replace("unsigned int", "unsigned")
    opening = operator.closing + 1
    # HIP's `+=` with a number calls `+=` with a vector, which would now be the program's.
    if symbol in _COMPOUND or source[opening] != "{" or scalar != VECTOR_TYPES[vector]:
        return False
    body = "".join(source.tokens[opening + 1 : source.brackets.partner(opening)])
    elements = [f"{whole.name}.{letter}" for letter in "xyzw"[: int(vector[-1])]]
    orders = (0, 1) if symbol in ("+", "*") else (side,)
    lists = (
        ",".join(symbol.join((element, number.name)[:: -1 if order else 1]) for element in elements)
        for order in orders
    )
    return any(body in (f"returnmake_{vector}({items});", f"return{{{items}}};") for items in lists)
