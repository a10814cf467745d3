"""Fair tables: what players are shown, what closes a book, and that no key gets out early."""

import json
import re
from random import Random
from urllib.parse import unquote

import pytest
from pydantic import ValidationError

from companion.blackjack.cards import rank
from companion.blackjack.pasted import verify_pasted
from companion.blackjack.proof import DEALER, MAX_ROUNDS, BadProof, chain, verify
from companion.config.casino import MAX_SEATS
from companion.storage.backup import back_up, restore
from tests.chat.evenings import FOUR, TAVERN, play_round, sit_down
from tests.proof_fuzz import resealed

FAIR = {"main": {"fair": True}}
SHOE = {"main": {"fair": True, "rules": "classic"}}
CROOKED = {"rules": "classic", "roleplay": ["cheat"]}


def table_of(game, name="main"):
    return game.loop.committer.look().state.tables[name]


def finish(game, name="main", random=None):
    while (table := table_of(game, name)).round:
        player = table.awaited[0]
        moves = table.round.moves(player)
        move = ("split" if "split" in moves else random.choice(moves)) if random else "stay"
        move = move if move in moves else "decline"
        game.say(f"{game.loop.committer.look().state.person(player).name}: {move}")


def play(game, *names, random=None):
    def round_():
        game.say(*(f"{name}: bet 10" for name in names))
        finish(game, random=random)

    return game.during(round_)


def in_mid_hand(game):
    game.say("Mira: bet 10")
    while table_of(game).round is None:
        game.say("Mira: bet 10")


def clicks(heard, name, kind="copy"):
    return [getattr(span, kind) for names, line in heard if name in names for span in line if getattr(span, kind)]


def test_the_commitment_comes_first_and_the_proof_gives_the_cards(casino):
    game = casino(tables=FAIR)
    heard = game.say("Mira: join", "Tobin: join", "Ash: watch")
    [commitment] = clicks(heard, "Mira")
    assert clicks(heard, "Tobin") == clicks(heard, "Ash") == [commitment]
    assert commitment in clicks(heard, "Mira", "hover")
    assert "Mira adds the word Owl42" in game.say("Mira: seed Owl42").by("Tobin")
    game.say("Tobin: bet 100", "Mira: bet 50")
    finish(game)
    [record] = game.settled
    assert clicks(game.say("Mira: proof"), "Mira") == [record["proof"], commitment]
    assert clicks(game.say("Ash: proof 1"), "Ash") == [record["proof"]]
    proved = verify(record["proof"])
    assert (proved.commitment, proved.rounds[0].seeds) == (commitment, ["Owl42", "50-100"])
    assert proved.rounds[0].cards[1:3] == record["hands"][0]["cards"]
    assert "another table" in game.say("Vex: proof 1").by("Vex")


@pytest.mark.full_chat
def test_a_first_bet_follows_the_commitment(casino):
    told = casino(tables=FAIR).say("Mira: bet 50").by("Mira")
    assert told.index("ommitment") < told.index("Your move")


@pytest.mark.parametrize("rules", ["standard-simplified", "classic"])
def test_a_proof_says_whose_each_card_was_at_the_fullest_table(casino, rules):
    game, random = casino(tables={"main": {"fair": True, "rules": rules, "seats": MAX_SEATS}}), Random(2)
    names = [f"Guest_{seat}" for seat in range(MAX_SEATS)]
    game.say(*(f"{name}: join" for name in names))
    for _ in range(4):
        play(game, *names, random=random)
    assert any(len(record["hands"]) > MAX_SEATS for record in game.settled)  # a split
    for record in game.settled:
        proved = verify(record["proof"])
        held = {seat: [] for seat in range(MAX_SEATS + 1)}
        for card, owner in zip(proved.rounds[-1].cards, proved.label.owners, strict=True):
            held[owner].append(rank(card))
        assert (proved.label.number, proved.label.names) == (record["round"], names)
        assert held[DEALER] == record["dealer"]["cards"]
        for seat, name in enumerate(names, 1):
            cards = [card for hand in record["hands"] if hand["player"] == name for card in hand["cards"]]
            assert sorted(held[seat]) == sorted(cards)


