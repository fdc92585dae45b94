#!/usr/bin/python3
"""table.py [FOLDER]: plays on the site in Chromium, as a phone and as a desk.

With a FOLDER, it saves a screenshot of every page there, in light and in dark.
"""

import re
import sys
import tempfile
import traceback

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from club import Club, start_browser, until

SCREENS = {"phone": (390, 760), "desk": (1400, 880)}
ENGLAND, GERMANY, MASTER = "england@player.example", "germany@player.example", "gm@club.example"
START = f"""player England: {ENGLAND}
player Germany: {GERMANY}
position F1900M
units England: A lon, F nth, F mao, A bur
units Germany: A mun, A ruh
centers England: lon edi lvp bre
centers Germany: mun ber
"""
HOSTILE = "<img src=x onerror=\"document.title='x'\"> & {{game}} " + "long" * 40

# Where on the screen a unit at some spot stands, whether it is in sight, and the map's middle.
SCREEN_POINT = """
const [spot, aside, done] = arguments;
const shape = await (await fetch(document.getElementById("picture").dataset.shape)).json();
scrollTo(0, 0);
const matrix = document.querySelector(".sheet svg").getScreenCTM();
const {x, y} = new DOMPoint(...shape[aside ? "aside" : "spots"][spot]).matrixTransform(matrix);
const box = document.querySelector(".window").getBoundingClientRect();
done([x, y, Boolean(document.elementFromPoint(x, y)?.closest(".window")),
      box.x + box.width / 2, box.y + box.height / 2]);
"""


class Player:
    def __init__(self, browser, club, screen):
        self.browser, self.club, self.screen = browser, club, screen
        self.width, height = SCREENS[screen]
        self.command("Emulation.setDeviceMetricsOverride", width=self.width, height=height,
                     deviceScaleFactor=1 + (screen == "phone" and len(sys.argv) > 1),
                     mobile=screen == "phone")
        self.command("Emulation.setTouchEmulationEnabled", enabled=screen == "phone")

    def command(self, name, **values):
        self.browser.execute_cdp_cmd(name, values)

    def script(self, text, *values):
        return self.browser.execute_script(text, *values)

    def open(self, path):
        self.browser.get(self.club.url + path)

    def sign_in(self, address):
        self.browser.get(self.club.run("link", address).strip())
        self.click(".primary")
        self.wait_for("Your games")

    def find(self, selector):
        return until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        def attempt():
            element = self.browser.find_element(By.CSS_SELECTOR, selector)
            self.script("arguments[0].scrollIntoView({block: 'center'})", element)
            return element.is_enabled() and element.click() is None
        until(attempt, f"a click on {selector}")

    def choose(self, words):
        until(lambda: [button.click() for button in self.browser.find_elements(
            By.XPATH, f"//*[@id='bar']//button[contains(., '{words}')]")[:1]], words)

    def wait_for(self, words, selector="body"):
        until(lambda: words in self.browser.find_element(By.CSS_SELECTOR, selector).text, words)

    def touch(self, kind, *points):
        self.command("Input.dispatchTouchEvent", type=kind,
                     touchPoints=[{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)])

    def stroke(self, *points):
        """Puts a finger or the mouse down at the first point, and lifts it at the last."""
        if self.screen == "phone":
            for i, point in enumerate(points):
                self.touch("touchMove" if i else "touchStart", point)
            self.touch("touchEnd")
            return
        moves = [("mouseMoved", point) for point in points[1:]]
        for kind, (x, y) in [("mousePressed", points[0]), *moves, ("mouseReleased", points[-1])]:
            self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left")

    def tap(self, *spots, aside=False):
        def bring_into_sight(spot):
            x, y, seen, *middle = self.browser.execute_async_script(SCREEN_POINT, spot, aside)
            if not seen:
                self.stroke(middle, [mid - max(-150, min(150, at - mid))
                                     for at, mid in zip((x, y), middle)])
            return seen and (x, y)

        self.find(".movable .sheet svg")
        for spot in spots:
            self.stroke(until(lambda: bring_into_sight(spot), spot))

    def lit(self):
        return self.script("return [...document.querySelectorAll('.lit')]"
                           ".map(each => each.id.slice(3)).sort().join(' ')")

    def expect_on_file(self, game, *orders):
        self.wait_for("Saved", "#saving")
        pending = self.club.run("export", game).split("pending")[-1]
        assert sorted(re.findall(r"England: (.*)", pending)) == sorted(orders), pending

    def look(self, name):
        """Checks the page that is open, and photographs it."""
        until(lambda: self.script("return [...document.images].every(each => each.naturalWidth)"),
              "the pictures")
        assert self.script("return document.documentElement.scrollWidth") <= self.width, name
        for folder in sys.argv[1:]:
            for scheme in ("dark", "light"):
                self.command("Emulation.setEmulatedMedia",
                             features=[{"name": "prefers-color-scheme", "value": scheme}])
                self.browser.save_screenshot(f"{folder}/{self.screen}-{name}-{scheme}.png")


