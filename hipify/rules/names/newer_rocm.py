"""Unless `--rocm` names a release, a file that needs a newer ROCm than 6.4 says so, once."""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.settings import release_number

USES_NEWER_ROCM = Code(
    "HIP109",
    "uses-newer-rocm",
    "note",
    "none",
    "The converted file uses something that ROCm 6.4 lacks, and builds from the named release on. "
    "To find every such line, convert with `--rocm 6.4`.",
)


@rule(when=("rocm", ""))
def newer_rocm(unit: Unit) -> Iterator[Finding]:
    uses = [(first, row) for first, _, row in unit.references if row.since]
    uses += [(line.first, row) for line, _, row in unit.file.built_includes if row and row.since]
    built = [
        use for use in uses if not use[1].unsupported and unit.regions.at(use[0]) < Region.UNUSED
    ]
    if built:
        index, row = max(built, key=lambda use: release_number(use[1].since or ""))
        yield Problem(USES_NEWER_ROCM, index, f"`{row.name}` needs ROCm {row.since} or newer")
