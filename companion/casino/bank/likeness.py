"""How names look, so that one cannot be taken by respelling it."""

import unicodedata

# Letters whose capitals look alike, and those that the game's font confuses. Stored keys depend on this table.
_FOLDED = str.maketrans("авекмнорстухіѕјαβεικμνορτυχ0l1", "abekmhopctyxisjabeikmvoptyxoii")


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
