"""A vector's initialiser says every element, because HIP's vectors are classes with constructors.

In CUDA they are plain structs, so missing elements are zero. HIP rejects a short list, or copies a
lone value into every element.

    float4 v{1};                      float4 v{1, 0, 0, 0};
    float2 p = {.y = 2};              float2 p = {0, 2};
    int2 pairs[2] = {1, 2, 3, 4};     int2 pairs[2] = {{1, 2}, {3, 4}};
    struct float2 q;                  float2 q;

Where a template or a macro gives the list several types, the change suits them all:

    return Vec{length};               return hipify::braced<Vec>(length);

A file that may take a vector apart with `auto [x, y]` gets a support header that allows it.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import fix, replace, report, span, wrap
from hipify.rules.findings import Edit, Finding, Need, Piece
from hipify.rules.kernel._kernel_code import (
    is_built_cuda,
    sees_nvcc,
)
from hipify.rules.questions import is_in_macro_argument
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.lists import braces_of, elided, is_designated, list_type
from hipify.semantics.nodes import Node
from hipify.semantics.program import grouped
from hipify.semantics.text import Text
from hipify.semantics.types import Type
from hipify.semantics.vectors import COMPLEX_TYPES, VECTORS, converted_name
from hipify.syntax.source import Source

LONE_INITIALIZER = Code(
    "HIP321",
    "lone-initializer",
    "warning",
    "low",
    "A list gives a vector too few values, and could not be completed: a value's type is unknown, "
    "or the values come from a macro. CUDA clears the other elements. HIP refuses the list, or "
    "copies a lone value into every element. Write every element, or use `=` without braces if the "
    "value is a vector.",
)

_ELEMENTS = "xyzw"
_NAMES = frozenset({*VECTORS, *COMPLEX_TYPES})
_SUPPORT = "vector_lists.h"


@rule(mentions=_NAMES)
def vector_initializer(unit: Unit) -> Iterator[Finding]:
    is_cuda = sees_nvcc(unit) or unit.facts.libraries
    if unit.suffix in (".c", ".hip") or not is_cuda:
        return
    yield from _tags(unit)
    yield from _bindings(unit)
    if unit.file.lists or (unit.suffix == ".cu" and unit.sees({"template"})):
        lists = grouped(unit.program.nodes(kinds.LIST), braces_of)
        for text, uses in lists.items():
            yield from _list(unit, text, uses)


def _tags(unit: Unit) -> Iterator[Edit]:
    source = unit.source
    for index in source.find(_NAMES):
        is_use = source[index - 1] == "struct" and source[index + 1] not in ("{", ":", ";")
        if is_use and is_built_cuda(unit, index):
            yield unit.remove(index - 1, index - 1)
        elif _is_declared_ahead(source, index) and is_built_cuda(unit, index):
            yield unit.replace(index - 1, index + 1, "#include <hip/hip_vector_types.h>")


def _is_declared_ahead(source: Source, index: int) -> bool:
    """As in `struct float3;`, alone on a line at file scope. HIP's vectors are aliases."""
    if (source[index - 1], source[index + 1]) != ("struct", ";") or source[index] not in VECTORS:
        return False
    start = source.starts[index - 1]
    line = source.text[source.text.rfind("\n", 0, start) + 1 : source.line_end(start)]
    is_alone = line.partition("//")[0].strip() == source.spelling(index - 1, index + 1)
    return is_alone and not any(source.scopes.around(index))


def _bindings(unit: Unit) -> Iterator[Need]:
    source = unit.source
    for index in source.find("auto"):
        bracket = index + 1 + (source[index + 1] in ("&", "&&"))
        if source[bracket] == "[" and is_built_cuda(unit, index):
            yield Need("vector_bindings.h", index, is_device_code=unit.is_cuda)


def _list(unit: Unit, text: Text, uses: list[Node]) -> Iterator[Finding]:
    known = [use for use in uses if list_type(use).is_known and list_type(use).name != "void"]
    plans = [_completion(use) for use in known]
    if all(plan == [] for plan in plans):
        return
    node = next(use for use, plan in zip(known, plans, strict=True) if plan != [])
    edits = _completion(node)
    is_fixed = not node.is_generic and not _may_be_configured(unit, node)
    # A comma that is added to the list would split the macro's argument.
    if text.file is unit.file and "," not in text.words and list_type(node).vector_size > 1:
        is_fixed = is_fixed and not is_in_macro_argument(unit, text.first)
    if edits and is_fixed and all(plan == edits for plan in plans):
        yield fix(text, *edits)
    elif all(item.value == 0 for item in node.operands) and text.words[1][0].isdigit():
        yield fix(text, replace(text, "{}"))
    elif (
        list_type(node).vector_size
        and _are_numbers(node.operands)
        and (edit := _for_any_type(text, node))
    ):
        yield fix(text, edit, support=_SUPPORT, is_device_code=unit.is_cuda)
    else:
        message = "HIP refuses this short list for a vector, or copies one value into every element"
        yield report(LONE_INITIALIZER, node, message, "Write every element")


