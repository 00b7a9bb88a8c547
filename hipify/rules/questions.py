"""What a rule can ask about a token: whose name it is, and where its code runs."""

from collections import defaultdict
from enum import Enum, auto

from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Origin, Spelling, common_origin
from hipify.semantics.text import Text
from hipify.semantics.values import reachable_functions
from hipify.syntax.bodies import declared_functions, macro_bodies
from hipify.syntax.brackets import NONE
from hipify.syntax.languages import UNIT_SUFFIXES

_KEYWORDS = frozenset(
    {"if", "for", "while", "switch", "return", "sizeof", "decltype", "constexpr", "catch", "asm"}
)
_BEFORE_STATEMENT = ("else", "do", "return")
_NAMING = (
    kinds.NAME,
    kinds.MEMBER,
    kinds.FIELD_NAME,
    kinds.ENUMERATOR,
    *kinds.VARIABLES,
    *kinds.FUNCTIONS,
)


def uses_of(unit: Unit, token: Text) -> list[Node]:
    """What a name or a member refers to in each instantiation, macro expansion and parse."""
    spelling, by_token = Spelling(token.words[0]), _uses_by_token(unit)
    # Finding a node's token is slow, so it is done for one word at a time.
    for node in _unplaced_uses(unit).pop(spelling, ()):
        if node.origin is not Origin.UNKNOWN and node.token:
            by_token.setdefault(node.token, []).append(node)
    return by_token.get(token, [])


@shared
def _uses_by_token(unit: Unit) -> dict[Text, list[Node]]:
    return {}


@shared
def _unplaced_uses(unit: Unit) -> dict[Spelling, list[Node]]:
    nodes = unit.program.nodes(*_NAMING)
    for tree in unit.program.trees:
        for function in reachable_functions(tree.root):
            if function.place and function.place.file is not unit.file:
                nodes += function.walk(*_NAMING)
    found = defaultdict(list)
    for node in dict.fromkeys(nodes):
        found[node.spelling].append(node)
    return found


def origin_of(unit: Unit, token: Text) -> Origin:
    """Unknown too where some uses of the token are CUDA's and others the program's."""
    return common_origin(node.origin for node in uses_of(unit, token))


def origin_of_member(unit: Unit, token: Text) -> Origin:
    """For a word after `.` or `->` that one of CUDA's structs has as a member.

    Where the parse did not reach, it is CUDA's if nothing else can have declared it.
    """
    if uses_of(unit, token):
        return origin_of(unit, token)
    if unit.missing_header or is_left_open(unit, token) or _has_namesake(unit, token.words[0]):
        return Origin.UNKNOWN
    return Origin.CUDA


def is_left_open(unit: Unit, token: Text) -> bool:
    """Whether the token is in a header's template or macro, so that other files give it meaning."""
    return unit.suffix not in UNIT_SUFFIXES and is_in_template_or_macro(token)


def is_in_template_or_macro(token: Text) -> bool:
    source = token.file.source
    heads = (scope.head for scope in source.scopes.around(token.first))
    words = {source[index] for head in heads for index in head}
    return token.is_in_macro or not words.isdisjoint({"template", "auto"})


def _has_namesake(unit: Unit, member: str) -> bool:
    for file in (unit.file, *unit.headers):
        source = file.source
        for index in source.find(member):
            scope = next(source.scopes.around(index), None)
            is_in_class = scope is not None and scope.kind == "class"
            if is_in_class and source[index - 1] not in (".", "->"):
                return True
    return False


def may_be_macro(unit: Unit, index: int) -> bool:
    """Whether the word before a `(` may name a macro, whose arguments are only tokens."""
    source, name = unit.source, unit.source[index]
    if name in macro_names(unit) or name == "assert":
        return True
    is_member = source[index - 1] in (".", "->", "::")
    is_declared = source.before(index).isidentifier() and source[index - 1] not in _BEFORE_STATEMENT
    if (
        is_member
        or is_declared
        or not name.isidentifier()
        or name in _KEYWORDS
        or unit.tables.row(name)
    ):
        return False
    return name not in function_names(unit)


def is_in_macro_argument(unit: Unit, index: int) -> bool:
    """Whether a comma that is added at a token may split a macro's argument."""
    source = unit.source
    while (index := source.brackets.enclosing(index)) != NONE:
        if source[index] == "(":
            name = source[index - 1]
            may_be_unseen = unit.has_unseen_header and may_be_macro(unit, index - 1)
            is_macro = name in macro_names(unit) or name == "assert" or may_be_unseen
            return is_macro and name not in _variadic_macros(unit)
    return False


@shared
def _variadic_macros(unit: Unit) -> set[str]:
    """Those with `...` alone, to which a comma makes no difference."""
    sources = (file.source for file in (unit.file, *unit.headers))
    return {
        source[index - 2]
        for source in sources
        for index in source.find("...")
        if source[index - 1] == "(" and source[index - 3] == "define"
    }


@shared
def macro_names(unit: Unit) -> set[str]:
    return {name for file in (unit.file, *unit.headers) for name, _ in macro_bodies(file.source)}


@shared
def function_names(unit: Unit) -> set[str]:
    """Those that the file and its headers declare, in any branch."""
    sources = (file.source for file in (unit.file, *unit.headers))
    return {source[found.name] for source in sources for found in declared_functions(source)}


class Side(Enum):
    HOST = auto()
    DEVICE = auto()
    BOTH = auto()
    UNKNOWN = auto()


def side_of(unit: Unit, index: int) -> Side:
    """Where the code at a token of the file runs.

    In a branch that the parse did not take, only qualifiers that are written out tell.
    """
    source, written = unit.source, set[str]()
    for scope in source.scopes.around(index):
        if function := _functions_by_brace(unit).get(unit.text(scope.head.stop)):
            if not function.runs_on_device:
                return Side.HOST
            return Side.DEVICE if function.is_device_only else Side.BOTH
        if scope.kind == "function":
            written.update(source.tokens[scope.head.start : scope.head.stop])
    if written.isdisjoint({"__device__", "__global__"}):
        return Side.UNKNOWN
    return Side.BOTH if "__host__" in written else Side.DEVICE


@shared
def _functions_by_brace(unit: Unit) -> dict[Text | None, Node]:
    functions = unit.program.nodes(kinds.LAMBDA, *kinds.FUNCTIONS)
    return {function.body.token: function for function in functions if function.body}
