import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from companion.casino.model.messages import Refusal
from companion.chat.catalogue import default_catalogue
from companion.chat.commands import COMMANDS, ENGLISH
from companion.chat.grammar import read_arguments, strip_prefix
from companion.minecraft.log.follower import MAX_LINE
from companion.minecraft.log.formats import ChatFormat, who_said
from companion.minecraft.log.lines import Kind, parse_line
from companion.text import decode
from tests.cases import cases

LINES = cases("log-lines")
ONLINE = {"Mira_Vale", "Tobin42", "_x_", "Sixteen_Chars_16", ".Pell_Reed", "*Pell_Reed", "Oswin"}
DEFAULT = "<{player}> {message}"
HEADER = "[18:04:11] [Server thread/INFO]: "


@pytest.mark.parametrize("template", sorted({case.get("format", DEFAULT) for case in LINES}))
def test_the_daemon_credits_every_labelled_command_and_no_other(casino, template):
    game = casino(chat={"prefix": ["!bj", "bj"], "formats": [template]})
    credited = []
    game.connection.commands.submit = lambda actor, typed: credited.append((game.connection.online[actor.id], typed))
    for case in (each for each in LINES if each.get("format", DEFAULT) == template):
        for name in ONLINE:
            game.world.join(name)
        credited.clear()
        with game.log_path.open("ab") as log:
            log.write(case["line"].encode() + b"\n")
        game.settle()
        expect = case["expect"]
        prefixes = {"chat": ["!bj", "bj"], "command": ["/bj"]}.get(expect["kind"])
        typed = strip_prefix(expect["text"], prefixes) if prefixes else None
        assert credited == ([] if typed is None else [(expect["player"], typed)]), case["id"]


def test_no_line_is_taken_for_a_server_event_that_it_is_not():
    kinds = {Kind.VERSION: "server_start", Kind.RCON_UP: "server_start"}
    for case in LINES:
        entry, expect = parse_line(case["line"]), case["expect"]
        if entry and entry.kind is not Kind.TEXT and case["id"] not in ("command-10", "team-08"):
            assert kinds.get(entry.kind, entry.kind) == expect["kind"], case["id"]
            assert entry.player == (expect["player"] or "")
            assert entry.kind not in (Kind.TRIGGER, Kind.UUID) or entry.text == expect["text"]


def test_every_kind_of_line_is_recognised():
    assert {entry.kind for case in LINES if (entry := parse_line(case["line"]))} == set(Kind)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("<§eMira§r> Grüße »", "cp1252"),
        ("<§eMira§r> удачи »", "cp1251"),
        ("<§eMira§r> 好运", "gbk"),
        ("§e好", "utf-8"),
    ],
)
def test_encodings_are_recognised(text, encoding):
    assert decode((HEADER + text).encode(encoding)) == HEADER + text


@pytest.mark.parametrize(("text", "encoding"), [("<§eMira§r> déjà vu »", "cp1252"), ("<§eMira§r> !bj hit", "gbk")])
def test_a_named_encoding_reads_what_is_too_short_to_guess(text, encoding):
    assert decode((HEADER + text).encode(encoding), encoding) == HEADER + text


@given(st.text(), st.sampled_from(["", "\0\0\0", "<meta charset=cp1251>", "# coding: cp1252", "Ã©"]))
def test_valid_utf8_is_never_misread(typed, bait):
    raw = (HEADER + bait + typed).encode(errors="replace")
    assert decode(raw) == raw.decode()


@pytest.mark.parametrize(
    ("templates", "text", "credited"),
    [
        (["[{Knight|Guest}] {player}: {message}"], "[Guest] Oswin: hi", "Oswin"),
        (["[{Knight|Guest}] {player}: {message}"], "[Discord] Oswin: hi", None),
        (["{[Knight] |}{player}: {message}"], "[Knight] Oswin: hi", "Oswin"),
        (["{[Knight] |}{player}: {message}"], "Oswin: hi", "Oswin"),
        (["[{player}] {message}"], "[Oswin] hi", "Oswin"),
        (["[{rank}] {player}: {message}"], "[Server] Oswin: hi", None),
        (["[{rank}] {player}: {message}"], "[Sir Tobin42] Oswin: hi", None),
        (["[{rank}] {player}: {message}"], "[.Pell_Reed] Oswin: hi", None),
        (["{rank} {player}: {message}"], "Tobin42 was slain by Oswin: hi", None),
        (["{rank} {player}: {message}", DEFAULT], "<~Duchess> Oswin: hi", None),
        (["<{rank} {player}> {message}", "<{player} {title}> {message}"], "<Tobin42 Oswin> hi", None),
        (["{world} [{rank}] {player}: {message}"], "* ~Duke [a] Oswin: hi", None),
        (["[{player}] {message}", "[{rank}] {player}: {message}"], "[~Duke] Oswin: hi", None),
        (["{player} {title}: {message}"], "Oswin was slain by Rex: hi", None),
        (["{player} {title}: {message}"], "Oswin the Bold tried to swim in lava to escape Rex: hi", None),
        (["{world} {rank} {player}: {message}"], "Villager Villager['x Oswin: hi'/7, l='world'] died", None),
        (["{world} {rank} {badge} {player}: {message}"], "Named entity Wolf['x Oswin: hi'/7, l='world'] died", None),
        (["{rank} {player}: {message}"], "Villager Oswin: hi", "Oswin"),
        (["{player} {title}: {message}"], "Oswin the Bold: I was slain by Rex", "Oswin"),
    ],
)
def test_templates(templates, text, credited):
    said = who_said(text, [ChatFormat(each) for each in templates], ONLINE)
    assert (said.name if said and not said.sayer and said.name in ONLINE else None) == credited


