"""Who may parse. Extreme code crashes or hangs clang, so only a worker process does."""

import resource
import signal
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from hipify.semantics.prelude import Preludes
from hipify.syntax.libclang import KEEP_GOING, TranslationUnit

PARSE_SECONDS = 15
_MEMORY_LIMIT = 1500 * 2**20
# Enough for the deepest value that the analyses follow, and within a stack of 8 MB.
_RECURSION_LIMIT = 12_000


class ParseRequested(Exception):
    """Outside a worker, this ends the conversion, so that a worker can do it again."""


class ParseFailed(Exception):
    """Says why. The conversion starts again, with a `Parser` that knows of the failure."""


class Parser:
    def __init__(self, is_isolated: bool = False, failure: str = "") -> None:
        self._is_isolated = is_isolated
        self.failure = failure
        self.preludes = Preludes()
        # The `consulted` of all the parses since this was last emptied.
        self.consulted: set[frozenset[str]] = set()

    def is_available(self) -> bool:
        if not (self._is_isolated or self.failure):
            raise ParseRequested
        return not self.failure

    def parse(
        self, path: str, flags: Sequence[str], contents: Mapping[str, bytes], options: int
    ) -> TranslationUnit:
        # The timer counts processor time, and ends the process.
        signal.setitimer(signal.ITIMER_PROF, PARSE_SECONDS)
        unit = TranslationUnit(path, flags, contents, options | KEEP_GOING)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if not unit.handle:
            unit.close()
            raise ParseFailed("libclang gave up")
        return unit


def isolated_parser() -> Parser:
    """Call it once, in a process whose end would cost nothing."""
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    sys.setrecursionlimit(_RECURSION_LIMIT)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        limit = _memory_inherited() + _MEMORY_LIMIT
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    return Parser(is_isolated=True)


def _memory_inherited() -> int:
    """A forked child starts with all of its host's data, which counts towards the limit."""
    with open("/proc/self/statm") as sizes:
        return int(sizes.read().split()[5]) * resource.getpagesize()
