"""One file's tokens, with the structure that they show."""

from functools import cached_property
from weakref import proxy

from hipify.syntax.brackets import Brackets
from hipify.syntax.conditionals import Conditionals
from hipify.syntax.scopes import Scopes
from hipify.syntax.tokens import Tokens


class Source(Tokens):
    @cached_property
    def brackets(self) -> Brackets:
        # With no cycle, a file's tokens are freed at once, and the next file reuses the memory.
        return Brackets(proxy(self))

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(proxy(self), self.brackets)

    @cached_property
    def conditionals(self) -> Conditionals:
        return Conditionals(self)