@pytest.mark.parametrize(
    "template",
    [
        "{message}",
        "{rank}{player}: {message}",
        "{player} {message}",
        "{message} ({player})",
        "<(.*)> {",
        "<{player}> {message} {note}",
    ],
)
def test_an_unsafe_template_is_refused(template):
    with pytest.raises(ValueError, match=r"should|needs|brace"):
        ChatFormat(template)


PIECES = st.sampled_from(
    [
        *"<>[]():* ~.§\r\x85\u2028\x1b",
        *("Oswin", "Tobin42", "<Oswin> ", "Oswin: ", "[Knight] ", "Knight", "!bj hit", "§r", "\x1b[m", HEADER),
        *(
            " issued server command: /bj hit",
            " lost connection: ",
            "[Not Secure] ",
            "System chat: ",
            ": Triggered [bj]]",
        ),
    ]
)
TYPED = st.lists(PIECES | st.text(st.characters(exclude_characters="\n"), max_size=3), max_size=12).map("".join)
SAFE_FORMATS = {
    DEFAULT: "<Tobin42> ",
    "[{Knight|Guest}] {player}: {message}": "[Guest] Tobin42: ",
    "<{Lady|Sir} {player}> {message}": "<Sir Tobin42> ",
}
# Every way that a player's own text reaches the log.
WAYS = ["[Tobin42] ", "* Tobin42 ", "Tobin42 was slain by ", "Tobin42 issued server command: /", "Named entity Wolf['"]


@given(st.sampled_from(list(SAFE_FORMATS)), st.sampled_from([None, *WAYS]), TYPED)
def test_nothing_that_one_player_types_is_credited_to_another(template, way, typed):
    entry = parse_line(HEADER + (way or SAFE_FORMATS[template]) + typed)
    if entry.kind is Kind.TEXT:
        said = who_said(entry.text, [ChatFormat(template)], ONLINE)
        assert said is None or said.name == "Tobin42"
    else:  # a trigger line is only a wake-up
        assert entry.kind is Kind.TRIGGER or entry.player == "Tobin42"


@given(st.binary(max_size=200) | TYPED.map(lambda text: text.encode(errors="replace")))
@example(b"[" + b"1:" * (MAX_LINE // 2))
@example(HEADER.encode() + b"[" + b": Triggered [" * 2000)
def test_no_bytes_spoil_the_start_of_a_line(raw):
    for line in (raw, HEADER.encode() + raw):
        parse_line(decode(line))  # must not raise
    chat = parse_line(decode(HEADER.encode() + b"<Oswin> x" + raw))
    assert (chat.kind, chat.text[:9]) == (Kind.TEXT, "<Oswin> x")


TEMPLATE_PIECES = st.sampled_from(["{player}", "{rank}", "{a|b}", "{a |}", "{|}", *"<>[]{}|\\^-: x", ": ", "] "])


@given(st.lists(TEMPLATE_PIECES, max_size=9).map("".join), TYPED)
def test_a_template_compiles_or_is_refused_and_cannot_backtrack(start, text):
    try:
        compiled = ChatFormat(start + "{player}: {message}" if "{player}" not in start else start + "{message}")
    except ValueError:
        return
    # Every repeat but the last is possessive, which is what makes a slow match impossible.
    assert not re.search(r"(?<!\\)\}(?!\+)", compiled.pattern.pattern)
    said = who_said(text * 50, [compiled], ONLINE)
    assert said is None or (text * 50).endswith(said.message)


WORDS = st.sampled_from([each.name for each in COMMANDS] + ["1k", "max", "+3", "-1", "9" * 5000, "٥", "²", '"', "$"])


@given(st.lists(WORDS | st.text(max_size=8), max_size=5).map(" ".join))
def test_the_grammar_reads_or_refuses_anything(typed):
    command, words = ENGLISH.grammar.find(typed)
    try:
        if command is None:
            assert set(map(id, ENGLISH.grammar.close_to(words))) <= set(map(id, COMMANDS))
            return
        assert len(read_arguments(command, words)) <= len(command.arguments)
    except Refusal as refusal:
        key = refusal.why.key
        assert key in default_catalogue().templates
