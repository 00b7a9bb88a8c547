import pytest

from hipify.base.errors import HipifyError
from hipify.verify.manifest import read_manifests


def read(folder, text, encoding="utf-8"):
    (folder / "verify.yaml").write_bytes(text.encode(encoding))
    return read_manifests(folder, ["main"])["main"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_reads_a_file_as_windows_saves_it(tmp_path, encoding):
    text = "version: 1\narguments: [010, no, 6.10]\nskip: café\n"
    saved = read(tmp_path, text.replace("\n", "\r\n"), encoding)
    assert saved == read(tmp_path, text)
    assert saved.arguments == ("010", "no", "6.10")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("timeot: 3", "unknown key 'timeot'"),
        ("timeout: soon", "expected a number"),
        ("skip: true", "give the reason"),
        ("flaky: {arch: gfx90a}", "give the reason"),
        ("skip: {reason: old, rocm: newest}", "expected releases"),
        ("expect: {ignore: ['(']}", "regular expression"),
        ("sources: [absent.cu]", "does not exist"),
        ("programs: {other: {}}", "unknown key 'other'"),
        ("exit_status: 1.5", "whole number"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, line, message):
    with pytest.raises(HipifyError, match=rf"verify\.yaml:2: .*{message}"):
        read(tmp_path, f"version: 1\n{line}\n")


def test_a_newer_format_is_refused(tmp_path):
    with pytest.raises(HipifyError, match="up to 1, not 2"):
        read(tmp_path, "version: 2\nnovelty: 1\n")


@pytest.mark.parametrize(
    ("condition", "applies"),
    [
        ("rocm: 6.4", True),
        ("rocm: 6", True),
        ("rocm: '>6.4'", False),
        ("rocm: '>=6.4, <7.0'", True),
        ("rocm: '<6.10'", True),
        ("arch: gfx9*", True),
        ("arch: [gfx90a, gfx942], rocm: 7", False),
        ("arch: gfx1100", False),
    ],
)
def test_marks_depend_on_architecture_and_release(tmp_path, condition, applies):
    (mark,) = read(tmp_path, f"version: 1\nskip: {{reason: why, {condition}}}").skip
    assert mark.applies(["gfx90a:xnack-"], (6, 4, 43484)) is applies
