"""A kernel whose warps wait for each other in different branches gets a wavefront for each warp.

Producer and consumer warps meet at named barriers, at a `cuda::barrier` or in a `cuda::pipeline`.
On 64-lane GPUs two warps share a wavefront and take turns at a branch, so such a wait would never
end. There the launch doubles the block, and the spare threads return at once.

    __global__ void relay(int *out) {      __global__ void relay(int *out) {
                                             if (hipify::is_spare_warp()) return;
    relay<<<blocks, 128>>>(out);           relay<<<blocks, hipify::spread(128)>>>(out);

This needs a block of at most 512 threads in one or two dimensions, and the kernel's launches in its
own file. Where the conversion can see that this fails, it reports the kernel.
"""

import re
from collections.abc import Callable, Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Fix, Need, Problem
from hipify.rules.kernel._kernel_code import is_built_cuda, sources_in_view
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.threads import Frames, Variation, parts_of_if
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
_ROLES = frozenset({"__barrier_sync_count", "pipeline_role"})
_MEMBER_WAITS = frozenset(
    {"wait", "wait_parity", "arrive_and_wait", "consumer_wait", "producer_acquire"}
)
_WAITS = frozenset(
    f"__mbarrier_{verb}_wait{form}" for verb in ("try", "test") for form in ("", "_parity")
)
_SPARE = "is_spare_warp"

# A token of one of the sources in view.
_Place = tuple[Source, int]


@rule(words={"__global__"})
def waiting_warps(unit: Unit) -> Iterator[Finding]:
    sources = sources_in_view(unit)
    if not any("bar" in source.text or "pipeline" in source.text for source in sources):
        return
    roles = [(source, index) for source in sources for index in _role_marks(source)]
    waits = [(source, index) for source in sources for index in _wait_marks(unit, source)]
    if waits := list(_with_callers(sources, waits)):
        is_divergent = _divergence(unit)
        roles += filter(is_divergent, waits)
    kernels = {
        kernel
        for source, index in _with_callers(sources, roles)
        if source is unit.source and is_built_cuda(unit, index)
        if (kernel := _function_around(source, index)) and _is_unspread_kernel(source, kernel)
    }
    for kernel in sorted(kernels, key=lambda each: each.parameters):
        yield _spread(unit, kernel)


def _role_marks(source: Source) -> Iterator[int]:
    yield from source.find(_ROLES)
    yield from _in_strings(source, _PARTIAL_BARRIER)
    for index in source.find("make_pipeline"):
        if source[index + 1] == "(" and len(source.brackets.arguments(index + 1) or ()) == 3:
            yield index


def _wait_marks(unit: Unit, source: Source) -> Iterator[int]:
    yield from source.find(_WAITS)
    yield from _in_strings(source, _PTX_WAIT)
    if "libcudacxx" in unit.facts.libraries:
        yield from (
            index for index in source.find(_MEMBER_WAITS) if source[index - 1] in (".", "->")
        )


def _in_strings(source: Source, pattern: re.Pattern[str]) -> Iterator[int]:
    for found in pattern.finditer(source.text):
        index = source.index_at(found.start() + 1) - 1
        if source[index].endswith('"') and source.ends[index] > found.start():
            yield index


def _function_around(source: Source, index: int) -> Scope | None:
    return next(
        (each for each in reversed(list(source.scopes.around(index))) if each.kind == "function"),
        None,
    )


def _with_callers(sources: list[Source], places: list[_Place]) -> Iterator[_Place]:
    """Also each mention of a function or macro that leads to one. Overloads count as one."""
    pending, seen = list(places), set()
    for source, index in pending:
        yield source, index
        if directive := source.directive_at(index):
            name = source[directive.first + 2]
        elif (function := _function_around(source, index)) and not _is_kernel(source, function):
            name = source[function.parameters - 1]
        else:
            continue
        if name not in seen:
            seen.add(name)
            pending += [(each, index) for each in sources for index in each.find(name)]


def _divergence(unit: Unit) -> Callable[[_Place], bool]:
    """Tells whether a token is under a condition that depends on the thread."""
    branches = [
        branch.any_text
        for tree in unit.program.trees
        for frame in Frames(tree).all(with_uncalled=True)
        for branch in frame.function.walk(kinds.IF)
        if branch.any_text and frame.variation(parts_of_if(branch)[0]) >= Variation.BY_WARP
    ]
    return lambda place: any(
        each.file.source.path == place[0].path and each.first <= place[1] <= each.last
        for each in branches
    )


def _is_kernel(source: Source, function: Scope) -> bool:
    return "__global__" in source.tokens[function.head.start : function.head.stop]


def _is_unspread_kernel(source: Source, function: Scope) -> bool:
    body = source.tokens[function.head.stop : source.brackets.partner(function.head.stop)]
    return _is_kernel(source, function) and _SPARE not in body


def _spread(unit: Unit, kernel: Scope) -> Fix | Problem:
    source, name_index = unit.source, kernel.parameters - 1
    name = source[name_index]
    launches = {_launched_name(source, each): each for each in find_launches(source)}
    mentions = [
        index
        for index in source.find(name)
        if source.scopes.function_around(index) or source.directive_at(index)
    ]
    blocks = [_block_of(source, launches[index]) for index in mentions if index in launches]
    if obstacle := _obstacle(unit, len(mentions), blocks):
        message = f"the warps of `{name}` wait for each other, which can hang, and {obstacle}"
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
