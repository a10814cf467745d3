"""The page that `companion report` writes, in Chromium, on phones and on a desk."""

import pytest

from companion.reports.page import write_report
from tests.harness import Casino
from tests.live.browser import DESK, PHONE, SMALL_PHONE, chromium, faults, visit

DEALER = "<img src=x>" + "W" * 20
on_every_screen = pytest.mark.parametrize("width", [SMALL_PHONE, PHONE, DESK])


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Long names and large sums: on each of three days, a player loses ten million."""
    directory, chips = tmp_path_factory.mktemp("report"), 10_000_000
    house = {"dealer_name": DEALER, "bank": 90 * chips, "starting_chips": 5 * chips}
    game = Casino(directory, [10, 10, 8, 10] * 3, house=house, tables={"main": {"max_bet": chips}})
    for _ in range(3):
        game.say(f"WWWWWWWWWWWWWWWW: bet {chips}", "WWWWWWWWWWWWWWWW: stay")
        game.clock.started += 86_400
    game.stop()
    write_report(game.config, directory / "report.html")
    return (directory / "report.html").as_uri()


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@on_every_screen
def test_it_opens_with_how_the_house_stands_and_nothing_is_off_the_screen(browser, address, width):
    visit(browser, address, width)
    opening = browser.find_element("tag name", "p").text
    assert opening == "The house is ahead by 30,000,000 chips, after wages and refunds."
    assert faults(browser, width) == []


@on_every_screen
def test_results_are_shown_and_names_stay_text(browser, address, width):
    visit(browser, address, width)
    by_dealer = browser.find_elements("css selector", ".results")[1]
    assert [cell.text for cell in by_dealer.find_elements("tag name", "td")][:2] == [DEALER, "+30,000,000"]
    assert browser.find_elements("tag name", "img") == []


@on_every_screen
def test_one_whole_chart_is_shown_large_enough_to_read(browser, address, width):
    visit(browser, address, width)
    [chart] = [each for each in browser.find_elements("tag name", "svg") if each.is_displayed()]
    assert chart.rect["x"] + chart.rect["width"] <= width
    script = "return Array.from(arguments[0].querySelectorAll('text'), text => text.getBoundingClientRect().height)"
    assert min(browser.execute_script(script, chart)) >= 10
