"""One Meson file while it is converted: its project, and the edits and problems so far."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.encoding import newline_of
from hipify.buildfiles.listed_options import removals
from hipify.buildfiles.meson.project import Project
from hipify.buildfiles.meson.syntax import Kind, Node, Statement
from hipify.buildfiles.problems import BuildProblem
from hipify.rewrite.edits import apply, flatten
from hipify.rules.findings import Edit, Piece, Span

TARGETS = (
    *("executable", "library", "shared_library", "static_library", "both_libraries"),
    *("shared_module", "extension_module", "build_target"),
)


@dataclass
class MesonFile:
    """A rule looks at the whole project. What it does to another file's node has no effect."""

    text: str
    statements: list[Statement]
    project: Project
    context: BuildContext
    edits: list[Edit] = field(default_factory=list)
    problems: list[BuildProblem] = field(default_factory=list)
    _lines_around: dict[Statement, tuple[list[str], list[str]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._statement_of = {
            node: statement
            for statement in self.statements
            if statement.value and not statement.is_settled
            for node in statement.value.walk()
        }

    def replace(self, node: Node, *pieces: Piece, span: Span | None = None) -> None:
        if node in self._statement_of:
            self.edits.append(Edit(*(span or node.span), pieces))

    def remove(self, holder: Node, unwanted: Collection[Node]) -> None:
        """Elements, arguments or the values of keywords, with their commas."""
        if not self.owns(holder):
            return
        items = [item.span for item in holder.items if item in unwanted]
        pairs = [Span(key.start, value.end) for key, value in holder.pairs if value in unwanted]
        if holder.kind is not Kind.CALL or not items:
            removed = removals(self.text, [*items, *pairs])
        elif len(items) < len(holder.items):
            # The comma before the keywords stays, so that the arguments can be moved as one.
            removed = removals(self.text[: holder.items[-1].end], items) + removals(
                self.text, pairs
            )
        else:
            removed = [(items[0].start, items[-1].end, "[]")]
        self.edits += (Edit(start, end, (kept,)) for start, end, kept in removed)

    def converted(self, first: Node, last: Node | None = None) -> str:
        """The text from one node to another, with the edits so far. Empty for another file's."""
        span = Span(first.start, (last or first).end)
        inside = (edit for edit in self.edits if span.start <= edit.start and edit.end <= span.end)
        return apply(self.text, flatten(self.text, inside), span) if self.owns(first) else ""

    def add_before(self, node: Node, line: str) -> None:
        if statement := self._statement_of.get(node):
            before, _ = self._lines_around.setdefault(statement, ([], []))
            before.append(line + self._line_break(statement))

    def add_after(self, node: Node, line: str) -> None:
        if statement := self._statement_of.get(node):
            _, after = self._lines_around.setdefault(statement, ([], []))
            after.append(self._line_break(statement) + line)

    def report(self, node: Node, problem: BuildProblem) -> None:
        if node in self._statement_of:
            self.problems.append(problem.at(node.start))

    def owns(self, node: Node) -> bool:
        return node in self._statement_of

    def is_statement(self, node: Node) -> bool:
        statement = self._statement_of.get(node)
        return statement is not None and statement.span == node.span

    def is_followed_by(self, node: Node, text: str) -> bool:
        return self.text[node.end :].lstrip().startswith(text)

    def all_edits(self) -> list[Edit]:
        around = self._lines_around.items()
        wrappers = (Edit(*own.span, (*before, own.span, *after)) for own, (before, after) in around)
        return [*self.edits, *wrappers]

    def _line_break(self, statement: Statement) -> str:
        before = self.text[: statement.span.start].rpartition("\n")[2]
        return newline_of(self.text) + before.lstrip("\ufeff")


def literal(word: str) -> str:
    """Words keep the escapes that they had in the file."""
    return f"'{word}'"


def array(words: Iterable[str]) -> str:
    return f"[{', '.join(map(literal, words))}]"


def joined(nodes: Iterable[Node]) -> list[Piece]:
    return [piece for node in nodes for piece in (", ", node.span)][1:]