def _may_be_configured(unit: Unit, node: Node) -> bool:
    """Whether an `#if` in a header may give the list another type than this parse saw."""
    name = list_type(node).innermost.name
    return any(
        file.source.conditionals.branch_at(index)
        and file.source[index - 1] in ("typedef", "=", *file.source.one_word_macros)
        for file in unit.headers
        for index in file.source.find(name)
    )


def _are_numbers(items: list[Node]) -> bool:
    return all(item.ignore_paren_casts.type.is_known and not is_designated(item) for item in items)


def _completion(node: Node) -> list[Edit] | None:
    """The edits that make the list whole for this one type. None if they cannot be made."""
    kind, items = list_type(node), node.operands
    if not items or not _holds_vector(kind):
        return []
    if kind.vector_size and all(map(is_designated, items)):
        return _in_order(node, kind.vector_size)
    if kind.vector_size:
        return _padded(node, kind)
    if any(_designates_element(item) for item in items):
        return None
    before, after = [""] * len(items), [""] * len(items)
    for member, first, last in elided(kind, items):
        if _holds_vector(member):
            before[first] += "{"
            after[last] += ", 0" * max(member.vector_size - (last - first + 1), 0) + "}"
    if not any(before):
        return []
    if len(items) == 1 and items[0].value == 0 and not _has_default(kind):
        return _around(node, ["{}"], None)
    return _around(node, before, after)


def _padded(node: Node, kind: Type) -> list[Edit] | None:
    items = node.operands
    given = items[0].ignore_paren_casts.type
    if len(items) == 1 and given.vector_size:
        return []
    if len(items) == 1 and not given.is_known:
        return None
    if kind.vector_size == 1 and (text := braces_of(node)):
        # The constructor from one value is explicit.
        is_direct = text.file.source[text.first - 1] not in ("=", "return", "(", ",", "{")
        return [] if is_direct else [wrap(text, converted_name(kind.name))]
    missing = kind.vector_size - len(items)
    return (
        _around(node, [""] * len(items), [""] * (len(items) - 1) + [", 0" * missing])
        if missing > 0
        else []
    )


def _written_items(node: Node) -> list[Text] | None:
    """None if a macro or a pack hides where the items part."""
    text = braces_of(node)
    ranges = text.file.source.brackets.arguments(text.first) if text else None
    if text is None or ranges is None or "..." in text.words or "__VA_ARGS__" in text.words:
        return None
    items = [text.at(range.start, range.stop - 1) for range in ranges if range]
    return items if len(items) == len(node.operands) else None


def _around(node: Node, before: list[str], after: list[str] | None) -> list[Edit] | None:
    """Without `after`, the whole list becomes `before[0]`."""
    items, text = _written_items(node), braces_of(node)
    if items is None or text is None:
        return None
    if after is None:
        return [replace(text, before[0])]
    return [wrap(*parts) for parts in zip(items, before, after, strict=True) if any(parts[1:])]


def _in_order(node: Node, size: int) -> list[Edit] | None:
    items = _written_items(node)
    if items is None or any(item.words[:3:2] != [".", "="] for item in items):
        return None
    given = {item.words[1]: span(item.at(item.first + 3, item.last)) for item in items}
    pieces: list[Piece] = [
        piece for letter in _ELEMENTS[:size] for piece in (", ", given.get(letter, "0"))
    ]
    return [replace(items[0].at(items[0].first, items[-1].last), *pieces[1:])]


def _designates_element(item: Node) -> bool:
    """Such as `.position.x = 1`, which only an aggregate allows."""
    fields = [child.referenced for child in item.children if child.kind == kinds.FIELD_NAME]
    return any(field and field.type.vector_size for field in fields[:-1])


def _holds_vector(kind: Type) -> bool:
    kind = kind.innermost
    return bool(kind.vector_size) or (
        kind.is_record and any(_holds_vector(field.type) for field in kind.fields)
    )


def _has_default(kind: Type) -> bool:
    """Whether `{}` would give the first member something else than zero."""
    first = next(iter(kind.innermost.fields), None)
    return first is not None and (
        (bool(first.operands) and not first.type.is_array) or _has_default(first.type)
    )


def _for_any_type(text: Text, node: Node) -> Edit | None:
    values, user = span(text.at(text.first + 1, text.last - 1)), node.user
    source = text.file.source
    if user.kind == kinds.FUNCTIONAL_CAST:
        # A macro's parameter has no node of its own.
        is_one_word = source[text.first - 1].isidentifier() and source[text.first - 2] not in (
            "::",
            "##",
        )
        whole = text.at(text.first - 1, text.last) if is_one_word else user.any_text
        if whole is None or whole.last != text.last:
            return None
        kind = span(whole.at(whole.first, text.first - 1))
        return replace(whole, "hipify::braced<", kind, ">(", values, ")")
    if user.kind == kinds.CONSTRUCTOR:
        member = source[text.first - 1]
        return replace(text, f"(hipify::braced<decltype({member})>(", values, "))")
    if user.name == "operator=" and (target := user.arguments[0].any_text):
        return replace(text, f"hipify::braced<decltype({' '.join(target.words)})>(", values, ")")
    is_direct = source[text.first - 1].isidentifier() and source[text.first - 1] != "return"
    equals = "= " if source.text[span(text).start - 1].isspace() else " = "
    return replace(text, f"{equals if is_direct else ''}hipify::listed(", values, ")")
