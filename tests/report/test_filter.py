"""What the page's filter finds for the texts that people type and paste."""

import pytest
from helpers.reporting import write_page
from helpers.verifying import write_files
from playwright.sync_api import expect

EASY = "cudaError_t error;\n"
BLUR, SOLVE, SORT = "src/image/blur.cpp", "src/solve.cu", "lib/sort.cu"
QUOTED, BRACKETED, SPACED = "lib/bob's.cpp", "lib/tile[2].cpp", "my lib/copy (1).cpp"
FILES = {
    BLUR: "#include <npp.h>\n\n\nvoid blur() { nppiFree(0); }\n",
    SOLVE: "// Solves.\nvoid solve(void **p) {\n  cudaMalloc(p, 4);\n  cudaFree(*p);\n}\n",
    SORT: "#include <thrust/sort.h>\n" + "\n" * 9 + "void f(int *v) { thrust::sort(v, v); }\n",
    "solve.cu": EASY * 3,
    QUOTED: EASY,
    BRACKETED: EASY,
    SPACED: EASY,
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return write_page(write_files(tmp_path_factory.mktemp("filter") / "lib" / "project", FILES))


def found(page, typed):
    page.locator("#search").fill(typed)
    entries = page.locator("#file-list > details")
    return set(entries.evaluate_all("entries => entries.map(entry => entry.dataset.path)"))


def test_folders_and_names_are_found_however_they_are_spelled(page, report):
    in_src, in_lib = {BLUR, SOLVE}, {SORT, QUOTED, BRACKETED}
    expected = {
        "src": in_src,
        "./src/": in_src,
        "project/src": in_src,
        "project/src/": in_src,
        "../lib/project/src/": in_src,
        f"{report.parent}/project/src": in_src,
        "/ci/checkout/src/": in_src,
        "C:\\work\\src\\image": {BLUR},
        "project/src/im": {BLUR},
        "lib/": in_lib,
        "project": set(FILES),
        "project/": set(FILES),
        "bob's": {QUOTED},
        '"lib/bob\'s.cpp"': {QUOTED},
        "lib/bob\\'s.cpp": {QUOTED},
        "tile[2]": {BRACKETED},
        "[2].cpp": {BRACKETED},
        "project/lib/tile[2].cpp:1:1: note": {BRACKETED},
        "copy (1)": {SPACED},
        "my\\ lib/": {SPACED},
        "`SORT.hip`": {SORT},
        "sort.cu:": {SORT},
        "elsewhere/": set(),
    }
    assert {typed: found(page, typed) for typed in expected} == expected


def test_findings_and_api_names_are_found(page):
    expected = {
        "error HIP101": {BLUR},
        "[HIP101]": {BLUR},
        "error": {BLUR},
        "warning HIP101": set(),
        "HIP101 src/": {BLUR},
        "HIP101 lib/": set(),
        "cannot be ported": {BLUR},
        "nppiFree": {BLUR},
        "cudaMalloc": {SOLVE},
        "cudaMalloc()": {SOLVE},
        "hipmalloc": {SOLVE},
        "thrust::sort": {SORT},
        "cudaError_t lib/": {QUOTED, BRACKETED, SPACED},
        "Solves.": {SOLVE},
        "cublasSgemm": set(),
    }
    assert {typed: found(page, typed) for typed in expected} == expected


def test_enter_opens_the_line(page):
    for typed, path, line in [
        ("src/solve.cu:4", SOLVE, 4),
        ("solve.cu:3", "solve.cu", 3),
        ("blur.cpp(4)", BLUR, 4),
        ("project/src/image/blur.cpp:4:15: error: `nppiFree` cannot be ported [HIP101]", BLUR, 4),
        ("in kernel f (/ci/checkout/src/solve.cu:3): n[1] differs", SOLVE, 3),
        ("my lib/copy (1).cpp:1", SPACED, 1),
        # The conversion adds two lines above it.
        ("src/solve.hip:6", SOLVE, 4),
        ("cudaFree", SOLVE, 4),
        ("error HIP101", BLUR, 1),
    ]:
        page.locator("#search").fill(typed)
        page.keyboard.press("Enter")
        row = page.locator(f'[data-path="{path}"] .chosen')
        expect(row, typed).to_have_attribute("data-line", str(line))
        expect(row).to_be_focused()
        expect(row).to_be_in_viewport()
