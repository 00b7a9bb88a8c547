"""PTX registers that one asm statement declares and later ones use. They become C++ variables."""

import re
from collections.abc import Sequence

from hipify.ptx.translation import Surroundings, Translation
from hipify.syntax.assembly import Assembly
from hipify.syntax.source import Source

_NAME = re.compile(r"[\w$]+")


class SharedRegisters:
    """Ask it about the file's statements in their order."""

    def __init__(self, source: Source, statements: Sequence[Assembly]) -> None:
        self._source = source
        self._statements = statements
        self._blocks = Surroundings().blocks
        # Each variable, with the statement that declares it.
        self._declarers: dict[str, Assembly] = {}

    def around(self, statement: Assembly) -> Surroundings:
        self._declarers = {
            variable: declarer
            for variable, declarer in self._declarers.items()
            if self._is_visible(declarer, statement)
        }
        blocks = tuple(
            {name: register for name, register in block.items() if register.code in self._declarers}
            for block in self._blocks
        )
        return Surroundings(blocks, frozenset(self._declarers), self._later_names(statement))

    def record(self, statement: Assembly, translation: Translation) -> None:
        self._blocks = translation.blocks
        for block in translation.blocks:
            for register in block.values():
                self._declarers.setdefault(register.code, statement)

    def _is_visible(self, declarer: Assembly, statement: Assembly) -> bool:
        conditionals = self._source.conditionals
        arms = set(conditionals.branches_around(statement.first))
        is_in_other_arm = any(
            branch not in arms and not arms.isdisjoint(branch.chain)
            for branch in conditionals.branches_around(declarer.first)
        )
        return statement.first < self._end_of_block(declarer) and not is_in_other_arm

    def _end_of_block(self, statement: Assembly) -> int:
        brackets = self._source.brackets
        return brackets.partner(brackets.enclosing(statement.first))

    def _later_names(self, statement: Assembly) -> frozenset[str]:
        if ".reg" not in statement.text or not stands_in_block(self._source, statement):
            return frozenset()
        end = self._end_of_block(statement)
        later = (other for other in self._statements if statement.last < other.first < end)
        return frozenset(name for other in later for name in _NAME.findall(other.text))


def stands_in_block(source: Source, statement: Assembly) -> bool:
    """Whether a declaration, or nothing at all, may take its place."""
    before = statement.first - 1
    own_directive = source.directive_at(statement.first)
    while (directive := source.directive_at(before)) and directive is not own_directive:
        before = directive.first - 1
    is_in_braces = source[source.brackets.enclosing(statement.first)] == "{"
    return is_in_braces and source[before] in (";", "{", "}") and source[statement.last + 1] == ";"