def test_after_a_books_last_round_the_next_commitment_is_not_passed_off_as_its_own(casino):
    game = casino(tables={"main": {"fair": True, "rules": {"cards": "shoe", "decks": 1}}})
    game.say("Mira: join")
    first = table_of(game).book.commitment
    play(game, "Mira")
    assert f"Commitment [{first[:8]}]" in game.say("Mira: proof").by("Mira")
    while table_of(game).book.commitment == first:
        play(game, "Mira")
    told = game.say("Mira: proof").by("Mira")
    assert f"Later rounds have another commitment: [{table_of(game).book.commitment[:8]}]" in told
    assert "Commitment [" not in told


def test_refusals(casino):
    game = casino(tables=FAIR | {"plain": {}})
    game.say("Mira: join", "Tobin: join plain", "Tobin: bet 10")
    finish(game, "plain")
    game.refuses("Tobin: seed owl", "takes no words")
    game.refuses("Tobin: proof 1", "has no proof")
    for word in ("é", "a+b", "x" * 25, '"a b"'):
        game.refuses(f"Mira: seed {word}", "1 to 24")
    game.say("Mira: seed owl")
    game.refuses("Mira: seed lark", "have given your word")
    in_mid_hand(game)
    game.refuses("Mira: seed lark", "once this round has ended")
    game.refuses(f"Mira: proof {table_of(game).number}", "when its round ends")


@pytest.mark.parametrize("part", ["cheat", "count", "quick"])
def test_it_cannot_go_with_parts_that_it_could_not_prove(casino, part):
    with pytest.raises(ValidationError, match=f"fair cannot go with {part}"):
        casino(tables={"main": {"fair": True, "roleplay": [part]}})
    game = casino(social={"roleplay": [part]})
    assert f"cannot have {part}" in game.say(f"Mira: host fair {part}").by("Mira")
    assert clicks(game.say("Mira: host fair"), "Mira") == [table_of(game, "Mira").book.commitment]


@pytest.mark.parametrize("rules", [{}, {"preset": "classic", "decks": 1, "surrender": True}], ids=["dice", "shoe"])
def test_books_follow_one_another_and_no_key_is_out_before_its_round_ends(casino, caplog, rules):
    game, random, secret = casino(tables={"main": {"fair": True, "rules": rules}}), Random(1), set()
    caplog.set_level("DEBUG")
    game.say("Mira: join", "Tobin: join")
    for _ in range(22):
        book = table_of(game).book
        assert book.commitment in clicks(game.shown, "Tobin")
        secret = set(chain(book.last_key, MAX_ROUNDS)[book.rounds + 1 :])
        game.say("Mira: bet 10", "Tobin: bet 20")
        if table_of(game).round:
            game.say("Mira: proof", "Mira: hand")
            files = [path.read_text() for path in game.directory.glob("data/*.yaml")]
            public = str([game.link.sent[-40:], game.status(), game.settled[-2:], caplog.text, files, table_of(game)])
            assert files and not any(key in public for key in secret)
        finish(game, random=random)
    lengths = [len(verify(record["proof"]).rounds) for record in game.settled]
    assert lengths[-2:] == [1, 2] if not rules else lengths.count(1) > 3


@pytest.mark.parametrize("table", [{}, {"dealer": "rotating"}, {"rules": {"cards": "shoe", "decks": 1}}])
def test_a_new_book_keeps_a_brief_rounds_line_counts(casino, table):
    game = casino(tables={"main": TAVERN["main"] | table | {"fair": True}})
    game.world.join("Wren")
    heard = sit_down(game, FOUR)
    first = table_of(game).book.commitment
    while table_of(game).book.commitment == first:
        heard = play_round(game, heard)
        assert max(map(heard.rows, FOUR)) <= 10 + ("shuffles" in heard.by("Mira"))  # as at any table with a shoe
        assert heard.rows("Wren") <= 3
    for name in FOUR:
        assert clicks(heard, name) == [table_of(game).book.commitment]
    alone = [name for name in FOUR if "♠ [New commitment]" in heard.by(name)]
    assert alone == ([game.table()["dealer"]] if "dealer" in table else [])  # the next banker has no buttons


def test_a_kill_in_mid_hand_changes_no_card(casino):
    proofs = []
    for killed in (False, True):
        game = casino(tables=SHOE)
        game.say("Mira: join", "Mira: seed owl")
        in_mid_hand(game)
        if killed:
            game.chance.random.seed(99)
            assert clicks(game.restart(), "Mira") == [table_of(game).book.commitment]
        finish(game, random=Random(4))
        play(game, "Mira")
        proofs.append([(each["proof"], each["hands"], each["dealer"]) for each in game.settled])
    assert proofs[0] == proofs[1]


