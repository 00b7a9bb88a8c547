"""A vector's initialiser says every element, because HIP's vectors are classes with constructors.

In CUDA they are plain structs, so missing elements are zero. HIP rejects a short list, or copies a
lone value into every element.

    float4 v{1};                      float4 v{1, 0, 0, 0};
    float2 p = {.y = 2};              float2 p = {0, 2};
    int2 pairs[2] = {1, 2, 3, 4};     int2 pairs[2] = {{1, 2}, {3, 4}};
    struct float2 q;                  float2 q;
    dim3 grid{columns, rows};         dim3 grid(columns, rows);

The last is for clang, which refuses to narrow an `int` in braces where nvcc only warns. A file
that may take a vector apart with `auto [x, y]` gets a support header that allows it.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Need, Piece, Problem
from hipify.rules.kernel._kernel_code import (
    COMPLEX_TYPES,
    VECTOR_TYPES,
    declared_types,
    function_head,
    is_built_cuda,
    sources_in_view,
    vector_aliases,
)
from hipify.rules.unit import Unit
from hipify.syntax.declarators import BUILT_IN_TYPES, QUALIFIERS
from hipify.syntax.tokens import Source

LONE_INITIALIZER = Code(
    "HIP321",
    "lone-initializer",
    "warning",
    "low",
    "A vector is initialised from one value whose type could not be found. If it is a number, "
    "CUDA sets the first element and clears the rest, and HIP sets them all. Write every element, "
    "or use `=` without braces if the value is a vector.",
)

_ELEMENTS = "xyzw"
_SIGNS = ("-", "+", "(", ")", "*", "/")


# A header may give a vector type another name, so any file with kernel code is searched.
@rule(
    words={*VECTOR_TYPES, *COMPLEX_TYPES, "dim3", "__global__", "__device__", "<<<"},
    mentions=COMPLEX_TYPES,
)
def vector_initializer(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    if unit.suffix == ".c" or not (unit.is_cuda or unit.facts.mentions or unit.facts.libraries):
        return
    vectors = vector_aliases(unit)
    if any(not each.words.isdisjoint(vectors) for each in sources_in_view(unit)):
        yield from _later_values(unit, vectors)
        yield from _bindings(unit)
    for index in source.find({*vectors, "dim3"}):
        if not is_built_cuda(unit, index) or source[index - 1] in (".", "->", "::"):
            continue
        name = source[index]
        if source[index - 1] == "struct":
            if source[index + 1] in ("{", ":", ";") or name == "dim3":
                continue
            yield unit.remove(index - 1, index - 1)
        for opening, is_array in _initializers(source, index):
            items = source.brackets.arguments(opening) or []
            items = items[:-1] if items and not items[-1] else items
            if name == "dim3":
                yield from () if is_array else _dimensions(unit, opening, items)
            elif is_array:
                yield from _array(unit, opening, items, int(vectors[name][-1]))
            elif (
                len(items) == 1
                and not _is_number(source, items[0])
                and source[items[0].start] != "."
            ):
                yield from _lone_value(unit, opening, int(vectors[name][-1]), vectors)
            else:
                yield from _vector(unit, opening, items, int(vectors[name][-1]))


def _later_values(unit: Unit, vectors: dict[str, str]) -> Iterator[Edit]:
    """Short lists that are assigned to a vector, or returned as one."""
    source = unit.source
    for opening, token in enumerate(source.tokens):
        if token != "{" or source[opening - 1] not in ("=", "return"):
            continue
        names = [vectors[word] for word in _target_types(source, opening) if word in vectors]
        items = source.brackets.arguments(opening) if len(names) == 1 else None
        is_plain = items and all(items) and (len(items) > 1 or _is_number(source, items[0]))
        if items and is_plain and is_built_cuda(unit, opening):
            yield from _vector(unit, opening, items, int(names[0][-1]))


def _target_types(source: Source, opening: int) -> list[str]:
    if source[opening - 1] == "return":
        function = source.scopes.function_around(opening)
        head = function_head(source, opening)
        is_outermost = function and len(function.head) == len(head)
        words = head[: head.index("(")] if is_outermost and "(" in head else []
        return [] if ">" in words[-2:] else words[-2:-1]
    name = opening - 2
    while source[name] == "]":
        name = min(name, source.brackets.partner(name)) - 1
    is_assignment = source[name - 1 - (source[name - 1] == "*")] in (";", "{", "}", ")", "else")
    return declared_types(source, source[name], name) if is_assignment else []


def _bindings(unit: Unit) -> Iterator[Need]:
    source = unit.source
    for index in source.find("auto"):
        bracket = index + 1 + (source[index + 1] in ("&", "&&"))
        if source[bracket] == "[" and is_built_cuda(unit, index):
            yield Need("vector_bindings.h", index, is_device_code=True)


def _initializers(source: Source, index: int) -> Iterator[tuple[int, bool]]:
    """The braces after `Type`, `(Type)` or each name declared, and whether for an array."""
    position = (
        index
        + 1
        + (
            source[index - 1] == "("
            and source[index + 1] == ")"
            and not source[index - 2].isidentifier()
        )
    )
    if source[position] == "{":
        # A class or a function body may also follow the type.
        if ";" not in source.tokens[position : source.brackets.partner(position)]:
            yield position, False
        return
    is_statement = source[source.brackets.enclosing(index)] != "("
    while True:
        while source[position] in QUALIFIERS:
            position += 1
        if not source[position].isidentifier():
            return
        position += 1
        is_array = source[position] == "["
        if is_array:
            position = max(position, source.brackets.partner(position)) + 1
        position += source[position] == "="
        if source[position] == "{":
            yield position, is_array
            position = max(position, source.brackets.partner(position)) + 1
        if source[position] != "," or not is_statement:
            return
        position += 1


def _is_number(source: Source, item: range) -> bool:
    words = source.tokens[item.start : item.stop]
    is_element = words[-2:-1] in (["."], ["->"]) and words[-1] in _ELEMENTS and "?" not in words
    return is_element or all(word in _SIGNS or word.lstrip(".")[:1].isdigit() for word in words)


def _vector(unit: Unit, opening: int, items: list[range], size: int) -> Iterator[Edit]:
    source = unit.source
    if items and all(source[item.start] == "." and source[item.start + 2] == "=" for item in items):
        given = {source[item.start + 1]: unit.span(item.start + 3, item.stop - 1) for item in items}
        pieces: list[Piece] = [
            piece for letter in _ELEMENTS[:size] for piece in (", ", given.get(letter, "0"))
        ]
        yield unit.replace(opening + 1, source.brackets.partner(opening) - 1, *pieces[1:])
    elif 0 < len(items) < size and "..." not in source.tokens[opening : items[-1].stop]:
        yield unit.wrap(items[-1].start, items[-1].stop - 1, "", ", 0" * (size - len(items)))


def _array(unit: Unit, opening: int, items: list[range], size: int) -> Iterator[Edit]:
    source = unit.source
    if items and all(_is_number(source, item) for item in items):
        for start in range(0, len(items), size):
            group = items[start : start + size]
            yield unit.wrap(
                group[0].start, group[-1].stop - 1, "{", ", 0" * (size - len(group)) + "}"
            )
        return
    for item in items:
        inner = source.brackets.arguments(item.start) if source[item.start] == "{" else None
        if inner and all(inner) and (len(inner) > 1 or _is_number(source, inner[0])):
            yield from _vector(unit, item.start, inner, size)


def _lone_value(unit: Unit, opening: int, size: int, vectors: dict[str, str]) -> Iterator[Finding]:
    """`float4 v{x}` copies x if that is a vector, and sets the first element if it is a number."""
    source = unit.source
    value = range(opening + 1, source.brackets.partner(opening))
    name = source[value.start]
    types = {name.removeprefix("make_"), *declared_types(source, name, opening)}
    if size == 1 or not types.isdisjoint(vectors):
        return
    if not types.isdisjoint(BUILT_IN_TYPES - {"auto"}):
        yield from _vector(unit, opening, [value], size)
    else:
        message = "if this value is a number, HIP copies it into every element of the vector"
        yield Problem(LONE_INITIALIZER, opening, message, "Write every element")


def _dimensions(unit: Unit, opening: int, items: list[range]) -> Iterator[Edit]:
    source = unit.source
    scope = next(source.scopes.around(opening), None)
    starts = [source[item.start] for item in items]
    if not items or "." in starts or all(_is_literal(source, item) for item in items):
        return
    is_member = scope is not None and scope.kind == "class"
    # `dim3 grid(size_t(n))` would declare a function.
    may_declare = source[items[0].start + 1] == "(" and source[opening - 1] not in ("=", "dim3")
    prefix = "dim3" if source[opening - 1] == "=" else " = dim3" if is_member or may_declare else ""
    inside = unit.span(items[0].start, items[-1].stop - 1)
    yield unit.replace(opening, source.brackets.partner(opening), f"{prefix}(", inside, ")")


def _is_literal(source: Source, item: range) -> bool:
    return len(item) == 1 and source[item.start][0].isdigit()
