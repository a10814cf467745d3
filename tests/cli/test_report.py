import json
import sys
from html.parser import HTMLParser

import pytest

from companion.casino.model.books import Account, bank, outside, wallet
from companion.casino.model.state import House
from companion.cli.history import show_history
from companion.cli.rehearsal import fill_pockets
from companion.problem import Problem
from companion.reports.figures import Figures, Point
from companion.reports.history import Filters
from companion.reports.page import write_report
from companion.reports.plot import thinned
from companion.reports.preview import preview
from companion.reports.when import When
from companion.runtime.opening import apply_quietly
from tests.harness import NOON, uuid_of
from tests.processes import companion

EDGE = -0.02714937


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def played(casino):
    """Mira wins 1,000 on 500, then Tobin loses 100."""
    played = casino(9, 1, 10, 8, 10, 10, 8, 10, staff=["Ada"])
    played.say("Mira: bet 500", "Mira: leave")
    played.wait(60)
    played.say("Tobin: bet 100", "Tobin: stay")
    return played


def figures(played, *records):
    played.ledger.commit()
    for number, record in enumerate(records, 100):
        played.ledger.write("INSERT INTO rounds VALUES (?, ?)", number, json.dumps(record))
    try:
        return Figures(preview(played.config, played.ledger), played.ledger)
    finally:
        played.ledger.rollback()


def post(played, *postings):
    apply_quietly(played.ledger, played.config, NOON + 120, lambda step: [step.books.post(*each) for each in postings])
    played.ledger.commit()


def test_the_bank_is_set_against_the_odds_and_other_postings_move_both(played):
    mira = uuid_of("Mira")
    post(
        played,
        (outside("staff"), bank(), 5000, "staff"),
        (bank(), Account("house-lent", "house"), 300, "loan"),
        (Account("debt", mira, "house"), wallet(mira), 300, "loan"),
    )
    found = figures(played)
    course = found.banks["house"].course()
    assert [point.worth for point in course] == [99_000, 99_100, 104_100]
    predicted = [100_000 + 500 * EDGE, 100_000 + 600 * EDGE, 105_000 + 600 * EDGE]
    assert [point.predicted for point in course] == pytest.approx(predicted)
    assert found.tables["main", "house"].result == found.dealers["Franz", "house"].result == -900
    assert [(each.name, each.gain) for each in found.winners + found.losers] == [("Mira", 1000), ("Tobin", -100)]
    assert found.debts == [("Mira", "house", 300)]


def test_practice_and_void_rounds_are_left_out(played):
    record = played.settled[0]
    void = {**record, "hands": [{**record["hands"][0], "outcome": "void", "net": 0}]}
    assert figures(played, {**record, "practice": True}, void).rounds == 2


def test_the_prediction_rests_on_the_opening_bet(played):
    record = played.settled[1]
    hand = record["hands"][0]
    split = {**record, "table": "side", "hands": [hand, {**hand, "stake": 200, "doubled": True}]}
    assert figures(played, split).tables["side", "house"].bet == 100


def test_a_player_who_banks_wins_for_themselves(played):
    found = figures(played, {**played.settled[1], "banker": {"kind": "player", "id": uuid_of("Mira")}})
    assert (found.winners[0].gain, found.tables["main", None].result) == (1100, 100)
    assert found.banks["house"].play.rounds == 2


def test_names_stay_text_and_the_page_stands_alone(casino, tmp_path):
    name, house = "<script>a()</script> $\\x$ {{7}}", "<img src=x>"
    played = casino(9, 1, 10, 8, house={"dealer_name": name})
    played.say("Mira: bet 500")
    apply_quietly(played.ledger, played.config, NOON, lambda step: step.state.houses.put(house, House(house)))
    post(played, (outside("staff"), bank(house), 5, "staff"))
    write_report(played.config, tmp_path / "page.html")
    page = Page(tmp_path / "page.html")
    assert name in page.text and house in page.text
    assert page.tags & {"script", "img", "link", "svg"} == {"svg"}
    assert {link[0] for link in page.links} == {"#"}


def text_of(played, tmp_path, **when):
    write_report(played.config, tmp_path / "page.html", When(**when))
    return " ".join(Page(tmp_path / "page.html").text.rpartition("Blackjack Companion report")[2].split())


def test_it_opens_with_how_the_house_stands_after_wages_and_refunds_but_not_capital(played, tmp_path):
    mira = wallet(uuid_of("Mira"))
    played.say("Ada: refund 2 Tobin lag")
    post(played, (bank(), mira, 30, "wage"))
    post(played, (outside("staff"), bank(), 5000, "bank add"), (bank(), outside("staff"), 20, "bank take"))
    assert text_of(played, tmp_path).startswith("The house is behind by 1,030 chips, after wages and refunds.")
    post(played, (mira, bank(), 1031, "forfeit"))
    assert text_of(played, tmp_path).startswith("The house is ahead by 1 chip, after wages and refunds.")


