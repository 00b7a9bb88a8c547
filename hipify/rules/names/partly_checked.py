"""What the parse could not see is noted, once, since the rules that need types skip such code.

That is a header that was not found, a missing C library, a name that nothing declares, or more
`#if` branches than a few parses can take. A function that was too tangled for a check is noted too.
"""

import os
import re
from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit
from hipify.semantics.gaps import CHECK_GIVEN_UP, PARTLY_CHECKED
from hipify.semantics.parse import ClangError
from hipify.semantics.stand_ins import UNDECLARED
from hipify.semantics.system import NOT_FOUND, has_c_library
from hipify.semantics.text import Text

_OF_ROCM = re.compile(r"hip|miopen|rccl|roc|.*hipify_support/")
_SKIPPED = "so code that depends on it was converted by name only"


@rule(late=True)
def partly_checked(unit: Unit) -> Iterator[Finding]:
    if not unit.is_parsed or not unit.program.trees:
        return
    yield from _checks_given_up(unit)
    if not has_c_library():
        message = f"the C library's headers were not found, {_SKIPPED}"
        yield Problem(PARTLY_CHECKED, 0, message, "Install libc6-dev or glibc-devel")
        return
    for branch in unit.program.unparsed_branches[:1]:
        message = (
            "this is one of more `#if` branches than were parsed, so it was converted by name only"
        )
        yield Problem(
            PARTLY_CHECKED, branch.directive.first, message, "Select your branches with -D"
        )
    if os.path.isfile(unit.source.path):
        yield from _gaps(unit)


def _checks_given_up(unit: Unit) -> Iterator[Finding]:
    for tree in [tree for tree in unit.program.trees if tree.unchecked][:1]:
        message = (
            f"the file instantiates too many templates, so all checks were skipped on "
            f"{len(tree.unchecked)} of them, from `{next(iter(tree.unchecked)).spelling}` on"
        )
        yield Problem(CHECK_GIVEN_UP, 0, message, "Spread the instantiations over several files")
    for tree in unit.program.trees:
        for (check, function), node in tree.budget.skipped.items():
            name = f"`{function.spelling}`" if function else "this initialiser"
            message = f"{name} is too tangled for {check.value}, so these were skipped there"
            place = (function or node).place
            token = place.first if place and place.file is unit.file else 0
            yield Problem(CHECK_GIVEN_UP, token, message, "Split it")


def _gaps(unit: Unit) -> Iterator[Finding]:
    errors = unit.program.errors
    missing = [(found[1], error) for error in errors if (found := NOT_FOUND.match(error.message))]
    for name, error in missing:
        if not _OF_ROCM.match(name):
            message = f"`{name}` was not found, {_SKIPPED}"
            yield Problem(
                PARTLY_CHECKED, _own_token(unit, error), message, "Pass its folder with -I"
            )
    if missing or unit.is_fragment or unit.program.is_converted:
        return
    for error in errors:
        found = UNDECLARED.match(error.message)
        if found and error.token and _hides_types(error.token) and not unit.tables.row(found[2]):
            message = f"nothing declares `{found[2]}`, {_SKIPPED}"
            if _is_declared_earlier(error.token):
                message = f"clang could not follow the declaration of `{found[2]}`, {_SKIPPED}"
            yield Problem(
                PARTLY_CHECKED,
                _own_token(unit, error),
                message,
                "Pass the build's -D and -I options",
            )
            return


def _is_declared_earlier(name: Text) -> bool:
    """Clang forgets a declaration that has an error, and does not complain of its name."""
    source = name.file.source
    earlier = (index for index in source.find(name.words[0]) if index < name.first)
    return any(not source.directive_at(index) for index in earlier)


def _hides_types(name: Text) -> bool:
    """A call of an unknown function hides little, and a base class may explain a name."""
    source = name.file.source
    may_be_inherited = any(
        len(scope.names) > 1 for scope in source.scopes.around(name.first) if scope.kind == "class"
    )
    return source[name.last + 1] not in ("(", "<<<") and not may_be_inherited


def _own_token(unit: Unit, error: ClangError) -> int:
    place = error.place
    return place.first if place and place.file is unit.file else 0
