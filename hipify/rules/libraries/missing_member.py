"""A member function that the stand-in for a library's class lacks is reported at its call.

    options.set_paged_attention_k_table(table);      // error: cannot be ported

A function of that name in one of the program's own classes is left alone.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding
from hipify.rules.mapping import row_findings
from hipify.rules.unit import Unit
from hipify.tables.rows import MEMBER


@rule()
def missing_member(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for word in sorted(source.words & unit.tables.class_members):
        row = unit.tables.row(MEMBER + word)
        if row and row.library in unit.facts.libraries and not _is_own(unit, word):
            for index in source.find(word):
                if source[index - 1] in (".", "->") and source[index + 1] == "(":
                    yield from row_findings(row._replace(name=word), index)


def _is_own(unit: Unit, word: str) -> bool:
    """Whether the program names the word other than as a member of some object."""
    return any(
        file.source[index - 1] not in (".", "->")
        for file in (unit.file, *unit.headers)
        for index in file.source.find(word)
    )
