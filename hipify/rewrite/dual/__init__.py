"""One text for both vendors.

A macro in a generated header stands in for an edit wherever it can. Every other edit goes into an
AMD branch beside the original lines, and the file itself includes what that branch needs.
"""

import os
from collections.abc import Iterator, Sequence
from itertools import groupby

from hipify.arms.masks import MASK
from hipify.rewrite.compat import WARP_SIZE, Alias, Compat, FormerArm, Header
from hipify.rewrite.dual.aliases import aliased_edits
from hipify.rewrite.dual.conditions import Conditions
from hipify.rewrite.dual.headers import needs_of_restated_types, precedes_shims, shared_home, shims
from hipify.rewrite.dual.hunks import Hunks, both_arms
from hipify.rewrite.dual.namesakes import may_rename_warp_size, meets_kernels, other_names
from hipify.rewrite.edits import Replacement, flatten
from hipify.rewrite.placement import include_lines
from hipify.rules.findings import Edit, Need, Span
from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.source import Source


def for_both_vendors(
    unit: Unit,
    edits: list[Edit],
    needs: list[Need],
    refused: Sequence[Alias],
    former_arms: Sequence[FormerArm],
) -> tuple[list[Replacement], Compat]:
    source = unit.source
    edits = [_as_whole_lines(source, edit) for edit in edits if _is_built(unit, edit)]
    conditions = Conditions(unit, edits)
    aliased = aliased_edits(unit, edits, refused)
    needs = [*needs, *needs_of_restated_types(unit, aliased)]
    neutral = {edit for edit in edits if _only_moves_blanks(source, edit)}
    unspelt = neutral.union(aliased, conditions.edits)
    spelt = [edit for edit in edits if edit not in unspelt]
    blocks = [arm for arm in former_arms if source.text[arm.start] == MASK]
    extents = [Span(arm.start, arm.end) for arm in blocks if arm.is_untouched]
    hunks = Hunks(unit, edits, spelt, extents)
    homes = _shared_homes(unit, hunks, needs)
    lines = _include_lines(unit, hunks, [need for need in needs if need not in homes])
    if inner := [line for line in lines if not _stands_alone(source, hunks, line)]:
        hunks = Hunks(unit, [*edits, *inner], [*spelt, *inner], extents)
    aliased = {edit: alias for edit, alias in aliased.items() if not hunks.hold(edit.start)}
    aliases = set(aliased.values())
    others = set(other_names(unit, hunks, {edit.start for edit in aliased}))
    if WARP_SIZE.name in others and WARP_SIZE not in refused and may_rename_warp_size(unit):
        others.remove(WARP_SIZE.name)
        aliases.add(WARP_SIZE)
    includes = _include_arms(source, [line for line in lines if line not in inner])
    arms = sorted([*includes, *hunks.replacements()], key=lambda arm: arm[:2])
    changed = (arm for arm in former_arms if not arm.is_untouched)
    compat = Compat(
        tuple(sorted(aliases)),
        tuple(sorted(others)),
        tuple(shims(unit)),
        tuple(sorted(set(homes.values()))),
        tuple(
            (arm.start, text) for arm in changed for text in _for_amd(unit, arm, hunks, conditions)
        ),
        reads_warp_size=WARP_SIZE in aliased.values(),
        meets_kernels=meets_kernels(unit),
        pastes_tokens="##" in source.words,
        has_arm_before_shims=bool(arms) and precedes_shims(unit, arms[0][0]),
    )
    shared = (*conditions.replacements(), *flatten(source.text, neutral))
    outside = (change for change in shared if not hunks.hold(change[0]))
    return sorted([*arms, *outside], key=lambda one: one[:2]), compat


def _include_lines(unit: Unit, hunks: Hunks, needs: list[Need]) -> list[Edit]:
    includes = (line.include for line in unit.file.built_includes)
    for_amd = {include.name for include in includes if unit.is_hip(include.first)}
    unmet = [need for need in needs if need.header not in for_amd or unit.suffix == ".hip"]
    return [_above_former_arm(hunks, line) for line in include_lines(unit, unmet, hunks.converted)]


def _above_former_arm(hunks: Hunks, line: Edit) -> Edit:
    start = hunks.before_masks(line.start)
    return line._replace(start=start, end=start) if line.start == line.end else line


def _stands_alone(source: Source, hunks: Hunks, line: Edit) -> bool:
    """Includes get an arm of their own, which can stay when the arms that they serve change."""
    is_inside = hunks.hold(line.start) and hunks.hold(line.start - 1)
    return not is_inside and line.start in source.line_starts


def _include_arms(source: Source, lines: list[Edit]) -> Iterator[Replacement]:
    for offset, group in groupby(flatten(source.text, lines), key=lambda line: line[0]):
        yield offset, offset, both_arms("".join(text for _, _, text in group), "", source.newline)


def _for_amd(unit: Unit, arm: FormerArm, hunks: Hunks, conditions: Conditions) -> list[str]:
    """Also where no arm is needed any more, since that tells whether hipify wrote the former."""
    source = unit.source
    directive = source.directive_at(source.index_at(arm.start))
    if directive and source.text[arm.start] != MASK:
        return conditions.possible_answers(directive)
    return [hunks.for_amd(Span(arm.start, arm.end))]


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


def _as_whole_lines(source: Source, edit: Edit) -> Edit:
    """Lines that are added at the end of one need not double that one."""
    [(start, end, text)] = flatten(source.text, [edit])
    added, newline = text.removeprefix(source.text[start:end]), source.newline
    is_only_added = text.startswith(source.text[start:end]) and added.startswith(newline)
    if not is_only_added or not source.text.startswith(newline, end):
        return edit
    return Edit(end + len(newline), end + len(newline), (added.removeprefix(newline) + newline,))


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
