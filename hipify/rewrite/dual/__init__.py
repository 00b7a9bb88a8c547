"""One text for both vendors.

A macro in a generated header stands in for an edit wherever it can. Every other edit goes into an
AMD branch beside the original lines, and the file itself includes what that branch needs.
"""

import os
from collections.abc import Iterator, Sequence

from hipify.rewrite.compat import Alias, Compat, FormerArm, Header
from hipify.rewrite.dual.aliases import aliased_edits
from hipify.rewrite.dual.conditions import Conditions
from hipify.rewrite.dual.headers import shared_home, shims
from hipify.rewrite.dual.hunks import Hunks
from hipify.rewrite.edits import Replacement, flatten
from hipify.rewrite.placement import include_lines
from hipify.rules.findings import Edit, Need
from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.tokens import Source

_NEVER_EXPANDED = frozenset({"include", "include_next", "error", "warning"})


def for_both_vendors(
    unit: Unit,
    edits: list[Edit],
    needs: list[Need],
    refused: Sequence[Alias],
    former_arms: Sequence[FormerArm] = (),
) -> tuple[list[Replacement], Compat]:
    source = unit.source
    edits = [each for each in edits if _is_built(unit, each)]
    conditions = Conditions(unit, edits)
    aliased = aliased_edits(unit, edits, refused)
    neutral = {each for each in edits if _only_moves_blanks(source, each)}
    unspelt = neutral.union(aliased, conditions.edits)
    spelt = [each for each in edits if each not in unspelt]
    hunks = Hunks(unit, edits, spelt)
    homes = _shared_homes(unit, hunks, needs)
    own_needs = [need for need in needs if need not in homes]
    if lines := list(include_lines(unit, own_needs, hunks.converted)):
        hunks = Hunks(unit, [*edits, *lines], [*spelt, *lines])
    aliased = {edit: alias for edit, alias in aliased.items() if not hunks.hold(edit.start)}
    compat = Compat(
        tuple(sorted(set(aliased.values()))),
        tuple(sorted(set(_other_names(unit, hunks, {edit.start for edit in aliased})))),
        tuple(shims(unit)),
        tuple(sorted(set(homes.values()))),
    )
    shared = (*conditions.replacements(), *flatten(source.text, neutral))
    outside = (each for each in shared if not hunks.hold(each[0]))
    return sorted([*hunks.replacements(), *outside]), compat


def _shared_homes(unit: Unit, hunks: Hunks, needs: list[Need]) -> dict[Need, tuple[str, Header]]:
    """A header that the file includes, by a shim or for an AMD branch, serves all its lines."""
    included = (line.include.name for line in unit.file.includes)
    own = {os.path.basename(name) for name in included if SUPPORT_FOLDER in name}
    own |= {shim.target.name for shim in shims(unit) if shim.target and shim.target.is_support}
    own |= {need.header for need in needs if _is_for_a_branch(unit, hunks, need)}
    shared = (need for need in needs if need.header not in own)
    return {need: home for need in shared if (home := shared_home(unit, need))}


def _is_for_a_branch(unit: Unit, hunks: Hunks, need: Need) -> bool:
    """For an AMD branch that this run writes, or that is there already."""
    is_written = need.serves_edit or hunks.hold(unit.source.starts[need.token])
    return is_written or (unit.is_hip(need.token) and unit.suffix != ".hip")


def _only_moves_blanks(source: Source, edit: Edit) -> bool:
    """Such as from `<< <` to `<<<`, which suits nvcc as well."""
    [(start, end, text)] = flatten(source.text, [edit])
    old = source.text[start:end]
    return "\n" not in old + text and old.replace(" ", "") == text.replace(" ", "")


def _is_built(unit: Unit, edit: Edit) -> bool:
    index = unit.source.index_at(edit.start)
    # Lines that are inserted before an `#endif` still lie in its branch.
    places = (index, index - 1) if edit.start == edit.end else (index,)
    return any(unit.regions.at(place) < Region.DEAD for place in places)


def _other_names(unit: Unit, hunks: Hunks, aliased: set[int]) -> Iterator[str]:
    source = unit.source
    for index in source.find(unit.file.cuda_words):
        offset, directive = source.starts[index], source.directive_at(index)
        is_seen = unit.regions.at(index) < Region.DEAD and not hunks.hold(offset)
        is_text = directive is not None and directive.name in _NEVER_EXPANDED
        if is_seen and not is_text and offset not in aliased:
            yield source[index]
    if text := "".join(hunks.texts_for_amd()):
        yield from unit.tables.words_among(Source(source.path, text).words)
