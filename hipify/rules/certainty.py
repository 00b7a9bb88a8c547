"""Deciding which repairs the parse is sure enough of. The others are named on their lines."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules.editing import report
from hipify.rules.findings import Edit, InFile, Repair
from hipify.rules.kernel import _dialect as dialect
from hipify.rules.unit import Unit
from hipify.semantics.file import File
from hipify.semantics.program import NARROWING
from hipify.semantics.stand_ins import UNDECLARED
from hipify.semantics.text import Text
from hipify.semantics.tree import ClangError
from hipify.syntax.statements import statement_around

REPAIR_WITHHELD = Code(
    "HIP122",
    "repair-withheld",
    "warning",
    "low",
    "The code seems to need a change for HIP, and the parse that shows this is in doubt: clang "
    "found an error in the same statement, or a header is missing that could give the code another "
    "meaning. The code is left as it is, and the message shows the change. Pass the build's `-I` "
    "and `-D` options or its `compile_commands.json`, or make the change yourself.",
)

# After these errors, clang still gives every part of the statement its type.
_HARMLESS = re.compile(
    "|".join(
        [
            NARROWING.pattern,
            dialect.SHARED_CONSTRUCTOR,
            dialect.MISPLACED_UNROLL,
            "inline assembly| in asm|kernel launch from|(call|reference) to __\\w+__ function",
        ]
    )
)
_LONGEST_QUOTE = 60


def settled(unit: Unit, repairs: list[Repair]) -> dict[Repair, InFile]:
    """Each repair as a fix or as a diagnostic. One sure use of a macro justifies its repair."""
    errors = _Errors(unit, {repair.error for repair in repairs})
    doubts = {repair: errors.doubt_about(repair) for repair in repairs}
    sure = {(repair.place, repair.fix) for repair in repairs if not doubts[repair]}
    outcomes = {}
    for repair, doubt in doubts.items():
        if (repair.place, repair.fix) in sure:
            outcomes[repair] = InFile(repair.place.file.source.path, repair.fix)
        else:
            message = f"{_change(repair)} was withheld, because {doubt}"
            way_out = "Pass the build's -I and -D options, or make the change yourself"
            outcomes[repair] = report(REPAIR_WITHHELD, repair.place, message, way_out)
    return outcomes


class _Errors:
    """Clang's errors that no repair explains."""

    def __init__(self, unit: Unit, mended: set[Text | None]) -> None:
        self._missing_header = unit.missing_header
        self._by_file: dict[File, list[tuple[int, str]]] = defaultdict(list)
        for error in _errors(unit):
            is_harmless = any(_HARMLESS.search(part.message) for part in (error, *error.notes))
            if error.place and error.token not in mended and not is_harmless:
                self._by_file[error.place.file].append((error.place.first, error.message))
        for errors in self._by_file.values():
            errors.sort()

    def doubt_about(self, repair: Repair) -> str:
        if repair.needs_every_header and self._missing_header:
            return f"`{self._missing_header}` was not found"
        # With every header at hand, an undeclared name is a value from `-D` or from the code around
        # a fragment. It has a stand-in, whose unknown type a rule sees for itself.
        takes_stand_ins = not (self._missing_header or repair.needs_every_header)
        for message in self._in_statement(repair.evidence or repair.place):
            if not (takes_stand_ins and UNDECLARED.match(message)):
                return f"clang cannot follow the statement ({message})"
        return ""

    def _in_statement(self, place: Text) -> Iterator[str]:
        if errors := self._by_file.get(place.file):
            statement = statement_around(place.file.source, place.first)
            first, stop = (
                bisect_left(errors, (end, "")) for end in (statement.start, statement.stop)
            )
            yield from (errors[position][1] for position in range(first, stop))


def _errors(unit: Unit) -> Iterator[ClangError]:
    """A later parse forces `#if` branches, so its errors count only within them."""
    program = unit.program
    yield from program.errors
    for tree in program.trees[1:]:
        for error in tree.errors:
            place = error.place
            if place and place.file is unit.file and not program.trees[0].compiles(place.first):
                yield error


def _change(repair: Repair) -> str:
    text = repair.place.file.source.text
    edit = next(part for part in repair.fix.parts if isinstance(part, Edit))
    pieces = (part if isinstance(part, str) else text[slice(*part)] for part in edit.pieces)
    old, new = _quoted(text[edit.start : edit.end]), _quoted("".join(pieces))
    if edit.start == edit.end:
        return f"the insertion of {new}"
    return f"the change of {old} to {new}" if edit.pieces else f"the removal of {old}"


def _quoted(code: str) -> str:
    line = " ".join(code.split())
    return f"`{line}`" if len(line) <= _LONGEST_QUOTE else f"`{line[:_LONGEST_QUOTE]}...`"
