"""Which texts the preprocessor can make of an asm statement."""

import re
from collections.abc import Iterator
from functools import cached_property

from hipify.ptx.syntax import is_ptx
from hipify.rules.kernel._kernel_code import sources_in_view
from hipify.rules.unit import Unit, shared
from hipify.syntax.assembly import Assembly, find_assembly, find_synonyms, joined_text
from hipify.syntax.expansion import Macros
from hipify.syntax.macros import definition
from hipify.syntax.source import Source

# PTX ends each instruction with a semicolon, and has constraints of these letters only.
_PTX_ENDING = re.compile(r"%\d.*;[\s}]*$", re.DOTALL)
_PTX_CONSTRAINT = re.compile(r"[=+&]*[chrlfdn]?")


def assembly_in(unit: Unit, source: Source) -> Iterator[Assembly]:
    """The asm statements of the file or of a header, also where a macro spells the keyword."""
    return find_assembly(source, _synonyms(unit))


@shared
def _synonyms(unit: Unit) -> dict[str, str]:
    return find_synonyms(sources_in_view(unit))


class Assembled:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit

    @cached_property
    def _macros(self) -> Macros:
        return Macros(sources_in_view(self._unit))

    def texts(self, source: Source, statement: Assembly) -> list[str]:
        """Empty if it depends on a parameter of the macro that holds it, or on an unknown macro."""
        tokens = source.tokens[statement.template.start : statement.template.stop]
        has_constraints = all(operand.constraint for operand in statement.operands)
        if not has_constraints or set(_parameters_around(source, statement)) & set(tokens):
            return []
        texts = list(dict.fromkeys(map(joined_text, self._macros.expansions(tokens))))
        return [] if None in texts else list(filter(None, texts))

    def varies(self, source: Source, statement: Assembly) -> bool:
        """Whether it is PTX whose text only each use of its macro settles, or each build."""
        if statement.is_literal or not statement.has_known_operands:
            return False
        texts = self.texts(source, statement)
        if texts or not _parameters_around(source, statement):
            return len(texts) > 1 and any(map(is_ptx, texts))
        fits = all(_PTX_CONSTRAINT.fullmatch(operand.constraint) for operand in statement.operands)
        return is_ptx(statement.text) or (fits and bool(_PTX_ENDING.search(statement.text)))

    def uses(self) -> Iterator[tuple[int, Assembly]]:
        """Each token of the file that leads to a varying statement, and what that becomes there."""
        own, holders = self._unit.source, set()
        for source in sources_in_view(self._unit):
            for statement in assembly_in(self._unit, source):
                if not self.varies(source, statement):
                    continue
                if directive := source.directive_at(statement.first):
                    holders.add(definition(source, directive).name)
                elif source is own:
                    yield from (
                        (statement.first, statement._replace(text=text, is_literal=True))
                        for text in self.texts(own, statement)
                    )
        for index in own.find(self._macros.users_of(holders)) if holders else ():
            if own.directive_at(index) is None:
                last = own.brackets.partner(index + 1) if own[index + 1] == "(" else index
                for tokens in self._macros.expansions(own.tokens[index : last + 1]):
                    yield from (
                        (index, assembly)
                        for assembly in find_assembly(Source(own.path, " ".join(tokens)))
                    )


def _parameters_around(source: Source, statement: Assembly) -> list[str]:
    directive = source.directive_at(statement.first)
    if directive is None or directive.name != "define":
        return []
    return [
        name.replace("...", "__VA_ARGS__")
        for name in definition(source, directive).parameters or ()
    ]
