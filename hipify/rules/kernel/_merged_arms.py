"""The edits that take the collectives out of a branch's arms, and call each once for all."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from hipify.rules.editing import span
from hipify.rules.findings import Edit, Piece, Span
from hipify.rules.kernel._split_branches import Arm, Split
from hipify.rules.kernel._statements import (
    JUMPS,
    Hoist,
    Indentation,
    ends_in_jump,
    hoist,
    indented,
    layout_of,
    outliving,
    replacing,
    statement_text,
    with_comment,
)
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.values import variable_of
from hipify.syntax.source import Source

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_SIMPLE_STATEMENTS = frozenset({kinds.DECLARATIONS, kinds.RETURN, *kinds.EXPRESSION_KINDS})


class _Unmergeable(Exception):
    pass


class Merge(NamedTuple):
    place: Text
    edits: list[Edit]


def merged(split: Split) -> Merge | None:
    """None where the arms' calls do not match one for one, or a macro hides their text."""
    try:
        if split.branch.kind == kinds.CONDITIONAL:
            return _merged_expression(split)
        return _merged_statement(split) if split.branch.kind == kinds.IF else None
    except _Unmergeable:
        return None


def _written(text: Text | None) -> Text:
    if text is None or text.is_in_macro:
        raise _Unmergeable
    return text


def _fresh(place: Text, name: str) -> str:
    return _fresh(place, f"{name}_") if name in place.file.source.words else name


def _rounds(arms: list[Arm]) -> list[tuple[Node, ...]]:
    """The calls that meet, one from each arm. An arm that leaves may do so before the others."""
    fewest = min(len(arm.calls) for arm in arms)
    is_even = all(len(arm.calls) == fewest for arm in arms)
    leaves = all(ends_in_jump(arm.statements[-1]) for arm in arms if 0 < len(arm.calls) == fewest)
    if not fewest or not (is_even or (leaves and len(arms) == 2)) or len(arms) > len(_ORDINALS):
        raise _Unmergeable
    rounds = list(zip(*(arm.calls for arm in arms), strict=False))
    for calls in rounds:
        if len({arm.calls[call] for arm, call in zip(arms, calls, strict=True)}) > 1:
            raise _Unmergeable
    return rounds


def _statement_of(call: Node, arm: Arm) -> int:
    """The position of the statement that makes the call, once and whatever happens."""
    node = call
    while node not in arm.statements and (outer := node.parent):
        is_lazy = outer.kind == kinds.CONDITIONAL or outer.operator in ("&&", "||", ",")
        is_nested = outer in arm.calls or outer.kind == kinds.LAMBDA
        if is_nested or (is_lazy and outer.children[0] is not node):
            raise _Unmergeable
        node = outer
    is_list = node.kind == kinds.DECLARATIONS and len(node.children) > 1
    if node.kind not in _SIMPLE_STATEMENTS or is_list:
        raise _Unmergeable
    return arm.statements.index(node)


def _one_call(calls: Sequence[Node], flags: Sequence[str]) -> list[Piece]:
    """The call of the first arm, where each argument that differs is chosen by the flags."""
    texts = [_written(call.text) for call in calls]
    source = texts[0].file.source
    openings = [source.brackets.partner(text.last) for text in texts]
    callees = {
        tuple(source.tokens[text.first : at]) for text, at in zip(texts, openings, strict=True)
    }
    if len(callees) > 1 or min(openings) < 0 or len({call.referenced for call in calls}) > 1:
        raise _Unmergeable
    lists = [source.brackets.arguments(opening) or [] for opening in openings]
    if len(set(map(len, lists))) > 1:
        raise _Unmergeable
    is_macro = calls[0].token != calls[0].place
    pieces: list[Piece] = [span(texts[0].at(texts[0].first, openings[0]))]
    for position, tokens in enumerate(zip(*lists, strict=True)):
        values = [texts[0].at(part.start, part.stop - 1) for part in tokens]
        nodes = [call.arguments[position] for call in calls] if not is_macro else []
        numbers = {node.value for node in nodes}
        pieces += [", "] if position else []
        if len({tuple(value.words) for value in values}) == 1 or (
            len(numbers) == 1 and None not in numbers
        ):
            pieces.append(span(values[0]))
            continue
        choice = _choice(flags, values)
        pieces += ["(", *choice, ")"] if is_macro else choice
    return [*pieces, ")"]


