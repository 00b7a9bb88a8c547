"""Code that only an option of the project's turns on."""

from collections.abc import Iterator
from functools import cached_property

from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.syntax.expressions import UNDEFINED, evaluate


class Options:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit

    def gated_includes(self) -> Iterator[tuple[str, str]]:
        """Each header that is not always included, with its option, or "" if it never is."""
        regions = self._unit.regions
        for path, lines in self._unit.file.project_includes.items():
            built = [line.first for line in lines if regions.at(line.first) < Region.DEAD]
            options = list(map(self.needed_for, built))
            if all(options):
                yield path, next(filter(None, options), "")

    def needed_for(self, index: int) -> str | None:
        """A macro that nothing in sight defines, and without which the token is not compiled."""
        source = self._unit.source
        for branch in reversed(list(source.conditionals.branches_around(index))):
            condition = branch.condition(source)
            for word in filter(self._is_option, condition):
                if evaluate(condition, {word: UNDEFINED}) == 0:
                    return word
        return None

    def _is_option(self, word: str) -> bool:
        is_own = word.isidentifier() and word[0] != "_" and not self._unit.tables.row(word)
        return is_own and word not in ("defined", "true", "false") and word not in self._defined

    @cached_property
    def _defined(self) -> set[str]:
        unit = self._unit
        sources = (file.source for file in (unit.file, *unit.headers))
        own = (
            s[directive.first + 2]
            for s in sources
            for directive in s.directives
            if directive.name == "define"
        )
        return {*own, *dict(unit.defines)}
