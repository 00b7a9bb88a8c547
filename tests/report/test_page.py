"""The HTML report, clicked through in a real browser at the width of a laptop and of a phone."""

import pytest
from helpers.reporting import (
    MARKUP,
    ODD_NAME,
    PROJECT,
    on_both,
    write_entries,
    write_page,
    write_results,
)
from helpers.verifying import write_files
from playwright.sync_api import expect

IMAGES = "#include <npp.h>\n" + "\n" * 80 + "void blur(Npp8u *in) { nppiFree(in); nppsFree(in); }\n"
LONG = "".join(f"cudaStream_t stream{number};\n" for number in range(1, 1201))


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    many = {f"many/{number}.cpp": "cudaStream_t s;\n" for number in range(299)}
    files = {**PROJECT, "src/images.cpp": IMAGES, "long.cpp": LONG, **many}
    project = write_files(folder / "project", files)
    return write_page(project, "--verify-results", write_results(folder), "--exclude", "plain.c")


def is_uncovered(locator):
    """Whether it is on the screen, with nothing over its middle."""
    return locator.evaluate(
        """node => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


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


def test_a_link_to_a_line_shows_the_name_of_its_file(page):
    page.goto(f"{page.url}#file=long.cpp&line=1100")
    expect(page.locator(".chosen")).to_contain_text("hipStream_t stream1100;")
    assert is_uncovered(page.locator(".chosen"))
    assert is_uncovered(page.locator("[data-path='long.cpp'] > summary"))
    # The middle of so long a file is not drawn until it is asked for.
    expect(page.locator("tr[data-line='700']")).to_have_count(0)
    page.get_by_text("Lines 501 to 1,000").click()
    expect(page.locator("tr[data-line='700']")).to_contain_text("stream700;")


def test_the_first_result_is_one_tab_from_the_filter_and_no_line_is_a_stop(page):
    page.keyboard.press("/")
    page.keyboard.type("error")
    page.keyboard.press("Tab")
    summaries = page.locator("#file-list > details > summary")
    expect(summaries.first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".diff")).to_be_visible()
    page.keyboard.press("Tab")
    expect(summaries.nth(1)).to_be_focused()


@pytest.mark.parametrize("keys", [["ArrowDown"], ["Tab", "Enter"]])
def test_the_files_are_near_an_empty_filter_too(page, keys):
    for key in ("/", *keys):
        page.keyboard.press(key)
    expect(listed(page).first.locator("summary")).to_be_focused()
    assert is_uncovered(page.locator(":focus"))


def test_keys_reach_each_line_and_each_finding(page):
    page.goto(f"{page.url}#file=src/images.cpp&line=1")
    for key, line in (("n", "82"), ("p", "1"), ("n", "82"), ("ArrowUp", "81")):
        page.keyboard.press(key)
        expect(page.locator(":focus")).to_have_attribute("data-line", line)
        assert is_uncovered(page.locator(":focus"))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert page.url.endswith("&line=82")
    page.keyboard.press("Escape")
    expect(page.locator(".chosen")).to_be_hidden()
    expect(page.locator("summary:focus")).to_contain_text("src/images.cpp")


def test_back_returns_to_the_same_place_in_a_list_that_was_extended(page):
    page.get_by_role("button", name="Show more (204 left)").click()
    summary = listed(page).nth(150).locator("summary")
    summary.click()
    place = summary.bounding_box()
    page.keyboard.press("/")
    page.keyboard.type("hard.cu")
    expect(listed(page)).to_have_count(1)
    for step in (page.go_back, page.reload):
        step()
        expect(listed(page)).to_have_count(200)
        expect(listed(page).nth(150).locator(".diff")).to_be_visible()
        assert summary.bounding_box() == place


def test_back_returns_to_the_link_that_was_followed(page):
    page.locator("#causes summary", has_text="NPP").click()
    link = page.get_by_role("link", name="src/images.cpp:82")
    link.focus()
    place = link.bounding_box()
    page.keyboard.press("Enter")
    expect(link).not_to_be_in_viewport()
    page.go_back()
    expect(link).to_be_focused()
    assert link.bounding_box() == place
    page.go_forward()
    assert is_uncovered(page.locator(".chosen"))


def test_a_blocker_is_on_the_first_screen(page):
    expect(page.locator("#verification .title").first).to_be_in_viewport(ratio=1)
    if page.viewport_size["width"] > 1000:
        expect(page.locator("#causes summary").first).to_be_in_viewport(ratio=1)


def test_causes_come_before_a_verification_that_passed(page, tmp_path):
    project = write_files(tmp_path / "project", PROJECT)
    results = write_entries(
        tmp_path / "results.json", on_both("hard", project / "hard.cu", stage="link")
    )
    page.goto(write_page(project, "--verify-results", results).as_uri())
    expect(page.locator(".card").first).to_contain_text("1 of 1 program built, and none was run")
    expect(page.locator("#causes .title").first).to_be_in_viewport(ratio=1)


def test_old_and_new_lines_differ_by_a_sign(page):
    page.goto(f"{page.url}#file=hard.cu&line=3")
    signs = page.locator(".chosen .text").evaluate_all(
        "cells => cells.map(cell => getComputedStyle(cell, '::before').content)"
    )
    assert signs == ['"\N{MINUS SIGN}"', '"+"']
