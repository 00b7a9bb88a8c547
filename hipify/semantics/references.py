"""Finding the tokens that name something of CUDA's, as opposed to something of the program's."""

from collections.abc import Iterator
from typing import NamedTuple

from hipify.semantics.facts import Declaration, Facts
from hipify.semantics.file import KERNEL_WORDS, File
from hipify.semantics.ownership import takes_these_arguments
from hipify.semantics.regions import COMPILER_MACROS, Region
from hipify.semantics.vectors import WIDE_VECTORS
from hipify.syntax.brackets import NONE
from hipify.syntax.macros import arguments_in, invocations
from hipify.syntax.scopes import CLASS_KEYS
from hipify.tables import PATTERN, Row, Tables

_DIRECTIVES_WITH_NAMES = frozenset(
    {"define", "undef", "if", "elif", "ifdef", "ifndef", "elifdef", "elifndef", "pragma"}
)
_BEFORE_GLOBAL_SCOPE = frozenset(
    {"return", "else", "case", "const", "typename", "using", "namespace", "new", "throw", "struct"}
    | {"static", "inline", "typedef", "extern", "constexpr", "volatile", "enum", "do", "__shared__"}
)
_BEFORE_RETURN_TYPE = frozenset({")", "]", "const", "noexcept", "mutable"})
# Without a qualifier, these templates lose to CUDA's plain functions of the same name.
_LOSE_TO_GLOBAL = frozenset({"cub::min", "cub::max"})
_MOST_ALIAS_STEPS = 8


class Reference(NamedTuple):
    """The tokens `first` to `last`, which name what `row` describes."""

    first: int
    last: int
    row: Row


