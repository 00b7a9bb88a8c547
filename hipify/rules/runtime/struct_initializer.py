"""Initialisers follow HIP's order of fields, in the few structs where it is not CUDA's.

A list by position would otherwise compile and fill the wrong fields. It gets designators, and in
C++ a list of designators is put in HIP's order.

    cudaMemsetParams p = {out, 0, 77, 4, n, 1};
    hipMemsetParams p = {.dst = out, .elementSize = 4, .height = 1, .pitch = 0, ...};

This covers variables, arrays and containers of them, temporaries, assignments and `return`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Piece, Problem, Span
from hipify.rules.runtime.struct_field import RENAMED_FIELDS
from hipify.rules.unit import Unit
from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import BUILT_IN_TYPES
from hipify.syntax.tokens import Source

UNCLEAR_INITIALIZER = Code(
    "HIP400",
    "unclear-initializer",
    "warning",
    "low",
    "HIP orders the fields of this struct differently from CUDA, and this list could not be "
    "matched to its fields: it is an argument or part of a larger list, comes from a macro, or "
    "has an `#if` inside. By position it would fill the wrong fields. Assign the fields by name.",
)


class Layout(NamedTuple):
    cuda: list[str]
    hip: list[str]


def _alphabetical(fields: str) -> Layout:
    return Layout(fields.split(), sorted(fields.split()))


_COPY = (
    "srcXInBytes srcY srcZ srcLOD srcMemoryType srcHost srcDevice srcArray reserved0 srcPitch"
    " srcHeight dstXInBytes dstY dstZ dstLOD dstMemoryType dstHost dstDevice dstArray reserved1"
    " dstPitch dstHeight WidthInBytes Height Depth"
)
# By HIP's name for the type, which the runtime's and the driver's struct share.
LAYOUTS = {
    "hipAccessPolicyWindow": _alphabetical("base_ptr num_bytes hitRatio hitProp missProp"),
    "hipFuncAttributes": _alphabetical(
        "sharedSizeBytes constSizeBytes localSizeBytes maxThreadsPerBlock numRegs ptxVersion"
        " binaryVersion cacheModeCA maxDynamicSharedSizeBytes preferredShmemCarveout"
    ),
    "hipGraphEdgeData": _alphabetical("from_port to_port type reserved"),
    "hipGraphInstantiateParams": _alphabetical("flags uploadStream errNode_out result_out"),
    "hipKernelNodeParams": _alphabetical("func gridDim blockDim sharedMemBytes kernelParams extra"),
    "hipMemsetParams": _alphabetical("dst pitch value elementSize width height"),
    "HIP_MEMCPY3D": Layout(
        _COPY.split(), [name for name in _COPY.split() if "reserved" not in name]
    ),
}
_DRIVER_TYPES = (
    "CUaccessPolicyWindow",
    "CUgraphEdgeData",
    "CUDA_GRAPH_INSTANTIATE_PARAMS",
    "CUDA_MEMCPY3D",
    "CUDA_MEMSET_NODE_PARAMS",
)
CUDA_TYPES = frozenset(
    {"cudaAccessPolicyWindow", "cudaFuncAttributes", "cudaKernelNodeParams", "cudaMemsetParams"}
    | {"cudaKernelNodeParamsV2", "cudaMemsetParamsV2", "cudaGraphEdgeData", "cudaGraphEdgeData_st"}
    | {"cudaGraphInstantiateParams", "cudaGraphInstantiateParams_st"}
    | {
        name + suffix
        for name in _DRIVER_TYPES
        for suffix in ("", "_st", "_v1", "_v1_st", "_v2", "_v2_st")
    }
)
_BEFORE_STATEMENT = (";", "{", "}", ")", ":", "else", "")
_ADDS_ELEMENT = ("push_back", "push_front", "push")


@rule(mentions=CUDA_TYPES)
def struct_initializer(unit: Unit) -> Iterator[Finding]:
    rows = filter(None, map(unit.tables.row, unit.facts.mentions))
    layouts = {row.name: LAYOUTS[row.to] for row in rows if row.to in LAYOUTS}
    source = unit.source
    lists = [brace for brace in source.find("{") if _holds_values(unit, brace)]
    settled: set[int] = set()
    for brace, kind in zip(lists, _initialized_types(unit, lists), strict=True):
        if kind is None or brace in settled:
            continue
        name = next((word for word in re.findall(r"\w+", kind) if word in layouts), None)
        settled.add(brace)
        if name is None or "*" in kind:
            continue
        depth = kind.count("[") + kind.count("<") - (source[brace - 2] in _ADDS_ELEMENT)
        is_keyed = "," in kind.partition(name)[0]
        if is_keyed or (depth > 0 and _has_bare_numbers(unit, brace)):
            yield _unclear(brace, name)
            continue
        for element in _elements(unit, brace, depth):
            settled.add(element)
            yield from _reorder(unit, element, name, layouts[name])
    yield from _hidden_lists(unit, layouts, [brace for brace in lists if brace not in settled])


def _hidden_lists(unit: Unit, layouts: dict[str, Layout], untyped: list[int]) -> Iterator[Problem]:
    """Lists in macros, and lists of no known type that fill most of a member or a parameter."""
    source = unit.source
    for _, last, row in unit.references_to(set(layouts)):
        value = last + 3
        if source[last + 1].isidentifier() and source[last + 2] == "=" and source[value].isupper():
            yield _unclear(value, row.name)
    sources = [source, *(header.source for header in unit.headers)]
    for name, layout in layouts.items():
        if any(_is_passed_or_nested(each, name) for each in sources):
            for brace in untyped:
                count = len(source.brackets.arguments(brace) or [])
                fits = len(layout.cuda) / 2 < count <= len(layout.cuda)
                if fits and source[brace + 1] != "." and source[brace - 1] in ("(", ",", "{", "="):
                    yield _unclear(brace, name)


def _holds_values(unit: Unit, brace: int) -> bool:
    source = unit.source
    closing = source.brackets.partner(brace)
    is_zeroed = source.tokens[brace + 1 : closing] in ([], ["0"])
    return closing > brace and not is_zeroed and ";" not in source.tokens[brace:closing]


def _initialized_types(unit: Unit, braces: list[int]) -> list[str | None]:
    """For each list, the type of what it initialises, as far as the code before it shows."""
    names = [_initialized_name(unit, brace) for brace in braces]
    # `void *arguments[] = {` is the commonest list, and not worth a parse.
    names = [None if _is_built_in(unit.source, name) else name for name in names]
    asked = [name for name in names if name is not None]
    parsed = dict(zip(asked, unit.types_of(asked), strict=True))
    kinds = []
    for brace, name in zip(braces, names, strict=True):
        kind = _written_type(unit, brace)
        if kind is None and name is not None:
            kind = _type_of_variable(unit, name, brace, parsed[name])
        kinds.append(kind)
    return kinds


def _is_built_in(source: Source, name: int | None) -> bool:
    word = (name or 0) - 1
    while source[word] in ("*", "const"):
        word -= 1
    return source[word] in BUILT_IN_TYPES and source[word] != "auto"


def _written_type(unit: Unit, brace: int) -> str | None:
    """The type in `Type{`, `(Type){` and `vector<Type>{`, or of the function around `return {`."""
    source = unit.source
    if source[brace - 1] == "return":
        function = source.scopes.function_around(brace)
        if function is None:
            return None
        first = function.head.start
        if source[first] == "template":
            first = max(first, source.brackets.closing_angle(first + 1)) + 1
        return " ".join(source.tokens[first : function.parameters])
    if source[brace - 1] in (">", ">>"):
        return _template_arguments(source, brace - 1)
    reference = unit.reference_ending_at.get(brace - 1 - (source[brace - 1] == ")"))
    return reference.row.name if reference and reference.row.kind == "types" else None


def _initialized_name(unit: Unit, brace: int) -> int | None:
    source = unit.source
    index = brace - 1 - (source[brace - 1] == "=")
    if source[brace - 1] == "(" and source[brace - 2] in _ADDS_ELEMENT:
        index = brace - 4
    while source[index] == "]" and source.brackets.partner(index) > 0:
        index = source.brackets.partner(index) - 1
    return index if source[index].isidentifier() and source[index] != "return" else None


def _type_of_variable(unit: Unit, name: int, brace: int, parsed: str | None) -> str | None:
    source = unit.source
    is_dereferenced = source[name - 1] == "*" and source[name - 2] in _BEFORE_STATEMENT
    is_declaration = not is_dereferenced and source[name - 1] not in (*_BEFORE_STATEMENT, ".", "->")
    subscripts = source.tokens[name:brace].count("[")
    kind = parsed or _container_type(unit, name)
    if kind is None:
        return None
    if is_declaration:
        return kind if "[" in kind else kind + "[]" * subscripts
    # `items[i] = {...}` and `*item = {...}` fill one element.
    for _ in range(subscripts + is_dereferenced):
        kind = re.sub(r"[\[<*]", " ", kind, count=1)
    return kind


def _container_type(unit: Unit, name: int) -> str | None:
    """The `vector<Type>` in a declaration, which the parse lacks the standard headers to see."""
    source = unit.source
    uses = source.find(source[name])
    for position in reversed(range(bisect_right(uses, name))):
        other = uses[position]
        last = other - 1 - (source[other - 1] == "&")
        if source[last] in (">", ">>"):
            return _template_arguments(source, last)
    return None


def _template_arguments(source: Source, closing: int) -> str | None:
    opening = source.brackets.opening_angle(closing)
    return None if opening == NONE else " ".join(source.tokens[opening : closing + 1])


def _elements(unit: Unit, brace: int, depth: int) -> Iterator[int]:
    """The lists that lie `depth` levels down. A std::array may have a further pair of braces."""
    source = unit.source
    items = [item for item in source.brackets.arguments(brace) or [] if item]
    if depth <= 0 and not (len(items) == 1 and source[brace + 1] == "{"):
        is_wrapper = len(items) > 1 and all(source[item.start] == "{" for item in items)
        if not is_wrapper:
            yield brace
            return
    for item in items:
        if source[item.start] == "{" and _holds_values(unit, item.start):
            yield from _elements(unit, item.start, depth - 1)


def _has_bare_numbers(unit: Unit, brace: int) -> bool:
    """Whether an array's list leaves out the braces of its elements."""
    source = unit.source
    return any(source[item.start][:1].isdigit() for item in source.brackets.arguments(brace) or [])


