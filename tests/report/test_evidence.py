"""What the page shows beside a failure: its output, the diagnostics, and what was skipped."""

import pytest
from helpers.reporting import MARKUP, ODD_NAME, on_both, write_entries, write_page
from helpers.verifying import write_files
from playwright.sync_api import expect

COMMENT = "分配设备内存并拷贝数据到显卡"
FILES = {
    ODD_NAME: "cudaStream_t stream;\n"
    + "\n" * 20
    + "int checked;\n"
    + "\n" * 20
    + "int doubted;\n",
    "net.cpp": "#include <cudnn.h>\ncudnnHandle_t handle;\n",
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evidence")
    project = write_files(folder / "project", FILES)
    (project / "gbk.cpp").write_text(f"cudaStream_t stream;  // {COMMENT}\n", "gbk")
    path = str(project / ODD_NAME)
    steps = "".join(f"\x1b[32mstep {number}\x1b[0m\n" for number in range(1, 100))
    warning = {"file": path, "line": 43, "column": 1, "severity": "warning", "code": "HIP110"}
    entries = on_both(
        f"{MARKUP}{'long' * 30}",
        path,
        outcome="failed",
        detail=f"printed {MARKUP}",
        stdout=f"{steps}{path}:22: check failed {MARKUP}\n",
        diagnostics=[{**warning, "message": f"doubtful {MARKUP}", "way_out": "Look"}],
    )
    results = write_entries(folder / "results.json", entries)
    return write_page(project, "--verify-results", results, "--skip-library", "cudnn")


def test_output_is_shown_once_and_all_of_it_can_be_had(page):
    output = page.locator("#verification pre")
    assert output.inner_text().splitlines()[:2] == ["step 91", "step 92"]
    page.get_by_role("button", name="Show 90 earlier lines").click()
    assert output.inner_text().splitlines()[:99] == [f"step {step}" for step in range(1, 100)]


@pytest.mark.parametrize(("line", "text"), [(22, "check failed"), (43, "HIP110 doubtful")])
def test_the_output_and_the_diagnostics_lead_to_their_lines(page, line, text):
    page.get_by_role("link", name=f"{ODD_NAME}:{line}").click()
    expect(page.locator(".chosen + .finding")).to_contain_text(f"{text} {MARKUP}")
    expect(page.locator("img, b")).to_have_count(0)


def test_a_failure_with_no_line_stands_at_the_top_of_its_program(page):
    page.get_by_role("link", name=ODD_NAME, exact=True).click()
    expect(page.locator("#file-list summary:focus")).to_contain_text("Fails")
    expect(page.locator(".finding").first).to_contain_text(f"printed {MARKUP}")
    expect(page.locator(".finding").first).to_be_in_viewport()


def test_a_skip_is_on_the_first_screen_and_under_its_lines(page):
    expect(page.get_by_text("counted as to review: cudnn")).to_be_in_viewport()
    expect(page.locator("#summary")).not_to_contain_text("100%")
    expect(page.locator(".chart")).to_contain_text("cuDNN to MIOpen (skipped)")
    page.goto(f"{page.url}#file=net.cpp&line=2")
    expect(page.locator(".chosen + .finding")).to_contain_text("the conversion skips cudnn")


def test_a_comment_in_a_legacy_encoding_can_be_read(page):
    page.goto(f"{page.url}#file=gbk.cpp&line=1")
    expect(page.locator(".chosen .text.new")).to_have_text(f"hipStream_t stream;  // {COMMENT}")
