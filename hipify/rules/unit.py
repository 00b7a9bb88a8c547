"""What a rule is given: one file, and the answers to its questions about it."""

import os
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from operator import itemgetter

from hipify.diagnostics import Diagnostic
from hipify.rules.findings import Edit, Piece, Span
from hipify.semantics.facts import Facts
from hipify.semantics.references import Names, Reference
from hipify.semantics.regions import Region
from hipify.semantics.setup import Flags
from hipify.semantics.workspace import File, Workspace
from hipify.settings import Settings
from hipify.support import SUPPORT_FOLDER
from hipify.syntax.declarators import BUILT_IN_TYPES, QUALIFIERS, sole_written_type
from hipify.syntax.encoding import as_bytes_text
from hipify.syntax.languages import CUDA_SUFFIXES, suffix_of
from hipify.syntax.macros import PasteSite

# A stand-in for a CUDA type, which takes part in any expression and keeps its own name.
_OPAQUE_TYPE = (
    "struct {0} {{ template <class... T> {0}(T...); template <class T> operator T() const; }};\n"
)
_PLAIN_TYPES = BUILT_IN_TYPES - {"auto"} | QUALIFIERS
_PRELUDE = {"types": _OPAQUE_TYPE, "functions": "int {0}(...);\n", "constants": "enum {{ {0} }};\n"}


# Converts a text that the program compiles while it runs, given its path and the settings.
ConvertAlone = Callable[[str, str, Settings], tuple[str, tuple[Diagnostic, ...]]]


class Unit:
    def __init__(
        self,
        workspace: Workspace,
        file: File,
        flags: Flags,
        inherited: Facts,
        convert_alone: ConvertAlone,
    ) -> None:
        self.convert_alone = convert_alone
        self.workspace = workspace
        self.settings = workspace.setup.settings
        self.tables = workspace.setup.tables
        self.layout = workspace.setup.layout
        self.flags = flags
        self.file = file
        self.source = file.source
        self.regions = file.regions
        self.suffix = suffix_of(file.source.path)
        self.is_cuda = self.suffix in CUDA_SUFFIXES
        self.other_paths: set[str] = set()
        self._written_types: dict[str, list[tuple[int, str]]] = {}
        # The project's headers that the file reaches.
        self.headers = workspace.headers_of(file, flags)
        pastes = inherited.pastes
        self.paste_sites: list[PasteSite] = []
        for each in (*self.headers, file):
            self.paste_sites = each.paste_sites(pastes)
            pastes = pastes.union(site.paste for site in self.paste_sites)
        parts = [inherited, file.facts, *(header.facts for header in self.headers)]
        # What the file, its headers and the files that include it make known.
        self.facts = Facts.union(parts)._replace(pastes=pastes)
        self.names = Names(file, self.facts, self.tables, self.is_cuda)

    @cached_property
    def references(self) -> list[Reference]:
        """Each use of a name that the tables know, in order."""
        return self.names.references()

    @cached_property
    def reference_ending_at(self) -> dict[int, Reference]:
        return {reference.last: reference for reference in self.references}

    def references_to(self, names: str | frozenset[str] | set[str]) -> list[Reference]:
        wanted = {names} if isinstance(names, str) else names
        return [reference for reference in self.references if reference.row.name in wanted]

    def is_hip(self, index: int) -> bool:
        """Whether a token is in code that was written for HIP."""
        return self.regions.at(index) is Region.HIP

    def types_of(self, indices: Sequence[int]) -> list[str | None]:
        """The types of variables or members, such as "const cudaDeviceProp *"; None if unknown.

        The first call in doubt parses the file, which takes some 10 ms.
        """
        known = {
            index: sole_written_type(self.source, index, self._is_plain_type) for index in indices
        }
        if doubtful := [index for index in known if known[index] is None]:
            known.update(zip(doubtful, self._parsed_types(doubtful), strict=True))
        return [known[index] for index in indices]

    def _is_plain_type(self, word: str) -> bool:
        row = self.tables.row(word)
        return word in _PLAIN_TYPES or (
            row is not None and row.kind == "types" and word not in self.names.declared
        )

    def _parsed_types(self, indices: list[int]) -> list[str | None]:
        types = self.workspace.parser.types(self.source, self._prelude, self._parse_flags, indices)
        return [
            found or self._written_type(index) for index, found in zip(indices, types, strict=True)
        ]

    @cached_property
    def _prelude(self) -> str:
        words = self.file.cuda_words.union(*(header.cuda_words for header in self.headers))
        owned = {
            declaration.name for declaration in self.facts.declarations if not declaration.owner
        }
        rows = filter(None, map(self.tables.row, sorted(words - owned)))
        return "".join(_PRELUDE.get(row.kind, "").format(row.name) for row in rows)

    @cached_property
    def _parse_flags(self) -> list[str]:
        folders = {
            path.removesuffix(include.name)
            for each in (self.file, *self.headers)
            for include, path, _ in each.includes
            if path and path.endswith(include.name)
        }
        defines = (f"-D{name}={value}" for name, value in self.flags.defines)
        return [*(f"-I{folder}" for folder in sorted(folders)), *defines]

    def _written_type(self, index: int) -> str | None:
        """The CUDA type in the closest declaration of the name, for where the AST has none."""
        name = self.source[index]
        if name not in self._written_types:
            self._written_types[name] = list(self._cuda_declarations(name))
        declarations = self._written_types[name]
        position = bisect_right(declarations, index, key=itemgetter(0))
        return declarations[position - 1][1] if position else None

    def _cuda_declarations(self, name: str) -> Iterator[tuple[int, str]]:
        source = self.source
        for index in source.find(name):
            first = index - 1
            while source[first] in QUALIFIERS or source[first] in ("*", "&"):
                first -= 1
            row = self.tables.row(source[first])
            if row and row.kind == "types":
                yield index, " ".join(source.tokens[first:index])

    def other_file(self, path: str) -> File | None:
        """A file that no `#include` names. The result is cached only while it stays the same."""
        file = self.workspace.header(path, self.flags) if os.path.isfile(path) else None
        headers = self.workspace.headers_of(file, self.flags) if file else []
        self.other_paths.update((path, *(header.source.path for header in headers)))
        return file

    def support_path(self, header: str) -> str:
        """How this file names a support header in an `#include`."""
        folder = os.path.dirname(self.source.path)
        root = folder if self.layout.inlines_support else self.layout.root
        return as_bytes_text(os.path.relpath(os.path.join(root, SUPPORT_FOLDER, header), folder))

    def span(self, first: int, last: int) -> Span:
        return Span(self.source.starts[first], self.source.ends[last])

    def replace(self, first: int, last: int, *pieces: Piece) -> Edit:
        """Replace the tokens `first` to `last`. A `span` among the pieces keeps its own edits."""
        return Edit(self.source.starts[first], self.source.ends[last], pieces)

    def wrap(self, first: int, last: int, before: str, after: str = "") -> Edit:
        return self.replace(first, last, before, self.span(first, last), after)

    def remove(self, first: int, last: int) -> Edit:
        """Remove tokens, and the blank after them."""
        end = self.source.ends[last]
        return Edit(self.source.starts[first], end + self.source.text.startswith(" ", end), ())

    def insert_lines(self, offset: int, *lines: str) -> Edit:
        """Insert whole lines, with the file's own line ends."""
        text, newline = self.source.text, self.source.newline
        opens_line = offset == self.source.origin or text[offset - 1] in "\r\n"
        return Edit(offset, offset, (newline.join([*([] if opens_line else [""]), *lines, ""]),))
