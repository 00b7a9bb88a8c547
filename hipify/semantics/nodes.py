"""One node of clang's tree. Each answer is fetched when a rule first asks for it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from hipify.base.lazy import lazy
from hipify.semantics import kinds
from hipify.semantics.origin import Origin, Spelling
from hipify.semantics.text import Text
from hipify.semantics.types import UNKNOWN, Type
from hipify.syntax.libclang import CONTINUE, RECURSE, Cursor, Range, Visitor, clang

if TYPE_CHECKING:
    from hipify.semantics.tree import Tree

_TRANSPARENT = (kinds.IMPLICIT, kinds.PARENTHESES)
_WHOLE_NUMBER, _REAL_NUMBER = 1, 2
_EXTERNAL = 4
_OPERATOR = re.compile(r"operator\b")
_DEVICE_SIDE = (kinds.DEVICE_QUALIFIER, kinds.GLOBAL_QUALIFIER)


class Node:
    def __init__(self, tree: Tree, cursor: Cursor, parent: Node | None = None) -> None:
        self.tree = tree
        self.cursor = cursor
        self.kind: int = cursor.kind
        self.parent = parent

    def __repr__(self) -> str:
        return f"<node {self.kind} {self.spelling} {self.type}>"

    # Its place in the tree

    @lazy
    def children(self) -> list[Node]:
        return self.tree.expand(self)

    @property
    def operands(self) -> list[Node]:
        return [child for child in self.children if child.kind in kinds.EXPRESSION_KINDS]

    def walk(self, *wanted: int) -> Iterator[Node]:
        """This node and all below it, in the order of the text; or those of the `wanted` kinds."""
        if self.kind not in kinds.FUNCTIONS:
            return self._walk(wanted)
        # Many rules go through a function, and it is walked once for all of them.
        walks = self._walks
        if wanted not in walks:
            walks[wanted] = [node for node in walks[()] if node.kind in wanted]
        return iter(walks[wanted])

    @lazy
    def _walks(self) -> dict[tuple[int, ...], list[Node]]:
        return {(): list(self._walk(()))}

    def _walk(self, wanted: tuple[int, ...]) -> Iterator[Node]:
        pending = [self]
        while pending:
            node = pending.pop()
            if not wanted or node.kind in wanted:
                yield node
            if children := node.children:
                pending += children[::-1]

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def has(self, *wanted: int) -> bool:
        return any(child.kind in wanted for child in self.children)

    @property
    def is_transparent(self) -> bool:
        return self.kind in _TRANSPARENT and len(self.children) == 1

    @property
    def ignore_paren_casts(self) -> Node:
        """The expression inside any parentheses and implicit conversions."""
        node = self
        while node.is_transparent:
            node = node.children[0]
        return node

    @property
    def with_paren_casts(self) -> Node:
        """The expression with the parentheses and implicit conversions around it."""
        node = self
        while node.parent and node.parent.is_transparent:
            node = node.parent
        return node

    @property
    def user(self) -> Node:
        """What takes this expression's value."""
        return self.with_paren_casts.parent or self

    @lazy
    def function(self) -> Node | None:
        """The outermost function around it."""
        functions = [node for node in (self, *self.ancestors()) if node.kind in kinds.FUNCTIONS]
        return functions[-1] if functions else None

    # What it means

    @lazy
    def spelling(self) -> Spelling:
        """For a call, the callee's name."""
        return Spelling(clang.getCursorSpelling(self.cursor))

    @lazy
    def name(self) -> str:
        """An operator's name, or one that CUDA or a library chose. The program's own are ""."""
        declaration = self._declaration
        if declaration is not None and declaration is not self:
            return declaration.name
        text = str(self.spelling)
        is_foreign = declaration is not None and self.place is None
        return text if is_foreign or _OPERATOR.match(text) else ""

    @property
    def overloaded_operator(self) -> str:
        """Such as "+" or "[]", for an operator function or a call of one."""
        return self.name.removeprefix("operator") if _OPERATOR.match(self.name) else ""

    @property
    def origin(self) -> Origin:
        """Whose the thing is that this declares, names or calls."""
        declaration = self._declaration
        if declaration is None:
            return Origin.UNKNOWN
        if declaration.is_from_prelude:
            return Origin.CUDA
        is_stand_in = declaration.place is None and declaration.type.name == UNKNOWN
        return Origin.UNKNOWN if is_stand_in else Origin.PROGRAM

    @property
    def _declaration(self) -> Node | None:
        return self if self.kind in kinds.DECLARATION_KINDS else self.referenced

    @lazy
    def type(self) -> Type:
        return self.tree.type_of(clang.getCursorType(self.cursor))

    @property
    def result_type(self) -> Type:
        return self.tree.type_of(clang.getCursorResultType(self.cursor))

    @lazy
    def referenced(self) -> Node | None:
        """The declaration that a name or a call refers to; the definition, if there is one."""
        cursor = clang.getCursorReferenced(self.cursor)
        if cursor.kind not in kinds.DECLARATION_KINDS:
            return None
        definition = clang.getCursorDefinition(cursor)
        return self.tree.node_of(definition if definition.kind == cursor.kind else cursor)

    @property
    def first_declaration(self) -> Node:
        return self.tree.node_of(clang.getCanonicalCursor(self.cursor))

    @property
    def template(self) -> Node | None:
        """The template that a class or a function comes from."""
        cursor = clang.getSpecializedCursorTemplate(self.cursor)
        return (
            self.tree.node_of(cursor).referenced if cursor.kind in kinds.DECLARATION_KINDS else None
        )

    @property
    def owner(self) -> Node:
        """The class, namespace or function that a declaration belongs to."""
        return self.tree.node_of(clang.getCursorSemanticParent(self.cursor))

    @lazy
    def is_from_prelude(self) -> bool:
        return self.tree.places.is_in_prelude(clang.getCursorLocation(self.cursor))

    @property
    def cuda_name(self) -> str:
        """The name of what a call, a name or a member refers to, if that is CUDA's."""
        return self.referenced.name if self.referenced and self.referenced.is_from_prelude else ""

    @lazy
    def arguments(self) -> list[Node]:
        """Of a call, where an operator's object comes first. For a function, its parameters."""
        count = clang.Cursor_getNumArguments(self.cursor) if self.children else 0
        cursors = (clang.Cursor_getArgument(self.cursor, number) for number in range(count))
        return list(map(self._child_at, cursors))

    def _child_at(self, cursor: Cursor) -> Node:
        if cursor.kind in kinds.DECLARATION_KINDS:
            return self.tree.node_of(cursor)
        same = (child for child in self.children if child.cursor.statement == cursor.statement)
        # A default argument is not among them.
        return next(same, None) or Node(self.tree, cursor, self)

    @lazy
    def body(self) -> Node | None:
        return next((child for child in self.children if child.kind == kinds.BLOCK), None)

    @lazy
    def initializer(self) -> Node | None:
        cursor = clang.Cursor_getVarDeclInitializer(self.cursor)
        is_given = cursor.kind in kinds.EXPRESSION_KINDS and self.children
        return self._child_at(cursor) if is_given else None

    @property
    def is_local(self) -> bool:
        return bool(clang.Cursor_hasVarDeclGlobalStorage(self.cursor) == 0)

    @property
    def is_constant(self) -> bool:
        """Whether a variable is declared `const` or `constexpr`."""
        return bool(
            clang.isConstQualifiedType(clang.getCanonicalType(clang.getCursorType(self.cursor)))
        )

    @property
    def is_volatile(self) -> bool:
        kind = clang.getCanonicalType(clang.getCursorType(self.cursor))
        return bool(clang.isVolatileQualifiedType(kind))

    @property
    def is_exported_constant(self) -> bool:
        return self.is_constant and clang.getCursorLinkage(self.cursor) == _EXTERNAL

    @property
    def is_always_emitted(self) -> bool:
        """Whether a function gets code even if nothing calls it."""
        is_external = clang.getCursorLinkage(self.cursor) == _EXTERNAL
        is_template = self.kind == kinds.FUNCTION_TEMPLATE or self.template is not None
        return is_external and not is_template and not clang.Cursor_isFunctionInlined(self.cursor)

    @property
    def is_extern(self) -> bool:
        return bool(clang.Cursor_hasVarDeclExternalStorage(self.cursor) == 1)

    @lazy
    def operator(self) -> str:
        """Such as "+" or "<<=", for a built-in operator."""
        if self.kind == kinds.UNARY:
            return _unary_operator(clang.getCursorUnaryOperatorKind(self.cursor))
        if self.kind in (kinds.BINARY, kinds.COMPOUND_ASSIGNMENT):
            return _binary_operator(clang.getCursorBinaryOperatorKind(self.cursor))
        return ""

    @lazy
    def value(self) -> int | float | None:
        """The number, if it is known when the program is compiled."""
        is_value = self.kind in kinds.EXPRESSION_KINDS and self.type.is_known
        result = clang.Cursor_Evaluate(self.cursor) if is_value else None
        if not result:
            return None
        kind = clang.EvalResult_getKind(result)
        read = (
            clang.EvalResult_getAsDouble if kind == _REAL_NUMBER else clang.EvalResult_getAsLongLong
        )
        value = read(result) if kind in (_WHOLE_NUMBER, _REAL_NUMBER) else None
        clang.EvalResult_dispose(result)
        return value

    # Where it runs

    @lazy
    def runs_on_device(self) -> bool:
        if self.kind in kinds.FUNCTIONS and self.has(*_DEVICE_SIDE):
            return True
        if self.kind == kinds.LAMBDA and kinds.DEVICE_QUALIFIER in self._lambda_qualifiers:
            return True
        return self.parent is not None and self.parent.runs_on_device

    @property
    def runs_on_host(self) -> bool:
        function = self.function
        return not self.runs_on_device or (
            function is not None and function.has(kinds.HOST_QUALIFIER)
        )

    @property
    def is_device_only(self) -> bool:
        """Unlike `runs_on_host`, this heeds a lambda's own qualifiers."""
        for node in (self, *self.ancestors()):
            if node.kind == kinds.LAMBDA and kinds.DEVICE_QUALIFIER in node._lambda_qualifiers:
                return kinds.HOST_QUALIFIER not in node._lambda_qualifiers
        return not self.runs_on_host

    @lazy
    def _lambda_qualifiers(self) -> set[int]:
        """They belong to the call operator of the lambda's class, which the tree leaves out."""
        found: set[int] = set()

        def visit(cursor: Cursor, above: Cursor, data: object) -> int:
            found.add(cursor.kind)
            return RECURSE if cursor.kind in kinds.FUNCTIONS else CONTINUE

        closure = clang.getTypeDeclaration(clang.getCursorType(self.cursor))
        clang.visitChildren(closure, Visitor(visit), None)
        return found

    # Where it is written

    @lazy
    def extent(self) -> Range:
        return clang.getCursorExtent(self.cursor)  # type: ignore[no-any-return]

    @lazy
    def place(self) -> Text | None:
        """Its name or first token, or the macro that produced it. None outside the project."""
        return self.tree.places.where_used(clang.getCursorLocation(self.cursor))

    @lazy
    def token(self) -> Text | None:
        """Its name or first token as written, which may be in a macro's body."""
        return self.tree.places.where_written(clang.getCursorLocation(self.cursor))

    @property
    def is_pasted(self) -> bool:
        return self.tree.places.is_pasted(clang.getCursorLocation(self.cursor))

    @lazy
    def text(self) -> Text | None:
        """Its tokens, unless it is only a part of what a macro expands to."""
        return self.tree.places.text_of(self)

    @property
    def any_text(self) -> Text | None:
        """Also its tokens in a macro's body, where an edit must suit every use of the macro."""
        return self.text or self.tree.places.text_in_macro(self)

    @lazy
    def is_generic(self) -> bool:
        """Whether its type depends on a template's argument, so an edit must suit any type."""
        pattern = self.tree.pattern_of(self.function) if self.function else None
        twins = pattern.get((self.extent.begin, self.extent.end), ()) if pattern else (self,)
        return not any(twin.type is self.type for twin in twins)


@cache
def _unary_operator(number: int) -> str:
    return str(clang.getUnaryOperatorKindSpelling(number))


@cache
def _binary_operator(number: int) -> str:
    return str(clang.getBinaryOperatorKindSpelling(number))
