"""Players' accounts and character names, finding people by either, and which names look alike."""

import re
import unicodedata
from difflib import get_close_matches

from companion.casino.model.books import outside, wallet
from companion.casino.model.messages import Refusal, Series
from companion.casino.model.state import Player
from companion.casino.model.step import Step

MAX_CHARACTER_NAME = 24
# Letters whose capitals look alike, and those that the game's font confuses. Stored keys depend on this table.
_FOLDED = str.maketrans("авекмнорстухіѕјαβεικμνορτυχ0l1", "abekmhopctyxisjabeikmvoptyxoii")


def register(step: Step, player: str, name: str | None = None) -> Player:
    """Returns a player's account, opened on first use and following any rename. Without `name`, they must be online."""
    name = name or step.presence.online[player]
    known = step.state.players.get(player)
    if known is not None and known.name == name:
        return known
    if known is None:
        known = step.state.players.put(player, Player(player, name))
        step.books.post(outside("starting"), wallet(player), step.settings.house.starting_chips, "starting")
    elif step.state.names.get(known.name.lower()) == player:
        step.state.names.remove(known.name.lower())
    known.name = name
    step.state.names.put(name.lower(), player)
    # An account's own name outranks anyone's character.
    rival = step.state.players.get(step.state.likenesses.get(likeness(name)))
    if rival and rival is not known and look_alike(rival.character or "", name):
        rival.character = None
    step.state.likenesses.put(likeness(name), player)
    return known


def by_name(step: Step, name: str) -> str | None:
    """The UUID behind an account name. Whoever is online under it comes before whoever last had it."""
    online = [player for player, account in step.presence.online.items() if account.lower() == name.lower()]
    exact = [player for player in online if step.presence.online[player] == name]
    return next(iter(exact or online), None) or step.state.names.get(name.lower())


def find_player(step: Step, name: str) -> Player:
    """By a whole account or character name. Part of a name is never enough to move chips."""
    spellings = [account for account in step.presence.online.values() if account.lower() == name.lower()]
    if len(spellings) > 1 and name not in spellings:
        raise Refusal("refused.ambiguous", name=name, names=Series(spellings))
    if player := by_name(step, name):
        return register(step, player) if player in step.presence.online else step.state.players[player]
    character = step.state.players.get(step.state.likenesses.get(likeness(name)))
    if character and (character.character or "").casefold() == name.casefold():
        if not re.fullmatch(r"[\w.-]+", name, re.ASCII):
            return character
        # It could also be the account of someone who has never played.
        raise Refusal("refused.which_player", name=name, names=character.name)
    begun = [account for account in step.presence.online.values() if account.lower().startswith(name.lower())]
    if close := begun[:4] or get_close_matches(name, step.presence.online.values(), n=2, cutoff=0.7):
        raise Refusal("refused.which_player", name=name, names=Series(close))
    raise Refusal("refused.no_such_player", name=name)


def tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if (
        len(name) > MAX_CHARACTER_NAME
        or not re.fullmatch(r"\w[\w '’.-]*", name)
        or has_blanks(name)
        or not likeness(name)
    ):
        raise Refusal("refused.bad_character_name", most=MAX_CHARACTER_NAME)
    return name


def set_character(step: Step, player: Player, name: str | None = None) -> None:
    """With no name, go back to the account's."""
    if name is not None:
        name = tidy_name(name)
        if any(_is_taken(step, player, each) for each in likenesses(name)):
            raise Refusal("refused.name_taken", name=name)
    for old in likenesses(player.character or player.name) - {likeness(player.name)}:
        if step.state.likenesses.get(old) == player.id:
            step.state.likenesses.remove(old)
    player.character = name
    for new in sorted(likenesses(name)) if name else ():
        step.state.likenesses.put(new, player.id)
    step.journal.tell(player.id, "name.set", name=step.state.person(player.id))


def _is_taken(step: Step, player: Player, wanted: str) -> bool:
    if wanted == likeness(player.name):
        return False
    settings = step.settings
    reserved = [name for each, name in step.presence.online.items() if each != player.id]
    reserved += [*step.presence.known_people().values(), *settings.staff, settings.house.dealer_name]
    reserved += [settings.roleplay.relief_dealer]
    reserved += [table.dealer_name for table in settings.tables.values() if table.dealer_name]
    return step.state.likenesses.get(wanted) not in (None, player.id) or any(
        wanted in likenesses(each) for each in reserved
    )


def likeness(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())).translate(_FOLDED)


def likenesses(name: str) -> set[str]:
    """Also as it reads with each letter taken for the Latin one that Unicode lists it as confusable with."""
    return {likeness(name), likeness("".join(map(_as_latin, unicodedata.normalize("NFKD", name))))}


def look_alike(one: str, other: str) -> bool:
    return not likenesses(one).isdisjoint(likenesses(other))


def has_blanks(name: str) -> bool:
    """The Hangul fillers count as letters, and show as nothing."""
    return any(unicodedata.name(each, "").endswith("FILLER") for each in name)


def _as_latin(letter: str) -> str:
    if letter.isascii():
        return letter
    from confusable_homoglyphs.confusables import confusables_data  # megabytes, which most servers never need

    twins = (each["c"] for each in confusables_data.get(letter, ()))
    return str(next(filter(str.isascii, twins), letter))
