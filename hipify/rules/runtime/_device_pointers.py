"""Finding the expressions whose type is `CUdeviceptr`."""

from collections.abc import Iterator

from hipify.rules.unit import Unit
from hipify.syntax.brackets import OPENING
from hipify.syntax.declarators import QUALIFIERS, local_declaration, local_extent, statement_end
from hipify.syntax.operands import ends_operand, operand_end, postfix_start
from hipify.syntax.tokens import Source

TYPE = "CUdeviceptr"


class DevicePointers:
    """A *depth* is how many subscripts or `*` lead from a name to a device pointer."""

    def __init__(self, unit: Unit) -> None:
        self._source = unit.source
        sources = [file.source for file in (*unit.headers, unit.file)]
        self.type_names = {TYPE}
        for source in sources:
            for index, depth in _declared(source, self.type_names):
                if depth == 0 and source[source.scopes.statement_start(index)] == "typedef":
                    self.type_names.add(source[index])
        self._declared_here = dict(_declared(unit.source, self.type_names))
        # Globals, functions and members, from this file and its headers.
        self._shared = {
            source[index]: depth
            for source in sources
            for index, depth in _declared(source, self.type_names)
            if local_extent(source, index) is None and source[index] not in self.type_names
        }

    def variables(self) -> Iterator[tuple[range, int]]:
        """Each variable, member, element or call, with the token of its name."""
        source = self._source
        names = {source[index] for index in self._declared_here} - self.type_names
        for index in source.find(names.union(self._shared)):
            if index in self._declared_here:
                if self._declared_here[index] == 0:
                    yield range(index, index + 1), index
            elif operand := self._operand(index):
                yield operand, index

    def casts(self) -> Iterator[range]:
        """`(CUdeviceptr)x`, and `*(CUdeviceptr *)x` in any of its spellings."""
        source = self._source
        for index in source.find(self.type_names):
            first = index - (2 if source[index - 1] == "<" else 1)
            if source[index + 1] == ")" and source[first] == "(":
                if not ends_operand(source, first - 1):
                    yield range(first, operand_end(source, index + 2) + 1)
            elif source[index + 1] == "*" and source[index + 2] in (")", ">"):
                first -= source[first - 1] == "("
                if source[first - 1] == "*" and not ends_operand(source, first - 2):
                    yield range(first - 1, operand_end(source, first) + 1)

    def _operand(self, index: int) -> range | None:
        source = self._source
        is_member = source[index - 1] in (".", "->", "::")
        local = None if is_member else local_declaration(source, index)
        wanted = (
            self._shared.get(source[index]) if local is None else self._declared_here.get(local)
        )
        first, last, depth = postfix_start(source, index), index, 0
        while source[last + 1] in ("[", "(") and source.brackets.partner(last + 1) > last:
            depth += source[last + 1] == "["
            last = source.brackets.partner(last + 1)
        while source[first - 1] == "*" and not ends_operand(source, first - 2):
            first, depth = first - 1, depth + 1
        return (
            range(first, last + 1)
            if depth == wanted and source[last + 1] not in (".", "->")
            else None
        )


def _declared(source: Source, type_names: set[str]) -> Iterator[tuple[int, int]]:
    """Each name that is declared with one of the types, and its depth."""
    for index in source.find(type_names):
        is_parameter = source[source.brackets.enclosing(index)] == "("
        end = index if is_parameter else statement_end(source, index)
        while index <= end:
            index, depth = index + 1, 0
            # A `>` closes a container of them.
            while source[index] in QUALIFIERS or source[index] in ("*", "&", ">"):
                index, depth = index + 1, depth + (source[index] in ("*", ">"))
            if not source[index].isidentifier():
                break
            yield index, depth + (source[index + 1] == "[")
            while index <= end and source[index] != ",":
                index = (
                    max(index, source.brackets.partner(index) if source[index] in OPENING else 0)
                    + 1
                )
