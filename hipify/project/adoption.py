"""Arms whose marks do not show whose they are.

Those are the arms of a tree that is older than marks, and those that were edited for both vendors.
The tree is converted on trial without them. One that comes out the same is hipify's from then on.
"""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from hipify.arms import Arms
from hipify.arms.arm import Arm, Language
from hipify.arms.c import C
from hipify.arms.file import ARMS_DIVERGE, replaced
from hipify.arms.marks import OLD, REVIEW, Mark
from hipify.base.files import read_bytes
from hipify.project.build_arms import language_of_build_file
from hipify.project.dual_trees import dual_root, format_of
from hipify.rewrite.conversion import Conversion
from hipify.semantics.reading import Refused, read_source
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.languages import is_source

Conversions = dict[str, Conversion]

# Where such lines go depends on the whole file, and nobody edits them.
_SUPPORT_INCLUDES = re.compile(
    rf'(?m)^[ \t]*(#[ \t]*if .*\n)?(?:[ \t]*#[ \t]*include "(?:.*/)?{SUPPORT_FOLDER}/.*\n?)+'
    r"(?(1)[ \t]*#[ \t]*endif.*\n?)"
)
_WORD = re.compile(r"\w+", re.ASCII)


class Doubts(NamedTuple):
    file: Arms
    arms: list[Arm]


def language_of(path: str) -> Language:
    return (not is_source(path) and language_of_build_file(path)) or C


def arms_on_disk(path: str) -> Arms:
    text = ""
    with suppress(OSError, Refused):
        text = read_source(read_bytes(path)).text
    return Arms(path, text, language_of(path))


def find_doubts(done: Conversions) -> list[Doubts]:
    @cache
    def is_older_than_marks(root: str) -> bool:
        version = format_of(root)
        return version == 1 if version else not any(arms_on_disk(path).marked for path in done)

    root_above, doubts = cache(dual_root), []
    for path, conversion in done.items():
        root = root_above(os.path.dirname(path))
        is_old = root is not None and is_older_than_marks(root)
        codes = (found.code for found in (*conversion.diagnostics, *conversion.silenced))
        if is_old or ARMS_DIVERGE.id in codes:
            file = arms_on_disk(path)
            unmarked = [arm for arm in file.all if arm.added and not arm.mark] if is_old else []
            if arms := [*file.diverged(), *unmarked]:
                doubts.append(Doubts(file, arms))
    return doubts


def settled(
    doubts: list[Doubts], convert: Callable[[tuple[str, ...]], Conversions], ignored: Sequence[str]
) -> tuple[tuple[str, ...], Conversions]:
    """The keys of the arms that are hipify's, and the result. `convert` takes such keys."""
    trial = convert(tuple(sorted(file.key(arm) for file, arms in doubts for arm in arms)))
    confirmed = (key for doubt in doubts for key in _confirmed(doubt, trial[doubt.file.path]))
    claimed = tuple(sorted(confirmed))
    done = dict(convert(claimed))
    for doubt in doubts:
        path = doubt.file.path
        done[path] = _with_old_arms_marked(doubt, claimed, trial[path], done[path], ignored)
    return claimed, done


def _result(file: Arms, conversion: Conversion) -> Arms:
    text = file.text if conversion.text is None else conversion.text
    return Arms(file.path, text, language_of(file.path))


def _confirmed(doubts: Doubts, trial: Conversion) -> Iterator[str]:
    file, result = doubts.file, _result(doubts.file, trial)
    written = {result.digests(arm) for arm in result.ours}
    for arm in doubts.arms:
        right = (text for start, text in trial.compat.for_amd if start == arm.span[0])
        essences = {_essence(file, arm, text) for text in right}
        if file.digests(arm) in written or _essence(file, arm, arm.amd) in essences:
            yield file.key(arm)


def _essence(file: Arms, arm: Arm, for_amd: str) -> str:
    if arm.chain is None:
        return file.digest(_SUPPORT_INCLUDES.sub("", for_amd))
    return file.digest(re.sub(r"[()]", " ", for_amd))


def _with_old_arms_marked(
    doubts: Doubts,
    claimed: tuple[str, ...],
    trial: Conversion,
    conversion: Conversion,
    ignored: Sequence[str],
) -> Conversion:
    """An arm that stands alone has nothing to fall behind, and stays unmarked."""
    file, result = doubts.file, _result(doubts.file, conversion)
    ours = set(Arms(file.path, file.text, language_of(file.path), claimed).ours)
    old = [
        arm
        for arm in doubts.arms
        if not arm.mark and arm not in ours and arm.nvidia.strip() and arm.amd.strip()
    ]
    if not old:
        return conversion
    tried = _result(file, trial)
    today = {tried.digests(arm).nvidia: arm.amd for arm in tried.ours}
    # By NVIDIA's digest, since the conversion may have put an arm of its own inside AMD's.
    marks, found = dict[str, Mark](), []
    for arm in old:
        nvidia = file.digests(arm).nvidia
        marks[nvidia] = REVIEW if _is_behind(arm, today.get(nvidia, "")) else Mark(nvidia, OLD)
        found.append(file.naming(arm, marks[nvidia]))
    markings = (
        result.marking(arm, marks[nvidia])
        for arm in result.all
        if not arm.mark and (nvidia := result.digests(arm).nvidia) in marks
    )
    return conversion._replace(
        text=replaced(result.text, markings),
        diagnostics=(*conversion.diagnostics, *(one for one in found if one.code not in ignored)),
    )


def _is_behind(arm: Arm, for_amd: str) -> bool:
    """Whether AMD's arm lacks a name or a number that converting NVIDIA's carries over."""
    nvidia, amd, today = (set(_WORD.findall(text)) for text in (arm.nvidia, arm.amd, for_amd))
    return not amd.issuperset(nvidia & today)
