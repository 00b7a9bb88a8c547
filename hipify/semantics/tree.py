"""One parse of a file, with the macros of one configuration."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from hipify.semantics import kinds
from hipify.semantics.budget import Budget
from hipify.semantics.nodes import Node
from hipify.semantics.parser import ParseFailed
from hipify.semantics.places import Places
from hipify.semantics.text import Text
from hipify.semantics.types import Type
from hipify.syntax.libclang import (
    BREAK,
    CONTINUE,
    RECURSE,
    Cursor,
    Location,
    RawType,
    TranslationUnit,
    Visitor,
    clang,
    file_and_offset,
)

if TYPE_CHECKING:
    from hipify.semantics.file import File

MOST_NODES = 500_000
_ERROR = 3
# Names of templates, namespaces, labels, overload sets and captures, which no rule looks at.
_LEFT_OUT = frozenset({45, kinds.NAMESPACE_NAME, 48, 49, 50})
_SCOPES = (kinds.NAMESPACE, kinds.LINKAGE, 1)

_Result = TypeVar("_Result")
# The nodes of a template, by where they begin and end.
Pattern = dict[tuple[int, int], list[Node]]


class Complaint(NamedTuple):
    """An error of clang's, or a note on one. The places are None outside the project."""

    message: str
    place: Text | None
    # The token as written, which may be in a macro's body.
    token: Text | None
    notes: tuple[Complaint, ...]


