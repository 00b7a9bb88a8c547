"""For each of clang's errors on code that nvcc accepts, the edit that makes it standard."""

from collections.abc import Callable

from hipify.rules.editing import insert_lines, remove, replace, span, wrap
from hipify.rules.findings import Edit
from hipify.rules.kernel import _dialect as dialect
from hipify.rules.kernel._dialect import declaration_around
from hipify.rules.kernel.execution_space import earlier_declaration
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Spelling
from hipify.semantics.text import Text
from hipify.semantics.tree import ClangError
from hipify.syntax.brackets import NONE

_FROM_HOST = "call to __device__ function from __host__ function"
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


def _pointer_before(unit: Unit, operator: Text) -> Node | None:
    """The longest expression of a pointer's type that ends there."""
    pointers = {
        text.first: node
        for node in unit.program.nodes(*kinds.EXPRESSION_KINDS)
        if (text := node.text) and text.file is operator.file and text.last == operator.first - 1
        if node.type.is_pointer
    }
    return pointers[min(pointers)].ignore_paren_casts if pointers else None


def _void_arithmetic(unit: Unit, error: ClangError, operator: Text) -> _Repair:
    pointer = _pointer_before(unit, operator)
    text = pointer.text if pointer and pointer.type.inner.name == "void" else None
    if pointer is None or text is None:
        return None
    as_bytes = "(const char *)" if "const" in pointer.type.name else "(char *)"
    if operator.words[0] in ("+", "-"):
        return text, wrap(text, as_bytes)
    if operator.words[0] not in ("+=", "-=") or pointer.kind != kinds.NAME:
        return None
    rest = declaration_around(operator)
    step = operator.at(operator.first + 1, rest.last)
    if rest.first != text.first or "," in step.words:
        return None
    sign = operator.words[0][0]
    return text, replace(
        rest, span(text), f" = {as_bytes}", span(text), f" {sign} (", span(step), ")"
    )


def _narrowed_pointer(unit: Unit, error: ClangError, opening: Text) -> _Repair:
    closing = opening.file.source.brackets.partner(opening.first)
    if opening.words != ["("] or closing == NONE:
        return None
    return opening, wrap(opening.at(opening.first, closing), "", "(size_t)")


def _member_of_reference(unit: Unit, error: ClangError, at: Text) -> _Repair:
    """A static member as a template's argument, reached through a reference."""
    source, notes = at.file.source, " ".join(note.message for note in error.notes)
    opening = at.first + 1
    while source[opening] == "::":
        opening += 2
    if "invalid explicitly-specified argument" in notes and source[opening] == "<":
        suspects = range(opening + 1, source.brackets.closing_angle(opening))
    elif "with unknown value" in notes:
        suspects = range(at.first, at.first + 1)
    else:
        return None
    for index in suspects:
        is_object = source[index + 1] == "." and source[index - 1] not in (".", "->")
        if is_object and any(source[use - 1] == "&" for use in source.find(source[index])):
            return at, replace(
                at.at(index, index + 1), f"std::decay_t<decltype({source[index]})>::"
            )
    return None


def _without(word: str) -> Callable[[Unit, ClangError, Text], _Repair]:
    def repair(unit: Unit, error: ClangError, name: Text) -> _Repair:
        declaration = declaration_around(name)
        if word not in declaration.words or "__shared__" not in declaration.words:
            return None
        return name, remove(name.at(declaration.first + declaration.words.index(word)))

    return repair


REPAIRS = {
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
    dialect.VOID_ARITHMETIC: _void_arithmetic,
    dialect.NARROWED_POINTER: _narrowed_pointer,
    dialect.MEMBER_OF_REFERENCE: _member_of_reference,
    dialect.LATE_DEFAULT: _late_default,
    dialect.DEVICE_CONSTRUCTOR: _device_constructor,
    dialect.DEVICE_LOCAL: _without("__device__"),
    dialect.EXTERN_SHARED: _without("extern"),
}


# No declaration could remove these errors, so a missing header casts no doubt on them.
SELF_EVIDENT = (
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