def test_a_restore_replaces_every_book(casino, tmp_path):
    game = casino(tables=FAIR | {"side": {"fair": True}})
    in_mid_hand(game)
    game.say("Tobin: join side", "Ash: join side", "Tobin: bet 10")
    before, number = {name: table_of(game, name).book.commitment for name in ("main", "side")}, table_of(game).number
    back_up(game.config.data_directory, tmp_path / "backup.db")
    finish(game)
    game.stop()
    restore(game.config.data_directory, tmp_path / "backup.db", game.config)
    heard = game.during(game.start)
    for name, player in (("main", "Mira"), ("side", "Tobin")):
        table = table_of(game, name)
        assert table.at_rest and table.book.commitment != before[name]
        assert clicks(heard, player) == [table.book.commitment]
    assert game.ledger.round(number)["void"]["reason"] == "the ledger was restored"


def test_a_void_round_has_a_proof_and_the_book_goes_on(casino):
    game = casino(tables=SHOE, staff=["Ada"])
    in_mid_hand(game)
    game.say("Ada: void main lag")
    void = game.settled[-1]
    play(game, "Mira")
    assert "void" in void
    assert verify(game.settled[-1]["proof"]).rounds[:-1] == verify(void["proof"]).rounds


def test_a_shuffle_opens_a_book_but_never_over_bets(casino):
    game = casino(tables={"main": SHOE["main"] | {"roleplay": ["think"]}, "den": CROOKED}, staff=["Ada"])
    game.transcript("rolls 10 6 9 8\nMira: join den\nMira: bet 100\nd20 1 20\nMira: cheat mark")  # to be a suspect
    game.transcript("Mira: stay\nwait 10\nMira: leave")
    game.say("Mira: join", "Tobin: join", "Ada: watch", "Mira: seed owl")
    [second] = clicks(game.say("Ada: shuffle"), "Mira")
    game.say("Mira: bet 10", "Ada: shuffle", "Tobin: bet 10", "Mira: think deep")
    finish(game)
    proved = verify(game.settled[-1]["proof"])
    assert (proved.commitment, proved.rounds[0].seeds) == (second, ["10-10"])
    assert table_of(game).book.commitment != second


def test_an_emptied_table_closes_its_book_and_starts_again_with_a_full_shoe(casino):
    game = casino(tables=SHOE)
    play(game, "Mira")
    game.say("Mira: leave")
    assert table_of(game).book is None
    play(game, "Mira")
    assert len({verify(each["proof"]).commitment for each in game.settled}) == 2


def test_a_reload_takes_effect_between_rounds(casino):
    game = casino(tables={"main": {"rules": "classic"}}, staff=["Ada"])
    for tables in (SHOE, {"main": SHOE["main"] | {"max_bet": 99}}, FAIR, {"main": {}}):
        in_mid_hand(game)
        game.configure(tables=tables, staff=["Ada"])
        game.say("Ada: reload")
        finish(game)
    play(game, "Mira")
    proved = [verify(each["proof"]) for each in game.settled if "proof" in each]
    assert "proof" not in game.settled[0] and "proof" not in game.settled[-1]
    assert [each.source for each in proved if len(each.rounds) == 1] == ["6", "d10"]


def test_a_cheat_proposed_before_a_table_turned_fair_lapses(casino):
    game = casino(tables={"main": CROOKED}, staff=["Ada"])
    game.say("Mira: join", "Tobin: join", "Mira: cheat team Tobin")
    assert table_of(game).scene.plots
    game.configure(tables=SHOE, staff=["Ada"])
    game.say("Ada: reload")
    assert not table_of(game).scene.plots


def test_scripted_rolls_do_not_reach_it(casino):
    game = casino(*[10] * 9, tables=FAIR)
    play(game, "Mira")
    assert len(game.chance.ranks) == 9


