"""The `#if` structure of a file."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator

from hipify.syntax.tokens import Directive, Tokens

OPENERS = frozenset({"if", "ifdef", "ifndef"})
ALTERNATIVES = frozenset({"elif", "elifdef", "elifndef", "else"})


class Branch:
    """One arm of an `#if` chain. It covers the tokens from `directive.stop` up to `stop`."""

    def __init__(self, directive: Directive, chain: list[Branch], parent: Branch | None) -> None:
        self.directive = directive
        self.chain = chain
        self.parent = parent
        self.stop = directive.stop

    @property
    def body(self) -> range:
        return range(self.directive.stop, self.stop)

    def condition(self, source: Tokens) -> list[str]:
        """The test as an `#if` expression."""
        name, operands = self.directive.name, self.directive.operands
        tokens = source.tokens[operands.start : operands.stop]
        if name.endswith("ndef"):
            return ["!", "defined", *tokens[:1]]
        if name.endswith("def"):
            return ["defined", *tokens[:1]]
        return ["1"] if name == "else" else tokens


class Conditionals:
    """Every chain, outer ones first. An include guard does not count as one."""

    def __init__(self, source: Tokens) -> None:
        self.chains: list[list[Branch]] = []
        self.include_guard = _include_guard(source)
        self._opened_by: dict[Directive, Branch] = {}
        self._boundaries = [0]
        self._branches: list[Branch | None] = [None]
        current: Branch | None = None
        for directive in source.directives:
            if directive.name in OPENERS and directive is not self.include_guard:
                self.chains.append([])
                chain, parent = self.chains[-1], current
            elif current and (directive.name in ALTERNATIVES or directive.name == "endif"):
                current.stop = directive.first
                chain, parent = current.chain, current.parent
                self._enter(directive.first, parent)
            else:
                continue
            current = parent
            if directive.name != "endif":
                current = Branch(directive, chain, parent)
                current.stop = len(source.tokens)
                chain.append(current)
                self._opened_by[directive] = current
                self._enter(directive.stop, current)

    def _enter(self, index: int, branch: Branch | None) -> None:
        self._boundaries.append(index)
        self._branches.append(branch)

    def branch_at(self, index: int) -> Branch | None:
        return self._branches[bisect_right(self._boundaries, index) - 1]

    def chain_of(self, directive: Directive) -> list[Branch] | None:
        """The chain in which a directive opens a branch."""
        branch = self._opened_by.get(directive)
        return branch.chain if branch else None

    def branches_around(self, index: int) -> Iterator[Branch]:
        """From the innermost outwards."""
        branch = self.branch_at(index)
        while branch:
            yield branch
            branch = branch.parent


def _include_guard(source: Tokens) -> Directive | None:
    directives = [directive for directive in source.directives if directive.name != "pragma"]
    if len(directives) < 3 or directives[1].name != "define":
        return None
    test, definition = directives[:2]
    tested = [source[index] for index in test.operands if source[index] not in "()"]
    name = source[definition.first + 2]
    if [test.name, *tested] not in (["ifndef", name], ["if", "!", "defined", name]):
        return None
    depth = 0
    for directive in directives:
        depth += (directive.name in OPENERS) - (directive.name == "endif")
        if depth == 0 or (depth == 1 and directive.name in ALTERNATIVES):
            return test if directive.stop == len(source.tokens) else None
    return None
