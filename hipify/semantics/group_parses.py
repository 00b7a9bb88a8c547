"""The parses of one translation unit that serve a whole group of its headers."""

from functools import cached_property

from hipify.semantics.branches import changes_only_code, optional_branches
from hipify.semantics.file import File
from hipify.semantics.outline import names_no_cuda
from hipify.semantics.parse import Parse
from hipify.semantics.parsing import Attempt, best_attempt, input_for, parse
from hipify.semantics.setup import Flags
from hipify.semantics.workspace import Workspace
from hipify.syntax.conditionals import Branch

# With more headers than this that have skipped branches, one parse takes the branches of them all.
MOST_PARSES_APART = 8


class GroupParses:
    """Each parse is made when a header first needs it."""

    def __init__(self, workspace: Workspace, unit: File, headers: list[File], flags: Flags) -> None:
        self._workspace = workspace
        self._unit = unit
        self._headers = headers
        self._flags = flags
        # By whether they are outlines.
        self._attempts: dict[bool, Attempt] = {}
        self._skipped: dict[bool, dict[File, list[Branch]]] = {}
        self._with_skipped: dict[bool, Parse] = {}

    def close(self) -> None:
        for attempt in self._attempts.values():
            attempt.parse.close()
        for result in self._with_skipped.values():
            result.close()

    def usual(self, may_outline: bool) -> Attempt:
        """The parse that takes the branches which the unit's macros select."""
        is_outline = may_outline and self._suits_outline
        if is_outline not in self._attempts:
            given = input_for(self._workspace, self._unit, self._headers, self._flags, is_outline)
            self._attempts[is_outline] = best_attempt(self._workspace, given)
        return self._attempts[is_outline]

    def with_skipped_branches(self, is_outline: bool) -> Parse | None:
        """None if so few headers have such branches that each can have a parse of its own."""
        attempt = self._attempts[is_outline]
        if is_outline not in self._skipped:
            found = {header: _skipped_branches(attempt.parse, header) for header in self._headers}
            self._skipped[is_outline] = {file: found[file] for file in found if found[file]}
        skipped = self._skipped[is_outline]
        if len(skipped) <= MOST_PARSES_APART:
            return None
        if is_outline not in self._with_skipped:
            harmless = {
                header: _harmless_to_others(attempt.parse, header, branches)
                for header, branches in skipped.items()
            }
            self._with_skipped[is_outline] = parse(self._workspace, attempt.given, harmless)
        return self._with_skipped[is_outline]

    @cached_property
    def _suits_outline(self) -> bool:
        """If one header needs the whole parse, an outline for the others would be extra work."""
        return all(map(names_no_cuda, self._headers))


def _skipped_branches(usual: Parse, header: File) -> list[Branch]:
    if header not in usual.files_read:
        return []
    branches = optional_branches(header)
    return [branch for branch in branches if not usual.compiles(header, branch.body.start)]


def _harmless_to_others(usual: Parse, header: File, branches: list[Branch]) -> list[Branch]:
    """Those that can be taken without a change to the macros or headers that other files see."""

    def is_harmless(branch: Branch) -> bool:
        path = header.source.conditionals.branches_around(branch.body.start)
        changed = [outer for outer in path if not usual.compiles(header, outer.body.start)]
        return all(changes_only_code(header, outer.chain) for outer in changed)

    return list(filter(is_harmless, branches))
