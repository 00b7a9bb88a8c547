"""A run of tokens, in whichever file."""

from typing import NamedTuple, Self

from hipify.semantics.file import File


class Text(NamedTuple):
    """The tokens `first` to `last` of one of the project's files."""

    file: File
    first: int
    last: int

    @property
    def words(self) -> list[str]:
        return self.file.source.tokens[self.first : self.last + 1]

    @property
    def is_in_macro(self) -> bool:
        return self.file.source.directive_at(self.first) is not None

    def at(self, first: int, last: int | None = None) -> Self:
        """Other tokens of the same file."""
        return type(self)(self.file, first, first if last is None else last)
