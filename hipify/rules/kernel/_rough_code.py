"""Code that depends on the libraries of templates, which the prelude describes only roughly.

Clang's errors there may be the prelude's fault.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

from hipify.rules.unit import Unit
from hipify.semantics import kinds
from hipify.semantics.text import Text
from hipify.syntax.bodies import macro_bodies
from hipify.syntax.statements import statement_around

_NAMESPACES = frozenset({"cub", "thrust", "cuda", "nvcuda", "cooperative_groups"})


def rough_code(unit: Unit) -> Callable[[Text], bool]:
    """Tells whether the function or class around a token names anything of those libraries."""
    aliases = {
        alias.name for alias in unit.facts.aliases if alias.target.split("::")[0] in _NAMESPACES
    }
    namespaces = _NAMESPACES | aliases - {""}
    names = _dependent_names(unit, namespaces)
    known: dict[Text, bool] = {}

    def is_rough(token: Text) -> bool:
        code = _outermost_definition(token)
        if code not in known:
            known[code] = _names_namespace(code, namespaces) or not names.isdisjoint(code.words)
        return known[code]

    return is_rough


def _names_namespace(code: Text, namespaces: frozenset[str]) -> bool:
    source = code.file.source
    return any(
        source[index] in namespaces and (source[index + 1] == "::" or code.is_in_macro)
        for index in range(code.first, code.last + 1)
    )


def _dependent_names(unit: Unit, namespaces: frozenset[str]) -> set[str]:
    """The program's types, variables, functions and macros whose declarations lead there."""
    found: list[str] = []
    users = defaultdict(set)
    for name, declaration in _declarations(unit):
        if _names_namespace(declaration, namespaces):
            found.append(name)
        for word in declaration.words:
            users[word].add(name)
    for name in found:
        found += users.pop(name, ())
    return set(found)


def _declarations(unit: Unit) -> Iterator[tuple[str, Text]]:
    """A function's body is of no concern to its callers, unless it settles the result's type."""
    for file in unit.program.files.values():
        for name, body in macro_bodies(file.source):
            yield name, Text(file, body.start, body.stop - 1)
    for node, file in unit.program.trees[0].declarations:
        if node.place is None:
            continue
        head = statement_around(file.source, node.place.first)
        text = Text(file, head.start, head.stop - 1)
        if node.kind not in kinds.FUNCTIONS or "auto" in text.words:
            text = text.at(text.first, max(text.last, file.source.brackets.partner(text.last)))
        yield str(node.spelling), text


def _outermost_definition(token: Text) -> Text:
    source = token.file.source
    scopes = source.scopes.around(token.first)
    heads = [scope.head for scope in scopes if scope.kind not in ("namespace", "linkage")]
    head = statement_around(source, heads[-1].start if heads else token.first)
    brace = heads[-1].stop if heads else head.stop - 1
    start = min(head.start, source.scopes.statement_start(token.first))
    return token.at(start, max(head.stop - 1, source.brackets.partner(brace)))
