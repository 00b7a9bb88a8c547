import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from helpers.converting import converted, findings

import hipify
from hipify.tables import MAPPINGS
from hipify.tables.reading import ROW_KEYS, TABLE_KEYS

TABLE = """\
version: 1
library: mine
headers:
  old.h: new/new.h
functions:
  cudaFree: trackedFree
  oldSwap: {calls: {2: "newSwap($2, $1)"}}
  oldCast: {calls: {any: "newCast((void *)$1, $3*)"}}
  oldMore: {calls: {any: "newMore($*, 0)"}}
  oldLate: {to: newLate, since: "10.0"}
unsupported:
  - {reason: it is gone, instead: Do without, names: [oldGone]}
"""


@pytest.fixture
def table(tmp_path):
    (tmp_path / "mine.yaml").write_text(TABLE)
    return [tmp_path / "mine.yaml"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("#include <old.h>\ncudaFree(p);", "#include <new/new.h>\ntrackedFree(p);"),
        ("oldSwap(f(a, b), // why\n  g<int, 2>(c));", "newSwap(g<int, 2>(c), // why\n  f(a, b));"),
        ("oldSwap(oldSwap(a, b), cudaSuccess);", "newSwap(hipSuccess, newSwap(b, a));"),
        ("oldSwap(a < b, c > d);", "newSwap(c > d, a < b);"),
        (
            "oldCast(p + 1, x, a, b); oldCast(&s->p[1], x);",
            "newCast((void *)(p + 1), a, b); newCast((void *)&s->p[1]);",
        ),
        ("#define M(p) oldCast(p, 0, 1)", "#define M(p) newCast((void *)(p), 1)"),
        (
            "#define M(...) oldMore(__VA_ARGS__)\noldMore();",
            "#define M(...) newMore(__VA_ARGS__, 0)\nnewMore(0);",
        ),
    ],
)
def test_rows(table, source, expected):
    assert converted(source, tables=table) == expected


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("oldGone();", "HIP101"),
        ("auto f = &oldSwap;", "HIP103"),
        ("oldSwap(a);", "HIP103"),
        ("oldSwap(a,\n#if X\nb\n#endif\n);", "HIP103"),
        ("oldLate();", "HIP105"),
        ("oldCast(p, i++);", "HIP106"),
    ],
)
def test_problems(table, source, code):
    assert findings(source, tables=table) == [(1, code)]


def test_a_newer_rocm_selects_its_rows(table):
    assert converted("oldLate();", tables=table, rocm="10.0") == "newLate();"


def test_a_library_can_be_left_out():
    source = "#include <cusparse.h>\ncusparseHandle_t h; cudaStream_t s;"
    assert converted(source, skip_libraries=["cusparse"]) == source.replace("cudaS", "hipS")
    with pytest.raises(hipify.HipifyError, match="cannot skip 'nothing'"):
        converted(source, skip_libraries=["nothing"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("functions: {a: b}", ":1: the file must state its format"),
        ("version: 2", ":1: this release reads format versions up to 1"),
        ("version: 1\nfuncs: {}", ":2: unknown key 'funcs'"),
        ("version: 1\nfunctions:\n  a: b\n  a: c", ":4: 'a' is given twice"),
        ("version: 1\nfunctions:\n  a:", ":3: the row has no target"),
        ("version: 1\nfunctions:\n  a b: c", ":3: 'a b' is not a valid name"),
        ("version: 1\nfunctions:\n  a: {calls: {1: f($2)}}", ":3: the call has no argument $2"),
        ("version: 1\nfunctions:\n  a: {support: ../x.h}", ":3: hipify has no support header"),
        ("version: 1\nfunctions:\n\ta: b", ":3: not valid YAML"),
        ("version: 1\nfunctions: [a]", ":2: expected `key: value` pairs"),
        ("a: " + "[" * 300, ": nested more than"),
        ("version:\xa01\nlibrary: a", ":2: not valid YAML"),
        ("", ":1: the file is empty"),
    ],
    ids=range(13),
)
def test_a_mistake_is_reported_with_its_file_and_line(tmp_path, text, message):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(hipify.HipifyError) as raised:
        converted("", tables=[tmp_path / "bad.yaml"])
    assert f"bad.yaml{message}" in str(raised.value)
    assert ("no-break space" in str(raised.value)) == ("\xa0" in text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "t.yaml").write_bytes(f"# café\n{TABLE}".replace("\n", "\r\n").encode(encoding))
    assert converted("cudaFree(p);", tables=[tmp_path / "t.yaml"]) == "trackedFree(p);"


def test_the_schema_and_the_reader_agree():
    schema = json.loads(Path(MAPPINGS, "schema.json").read_text())
    assert set(schema["properties"]) == set(TABLE_KEYS)
    assert set(schema["$defs"]["row"]["anyOf"][1]["properties"]) == set(ROW_KEYS)
    validator = jsonschema.Draft202012Validator(schema)
    for path in [*Path(MAPPINGS).glob("*.yaml"), *Path(MAPPINGS).glob("profiles/*.yaml")]:
        table = yaml.load(path.read_text(), yaml.CSafeLoader)
        validator.validate(json.loads(json.dumps(table)))


def test_a_released_table_may_name_a_support_header_that_has_been_replaced(tmp_path):
    rows = "  surf2Dread: {support: surfaces.h}\n  peek: {to: surf1Dread, support: surfaces.h}\n"
    (tmp_path / "mine.yaml").write_text(f"version: 1\nlibrary: mine\nfunctions:\n{rows}")
    text = converted("surf2Dread(&v, s, 0, 0); peek(&v, s, 0);", tables=[tmp_path / "mine.yaml"])
    assert "hipify::surf2Dread(&v, s, 0, 0); hipify::surf1Dread(&v, s, 0);" in text
    assert "HIPIFY_SUPPORT_SURFACE_ACCESS_H" in text
