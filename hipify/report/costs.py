"""Reads the JSON that `hipify perf` writes, and puts each line's source beside its counts."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hipify.device.report import Counts
from hipify.perf.formats import FORMAT_VERSION
from hipify.perf.resources import Resources
from hipify.project.tree import Tree
from hipify.report.documents import json_output
from hipify.report.places import Linker, Sources
from hipify.report.source_text import source_lines


class CostlyLine(NamedTuple):
    """`text` is empty unless the file is one of the report's."""

    file: str
    line: int
    text: str
    counts: dict[str, int]
    advice: list[str]


class KernelCost(NamedTuple):
    name: str
    program: str
    architecture: str
    resources: dict[str, int | None] | None
    launches: int
    instructions: int
    lines: list[CostlyLine]


def read_costs(paths: Sequence[Path], tree: Tree) -> list[KernelCost]:
    """The costliest first."""
    reader, costs = _Reader(tree), list[KernelCost]()
    for path in paths:
        with json_output(path, "perf", FORMAT_VERSION) as document:
            for profile in document["profiles"]:
                costs += (reader.cost_of(kernel, profile) for kernel in profile["kernels"])
    return sorted(costs, key=lambda cost: -cost.instructions)


class _Reader:
    def __init__(self, tree: Tree) -> None:
        self._sources = Sources(tree)
        self._texts: dict[str, list[str]] = {}

    def cost_of(self, kernel: dict[str, Any], profile: dict[str, Any]) -> KernelCost:
        resources = kernel["resources"] and Resources(**kernel["resources"])._asdict()
        return KernelCost(
            str(kernel["name"]),
            str(profile["name"]),
            str(profile["architecture"]),
            resources,
            int(kernel["launches"]),
            int(Counts(**(kernel["counts"] or {})).instructions),
            list(self._lines(kernel, Linker(self._sources, profile["path"]))),
        )

    def _lines(self, kernel: dict[str, Any], linker: Linker) -> Iterator[CostlyLine]:
        counts = {(one["file"], one["line"]): Counts(**one["counts"]) for one in kernel["lines"]}
        advice: dict[tuple[str, int], list[str]] = {}
        for one in kernel["advice"]:
            advice.setdefault((one["file"], one["line"]), []).append(str(one["message"]))
        for place in sorted({*counts, *advice}):
            path, line = place
            file = linker.file(path)
            yield CostlyLine(
                file or path,
                line,
                self._text(file, line) if file else "",
                counts.get(place, Counts())._asdict(),
                advice.get(place, []),
            )

    def _text(self, file: str, line: int) -> str:
        if file not in self._texts:
            self._texts[file] = source_lines(str(self._sources.root / file))
        return "".join(self._texts[file][line - 1 : line]).strip()
