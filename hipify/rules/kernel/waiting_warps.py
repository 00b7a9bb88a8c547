"""A kernel whose warps wait for each other in different branches gets a wavefront for each warp.

Producer and consumer warps meet at named barriers, at a `cuda::barrier`, in a `cuda::pipeline`, at
flags in memory or at `__syncthreads` in different arms. On 64-lane GPUs two warps share a
wavefront and take turns at a branch, so such a wait would never end. There the launch doubles the
block, and the spare threads return at once.

    __global__ void relay(int *out) {      __global__ void relay(int *out) {
                                             if (hipify::is_spare_warp()) return;
    relay<<<blocks, 128>>>(out);           relay<<<blocks, hipify::spread(128)>>>(out);

This needs a block of at most 512 threads in one or two dimensions, and launches that name the
kernel and can see its body. Where the conversion finds that this fails, or cannot tell whether an
object that is waited on is CUDA's, it reports the kernel.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import report, wrap
from hipify.rules.findings import Edit, Finding, Fix, InFile, Need
from hipify.rules.kernel._kernel_code import KERNEL_CODE, has_kernel_code, sources_in_view
from hipify.rules.kernel._merged_arms import merged
from hipify.rules.kernel._progress import OwnWavefronts, remedies
from hipify.rules.kernel._split_branches import split_branches
from hipify.rules.kernel._subscriptions import frames
from hipify.rules.questions import uses_of
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.semantics.origin import Origin, common_origin
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.semantics.threads import Variation, parts_of_if
from hipify.syntax.launches import Launch, find_launches
from hipify.syntax.scopes import Scope
from hipify.syntax.source import Source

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
_HARMLESS_CALLS = ("cudaFunc", "cudaOccupancy", "hipFunc", "hipOccupancy")


class _Kernel(NamedTuple):
    name: Text
    scope: Scope


@rule(mentions=KERNEL_CODE)
def waiting_warps(unit: Unit) -> Iterator[Finding]:
    # The file that includes a header also sees its launches.
    if unit.includer or not has_kernel_code(unit):
        return
    files = [*unit.headers, unit.file]
    roles = [mark for file in files for mark in _role_marks(unit, file)]
    splits = (split for split in split_branches(unit) if split.is_by_warp and not merged(split))
    roles += filter(None, (split.branch.place for split in splits))
    flags = {
        place: remedy.is_required
        for remedy in sorted(_own_wavefronts(unit), key=lambda remedy: remedy.is_required)
        if (place := remedy.wait.path[0].place)
    }
    roles += (place for place in flags if flags[place])
    waits = {mark: origin for file in files for mark, origin in _wait_marks(unit, file)}
    if not (roles or waits or flags):
        return
    sure = _kernels(unit, roles, [mark for mark in waits if waits[mark] is Origin.CUDA])
    doubtful = _kernels(unit, [], [mark for mark in waits if waits[mark] is Origin.UNKNOWN])
    helped = _kernels(unit, list(flags), [])
    for kernel in {**sure, **helped, **doubtful}.values():
        is_sure = kernel.name in sure or kernel.name not in doubtful
        for found in _spread(unit, kernel, is_sure):
            if kernel.name in sure or not is_sure or isinstance(found.finding, Fix):
                yield found


def _own_wavefronts(unit: Unit) -> Iterator[OwnWavefronts]:
    return (remedy for remedy in remedies(unit) if isinstance(remedy, OwnWavefronts))


def _kernels(unit: Unit, roles: list[Text], waits: list[Text]) -> dict[Text, _Kernel]:
    """Those that reach a role, or that reach a wait in a branch."""
    if waits:
        roles = [*roles, *filter(_divergence(unit), _with_callers(unit, waits))]
    found = {}
    for place in _with_callers(unit, roles):
        source = place.file.source
        scope = _function_around(source, place.first)
        if scope and _is_built(place) and _is_kernel(unit, source, scope):
            name = place.at(scope.parameters - 1)
            found[name] = _Kernel(name, scope)
    return found


def _is_built(place: Text) -> bool:
    region = place.file.regions.at(place.first)
    return region is not Region.HIP and region < Region.DEAD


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
    """The outermost, so that a lambda counts as a part of its function."""
    functions = [scope for scope in source.scopes.around(index) if scope.kind == "function"]
    return functions[-1] if functions else None


def _with_callers(unit: Unit, places: list[Text]) -> Iterator[Text]:
    """Also each mention of a function or macro that leads to one. Overloads count as one."""
    files, pending, seen = [*unit.headers, unit.file], list(places), set()
    for place in pending:
        yield place
        source = place.file.source
        function = _function_around(source, place.first)
        if directive := source.directive_at(place.first):
            name = source[directive.first + 2]
        elif function and not _is_kernel(unit, source, function):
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


@shared
def _macros(unit: Unit) -> dict[str, list[Text]]:
    """The bodies of each macro in view."""
    found = defaultdict(list)
    for file in (*unit.headers, unit.file):
        for line in file.source.directives:
            if line.name == "define":
                found[file.source[line.first + 2]].append(Text(file, line.first + 3, line.stop - 1))
    return dict(found)


def _expanded(unit: Unit, text: Text) -> list[Text]:
    """The text, and the bodies of the macros that it uses."""
    texts = [text]
    for part in texts:
        bodies = (body for word in part.words for body in _macros(unit).get(word, ()))
        texts += [body for body in dict.fromkeys(bodies) if body not in texts]
    return texts


def _head(unit: Unit, source: Source, function: Scope) -> list[Text]:
    file = next(file for file in (unit.file, *unit.headers) if file.source is source)
    return _expanded(unit, Text(file, function.head.start, function.parameters - 1))


def _is_kernel(unit: Unit, source: Source, function: Scope) -> bool:
    return any("__global__" in part.words for part in _head(unit, source, function))


def _spread(unit: Unit, kernel: _Kernel, is_sure: bool) -> Iterator[InFile]:
    name, source = kernel.name, kernel.name.file.source
    blocks = [_block_at(mention) for mention in _mentions(unit, name.words[0])]
    if name.file is not unit.file and not blocks:
        return
    opening = kernel.scope.head.stop
    is_converted = _SPARE in source.tokens[opening : opening + 8]
    obstacle = _obstacle(unit, blocks) if is_sure else "the object's type is unknown"
    if obstacle and not is_converted:
        verb = "wait" if is_sure else "may wait"
        message = (
            f"the warps of `{name.words[0]}` {verb} for each other, which can hang, and {obstacle}"
        )
        yield report(WAITING_WARPS, name, message, "Give each role a multiple of 64 threads")
    if obstacle:
        return
    for block in blocks:
        if block and block.words[:3] != ["hipify", "::", "spread"]:
            yield _change(block, wrap(block, "hipify::spread(", ")"))
    if not is_converted:
        yield _change(name.at(kernel.scope.head.start), _opening_statement(source, opening))
        for bound in _launch_bounds(_head(unit, source, kernel.scope)):
            yield _change(bound, wrap(bound, "hipify::spread_bound(", ")"))


def _change(place: Text, edit: Edit) -> InFile:
    need = Need("spread_warps.h", place.first, is_device_code=True)
    return InFile(place.file.source.path, Fix((edit, need)))


def _launch_bounds(head: list[Text]) -> Iterator[Text]:
    for part in head:
        source = part.file.source
        for index in range(part.first, part.last):
            bounds = source[index] == "__launch_bounds__" and source.brackets.arguments(index + 1)
            if bounds and source[bounds[0].start] != "hipify":
                yield part.at(bounds[0].start, bounds[0].stop - 1)


def _mentions(unit: Unit, name: str) -> Iterator[Text]:
    """The uses of a kernel that may lead to a launch."""
    for file in (*unit.headers, unit.file):
        source = file.source
        for index in source.find(name):
            is_use = source.scopes.function_around(index) or source.directive_at(index)
            caller = source[source.brackets.enclosing(index) - 1]
            if is_use and not caller.startswith(_HARMLESS_CALLS):
                yield Text(file, index, index)


def _obstacle(unit: Unit, blocks: list[Text | None]) -> str:
    if not blocks or None in blocks:
        return "not all of its launches can be widened here"
    for source in sources_in_view(unit):
        if any(source[index + 2] == "z" for index in source.find({"threadIdx", "blockDim"})):
            return "the file uses the third dimension of its blocks"
    return "CUB needs whole wavefronts" if "cub" in unit.facts.libraries else ""


def _block_at(mention: Text) -> Text | None:
    """The size of the block, if the mention is a launch."""
    source = mention.file.source
    opening = source.brackets.enclosing(mention.first)
    if source[opening - 1] in ("cudaLaunchKernel", "hipLaunchKernel"):
        sizes = source.brackets.arguments(opening) or []
    else:
        launches = find_launches(source)
        launch = next(
            (one for one in launches if _launched_name(source, one) == mention.first), None
        )
        sizes = [range(0), *_launch_arguments(source, launch)] if launch else []
    if len(sizes) < 3 or source[sizes[2].start] == "{":
        return None
    return mention.at(sizes[2].start, sizes[2].stop - 1)


def _launched_name(source: Source, launch: Launch) -> int:
    last = launch.opening.start - 1
    return source.brackets.opening_angle(last) - 1 if source[last].startswith(">") else last


def _launch_arguments(source: Source, launch: Launch) -> list[range]:
    starts, index = [launch.opening.stop], launch.opening.stop
    while index < launch.closing.start:
        if source[index] == "<" and source[index - 1].isidentifier():
            closing = source.brackets.closing_angle(index)
            index = closing if index < closing < launch.closing.start else index
        elif source[index] == ",":
            starts.append(index + 1)
        index = max(index, source.brackets.partner(index)) + 1
    return [
        range(start, after - 1) for start, after in pairwise([*starts, launch.closing.start + 1])
    ]


def _opening_statement(source: Source, brace: int) -> Edit:
    gap = source.text[source.ends[brace] : source.starts[brace + 1]]
    is_own_line = "\n" in gap and not source.directive_at(brace)
    indent = source.newline + (re.split(r"[\r\n]", gap)[-1] or "  ") if is_own_line else " "
    return Edit(
        source.ends[brace], source.ends[brace], (f"{indent}if (hipify::{_SPARE}()) return;",)
    )
