"""How often a file names something of each library, in code that an AMD build may compile."""

from collections import Counter
from collections.abc import Iterator

from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.tables.rows import literal_starts, matches


def library_uses(unit: Unit) -> dict[str, int]:
    uses = dict(_unchanged_names(unit)) | {use.first: use.row.library for use in unit.references}
    built = (index for index in uses if unit.regions.at(index) < Region.DEAD)
    return dict(Counter(uses[index] for index in built if not unit.is_switched_off(index)))


def _unchanged_names(unit: Unit) -> Iterator[tuple[int, str]]:
    source, libraries = unit.source, unit.tables.libraries
    patterns = {pattern: name for name in libraries for pattern in libraries[name].unchanged}
    aliases = {alias.name: alias.target.partition("::")[0] for alias in unit.facts.aliases}
    starts = (*literal_starts(patterns), *filter(None, aliases))
    for word in (word for word in source.words if word.startswith(starts)):
        for pattern in (
            pattern for pattern in patterns if matches(aliases.get(word, word), pattern)
        ):
            for index in source.find(word):
                is_namespace = source[index + 1] == "::" or source[index - 1] == "namespace"
                if is_namespace or "*" in pattern:
                    yield index, patterns[pattern]
