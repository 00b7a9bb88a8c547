"""Taking the branch for a newer GPU where the code has none for the one that the program sees."""

import re

from hipify.diagnostics import Code
from hipify.rewrite.giving_up import does_work, gives_up
from hipify.rules.findings import Problem
from hipify.rules.unit import Unit
from hipify.semantics.regions import ARCHITECTURE, CURRENT_ARCHITECTURE
from hipify.syntax.conditionals import Branch

NEWER_BRANCH_TAKEN = Code(
    "HIP440",
    "newer-branch-taken",
    "note",
    "none",
    "Converted code sees compute capability 8.0. For that GPU this test leaves a function empty, "
    "or selects a branch that only reports failure, so the branch for a newer one is taken. The "
    "running program is still told 8.0: check any test of that which guards this code.",
)

_NEWER = (860, 890, 900)
_PREPARATION = re.compile(r"|if \(.*\) return|(?!(?:return|else|do|asm)\b)\w+ [*& ]*[A-Za-z_].*")

Chain = list[Branch]


def take_newer_branches(unit: Unit) -> list[Problem]:
    if ARCHITECTURE not in unit.source.words:
        return []
    regions = unit.regions
    chains = [
        chain
        for chain in unit.source.conditionals.chains
        if ARCHITECTURE in regions.words_of(chain) and not regions.knows_hip(chain)
    ]
    working = {chain[0]: _first_that_works(unit, chain) for chain in chains}
    chains = [chain for chain in chains if working[chain[0]]]
    raised = [chain for chain in chains if _has_nothing(unit, chain)]
    # What those branches use may be declared for the same GPUs only.
    raised += [chain for chain in chains if raised and _only_declares(unit, chain)]
    notes = []
    for chain in raised:
        regions.lower(chain, {ARCHITECTURE: working[chain[0]]})
        seen = f"{ARCHITECTURE} is {working[chain[0]]}"
        message = f"this has no code for compute capability 8.0, so here {seen}"
        notes.append(Problem(NEWER_BRANCH_TAKEN, chain[0].directive.first, message))
    return notes


def _taken(unit: Unit, chain: Chain, architecture: int = CURRENT_ARCHITECTURE) -> list[Branch]:
    versions = unit.regions.versions(unit.regions.words_of(chain))
    return unit.regions.taken_on_device(chain, versions | {ARCHITECTURE: architecture})


def _first_that_works(unit: Unit, chain: Chain) -> int:
    """The oldest newer GPU with a branch of its own; 0 if there is none."""
    now = _taken(unit, chain)
    for architecture in _NEWER:
        gained = [branch for branch in _taken(unit, chain, architecture) if branch not in now]
        if any(not gives_up(unit, branch) and branch.body for branch in gained):
            return architecture
    return 0


def _has_nothing(unit: Unit, chain: Chain) -> bool:
    taken = _taken(unit, chain)
    if any(does_work(unit, branch) for branch in taken):
        return False
    return any(gives_up(unit, branch) for branch in taken) or _is_whole_function(unit, chain)


def _is_whole_function(unit: Unit, chain: Chain) -> bool:
    """Whether the rest of its function only declares variables, or returns early."""
    source = unit.source
    function = source.scopes.function_around(chain[0].body.start)
    if function is None:
        return False
    opening = function.head.stop
    rest = (
        source[index]
        for index in range(opening + 1, source.brackets.partner(opening))
        if not chain[0].body.start <= index < chain[-1].stop and not source.directive_at(index)
    )
    statements = " ".join(rest).split(";")
    return all(_PREPARATION.fullmatch(statement.strip()) for statement in statements)


def _only_declares(unit: Unit, chain: Chain) -> bool:
    is_outside_functions = unit.source.scopes.function_around(chain[0].body.start) is None
    return is_outside_functions and not _taken(unit, chain)
