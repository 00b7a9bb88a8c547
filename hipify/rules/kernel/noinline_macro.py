"""HIP's `__noinline__` macro is removed before a header that it would break.

For a host compiler, HIP defines that word as nothing, where CUDA leaves it alone. libstdc++ uses it
as the name of an attribute, in `<format>` and so in `<chrono>`.

    #include <cuda_runtime.h>            #include <hip/hip_runtime.h>
    #include <chrono>                    #undef __noinline__  // HIP's macro breaks <format>.
                                         #include <chrono>

A C++ header from outside the project counts too, since it may include those.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit
from hipify.semantics.file import Included
from hipify.tables.shipped import shipped_table

_MACRO = "__noinline__"
_AT_RISK = frozenset(shipped_table("language/standard_headers.yaml")["use_noinline"])


@rule(words={"include"}, when=("dual", False))
def noinline_macro(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    is_for_host_compiler = not unit.is_cuda and unit.suffix not in (".c", ".hip")
    if not is_for_host_compiler or not unit.facts.libraries or _MACRO in source.words:
        return
    is_defined = False
    for line in unit.file.built_includes:
        reached = _reached_through(unit, line)
        if (
            is_defined
            and line.include.directive.name == "include"
            and any(map(_is_at_risk, reached))
        ):
            offset = source.line_start(line.include.directive.first)
            yield unit.insert_lines(offset, f"#undef {_MACRO}  // HIP's macro breaks <format>.")
            if source.conditionals.branch_at(line.include.first) is None:
                return
        is_defined |= any(header.row and not header.row.unsupported for header in reached)


def _reached_through(unit: Unit, line: Included) -> list[Included]:
    header = unit.header(line)
    files = [header, *unit.view_from(header).headers] if header else []
    foreign = ((file, include) for file in files for include in file.foreign_includes)
    return [
        line,
        *(include for file, include in foreign if include.include.name in file.included_names),
    ]


def _is_at_risk(line: Included) -> bool:
    name = line.include.name
    is_foreign = not line.path and not line.row and not name.startswith(("hip", "roc"))
    return is_foreign and (name in _AT_RISK or name.endswith((".hpp", ".hh", ".hxx")))