def start_game(club, name):
    club.run("import", "game", name, "-", "--master", MASTER, text=START)
    for address, seat in ((MASTER, f"M{name}"), (GERMANY, f"G{name}")):
        reset = re.search(rf"RESET PASSWORD {seat} \w+", club.await_mail(address, seat))[0]
        club.mail(address, f"SET TEXT\n{reset} secret")
    haste = "\n".join(f"SET {kind} MIN 0 DELAY 0" for kind in ("MOVE", "RETREAT", "ADJUST"))
    club.mail(ENGLAND, "SET TEXT")
    # The timings hold from the next phase on.
    club.mail(MASTER, f"SIGNON M{name} secret\n{haste}\nPROCESS")
    assert "S1901M" in club.run("status", name)


def sign_in_from_the_mail(player):
    player.open("/")
    player.look("welcome")
    player.open("/games/elm")
    player.look("public")
    player.click(".headline a.tag")
    player.find("[type=email]").send_keys(ENGLAND)
    player.look("sign-in")
    player.click(".primary")
    player.wait_for("Look in your mail")
    letter = player.club.await_mail(ENGLAND, "/signin/")
    player.browser.get(re.search(r"http\S+/signin/\w+", letter)[0])
    player.click(".primary")
    player.wait_for("4 to order")


def play_spring(player):
    player.look("board")
    player.tap("lon")
    assert player.lit() == "bel den edi hol nwy wal yor", player.lit()
    player.look("moving")
    player.tap("bel", "nth")
    player.choose("Convoy")
    assert player.lit() == "lon", player.lit()
    player.tap("lon", "bel", "mao", "spa")
    player.look("coast")
    player.choose("south coast")
    player.tap("bur", "bur")
    player.expect_on_file("elm", "A lon - bel", "F nth C A lon - bel", "F mao - spa/sc", "A bur H")
    assert len(player.browser.find_elements(By.CSS_SELECTOR, ".arrows > g")) == 4
    player.look("ordered")
    player.click("#finish.primary")
    player.wait_for("You can still change them")
    player.club.mail(GERMANY, "SIGNON Gelm secret\nA mun - bur\nA ruh S A mun - bur")


def play_the_rest_of_the_year(player):
    player.wait_for("Retreats for Spring", "#headline")
    player.look("retreat")
    until(lambda: player.browser.find_elements(By.CSS_SELECTOR, ".hints .idle"), "the retreat")
    player.tap("bur", aside=True)
    assert player.lit() == "gas mar par pic", player.lit()
    player.tap("par")
    player.click("#finish.primary")
    player.wait_for("Movement for Fall", "#headline")
    player.club.mail(GERMANY, "SIGNON Gelm secret\nA bur - bel\nA ruh H")
    player.tap("nth")
    player.choose("Support")
    player.tap("bel", "bel")
    player.expect_on_file("elm", "F nth S A bel")
    player.click("#finish")
    player.wait_for("Adjustments", "#headline")
    assert player.lit() == "edi lon lvp", player.lit()
    for center, choice in (("lon", "Fleet"), ("edi", "Army"), ("lvp", "Army"), ("edi", "back")):
        player.tap(center)
        player.choose(choice)
    player.expect_on_file("elm", "build F lon", "build A lvp")
    player.look("builds")
    player.click("#finish")
    player.wait_for("Spring of 1902", "#headline")
    assert "Builds a fleet in London" in player.club.await_mail(GERMANY, "Builds a fleet")


def test_a_year_by_tapping(player):
    start_game(player.club, "elm")
    sign_in_from_the_mail(player)
    play_spring(player)
    play_the_rest_of_the_year(player)
    player.open("/games/elm/turns/S1901M.html")
    player.tap("bur")
    player.wait_for("Ruhr", "details[open]")
    player.look("turn")


def test_press_crosses_between_the_doors(player):
    player.open("/games/elm/press/G")
    player.find(".compose textarea").send_keys("Shall we share Belgium?")
    player.browser.refresh()
    player.click(".compose button")
    player.club.await_mail(GERMANY, "Shall we share Belgium?")
    player.club.mail(GERMANY, f"SIGNON Gelm secret\nPRESS TO E\n{HOSTILE}\nENDPRESS\n"
                     "BROADCAST\nEngland is running away with it.\nENDPRESS")
    player.wait_for(HOSTILE, "#messages")
    assert player.browser.title.startswith("(1) elm")
    assert player.find(".compose textarea").get_attribute("value") == ""
    player.look("conversation")


def test_every_other_page(player):
    player.open("/games/elm/sandbox")
    player.tap("ruh", "hol", "bel", "hol")
    player.click("#play")
    player.wait_for("bounced")
    player.look("sandbox")
    for path in ("", "new", "settings", "nowhere", "games/elm/press", "games/elm/about",
                 "games/elm/turns/index.html"):
        player.open(f"/{path}")
        player.look(re.sub(r".*elm/|/.*", "", path) or "lobby")
    player.sign_in(MASTER)
    player.open("/games/elm/about")
    player.click("[value=PAUSE]")
    player.wait_for("Paused", "#headline")
    player.look("master")
    player.click("[value=RESUME]")
    player.find("[value=PAUSE]")
    player.sign_in(ENGLAND)


