"""The program's own operators and functions win over those that only HIP defines.

CUDA has no arithmetic on `float2` and no `atomicMax` on `float`, so programs write their own. HIP
has both. The program's would clash with HIP's, or lose to them and change meaning: `*` may be a
complex product. Each is marked, so that every call still reaches it.

    float2 operator*(float2 a, float2 b);    float2 operator*(float2 a, float2 b) HIPIFY_PREFERRED;

For `z + 1`, HIP's operator would also beat the program's `operator+(float2, float)`, since it takes
an `int` as it is. Where the two may differ, an added line passes any number to the program's.
Only clang knows the mark. A file that g++ compiles gets vectors that have no operators.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import report
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._elementwise import is_elementwise
from hipify.rules.kernel._kernel_code import (
    is_built_cuda,
    plain_calls,
)
from hipify.rules.kernel._operators import (
    BINARY,
    COMPOUND,
    OPERATOR_MAY_LOSE,
    SUPPORT,
    Operator,
    Parameter,
    operators,
)
from hipify.rules.unit import Unit
from hipify.semantics.vectors import COMPLEX_TYPES, HALF_WORDS, VECTORS
from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import statement_end
from hipify.syntax.macros import definition
from hipify.syntax.source import Source

_MARK = "HIPIFY_PREFERRED"
_FORWARDERS = ("HIPIFY_ANY_SCALAR_RIGHT", "HIPIFY_ANY_SCALAR_LEFT")
# HIP defines these as members or friends, which tie with the program's. Its templates just lose.
_TYING = COMPOUND | {"*", "/", "++", "--"}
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


@rule(words={"operator", *_ATOMICS, *_HIP_ONLY})
def own_overload(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for index in plain_calls(source, _ATOMICS | _HIP_ONLY):
        if _declares_global_function(source, index) and is_built_cuda(unit, index):
            yield from _mark(unit, source.brackets.partner(index + 1))
    if "operator" not in source.words or unit.facts.mentions.isdisjoint(
        {*VECTORS, *COMPLEX_TYPES, *HALF_WORDS}
    ):
        return
    in_view = list(operators(unit, [*unit.headers, unit.file]))
    for operator in in_view:
        if _is_own(unit, operator) and _ties(operator):
            yield from _mark(unit, operator.closing)
    yield from _forwarders(unit, in_view)


def _is_own(unit: Unit, operator: Operator) -> bool:
    return operator.keyword.file is unit.file and is_built_cuda(unit, operator.keyword.first)


def _mark(unit: Unit, closing: int) -> Iterator[Finding]:
    source = unit.source
    if source[closing + 1] == "noexcept":
        closing = max(
            closing + 1,
            source.brackets.partner(closing + 2) if source[closing + 2] == "(" else NONE,
        )
    if source[closing + 1] != _MARK:
        yield unit.wrap(closing, closing, "", f" {_MARK}")
        yield Need(SUPPORT, closing)


def _declares_global_function(source: Source, index: int) -> bool:
    is_global = all(scope.kind == "linkage" for scope in source.scopes.around(index))
    before, closing = source[index - 1], source.brackets.partner(index + 1)
    has_type = before.isidentifier() and before not in ("return", "else")
    if directive := source.directive_at(index):
        return has_type and source[closing + 1] == "{" and index > directive.first + 3
    return is_global and has_type and source[closing + 1] in ("{", ";", "noexcept")


def _ties(operator: Operator) -> bool:
    """The mark does no harm, so in a macro it is enough that a type may be a vector."""
    source, keyword, first = (
        operator.keyword.file.source,
        operator.keyword.first,
        operator.parameters[0],
    )
    directive = source.directive_at(keyword)
    placeholders = (definition(source, directive).parameters if directive else None) or ()
    names = [first.type.cuda_name] if first.type else first.words
    if not HALF_WORDS.isdisjoint(names):
        return True
    is_vector = any(
        name in VECTORS or name in COMPLEX_TYPES or name in placeholders for name in names
    )
    is_template = source[source.scopes.statement_start(keyword)] == "template"
    is_alike = (
        len({parameter.type or tuple(parameter.words) for parameter in operator.parameters}) == 1
    )
    may_tie = operator.symbol in _TYING or operator.symbol in placeholders
    return is_vector and may_tie and (is_alike or is_template or operator.symbol in ("++", "--"))


def _forwarders(unit: Unit, in_view: list[Operator]) -> Iterator[Finding]:
    """One for each symbol, vector type and side, after the first declaration in view."""
    groups: dict[tuple[str, str, int], list[Operator]] = {}
    for operator in (
        operator
        for operator in in_view
        if operator.symbol in BINARY and len(operator.parameters) == 2
    ):
        for side in (0, 1):
            vector, number = operator.parameters[side].type, operator.parameters[1 - side].type
            if vector and number and vector.vector_size and number.is_number:
                groups.setdefault((operator.symbol, vector.name, side), []).append(operator)
    source = unit.source
    for (symbol, name, side), group in groups.items():
        first = group[0]
        if not _is_own(unit, first) or all(_is_elementwise(member, name, side) for member in group):
            continue
        end = statement_end(source, first.closing + 1)
        if source[end + 1] in _FORWARDERS:
            continue
        is_friend = any(
            scope.kind == "class" for scope in source.scopes.around(first.keyword.first)
        )
        if is_friend or len({_number(member, side) for member in group}) > 1:
            message = f"HIP's own `{symbol}` on {name} takes over for any other type of number"
            yield report(
                OPERATOR_MAY_LOSE, first.keyword, message, "Cast the number at each such call"
            )
            continue
        types = (_renamed(unit, first.parameters[side]), " ".join(first.parameters[1 - side].words))
        left, right = reversed(types) if side else types
        yield unit.wrap(
            end, end, "", f"{source.newline}{_FORWARDERS[side]}({symbol}, {left}, {right})"
        )
        yield Need(SUPPORT, end)


def _number(operator: Operator, side: int) -> str:
    kind = operator.parameters[1 - side].type
    return kind.name if kind else ""


def _renamed(unit: Unit, parameter: Parameter) -> str:
    text = unit.source.spelling(parameter.written.first, parameter.written.last)
    row = unit.tables.row(name := parameter.words[0])
    return text.replace(name, row.to) if row and row.to else text


def _is_elementwise(operator: Operator, vector: str, side: int) -> bool:
    # HIP's `+=` with a number calls `+=` with a vector, which would now be the program's.
    if operator.symbol in COMPOUND or _number(operator, side) != VECTORS[vector]:
        return False
    return operator.function is not None and is_elementwise(operator.function, int(vector[-1]))
