"""One saved run of program/main.cu, and altered runs compared with it."""

import gzip
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers.verifying import hipify, verify_all, verify_one

SOURCE = Path(__file__).with_name("program") / "main.cu"
LAUNCHES = 36


def line_of(text):
    return next(n for n, line in enumerate(SOURCE.read_text().splitlines(), 1) if text in line)


@pytest.fixture(scope="module")
def folder(toolchain, tmp_path_factory):
    return Path(shutil.copytree(SOURCE.parent, tmp_path_factory.mktemp("trace") / "program"))


def altered(folder, alteration, manifest=""):
    (folder / "verify.yaml").write_text(f"version: 1\narguments: {alteration}\n{manifest}")
    return folder, "--device", "software"


@pytest.fixture(scope="module")
def trace(folder):
    path = folder.parent / "saved.trace"
    assert verify_one(*altered(folder, "none"), "--save-trace", path)["verdict"] == "passed"
    return path


@pytest.fixture
def compare(folder, trace):
    def compare(alteration, *options, manifest=""):
        return verify_one(*altered(folder, alteration, manifest), "--against", trace, *options)

    return compare


@pytest.mark.parametrize("alteration", ["none", "rounding", "padding", "order", "workspace"])
@pytest.mark.full
def test_what_does_not_count(compare, alteration):
    entry = compare(alteration)
    assert (entry["verdict"], entry["stdout"]) == ("passed", "finished\n"), entry["detail"]
    assert (entry["comparison"]["verdict"], entry["comparison"]["launches"]) == ("equal", LAUNCHES)


@pytest.mark.parametrize(
    ("alteration", "launch", "kernel", "element", "type_name", "count", "writer"),
    [
        ("factor", 1, "scale", "outputs[100]", "float", 156, "outputs[i] ="),
        ("member", 32, "link", "particles[7].position.y", "float", 1, "own.position ="),
        ("bits", 32, "link", "particles[0].age", "bit-field", 32, "own.age ="),
        ("pointer", 32, "link", "particles[0].next", "pointer", 32, "own.next ="),
        ("half", 33, "narrow", "outputs[0]", "__half", 256, "outputs[threadIdx.x] ="),
        ("variable", 34, "append", "checksum[0]", "unsigned int", 1, "atomicAdd(&checksum"),
        ("permutation", 35, "number", "numbers[0]", "int", 256, "numbers[threadIdx.x] ="),
        ("votes", 36, "claim", "tally[2]", "int", 1, "atomicAdd(&tally"),
    ],
)
def test_names_the_first_difference(
    compare, alteration, launch, kernel, element, type_name, count, writer
):
    entry = compare(alteration)
    found = entry["comparison"]["difference"]
    assert (entry["outcome"], found["launch"], found["kernel"]) == ("failed", launch, kernel)
    assert found["location"].endswith(f"main.cu:{line_of(f'void {kernel}(')}")
    assert (
        f"{element} ({type_name}) is {found['actual']}, not {found['expected']}" in entry["detail"]
    )
    assert found["count"] == count
    assert found["writer_location"].endswith(f"main.cu:{line_of(writer)}")
    assert entry["comparison"]["launches"] == launch


def test_an_element_that_only_the_reference_wrote(compare):
    detail = compare("skip")["detail"]
    assert "outputs[130] (float) is unwritten" in detail
    assert "No thread of this launch wrote it" in detail


def test_a_library_call_is_blamed_and_not_the_kernel_after_it(compare):
    found = compare("library")["comparison"]["difference"]
    assert found["statement"].startswith("cublasSaxpy(")
    assert found["location"].endswith(f"main.cu:{line_of('cublasSaxpy')}")


def test_other_inputs_that_are_the_same_in_every_run_are_a_difference(compare):
    entry = compare("input")
    assert entry["outcome"] == "failed"
    assert entry["comparison"]["difference"]["statement"].startswith("cudaMemcpy(inputs,")


def test_another_sequence_of_launches(compare):
    assert "The reference launches number here" in compare("missing")["detail"]


