import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(params=[(1366, 768), (320, 568)], ids=["laptop", "phone"])
def page(browser, report, request):
    """The test module's `report`. It must end with no error, and must not scroll sideways."""
    width, height = request.param
    page = browser.new_page(viewport={"width": width, "height": height})
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(report.as_uri())
    yield page
    assert errors == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.close()