def _choice(flags: Sequence[str], values: Sequence[Text]) -> list[Piece]:
    pieces: list[Piece] = []
    for flag, value in zip(flags, values, strict=False):
        pieces += [f"{flag} ? ", span(value), " : "]
    return [*pieces, span(values[-1])]


def _merged_expression(split: Split) -> Merge:
    text, [first, second] = _written(split.branch.text), split.arms
    [calls, *more] = _rounds(split.arms)
    if more or not first.condition:
        raise _Unmergeable
    for call, arm in zip(calls, split.arms, strict=True):
        _statement_of(call, arm)
    flag, result = _fresh(text, "in_first_arm"), _fresh(text, "exchanged")
    changes = {span(_written(call.text)): result for call in calls}
    values = [span(_written(arm.statements[0].text)) for arm in (first, second)]
    pieces: list[Piece] = [
        f"[&] {{ const bool {flag} = ",
        span(_written(first.condition.text)),
        "; ",
    ]
    if all(value in changes for value in values):
        pieces += ["return ", *_one_call(calls, [flag])]
    else:
        pieces += [f"const auto {result} = ", *_one_call(calls, [flag]), f"; return {flag} ? "]
        pieces += [*replacing(values[0], changes), " : ", *replacing(values[1], changes)]
    return Merge(text, [Edit(*span(text), (*pieces, "; }()"))])


class _Stages(NamedTuple):
    """An arm, cut before each statement that has one of the calls."""

    source: Source
    # Each with the blanks and comments before it.
    spans: list[Span | None]
    changes: dict[Span, str]
    hoists: dict[str, tuple[Node, Hoist]]


def _merged_statement(split: Split) -> Merge:
    arms, rounds = split.arms, _rounds(split.arms)
    text = _whole_text(split)
    flags = [_fresh(text, f"in_{ordinal}_arm") for ordinal in _ORDINALS[: len(arms) - 1]]
    names = [_fresh(text, f"exchanged{number or ''}") for number in range(len(rounds))]
    stages = [
        _stages(arm, [calls[position] for calls in rounds], names)
        for position, arm in enumerate(arms)
    ]
    lines = [*_flag_lines(arms, flags), *_declarations(stages, text)]
    layout = layout_of(text)
    if not layout.step:  # An arm may end in a comment.
        layout = Indentation(text.file.source.newline, "")
    for number, calls in enumerate([*rounds, ()]):
        lines += filter(None, [_branch(stages, number, flags, layout)])
        if calls:
            is_used = any(call.user.kind not in (kinds.BLOCK, kinds.IF) for call in calls)
            start = f"const auto {names[number]} = " if is_used else ""
            lines.append([start, *_one_call(calls, flags), ";"])
    pieces = [piece for line in lines for piece in (layout.gap + layout.step, *line)]
    edit = Edit(*with_comment(text), ("{", *pieces, layout.gap, "}"))
    return Merge(text, [edit, *indented(text, layout.step)])


def _whole_text(split: Split) -> Text:
    branch, last = split.branch, split.arms[-1]
    keyword = _written(branch.place if branch.place == branch.token else None)
    end = _written(statement_text(last.body or last.statements[-1]))
    text = keyword.at(keyword.first, end.last)
    inside = (line for line in text.file.source.directives if text.first < line.first < text.last)
    if any(directive.name != "pragma" for directive in inside):
        raise _Unmergeable
    return text


