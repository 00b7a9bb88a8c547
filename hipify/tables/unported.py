"""Generated headers that declare the names which ROCm lacks, so that code may mention them.

Each holds one function, one constant, or one type with its typedefs and enumerators. The names
keep CUDA's spelling.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from hipify.support import UNPORTED_PREFIX, guard_of
from hipify.tables.declarations import (
    RECORD_FORMS,
    Declaration,
    declarations,
    functions_of,
    types_of,
)
from hipify.tables.rows import Row, Tables

MACROS_HEADER = "unported.h"

_WORD = re.compile(r"[A-Za-z_]\w*")
_TYPE_OR_POINTER = re.compile(r"(\w+)( \*)?")
# Of a name without a record: that of a function, and not of a macro, a type or an attribute.
_FUNCTION_NAME = re.compile(r"(__)?[a-z]\w*(?<!__)(?<!_t)")
# ROCm has these types for C++ only, so a function that takes one gets no exact prototype.
_NOT_IN_C = re.compile(r"__half|__nv_bfloat16|CUtexref|surfaceReference")
_NAME_POSITION = re.compile(r"(?<=\(\*)|(?=\[)|$")
# ROCm numbers its enumerators in its own way, and none of its numbers or flags is in this range.
_FIRST_SPARE_BIT = 20


class Header(NamedTuple):
    text: str
    # The support headers that it includes, generated or not.
    siblings: tuple[str, ...]


@cache
def unported(tables: Tables) -> "Unported":
    return Unported(tables)


class Unported:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._declarations = declarations()

    def header_for(self, name: str) -> str | None:
        """None if too little is known to declare the name."""
        declaration = self._declarations.get(name)
        if declaration is None:
            return _header_name(name) if _FUNCTION_NAME.fullmatch(name) else None
        if declaration.form == "function":
            return _header_name(name)
        if declaration.form in ("constant", "macro"):
            has_value = declaration.form == "constant" and declaration.parts[1]
            return _header_name(name) if has_value else None
        root = self._root(declaration)
        if name == root.name and self._is_behind_ported_handle(root):
            return None
        # The shortest typedef has the name that programs know.
        typedefs = sorted((alias.name for alias in self._family(root)[1:]), key=len)
        return _header_name(next(filter(None, [*typedefs, root.name, *root.enumerators])))

    def is_function(self, name: str) -> bool:
        declaration = self._declarations.get(name)
        return declaration is None or declaration.form == "function"

    def is_recorded(self, name: str) -> bool:
        return name in self._declarations

    def is_constant(self, name: str) -> bool:
        declaration = self._declarations.get(name)
        return declaration is not None and (
            declaration.form == "constant" or name in declaration.enumerators
        )

    def may_reach_rocm(self, constant: str) -> bool:
        """False if ROCm has neither the constant's type nor any other constant of it."""
        declaration = self._declarations[constant]
        return declaration.form == "constant" or not self._is_lacking_wholly(declaration)

    def is_parameter(self, type_name: str) -> bool:
        """Whether a function that is ported takes the type, as its counterpart cannot."""
        functions = functions_of(self._declarations[type_name].library)
        pointers = {f"{type_name} *", f"const {type_name} *"}
        takers = (function for function in functions if not pointers.isdisjoint(function.parts))
        return any(self._is_ported(function.name) for function in takers)

    def has_tag(self, type_name: str) -> bool:
        """Whether the declaration allows for `struct`, `union` or `enum` before the name."""
        root = self._root(self._declarations[type_name])
        if root.form == "enum":
            return self._is_lacking_wholly(root)
        return self._ported_name(root) is None

    def headers(self, names: Iterable[str]) -> dict[str, Header]:
        """Those named, and the generated ones that they include."""
        found: dict[str, Header] = {}
        pending = list(names)
        for name in pending:
            if name.startswith(UNPORTED_PREFIX) and name not in found:
                found[name] = self._header(name)
                pending += found[name].siblings
        return found

    def _header(self, header: str) -> Header:
        name = header.removeprefix(UNPORTED_PREFIX).removesuffix(".h")
        writer = _Writer(self, self._tables, header)
        declaration = self._declarations.get(name)
        if declaration is None:
            writer.unrecorded_function(name)
        elif declaration.form == "function":
            writer.function(declaration)
        elif declaration.form == "constant":
            writer.constant(declaration)
        else:
            self._write_type(writer, self._root(declaration))
        return writer.finished()

    def _write_type(self, writer: "_Writer", root: Declaration) -> None:
        ported = self._ported_name(root)
        aliases = [alias for alias in self._family(root)[1:] if self.lacks(alias.name)]
        if root.form == "enum" and self._is_lacking_wholly(root):
            writer.enumeration(root)
        elif ported and self.lacks(root.name):
            writer.typedef(root.name, ported)
        elif root.form == "enum" and root.name and not ported:
            # Its ported constants are of some other type, and must convert to it.
            writer.typedef(root.name, "unsigned int")
        elif root.form == "alias" and not ported:
            writer.typedef(root.name, root.parts[0])
        elif root.form in RECORD_FORMS and not ported:
            writer.record(root, aliases, self._declarations)
            return
        for alias in aliases:
            writer.typedef(alias.name, alias.parts[0])
        if root.form == "enum" and not self._is_lacking_wholly(root):
            writer.spare_enumerators(ported or "int", dict(self._spare_values(root)))

    def lacks(self, name: str) -> bool:
        row = self._tables.row(name)
        return row is not None and row.unsupported is not None

    def _is_ported(self, name: str) -> bool:
        """A name without a row is the same on both sides."""
        return bool(name) and not self.lacks(name)

    def _is_lacking_wholly(self, enumeration: Declaration) -> bool:
        members = filter(self._tables.row, enumeration.enumerators)
        return not self._ported_name(enumeration) and all(map(self.lacks, members))

    def _spare_values(self, enumeration: Declaration) -> Iterator[tuple[str, int]]:
        """Flags stay single bits, and enumerators that are equal in CUDA stay equal."""
        values = enumeration.enumerators
        lacking = {name: value for name, value in values.items() if self.lacks(name)}
        distinct = sorted(set(lacking.values()))
        are_flags = all(value.bit_count() <= 1 for value in values.values())
        for name, value in lacking.items():
            position = distinct.index(value)
            if are_flags and _FIRST_SPARE_BIT + len(distinct) < 30:
                yield name, 1 << (_FIRST_SPARE_BIT + position)
            else:
                yield name, (1 << _FIRST_SPARE_BIT) + position

    def _root(self, declaration: Declaration) -> Declaration:
        """The type that a chain of typedefs leads to, or points to."""
        while declaration.form == "alias":
            target = _TYPE_OR_POINTER.fullmatch(declaration.parts[0])
            following = self._declarations.get(target[1]) if target else None
            if following is None or (following.form == "alias" and not self.lacks(following.name)):
                break
            declaration = following
        return declaration

    def _family(self, root: Declaration) -> list[Declaration]:
        return [root, *self._typedefs.get(root.name, ())]

    @cached_property
    def _typedefs(self) -> dict[str, list[Declaration]]:
        found: dict[str, list[Declaration]] = {}
        for alias in self._declarations.values():
            if (root := self._root(alias)) is not alias:
                found.setdefault(root.name, []).append(alias)
        return found

    def _ported_name(self, root: Declaration) -> str | None:
        """A name of the type itself that ROCm has a counterpart of."""
        _, *aliases = self._family(root)
        names = [alias.name for alias in aliases if alias.parts[0] == root.name]
        known = [name for name in (*names, root.name) if name and self._tables.row(name)]
        if not known and root.form == "enum":
            return root.name if self._tables.libraries[root.library].unchanged else None
        return next(filter(self._is_ported, known or [root.name]), None)

    def _is_behind_ported_handle(self, root: Declaration) -> bool:
        """A pointer to such a struct would not be ROCm's handle."""
        handles = (alias for alias in self._family(root)[1:] if alias.parts[0].endswith("*"))
        return any(self._is_ported(handle.name) for handle in handles)


