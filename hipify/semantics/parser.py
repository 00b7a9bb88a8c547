"""The conversion's handle on the AST. The process behind it starts with the first question."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hipify.syntax.tokens import Source

if TYPE_CHECKING:
    from hipify.base.worker import Worker

PARSE_SECONDS = 10


class Parser:
    """Answers None where the AST cannot, and remembers why for each file that failed to parse."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._parsed: tuple[object, ...] = ()
        self.failures: dict[str, str] = {}

    def roles(self, source: Source, prelude: str, indices: Sequence[int]) -> list[str | None]:
        return self._ask("roles", source, indices, ("parse_alone", source.lexable, prelude))

    def types(
        self, source: Source, prelude: str, flags: list[str], indices: Sequence[int]
    ) -> list[str | None]:
        parse = ("parse_with_headers", source.path, source.lexable, prelude, flags)
        return self._ask("types", source, indices, parse)

    def _ask(
        self, question: str, source: Source, indices: Sequence[int], parse: tuple[Any, ...]
    ) -> list[str | None]:
        """`parse` is a method and its arguments. One parse serves a run of questions on a file."""
        if not indices or source.path in self.failures:
            return [None] * len(indices)
        from hipify.base.worker import Worker, WorkerLost

        if self._worker is None:
            self._worker = Worker("hipify.semantics.syntax_tree", "SyntaxTree", PARSE_SECONDS)
        offsets = [source.starts[index] for index in indices]
        try:
            if self._parsed != (source, parse):
                self._worker.call(*parse, seconds=PARSE_SECONDS)
                self._parsed = (source, parse)
            return list(self._worker.call(question, offsets, seconds=PARSE_SECONDS))
        except WorkerLost as error:
            self.failures[source.path] = str(error)
        except Exception:  # The bindings raise several types for a parse that clang gave up.
            self.failures[source.path] = "libclang gave up"
        self._parsed = ()
        return [None] * len(indices)

    def close(self) -> None:
        self._parsed = ()
        if self._worker:
            self._worker.close()
