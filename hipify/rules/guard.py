"""Tests of CUDA's compiler, architecture and version macros select what a current CUDA would.

That is CUDA 13.0 on compute capability 9.0, unless the branch needs something that AMD lacks and
the code has a fallback. The original test stays as a comment. No CUDA macro is ever defined,
because ROCm's headers react to them.

    #ifdef __CUDACC__               #ifdef __HIPCC__
    #if __CUDA_ARCH__ >= 600        #if defined(__HIP_DEVICE_COMPILE__) /* __CUDA_ARCH__ >= 600 */
    #if CUDART_VERSION >= 11000     #if 1 /* CUDART_VERSION >= 11000 */

An `#if` chain that already tests a HIP macro stays as its author wrote it, and so does its
NVIDIA branch.
"""

from collections.abc import Iterator

from hipify.rewrite.findings import Edit, Finding
from hipify.rewrite.regions import ARCHITECTURE, COMPILER_MACROS, DEVICE_PASS
from hipify.rewrite.unit import Unit
from hipify.rules import rule
from hipify.source.expressions import COMPARISONS, integer

_LOOSER_BEFORE = frozenset(
    {"(", "&&", "||", "if", "elif", "?", ":", ",", "=", "return", "and", "or"}
)
_LOOSER_AFTER = frozenset({")", "&&", "||", "?", ":", ",", ";", "", "and", "or"})


@rule(late=True)
def guard(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    indices = source.find({ARCHITECTURE, *COMPILER_MACROS})
    indices += (reference.last for reference in unit.references if reference.row.kind == "versions")
    chains = (
        {b.directive: chain for chain in source.conditionals.chains for b in chain}
        if indices
        else {}
    )
    for index in indices:
        name, directive = source[index], source.directive_at(index)
        chain = chains.get(directive) if directive else None
        is_set = source[index - 1] in ("define", "undef", "##") or source[index + 1] == "##"
        is_text = directive is not None and chain is None and directive.name != "define"
        if is_set or is_text or (unit.regions.knows_hip(chain) if chain else unit.is_hip(index)):
            continue
        if name in COMPILER_MACROS:
            yield unit.replace(index, index, COMPILER_MACROS[name])
        else:
            yield _fold(unit, index, unit.regions.versions([name], chain)[name], chain is not None)


def _fold(unit: Unit, index: int, value: int, is_condition: bool) -> Edit:
    source, name = unit.source, unit.source[index]
    presence = _presence(unit, name)
    before = source[index - 1]
    is_parenthesised = before == "(" and source[index - 2] == "defined"
    if is_parenthesised or before == "defined" or (is_condition and before.endswith("def")):
        if presence:
            return unit.replace(index, index, presence)
        if before.endswith("def"):
            keyword, truth = (
                before.removesuffix("def").removesuffix("n"),
                not before.endswith("ndef"),
            )
            return unit.replace(index - 1, index, f"{keyword} {truth:d} /* {before} {name} */")
        return unit.replace(
            index - 1 - is_parenthesised, index + is_parenthesised, f"1 /* defined({name}) */"
        )
    # `defined` is for conditions only; elsewhere the device pass is the one that has a value.
    present = f"defined({presence})" if is_condition else DEVICE_PASS
    if not is_condition and name != ARCHITECTURE:
        presence = None
    if comparison := _comparison(unit, index, value):
        first, last, now, when_absent = comparison
        result = (
            f"{now:d}" if presence is None or now == when_absent else "!" * when_absent + present
        )
        comment = " ".join(source.tokens[first : last + 1])
        # A comparison that fails without the macro needs no `defined(MACRO) &&` before it.
        if not when_absent and source.tokens[first - 5 : first] == [
            "defined",
            "(",
            name,
            ")",
            "&&",
        ]:
            first -= 5 if source[first - 6] in _LOOSER_BEFORE else 0
        return unit.replace(first, last, f"{result} /* {comment} */")
    if (
        name == ARCHITECTURE
        and before in _LOOSER_BEFORE | {"!"}
        and source.after(index) in _LOOSER_AFTER
        and is_condition
    ):
        return unit.replace(index, index, DEVICE_PASS)
    number = f"({present} * {value})" if presence else str(value)
    return unit.replace(index, index, f"{number} /* {name} */")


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
