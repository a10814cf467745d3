"""Whatever players type and staff write is read rightly or refused. For a long run: --hypothesis-profile=long"""

import json
import re
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.casino.model.arguments import MAX_BONUS, MAX_DICE, MAX_SIDES, Dice
from companion.casino.model.messages import Cards, Keyword, Message, Person, Refusal, Series, Signed, button, message
from companion.chat.catalogue import assemble, default_catalogue, read_overrides, shipped
from companion.chat.commands import COMMANDS
from companion.chat.grammar import read_arguments
from companion.chat.language import Language
from companion.chat.render import Renderer
from companion.config.casino import MAX_CHIPS
from companion.minecraft.commands.tellraw import commands
from companion.minecraft.rcon.client import MAX_COMMAND_BYTES
from companion.minecraft.versions import Spelling
from companion.problem import Problem

every_language = pytest.mark.parametrize("code", shipped())
LANGUAGES = st.sampled_from(list(shipped()))


def joined(pieces, most):
    return st.lists(pieces, max_size=most).map("".join)


@cache
def renderer_of(code):
    return Renderer(assemble(code, {}, {}), "!bj")


@cache
def vocabulary_of(code):
    return assemble(code, {}, {}).vocabulary


def read(code, typed):
    """The arguments, or None after a refusal that can be shown."""
    vocabulary = vocabulary_of(code)
    command, words = vocabulary.find(typed)
    try:
        if command is None:
            assert set(map(id, vocabulary.grammar.close_to(words))) <= set(map(id, COMMANDS))
            return None
        return read_arguments(command, vocabulary.in_english(command, words))
    except Refusal as refusal:
        assert renderer_of(code).plain(refusal.why)
        return None


@given(st.integers(0, 2 * MAX_DICE), st.integers(0, 2 * MAX_SIDES), st.integers(-2 * MAX_BONUS, 2 * MAX_BONUS))
def test_dice_read_back_unless_they_are_out_of_range(number, sides, bonus):
    dice = Dice(number, sides, bonus)
    allowed = 1 <= number <= MAX_DICE and 2 <= sides <= MAX_SIDES and abs(bonus) <= MAX_BONUS
    assert read("en", f"roll {dice}") == read("en", f"roll {number}D{sides} {bonus:+}") == ([dice] if allowed else None)


DICE_PIECES = st.sampled_from(["1", "20", "0", "1000", "9" * 30, *"dD+- .٣²"])


@given(joined(DICE_PIECES, 2), st.sampled_from(["d6", "d", ""]), joined(DICE_PIECES | st.characters(), 3))
def test_anything_rolled_is_the_dice_that_were_typed(before, middle, after):
    typed = (before + middle + after).strip() or "d10"
    for dice in read("en", f"roll {typed}") or ():
        number, _, rest = "".join(typed.lower().split()).partition("d")
        sides, *bonus = re.split("(?=[+-])", rest)
        assert dice == (int(number or 1), int(sides), sum(map(int, bonus)))
        assert read("en", f"roll {dice}") == [dice]


AMOUNTS = st.integers(1, 12).flatmap(lambda digits: st.integers(1, min(10**digits, MAX_CHIPS)))


@every_language
@given(AMOUNTS)
def test_an_amount_that_we_print_reads_back(code, amount):
    plain = renderer_of(code).plain
    shown = plain(message("button.amount", amount=amount))
    assert read(code, shown) == read(code, f"bet {shown}") == [amount]
    assert read(code, f"pay Mira {shown}") == ["Mira", amount]
    assert read(code, f"grant Mira {shown} prize") == ["Mira", (amount, "prize")]
    assert read(code, f"bank add {shown} Gilded") == [amount, "Gilded"]
    [taught] = [
        each.suggest for each in renderer_of(code).spans(message("seat.how_to_bet", min=amount)) if each.suggest
    ]
    assert read(code, taught.removeprefix("!bj ")) == [amount]


@given(LANGUAGES, AMOUNTS, AMOUNTS)
def test_two_printed_amounts_read_back_or_are_refused(code, one, other):
    low, high = sorted((one, other))
    shown = " ".join(renderer_of(code).plain(message("button.amount", amount=each)) for each in (low, high))
    limits, hosted = read(code, f"limit main {shown}"), read(code, f"host {shown}")
    if len(shown.split()) == 2:
        assert limits and hosted
    assert limits in (["main", low, high], None)
    assert hosted is None or hosted[0].limits == (low, high)


@every_language
@given(joined(st.sampled_from(["1", "25", "0", "000", "500", *".,_ \u202f$km-"]), 6))
def test_an_amount_keeps_its_digits_and_means_what_it_does_in_english(code, typed):
    if here := read(code, f"bet {typed}"):
        assert str(here[0]).strip("0") == re.sub(r"\D", "", typed).strip("0")
        assert read("en", f"bet {typed}") in (here, None)


@given(LANGUAGES, st.data())
def test_any_command_is_read_or_refused(code, data):
    vocabulary, command = vocabulary_of(code), data.draw(st.sampled_from(COMMANDS))
    options = [vocabulary.keyword(each) for argument in command.arguments for each in argument.options]
    word = st.sampled_from([*options, "1", "000", "1,5k", "1.000", '"a b"', '" "', "\u0301"]) | st.text(max_size=4)
    typed = " ".join([*vocabulary.teach(command.name.split()), *data.draw(st.lists(word, max_size=4))])
    assert len(read(code, typed) or ()) <= len(getattr(vocabulary.find(typed)[0], "arguments", ()))


MARKUP = ["<red>", "</red>", "<grey>", "&6", "§", "{:classic}", "{:x}", "`bet ", "{x}", *'``{}<>|\\"\n é🂡\0']
VALUES = [0, 21, 2.5, "", "bet AMOUNT", Signed(-1), Keyword("hit"), Person(None, "a", "b"), Cards((1, 12))]
VALUES += [Series([1, 2]), [button("hit")]]
KEYS = sorted(default_catalogue().templates)


@given(LANGUAGES, st.sampled_from(KEYS), st.data())
def test_any_override_is_sent_or_refused_by_its_key(tmp_path_factory, code, key, data):
    fields = sorted(default_catalogue().fields(key))
    uses = [shape.replace("_", name) for name in fields for shape in ("{_}", "`{_}`", "{_|a|b}", "{_|a|b|c}", "{_")]
    wording = joined(st.sampled_from([*uses, *MARKUP]) | st.characters(categories=["L", "M", "N", "P", "S"]), 6)
    value = data.draw(wording | st.lists(wording | st.none(), max_size=2) | st.fixed_dictionaries({"x": wording}))
    path = tmp_path_factory.getbasetemp() / "fuzzed.yaml"
    path.write_text(f"{key}: {json.dumps(value, ensure_ascii=False)}", encoding="utf-8")
    try:
        file = read_overrides(path, Language(code))
    except Problem as problem:
        assert f"{key}: " in str(problem)
        return
    assert key in file.templates
    text = Message(key, {name: data.draw(st.sampled_from(VALUES)) for name in fields})
    for order in commands("", Renderer(assemble(code, {path: file}, {}), "!bj").lines(text), Spelling.NEW):
        assert json.loads(order)[0] == ""
        assert len(order.encode()) <= MAX_COMMAND_BYTES
