"""C++ that only nvcc accepts is made standard.

| nvcc accepts | It becomes |
|---|---|
| `size`, for a member of a dependent base | `this->size` |
| A dependent name without `typename` or `template` | The name with that keyword |
| `"%"PRIu64` | `"%" PRIu64` |
| `int counts[n] = {0};` | `int counts[n];` and a `memset` |
| `__shared__ alignas(16) float x;` | `alignas(16) __shared__ float x;` |
| A specialisation of a member that is `= delete` | The member is only declared |
| `__device__ __shared__ int n;` in a function | `__shared__ int n;` |
| `extern __shared__ int n;`, which nvcc takes for a definition | `__shared__ int n;` |

Any other error that clang raises is reported, if it could see all that the file uses.
"""

import re
from collections.abc import Callable, Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, remove, replace, report, span, wrap
from hipify.rules.findings import Edit, Finding
from hipify.rules.kernel import _dialect as dialect
from hipify.rules.kernel._dialect import REFUSED, complaints, declaration_around
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    function_head,
    has_kernel_code,
    sees_nvcc,
)
from hipify.rules.kernel.execution_space import disagreeing, one_pass_chains
from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.program import NARROWING
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.semantics.tree import Complaint

# An error that the prelude, or a missing declaration, may have caused.
_DOUBTFUL = re.compile(
    r"file not found|undeclared identifier|unknown type name|no (member|template|type) named"
    r"|hipify_prelude|_BitInt|incomplete type|overloaded function|_of_the_program"
)
_DESCRIBED_ROUGHLY = frozenset({"cub", "thrust", "cuda", "cooperative_groups"})
# Other rules deal with these.
_HANDLED = re.compile(
    f"{NARROWING.pattern}|reference to __global__ function|inline assembly| in asm|unterminated"
    "|kernel launch from"
)
_WRONG_SIDE = re.compile(r"(call|reference) to __host__ function")


@rule(mentions=KERNEL_CODE)
def lenient_cpp(unit: Unit) -> Iterator[Finding]:
    if not (sees_nvcc(unit) and (unit.suffix == ".cu" or has_kernel_code(unit))):
        return
    repaired = {each.token for each in complaints(unit, dialect.SHARED_CONSTRUCTOR)}
    repaired.update(name for pair in disagreeing(unit) for name in pair)
    pragmas = complaints(unit, dialect.MISPLACED_UNROLL)
    repaired.update(
        each.token for each in pragmas if each.place and dialect.unroll_before(each.place)
    )
    for pattern, repair in _REPAIRS.items():
        for complaint in complaints(unit, pattern):
            if complaint.token and (edit := repair(unit, complaint, complaint.token)):
                repaired.add(complaint.token)
                yield fix(*edit)
    yield from _refusals(unit, repaired)


_Repair = tuple[Text, Edit] | None


def _base_member(unit: Unit, complaint: Complaint, name: Text) -> _Repair:
    source = name.file.source
    owners = {owner for scope in source.scopes.around(name.first) for owner in scope.names}
    is_member = "dependent base" in complaint.message or name.words[0] in _inherited(unit, owners)
    is_plain = source[name.first - 1] not in (".", "->", "::") and source[name.last + 1] != "::"
    is_static = "static" in function_head(source, name.first)
    return (name, wrap(name, "this->")) if is_member and is_plain and not is_static else None


def _inherited(unit: Unit, owners: set[str]) -> set[str]:
    """The data members and methods of the class templates that these classes derive from."""
    declared = [
        node for node, _ in unit.program.trees[0].declarations if node.kind in kinds.CLASSES
    ]
    reached = [node for node in declared if node.name in owners]
    for derived in reached:
        bases = (each.text for each in derived.children if each.kind == kinds.BASE and each.text)
        words = {word for base in bases if base for word in base.words}
        reached += (node for node in declared if node.name in words and node not in reached)
    members = (each for node in reached for each in node.children)
    return {
        each.name
        for each in members
        if each.kind in (kinds.FIELD, kinds.VARIABLE, *kinds.FUNCTIONS)
    }


def _missing_keyword(unit: Unit, complaint: Complaint, name: Text) -> _Repair:
    return name, wrap(name, "typename " if "'typename'" in complaint.message else "template ")


