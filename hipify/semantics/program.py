"""What clang makes of a file, over as many parses as its `#if` branches need."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property

from hipify.semantics import kinds
from hipify.semantics.branches import branches_for_hip, optional_branches
from hipify.semantics.file import File
from hipify.semantics.group_parses import GroupParses
from hipify.semantics.nodes import Node
from hipify.semantics.outline import OutlineTooThin
from hipify.semantics.parse import ClangError, Parse
from hipify.semantics.parser import ParseFailed
from hipify.semantics.parsing import Input, best_attempt, input_for, parse
from hipify.semantics.setup import Flags, HeaderGroup
from hipify.semantics.system import NOT_FOUND as NOT_FOUND
from hipify.semantics.text import Text
from hipify.semantics.tree import Tree
from hipify.semantics.types import Type
from hipify.semantics.vectors import VECTORS
from hipify.semantics.workspace import Workspace
from hipify.syntax.conditionals import Branch

MOST_BYTES = 2 * 2**20
MOST_PARSES = 4
# Of the trees that are open at once. A further parse must leave the worker within its limit.
MOST_TREE_BYTES = 600 * 2**20
_OF_HIP = re.compile(r"'(__)?(hip(?!ify_prelude)|HIP|miopen)|hipify_support/")
_QUOTED_NAME = re.compile(r"'(?:\w+::)*(\w+)")
NARROWING = re.compile(r"cannot be narrowed")


class Program:
    """The file as nvcc sees it. Without a parser, it has no nodes and understands nothing."""

    def __init__(
        self,
        workspace: Workspace,
        file: File,
        flags: Flags,
        group: HeaderGroup | None = None,
        is_outline: bool = False,
    ) -> None:
        """A header with a `group` is parsed as a part of that group's translation unit."""
        self._workspace = workspace
        self._file = file
        self._group: GroupParses | None = None
        self._open: list[Tree | Parse] = []
        self._first_tree_bytes = 0
        # Clang's errors in the usual configuration.
        self.errors: list[ClangError] = []
        self.trees: list[Tree] = []
        self.unparsed_branches: list[Branch] = []
        # The files whose contents shaped the result, beside the file's own headers.
        self.consulted: list[str] = []
        # How to parse the file again: by itself, and else within its includer.
        self._inputs = [input_for(workspace, file, [file], flags, is_outline)]
        self._visible = frozenset(self._inputs[0].files.values())
        self.files: Mapping[str, File] = self._inputs[0].files
        if not workspace.parser.is_available():
            return
        if len(file.source.text) > MOST_BYTES:
            raise ParseFailed(f"the file is larger than {MOST_BYTES // 2**20} MB")
        try:
            self._take_usual_branches(group)
            self._take_other_branches()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        while self._open:
            self._open.pop().close()

    def nodes(self, *wanted: int) -> list[Node]:
        """Those of the file, and of each template of the project that it instantiates."""
        return [node for tree in self.trees for node in tree.nodes(*wanted)]

    def calls(self, names: Set[str]) -> Iterator[Node]:
        """The calls of CUDA's functions, however they are spelt."""
        return (call for call in self.nodes(kinds.CALL) if call.name in names and call.cuda_name)

    def type_of(self, text: Text) -> Type | None:
        """Of an expression as written. None if it is unknown, or not the same in every use."""
        types = {node.ignore_paren_casts.type for node in self._expressions.get(text, ())}
        known = [kind for kind in types if kind.is_known]
        return known[0] if len(known) == 1 else None

    @cached_property
    def _expressions(self) -> dict[Text, list[Node]]:
        return grouped(self.nodes(*kinds.EXPRESSION_KINDS), lambda node: node.any_text)

    @cached_property
    def is_whole(self) -> bool:
        """Whether the parse dropped nothing."""
        return bool(self.trees) and all(NARROWING.search(error.message) for error in self.errors)

    @cached_property
    def is_converted(self) -> bool:
        """Whether the code names HIP outside any branch for it, as our own output does."""
        return any(_OF_HIP.search(error.message) for error in self.errors)

    def understands(self, index: int) -> bool:
        """Whether the nodes show all that a token of the file can come to mean."""
        source = self._file.source
        if not self.is_whole or source.directive_at(index) or not self.trees[0].compiles(index):
            return False
        heads = (
            source.tokens[scope.head.start : scope.head.stop]
            for scope in source.scopes.around(index)
        )
        return not any("template" in head or "auto" in head for head in heads)

    def for_hip(self) -> Tree:
        """A parse that takes the program's branches for AMD, where a warp has 64 lanes."""
        branches = {file: branches_for_hip(file) for file in self.files.values()}
        widths = ("warpSize", "__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__")
        return self._parse_again(branches, [f"-D{name}=64" for name in widths])

    def _take_usual_branches(self, group: HeaderGroup | None) -> None:
        [alone] = self._inputs
        self._group = self._parses_of(group, alone.flags) if group else None
        shared = self._group.usual(alone.is_outline) if self._group else None
        if shared:
            self.consulted += shared.given.paths
            self._workspace.parser.consulted |= shared.parse.consulted
        if shared and self._is_seen_in(shared.parse):
            attempt, given = shared, shared.given
            self._inputs = [
                alone._replace(standard=given.standard, stand_ins=given.stand_ins),
                given._replace(subjects=alone.subjects),
            ]
        else:
            attempt = best_attempt(self._workspace, alone)
            self._open.append(attempt.parse)
            self._first_tree_bytes = attempt.parse.unit.tree_bytes()
            self._inputs = [attempt.given]
        self.files = {**alone.files, **attempt.given.files}
        self.trees.append(self._tree_of(attempt.parse, attempt.given))
        self.errors = self.trees[0].concerning_own(attempt.errors)

    def _is_seen_in(self, result: Parse) -> bool:
        """False for a header under an `#if` that is off, or in the middle of a declaration."""
        if self._file in result.declaring_files:
            return True
        source = self._file.source
        return self._file in result.files_read and all(map(source.directive_at, source.find(";")))

    def _parses_of(self, group: HeaderGroup, flags: Flags) -> GroupParses | None:
        workspace = self._workspace
        self.consulted = [group.unit]
        if (group, flags) not in workspace.shared:
            if (unit := workspace.header(group.unit, flags)) is None:
                return None
            files = (workspace.header(path, flags) for path in group.headers)
            headers = [file for file in files if file and len(file.source.text) <= MOST_BYTES]
            workspace.shared[group, flags] = GroupParses(workspace, unit, headers, flags)
        return workspace.shared[group, flags]

    def _take_other_branches(self) -> None:
        pending = list(optional_branches(self._file))
        while pending := [
            branch for branch in pending if not self.trees[-1].compiles(branch.body.start)
        ]:
            size = self._first_tree_bytes * (len(self.trees) + 1)
            if len(self.trees) == MOST_PARSES or size > MOST_TREE_BYTES:
                self.unparsed_branches = pending
                break
            self.trees.append(self._parse_branches(pending))

    def _parse_branches(self, branches: list[Branch]) -> Tree:
        """A large group has one parse for the other branches of all its headers."""
        given, *others = self._inputs
        alone = self._open_parse(given, {self._file: branches})
        if not (self._group and others and self._leans_on_includer(alone)):
            return self._tree_of(alone, given)
        shared = self._group.with_skipped_branches(others[0].is_outline)
        if shared is None:
            return self._better_tree(alone, {self._file: branches})
        self._workspace.parser.consulted |= shared.consulted
        takes_one = any(shared.compiles(self._file, branch.body.start) for branch in branches)
        if takes_one and self._trouble(shared.errors) < self._trouble(alone.errors):
            return self._tree_of(shared, others[0])
        return self._tree_of(alone, given)

    def _parse_again(
        self, branches: Mapping[File, list[Branch]], further_flags: Sequence[str]
    ) -> Tree:
        """A header by itself is quicker, and serves unless it leans on its includer."""
        given, *others = self._inputs
        alone = self._open_parse(given, branches, further_flags)
        if others and self._leans_on_includer(alone):
            return self._better_tree(alone, branches, further_flags)
        return self._tree_of(alone, given)

    def _better_tree(
        self, alone: Parse, branches: Mapping[File, list[Branch]], further_flags: Sequence[str] = ()
    ) -> Tree:
        """Of the header by itself or within its includer. Later parses go the same way."""
        given, in_includer = self._inputs
        result, other = alone, self._open_parse(in_includer, branches, further_flags)
        if self._trouble(other.errors) < self._trouble(result.errors):
            given, result, other = in_includer, other, result
        self._open.remove(other)
        other.close()
        self._inputs = [given]
        return self._tree_of(result, given)

    def _open_parse(
        self, given: Input, branches: Mapping[File, list[Branch]], further_flags: Sequence[str] = ()
    ) -> Parse:
        result = parse(self._workspace, given, branches, further_flags)
        self._open.append(result)
        self._workspace.parser.consulted |= result.consulted
        return result

    def _leans_on_includer(self, alone: Parse) -> bool:
        """Whether the header has a new error about a name that only its includer may declare."""
        known = {error.token for error in self.errors}
        new = [error for error in alone.errors if error.token not in known]
        names = {name for error in new for name in _QUOTED_NAME.findall(error.message)}
        names.update(
            filter(str.isidentifier, (error.token.words[0] for error in new if error.token))
        )
        unseen = (file for file in self.files.values() if file not in self._visible)
        return any(not file.source.words.isdisjoint(names) for file in unseen)

    def _trouble(self, errors: list[ClangError]) -> int:
        return sum(error.is_in({self._file}) for error in errors)

    def _tree_of(self, result: Parse, given: Input) -> Tree:
        self._workspace.parser.consulted |= result.consulted
        tree = Tree(result, self._file, None if given.main is self._file else self._visible)
        self._open.append(tree)
        tables = self._workspace.setup.tables
        if given.is_outline and tree.shows_cuda(lambda name: name in VECTORS or tables.row(name)):
            raise OutlineTooThin
        return tree


def grouped(nodes: Iterable[Node], text: Callable[[Node], Text | None]) -> dict[Text, list[Node]]:
    """The nodes that come from the same tokens, through a template, a macro or several parses."""
    groups: dict[Text, list[Node]] = {}
    for node in nodes:
        if written := text(node):
            groups.setdefault(written, []).append(node)
    return groups
