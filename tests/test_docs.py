import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from helpers.verifying import hipify as run_hipify

import hipify

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]


def test_generated_pages_are_current():
    pages = runpy.run_path(str(ROOT / "tools/generate_docs.py"))["pages"]()
    stale = [name for name, text in pages.items() if not _holds(ROOT / "docs" / name, text)]
    assert stale == [], "run tools/generate_docs.py"


def _holds(path, text):
    return path.is_file() and path.read_text() == text


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


def test_the_readme_shows_what_hipify_writes(tmp_path):
    (example,) = re.findall(r"```diff\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    lines = example.splitlines(keepends=True)
    (tmp_path / "a.cu").write_text("".join(line[1:] or line for line in lines if line[0] != "+"))
    (result,) = hipify.translate_project(tmp_path, tmp_path / "out")
    assert result.output.read_text() == "".join(
        line[1:] or line for line in lines if line[0] != "-"
    )


def test_the_library_example_runs(tmp_path, monkeypatch, capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.DOTALL
    )
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cuda").mkdir()
    (tmp_path / "cuda/a.cu").write_text("cudaStream_t s;\n")
    exec(example, {})
    assert "hipFree(p);" in capsys.readouterr().out
    assert "hipStream_t s;" in (tmp_path / "hip/a.hip").read_text()


def test_the_readmes_first_project_builds_and_passes(toolchain, tmp_path):
    readme = (ROOT / "README.md").read_text()
    (folder,) = re.findall(r"(?m)^\$ cd (.+)", readme)
    project = shutil.copytree(ROOT / folder, tmp_path / "project")
    for command in re.findall(r"(?m)^\$ hipify (run .+)", readme):
        done = run_hipify(*command.split(), cwd=project)
        assert done.returncode == 0, done.stdout + done.stderr
    assert "100% tests passed" in done.stdout


def _side(diff, left_out):
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != left_out)


@pytest.mark.full
def test_the_walkthrough_goes_as_it_says(toolchain, tmp_path):
    project = shutil.copytree(ROOT / "docs/transpose", tmp_path / "transpose")
    source = project / "transpose.cu"
    page = (ROOT / "docs/walkthrough.md").read_text()
    for language, block in re.findall(r"(?ms)^```(diff|console)\n(.*?)^```", page):
        if language == "diff":
            assert _side(block, "+") in source.read_text()
            source.write_text(source.read_text().replace(_side(block, "+"), _side(block, "-")))
            continue
        for step in block.split("$ hipify ")[1:]:
            command, *shown = step.splitlines()
            done = run_hipify(*shlex.split(command), cwd=project)
            assert shown or done.returncode == 0, done.stdout + done.stderr
            for line in shown:
                assert line in done.stdout + done.stderr
