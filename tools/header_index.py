"""Reads what a library's real headers declare: functions, types, constants and macros."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from clang import cindex
from clang.cindex import Cursor, CursorKind, TypeKind

Section = Literal["types", "functions", "constants"]

TAG_KEYWORD = re.compile(r"\b(struct|union|enum) ")
_SCOPES = (CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL)
RECORDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL, CursorKind.CLASS_DECL)
_FUNCTIONS = (CursorKind.FUNCTION_DECL, CursorKind.FUNCTION_TEMPLATE)


@dataclass(frozen=True)
class Signature:
    """One overload. `required` counts the parameters that have no default."""

    result: str
    parameters: tuple[str, ...]
    parameter_names: tuple[str, ...]
    required: int
    is_template: bool

    def __str__(self) -> str:
        shown = [
            f"{kind} {name}".strip() + (" = ..." if index >= self.required else "")
            for index, (kind, name) in enumerate(
                zip(self.parameters, self.parameter_names, strict=True)
            )
        ]
        return f"{self.result} ({', '.join(shown)})"


@dataclass
class Declaration:
    """Everything the headers say about one name."""

    name: str
    section: Section
    header: str
    overloads: list[Signature] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    size: int | None = None
    value: int | None = None
    enumeration: str | None = None


def read_headers(
    headers: Sequence[str], directories: Sequence[Path], flags: Sequence[str] = ()
) -> tuple[dict[str, Declaration], list[str]]:
    """Return the declarations made under `directories` by name, and the parse errors."""
    unit, cursors = parse_headers("".join(map(include_line, headers)), directories, flags)
    index: dict[str, Declaration] = {}
    for cursor in cursors:
        _add(index, cursor, Path(cursor.location.file.name).name)
    errors = [str(item) for item in unit.diagnostics if item.severity >= cindex.Diagnostic.Error]
    return index, errors


def include_line(header: str) -> str:
    return f"#include <{header}>\n"


def parse_headers(
    text: str, directories: Sequence[Path], flags: Sequence[str] = ()
) -> tuple[cindex.TranslationUnit, list[Cursor]]:
    """The parse, and what it declares under `directories`."""
    roots = tuple(str(directory.absolute()) for directory in directories)
    arguments = ["-x", "c++", "-std=c++17", "-ferror-limit=0", "-isystem", _builtin_headers()]
    # Searched last, so that a whole /usr/include does not hide the host's C library.
    arguments += [f"-idirafter{root}" for root in roots]
    unit = cindex.Index.create().parse(
        "headers.cpp",
        [*arguments, *flags],
        unsaved_files=[("headers.cpp", text)],
        options=cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
        | cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
    )
    placed = (cursor for cursor in _top_level(unit.cursor) if cursor.location.file)
    return unit, [cursor for cursor in placed if cursor.location.file.name.startswith(roots)]


def _builtin_headers() -> str:
    """The libclang wheel has no stddef.h, so borrow the host compiler's."""
    command = ["cc", "-print-file-name=include"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def _top_level(scope: Cursor) -> Iterator[Cursor]:
    for cursor in scope.get_children():
        try:
            kind = cursor.kind
        except ValueError:  # A kind that the bindings do not know.
            continue
        if kind in _SCOPES:
            yield from _top_level(cursor)
        else:
            yield cursor


def _add(index: dict[str, Declaration], cursor: Cursor, header: str) -> None:
    def entry(name: str, section: Section) -> Declaration:
        declaration = index.setdefault(name, Declaration(name, section, header))
        declaration.section = section
        return declaration

    name = cursor.spelling
    if cursor.kind == CursorKind.MACRO_DEFINITION:
        index.setdefault(name, Declaration(name, "constants", header, value=macro_value(cursor)))
    elif cursor.kind in _FUNCTIONS and name.isidentifier():
        overloads = entry(name, "functions").overloads
        signature = signature_of(cursor)
        if all(signature.parameters != known.parameters for known in overloads):
            overloads.append(signature)
    elif cursor.kind in (*RECORDS, CursorKind.TYPEDEF_DECL, CursorKind.ENUM_DECL):
        if name.isidentifier():
            declared = entry(name, "types")
            declared.fields = list(_field_paths(cursor.type))
            declared.size = max(cursor.type.get_size(), 0) or None
        if cursor.kind == CursorKind.ENUM_DECL:
            for member in cursor.get_children():
                if member.kind == CursorKind.ENUM_CONSTANT_DECL:
                    constant = entry(member.spelling, "constants")
                    constant.value, constant.enumeration = member.enum_value, name
    elif cursor.kind in (CursorKind.CLASS_TEMPLATE, CursorKind.TYPE_ALIAS_DECL):
        entry(name, "types")
    elif cursor.kind == CursorKind.VAR_DECL:
        entry(name, "constants")
    # A versioned macro such as `#define cuMemAlloc cuMemAlloc_v2` stands for its target.
    if cursor.kind in _FUNCTIONS and (base := _without_version(name)) in index:
        alias = index[base]
        if alias.section == "constants":
            alias.section, alias.overloads = "functions", index[name].overloads


def _without_version(name: str) -> str:
    for marker in ("_v", "R"):
        base, found, number = name.rpartition(marker)
        if found and number.isdigit():
            return base
    return ""


def macro_value(macro: Cursor) -> int | None:
    body = [token.spelling for token in macro.get_tokens()][1:]
    try:
        return int("".join(body).strip("()").rstrip("uUlL"), 0)
    except ValueError:
        return None


def signature_of(function: Cursor) -> Signature:
    parameters = [child for child in function.get_children() if child.kind == CursorKind.PARM_DECL]
    required = sum(not _has_default(parameter) for parameter in parameters)
    return Signature(
        result=function.result_type.spelling,
        parameters=tuple(parameter.type.spelling for parameter in parameters),
        parameter_names=tuple(parameter.spelling for parameter in parameters),
        required=required,
        is_template=function.kind == CursorKind.FUNCTION_TEMPLATE,
    )


def prototype_line(name: str, signature: Signature) -> str:
    """`name|result|parameter|...`, with `=` before optional ones."""
    parameters = [
        f"={parameter}" if position >= signature.required else parameter
        for position, parameter in enumerate(signature.parameters)
    ]
    return TAG_KEYWORD.sub("", "|".join([name, signature.result, *parameters]))


def _has_default(parameter: Cursor) -> bool:
    is_array = parameter.type.kind == TypeKind.CONSTANTARRAY
    return not is_array and any(child.kind.is_expression() for child in parameter.get_children())


def _field_paths(declared: cindex.Type, prefix: str = "") -> Iterator[str]:
    """Field names in order; those of unnamed nested types read `outer.inner`."""
    record = declared.get_canonical()
    if record.kind != TypeKind.RECORD:
        return
    for member in record.get_fields():
        is_named = member.spelling.isidentifier()
        inner = member.type.get_canonical().get_declaration()
        if inner.kind in RECORDS and not inner.spelling.isidentifier():
            yield from _field_paths(
                member.type, f"{prefix}{member.spelling}." if is_named else prefix
            )
        elif is_named:
            yield prefix + member.spelling
