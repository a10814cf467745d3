"""FTP's three commands that list a folder, and the names in their answers."""

import re

# In the order to try them. Each pattern finds the name in one line.
LISTINGS = {
    "NLST": re.compile(r"(.+)"),
    "MLSD": re.compile(r"(?!\S*type=[cp]dir;)\S* (.+)", re.IGNORECASE),
    # As `ls -l` writes it, with or without the group, or else as Windows does.
    "LIST": re.compile(
        r"(?:[-dl]\S{9,} .*? [0-9]+ +\S+ +[0-9]{1,2} +[0-9:]{4,5} |[0-9-]{8,10} +[0-9:]+ ?(?:[AP]M)? +\S+ +)"
        r"(.+?)(?: -> .*)?"
    ),
}
_LONGEST_LINE = 1024


def names_in(listing: bytes, command: str) -> list[str]:
    lines = (line.decode(errors="replace") for line in listing.splitlines() if len(line) <= _LONGEST_LINE)
    names = (match[1].rpartition("/")[2] for match in map(LISTINGS[command].fullmatch, lines) if match)
    return [name for name in names if name not in ("", ".", "..")]