@pytest.mark.parametrize(
    ("alteration", "doubt"),
    [
        ("winner", "order of atomics"),
        ("random", "the host wrote"),
        ("unpaired", "the reference has no allocation"),
    ],
)
@pytest.mark.full
def test_what_cannot_be_decided_is_not_equal(compare, alteration, doubt, tmp_path):
    entry = compare(alteration, "--junit", tmp_path / "results.xml")
    assert (entry["verdict"], entry["comparison"]["verdict"]) == ("passed, undecided", "undecided")
    assert doubt in ElementTree.parse(tmp_path / "results.xml").find(".//skipped").get("message")


def test_the_manifest_sets_the_tolerance_and_ignores_kernels(compare):
    assert "kernel grow" in compare("rounding", manifest="compare: {tolerance: 1e-6}")["detail"]
    entry = compare("factor", manifest="compare: {ignore: [sca*]}")
    assert entry["verdict"] == "passed"
    assert "apart from 1 launch that the manifest ignores" in entry["detail"]


def test_an_endless_program_is_cut_short(folder):
    wide, narrow = verify_all(*altered(folder, "endless"), "--cross-check", "--launches", 50)
    assert wide["verdict"] == narrow["verdict"] == "passed, cut short"
    assert narrow["comparison"]["launches"] == 50
    alone = verify_one(*altered(folder, "endless"), "--launches", 3)
    assert alone["cut_short"] == "cut short after 3 launches"


@pytest.mark.full
def test_a_comparison_ends_with_a_reference_that_was_cut_short(folder, tmp_path):
    verify_one(*altered(folder, "none"), "--save-trace", tmp_path / "short", "--launches", 2)
    entry = verify_one(*altered(folder, "none"), "--against", tmp_path / "short")
    assert (entry["verdict"], entry["comparison"]["launches"]) == ("passed, cut short", 2)
    endless = verify_one(*altered(folder, "endless", "timeout: 5"), "--against", tmp_path / "short")
    assert endless["outcome"] == "timed out"
    assert "--launches" in endless["detail"]


def test_a_difference_that_a_cut_leaves_unused_is_undecided(compare):
    entry = compare("library", "--launches", 31)
    assert entry["verdict"] == "passed, undecided, cut short"
    assert "cublasSaxpy" in entry["detail"]


def test_the_html_report_shows_the_difference(compare, folder, tmp_path):
    detail = compare("factor", "--json", tmp_path / "results.json")["detail"]
    page = hipify(
        "report", folder, "--verify-results", tmp_path / "results.json", "--format", "html"
    )
    assert detail.partition("): ")[2].partition(".")[0] in page.stdout


def step(allocated, changes="[]"):
    fields = '"kind": "host", "label": "", "shape": [], "freed": []'
    return f'{{{fields}, "allocated": {allocated}, "changes": {changes}}}'


def trace_of(line):
    header = '{"format": "hipify-trace", "version": 1, "origin": "a test"}'
    return gzip.compress(f'{header}\n{line}\n{{"complete": true}}\n'.encode())


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:-6] + b"??" + data[-4:], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: trace_of("[" * 100_000), "damaged"),
        (lambda data: trace_of(step(allocated="[[9, 1, Infinity, 0]]")), "damaged"),
        (lambda data: trace_of(step(allocated="[[9, 1, -5, 0]]")), "damaged"),
        (lambda data: trace_of(step(allocated=f"[[9, 1, {1 << 50}, 0]]")), "GB of device memory"),
        (
            lambda data: trace_of(step(f"[[9, 1, {1 << 40}, 0]]", f"[[9, 0, {1 << 40}]]")),
            "damaged",
        ),
        (lambda data: b"some text", "not a trace"),
        (
            lambda data: gzip.compress(b'{"format": "hipify-trace", "version": 2}\n'),
            "a newer hipify",
        ),
    ],
)
def test_a_damaged_trace_is_refused(folder, trace, tmp_path, damage, words):
    (tmp_path / "bad").write_bytes(damage(trace.read_bytes()))
    done = hipify("verify", folder, "--against", tmp_path / "bad")
    assert done.returncode == 2
    assert words in done.stderr


def test_a_trace_replaces_only_a_trace(folder, trace, tmp_path):
    done = hipify("verify", folder, "--save-trace", folder / "main.cu")
    assert (done.returncode, (folder / "main.cu").read_text()) == (2, SOURCE.read_text())
    shutil.copy(trace, tmp_path / "old")
    assert verify_one(*altered(folder, "none"), "--save-trace", tmp_path / "old", "--launches", 1)[
        "acceptable"
    ]