def _literal_suffix(unit: Unit, complaint: Complaint, after: Text) -> _Repair:
    literal = (
        after
        if after.words[0].rstrip('"') == after.words[0] and '"' in after.words[0]
        else after.at(after.first - 1)
    )
    end = span(literal).start + literal.words[0].rfind('"') + 1
    return literal, Edit(end, end, (" ",))


def _deleted_member(unit: Unit, complaint: Complaint, name: Text) -> _Repair:
    earlier = next((note.token for note in complaint.notes if note.token), None)
    declaration = declaration_around(earlier) if earlier else None
    if declaration is None or declaration.words[-2:] != ["=", "delete"]:
        return None
    ends = declaration.file.source.ends
    return declaration, Edit(ends[declaration.last - 2], ends[declaration.last], ())


def _variable_array(unit: Unit, complaint: Complaint, at: Text) -> _Repair:
    source = at.file.source
    opening = declaration_around(at).last + 1 if source[at.first] != "{" else at.first
    braces = at.at(opening, source.brackets.partner(opening))
    declaration = declaration_around(braces.at(opening - 1))
    if (
        braces.words not in (["{", "0", "}"], ["{", "}"])
        or source[braces.last + 1] != ";"
        or "[" not in declaration.words
    ):
        return None
    name = declaration.words[declaration.words.index("[") - 1]
    start = source.ends[opening - 1 - (source[opening - 1] == "=")]
    return at, Edit(start, span(braces).end, (f"; __builtin_memset({name}, 0, sizeof {name})",))


def _alignment(unit: Unit, complaint: Complaint, keyword: Text) -> _Repair:
    source, start = keyword.file.source, declaration_around(keyword).first
    if keyword.words != ["alignas"] or start == keyword.first:
        return None
    specifier = keyword.at(keyword.first, source.brackets.partner(keyword.first + 1))
    before = keyword.at(start, keyword.first - 1)
    return keyword, replace(keyword.at(start, specifier.last), span(specifier), " ", span(before))


def _without(word: str) -> Callable[[Unit, Complaint, Text], _Repair]:
    def repair(unit: Unit, complaint: Complaint, name: Text) -> _Repair:
        declaration = declaration_around(name)
        if word not in declaration.words or "__shared__" not in declaration.words:
            return None
        return name, remove(name.at(declaration.first + declaration.words.index(word)))

    return repair


_REPAIRS = {
    dialect.BASE_MEMBER: _base_member,
    dialect.MISSING_KEYWORD: _missing_keyword,
    dialect.LITERAL_SUFFIX: _literal_suffix,
    dialect.REDEFINITION: _deleted_member,
    dialect.VARIABLE_ARRAY: _variable_array,
    dialect.MISPLACED_ALIGNMENT: _alignment,
    dialect.DEVICE_LOCAL: _without("__device__"),
    dialect.EXTERN_SHARED: _without("extern"),
}


def _refusals(unit: Unit, repaired: set[Text | None]) -> Iterator[Finding]:
    open_ones = [
        each
        for each in unit.program.complaints
        if each.token not in repaired and not _HANDLED.search(each.message)
    ]
    is_in_doubt = any(_DOUBTFUL.search(each.message) for each in open_ones)
    if is_in_doubt or _uses_rough_namespace(unit) or unit.is_fragment:
        return
    # An error about a name that a repair concerns only follows from that one.
    names = {word for text in repaired if text for word in declaration_around(text).words}
    sides_change = any(any(one_pass_chains(file)) for file in unit.program.files.values())
    for message, place, _, notes in open_ones:
        follows = not names.isdisjoint(re.findall(r"'(\w+)'", message)) or (
            sides_change and "__" in "".join([message, *(each.message for each in notes)])
        )
        is_ours = all(note.place for note in notes) and not follows
        if place and is_ours and place.file.regions.at(place.first) is Region.LIVE:
            reason = next(
                (f" ({each.message})" for each in notes if _WRONG_SIDE.search(each.message)), ""
            )
            yield report(
                REFUSED, place, f"clang refuses this: {message}{reason}", "Make it standard C++"
            )


def _uses_rough_namespace(unit: Unit) -> bool:
    sources = (file.source for file in unit.program.files.values())
    return any(
        each[index + 1] in ("::", ";")
        for each in sources
        for index in each.find(_DESCRIBED_ROUGHLY)
    )
