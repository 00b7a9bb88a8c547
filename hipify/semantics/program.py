"""What clang makes of a file, over as many parses as its `#if` branches need."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from typing import NamedTuple

from hipify.semantics import kinds
from hipify.semantics.branches import branches_for_hip, optional_branches, taking
from hipify.semantics.file import File
from hipify.semantics.include_graph import View
from hipify.semantics.nodes import Node
from hipify.semantics.parser import ParseFailed
from hipify.semantics.pruning import names_reached, pruned
from hipify.semantics.setup import Flags
from hipify.semantics.stand_ins import STAND_INS, StandIns, header_stubs, stand_ins_for
from hipify.semantics.system import paths_consulted, system_folders
from hipify.semantics.text import Text
from hipify.semantics.tree import Complaint, Tree
from hipify.semantics.types import Type
from hipify.semantics.workspace import Workspace
from hipify.syntax.conditionals import Branch
from hipify.syntax.languages import suffix_of

MOST_BYTES = 2 * 2**20
MOST_PARSES = 4
_RECORD_PREPROCESSING, _INCOMPLETE = 0x01, 0x02
_STUBS = "/hipify/include"
_OF_CPP_20 = frozenset({"concept", "requires", "consteval", "constinit", "<=>", "span", "ranges"})
_OF_HIP = re.compile(r"'(__)?(hip(?!ify_prelude)|HIP|miopen)|hipify_support/")
NOT_FOUND = re.compile(r"'(.*)' file not found")
NARROWING = re.compile(r"cannot be narrowed")


class _Input(NamedTuple):
    main: File
    files: Mapping[str, File]
    view: View
    standard: str = "c++17"
    stand_ins: StandIns = StandIns()


class Program:
    """The file as nvcc sees it. Without a parser, it has no nodes and understands nothing."""

    def __init__(
        self, workspace: Workspace, file: File, flags: Flags, includer: str | None = None
    ) -> None:
        """A header that does not parse by itself is parsed as a part of `includer`."""
        self._workspace = workspace
        self._file = file
        self._flags = flags
        self._open: list[Tree] = []
        # Clang's errors in the usual configuration.
        self.complaints: list[Complaint] = []
        self.trees: list[Tree] = []
        self.unparsed_branches: list[Branch] = []
        # The files whose contents shaped the result, beside the file's own headers.
        self.consulted: list[str] = []
        self._input = self._input_from(file)
        if not workspace.parser.is_available():
            return
        if len(file.source.text) > MOST_BYTES:
            raise ParseFailed(f"the file is larger than {MOST_BYTES // 2**20} MB")
        self.trees.append(self._first_tree(includer))
        self._take_other_branches()

    def close(self) -> None:
        while self._open:
            self._open.pop().close()

    @property
    def files(self) -> Mapping[str, File]:
        return self._input.files

    def nodes(self, *wanted: int) -> list[Node]:
        """Those of the file, and of each template of the project that it instantiates."""
        return [node for tree in self.trees for node in tree.nodes(*wanted)]

    def calls(self, names: Set[str]) -> Iterator[Node]:
        """The calls of CUDA's functions, however they are spelt."""
        return (call for call in self.nodes(kinds.CALL) if call.name in names and call.cuda_name)

    def members(self, names: Set[str]) -> dict[Text, list[Node]]:
        """For each token that names such a member, what it does in each instantiation or macro."""
        found = (each for each in self.nodes(kinds.MEMBER, kinds.FIELD_NAME) if each.name in names)
        return grouped((each for each in found if each.referenced), lambda node: node.token)

    def type_of(self, text: Text) -> Type | None:
        """Of an expression as written. None if it is unknown, or not the same in every use."""
        types = {node.bare.type for node in self._expressions.get(text, ())}
        known = [each for each in types if each.is_known]
        return known[0] if len(known) == 1 else None

    @cached_property
    def _expressions(self) -> dict[Text, list[Node]]:
        return grouped(self.nodes(*kinds.EXPRESSION_KINDS), lambda node: node.any_text)

    @cached_property
    def is_whole(self) -> bool:
        """Whether the parse dropped nothing."""
        return bool(self.trees) and all(NARROWING.search(each.message) for each in self.complaints)

    @cached_property
    def is_converted(self) -> bool:
        """Whether the code names HIP outside any branch for it, as our own output does."""
        return any(_OF_HIP.search(each.message) for each in self.complaints)

    def understands(self, index: int) -> bool:
        """Whether the nodes show all that a token of the file can come to mean."""
        source = self._file.source
        if not self.is_whole or source.directive_at(index) or not self.trees[0].compiles(index):
            return False
        heads = (
            source.tokens[each.head.start : each.head.stop] for each in source.scopes.around(index)
        )
        return not any("template" in head or "auto" in head for head in heads)

    def for_hip(self) -> Tree:
        """A parse that takes the program's branches for AMD, where a warp has 64 lanes."""
        branches = {file: branches_for_hip(file) for file in self.files.values()}
        widths = ("warpSize", "__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__")
        return self._parse(self._input, branches, [f"-D{name}=64" for name in widths])

    def _input_from(self, main: File) -> _Input:
        view = self._workspace.view_from(main, self._flags, also=self._file)
        files = {file.source.path: file for file in (*view.headers, main, self._file)}
        return _Input(main, files, view)

    def _first_tree(self, includer: str | None) -> Tree:
        tree = self._parse(self._input)
        if tree.complaints and includer and (main := self._workspace.header(includer, self._flags)):
            candidate = self._input_from(main)
            self.consulted = [includer, *candidate.view.paths]
            tree = self._better(tree, candidate)
        if tree.complaints and any(_OF_CPP_20 & each.source.words for each in self.files.values()):
            tree = self._better(tree, self._input._replace(standard="c++20"))
        self.complaints = tree.complaints
        if (stand_ins := stand_ins_for(tree.complaints)) != StandIns():
            self._input = self._input._replace(stand_ins=stand_ins)
            tree = self._parse(self._input)
            if not stand_ins.declarations:
                self.complaints = tree.complaints
        return tree

    def _better(self, tree: Tree, candidate: _Input) -> Tree:
        other = self._parse(candidate)
        declares = any(file is self._file for _, file in other.declarations)
        if self._trouble(other) >= self._trouble(tree) or not (declares or other.nodes(kinds.CALL)):
            return tree
        self._input = candidate
        return other

    def _trouble(self, tree: Tree) -> int:
        return sum(
            each.place is not None and each.place.file is self._file for each in tree.complaints
        )

    def _take_other_branches(self) -> None:
        pending = list(optional_branches(self._file))
        while pending := [each for each in pending if not self.trees[-1].compiles(each.body.start)]:
            if len(self.trees) == MOST_PARSES:
                self.unparsed_branches = pending
                break
            self.trees.append(self._parse(self._input, {self._file: pending}))

    def _parse(
        self,
        given: _Input,
        branches: Mapping[File, list[Branch]] | None = None,
        further_flags: Sequence[str] = (),
    ) -> Tree:
        parser, files = self._workspace.parser, given.files
        base = parser.preludes[given.standard]
        stubs = header_stubs(files.values(), self._workspace.setup.tables)
        texts = {
            file: taking(
                file,
                file.including_only(files.keys()) if given.view.is_reduced else file.parsable,
                (branches or {}).get(file, ()),
            )
            for file in files.values()
        }
        reached = names_reached(self._file, texts.keys() - {self._file})
        contents = {
            **base.contents,
            **{f"{_STUBS}/{name}": text.encode() for name, text in stubs.items()},
            **{
                file.source.path: text if file is self._file else pruned(file, text, reached)
                for file, text in texts.items()
            },
            f"{_STUBS}/{STAND_INS}": given.stand_ins.text(
                files.values(), self._workspace.setup.tables
            ).encode(),
        }
        is_c = suffix_of(given.main.source.path) == ".c"
        search = _search_path(files, self._flags)
        flags = [
            *base.flags,
            *(f"-I{folder}" for folder in search),
            f"-I{_STUBS}",
            *(f"-D{name}={value}" for name, value in self._flags.defines),
            *(["-Drestrict=__restrict", "-D_Bool=bool"] if is_c else []),
            *further_flags,
            *("-include", f"{_STUBS}/{STAND_INS}"),
        ]
        options = _RECORD_PREPROCESSING
        if not any(map(_needs_last_checks, files.values())):
            options |= _INCOMPLETE
        unit = parser.parse(given.main.source.path, flags, contents, options)
        tree = Tree(unit, self._file, files)
        self._open.append(tree)
        read = (path for path in unit.files_read() if os.path.normpath(path) not in contents)
        sought = _names_sought(tree, files.values())
        parser.consulted.update(
            base.inputs, paths_consulted(read, sought, [*search, *system_folders()])
        )
        return tree