def _is_passed_or_nested(source: Source, name: str) -> bool:
    """Whether some member or parameter has the type, so that a bare list can fill one."""
    for index in source.find(name):
        scope = next(source.scopes.around(index), None)
        is_member = scope is not None and scope.kind == "class"
        is_parameter = source[source.brackets.enclosing(index)] == "("
        is_object = source[index + 1] == "&" or source[index + 1].isidentifier()
        if is_object and (is_member or is_parameter):
            return True
    return False


def _unclear(brace: int, name: str) -> Problem:
    message = f"this list may initialise a `{name}`, whose fields HIP has in another order"
    return Problem(UNCLEAR_INITIALIZER, brace, message, "Assign the fields by name")


def _reorder(unit: Unit, brace: int, name: str, layout: Layout) -> Iterator[Finding]:
    source = unit.source
    items = [item for item in source.brackets.arguments(brace) or [] if item]
    tokens = source.tokens[brace : items[-1].stop]
    named = [source[item.start] == "." for item in items]
    if len(items) == 1 and not named[0]:
        # `Type copy{other}` and `{NULL}` need nothing; a macro may hide a whole list.
        [found] = unit.types_of([items[0].stop - 1])
        if tokens[1] == "NULL" or (found and name in found):
            return
        if tokens[1].isupper() or tokens[1] == "__VA_ARGS__":
            yield _unclear(brace, name)
            return
    if "#" in tokens or "__VA_ARGS__" in tokens or any(named) != all(named):
        yield _unclear(brace, name)
        return
    if named[0] and unit.suffix == ".c":
        return
    written = [source[item.start + 1] for item in items] if named[0] else layout.cuda
    fields = [RENAMED_FIELDS.get(field, ("", field))[1] for field in written]
    # What HIP lacks is reserved space or a context, which the call's own arguments imply.
    kept = [number for number, field in enumerate(fields[: len(items)]) if field in layout.hip]
    order = sorted(kept, key=lambda number: layout.hip.index(fields[number]))
    if not named[0] or (order and order != list(range(len(items)))):
        designators = ["" if named[0] else f".{field} = " for field in fields]
        yield _permuted(unit, items, order, designators)


