"""What every shipped language is held to. For one of them: pytest tests/chat/test_shipped_languages.py -k de.yaml"""

import pytest

from companion.blackjack.round import Move, Phase
from companion.casino.model.messages import Message, message
from companion.chat.catalogue import assemble, shipped
from companion.chat.commands import COMMANDS, TOPICS
from companion.chat.language import Language
from companion.chat.proofreading import proofread
from companion.chat.render import Renderer
from companion.minecraft import versions
from companion.minecraft.commands import tellraw
from companion.minecraft.rcon.client import MAX_COMMAND_BYTES
from tests.chat.evenings import FOUR, TAVERN, hit_to_17, sit_down, stay
from tests.harness import Heard, uuid_of

pytestmark = pytest.mark.parametrize("code", shipped(), ids=lambda code: f"{code}.yaml")


def test_it_is_complete_and_right(code):
    wrong, missing = proofread(shipped()[code], Language(code))
    assert not wrong + missing, "\n".join([*wrong, *(f"missing {each}" for each in missing)])


def test_every_command_that_it_teaches_is_understood(code):
    vocabulary = assemble(code, {}, {}).vocabulary
    for command in COMMANDS:
        assert vocabulary.find(" ".join(vocabulary.teach(command.name.split()))) == (command, [])
        for options in (argument.options for argument in command.arguments):
            assert tuple(vocabulary.option(vocabulary.keyword(each), options) for each in options) == options


def test_every_message_fits_in_an_rcon_command(code):
    catalogue = assemble(code, {}, {})
    renderer, start = Renderer(catalogue, "!bj"), f"tellraw {'N' * 16} "
    for key in catalogue.templates:
        for line in renderer.lines(Message(key, dict.fromkeys(catalogue.fields(key), "Ж" * 24))):
            [order] = tellraw.commands(start, [line], versions.Spelling.NEW)
            assert len(order.encode()) <= MAX_COMMAND_BYTES, key


def test_all_of_the_help_is_delivered_a_screen_at_a_time(casino, code):
    table = {"rules": {"preset": "classic", "surrender": True}, "roleplay": ["think", "count", "cheat", "quick"]}
    game = casino(chat={"language": code}, staff=["Mira"], tables={"main": table})
    game.say("Mira: hire Mira")
    step = game.loop.committer.step()
    for topic, phrases in TOPICS.items():  # the harness refuses an order that is too long
        screens = game.pages(f"Mira: help {topic}")
        assert max(each.rows("Mira") for each in screens) <= 10
        told = "\n".join(each.by("Mira") for each in screens)
        for phrase in phrases:
            is_open = not phrase.command.roles or "staff" in phrase.command.roles
            if phrase.listed and is_open and phrase.command.is_on(step, step.state.players[uuid_of("Mira")]):
                assert game.server.renderer.plain(message(f"about.{phrase.name.replace(' ', '_')}")) in told


@pytest.mark.parametrize("options", ["", "classic", "practice slow"])
def test_a_newcomers_answers_each_fit_on_a_screen(casino, code, options):
    game = casino(chat={"language": code})
    game.say("Tobin:")
    for line in ("Pell:", "Pell: help", "Pell: join", "Pell: rules", f"Mira: host {options}", "Wren: join Mira"):
        heard = game.say(line)
        assert heard.rows(line.partition(":")[0]) <= 10, heard
    assert game.say("Mira: invite Tobin").rows("Tobin") <= 10


def play_round(game, choose):
    heard = Heard(game.say(*(f"{name}: bet 10" for name in FOUR)))
    look = game.loop.committer.look
    while round_ := look().state.tables["main"].round:
        if round_.hand is None:
            heard += game.wait(0.7)
        else:
            heard += game.say(f"{look().state.person(round_.hand.player).name}: {choose(round_).value}")
    return heard


def rounds(casino, code, count, choose):
    game = casino(chat={"language": code}, tables=TAVERN)
    game.world.join("Wren")
    sit_down(game, FOUR)
    return [play_round(game, choose) for _ in range(count)]


def test_a_brief_round_of_stays_fits_on_a_screen(casino, code):
    for heard in rounds(casino, code, 6, lambda round_: stay(round_, [])):
        for name, most in (*((each, 10) for each in FOUR), ("Wren", 3)):
            assert heard.rows(name) <= most, f"Shorten the lines that wrap:\n{heard.by(name)}"


@pytest.mark.parametrize("answer", ["decline", "insure"])
def test_so_does_one_with_insurance_and_a_shuffle(casino, code, answer):
    table = TAVERN["main"] | {"rules": {"preset": "classic", "decks": 1}}
    most_of_the_deck = [card for ten in (10, 11, 12) for card in (ten, *range(2, 10), ten)]
    against_an_ace = [10, 2, 11, 3, 12, 4, 13, 5, 1, 8]
    game = casino(*most_of_the_deck, *against_an_ace, chat={"language": code}, tables={"main": table})
    sit_down(game, FOUR)
    for _ in range(3):
        play_round(game, lambda _: Move.STAY)
    heard = play_round(game, lambda round_: Move(answer) if round_.phase is Phase.INSURANCE else Move.STAY)
    assert game.loop.committer.look().state.tables["main"].source.dealt == 0
    assert game.chips("Tobin") % 10 == (5 if answer == "insure" else 0)
    assert max(map(heard.rows, FOUR)) <= 10, heard.by("Tobin")


def test_brief_rounds_with_hits_average_twelve_lines_at_most(casino, code):
    played = rounds(casino, code, 12, lambda round_: hit_to_17(round_, []))
    lines = [heard.rows(name) for heard in played for name in FOUR]
    assert sum(lines) / len(lines) <= 12, f"Shorten the lines that wrap:\n{played[-1].by('Mira')}"
    assert max(heard.rows("Wren") for heard in played) <= 3
