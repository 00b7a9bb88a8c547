import json
from pathlib import Path
from xml.etree import ElementTree

from hipify.verify.formats import as_json, as_junit, as_text
from hipify.verify.results import Outcome, Result, Stage


def result(name, outcome, **fields):
    return Result(name, Path(name), ("gfx90a",), Stage.RUN, outcome, device="AMD GPU", **fields)


RESULTS = [
    result("good", Outcome.PASSED),
    result("<bad>", Outcome.FAILED, detail="exit status 1", stdout="\x1b[2J]]>&\x00"),
    result("slow", Outcome.TIMED_OUT),
    result("odd", Outcome.UNSUPPORTED),
    result("known", Outcome.FAILED, expected_failure="a bug"),
    result("mended", Outcome.PASSED, expected_failure="a bug"),
    result("moody", Outcome.PASSED, flaky="a race"),
    result("left", Outcome.SKIPPED),
]


def test_junit_is_well_formed_whatever_a_program_prints():
    suite = ElementTree.fromstring(as_junit(RESULTS, "ROCm")).find("testsuite")
    counts = [suite.get(name) for name in ("tests", "failures", "errors", "skipped")]
    assert counts == ["8", "3", "1", "2"]
    assert suite.findall("testcase")[1].get("name") == "<bad> [gfx90a]"
    assert len(suite.findall("testcase/flakyFailure")) == 1


def test_json_says_which_results_would_fail_a_run():
    document = json.loads(as_json(RESULTS, "ROCm"))
    assert (document["version"], document["acceptable"]) == (1, False)
    refused = [entry["name"] for entry in document["programs"] if not entry["acceptable"]]
    assert refused == ["<bad>", "slow", "odd", "mended"]


def test_the_table_sends_no_control_codes_to_the_terminal():
    text = as_text(RESULTS, "ROCm")
    assert "\x1b" not in text
    assert "Ran on the AMD GPU." in text
    assert "software device" not in text