def test_games_against_the_computer(player):
    player.open("/new")
    player.click("#gops")
    player.wait_for("Commitment: ")
    player.click("#card-7")
    player.wait_for("Reveal: 1 ")
    player.look("gops")
    player.open("/new")
    player.click("#pennies")
    for number, coin in enumerate(("#heads", "#tails", "#tails"), 1):
        player.click(coin)
        player.wait_for(f"Call {number}:")
    player.look("pennies")
    player.open("/new")
    player.find("input[placeholder^=Any]").send_keys("France")
    player.click("#play")
    player.tap("par", "bur", "bre", "mao", "mar")
    player.choose("Support")
    player.tap("par", "bur")
    player.wait_for("the turn waits for you")
    player.look("standard")
    player.click("#finish")
    player.wait_for("Fall of 1901", "#headline")
    player.look("results")


def test_pan_and_pinch(player):
    player.open("/games/elm")
    sheet = player.find(".movable .sheet")
    before = sheet.rect
    player.touch("touchStart", (150, 250), (230, 250))
    player.touch("touchMove", (130, 250), (250, 250))
    player.touch("touchEnd")
    until(lambda: player.script("return arguments[0].getBoundingClientRect().width", sheet)
          > 1.3 * player.width, "the zoom")
    zoomed = sheet.rect
    player.stroke((150, 250), (100, 200))
    until(lambda: before["x"] != zoomed["x"] > sheet.rect["x"], "the pan")
    assert player.lit() == ""


def test_a_lost_connection_loses_and_misfiles_nothing(player):
    start_game(player.club, "oak")
    player.open("/games/oak")
    player.find(".movable")
    player.club.stop()
    Select(player.find("#order-lon")).select_by_visible_text("→ Wales")
    player.wait_for("Not saved yet", "#saving")
    player.club.start()
    player.expect_on_file("oak", "A lon - wal")

    player.club.stop()
    Select(player.find("#order-bur")).select_by_visible_text("→ Paris")
    player.wait_for("Not saved yet", "#saving")
    player.browser.get("about:blank")
    player.club.mail(MASTER, "SIGNON Moak secret\nPROCESS")
    player.club.start()
    player.open("/games/oak")
    player.wait_for("A bur - par", "#notice")
    player.look("turn-ran")
    assert "bur - par" not in player.club.run("export", "oak")


def test_by_keyboard_and_without_scripts(player):
    def press(selector, keys):
        player.script("arguments[0].focus()", player.find(selector))
        ActionChains(player.browser).send_keys(keys).perform()

    player.open("/games/oak")
    press("#at-bur[tabindex]", Keys.ENTER)
    press("#at-gas[tabindex]", Keys.ENTER)
    press("#at-nth[tabindex]", Keys.ENTER + "h")
    player.expect_on_file("oak", "A bur - gas", "F nth H")

    player.command("Emulation.setScriptExecutionDisabled", value=True)
    player.open("/games/oak")
    Select(player.find("#order-mao")).select_by_visible_text("→ Spain (north coast)")
    player.look("no-script")
    player.find("#orders button").click()
    until(lambda: "F mao - spa/nc" in player.club.run("export", "oak"), "the plain form")
    player.command("Emulation.setScriptExecutionDisabled", value=False)


BOTH = [test_a_year_by_tapping, test_press_crosses_between_the_doors, test_every_other_page,
        test_games_against_the_computer]
TESTS = {"phone": [*BOTH, test_pan_and_pinch],
         "desk": [*BOTH, test_a_lost_connection_loses_and_misfiles_nothing,
                  test_by_keyboard_and_without_scripts]}


def run_tests(player):
    """Each goes on from the one before, so the first failure ends them. Returns how many passed."""
    for passed, test in enumerate(TESTS[player.screen]):
        try:
            test(player)
            faults = [each["message"] for each in player.browser.get_log("browser")
                      if each["source"] != "network"]
            assert not faults, faults
        except AssertionError:
            print(f"FAIL {test.__name__} on a {player.screen}\n{traceback.format_exc()}")
            for folder in sys.argv[1:]:
                player.browser.save_screenshot(f"{folder}/{player.screen}-failure.png")
            return passed
    return len(TESTS[player.screen])


def main():
    passed = 0
    with tempfile.TemporaryDirectory() as scratch, start_browser(scratch) as browser:
        for screen in SCREENS:
            with Club(f"{scratch}/{screen}") as club:
                passed += run_tests(Player(browser, club, screen))
    failed = sum(map(len, TESTS.values())) - passed
    print(f"{passed} passed, {failed} failed")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
