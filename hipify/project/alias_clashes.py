"""Choosing the macros of a tree for both vendors. A name that gets none is spelt out."""

import re
from collections import Counter
from collections.abc import Iterable

from hipify.project.batch import Batch
from hipify.rewrite.compat import Alias
from hipify.rewrite.conversion import Conversion
from hipify.semantics.setup import Layout, Setup
from hipify.syntax.languages import is_source

_WORD = re.compile(rb"\w+")
_CUDAS_ALONE = re.compile(r"(?i)_*(make_)?(cu(?!b$)|nv|nccl)")
_AS_PYTORCH_RENAMES = re.compile(r" (?!hipify)\w+")


def is_shared_with_rocm(name: str) -> bool:
    """Whether ROCm's headers may use the name as well, and so must not see the macro."""
    return _CUDAS_ALONE.match(name) is None


def words_in_sources(setup: Setup, paths: Iterable[str]) -> frozenset[str]:
    texts = (setup.read(path) for path in paths if is_source(path) and setup.digest(path))
    return frozenset(word.decode() for text in texts for word in _WORD.findall(text))


def without_clashes(
    batch: Batch, setup: Setup, done: dict[str, Conversion], unconverted_words: frozenset[str]
) -> dict[str, Conversion]:
    """Spelling one name out can bring another into view, so this goes on until nothing clashes."""
    refused: dict[str, set[Alias]] = {}
    while clashing := _clashing(done, unconverted_words, setup.layout):
        affected = [path for path in done if not clashing.isdisjoint(done[path].compat.aliases)]
        for path in affected:
            refused.setdefault(path, set()).update(clashing.intersection(done[path].compat.aliases))
        done = batch.refusing(done, {path: tuple(sorted(refused[path])) for path in affected})
    return done


def _clashing(
    done: dict[str, Conversion], unconverted_words: frozenset[str], layout: Layout
) -> set[Alias]:
    uses = Counter(alias for conversion in done.values() for alias in conversion.compat.aliases)
    taken = {name for conversion in done.values() for name in conversion.compat.other_names}
    meets_kernels = any(conversion.compat.meets_kernels for conversion in done.values())
    clashing = set()
    # Of two meanings for one name, the commoner gets the macro.
    for alias in sorted(uses, key=lambda alias: (-uses[alias], alias)):
        if is_shared_with_rocm(alias.name):
            is_spoilt = meets_kernels or alias.name in unconverted_words
        else:
            # PyTorch renames what it knows while it builds, before any macro could apply.
            is_spoilt = layout.is_for_pytorch and not _AS_PYTORCH_RENAMES.fullmatch(alias.rest)
        if is_spoilt or alias.name in taken:
            clashing.add(alias)
        taken.add(alias.name)
    return clashing
