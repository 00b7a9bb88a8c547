"""Everything that a table names on the ROCm side exists in the installed ROCm."""

import re

import pytest
from helpers.table_probes import assert_compiles, labelled

from hipify.settings import Settings
from hipify.support import header_paths, support_text
from hipify.tables import load_tables

NAME = re.compile(r"(?<![\w$.])[A-Za-z_]\w*(?:::\w+)*")
KEYWORDS = set(
    re.findall(
        r"\w+",
        "__attribute__ bool char const const_cast do double enum false float if inline int long"
        " nullptr pure reinterpret_cast short signed sizeof static_cast struct true unsigned void"
        " volatile while",
    )
)
# Switches that a program defines and that ROCm's headers only test.
SWITCH = re.compile(r"__HIP_NO_\w+|HIP_API_PER_THREAD_DEFAULT_STREAM")
# HIP declares this typedef for C++ only.
CPP_ONLY_TYPES = ("CUtexref",)
C_LIBRARIES = ("runtime", "driver", "nvrtc", "nvtx")
CPP_ONLY_SUPPORT = ("trace_scopes.h",)


def supported_rows(tables):
    return [row for row in tables.rows() if row.unsupported is None]


def includes(rows):
    headers = ["hip/hip_runtime.h"]
    for row in rows:
        headers += [row.to if row.kind == "headers" else None, row.include, row.support]
    return "".join(f"#include <{header}>\n" for header in dict.fromkeys(headers) if header)


def names_used_by(row, tables):
    """The ROCm names in a row's targets. A row with only support code keeps its own name."""
    texts = [*row.calls.values(), *([] if row.to is None else [row.to])]
    if not texts:
        outer, separator, inner = row.name.partition("::")
        namespace = tables.row(outer) if separator else None
        texts = [f"{namespace.to}::{inner}" if namespace and namespace.to else row.name]
    return {name for text in texts for name in NAME.findall(text)} - KEYWORDS


def probe(row, name):
    if row.kind == "guards":
        return f"#ifndef {name}\n#error {name} is not defined\n#endif"
    if row.kind == "namespaces":
        return f"namespace PROBE {{ namespace alias = ::{name}; }}"
    declaration = f"namespace PROBE {{ using ::{name}; }}"
    if "::" in name:
        return declaration
    return f"#ifndef {name}\n#if !__has_builtin({name})\n{declaration}\n#endif\n#endif"


def test_every_target_exists(toolchain, tmp_path):
    tables = load_tables(Settings(rocm=toolchain.release))
    rows = supported_rows(tables)
    probes = {
        name: (row.name, probe(row, name))
        for row in rows
        if row.kind not in ("headers", "versions")
        for name in names_used_by(row, tables)
        if not SWITCH.fullmatch(name)
    }
    source = includes(rows) + "".join(
        labelled(label, text.replace("PROBE", f"probe{number}"))
        for number, (label, text) in enumerate(probes.values())
    )
    assert len(probes) > 4000
    assert_compiles(toolchain, tmp_path / "targets.hip", source)


def test_the_c_interfaces_stay_valid_c(toolchain, tmp_path):
    """A CUDA typedef may not become a name that C knows only as a tag."""
    rows = [
        row
        for row in supported_rows(load_tables(Settings(rocm=toolchain.release)))
        if row.library in C_LIBRARIES and row.support not in CPP_ONLY_SUPPORT
    ]
    typedefs = [
        row
        for row in rows
        if row.kind == "types"
        and row.name not in CPP_ONLY_TYPES
        and re.fullmatch(r"CU.*(?<!_st)(?<!_enum)(?<!_union)|.*_t", row.name)
    ]
    source = includes(rows) + "".join(
        labelled(row.name, f"{row.to} *probe{number};") for number, row in enumerate(typedefs)
    )
    assert_compiles(toolchain, tmp_path / "types.c", source)


@pytest.mark.parametrize("settings", [Settings(rocm="99.0"), Settings(warp="native")])
def test_no_target_is_converted_again(settings):
    tables = load_tables(settings)
    again = [
        (row.name, name)
        for row in supported_rows(tables)
        if row.kind not in ("headers", "versions")
        for name in names_used_by(row, tables)
        if name != row.name and (other := tables.row(name)) and other.kind != "device"
        if other.to or other.calls or other.unsupported
    ]
    assert again == []


def test_no_header_is_converted_again():
    tables = load_tables(Settings())
    targets = [
        row.to
        for row in supported_rows(tables)
        if row.kind == "headers" and row.to not in (None, row.name)
    ]
    assert [target for target in targets if tables.header(target)] == []


def test_every_support_header_exists():
    named = {row.support for row in load_tables(Settings(rocm="99.0")).rows() if row.support}
    assert named - header_paths().keys() == set()


def test_every_refusal_and_warning_gives_a_way_out():
    rows = load_tables(Settings()).rows()
    assert [row.name for row in rows if (row.unsupported or row.warning) and not row.instead] == []


def test_no_two_support_headers_define_one_macro_of_ours():
    definers = {}
    for header in header_paths():
        text = support_text(header)
        for macro in re.findall(r"(?m)^#\s*define (HIPIFY_\w+)", text):
            if not re.search(rf"#\s*(undef|ifndef) {macro}\b", text):
                definers.setdefault(macro, set()).add(header)
    assert {macro: headers for macro, headers in definers.items() if len(headers) > 1} == {}
