"""Translates nvcc's options in each list that may reach it."""

from collections.abc import Iterator

from hipify.buildfiles.flags import Translation, translate_options
from hipify.buildfiles.listed_options import UNKNOWN
from hipify.buildfiles.meson.file import TARGETS, MesonFile, array, literal
from hipify.buildfiles.meson.project import Project
from hipify.buildfiles.meson.syntax import Kind, Node
from hipify.buildfiles.meson.toolkit import is_nvcc
from hipify.buildfiles.problems import uncertain
from hipify.buildfiles.variables import suggests_nvcc_flags
from hipify.rules.findings import Piece, Span

ADD_ARGUMENTS = ("add_project_arguments", "add_global_arguments")
ADD_LINK_ARGUMENTS = ("add_project_link_arguments", "add_global_link_arguments")
_TAKE_OPTIONS = (*ADD_ARGUMENTS, *ADD_LINK_ARGUMENTS, "get_supported_arguments")


def convert_options(file: MesonFile) -> None:
    project = file.project
    calls = [
        call for call in project.calls(*_TAKE_OPTIONS, "run_command") if _for_nvcc(project, call)
    ]
    roots = [*_values_for_nvcc(project), *(item for call in calls for item in call.items)]
    for_nvcc = {*project.reached(*roots), *calls}
    around = [_text_of(leaf) for leaf in project.leaves(*roots)]
    others = project.reached(*_other_options(project))
    holders = [
        node
        for node in dict.fromkeys([*project.reached(*roots), *calls, *others])
        if node.kind is Kind.ARRAY or node.calls(*_TAKE_OPTIONS, "run_command")
    ]
    listed = {item for holder in holders for item in holder.items}
    lone = (leaf for leaf in project.leaves(*roots, *others) if leaf not in listed)
    for node in (*holders, *lone):
        _translate(file, node, node in holders, node in for_nvcc, around)


def _for_nvcc(project: Project, call: Node) -> bool:
    if call.calls("run_command"):
        return any(is_nvcc(project, item) for item in call.items[:1])
    return "cuda" in project.strings(call.keyword("language"))


def _values_for_nvcc(project: Project) -> Iterator[Node | None]:
    for name, values in project.assigned.items():
        yield from values if suggests_nvcc_flags(name) else ()
    for node in project.nodes:
        yield node.keyword("cuda_args")
        command = node.keyword("command")
        if command and any(is_nvcc(project, word) for word in project.leaves(command)[:1]):
            yield command
        if node.calls("generator") and any(is_nvcc(project, item) for item in node.items):
            yield node.keyword("arguments")
        if node.calls("process"):
            generators = project.values(node.receiver) if node.receiver else ()
            if any(is_nvcc(project, item) for made in generators for item in made.items):
                yield node.keyword("extra_args")


def _other_options(project: Project) -> Iterator[Node | None]:
    """They may name CUDA's libraries or macros."""
    for call in project.calls(*_TAKE_OPTIONS):
        yield call if call.calls("get_supported_arguments") else None
        yield Node(Kind.ARRAY, call.start, call.end, items=call.items) if call.items else None
    for call in project.calls(*TARGETS, "declare_dependency"):
        yield from (value for key, value in call.pairs if key.text.endswith("_args"))


def _translate(
    file: MesonFile, node: Node, is_list: bool, for_nvcc: bool, around: list[str]
) -> None:
    items = node.items if is_list else [node]
    if not any(map(file.owns, items)):
        return
    removed = []
    for translation in translate_options(
        [_text_of(item) for item in items],
        for_nvcc=for_nvcc,
        architectures=file.context.settings.arch,
        around=around,
        for_script=True,
    ):
        first, *rest = old = items[translation.index :][: translation.count]
        if translation.problem:
            file.report(first, translation.problem)
        if translation.words == tuple(map(_text_of, old)):
            continue
        if "-fgpu-rdc" in translation.words and file.context.meson_compiles_cuda:
            file.report(first, uncertain("Meson cannot link relocatable device code for AMD GPUs"))
        pieces = _spelled(translation, old[-1])
        if pieces is None:
            file.report(
                first, uncertain("this option of nvcc's is made of parts, and is not converted")
            )
        elif not is_list:
            file.replace(first, *(["[", *pieces, "]"] if pieces else [array([])]))
        elif pieces:
            file.replace(first, *pieces, span=Span(first.start, old[-1].end))
        else:
            removed += [first, *rest]
    if removed:
        file.remove(_holder_in(file, node), removed)


def _holder_in(file: MesonFile, node: Node) -> Node:
    """The call itself, for the array that stood for its arguments."""
    return next(own for own in file.project.nodes if own.items is node.items)


def _text_of(node: Node) -> str:
    """What is known of a string's start."""
    if node.kind is Kind.STRING:
        return node.text
    if node.calls("format") and node.receiver:
        return _text_of(node.receiver).partition("@")[0] + UNKNOWN
    if node.kind is Kind.OPERATION and node.text in ("+", "/"):
        return _text_of(node.items[0]).removesuffix(UNKNOWN) + UNKNOWN
    return UNKNOWN


def _spelled(translation: Translation, last: Node) -> list[Piece] | None:
    """The new words as items. What is unknown in one of them is what was unknown in `last`."""
    pieces: list[Piece] = []
    for word in translation.words:
        known = word.removesuffix(UNKNOWN)
        if word == known:
            pieces += (", ", literal(word))
        elif word == _text_of(last):
            pieces += (", ", last.span)
        elif (rest := _unknown_part(last)) and UNKNOWN not in known:
            pieces += (", ", f"{literal(known)} + " if known else "", rest)
        else:
            return None
    return pieces[1:]


def _unknown_part(node: Node) -> Span | None:
    if _text_of(node) == UNKNOWN:
        return node.span
    first = node
    while first.text == "+" and first.items[0].kind is Kind.OPERATION:
        first = first.items[0]
    is_sum = first.kind is Kind.OPERATION and first.text == "+"
    return Span(first.items[1].start, node.end) if is_sum else None