def _flag_lines(arms: list[Arm], flags: list[str]) -> Iterator[list[Piece]]:
    for position, (arm, flag) in enumerate(zip(arms, flags, strict=False)):
        if (
            not arm.condition
            or not arm.condition.parent
            or arm.condition.parent.children[0] is not arm.condition
        ):
            raise _Unmergeable
        test = span(_written(arm.condition.text))
        earlier = "".join(f"!{other} && " for other in flags[:position])
        yield [f"const bool {flag} = ", *([f"{earlier}(", test, ")"] if earlier else [test]), ";"]


def _stages(arm: Arm, calls: list[Node], names: list[str]) -> _Stages:
    cuts = [_statement_of(call, arm) for call in calls]
    if any(any(statement.walk(*JUMPS)) for statement in arm.statements[: cuts[-1]]):
        raise _Unmergeable
    texts = [_written(statement_text(statement)) for statement in arm.statements]
    ends = [
        texts[0].file.source.ends[texts[0].first - 1],
        *(with_comment(text).end for text in texts),
    ]
    changes: dict[Span, str] = {}
    whole_statements = set()
    for call, cut, name in zip(calls, cuts, names, strict=True):
        if arm.statements[cut].ignore_paren_casts is call:
            whole_statements.add(cut)
        else:
            changes[span(_written(call.text))] = name
    bounds = list(pairwise([0, *cuts, len(texts)]))
    hoists = {}
    for first, stop in bounds[:-1]:
        for variable in outliving(arm.statements[first:stop], arm.statements[stop:]):
            if not (moved := hoist(variable)):
                raise _Unmergeable
            hoists[str(variable.spelling)] = variable, moved
            changes[moved.omitted] = ""
    starts = (
        first + 1 if number > 0 and first in whole_statements else first
        for number, (first, _) in enumerate(bounds)
    )
    spans = [
        Span(ends[first], ends[stop]) if first < stop else None
        for first, (_, stop) in zip(starts, bounds, strict=True)
    ]
    return _Stages(texts[0].file.source, spans, changes, hoists)


def _declarations(stages: list[_Stages], whole: Text) -> Iterator[list[Piece]]:
    """Arms share a variable that they declare alike. No other name may change its meaning."""
    source = whole.file.source
    chosen: dict[str, tuple[Node, Hoist]] = {}
    for name, (variable, moved) in (item for stage in stages for item in stage.hoists.items()):
        first, first_moved = chosen.setdefault(name, (variable, moved))
        is_whole = len(moved.declaration) == 1 or len(first_moved.declaration) == 1
        texts = {source.text[slice(*one.omitted)] for one in (moved, first_moved)}
        if first.type is not variable.type or (is_whole and len(texts) > 1):
            raise _Unmergeable
    for name, (variable, _) in chosen.items():
        uses = variable.function.walk(kinds.NAME) if variable.function else ()
        meanings = {
            variable_of(use)
            for use in uses
            if use.place
            and whole.first <= use.place.first <= whole.last
            and str(use.spelling) == name
        }
        if not meanings <= {stage.hoists[name][0] for stage in stages if name in stage.hoists}:
            raise _Unmergeable
    for moved in dict.fromkeys(moved for _, moved in chosen.values()):
        yield list(moved.declaration)


def _branch(
    stages: list[_Stages], number: int, flags: list[str], layout: Indentation
) -> list[Piece]:
    """One stage of every arm."""
    pieces: list[Piece] = []
    is_complete = all(stage.spans[number] for stage in stages)
    for position, stage in enumerate(stages):
        if (code := stage.spans[number]) is None:
            continue
        is_last = position == len(flags)
        test = " && ".join(f"!{flag}" for flag in flags) if is_last else flags[position]
        head = "" if is_last and is_complete else f"if ({test}) "
        pieces += [" else " if pieces else "", head, "{"]
        written = stage.source.text[code.start : code.end]
        if not written.lstrip(" \t").startswith(("\r", "\n", "//")):
            pieces.append(layout.gap + 2 * layout.step)
            code = Span(code.end - len(written.lstrip(" \t")), code.end)
        pieces += replacing(code, stage.changes)
        pieces += [layout.gap + layout.step, "}"]
    return pieces