class Tree:
    """`own` is the file that is being converted; `files` are all of the project's that it sees."""

    def __init__(self, unit: TranslationUnit, own: File, files: Mapping[str, File]) -> None:
        self._unit = unit
        self.own = own
        self.places = Places(unit.handle, files)
        self.budget = Budget()
        self._declared: dict[int, Node] = {}
        self._made: list[Node] = []
        self._type_names: list[Node] = []
        self._types: dict[int, Type] = {}
        self._patterns: dict[Node, Pattern | None] = {}
        self._analyses: dict[tuple[object, Node], object] = {}

    def close(self) -> None:
        self._unit.close()
        # Without this, the nodes would wait for the collector of cycles.
        for node in (*self._declared.values(), *self._made, *self._type_names):
            vars(node).clear()
        vars(self).clear()

    @cached_property
    def root(self) -> Node:
        return Node(self, clang.getTranslationUnitCursor(self._unit.handle))

    def remembered(self, analysis: Callable[[Node], _Result], node: Node) -> _Result:
        if (analysis, node) not in self._analyses:
            self._analyses[analysis, node] = analysis(node)
        return cast(_Result, self._analyses[analysis, node])

    def node_of(self, declaration: Cursor) -> Node:
        if (key := declaration.declaration) not in self._declared:
            self._declared[key] = Node(self, declaration)
        return self._declared[key]

    def type_of(self, raw: RawType) -> Type:
        written = raw.identity
        if written not in self._types:
            if raw.kind:
                raw = clang.getNonReferenceType(clang.getCanonicalType(raw))
                raw = clang.getUnqualifiedType(raw)
            if raw.identity not in self._types:
                self._types[raw.identity] = Type(self, raw)
            self._types[written] = self._types[raw.identity]
        return self._types[written]

    def expand(self, root: Node) -> list[Node]:
        """The children of a node. One walk gives all the nodes below them theirs too."""
        declared, declarations = self._declared, kinds.DECLARATION_KINDS
        # Instantiations share statements with their template, so these are known to one walk only.
        statements: dict[int, Node] = {}
        root.children = []

        def visit(cursor: Cursor, above: Cursor, data: object) -> int:
            kind = cursor.kind
            if kind in _LEFT_OUT:
                return CONTINUE
            if (
                kind == above.kind
                and kind not in declarations
                and cursor.statement == above.statement
            ):
                return RECURSE  # A constant expression, as after `case`, comes as its own child.
            if above.kind in declarations:
                parent = declared.get(above.declaration, root)
            else:
                parent = statements.get(above.statement, root)
            if kind == kinds.TYPE_NAME:  # Not among the children, where only values matter.
                self._type_names.append(Node(self, cursor, parent))
                return CONTINUE
            if kind not in declarations:
                node = statements[cursor.statement] = Node(self, cursor, parent)
                self._made.append(node)
            elif (node := self.node_of(cursor)).parent is None and node is not root:
                node.parent = parent
            elif parent.kind not in (kinds.DECLARATIONS, kinds.METHOD):
                return CONTINUE  # Such as a struct that is defined in a typedef.
            parent.children.append(node)
            if "children" in node.__dict__:
                return CONTINUE
            node.children = []
            return RECURSE if len(self._made) < MOST_NODES else BREAK

        if clang.visitChildren(root.cursor, Visitor(visit), None):
            raise ParseFailed(f"the code has more than {MOST_NODES:,} parts")
        return root.children

    @cached_property
    def declarations(self) -> list[tuple[Node, File]]:
        """What the project declares outside functions and classes, and its instantiations."""
        found: list[tuple[Node, File]] = []

        def visit(cursor: Cursor, above: Cursor, data: object) -> int:
            if cursor.kind not in kinds.DECLARATION_KINDS:
                return CONTINUE
            file = self.places.file_of(clang.getCursorLocation(cursor))
            if file and cursor.kind not in _SCOPES:
                found.append((self.node_of(cursor), file))
            return RECURSE if file and cursor.kind in _SCOPES else CONTINUE

        clang.visitChildren(self.root.cursor, Visitor(visit), None)
        return list(dict.fromkeys(found))

    @cached_property
    def _by_kind(self) -> Mapping[int, list[Node]]:
        roots = [
            node
            for node, file in self.declarations
            if (file is self.own or (node.kind in kinds.FUNCTIONS and node.template))
            and node.children is not None
        ]
        found = defaultdict(list)
        for root in (node for node in roots if node.parent is None):
            for node in root.walk():
                found[node.kind].append(node)
        return found | {kinds.TYPE_NAME: list(self._type_names)}

    def nodes(self, *wanted: int) -> list[Node]:
        """Those of the file, and of each template of the project that it instantiates."""
        return [node for kind in wanted for node in self._by_kind.get(kind, ())]

    def pattern_of(self, function: Node) -> Pattern | None:
        """None unless the function is an instantiation."""
        if function not in self._patterns:
            self._patterns[function] = self._pattern(function)
        return self._patterns[function]

    def _pattern(self, function: Node) -> Pattern | None:
        template = function
        while template.template not in (None, template):
            template = template.template or template
        if template is function or not function.body:
            return None
        pattern: Pattern = defaultdict(list)
        for node in template.walk():
            pattern[node.extent.begin, node.extent.end].append(node)
        # An explicit specialisation has text of its own.
        body = function.body.extent
        return pattern if (body.begin, body.end) in pattern else None

    @cached_property
    def complaints(self) -> list[Complaint]:
        errors = _diagnostics(clang.getDiagnosticSetFromTU(self._unit.handle))
        return [
            self._complaint(each) for each in errors if clang.getDiagnosticSeverity(each) >= _ERROR
        ]

    def _complaint(self, diagnostic: int) -> Complaint:
        location = clang.getDiagnosticLocation(diagnostic)
        notes = _diagnostics(clang.getChildDiagnostics(diagnostic))
        return Complaint(
            clang.getDiagnosticSpelling(diagnostic),
            self.places.where_used(location),
            self.places.where_written(location) or self.places.where_used(location),
            tuple(map(self._complaint, notes)),
        )

    @cached_property
    def _skipped(self) -> list[int]:
        """The offsets at which the file's skipped text starts and ends, by turns."""
        if self.own not in self.places.handles:
            return [0]
        found = clang.getSkippedRanges(self._unit.handle, self.places.handles[self.own])
        offsets = [
            file_and_offset(Location(each.manager, each.language, code))[1]
            for each in found.contents.ranges[: found.contents.count]
            for code in (each.begin, each.end)
        ]
        clang.disposeSourceRangeList(found)
        return sorted(offsets)

    def compiles(self, index: int) -> bool:
        """Whether a token of the file is in a branch that this parse took."""
        return bisect_right(self._skipped, self.own.source.starts[index]) % 2 == 0


def _diagnostics(group: int | None) -> Iterator[int]:
    count = clang.getNumDiagnosticsInSet(group) if group else 0
    return (clang.getDiagnosticInSet(group, number) for number in range(count))
