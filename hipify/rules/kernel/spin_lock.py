"""A thread that waits for a lock or a flag no longer holds up the thread that it waits for.

NVIDIA GPUs since Volta let each thread of a warp make progress by itself. The lanes of a wavefront
run in step: the one that wins a lock waits at the end of the loop for the others, which wait for
the lock. Two CUDA warps can share a wavefront, so one contender in each warp is already too many.

Where the loop stands in the same function as the release, the locked code moves into it. The
compiler would move it out again, were it not for `hipify::Rejoin`. A loop that already has this
form only gets that line.

    while (atomicCAS(lock, 0, 1) != 0) {}        while (true) {
    work();                                        const hipify::Rejoin rejoin;
    atomicExch(lock, 0);                           if (atomicCAS(lock, 0, 1) != 0) continue;
                                                   work();
                                                   atomicExch(lock, 0);
                                                   break;
                                                 }

Where a function, a class or a macro hides the loop, or several locks are held, the lanes take
turns. If one lane locks for its whole warp or tile, those take turns instead.

    mutex.lock();                                HIPIFY_LANE_BY_LANE {
    work();                                        mutex.lock();
    mutex.unlock();                                work();
                                                   mutex.unlock();
                                                 }

A wait for a flag that another thread of the block sets later is treated alike, and may also give
[each warp a wavefront](waiting_warps.md). Atomics, `volatile`, inline PTX and libcu++'s atomics,
semaphores and latches all count. Nothing changes where only one thread of a block waits, or where
a loop tries another address or value each time round.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.editing import fix, replace, report, span, wrap
from hipify.rules.findings import Edit, Finding, Piece, Span
from hipify.rules.kernel._kernel_code import KERNEL_CODE
from hipify.rules.kernel._progress import WARP, Retry, Stuck, Turns, may_poll, remedies
from hipify.rules.kernel._rejoining import REJOIN, loops_to_rejoin
from hipify.rules.kernel._statements import (
    JUMPS,
    Run,
    hoist,
    indented,
    layout_of,
    outliving,
    replacing,
    runs_around,
    statement_text,
    text_of,
    with_comment,
)
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text

SPIN_LOCK = Code(
    "HIP304",
    "spin-lock",
    "warning",
    "medium",
    "The loop waits for another thread, and the conversion could not rewrite it, for the reason "
    "that the message gives. If both threads are lanes of one wavefront, the kernel hangs. Take "
    "and release the lock in one function, with no barrier between them; that form is converted. "
    "Or let one thread of each block take the lock.",
)
RISING_TURNS = Code(
    "HIP332",
    "rising-turns",
    "note",
    "low",
    "The threads of a wavefront wait for each other's flags, so they go through this code one lane "
    "or one warp at a time, from the lowest. That is slower, and it hangs if a thread waits for a "
    "later one of its wavefront. A wait that is the first statement of the code which it guards, "
    "and is written out as a `while` loop, needs no turns.",
)

_SUPPORT = "progress.h"
_DECLARATION = f"const hipify::{REJOIN} rejoin;"
_BY_LANE, _BY_WARP, _BY_TILE = "HIPIFY_LANE_BY_LANE", "HIPIFY_WARP_BY_WARP", "HIPIFY_TILE_BY_TILE"


@rule(mentions=KERNEL_CODE)
def spin_lock(unit: Unit) -> Iterator[Finding]:
    if not may_poll(unit):
        return
    found = [remedy for remedy in remedies(unit) if not _is_converted(remedy.wait.path)]
    runs = [remedy.run for remedy in found if isinstance(remedy, Retry | Turns)]
    for remedy in found:
        if isinstance(remedy, Retry):
            yield from _retry(remedy)
        elif isinstance(remedy, Turns):
            yield from _in_turns(remedy)
        elif isinstance(remedy, Stuck):
            message = f"this wait can hang its wavefront, because {remedy.reason}"
            way_out = "Let one thread of each block wait"
            yield report(SPIN_LOCK, remedy.wait.spin.poll.node, message, way_out)
    for loop in loops_to_rejoin(unit):
        if not _is_converted((loop,)) and not any(run.holds(loop) for run in runs):
            yield from _rejoined(loop)


def _is_converted(path: tuple[Node, ...]) -> bool:
    """Whether some node on the way to a wait stands in one of the forms that this rule writes."""
    for place in filter(None, (node.place for node in path)):
        source = place.file.source
        for scope in source.scopes.around(place.first):
            words = source.tokens[scope.head.start : scope.head.stop + 5]
            if not {_BY_LANE, _BY_WARP, _BY_TILE, REJOIN}.isdisjoint(words):
                return True
    return False


def _enclosed(run: Run, opening: list[str], closing: list[str], *more: Edit) -> Iterator[Finding]:
    """The first of `opening` opens the braces. The other lines go inside them."""
    if (text := text_of(run)) is None:
        return
    gap, step = layout_of(text)
    hoists = list(dict.fromkeys(filter(None, map(hoist, outliving(run.statements, run.following)))))
    pieces: list[Piece] = [piece for moved in hoists for piece in (*moved.declaration, gap)]
    pieces += (line + gap + step for line in opening)
    whole = with_comment(text)
    pieces += replacing(whole, {moved.omitted: "" for moved in hoists})
    is_line_taken = whole.end > span(text).end or text.at(text.last).is_in_macro
    if is_line_taken and gap == " ":
        gap = text.file.source.newline
    pieces += (*(gap + step + line for line in closing), gap + "}")
    if opening[0] != "while (true) {" and _ends_function_with_value(run):
        pieces.append(f"{gap}__builtin_unreachable();")
    edits = (Edit(*whole, tuple(pieces)), *indented(text, step), *more)
    yield fix(text.at(text.first), *edits, support=_SUPPORT)


def _ends_function_with_value(run: Run) -> bool:
    is_body = next(runs_around(run.block), None) is None
    return is_body and not run.following and any(exit.operands for exit in run.walk(kinds.RETURN))


def _in_turns(turns: Turns) -> Iterator[Finding]:
    macro = {1: _BY_LANE, WARP: _BY_WARP}.get(turns.width, f"{_BY_TILE}({turns.width})")
    yield from _enclosed(turns.run, [f"{macro} {{"], [])
    if not turns.wait.is_lock:
        message = "the threads of a wavefront take turns here, from the lowest"
        yield report(RISING_TURNS, turns.wait.path[0], message)


def _retry(retry: Retry) -> Iterator[Finding]:
    run = retry.run
    closing = [] if run.statements[-1].kind in JUMPS else ["break;"]
    attempt = _as_attempt(retry.wait.path[0])
    yield from _enclosed(run, ["while (true) {", _DECLARATION], closing, *attempt)


def _as_attempt(loop: Node) -> Iterator[Edit]:
    """`while (test) body` as `if (test) { body continue; }`, and likewise for `do`."""
    if (text := statement_text(loop)) is None:
        return
    source, last = text.file.source, text.last
    pieces: list[Piece]
    if loop.kind == kinds.DO:
        opening = source.brackets.partner(last - 1)
        body = text.at(text.first + 1, opening - 2)
        pieces = [] if _is_empty(body) else [span(body), " "]
        pieces += ["if ", span(text.at(opening, last - 1)), " continue;"]
    else:
        closing = source.brackets.partner(text.first + 1)
        pieces = ["if ", span(text.at(text.first + 1, closing))]
        pieces += _then_continue(text.at(closing + 1, last))
    is_bare_arm = loop.parent is not None and loop.parent.kind == kinds.IF
    yield replace(text.at(text.first, last), *(["{ ", *pieces, " }"] if is_bare_arm else pieces))


def _is_empty(body: Text) -> bool:
    start, end = span(body)
    return "".join(body.file.source.text[start:end].split()) in (";", "{}", "{;}")


def _then_continue(body: Text) -> list[Piece]:
    if _is_empty(body):
        return [" continue;"]
    if body.words[0] != "{":
        return [" { ", span(body), " continue; }"]
    # Just before the closing brace, which may stand on a line of its own.
    start, end = span(body)
    gap = layout_of(body.at(body.last)).gap
    step = layout_of(body.at(body.first + 1)).step if gap != " " else ""
    return [" ", Span(start, end - 1), f"{step}continue;{gap}{step}}}"]


def _rejoined(loop: Node) -> Iterator[Finding]:
    body = loop.children[0 if loop.kind == kinds.DO else -1]
    brace = body.token
    if body.kind == kinds.BLOCK and brace and brace.words == ["{"]:
        source = brace.file.source
        if REJOIN not in source.tokens[brace.first : brace.first + 5]:
            first = brace.at(brace.first + 1)
            gap = " " if brace.is_in_macro or first.is_in_macro else layout_of(first).gap
            yield fix(brace, wrap(brace, "", gap + _DECLARATION), support=_SUPPORT)
    elif whole := statement_text(body):
        yield fix(whole, wrap(whole, f"{{ {_DECLARATION} ", " }"), support=_SUPPORT)
    else:
        message = "this wait can hang its wavefront, because a macro hides the loop's body"
        yield report(SPIN_LOCK, loop, message, "Put braces around it")
