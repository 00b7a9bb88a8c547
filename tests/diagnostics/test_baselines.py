"""`released_baselines` holds a project, and the baselines that two earlier commits wrote for it."""

import json
import shutil
from pathlib import Path

import pytest

from hipify import Diagnostic, HipifyError
from hipify.cli.main import main
from hipify.diagnostics.baseline import new_diagnostics, write_baseline

RELEASED = Path(__file__).with_name("released_baselines")


def reported(project, baseline, capsys):
    main(["check", str(project), "--baseline", str(project / baseline), "--format", "json"])
    return [found["message"] for found in json.loads(capsys.readouterr().out)["diagnostics"]]


def test_a_released_baseline_silences_what_it_lists_and_no_more(tmp_path, capsys):
    project = shutil.copytree(RELEASED, tmp_path / "project")
    use = "`nppiFilter_8u_C1R` cannot be ported: ROCm has no library with NPP's interface"
    assert reported(project, "684398e.json", capsys) == []
    # That release reported a library only at its header.
    assert reported(project, "12e01bc.json", capsys) == [use, use]
    with open(project / "a.cu", "a") as source:
        source.write("void again() { nppiFilter_8u_C1R(); }\n")
    assert reported(project, "684398e.json", capsys) == [use]


def test_only_an_entry_of_another_release_may_be_worded_differently(tmp_path):
    path = tmp_path / "baseline.json"
    old = Diagnostic(str(tmp_path / "a.cu"), 1, 1, "error", "HIP101", "`f` isn't there, it's gone")
    reworded, other = old._replace(message="HIP lacks `f`"), old._replace(message="HIP lacks `g`")
    write_baseline(path, [old])
    assert new_diagnostics(path, [reworded]) == [reworded]
    path.write_text(json.dumps(json.loads(path.read_text()) | {"release": "0.0.1"}))
    assert new_diagnostics(path, [other, reworded, reworded]) == [other, reworded]
    assert new_diagnostics(path, [reworded, old]) == [reworded]


def test_baseline_moves_with_the_project(tmp_path):
    def finding(folder, line):
        return Diagnostic(
            str(tmp_path / folder / "a.cu"), line, 1, "error", "HIP101", "no such name"
        )

    write_baseline(tmp_path / "here/baseline.json", [finding("here", 1)])
    (tmp_path / "here").rename(tmp_path / "there")
    findings = [finding("there", 5), finding("there", 9)]
    assert new_diagnostics(tmp_path / "there/baseline.json", findings) == findings[1:]


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"version": 2}', "format version 2"), ("[", "not a baseline"), (None, "--write-baseline")],
)
def test_unusable_baseline(tmp_path, text, message):
    if text:
        (tmp_path / "baseline.json").write_text(text)
    with pytest.raises(HipifyError, match=message):
        new_diagnostics(tmp_path / "baseline.json", [])
