"""A kernel that may ask for more than 64 KiB of shared memory gets it from global memory.

NVIDIA's GPUs give a block up to 227 KiB once the program has opted in, and AMD's have 64 KiB. A
launch that fits runs as before. In one that does not, each block borrows a slice of global memory.

    __global__ void tile(int *out) {          __global__ void tile(int *out) {
                                                hipify::with_large_shared([&] {
      extern __shared__ int all[];                extern __shared__ int all_declared[];
                                                  auto &all = hipify::large_shared(all_declared);
      ...                                         ...
                                                });
    }                                         }
    cudaFuncSetAttribute(tile, ..., n);       hipify::allow_large_shared(tile, ..., n);
    tile<<<blocks, 256, n>>>(out);            tile<<<blocks, 256, hipify::shared_size(n)>>>(out);

Nothing changes where the size is known to fit, or where the program asks the GPU for its limit and
the size is no constant. The kernel's body and its launches must be in the file that opts in, or in
its headers.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import replace, report, span, wrap
from hipify.rules.findings import Edit, Finding, Fix, InFile, Need
from hipify.rules.kernel._kernel_code import KERNEL_CODE
from hipify.rules.kernel._statements import indented, layout_of, statement_text
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.threads import configuration_of
from hipify.semantics.values import (
    callee_of,
    limits,
    origins,
    reachable_calls,
    reachable_functions,
    variable_of,
)

SHARED_IN_GLOBAL = Code(
    "HIP333",
    "shared-in-global",
    "note",
    "low",
    "The kernel may ask for more than the 64 KiB of shared memory that an AMD GPU gives a block. "
    "Such a launch works on global memory, which is several times slower, and takes 908 KiB of it "
    "for each compute unit. For speed, choose tiles that fit in `sharedMemPerBlockOptin`.",
)
SHARED_TOO_LARGE = Code(
    "HIP334",
    "shared-too-large",
    "error",
    "medium",
    "The program asks for more than the 64 KiB of shared memory that an AMD GPU gives a block, so "
    "this call and the launch fail. The kernel could not be given global memory instead. That "
    "needs its body and its launches in this file or in its headers, outside any macro.",
)

_SUPPORT = "large_shared.h"
_OPT_IN = "cudaFuncSetAttribute"
_ATTRIBUTE = "cudaFuncAttributeMaxDynamicSharedMemorySize"
_QUERIES = frozenset({"sharedMemPerBlockOptin", "cudaDevAttrMaxSharedMemoryPerBlockOptin"})
_ROOM = 64 * 1024
# The positions of the kernel and of the size.
_TAKING_SIZE = {
    "cudaLaunchKernel": (0, 4),
    "cudaLaunchCooperativeKernel": (0, 4),
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor": (1, 3),
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags": (1, 3),
    "cudaOccupancyMaxPotentialBlockSize": (2, 3),
    "cudaOccupancyMaxPotentialBlockSizeWithFlags": (2, 3),
}
_SIZE_FIELDS = ("dynamicSmemBytes", "sharedMemBytes")


class _Change(NamedTuple):
    place: Text
    edits: tuple[Edit, ...]


class _Launch(NamedTuple):
    # Empty if some kernel that it may start is out of sight.
    kernels: frozenset[Node]
    size: Node


@rule(mentions=KERNEL_CODE)
def large_shared_memory(unit: Unit) -> Iterator[Finding]:
    # The file that includes a header also sees its launches.
    if unit.includer or not unit.sees({_ATTRIBUTE}):
        return
    for tree in unit.program.trees:
        for call in reachable_calls(tree.root, {_OPT_IN}):
            if len(call.arguments) == 3 and _may_be_too_large(unit, call):
                yield from _opt_in(call, tree.remembered(_launches, tree.root))


def _may_be_too_large(unit: Unit, call: Node) -> bool:
    kernel, attribute, size = call.arguments
    if attribute.ignore_paren_casts.cuda_name != _ATTRIBUTE:
        return False
    static = max((_static_bytes(function) for function in _kernels(kernel)), default=0)
    largest = limits(size).highest
    is_constant = all(value.value is not None for value in origins(size))
    return largest + static > _ROOM and (is_constant or not unit.sees(_QUERIES))


def _opt_in(call: Node, all_launches: list[_Launch]) -> Iterator[Finding]:
    kernels = _kernels(call.arguments[0])
    launches = [launch for launch in all_launches if launch.kernels & kernels]
    # A launch cannot tell its kernels apart, so all that it may start must be ready.
    kernels = kernels.union(*(launch.kernels for launch in launches))
    changes = [
        call.token and _Change(call.token, (replace(call.token, "hipify::allow_large_shared"),)),
        *(_wrapped(launch.size, "hipify::shared_size") for launch in launches),
        *(change for kernel in kernels for change in _kernel_changes(kernel)),
    ]
    if launches and all(changes):
        yield from (_as_finding(change) for change in changes if change)
        message = (
            "a launch with over 64 KiB of shared memory will use global memory, which is slower"
        )
        yield report(SHARED_IN_GLOBAL, call, message)
    elif limits(call.arguments[2]).lowest > _ROOM and not _is_in_pattern(call):
        message = "this asks for over 64 KiB of shared memory, for a kernel or launch out of sight"
        yield report(
            SHARED_TOO_LARGE, call, message, "Move them into this file, or use smaller tiles"
        )


def _is_in_pattern(call: Node) -> bool:
    return any(not argument.type.is_known for argument in call.arguments) or (
        call.function is not None and call.function.kind == kinds.FUNCTION_TEMPLATE
    )


def _as_finding(change: _Change) -> InFile:
    need = Need(_SUPPORT, change.place.first, is_device_code=True)
    return InFile(change.place.file.source.path, Fix((*change.edits, need)))


def _wrapped(expression: Node, function: str) -> _Change | None:
    text = expression.any_text or expression.ignore_paren_casts.any_text
    return text and _Change(text, (wrap(text, f"{function}(", ")"),))


def _kernels(expression: Node) -> frozenset[Node]:
    """Those that an expression may stand for. Empty unless all have a body in sight."""
    values = (
        value.children[0].ignore_paren_casts if value.operator == "&" else value
        for value in origins(expression)
    )
    found = {value.referenced for value in values if value.kind != kinds.NULL}
    kernels = {
        kernel for kernel in found if kernel and kernel.has(kinds.GLOBAL_QUALIFIER) and kernel.body
    }
    return frozenset(kernels if kernels == found else ())


def _launches(root: Node) -> list[_Launch]:
    found = []
    for function in reachable_functions(root):
        for call in function.walk(kinds.CALL):
            if configuration := configuration_of(call):
                sizes = [
                    size for size in configuration.arguments[2:3] if size in configuration.children
                ]
                found += [_Launch(_kernels(call.children[0]), size) for size in sizes]
            elif positions := _TAKING_SIZE.get(call.cuda_name):
                kernel, size = positions
                written = [
                    size for size in call.arguments[size : size + 1] if size in call.children
                ]
                found += [_Launch(_kernels(call.arguments[kernel]), size) for size in written]
        for store in function.walk(kinds.BINARY):
            if store.operator == "=" and store.children[0].cuda_name in _SIZE_FIELDS:
                named = (_kernels(name) for name in function.walk(kinds.NAME))
                found.append(_Launch(frozenset().union(*named), store.children[1]))
    return found


def _functions_of(kernel: Node) -> list[Node]:
    found = [kernel]
    for function in found:
        callees = dict.fromkeys(filter(None, map(callee_of, function.walk(kinds.CALL))))
        found += [callee for callee in callees if callee not in found]
    return found


def _shared_uses(kernel: Node) -> dict[Node, list[Node]]:
    uses: dict[Node, list[Node]] = {}
    for name in (name for function in _functions_of(kernel) for name in function.walk(kinds.NAME)):
        if (variable := variable_of(name)) and variable.has(kinds.SHARED_QUALIFIER):
            uses.setdefault(variable, []).append(name)
    return uses


def _static_bytes(kernel: Node) -> int:
    return sum(
        max(variable.type.size, 0) for variable in _shared_uses(kernel) if not variable.is_extern
    )


def _kernel_changes(kernel: Node) -> Iterator[_Change | None]:
    """None for each change that a macro stands in the way of."""
    dynamic = {
        variable: uses for variable, uses in _shared_uses(kernel).items() if variable.is_extern
    }
    if dynamic and kernel.body:
        yield _body_change(kernel.body)
    for variable, uses in dynamic.items():
        if renamed := _declaration_change(variable, uses):
            yield renamed
        else:
            yield from (_wrapped(use, "hipify::large_shared") for use in uses)


def _body_change(body: Node) -> _Change | None:
    brace = body.token
    if brace is None or brace != body.place or brace.is_in_macro:
        return None
    source = brace.file.source
    closing = source.brackets.partner(brace.first)
    inside = brace.at(brace.first + 1, closing - 1)
    gap, step = layout_of(inside)
    start, end = source.ends[brace.first], source.starts[closing]
    end = start + len(source.text[start:end].rstrip())
    before, after = f"{gap}hipify::with_large_shared([&] {{", "});"
    is_multiline = source.newline in source.text[end : source.starts[closing]]
    after = (gap if step else source.newline if is_multiline else " ") + after
    code = span(inside)._replace(start=start, end=end)
    indents = indented(brace.at(brace.first, closing - 1), step)
    return _Change(brace, (Edit(start, end, (before, code, after)), *indents))


def _declaration_change(variable: Node, uses: list[Node]) -> _Change | None:
    """A reference takes over a local array's name. A lambda could not copy that."""
    name, statement = variable.token, variable.parent
    if not (name and statement and statement.kind == kinds.DECLARATIONS) or name != variable.place:
        return None
    text = statement_text(statement)
    is_captured = any(outer.kind == kinds.LAMBDA for use in uses for outer in use.ancestors())
    if text is None or len(statement.children) > 1 or is_captured or name.is_in_macro:
        return None
    [word], end = name.words, text.at(text.last)
    gap, step = layout_of(text)
    step = step if variable.function and variable.function.has(kinds.GLOBAL_QUALIFIER) else ""
    alias = f"{gap}{step}auto &{word} = hipify::large_shared({word}_declared);"
    return _Change(name, (replace(name, f"{word}_declared"), wrap(end, "", alias)))
