"""The conversion's handle on the AST. The process behind it starts with the first question."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hipify.source.tokens import Source

if TYPE_CHECKING:
    from hipify.worker import Worker

PARSE_SECONDS = 10


class Parser:
    """Answers None where the AST cannot, and remembers why for each file that failed to parse."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self.failures: dict[str, str] = {}

    def roles(self, source: Source, prelude: str, indices: Sequence[int]) -> list[str | None]:
        return self._ask(source, indices, "roles", source.lexable, prelude)

    def types(
        self, source: Source, prelude: str, flags: list[str], indices: Sequence[int]
    ) -> list[str | None]:
        return self._ask(source, indices, "types", source.path, source.lexable, prelude, flags)

    def _ask(
        self, source: Source, indices: Sequence[int], question: str, *arguments: object
    ) -> list[str | None]:
        if not indices or source.path in self.failures:
            return [None] * len(indices)
        from hipify.worker import Worker, WorkerLost

        if self._worker is None:
            self._worker = Worker("hipify.source.syntax_tree", "SyntaxTrees", PARSE_SECONDS)
        offsets = [source.starts[index] for index in indices]
        try:
            return list(self._worker.call(question, *arguments, offsets, seconds=PARSE_SECONDS))
        except WorkerLost as error:
            self.failures[source.path] = str(error)
        except Exception:  # The bindings raise several types for a parse that clang gave up.
            self.failures[source.path] = "libclang gave up"
        return [None] * len(indices)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
