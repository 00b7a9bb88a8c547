"""The HTML report, clicked through in a real browser at the width of a laptop and of a phone."""

import shutil

import pytest
from helpers.reporting import MARKUP, ODD_NAME, PROJECT, write_results
from helpers.verifying import hipify, write_files
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")

IMAGES = "#include <npp.h>\n" + "\n" * 80 + "void blur(Npp8u *in) { nppiFree(in); nppsFree(in); }\n"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    many = {f"many/{number}.cpp": "cudaStream_t s;\n" for number in range(300)}
    project = write_files(folder / "project", {**PROJECT, "src/images.cpp": IMAGES, **many})
    options = ("--verify-results", write_results(folder), "--exclude", "plain.c")
    hipify("report", project, "-o", folder / "report.html", *options)
    return folder / "report.html"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture(params=[(1366, 768), (375, 667)], ids=["laptop", "phone"])
def page(browser, report, request):
    width, height = request.param
    page = browser.new_page(viewport={"width": width, "height": height})
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(report.as_uri())
    yield page
    assert errors == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.close()


def listed(page):
    return page.locator("#file-list > details")


def test_a_cause_leads_to_its_line_and_back_again(page):
    page.locator("#causes summary", has_text="NPP").click()
    link = page.get_by_role("link", name="src/images.cpp:82")
    for _ in ("first", "with that address already"):
        link.click()
        row = page.locator(".chosen")
        expect(row).to_contain_text("void blur")
        expect(row).to_be_in_viewport()
        expect(row).to_be_focused()
    finding = page.locator(".chosen + .finding")
    expect(finding).to_contain_text("Also nppiFree, nppsFree")
    expect(page.locator(".chosen ~ .finding")).to_have_count(1)
    page.go_back()
    expect(page.locator(".chosen")).to_have_count(0)


def test_a_line_number_is_a_link_that_survives_a_reload(page):
    entry = listed(page).filter(has_text="hard.cu → hard.hip")
    entry.locator("summary").click()
    entry.get_by_role("link", name="3", exact=True).click()
    page.reload()
    expect(page.locator(".chosen")).to_contain_text("hipDeviceSynchronize")
    expect(page.locator(".chosen .text.new")).to_be_in_viewport()


def test_source_stays_text(page):
    page.get_by_text(ODD_NAME).click()
    expect(page.locator(".diff .text.old", has_text=f"// {MARKUP} $data")).to_be_visible()
    expect(page.locator("img, b")).to_have_count(0)


@pytest.mark.parametrize(
    ("typed", "count"),
    [("hard.cu ", 1), ("hip10", 3), ("/home/me/project/src/images.cpp:82:3: error", 1), ("zz", 0)],
)
def test_the_filter_is_at_hand_and_takes_what_people_paste(page, typed, count):
    expect(page.locator("#search")).to_be_in_viewport()
    page.locator("#search").fill(typed)
    expect(listed(page)).to_have_count(count)
    expect(page.locator("#matches")).to_be_in_viewport()


def test_filters_follow_the_address(page):
    page.locator("#status").select_option("manual")
    page.locator("#search").press_sequentially("images")
    page.reload()
    expect(page.locator("#search")).to_have_value("images")
    expect(listed(page)).to_have_count(1)
    page.go_back()
    expect(page.locator("#search")).to_have_value("")
    expect(listed(page)).to_have_count(3)
    page.go_back()
    expect(page.locator("#matches")).to_have_text("304 files, hardest first")
    expect(listed(page)).to_have_count(100)


@pytest.mark.parametrize(
    ("place", "notice"),
    [("file=gone.cu", "gone.cu is not in"), ("file=src/images.cpp&line=40", "Line 40 of")],
)
def test_a_dead_link_says_so(page, place, notice):
    page.goto(f"{page.url}#{place}")
    expect(page.get_by_role("alert")).to_contain_text(notice)
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_file_beyond_the_first_hundred_can_be_linked(page):
    page.goto(f"{page.url}#file=many/99.cpp&line=1")
    expect(page.locator(".chosen")).to_contain_text("hipStream_t s;")


def test_failures_come_first_with_their_output_and_reasons(page):
    expect(page.locator(".card").first).to_contain_text("1 of 3")
    expect(page.locator(".card.alarm")).to_be_in_viewport()
    expect(page.locator("#verification pre")).to_contain_text("3 is not 4")
    expect(page.get_by_text("Expected to fail: no NPP")).to_be_visible()


def test_every_column_and_the_excluded_files_can_be_seen(page):
    page.get_by_role("button", name="Libraries").click()
    expect(page.locator(".chart th").last).to_be_in_viewport(ratio=0.99)
    page.get_by_text("Excluded files").click()
    expect(page.locator("#scope")).to_contain_text("plain.c")