class _Writer:
    """Collects one header's lines, and what they need included."""

    def __init__(self, names: Unported, tables: Tables, header: str) -> None:
        self._names = names
        self._tables = tables
        self._header = header
        self._declared: list[str] = []
        # Forward declarations come before the includes, for structs that refer to each other.
        self._forward: list[str] = []
        self._lines: list[str] = []
        self._siblings = {MACROS_HEADER: None}
        self._includes: dict[str, None] = {}

    def finished(self) -> Header:
        rows = filter(None, map(self._tables.row, self._declared))
        reasons = dict.fromkeys(row.unsupported for row in rows if row.unsupported)
        siblings = tuple(name for name in self._siblings if name != self._header)
        guard = guard_of(self._header)
        includes = [f'#include "{name}"' for name in siblings]
        includes += (f"#include <{name}>" for name in self._includes)
        opening = ["/* Generated by hipify. These names exist so that code may mention them:"]
        opening += (f"   {_comment(reason)}." for reason in reasons)
        opening[-1] += " */"
        opening += (f"#ifndef {guard}", f"#define {guard}")
        blocks = (opening, self._forward, includes, self._lines, ["#endif"])
        return Header("\n\n".join("\n".join(block) for block in blocks if block) + "\n", siblings)

    def function(self, function: Declaration) -> None:
        result, *parameters = function.parts
        result, name, why = self._ported(result), function.name, self._refusal(function.name)
        overloads = f"HIPIFY_UNPORTED_OVERLOADS({result}, {name}, {why});"
        if any(map(_NOT_IN_C.search, parameters)):
            self._lines.append(overloads)
            return
        listed = ", ".join(self._ported(parameter.lstrip("=")) for parameter in parameters)
        self._lines.append(f"HIPIFY_UNPORTED_FUNCTION({why})")
        self._lines.append(f"{result} {name}({listed or 'void'});")
        # Beside such a function, cuda_runtime.h has a template or default arguments.
        has_other_forms = any(kind == "const void *" or kind[0] == "=" for kind in parameters)
        if function.library == "runtime" and has_other_forms:
            self._lines += ("#ifdef __cplusplus", overloads, "#endif")

    def unrecorded_function(self, name: str) -> None:
        self._lines.append(f"HIPIFY_UNPORTED_OVERLOADS(HIPIFY_ANY, {name}, {self._refusal(name)});")

    def constant(self, constant: Declaration) -> None:
        kind, value = constant.parts
        if int(value).bit_length() < 32:
            is_plain = kind.split()[-1] in ("int", "long", "short")
            self._guarded(constant.name, "HIPIFY_CONSTANT", kind if is_plain else "int", value)
        else:
            self._guarded(constant.name, "HIPIFY_WIDE_CONSTANT", kind, f"{int(value):#x}")

    def spare_enumerators(self, kind: str, values: dict[str, int]) -> None:
        for name, value in values.items():
            self._guarded(name, "HIPIFY_ENUMERATOR", self._ported(kind), f"{value:#x}")

    def enumeration(self, enumeration: Declaration) -> None:
        name = enumeration.name
        self._declared += (name, *enumeration.enumerators)
        self._lines.append(f"typedef enum {name} {{" if name else "enum {")
        self._lines += (f"  {key} = {value}," for key, value in enumeration.enumerators.items())
        self._lines.append(f"}} {name};" if name else "};")

    def typedef(self, name: str, target: str) -> None:
        self._declared.append(name)
        self._lines.append(f"typedef {_declarator(self._ported(target), name)};")

    def record(
        self, record: Declaration, aliases: list[Declaration], known: dict[str, Declaration]
    ) -> None:
        self._declared += (record.name, *(alias.name for alias in aliases))
        self._forward.append(f"typedef {record.form} {record.name} {record.name};")
        self._forward += (f"typedef {_declarator(one.parts[0], one.name)};" for one in aliases)
        if record.parts:
            head = f"{record.form} {_alignment(record)}{record.name} {{"
            self._lines += (head, *self._fields(record, known), "};")

    def _fields(self, record: Declaration, known: dict[str, Declaration]) -> Iterator[str]:
        for name, kind, width in record.fields:
            element, bracket, bounds = kind.partition("[")
            if "." in element and (nested := known.get(element)):
                inner = self._fields(nested, known)
                lines = [f"{nested.form} {{", *inner, f"}} {name}{bracket}{bounds}".rstrip() + ";"]
            else:
                bits = f" : {width}" if width else ""
                lines = [f"{_declarator(self._ported(kind), name)}{bits};"]
            yield from (f"  {line}" for line in lines)

    def _guarded(self, name: str, macro: str, kind: str, value: str) -> None:
        """The program may have a macro of its own for what older toolkits lack."""
        self._declared.append(name)
        self._lines += (f"#ifndef {name}", f"{macro}({kind}, {name}, {value});", "#endif")

    def _refusal(self, name: str) -> str:
        self._declared.append(name)
        row = self._tables.row(name)
        text = f"`{name}` cannot be ported: {row.unsupported}. {row.instead}" if row else name
        escaped = " ".join(text.split()).replace("\\", "\\\\").replace('"', '\\"')
        return '"' + escaped.replace("??", "?\\?") + '"'

    def _ported(self, kind: str) -> str:
        return _WORD.sub(lambda word: self._ported_word(word[0]), kind)

    def _ported_word(self, word: str) -> str:
        row = self._tables.row(word)
        if row and row.unsupported:
            self._siblings[self._names.header_for(word) or MACROS_HEADER] = None
            return word
        declaration = declarations().get(word)
        if library := row.library if row else declaration and declaration.library:
            headers = (one for one in self._tables.header_rows() if one.library == library)
            own = self._tables.included_header(declaration.header) if declaration else None
            self._include(own if own and own.library == library else next(headers, None))
        self._include(row)
        target = (row and row.to) or word
        is_tag = declaration and declaration.form == "struct" and not declaration.parts
        return (
            f"struct {target}" if is_tag and target.isidentifier() and target != "void" else target
        )

    def _include(self, row: Row | None) -> None:
        if row:
            self._siblings |= {row.support: None} if row.support else {}
            header = row.to if row.kind == "headers" else row.include
            self._includes |= {header: None} if header else {}


def _header_name(name: str) -> str:
    return f"{UNPORTED_PREFIX}{name}.h"


def _declarator(kind: str, name: str) -> str:
    """Such as `void (*name)(int)`, `char name[8]` and `int *name`."""
    before, after = _NAME_POSITION.split(kind, maxsplit=1)
    return f"{before}{'' if before.endswith('*') else ' '}{name}{after}"


def _alignment(record: Declaration) -> str:
    for other in types_of(record.library):
        if other.form == "aligned" and other.name == record.name:
            return f"__attribute__((aligned({other.parts[0]}))) "
    return ""


def _comment(text: str) -> str:
    return " ".join(text.split()).replace("*/", "* /").replace("/*", "/ *")
