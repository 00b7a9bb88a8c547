"""The nodes of one file in one parse, which has the macros of one configuration."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple, cast

from hipify.semantics import kinds
from hipify.semantics.budget import Budget
from hipify.semantics.nodes import Node
from hipify.semantics.outline import OutlineTooThin
from hipify.semantics.parse import ClangError as ClangError
from hipify.semantics.parse import Parse
from hipify.semantics.parser import ParseFailed
from hipify.semantics.system import NOT_FOUND
from hipify.semantics.types import Type
from hipify.syntax.libclang import BREAK, CONTINUE, RECURSE, Cursor, RawType, Visitor, clang

if TYPE_CHECKING:
    from hipify.semantics.file import File

MOST_NODES = 500_000
# With more nodes than this, a tree takes no further instantiations.
FULL_TREE = 350_000
# Names of templates, namespaces, labels, overload sets and captures, which no rule looks at.
_LEFT_OUT = frozenset({45, kinds.NAMESPACE_NAME, 48, 49, 50})
_WORD = re.compile(r"\w+")
_UNQUALIFIED_NAME = re.compile(r"(?<![:\w])\w+")

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
# The nodes of a template, by where they begin and end.
Pattern = dict[tuple[int, int], list[Node]]


class Tree:
    """`own` is the file that is being converted.

    If the parse is that of an includer, `visible` is the file and its own headers. The errors and
    declarations of other files are then left out, unless the file has errors that they may explain.
    """

    def __init__(self, parse: Parse, own: File, visible: Set[File] | None = None) -> None:
        self._parse = parse
        self.own = own
        self._visible = visible
        self.places = parse.places
        self.budget = Budget()
        # The instantiations that `nodes` had no room for.
        self.unchecked: dict[Node, None] = {}
        self._declared: dict[int, Node] = {}
        self._made: list[Node] = []
        self._type_names: list[Node] = []
        self._types: dict[int, Type] = {}
        self._patterns: dict[Node, Pattern | None] = {}
        self._analyses: dict[object, object] = {}

    def close(self) -> None:
        # Without this, the nodes would wait for the collector of cycles.
        for node in self._declared.values():
            vars(node).clear()
        for node in self._made:
            node.parent = None
        vars(self).clear()

    @cached_property
    def root(self) -> Node:
        return Node(self, clang.getTranslationUnitCursor(self._parse.unit.handle))

    def remembered(
        self, analysis: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        key = analysis, arguments
        if key not in self._analyses:
            self._analyses[key] = analysis(*arguments)
        return cast(_Result, self._analyses[key])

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
        declared, made, declarations = self._declared, self._made, kinds.DECLARATION_KINDS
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
                node.children = []
                made.append(node)
                parent.children.append(node)
                return RECURSE if len(made) < MOST_NODES else BREAK
            if (node := self.node_of(cursor)).parent is None and node is not root:
                node.parent = parent
            elif parent.kind not in (kinds.DECLARATIONS, kinds.METHOD):
                return CONTINUE  # Such as a struct that is defined in a typedef.
            parent.children.append(node)
            if "children" in vars(node):
                return CONTINUE
            node.children = []
            return RECURSE

        if clang.visitChildren(root.cursor, Visitor(visit), None):
            raise ParseFailed(f"the code has more than {MOST_NODES:,} parts")
        return root.children

    @cached_property
    def declarations(self) -> list[tuple[Node, File]]:
        """What the project declares outside functions and classes, and its instantiations."""
        self.nodes(kinds.FUNCTION)  # That settles which are left unchecked.
        return [(node, file) for node, file in self._all_declarations if node not in self.unchecked]

    @cached_property
    def _all_declarations(self) -> list[tuple[Node, File]]:
        declared = self._parse.declarations
        if self._visible is not None and not any(error.is_in({self.own}) for error in self.errors):
            declared = [(cursor, file) for cursor, file in declared if file in self._visible]
        return list({self.node_of(cursor): file for cursor, file in declared}.items())

    def _roots(self) -> list[Node]:
        """The file's declarations, and the project's templates as the file instantiates them."""
        roots = [
            node
            for node, file in self._all_declarations
            if file is self.own or (node.kind in kinds.FUNCTIONS and node.template)
        ]
        if self._visible is None:
            return roots
        used = [node for node, file in self._all_declarations if file is self.own]
        unused = set(roots).difference(used)
        for root in used:
            if not unused or self._has_no_room_for(root):
                continue
            for use in root.walk(kinds.CALL, kinds.NAME):
                if use.referenced in unused:
                    unused.remove(use.referenced)
                    used.append(use.referenced)
        return [root for root in roots if root not in unused]

    def _has_no_room_for(self, root: Node) -> bool:
        is_full = len(self._made) > FULL_TREE and "children" not in vars(root)
        return is_full and root.kind in kinds.FUNCTIONS and root.template is not None

    @cached_property
    def _by_kind(self) -> Mapping[int, list[Node]]:
        roots = []
        for root in self._roots():
            if self._has_no_room_for(root):
                self.unchecked[root] = None
            elif root.children is not None:  # Fetching them shows which roots lie within another.
                roots.append(root)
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
    def errors(self) -> list[ClangError]:
        return self.concerning_own(self._parse.errors)

    def concerning_own(self, errors: list[ClangError]) -> list[ClangError]:
        if (visible := self._visible) is None:
            return errors
        has_errors = any(error.is_in({self.own}) for error in errors)
        return [
            error
            for error in errors
            if _cause_of(error) in visible or (has_errors and NOT_FOUND.match(error.message))
        ]

    def require_statements(self, body: Node) -> None:
        """Raises OutlineTooThin if the parse has emptied a function's body."""
        if self._parse.is_outline and not body.children and body.text and len(body.text.words) > 2:
            raise OutlineTooThin

    def shows_cuda(self, is_cudas: Callable[[str], object]) -> bool:
        """Whether the file has device code, or some type has one of CUDA's names in it."""
        for qualifier in self.nodes(kinds.DEVICE_QUALIFIER, kinds.GLOBAL_QUALIFIER):
            if qualifier.place and qualifier.place.file is self.own:
                return True
        types = {node.type for node in self.nodes(*kinds.EXPRESSION_KINDS, *kinds.VARIABLES)}
        names = " ".join(found.name for found in self._with_fields(types))
        return any(map(is_cudas, set(_UNQUALIFIED_NAME.findall(names))))

    def _with_fields(self, types: set[Type]) -> set[Type]:
        """Adds what the project's classes among them hold, which a library's code could reach."""
        classes = defaultdict(list)
        for node, _ in self._all_declarations:
            if node.kind in kinds.CLASSES:
                classes[str(node.spelling)].append(node)
        found, pending = set(types), list(types)
        while pending:
            for word in _WORD.findall(pending.pop().name):
                for record in classes.pop(word, ()):
                    held = {field.type for field in record.type.fields} - found
                    found |= held
                    pending += held
        return found

    def compiles(self, index: int) -> bool:
        """Whether a token of the file is in a branch that this parse took."""
        return self._parse.compiles(self.own, index)


def _cause_of(error: ClangError) -> File | None:
    """The file whose code led to an error: for one in a template, the file that instantiates it."""
    requests = [note for note in error.notes if "requested here" in note.message]
    places = [step.place for step in (error, *requests) if step.place]
    return places[-1].file if places else None