def test_a_broken_table_logs_no_key_and_gets_a_new_book(casino, caplog):
    game = casino(tables=FAIR, staff=["Ada"])
    game.expects_crashes = True
    in_mid_hand(game)
    book, stored = table_of(game).book, json.loads(game.ledger.document("table", "main"))
    stored["book"] = {"last_key": book.last_key}
    game.ledger.db.execute("UPDATE documents SET body = ? WHERE kind = 'table'", [json.dumps(stored).encode()])
    game.ledger.db.commit()
    game.say("Mira: hit")
    assert "Traceback" in caplog.text
    assert book.last_key[-12:] not in caplog.text and book.last_key[:8] not in caplog.text
    assert clicks(game.say("Ada: open main", "Mira: join"), "Mira") not in ([], [book.commitment])


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        (lambda record: record.update(proof=record["proof"].replace("+10", "+20")), "does not hold (damaged)"),
        (lambda record: record.update(proof=resealed(record["proof"], " r ", " r c1 r ")), "does not hold (false)"),
        (lambda record: record.update(proof=resealed(record["proof"], " n1 ", " n2 ")), "names another round"),
        (lambda record: record.update(proof=resealed(record["proof"], "/011", "/101")), "or other hands"),
        (lambda record: record.update(proof=resealed(record["proof"], "+10", "+20")), "other stakes"),
        (lambda record: record.update(proof=resealed(record["proof"], " d10 ", " d13 ")), "other cards"),
        (lambda record: record["hands"][0]["cards"].reverse(), "not those on record"),
        (lambda record: record["dealer"]["cards"].reverse(), "not those on record"),
        (lambda record: record["moves"][1].update(suit="clubs"), "than its moves show"),
    ],
)
def test_audit_holds_a_proof_against_its_round(casino, change, finding):
    game = casino(tables=FAIR)
    play(game, "Mira")
    record = game.ledger.round(1)
    change(record)
    game.ledger.db.execute("SAVEPOINT tampering")
    game.ledger.db.execute("UPDATE rounds SET record = ?", [json.dumps(record).encode()])
    assert finding in "\n".join(game.audit())
    game.ledger.db.execute("ROLLBACK TO tampering")


@pytest.mark.parametrize("hidden", [False, True], ids=["rewritten", "hidden"])
def test_audit_holds_a_proof_against_the_one_before(casino, hidden):
    game = casino(tables=FAIR)
    for _ in range(3):
        play(game, "Mira")
    record = game.ledger.round(2)
    proof = record.pop("proof")
    if not hidden:  # with dice, an earlier round's count of cards changes no later card
        record["proof"] = resealed(proof, re.search(r" c\d+ r", proof)[0], " c99 r")
    game.ledger.write("UPDATE rounds SET record = ? WHERE number = 2", json.dumps(record))
    assert "round 3: its proof does not follow from the one before" in "\n".join(game.audit())
    game.ledger.rollback()


@pytest.mark.parametrize("version", ["1.15", "1.21.5"])
def test_a_proof_is_a_link_and_a_long_one_comes_in_parts(casino, version):
    page = "https://example.org/verify.html"
    game = casino(tables=FAIR, chat={"verify_url": page}, world={"version": version})
    names = ("Mira", "Tobin", "Ash")
    game.say(*(f"{name}: join" for name in names))
    for _ in range(14):
        game.say(*(f"{name}: seed {name:x<24}" for name in names))
        play(game, *names)
    [link] = clicks(game.say("Mira: proof 1"), "Mira", "link")
    assert unquote(link) == f"{page}#{game.settled[0]['proof']}"
    heard = game.say("Mira: proof 14")
    assert clicks(heard, "Mira", "link") == [page]
    assert "[Copy 2/2]" in heard.by("Mira")
    assert "".join(clicks(heard, "Mira")) == game.settled[-1]["proof"]
    first, second = clicks(heard, "Mira")
    assert verify_pasted(f"{first.strip()}\n{second}").label.number == 14
    for copy in (first, second, second + first):
        with pytest.raises(BadProof, match="incomplete"):
            verify_pasted(copy)


def test_before_clicks_could_copy_a_proof_is_written_out(casino):
    game = casino(tables=FAIR, world={"version": "1.14.4"})
    play(game, "Mira")
    assert game.settled[0]["proof"] in game.say("Mira: proof").by("Mira")


@pytest.mark.parametrize("address", ["javascript:alert(1)", "https://example.org/a b", "https://example.org/#x"])
def test_the_pages_address_must_be_one_that_a_client_opens(casino, address):
    with pytest.raises(ValidationError, match="should be an address"):
        casino(chat={"verify_url": address})
