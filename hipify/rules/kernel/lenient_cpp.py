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
| `void add(int n = n)`, where the default is an outer `n` | `void add(int n = Limbs::n)` |
| `table(Table())`, for a reference member | `table(std::move(Table()))`, which dangles too |
| A default argument that only a template's definition has | The definition without it |
| A function of the program's called `__rdtsc`, which clang has built in | A macro renames it |
| `case 0: int n = 1; ... case 1:` | `case 0: int n; n = 1;` |
| `data + 4`, for a `void *` | `(char *)data + 4` |
| `(int)pointer` | `(int)(size_t)pointer` |
| `fill<grid.size>`, where `grid` is a reference | `fill<std::decay_t<decltype(grid)>::size>` |
| Host code calls a `__device__` constructor with an empty body | It is `__host__` too |

Any other error that clang raises is reported, if it could see all that the file uses.
"""

import re
from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, report
from hipify.rules.findings import Finding
from hipify.rules.kernel import _dialect as dialect
from hipify.rules.kernel._dialect import REFUSED, declaration_around, errors_matching
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
)
from hipify.rules.kernel._repairs import REPAIRS, SELF_EVIDENT
from hipify.rules.kernel._rough_code import rough_code
from hipify.rules.kernel._subscriptions import (
    is_compiled_by_nvcc,
    mending,
)
from hipify.rules.kernel.execution_space import disagreeing, one_pass_chains
from hipify.rules.kernel.host_call import host_calls
from hipify.rules.unit import Unit
from hipify.semantics.program import NARROWING
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.semantics.tree import ClangError
from hipify.syntax.assembly import find_assembly

# An error that the prelude, or a missing declaration, may have caused.
_DOUBTFUL = re.compile(
    r"file not found|undeclared identifier|unknown type name|no (member|template|type) named"
    r"|hipify_prelude|_BitInt|incomplete type|overloaded function|_of_the_program|namespace name"
)
# Other rules deal with these.
_HANDLED = re.compile(
    f"{NARROWING.pattern}|{dialect.RETURN_WITHOUT_VALUE}"
    "|reference to __global__ function|inline assembly| in asm|unterminated"
    "|kernel launch from|(following|prefixed by) the '?template'? keyword"
)
_WRONG_SIDE = re.compile(r"(call|reference) to __host__ function")


_ANY_SIDE = re.compile(r"__(host|device|global)__")
# With no reason after it, this follows from an error in the template's own body.
_BROKEN_INSTANTIATION = re.compile(r"substitution failure \[[^\]]*\]$")


@rule(mentions=KERNEL_CODE)
def lenient_cpp(unit: Unit) -> Iterator[Finding]:
    if not is_compiled_by_nvcc(unit):
        return
    repaired = {error.token for error in errors_matching(unit, dialect.SHARED_CONSTRUCTOR)}
    repaired.update(name for pair in disagreeing(unit) for name in pair)
    repaired.update(host_calls(unit))
    pragmas = errors_matching(unit, dialect.MISPLACED_UNROLL)
    repaired.update(
        error.token for error in pragmas if error.place and dialect.unroll_before(error.place)
    )
    for pattern, repair in REPAIRS.items():
        for error in errors_matching(unit, pattern):
            if error.token and (edit := repair(unit, error, error.token)):
                repaired.add(error.token)
                yield mending(error, fix(*edit), pattern not in SELF_EVIDENT)
    yield from _refusals(unit, repaired)


def _refusals(unit: Unit, repaired: set[Text | None]) -> Iterator[Finding]:
    open_ones = [
        error
        for error in unit.program.errors
        if error.token not in repaired and not _HANDLED.search(error.message)
    ]
    if not open_ones or unit.is_fragment or unit.missing_header or _includer_is_included(unit):
        return
    if unit.sees(dialect.LAMBDA_TRAITS):
        return
    is_rough = rough_code(unit)
    open_ones = [
        error
        for error in open_ones
        if error.place and not is_rough(error.place) and not _is_in_assembly(error.place)
    ]
    if any(_DOUBTFUL.search(error.message) for error in open_ones):
        return
    # An error about a name that a repair concerns only follows from that one.
    names = {word for text in repaired if text for word in declaration_around(text).words}
    sides_change = any(any(one_pass_chains(file)) for file in unit.program.files.values())
    for error in open_ones:
        message, place, notes = error.message, error.place, error.notes
        wrong_sides = [note.message for note in notes if _WRONG_SIDE.search(note.message)]
        is_about_sides = any(_ANY_SIDE.search(part.message) for part in (error, *notes))
        follows = not names.isdisjoint(re.findall(r"'(\w+)'", message))
        follows |= any(_BROKEN_INSTANTIATION.search(note.message) for note in notes)
        if follows or (sides_change and is_about_sides) or not all(note.place for note in notes):
            continue
        if place is None or _is_read_twice(unit, error, place):
            continue
        if place.file.regions.at(place.first) is Region.LIVE:
            reason = f" ({wrong_sides[0]})" if wrong_sides else ""
            yield report(
                REFUSED, place, f"clang refuses this: {message}{reason}", "Make it standard C++"
            )


def _is_in_assembly(place: Text) -> bool:
    """Such a statement is translated whole, or reported."""
    statements = find_assembly(place.file.source)
    return any(statement.first <= place.first <= statement.last for statement in statements)


def _includer_is_included(unit: Unit) -> bool:
    """A source file that its own header includes is never compiled by itself."""
    files = (unit.file, *unit.headers)
    return any(unit.includer in file.project_includes for file in files)


def _is_read_twice(unit: Unit, error: ClangError, place: Text) -> bool:
    """As such a file is, where it stands for the translation unit of some other header."""
    path, files = place.file.source.path, unit.program.files
    headers = (files[other] for other in place.file.project_includes if other in files)
    return "redefin" in error.message and any(path in header.project_includes for header in headers)
