"""A file that counts on CUDA's headers to include part of the C library includes that part itself.

nvcc includes `<string.h>` in every file, and CUDA's runtime header includes `<limits.h>`. Whether
ROCm's headers do varies with the release.

                                         #include <string.h>
    void clear(int *p) { memset(p, 0, 4); }    void clear(int *p) { memset(p, 0, 4); }
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import is_built_cuda, sees_nvcc
from hipify.rules.unit import Unit
from hipify.tables.shipped import shipped_table

_IMPLIED = shipped_table("language/standard_headers.yaml")["implied"]
_NAMES = {name for headers in _IMPLIED.values() for names in headers.values() for name in names}


@rule(words=_NAMES)
def implied_library(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    headers: dict[str, list[str]] = {}
    if sees_nvcc(unit):
        headers = _IMPLIED["nvcc"] | _IMPLIED["runtime"]
    elif unit.facts.libraries:
        headers = _IMPLIED["runtime"]
    for header, names in headers.items():
        uses = [
            index
            for index in source.find(set(names))
            if source[index - 1] not in (".", "->", "define")
            and (source[index].isupper() or source[index + 1] == "(")
            and is_built_cuda(unit, index)
        ]
        if uses and not _is_included(unit, {header, "c" + header.removesuffix(".h")}):
            yield from (Need(header, index, is_support=False) for index in uses)


def _is_included(unit: Unit, names: set[str]) -> bool:
    return any(names & file.included_names for file in (unit.file, *unit.headers))
