"""Tests of CUDA's compiler, architecture and version macros select what a current CUDA would.

That is CUDA 13.0 on compute capability 8.0, which the running program is told too. An older branch
is taken where this one needs something that AMD lacks, also through a macro which the program sets
by version. A newer one, up to 9.0, is taken where the code has nothing for 8.0.
The original test stays as a comment. No CUDA macro is defined, since ROCm's headers react to them.

    #ifdef __CUDACC__               #ifdef __HIPCC__
    #if __CUDA_ARCH__ >= 600        #if defined(__HIP_DEVICE_COMPILE__) /* __CUDA_ARCH__ >= 600 */
    #if CUDART_VERSION >= 11000     #if 1 /* CUDART_VERSION >= 11000 */
    #if CUDNN_MAJOR * 10 < 72       #if 0 /* CUDNN_MAJOR * 10 < 72 */

Where a library's header may not have been included, a test of its version asks whether it was.

An `#if` chain that already tests a HIP macro stays as its author wrote it, and so does its
NVIDIA branch.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.rules import rule
from hipify.rules.findings import Edit, Finding
from hipify.rules.host_files import foreign_includes
from hipify.rules.unit import Unit, shared
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS, DEVICE_PASS
from hipify.syntax.conditionals import Branch
from hipify.syntax.expressions import COMPARISONS, UNDEFINED, Macro, evaluate
from hipify.syntax.source import Source
from hipify.syntax.tokens import Directive

_LOOSER_BEFORE = frozenset(
    {"(", "&&", "||", "if", "elif", "?", ":", ",", "=", "return", "and", "or"}
)
_ASKING = frozenset({"defined", "ifdef", "ifndef", "elifdef", "elifndef"})
_LOOSER_AFTER = frozenset({")", "&&", "||", "?", ":", ",", ";", "", "and", "or"})
_OUTSIDE_EXPRESSION = frozenset({";", "{", "}", "#", ""})


class _Test(NamedTuple):
    tokens: range
    # The first version macro among them.
    macro: int
    result: bool
    result_if_absent: bool


@rule(late=True)
def guard(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    versions = (use.last for use in unit.references if use.row.kind == "versions")
    for index in (*source.find({ARCHITECTURE, *COMPILER_MACROS}), *versions):
        name, directive = source[index], source.directive_at(index)
        chain = source.conditionals.chain_of(directive) if directive else None
        is_set = source[index - 1] in ("define", "undef", "##") or source[index + 1] == "##"
        is_text = directive is not None and chain is None and directive.name != "define"
        if is_set or is_text or (unit.regions.knows_hip(chain) if chain else unit.is_hip(index)):
            continue
        if name in COMPILER_MACROS:
            yield unit.replace(index, index, COMPILER_MACROS[name])
        elif _is_asked_for(unit, index):
            presence = _presence(unit, index)
            yield unit.replace(index, index, presence) if presence else _answer(unit, index, True)
        else:
            yield _fold(unit, index, chain)
    yield from _switched_off(unit)


def _switched_off(unit: Unit) -> Iterator[Edit]:
    """Tests of the program's feature flags where a fallback was taken, and of absent headers."""
    source = unit.source
    for first, lowered in unit.regions.lowered.items():
        for index in (index for branch in first.chain for index in branch.directive.operands):
            if source[index] in lowered and source[index] in unit.facts.feature_flags:
                is_asked = _is_asked_for(unit, index)
                yield (
                    _answer(unit, index, False) if is_asked else _commented(unit, index, index, "0")
                )
    for start, last in unit.regions.absent_headers if "__has_include" in source.words else ():
        yield _commented(unit, start, last, "0")


def _commented(unit: Unit, first: int, last: int, text: str) -> Edit:
    original = unit.source.spelling(first, last)
    if "*/" in original or "\n" in original:
        original = " ".join(unit.source.tokens[first : last + 1])
    is_glued = unit.source.ends[first - 1] == unit.source.starts[first]
    gap = " " if is_glued and unit.source[first - 1].isidentifier() else ""
    return unit.replace(first, last, f"{gap}{text} /* {original} */")


def _is_asked_for(unit: Unit, index: int) -> bool:
    before = unit.source[index - 1]
    return before in _ASKING or (before == "(" and unit.source[index - 2] == "defined")


def _answer(unit: Unit, index: int, is_defined: bool) -> Edit:
    """Settle `defined(NAME)`, `#ifdef NAME` and similar tests."""
    before = unit.source[index - 1]
    if before == "(":
        return _commented(unit, index - 2, index + 1, f"{is_defined:d}")
    keyword = "" if before == "defined" else "elif " if before.startswith("el") else "if "
    return _commented(unit, index - 1, index, f"{keyword}{is_defined != before.endswith('ndef'):d}")


