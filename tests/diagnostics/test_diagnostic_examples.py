"""The example on a diagnostic's page gets that diagnostic, and its corrected form does not."""

from pathlib import Path

import pytest
import yaml
from helpers.converting import write_files

import hipify
from hipify.report.catalogue import all_codes

EXAMPLES = yaml.safe_load(
    (Path(__file__).parents[2] / "tools/diagnostic_examples.yaml").read_text()
)
CONVERTED = [code for code, example in EXAMPLES.items() if "shown_as" not in example]


def codes_for(example, side, folder):
    text = example.get("prefix", "") + example[side] + "\n" + example.get("suffix", "")
    write_files(folder, {example.get("file", "example.cu"): text, **example.get("beside", {})})
    settings = hipify.Settings(**example.get("settings", {}))
    results = hipify.translate_project(folder, folder.with_suffix(".out"), settings=settings)
    return {diagnostic.code for result in results for diagnostic in result.diagnostics}


def test_each_code_has_an_example():
    assert EXAMPLES.keys() == all_codes().keys()


@pytest.mark.parametrize("code", CONVERTED)
def test_it_is_reported_before_and_not_after(code, tmp_path):
    assert code in codes_for(EXAMPLES[code], "before", tmp_path / "before")
    assert code not in codes_for(EXAMPLES[code], "after", tmp_path / "after")
