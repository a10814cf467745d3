"""Players' accounts and character names, and finding people by either."""

import re
import unicodedata
from difflib import get_close_matches

from companion.casino.model.actor import Sureness
from companion.casino.model.books import outside, wallet
from companion.casino.model.messages import Refusal, Series
from companion.casino.model.state import DAY_SECONDS, Player
from companion.casino.model.step import Step, Unanswered, WasItYou
from companion.casino.people.names import has_blanks, likeness, likenesses, look_alike, reads_as_speech

MAX_CHARACTER_NAME = 24
STARTS_A_DAY = 5  # accounts from one address
SEVERAL = "several"  # holds a likeness that two accounts share, so that no character can


def register(step: Step, player: str, name: str | None = None) -> Player:
    """Returns a player's account, opened on first use and following any rename. Without `name`, they must be online."""
    name = name or step.presence.online[player]
    known = step.state.players.get(player)
    if known is None:
        known = step.state.players.put(player, Player(player, name, awaits_start=True))
        _claim_name(step, known)
    elif known.name != name:
        _release_name(step, known)
        known.name = name
        _claim_name(step, known)
    if known.awaits_start and player in step.presence.online:
        _give_starting_chips(step, known)
    return known


def _give_starting_chips(step: Step, player: Player) -> None:
    """Where anyone can log in under any name, one address starts only a few accounts a day."""
    chips, others = step.settings.house.starting_chips, map(step.state.players.get, step.presence.housemates(player.id))
    if chips and sum(bool(each and each.started.today(step.local_time)) for each in others) >= STARTS_A_DAY:
        if step.actor.id == player.id and player.started.day != step.local_time // DAY_SECONDS:
            player.started.add(step.local_time, 0)  # so that they are told once a day
            step.journal.tell(player.id, "name.starts_later")
        return
    player.awaits_start = False
    player.started.add(step.local_time, chips)
    step.books.post(outside("starting"), wallet(player.id), chips, "starting")


def _claim_name(step: Step, player: Player) -> None:
    """An account's name takes nothing from a character that looks like it, since chips may be sent to that."""
    key = player.name.lower()
    if (
        (twin := step.state.players.get(step.state.names.get(key)))
        and twin.name != player.name
        and twin.name.lower() == key
    ):
        step.state.twins.setdefault(key, {})[twin.name] = twin.id
    if (twins := step.state.twins.get(key)) is not None:
        twins[player.name] = player.id
    step.state.names.put(key, player.id)
    holder = step.state.likenesses.get(likeness(player.name)) or player.id
    rival = step.state.players.get(holder) if holder != player.id else None
    if rival and look_alike(rival.character or "", player.name):
        rival.name_in_doubt = True
    else:
        step.state.likenesses.put(likeness(player.name), player.id if holder == player.id else SEVERAL)


def _release_name(step: Step, player: Player) -> None:
    key = player.name.lower()
    if (twins := step.state.twins.get(key)) and twins.get(player.name) == player.id:
        del twins[player.name]
    if step.state.names.get(key) == player.id:
        step.state.names.remove(key)


def _spellings(step: Step, name: str) -> dict[str, str]:
    """Returns the UUIDs of the accounts that have this name, by their capitals. Whoever is online under one has it."""
    key = name.lower()
    holder = step.state.players.get(step.state.names.get(key))
    found = {holder.name: holder.id} if holder else {}
    found |= step.state.twins.get(key) or {}
    here = {account: player for player, account in step.presence.online.items() if account.lower() == key}
    return {account: player for account, player in found.items() if player not in here.values()} | here


def by_name(step: Step, name: str) -> str | None:
    """Returns the UUID behind an account name, unless its capitals leave it open which of several is meant."""
    spellings = _spellings(step, name)
    return spellings.get(name) or (next(iter(spellings.values())) if len(spellings) == 1 else None)


def find_player(step: Step, name: str) -> Player:
    """Finds a player by a whole account or character name. No answer shows whether someone is online."""
    if player := by_name(step, name):
        return register(step, player) if player in step.presence.online else step.state.players[player]
    if spellings := _spellings(step, name):
        raise Refusal("refused.ambiguous", name=name, names=Series(sorted(spellings)))
    for player, account in step.presence.known_people().items():
        if account.lower() == name.lower() and not step.state.players.get(player):
            return register(step, player, account)
    character = step.state.players.get(step.state.likenesses.get(likeness(name)))
    if character and (character.character or "").casefold() == name.casefold():
        if not re.fullmatch(r"[\w.-]+", name, re.ASCII):
            return character
        # It could also be the account of someone who has never played.
        raise Refusal("refused.which_player", name=name, names=character.name)
    seated = (seat.player for table in step.state.read_tables() for seat in table.seats)
    in_sight = [step.state.players[each].name for each in seated]
    begun = [account for account in in_sight if account.lower().startswith(name.lower())]
    if close := begun[:4] or get_close_matches(name, in_sight, n=2, cutoff=0.7):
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
    if reads_as_speech(name):
        raise Refusal("refused.not_a_name")
    return name


def check_sender(step: Step, needed: Sureness = Sureness.CERTAIN) -> None:
    """Stops the step to ask the account's owner, unless we are sure enough of who gave the command."""
    if step.actor.sure < needed:
        raise Unanswered(WasItYou())


def set_character(step: Step, player: Player, name: str | None = None) -> None:
    """With no name, go back to the account's."""
    if name is not None:
        name = tidy_name(name)
        if is_taken(step, player, name):
            raise Refusal("refused.name_taken", name=name)
    if player.character not in (None, name):  # anyone could then take it, and the chips that are sent to it
        check_sender(step)
    for old in likenesses(player.character or player.name) - {likeness(player.name)}:
        if step.state.likenesses.get(old) == player.id:
            step.state.likenesses.remove(old)
    player.character, player.name_in_doubt = name, False
    for new in sorted(likenesses(name)) if name and name != player.name else ():
        step.state.likenesses.put(new, player.id)
    step.journal.tell(player.id, "name.set", name=step.state.person(player.id))


def review_name(step: Step, player: Player) -> None:
    """A name that would now be refused stays theirs, and is shown with their account's."""
    name = player.character
    player.name_in_doubt = bool(name and (reads_as_speech(name) or is_taken(step, player, name)))


def is_taken(step: Step, player: Player, name: str) -> bool:
    """Says whether a name could pass for anyone but this player."""
    if name == player.name:
        return False
    settings, people = step.settings, {**step.presence.known_people(), **step.presence.online}
    reserved = [account for each, account in people.items() if each != player.id]
    reserved += [each for each in settings.staff if step.state.casino.pinned.get(each.lower()) != player.id]
    reserved += [settings.house.dealer_name, settings.roleplay.relief_dealer]
    reserved += [table.dealer_name for table in settings.tables.values() if table.dealer_name]
    holders = {*map(step.state.likenesses.get, likenesses(name)), *_spellings(step, name).values()}
    return bool(holders - {None, player.id}) or any(look_alike(name, each) for each in reserved)
