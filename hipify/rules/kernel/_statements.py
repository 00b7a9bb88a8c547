"""Runs of whole statements, and the edits that put one inside braces of its own."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from hipify.rules.editing import span
from hipify.rules.findings import Edit, Piece, Span
from hipify.semantics import kinds
from hipify.semantics.nodes import Node
from hipify.semantics.text import Text
from hipify.semantics.threads import parts_of_if
from hipify.semantics.values import callee_of, variable_of
from hipify.syntax.brackets import NONE
from hipify.syntax.source import Source

JUMPS = (kinds.RETURN, kinds.CONTINUE, kinds.BREAK, kinds.GOTO)
_BODIES = (kinds.LAMBDA, *kinds.FUNCTIONS)
_UNMOVABLE_WORDS = frozenset({"&", "&&", "static", "extern", "__shared__", "(", "["})
_USUAL_STEP = "  "


class Run(NamedTuple):
    """The statements `first` to `last` of a block."""

    block: Node
    first: int
    last: int

    @property
    def statements(self) -> list[Node]:
        return self.block.children[self.first : self.last + 1]

    @property
    def following(self) -> list[Node]:
        return self.block.children[self.last + 1 :]

    def holds(self, node: Node) -> bool:
        return self.first <= position_in(self.block, node) <= self.last

    def walk(self, *wanted: int) -> Iterator[Node]:
        return (node for statement in self.statements for node in statement.walk(*wanted))


def position_in(parent: Node, node: Node) -> int:
    """Which of a node's children holds another node; -1 if none does."""
    for inner in (node, *node.ancestors()):
        if inner.parent is parent:
            return parent.children.index(inner)
    return -1


def enclosing(node: Node) -> Iterator[Node]:
    """Its ancestors within its function or lambda."""
    return takewhile(lambda outer: outer.kind not in _BODIES, node.ancestors())


def runs_around(node: Node) -> Iterator[Run]:
    """The statement that holds a node in each enclosing block, from the innermost outwards."""
    for block in enclosing(node):
        if block.kind == kinds.BLOCK:
            position = position_in(block, node)
            yield Run(block, position, position)


def guards(node: Node) -> Iterator[tuple[Node, bool]]:
    """Each `if` that has the node in an arm, and whether that is the first."""
    for branch in enclosing(node):
        if branch.kind == kinds.IF:
            _, then, otherwise = parts_of_if(branch)
            arm = branch.children[position_in(branch, node)]
            if arm in (then, otherwise):
                yield branch, arm is then


def ends_in_jump(statement: Node) -> bool:
    is_block = statement.kind == kinds.BLOCK and statement.children
    return (statement.children[-1] if is_block else statement).kind in JUMPS


def is_pure(expression: Node) -> bool:
    """Whether it may be evaluated earlier, or again."""
    for node in expression.walk():
        is_write = node.kind == kinds.COMPOUND_ASSIGNMENT or node.operator in ("=", "++", "--")
        if is_write or node.is_volatile or node.kind in (kinds.LAMBDA, kinds.ASSEMBLY):
            return False
        if node.kind == kinds.CALL and not _is_pure_call(node):
            return False
    return True


def _is_pure_call(call: Node) -> bool:
    if callee := callee_of(call):
        is_recursive = callee is call.function
        return not is_recursive and all(map(is_pure, callee.body.children if callee.body else ()))
    is_copy = call.referenced is not None and call.referenced.kind == kinds.CONSTRUCTOR
    return is_copy or call.cuda_name in ("thread_rank", "meta_group_rank", "min", "max")


def leaves_by_jump(run: Run) -> bool:
    """Whether a `break`, `continue` or `case` of the run belongs to a statement around it."""
    for jump in run.walk(kinds.BREAK, kinds.CONTINUE, kinds.CASE, kinds.DEFAULT):
        owners: tuple[int, ...] = () if jump.kind in (kinds.CASE, kinds.DEFAULT) else kinds.LOOPS
        owners += () if jump.kind == kinds.CONTINUE else (kinds.SWITCH,)
        if not any(outer.kind in owners and run.holds(outer) for outer in jump.ancestors()):
            return True
    return False


# Where statements are written


def text_of(run: Run) -> Text | None:
    """None unless the statements, and no others, can be told apart from the text around them."""
    starts = run.block.tree.remembered(_statement_starts, run.block)
    brace = run.block.place
    if not starts or brace is None:
        return None
    source = brace.file.source
    first, stop = starts[run.first], starts[run.last + 1]
    shares_macro = stop == starts[run.last] or (run.first > 0 and first == starts[run.first - 1])
    last, branch = stop - 1, source.conditionals.branch_at(first)
    while last > first and (directive := source.directive_at(last)):
        closes_inner = source.conditionals.branch_at(directive.first - 1) is not branch
        if directive.name == "endif" and closes_inner:
            break
        last = directive.first - 1
    is_balanced = source.conditionals.branch_at(last) is branch
    return brace.at(first, last) if is_balanced and not shares_macro else None


