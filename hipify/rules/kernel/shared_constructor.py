"""A `__shared__` object whose type has a constructor gets raw storage.

nvcc warns and does not run the constructor. Clang refuses the declaration.

    __shared__ Point tile[64];      __shared__ hipify::SharedStorage<Point[64]> tile_storage;
                                    auto &tile = tile_storage.object();
"""

from collections.abc import Iterator
from functools import cache, partial

from hipify.rules import rule
from hipify.rules.findings import Finding, Need
from hipify.rules.kernel._kernel_code import is_built_cuda, sources_in_view
from hipify.rules.unit import Unit
from hipify.syntax.brackets import NONE
from hipify.syntax.declarators import BUILT_IN_TYPES, statement_end
from hipify.syntax.tokens import Source

# Library types, without their namespace, whose default constructor does something in ROCm.
_LIBRARY_TEMPLATES = frozenset({"complex", "pair", "tuple", "optional"})
_LIBRARY_PREFIXES = ("dim3", "curandState")


@rule(words={"__shared__"})
def shared_constructor(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    needs_construction = cache(partial(_needs_construction, sources_in_view(unit), frozenset()))
    for index in source.find("__shared__"):
        if source[index + 1] in BUILT_IN_TYPES or source[index - 1] == "extern":
            continue
        end = statement_end(source, index)
        name = end - 1
        while source[name] == "]" and source.brackets.partner(name) != NONE:
            name = source.brackets.partner(name) - 1
        if name <= index + 1 or source[end] != ";" or source[name - 1] in (",", "*"):
            continue
        type_name, _, arguments = "".join(source.tokens[index + 1 : name]).partition("<")
        is_local = source.scopes.function_around(index) is not None
        if "::" in arguments.rpartition(">")[2] or not (is_local and is_built_cuda(unit, index)):
            continue
        if needs_construction(type_name.rpartition("::")[2]):
            extents = unit.span(name + 1, end - 1) if name + 1 < end else ""
            variable = source[name]
            rest = f"> {variable}_storage; auto &{variable} = {variable}_storage.object()"
            yield unit.replace(
                index + 1,
                end - 1,
                "hipify::SharedStorage<",
                unit.span(index + 1, name - 1),
                extents,
                rest,
            )
            yield Need("shared_storage.h", index, is_device_code=True)


def _needs_construction(in_view: list[Source], outer: frozenset[str], name: str) -> bool:
    """Whether the default constructor of a type, or of one of its members, does something."""
    if name in _LIBRARY_TEMPLATES or name.startswith(_LIBRARY_PREFIXES):
        return True
    seen = outer | {name}
    for source in in_view:
        parts = {target for alias, target in source.synonyms if alias == name}
        for member in _member_tokens(source, name):
            if _initializes(source, member, name):
                return True
            if _is_data_member_type(source, member):
                parts.add(source[member])
        if any(_needs_construction(in_view, seen, part) for part in parts - seen - BUILT_IN_TYPES):
            return True
    return False


def _member_tokens(source: Source, name: str) -> Iterator[int]:
    for opening in source.class_bodies.get(name, ()):
        body = range(opening + 1, source.brackets.partner(opening))
        yield from (each for each in body if source.brackets.enclosing(each) == opening)


def _is_data_member_type(source: Source, index: int) -> bool:
    name = source.brackets.closing_angle(index + 1) + 1 if source[index + 1] == "<" else index + 1
    is_declaration = source[name].isidentifier() and source[name + 1] in (";", ",", "[")
    return is_declaration and source[index].isidentifier()


def _initializes(source: Source, index: int, class_name: str) -> bool:
    if source[index] == class_name and source[index + 1] == "(" and source[index - 1] != "~":
        closing = source.brackets.partner(index + 1)
        parameters = source.brackets.arguments(index + 1) or []
        is_default = all("=" in source.tokens[each.start : each.stop] for each in parameters)
        return is_default and (
            source[closing + 1] == ":"
            or (source[closing + 1] == "{" and source[closing + 2] != "}")
        )
    if (
        source[index] != "="
        or source[index + 1] in ("default", "delete")
        or source[index - 1] == ")"
    ):
        return False
    head = source.tokens[source.scopes.statement_start(index) : index]
    return {"static", "using", "operator", "template"}.isdisjoint(head)