def grouped(nodes: Iterable[Node], text: Callable[[Node], Text | None]) -> dict[Text, list[Node]]:
    """The nodes that come from the same tokens, through a template, a macro or several parses."""
    groups: dict[Text, list[Node]] = {}
    for node in nodes:
        if written := text(node):
            groups.setdefault(written, []).append(node)
    return groups


def _names_sought(tree: Tree, files: Iterable[File]) -> Iterator[str]:
    for file in files:
        yield from (line.include.name for line in file.foreign_includes)
    for complaint in tree.complaints:
        if missing := NOT_FOUND.match(complaint.message):
            yield missing[1]


def _needs_last_checks(file: File) -> bool:
    """A complete parse ends with 15 ms for functions of both sides and for virtual members."""
    words = file.source.words
    has_virtual_templates = {"virtual", "template"} <= words and file.uses_cuda
    return "__host__" in words or "constexpr" in words or has_virtual_templates


def _search_path(files: Mapping[str, File], flags: Flags) -> list[str]:
    """The folders where the project's headers were found. The toolkit's never is one."""
    folders = set[str]().union(*(file.search_folders for file in files.values()))
    given = [each for each in flags.include_dirs if not os.path.exists(f"{each}/driver_types.h")]
    return [*given, *sorted(folders.difference(given))]
