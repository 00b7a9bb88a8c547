"""A kernel whose warps wait for each other in different branches gets a wavefront for each warp.

Producer and consumer warps meet at named barriers, at a `cuda::barrier` or in a `cuda::pipeline`.
On 64-lane GPUs two warps share a wavefront and take turns at a branch, so such a wait would never
end. There the launch doubles the block, and the spare threads return at once.

    __global__ void relay(int *out) {      __global__ void relay(int *out) {
                                             if (hipify::is_spare_warp()) return;
    relay<<<blocks, 128>>>(out);           relay<<<blocks, hipify::spread(128)>>>(out);

This needs a block of at most 512 threads in one or two dimensions, and the kernel's launches in its
own file. Where the conversion can see that this fails, or cannot tell whether an object that is
waited on is CUDA's, it reports the kernel.
"""

import re
from collections.abc import Callable, Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Fix, Need, Problem
from hipify.rules.kernel._kernel_code import is_built_cuda, sources_in_view
from hipify.rules.kernel._subscriptions import (
    frames,
)
from hipify.rules.questions import uses_of
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.semantics.origin import Origin, common_origin
from hipify.semantics.text import Text
from hipify.semantics.threads import Variation, parts_of_if
from hipify.syntax.launches import Launch, find_launches
from hipify.syntax.scopes import Scope
from hipify.syntax.tokens import Source

WAITING_WARPS = Code(
    "HIP307",
    "waiting-warps",
    "warning",
    "medium",
    "Warps of this kernel wait for each other from different branches. On GPUs with 64 lanes two "
    "warps share a wavefront, and if those two wait for each other the kernel traps or hangs. It "
    "is right as it stands if each role takes a multiple of 64 threads, and on GPUs with 32 lanes.",
)

_PARTIAL_BARRIER = re.compile(r"\b(bar|barrier)(\.cta)?\.(arrive|sync)(\.aligned)?\s+[^,;]+,")
_PTX_WAIT = re.compile(r"mbarrier\.(try|test)_wait")
_WAITING_TYPES = frozenset({"barrier", "pipeline", "make_pipeline"})
_MEMBER_WAITS = frozenset(
    {"wait", "wait_parity", "arrive_and_wait", "consumer_wait", "producer_acquire"}
)
_WAITS = frozenset(
    f"__mbarrier_{verb}_wait{form}" for verb in ("try", "test") for form in ("", "_parity")
)
_SPARE = "is_spare_warp"


@rule(words={"__global__"})
def waiting_warps(unit: Unit) -> Iterator[Finding]:
    files = [*unit.headers, unit.file]
    roles = [mark for file in files for mark in _role_marks(unit, file)]
    waits = {mark: origin for file in files for mark, origin in _wait_marks(unit, file)}
    if not roles and not waits:
        return
    sure = _kernels(unit, roles, [mark for mark in waits if waits[mark] is Origin.CUDA])
    doubtful = _kernels(unit, [], [mark for mark in waits if waits[mark] is Origin.UNKNOWN])
    for kernel in sorted(sure | doubtful, key=lambda scope: scope.parameters):
        yield _spread(unit, kernel, is_sure=kernel in sure)


def _kernels(unit: Unit, roles: list[Text], waits: list[Text]) -> set[Scope]:
    """The file's kernels that reach a role, or that reach a wait in a branch."""
    files, source = [*unit.headers, unit.file], unit.source
    if waits:
        roles = [*roles, *filter(_divergence(unit), _with_callers(files, waits))]
    return {
        kernel
        for place in _with_callers(files, roles)
        if place.file is unit.file and is_built_cuda(unit, place.first)
        if (kernel := _function_around(source, place.first)) and _is_unspread_kernel(source, kernel)
    }


def _role_marks(unit: Unit, file: File) -> Iterator[Text]:
    source = file.source
    indices = [*source.find("__barrier_sync_count"), *_in_strings(source, _PARTIAL_BARRIER)]
    if "libcudacxx" in unit.facts.libraries:
        own = unit.names.declared
        indices += source.find("pipeline_role") if "pipeline_role" not in own else ()
        for index in source.find("make_pipeline") if "make_pipeline" not in own else ():
            if source[index + 1] == "(" and len(source.brackets.arguments(index + 1) or ()) == 3:
                indices.append(index)
    return (Text(file, index, index) for index in indices)


def _wait_marks(unit: Unit, file: File) -> Iterator[tuple[Text, Origin]]:
    source = file.source
    for index in (*source.find(_WAITS), *_in_strings(source, _PTX_WAIT)):
        yield Text(file, index, index), Origin.CUDA
    for index in source.find(_MEMBER_WAITS) if unit.sees(_WAITING_TYPES) else ():
        if source[index - 1] in (".", "->") and "libcudacxx" in unit.facts.libraries:
            token = Text(file, index, index)
            uses = {use.origin for use in uses_of(unit, token)}
            # Spare warps do no harm to the template's other uses.
            yield token, Origin.CUDA if Origin.CUDA in uses else common_origin(uses)


