"""`register` goes: C++17 removed it, and clang refuses what nvcc only warns about.

    register float sum = 0;              float sum = 0;

It stays in C files, and where it binds a variable to a machine register with `asm`.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.unit import Unit


@rule(words={"register"})
def register_keyword(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    if unit.suffix == ".c":
        return
    for index in source.find("register"):
        directive = source.directive_at(index)
        if directive and (directive.name != "define" or index == directive.first + 2):
            continue
        end = index
        while source[end] not in (";", "=", ",", "(", ")", ""):
            end += 1
        if source[end - 1] not in ("asm", "__asm__", "__asm"):
            yield unit.remove(index, index)