class Names:
    """Name lookup for one file, given the facts of everything that is compiled with it."""

    def __init__(self, file: File, facts: Facts, tables: Tables, is_cuda: bool) -> None:
        self._file = file
        self._source = file.source
        self._facts = facts
        self._tables = tables
        self._may_hold_kernels = is_cuda or bool(facts.libraries or facts.mentions & KERNEL_WORDS)
        self._aliases = {alias.name: alias.target for alias in sorted(facts.aliases) if alias.name}
        self._opened = sorted(
            self._expand(alias.target) for alias in facts.aliases if not alias.name
        )
        self._own = file.own_names_within(self._opened)
        # For each word, the names that using-declarations bring in under it.
        self._imported: dict[str, set[str]] = {}
        for name, target in facts.aliases:
            if name.startswith("::"):
                self._imported.setdefault(name.removeprefix("::"), set()).add(self._expand(target))
        self.declared: dict[str, list[Declaration]] = {}
        for declaration in facts.declarations.union(self._own.declarations):
            self.declared.setdefault(declaration.name, []).append(declaration)

    def references(self) -> list[Reference]:
        pasted = set(self._pasted_arguments())
        found: list[Reference] = []
        for index in self._source.find(self._file.cuda_words):
            reference = None if index in pasted else self._reference(index)
            if reference and self._applies(reference):
                # A longer name takes over from its own qualifier, unless it keeps its spelling.
                is_replaced = reference.row.to or reference.row.calls or reference.row.unsupported
                while is_replaced and found and found[-1].first >= reference.first:
                    found.pop()
                found.append(reference)
        return found

    def _pasted_arguments(self) -> Iterator[int]:
        for paste in self._facts.pastes:
            free = [n for n in arguments_in(paste.pattern) if paste.free_arguments >> n & 1]
            for _, arguments, _ in invocations(self._source, paste):
                yield from (arguments[number].start for number in free if arguments[number])

    def _reference(self, index: int) -> Reference | None:
        source, name = self._source, self._source[index]
        if "##" in (source[index - 1], source[index + 1]) or self._is_member(index):
            return None
        first = index
        while source[first - 1] == "::" and self._is_qualifier(first - 2):
            first -= 2
        if first < index:
            return self._qualified(first, index)
        if self._follows_computed_scope(index):
            return None
        if row := self._tables.row(name):
            return None if self.owns(index, row) else Reference(index, index, row)
        rows = (self._tables.row(f"{namespace}::{name}") for namespace in self._opened)
        row = next(filter(None, rows), None)
        # `using std::max;` hides the `max` of a namespace that is merely open.
        if (
            row is None
            or row.name in _LOSE_TO_GLOBAL
            or self._imported.get(name, set()) - {row.name}
        ):
            return None
        return None if self.owns(index, row) else Reference(index, index, row)

    def _is_member(self, index: int) -> bool:
        before = self._source[index - 1]
        if before == "template":
            return self._source[index - 2] in (".", "->", "::")
        if before != "->":
            return before == "."
        # `auto f() -> cudaError_t` names a type.
        row = self._tables.row(self._source[index])
        is_type = row is not None and row.kind == "types"
        return not (is_type and self._source[index - 2] in _BEFORE_RETURN_TYPE)

    def _follows_computed_scope(self, index: int) -> bool:
        """As in `Limits<int>::max` and `decltype(a)::max`, unlike in `a > ::max(b, c)`."""
        source, brackets = self._source, self._source.brackets
        if source[index - 1] != "::":
            return False
        if source[index - 2] == ")":
            return source[brackets.partner(index - 2) - 1] == "decltype"
        opening = brackets.opening_angle(index - 2) if source[index - 2].endswith(">") else NONE
        return opening != NONE and source[opening - 1] != "template"

    def _is_qualifier(self, index: int) -> bool:
        source = self._source
        is_name = source[index].isidentifier() and source[index] not in _BEFORE_GLOBAL_SCOPE
        return is_name and source[index - 1] != "define" and source.after(index) == "::"

    def _qualified(self, first: int, last: int) -> Reference | None:
        source = self._source
        written = "".join(source.tokens[first : last + 1])
        spellings = (
            self._expand(written),
            *(f"{namespace}::{written}" for namespace in self._opened),
        )
        if row := next(filter(None, map(self._tables.row, spellings)), None):
            # A program may also add to the namespace of a library that it includes.
            is_extended = row.library in self._facts.libraries and not any(
                declaration.owner for declaration in self.declared.get(source[first], ())
            )
            return Reference(first, last, row) if is_extended or not self.owns(first) else None
        # After `namespace gpu { using ::cudaFree; }`, that is also `gpu::cudaFree`.
        row = self._tables.row(source[last])
        if row and row.name in self._imported.get(row.name, ()) and row.name not in self.declared:
            return Reference(first, last, row)
        # An enumerator may be qualified by its type, under any alias.
        is_lacking = row and row.unsupported and self._tables.row(source[last - 2])
        if row and (row.kind == "constants" or is_lacking) and row.name not in self.declared:
            return Reference(last, last, row)
        return None

    def _expand(self, name: str) -> str:
        for _ in range(_MOST_ALIAS_STEPS):
            head, separator, rest = name.partition("::")
            if head not in self._aliases or self._aliases[head].partition("::")[0] == head:
                break
            name = self._aliases[head] + separator + rest
        return name

    def _applies(self, reference: Reference) -> bool:
        source = self._source
        first, last, row = reference
        directive = source.directive_at(last)
        is_text = directive is not None and directive.name not in _DIRECTIVES_WITH_NAMES
        if is_text or row.name in COMPILER_MACROS:
            return False
        if row.kind == PATTERN:
            return self._is_librarys(reference)
        if row.kind == "namespaces":
            is_named = "namespace" in (source[first - 1], source[first - 3], source[first - 4])
            # As in `#define STD cuda::std`.
            is_macros_value = directive is not None and first < last == directive.stop - 1
            is_declared = is_named and source[last + 1] in (";", "{")
            return source[last + 1] == "::" or is_declared or is_macros_value
        # HIP has these names too, with another meaning.
        if row.kind == "device" or row.name.removeprefix("make_") in WIDE_VECTORS:
            is_reserved = row.name.startswith("__") or "::" in row.name
            is_written_for_hip = self._file.regions.at(last) is Region.HIP
            return (is_reserved or self._may_hold_kernels) and not is_written_for_hip
        return True

    def _is_librarys(self, reference: Reference) -> bool:
        """A name's form alone is no proof. Without the library's header, the code must be built."""
        source, (first, last, row) = self._source, reference
        directive, branch = source.directive_at(last), source.conditionals.branch_at(last)
        if directive and directive.name != "define":
            return False
        is_namespace = source[last + 1] == "::" or source[first - 1] == "namespace"
        if row.name.isalnum() and row.name.islower() and not is_namespace:
            return False
        is_used = source[last + 1] in ("(", "::") or source[last + 1].isidentifier()
        return row.library in self._facts.libraries or (branch is None and is_used)

    def owns(self, index: int, row: Row | None = None) -> bool:
        """Whether the unqualified name at `index` is one that the program declares."""
        source, name = self._source, self._source[index]
        if index in self._own.tokens:
            return True
        is_label = source[index + 1] == ":" and source[index - 1] in (";", "{", "}")
        if is_label or source[index - 1] == "goto":
            return True
        is_global = source[index - 1] == "::"
        is_type = row is not None and row.kind == "types" and self._is_used_as_type(index)
        is_scope = source[index + 1] == "::"
        if not is_global and self._own.is_local(index):
            return not (is_type and source[index - 1] in (*CLASS_KEYS, "enum"))
        for declaration in self.declared.get(name, ()):
            if (is_type or is_scope) and declaration.kind in ("variable", "function"):
                continue
            if not declaration.owner:
                is_declared_yet = self._own.declarations.get(declaration, -1) < index
                if is_declared_yet and takes_these_arguments(declaration, source, index):
                    return True
            elif not is_global and self._sees_members_of(declaration.owner, index):
                return True
        return False

    def _is_used_as_type(self, index: int) -> bool:
        source = self._source
        if source[index - 1] in (*CLASS_KEYS, "enum") or source.after(index).isidentifier():
            return True
        return source[index + 1] in ("*", "&") and source[index + 2] == source[index]

    def _sees_members_of(self, owner: str, index: int) -> bool:
        if any(namespace.rpartition("::")[2] == owner for namespace in self._opened):
            return True
        source = self._source
        if any(owner in scope.names for scope in source.scopes.around(index)):
            return True
        # A constructor's initialisers come before its brace, and `using` names one member.
        opening = source.brackets.enclosing(index)
        start = source.scopes.statement_start(opening if source[opening] == "(" else index)
        if source.tokens[start : start + 2] == [owner, "::"] and ":" in source.tokens[start:index]:
            return True
        return any(
            source[other - 2] == owner and source[source.scopes.statement_start(other)] == "using"
            for other in source.find(source[index])
            if source[other - 1] == "::" and other < index
        )
