"""Values as staff would write them in config.yaml."""

from collections.abc import Iterable


def visible(text: str) -> str:
    """A glyph or a no-break space would not survive a terminal, so it is spelt out, as YAML spells it."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quoted(value: object) -> str:
    text = str(value)
    if text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return '"' + visible(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def quoted_list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(quoted, texts))}]"
