"""A Meson project's files, which share all their variables, and where values come from."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import decoded
from hipify.buildfiles.meson.syntax import Kind, MesonSyntaxError, Node, Statement, parse

_parsed = lru_cache(maxsize=1024)(parse)


def project_call(statements: list[Statement]) -> Node | None:
    first = statements[0].value if statements else None
    return first if first and first.calls("project") else None


def files_of_project(context: BuildContext) -> dict[str, list[Statement]]:
    """Each readable meson.build of the project that the context's folder belongs to."""
    files = {}
    for path, text in sorted(context.build_texts):
        if os.path.basename(path) == "meson.build":
            with suppress(MesonSyntaxError):  # Converting that file reports it.
                files[path] = _parsed(decoded(text.encode("latin-1")))
    tops = [os.path.dirname(path) for path in files if project_call(files[path])]

    def top_of(folder: str) -> str:
        return max((top for top in tops if f"{folder}/".startswith(f"{top}/")), default="")

    own = top_of(context.folder)
    return {path: files[path] for path in files if top_of(os.path.dirname(path)) == own}


class Project:
    def __init__(self, statements: Iterable[Statement]) -> None:
        self.statements = [statement for statement in statements if not statement.is_for_amd]
        values = (statement.value for statement in self.statements if statement.value)
        self.nodes = [node for value in values for node in value.walk()]
        self.assigned: dict[str, list[Node]] = defaultdict(list)
        self._looped_over: dict[str, list[Node]] = defaultdict(list)
        for statement in self.statements:
            if statement.value and statement.variables:
                holder = self._looped_over if statement.keyword == "foreach" else self.assigned
                holder[statement.variables[-1]].append(statement.value)

    def calls(self, *names: str) -> Iterator[Node]:
        return (node for node in self.nodes if node.calls(*names))

    def values(self, node: Node, seen: frozenset[Node] = frozenset()) -> list[Node]:
        """The expressions that a variable, a choice or a look-up may stand for."""
        if node in seen:
            return []
        seen |= {node}
        if node.kind is Kind.NAME:
            loops = self._looped_over.get(node.text, ())
            options = [*self.assigned.get(node.text, ())]
            options += (item for loop in loops for item in self._members(loop, None, seen))
        elif node.kind is Kind.OPERATION and node.text in ("?", "("):
            options = node.items[-2:]
        elif node.receiver and node.items and (node.kind is Kind.INDEX or node.calls("get")):
            options = [*self._members(node.receiver, node.items[0], seen), *node.items[1:]]
        else:
            return [node]
        return [value for option in options for value in self.values(option, seen)]

    def _members(self, node: Node, key: Node | None, seen: frozenset[Node]) -> Iterator[Node]:
        for value in self.values(node, seen):
            if value.kind is Kind.OPERATION and value.text == "+":
                for operand in value.items:
                    yield from self._members(operand, key, seen | {value})
            elif value.kind is Kind.DICT:
                wanted = key.string if key else None
                yield from (item for name, item in value.pairs if wanted in (None, name.string))
            elif value.kind is Kind.ARRAY and key and key.text.isdigit():
                yield from value.items[int(key.text) :][:1]
            else:
                yield from value.items if _is_list(value) else [value]

    def reached(self, *roots: Node | None) -> list[Node]:
        """The lists that the roots may stand for, and all that is in them."""
        found: dict[Node, None] = {}
        pending = [root for root in roots if root]
        names = set()
        for node in pending:
            if node.kind is Kind.NAME and node.text in names:
                continue
            names.add(node.text if node.kind is Kind.NAME else "")
            for value in self.values(node):
                if value not in found:
                    found[value] = None
                    pending += value.items if self.is_list(value) else ()
        return list(found)

    def leaves(self, *roots: Node | None) -> list[Node]:
        return [node for node in self.reached(*roots) if not self.is_list(node)]

    def strings(self, *roots: Node | None) -> list[str]:
        return [leaf.text for leaf in self.leaves(*roots) if leaf.kind is Kind.STRING]

    def is_list(self, node: Node, seen: frozenset[Node] = frozenset()) -> bool:
        if node.kind is not Kind.OPERATION or node.text != "+":
            return _is_list(node)
        firsts = () if node in seen else self.values(node.items[0])
        return any(self.is_list(first, seen | {node}) for first in firsts)


def _is_list(node: Node) -> bool:
    return node.kind is Kind.ARRAY or node.calls("files", "get_supported_arguments")
