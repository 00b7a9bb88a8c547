"""Reading table files and checking them against the schema (`mappings/schema.json`)."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath
from hipify.base.yamlfile import Node, load_yaml
from hipify.settings import release_number
from hipify.support import header_paths
from hipify.tables.declarations import declarations, recorded_libraries, types_of
from hipify.tables.instructions import read_instruction
from hipify.tables.rows import (
    GROUP_PREFIX,
    MEMBER,
    PATTERN,
    SECTIONS,
    UNSUPPORTED,
    Library,
    PackedRow,
    Row,
    literal_starts,
    matches,
)
from hipify.tables.templates import check_template

FORMAT_VERSION = 1

TABLE_KEYS = (
    "version",
    "library",
    "title",
    "link",
    "implicit",
    "unchanged",
    "before",
    "needs_hip_compiler",
    *SECTIONS,
    UNSUPPORTED,
    "ptx",
)
ROW_KEYS = (
    "to",
    "calls",
    "support",
    "include",
    "warning",
    "unsupported",
    "instead",
    "since",
    "underlying",
)
_GROUP_KEYS = ("reason", "instead", "names", "members", PATTERN, "headers")
_NAME = re.compile(r"[A-Za-z_]\w*(::[A-Za-z_]\w*)*", re.ASCII)
_PATTERN = re.compile(r"[A-Za-z_]\w\w[\w*\[\]-]*", re.ASCII)
_CUDA_PREFIX = re.compile(r"(?i)cu|nv")
_HEADER = re.compile(r'[^\s<>"]+')

# Under the `repr` of each set of fields, its number and the fields.
_Shapes = dict[str, tuple[int, dict[str, Any]]]


def pack_tables(paths: Sequence[StrPath], skipped: Sequence[str], rocm: str) -> dict[str, Any]:
    """Merge table files into the form that `Tables` takes. A later file's rows win."""
    libraries: dict[str, Library] = {}
    rows: dict[tuple[bool, str], Row] = {}
    instructions: list[dict[str, Any]] = []
    for path in paths:
        library, file_rows, file_instructions = _read(Path(path))
        instructions[:0] = file_instructions
        if known := libraries.get(library.name):
            library = known._replace(
                link=list(dict.fromkeys(known.link + library.link)),
                needs_hip_compiler=known.needs_hip_compiler + library.needs_hip_compiler,
            )
        libraries[library.name] = library
        rows |= {(row.kind == "headers", row.name): row for row in file_rows}
    rows |= {(False, row.name): row for row in _rows_from_declarations(rows, libraries)}
    if unknown := set(skipped) - set(libraries):
        raise HipifyError(
            f"cannot skip '{min(unknown)}': the libraries are {', '.join(sorted(libraries))}"
        )
    kept = [_as_of(row, rocm) for row in rows.values() if row.library not in skipped]
    shapes: _Shapes = {}
    names = {row.name: _pack(row, shapes) for row in kept if row.kind not in ("headers", PATTERN)}
    headers = {row.name: _pack(row, shapes) for row in kept if row.kind == "headers"}
    patterns = {row.name: _pack(row, shapes) for row in kept if row.kind == PATTERN}
    return {
        "libraries": {name: tuple(library[1:]) for name, library in libraries.items()},
        "shapes": [fields for _, fields in shapes.values()],
        "groups": _grouped(names),
        "headers": headers,
        "substitutes": dict(_substitutes(rows)),
        "patterns": patterns,
        "ptx": json.dumps(instructions),
        "class_members": [name.removeprefix(MEMBER) for name in names if name.startswith(MEMBER)],
        "member_words": sorted({name.rpartition("::")[2] for name in names if "::" in name}),
    }


def _rows_from_declarations(
    rows: dict[tuple[bool, str], Row], libraries: dict[str, Library]
) -> Iterator[Row]:
    """A name of CUDA's that no table has is one that ROCm lacks, unless ROCm keeps such names."""
    patterns = [row.name for row in rows.values() if row.kind == PATTERN]
    starts = literal_starts(patterns)
    for name, declaration in declarations().items():
        if (False, name) in rows or not (_CUDA_PREFIX.match(name) and name.isidentifier()):
            continue
        is_covered = name.startswith(starts) and any(matches(name, form) for form in patterns)
        if not (is_covered or libraries[declaration.library].unchanged):
            reason = "ROCm has no counterpart that hipify knows of"
            instead = "If your ROCm has one, name it in a table of your own"
            yield Row(name, declaration.library, UNSUPPORTED, unsupported=reason, instead=instead)


def _substitutes(rows: dict[tuple[bool, str], Row]) -> Iterator[tuple[str, str]]:
    """For each recorded header that ROCm lacks, its library's main header, which it includes."""
    for library in recorded_libraries():
        for _, form, name, included, _ in types_of(library):
            if form == "header" and (row := rows.get((True, name))) and row.unsupported:
                yield name, included[-1]


def _grouped(rows: dict[str, PackedRow]) -> dict[str, str]:
    return {
        prefix: "".join(f"\n{name} {rows[name]}" for name in names) + "\n"
        for prefix, names in groupby(sorted(rows), key=lambda name: name[:GROUP_PREFIX])
    }


