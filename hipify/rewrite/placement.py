"""Adding each header that the rules asked for, once, where the code that needs it will see it."""

from collections.abc import Iterator

from hipify.rewrite.conditions import condition_for
from hipify.rewrite.edits import Replacement
from hipify.rules.findings import Edit, Need
from hipify.rules.unit import Unit
from hipify.support import SUPPORT_FOLDER, with_dependencies
from hipify.syntax.places import is_at_file_scope, top_of_file
from hipify.syntax.tokens import Directive


def spacing(unit: Unit, edits: list[Edit]) -> Iterator[Edit]:
    """A blank line between what was added at the top of the file and the code below it."""
    source, offset = unit.source, top_of_file(unit.source)
    code_follows = source[source.index_at(offset)] not in ("#", "")
    is_spaced = source.text.startswith(source.newline, offset)
    if code_follows and not is_spaced and any(edit[:2] == (offset, offset) for edit in edits):
        yield unit.insert_lines(offset, "")


def include_lines(unit: Unit, needs: list[Need], done: list[Replacement]) -> Iterator[Edit]:
    """`done` are the other edits, which also apply to any condition that is copied here."""
    yield from _prefixes(unit, [need for need in needs if need.is_prefix])
    yield from _after_includes(unit, [need for need in needs if not need.is_prefix], done)


def _prefixes(unit: Unit, needs: list[Need]) -> Iterator[Edit]:
    source = unit.source
    for token, header in sorted({(need.token, need.header) for need in needs}):
        others = (need.header for need in needs if need.token == token and need.header != header)
        if header not in with_dependencies(others):
            line = f'#include "{unit.support_path(header)}"'
            yield unit.insert_lines(source.line_start(token), line)


def _after_includes(unit: Unit, needs: list[Need], done: list[Replacement]) -> Iterator[Edit]:
    source = unit.source
    by_header: dict[str, list[Need]] = {}
    for need in sorted(needs, key=lambda need: (need.is_support, need.header, need.token)):
        by_header.setdefault(need.header, []).append(need)
    blocks: dict[tuple[int, str], list[str]] = {}
    for header, uses in by_header.items():
        name = unit.support_path(header) if uses[0].is_support else header
        tokens = _unserved(unit, name, [use.token for use in uses])
        if not tokens:
            continue
        anchor = _anchor(unit, tokens)
        condition = condition_for(unit, tokens, anchor.first if anchor else -1, done)
        if not condition and unit.is_cuda and uses[0].is_device_code:
            anchor = _before_own_macros(unit, tokens[0])
        elif not condition and all(use.is_device_code for use in uses):
            condition = "defined(__HIPCC__)"
        offset = source.line_end(source.starts[anchor.first]) if anchor else top_of_file(source)
        line = f'#include "{name}"' if uses[0].is_support else f"#include <{name}>"
        blocks.setdefault((offset, condition), []).append(line)
    for (offset, condition), lines in blocks.items():
        yield unit.insert_lines(
            offset, *([f"#if {condition}", *lines, "#endif"] if condition else lines)
        )


def _unserved(unit: Unit, name: str, tokens: list[int]) -> list[int]:
    """The uses that no `#include` of the header covers yet, as written or as converted."""
    # An earlier pass placed it, under conditions that were worked out from the CUDA text.
    if any(_is_same_support(name, line.include.name) for line in unit.file.includes):
        return []
    for include, _, row in unit.file.built_includes:
        converted = row and (row.to or (row.support and unit.support_path(row.support)))
        if name in (include.name, converted):
            branch = unit.source.conditionals.branch_at(include.first)
            stop = branch.stop if branch else len(unit.source.tokens)
            tokens = [token for token in tokens if not include.first <= token < stop]
    return tokens


def _is_same_support(one: str, other: str) -> bool:
    return SUPPORT_FOLDER in one and one.split("/")[-2:] == other.split("/")[-2:]


def _anchor(unit: Unit, tokens: list[int]) -> Directive | None:
    """The last `#include` before the tokens, or the `#endif` after it if that may be skipped."""
    source = unit.source
    earlier = [d for d in source.directives if d.name == "include" and d.first <= tokens[0]]
    for include in reversed(earlier):
        anchor: Directive | None = include
        for branch in source.conditionals.branches_around(include.first):
            if branch.stop <= tokens[-1]:
                anchor = source.directive_at(branch.chain[-1].stop)
        if anchor and anchor.first <= tokens[0] and is_at_file_scope(source, anchor):
            return anchor
    return None


def _before_own_macros(unit: Unit, limit: int) -> Directive | None:
    """The last of the system headers that open the file.

    After them may come a `#define N` or `#define width`, which would wreck a support header.
    """
    source = unit.source
    system = {include.directive for include, path, _ in unit.file.includes if not path}
    anchor, directive = None, source.directive_at(source.index_at(top_of_file(source)))
    while (
        directive
        and directive.name == "include"
        and directive in system
        and directive.first <= limit
    ):
        anchor, directive = directive, source.directive_at(directive.stop)
    return anchor
