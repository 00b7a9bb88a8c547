"""`--merge` keeps hand edits, and a conflict loses neither side."""

import json
import resource

import pytest
from helpers.converting import run_hipify, write_files

SOURCE = "void a() { cudaFree(0); }\n\n\n\nvoid b() {}\n\n\n\nvoid c() {}\n"


@pytest.fixture
def project(tmp_path):
    write_files(tmp_path / "in", {"a.cu": SOURCE, "notes.txt": "one\n"})
    assert convert(tmp_path).returncode == 0
    return tmp_path


def convert(project, *flags):
    return run_hipify("convert", "in", "-o", "out", *flags, cwd=project)


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_edits_survive_several_changes_of_the_source(project):
    edit(project / "out/a.hip", "b() {}", "b() { tuned(); }")
    for name in ("cudaDeviceReset", "cudaDeviceSynchronize"):
        (project / "in/a.cu").write_text(SOURCE.replace("c() {}", f"c() {{ {name}(); }}"))
        assert convert(project).returncode == 1
        assert convert(project, "--merge").returncode == 0
        text = (project / "out/a.hip").read_text()
        assert "tuned();" in text and name.replace("cuda", "hip") in text
    assert "hipDeviceReset" not in text
    assert "wrote 0" in convert(project, "--merge").stderr


def test_a_conflict_holds_both_sides_and_is_reported_until_settled(project):
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    edit(project / "in/a.cu", "b() {}", "b() { theirs(); }")
    for _ in range(2):
        done = convert(project, "--merge")
        assert done.returncode == 1 and "[HIP015]" in done.stderr
    text = (project / "out/a.hip").read_text()
    assert text.count("mine();") == text.count("theirs();") == text.count("<<<<<<<") == 1


def test_line_ends_that_an_editor_changed_are_no_conflict(project):
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    edit(project / "out/a.hip", "\n", "\r\n")
    edit(project / "in/a.cu", "c() {}", "c() { theirs(); }")
    assert convert(project, "--merge").returncode == 0
    assert (
        b"mine(); }\r\n\r\n\r\n\r\nvoid c() { theirs(); }\r\n"
        in (project / "out/a.hip").read_bytes()
    )


def test_output_of_a_release_that_kept_no_base_loses_nothing(project):
    path = project / "out/.hipify-output.json"
    record = json.loads(path.read_text())
    for row in record["files"].values():
        row.pop("base", None)
    path.write_text(json.dumps(record))
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    edit(project / "out/notes.txt", "one", "two")
    assert convert(project, "--merge").returncode == 0
    edit(project / "in/a.cu", "c() {}", "c() { theirs(); }")
    assert convert(project, "--merge").returncode == 1
    text = (project / "out/a.hip").read_text()
    assert "mine();" in text and "theirs();" in text
    assert (project / "out/notes.txt").read_text() == "two\n"


def test_a_binary_file_is_left(project):
    for name, byte in (("in", b"a"), ("out", b"b")):
        (project / name / "notes.txt").write_bytes(b"\0" + byte)
    assert "[HIP010]" in convert(project, "--merge").stderr
    assert (project / "out/notes.txt").read_bytes() == b"\0b"


def test_it_needs_an_output_folder(project):
    assert run_hipify("convert", "in", "--in-place", "--merge", cwd=project).returncode == 2


def check(project):
    return run_hipify("check", "in", "-o", "out", cwd=project)


def test_merged_output_is_current_until_either_side_changes(project):
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    assert "it was edited by hand. Convert again, with --merge" in check(project).stderr
    edit(project / "in/a.cu", "c() {}", "c() { theirs(); }")
    assert convert(project, "--merge").returncode == 0
    assert (check(project).returncode, convert(project).returncode) == (0, 0)
    for path in ("in/a.cu", "out/a.hip"):
        edit(project / path, "Free(0)", "Free(nullptr)")
        assert "[HIP012]" in check(project).stderr
        assert convert(project, "--merge").returncode == 0
        assert check(project).returncode == 0
        edit(project / "out/a.hip", "Free(nullptr)", "Free(0)")
        convert(project, "--merge")
    assert convert(project, "--force").returncode == 0
    assert "mine" not in (project / "out/a.hip").read_text()


def test_a_conflict_fails_the_check_until_it_is_settled(project):
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    edit(project / "in/a.cu", "b() {}", "b() { theirs(); }")
    convert(project, "--merge")
    assert "[HIP015]" in check(project).stderr and "[HIP015]" in convert(project).stderr
    (project / "out/a.hip").write_text("void b() { mine(); theirs(); }\n")
    assert check(project).returncode == 0


def convert_on_a_full_disk(project, *flags):
    with open(project / "in/a.cu", "a") as source:
        source.write("// padding\n" * 400)
    limit = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2048, 2048))}
    done = run_hipify("convert", "in", "-o", "out", *flags, cwd=project, **limit)
    assert "[HIP011]" in done.stderr


def test_a_failed_write_keeps_the_base(project):
    convert_on_a_full_disk(project)
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    assert convert(project, "--merge").returncode == 0
    text = (project / "out/a.hip").read_text()
    assert "mine();" in text and "padding" in text


def test_a_failed_overwrite_does_not_make_hand_edits_ours(project):
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    convert_on_a_full_disk(project, "--force")
    assert "[HIP010]" in convert(project).stderr
    assert "mine();" in (project / "out/a.hip").read_text()


def test_a_damaged_base_is_named_and_the_file_is_left(project):
    edit(project / "out/.hipify-output.json", '"base": "', '"base": "AAAA')
    edit(project / "out/a.hip", "b() {}", "b() { mine(); }")
    edit(project / "in/a.cu", "c() {}", "c() { theirs(); }")
    before = (project / "out/a.hip").read_bytes()
    done = convert(project, "--merge")
    assert done.returncode == 1 and ".hipify-output.json is damaged" in done.stderr
    assert (project / "out/a.hip").read_bytes() == before
