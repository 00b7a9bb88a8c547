"""Sends each target's CUDA sources through the generator that compiles HIP."""

import os
from collections.abc import Iterator

from hipify.buildfiles.meson.file import TARGETS, MesonFile, joined
from hipify.buildfiles.meson.syntax import Kind, Node
from hipify.buildfiles.problems import uncertain
from hipify.syntax.languages import HEADER_SUFFIXES, suffix_of

GENERATOR = "compile_as_hip"
DEFINITION = f"{GENERATOR} = generator(meson_hip[0], kwargs: hip_rule, depends: hip_headers)"

_GENERATE = ("custom_target", "configure_file", "vcs_tag")
# Where the name of a source is no source of a target.
_OTHER_USES = (*_GENERATE, "process", "install_data", "install_headers", "run_target", "message")


def convert_sources(file: MesonFile) -> None:
    project = file.project
    targets = list(project.calls(*TARGETS, "declare_dependency"))
    sources = _Sources(file)
    for call in targets:
        for node in sources_of(call):
            sources.wrap(node)
    uses = [part for call in project.calls(*_OTHER_USES) for part in call.walk()]
    uses += (value for call in targets for key, value in call.pairs if key.text == "extra_files")
    placed = {part for leaf in project.leaves(*uses) for part in leaf.walk()} | sources.wrapped
    for node in project.nodes:
        if node.kind is Kind.STRING and _is_for_gpu(file, node) and node not in placed:
            file.report(node, uncertain(f"hipify cannot follow `{node.text}` to a target"))
    _wait_for_headers(file)


def sources_of(call: Node) -> list[Node]:
    return [*call.items[1:], *filter(None, [call.keyword("sources")])]


def has_gpu_sources(file: MesonFile, call: Node) -> bool:
    dependencies = file.project.leaves(call.keyword("dependencies"))
    sources = [*sources_of(call), *(source for made in dependencies for source in sources_of(made))]
    return any(_is_for_gpu(file, leaf) for leaf in file.project.leaves(*sources))


class _Sources:
    def __init__(self, file: MesonFile) -> None:
        self._file = file
        self._seen: set[Node] = set()
        self.wrapped: set[Node] = set()
        names = {node.text for node in file.project.nodes if (node.string or "").endswith(".cu")}
        has_namesakes = len(set(map(os.path.basename, names))) < len(names)
        self._closing = (
            ", preserve_path_from: meson.project_source_root())" if has_namesakes else ")"
        )

    def wrap(self, node: Node) -> None:
        """As near to the target as possible, since names may serve other purposes on the way."""
        file, project = self._file, self._file.project
        kinds = {_is_for_gpu(file, leaf) for leaf in project.leaves(node)}
        if node in self._seen or True not in kinds:
            return
        self._seen.add(node)
        may_be_empty = any(v.kind is Kind.ARRAY and not v.items for v in project.values(node))
        if kinds == {True} and not may_be_empty:
            file.replace(node, f"{GENERATOR}.process(", node.span, self._closing)
            self._note([node])
        elif node.calls("files"):
            self._split(node)
        else:
            for part in self._parts(node):
                self.wrap(part)

    def _parts(self, node: Node) -> list[Node]:
        if node.kind is Kind.NAME:
            return self._file.project.assigned.get(node.text, [])
        if node.kind is Kind.OPERATION and node.text == "?":
            return node.items[1:]
        if node.kind in (Kind.ARRAY, Kind.OPERATION):
            return node.items
        return self._file.project.values(node)

    def _split(self, call: Node) -> None:
        file = self._file
        items = [element for item in call.items for element in item.listed()]
        kinds = [{_is_for_gpu(file, leaf) for leaf in file.project.leaves(item)} for item in items]
        if any(len(kind) > 1 for kind in kinds):
            return  # Its names are reported, as they reach no generator.
        for_gpu = [item for item, kind in zip(items, kinds, strict=True) if kind == {True}]
        others = joined(item for item in items if item not in for_gpu)
        compiled = [f"{GENERATOR}.process(files(", *joined(for_gpu), ")", self._closing]
        file.replace(call, "[files(", *others, "), ", *compiled, "]")
        self._note(for_gpu)

    def _note(self, nodes: list[Node]) -> None:
        self.wrapped.update(
            part for leaf in self._file.project.leaves(*nodes) for part in leaf.walk()
        )


def _is_for_gpu(file: MesonFile, node: Node) -> bool:
    host_files = set(map(os.path.basename, file.context.hip_only_sources))
    return any(
        name.endswith(".cu") or os.path.basename(name) in host_files
        for name in _endings(file, node)
    )


def _endings(file: MesonFile, node: Node) -> Iterator[str]:
    """The literal text with which the name of a file may end."""
    last: Node | None = None
    if node.kind is Kind.STRING:
        yield node.text
    elif node.calls("format"):
        last = node.receiver
    elif node.calls(*_GENERATE):
        last = node.keyword("output")
    elif node.items and (node.kind is Kind.OPERATION or node.calls("join_paths")):
        last = node.items[-1]
    yield from file.project.strings(last)


def _wait_for_headers(file: MesonFile) -> None:
    """Meson makes generated headers before its own compilers run, but not before a generator."""
    for statement in file.statements:
        call = statement.value
        if not (call and statement.keyword == "=" and call.calls("custom_target", "vcs_tag")):
            continue
        step = f"hip_headers += {statement.variables[0]}"
        is_header = any(suffix_of(name) in HEADER_SUFFIXES for name in _endings(file, call))
        if is_header and not file.is_followed_by(call, step):
            file.add_after(call, step)
            file.add_after(call, DEFINITION)
