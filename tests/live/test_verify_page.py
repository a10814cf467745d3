"""The page that `companion verify --page` writes, in Chromium, at a phone's width unless a test says otherwise."""

import json
from random import Random
from urllib.parse import quote

import pytest

from companion.blackjack.pasted import verify_pasted
from companion.blackjack.proof import BadProof
from companion.chat.clipboard import Clipboard
from companion.cli.verify import write_page
from tests.live.browser import DESK, PHONE, SMALL_PHONE, chromium, faults, visit
from tests.proof_fuzz import HANDLINGS, NEW, OLD, VECTORS, mutated, resealed, with_one_character_changed

COMMITMENT = NEW.split()[2]
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
VERDICTS = {
    None: "The proof holds",
    "incomplete": "This copy is incomplete",
    "damaged": "This copy is damaged",
    "false": "The proof is false",
    "damaged_or_false": "This bj1 proof is damaged or false",
}
PASTE = """
const box = document.getElementById(arguments[0]), verdict = document.getElementById("verdict");
return JSON.parse(arguments[1]).map(text => {
  box.value = text;
  box.dispatchEvent(new Event("input", {bubbles: true}));
  return [verdict.className, verdict.textContent, document.querySelectorAll(".card").length];
});
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "verify.html"
    write_page(path)
    return path.as_uri()


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def page(browser, address):
    visit(browser, address)
    yield browser
    assert faults(browser) == []


def paste(page, text, box="proof"):
    return page.execute_script(PASTE, box, json.dumps([text]))[0][1]


def outcomes(page, texts):
    """Each different colour, start of a verdict and count of cards that these pastes give."""
    shown = page.execute_script(PASTE, "proof", json.dumps(list(texts)))
    return {(colour, text.replace(",", ".").partition(".")[0], cards) for colour, text, cards in shown}


def text_of(page, selector):
    return " ".join(page.find_element("css selector", selector).text.split())


def cards_shown(page):
    cards = "round => Array.from(round.querySelectorAll('.card'), card => card.textContent.replace('\\ufe0e', ''))"
    return page.execute_script(f"return Array.from(document.querySelectorAll('.round'), {cards}).reverse()")


def faces(rounds):
    return [[RANKS[card % 16 - 1] + ["", *"♠♥♦♣"][card // 16] for card in cards] for cards in rounds]


def test_the_vectors(page):
    for name, case in VECTORS.items():
        assert paste(page, case["proof"]).startswith(VERDICTS[case.get("error")]), name
        if case["proof"] != NEW:  # whose last round is laid out by owner
            assert cards_shown(page) == faces(case.get("rounds", [])), name


@pytest.mark.parametrize("width", [SMALL_PHONE, PHONE, DESK])
def test_the_link_from_chat_shows_the_round_asked_about_first(browser, address, width):
    [link] = [span.link for span in Clipboard(1000, address).proof(NEW, str) if span.link]
    visit(browser, link, width)
    assert text_of(browser, ".round") == "Round 812 Stakes: 10. Mira 2 10 The dealer 7 8 7"
    assert text_of(browser, "#words") == "Words in force: owl42"
    assert "cannot be seen" not in text_of(browser, "#result")
    browser.find_element("tag name", "summary").click()
    assert text_of(browser, "#rounds").startswith("1 round before Stakes: 50. 8 9 10 6 4 5 2 rounds before")
    assert faults(browser, width) == []


def test_the_twelfth_seat_gets_its_cards(page):
    paste(page, resealed(NEW, " @Mira /01100", "".join(f" @P{seat}" for seat in range(1, 13)) + " /0cc00"))
    assert text_of(page, ".round").endswith("P11 P12 2 10 The dealer 7 8 7")


def test_a_proof_typed_in_two_parts_is_incomplete_and_then_holds(page):
    box, middle = page.find_element("id", "proof"), NEW.index("r +10")
    box.send_keys(NEW[:middle])
    assert "paste every part in order" in text_of(page, "#verdict")
    box.send_keys(NEW[middle:])
    assert text_of(page, "#verdict").startswith("The proof holds")


def test_an_old_proof_with_no_word_holds_with_two_cautions(page):
    assert outcomes(page, [VECTORS["one deck"]["proof"]]) == {("unsure", "The proof holds", 5)}
    assert "damage to it cannot be seen" in text_of(page, "#result")
    assert text_of(page, "#words.warning").startswith("No player gave a word")


@pytest.mark.parametrize(("proof", "colour"), [(NEW, "good"), (OLD, "unsure")], ids=["bj2", "bj1"])
def test_an_honest_copy_holds_however_it_was_handled(page, proof, colour):
    spaced = [f"{proof[:at]} {proof[at:]}" for at in range(len(proof))]
    handled = [handle(proof) for handle in HANDLINGS.values()]
    assert outcomes(page, spaced + handled) == {(colour, "The proof holds", 15)}


def test_one_changed_character_is_damage_and_shows_no_cards(page):
    assert outcomes(page, with_one_character_changed(NEW, Random(1))) == {("unsure", VERDICTS["damaged"], 0)}


def test_a_copy_cut_off_anywhere_is_incomplete(page):
    assert outcomes(page, (NEW[:at] for at in range(3, len(NEW)))) == {("unsure", VERDICTS["incomplete"], 0)}


def test_the_commitment_that_was_seen_is_compared(page):
    paste(page, NEW)
    assert "for the commitment you saw" in paste(page, COMMITMENT, "seen")
    assert "starts as the one you saw" in paste(page, f"♠ Commitment [{COMMITMENT[:8]}]. Add a !bj seed WORD", "seen")
    assert "not been compared yet" in paste(page, COMMITMENT[:7], "seen")
    assert "another commitment" in paste(page, "0" * 8, "seen")


def test_a_name_stays_text(page, address):
    name = "<img/src=x/onerror=document.title='owned'><script>document.title='owned'</script>ë" + "W" * 200
    visit(page, f"{address}#{quote(resealed(NEW, 'Mira', quote(name, safe='')))}")
    assert text_of(page, ".owner") == name
    assert page.title != "owned"
    assert page.find_elements("css selector", "img, #result script") == []


def test_a_broken_link_and_endless_work_are_refused(page, address):
    visit(page, f"{address}#%E0%A4%A")
    assert "not a proof" in text_of(page, "#verdict")
    for events in (" c99999", " r +1 c1" * 129, " +a" * 40_000):
        assert "longer than" in paste(page, OLD + events)


def test_it_agrees_with_the_command_on_damaged_proofs(page):
    def judged(text):
        try:
            return [each.cards for each in verify_pasted(text).rounds]
        except BadProof as bad:
            return bad.flaw

    random, handlings = Random(2), [str] * len(HANDLINGS) + list(HANDLINGS.values())
    texts = [random.choice(handlings)(each.encode(errors="replace").decode()) for each in mutated(random, 3000)]
    script = "return JSON.parse(arguments[0]).map(verifyPasted).map(it => it.flaw || it.rounds.map(each => each.cards))"
    shown = page.execute_script(script, json.dumps(texts))
    assert [text for text, each in zip(texts, shown, strict=True) if each != judged(text)] == []