def _read(path: Path) -> tuple[Library, list[Row], list[dict[str, Any]]]:
    document = load_yaml(path)
    table = document.mapping(TABLE_KEYS)
    document.require_version(FORMAT_VERSION)
    name = table["library"].text() if "library" in table else path.stem
    rows: dict[tuple[bool, str], Row] = {}
    before = _support_header(table["before"]) if "before" in table else None
    for row, node in _rows(table, name):
        if row.kind == "headers" and not row.unsupported:
            row = row._replace(before=before)
        _check_row(row, node)
        if rows.setdefault((row.kind == "headers", row.name), row) is not row:
            raise node.error(f"'{row.name}' already has a row in this file")
    library = Library(
        name,
        title=table["title"].text() if "title" in table else name,
        link=_texts(table, "link"),
        implicit="implicit" in table and table["implicit"].boolean(),
        guard=next((row.to for row in rows.values() if row.kind == "guards"), None),
        unchanged=_texts(table, "unchanged"),
        needs_hip_compiler=_texts(table, "needs_hip_compiler"),
    )
    instructions = table["ptx"].items() if "ptx" in table else []
    return library, list(rows.values()), list(map(read_instruction, instructions))


def _texts(table: dict[str, Node], key: str) -> list[str]:
    return table[key].texts() if key in table else []


def _support_header(node: Node) -> str:
    if node.text() not in header_paths():
        raise node.error(f"hipify has no support header '{node.text()}'")
    return node.text()


def _rows(table: dict[str, Node], library: str) -> Iterator[tuple[Row, Node]]:
    for section in SECTIONS:
        for name, node in table[section].mapping().items() if section in table else ():
            yield _migrated(Row(name, library, section, **_fields(node))), node
    for node in table[UNSUPPORTED].items() if UNSUPPORTED in table else ():
        group = node.mapping(_GROUP_KEYS)
        if "reason" not in group or "instead" not in group:
            raise node.error("an unsupported group needs a `reason` and an `instead`")
        reason, instead = group["reason"].text(), group["instead"].text()
        for key, kind in (("names", UNSUPPORTED), (PATTERN, PATTERN), ("headers", "headers")):
            for item in group[key].items() if key in group else ():
                yield Row(item.text(), library, kind, unsupported=reason, instead=instead), item
        for item in group["members"].items() if "members" in group else ():
            name = MEMBER + item.text()
            yield Row(name, library, "members", unsupported=reason, instead=instead), item


def _migrated(row: Row) -> Row:
    """Users' tables may name `surfaces.h`, whose overloads are now functions of ours."""
    if row.support != "surfaces.h":
        return row
    target = row.to or row.name
    if re.fullmatch(r"surf[123]D(read|write)", target):
        row = row._replace(to=f"hipify::{target}")
    return row._replace(support="surface_access.h")


def _fields(node: Node) -> dict[str, Any]:
    if node.is_empty:
        raise node.error('the row has no target; write "" to remove the name')
    if node.is_scalar:
        return {"to": node.text()}
    return {
        key: _templates(value) if key == "calls" else value.text()
        for key, value in node.mapping(ROW_KEYS).items()
    }


def _templates(node: Node) -> dict[str, str]:
    templates = {}
    for count, template in node.mapping().items():
        if count != "any" and not count.isdecimal():
            raise template.error(f"'{count}' is neither a number of arguments nor `any`")
        try:
            check_template(template.text(), None if count == "any" else int(count))
        except ValueError as error:
            raise template.error(str(error)) from error
        templates[count] = template.text()
    return templates


def _check_row(row: Row, node: Node) -> None:
    form = {"headers": _HEADER, PATTERN: _PATTERN}.get(row.kind, _NAME)
    if not form.fullmatch(row.name.removeprefix(MEMBER) if row.kind == "members" else row.name):
        raise node.error(f"'{row.name}' is not a valid name for `{row.kind}`")
    for header in (row.include, row.to if row.kind == "headers" else None):
        if header and not _HEADER.fullmatch(header):
            raise node.error(f"'{header}' is not a header name; leave out quotes and brackets")
    converts = row.to is not None or row.calls or row.support or row.include
    if not (converts or row.warning or row.unsupported):
        raise node.error(
            "a row needs `to`, `calls`, `support`, `include`, `warning` or `unsupported`"
        )
    if converts and row.unsupported:
        raise node.error("an `unsupported` row cannot also have a target")
    if row.kind == "versions" and not (row.to or "").isdecimal():
        raise node.error("a version macro takes a whole number")
    if row.support and row.support not in header_paths():
        raise node.error(
            f"hipify has no support header '{row.support}'; use `include` for your own"
        )
    try:
        release_number(row.since or "0")
    except HipifyError:
        raise node.error("`since` must be a ROCm release, such as 7.0") from None


def _as_of(row: Row, rocm: str) -> Row:
    if row.since is None or release_number(row.since) <= release_number(rocm):
        return row
    return Row(
        row.name,
        row.library,
        row.kind,
        since=row.since,
        unsupported=f"its counterpart needs ROCm {row.since}",
        instead=". ".join(
            filter(None, (f"For that release, pass --rocm {row.since}", row.instead))
        ),
    )


def _pack(row: Row, shapes: _Shapes) -> PackedRow:
    fields = {
        key: value for key, value in row._asdict().items() if value != Row._field_defaults.get(key)
    }
    del fields["name"]
    is_plain = row.to and "\n" not in row.to
    target = f" {fields.pop('to')}" if is_plain else ""
    number, _ = shapes.setdefault(repr(fields), (len(shapes), fields))
    return f"{number}{target}"
