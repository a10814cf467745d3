"""Values as staff would write them in config.yaml."""

from collections.abc import Iterable


def quoted(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def quoted_list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(quoted, texts))}]"