def test_its_figures_are_put_in_words(played, tmp_path):
    played.ledger.commit()
    text, play = text_of(played, tmp_path), figures(played).banks["house"].play
    low, high = round(play.predicted - play.margin), round(play.predicted + play.margin)
    assert f"expect a result of -16. Luck puts it anywhere from {low:,} to +{high:,}, 19 times in 20." in text
    assert "Opening balance+100,000 Rounds-900 Total now99,100" in text
    assert "Carried over" not in text and "±" not in text


def test_an_empty_period_is_not_taken_for_an_empty_ledger(played, tmp_path):
    played.ledger.commit()
    text = text_of(played, tmp_path, since="2027-02-01", until="2027-02-02")
    assert text.startswith("The house is neither ahead nor behind in this period")
    assert "Carried over from before this period99,100 Total at the end of this period99,100" in text
    assert "No rounds were played in this period" in text
    assert " yet." not in text and "+0" not in text


def test_before_the_first_run(tmp_path):
    (tmp_path / "config.yaml").write_text("house: {bank: 7000}")
    assert companion("report", cwd=tmp_path).stdout == "Wrote report.html. Rounds: 0.\n"
    text = Page(tmp_path / "report.html").text
    assert "7,000" in text and "No rounds have been played yet" in text
    assert sorted(each.name for each in tmp_path.iterdir()) == ["config.yaml", "report.html"]


@pytest.mark.parametrize(("target", "why"), [("missing/page.html", "Cannot write"), ("data/ledger.db", "left alone")])
def test_a_bad_target_is_refused(casino, target, why):
    opened = casino()
    with pytest.raises(Problem, match=why):
        write_report(opened.config, opened.directory / target)


def test_without_the_extra_it_says_what_to_install(casino, tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "companion.reports.plot")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(Problem, match=r"needs matplotlib.*\[report\]"):
        write_report(casino().config, tmp_path / "page.html")


def test_a_long_course_is_thinned_but_keeps_its_extremes():
    course = [Point(time, {777: 0, 50_001: 999}.get(time, 500), 500, 1) for time in range(100_000)]
    kept = thinned(course)
    assert len(kept) < 1000
    assert {course[0], course[777], course[50_001], course[-1]} <= set(kept)


def test_every_change_in_a_bank_is_explained_even_by_a_reason_that_is_new(played):
    mira = wallet(uuid_of("Mira"))
    post(played, (bank(), mira, 30, "wage"), (bank(), mira, 7, "jackpot"), (mira, wallet(uuid_of("Tobin")), 5, "tip"))
    played.say("Tobin: bet 100")
    flows = figures(played).flows
    lines = [("Opening balance", 100_000), ("Rounds", -900), ("Wages", -30), ("Jackpot", -7)]
    assert (flows.banks["house"].lines, flows.banks["house"].end) == (lines, played.status()["house"])
    assert (flows.moved["wage"], flows.moved["tip"]) == (30, 5)
    assert (flows.outstanding.end, flows.held["player"]) == (102_000, sum(played.status()["players"].values()))


def test_the_cashiers_totals_are_what_went_through(casino):
    game = casino(cashier={"currency": "scoreboard", "allow_player_edge": True})
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    game.say("Mira: buy 80", "Mira: buy 500", "Mira: cashout 30", "Mira: host 10 100 solo")
    flows = figures(game).flows
    assert (flows.moved["buy"], flows.moved["cashout"], flows.outstanding.end) == (80, 30, 100_050)


def test_a_range_of_dates_starts_from_what_the_bank_then_held(played, tmp_path):
    played.clock.started += 86_400
    played.rolls(10, 10, 8, 10)
    played.say("Tobin: bet 40", "Tobin: stay")
    second = write_report(played.config, tmp_path / "page.html", When(since="2027-01-16"))
    change = second.flows.banks["house"]
    assert (second.rounds, change.start, change.lines) == (1, 99_100, [("Rounds", 40)])
    assert [point.worth for point in second.banks["house"].course()] == [99_100, 99_140]
    first = write_report(played.config, tmp_path / "page.html", When(until="2027-01-15"))
    assert (first.rounds, first.flows.banks["house"].end) == (2, 99_100)
    with pytest.raises(Problem, match="later than"):
        write_report(played.config, tmp_path / "page.html", When("2027-01-16", "2027-01-15"))


@pytest.mark.parametrize("record", ["[]", '{"round": 9}', "null", '{"round": 9, "dealer": 1, "hands": [2]}'])
def test_a_record_of_the_wrong_shape_is_named(played, record):
    played.ledger.write("INSERT INTO rounds VALUES (9, ?)", record)
    played.ledger.commit()
    with pytest.raises(Problem, match="round '9' cannot be read"):
        show_history(played.config, Filters(), as_json=False, as_csv=False)
    played.ledger.write("DELETE FROM rounds WHERE number = 9")
