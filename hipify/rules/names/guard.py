"""Tests of CUDA's compiler, architecture and version macros select what a current CUDA would.

That is CUDA 13.0 on compute capability 9.0, unless the branch needs something that AMD lacks and
the code has a fallback. That also holds for a test of a macro which the program sets by version.
The original test stays as a comment. No CUDA macro is defined, since ROCm's headers react to them.

    #ifdef __CUDACC__               #ifdef __HIPCC__
    #if __CUDA_ARCH__ >= 600        #if defined(__HIP_DEVICE_COMPILE__) /* __CUDA_ARCH__ >= 600 */
    #if CUDART_VERSION >= 11000     #if 1 /* CUDART_VERSION >= 11000 */

An `#if` chain that already tests a HIP macro stays as its author wrote it, and so does its
NVIDIA branch.
"""

from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.findings import Edit, Finding
from hipify.rules.unit import Unit
from hipify.semantics.regions import ARCHITECTURE, COMPILER_MACROS, DEVICE_PASS
from hipify.syntax.expressions import COMPARISONS, integer

_LOOSER_BEFORE = frozenset(
    {"(", "&&", "||", "if", "elif", "?", ":", ",", "=", "return", "and", "or"}
)
_ASKING = frozenset({"defined", "ifdef", "ifndef", "elifdef", "elifndef"})
_LOOSER_AFTER = frozenset({")", "&&", "||", "?", ":", ",", ";", "", "and", "or"})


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
            presence = _presence(unit, name)
            yield unit.replace(index, index, presence) if presence else _answer(unit, index, True)
        else:
            yield _fold(unit, index, unit.regions.versions([name], chain)[name], chain is not None)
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
    return unit.replace(first, last, f"{text} /* {original} */")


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


def _fold(unit: Unit, index: int, value: int, is_condition: bool) -> Edit:
    source, name = unit.source, unit.source[index]
    # `defined` is for conditions only. Elsewhere just the architecture can be absent.
    presence = _presence(unit, name) if is_condition or name == ARCHITECTURE else None
    present = f"defined({presence})" if is_condition else DEVICE_PASS
    if comparison := _comparison(unit, index, value):
        first, last, now, when_absent = comparison
        is_fixed = presence is None or now == when_absent
        edit = _commented(
            unit, first, last, f"{now:d}" if is_fixed else "!" * when_absent + present
        )
        # A comparison that fails without the macro needs no `defined(MACRO) &&` before it.
        is_tested = "".join(source.tokens[first - 5 : first]) == f"defined({name})&&"
        if is_tested and not when_absent and source[first - 6] in _LOOSER_BEFORE:
            return edit._replace(start=source.starts[first - 5])
        return edit
    is_truth = source[index - 1] in _LOOSER_BEFORE | {"!"} and source.after(index) in _LOOSER_AFTER
    if name == ARCHITECTURE and is_condition and is_truth:
        return unit.replace(index, index, DEVICE_PASS)
    return _commented(unit, index, index, f"({present} * {value})" if presence else str(value))


def _presence(unit: Unit, name: str) -> str | None:
    """A macro that is defined in converted code wherever `name` was; None if that is everywhere."""
    row = unit.tables.row(name)
    if row is None:
        return DEVICE_PASS
    library = unit.tables.libraries[row.library]
    is_toolkit = library.implicit or name == "CUDA_VERSION"
    if is_toolkit and unit.is_cuda:
        return None
    if name.startswith("__CUDACC"):
        return "__HIPCC__"
    for include, _, header in unit.file.built_includes:
        is_unconditional = unit.source.conditionals.branch_at(include.first) is None
        if header and header.library == row.library and is_unconditional:
            return None
    return "HIP_VERSION" if is_toolkit else library.guard


def _comparison(unit: Unit, index: int, value: int) -> tuple[int, int, bool, bool] | None:
    """A comparison with a number: its tokens, its result, and its result if the macro is absent."""
    source = unit.source
    for first, number in ((index, index + 2), (index - 2, index - 2)):
        compare, limit = COMPARISONS.get(source[first + 1]), integer(source[number])
        is_operand = (
            source[first - 1] in _LOOSER_BEFORE and source.after(first + 2) in _LOOSER_AFTER
        )
        if compare and limit is not None and is_operand:
            if first == index:
                return first, first + 2, compare(value, limit), compare(0, limit)
            return first, first + 2, compare(limit, value), compare(limit, 0)
    return None