def _permuted(unit: Unit, items: list[range], order: list[int], designators: list[str]) -> Edit:
    """Items change places and take their comments along, while the layout of the list stays."""
    source, text = unit.source, unit.source.text
    values = [unit.span(item.start, item.stop - 1) for item in items]
    comment_before = re.compile(r"/\*[^*\r\n]*\*/[ \t]*$")
    line_comment = re.compile(r"[ \t]*//[^\r\n]*")
    starts = []
    for item, value in zip(items, values, strict=True):
        comment = comment_before.search(text, source.ends[item.start - 1], value.start)
        starts.append(comment.start() if comment else value.start)
    ends = [source.ends[item.stop - (source[item.stop] != ",")] for item in items]
    comments = [line_comment.match(text, end) for end in ends]
    spans = [Span(*found.span()) for found in comments if found]
    # A line comment can only move to a place where a line ends.
    if len(spans) < len(items) or len(order) < len(items):
        spans = [Span(end, end) for end in ends]

    pieces: list[Piece] = []
    for slot, number in enumerate(order):
        pieces += (Span(starts[number], values[number].start), designators[number], values[number])
        place = slot if slot + 1 < len(order) else len(items) - 1
        pieces += (Span(values[place].end, ends[place]), spans[number])
        if slot + 1 < len(order):
            pieces.append(Span(spans[slot].end, starts[slot + 1]))
    return Edit(starts[0], spans[-1].end, tuple(pieces))
