"""Writing the facts in `mappings/declarations` as C++."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from hipify.semantics.types import DEVICE_POINTER, FFT_HANDLE, UNKNOWN
from hipify.settings import Settings
from hipify.tables import Row, load_tables
from hipify.tables.declarations import (
    RECORD_FORMS,
    Declaration,
    declarations,
    functions_of,
    records,
    types_of,
)

# Each comes after those whose types it uses.
_LIBRARIES = (
    *("runtime", "driver", "nvrtc", "nvtx", "cublas", "cublaslt"),
    *("cusparse", "cusolver", "cufft", "curand", "cudnn", "nccl"),
)
_SIDES = {"device": "__device__", "both": "HIPIFY_BOTH"}
_MARKED = {"CUdeviceptr_v2": DEVICE_POINTER, "cufftHandle": FFT_HANDLE}
# The headers here paste these names together.
_PASTED = re.compile(
    r"\w+4_(16|32)a|u?(long|longlong|double)4|__(nv_bfloat16|half)2?_raw|curandState\w+"
)
_LANGUAGE = {"const", "void", "char", "long", "double", "size_t", "wchar_t", "FILE"}
_LANGUAGE |= {f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)}


def prelude_text(has_standard_library: bool) -> str:
    by_hand = ["language.h", "standard.h" if has_standard_library else "no_standard.h"]
    by_hand += ["half.h", "kernel.h", "groups.h"]
    if has_standard_library:
        by_hand.append("templates.h")
    texts = [Path(__file__).with_name(name).read_text() for name in by_hand]
    types, device = list(_types()), list(records("device.txt"))
    functions = [[one.name, *one.parts] for name in _LIBRARIES for one in functions_of(name)]
    known = _words([texts, *types, *device]) | _LANGUAGE
    rows = [
        row
        for row in load_tables(Settings(rocm="99")).rows()
        if row.name.isidentifier() and row.library != "cub"
        if row.name not in known and not _PASTED.fullmatch(row.name)
    ]
    unknown_types = {row.name for row in rows if row.kind == "types"}
    unknown_types |= _words(record[1:] for record in functions) - known
    recorded = {name for name, *_ in functions}
    return "\n".join(
        [
            *texts,
            *(f"struct {name};" for form, name, *_ in types if form == "struct"),
            *(_type(*record) for record in types),
            *(f"using {name} = {UNKNOWN};" for name in sorted(unknown_types)),
            *(f"extern const {UNKNOWN} {row.name};" for row in rows if row.kind == "constants"),
            *(f"{_SIDES[side]} {_function(*record)}" for side, *record in device),
            *(_function(*record) for record in functions),
            *(_other_forms(row, row.name in recorded) for row in rows),
        ]
    )


def _words(lines: Iterable[list[str]]) -> set[str]:
    return set(re.findall(r"[A-Za-z_]\w*", " ".join(map(" ".join, lines))))


def _types() -> Iterator[list[str]]:
    """The rules need to know each member's type, and not where it lies. So a union is a struct."""
    retired = {name: fields for name, *fields in records("retired_fields.txt")}
    for declaration in _in_order_of_use():
        form, name = declaration.form, declaration.name
        if form in RECORD_FORMS:
            yield ["struct", name.replace(".", "_"), *_fields(declaration), *retired.get(name, ())]
        elif form not in ("aligned", "header"):
            yield [form, name, *declaration.parts]


def _in_order_of_use() -> Iterator[Declaration]:
    """Each once, and after the types that it holds by value."""
    written: set[tuple[str, tuple[str, ...]]] = set()

    def with_its_members(declaration: Declaration) -> Iterator[Declaration]:
        if (declaration.name, declaration.parts) in written:
            return
        written.add((declaration.name, declaration.parts))
        if declaration.form in RECORD_FORMS:
            used = [field.type for field in declaration.fields]
        else:
            used = [*declaration.parts] if declaration.form == "alias" else []
        for name in used:
            if held := declarations().get(name.partition("[")[0]):
                yield from with_its_members(held)
        yield declaration

    for library in _LIBRARIES:
        for declaration in types_of(library):
            yield from with_its_members(declaration)


def _fields(record: Declaration) -> Iterator[str]:
    for name, kind, _ in record.fields:
        if name:
            yield f"{name}:{kind.replace('.', '_')}"
        elif kind in declarations():
            yield from _fields(declarations()[kind])


def _named(kind: str, name: str = "") -> str:
    """Through the alias, an array or a function pointer needs no special syntax."""
    return f"hipify_prelude::Same<{kind}> {name}"


def _type(form: str, name: str, *rest: str) -> str:
    match form:
        case "macro":
            return f"#define {name} {rest[0]}"
        case "alias":
            return f"using {name} = {_MARKED.get(name, rest[0])};"
        case "enum":
            return f"enum {name} {{ {', '.join(rest)} }};"
        case "constant":
            kind, value = rest[0].replace("std::nullptr_t", "decltype(nullptr)"), rest[1]
            start = f"({kind}){value}" if value else "{}"
            return f"constexpr {_named(kind, name)} = {start};"
    fields = (_named(*reversed(field.split(":", 1))) + ";" for field in rest)
    return f"struct {name} {{ {' '.join(fields)} }};" if rest else ""


def _function(name: str, result: str, *parameters: str) -> str:
    listed = (
        _named(parameter.lstrip("="), "= {}" if parameter.startswith("=") else "")
        for parameter in parameters
    )
    return f"{result} {name}({', '.join(listed)});"


def _other_forms(row: Row, is_recorded: bool) -> str:
    """The runtime has templates beside its C functions, and forms from older releases."""
    if row.kind not in ("functions", "device"):
        return ""
    if row.library == "runtime" and row.kind == "functions":
        result = "cudaChannelFormatDesc" if "CreateChannelDesc" in row.name else "cudaError_t"
        return f"template <class...> {result} {row.name}(...);"
    return "" if is_recorded else f"HIPIFY_BOTH {UNKNOWN} {row.name}(...);"
