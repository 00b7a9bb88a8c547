"""Taking the branch for an older CUDA when the current one needs something that AMD lacks."""

from bisect import bisect_left
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rewrite.giving_up import does_work
from hipify.rules.findings import Problem
from hipify.rules.unit import Unit
from hipify.semantics.regions import Region
from hipify.syntax.conditionals import Branch
from hipify.syntax.expressions import integer

FALLBACK_TAKEN = Code(
    "HIP201",
    "fallback-taken",
    "note",
    "none",
    "The branch that a current CUDA selects uses something that AMD lacks, and the code has "
    "another branch for older GPUs or toolkits. The converted code selects that one. A branch that "
    "is empty or only reports failure does not count, so there the error stands.",
)


def take_fallbacks(unit: Unit, errors: list[int]) -> Iterator[Problem]:
    """Lower the versions that some chains see. `errors` are the tokens that cannot be ported."""
    choice = _Choice(unit, sorted(errors))
    chains = [
        chain
        for chain in reversed(unit.source.conditionals.chains)
        if choice.current(chain) and not unit.regions.knows_hip(chain)
    ]
    for chain in chains:
        choice.try_own_fallback(chain)
    if choice.lowered:
        choice.lower_dependants(chains)
    for branch, versions in choice.lowered.items():
        seen = " and ".join(f"{name} is {value}" for name, value in versions.items())
        message = f"the newest branch needs something that AMD lacks, so here {seen}"
        yield Problem(FALLBACK_TAKEN, branch.directive.first, message)


class _Choice:
    def __init__(self, unit: Unit, errors: list[int]) -> None:
        self._unit = unit
        self._source = unit.source
        self._regions = unit.regions
        self._flags = unit.facts.feature_flags
        self._errors = errors
        self._abandoned: list[Branch] = []
        self.lowered: dict[Branch, dict[str, int]] = {}

    def current(self, chain: list[Branch]) -> dict[str, int]:
        """The macros that could be lowered, with their values in a current CUDA."""
        words = self._regions.words_of(chain)
        return dict.fromkeys(words & self._flags, 1) | self._regions.versions(words)

    def try_own_fallback(self, chain: list[Branch]) -> None:
        if not any(map(self._has_error, self._taken(chain, {}))):
            return
        numbers = filter(None, map(integer, self._regions.words_of(chain)))
        limits = {number + step for number in numbers for step in (0, -1)} - {0}
        for name, now in sorted(self.current(chain).items()):
            lower = [0] if name in self._flags else sorted(limits, reverse=True)
            if any(value < now and self._lower(chain, {name: value}) for value in lower):
                return

    def lower_dependants(self, chains: list[list[Branch]]) -> None:
        """A chain follows when it declares or uses what an abandoned branch had."""
        lost = self._lost_names(chains)
        for chain in chains:
            taken = self._taken(chain, {})
            is_affected = any(
                self._has_error(branch) or lost & self._words(branch) for branch in taken
            )
            if chain[0] in self.lowered or not is_affected:
                continue
            # A declaration that is dropped and still needed fails loudly. A statement does not.
            may_be_empty = self._source.scopes.function_around(chain[0].body.start) is None
            for versions in list(self.lowered.values()):
                if self._lower(chain, versions, may_be_empty):
                    break

    def _lower(
        self, chain: list[Branch], versions: dict[str, int], may_be_empty: bool = False
    ) -> bool:
        before, after = self._taken(chain, {}), self._taken(chain, versions)
        gained = [branch for branch in after if branch not in before]
        if before == after or any(map(self._has_error, after)) or not (gained or may_be_empty):
            return False
        if not all(does_work(self._unit, branch) for branch in gained):
            return False
        self._regions.lower(chain, versions)
        self.lowered[chain[0]] = versions
        self._abandoned += (branch for branch in before if branch not in after)
        return True

    def _taken(self, chain: list[Branch], versions: dict[str, int]) -> list[Branch]:
        return self._regions.taken_on_device(chain, self.current(chain) | versions)

    def _has_error(self, branch: Branch) -> bool:
        first, stop = (
            bisect_left(self._errors, index) for index in (branch.body.start, branch.stop)
        )
        return any(self._is_built_with(index, branch) for index in self._errors[first:stop])

    def _is_built_with(self, index: int, outer: Branch) -> bool:
        for branch in self._source.conditionals.branches_around(index):
            if branch is outer or self._regions.of(branch) >= Region.UNUSED:
                return branch is outer
        return False

    def _words(self, branch: Branch) -> set[str]:
        return set(self._source.tokens[branch.body.start : branch.stop])

    def _lost_names(self, chains: list[list[Branch]]) -> set[str]:
        """Names that appear in abandoned branches, and outside version tests not at all."""
        elsewhere = list(self._source.tokens)
        for chain in chains:
            for branch in self._taken(chain, {}):
                elsewhere[branch.body.start : branch.stop] = [""] * len(branch.body)
        abandoned = set().union(*map(self._words, self._abandoned))
        return set(filter(str.isidentifier, abandoned)).difference(elsewhere)
