"""The page that `companion verify --page` writes, in Debian's Chromium, at a phone's width."""

import json
import shutil
from random import Random
from urllib.parse import quote

import pytest
from selenium import webdriver

from companion.blackjack.proof import BadProof, verify
from companion.chat.clipboard import Clipboard
from companion.cli.verify import write_page
from tests.cases import cases
from tests.proof_fuzz import mutated

VECTORS = cases("fairness")
HEAD = VECTORS[0]["proof"].partition(" r ")[0]
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
PHONE = {"width": 360, "height": 740, "pixelRatio": 1}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "verify.html"
    write_page(path)
    return path.as_uri()


@pytest.fixture(scope="module")
def browser():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    assert program and driver, "This needs Debian's chromium and chromium-driver."
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(flag)
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": PHONE})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as chromium:
        yield chromium


@pytest.fixture
def page(browser, address):
    browser.get("about:blank")
    browser.get(address)
    yield browser
    assert browser.get_log("browser") == []
    assert browser.execute_script("return document.documentElement.scrollWidth") <= PHONE["width"]
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


def paste(page, text, box="proof"):
    script = "const box = document.getElementById(arguments[0]); box.value = arguments[1];"
    page.execute_script(script + "box.dispatchEvent(new Event('input', {bubbles: true}))", box, text)
    return page.find_element("id", "verdict").text


def cards_shown(page):
    cards = "round => Array.from(round.querySelectorAll('.card'), card => card.textContent.replace('\\ufe0e', ''))"
    return page.execute_script(f"return Array.from(document.querySelectorAll('.round'), {cards}).reverse()")


def faces(rounds):
    return [[RANKS[card % 16 - 1] + ["", *"♠♥♦♣"][card // 16] for card in cards] for cards in rounds]


def test_the_vectors(page):
    verdicts = {None: "The proof holds", "malformed": "This is not a proof", "commitment": "The proof is false"}
    for case in VECTORS:
        assert paste(page, case["proof"]).startswith(verdicts[case.get("error")]), case["name"]
        assert cards_shown(page) == faces(case.get("rounds", [])), case["name"]


def test_the_link_from_chat_opens_the_proof(page, address):
    [link] = [span.link for span in Clipboard(1000, address).proof(VECTORS[10]["proof"], str) if span.link]
    page.get("about:blank")
    page.get(link)
    assert cards_shown(page) == faces(VECTORS[10]["rounds"])


def test_the_commitment_that_was_seen_is_compared(page):
    paste(page, VECTORS[0]["proof"].replace(" r ", " \r\nr ") + "\n")
    assert "for the commitment you saw" in paste(page, HEAD.split()[2], "seen")
    assert "not for the commitment" in paste(page, "0" * 64, "seen")


def test_a_hostile_proof_stays_text(page, address):
    seeds = [
        "<img/src=x/onerror=document.title='owned'>",
        "<script>document.title='owned'</script>",
        "W" * 200,
    ]
    page.get("about:blank")
    page.get(f"{address}#{quote(f'{HEAD} r +' + ' +'.join(seeds) + ' c2')}")
    assert page.find_element("css selector", ".round p").text == f"Seeds: {' '.join(seeds)}"
    assert page.title != "owned"
    assert page.find_elements("css selector", "img, #result script") == []


def test_a_broken_link_and_endless_work_are_refused(page, address):
    page.get("about:blank")
    page.get(f"{address}#%E0%A4%A")
    assert "not a proof" in page.find_element("id", "verdict").text
    for events in (" r c99999", " r" * 129, " r" + " +a" * 40_000):
        assert "longer than" in paste(page, HEAD + events)


def test_it_agrees_with_the_command_on_damaged_proofs(page):
    def judged(proof):
        try:
            return [each.cards for each in verify(proof).rounds]
        except BadProof as bad:
            return bad.flaw

    proofs = list(mutated(Random(2), 1500))
    script = "return JSON.parse(arguments[0]).map(verify).map(it => it.flaw || it.rounds.map(round => round.cards))"
    assert page.execute_script(script, json.dumps(proofs)) == list(map(judged, proofs))
