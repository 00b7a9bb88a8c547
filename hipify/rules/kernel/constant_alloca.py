"""An `alloca` of constant size in device code becomes an array.

nvcc adds it to the function's frame. After a branch, clang takes it from a stack of 1 KiB.

    Node *nodes = (Node *)alloca(1024 * sizeof(Node));

    alignas(16) char nodes_storage[1024 * sizeof(Node)];
    Node *nodes = (Node *)(void *)nodes_storage;
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, replace, span
from hipify.rules.findings import Finding, Span
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node

_NAMES = frozenset({"alloca", "__builtin_alloca"})


@on_nodes(kinds.VARIABLE, words=_NAMES)
def constant_alloca(unit: Unit, variable: Node) -> Iterator[Finding]:
    allocation = fixed_allocation(variable)
    call = allocation.text if allocation else None
    whole = variable.parent.text if variable.parent else None
    if call is None or whole is None:
        return
    name = f"{variable.spelling}_storage"
    amount = call.at(call.first + 2, call.last - 1)
    start, end = span(whole)
    source = whole.file.source
    before = source.text[source.text.rfind("\n", 0, start) + 1 : start]
    gap = " " if before.strip() else source.newline + before
    array = (f"alignas(16) char {name}[", span(amount), "];", gap)
    rest = (Span(start, span(call).start), f"(void *){name}", Span(span(call).end, end))
    yield fix(whole, replace(whole, *array, *rest))


def fixed_allocation(variable: Node) -> Node | None:
    """The call in a variable's initialiser, if an array can take its place."""
    statement, function = variable.parent, variable.function
    # The array must live as long as the function runs.
    if not (statement and function and statement.parent is function.body):
        return None
    calls = [call for call in variable.walk(kinds.CALL) if _is_alloca(call) and call.arguments]
    is_fixed = len(calls) == 1 and _is_constant(calls[0].arguments[0])
    return calls[0] if is_fixed and variable.is_device_only else None


def _is_alloca(call: Node) -> bool:
    callee = call.referenced
    is_programs = callee is not None and callee.body is not None
    return call.text is not None and call.text.words[0] in _NAMES and not is_programs


def _is_constant(size: Node) -> bool:
    """Whatever a template's arguments are."""
    variables = (name.referenced for name in size.walk(kinds.NAME))
    return size.value is not None and all(
        variable and (variable.is_constant or variable.kind == kinds.ENUMERATOR)
        for variable in variables
    )
