"""Every recorded name that ROCm lacks can be declared, all at once, in C and in C++."""

import re
from collections import Counter

import pytest
from helpers.table_probes import assert_compiles, has_outdated_rccl, labelled

from hipify.settings import Settings
from hipify.support import guard_of
from hipify.tables import load_tables
from hipify.tables.declarations import declarations
from hipify.tables.unported import unported

CPP_ONLY = re.compile(r"(?i)cublasLt|cufft_?Xt|cufft_CB|cufftJIT|cudaLibXt")


def declarable(tables):
    names = unported(tables)
    lacking = (name for name in declarations() if name.isidentifier() and names.lacks(name))
    return {name: header for name in lacking if (header := names.header_for(name))}


def mention(name, tables):
    if unported(tables).is_constant(name):
        return f"int is_{name}(long long value) {{ return value == (long long){name}; }}"
    if declarations()[name].form != "function":
        return f"{name} *pointer_to_{name};"
    return f"#ifndef __cplusplus\n__typeof__({name}) *address_of_{name};\n#endif"


def switch(enumeration, tables, declared):
    """ROCm's constants for CUDA's may coincide, and no declared one may be among them."""
    rows = {value: tables.row(name) for name, value in enumeration.enumerators.items()}
    labels = [row.name for row in rows.values() if row and row.name in declared]
    ported = [row.to for row in rows.values() if row and row.is_rename and not row.support]
    cases = "".join(f"case {label}: " for label in labels)
    checks = (
        f"static_assert((long){name} < 1 << 20 || (long){name} >= 1 << 30);" for name in ported
    )
    return f"void is_{labels[0]}_distinct(long v) {{ switch (v) {{ {cases}; }} {''.join(checks)} }}"


@pytest.mark.parametrize("suffix", [".c", ".hip"])
def test_every_declaration_compiles(toolchain, tmp_path, suffix):
    tables = load_tables(Settings(rocm=toolchain.release))
    declared = declarable(tables)
    assert len(declared) > 5000
    if has_outdated_rccl(toolchain):
        declared = {name: one for name, one in declared.items() if "nccl" not in name.lower()}
    if suffix == ".c":  # ROCm's headers for these are C++.
        declared = {name: one for name, one in declared.items() if not CPP_ONLY.match(name)}
    for name, header in unported(tables).headers(declared.values()).items():
        (tmp_path / name).write_text(header.text)
    source = "".join(
        labelled(name, f'#include "{header}"\n{mention(name, tables)}')
        for name, header in declared.items()
    )
    enumerations = {
        one: None
        for name, one in declarations().items()
        if name in declared and name in one.enumerators
    }
    for enumeration in enumerations if suffix == ".hip" else ():
        source += labelled(enumeration.name, switch(enumeration, tables, declared))
    assert_compiles(toolchain, tmp_path / f"all{suffix}", source)


def test_no_two_headers_differ_only_in_case():
    headers = set(declarable(load_tables(Settings(rocm="6.4"))).values())
    assert [guard for guard, count in Counter(map(guard_of, headers)).items() if count > 1] == []
