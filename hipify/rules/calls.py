"""The calls of some of CUDA's functions, in every branch and macro, and under any alias."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from hipify.rules.findings import Finding
from hipify.rules.forwarding import forwarded, hides_arguments
from hipify.rules.unit import Unit
from hipify.semantics.references import Reference
from hipify.semantics.regions import Region
from hipify.semantics.text import Text


class Call(NamedTuple):
    function: str
    # The function's name, or a macro that stands for it.
    callee: Text
    arguments: list[Text]

    @property
    def shows_arguments(self) -> bool:
        """False where a pack or `__VA_ARGS__` stands for any number of them."""
        return not any(map(is_hidden, self.arguments))


def is_hidden(argument: Text) -> bool:
    return hides_arguments(argument.file.source, range(argument.first, argument.last + 1))


def forwarded_as(
    unit: Unit, reference: Reference, forms: dict[str, str], support: str | None = None
) -> Iterator[Finding]:
    """Give a call with unseen arguments the forms that a rule gives the function's other calls."""
    row = reference.row._replace(calls=forms, support=support or reference.row.support)
    is_plain = reference.row.to and not reference.row.calls
    if is_plain and (overloads := forwarded(unit, reference._replace(row=row))):
        yield overloads


def written_calls(unit: Unit, functions: Set[str]) -> Iterator[Call]:
    source = unit.source
    callees = {use.last: use.row.name for use in unit.references_to(set(functions))}
    aliases = {
        name: name
        for name in functions
        if unit.tables.row(name) and name not in unit.names.declared
    }
    for file in (*unit.headers, unit.file):
        for alias, index in file.source.one_word_macros.items():
            if file.source[index] in aliases and file.regions.at(index) < Region.DEAD:
                aliases[alias] = aliases[file.source[index]]
                callees |= {
                    use: aliases[alias] for use in source.find(alias) if source[use - 1] != "define"
                }
    for index, function in sorted(callees.items()):
        items = source.brackets.arguments(index + 1) if source.after(index) == "(" else None
        if items and all(items):
            yield Call(
                function, unit.text(index), [unit.text(item.start, item.stop - 1) for item in items]
            )
