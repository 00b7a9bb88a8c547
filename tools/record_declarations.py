"""Records what the parse must know of CUDA: the shape of its types, and its device functions.

    python tools/record_declarations.py /usr/local/cuda/include [FOLDER...]

The folders must hold the headers in HEADERS. `hipify/semantics/prelude/recorded.py` describes the
lines.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Type, TypeKind
from header_index import (
    RECORDS,
    TAG_KEYWORD,
    include_line,
    macro_value,
    parse_headers,
    prototype_line,
    read_headers,
    signature_of,
)

from hipify.settings import Settings
from hipify.tables import MAPPINGS, load_tables

HEADERS = (
    "cuda_runtime_api.h math_constants.h cuda.h nvrtc.h nvtx3/nvToolsExt.h cublas_v2.h cublasLt.h "
    "cusparse.h cusolverDn.h cusolverSp.h cusolverRf.h cufft.h cufftXt.h curand.h cudnn.h nccl.h"
)
# hipify/semantics/prelude describes the types of these.
_BY_HAND = re.compile(r"vector_types|cuda_(fp|bf)\d|cuComplex|/nvtxDetail/|include/nv/")
_DEVICE_HEADERS = "cuda_runtime.h cuda_fp16.h cuda_bf16.h cuComplex.h curand_kernel.h"
_DEVICE_FLAGS = [
    "-xcuda",
    "-nocudainc",
    "-nocudalib",
    "--cuda-host-only",
    "-D__CUDACC__",
    "-D__CUDA_ARCH__=900",
]
_INTERNAL = re.compile(
    r"^(operator|_[a-z]|cuda|__(cuda|curand|cr_|get_|float_simpl|nv_(?!bswap)|\w+Atomic|pm\d))"
    r"|_impl$|internal|skipahead_|(?i:mrg|philox|mulhilo)"
)
_INTERNAL_TYPE = re.compile(r"__nv_tex|(?i:mtgp32|discrete|distribution)|Test|va_list|4_(16|32)a")
_C_HEADERS = "assert.h math.h stdio.h stdlib.h string.h time.h"
_PROBE = "probe_"


def _spelling(kind: Type) -> str:
    return TAG_KEYWORD.sub("", kind.spelling)


def _struct(name: str, record: Type) -> Iterator[str]:
    """A nested type comes first, and is named after its field."""
    fields = []
    for field in _fields(record):
        spelling = _spelling(field.type)
        holder = field.type.get_declaration().lexical_parent
        if holder is not None and holder.kind in RECORDS:
            spelling = f"{name}_{field.spelling}"
            yield from _struct(spelling, field.type)
        fields.append(f"{field.spelling}:{spelling}")
    yield "|".join(["struct", name, *fields])


def _fields(record: Type) -> Iterator[Cursor]:
    for field in record.get_canonical().get_fields():
        yield from [field] if field.spelling.isidentifier() else _fields(field.type)


def _lines(cursor: Cursor) -> Iterator[str]:
    name = cursor.spelling
    if cursor.kind == CursorKind.TYPEDEF_DECL:
        target = _spelling(cursor.underlying_typedef_type)
        if target != name:
            yield f"alias|{name}|{target}"
    elif cursor.kind == CursorKind.ENUM_DECL:
        members = (each for each in cursor.get_children() if each.kind.is_declaration())
        values = (f"{member.spelling}={member.enum_value}" for member in members)
        yield "|".join(["enum", name if name.isidentifier() else "", *values])
    elif cursor.kind in RECORDS and name.isidentifier():
        yield from _struct(name, cursor.type)


def types(directories: list[Path]) -> Iterator[str]:
    text = "".join(map(include_line, HEADERS.split()))
    tables = load_tables(Settings())
    macros = {}
    for cursor in parse_headers(text, directories)[1]:
        row = tables.row(cursor.spelling)
        if _BY_HAND.search(cursor.location.file.name):
            continue
        if cursor.kind != CursorKind.MACRO_DEFINITION:
            yield from _lines(cursor)
        elif row and row.kind not in ("versions", "guards", "functions"):
            macros[row.name] = macro_value(cursor)
            body = [token.spelling for token in cursor.get_tokens()][1:]
            if row.name.startswith("__"):
                continue
            if row.to == "" or not body or (row.kind == "types" and len(body) == 1):
                yield f"macro|{row.name}|{''.join(body) if row.to else ''}"
    text += "".join(f"auto {_PROBE}{name} = {name};\n" for name in macros)
    for probe in parse_headers(text, directories)[0].cursor.get_children():
        name, kind = probe.spelling.removeprefix(_PROBE), probe.type.get_canonical()
        is_value = kind.kind != TypeKind.AUTO and "(*)" not in kind.spelling
        if probe.spelling.startswith(_PROBE) and is_value:
            value = "" if macros[name] is None else macros[name]
            yield f"constant|{name}|{_spelling(kind)}|{value}"


def device_functions(directories: list[Path]) -> Iterator[str]:
    """Those that the C library declares are left to it."""
    in_c = read_headers(_C_HEADERS.split(), [Path("/usr/include")])[0]
    text = "".join(map(include_line, _DEVICE_HEADERS.split()))
    for cursor in parse_headers(text, directories, _DEVICE_FLAGS)[1]:
        name = cursor.spelling
        if cursor.kind != CursorKind.FUNCTION_DECL or name in in_c or _INTERNAL.search(name):
            continue
        sides = {child._kind_id for child in cursor.get_children()}
        signature = signature_of(cursor)
        if CursorKind.CUDADEVICE_ATTR.value in sides and not _INTERNAL_TYPE.search(str(signature)):
            side = "both" if CursorKind.CUDAHOST_ATTR.value in sides else "device"
            yield f"{side}|{prototype_line(name, signature)}"


def _first_of_each(lines: Iterator[str]) -> list[str]:
    """A later declaration of a function may lack its defaults, and repeats the rest."""
    found: dict[str, str] = {}
    for line in lines:
        found.setdefault(re.sub(r"^\w+\||=|const (?=[\w ]+(\||$))|(?<=\*)const", "", line), line)
    return list(found.values())


def main() -> None:
    directories = list(map(Path, sys.argv[1:]))
    for name, lines in (
        ("types", list(dict.fromkeys(types(directories)))),
        ("device", sorted(_first_of_each(device_functions(directories)))),
    ):
        Path(MAPPINGS, "declarations", f"{name}.txt").write_text("\n".join([*lines, ""]))


if __name__ == "__main__":
    main()
