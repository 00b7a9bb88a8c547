"""Which generated header is to include what a file needs."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from hipify.rewrite.compat import Header, Shim
from hipify.rules.findings import Edit, Need
from hipify.rules.names.include import has_shim
from hipify.rules.unit import Unit
from hipify.support import COMMON_HEADER, UNPORTED_PREFIX, support_text, with_dependencies
from hipify.tables import Tables

_SYSTEM_INCLUDE = re.compile(r"(?m)^#\s*include <([^>]+)>")


def shims(unit: Unit) -> Iterator[Shim]:
    for include, _, row in unit.file.built_includes:
        if row and has_shim(unit, row):
            name = row.to or row.support
            target = Header(name, is_support=not row.to) if name else None
            yield Shim(include.name, row.library, target, row.before)


def precedes_shims(unit: Unit, offset: int) -> bool:
    """Whether a host compiler gets there before it has read any of the generated headers."""
    if unit.suffix in (".cu", ".hip"):
        return False
    for line in unit.file.built_includes:
        if unit.source.line_end(unit.source.starts[line.include.first]) > offset:
            break
        header = unit.header(line)
        reached = (header, *unit.view_from(header).headers) if header else ()
        if line.row or any(file.facts.libraries for file in reached):
            return False
    return True


def needs_of_restated_types(unit: Unit, aliased: Iterable[Edit]) -> Iterator[Need]:
    """A file that declares CUDA's types itself has no shim to bring the macros for them."""
    source = unit.source
    for edit in aliased:
        index = source.index_at(edit.start)
        if source[index - 1] == "struct" and precedes_shims(unit, edit.start):
            yield Need(COMMON_HEADER, index, is_support=False, serves_edit=True)


def shared_home(unit: Unit, need: Need) -> tuple[str, Header] | None:
    """The header with its library, or with "" if any file can read it.

    None if it belongs to a library that the file does not include. The file then includes it, so
    that other files, and builds without that library, do not depend on it.
    """
    is_c = unit.suffix == ".c" or (unit.includer or "").endswith(".c")
    condition = "__HIPCC__" if need.is_device_code else "" if is_c else "__cplusplus"
    header = Header(need.header, need.is_support, condition)
    reference = unit.reference_ending_at.get(need.token)
    if need.header.startswith(UNPORTED_PREFIX):
        is_runtimes = reference is None or unit.tables.libraries[reference.row.library].implicit
        libraries = [] if reference is None or is_runtimes else [reference.row.library]
    else:
        libraries = _libraries_behind(unit.tables, need.header, need.is_support)
    if not libraries:
        return "", header
    if unit.layout.is_for_pytorch:
        return None
    preferred = [reference.row.library] if reference else []
    included = (name for name in (*preferred, *libraries) if name in unit.facts.libraries)
    optional = (name for name in included if not unit.tables.libraries[name].implicit)
    return next(((name, header) for name in optional), None)


@cache
def _libraries_behind(tables: Tables, header: str, is_support: bool) -> list[str]:
    """Those whose headers come with this one, apart from the runtime."""
    support = with_dependencies([header]) if is_support else []
    included = (
        name
        for support_header in support
        for name in _SYSTEM_INCLUDE.findall(support_text(support_header))
    )
    names = {header, *support, *included}
    rows = (row for row in tables.header_rows() if not names.isdisjoint((row.to, row.support)))
    return sorted(
        {row.library for row in rows if not tables.libraries[row.library].implicit}
        - {row.library for row in tables.header_rows() if _is_runtime(row.to)}
    )


def _is_runtime(name: str | None) -> bool:
    return name in ("hip/hip_runtime.h", "hip/hip_runtime_api.h")
