"""Which names look alike, and which could pass for the casino's own words."""

import re
import unicodedata

# Letters whose capitals look alike, and those that the game's font confuses. Stored keys depend on this table.
_FOLDED = str.maketrans("авекмнорстухіѕјαβεικμνορτυχ0l1", "abekmhopctyxisjabeikmvoptyxoii")
MAX_WORDS = 4
MAX_ABBREVIATION = 5  # as in `Capt.`
MAX_PARTICLE = 3  # as in `van` and `the`
# In each of our languages.
_YOU = "you your dich dir dein tú tu ti usted toi vous você voce ты тебе тебя вы вам вас"
# These may be part of a name, but not the whole.
_CASINO = "du te console server staff house dealer banker cashier nobody everyone"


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


def reads_as_speech(name: str, most_words: int = MAX_WORDS) -> bool:
    """Says whether a name addresses its reader, holds an amount, or runs on as a sentence does."""
    words = name.split()
    plain = [likeness(re.split("['’]", each)[0]) for each in words]
    return (
        len(words) > most_words
        or not set(plain).isdisjoint(map(likeness, _YOU.split()))
        or not likenesses(name).isdisjoint(map(likeness, f"{_YOU} {_CASINO}".split()))
        or any(re.fullmatch(r"-?\d[\d.'’-]*[kKmM]?\.?", each) for each in words)
        or any(each.endswith(".") and (len(each) > MAX_ABBREVIATION or each.islower()) for each in words[:-1])
        or (name != name.lower() and any(each.islower() and len(each) > MAX_PARTICLE for each in words[1:-1]))
    )
