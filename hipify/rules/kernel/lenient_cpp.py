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
| Host code calls a `__device__` constructor with an empty body | It is `__host__` too |

Any other error that clang raises is reported, if it could see all that the file uses.
"""

import re
from collections.abc import Callable, Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, insert_lines, remove, replace, report, span, wrap
from hipify.rules.findings import Edit, Finding
from hipify.rules.kernel import _dialect as dialect
from hipify.rules.kernel._dialect import REFUSED, declaration_around, errors_matching
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
)
from hipify.rules.kernel._rough_code import rough_code
from hipify.rules.kernel._subscriptions import (
    is_compiled_by_nvcc,
    mending,
)
from hipify.rules.kernel.execution_space import disagreeing, earlier_declaration, one_pass_chains
from hipify.rules.kernel.host_call import host_calls
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Spelling
from hipify.semantics.program import NARROWING
from hipify.semantics.regions import Region
from hipify.semantics.text import Text
from hipify.semantics.tree import ClangError
from hipify.syntax.assembly import find_assembly
from hipify.syntax.brackets import NONE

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
_FROM_HOST = "call to __device__ function from __host__ function"
_WRONG_SIDE = re.compile(r"(call|reference) to __host__ function")


_ANY_SIDE = re.compile(r"__(host|device|global)__")
# With no reason after it, this follows from an error in the template's own body.
_BROKEN_INSTANTIATION = re.compile(r"substitution failure \[[^\]]*\]$")
_Repair = tuple[Text, Edit] | None


def _base_member(unit: Unit, error: ClangError, name: Text) -> _Repair:
    source = name.file.source
    scopes = list(source.scopes.around(name.first))
    # Without a base class, there is nothing to inherit and no class to look into.
    may_derive = (s for s in scopes if s.kind == "function" or (s.kind == "class" and s.names[1:]))
    classes = {Spelling(scope.names[0]) for scope in may_derive if scope.names}
    is_inherited = Spelling(name.words[0]) in _inherited(unit, classes)
    is_member = is_inherited or "dependent base" in error.message
    is_plain = source[name.first - 1] not in (".", "->", "::") and source[name.last + 1] != "::"
    heads = (scope.head for scope in scopes if scope.kind == "function")
    is_static = any(source[index] == "static" for head in heads for index in head)
    return (name, wrap(name, "this->")) if is_member and is_plain and not is_static else None


def _inherited(unit: Unit, classes: set[Spelling]) -> set[Spelling]:
    """The data members and methods of the class templates that these classes derive from."""
    declared = _classes(unit)
    own = [node for name in classes for node in declared.get(name, ())]
    reached = list(own)
    for derived in reached:
        bases = (child.text for child in derived.children if child.kind == kinds.BASE)
        for word in {word for base in bases if base for word in base.words}:
            reached += (node for node in declared.get(Spelling(word), ()) if node not in reached)
    return {
        member.spelling
        for base in reached[len(own) :]
        for member in base.children
        if member.kind in (kinds.FIELD, kinds.VARIABLE, *kinds.FUNCTIONS)
    }


@shared
def _classes(unit: Unit) -> dict[Spelling, list[Node]]:
    found: dict[Spelling, list[Node]] = {}
    for node, _ in unit.program.trees[0].declarations:
        if node.kind in kinds.CLASSES:
            found.setdefault(node.spelling, []).append(node)
    return found


def _missing_keyword(unit: Unit, error: ClangError, name: Text) -> _Repair:
    return name, wrap(name, "typename " if "'typename'" in error.message else "template ")


def _member_template(unit: Unit, error: ClangError, name: Text) -> _Repair:
    """Clang read `query.run<Op::All>(x)` as two comparisons, and sees that only in an instance."""
    source = name.file.source
    closing = source.brackets.closing_angle(name.last + 1) if source[name.last + 1] == "<" else NONE
    is_call = (
        source[name.first - 1] in (".", "->") and closing != NONE and source[closing + 1] == "("
    )
    return (name, wrap(name, "template ")) if is_call else None


def _dangling_member(unit: Unit, error: ClangError, value: Text) -> _Repair:
    source, opening = value.file.source, value.first - 1
    closing = source.brackets.partner(opening)
    if source[opening] not in ("(", "{") or closing < value.first:
        return None
    return value, wrap(value.at(value.first, closing - 1), "std::move(", ")")


def _literal_suffix(unit: Unit, error: ClangError, after: Text) -> _Repair:
    literal = (
        after
        if after.words[0].rstrip('"') == after.words[0] and '"' in after.words[0]
        else after.at(after.first - 1)
    )
    end = span(literal).start + literal.words[0].rfind('"') + 1
    return literal, Edit(end, end, (" ",))


def _deleted_member(unit: Unit, error: ClangError, name: Text) -> _Repair:
    earlier = earlier_declaration(error)
    declaration = declaration_around(earlier) if earlier else None
    if declaration is None or declaration.words[-2:] != ["=", "delete"]:
        return None
    ends = declaration.file.source.ends
    return declaration, Edit(ends[declaration.last - 2], ends[declaration.last], ())


def _variable_array(unit: Unit, error: ClangError, at: Text) -> _Repair:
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


def _alignment(unit: Unit, error: ClangError, keyword: Text) -> _Repair:
    source, start = keyword.file.source, declaration_around(keyword).first
    if keyword.words != ["alignas"] or start == keyword.first:
        return None
    specifier = keyword.at(keyword.first, source.brackets.partner(keyword.first + 1))
    before = keyword.at(start, keyword.first - 1)
    return keyword, replace(keyword.at(start, specifier.last), span(specifier), " ", span(before))


def _outer_default(unit: Unit, error: ClangError, name: Text) -> _Repair:
    source = name.file.source
    declaring = {
        source.brackets.enclosing(index)
        for index in source.find(name.words[0])
        if source[index + 1] in ("=", ";", "{", ",", "}") and source[index - 1] not in (".", "::")
    }
    brace = source.brackets.enclosing(name.first)
    while brace != NONE and (source[brace] != "{" or brace not in declaring):
        brace = source.brackets.enclosing(brace)
    if brace == NONE:
        return (name, wrap(name, "::")) if NONE in declaring else None
    scope = source.scopes.opened_at(brace)
    is_named = scope.kind in ("class", "namespace") and scope.names and scope.names[0]
    return (name, wrap(name, f"{scope.names[0]}::")) if is_named else None


def _late_default(unit: Unit, error: ClangError, name: Text) -> _Repair:
    source = name.file.source
    parameters = source.brackets.arguments(source.brackets.enclosing(name.first)) or []
    parameter = next((item for item in parameters if name.first in item), range(0))
    equals = next((index for index in parameter if source[index] == "="), None)
    if equals is None:
        return None
    return name, Edit(source.ends[equals - 1], source.ends[parameter.stop - 1], ())


def _device_constructor(unit: Unit, error: ClangError, variable: Text) -> _Repair:
    """nvcc's host pass keeps such a constructor's initialisers, and drops its body."""
    candidates = (note.token for note in error.notes if _FROM_HOST in note.message)
    name = next(filter(None, candidates), None)
    head = declaration_around(name) if name else None
    if head is None or "__device__" not in head.words:
        return None
    source = head.file.source
    bodies = (body for _, body in head.file.functions if body.start > head.first)
    body = min(bodies, key=lambda tokens: tokens.start, default=None)
    is_empty = body is not None and set(source.tokens[body.start : body.stop]) <= {"{", "}"}
    qualifier = head.at(head.first + head.words.index("__device__"))
    return (qualifier, wrap(qualifier, "__host__ ")) if is_empty else None


def _own_builtin(unit: Unit, error: ClangError, name: Text) -> _Repair:
    if "builtin" not in " ".join(part.message for part in (error, *error.notes)):
        return None
    source, word = name.file.source, name.words[0]
    start = source.line_start(declaration_around(name).first)
    return name, insert_lines(source, start, f"#define {word} hipify_own{word}")


def _bypassed_variable(unit: Unit, error: ClangError, label: Text) -> _Repair:
    """Of one plain variable. A jump may pass a declaration that has no initialiser."""
    names = [note.token for note in error.notes if "bypasses variable init" in note.message]
    if len(names) != 1 or not (name := names[0]) or name.file.source[name.last + 1] != "=":
        return None
    variables = [node for node in unit.program.nodes(kinds.VARIABLE) if node.token == name]
    words = declaration_around(name).words
    is_plain = {"auto", "&", "{"}.isdisjoint(words[: words.index("=") + 2])
    if not (variables and is_plain and all(map(_is_assignable, variables))):
        return None
    return name, wrap(name, "", f"; {name.words[0]}")


def _is_assignable(variable: Node) -> bool:
    is_alone = variable.parent is not None and len(variable.parent.children) == 1
    return is_alone and variable.type.is_scalar and not variable.is_constant


def _without(word: str) -> Callable[[Unit, ClangError, Text], _Repair]:
    def repair(unit: Unit, error: ClangError, name: Text) -> _Repair:
        declaration = declaration_around(name)
        if word not in declaration.words or "__shared__" not in declaration.words:
            return None
        return name, remove(name.at(declaration.first + declaration.words.index(word)))

    return repair


_REPAIRS = {
    dialect.BASE_MEMBER: _base_member,
    dialect.MISSING_KEYWORD: _missing_keyword,
    dialect.UNCALLED_MEMBER: _member_template,
    dialect.DANGLING_MEMBER: _dangling_member,
    dialect.LITERAL_SUFFIX: _literal_suffix,
    dialect.REDEFINITION: _deleted_member,
    dialect.VARIABLE_ARRAY: _variable_array,
    dialect.MISPLACED_ALIGNMENT: _alignment,
    dialect.OWN_DEFAULT: _outer_default,
    dialect.OWN_BUILTIN: _own_builtin,
    dialect.JUMP_PAST_VARIABLE: _bypassed_variable,
    dialect.LATE_DEFAULT: _late_default,
    dialect.DEVICE_CONSTRUCTOR: _device_constructor,
    dialect.DEVICE_LOCAL: _without("__device__"),
    dialect.EXTERN_SHARED: _without("extern"),
}


# No declaration could remove these errors, so a missing header casts no doubt on them.
_SELF_EVIDENT = (
    dialect.LITERAL_SUFFIX,
    dialect.VARIABLE_ARRAY,
    dialect.MISPLACED_ALIGNMENT,
    dialect.OWN_DEFAULT,
    dialect.OWN_BUILTIN,
    dialect.LATE_DEFAULT,
    dialect.DEVICE_CONSTRUCTOR,
    dialect.UNCALLED_MEMBER,
    dialect.DANGLING_MEMBER,
    dialect.DEVICE_LOCAL,
    dialect.EXTERN_SHARED,
)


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
    for pattern, repair in _REPAIRS.items():
        for error in errors_matching(unit, pattern):
            if error.token and (edit := repair(unit, error, error.token)):
                repaired.add(error.token)
                yield mending(error, fix(*edit), pattern not in _SELF_EVIDENT)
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
