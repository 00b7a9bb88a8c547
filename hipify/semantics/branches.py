"""Making a parse take `#if` branches that its macros would skip."""

from collections.abc import Iterable, Iterator

from hipify.semantics.file import File
from hipify.semantics.regions import COMPILER_MACROS, Region
from hipify.semantics.vectors import VECTORS
from hipify.syntax.conditionals import ALTERNATIVES, OPENERS, Branch

# Code for another system or language would only fail to parse.
_FOREIGN = frozenset(
    {"_WIN32", "WIN32", "_WIN64", "WIN64", "_MSC_VER", "__APPLE__", "__ANDROID__", "__QNX__"}
    | {"__linux__", "__linux", "__unix__", "__GNUC__", "__clang__", "__cplusplus", *COMPILER_MACROS}
)
_WITHOUT_EFFECT = frozenset({*OPENERS, *ALTERNATIVES, "endif", "pragma"})


def optional_branches(file: File) -> Iterator[Branch]:
    """Those with code that some AMD build of the project may compile."""
    source = file.source
    foreign: set[Branch] = set()
    for chain in source.conditionals.chains:
        if chain[0].parent in foreign or not _FOREIGN.isdisjoint(file.regions.words_of(chain)):
            foreign.update(chain)
            continue
        for branch in (arm for arm in chain if arm.body):
            region = file.regions.at(branch.body.start)
            if region is not Region.HIP and region < Region.DEAD and _has_meaning(file, branch):
                yield branch


def _has_meaning(file: File, branch: Branch) -> bool:
    source = file.source
    return any(
        source[index] in VECTORS or (source[index] in (";", "{") and not source.directive_at(index))
        for index in branch.body
    )


def changes_only_code(file: File, chain: list[Branch]) -> bool:
    """Whether no branch of the chain defines a macro, includes a file or raises an error."""
    first, stop = chain[0].directive.first, chain[-1].stop
    inner = (line for line in file.source.directives if first < line.first < stop)
    return all(line.name in _WITHOUT_EFFECT for line in inner)


def branches_for_hip(file: File) -> list[Branch]:
    chains = file.source.conditionals.chains
    return [arm for chain in chains for arm in chain if file.regions.of(arm) is Region.HIP]


def taking(file: File, parsable: bytes, branches: Iterable[Branch]) -> bytes:
    """The file's text, with conditions that select as many of the branches as go together.

    Every token keeps its offset.
    """
    chosen: dict[Branch, Branch] = {}
    for branch in branches:
        path = list(file.source.conditionals.branches_around(branch.body.start))
        if all(chosen.get(step.chain[0], step) is step for step in path):
            chosen |= {step.chain[0]: step for step in path}
    source, text = file.source, bytearray(parsable)
    for taken in chosen.values():
        for number, branch in enumerate(taken.chain):
            start, end = (
                source.starts[branch.directive.first],
                source.ends[branch.directive.stop - 1],
            )
            keyword = "elif" if number > 0 else "if"
            line = f"#{keyword} {int(branch is taken)}".encode().ljust(end - start)
            if branch.directive.name != "else" and len(line) == end - start:
                text[start:end] = line
    return bytes(text)
