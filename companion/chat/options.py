"""The words after `host`."""

import re
from typing import get_args

from companion.blackjack.rules import PRESETS
from companion.casino.events import Refusal
from companion.casino.hosting import Options
from companion.chat.grammar import echo, read_amount
from companion.roleplay.settings import Part

RULEBOOKS = {**{name: name for name in PRESETS}, "standard": "standard-simplified", "simplified": "standard-simplified"}
PARTS: tuple[Part, ...] = get_args(Part)
FLAGS = ("fixed", "private", "slow", "practice", "solo")


def read_options(text: str) -> Options:
    options, amounts, last = Options(), [], ""
    for word in re.sub(r"\bno[ _-]?(double|split)s?", r"no-\1", text.lower()).replace("=", " ").split():
        if word in RULEBOOKS:
            options.preset = RULEBOOKS[word]
        elif word in ("no-double", "no-split"):
            options.rules[word.removeprefix("no-")] = False
        elif word in PARTS:
            options.roleplay += [part for part in PARTS if part == word and part not in options.roleplay]
        elif word in FLAGS:
            options.flags.add(word)
        elif word[0].isalpha():
            known = ", ".join(["classic", "standard", "no-double", "no-split", *FLAGS, *PARTS])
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
        raise Refusal("refused.usage", usage="host [MIN MAX] [OPTIONS]")
    if amounts:
        options.limits = (amounts[0][1], amounts[1][1])
    return options
