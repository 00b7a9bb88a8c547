import json
import os
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from helpers.verifying import hipify, write_files

from hipify.verify.formats import as_json
from hipify.verify.results import Outcome, Result, Stage

MARKUP = "</script><img src=x onerror=alert(1)><!--"
ODD_NAME = "<b>odd & 'name'.cu"
PROJECT = {
    "easy.cpp": "#include <cusparse.h>\nvoid f(cusparseHandle_t h) { cusparseDestroy(h); }\n",
    "hard.cu": "#include <cuda_runtime.h>\n"
    "void f() { cudaGraphConditionalHandleCreate(); }\n"
    "void g() { cudaDeviceSynchronize(); }\n",
    ODD_NAME: f"#include <cuda_runtime.h>\n// {MARKUP} $data\n"
    "void f() { cudaGraphConditionalHandleCreate(); }\n",
    "plain.c": "int plain;\n",
}


@pytest.fixture
def project(tmp_path):
    return write_files(tmp_path / "project", PROJECT)


@pytest.fixture
def results(tmp_path):
    failure = Result(
        "solver", tmp_path, ("gfx900",), Stage.RUN, Outcome.FAILED, MARKUP, "software device"
    )
    (tmp_path / "results.json").write_text(as_json([failure], "ROCm"))
    return tmp_path / "results.json"


def test_json_counts_files_lines_libraries_and_causes(project):
    done = hipify("report", project, "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["version"]) == (1, 1)
    assert report["summary"] == {
        "files_read": 4,
        "files": {"automatic": 1, "review": 0, "manual": 2, "percent_automatic": 33.3},
        "lines": {"automatic": 5, "review": 0, "manual": 2, "percent_automatic": 71.4},
    }
    uses = {each["name"]: [*each["uses"].values()][:3] for each in report["libraries"]}
    assert uses == {"runtime": [1, 0, 2], "cusparse": [2, 0, 0]}
    (cause,) = report["causes"]
    assert cause["names"] == ["cudaGraphConditionalHandleCreate"]
    assert cause["way_out"]
    assert cause["places"] == [{"file": ODD_NAME, "line": 3}, {"file": "hard.cu", "line": 2}]


def test_the_terminal_shows_the_share_the_way_out_and_the_verification(project, results):
    text = hipify("report", project, "--verify-results", results).stdout
    for words in ("33.3%", "cuSPARSE", "Way out:", "hard.cu:2", "solver [gfx900] failed"):
        assert words in text
    assert "cannot show speed" in text


def test_a_tree_with_nothing_to_port_is_no_error(project):
    done = hipify("report", project / "plain.c")
    assert (done.returncode, done.stderr) == (0, "")
    assert "With CUDA in them: 0" in done.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "hard.cu", "--format", "html"], "one of the inputs"),
        (["-o", "report.pdf"], "give --format"),
        (["--verify-results", "plain.c"], "not the output of `hipify verify --json`"),
        (["--verify-results", "newer.json"], "version 1, not 2"),
    ],
)
def test_bad_usage_is_named_and_harms_nothing(project, options, message):
    (project / "newer.json").write_text('{"version": 2}')
    done = hipify("report", ".", *options, cwd=project)
    assert done.returncode == 2
    assert message in done.stderr
    assert (project / "hard.cu").read_text() == PROJECT["hard.cu"]


class Page(HTMLParser):
    """The elements and the visible text of a document, as Chromium leaves it."""

    def __init__(self, path, fragment=""):
        super().__init__()
        self.tags, self.classes, self.text = [], [], ""
        command = ["chromium", "--headless", "--disable-gpu", "--no-first-run", "--dump-dom"]
        command += ["--disable-background-networking", "--disable-component-update"]
        command += [f"--user-data-dir={path.parent / 'profile'}", path.as_uri() + fragment]
        command += ["--no-sandbox"] * (os.geteuid() == 0)
        self.feed(subprocess.run(command, capture_output=True, text=True, timeout=300).stdout)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.classes.append(dict(attributes).get("class"))

    def handle_data(self, data):
        if self.lasttag not in ("script", "style"):
            self.text += data


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
class TestInBrowser:
    def test_a_link_opens_the_diff_at_its_finding_and_source_stays_text(self, project, results):
        path = project.parent / "report.html"
        hipify("report", project, "-o", path, "--verify-results", results)
        page = Page(path, "#file=%3Cb%3Eodd+%26+'name'.cu&line=3")
        for words in ("33.3%", ODD_NAME, f"// {MARKUP} $data", "hip/hip_runtime.h", "1 run"):
            assert words in page.text
        assert not {"img", "b", "link"} & set(page.tags)
        assert page.tags.count("script") == 2
        rows = [name for tag, name in zip(page.tags, page.classes, strict=True) if tag == "tr"]
        assert rows[rows.index("chosen") + 1] == "finding error"

    def test_a_thousand_files_are_drawn_on_demand(self, tmp_path):
        write_files(tmp_path / "many", {f"{n}.cu": "cudaStream_t s;\n" for n in range(1000)})
        hipify("report", tmp_path / "many", "-o", tmp_path / "report.html")
        page = Page(tmp_path / "report.html", "#file=999.cu")
        assert "1,000 files, hardest first" in page.text
        assert "hipStream_t s;" in page.text
        assert len(page.tags) < 1000
