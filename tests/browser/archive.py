#!/usr/bin/python3
"""archive.py [FOLDER]: reads `judge archive`'s site from disk in Chromium, as a phone and a desk.

With a FOLDER, it saves screenshots there.
"""

import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

from selenium.webdriver.common.by import By

from club import start_browser

SCREENS = {"phone": (360, 740), "desk": (1400, 900)}
PRESS = "<script>document.title = 'x'</script> & <b>bold</b> " + "long" * 60
RECORD = """player France: france@player.example
orders S1901M
France: A par - bur; A mar - spa
Germany: A mun - bur; F kie - den
orders F1901M
orders F1901B
France: build A mar
"""


def write_site(scratch):
    def judge(*words, text=""):
        subprocess.run([os.environ["JUDGE"], *words, "--home", f"{scratch}/home"], input=text,
                       text=True, check=True, stdout=subprocess.DEVNULL)

    judge("import", "game", "elm", "-", text=RECORD)
    judge("import", "game", "oak", "-", text="variant chaos\nresult draw A-Ank B-Bel\n")
    judge("mail", "--from", "italy@player.example", text=f"SIGNON Ielm secret\nBROADCAST\n{PRESS}")
    for game in ("elm", "oak"):
        judge("archive", game, f"{scratch}/site")
    return Path(scratch, "site")


def text_of(browser, selector):
    return "\n".join(each.text for each in browser.find_elements(By.CSS_SELECTOR, selector))


def test_stepping_through_a_game(browser, site, screen):
    browser.get((site / "index.html").as_uri())
    assert "Drawn between A-Ank and B-Bel" in text_of(browser, "li")
    browser.find_element(By.LINK_TEXT, "elm").click()
    browser.find_element(By.LINK_TEXT, "First turn").click()
    assert "France: Army Paris -> Burgundy. (*bounce*)" in text_of(browser, ".report")
    titles = [text_of(browser, "h1")]
    while links := browser.find_elements(By.CSS_SELECTOR, "a[rel=next]"):
        assert links[0].size["height"] >= 44, "too small for a thumb"
        links[0].click()
        titles.append(text_of(browser, "h1"))
    assert titles == ["Movement for Spring of 1901", "Movement for Fall of 1901",
                      "Adjustments for Winter of 1901", "Movement for Spring of 1902"], titles
    browser.find_element(By.CSS_SELECTOR, "a[rel=prev]").click()
    assert "Builds an army in Marseilles" in text_of(browser, ".report")


def test_press_stays_text(browser, site, screen):
    browser.get((site / "elm/S1902M.html").as_uri())
    assert PRESS in text_of(browser, "article pre")
    assert browser.title.startswith("elm")


def test_the_chart_is_to_scale(browser, site, screen):
    browser.get((site / "elm/index.html").as_uri())
    last = browser.find_elements(By.CSS_SELECTOR, ".chart div")[-1]
    width = {each.get_attribute("title"): each.rect["width"]
             for each in last.find_elements(By.TAG_NAME, "span")}
    assert abs(width["France: 4"] / width["Italy: 3"] - 4 / 3) < 0.1, width


def test_every_page_fits_and_is_whole(browser, site, screen):
    for page in sorted(site.glob("**/*.html")):
        browser.get(page.as_uri())
        run = browser.execute_script
        assert run("return document.documentElement.scrollWidth") <= SCREENS[screen][0], page
        assert run("return [...document.images].every(each => each.naturalWidth > 0)"), page
        assert run("return document.styleSheets.length") == 1, page
        for link in run("return [...document.links].map(each => each.getAttribute('href'))"):
            assert (page.parent / link).is_file(), f"{page} links to {link}"
        for folder in sys.argv[1:]:
            browser.save_screenshot(f"{folder}/{screen}-{page.parent.name}-{page.stem}.png")


def main():
    tests = [test for name, test in globals().items() if name.startswith("test_")]
    failed = 0
    with tempfile.TemporaryDirectory() as scratch:
        site = write_site(scratch)
        with start_browser(scratch) as browser:
            for screen, (width, height) in SCREENS.items():
                browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
                    "width": width, "height": height, "deviceScaleFactor": 1,
                    "mobile": screen == "phone"})
                for test in tests:
                    try:
                        test(browser, site, screen)
                    except AssertionError:
                        failed += 1
                        print(f"FAIL {test.__name__} on a {screen}\n{traceback.format_exc()}")
    print(f"{len(tests) * len(SCREENS) - failed} passed, {failed} failed")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
