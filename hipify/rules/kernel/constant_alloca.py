"""An `alloca` of constant size in device code becomes an array.

nvcc adds it to the function's frame. After a branch, clang takes it from a stack of 1 KiB.

                                          alignas(16) char data_storage[4096];
    if (is_outside) return;               if (is_outside) return;
    void *data = alloca(4096);            void *data = (void *)data_storage;
"""

from collections.abc import Iterator

from hipify.rules import on_nodes
from hipify.rules.editing import fix, opening_statement, replace
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node

_NAMES = frozenset({"alloca", "__builtin_alloca"})


@on_nodes(kinds.VARIABLE, words=_NAMES)
def constant_alloca(unit: Unit, variable: Node) -> Iterator[Finding]:
    allocation = fixed_allocation(variable)
    call = allocation.text if allocation else None
    body = variable.function.body if variable.function else None
    if call is None or body is None or body.text is None:
        return
    source = call.file.source
    namesakes = [
        other for other in body.walk(kinds.VARIABLE) if other.spelling == variable.spelling
    ]
    number = namesakes.index(variable) + 1
    name = f"{variable.spelling}_storage" + (f"_{number}" if number > 1 else "")
    size = source.spelling(call.first + 2, call.last - 1)
    # At the top, the array lives as long as the function runs.
    array = opening_statement(source, body.text.first, f"alignas(16) char {name}[{size}];")
    yield fix(call, array, replace(call, f"(void *){name}"))


def fixed_allocation(variable: Node) -> Node | None:
    """The call in a variable's initialiser, if one array can take its place."""
    calls = [call for call in variable.walk(kinds.CALL) if _is_alloca(call) and call.arguments]
    if len(calls) != 1 or not _is_constant(calls[0].arguments[0]) or not variable.is_device_only:
        return None
    may_repeat = any(outer.kind in (*kinds.LOOPS, kinds.LAMBDA) for outer in variable.ancestors())
    return None if may_repeat else calls[0]


def _is_alloca(call: Node) -> bool:
    callee = call.referenced
    is_programs = callee is not None and callee.body is not None
    return call.text is not None and call.text.words[0] in _NAMES and not is_programs


def _is_constant(size: Node) -> bool:
    """Whatever a template's arguments are, and without the function's own variables."""
    names = (name.referenced for name in size.walk(kinds.NAME))
    return size.value is not None and all(name and _is_global_constant(name) for name in names)


def _is_global_constant(name: Node) -> bool:
    return name.kind == kinds.ENUMERATOR or (name.is_constant and not name.is_local)