def _fold(unit: Unit, index: int, chain: list[Branch] | None) -> Edit:
    source, name = unit.source, unit.source[index]
    if test := _version_test(unit, index, chain):
        return _folded_test(unit, test, chain)
    is_truth = source[index - 1] in _LOOSER_BEFORE | {"!"} and source.after(index) in _LOOSER_AFTER
    if name == ARCHITECTURE and chain and is_truth:
        return unit.replace(index, index, DEVICE_PASS)
    value, present = unit.regions.versions([name], chain)[name], _present(unit, index, chain)
    return _commented(unit, index, index, f"({present} ? {value} : 0)" if present else str(value))


def _folded_test(unit: Unit, test: _Test, chain: list[Branch] | None) -> Edit:
    source, first = unit.source, test.tokens.start
    present = _present(unit, test.macro, chain)
    if present is None or test.result == test.result_if_absent:
        answer = f"{test.result:d}"
    else:
        answer = present if test.result else f"!{present}"
    edit = _commented(unit, first, test.tokens[-1], answer)
    # A comparison that fails without the macro needs no `defined(MACRO) &&` before it.
    is_tested = "".join(source.tokens[first - 5 : first]) == f"defined({source[test.macro]})&&"
    if is_tested and not test.result_if_absent and source[first - 6] in _LOOSER_BEFORE:
        return edit._replace(start=source.starts[first - 5])
    return edit


def _present(unit: Unit, index: int, chain: list[Branch] | None) -> str | None:
    """What is true where the version macro was defined; None if that is everywhere."""
    if chain:
        presence = _presence(unit, index)
        return presence and f"defined({presence})"
    # `defined` is for conditions only. Elsewhere just the architecture can be absent.
    return DEVICE_PASS if unit.source[index] == ARCHITECTURE else None


def _presence(unit: Unit, index: int) -> str | None:
    """A macro that converted code has wherever the token's was; None if that is everywhere."""
    name = unit.source[index]
    row = unit.tables.row(name)
    if row is None:
        return DEVICE_PASS
    library = unit.tables.libraries[row.library]
    is_toolkit = library.implicit or name == "CUDA_VERSION"
    if is_toolkit and unit.is_cuda:
        return None
    if name.startswith("__CUDACC"):
        return "__HIPCC__"
    around = set(unit.source.conditionals.branches_around(index))
    for library_name, branches in _included_libraries(unit):
        if library_name == row.library and branches <= around:
            return None
    return "HIP_VERSION" if is_toolkit else library.guard


@shared
def _included_libraries(unit: Unit) -> set[tuple[str, frozenset[Branch]]]:
    """Each with the `#if` branches on the way to its header."""
    return {
        (line.row.library, branches) for _, line, branches, _ in foreign_includes(unit) if line.row
    }


def _version_test(unit: Unit, index: int, chain: list[Branch] | None) -> _Test | None:
    """The widest test around a version macro that has only numbers and that library's versions."""
    source = unit.source
    candidates = list(_comparison_around(source, index))
    if chain is None:
        # In C++, `f<1, VERSION>(3)` is no comparison.
        candidates = [tokens for tokens in candidates if len(tokens) == 3]
    elif (directive := source.directive_at(index)) and _has_several_versions(unit, directive):
        candidates.insert(0, directive.operands)
    for tokens in candidates:
        words = source.tokens[tokens.start : tokens.stop]
        values = unit.regions.versions(words, chain)
        macros = [place for place in tokens if source[place] in values]
        is_plain = all(word in values or not word.isidentifier() for word in words)
        if is_plain and len({_present(unit, macro, chain) for macro in macros}) == 1:
            now = evaluate(words, {name: Macro(True, value) for name, value in values.items()})
            if_absent = evaluate(words, dict.fromkeys(values, UNDEFINED))
            if now is not None and if_absent is not None:
                return _Test(tokens, macros[0], bool(now), bool(if_absent))
    return None


def _has_several_versions(unit: Unit, directive: Directive) -> bool:
    words = [unit.source[index] for index in directive.operands]
    return sum(map(words.count, unit.regions.versions(words))) > 1


def _comparison_around(source: Source, index: int) -> Iterator[range]:
    """The comparison, if any, of which a token is part: `(MAJOR * 10 + MINOR) >= 72`."""
    first = last = index
    while True:
        while source[first - 1] not in _LOOSER_BEFORE and source.after(first - 1):
            first -= 1
            if source[first] == ")":
                first = source.brackets.partner(first)
            if first <= 0 or source[first] in _OUTSIDE_EXPRESSION:
                return
        while source.after(last) not in _LOOSER_AFTER:
            last = max(last + 1, source.brackets.partner(last + 1))
            if source[last] in _OUTSIDE_EXPRESSION:
                return
        if not COMPARISONS.keys().isdisjoint(source.tokens[first : last + 1]):
            yield range(first, last + 1)
            return
        if source[first - 1] != "(" or source.brackets.partner(first - 1) != last + 1:
            return
        first, last = first - 1, last + 1
