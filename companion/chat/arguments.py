"""Arguments that have a small grammar of their own: the options after `host`, and skills and traits."""

import re
from itertools import takewhile
from typing import get_args

from companion.blackjack.rules import PRESETS
from companion.casino.model.arguments import MAX_BONUS, MAX_DICE, MAX_SIDES, Call, Dice, Options, Rival, SheetChange
from companion.casino.model.messages import Refusal
from companion.chat.grammar import Argument, choice, echo, keywords, number, read_amount
from companion.roleplay.checks import SKILLS, TRAITS
from companion.roleplay.settings import Part

RULEBOOKS = {**{name: name for name in PRESETS}, "standard": "standard-simplified", "simplified": "standard-simplified"}
PARTS: tuple[Part, ...] = get_args(Part)
FLAGS = ("fixed", "private", "slow", "practice", "solo", "fair", "rolls")
SWITCHES = (*PARTS, "fair", "slow", "rolls")  # which `no-` turns off
RULES: dict[str, dict[str, object]] = {
    **{move: {move: True} for move in ("double", "split", "surrender", "insurance")},
    **{f"no-{move}": {move: False} for move in ("double", "split", "surrender", "insurance")},
    "h17": {"dealer_stands_on": 17, "dealer_hits_soft": True},
    "s17": {"dealer_stands_on": 17, "dealer_hits_soft": False},
    **{dice: {"cards": dice, "decks": None} for dice in ("d10", "d13")},
    **{ratio: {"pays": {"two_card_21": ratio}} for ratio in ("6:5", "3:2", "2:1")},
    "push": {"ties": "push"},
    "no-push": {"ties": "dealer"},
}
_WORDED_RULES = [each for each in RULES if not any(map(str.isdigit, each))]  # h17 is the same in any language
_WITHOUT = [f"no-{each}" for each in SWITCHES]
HOSTING = ("classic", "standard", "decks", *_WORDED_RULES, *FLAGS, *PARTS, *_WITHOUT, "house", "rotating", "anyway")
_AMOUNT = r" +\$?[0-9][^\s:]*(?!\S)"


def _option_words(text: str) -> list[str]:
    text = re.sub(r"\bno[ _-]?(double|split|surrender|insurance|push)s?", r"no-\1", text.lower().replace("=", " "))
    # Where a number stands on each side, as in `2 decks 5 20`, a pair of amounts is the limits.
    text = re.sub(rf"(?<!\S)([0-9]+)[ -]decks?(?={_AMOUNT * 2}(?!{_AMOUNT}))", r"decks:\1", text)
    text = re.sub(r"\bdecks? +(-?[0-9]+)(?!\S)", r"decks:\1", text)
    return re.sub(r"(?<!\S)([0-9]+)[ -]decks?(?!\S)", r"decks:\1", text).split()


def read_options(text: str, usage: str = "host [MIN MAX] [OPTIONS]") -> Options:
    options, amounts, last = Options(), [], ""
    for word in _option_words(text):
        if word in RULEBOOKS:
            options.preset = RULEBOOKS[word]
        elif word in RULES:
            options.rules |= RULES[word]
        elif word.startswith("decks:"):
            options.rules |= {"cards": "shoe", "decks": number("", 1, 8).read(word.removeprefix("decks:"))}
        elif word == "decks":
            raise Refusal("terms.how_many_decks")
        elif word in ("house", "rotating"):
            options.dealer = word
        elif word.startswith("no-") and word.removeprefix("no-") in SWITCHES:
            options.without.add(word.removeprefix("no-"))
        elif word in PARTS:
            options.roleplay += [part for part in PARTS if part == word and part not in options.roleplay]
        elif word in (*FLAGS, "anyway"):
            options.flags.add(word)
        elif word[0].isalpha() or ":" in word:
            known = keywords(["classic", "standard", "decks", *RULES, *FLAGS, *PARTS])
            raise Refusal("refused.not_one_of", typed=echo(word), choices=known)
        else:
            amounts.append((last, read_amount(word)))
        last = word
    # An odd amount out, straight after `practice`, is the stack.
    stacks = [each for each in amounts if each[0] in ("practice", "solo")] if len(amounts) % 2 else []
    for stack in stacks[:1]:
        options.stack = stack[1]
        amounts.remove(stack)
    if len(amounts) not in (0, 2):
        raise Refusal("refused.usage", usage=usage)
    if amounts:
        options.limits = (amounts[0][1], amounts[1][1])
    return options


