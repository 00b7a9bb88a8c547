"""Records what CUDA's headers declare: each library's types and functions, and device functions.

    python tools/record_declarations.py /usr/local/cuda/include [FOLDER...]

The folders must hold the headers in LIBRARIES. `hipify/tables/declarations.py` describes the lines.
A function that these headers have dropped keeps its record.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Type, TypeKind
from header_index import (
    RECORDS,
    TAG_KEYWORD,
    Signature,
    include_line,
    parse_headers,
    prototype_line,
    read_headers,
    signature_of,
)

from hipify.settings import Settings
from hipify.tables import DECLARATIONS, Tables, load_tables

# Headers that can be read together. What they include belongs to the first library that reaches it.
LIBRARIES = (
    ("runtime", "cuda_runtime_api.h cuda_profiler_api.h library_types.h math_constants.h"),
    ("driver", "cuda.h cudaProfiler.h"),
    ("nvrtc", "nvrtc.h"),
    ("nvtx", "nvtx3/nvToolsExt.h nvtx3/nvToolsExtCuda.h nvtx3/nvToolsExtCudaRt.h"),
    ("cublas", "cublas_v2.h cublasXt.h"),
    ("cublas", "cublas.h"),
    ("cublaslt", "cublasLt.h"),
    ("cusparse", "cusparse.h"),
    ("cusolver", "cusolverDn.h cusolverRf.h cusolverMg.h"),
    ("cusolver", "cusolverSp.h cusolverSp_LOWLEVEL_PREVIEW.h"),
    ("cufft", "cufft.h cufftXt.h"),
    ("curand", "curand.h"),
    ("cudnn", "cudnn.h cudnn_gnn_ops.h cudnn_subquadratic_ops.h"),
    ("nccl", "nccl.h"),
    ("nvml", "nvml.h"),
)
# hipify/semantics/prelude describes the types of these.
_BY_HAND = re.compile(
    r"vector_(types|functions)|cuda_(fp|bf)\d|cuComplex|/nvtxDetail/|/nv/|/crt/"
    r"|cuda_runtime\.h|channel_descriptor"
)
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
_TYPE_PROBE, _VALUE_PROBE = "type_of_", "value_of_"
_NO_CONSTANTS = ("versions", "guards", "functions")
_TYPES = (CursorKind.TYPEDEF_DECL, CursorKind.ENUM_DECL, *RECORDS)
# NCCL has a twin of each function for profilers.
_PRIVATE = ("_", "pnccl")
_PLAIN_ALIGNMENT = 8
_RENAMING = re.compile(r"(?:__CUDA\w+ \( )?(\w+)(?: \))?")


def _spelling(kind: Type) -> str:
    return TAG_KEYWORD.sub("", kind.spelling)


def _struct(name: str, record: Type) -> Iterator[str]:
    """A nested type comes first, and is named after its field."""
    record, fields = record.get_canonical(), []
    for number, field in enumerate(record.get_fields()):
        spelling = _spelling(field.type)
        field_name = field.spelling if field.spelling.isidentifier() else ""
        element = (
            field.type.element_type if field.type.kind == TypeKind.CONSTANTARRAY else field.type
        )
        holder = element.get_declaration().lexical_parent
        if holder is not None and holder.kind in RECORDS:
            nested = f"{name}.{field_name or number}"
            spelling = nested + "".join(re.findall(r"\[\d+\]", spelling))
            yield from _struct(nested, element)
        width = f":{field.get_bitfield_width()}" if field.is_bitfield() else ""
        fields.append(f"{field_name}:{spelling}{width}")
    is_union = record.get_declaration().kind == CursorKind.UNION_DECL
    yield "|".join(["union" if is_union else "struct", name, *fields])
    if record.get_align() > _PLAIN_ALIGNMENT:
        yield f"aligned|{name}|{record.get_align()}"


def _type_lines(cursor: Cursor) -> Iterator[str]:
    name = cursor.spelling
    if cursor.kind == CursorKind.TYPEDEF_DECL:
        target = _spelling(cursor.underlying_typedef_type)
        if target != name:
            yield f"alias|{name}|{target}"
    elif cursor.kind == CursorKind.ENUM_DECL:
        members = (child for child in cursor.get_children() if child.kind.is_declaration())
        values = (f"{member.spelling}={member.enum_value}" for member in members)
        yield "|".join(["enum", name if name.isidentifier() else "", *values])
    elif cursor.kind in RECORDS and name.isidentifier():
        yield from _struct(name, cursor.type)


def _macro_lines(macro: Cursor, tables: Tables) -> Iterator[str]:
    """For one that stands for a type or for nothing."""
    row = tables.row(macro.spelling)
    if row is None or row.kind in _NO_CONSTANTS or row.name.startswith("__"):
        return
    body = [token.spelling for token in macro.get_tokens()][1:]
    if row.to == "" or not body or (row.kind == "types" and len(body) == 1):
        yield f"macro|{row.name}|{''.join(body) if row.to else ''}"


def _constant_lines(text: str, macros: Iterable[str], directories: list[Path]) -> Iterator[str]:
    """Clang says which macros have a value, and of what type."""
    for name in macros:
        text += f"auto {_TYPE_PROBE}{name} = {name};\n"
        text += f"enum {{ {_VALUE_PROBE}{name} = {name} }};\n"
    kinds: dict[str, Type] = {}
    values: dict[str, int] = {}
    for probe in parse_headers(text, directories)[0].cursor.get_children():
        if probe.spelling.startswith(_TYPE_PROBE):
            kinds[probe.spelling.removeprefix(_TYPE_PROBE)] = probe.type.get_canonical()
        for member in probe.get_children() if probe.kind == CursorKind.ENUM_DECL else ():
            if member.spelling.startswith(_VALUE_PROBE) and any(member.get_children()):
                values[member.spelling.removeprefix(_VALUE_PROBE)] = member.enum_value
    for name, kind in kinds.items():
        if kind.kind != TypeKind.AUTO and "(*)" not in kind.spelling:
            yield f"constant|{name}|{_spelling(kind)}|{values.get(name, '')}"


def _function_lines(cursors: list[Cursor]) -> Iterator[str]:
    """A macro such as `#define cuMemAlloc cuMemAlloc_v2` counts as a function too."""
    functions: dict[str, list[Signature]] = defaultdict(list)
    for cursor in cursors:
        if cursor.kind == CursorKind.FUNCTION_DECL and not cursor.spelling.startswith(_PRIVATE):
            functions[cursor.spelling].append(signature_of(cursor))
    for macro in (cursor for cursor in cursors if cursor.kind == CursorKind.MACRO_DEFINITION):
        body = " ".join([token.spelling for token in macro.get_tokens()][1:])
        if (target := _RENAMING.fullmatch(body)) and target[1] in functions:
            functions[macro.spelling] = functions[target[1]]
    return (prototype_line(name, form) for name, forms in functions.items() for form in forms)


def _types_by_header(cursors: list[Cursor]) -> Iterator[str]:
    declaring = (cursor for cursor in cursors if cursor.kind in _TYPES)
    for path, group in groupby(declaring, key=lambda cursor: cursor.location.file.name):
        yield f"from|{Path(path).name}"
        yield from (line for cursor in group for line in _type_lines(cursor))


class Recorder:
    def __init__(self, directories: list[Path]) -> None:
        self._directories = directories
        self._tables = load_tables(Settings(rocm="99"))
        self._owners: dict[str, str] = {}
        self.types: dict[str, list[str]] = defaultdict(list)
        self.functions: dict[str, list[str]] = defaultdict(list)

    def add(self, library: str, headers: list[str]) -> None:
        text = "".join(map(include_line, headers))
        cursors = [
            cursor
            for cursor in parse_headers(text, self._directories)[1]
            if self._belongs(cursor.location.file.name, library)
        ]
        macros = [cursor for cursor in cursors if cursor.kind == CursorKind.MACRO_DEFINITION]
        constants = (macro.spelling for macro in macros if self._may_be_constant(macro.spelling))
        self.types[library] += [
            *self._header_lines(cursors),
            *(line for macro in macros for line in _macro_lines(macro, self._tables)),
            *_types_by_header(cursors),
            *_constant_lines(text, dict.fromkeys(constants), self._directories),
        ]
        self.functions[library] += _function_lines(cursors)

    def _belongs(self, path: str, library: str) -> bool:
        return not _BY_HAND.search(path) and self._owners.setdefault(path, library) == library

    def _may_be_constant(self, name: str) -> bool:
        row = self._tables.row(name)
        return row.kind not in _NO_CONSTANTS if row else not name.startswith("_")

    def _header_lines(self, cursors: list[Cursor]) -> Iterator[str]:
        """For each header that ROCm lacks, those that it brings along."""
        included: dict[str, list[str]] = {}
        for cursor in cursors:
            row = self._tables.header(Path(cursor.location.file.name).name)
            if row and row.unsupported:
                names = included.setdefault(row.name, [])
                if cursor.kind == CursorKind.INCLUSION_DIRECTIVE:
                    names += [cursor.spelling] if self._tables.header(cursor.spelling) else []
        return ("|".join(["header", name, *names]) for name, names in included.items())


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


def _with_dropped(lines: list[str], path: Path) -> list[str]:
    names = {line.partition("|")[0] for line in lines}
    former = path.read_text().splitlines() if path.exists() else []
    dropped = (line for line in former if line.partition("|")[0] not in names)
    return sorted([*lines, *dropped])


def _write(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in dict.fromkeys(lines)))


def main() -> None:
    directories = list(map(Path, sys.argv[1:]))
    recorder = Recorder(directories)
    for library, headers in LIBRARIES:
        recorder.add(library, headers.split())
    for library in recorder.types:
        _write(Path(DECLARATIONS, "types", f"{library}.txt"), recorder.types[library])
        path = Path(DECLARATIONS, "functions", f"{library}.txt")
        _write(path, _with_dropped(recorder.functions[library], path))
    _write(Path(DECLARATIONS, "device.txt"), sorted(_first_of_each(device_functions(directories))))


if __name__ == "__main__":
    main()
