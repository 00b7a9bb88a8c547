"""Giving all of a program's own names other spellings, which must not change its conversion."""

import re
from contextlib import closing
from typing import NamedTuple

from helpers.converting import FIXTURES

from hipify.semantics import kinds
from hipify.semantics.analysis import Analysis
from hipify.semantics.facts import Facts
from hipify.semantics.parser import Parser
from hipify.semantics.setup import Flags, Layout, Setup
from hipify.semantics.workspace import Workspace
from hipify.syntax.languages import HEADER_SUFFIXES, UNIT_SUFFIXES
from hipify.syntax.macros import definition
from hipify.syntax.source import Source

# Words that a rule might be tempted to trust, and that nothing declares in every file.
MISLEADING = (
    "bar error sync_t async_copy bootstrap unused unsupported pipeline lane warp mask major_t "
    "operator_count unsigned_t saturating as_vector hip_result print_assertion no_device BLOCK "
    "CHECKED_T shfl atomicish curandom thread_rank TempStorage launchConfiguration"
)
# Only a local, a parameter or a member can take a name that CUDA or C declares globally.
MISLEADING_INNER = "max min abs clock sync exit wait sqrt pow major half_t cub thrust"
_INNER = (kinds.PARAMETER, kinds.FIELD, kinds.METHOD)
_USES = (kinds.NAME, kinds.MEMBER, kinds.TYPE_NAME, kinds.FIELD_NAME)
# The language gives these a meaning, and a fixture stands in for PyTorch's macro.
_SPECIAL = {"main", "begin", "end", "get", "type", "value", "NDEBUG", "C10_WARP_SIZE"}


class OwnNames(NamedTuple):
    inner: set
    outer: set


def sources_of(program):
    suffixes = {*UNIT_SUFFIXES, *HEADER_SUFFIXES}
    paths = sorted(path for path in program.rglob("*") if path.suffix in suffixes)
    return [Source(str(path), path.read_text("latin-1")) for path in paths]


def own_names(program, settings):
    """What the program declares, less the words that also name something else in it."""
    workspace = Workspace(Setup(settings, Layout(str(program))), Parser(is_isolated=True))
    inner, outer, foreign = set(), set(), set(_SPECIAL)
    for source in sources_of(program):
        file = workspace.file(source.path, source.text, Flags())
        with closing(Analysis(workspace, file, Flags(), Facts(), None)) as analysis:
            for node in analysis.program.nodes(*kinds.DECLARATION_KINDS):
                is_inner = node.kind in _INNER or (node.kind == kinds.VARIABLE and node.is_local)
                if node.token and node.token.words == [str(node.spelling)]:
                    (inner if is_inner else outer).add(str(node.spelling))
                if node.kind in kinds.CLASSES and node.template and not node.template.place:
                    foreign.add(str(node.spelling))
            resolved = set()
            for node in analysis.program.nodes(*_USES):
                if node.referenced and node.token and node.token.file is file:
                    resolved.add(node.token.first)
                if node.referenced and not node.referenced.place:
                    foreign.add(str(node.referenced.spelling))
            for header in analysis.view.headers:
                if not header.source.path.startswith(str(program)):
                    foreign |= header.source.words
            # A member that the parse cannot resolve may be a library's.
            for index in source.find({".", "->", "::"}):
                if index + 1 not in resolved:
                    foreign.add(source[index + 1])
        foreign |= file.cuda_words | _not_free(source)
        for line in (line for line in source.directives if line.name == "define"):
            macro = definition(source, line)
            outer.add(macro.name)
            inner.update(filter(str.isidentifier, macro.parameters or ()))
    return OwnNames(inner - outer - foreign, outer - foreign)


def _not_free(source):
    """Words that are reserved, qualified, pasted, tested by `#if`, or part of a file's name."""
    words = {word for word in source.words if word.startswith("_")}
    for index in source.find("::"):
        if source[index - 1] in ("std", "cub", "thrust", "cuda", "cg", "at", "wmma"):
            words.update((source[index - 1], source[index + 1]))
    pasting = set()
    for line in source.directives:
        tokens = source.tokens[line.first : line.stop]
        if line.name != "define":
            words.update(tokens)
        elif "##" in tokens or not pasting.isdisjoint(tokens):
            pasting.add(tokens[2])
            words.update(tokens)
    for index in source.find(pasting):
        words.update(source.tokens[index : source.brackets.partner(index + 1) + 1 or index])
    return words


def new_names(program, names, generator):
    texts = [source.text for source in sources_of(program)]
    texts += (header.read_text() for header in FIXTURES.glob("*.h"))
    taken = set(re.findall(r"\w+", "\n".join(texts)))
    renames = {}
    for group, words in ((names.inner, MISLEADING_INNER), (names.inner | names.outer, MISLEADING)):
        free = [word for word in words.split() if word not in taken]
        unnamed = sorted(group - renames.keys())
        generator.shuffle(free)
        generator.shuffle(unnamed)
        renames |= dict(zip(unnamed, free, strict=False))
    for number, name in enumerate(sorted((names.inner | names.outer) - renames.keys())):
        renames[name] = f"{generator.choice(MISLEADING.split())}{number}_t"
    return renames


def rename(program, renames):
    for source in sources_of(program):
        pieces, position = [], 0
        for index in source.find(set(renames)):
            pieces += (source.text[position : source.starts[index]], renames[source[index]])
            position = source.ends[index]
        with open(source.path, "w", encoding="latin-1") as stream:
            stream.write("".join([*pieces, source.text[position:]]))