def _in_strings(source: Source, pattern: re.Pattern[str]) -> Iterator[int]:
    for found in pattern.finditer(source.text) if "bar" in source.text else ():
        index = source.index_at(found.start() + 1) - 1
        if source[index].endswith('"') and source.ends[index] > found.start():
            yield index


def _function_around(source: Source, index: int) -> Scope | None:
    return next(
        (each for each in reversed(list(source.scopes.around(index))) if each.kind == "function"),
        None,
    )


def _with_callers(files: list[File], places: list[Text]) -> Iterator[Text]:
    """Also each mention of a function or macro that leads to one. Overloads count as one."""
    pending, seen = list(places), set()
    for place in pending:
        yield place
        source = place.file.source
        function = _function_around(source, place.first)
        if directive := source.directive_at(place.first):
            name = source[directive.first + 2]
        elif function and not _is_kernel(source, function):
            name = source[function.parameters - 1]
        else:
            continue
        if name not in seen:
            seen.add(name)
            pending += [
                Text(file, index, index) for file in files for index in file.source.find(name)
            ]


def _divergence(unit: Unit) -> Callable[[Text], bool]:
    """Tells whether a token is under a condition that depends on the thread."""
    branches = [
        branch.any_text
        for frame in frames(unit, with_uncalled=True)
        for branch in frame.function.walk(kinds.IF)
        if branch.any_text and frame.variation(parts_of_if(branch)[0]) >= Variation.BY_WARP
    ]
    return lambda place: any(
        branch.file is place.file and branch.first <= place.first <= branch.last
        for branch in branches
    )


def _is_kernel(source: Source, function: Scope) -> bool:
    return "__global__" in source.tokens[function.head.start : function.head.stop]


def _is_unspread_kernel(source: Source, function: Scope) -> bool:
    body = source.tokens[function.head.stop : source.brackets.partner(function.head.stop)]
    return _is_kernel(source, function) and _SPARE not in body


def _spread(unit: Unit, kernel: Scope, is_sure: bool) -> Fix | Problem:
    source, name_index = unit.source, kernel.parameters - 1
    name = source[name_index]
    launches = {_launched_name(source, each): each for each in find_launches(source)}
    mentions = [
        index
        for index in source.find(name)
        if source.scopes.function_around(index) or source.directive_at(index)
    ]
    blocks = [_block_of(source, launches[index]) for index in mentions if index in launches]
    obstacle = _obstacle(unit, len(mentions), blocks) if is_sure else "the object's type is unknown"
    if obstacle:
        verb = "wait" if is_sure else "may wait"
        message = f"the warps of `{name}` {verb} for each other, which can hang, and {obstacle}"
        return Problem(
            WAITING_WARPS, name_index, message, "Give each role a multiple of 64 threads"
        )
    edits = [
        unit.wrap(block.start, block.stop - 1, "hipify::spread(", ")") for block in blocks if block
    ]
    for index in kernel.head:
        if source[index] == "__launch_bounds__" and (
            bounds := source.brackets.arguments(index + 1)
        ):
            edits.append(
                unit.wrap(bounds[0].start, bounds[0].stop - 1, "hipify::spread_bound(", ")")
            )
    need = Need("spread_warps.h", kernel.head.start, is_device_code=True)
    return Fix((*edits, _opening_statement(source, kernel.head.stop), need))


def _obstacle(unit: Unit, mentions: int, blocks: list[range | None]) -> str:
    if not blocks or len(blocks) < mentions or None in blocks or unit.suffix != ".cu":
        return "not all of its launches can be widened here"
    for source in sources_in_view(unit):
        if any(source[index + 2] == "z" for index in source.find({"threadIdx", "blockDim"})):
            return "the file uses the third dimension of its blocks"
    return "CUB needs whole wavefronts" if "cub" in unit.facts.libraries else ""


def _launched_name(source: Source, launch: Launch) -> int:
    last = launch.opening.start - 1
    return source.brackets.opening_angle(last) - 1 if source[last].startswith(">") else last


def _block_of(source: Source, launch: Launch) -> range | None:
    commas, index = [], launch.opening.stop
    while index < launch.closing.start:
        if source[index] == "<":
            return None  # A comma in template arguments would mislead.
        if source[index] == ",":
            commas.append(index)
        index = max(index, source.brackets.partner(index)) + 1
    stops = [*commas[1:], launch.closing.start]
    return range(commas[0] + 1, stops[0]) if commas and source[commas[0] + 1] != "{" else None


def _opening_statement(source: Source, brace: int) -> Edit:
    gap = source.text[source.ends[brace] : source.starts[brace + 1]]
    indent = source.newline + (re.split(r"[\r\n]", gap)[-1] or "  ") if "\n" in gap else " "
    return Edit(
        source.ends[brace], source.ends[brace], (f"{indent}if (hipify::{_SPARE}()) return;",)
    )
