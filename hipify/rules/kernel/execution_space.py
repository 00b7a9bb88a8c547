"""The declarations of a function get the same `__host__` and `__device__`.

nvcc merges them. For clang, they would declare different functions.

    __device__ float area() const;         __device__ float area() const;
    float Circle::area() const {...}       __device__ float Circle::area() const {...}

Specialisations and explicit instantiations follow their template. Qualifiers that only the device
pass sees are given to both passes, since clang checks a kernel's calls in each.

    #ifdef __CUDA_ARCH__                   #ifdef __HIPCC__
    #define CALLABLE __host__ __device__   #define CALLABLE __host__ __device__

For the same reason, the host pass's stand-in for a device function becomes callable from kernels.
"""

import re
from collections.abc import Iterator

from hipify.rules import rule
from hipify.rules.editing import fix, sure_fix, wrap
from hipify.rules.findings import Finding
from hipify.rules.kernel._dialect import (
    OTHER_SIDE,
    OTHER_TEMPLATE_SIDE,
    declaration_around,
    errors_matching,
)
from hipify.rules.kernel._kernel_code import (
    KERNEL_CODE,
    is_built_cuda,
)
from hipify.rules.kernel._subscriptions import (
    is_compiled_by_nvcc,
)
from hipify.rules.unit import Unit, shared
from hipify.semantics import kinds
from hipify.semantics.file import File
from hipify.semantics.nodes import Node
from hipify.semantics.origin import Spelling
from hipify.semantics.parse import ClangError
from hipify.semantics.regions import ARCHITECTURE, Region
from hipify.semantics.text import Text
from hipify.syntax.bodies import declared_functions
from hipify.syntax.brackets import NONE
from hipify.syntax.conditionals import Branch
from hipify.syntax.macros import definition
from hipify.syntax.source import Source

_HOST, _DEVICE = "__host__", "__device__"
_NO_DECLARATION = re.compile("^in file included from|^expanded from|defined here$")
_IN_PLAIN_TEST = frozenset({"defined", "(", ")", "!", "1", ">", "0", "&&"})


@rule(mentions=KERNEL_CODE)
def execution_space(unit: Unit) -> Iterator[Finding]:
    if "(" in unit.source.words and is_compiled_by_nvcc(unit):
        for earlier, later in disagreeing(unit):
            yield from _agreement(unit, earlier, later)


@shared
def disagreeing(unit: Unit) -> list[tuple[Text, Text]]:
    """The names in two declarations of one function that clang takes for two functions."""
    return list(_disagreeing(unit))


def _disagreeing(unit: Unit) -> Iterator[tuple[Text, Text]]:
    for error in errors_matching(unit, f"{OTHER_SIDE}|{OTHER_TEMPLATE_SIDE}"):
        later = error.token
        earlier = earlier_declaration(error)
        if later and "out-of-line" in error.message:
            earlier = earlier or _member_named(unit, later)
        if earlier and later and _sides(unit, earlier) != _sides(unit, later):
            # A parse of one file's other branches may set them against another file's usual ones.
            passes = {*_passes(earlier), *_passes(later)}
            if passes != {_HOST, _DEVICE}:
                yield earlier, later
    # Clang takes a host function and a device function for overloads, and only the link fails.
    for tree in unit.program.trees:
        declared: dict[tuple[Spelling, Node, str], Node] = {}
        for node, _ in tree.declarations:
            if (
                node.kind not in (kinds.FUNCTION, kinds.FUNCTION_TEMPLATE)
                or str(node.spelling) not in unit.source.words
            ):
                continue
            first = declared.setdefault((node.spelling, node.owner, node.type.name), node)
            if first is node or not first.token or first.runs_on_device == node.runs_on_device:
                continue
            if first.referenced and not first.referenced.body and node.body and node.token:
                yield first.token, node.token


def _passes(name: Text) -> Iterator[str]:
    """The one pass that compiles a declaration, for each test of `__CUDA_ARCH__` around it."""
    regions = name.file.regions
    for branch in name.file.source.conditionals.branches_around(name.first):
        if _chooses_pass(name.file, branch.chain):
            on_device = regions.taken_on_device(branch.chain, regions.versions([ARCHITECTURE]))
            yield _DEVICE if branch in on_device else _HOST


def _chooses_pass(file: File, chain: list[Branch]) -> bool:
    """Whether an `#if` tests for the device pass, and for nothing else."""
    return file.regions.words_of(chain) - _IN_PLAIN_TEST == {ARCHITECTURE}


def earlier_declaration(error: ClangError) -> Text | None:
    """The one that a note points to. Other notes name an `#include`, a macro, or the class."""
    notes = [note for note in error.notes if not _NO_DECLARATION.search(note.message)]
    notes.sort(key=lambda note: "target attributes" not in note.message)
    return next((note.token for note in notes if note.token), None)


def _member_named(unit: Unit, name: Text) -> Text | None:
    owner = name.file.source[name.first - 2]
    if owner == ">":
        owner = name.file.source[name.file.source.brackets.opening_angle(name.first - 2) - 1]
    classes = (node for node, _ in unit.program.trees[0].declarations if node.kind in kinds.CLASSES)
    members = (
        child for node in classes if node.spelling == Spelling(owner) for child in node.children
    )
    named = (member for member in members if member.kind in kinds.FUNCTIONS and member.token)
    return next(
        (
            argument.token
            for argument in named
            if argument.token and argument.token.words == name.words
        ),
        None,
    )


