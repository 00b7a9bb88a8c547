"""An `#include` of a toolkit header names ROCm's, and one of a `.cu` file follows its new name.

Headers are sought as a compiler would, so a project's own `cuda.h` stays. Where several CUDA
headers become the same one, it is included once. One that ROCm has nothing for is reported, and
put under `#if 0`, so that only its uses stop the build.

    #include <cuda_runtime.h>            #include <hip/hip_runtime.h>
    #include <cuda.h>                    #include "kernels.hip"
    #include "kernels.cu"
"""

import os
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Edit, Finding, Problem
from hipify.rules.mapping import row_findings
from hipify.rules.unit import Unit
from hipify.semantics.file import File, Included
from hipify.semantics.regions import Region
from hipify.semantics.setup import FETCHED_FOLDER, GENERATED_FOLDER
from hipify.settings.exclusion import is_excluded
from hipify.syntax.conditionals import Branch
from hipify.syntax.encoding import as_bytes_text
from hipify.syntax.includes import Include
from hipify.syntax.languages import hip_name
from hipify.tables import Row

HEADER_NOT_CONVERTED = Code(
    "HIP107",
    "header-not-converted",
    "warning",
    "low",
    "The file includes a header that uses CUDA and lies outside the folder being converted, so the "
    "output still depends on unconverted code. Convert a folder that holds both, or build the "
    "original with `hipify run`, which converts each header as it is compiled.",
)
FETCHED_CUDA = Code(
    "HIP640",
    "fetched-cuda-dependency",
    "error",
    "medium",
    "The build downloads or unpacks a dependency that is written in CUDA. It is no part of the "
    "tree, so it is not converted, and the converted build would fetch the same CUDA code again. "
    "Build the original with `hipify run`, which converts it as it is compiled, or put a copy of "
    "it in the tree. Only `--configure` and `verify --project` can see such a dependency.",
)
USE_RUN = "Build the original with `hipify run`, or put a copy of the dependency in the tree"


@rule()
def include(unit: Unit) -> Iterator[Finding]:
    included: set[tuple[str, Branch | None]] = set()
    for line, path, row in unit.file.includes:
        if line.is_guess:
            continue
        if path:
            yield from _project_header(unit, line, path)
            continue
        target = _target(unit, row) if row else None
        if row and not line.is_test:
            yield from row_findings(row._replace(name=line.name), line.first)
        if row and has_shim(unit, row):
            if _is_spelt_otherwise(unit, line):
                yield _spelt(unit, line, line.name, line.is_quoted)
            continue  # A generated header has its name.
        branch = unit.source.conditionals.branch_at(line.first)
        if target and (target, branch) in included and (removal := line_removal(unit, line)):
            yield removal
        elif target and row:
            is_quoted = line.is_quoted or row.to is None
            yield _spelt(unit, line, target, is_quoted)
        elif row and row.unsupported and line.directive.name == "include":
            yield from _left_out(unit, line)
        elif _is_spelt_otherwise(unit, line):
            yield _spelt(unit, line, line.name, line.is_quoted)
        if line.directive.name == "include":
            included.add((target or line.name, branch))


def has_shim(unit: Unit, row: Row) -> bool:
    """PyTorch would put ROCm's header in the place of a shim that leads to one of hipify's."""
    return unit.settings.dual and not (unit.layout.is_for_pytorch and row.support and not row.to)


def _left_out(unit: Unit, line: Include) -> Iterator[Edit]:
    """So that a file which uses nothing of the header still builds."""
    source = unit.source
    if unit.regions.at(line.first) < Region.DEAD:
        start = source.starts[line.directive.first]
        yield Edit(start, start, (f"#if 0 /* ROCm has no such header */{source.newline}",))
        yield unit.insert_lines(source.line_end(start), "#endif")


def _target(unit: Unit, row: Row) -> str | None:
    return row.to or (unit.support_path(row.support) if row.support else None)


def line_removal(unit: Unit, line: Include) -> Edit | None:
    """None when the line holds more than the `#include`, such as a comment."""
    source, directive = unit.source, line.directive
    end = source.line_end(source.starts[directive.first])
    start = source.line_start(directive.first)
    if directive.name != "include" or source.text[source.ends[line.last] : end].strip():
        return None
    return Edit(start, end, ()) if source.position(start)[1] == 1 else None


def _project_header(unit: Unit, line: Include, path: str) -> Iterator[Finding]:
    layout, name = unit.layout, line.name
    is_outside = layout.is_whole_tree and not path.startswith(layout.root.rstrip("/") + "/")
    is_fetched = f"/{FETCHED_FOLDER}/" in path
    if (is_outside or is_fetched) and (header := unit.header(Included(line, path, None))):
        yield from _unconverted(unit, line, header, is_fetched)
    if layout.marks_lines and os.path.isabs(name):
        name = os.path.relpath(path, os.path.dirname(unit.source.path))
    is_kept = is_outside or is_excluded(path, layout.root, unit.settings.exclude)
    if layout.renames_sources and not is_kept:
        name = hip_name(name)
    if name != line.name or _is_spelt_otherwise(unit, line):
        yield _spelt(unit, line, name, line.is_quoted or os.path.isabs(line.name))


def _unconverted(unit: Unit, line: Include, header: File, is_fetched: bool) -> Iterator[Problem]:
    """What a build generates, it generates from converted files the next time."""
    path = header.source.path
    if is_fetched:
        # Many a library only works around nvcc, so its macros alone show nothing.
        if any(file.facts.libraries for file in (header, *unit.view_from(header).headers)):
            message = f"`{line.name}` uses CUDA, and belongs to a dependency that the build fetches"
            yield Problem(FETCHED_CUDA, line.first, message, USE_RUN)
    elif header.needs_conversion and f"/{GENERATED_FOLDER}/" not in path:
        message = f"`{line.name}` uses CUDA and lies outside the converted folder"
        way_out = "Convert a folder that holds both, or build the original with `hipify run`"
        yield Problem(HEADER_NOT_CONVERTED, line.first, message, way_out)


def _is_spelt_otherwise(unit: Unit, line: Include) -> bool:
    """With a backslash, which only Windows takes for a slash, or by its path in the toolkit."""
    written = "".join(unit.source.tokens[line.first : line.last + 1])
    return "\\" in written or (written[1:2] == "/" and not os.path.isabs(line.name))


def _spelt(unit: Unit, line: Include, name: str, is_quoted: bool) -> Edit:
    written = as_bytes_text(name)
    return unit.replace(line.first, line.last, f'"{written}"' if is_quoted else f"<{written}>")
