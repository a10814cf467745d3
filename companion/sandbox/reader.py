"""A cursor over one command, which reads words and numbers and refuses them as Brigadier does."""

import re
from collections.abc import Container

from companion.sandbox.families import Rules

INT_MIN, INT_MAX = -(2**31), 2**31 - 1

_SPACE = re.compile(r"\s*", re.ASCII)
_TOKEN = re.compile(r"[^ ]*")
_WORD = re.compile(r"[0-9A-Za-z_.+-]*")
_NUMBER = re.compile(r"[0-9.-]*")
_ID_CHARACTERS = re.compile(r"[0-9a-z_:/.-]*")
_ID = re.compile(r"(?:([0-9a-z_.-]*):)?([0-9a-z_/.-]*)")
_QUOTED = {quote: re.compile(rf"[^{quote}\\]*(?:\\[{quote}\\][^{quote}\\]*)*") for quote in "\"'"}
_ESCAPE = re.compile(r"\\(.)")


class Failure(Exception):
    """A command that cannot be read or done. Holds a translation key, and for a syntax error, its place."""

    def __init__(self, key: str, *arguments: object, cursor: int | None = None) -> None:
        super().__init__(key, *arguments)
        self.key, self.arguments, self.cursor = key, arguments, cursor


def namespaced(name: str) -> str:
    return name if ":" in name else f"minecraft:{name}"


class Reader:
    def __init__(self, text: str, rules: Rules) -> None:
        self.text, self.rules, self.cursor = text, rules, 0

    def error(self, key: str, *arguments: object, at: int | None = None) -> Failure:
        return Failure(key, *arguments, cursor=self.cursor if at is None else at)

    def peek(self) -> str:
        return self.text[self.cursor : self.cursor + 1]

    def scan(self, pattern: re.Pattern[str]) -> str:
        """Reads what the pattern matches here, which may be nothing."""
        if match := pattern.match(self.text, self.cursor):
            self.cursor = match.end()
            return match[0]
        return ""

    def skip_spaces(self) -> None:
        if self.peek() <= " ":
            self.scan(_SPACE)

    def take(self, text: str) -> bool:
        if found := self.text.startswith(text, self.cursor):
            self.cursor += len(text)
        return found

    def take_spaced(self, text: str) -> bool:
        """Like `take`, with any spaces on either side."""
        self.skip_spaces()
        if found := self.take(text):
            self.skip_spaces()
        return found

    def expect(self, text: str) -> None:
        self.skip_spaces()
        if not self.take(text):
            raise self.error("parsing.expected", text)

    def more(self) -> bool:
        """Whether anything follows the last argument."""
        return self.cursor < len(self.text)

    def next(self) -> "Reader":
        """Steps over the one space before an argument."""
        if not self.more():
            raise self.error("command.unknown.command")
        if self.peek() != " ":
            raise self.error("command.expected.separator")
        if self.cursor + 1 == len(self.text):
            raise self.error("command.unknown.argument")
        self.cursor += 1
        return self

    def finish(self) -> None:
        if self.more():
            raise self.next().error("command.unknown.argument")

    def literal(self, choices: Container[str]) -> str:
        """Reads the next argument, which must be one of these words."""
        start = self.next().cursor
        if (word := self.token()) not in choices:
            raise self.error("command.unknown.argument", at=start)
        return word

    def token(self) -> str:
        """Reads up to the next space."""
        return self.scan(_TOKEN)

    def word(self) -> str:
        return self.scan(_WORD)

    def at_quote(self) -> bool:
        return self.peek() == '"' or (self.peek() == "'" and self.rules["single_quotes"])

    def string(self) -> str:
        """Reads a word, or quoted text in which only the quote and the backslash can be escaped."""
        if not self.at_quote():
            return self.word()
        quote = self.peek()
        self.cursor += 1
        body = self.scan(_QUOTED[quote])
        if self.take(quote):
            return _ESCAPE.sub(r"\1", body) if "\\" in body else body
        if self.take("\\") and self.more():
            raise self.error("parsing.quote.escape", self.peek())
        raise self.error("parsing.quote.expected.end")

    def identifier(self) -> str:
        """Reads a resource location, and gives it with its namespace."""
        start = self.cursor
        if not (match := _ID.fullmatch(self.scan(_ID_CHARACTERS))):
            raise self.error("argument.id.invalid", at=start)
        return f"{match[1] or 'minecraft'}:{match[2]}"

    def boolean(self) -> bool:
        start = self.cursor
        if (word := self.string()) not in ("true", "false"):
            raise self.error("parsing.bool.invalid" if word else "parsing.bool.expected", word, at=start)
        return word == "true"

    def integer(self, least: int = INT_MIN) -> int:
        start = self.cursor
        text = self.scan(_NUMBER)
        if not text.removeprefix("-").isdigit() or not INT_MIN <= (number := int(text)) <= INT_MAX:
            raise self.error("parsing.int.invalid" if text else "parsing.int.expected", text, at=start)
        if number < least:
            raise self.error("argument.integer.low", least, number, at=start)
        return number

    def decimal(self, kind: str = "double") -> float:
        """Reads a `double` or a `float`. Neither can have an exponent."""
        start = self.cursor
        text = self.scan(_NUMBER)
        try:
            return float(text)
        except ValueError:
            raise self.error(f"parsing.{kind}.{'invalid' if text else 'expected'}", text, at=start) from None

    def bounded(self, least: float, most: float) -> float:
        start = self.cursor
        if (number := self.decimal("float")) < least:
            raise self.error("argument.float.low", least, number, at=start)
        if number > most:
            raise self.error("argument.float.big", most, number, at=start)
        return number