def _sides(unit: Unit, name: Text) -> set[str]:
    """The qualifiers that a declaration has, itself or through macros."""
    start = declaration_around(name).first
    words = set(name.at(start, name.first).words)
    macros = [
        (file.source[directive.first + 2], file.source.tokens[directive.first + 3 : directive.stop])
        for file in unit.program.files.values()
        for directive in file.source.directives
        if directive.name == "define" and file.regions.at(directive.first) < Region.UNUSED
    ]
    while more := {word for macro, body in macros if macro in words for word in body} - words:
        words |= more
    return words & {_HOST, _DEVICE}


def _agreement(unit: Unit, earlier: Text, later: Text) -> Iterator[Finding]:
    sides = {name: _sides(unit, name) for name in (earlier, later)}
    wanted = sides[earlier] | sides[later]
    if not _is_instantiation(later) and _is_called_on_host(unit, later.words[0]):
        wanted.add(_HOST)
    for name, present in sides.items():
        missing = [side for side in (_HOST, _DEVICE) if side in wanted - present]
        if missing and (first := _first_specifier(name)) is not None:
            start = name.at(first)
            yield fix(start, wrap(start, " ".join([*missing, ""])))._replace(error=later)


def _is_instantiation(name: Text) -> bool:
    """An explicit one. It follows its template, whose other declarations agree already."""
    first, second, *_ = [*declaration_around(name).words, ""]
    return (first, second) == ("extern", "template") or (first == "template" and second != "<")


def _is_called_on_host(unit: Unit, name: str) -> bool:
    refusals = (error for error in unit.program.errors if f"'{name}'" in error.message)
    texts = (part.message for refusal in refusals for part in (refusal, *refusal.notes))
    calls = (call for call in unit.program.nodes(kinds.CALL) if call.spelling == Spelling(name))
    is_refused = any(
        "from __host__ function" in text or "in __host__ function" in text for text in texts
    )
    return is_refused or any(not call.runs_on_device for call in calls)


def _first_specifier(name: Text) -> int | None:
    """None if what comes before it cannot be read."""
    source, start = name.file.source, declaration_around(name).first
    index = start
    while start <= index <= name.first:
        if source[index] == "template":
            has_parameters = source[index + 1] == "<"
            index = source.brackets.closing_angle(index + 1) if has_parameters else index
            index += index != NONE
        elif source[index] == "[":
            index = source.brackets.partner(index) + 1
        elif source[index] == "extern" and (
            source[index + 1][0] == '"' or source[index + 1] == "template"
        ):
            index += 1 + (source[index + 1][0] == '"')
        else:
            return index
    return None


@rule(words={ARCHITECTURE})
def qualifiers_for_one_pass(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    for chain, qualifiers in one_pass_chains(unit.file):
        test, is_negated = chain[0].directive, chain[0].condition(source)[0] == "!"
        directive_name = "ifndef" if is_negated else "ifdef"
        edits = [unit.replace(test.first + 1, test.stop - 1, f"{directive_name} __HIPCC__")]
        if _HOST not in qualifiers:
            indices = (
                index for branch in chain for index in branch.body if source[index] == _DEVICE
            )
            edits += (unit.wrap(index, index, f"{_HOST} ") for index in indices)
        if is_built_cuda(unit, test.first):
            yield sure_fix(unit.text(test.first), *edits)


@rule(words={ARCHITECTURE})
def stand_ins_of_host_pass(unit: Unit) -> Iterator[Finding]:
    source, regions = unit.source, unit.regions
    chains = source.conditionals.chains
    tested = [chain for chain in chains if _chooses_pass(unit.file, chain)]
    functions = (
        [function for function in declared_functions(source) if function.has_body] if tested else []
    )
    for chain in tested:
        on_device = regions.taken_on_device(chain, regions.versions([ARCHITECTURE]))
        inside = {arm: [f for f in functions if f.name in arm.body] for arm in chain}
        twins = {source[inner.name] for branch in on_device for inner in inside[branch]}
        for function in (f for arm in chain if arm not in on_device for f in inside[arm]):
            first, name = function.tokens.start, source[function.name]
            # Only in a namespace. Outside, clang takes it for an overload.
            hides_built_in = name.startswith("__") and source.brackets.enclosing(first) != NONE
            is_plain = source[first] != "template" and not _sides(unit, unit.text(function.name))
            is_plain = is_plain and source.tokens[first - 3 : first] != [_DEVICE, "#", "endif"]
            if (name in twins or hides_built_in) and is_plain and is_built_cuda(unit, first):
                lines = ("#ifdef __HIPCC__", f"{_HOST} {_DEVICE}", "#endif")
                yield unit.insert_lines(source.line_start(first), *lines)


def one_pass_chains(file: File) -> Iterator[tuple[list[Branch], set[str]]]:
    """Each `#if` that only gives qualifiers to the device pass, and those qualifiers."""
    for chain in file.source.conditionals.chains if ARCHITECTURE in file.source.words else ():
        if _chooses_pass(file, chain) and len(chain) <= 2:
            bodies = [_qualifiers_only(file.source, branch) for branch in chain]
            marked = [body for body in bodies if body and _DEVICE in body]
            if None not in bodies and len(marked) == 1:
                yield chain, marked[0]


def _qualifiers_only(source: Source, branch: Branch) -> set[str] | None:
    """The branch's words, if all that it does is to qualify functions or define macros that do."""
    words: set[str] = set()
    index = branch.body.start
    while index < branch.stop:
        directive = source.directive_at(index)
        if directive and directive.name == "define":
            words.update(source[index] for index in definition(source, directive).body)
            index = directive.stop
        else:
            words.add(source[index])
            index += 1
    return (
        words
        if words <= {_HOST, _DEVICE, "inline", "__inline__", "__forceinline__", "static"}
        else None
    )