_SKILLS = {skill: skill for skill in SKILLS} | {skill[:3]: skill for skill in SKILLS[:4]}
_ENTRIES = _SKILLS | {trait: trait for trait in TRAITS}
_SWITCH = {"on": 1, "yes": 1, "true": 1, "off": 0, "no": 0, "false": 0}
_LEANS = {"adv": "adv", "advantage": "adv", "dis": "dis", "disadvantage": "dis"}


def _words(typed: str) -> list[str]:
    typed = re.sub(r"sleight[ _-]of[ _-]hand", "sleight", typed.lower())
    return re.sub(r"\b(professional|inside)[ _-]", "", typed).split()


def read_changes(typed: str) -> list[SheetChange]:
    """Reads any number of changes such as `int +3`, `device off`, or just `gambler`."""
    words, changes = _words(re.sub("[,=:]", " ", typed)) or [typed], []
    while words:
        entry = str(choice("", _ENTRIES).read(words.pop(0)))
        if entry in SKILLS and not words:
            raise Refusal("refused.usage", usage="sheet NAME SKILL MODIFIER")
        if entry in SKILLS:
            changes.append((entry, number("", -20, 20).read(words.pop(0))))
        else:
            has_switch = words and words[0] not in _ENTRIES
            changes.append((entry, choice("", _SWITCH).read(words.pop(0)) if has_switch else 1))
    return changes


def read_call(typed: str) -> Call:
    """Reads `perception 15 adv`, or `insight vs Tobin deception`."""
    typed = re.sub(r"(?i)sleight[ _-]of[ _-]hand", "sleight", typed)
    *words, last = typed.split() or [""]
    lean = _LEANS.get(last.lower())
    words += [] if lean else [last]
    if len(words) >= 4 and words[1].lower().rstrip(".") in ("vs", "v", "versus", "against"):
        rival = Rival(" ".join(words[2:-1]).strip('"“”')[:40], _skill(words[-1]))
        return Call(_skill(words[0]), rival, lean)
    if len(words) == 3 and words[1].isdigit():
        choice("", _LEANS).read(words[2])
    if len(words) != 2:
        raise Refusal("refused.usage", usage="check NAME SKILL DC [adv|dis]")
    return Call(_skill(words[0]), number("", 1, 40).read(words[1]), lean)


def _skill(typed: str) -> str:
    return str(choice("", _SKILLS).read(typed))


def read_dice(typed: str) -> Dice:
    """`d20`, or `2d6+1`."""
    if match := re.fullmatch(r"([0-9]{1,4})?d([0-9]{1,4}) ?(?:([+-]) ?([0-9]{1,4}))?", typed.lower()):
        count, sides, sign, bonus = match.groups("")
        dice = Dice(int(count or 1), int(sides), int(sign + bonus or 0))
        if 1 <= dice.number <= MAX_DICE and 2 <= dice.sides <= MAX_SIDES and abs(dice.bonus) <= MAX_BONUS:
            return dice
    raise Refusal("dice.not_dice", typed=echo(typed), dice=MAX_DICE, sides=MAX_SIDES, bonus=MAX_BONUS)


def read_amount_and_reason(typed: str) -> tuple[int, str]:
    """The amount runs on through digits and units, so that `10 000 prize` is never read as 10."""
    first, *rest = typed.split()
    more = list(takewhile(re.compile(r"([0-9][0-9,.]*[km]?|[km]|chips?)[.!]?", re.IGNORECASE).fullmatch, rest))
    return read_amount(" ".join([first, *more])), " ".join(rest[len(more) :]).strip('"“”')


OPTIONS = Argument("OPTIONS", read_options, takes_rest=True, options=HOSTING, amounts="several")
CHANGE = Argument("CHANGE", read_changes, takes_rest=True, options=(*SKILLS, *TRAITS, "on", "off"))
CALL = Argument("SKILL DC [adv|dis]", read_call, takes_rest=True, options=(*SKILLS, "adv", "dis", "vs"))
DICE = Argument("DICE", read_dice, takes_rest=True)
AMOUNT_AND_REASON = Argument("AMOUNT [REASON]", read_amount_and_reason, takes_rest=True, amounts="one")
