"""A macro that builds CUDA names with `##` builds HIP's.

    #define GPU(name) cuda##name         #define GPU(name) hip##name
    GPU(Malloc)(&p, n);                  GPU(Malloc)(&p, n);
    GPU(FreeHost)(q);                    GPU(HostFree)(q);

Each use is checked against the tables. Where the counterpart does not fit the pattern, the argument
changes, or the name is written out. Where neither can be done, or the pieces pass through several
macros, the pasted name is itself defined, since the preprocessor looks at it once more.

    #define CALL(lib, f, ...) lib##f(__VA_ARGS__)     #define cublasSscal hipblasSscal
    CALL(cublas, Sscal, handle, n, &a, x, 1);         CALL(cublas, Sscal, handle, n, &a, x, 1);
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.mapping import convert_reference, row_findings
from hipify.rules.names._pasted_aliases import alias, pasted_uses
from hipify.rules.unit import Unit
from hipify.semantics.pruning import names_reached
from hipify.semantics.references import Reference
from hipify.syntax.macros import Paste, arguments_in, invocations
from hipify.tables import Row

PASTE_DOES_NOT_FIT = Code(
    "HIP108",
    "paste-does-not-fit",
    "error",
    "low",
    "A macro pastes a name together, and no change to its arguments gives the name that is needed: "
    "the counterpart is spelt differently or takes other arguments, or the name is the program's "
    "own and the macro now builds HIP's. Write this use out without the macro, and convert again.",
)

_WAY_OUT = "Write this use out without the macro"


@rule()
def pasted_name(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for paste, prefix in unit.paste_sites:
        if prefix is not None and paste.converted != paste.pattern:
            rest = paste.pattern.removeprefix(source[prefix])
            yield unit.replace(prefix, prefix, paste.converted.removesuffix(rest))
    # The names whose every use by a macro is taken care of, and the uses that are not.
    settled, unfit = set(), []
    for paste in sorted(unit.facts.pastes):
        for index, arguments, words in invocations(source, paste):
            name = paste.pattern.format(*words)
            row = unit.tables.row(name)
            if row and not any(own.name == name for own in unit.facts.declarations):
                findings = list(_cuda_name(unit, paste, row, index, arguments, words))
                if any(
                    isinstance(finding, Problem) and finding.code is PASTE_DOES_NOT_FIT
                    for finding in findings
                ):
                    unfit.append((name, findings))
                else:
                    settled.add((name, None if source.directive_at(index) else index))
                    yield from findings
            elif paste.converted != paste.pattern:
                yield from _own_name(unit, paste, name, index)
    defined = set()
    if unit.facts.pastes and _may_paste_unseen(unit, bool(unfit)):
        for name, uses in pasted_uses(unit).items():
            open_uses = [use for use in uses if not {(name, None), (name, use.token)} & settled]
            if open_uses and (findings := list(alias(unit, name, open_uses))):
                defined.add(name)
                yield from findings
    yield from (finding for name, findings in unfit if name not in defined for finding in findings)


@rule()
def pasted_argument(unit: Unit) -> Iterator[Finding]:
    """In `WRAP(cudaFree)` the name is converted, and so is the `checked_##name` made from it."""
    if not unit.sees({"##"}):
        return
    for first, last, row in unit.references:
        for name in unit.macro_arguments.pasted_from(first, last) if row.to else ():
            if unit.sees({name}) and not unit.tables.row(name):
                message = f"the macro builds `{name}` from `{row.name}`, whose spelling changes"
                yield Problem(PASTE_DOES_NOT_FIT, first, message, _WAY_OUT)


def _may_paste_unseen(unit: Unit, has_unfit: bool) -> bool:
    """Whether the file uses a pasting macro, and has the start of a CUDA name in view."""
    reached = names_reached(unit.file, unit.headers)
    is_used = any(paste.macro in reached for paste in unit.facts.pastes)
    starts = (
        word
        for word in reached
        if word[:2].lower() in ("cu", "nc", "nv") and not unit.tables.row(word)
    )
    return has_unfit or (is_used and any(map(unit.tables.names_starting_with, starts)))


def _cuda_name(
    unit: Unit, paste: Paste, row: Row, index: int, arguments: list[range], words: list[str]
) -> Iterator[Finding]:
    target = row.name if row.to is None else row.to
    if row.unsupported or (not row.calls and paste.converted.format(*words) == target):
        yield from row_findings(row, index)
    elif not row.calls and (change := _new_argument(paste, words, target)) and arguments[change[0]]:
        token = arguments[change[0]].start
        yield unit.replace(token, token, change[1])
        yield from row_findings(row, index)
    elif paste.is_whole:
        closing = unit.source.brackets.partner(index + 1)
        yield from convert_reference(unit, Reference(index, closing, row))
    elif row.to and paste.converted.format(*words) == row.to:
        yield from row_findings(row, index)
    else:
        message = f"`{paste.macro}` builds `{row.name}` here, and cannot build its counterpart"
        yield Problem(PASTE_DOES_NOT_FIT, index, message, _WAY_OUT)


def _new_argument(paste: Paste, words: list[str], target: str) -> tuple[int, str] | None:
    """Which argument to change, and to what, so that the converted macro builds `target`."""
    for number in arguments_in(paste.converted):
        before, _, after = paste.converted.format(
            *words[:number], "|", *words[number + 1 :]
        ).partition("|")
        fits = (
            target.startswith(before)
            and target.endswith(after)
            and len(target) > len(before + after)
        )
        if paste.free_arguments >> number & 1 and fits and target.isidentifier():
            return number, target[len(before) : len(target) - len(after)]
    return None


def _own_name(unit: Unit, paste: Paste, name: str, index: int) -> Iterator[Finding]:
    # A name that is only ever pasted changes everywhere alike.
    if not any(name in file.source.words for file in (unit.file, *unit.headers)):
        return
    if paste.is_whole:
        yield unit.replace(index, unit.source.brackets.partner(index + 1), name)
    else:
        message = (
            f"`{paste.macro}` now builds HIP names, and here it built the program's own `{name}`"
        )
        yield Problem(PASTE_DOES_NOT_FIT, index, message, _WAY_OUT)
