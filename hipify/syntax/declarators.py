"""Finding the places where a file declares one of some names.

Tokens pick out the few places that could be declarations, and the AST decides. Where it has no
answer (a macro body, a disabled branch, a failed parse), only unmistakable forms count.
"""

from typing import NamedTuple

from hipify.syntax.brackets import NONE, OPENING
from hipify.syntax.scopes import CLASS_KEYS
from hipify.syntax.source import Source

QUALIFIERS = frozenset({"const", "volatile", "restrict", "__restrict", "__restrict__"})
BUILT_IN_TYPES = frozenset(
    {
        "void",
        "bool",
        "char",
        "short",
        "int",
        "long",
        "signed",
        "unsigned",
        "float",
        "double",
        "auto",
    }
)
_NOT_TYPES = frozenset(
    {"return", "else", "case", "new", "delete", "throw", "sizeof", "goto", "do", "operator", "not"}
    | {"and", "or", "typedef", "static", "inline", "extern", "constexpr", "mutable", "virtual"}
    | {"friend", "explicit", "register", "thread_local", "using", "public", "private", "protected"}
    | {"__device__", "__host__", "__global__", "__shared__", "__constant__", "__forceinline__"}
)
_AFTER_DECLARATOR = frozenset({"=", ";", ",", ")", "(", "[", "{", ":", ">", "}"})
_BEFORE_DECLARATION = frozenset({";", "{", "}", ":", ""})
_LONGEST_TYPE = 60


class Declarator(NamedTuple):
    token: int
    # "function", "variable", "type" or "namespace"
    kind: str


class Candidate(NamedTuple):
    declarator: Declarator
    is_certain: bool


def is_call_after_macro(source: Source, guess: Declarator) -> bool:
    """`CHECK cudaFree(p);` parses as a declaration when CHECK is unknown."""
    if guess.kind != "function" or source[guess.token - 1] in BUILT_IN_TYPES:
        return False
    scope = next(source.scopes.around(guess.token), None)
    return scope is not None and scope.kind in ("function", "block")


def candidate_at(source: Source, index: int) -> Candidate | None:
    before, after = source[index - 1], source[index + 1]
    if before == "namespace":
        is_new = after in ("{", "=", "::") and source[index - 2] != "using"
        return Candidate(Declarator(index, "namespace"), True) if is_new else None
    if after not in _AFTER_DECLARATOR or before in (".", "->", "::", "(", "=", ";"):
        return None
    if before in CLASS_KEYS or before in ("enum", "typename", "using"):
        is_parameter = source[index - 2] in ("<", ",") and before in ("class", "typename")
        is_new = is_parameter or after in ("{", ":", "=")
        return Candidate(Declarator(index, "type"), True) if is_new else None
    if after == "(" and _is_attribute(source, index):
        return None
    certainty = _listed(source, index) if before in (",", "{", "}") else _typed(source, index)
    if certainty is None:
        return None
    kind = "function" if after == "(" else "variable"
    if source[source.scopes.statement_start(index)] == "typedef" or before == "}":
        kind = "type"
    guess = Declarator(index, kind)
    return Candidate(guess, certainty and not is_call_after_macro(source, guess))


def _is_attribute(source: Source, index: int) -> bool:
    """`void __cluster_dims__(2) kernel()` declares no `__cluster_dims__`."""
    return source[index].startswith("__") and source[index].endswith("__")


def _listed(source: Source, index: int) -> bool | None:
    """Whether `a, name`, `{ name` or `} name` is surely (True) or possibly a declaration."""
    before, after = source[index - 1], source[index + 1]
    if after == ")" or (after == "(" and before != ","):
        return None
    if before == "}":
        opening = source.brackets.partner(index - 1)
        is_type = opening != NONE and source.scopes.opened_at(opening).kind in ("class", "enum")
        return True if is_type else None
    opening = source.brackets.enclosing(index)
    if opening != NONE and source[opening] != "{":
        return None
    kind = source.scopes.opened_at(opening).kind if opening != NONE else "namespace"
    if kind == "enum":
        return True
    if kind == "initializer" or before == "{" or after == ">":
        return None
    first = source.scopes.statement_start(index)
    if source[first] in BUILT_IN_TYPES:
        return True
    return False if source[first + 1].isidentifier() or source[first + 1] in "*::<" else None


