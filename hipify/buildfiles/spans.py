"""Runs of whole lines, which stand twice in a build file for both vendors."""

from collections.abc import Iterable

from hipify.rules.findings import Span


def merged_spans(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that touch or overlap as one."""
    runs: list[Span] = []
    for start, end in sorted(spans):
        if runs and start <= runs[-1].end:
            start, end = runs[-1].start, max(end, runs.pop().end)
        runs.append(Span(start, end))
    return runs
