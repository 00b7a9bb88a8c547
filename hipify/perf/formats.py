"""Profiles as tables for people, and as JSON."""

import json
import os
from collections.abc import Iterator, Sequence
from typing import Any

from hipify.device.report import Counts
from hipify.perf.profile import Kernel, Line, Profile
from hipify.verify.formats import aligned, printable

FORMAT_VERSION = 1
CAVEAT = "These are counts from the compiler and the software device. A count is not a time."

_MOST_KERNELS = 10
_MOST_LINES = 5
_LONGEST_NAME = 48
_STATIC_HEADINGS = ("VGPRs", "SGPRs", "Spills", "Scratch", "Shared", "Occupancy")
_COUNT_HEADINGS = ("Instructions", "Idle lanes", "Uncoalesced", "Bank conflicts")


def as_text(profiles: Sequence[Profile], verbose: bool = False) -> str:
    parts = [part for profile in profiles for part in _parts(profile, verbose)]
    return printable("\n\n".join([*parts, CAVEAT])) + "\n"


def _parts(profile: Profile, verbose: bool) -> Iterator[str]:
    title = f"{profile.name} [{profile.architecture}]"
    if profile.error or not profile.kernels:
        yield f"{title}: {profile.error or 'it has no kernel'}"
        return
    if profile.not_run:
        title += f": nothing was counted, as {profile.not_run}"
    shown = profile.kernels if verbose else profile.kernels[:_MOST_KERNELS]
    rows = [("Kernel", *_STATIC_HEADINGS, "Launches", *_COUNT_HEADINGS), *map(_kernel_row, shown)]
    if profile.not_run:
        rows = [row[: 1 + len(_STATIC_HEADINGS)] for row in rows]
    more = len(profile.kernels) - len(shown)
    footer = [f"... {more} more; -v shows them"] if more else []
    yield "\n".join([title, aligned(rows), *footer])
    for kernel in profile.kernels:
        if kernel.advice or (kernel in shown and kernel.launches and not kernel.is_library):
            yield _details(kernel, verbose)


def _kernel_row(kernel: Kernel) -> tuple[str, ...]:
    static: Sequence[object] = [""] * len(_STATIC_HEADINGS)
    if needs := kernel.resources:
        registers = (needs.vector_registers, needs.scalar_registers, needs.vector_spills)
        static = [*registers, needs.scratch_bytes, needs.shared_bytes, needs.occupancy or "?"]
    return _short_name(kernel), *map(str, static), f"{kernel.launches:,}", *_cells(kernel.counts)


def _cells(counts: Counts) -> tuple[str, ...]:
    return (
        f"{counts.instructions:,}",
        f"{counts.idle_lanes / counts.lanes:.0%}" if counts.lanes else "",
        f"{counts.uncoalesced_accesses:,}",
        f"{counts.bank_conflicts:,}",
    )


def _short_name(kernel: Kernel) -> str:
    name = kernel.name.removeprefix("void ").replace("(anonymous namespace)::", "")
    name = name.partition("(")[0]
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..."


def _details(kernel: Kernel, verbose: bool) -> str:
    lines = sorted(kernel.lines, key=lambda line: -line.counts.instructions)
    rows: list[tuple[str, ...]] = [(_short_name(kernel), *_COUNT_HEADINGS)]
    for line in lines if verbose else lines[:_MOST_LINES]:
        rows.append((f"  {_place(line.file, line.line)}", *_cells(line.counts)))
    advice = (f"  {_place(one.file, one.line)}: advice: {one.message}" for one in kernel.advice)
    return "\n".join([aligned(rows) if lines else _short_name(kernel), *advice])


def _place(file: str, line: int) -> str:
    if not file:
        return "(no line)"
    relative = os.path.relpath(file)
    return f"{file if relative.startswith('..') else relative}:{line}"


def as_json(profiles: Sequence[Profile], toolchain: str) -> str:
    programs = [
        {
            "name": profile.name,
            "path": profile.path,
            "architecture": profile.architecture,
            "error": profile.error or None,
            "not_run": profile.not_run or None,
            "kernels": list(map(_kernel_entry, profile.kernels)),
        }
        for profile in profiles
    ]
    document = {"version": FORMAT_VERSION, "toolchain": toolchain, "caveat": CAVEAT}
    return json.dumps({**document, "profiles": programs}, indent=2) + "\n"


def _kernel_entry(kernel: Kernel) -> dict[str, Any]:
    return {
        "name": kernel.name,
        "file": kernel.file or None,
        "line": kernel.line or None,
        "is_library": kernel.is_library,
        "resources": kernel.resources and kernel.resources._asdict(),
        "launches": kernel.launches,
        "block_sizes": sorted(kernel.block_sizes),
        "counts": kernel.counts._asdict() if kernel.launches else None,
        "lines": list(map(_line_entry, kernel.lines)),
        "advice": [advice._asdict() for advice in kernel.advice],
    }


def _line_entry(line: Line) -> dict[str, Any]:
    return {**line._asdict(), "counts": line.counts._asdict()}
