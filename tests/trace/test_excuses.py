"""A difference fails unless a test of the kernel itself accounts for it."""

import shutil
from pathlib import Path

import pytest
from helpers.verifying import verify_all, verify_one


@pytest.fixture(scope="module")
def folder(toolchain, tmp_path_factory):
    source = Path(__file__).with_name("excuses")
    return Path(shutil.copytree(source, tmp_path_factory.mktemp("excuses") / "program"))


def with_arguments(folder, arguments):
    (folder / "verify.yaml").write_text(f"version: 1\narguments: {arguments}\nmust_launch: false")
    return folder, "--device", "software"


def compare_altered(folder, case):
    trace = folder.parent / "trace"
    assert verify_one(*with_arguments(folder, case), "--save-trace", trace)["verdict"] == "passed"
    return verify_one(*with_arguments(folder, f"{case} altered"), "--against", trace)


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("largest_float", "distances[0] (float) is 1.5, not 1"),
        ("round_sentinel", "distances[0] (float) is 1.5, not 1"),
        ("one_large_input", "outputs[3] (float) is 0, not 8"),
        ("untyped_integers", "numbers[0] (a byte of unknown type)"),
        ("short_grid", "This run launches it with <<<7, 8>>>, and the reference with <<<8, 8>>>."),
        ("graph", "`cudaGraphLaunch("),
        ("library_over_sentinels", "`cublasSgemv("),
        ("library_after_untyped_rounding", "`cublasSgemv("),
        ("library_after_junk", "`cublasSgemv("),
        ("ends_before_library_call", "The reference makes this call, and this run has ended."),
        ("library_call_left_out", "Only the reference makes this call."),
    ],
)
def test_nothing_excuses(folder, case, words):
    entry = compare_altered(folder, case)
    assert (entry["outcome"], entry["comparison"]["verdict"]) == ("failed", "different")
    assert words in entry["detail"]


def test_rounding_that_cancellation_magnifies_is_no_failure(folder):
    entry = compare_altered(folder, "cancellation")
    assert entry["verdict"] == "passed, undecided"
    assert "a change of the kernel's inputs" in entry["detail"]


def test_each_gpu_may_have_its_own_grid_of_partial_results(folder):
    entries = verify_all(*with_arguments(folder, "fitted_grid"), "--cross-check")
    assert [entry["verdict"] for entry in entries] == ["passed, undecided"] * 2


@pytest.mark.parametrize(
    ("arguments", "launch"), [("fitted_short_grid", 1), ("fitted_grid altered", 2)]
)
@pytest.mark.full
def test_such_a_grid_hides_no_other_fault(folder, arguments, launch):
    for entry in verify_all(*with_arguments(folder, arguments), "--cross-check"):
        difference = entry["comparison"]["difference"]
        assert (entry["outcome"], difference["kernel"]) == ("failed", "number")
        assert difference["launch"] == launch
