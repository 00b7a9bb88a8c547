"""Follows each error of a real build to its line in the page."""

import pytest
from helpers.reporting import write_page
from helpers.verifying import hipify, write_files
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def report(browser, toolchain, tmp_path_factory):
    folder, gap = tmp_path_factory.mktemp("errors"), "\n" * 10
    source = f"{gap}int first = absent;\n{gap}#include <assimp/scene.h>\nint main() {{}}\n"
    project = write_files(folder / "project", {"main.cu": source})
    hipify("verify", project, "--stage", "build", "--json", folder / "results.json")
    return write_page(project, "--verify-results", folder / "results.json")


def test_each_error_leads_to_its_line(page):
    result = page.locator("#verification .result", has_text="The build reported 2 errors")
    for line, words in {11: "identifier 'absent'", 22: "libassimp-dev"}.items():
        result.get_by_role("link", name=f"main.cu:{line}").last.click()
        expect(page.locator(".chosen + .finding")).to_contain_text(words)
        expect(page.locator("[data-path='main.cu'] > summary")).to_contain_text("Fails")
        page.go_back()