def statement_text(statement: Node) -> Text | None:
    """With its semicolon."""
    if statement.parent and statement.parent.kind == kinds.BLOCK:
        return text_of(next(runs_around(statement)))
    if (text := statement.text) is None:
        return None
    is_ended = statement.kind not in kinds.EXPRESSION_KINDS and text.words[-1] in (";", "}")
    if is_ended:
        return text
    return text.at(text.first, text.last + 1) if text.file.source[text.last + 1] == ";" else None


def _statement_starts(block: Node) -> list[int]:
    """The first token of each statement, and then the closing brace."""
    brace = block.place
    if brace is None or brace != block.token or brace.words != ["{"]:
        return []
    source, starts = brace.file.source, []
    for statement in block.children:
        start = block.tree.places.first_used(statement)
        if start is None or start.file is not brace.file:
            return []
        directive = source.directive_at(start.first)
        index = directive.first if directive else start.first
        # A statement may start in the argument of a macro.
        while (outer := source.brackets.enclosing(index)) not in (brace.first, NONE):
            index = outer - 1
        starts.append(index)
    return [*starts, source.brackets.partner(brace.first)]


class Indentation(NamedTuple):
    """How a statement stands on its line. One that shares the line gets its additions on it."""

    # What comes between two statements at its depth.
    gap: str
    step: str


def layout_of(text: Text) -> Indentation:
    source = text.file.source
    if (indent := _indent(source, text.first)) is None:
        return Indentation(" ", "")
    closing = source.brackets.partner(source.brackets.enclosing(text.first))
    outer = _indent(source, closing) or ""
    return Indentation(source.newline + indent, indent.removeprefix(outer) or _USUAL_STEP)


def _indent(source: Source, index: int) -> str | None:
    start = source.line_starts[source.position(source.starts[index])[0] - 1]
    before = source.text[start : source.starts[index]]
    return None if before.strip(" \t") else before


def with_comment(text: Text) -> Span:
    """Along with a comment that ends its line."""
    source, (start, end) = text.file.source, span(text)
    line_end = source.line_end(end)
    if source.starts[text.last + 1] < line_end:
        return Span(start, end)
    return Span(start, end + len(source.text[end:line_end].rstrip()))


def indented(text: Text, step: str) -> Iterator[Edit]:
    """Moves each line but the first to the right."""
    source, (start, end) = text.file.source, span(text)
    lines = source.line_starts
    for offset in lines[bisect_right(lines, start) : bisect_right(lines, end)] if step else ():
        index = source.index_at(offset)
        is_code = source.ends[index - 1] <= offset and not source.directive_at(index)
        if is_code and source.text[offset] not in "\r\n":
            yield Edit(offset, offset, (step,))


# Variables that outlive the braces


class Hoist(NamedTuple):
    """A variable that is declared before a run, and only assigned within it."""

    declaration: tuple[Piece, ...]
    omitted: Span


def outliving(statements: Sequence[Node], later: Sequence[Node]) -> dict[Node, Node]:
    """Each variable that the statements declare, with the last of the `later` ones to use it."""
    declared = {
        variable
        for statement in statements
        if statement.kind == kinds.DECLARATIONS
        for variable in statement.children
    }
    return {
        variable: statement
        for statement in (later if declared else ())
        for variable in map(variable_of, statement.walk(kinds.NAME))
        if variable and variable in declared
    }


def hoist(variable: Node) -> Hoist | None:
    """None for a variable that cannot be declared first and given its value later."""
    statement, name = variable.parent, variable.place
    text = statement_text(statement) if statement else None
    if not (statement and text and name) or name != variable.token:
        return None
    source = text.file.source
    if not variable.initializer or (
        variable.is_constant and variable.initializer.value is not None
    ):
        is_plain = all(
            not other.initializer for other in statement.children if other is not variable
        )
        return Hoist((span(text),), span(text)) if is_plain else None
    is_value = variable.type.is_scalar or variable.type.cuda_name
    if not is_value or len(statement.children) > 1 or source[name.first + 1] != "=":
        return None
    kind = _type_of(variable, text.at(text.first, name.first - 1))
    omitted = Span(source.starts[text.first], source.starts[name.first])
    return Hoist((*kind, f"{source[name.first]};"), omitted) if kind else None


def _type_of(variable: Node, written: Text) -> list[Piece]:
    """Without the variable's own `const`."""
    source, words = written.file.source, written.words
    if not _UNMOVABLE_WORDS.isdisjoint(words):
        return []
    if "auto" in words:
        is_plain = not variable.is_generic and variable.type.is_number
        return [f"{variable.type.name} "] if is_plain else []
    own_part = max((place for place, word in enumerate(words) if word in ("*", ">")), default=0)
    start = written.first + (words[0] == "const" and "*" not in words)
    stop = written.last + (words[-1] != "const" or len(words) - 1 < own_part)
    return [Span(source.starts[start], source.starts[stop])]


def replacing(whole: Span, changes: Mapping[Span, str]) -> list[Piece]:
    """The text of a span, with those of the changes that lie in it."""
    pieces: list[Piece] = []
    start = whole.start
    for part in sorted(changes):
        if start <= part.start and part.end <= whole.end:
            pieces += [Span(start, part.start), changes[part]]
            start = part.end
    return [*pieces, Span(start, whole.end)]