def _typed(source: Source, index: int) -> bool | None:
    """Whether `Type name` or `Type *name` is surely (True) or possibly a declaration."""
    position, is_pointer = index - 1, False
    while source[position] in QUALIFIERS or source[position] in ("*", "&", "&&"):
        is_pointer |= source[position] not in QUALIFIERS
        position -= 1
    word = source[position]
    directive = source.directive_at(index)
    if directive is not source.directive_at(position):
        return None
    if directive and (directive.name != "define" or position < directive.first + 3):
        return None
    if word == "(" and source[index + 1] == ")" and source[index + 2] == "(":
        is_function_pointer = is_pointer and _is_type_word(source[position - 1])
        return source[position - 1] in BUILT_IN_TYPES if is_function_pointer else None
    if word in (">", ">>"):
        position = source.brackets.opening_angle(position) - 1
    if not _is_type_word(source[position]) or source[position] == "template":
        return None
    if word in BUILT_IN_TYPES or (not is_pointer and word.isidentifier()):
        return True
    for _ in range(_LONGEST_TYPE):
        earlier = source.before(position)
        if earlier in ("return", "case", "else") or not (earlier.isidentifier() or earlier == "::"):
            break
        position -= 1
    if source.before(position) in _BEFORE_DECLARATION:
        return source[index + 1] in ("=", "{") or _is_outside_functions(source, index)
    if source[position - 1] in ("(", ",") and source[index + 1] in (",", ")", "=", ":"):
        return _in_parameters(source, index)
    return None


def _is_type_word(word: str) -> bool:
    return word.isidentifier() and word not in _NOT_TYPES and word not in QUALIFIERS


def _is_outside_functions(source: Source, index: int) -> bool:
    scope = next(source.scopes.around(index), None)
    is_outside = scope is None or scope.kind in ("namespace", "linkage", "class")
    return is_outside and source.directive_at(index) is None


def _in_parameters(source: Source, index: int) -> bool | None:
    opening = source.brackets.enclosing(index)
    if source[index + 1] == "=" or _is_outside_functions(source, index):
        return source[index + 1] == "=" or source[source.brackets.partner(opening) + 1] == "{"
    return False if source[opening - 1] in ("]", "for", "catch") else None


def statement_end(source: Source, index: int) -> int:
    """The `;` or `}` that ends the declaration or statement which continues at `index`."""
    while source[index] not in (";", "}", ""):
        if source[index] in OPENING:
            closing = source.brackets.partner(index)
            if closing == NONE:
                return len(source.tokens) - 1
            if source[index] == "{" and source[closing + 1] not in (",", "{", "else"):
                return closing
            index = closing
        index += 1
    return min(index, len(source.tokens) - 1)


def local_extent(source: Source, index: int) -> range | None:
    """The tokens that see a local name or a parameter. None if it is visible further."""
    opening = source.brackets.enclosing(index)
    if source[opening] == "(" and source[index + 1] + source[index + 2] == ")(":
        opening = source.brackets.enclosing(opening)
    if source[opening] == "(":
        return range(index, statement_end(source, max(index, source.brackets.partner(opening))) + 1)
    if (
        source[index + 1] in (",", ">")
        and source[source.scopes.statement_start(index)] == "template"
    ):
        return range(index, statement_end(source, index) + 1)
    for scope in source.scopes.around(index):
        if scope.kind in ("function", "block", "initializer"):
            closing = source.brackets.partner(scope.head.stop)
            return range(index, len(source.tokens) if closing == NONE else closing)
        if scope.kind != "enum":
            break
    return None


def is_in_using_declaration(source: Source, index: int) -> bool:
    """Whether a word is the last of a name in `using a::name, b::other;`."""
    if source[index + 1] not in (";", ",") or source[index - 1] != "::":
        return False
    head = source.tokens[source.scopes.statement_start(index) : index]
    return head[:1] == ["using"] and "=" not in head and "namespace" not in head


def qualified_name(source: Source, index: int) -> range:
    """The tokens of `a::b::name` or `::name` in a using-declaration, given the last."""
    first = index
    while source[first - 1] not in ("using", ",", ""):
        first -= 1
    return range(first, index + 1)
